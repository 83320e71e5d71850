// opt: --allow-unregistered-dialect

// Parameters come in any order, print in declared order, and vanish at their default.
module @none attributes {omp.flags = #omp.flags<>} {}
module @spelled_out attributes {omp.flags = #omp.flags<debug_kind = 0, assume_teams_oversubscription = false, assume_threads_oversubscription = false, assume_no_thread_state = false, assume_no_nested_parallelism = false, no_gpu_lib = false, openmp_device_version = 50>} {}
module @debug attributes {omp.flags = #omp.flags<debug_kind = 7, assume_no_thread_state = false>} {}
module @largest attributes {omp.flags = #omp.flags<debug_kind = 4294967295>} {}
module @reversed attributes {omp.flags = #omp.flags<openmp_device_version = 52, no_gpu_lib = true, assume_no_nested_parallelism = true, assume_no_thread_state = true, assume_threads_oversubscription = true, assume_teams_oversubscription = true, debug_kind = 0x10>} {}
