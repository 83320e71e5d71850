//! Outlining and the lowering of OpenMP, from snapshots of kernels to programs that run.

mod kernels;
mod programs;

use std::path::Path;

use brogue::{Context, Op};
use brogue_lowering::Target;

/// Returns a context that reads Flang's output.
fn context() -> Context {
    let mut cx = Context::new();
    brogue_dialects::register_all(&mut cx);
    cx.allow_unregistered_dialects(true);
    cx
}

fn read(cx: &mut Context, path: &Path) -> Op {
    let module = cx.parse_file(path).unwrap_or_else(|error| panic!("{}", cx.render(&error)));
    module.verify(cx).unwrap_or_else(|error| panic!("{}", cx.render(&error)));
    module
}

/// Returns the LLVM IR of a file's kernels.
fn translate(path: &Path, device: &Target) -> String {
    let mut cx = context();
    let module = read(&mut cx, path);
    brogue_lowering::translate(&mut cx, module, Some(device)).unwrap_or_else(|error| panic!("{}", cx.render(&error)))
}

fn gpus() -> [Target; 2] {
    ["nvptx64-nvidia-cuda:sm_90", "amdgcn-amd-amdhsa:gfx90a"].map(|name| name.parse().unwrap())
}
