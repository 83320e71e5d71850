// An op whose parser looks at the name that it reads, and one whose printer counts its calls.

include "mlir/IR/OpBase.td"

def Picky_Dialect : Dialect {
  let name = "picky";
}

def Picky_NameOp : Op<Picky_Dialect, "name"> {
  let arguments = (ins StrAttr:$text);
  let hasCustomAssemblyFormat = 1;
}

def Picky_TicketOp : Op<Picky_Dialect, "ticket"> {
  let arguments = (ins UnitAttr:$urgent);
  let assemblyFormat = "custom<Ticket>($urgent) attr-dict";
}
