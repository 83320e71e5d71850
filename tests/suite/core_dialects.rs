//! The llvm, func, arith, cf and dlti dialects.
//!
//! Under `cases/core`, mlir-opt agrees on `accepted` and `refused`. `own_rules` has what it reads differently.

use brogue_dialects::register_all;
use brogue_snapshot::assert_ir;

use crate::opt::{assert_prints_as_mlir_opt, assert_reads_back, mlir_opt, opt, sources};

const EXPECT: [&str; 2] = ["--split-input-file", "--verify-diagnostics=only-expected"];

#[test]
fn valid_ir_is_printed() {
    assert_ir!("cases/core/accepted", register_all);
}

#[test]
fn losses_are_refused() {
    assert_ir!("cases/core/own_rules", register_all);
}

#[test]
fn valid_ir_reads_back_through_both_forms() {
    assert_reads_back("core/accepted");
}

#[test]
fn a_location_that_only_a_slot_holds_gets_an_alias() {
    let printed = opt(r#"llvm.mlir.global @g(loc("here")) : i32"#, &[]);
    assert!(printed.starts_with("#loc = loc(\"here\")\n") && printed.contains("@g(#loc)"), "{printed}");
}

#[test]
fn invalid_ir_gets_the_expected_errors() {
    for source in sources("core/refused") {
        let transcript = opt(&source, &EXPECT);
        assert!(!transcript.contains("error"), "{transcript}");
    }
}

#[test]
#[ignore = "needs LLVM 22"]
fn valid_ir_prints_as_mlir_opt_prints_it() {
    assert_prints_as_mlir_opt("core/accepted");
}

#[test]
#[ignore = "needs LLVM 22"]
fn mlir_opt_gives_the_same_errors() {
    for source in sources("core/refused") {
        mlir_opt(&source, &EXPECT).unwrap_or_else(|errors| panic!("{errors}"));
    }
}
