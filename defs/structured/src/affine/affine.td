// The affine dialect.

#ifndef BROGUE_AFFINE_TD
#define BROGUE_AFFINE_TD

include "memref/atomic_kind.td"
include "memref/parts.td"

def Affine_Dialect : Dialect {
  let name = "affine";
  let cppNamespace = "::mlir::affine";
  bit isBundled = 1;
  let summary = "Loops, conditions and accesses whose indices are affine maps";
  let description = [{
    The operands of a map are *dimensions* and *symbols*, judged within the nearest affine scope, such as a function.

    A symbol does not change there. It is defined directly in the scope or outside it, or is a constant, the result of a
    pure op on symbols, or a size that is known to be a symbol. A dimension is a symbol, the counter of an affine loop,
    or what `apply`, `linearize_index` or `delinearize_index` makes of dimensions.
  }];
  bit givesWay = 1;
}

class Affine_Op<string mnemonic, string what, list<Trait> traits> : Op<Affine_Dialect, mnemonic, traits> {
  let summary = what;
  let hasVerifier = 1;
}

// An op that restricts its operands. A function's arguments are symbols, and those of a call need not be.
class Affine_ScopedOp<string mnemonic, string what, list<Trait> traits>
    : Affine_Op<mnemonic, what, traits # [InlinesOnlyUnder<AffineScope>]>;

//===--- Arithmetic ---===//

def AffineApplyOp : Affine_ScopedOp<"apply", "The result of a map", [Pure]> {
  let description = [{
    ```mlir
    %at = affine.apply affine_map<(d0)[s0] -> (d0 * 4 + s0)>(%i)[%start]
    ```
  }];
  let arguments = (ins AffineMapAttr:$map, Variadic<Index>:$mapOperands);
  let results = (outs Index);
  let assemblyFormat = "$map `` custom<ExactInputs>(ref($map), $mapOperands) attr-dict";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

class Affine_ExtremeOp<string mnemonic, string which>
    : Affine_Op<mnemonic, "The " # which # " of a map's results", [Pure]> {
  let arguments = (ins AffineMapAttr:$map, Variadic<Index>:$operands);
  let results = (outs Index);
  let assemblyFormat = "$map `` custom<Inputs>(ref($map), $operands) attr-dict";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def AffineMinOp : Affine_ExtremeOp<"min", "least">;
def AffineMaxOp : Affine_ExtremeOp<"max", "greatest">;

def Affine_Basis {
  dag arguments = (ins Variadic<Index>:$dynamic_basis, DenseI64ArrayAttr:$static_basis);
  string format = [{ custom<DynamicIndexList>($dynamic_basis, $static_basis, "::mlir::AsmParser::Delimiter::Paren") }];
}

def AffineLinearizeIndexOp : Affine_Op<"linearize_index", "The number that has these digits in a mixed basis", [
    Pure, AttrSizedOperandSegments]> {
  let description = [{
    The basis may leave out the size of the first digit. `disjoint` promises that each digit is below its size.

    ```mlir
    %at = affine.linearize_index disjoint [%i, %j] by (4, %n) : index
    ```
  }];
  let arguments = !con((ins Variadic<Index>:$multi_index), Affine_Basis.arguments, (ins UnitProp:$disjoint));
  let results = (outs Index:$linear_index);
  let assemblyFormat = !strconcat("(`disjoint` $disjoint^)? ` ` `[` $multi_index `]` `by`", Affine_Basis.format,
                                  "attr-dict `:` type($linear_index)");
  let hasFolder = 1;
}

def AffineDelinearizeIndexOp : Affine_Op<"delinearize_index", "The digits of a number in a mixed basis", [Pure]> {
  let description = "The basis may leave out the size of the first digit.";
  let arguments = !con((ins Index:$linear_index), Affine_Basis.arguments);
  let results = (outs Variadic<Index>:$multi_index);
  let assemblyFormat = !strconcat("$linear_index `into`", Affine_Basis.format, "attr-dict `:` type($multi_index)");
  let hasFolder = 1;
}

//===--- Control ---===//

class Affine_RegionOp<string mnemonic, string what, list<Trait> traits> : Affine_ScopedOp<mnemonic, what,
    traits # [RecursiveMemoryEffects, SingleBlockImplicitTerminator<"AffineYieldOp">]> {
  let results = (outs Variadic<AnyType>:$results);
  let hasCustomAssemblyFormat = 1;
}

// With a step other than 1, the counter could wrap and the loop never end.
def AffineForOp : Affine_RegionOp<"for", "A counted loop with a constant step", [
    AttrSizedOperandSegments, AutomaticAllocationScope, SpeculatableIf<"step == 1">, LoopLikeOpInterface,
    Enters<"region", "inits">, Skips<"inits">, Continues<"region", "region">, Leaves<"region">]> {
  let description = [{
    It counts from the greatest result of one map while it is below the least of another, and carries values as
    `scf.for` does. A bound that is a number or a symbol needs no map.

    ```mlir
    affine.for %i = 0 to min affine_map<()[s0] -> (s0, 64)>()[%n] step 2 {
      affine.store %zero, %items[%i] : memref<?xf32>
    }
    ```
  }];
  let arguments = (ins Variadic<Index>:$lowerBoundOperands, Variadic<Index>:$upperBoundOperands,
                       Variadic<AnyType>:$inits, AffineMapAttr:$lowerBoundMap, AffineMapAttr:$upperBoundMap,
                       IndexAttr:$step);
  let regions = (region SizedRegion<1>:$region);
  let hasVerifier = 0;
  let hasRegionVerifier = 1;
  let hasCanonicalizer = 1;
}

