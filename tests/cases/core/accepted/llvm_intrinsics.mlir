// opt: --allow-unregistered-dialect
// One of each syntax.
llvm.func @f(%c: i1, %b: i8, %i: i32, %f: f32, %p: !llvm.ptr, %v: vector<4xf32>, %m: vector<4xi1>, %ps: vector<4x!llvm.ptr>, %s: vector<[4]xf32>) {
  %0 = llvm.intr.fma(%f, %f, %f) {fastmathFlags = #llvm.fastmath<afn>} : (f32, f32, f32) -> f32
  %1 = llvm.intr.powi(%v, %i) : (vector<4xf32>, i32) -> vector<4xf32>
  %2 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f32)>
  %3 = llvm.intr.ushl.sat(%i, %i) : (i32, i32) -> i32
  %4 = llvm.intr.scmp(%i, %i) : (i32, i32) -> i2
  %5 = "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  %6 = "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %7 = llvm.intr.experimental.constrained.fptrunc %f towardzero strict : f32 to f16
  %8 = llvm.intr.experimental.constrained.fpext %f maytrap : f32 to f64
  "llvm.intr.memset.inline"(%p, %b) <{isVolatile = true, len = 8 : i64, arg_attrs = [{llvm.align = 4 : i64}, {}]}> : (!llvm.ptr, i8) -> ()
  %9 = llvm.intr.stacksave : !llvm.ptr<1>
  llvm.intr.stackrestore %9 : !llvm.ptr<1>
  llvm.intr.vacopy %p to %9 : !llvm.ptr<1>, !llvm.ptr
  %10 = llvm.intr.invariant.start 16, %p : !llvm.ptr
  llvm.intr.invariant.end %10, 16, %p : !llvm.ptr
  %11 = llvm.intr.launder.invariant.group %p : !llvm.ptr
  %12 = llvm.intr.ptrmask %p, %i : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.intr.assume %c : i1
  llvm.intr.assume %c ["align"(%p, %i : !llvm.ptr, i32)] : i1 {note}
  %13 = llvm.intr.expect.with.probability %i, %i, 0.25 : i32
  llvm.intr.ubsantrap <{failureKind = 3 : i8}>
  llvm.intr.trap
  %14 = llvm.intr.coro.id %i, %p, %p, %p : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %15 = llvm.intr.coro.suspend %14, %c : i8
  %16 = llvm.intr.stepvector : vector<[2]xi8>
  %17 = llvm.intr.get.active.lane.mask %i, %i : i32, i32 to vector<4xi1>
  %18 = llvm.intr.vector.insert %v, %s[0] : vector<4xf32> into vector<[4]xf32>
  %19 = llvm.intr.vector.extract %s[4] : vector<4xf32> from vector<[4]xf32>
  %20 = "llvm.intr.vector.interleave2"(%s, %s) : (vector<[4]xf32>, vector<[4]xf32>) -> vector<[8]xf32>
  %21 = llvm.intr.vector.reduce.fmax(%v) : (vector<4xf32>) -> f32
  %22 = llvm.intr.masked.load %p, %m, %v {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  %23 = llvm.intr.masked.gather %ps, %m {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.scatter %v, %ps, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  %24 = llvm.intr.matrix.column.major.load %p, <stride = %i> {isVolatile = false, rows = 2 : i32, columns = 2 : i32} : vector<4xf32> from !llvm.ptr stride i32
  llvm.intr.matrix.column.major.store %v, %p, <stride = %i> {isVolatile = false, rows = 2 : i32, columns = 2 : i32} : vector<4xf32> to !llvm.ptr stride i32
  %25 = llvm.intr.matrix.multiply %v, %v {lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  %26 = "llvm.intr.vp.fadd"(%v, %v, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  llvm.return
}
