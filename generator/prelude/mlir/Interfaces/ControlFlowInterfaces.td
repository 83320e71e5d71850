// Marks branches and returns. To have a branch's arguments checked, see `BranchArguments` in brogue/Hooks.td.

#ifndef BROGUE_INTERFACES_CONTROLFLOWINTERFACES
#define BROGUE_INTERFACES_CONTROLFLOWINTERFACES

include "mlir/IR/OpBase.td"

def BranchOpInterface : _MlirOpInterface<"BranchOpInterface">;
def RegionBranchOpInterface : _MlirOpInterface<"RegionBranchOpInterface">;
def RegionBranchTerminatorOpInterface : _MlirOpInterface<"RegionBranchTerminatorOpInterface">;
def SelectLikeOpInterface : _MlirOpInterface<"SelectLikeOpInterface">;
def WeightedBranchOpInterface : _MlirOpInterface<"WeightedBranchOpInterface">;
def WeightedRegionBranchOpInterface : _MlirOpInterface<"WeightedRegionBranchOpInterface">;
def ReturnLike : TraitList<[RegionBranchTerminatorOpInterface, NativeOpTrait<"ReturnLike">]>;

#endif
