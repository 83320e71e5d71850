include "mlir/IR/OpBase.td"

def Toy_Dialect : Dialect {
  let name = "toy";
}

def Toy_JoinOp : Op<Toy_Dialect, "join"> {
  let arguments = (ins Variadic<I32>:$tasks, I32:$limit);
  let assemblyFormat = "$tasks `,` $limit attr-dict";
}
