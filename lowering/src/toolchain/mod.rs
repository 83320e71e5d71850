//! Makes a program from modules, by running Flang, clang, a linker and ptxas.
//!
//! Each file is [compiled](compile) for the host alone, and its object carries the device code as MLIR. The [link] joins
//! that code, lowers it for each device, and adds the images.

mod compile;
mod fortran;
mod link;
mod stand_in;

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use brogue::{Context, Op, Pipeline, Result};
use brogue_devices::tools::image::{Compiler, mentions};
use brogue_devices::tools::jobs::{self, Job};
use brogue_devices::tools::workspace::{Workspace, failure};
use brogue_devices::tools::{fault, find, parallel, wording};
use brogue_dialects::cir;
use brogue_dialects::omp::FlagsAttr;

use crate::route::route;
use crate::{Target, edit_flags};

/// How to build a program. Tools are found in `LLVM_PREFIX`, then on the `PATH`.
///
/// ```no_run
/// use brogue_lowering::{Build, Target};
///
/// let mut cx = brogue::Context::new();
/// brogue_dialects::register_all(&mut cx);
/// cx.allow_unregistered_dialects(true);
/// let mut build = Build::default();
/// build.targets.push(Target::Cpu);
/// build.run(&mut cx, "saxpy.f90".as_ref(), "saxpy".as_ref(), |flags| flags.debug_kind = 1)?;
/// # Ok::<(), brogue::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Build {
    /// The devices that the program holds kernels for. With none, its target regions run on the host.
    pub targets: Vec<Target>,
    /// Whether to show each command on standard error.
    pub verbose: bool,
    /// The folder in which to keep each stage.
    pub stages: Option<PathBuf>,
    /// More arguments for the clang that links. It runs in another folder, so paths must be absolute.
    pub link_arguments: Vec<OsString>,
    /// The passes to run on each module first, such as those that convert a dialect of your own to the bundled ones.
    pub passes: Pipeline,
}

/// Something that a program is built from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Fortran, an object file or a library, as its name says. Any other file is MLIR, and `-` is standard input.
    File(PathBuf),
    /// A module, which is lowered in place.
    Module(Op),
}

impl Build {
    /// Builds a Fortran or MLIR file. `flags` changes the `omp.flags` of its devices.
    ///
    /// An earlier file at `program` is replaced only on success.
    pub fn run(&self, cx: &mut Context, input: &Path, program: &Path, flags: impl Fn(&mut FlagsAttr)) -> Result<()> {
        self.run_all(cx, &[Input::File(input.to_owned())], program, flags)
    }

    /// Does what [`Build::run`] does, for several inputs. A Fortran module comes before the files that use it.
    pub fn run_all(
        &self,
        cx: &mut Context,
        inputs: &[Input],
        program: &Path,
        flags: impl Fn(&mut FlagsAttr),
    ) -> Result<()> {
        let linked = self.link_arguments.iter().map(PathBuf::from);
        let files: Vec<PathBuf> = inputs.iter().filter_map(Input::path).map(Path::to_owned).chain(linked).collect();
        brogue_support::refuse_overwriting(Some(program), &files)?;
        let workspace = Workspace::new(self.verbose)?;
        let built = self.build(cx, &workspace, inputs, &flags);
        let executable = self.finish(cx, &workspace, &files, built)?;
        brogue_support::write_output(Some(program), |out| out.write_all(&executable))?;
        make_executable(program)
            .map_err(|error| fault(format!("cannot make `{}` executable: {error}", program.display())))
    }

