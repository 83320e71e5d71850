// An op whose parser looks at the name that it reads.

include "mlir/IR/OpBase.td"

def Picky_Dialect : Dialect {
  let name = "picky";
}

def Picky_NameOp : Op<Picky_Dialect, "name"> {
  let arguments = (ins StrAttr:$text);
  let hasCustomAssemblyFormat = 1;
}
