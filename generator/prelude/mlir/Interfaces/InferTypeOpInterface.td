// Ops that work out their own result types.

#ifndef BROGUE_INTERFACES_INFERTYPEOPINTERFACE
#define BROGUE_INTERFACES_INFERTYPEOPINTERFACE

include "mlir/IR/OpBase.td"

// Asks for the hook `infer_result_types`, unless the op's traits and constraints already give every result's type.
def InferTypeOpInterface : _MlirOpInterface<"InferTypeOpInterface">;

def InferShapedTypeOpInterface : _MlirOpInterface<"InferShapedTypeOpInterface">;
def ReifyRankedShapedTypeOpInterface : _MlirOpInterface<"ReifyRankedShapedTypeOpInterface">;
def SameOperandsAndResultType : NativeOpTrait<"SameOperandsAndResultType">;
def SameOperandsAndResultRank : NativeOpTrait<"SameOperandsAndResultRank">;

// In C++ these differ in the signatures that they ask for. Here one hook serves them all.
class InferTypeOpAdaptorBase<code additionalDecls = ""> : TraitList<[InferTypeOpInterface]>;
class InferShapedTypeOpAdaptorBase<list<string> overridenMethods = []> : TraitList<[InferShapedTypeOpInterface]>;
class InferTensorTypeBase<list<string> overridenMethods = []>
    : TraitList<[InferTypeOpInterface, InferShapedTypeOpInterface]>;
class InferTensorTypeAdaptorBase<list<string> overridenMethods = []> : InferTensorTypeBase;
foreach name = ["InferTypeOpAdaptor", "InferTypeOpAdaptorWithIsCompatible"] in
  def "" # name : TraitList<[InferTypeOpInterface]>;
foreach suffix = ["", "WithReify"] in {
  def InferShapedTypeOpAdaptor # suffix : TraitList<[InferShapedTypeOpInterface]>;
  def InferTensorType # suffix : TraitList<[InferTypeOpInterface, InferShapedTypeOpInterface]>;
  def InferTensorTypeAdaptor # suffix : TraitList<[InferTypeOpInterface, InferShapedTypeOpInterface]>;
}

#endif
