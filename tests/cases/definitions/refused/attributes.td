include "mlir/IR/EnumAttr.td"

def T_Dialect : Dialect { let name = "my-dialect"; }

def T_Size : I32EnumAttr<"Size", "", [I32EnumAttrCase<"Big", 5000000000>,
                                      I32EnumAttrCase<"Big", 1>]>;

def T_CountAttr : AttrDef<T_Dialect, "Count"> {
  let parameters = (ins I64Attr:$total, "int");
}

def T_MuteType : TypeDef<T_Dialect, "Mute"> {
  let mnemonic = "mute";
  let parameters = (ins "int":$size);
}

def T_NamelessType : TypeDef<T_Dialect, "Nameless"> { let assemblyFormat = "`<` `>`"; }
