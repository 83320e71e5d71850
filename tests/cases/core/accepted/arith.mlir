// opt: --allow-unregistered-dialect
func.func @constants() {
  %0 = arith.constant true
  %1 = arith.constant -3 : i8
  %2 = arith.constant 7 : index
  %3 = arith.constant 7 : index
  %4 = arith.constant 170141183460469231731687303715884105727 : i128
  %5 = arith.constant {tag} 1.5 : f16
  %6 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %7 = arith.constant dense<0.0> : vector<[4]xf32>
  return
}

func.func @integers(%a: i32, %v: vector<4xindex>) {
  %0 = arith.addi %a, %a overflow<nuw, nsw> : i32
  %1 = arith.subi %v, %v overflow<none> : vector<4xindex>
  %2 = arith.muli %a, %a {tag} : i32
  %3 = arith.divsi %a, %a exact : i32
  %4 = arith.divui %a, %a : i32
  %5 = arith.ceildivsi %a, %a : i32
  %6 = arith.ceildivui %a, %a : i32
  %7 = arith.floordivsi %a, %a : i32
  %8 = arith.remsi %a, %a : i32
  %9 = arith.remui %a, %a : i32
  %10 = arith.andi %a, %a : i32
  %11 = arith.ori %a, %a : i32
  %12 = arith.xori %a, %a : i32
  %13 = arith.shli %a, %a overflow<nsw> : i32
  %14 = arith.shrsi %a, %a exact : i32
  %15 = arith.shrui %a, %a : i32
  %16 = arith.maxsi %a, %a : i32
  %17 = arith.maxui %a, %a : i32
  %18 = arith.minsi %a, %a : i32
  %19 = arith.minui %a, %a : i32
  %20:2 = arith.addui_extended %a, %a : i32, i1
  %21:2 = arith.mulsi_extended %a, %a : i32
  %22:2 = arith.mului_extended %v, %v : vector<4xindex>
  %23 = arith.cmpi ult, %v, %v : vector<4xindex>
  %24 = arith.select %23, %v, %v : vector<4xi1>, vector<4xindex>
  %25 = arith.select %20#1, %v, %v : i1, vector<4xindex>
  return
}

func.func @floats(%a: f32, %t: tensor<?xf64>) {
  %0 = arith.addf %a, %a fastmath<nnan, reassoc> : f32
  %1 = arith.subf %t, %t fastmath<fast> : tensor<?xf64>
  %2 = arith.mulf %a, %a fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn> : f32
  %3 = arith.divf %a, %a : f32
  %4 = arith.remf %a, %a : f32
  %5 = arith.maximumf %a, %a : f32
  %6 = arith.minimumf %a, %a : f32
  %7 = arith.maxnumf %a, %a : f32
  %8 = arith.minnumf %a, %a : f32
  %9 = arith.negf %a fastmath<nsz> : f32
  %10 = arith.cmpf true, %t, %t fastmath<ninf> : tensor<?xf64>
  %11 = arith.cmpf "une", %a, %a : f32
  return
}

func.func @conversions(%a: i32, %f: f32, %m: memref<?xi32>, %s: f8E8M0FNU) {
  %0 = arith.extsi %a : i32 to i64
  %1 = arith.extui %a : i32 to i33
  %2 = arith.trunci %a overflow<nuw> : i32 to i1
  %3 = arith.extf %f fastmath<none> : f32 to f64
  %4 = arith.truncf %f toward_zero fastmath<contract> : f32 to bf16
  %5 = arith.sitofp %a : i32 to f32
  %6 = arith.uitofp %a : i32 to f16
  %7 = arith.fptosi %f : f32 to i8
  %8 = arith.fptoui %f : f32 to i64
  %9 = arith.index_cast %m : memref<?xi32> to memref<?xindex>
  %10 = arith.index_castui %a : i32 to index
  %11 = arith.bitcast %m : memref<?xi32> to memref<?xf32>
  %12 = arith.scaling_truncf %f, %s upward : f32, f8E8M0FNU to f4E2M1FN
  %13 = arith.scaling_extf %12, %s : f4E2M1FN, f8E8M0FNU to f32
  return
}
%zero = arith.constant -0.0 : f8E8M0FNU
