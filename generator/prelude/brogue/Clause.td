// Clauses: arguments with their syntax, defined once and shared between ops.

#ifndef BROGUE_CLAUSE
#define BROGUE_CLAUSE

include "mlir/IR/OpBase.td"

class Clause {
  string summary = "";
  string description = "";

  dag arguments = (ins);
  // It opens with the clause's keyword, and `|` separates several keywords. Attributes that it leaves out go to
  // `attr-dict`.
  string assemblyFormat = "";
  // Traits of every op that holds the clause.
  list<Trait> traits = [];
  // Whether the text must have it. It may then hold arguments that are not optional.
  bit required = 0;
  // Asks for the hook `verify_clause`, which serves every op that holds the clause.
  bit hasVerifier = 0;

  // The name of its Rust view. By default, that of its def (or else its class) after the first `_`. Clauses with one
  // name must have the same arguments, and share the view and the hook.
  string className = "";
}

// An op whose arguments are `leadingArguments`, those of its clauses in order, and `extraArguments`.
//
// In its format, `clauses` reads them in any order. The default format is `clauses`, the regions, and `attr-dict`.
class ClauseOp<Dialect dialect, string mnemonic, list<Clause> clauseList, list<Trait> traits = []>
    : Op<dialect, mnemonic, traits> {
  list<Clause> clauses = clauseList;
  dag leadingArguments = (ins);
  dag extraArguments = (ins);
}

#endif
