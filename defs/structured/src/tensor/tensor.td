// The tensor dialect.

#ifndef BROGUE_TENSOR_TD
#define BROGUE_TENSOR_TD

include "memref/parts.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/ParallelCombiningOpInterface.td"

def Tensor_Dialect : Dialect {
  let name = "tensor";
  let cppNamespace = "::mlir::tensor";
  bit isBundled = 1;
  bit hasPureSyntax = 1;
  let summary = "Arrays as values: making them, and taking them apart";
  let description = "A tensor never changes. An op that seems to write into one gives a new tensor.";
  bit givesWay = 1;
}

class Tensor_Op<string mnemonic, string what, list<Trait> traits> : Op<Tensor_Dialect, mnemonic, traits> {
  let summary = what;
}

// Most ops are pure, have a verifier, and name their result.
class Tensor_ValueOp<string mnemonic, string what, list<Trait> traits = []>
    : Tensor_Op<mnemonic, what, traits # [Pure, Shaped_NamesResult]> {
  let results = (outs AnyRankedTensor:$result);
  let hasVerifier = 1;
}

//===--- Making tensors ---===//

def Tensor_EmptyOp : Tensor_Op<"empty", "A tensor of which only the shape is known", [Pure]> {
  let arguments = (ins Variadic<Index>:$dynamicSizes);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = "`(` $dynamicSizes `)` attr-dict `:` type($result)";
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Tensor_SplatOp : Tensor_ValueOp<"splat", "A tensor with one value everywhere", [
    Shaped_ElementOf<"aggregate", "input", "operand type matches element type of result">]> {
  let arguments = (ins AnyType:$input, Variadic<Index>:$dynamicSizes);
  let results = (outs AnyRankedTensor:$aggregate);
  let assemblyFormat = "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)";
  let hasFolder = 1;
}

def Tensor_FromElementsOp : Tensor_ValueOp<"from_elements", "A tensor of these values, row by row", [
    ShapedTypeMatchesElementCountAndTypes<"result", "elements">]> {
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyStaticShapeTensor:$result);
  let assemblyFormat = "$elements attr-dict `:` type($result)";
  let hasVerifier = 0;
  let hasFolder = 1;
}

def Tensor_ConcatOp : Tensor_ValueOp<"concat", "Joins tensors along one dimension"> {
  let arguments = (ins I64Attr:$dim, Variadic<AnyRankedTensor>:$inputs);
  let assemblyFormat = "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)";
}

