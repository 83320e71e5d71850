include "brogue/Clause.td"

def T_Dialect : Dialect { let name = "t"; }

class T_CountClause<string keyword> : Clause {
  let arguments = (ins Optional<I32>:$count);
  let assemblyFormat = "`" # keyword # "` `(` $count `)`";
}

multiclass T_Launchers {
  def Op : ClauseOp<T_Dialect, "launch", [T_CountClause<"teams">, T_CountClause<"threads">]>;
}

defm T_Launch : T_Launchers;
