// opt: --split-input-file
// mlir-opt crashes on a select of scalars by a vector.
func.func @f(%c: vector<2xi1>, %a: i8) {
  %0 = arith.select %c, %a, %a : vector<2xi1>, i8
  return
}

// -----

// mlir-opt prints a negative number that the type cannot hold.
%0 = arith.constant -1.0 : f8E8M0FNU
