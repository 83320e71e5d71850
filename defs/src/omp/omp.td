// The omp dialect: OpenMP's directives as ops, and its clauses as shared definitions.
//
// Section numbers in these files are those of the OpenMP API specification, version 5.2, unless another is named.

#ifndef OMP_TD
#define OMP_TD

include "omp/offload.td"
include "omp/ops/atomics.td"
include "omp/ops/canonical_loops.td"
include "omp/ops/cancellation.td"
include "omp/ops/loops.td"
include "omp/ops/maps.td"
include "omp/ops/memory.td"
include "omp/ops/parallelism.td"
include "omp/ops/recipes.td"
include "omp/ops/synchronization.td"
include "omp/ops/target.td"
include "omp/ops/tasks.td"
include "omp/ops/terminators.td"

#endif
