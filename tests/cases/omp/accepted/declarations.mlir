// opt: --allow-unregistered-dialect

// Privatizers, mappers and the attributes that describe a module or a function.
module attributes {omp.version = #omp.version<version = 52>, omp.requires = #omp<clause_requires unified_shared_memory|reverse_offload>} {
  omp.private {type = private} @bare : !llvm.struct<(i32, i8)>
  omp.private {type = private} @with_init : i32 init {
  ^bb0(%mold: !llvm.ptr, %new: !llvm.ptr):
    omp.yield(%new : !llvm.ptr)
  } {demo.note}
  omp.private {type = firstprivate} @copied : memref<i32> copy {
  ^bb0(%from: memref<i32>, %to: memref<i32>):
    "demo.x"(%from, %to) : (memref<i32>, memref<i32>) -> ()
    omp.yield(%to : memref<i32>)
  }
  omp.private {type = firstprivate} @managed : f64 init {
  ^bb0(%mold: !llvm.ptr, %new: !llvm.ptr):
    cf.br ^ready
  ^ready:
    omp.yield(%new : !llvm.ptr)
  } copy {
  ^bb0(%from: !llvm.ptr, %to: !llvm.ptr):
    omp.yield(%to : !llvm.ptr)
  } dealloc {
  ^bb0(%old: !llvm.ptr):
    omp.yield
  }
  omp.declare_mapper @nothing : i32 {
  ^bb0(%v: !llvm.ptr):
    omp.declare_mapper.info
  } {demo.note}
  func.func private @anywhere() attributes {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>}
  func.func private @on_host() attributes {omp.declare_target = #omp.declaretarget<automap = true, capture_clause = (enter), device_type = (host)>}
  func.func private @on_device() attributes {omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (link), automap = false>}
  func.func private @uncaptured() attributes {omp.declare_target = #omp.declaretarget<capture_clause = (none)>}
  func.func private @handles(!omp.cli) -> !omp.map_bounds_ty
}
