//! Constants, integer arithmetic and casts. What is known at compile time is folded, to keep kernels short.

use brogue::interface::View;
use brogue::{Context, Op, Type, Value};
use brogue_core_dialects::llvm::{self, ICmpPredicate, OverflowFlags};

use super::Code;

/// A value, or a number that takes the type which its place asks for. As a pointer, the number is null.
#[derive(Clone, Copy)]
pub enum Operand {
    Value(Value),
    Number(i64),
}

impl From<Value> for Operand {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl From<i64> for Operand {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

/// Makes a slice of [`Operand`]s from values and numbers.
#[doc(hidden)]
#[macro_export]
macro_rules! operands {
    ($($item:expr),* $(,)?) => { &[$($crate::code::Operand::from($item)),*] };
}

/// Returns the number that an integer value is known to hold, extended with its sign.
pub fn constant(cx: &Context, value: Value) -> Option<i64> {
    let literal = |op: Op| op.cast::<llvm::ConstantOp>(cx)?.value(cx).as_i64(cx);
    let op = value.defining_op(cx)?;
    let is_cast = op.is::<llvm::TruncOp>(cx) || op.is::<llvm::SExtOp>(cx);
    let number = if is_cast { literal(op.operands(cx)[0].defining_op(cx)?) } else { literal(op) }?;
    let unused = 64u32.checked_sub(value.ty(cx).as_integer(cx)?.0).filter(|&bits| bits < 64)?;
    Some(number << unused >> unused)
}

/// Defines a binary operation from its op, its folding, and the right operand that changes nothing.
macro_rules! binary {
    ($($name:ident: $op:ident, $fold:expr, $identity:expr;)*) => {$(
        pub fn $name(&mut self, left: Value, right: impl Into<Operand>) -> Value {
            let ty = left.ty(self);
            let right = self.convert(right, ty);
            let (fold, identity): (fn(i64, i64) -> Option<i64>, Option<i64>) = ($fold, $identity);
            let known = constant(self, right);
            if let Some(number) = constant(self, left).zip(known).and_then(|(a, b)| fold(a, b)) {
                return self.int(ty, number);
            }
            if known.is_some() && known == identity {
                return left;
            }
            llvm::$op::build(&mut self.builder, left, right).finish().res(self)
        }
    )*};
}

/// Defines a cast from its op.
macro_rules! casts {
    ($($name:ident: $op:ident;)*) => {$(
        pub fn $name(&mut self, value: Value, ty: Type) -> Value {
            if value.ty(self) == ty {
                return value;
            }
            llvm::$op::build(&mut self.builder, ty, value).finish().res(self)
        }
    )*};
}

impl Code<'_> {
    pub fn int(&mut self, ty: Type, number: i64) -> Value {
        let attribute = self.integer_attr(ty, number);
        llvm::ConstantOp::build(&mut self.builder, ty, attribute).finish().res(self)
    }

    pub fn i64(&mut self, number: i64) -> Value {
        self.int(Type::I64, number)
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        llvm::ZeroOp::build(&mut self.builder, ty).finish().res(self)
    }

    pub fn poison(&mut self, ty: Type) -> Value {
        llvm::PoisonOp::build(&mut self.builder, ty).finish().res(self)
    }

    /// Gives a number the type `ty`, or resizes an integer to it with its sign. Other values stay as they are.
    pub fn convert(&mut self, operand: impl Into<Operand>, ty: Type) -> Value {
        let value = match operand.into() {
            Operand::Number(number) if ty.is_integer(self) => return self.int(ty, number),
            Operand::Number(_) => return self.zero(ty),
            Operand::Value(value) => value,
        };
        match (value.ty(self).as_integer(self), ty.as_integer(self)) {
            (Some((from, _)), Some((to, _))) if from != to => match constant(self, value) {
                Some(number) if from < to => self.int(ty, number),
                _ if from < to => self.sign_extend(value, ty),
                _ => self.truncate(value, ty),
            },
            _ => value,
        }
    }

    /// Resizes an integer to 64 bits, with its sign.
    pub fn wide(&mut self, value: Value) -> Value {
        self.convert(value, Type::I64)
    }

    /// Resizes a count to `ty`, which has at most 64 bits. One that is too large becomes the largest that fits.
    pub fn saturate(&mut self, mut count: Value, ty: Type) -> Value {
        if let Some(bits) = ty.width(self).filter(|&bits| count.ty(self).width(self) > Some(bits)) {
            count = self.min(count, i64::MAX >> (64 - bits));
        }
        self.convert(count, ty)
    }

