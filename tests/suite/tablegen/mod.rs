//! The TableGen language. A new case is a file in `cases/tablegen/accepted` or `cases/tablegen/refused`.

mod files;
mod limits;

use std::fs;
use std::path::Path;

use brogue_generator::tablegen::{Options, Root, evaluate};
use brogue_support::{SourceMap, render};

use crate::{case, oracle};

#[test]
fn records() {
    insta::glob!(case("tablegen/accepted"), "*.td", |path| {
        insta::assert_snapshot!(defs_of_file(path, &Options::default()).unwrap());
    });
}

/// llvm-tblgen 22 fails on these valid files. `docs/tablegen.md` lists how.
#[test]
fn records_beyond_llvm() {
    insta::glob!(case("tablegen/beyond_llvm"), "*.td", |path| {
        insta::assert_snapshot!(defs_of_file(path, &Options::default()).unwrap());
    });
}

#[test]
fn diagnostics() {
    insta::glob!(case("tablegen/refused"), "*.td", |path| {
        let report = defs_of_file(path, &Options::default()).unwrap_err();
        insta::assert_snapshot!(report.replace(&format!("{}/", path.parent().unwrap().display()), ""));
    });
}

#[test]
#[ignore = "needs LLVM 22"]
fn llvm_tblgen_gives_the_same_records() {
    insta::glob!(case("tablegen/accepted"), "*.td", |path| assert_same_as_llvm(path, &[]));
    let include = oracle::prefix().join("include");
    assert_same_as_llvm(&include.join("mlir/Dialect/OpenMP/OpenMPOps.td"), &[&include]);
}

#[test]
#[ignore = "needs LLVM 22"]
fn llvm_tblgen_refuses_the_same_files() {
    insta::glob!(case("tablegen/refused"), "*.td", |path| {
        let errors = oracle::run("llvm-tblgen", [Path::new("-I"), path.parent().unwrap(), path]).unwrap_err();
        assert!(errors.contains("error"), "{errors}");
    });
}

fn assert_same_as_llvm(path: &Path, includes: &[&Path]) {
    let flags = includes.iter().flat_map(|folder| [Path::new("-I"), folder]);
    let listing = oracle::run("llvm-tblgen", flags.chain([path])).unwrap();
    let (_, expected) = listing.split_once("------------- Defs -----------------\n").unwrap();
    let options = Options { includes: includes.iter().map(Into::into).collect(), ..Options::default() };
    let actual = defs_of_file(path, &options).unwrap();
    let [mut expected, mut actual] = [expected, &actual].map(|defs| Vec::from_iter(defs.split("\n}\n")));
    expected.sort_unstable();
    actual.sort_unstable();
    for (expected, actual) in expected.iter().zip(&actual) {
        assert_eq!(expected, actual, "in {}", path.display());
    }
    assert_eq!(expected.len(), actual.len(), "in {}", path.display());
}

/// Returns the defs as llvm-tblgen prints them but in the order of their definition, or else the report.
fn defs(root: Root, options: &Options) -> Result<String, String> {
    let mut sources = SourceMap::new();
    let records = evaluate(&mut sources, root, options).map_err(|errors| render(&errors, &sources, false))?;
    Ok(records.defs().map(|def| format!("def {def}")).collect())
}

fn defs_of_file(path: &Path, options: &Options) -> Result<String, String> {
    defs(Root::Path(path), options)
}

fn defs_of_text(text: &str) -> Result<String, String> {
    defs(Root::Text { name: "input.td", text }, &Options::default())
}

fn read_case(path: &str) -> String {
    fs::read_to_string(case("tablegen").join(path)).unwrap()
}
