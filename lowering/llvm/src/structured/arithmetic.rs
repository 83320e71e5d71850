//! Short ways to make ops of the arith dialect.

use brogue::{Builder, Type, Value};
use brogue_core_dialects::arith::{self, CmpIPredicate};
use brogue_structured_dialects::Mixed;

/// The least number would be taken for the mark of a value.
fn number(number: i64) -> Option<Mixed> {
    (number != Type::DYNAMIC).then_some(Mixed::Static(number))
}

macro_rules! binary {
    ($($name:ident: $op:ident,)*) => {$(
        fn $name(&mut self, left: Value, right: Value) -> Value {
            let b = self.builder();
            arith::$op::build(b, left, right).finish().result(b)
        }
    )*};
}

pub trait Arithmetic<'c> {
    fn builder(&mut self) -> &mut Builder<'c>;

    binary! {
        addi: AddIOp, subi: SubIOp,  muli: MulIOp, divsi: DivSIOp, divui: DivUIOp, remsi: RemSIOp,
        andi: AndIOp, xori: XOrIOp, maxsi: MaxSIOp, minsi: MinSIOp,
    }

    /// Makes an integer, or a vector or tensor that is full of it.
    fn integer(&mut self, ty: Type, number: i64) -> Value {
        let b = self.builder();
        let value = if ty.is_shaped(b) { b.dense_integers(ty, &[number]) } else { b.integer_attr(ty, number) };
        arith::ConstantOp::build(b, value).finish().result(b)
    }

    /// Makes a float, or a vector or tensor that is full of it.
    fn float(&mut self, ty: Type, number: f64) -> Value {
        let b = self.builder();
        let value = match ty.element_type(b).and_then(|element| element.as_float(b)) {
            Some(kind) => {
                let bytes = kind.from_f64(number).to_le_bytes();
                b.dense_elements(ty, bytes[..kind.width().div_ceil(8) as usize].to_vec())
            }
            None => b.float_attr(ty, number),
        };
        arith::ConstantOp::build(b, value).finish().result(b)
    }

    fn index(&mut self, number: i64) -> Value {
        self.integer(Type::INDEX, number)
    }

    fn value_of(&mut self, item: Mixed) -> Value {
        match item {
            Mixed::Static(number) => self.index(number),
            Mixed::Dynamic(value) => value,
        }
    }

    fn values_of(&mut self, items: &[Mixed]) -> Vec<Value> {
        items.iter().map(|&item| self.value_of(item)).collect()
    }

    /// Gives an integer or index as an index.
    fn as_index(&mut self, value: Value) -> Value {
        let b = self.builder();
        if value.ty(b) == Type::INDEX {
            value
        } else {
            arith::IndexCastOp::build(b, Type::INDEX, value).finish().out(b)
        }
    }

    fn plus(&mut self, left: Mixed, right: Mixed) -> Mixed {
        match (left, right) {
            (Mixed::Static(0), other) | (other, Mixed::Static(0)) => other,
            (Mixed::Static(a), Mixed::Static(b)) if let Some(sum) = a.checked_add(b).and_then(number) => sum,
            _ => {
                let (left, right) = (self.value_of(left), self.value_of(right));
                Mixed::Dynamic(self.addi(left, right))
            }
        }
    }

    fn times(&mut self, left: Mixed, right: Mixed) -> Mixed {
        match (left, right) {
            (Mixed::Static(0), _) | (_, Mixed::Static(0)) => Mixed::Static(0),
            (Mixed::Static(1), other) | (other, Mixed::Static(1)) => other,
            (Mixed::Static(a), Mixed::Static(b)) if let Some(product) = a.checked_mul(b).and_then(number) => product,
            _ => {
                let (left, right) = (self.value_of(left), self.value_of(right));
                Mixed::Dynamic(self.muli(left, right))
            }
        }
    }

    /// Returns the strides of elements that lie row by row, `step` apart.
    fn strides_of(&mut self, sizes: &[Mixed], step: Mixed) -> Vec<Mixed> {
        let mut strides = vec![step; sizes.len()];
        for at in (1..sizes.len()).rev() {
            strides[at - 1] = self.times(strides[at], sizes[at]);
        }
        strides
    }

    fn cmpi(&mut self, predicate: CmpIPredicate, left: Value, right: Value) -> Value {
        let b = self.builder();
        arith::CmpIOp::build(b, predicate, left, right).finish().result(b)
    }

    fn select(&mut self, condition: Value, chosen: Value, otherwise: Value) -> Value {
        let b = self.builder();
        arith::SelectOp::build(b, condition, chosen, otherwise).finish().result(b)
    }
}

#[doc(hidden)]
impl<'c> Arithmetic<'c> for Builder<'c> {
    fn builder(&mut self) -> &mut Builder<'c> {
        self
    }
}
