//! The commands that make device images from LLVM IR.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use brogue::{Context, Op, Result};
use brogue_llvm_lowering::export;

use super::runtime::{self, Needs};
use super::workspace::Workspace;
use super::{find, parallel};
use crate::Target;

/// How the C of [`runtime`] is compiled, for the host's processor.
const C_FLAGS: [&str; 4] = ["-std=gnu23", "-O1", "-fPIC", "-w"];

pub struct Compiler<'a> {
    workspace: &'a Workspace,
    clang: PathBuf,
    lld: PathBuf,
}

impl<'a> Compiler<'a> {
    pub fn find(workspace: &'a Workspace) -> Result<Self> {
        let clang = find::llvm_program("clang", "clang-22")?;
        Ok(Self { workspace, clang, lld: find::llvm_program("ld.lld", "lld-22")? })
    }

    /// Returns the files that libomptarget's plugins load, and adds to `needs` what their compiled code shows.
    pub fn images(&self, cx: &Context, devices: &[(&Target, Op)], needs: &mut Needs) -> Result<Vec<Vec<u8>>> {
        let mut exported = Vec::new();
        for &(target, module) in devices {
            self.export(cx, module, &stage(target, "ll"))?;
            exported.push((target, runtime::library_macros(cx, module, target)));
        }
        let images = parallel::each(&exported, |(target, macros)| self.image(target, macros.as_deref()))?;
        for (target, _) in devices.iter().filter(|(target, _)| matches!(target, Target::Nvptx { .. })) {
            needs.add_ptx(&self.text(&stage(target, "ptx"))?);
        }
        Ok(images)
    }

    fn text(&self, name: &str) -> Result<String> {
        self.workspace.read(name).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Compiles a device's IR, with the library if there are macros for that.
    fn image(&self, target: &Target, library_macros: Option<&[String]>) -> Result<Vec<u8>> {
        let [source, assembly, object, image] = ["ll", "ptx", "o", "image"].map(|kind| stage(target, kind));
        if let Some(macros) = library_macros {
            self.add_library(target, macros, &source)?;
        }
        let mut last;
        match target {
            Target::Cpu | Target::Sim => {
                last = self.clang();
                // Without `-Bsymbolic`, the image's variables would be the host's.
                last.args(["-fPIC", "-shared", "-Wl,-Bsymbolic", &source, "-lm"]);
                if *target == Target::Sim {
                    last.arg(self.compile_c("device/sim.c", &runtime::sim_macros())?).arg("-pthread");
                }
            }
            Target::Nvptx { arch } => {
                let ptxas = find::ptxas()?;
                let maths = self.text(&source)?.contains("@__nv_").then(|| find::libdevice(&ptxas)).transpose()?;
                self.workspace.run(self.gpu_clang(target, maths).args(["-S", &source, "-o", &assembly]))?;

                last = Command::new(ptxas);
                last.args([&format!("-arch={arch}"), &assembly]);
            }
            Target::Amdgcn { arch } => {
                let maths = if self.text(&source)?.contains("@__ocml_") { find::ocml(arch)? } else { Vec::new() };
                self.workspace.run(self.gpu_clang(target, maths).args(["-emit-obj", &source, "-o", &object]))?;
                last = Command::new(&self.lld);
                last.args(["-shared", "--no-undefined", &object]);
            }
        }
        self.workspace.run(last.args(["-o", &image]))?;
        self.workspace.read(&image)
    }

    /// Adds to the IR in `source` the routines of the library that it calls.
    fn add_library(&self, target: &Target, macros: &[String], source: &str) -> Result<()> {
        let (library, unoptimised) = (self.workspace.scratch(&stage(target, "bc")), "-disable-llvm-passes");
        let mut clang = self.gpu_clang(target, None);
        clang.args(["-std=gnu23", "-w", "-fwrapv", "-relaxed-aliasing", unoptimised, "-emit-llvm-bc"]).args(macros);
        self.workspace.run(clang.arg(runtime::source(self.workspace, "device/library.c")?).arg("-o").arg(&library))?;
        self.workspace.run(self.gpu_clang(target, [library]).args([unoptimised, "-emit-llvm", source, "-o", source]))
    }

    /// Returns the path of the object file of one of the runtime's sources.
    pub fn compile_c(&self, name: &str, macros: &[String]) -> Result<PathBuf> {
        let source = runtime::source(self.workspace, name)?;
        let (mut clang, object) = (Command::new(&self.clang), source.with_extension("o"));
        clang.args(C_FLAGS).args(macros).args(["-fno-crash-diagnostics", "-c"]).arg(source).arg("-o").arg(&object);
        self.workspace.run(&mut clang).map(|()| object)
    }

    /// Returns the path of the object file that registers the images, which `host` holds.
    pub fn registration(&self, cx: &Context, host: Op) -> Result<PathBuf> {
        self.export(cx, host, "images.ll")?;
        let object = self.workspace.scratch("images.o");
        let mut clang = Command::new(&self.clang);
        clang.args(["-c", "-fPIC", "-Wno-override-module", "-fno-crash-diagnostics", "images.ll", "-o"]).arg(&object);
        self.workspace.run(&mut clang).map(|()| object)
    }

    fn export(&self, cx: &Context, module: Op, name: &str) -> Result<()> {
        let text = export(cx, module)?;
        self.workspace.write(name, |out| out.write_all(text.as_bytes()))
    }

    /// Returns a clang that optimises, and links with lld.
    pub fn clang(&self) -> Command {
        let mut linker = OsString::from("--ld-path=");
        linker.push(&self.lld);
        let mut clang = Command::new(&self.clang);
        clang.args(["-O2", "-Wno-override-module", "-fno-crash-diagnostics"]).arg(linker);
        clang
    }

    /// Skips clang's driver, which would look for a whole CUDA or ROCm.
    fn gpu_clang(&self, target: &Target, libraries: impl IntoIterator<Item = PathBuf>) -> Command {
        let mut clang = Command::new(&self.clang);
        clang.args(["-cc1", "-O2", "-triple", target.triple()]);
        match target.arch() {
            Some(arch) => clang.args(["-target-cpu", arch]),
            None => clang.args(["-pic-level", "2"]),
        };
        // Automatic arrays need PTX 7.3. Later processors start from a later version anyway.
        if target.arch().and_then(|arch| arch.strip_prefix("sm_")?.parse().ok()).is_some_and(|model: u32| model <= 86) {
            clang.args(["-target-feature", "+ptx73"]);
        }
        for library in libraries {
            clang.arg("-mlink-builtin-bitcode").arg(library);
        }
        clang
    }
}

/// Returns the name of one of a device's stages.
fn stage(target: &Target, kind: &str) -> String {
    format!("device-{}.{kind}", target.arch().map_or_else(|| target.to_string(), str::to_owned))
}

/// Tells whether a symbol of the module has a name that starts so.
pub fn mentions(cx: &Context, module: Op, prefix: &str) -> bool {
    let mut symbols = module.regions(cx).iter().flat_map(|body| body.ops(cx)).filter_map(|op| op.symbol_name(cx));
    symbols.any(|name| name.starts_with(prefix.as_bytes()))
}
