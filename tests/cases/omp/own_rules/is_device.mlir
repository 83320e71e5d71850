// opt: --allow-unregistered-dialect

// The struct attribute and the plain boolean both mark a device module.
module @gpu attributes {omp.is_device = #omp.isdevice< is_device=true >} {}
module @cpu attributes {omp.is_device = #omp.isdevice<is_device = false>} {}
module @both attributes {omp.is_target_device = true, omp.is_device = #omp.isdevice<is_device = true>} {}
module @plain {}