    /// Returns the bytes of the program.
    fn build(
        &self,
        cx: &mut Context,
        workspace: &Workspace,
        inputs: &[Input],
        flags: &impl Fn(&mut FlagsAttr),
    ) -> Result<Vec<u8>> {
        let sources = inputs.iter().filter(|input| !input.path().is_some_and(is_linked));
        let names: Vec<PathBuf> = sources.map(|input| input.path().unwrap_or("module".as_ref()).to_owned()).collect();
        let (mut prefixes, mut files, mut needs_fortran) = (prefixes(&names).into_iter(), Vec::new(), false);
        for input in inputs {
            if let Some(path) = input.path().filter(|path| is_linked(path)) {
                files
                    .push(path::absolute(path).map_err(|error| fault(format!("cannot find a file to link: {error}")))?);
                continue;
            }
            let prefix = prefixes.next().expect("each source has one");
            let module = read(cx, workspace, input, &prefix, flags)?;
            self.passes.run(cx, module)?;
            route(cx, module, !self.targets.is_empty())?.run(cx, module)?;
            needs_fortran |= mentions(cx, cir::host_module(cx, module).unwrap_or(module), "_Fortran");
            files.push(self.compile(cx, workspace, module, &prefix)?);
        }

        let (clang, program) = (Compiler::find(workspace)?.clang(), workspace.scratch("program"));
        let llvm_tool = Path::new(clang.get_program());
        let mut driver = Job { program: llvm_tool.into(), arguments: Vec::new(), folder: None };
        driver.add(clang.get_args());
        driver.add(files);
        driver.add(&self.link_arguments);
        match find::llvm_library(llvm_tool, "libflang_rt.runtime.a", "libflang-22-dev") {
            Err(error) if needs_fortran => return Err(error),
            runtime => driver.add(runtime),
        }
        driver.add(["-lm".as_ref(), "-pthread".as_ref(), "-o".as_ref(), program.as_os_str()]);
        let (jobs, planned) = driver.plan(workspace)?;
        jobs::pass_on_messages(&planned);
        if !planned.status.success() {
            return Err(failure(&clang, &planned));
        }
        for stage in jobs::stages(&jobs) {
            match stage {
                [link] if link.is_link() => self.link(cx, workspace, link.clone(), llvm_tool)?,
                _ => drop(parallel::each(stage, |job| workspace.run(&mut job.command()))?),
            }
        }
        workspace.read(program)
    }

    /// Keeps the stages, which are of most use after a failure, and returns `outcome`.
    fn finish<T>(&self, cx: &Context, workspace: &Workspace, inputs: &[PathBuf], outcome: Result<T>) -> Result<T> {
        let kept = self.stages.as_ref().map_or(Ok(()), |stages| workspace.keep(stages, inputs));
        outcome.map_err(|error| wording::reword(cx, error)).and_then(|value| kept.map(|()| value))
    }
}

impl Input {
    fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Module(_) => None,
        }
    }
}

/// Returns the verified module of a source, with its flags.
fn read(
    cx: &mut Context,
    workspace: &Workspace,
    input: &Input,
    prefix: &str,
    edit: &impl Fn(&mut FlagsAttr),
) -> Result<Op> {
    let module = match input {
        Input::File(path) if fortran::is_source(path) => {
            let flags = fortran::flags(edit);
            return fortran::read(cx, workspace, fortran::plain_job(path, flags)?, &mlir_name(path, prefix), flags);
        }
        Input::File(path) => cx.parse_file(path)?,
        Input::Module(module) => *module,
    };
    module.verify(cx)?;
    edit_flags(cx, module, edit);
    Ok(module)
}

/// Tells whether a file goes straight to the linker.
fn is_linked(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let unversioned = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    name.ends_with(".o") || name.ends_with(".a") || unversioned.ends_with(".so")
}

/// Returns how the names of each source's stages start: with nothing if it is alone, and else with its own name.
fn prefixes(sources: &[PathBuf]) -> Vec<String> {
    let mut taken = HashSet::new();
    let prefix = |(number, source): (usize, &PathBuf)| {
        let mut prefix = format!("{}-", source.file_stem().unwrap_or_default().display());
        while !taken.insert(prefix.clone()) {
            prefix += &format!("{number}-");
        }
        prefix
    };
    if sources.len() == 1 { vec![String::new()] } else { sources.iter().enumerate().map(prefix).collect() }
}

/// Returns the name of the stage that Flang's front end makes.
fn mlir_name(source: &Path, prefix: &str) -> String {
    match prefix {
        "" => format!("{}-llvmir.mlir", source.file_stem().unwrap_or_default().display()),
        _ => format!("{prefix}llvmir.mlir"),
    }
}

/// Lets whoever may read a regular file run it.
fn make_executable(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if let Some(metadata) = fs::metadata(path).ok().filter(fs::Metadata::is_file) {
        use std::os::unix::fs::PermissionsExt;
        let mode = metadata.permissions().mode();
        fs::set_permissions(path, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))?;
    }
    Ok(())
}
