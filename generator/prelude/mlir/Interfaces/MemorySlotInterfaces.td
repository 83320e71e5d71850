// Marks what takes part in promoting memory to values.

#ifndef BROGUE_INTERFACES_MEMORYSLOTINTERFACES
#define BROGUE_INTERFACES_MEMORYSLOTINTERFACES

include "mlir/IR/OpBase.td"

def PromotableAllocationOpInterface : _MlirOpInterface<"PromotableAllocationOpInterface">;
def PromotableMemOpInterface : _MlirOpInterface<"PromotableMemOpInterface">;
def PromotableOpInterface : _MlirOpInterface<"PromotableOpInterface">;
def DestructurableAllocationOpInterface : _MlirOpInterface<"DestructurableAllocationOpInterface">;
def DestructurableAccessorOpInterface : _MlirOpInterface<"DestructurableAccessorOpInterface">;
def SafeMemorySlotAccessOpInterface : _MlirOpInterface<"SafeMemorySlotAccessOpInterface">;
def DestructurableTypeInterface : _MlirTypeInterface<"DestructurableTypeInterface">;

#endif
