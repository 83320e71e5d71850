// opt: --allow-unregistered-dialect --split-input-file

module attributes {omp.flags = #omp.flags<debug_kind = 1, debug_kind = 2>} {}

// -----

module attributes {omp.flags = #omp.flags<debug_knid = 1>} {}

// -----

// One more than the parameter's type holds.
module attributes {omp.flags = #omp.flags<debug_kind = 4294967296>} {}

// -----

// LLVM 22 reads this as 4294967295; a boolean is not a number.
module attributes {omp.flags = #omp.flags<debug_kind = true>} {}
