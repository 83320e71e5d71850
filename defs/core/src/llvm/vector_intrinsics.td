// The intrinsics on whole vectors and matrices.

#ifndef BROGUE_LLVM_VECTOR_INTRINSICS
#define BROGUE_LLVM_VECTOR_INTRINSICS

include "llvm/intrinsics.td"

def LLVM_Mask : LLVM_VectorOf<I1>;
def LLVM_IntegerVector : LLVM_VectorOf<AnySignlessInteger>;
def LLVM_FloatVector : LLVM_VectorOf<AnyFloat>;
def LLVM_PointerVector : LLVM_VectorOf<LLVM_AnyPointer>;

def LLVM_VScaleOp : LLVM_Function<"vscale", "How many times longer scalable vectors are than their types say", (ins),
                                  traits = []>;
def LLVM_StepVectorOp : LLVM_Function<"stepvector", "The vector 0, 1, 2, ...", (ins), llvmOnlyResult,
                                      output = LLVM_IntegerVector>;
def LLVM_GetActiveLaneMaskOp : LLVM_Function<"get.active.lane.mask", "The lanes where `base + lane` is below `n`",
    (ins AnySignlessInteger:$base, AnySignlessInteger:$n),
    "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)">;

let hasVerifier = 1 in {
def LLVM_VectorExtractOp : LLVM_Function<"vector.extract", "Reads a run of elements",
    (ins LLVM_AnyVector:$srcvec, I64Attr:$pos), "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)",
    output = LLVM_AnyVector>;
def LLVM_VectorInsertOp : LLVM_Function<"vector.insert", "Copies a vector, with a run of elements replaced",
    (ins LLVM_AnyVector:$dstvec, LLVM_AnyVector:$srcvec, I64Attr:$pos),
    "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)",
    [Pure, AllTypesMatch<["dstvec", "res"]>], LLVM_AnyVector>;
def LLVM_VectorInterleave2Op : LLVM_Function<"vector.interleave2", "Takes elements from two vectors in turn",
    (ins LLVM_AnyVector:$vec1, LLVM_AnyVector:$vec2), "", [Pure, AllTypesMatch<["vec1", "vec2"]>]>;
}
def LLVM_VectorDeinterleave2Op : LLVM_Function<"vector.deinterleave2", "The even elements and the odd, in a struct",
                                               (ins LLVM_AnyVector:$vec)>;

// Reductions

class LLVM_Reduce<string op, dag inputs, string format = ""> : LLVM_Function<"vector.reduce." # !tolower(op),
    "Combines all elements with `" # !tolower(op) # "`", inputs, format, [Pure, SameOperandsAndResultElementType]>;

defvar llvmIntegerReductions = ["Add", "Mul", "And", "Or", "Xor", "SMax", "SMin", "UMax", "UMin"];

foreach op = llvmIntegerReductions in
  def LLVM_VectorReduce # op # "Op" : LLVM_Reduce<op, (ins LLVM_IntegerVector:$in)>;
foreach op = ["FAdd", "FMul"] in
  def LLVM_VectorReduce # op # "Op"
      : LLVM_Reduce<op, !con((ins AnyFloat:$start_value, LLVM_FloatVector:$input), llvmFastmath)>;
foreach op = ["FMax", "FMin", "FMaximum", "FMinimum"] in
  def LLVM_VectorReduce # op # "Op" : LLVM_Reduce<op, !con((ins LLVM_FloatVector:$in), llvmFastmath), llvmAsCall>;

// Masked accesses

class LLVM_MaskedRead<string name, string doc, dag inputs>
    : LLVM_Function<"masked." # name, doc, inputs,
                    "operands attr-dict `:` functional-type(operands, results)", [], LLVM_AnyVector>;

class LLVM_MaskedWrite<string name, string doc, Type address> : LLVM_Procedure<"masked." # name, doc,
    (ins LLVM_AnyVector:$value, address:$data, LLVM_Mask:$mask, I32Attr:$alignment),
    "$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($data)">;

def LLVM_MaskedLoadOp : LLVM_MaskedRead<"load", "Reads the chosen lanes of a vector", (ins
    LLVM_AnyPointer:$data, LLVM_Mask:$mask, Optional<LLVM_AnyVector>:$pass_thru, I32Attr:$alignment,
    UnitAttr:$nontemporal)>;
def LLVM_MaskedStoreOp : LLVM_MaskedWrite<"store", "Writes the chosen lanes of a vector", LLVM_AnyPointer>;

let hasVerifier = 1 in {
def LLVM_MaskedGatherOp : LLVM_MaskedRead<"gather", "Reads each chosen lane from its own address",
    (ins LLVM_PointerVector:$data, LLVM_Mask:$mask, Variadic<LLVM_AnyVector>:$pass_thru, I32Attr:$alignment)>;
def LLVM_MaskedScatterOp : LLVM_MaskedWrite<"scatter", "Writes each chosen lane to its own address",
                                            LLVM_PointerVector>;
}

def LLVM_MaskedExpandLoadOp : LLVM_Function<"masked.expandload", "Reads consecutive elements into the chosen lanes",
    !con((ins LLVM_AnyPointer:$ptr, LLVM_Mask:$mask, LLVM_AnyVector:$passthru), llvmParameterAttrs), traits = []>;
def LLVM_MaskedCompressStoreOp : LLVM_Procedure<"masked.compressstore", "Writes the chosen lanes one after another",
    !con((ins LLVM_AnyVector:$value, LLVM_AnyPointer:$ptr, LLVM_Mask:$mask), llvmParameterAttrs)>;

