//! The omp and cir dialects.
//!
//! Under `cases/omp`, mlir-opt agrees on `accepted` and `refused`. `own_rules` has what it reads differently.

mod container;
mod kernels;
mod modules;

use std::fs;

use brogue::{Context, Op};
use brogue_dialects::register_all;
use brogue_snapshot::assert_ir;

use crate::oracle;

const GENERIC: &str = "--mlir-print-op-generic";
const UNREGISTERED: &str = "--allow-unregistered-dialect";

#[test]
fn valid_ir_is_printed() {
    assert_ir!("cases/omp/accepted", register_all);
}

#[test]
fn invalid_ir_is_refused() {
    assert_ir!("cases/omp/refused", register_all);
}

#[test]
fn extensions_are_read_and_losses_refused() {
    assert_ir!("cases/omp/own_rules", register_all);
}

#[test]
fn valid_ir_reads_back_through_both_forms() {
    for source in sources("accepted") {
        let printed = opt(&source, &[]);
        assert!(printed.starts_with("module"), "{printed}");
        assert_eq!(opt(&printed, &[]), printed);
        assert_eq!(opt(&opt(&source, &[GENERIC]), &[]), printed);
    }
}

#[test]
fn every_op_has_a_valid_case() {
    let printed: String = sources("accepted").iter().map(|source| opt(source, &[GENERIC])).collect();
    let mut names: Vec<&str> = printed.split('"').filter(|word| word.starts_with("omp.")).collect();
    names.sort_unstable();
    names.dedup();
    assert_eq!(names.len(), 54, "{names:?}");
}

#[test]
#[ignore = "needs LLVM 22"]
fn valid_ir_prints_as_mlir_opt_prints_it() {
    for source in sources("accepted") {
        for flags in [&[][..], &[GENERIC]] {
            assert_eq!(opt(&source, flags).trim_end(), mlir_opt(&source, flags).unwrap().trim_end());
        }
    }
}

#[test]
#[ignore = "needs LLVM 22"]
fn invalid_ir_is_refused_on_the_line_and_in_the_words_of_mlir_opt() {
    for source in sources("refused") {
        let flags = ["--split-input-file"];
        let (ours, theirs) = (opt(&source, &flags), mlir_opt(&source, &flags).unwrap_err());
        let ours: Vec<(usize, &str)> = ours.split("error: ").skip(1).map(|error| (line_of(error), error)).collect();
        assert_eq!(ours.len(), source.split("// -----").count());
        for (line, error) in ours {
            let on_line = theirs.lines().filter(|text| text.contains(&format!(".mlir:{line}:")));
            let mut messages = on_line.filter_map(|text| Some(text.split_once("error: ")?.1.replace("  ", " ")));
            assert!(messages.any(|message| error.contains(&message)), "{error}\nmlir-opt says:\n{theirs}");
        }
    }
}

fn line_of(diagnostic: &str) -> usize {
    diagnostic.split_once(".mlir:").unwrap().1.split(':').next().unwrap().parse().unwrap()
}

fn sources(folder: &str) -> Vec<String> {
    let paths = fs::read_dir(crate::case("omp").join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "mlir").map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn opt(source: &str, flags: &[&str]) -> String {
    with_file(source, flags, |arguments| {
        brogue::opt::transcript(arguments.iter().map(Into::into).collect(), &register_all)
    })
}

fn mlir_opt(source: &str, flags: &[&str]) -> Result<String, String> {
    with_file(source, flags, |arguments| oracle::run("mlir-opt", arguments))
}

fn with_file<T>(source: &str, flags: &[&str], run: impl Fn(&[&str]) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input.mlir");
    fs::write(&path, source).unwrap();
    run(&[flags, &[UNREGISTERED, path.to_str().unwrap()]].concat())
}

/// Returns a valid module, and a context with all the bundled dialects that holds it.
fn verified(text: &str) -> (Context, Op) {
    let mut cx = Context::new();
    register_all(&mut cx);
    let module = cx.parse("input.mlir", text).and_then(|module| module.verify(&mut cx).map(|()| module));
    let module = module.unwrap_or_else(|error| panic!("{}", cx.render(&error)));
    (cx, module)
}
