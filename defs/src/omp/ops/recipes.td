// The ops that tell a data-sharing clause how to make, combine and free its copies.

#ifndef OMP_OPS_RECIPES_TD
#define OMP_OPS_RECIPES_TD

include "omp/enums.td"

def Omp_PrivateOp : Omp_Op<"private", [IsolatedFromAbove]> {
  let summary = "Says how a variable is made private";
  let description = [{
    The recipe that a `private` clause names. Storage for `type` is allocated without being asked for, and then these
    regions run, where they are given:

    - `init` takes the original and the new storage, and yields the private variable.
    - `copy` takes the original and the private variable, gives that its first value, and yields it. A `firstprivate`
      recipe has this region and a `private` one does not.
    - `dealloc` takes the private variable at the end of the construct, and yields nothing.

    ```mlir
    omp.private {type = firstprivate} @seeded : f32 copy {
    ^bb0(%original: !llvm.ptr, %mine: !llvm.ptr):
      %value = llvm.load %original : !llvm.ptr -> f32
      llvm.store %value, %mine : f32, !llvm.ptr
      omp.yield(%mine : !llvm.ptr)
    }
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$type, Omp_DataSharingAttr:$data_sharing_type);
  let regions = (region AnyRegion:$init_region, AnyRegion:$copy_region, AnyRegion:$dealloc_region);
  let assemblyFormat = [{
    $data_sharing_type $sym_name `:` $type
    (`init` $init_region^)? (`copy` $copy_region^)? (`dealloc` $dealloc_region^)? attr-dict
  }];
  let hasRegionVerifier = 1;
}

def Omp_DeclareReductionOp : Omp_Op<"declare_reduction", [IsolatedFromAbove, Symbol]> {
  let summary = "Says how the accumulators of a reduction start and are combined";
  let description = [{
    The `declare reduction` directive (5.5.11), which a reduction clause names. `init` and `combiner` must be given.

    - `alloc` yields storage for an accumulator that is passed by reference.
    - `init` takes the original, and that storage if there is any, and yields the neutral element.
    - `combiner` takes two partial results and yields their combination.
    - `atomic` takes the addresses of two, and combines the second into the first atomically.
    - `cleanup` takes an accumulator and frees what `init` allocated.
    - `data_ptr_ptr` takes an array's descriptor and yields the address of its pointer to the elements.
  }];
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$type, OptionalAttr<TypeAttr>:$byref_element_type);
  let regions = (region
    MaxSizedRegion<1>:$alloc_region,
    AnyRegion:$init_region,
    AnyRegion:$combiner_region,
    AnyRegion:$atomic_region,
    AnyRegion:$cleanup_region,
    MaxSizedRegion<1>:$data_ptr_ptr_region);
  let assemblyFormat = [{
    $sym_name `:` $type attr-dict-with-keyword
    (`alloc` $alloc_region^)? `init` $init_region `combiner` $combiner_region
    (`atomic` $atomic_region^)? (`cleanup` $cleanup_region^)? (`data_ptr_ptr` $data_ptr_ptr_region^)?
  }];
  let hasRegionVerifier = 1;
}

#endif
