//! Builds and runs the Fortran programs. Each `.expected` file is what a build without OpenMP prints.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fs, thread};

use brogue_dialects::omp::FlagsAttr;
use brogue_lowering::{Build, Target};

use super::{context, gpus, translate};
use crate::{case, oracle};

const LAUNCH: &str = "info: Launching kernel ";

/// What a GPU's own tools supply, and the build's library.
const SUPPLIED: [&str; 6] = ["llvm.", "__nv_", "__ocml_", "malloc(", "free(", "_FortranA"];

/// Builds `input` in `folder`, which keeps each stage, and runs it.
fn build_and_run(input: &Path, target: Target, folder: &Path, flags: fn(&mut FlagsAttr), policy: &str) -> Output {
    let (mut cx, mut build, program) = (context(), Build::default(), folder.join("built"));
    build.targets.push(target);
    build.stages = Some(folder.to_owned());
    build.run(&mut cx, input, &program, flags).unwrap_or_else(|error| panic!("{}", cx.render(&error)));
    let settings = [("OMP_TARGET_OFFLOAD", policy), ("LIBOMPTARGET_INFO", "16"), ("OMP_NUM_THREADS", "4")];
    Command::new(program).envs(settings).env("KMP_TEAMS_THREAD_LIMIT", "64").output().unwrap()
}

fn check_answer(source: &Path, output: &Output, device: &str) {
    let (out, errors) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{} fails on {device}:\n{errors}", source.display());
    assert_eq!(out, fs::read_to_string(source.with_extension("expected")).unwrap(), "{} on {device}", source.display());
}

fn check_program(source: &Path) {
    let folder = tempfile::tempdir().unwrap();
    let on_cpu = build_and_run(source, Target::Cpu, folder.path(), |_| {}, "mandatory");
    check_answer(source, &on_cpu, "cpu");
    let name = source.file_stem().unwrap().to_str().unwrap();
    if name.starts_with("host_") {
        return;
    }
    let mlir = folder.path().join(format!("{name}-llvmir.mlir"));
    let on_sim = build_and_run(&mlir, Target::Sim, folder.path(), |_| {}, "mandatory");
    check_answer(source, &on_sim, "sim");
    for output in [on_cpu, on_sim] {
        assert!(String::from_utf8_lossy(&output.stderr).contains(LAUNCH), "{name} launches no kernel");
    }
    for gpu in gpus() {
        let (ir, path) = (translate(&mlir, &gpu), folder.path().join("kernels.ll"));
        for declared in ir.lines().filter_map(|line| Some(line.strip_prefix("declare ")?.split_once('@')?.1)) {
            assert!(SUPPLIED.iter().any(|start| declared.starts_with(start)), "{name} needs {declared} on {gpu}");
        }
        fs::write(&path, ir).unwrap();
        let arguments = ["-cc1", "-O2", "-S", "-o", "-", "-triple", gpu.triple(), "-target-cpu", gpu.arch().unwrap()];
        let compiled = oracle::run("clang", arguments.into_iter().chain(path.to_str()));
        compiled.unwrap_or_else(|errors| panic!("{name} does not compile for {gpu}:\n{errors}"));
    }
}

#[test]
#[ignore = "needs LLVM 22"]
fn each_program_prints_what_a_serial_build_prints() {
    let files = fs::read_dir(case("programs")).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<PathBuf> = files.filter(|path| path.extension().is_some_and(|kind| kind == "f90")).collect();
    assert!(sources.len() >= 20);
    let workers = thread::available_parallelism().unwrap().get();
    thread::scope(|scope| {
        for share in sources.chunks(sources.len().div_ceil(workers)) {
            scope.spawn(|| share.iter().for_each(|source| check_program(source)));
        }
    });
}

#[test]
#[ignore = "needs LLVM 22"]
fn a_grid_with_a_lane_for_each_iteration_covers_the_loop() {
    let (folder, source) = (tempfile::tempdir().unwrap(), case("programs/kernel_long_loop.f90"));
    let promise = |flags: &mut FlagsAttr| {
        flags.assume_teams_oversubscription = true;
        flags.assume_threads_oversubscription = true;
    };
    check_answer(&source, &build_and_run(&source, Target::Sim, folder.path(), promise, "mandatory"), "sim");
    // The grid that it gets may still be smaller.
    check_answer(
        &source,
        &Command::new(folder.path().join("built")).env("OMP_NUM_TEAMS", "1").output().unwrap(),
        "one team",
    );
}

#[test]
#[ignore = "needs LLVM 22"]
fn the_example_runs_on_a_device_or_else_on_the_host_with_a_warning() {
    let (folder, example) = (tempfile::tempdir().unwrap(), case("../../examples/saxpy.mlir"));
    let absent_gpu = "amdgcn-amd-amdhsa:gfx803".parse().unwrap();
    for (target, policy, launches, warnings) in
        [(Target::Cpu, "default", 1, 0), (Target::Cpu, "disabled", 0, 0), (absent_gpu, "default", 0, 1)]
    {
        let output = build_and_run(&example, target, folder.path(), |_| {}, policy);
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.stdout, b"y(4) = 21\n", "{errors}");
        assert_eq!(
            (errors.matches(LAUNCH).count(), errors.matches("warning").count()),
            (launches, warnings),
            "{errors}"
        );
    }
}

#[test]
#[ignore = "needs LLVM 22"]
fn a_build_for_a_gpu_shows_the_statement_that_it_cannot_do() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("chatty.f90");
    fs::write(&source, "!$omp target\nread *, n\n!$omp end target\nend\n").unwrap();
    let (mut cx, mut build) = (context(), Build::default());
    build.targets.extend(gpus().into_iter().skip(1));
    let error = build.run(&mut cx, &source, &folder.path().join("chatty"), |_| {}).unwrap_err();
    let message = cx.render(&error);
    assert!(message.contains("does input or output") && message.contains("chatty.f90:2:1"), "{message}");
}

#[test]
#[ignore = "needs LLVM 22"]
fn the_heap_for_amd_reuses_blocks_among_threads() {
    let folder = tempfile::tempdir().unwrap();
    let (library, program) = (case("../../lowering/devices/src/tools/runtime/device"), folder.path().join("heap"));
    let paths = [("-I", library), ("", case("kernels/heap.c")), ("-o", program.clone())];
    let paths = paths.map(|(flag, path)| format!("{flag}{}", path.display()));
    oracle::run("clang", ["-std=gnu23", "-pthread"].into_iter().chain(paths.iter().map(String::as_str))).unwrap();
    assert!(Command::new(program).status().unwrap().success());
}
