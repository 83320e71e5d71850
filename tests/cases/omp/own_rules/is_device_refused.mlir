// opt: --allow-unregistered-dialect --split-input-file

// A parameter with no default must be given.
module attributes {omp.is_device = #omp.isdevice<>} {}

// -----

module attributes {omp.is_device = #omp.isdevice<is_gadget = true>} {}

// -----

// The two spellings may not disagree.
module attributes {omp.is_device = #omp.isdevice<is_device = true>, omp.is_target_device = false} {}

// -----

module attributes {omp.is_device = true} {}
