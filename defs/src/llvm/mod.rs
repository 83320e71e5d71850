//! The llvm dialect: LLVM IR as MLIR ops.

mod layout;
mod types;

pub use layout::Layout;
pub use types::{
    StructBody, array_type, function_type, is_compatible_type, is_pointer, is_void, member_type, pointer_type,
    pointer_type_in, struct_body, struct_type, void_type,
};

pub use crate::generated::llvm::*;
