//! Arithmetic on floats.

use brogue::{Type, Value};
use brogue_core_dialects::llvm::{self, FCmpPredicate};

use super::Code;

/// Defines a method from an op whose result has the type of its operands.
macro_rules! operations {
    ($($name:ident($($operand:ident),*): $op:ident;)*) => {$(
        pub fn $name(&mut self, $($operand: Value),*) -> Value {
            llvm::$op::build(&mut self.builder, $($operand),*).finish().res(self)
        }
    )*};
}

impl Code<'_> {
    operations! {
        fadd(left, right): FAddOp;
        fsub(left, right): FSubOp;
        fmul(left, right): FMulOp;
        fdiv(left, right): FDivOp;
        frem(left, right): FRemOp;
        fmax(left, right): MaxNumOp;
        fneg(value): FNegOp;
        fabs(value): FAbsOp;
        sqrt(value): SqrtOp;
        copy_sign(size, sign): CopySignOp;
    }

    /// Converts a signed integer to the float type `ty`.
    pub fn float_of(&mut self, integer: Value, ty: Type) -> Value {
        llvm::SIToFPOp::build(&mut self.builder, ty, integer).finish().res(self)
    }

    /// Returns a whole number as a float.
    pub fn float(&mut self, ty: Type, number: i64) -> Value {
        let integer = self.i64(number);
        self.float_of(integer, ty)
    }

    pub fn compare_to_zero(&mut self, value: Value, predicate: FCmpPredicate) -> Value {
        let zero = self.zero(value.ty(self));
        llvm::FCmpOp::build(&mut self.builder, predicate, value, zero).finish().res(self)
    }

    /// Calls C's function `name` for the precision of `arguments`.
    pub fn call_maths(&mut self, name: &str, arguments: &[Value]) -> Value {
        let ty = arguments[0].ty(self);
        let name = format!("{name}{}", if ty == Type::F32 { "f" } else { "" });
        self.call_named(&name, Some(ty), arguments).expect("it has a result")
    }
}