def Tensor_GenerateOp : Tensor_Op<"generate", "A tensor whose elements a region computes from their indices", [
    RecursiveMemoryEffects, SingleBlockImplicitTerminator<"YieldOp">, Shaped_NamesResult]> {
  let arguments = (ins Variadic<Index>:$dynamicExtents);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$dynamicExtents $body attr-dict `:` type($result)";
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def Tensor_PadOp : Tensor_ValueOp<"pad", "Adds elements before and after each dimension", [
    AttrSizedOperandSegments, SingleBlockImplicitTerminator<"YieldOp">]> {
  let description = [{
    The region computes each new element from its indices. With `nofold` the op stays even if it adds nothing.

    ```mlir
    %wider = tensor.pad %row low[1] high[%n] {
    ^bb0(%i: index):
      tensor.yield %zero : f32
    } : tensor<4xf32> to tensor<?xf32>
    ```
  }];
  let arguments = (ins AnyRankedTensor:$source, Variadic<Index>:$low, Variadic<Index>:$high,
                       DenseI64ArrayAttr:$static_low, DenseI64ArrayAttr:$static_high, UnitAttr:$nofold);
  let regions = (region SizedRegion<1>:$region);
  let assemblyFormat = "$source (`nofold` $nofold^)? `low` `` " # Shaped_List<"low">.format # " `high` `` "
                       # Shaped_List<"high">.format # " $region attr-dict `:` type($source) `to` type($result)";
  let hasRegionVerifier = 1;
}

def Tensor_YieldOp : Tensor_Op<"yield", "Gives one element of `generate` or `pad`", [
    Pure, ReturnLike, Terminator, ParentOneOf<["GenerateOp", "PadOp"]>]> {
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

//===--- Shapes ---===//

def Tensor_RankOp : Tensor_Op<"rank", "The number of dimensions", [Pure, Shaped_NamesResult]> {
  let arguments = (ins AnyTensor:$tensor);
  let results = (outs Index);
  let assemblyFormat = "$tensor attr-dict `:` type($tensor)";
  let hasFolder = 1;
}

def Tensor_DimOp : Tensor_Op<"dim", "The size of one dimension", [
    NoMemoryEffect, Shaped_HasDimension, ShapedDimOpInterface, Shaped_NamesResult]> {
  let arguments = (ins AnyNon0RankedOrUnrankedTensor:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

class Tensor_RetypingOp<string mnemonic, string what, Type tensor, list<Trait> traits>
    : Tensor_Op<mnemonic, what, traits # [Pure]> {
  let arguments = (ins tensor:$source);
  let results = (outs tensor:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasVerifier = 1;
}

def Tensor_CastOp
    : Tensor_RetypingOp<"cast", "Says more or less of a tensor's rank and sizes", AnyTensor, [Shaped_NamesResult]> {
  let hasCanonicalizer = 1;
}

def Tensor_BitcastOp : Tensor_RetypingOp<"bitcast", "Reads the bits of each element as another type",
    TensorOf<[AnySignlessInteger, AnyUnsignedInteger, AnySignedInteger, AnyFloat]>, []>;

def Tensor_ReshapeOp : Tensor_ValueOp<"reshape", "The same elements, in the shape that another tensor holds"> {
  let arguments = (ins AnyTensor:$source, TensorRankOf<[AnySignlessInteger, Index], [1]>:$shape);
  let results = (outs AnyTensor:$result);
  let assemblyFormat = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)";
}

def Tensor_CollapseShapeOp
    : Tensor_ValueOp<"collapse_shape", "Joins each group of dimensions into one">, Shaped_Collapsing<AnyRankedTensor> {
  let hasFolder = 1;
}

def Tensor_ExpandShapeOp
    : Tensor_ValueOp<"expand_shape", "Splits each dimension into a group">, Shaped_Expanding<AnyRankedTensor> {
  let hasFolder = 1;
}

//===--- Parts ---===//

def Tensor_ExtractOp : Tensor_ValueOp<"extract", "One element", [
    Shaped_ElementOf<"tensor", "result", "result type matches element type of tensor">]> {
  let arguments = (ins AnyRankedTensor:$tensor, Variadic<Index>:$indices);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$tensor `[` $indices `]` attr-dict `:` type($tensor)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Tensor_InsertOp : Tensor_ValueOp<"insert", "A tensor with one element replaced", [
    DestinationStyleOpInterface, TypesMatchWith<"result type matches type of dest", "dest", "result", "$_self">,
    Shaped_ElementOf<"dest", "scalar", "scalar type matches element type of dest">]> {
  let arguments = (ins AnyType:$scalar, AnyRankedTensor:$dest, Variadic<Index>:$indices);
  let assemblyFormat = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)";
}

def Tensor_ExtractSliceOp : Tensor_ValueOp<"extract_slice", "Part of a tensor", Shaped_Slice.traits> {
  let description = [{
    The three lists are offsets, sizes and strides. The result may leave out dimensions of size 1.

    ```mlir
    %row = tensor.extract_slice %grid[%i, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
    ```
  }];
  let arguments = !con((ins AnyRankedTensor:$source), Shaped_Slice.arguments);
  let assemblyFormat = !strconcat("$source ", Shaped_Slice.format, " `to` type($result)");
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

class Tensor_Inserting {
  dag arguments = !con((ins AnyRankedTensor:$source, AnyRankedTensor:$dest), Shaped_Slice.arguments);
  string assemblyFormat = !strconcat("$source `into` $dest ", Shaped_Slice.format, " `into` type($dest)");
}

def Tensor_InsertSliceOp : Tensor_ValueOp<"insert_slice", "A tensor with a part replaced", Shaped_Slice.traits # [
    DestinationStyleOpInterface,
    TypesMatchWith<"expected result type to match dest type", "dest", "result", "$_self">]>, Tensor_Inserting {
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Tensor_ParallelInsertSliceOp : Tensor_Op<"parallel_insert_slice", "Replaces part of an output of `scf.forall`",
    Shaped_Slice.traits # [AnyEffect, ParallelCombiningOpInterface]>, Tensor_Inserting {
  let hasVerifier = 1;
}

defvar Tensor_Coordinates = RankedTensorOf<[AnySignlessInteger, Index]>;

def Tensor_GatherOp : Tensor_ValueOp<"gather", "The parts of a tensor that lie at a list of places"> {
  let description = [{
    The last dimension of `indices` holds a place: a coordinate for each of `gather_dims`. The result has the other
    dimensions of `indices`, then those of `source`, where each of `gather_dims` has size 1 or all are left out.
    `unique` promises that no place is repeated.
  }];
  let arguments = (ins AnyRankedTensor:$source, Tensor_Coordinates:$indices, DenseI64ArrayAttr:$gather_dims,
                       UnitAttr:$unique);
  let assemblyFormat = [{
    $source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict
    `:` functional-type(operands, results)
  }];
}

def Tensor_ScatterOp : Tensor_ValueOp<"scatter", "A tensor with the parts at a list of places replaced"> {
  let description = "`source` has the type that `gather` would give for `dest`. It must be marked `unique`.";
  let arguments = (ins AnyRankedTensor:$source, AnyRankedTensor:$dest, Tensor_Coordinates:$indices,
                       DenseI64ArrayAttr:$scatter_dims, UnitAttr:$unique);
  let assemblyFormat = [{
    $source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? attr-dict
    `:` functional-type(operands, results)
  }];
}

#endif // BROGUE_TENSOR_TD
