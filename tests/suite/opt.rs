//! Runs text through `opt` with the bundled dialects, and through mlir-opt.

use std::fs;

use brogue_dialects::register_all;

use crate::oracle;

pub const GENERIC: &str = "--mlir-print-op-generic";

/// Returns the text of each `.mlir` file in a folder of `tests/cases`.
pub fn sources(folder: &str) -> Vec<String> {
    let paths = fs::read_dir(crate::case(folder)).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<String> = paths
        .filter(|path| path.extension().unwrap() == "mlir")
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert!(!sources.is_empty());
    sources
}

/// Returns the IR and the diagnostics.
pub fn opt(source: &str, flags: &[&str]) -> String {
    with_file(source, flags, |arguments| {
        brogue::opt::transcript(arguments.iter().map(Into::into).collect(), &register_all)
    })
}

pub fn mlir_opt(source: &str, flags: &[&str]) -> Result<String, String> {
    with_file(source, flags, |arguments| oracle::run("mlir-opt", arguments))
}

fn with_file<T>(source: &str, flags: &[&str], run: impl Fn(&[&str]) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input.mlir");
    fs::write(&path, source).unwrap();
    run(&[flags, &["--allow-unregistered-dialect", path.to_str().unwrap()]].concat())
}

pub fn assert_reads_back(folder: &str) {
    for source in sources(folder) {
        let printed = opt(&source, &[]);
        assert!(printed.contains("module") && !printed.contains("error: "), "{printed}");
        assert_eq!(opt(&printed, &[]), printed);
        assert_eq!(opt(&opt(&source, &[GENERIC]), &[]), printed);
    }
}

pub fn assert_prints_as_mlir_opt(folder: &str) {
    for source in sources(folder) {
        for flags in [&[][..], &[GENERIC]] {
            assert_eq!(opt(&source, flags).trim_end(), mlir_opt(&source, flags).unwrap().trim_end());
        }
    }
}