def AffineIfOp : Affine_RegionOp<"if", "Runs one of two regions, by whether a point is in a set", [
    NoRegionArguments, RecursivelySpeculatable,
    Enters<"thenRegion">, Enters<"elseRegion">, Leaves<"thenRegion">, Leaves<"elseRegion">]> {
  let description = [{
    ```mlir
    affine.if affine_set<(d0)[s0] : (s0 - d0 - 1 >= 0)>(%i)[%n] {
      affine.store %zero, %items[%i] : memref<?xf32>
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>, IntegerSetAttr:$condition);
  let regions = (region SizedRegion<1>:$thenRegion, AnyRegion:$elseRegion);
  let hasCanonicalizer = 1;
}

def AffineParallelOp : Affine_RegionOp<"parallel", "A nest of loops whose turns are independent", [
    AutomaticAllocationScope, LoopLikeOpInterface, RecursivelySpeculatable]> {
  let description = [{
    One map holds all lower bounds and one all upper bounds; the groups say how many of their results belong to each
    loop. Each result combines what every turn yields.

    ```mlir
    %sum = affine.parallel (%i, %j) = (0, 0) to (4, min(symbol(%n), 8)) reduce ("addf") -> (f32) {
      %item = affine.load %grid[%i, %j] : memref<4x8xf32>
      affine.yield %item : f32
    }
    ```
  }];
  let arguments = (ins TypedArrayAttrBase<AtomicRMWKindAttr, "Reduction ops">:$reductions,
                       AffineMapAttr:$lowerBoundsMap, I32ElementsAttr:$lowerBoundsGroups,
                       AffineMapAttr:$upperBoundsMap, I32ElementsAttr:$upperBoundsGroups,
                       I64SmallVectorArrayAttr:$steps, Variadic<Index>:$mapOperands);
  let regions = (region SizedRegion<1>:$region);
}

def AffineYieldOp : Affine_Op<"yield", "Ends a region, and hands on its values", [Pure, ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

//===--- Accesses ---===//

// The map is written in place, as in `%items[%i + symbol(%start)]`.
class Affine_AccessOp<string mnemonic, string what, string before, string after, list<Trait> traits = []>
    : Affine_ScopedOp<mnemonic, what, traits> {
  let assemblyFormat = before # " $memref `` custom<Subscripts>($map, $indices) " # after;
  let hasCanonicalizer = 1;
}

class Affine_ReadOp<string mnemonic, string what, Type type, string moreTypes, list<Trait> traits = []>
    : Affine_AccessOp<mnemonic, what, "", "attr-dict `:` type($memref)" # moreTypes, traits> {
  let arguments = (ins Arg<AnyMemRef, "", [MemRead]>:$memref, Variadic<Index>:$indices, AffineMapAttr:$map);
  let results = (outs type:$result);
}

class Affine_WriteOp<string mnemonic, string what, Type type, string moreTypes, list<Trait> traits = []>
    : Affine_AccessOp<mnemonic, what, "$value `,`", "attr-dict `:` type($memref)" # moreTypes, traits> {
  let arguments = (ins type:$value, Arg<AnyMemRef, "", [MemWrite]>:$memref, Variadic<Index>:$indices,
                       AffineMapAttr:$map);
}

def AffineLoadOp : Affine_ReadOp<"load", "Reads one element", AnyType, "", [
    Shaped_ElementOf<"memref", "result", "result type must match element type of memref">]>;

def AffineStoreOp : Affine_WriteOp<"store", "Writes one element", AnyType, "", [
    Shaped_ElementOf<"memref", "value", "value to store must have the same type as memref element type">]>;

def AffineVectorLoadOp
    : Affine_ReadOp<"vector_load", "Reads neighbouring elements", AnyVectorOfNonZeroRank, " `,` type($result)">;

def AffineVectorStoreOp
    : Affine_WriteOp<"vector_store", "Writes neighbouring elements", AnyVectorOfNonZeroRank, " `,` type($value)">;

def AffinePrefetchOp : Affine_AccessOp<"prefetch", "Asks for an element to be brought into a cache", "",
                                       Shaped_PrefetchHints.format, [AnyEffect]> {
  let arguments = !con((ins AnyMemRef:$memref, Variadic<Index>:$indices), Shaped_PrefetchHints.arguments,
                       (ins AffineMapAttr:$map));
}

// MLIR holds the maps of these ops as discardable attributes, and its generic form shows that.
class Affine_TransferOp<string mnemonic, string what, Trait effects> : Affine_ScopedOp<mnemonic, what, [effects]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = 1;
}

def AffineDmaStartOp
    : Affine_TransferOp<"dma_start", "Starts to copy elements while the program goes on", EffectsByHook> {
  let description = [{
    The operands are the source, the destination and the tag, each followed by the inputs of `src_map`, `dst_map` or
    `tag_map`, and then the number of elements. A stride and the number of elements in each may come last.

    ```mlir
    affine.dma_start %from[%i + 8], %to[0], %tag[0], %count : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
    ```
  }];
}

def AffineDmaWaitOp : Affine_TransferOp<"dma_wait", "Waits for the `dma_start` that has this tag", AnyEffect> {
  let description = "The operands are the tag, the inputs of `tag_map`, and the number of elements.";
}

#endif // BROGUE_AFFINE_TD
