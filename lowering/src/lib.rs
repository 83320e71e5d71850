//! Lowers brogue's OpenMP dialect to LLVM IR, GPU kernels and programs.
