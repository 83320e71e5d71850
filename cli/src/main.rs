//! The brogue command: TableGen, ODS and OpenMP offloading for MLIR.

fn main() {}
