//! The OpenMP, LLVM, func, arith, cf, dlti and cir dialects for brogue.
