// opt: --allow-unregistered-dialect

// A container holds the host module, then one module for each device.
module attributes {cir.offload.container} {
  module @host attributes {cir.offload.kind = #cir.offload<host>} {}
  module @sm_90 attributes {cir.offload.kind = #cir.offload<device>} {}
  module @gfx90a attributes {cir.offload.kind = #cir.offload<device>} {}
}
