//! Does the work of a `flang` command line, with brogue between its front end and its back end.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use brogue::{Context, Result};
use brogue_devices::tools::jobs::{self, Job};
use brogue_devices::tools::workspace::Workspace;
use brogue_devices::tools::{fault, find};
use brogue_dialects::omp::FlagsAttr;
use brogue_support::refuse_overwriting;

use super::{Build, fortran};

/// What a front end's job does when it generates code.
const ACTIONS: [&str; 4] = ["-emit-obj", "-S", "-emit-llvm", "-emit-llvm-bc"];

impl Build {
    /// Runs as `flang` would with `arguments`, in the current folder. `flags` changes the `omp.flags` of device code.
    ///
    /// Fortran that is compiled with `-fopenmp` gets device code for `targets`, and a link adds the device code of its
    /// objects. All else is left to Flang, whose status is returned: so is a command line that it refuses.
    pub fn run_as_flang(
        &self,
        cx: &mut Context,
        arguments: &[OsString],
        flags: impl Fn(&mut FlagsAttr),
    ) -> Result<ExitCode> {
        let (flang, flags) = (find::llvm_program("flang", "flang-22")?, fortran::flags(flags));
        let mut driver = Job { program: flang.clone().into(), arguments: arguments.to_vec(), folder: Some(".".into()) };
        let enables_openmp = |flag: &OsString| flag == "-fopenmp" || flag.as_encoded_bytes().starts_with(b"-fopenmp=");
        if !self.targets.is_empty() && arguments.iter().any(enables_openmp) {
            driver.arguments.insert(0, format!("-fopenmp-version={}", flags.openmp_device_version).into());
        }
        driver.add(&self.link_arguments);
        if driver.has("-###") || (self.targets.is_empty() && driver.has("-c")) {
            return leave_to_flang(&driver);
        }

        let workspace = Workspace::new(false)?;
        let (jobs, planned) = driver.plan(&workspace)?;
        let sources: Vec<PathBuf> = jobs.iter().filter_map(|job| self.source_of(job)).map(Path::to_owned).collect();
        if !planned.status.success() || (sources.is_empty() && !jobs.iter().any(Job::is_link)) {
            return leave_to_flang(&driver);
        }
        if self.verbose || driver.has("-v") {
            // CMake reads the linker's command here.
            let _ = io::stderr().write_all(&planned.stderr);
        } else {
            jobs::pass_on_messages(&planned);
        }

        let mut prefixes = super::prefixes(&sources).into_iter();
        let run = |job: &Job| {
            if let Some(source) = self.source_of(job) {
                refuse_overwriting(job.value("-o"), &sources)?;
                let prefix = prefixes.next().expect("each source has one");
                let mut front_end = job.clone();
                front_end.remove(|argument| ACTIONS.contains(&argument));
                let module = fortran::read(cx, &workspace, front_end, &super::mlir_name(source, &prefix), flags)?;
                let ir = self.compile(cx, &workspace, module, &prefix)?;
                workspace.run(&mut back_end(job, ir).command())
            } else if job.is_link() {
                refuse_overwriting(job.value("-o"), &sources)?;
                self.link(cx, &workspace, job.clone(), &flang)
            } else {
                workspace.run(job.command().stdin(std::process::Stdio::inherit()))
            }
        };
        let outcome = jobs.iter().try_for_each(run);
        self.finish(cx, &workspace, &sources, outcome).map(|()| ExitCode::SUCCESS)
    }

    /// Returns the Fortran file that `job` compiles, if it is to have device code.
    fn source_of<'j>(&self, job: &'j Job) -> Option<&'j Path> {
        let is_fortran = job.has("-fc1") && job.value("-x").is_some_and(|language| language != Path::new("ir"));
        let offloads = job.has("-fopenmp") && !self.targets.is_empty() && ACTIONS.iter().any(|action| job.has(action));
        job.arguments.last().filter(|_| is_fortran && offloads).map(Path::new)
    }
}

/// Returns `job` for the LLVM IR that was made of its source, with the same flags and the same output.
fn back_end(job: &Job, ir: PathBuf) -> Job {
    let mut job = job.clone();
    job.arguments.pop();
    job.remove(|argument| argument.starts_with("-fopenmp"));
    job.set("-x", "ir");
    job.add([ir]);
    job
}

fn leave_to_flang(driver: &Job) -> Result<ExitCode> {
    let status = driver.command().status();
    let status = status.map_err(|error| fault(format!("cannot run `{}`: {error}", driver.program.display())))?;
    Ok(status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
}
