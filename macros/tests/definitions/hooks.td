include "brogue/Clause.td"

def Toy_Dialect : Dialect {
  let name = "toy";
}

def Toy_WorkersClause : Clause {
  let arguments = (ins Optional<I32>:$workers);
  let assemblyFormat = "`workers` `(` $workers `)`";
  let hasVerifier = 1;
}

def Toy_SpawnOp : ClauseOp<Toy_Dialect, "spawn", [Toy_WorkersClause]>;

def Toy_WaitOp : Op<Toy_Dialect, "wait"> {
  let arguments = (ins I64Attr:$time);
  let assemblyFormat = "custom<Duration>($time) attr-dict";
  let hasVerifier = 1;
}
