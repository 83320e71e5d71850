//! `brogue build`.

use std::process::Command;

use crate::{Ended, Folder};

const EMPTY: &str = "llvm.func @main() { llvm.return }";

#[test]
fn a_missing_tool_is_named_with_its_package() {
    let folder = Folder::with(&[("main.mlir", EMPTY), ("main.f90", "end\n"), ("main", "earlier work")]);
    for (input, package) in [("main.mlir", "`clang-22`"), ("main.f90", "`flang-22`")] {
        let mut build = folder.command(&["build", input, "--offload", "cpu", "-o", "main"]);
        Ended::of(build.env("PATH", "").env("LLVM_PREFIX", folder.path("absent"))).refusal(package);
        assert_eq!(folder.read("main"), "earlier work");
    }
}

#[test]
#[ignore = "needs LLVM 22"]
fn paths_may_have_spaces_and_leading_dashes() {
    let source = "k = 1\n!$omp target map(tofrom: k)\nk = k + 20\n!$omp end target\nprint '(i0)', k\nend\n";
    let folder = Folder::with(&[("-a b.f90", source)]);
    let arguments = ["build", "--offload", "sim", "-v", "--save-temps=-c d", "--output=-e f", "--", "-a b.f90"];
    let shown = folder.run(&arguments).success().err;
    assert!(shown.contains("flang") && shown.contains("clang"), "{shown}");
    assert!(folder.read("-c d/outlined.mlir").contains("cir.offload.container"));
    let ran = Ended::of(Command::new(folder.path("-e f")).env("OMP_TARGET_OFFLOAD", "mandatory"));
    assert_eq!(ran.success().out, "21\n");
}
