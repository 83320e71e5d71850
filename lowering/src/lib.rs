//! Lowers brogue's OpenMP dialect to LLVM IR, GPU kernels and programs.

/// Returns the passes that `brogue opt` offers.
pub fn passes() -> Vec<brogue::Pass> {
    Vec::new()
}
