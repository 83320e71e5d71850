// Constructs that end another construct early.

#ifndef OMP_OPS_CANCELLATION_TD
#define OMP_OPS_CANCELLATION_TD

include "omp/clauses/common.td"

def Omp_CancelledConstructClause
    : Omp_ChoiceClause<"cancellation_construct_type", Omp_CancelledConstructAttr, "cancel_directive"> {
  let description = "The kind of the closely enclosing construct (16.1).";
  let required = 1;
}

def Omp_CancelOp : Omp_Directive<"cancel", [Omp_CancelledConstructClause, Omp_IfClause]> {
  let summary = "Leaves the enclosing construct, and asks its other threads or tasks to leave too";
  let description = "The `cancel` construct (16.1).";
  let hasVerifier = 1;
}

def Omp_CancellationPointOp : Omp_Directive<"cancellation_point", [Omp_CancelledConstructClause]> {
  let summary = "Leaves the enclosing construct if it has been cancelled";
  let description = "The `cancellation point` construct (16.2).";
  let hasVerifier = 1;
}

#endif
