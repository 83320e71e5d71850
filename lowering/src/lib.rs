//! Lowers brogue's bundled dialects to LLVM IR, GPU kernels and programs.
//!
//! The [`passes`] convert func, scf, memref and their kin to the llvm and omp dialects. [`outline_targets`],
//! [`lower_openmp`] and [`export`] are the stages after that, and the IR between any two can be printed and read back.
//! [`translate`] runs all that a module needs, and [`Build`] goes on to a program.
//!
//! ```
//! let mut cx = brogue::Context::new();
//! brogue_dialects::register_all(&mut cx);
//! let module = cx.parse("empty.mlir", "llvm.func @run() { omp.target { omp.terminator } llvm.return }")?;
//! let device = "nvptx64-nvidia-cuda:sm_90".parse().unwrap();
//! assert!(brogue_lowering::translate(&mut cx, module, Some(&device))?.contains("ptx_kernel"));
//! # Ok::<(), brogue::Diagnostic>(())
//! ```

mod code;
mod kernels;
mod modules;
mod openmp;
mod outline;
mod passes;
mod pipeline;
mod recipe;
mod route;
mod toolchain;

#[doc(inline)]
pub use brogue_devices::Target;
#[doc(inline)]
pub use brogue_llvm_lowering::export;
pub use modules::edit_flags;
pub use openmp::{embed_images, lower_openmp};
pub use outline::outline_targets;
pub use passes::passes;
pub use pipeline::{translate, translate_by};
pub use toolchain::{Build, Input};