// Matrices, which are vectors in column order

defvar llvmShape = (ins I32Attr:$rows, I32Attr:$columns);
defvar llvmMatrixInMemory = !con((ins LLVM_AnyPointer:$data, AnySignlessInteger:$stride, I1Attr:$isVolatile),
                                 llvmShape);
defvar llvmStride = "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` ";

def LLVM_MatrixLoadOp : LLVM_Function<"matrix.column.major.load", "Reads a matrix", llvmMatrixInMemory,
    llvmStride # "type($res) `from` type($data) `stride` type($stride)", [], LLVM_AnyVector>;
def LLVM_MatrixStoreOp : LLVM_Procedure<"matrix.column.major.store", "Writes a matrix",
    !con((ins LLVM_AnyVector:$matrix), llvmMatrixInMemory),
    !strconcat("$matrix `,` ", llvmStride, "type($matrix) `to` type($data) `stride` type($stride)")>;
def LLVM_MatrixMultiplyOp : LLVM_Function<"matrix.multiply", "Multiplies two matrices",
    (ins LLVM_AnyVector:$lhs, LLVM_AnyVector:$rhs, I32Attr:$lhs_rows, I32Attr:$lhs_columns, I32Attr:$rhs_columns),
    "$lhs `,` $rhs attr-dict `:` functional-type(operands, results)", output = LLVM_AnyVector>;
def LLVM_MatrixTransposeOp : LLVM_Function<"matrix.transpose", "Turns rows into columns",
    !con((ins LLVM_AnyVector:$matrix), llvmShape), "$matrix attr-dict `:` type($matrix) `into` type($res)",
    output = LLVM_AnyVector>;

// Predicated ops, which work on those of the first `evl` lanes that `mask` picks

defvar llvmLanes = (ins LLVM_Mask:$mask, I32:$evl);

class LLVM_Predicated<string op, dag inputs, list<Trait> traits = [Pure]>
    : LLVM_Function<"vp." # !tolower(op), "Predicated `" # !tolower(op) # "`", !con(inputs, llvmLanes), "", traits>;

multiclass LLVM_PredicatedOps<list<string> ops, dag inputs, string prefix = ""> {
  foreach op = ops in
    def NAME # op # "Op" : LLVM_Predicated<prefix # op, inputs>;
}

defm LLVM_Vp : LLVM_PredicatedOps<["Add", "Sub", "Mul", "SDiv", "UDiv", "SRem", "URem", "Shl", "AShr", "LShr", "And",
                                   "Or", "Xor", "SMax", "SMin", "UMax", "UMin"],
                                  (ins LLVM_IntegerVector:$lhs, LLVM_IntegerVector:$rhs)>;
defm LLVM_Vp : LLVM_PredicatedOps<["FAdd", "FSub", "FMul", "FDiv", "FRem"],
                                  (ins LLVM_FloatVector:$lhs, LLVM_FloatVector:$rhs)>;
defm LLVM_Vp : LLVM_PredicatedOps<["Fma", "FMulAdd"],
                                  (ins LLVM_FloatVector:$a, LLVM_FloatVector:$b, LLVM_FloatVector:$c)>;
defm LLVM_Vp : LLVM_PredicatedOps<["FNeg", "FPExt", "FPTrunc", "FPToSI", "FPToUI"], (ins LLVM_FloatVector:$src)>;
defm LLVM_Vp : LLVM_PredicatedOps<["SExt", "ZExt", "Trunc", "SIToFP", "UIToFP", "IntToPtr"],
                                  (ins LLVM_IntegerVector:$src)>;
defm LLVM_Vp : LLVM_PredicatedOps<["PtrToInt"], (ins LLVM_PointerVector:$src)>;
defm LLVM_VpReduce : LLVM_PredicatedOps<llvmIntegerReductions,
                                        (ins AnySignlessInteger:$start_value, LLVM_IntegerVector:$val), "reduce.">;
defm LLVM_VpReduce : LLVM_PredicatedOps<["FAdd", "FMul", "FMax", "FMin"],
                                        (ins AnyFloat:$start_value, LLVM_FloatVector:$val), "reduce.">;

defvar llvmChoice = (ins LLVM_Mask:$cond, LLVM_AnyVector:$true_val, LLVM_AnyVector:$false_val, I32:$evl);
defvar llvmStrided = !con(llvmPointer, (ins AnySignlessInteger:$stride), llvmLanes);

def LLVM_VpSelectOp : LLVM_Function<"vp.select", "Picks each of the first `evl` lanes from two vectors", llvmChoice>;
def LLVM_VpMergeOp : LLVM_Function<"vp.merge", "A `vp.select` whose other lanes come from `false_val`", llvmChoice>;
def LLVM_VpLoadOp : LLVM_Predicated<"load", llvmPointer, []>;
def LLVM_VpStoreOp : LLVM_Procedure<"vp.store", "Predicated `store`",
                                    !con((ins LLVM_AnyVector:$val), llvmPointer, llvmLanes)>;
def LLVM_VpStridedLoadOp : LLVM_Function<"experimental.vp.strided.load", "A `vp.load` of lanes `stride` bytes apart",
                                         llvmStrided, traits = []>;
def LLVM_VpStridedStoreOp : LLVM_Procedure<"experimental.vp.strided.store",
    "A `vp.store` of lanes `stride` bytes apart", !con((ins LLVM_AnyVector:$val), llvmStrided)>;

#endif