    binary! {
            add: AddOp, i64::checked_add, Some(0);
            sub: SubOp, i64::checked_sub, Some(0);
            mul: MulOp, i64::checked_mul, Some(1);
            udiv: UDivOp, |a, b| (a >= 0 && b > 0).then(|| a / b), Some(1);
            urem: URemOp, |a, b| (a >= 0 && b > 0).then(|| a % b), None;
            and: AndOp, |a, b| Some(a & b), Some(-1);
            or: OrOp, |a, b| Some(a | b), Some(0);
            shift_left: ShlOp, |_, _| None, Some(0);
    min: SMinOp, |a, b| Some(a.min(b)), None;
            max: SMaxOp, |a, b| Some(a.max(b)), None;
            umin: UMinOp, |a, b| (a >= 0 && b >= 0).then(|| a.min(b)), None;
        }

    casts! {
        sign_extend: SExtOp;
        zero_extend: ZExtOp;
        truncate: TruncOp;
        bitcast: BitcastOp;
        pointer_to_int: PtrToIntOp;
        int_to_pointer: IntToPtrOp;
        cast_address_space: AddrSpaceCastOp;
    }

    /// Adds, and promises that the signed sum fits. LLVM needs that promise to widen an induction variable.
    pub fn add_without_overflow(&mut self, left: Value, right: Value) -> Value {
        llvm::AddOp::build(&mut self.builder, left, right).overflow_flags(OverflowFlags::NSW).finish().res(self)
    }

    /// Divides two numbers that are not negative, rounding up. Their sum cannot wrap, since it needs no sign.
    pub fn div_ceil(&mut self, left: Value, right: impl Into<Operand>) -> Value {
        let right = self.convert(right, left.ty(self));
        let rounding = self.sub(right, 1);
        let raised = self.add(left, rounding);
        self.udiv(raised, right)
    }

    pub fn compare(&mut self, left: Value, predicate: ICmpPredicate, right: impl Into<Operand>) -> Value {
        let right = self.convert(right, left.ty(self));
        let known = constant(self, left).zip(constant(self, right)).and_then(|(a, b)| match predicate {
            ICmpPredicate::Eq => Some(a == b),
            ICmpPredicate::Ne => Some(a != b),
            ICmpPredicate::Slt => Some(a < b),
            ICmpPredicate::Sle => Some(a <= b),
            _ => None,
        });
        match known {
            Some(holds) => self.int(Type::I1, holds.into()),
            None => llvm::ICmpOp::build(&mut self.builder, predicate, left, right).finish().res(self),
        }
    }

    pub fn equal(&mut self, left: Value, right: impl Into<Operand>) -> Value {
        self.compare(left, ICmpPredicate::Eq, right)
    }

    pub fn differ(&mut self, left: Value, right: impl Into<Operand>) -> Value {
        self.compare(left, ICmpPredicate::Ne, right)
    }

    /// Compares with signs.
    pub fn less(&mut self, left: Value, right: impl Into<Operand>) -> Value {
        self.compare(left, ICmpPredicate::Slt, right)
    }

    pub fn select(&mut self, condition: Value, chosen: Value, otherwise: impl Into<Operand>) -> Value {
        let otherwise = self.convert(otherwise, chosen.ty(self));
        match constant(self, condition) {
            Some(0) => otherwise,
            Some(_) => chosen,
            None => llvm::SelectOp::build(&mut self.builder, condition, chosen, otherwise).finish().res(self),
        }
    }

    /// Returns the bits of an integer, a float or a pointer, as an integer of its width.
    pub fn bits_of(&mut self, value: Value) -> Value {
        match value.ty(self).width(self) {
            Some(width) => {
                let ty = self.integer_type(width);
                self.bitcast(value, ty)
            }
            None => self.pointer_to_int(value, Type::I64),
        }
    }

    /// Reads the low bits of an integer as an integer, a float or a pointer.
    pub fn reinterpret(&mut self, bits: Value, ty: Type) -> Value {
        let Some(width) = ty.width(self) else { return self.int_to_pointer(bits, ty) };
        let narrow = self.integer_type(width);
        let bits = self.truncate(bits, narrow);
        self.bitcast(bits, ty)
    }

    /// Makes a literal struct of `fields`.
    pub fn structure(&mut self, fields: &[Value]) -> Value {
        let types: Vec<Type> = fields.iter().map(|field| field.ty(self)).collect();
        let ty = llvm::struct_type(self, &types);
        self.aggregate(ty, fields)
    }

    /// Makes a struct or an array whose first members are `members`. The others are zero.
    pub fn aggregate(&mut self, ty: Type, members: &[Value]) -> Value {
        let empty = self.zero(ty);
        members.iter().zip(0..).fold(empty, |whole, (&member, index)| {
            llvm::InsertValueOp::build(&mut self.builder, whole, member, [index]).finish().res(self)
        })
    }

    /// Reads a member of a struct or an array.
    pub fn member(&mut self, whole: Value, index: u32) -> Value {
        let ty = llvm::member_type(self, whole.ty(self), index.into()).expect("the aggregate has this member");
        llvm::ExtractValueOp::build(&mut self.builder, ty, whole, [i64::from(index)]).finish().res(self)
    }
}

/// Returns the address from which `address` was computed.
pub fn root_of(cx: &Context, address: Value) -> Value {
    View::root(cx, address)
}
