include "brogue/Clause.td"

def Demo_Dialect : Dialect {
  let name = "demo";
}

def Demo_WorkersClause : Clause {
  let arguments = (ins Optional<I32>:$workers);
  let assemblyFormat = "`workers` `(` $workers `)`";
}

def Demo_CopyClause : Clause {
  let arguments = (ins Variadic<AnyType>:$copy_vars);
  let assemblyFormat = "`copy` `(` bind($copy_vars) `)`";
}

def Demo_SpawnOp : ClauseOp<Demo_Dialect, "spawn", [Demo_WorkersClause, Demo_CopyClause], [NoTerminator]> {
  let summary = "Runs its body on a pool of workers";
  let regions = (region AnyRegion:$body);
}
