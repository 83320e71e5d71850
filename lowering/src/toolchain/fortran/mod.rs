//! Gets the module of a Fortran file from Flang's front end.

mod foreign;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path};
use std::process::Output;

use brogue::{Context, Op, Result};
use brogue_devices::tools::jobs::Job;
use brogue_devices::tools::workspace::{Workspace, failure};
use brogue_devices::tools::{fault, find, places};
use brogue_dialects::omp::FlagsAttr;

use crate::{Target, edit_flags};

pub(super) fn is_source(path: &Path) -> bool {
    const EXTENSIONS: [&str; 10] = ["f", "for", "fpp", "ftn", "f77", "f90", "f95", "f03", "f08", "f18"];
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// Returns the flags of Fortran's device code. Flang's own version of OpenMP is too old for most offload clauses.
pub(super) fn flags(edit: impl Fn(&mut FlagsAttr)) -> FlagsAttr {
    let mut flags = FlagsAttr { openmp_device_version: 52, ..FlagsAttr::default() };
    edit(&mut flags);
    flags
}

/// Returns the front end's command for a file that comes with no flags. It runs in the workspace, where its modules go.
pub(super) fn plain_job(source: &Path, flags: FlagsAttr) -> Result<Job> {
    let unreadable = |error| fault(format!("cannot read `{}`: {error}", source.display()));
    let source = source.metadata().and_then(|_| path::absolute(source)).map_err(unreadable)?;
    let program = find::llvm_program("flang", "flang-22")?.into();
    let mut job = Job { program, arguments: Vec::new(), folder: None };
    job.add(["-fc1", "-fopenmp", &format!("-fopenmp-version={}", flags.openmp_device_version), "-o", "-", "-I"]);
    job.add([path::absolute(".").map_err(unreadable)?, source]);
    Ok(job)
}

/// Runs `job`, a command of `flang -fc1` that ends with its source and has no action. Returns the verified module, in
/// which the llvm and omp dialects are all that is left, and whose text is the stage `name`.
pub(super) fn read(cx: &mut Context, workspace: &Workspace, job: Job, name: &str, flags: FlagsAttr) -> Result<Op> {
    let source = job.arguments.last().map(|source| source.display().to_string()).unwrap_or_default();
    run_front_end(workspace, job, name)?;
    let text = String::from_utf8_lossy(&workspace.read(name)?).into_owned();
    let module = cx.parse(format!("Flang's MLIR for {source}"), text)?;
    places::point_at_sources(cx, module);
    module.verify(cx)?;
    edit_flags(cx, module, |own| *own = flags);
    foreign::defer_to_the_link(cx, module);
    Ok(module)
}

fn run_front_end(workspace: &Workspace, mut job: Job, name: &str) -> Result<()> {
    let unwritable = |error| fault(format!("cannot use the folder of the build: {error}"));
    let folder = tempfile::tempdir_in(workspace.scratch("")).map_err(unwritable)?;
    // The front end may run twice.
    let input = job.arguments.last().is_some_and(|source| source == "-").then(|| folder.path().join("input"));
    if let Some(path) = &input {
        File::create(path).and_then(|mut file| io::copy(&mut io::stdin(), &mut file)).map_err(unwritable)?;
    }
    // With no offload target, Flang would drop the device constructs' marks. Which one it is makes no difference.
    job.add([format!("--offload-targets={}", Target::Cpu.triple())]);
    // Optimising writes array statements out as loops. They would otherwise all be calls of a runtime.
    job.add((!job.has("-O3")).then_some("-O2"));
    for option in ["--enable-delayed-privatization-staging", "--mlir-print-debuginfo", "--mlir-disable-threading"] {
        job.add(["-mmlir", option]);
    }
    job.set("-o", folder.path().join("unused"));
    let run = |action: &[&str]| {
        let mut command = job.command();
        if let Some(path) = &input {
            command.stdin(File::open(path).map_err(unwritable)?);
        }
        workspace.attempt(command.args(action))
    };

    // Flang has no flag to stop at this stage. It goes on to lower OpenMP itself, and may fail at what we can do. It
    // does skip LLVM's optimiser, which is most of the time, when asked to list its passes.
    let mut output = run(&["-emit-llvm", "-save-temps=obj", "-mllvm", "-print-pipeline-passes"])?;
    let mut written = folder.path().read_dir().map_err(unwritable)?.flatten().map(|entry| entry.path());
    let mlir = written.find(|path| path.as_os_str().as_encoded_bytes().ends_with(b"-llvmir.mlir"));
    if !output.status.success() && mlir.is_some() {
        // Only what the front end says counts.
        output = run(&["-emit-hlfir"])?;
    }
    let has_errors = pass_on_messages(&output);
    match mlir.filter(|_| output.status.success()) {
        // Flang reports some errors, leaves out what it could not do, and goes on.
        _ if has_errors => Err(fault("Flang's front end reported an error".into())),
        Some(mlir) => fs::rename(mlir, workspace.path(name)).map_err(unwritable),
        None => Err(failure(&job.command(), &output)),
    }
}

/// Shows what the front end said, and tells whether any of it is an error.
fn pass_on_messages(output: &Output) -> bool {
    let messages = String::from_utf8_lossy(&output.stderr);
    for line in messages.lines().filter(|line| !line.starts_with("warning: OpenMP support for version")) {
        let _ = writeln!(io::stderr(), "{line}");
    }
    messages
        .lines()
        .any(|line| line.starts_with("error: ") || (line.starts_with("loc(") && line.contains("): error: ")))
}
