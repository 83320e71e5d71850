//! Finds programs and libraries, and names the package that has a missing one.

use std::env;
use std::path::{Path, PathBuf};

use brogue::Result;

use super::fault;

const CUDA_ADVICE: &str =
    "install the CUDA toolkit or the Python package `nvidia-cuda-nvcc-cu12`, and set CUDA_PATH to its folder";

/// Finds one of LLVM's programs in `LLVM_PREFIX`, then on the `PATH`. Debian's name, with the version, comes first.
pub fn llvm_program(name: &str, package: &str) -> Result<PathBuf> {
    let in_prefix = folder("LLVM_PREFIX").map(|prefix| prefix.join("bin").join(name));
    let candidates = in_prefix.into_iter().chain(on_path(&format!("{name}-22"))).chain(on_path(name));
    first(candidates, name, &format!("install the package `{package}`, or set LLVM_PREFIX to the folder of LLVM 22"))
}

/// Finds a library of the LLVM that `LLVM_PREFIX` names, or of the one that `clang` belongs to.
pub fn llvm_library(clang: &Path, name: &str, package: &str) -> Result<PathBuf> {
    let own = clang.canonicalize().ok().and_then(|clang| Some(clang.parent()?.parent()?.to_owned()));
    let prefixes = folder("LLVM_PREFIX").into_iter().chain(own);
    let folders = prefixes.flat_map(|prefix| [prefix.join("lib"), prefix.join("lib64")]).flat_map(|lib| {
        let runtimes = children(&lib.join("clang")).into_iter().flat_map(|version| children(&version.join("lib")));
        [lib.clone()].into_iter().chain(children(&lib)).chain(runtimes).collect::<Vec<PathBuf>>()
    });
    first(folders.map(|folder| folder.join(name)), name, &format!("install the package `{package}`"))
}

/// Finds NVIDIA's assembler.
pub fn ptxas() -> Result<PathBuf> {
    let in_folder = |cuda: PathBuf| cuda.join("bin/ptxas");
    let candidates = folder("CUDA_PATH").map(in_folder).into_iter().chain(on_path("ptxas"));
    first(candidates.chain([in_folder("/usr/local/cuda".into())]), "ptxas", CUDA_ADVICE)
}

/// Finds NVIDIA's maths library, which comes with its assembler.
pub(crate) fn libdevice(ptxas: &Path) -> Result<PathBuf> {
    let own = ptxas.canonicalize().ok().and_then(|ptxas| Some(ptxas.parent()?.parent()?.to_owned()));
    let folders = own.into_iter().chain(["/usr/lib/cuda".into()]);
    first(folders.map(|cuda| cuda.join("nvvm/libdevice/libdevice.10.bc")), "libdevice.10.bc", CUDA_ADVICE)
}

/// Finds AMD's maths library, with the settings that it reads for this processor.
pub(crate) fn ocml(arch: &str) -> Result<Vec<PathBuf>> {
    const ADVICE: &str = "install the package `rocm-device-libs`, or set ROCM_PATH to a ROCm that knows this processor";
    let roots = folder("ROCM_PATH").into_iter().chain(["/opt/rocm".into(), "/usr/lib/x86_64-linux-gnu".into()]);
    let ocml = first(roots.map(|root| root.join("amdgcn/bitcode/ocml.bc")), "ocml.bc", ADVICE)?;
    let model = arch.trim_start_matches("gfx");
    // From gfx10 on, whose models have four digits, a wavefront has 32 lanes.
    let wavefront = if model.len() > 3 { "wavefrontsize64_off" } else { "wavefrontsize64_on" };
    let mut libraries = vec![ocml.clone()];
    for setting in ["finite_only_off", "unsafe_math_off", &format!("isa_version_{model}"), wavefront] {
        let name = format!("oclc_{setting}.bc");
        libraries.push(first([ocml.with_file_name(&name)], &name, ADVICE)?);
    }
    // Later releases of ROCm do without these.
    let older = ["oclc_daz_opt_off.bc", "oclc_correctly_rounded_sqrt_on.bc"].map(|name| ocml.with_file_name(name));
    libraries.extend(older.into_iter().filter(|path| path.is_file()));
    Ok(libraries)
}

/// The result is absolute, since tools run in another folder.
fn first(candidates: impl IntoIterator<Item = PathBuf>, name: &str, advice: &str) -> Result<PathBuf> {
    let found = candidates.into_iter().find(|path| path.is_file()).and_then(|path| std::path::absolute(path).ok());
    found.ok_or_else(|| fault(format!("cannot find `{name}`")).help(advice))
}

fn folder(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn on_path(name: &str) -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).map(|folder| folder.join(name)).collect()
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut children: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    children.sort();
    children
}
