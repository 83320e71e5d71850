include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"

def T_Dialect : Dialect {
  let name = "t";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

def T_Cell : TypeDef<T_Dialect, "Cell"> {
  let mnemonic = "cell";
  let parameters = (ins "::mlir::Type":$element);
  let assemblyFormat = "`<` $element `>`";
}

def T_Rate : AttrDef<T_Dialect, "Rate"> {
  let mnemonic = "rate";
  let parameters = (ins OptionalParameter<"std::optional<unsigned>">:$hertz);
  let assemblyFormat = "(`<` $hertz^ `>`)?";
}

def T_Side : I32EnumAttr<"Side", "side", [
    I32EnumAttrCase<"Left", 0, "left">, I32EnumAttrCase<"FarRight", 1, "far right">]>;
def T_SideAttr : EnumAttr<T_Dialect, T_Side, "side">;

def T_Access : I32BitEnumAttr<"Access", "access", [
    I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"read", 0>, I32BitEnumAttrCaseBit<"write", 1>]> {
  let separator = ", ";
}
def T_AccessAttr : EnumAttr<T_Dialect, T_Access, "access"> {
  let assemblyFormat = "`<` $value `>`";
}
