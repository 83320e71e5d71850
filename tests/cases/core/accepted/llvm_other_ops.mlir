// opt: --allow-unregistered-dialect
// Each op that no other case has. The types satisfy the verifier, and mean nothing more.
llvm.func @f(%i1: i1, %i8: i8, %i32: i32, %f32: f32, %p: !llvm.ptr, %vi: vector<4xi32>, %vf: vector<4xf32>, %vb: vector<4xi1>, %vp: vector<4x!llvm.ptr>, %k: !llvm.token) {
  "llvm.and"(%i32, %i32) : (i32, i32) -> i32
  "llvm.ashr"(%i32, %i32) : (i32, i32) -> i32
  "llvm.fdiv"(%f32, %f32) : (f32, f32) -> f32
  "llvm.fmul"(%f32, %f32) : (f32, f32) -> f32
  "llvm.fpext"(%f32) : (f32) -> f32
  "llvm.fptosi"(%f32) : (f32) -> i32
  "llvm.fptoui"(%f32) : (f32) -> i32
  "llvm.fptrunc"(%f32) : (f32) -> f32
  "llvm.frem"(%f32, %f32) : (f32, f32) -> f32
  "llvm.fsub"(%f32, %f32) : (f32, f32) -> f32
  "llvm.intr.abs"(%i32) <{is_int_min_poison = 1 : i1}> : (i32) -> i32
  "llvm.intr.acos"(%f32) : (f32) -> f32
  "llvm.intr.annotation"(%i32, %p, %p, %i32) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  "llvm.intr.asin"(%f32) : (f32) -> f32
  "llvm.intr.atan"(%f32) : (f32) -> f32
  "llvm.intr.atan2"(%f32, %f32) : (f32, f32) -> f32
  "llvm.intr.bitreverse"(%i32) : (i32) -> i32
  "llvm.intr.bswap"(%i32) : (i32) -> i32
  "llvm.intr.ceil"(%f32) : (f32) -> f32
  "llvm.intr.copysign"(%f32, %f32) : (f32, f32) -> f32
  "llvm.intr.coro.align"() : () -> i32
  "llvm.intr.coro.begin"(%k, %p) : (!llvm.token, !llvm.ptr) -> !llvm.token
  "llvm.intr.coro.end"(%p, %i1, %k) : (!llvm.ptr, i1, !llvm.token) -> !llvm.ptr
  "llvm.intr.coro.free"(%k, %p) : (!llvm.token, !llvm.ptr) -> !llvm.token
  "llvm.intr.coro.promise"(%p, %i32, %i1) : (!llvm.ptr, i32, i1) -> !llvm.ptr
  "llvm.intr.coro.resume"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.coro.save"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.coro.size"() : () -> i32
  "llvm.intr.cos"(%f32) : (f32) -> f32
  "llvm.intr.cosh"(%f32) : (f32) -> f32
  "llvm.intr.ctpop"(%i32) : (i32) -> i32
  "llvm.intr.cttz"(%i32) <{is_zero_poison = 1 : i1}> : (i32) -> i32
  "llvm.intr.debugtrap"() : () -> ()
  "llvm.intr.eh.typeid.for"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.exp"(%f32) : (f32) -> f32
  "llvm.intr.exp10"(%f32) : (f32) -> f32
  "llvm.intr.exp2"(%f32) : (f32) -> f32
  "llvm.intr.expect"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.experimental.constrained.sitofp"(%i32) <{roundingmode = 1 : i64, fpExceptionBehavior = 1 : i64}> : (i32) -> i32
  "llvm.intr.experimental.constrained.uitofp"(%i32) <{roundingmode = 1 : i64, fpExceptionBehavior = 1 : i64}> : (i32) -> i32
  "llvm.intr.experimental.vp.strided.load"(%p, %i32, %vb, %i32) : (!llvm.ptr, i32, vector<4xi1>, i32) -> !llvm.ptr
  "llvm.intr.experimental.vp.strided.store"(%vf, %p, %i32, %vb, %i32) : (vector<4xf32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
  "llvm.intr.fabs"(%f32) : (f32) -> f32
  "llvm.intr.floor"(%f32) : (f32) -> f32
  "llvm.intr.fmuladd"(%f32, %f32, %f32) : (f32, f32, f32) -> f32
  "llvm.intr.frexp"(%f32) : (f32) -> f32
  "llvm.intr.fshl"(%i32, %i32, %i32) : (i32, i32, i32) -> i32
  "llvm.intr.fshr"(%i32, %i32, %i32) : (i32, i32, i32) -> i32
  "llvm.intr.is.constant"(%i32) : (i32) -> i1
  "llvm.intr.is.fpclass"(%f32) <{bit = 1 : i32}> : (f32) -> f32
  "llvm.intr.ldexp"(%f32, %i32) : (f32, i32) -> f32
  "llvm.intr.lifetime.end"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.lifetime.start"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.llrint"(%f32) : (f32) -> f32
  "llvm.intr.llround"(%f32) : (f32) -> f32
  "llvm.intr.log"(%f32) : (f32) -> f32
  "llvm.intr.log10"(%f32) : (f32) -> f32
  "llvm.intr.log2"(%f32) : (f32) -> f32
  "llvm.intr.lrint"(%f32) : (f32) -> f32
  "llvm.intr.lround"(%f32) : (f32) -> f32
  "llvm.intr.masked.compressstore"(%vf, %p, %vb) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.masked.expandload"(%p, %vb, %vf) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> !llvm.ptr
  "llvm.intr.masked.store"(%vf, %p, %vb) <{alignment = 1 : i32}> : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.matrix.transpose"(%vf) <{rows = 1 : i32, columns = 1 : i32}> : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.maximum"(%f32, %f32) : (f32, f32) -> f32
  "llvm.intr.maxnum"(%f32, %f32) : (f32, f32) -> f32
  "llvm.intr.memcpy"(%p, %p, %i32) <{isVolatile = 1 : i1}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{len = 1 : i64, isVolatile = 1 : i1}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memmove"(%p, %p, %i32) <{isVolatile = 1 : i1}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memset"(%p, %i8, %i32) <{isVolatile = 1 : i1}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.minimum"(%f32, %f32) : (f32, f32) -> f32
  "llvm.intr.minnum"(%f32, %f32) : (f32, f32) -> f32
  "llvm.intr.nearbyint"(%f32) : (f32) -> f32
  "llvm.intr.pow"(%f32, %f32) : (f32, f32) -> f32
  "llvm.intr.prefetch"(%p) <{rw = 1 : i32, hint = 1 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  "llvm.intr.ptr.annotation"(%p, %p, %p, %i32, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.rint"(%f32) : (f32) -> f32
  "llvm.intr.round"(%f32) : (f32) -> f32
  "llvm.intr.roundeven"(%f32) : (f32) -> f32
  "llvm.intr.sadd.sat"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.sadd.with.overflow"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.sin"(%f32) : (f32) -> f32
  "llvm.intr.sinh"(%f32) : (f32) -> f32
  "llvm.intr.smax"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.smin"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.sqrt"(%f32) : (f32) -> f32
  "llvm.intr.ssa.copy"(%i32) : (i32) -> i32
  "llvm.intr.sshl.sat"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.ssub.sat"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.ssub.with.overflow"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.strip.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.tan"(%f32) : (f32) -> f32
  "llvm.intr.tanh"(%f32) : (f32) -> f32
  "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.trunc"(%f32) : (f32) -> f32
  "llvm.intr.uadd.sat"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.uadd.with.overflow"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.ucmp"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.umax"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.umin"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.umul.with.overflow"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.usub.sat"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.usub.with.overflow"(%i32, %i32) : (i32, i32) -> i32
  "llvm.intr.vaend"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.var.annotation"(%p, %p, %p, %i32, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  "llvm.intr.vastart"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.vector.deinterleave2"(%vf) : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.vector.reduce.add"(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.reduce.and"(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.reduce.fadd"(%f32, %vf) : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmaximum"(%vf) : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.vector.reduce.fmin"(%vf) : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.vector.reduce.fminimum"(%vf) : (vector<4xf32>) -> vector<4xf32>
  "llvm.intr.vector.reduce.fmul"(%f32, %vf) : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.mul"(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.reduce.or"(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.reduce.smax"(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.reduce.smin"(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.reduce.umax"(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.reduce.umin"(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.reduce.xor"(%vi) : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vp.add"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.and"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.ashr"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fdiv"(%vf, %vf, %vb, %i32) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fma"(%vf, %vf, %vf, %vb, %i32) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmul"(%vf, %vf, %vb, %i32) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmuladd"(%vf, %vf, %vf, %vb, %i32) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fneg"(%vf, %vb, %i32) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fpext"(%vf, %vb, %i32) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fptosi"(%vf, %vb, %i32) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fptoui"(%vf, %vb, %i32) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fptrunc"(%vf, %vb, %i32) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.frem"(%vf, %vf, %vb, %i32) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fsub"(%vf, %vf, %vb, %i32) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.inttoptr"(%vi, %vb, %i32) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.load"(%p, %vb, %i32) : (!llvm.ptr, vector<4xi1>, i32) -> !llvm.ptr
  "llvm.intr.vp.lshr"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.merge"(%vb, %vf, %vf, %i32) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xi1>
  "llvm.intr.vp.mul"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.or"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.ptrtoint"(%vp, %vb, %i32) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  "llvm.intr.vp.reduce.add"(%i32, %vi, %vb, %i32) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.and"(%i32, %vi, %vb, %i32) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.fadd"(%f32, %vf, %vb, %i32) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmax"(%f32, %vf, %vb, %i32) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmin"(%f32, %vf, %vb, %i32) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmul"(%f32, %vf, %vb, %i32) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.mul"(%i32, %vi, %vb, %i32) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.or"(%i32, %vi, %vb, %i32) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smax"(%i32, %vi, %vb, %i32) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smin"(%i32, %vi, %vb, %i32) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umax"(%i32, %vi, %vb, %i32) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umin"(%i32, %vi, %vb, %i32) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.xor"(%i32, %vi, %vb, %i32) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.sdiv"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.select"(%vb, %vf, %vf, %i32) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xi1>
  "llvm.intr.vp.sext"(%vi, %vb, %i32) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.shl"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sitofp"(%vi, %vb, %i32) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smax"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smin"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.srem"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.store"(%vf, %p, %vb, %i32) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  "llvm.intr.vp.sub"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.trunc"(%vi, %vb, %i32) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.udiv"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.uitofp"(%vi, %vb, %i32) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umax"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umin"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.urem"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.xor"(%vi, %vi, %vb, %i32) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.zext"(%vi, %vb, %i32) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vscale"() : () -> i32
  "llvm.lshr"(%i32, %i32) : (i32, i32) -> i32
  "llvm.mul"(%i32, %i32) : (i32, i32) -> i32
  "llvm.ptrtoint"(%p) : (!llvm.ptr) -> i32
  "llvm.sdiv"(%i32, %i32) : (i32, i32) -> i32
  "llvm.sitofp"(%i32) : (i32) -> f32
  "llvm.srem"(%i32, %i32) : (i32, i32) -> i32
  "llvm.urem"(%i32, %i32) : (i32, i32) -> i32
  "llvm.xor"(%i32, %i32) : (i32, i32) -> i32
  llvm.return
}
