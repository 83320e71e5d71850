// opt: --allow-unregistered-dialect
module attributes {
  dlti.dl_spec = #dlti.dl_spec<
    #dlti.dl_entry<index, 32>, i64 = dense<[32, 64]> : vector<2xi64>, !llvm.ptr<1> = dense<32> : vector<4xi64>,
    "dlti.endianness" = "big", "other.key" = unit,
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>,
  dlti.target_system_spec = #dlti.target_system_spec<"cpu" = #dlti.target_device_spec<"lanes" = 8 : i32>>,
  dlti.map = #dlti.map<f32 = #dlti.map<"fast" = true>>
} {
  "other.op"() {empty = #dlti.dl_spec<>, row = #dlti.dl_entry<"key", i32>} : () -> ()
}
