include "brogue/Hooks.td"
include "brogue/Interface.td"

def T_Dialect : Dialect { let name = "t"; }
def T_Sized : RustTypeInterface<"Sized">;

def T_AddOp : Op<T_Dialect, "add", [AllTypesMatch<["left", "rigth"]>, Vectorizable, T_Sized]> {
  let arguments = (ins AnyType:$left, AnyType:$right);
}

def T_JumpOp : Op<T_Dialect, "jump", [BranchArguments<"values", "target">]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let successors = (successor AnySuccessor:$target);
}

def : Attach<T_Dialect, T_Sized, "!memref">;
