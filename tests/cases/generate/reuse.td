include "llvm/types.td"
include "omp/clauses/data.td"

def Pool_Dialect : Dialect {
  let name = "pool";
}

def Pool_SubmitOp : ClauseOp<Pool_Dialect, "submit", [Omp_PrivateClause<>], [NoTerminator]> {
  let leadingArguments = (ins LLVM_DefaultPointer:$queue);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$queue clauses $body attr-dict";
}
