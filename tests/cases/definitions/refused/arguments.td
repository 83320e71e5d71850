include "mlir/IR/OpBase.td"

def T_Dialect : Dialect { let name = "t"; }

def T_KindsOp : Op<T_Dialect, "kinds"> {
  let arguments = (ins I32Attr, AnyRegion:$body, VariadicOfVariadic<I32, "sizes">:$lists);
  let results = (ins I32:$out);
  let regions = (region VariadicRegion<AnyRegion>:$cases, AnyRegion:$lists);
}

def T_VaryOp : Op<T_Dialect, "vary", [AttrSizedResultSegments]> {
  let arguments = (ins Optional<I32>:$limit, Variadic<I32>:$values);
}

def T_AgainOp : Op<T_Dialect, "vary">;
