// Marks what describes a data layout.

#ifndef BROGUE_INTERFACES_DATALAYOUTINTERFACES
#define BROGUE_INTERFACES_DATALAYOUTINTERFACES

include "mlir/IR/OpBase.td"

def DataLayoutOpInterface : _MlirOpInterface<"DataLayoutOpInterface">;
def DataLayoutTypeInterface : _MlirTypeInterface<"DataLayoutTypeInterface">;
def DLTIQueryInterface : _MlirAttrInterface<"DLTIQueryInterface">;
def DataLayoutEntryInterface : _MlirAttrInterface<"DataLayoutEntryInterface">;
def DataLayoutSpecInterface : _MlirAttrInterface<"DataLayoutSpecInterface", [DLTIQueryInterface]>;
def TargetDeviceSpecInterface : _MlirAttrInterface<"TargetDeviceSpecInterface", [DLTIQueryInterface]>;
def TargetSystemSpecInterface : _MlirAttrInterface<"TargetSystemSpecInterface", [DLTIQueryInterface]>;

#endif
