//! Links a program or a shared library, with an image of its device code for each device.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use brogue::{Context, Op, PrintOptions, Result};
use brogue_devices::tools::image::Compiler;
use brogue_devices::tools::jobs::Job;
use brogue_devices::tools::probe::Probe;
use brogue_devices::tools::runtime::Needs;
use brogue_devices::tools::workspace::Workspace;
use brogue_devices::tools::{find, missing, places, section};
use brogue_dialects::cir;

use super::Build;
use crate::modules::find_device_module;
use crate::openmp::embed_images_apart;
use crate::outline::{link_units, shares_memory, targets_of};
use crate::{Target, lower_openmp};

const LIBRARIES: [(&str, &str); 2] = [("libomptarget.so", "liboffload-22-dev"), ("libomp.so", "libomp-22-dev")];

impl Build {
    /// Runs the linker's command `link`, with whatever its device code adds.
    ///
    /// With no devices of its own, a build has those that the objects were compiled for.
    pub(super) fn link(&self, cx: &mut Context, workspace: &Workspace, mut link: Job, llvm_tool: &Path) -> Result<()> {
        let libraries = LIBRARIES.map(|(name, package)| find::llvm_library(llvm_tool, name, package));
        let mut libraries = match libraries.into_iter().collect::<Result<Vec<PathBuf>>>() {
            Err(error) if !self.targets.is_empty() => return Err(error),
            found => found.ok().filter(|_| !link.has("-static")).unwrap_or_default(),
        };
        let mut trial = link.clone();
        trial.add(&libraries);
        let host = Probe::run(workspace, trial)?;

        let mut units = Vec::new();
        for text in &host.units {
            let unit = cx.parse("the device code of an object file", text)?;
            places::point_at_sources(cx, unit);
            unit.verify(cx)?;
            units.push(unit);
        }
        let mut targets = Vec::new();
        let compiled_for = units.iter().flat_map(|&unit| targets_of(cx, unit)).filter(|_| self.targets.is_empty());
        for target in self.targets.iter().cloned().chain(compiled_for) {
            if !targets.contains(&target) {
                targets.push(target);
            }
        }
        // libomptarget numbers devices in the order of their images, and the first is the default.
        targets.sort_by_key(|target| !target.is_gpu());
        if !targets.is_empty() {
            let program = link_units(cx, &units, &targets, |name| host.defines(name))?;
            // Its object needs the C library, which a linker searches only for what comes before it.
            link.arguments.splice(..0, self.images(cx, workspace, program, &targets, &host)?);
            tidy(workspace, &mut link)?;
        }
        if !targets.is_empty() || host.has_foreign_kernels {
            // An image may need a library that the host does not.
            add_libraries(&mut link, &libraries, "--no-as-needed");
        } else if host.uses_openmp() {
            // libomp then answers the queries that both have.
            libraries.reverse();
            add_libraries(&mut link, &libraries, "--as-needed");
        }
        if host.has_foreign_kernels {
            let wrapper = find::llvm_program("clang-linker-wrapper", "clang-tools-22")?;
            let linker = std::mem::replace(&mut link.program, wrapper.into());
            let triple = format!("--host-triple={}", Target::Cpu.triple());
            link.arguments.splice(..0, [triple.into(), joined("--linker-path=", linker)]);
        }
        workspace.run(&mut link.command())
    }

    /// Compiles the container `program`, and returns the linker's arguments that add its images.
    fn images(
        &self,
        cx: &mut Context,
        workspace: &Workspace,
        program: Op,
        targets: &[Target],
        probe: &Probe,
    ) -> Result<Vec<OsString>> {
        if self.stages.is_some() {
            workspace.write("linked.mlir", |out| program.write_to(cx, &PrintOptions::default(), out))?;
        }
        lower_openmp(cx, program)?;
        let compiler = Compiler::find(workspace)?;
        let (mut devices, mut arguments) = (Vec::new(), Vec::new());
        for target in targets {
            let device = find_device_module(cx, program, target)?;
            for routine in missing::resolve(cx, device, target, probe)? {
                arguments.extend(["--undefined=", "--export-dynamic-symbol="].map(|flag| joined(flag, &routine)));
            }
            devices.push((target, device));
        }
        let mut needs = Needs::of(cx, &devices, shares_memory);
        let images = compiler.images(cx, &devices, &mut needs)?;
        let macros = needs.macros();
        if !macros.is_empty() {
            arguments.push(compiler.compile_c("host/support.c", &macros)?.into());
        }
        if needs.has_channel() {
            arguments.push("--wrap=__tgt_target_kernel".into());
            // A thread of the library's reads the channel for as long as the program runs.
            arguments.extend(probe.is_library.then(|| "-znodelete".into()));
        }
        arguments.extend(needs.has_sim.then(|| "--export-dynamic-symbol=__brogue_sim_memory".into()));
        let host = cir::host_module(cx, program).expect("a container has a host");
        embed_images_apart(cx, host, &images.iter().map(Vec::as_slice).collect::<Vec<&[u8]>>())?;
        arguments.push(compiler.registration(cx, host)?.into());
        Ok(arguments)
    }
}

/// Has the linker drop the device code's text and keep the entries, to which only their section's bounds refer.
fn tidy(workspace: &Workspace, link: &mut Job) -> Result<()> {
    // These two know neither the flag nor such a script.
    let name = Path::new(&link.program).file_name().unwrap_or_default().to_string_lossy();
    if name.ends_with("gold") || name.ends_with("mold") {
        return Ok(());
    }
    let script = workspace.scratch("tidy.ld");
    workspace.write(&script, |out| {
        writeln!(out, "SECTIONS {{ /DISCARD/ : {{ *({}) }} }} INSERT AFTER .text;", section::NAME)
    })?;
    link.add([joined("--script=", script), "-znostart-stop-gc".into()]);
    Ok(())
}

fn add_libraries(link: &mut Job, libraries: &[PathBuf], mode: &str) {
    link.add([mode]);
    for library in libraries {
        link.add([library, Path::new("-rpath"), library.parent().unwrap_or(library)]);
    }
}

fn joined(flag: &str, value: impl AsRef<OsStr>) -> OsString {
    [flag.as_ref(), value.as_ref()].into_iter().collect()
}
