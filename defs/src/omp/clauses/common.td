// Clauses that many kinds of directive take, and the shapes that most clauses have.

#ifndef OMP_CLAUSES_COMMON_TD
#define OMP_CLAUSES_COMMON_TD

include "omp/enums.td"

// `keyword`, which sets a unit attribute.
class Omp_FlagClause<string keyword, string name = keyword> : Clause {
  let arguments = !dag(ins, [UnitAttr], [name]);
  let assemblyFormat = "`" # keyword # "` $" # name;
}

// `keyword(%value)`, for a condition.
class Omp_ConditionClause<string keyword, string name> : Clause {
  let arguments = !dag(ins, [Optional<I1>], [name]);
  let assemblyFormat = "`" # keyword # "` `(` $" # name # " `)`";
}

// `keyword(%value : type)`, or `keyword(%a, %b : type, type)` for a variadic operand.
class Omp_ValueClause<string keyword, TypeConstraint operand, string name = keyword> : Clause {
  let arguments = !dag(ins, [operand], [name]);
  let assemblyFormat = "`" # keyword # "` `(` $" # name # " `:` type($" # name # ") `)`";
}

// `keyword(%outer -> %inner, ... : types)`, which gives the region an argument for each value.
class Omp_BindingClause<string keyword, Type type, string name = keyword # "_vars"> : Clause {
  let arguments = !dag(ins, [Variadic<type>], [name]);
  let assemblyFormat = "`" # keyword # "` `(` bind($" # name # ") `)`";
}

// `keyword(8)`, for a number that is known at compile time.
class Omp_ConstantClause<string keyword, Attr attribute> : Clause {
  let arguments = !dag(ins, [attribute], [keyword]);
  let assemblyFormat = "`" # keyword # "` `(` $" # keyword # " `)`";
}

// `keyword(case)`, for one case of an enum.
class Omp_ChoiceClause<string keyword, Attr attribute, string name = keyword> : Clause {
  let arguments = !dag(ins, [attribute], [name]);
  let assemblyFormat = "`" # keyword # "` `(` keyword($" # name # ") `)`";
}

def Omp_IfClause : Omp_ConditionClause<"if", "if_expr"> {
  let description = "When the condition is false, the directive runs in its plainest way or not at all (3.4).";
}

def Omp_NowaitClause : Omp_FlagClause<"nowait"> {
  let description = "The thread goes on without waiting for the construct to finish (15.6).";
}

def Omp_ThreadLimitClause : Omp_ValueClause<"thread_limit", Optional<AnyInteger>> {
  let description = "The most threads that each team may have (13.3).";
}

#endif
