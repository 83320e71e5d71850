//! The omp and cir dialects.
//!
//! Under `cases/omp`, mlir-opt agrees on `accepted` and `refused`. `own_rules` has what it reads differently.

mod container;
mod kernels;
mod modules;

use brogue::{Context, Op};
use brogue_dialects::register_all;
use brogue_snapshot::assert_ir;

use crate::opt::{GENERIC, assert_prints_as_mlir_opt, assert_reads_back, mlir_opt, opt, sources};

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
    assert_reads_back("omp/accepted");
}

#[test]
fn every_op_has_a_valid_case() {
    let printed: String = sources("omp/accepted").iter().map(|source| opt(source, &[GENERIC])).collect();
    let mut names: Vec<&str> = printed.split('"').filter(|word| word.starts_with("omp.")).collect();
    names.sort_unstable();
    names.dedup();
    assert_eq!(names.len(), 54, "{names:?}");
}

#[test]
#[ignore = "needs LLVM 22"]
fn valid_ir_prints_as_mlir_opt_prints_it() {
    assert_prints_as_mlir_opt("omp/accepted");
}

#[test]
#[ignore = "needs LLVM 22"]
fn invalid_ir_is_refused_on_the_line_and_in_the_words_of_mlir_opt() {
    for source in sources("omp/refused") {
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

/// Returns a valid module, and a context with all the bundled dialects that holds it.
fn verified(text: &str) -> (Context, Op) {
    let mut cx = Context::new();
    register_all(&mut cx);
    let module = cx.parse("input.mlir", text).and_then(|module| module.verify(&mut cx).map(|()| module));
    let module = module.unwrap_or_else(|error| panic!("{}", cx.render(&error)));
    (cx, module)
}
