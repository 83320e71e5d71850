include "mlir/IR/Absent.td"
