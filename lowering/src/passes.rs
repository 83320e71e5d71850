//! The passes of this crate, by their flags.

use brogue::{Context, Op, Pass, Result};
use brogue_llvm_lowering::to_llvm::{self, convert_to_llvm};
use brogue_llvm_lowering::{buffers, structured};

use crate::{Target, kernels, outline_targets};

/// Returns the passes that `brogue opt` offers, with those of a build in their order.
pub fn passes() -> Vec<Pass> {
    let expand_views = "Spell each view of a buffer as a `memref.reinterpret_cast`";
    let expand_arith = "Spell the divisions that round up or down with simpler ops";
    let mut all = vec![
        lower_affine(),
        bufferize(),
        offload(),
        conversion(
            "convert-scf-to-openmp",
            "Share the turns of each outermost `scf.parallel` among threads",
            kernels::convert_scf_to_openmp,
        ),
        conversion("scf-forall-to-parallel", "Turn `scf.forall` into `scf.parallel`", structured::loops_from_forall),
        scf_to_cf(),
        conversion("expand-strided-metadata", expand_views, structured::expand_strided_metadata),
        conversion("arith-expand", expand_arith, structured::expand_arith),
        all_to_llvm(),
    ];
    all.extend(SINGLE_DIALECTS.map(|(flag, help, dialect)| {
        conversion(flag, help, move |cx, root| convert_to_llvm(cx, root, &[dialect])).converting([dialect])
    }));
    all.extend([outline(), lower_openmp()]);
    all
}

const SINGLE_DIALECTS: [(&str, &str, &str); 8] = [
    ("convert-arith-to-llvm", "Convert only the arith dialect", "arith"),
    ("convert-cf-to-llvm", "Convert only the cf dialect", "cf"),
    ("convert-func-to-llvm", "Convert only the func dialect", "func"),
    ("convert-index-to-llvm", "Convert only the index dialect", "index"),
    ("convert-math-to-llvm", "Convert only the math dialect", "math"),
    ("convert-ub-to-llvm", "Convert only the ub dialect", "ub"),
    ("finalize-memref-to-llvm", "Convert only the memref dialect", "memref"),
    ("convert-openmp-to-llvm", "Give the ops of the omp dialect llvm's types", "omp"),
];

pub(crate) fn lower_affine() -> Pass {
    conversion("lower-affine", "Turn the affine dialect into scf, memref and arith", structured::lower_affine)
        .converting(["affine"])
}

pub(crate) fn bufferize() -> Pass {
    conversion("bufferize", "Give each tensor a buffer, and free it after its last use", buffers::bufferize)
        .converting(["tensor"])
}

pub(crate) fn offload() -> Pass {
    conversion(
        "offload-parallel-loops",
        "Make a target region of each outermost `scf.parallel`",
        kernels::offload_parallel_loops,
    )
}

pub(crate) fn scf_to_cf() -> Pass {
    conversion("convert-scf-to-cf", "Turn the scf dialect into branches", structured::convert_scf_to_cf)
        .converting(["scf"])
}

pub(crate) fn all_to_llvm() -> Pass {
    let help = "Convert func, cf, arith, math, index, ub and memref to the llvm dialect";
    let run = |cx: &mut Context, root| convert_to_llvm(cx, root, &[&to_llvm::DIALECTS[..], &["omp"]].concat());
    conversion("convert-to-llvm", help, run).converting(to_llvm::DIALECTS)
}

pub(crate) fn outline() -> Pass {
    let help = "Make an offload container, with kernels for these devices (cpu, sim or TRIPLE:ARCH, between commas)";
    Pass::with_value("outline-targets", "DEVICES", help, |cx, module, devices| {
        let targets: Result<Vec<Target>, String> = devices.split(',').map(str::parse).collect();
        let targets = targets.map_err(|problem| module.error(cx, format_args!("cannot be outlined: {problem}")))?;
        outline_targets(cx, module, &targets)
    })
}

pub(crate) fn lower_openmp() -> Pass {
    Pass::new("lower-openmp", "Lower the omp dialect to the llvm dialect", crate::lower_openmp)
}

/// Makes a pass that builds ops of the bundled dialects, which a program need not have registered.
fn conversion(
    flag: &'static str,
    help: &'static str,
    run: impl Fn(&mut Context, Op) -> Result<()> + Send + Sync + 'static,
) -> Pass {
    use brogue_dialects::{arith, cf, llvm, memref, omp, scf, tensor};
    Pass::new(flag, help, move |cx, root| {
        let built = [
            ("arith", arith::register as fn(&mut Context)),
            ("cf", cf::register),
            ("llvm", llvm::register),
            ("memref", memref::register),
            ("omp", omp::register),
            ("scf", scf::register),
            ("tensor", tensor::register),
        ];
        for (name, register) in built {
            if !cx.has_dialect(name) {
                register(cx);
            }
        }
        run(cx, root)
    })
    .bundled()
}
