//! `brogue build`.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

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

#[test]
#[ignore = "needs LLVM 22"]
fn a_program_with_no_device_is_not_marked_as_a_devices_code() {
    let folder =
        Folder::with(&[("main.mlir", &format!("module attributes {{omp.flags = #omp.flags<>}} {{ {EMPTY} }}"))]);
    assert!(folder.run(&["translate", "main.mlir"]).success().out.contains("openmp-device"));
    folder.run(&["build", "main.mlir", "--save-temps=stages"]).success();
    assert!(!folder.read("stages/host.ll").contains("openmp-device"));
}

#[test]
#[ignore = "needs LLVM 22"]
fn no_output_replaces_an_input() {
    let folder = Folder::with(&[("lowered.mlir", EMPTY), ("more.o", "an object")]);
    for last in [&["-o", "./lowered.mlir"][..], &["--save-temps=."], &["--link", "more.o", "-o", "more.o"]] {
        folder.run(&[&["build", "lowered.mlir", "--offload", "cpu"], last].concat()).refusal("it is one of the inputs");
        assert_eq!([folder.read("lowered.mlir"), folder.read("more.o")], [EMPTY, "an object"]);
    }
    assert!(!folder.path("a.out").exists());
}

#[test]
#[ignore = "needs LLVM 22"]
fn builds_may_share_a_folder_for_their_stages() {
    let folder = Folder::with(&[("1.f90", "print '(i0)', 1\nend\n"), ("2.f90", "print '(i0)', 2\nend\n")]);
    let start = |name: &str| {
        let source = format!("{name}.f90");
        folder.command(&["build", &source, "--offload", "cpu", "--save-temps=both", "-o", name]).spawn().unwrap()
    };
    for (name, mut build) in ["1", "2"].map(|name| (name, start(name))) {
        assert!(build.wait().unwrap().success());
        assert_eq!(Ended::of(&mut Command::new(folder.path(name))).success().out.trim(), name);
    }
}

#[test]
#[ignore = "needs LLVM 22"]
fn a_build_leaves_no_temporary_file_however_it_ends() {
    let folder = Folder::with(&[("main.f90", "end\n")]);
    fs::create_dir(folder.path("scratch")).unwrap();
    let is_empty = || folder.path("scratch").read_dir().unwrap().next().is_none();
    let wait_until = |holds: &dyn Fn() -> bool| {
        assert!((0..20_000).map(|_| sleep(Duration::from_millis(1))).any(|()| holds()));
    };
    let mut build = folder.command(&["build", "main.f90", "--offload", "cpu"]);
    Ended::of(build.env("TMPDIR", "scratch")).success();
    assert!(is_empty());

    let mut running = build.spawn().unwrap();
    wait_until(&|| !is_empty());
    running.kill().and_then(|()| running.wait()).unwrap();
    wait_until(&is_empty);
}

#[test]
#[ignore = "needs LLVM 22"]
fn an_error_after_which_flang_goes_on_fails_the_build() {
    // With the clauses, Flang's own back end fails too.
    for clauses in ["", "depend(in: v) nowait"] {
        let source = format!("integer :: v(6)\n!$omp target update from(v(1:6:2)) {clauses}\nend\n");
        let folder = Folder::with(&[("main.f90", &source)]);
        folder.run(&["build", "main.f90", "--offload", "cpu"]).refusal("stride cannot be specified");
        assert!(!folder.path("a.out").exists());
    }
}
