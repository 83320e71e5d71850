// opt: --split-input-file
omp.paralel { omp.terminator }

// -----

omp.parallel proc_bind(sprad) { omp.terminator }

// -----

func.func @f(%c: i32) { %0 = arith.cmpi sgee, %c, %c : i32 return }

// -----

"omp.barier"() : () -> ()

// -----

module attributes {omp.flags = #omp.flgs<>} {}

// -----

omp.single nowat { omp.terminator }

// -----

func.func @f(%c: !llvm.pt) { return }
