include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/LoopLikeInterface.td"

def T_Dialect : Dialect {
  let name = "t";
  let hasConstantMaterializer = 1;
}

def T_LoopOp : Op<T_Dialect, "loop", [LoopLikeOpInterface, NativeOpTrait<"Tidy">]> {
  let arguments = (ins DefaultValuedAttr<I64Attr, "kDefaultStep">:$step);
  let builders = [OpBuilder<(ins "int":$step)>];
  let hasFolder = 1;
  DerivedTypeAttr counter = DerivedTypeAttr<"return getType();">;
}

def T_EndOp : Op<T_Dialect, "end", [HasParent<"LopOp">]>;

def T_DropLoop : Pat<(T_LoopOp $step), (T_EndOp)>;
