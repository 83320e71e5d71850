//! What a pattern of a conversion works with.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use brogue_spec::RuleSpec;

use super::TypeConverter;
use super::casts::{cast, new_cast};
use crate::expression::Val;
use crate::interface::Function;
use crate::rewrite::rule;
use crate::{Block, Builder, Context, InsertPoint, NamedAttribute, Op, Region, Result, Rewrite, Type, Value};

/// A [`Builder`] that puts ops before the one being converted, and knows what its types and values become.
///
/// Each method that meets a type with no conversion gives an error at that op.
#[derive(Debug)]
pub struct Converter<'c> {
    builder: Builder<'c>,
    types: &'c TypeConverter<'c>,
    op: Op,
    /// Why the pattern does not apply.
    pub(super) reason: Option<String>,
}

impl<'c> Converter<'c> {
    pub(super) fn new(cx: &'c mut Context, types: &'c TypeConverter<'c>, op: Op) -> Self {
        Self { builder: Builder::before(cx, op), types, op, reason: None }
    }

    /// Returns what a type becomes.
    pub fn ty(&mut self, old: Type) -> Result<Type> {
        let converted = self.types.convert(&mut self.builder, old);
        converted.ok_or_else(|| {
            self.op.error(self, format_args!("uses the type '{}', which has no conversion", old.display(self)))
        })
    }

    /// Returns what these types become.
    pub fn types(&mut self, old: &[Type]) -> Result<Vec<Type>> {
        old.iter().map(|&ty| self.ty(ty)).collect()
    }

    /// Returns what the types of an op's results become.
    pub fn result_types(&mut self, op: Op) -> Result<Vec<Type>> {
        (0..op.results(self).len()).map(|index| self.ty(op.results(self)[index].ty(self))).collect()
    }

    /// Returns a value in its converted type. That takes a cast if the op which gives it is not converted yet.
    pub fn value(&mut self, old: Value) -> Result<Value> {
        let ty = self.ty(old.ty(self))?;
        Ok(cast(self, old, ty))
    }

    /// Returns these values in their converted types.
    pub fn values(&mut self, old: Vec<Value>) -> Result<Vec<Value>> {
        old.into_iter().map(|value| self.value(value)).collect()
    }

    /// Returns all operands of an op in their converted types.
    pub fn operands(&mut self, op: Op) -> Result<Vec<Value>> {
        self.values(op.operands(self).to_vec())
    }

    /// Gives the arguments of a block their converted types. The ops in it go on seeing the old ones.
    pub fn convert_block(&mut self, block: Block) -> Result<()> {
        for index in (0..block.arguments(self).len()).rev() {
            let argument = block.arguments(self)[index];
            let ty = self.ty(argument.ty(self))?;
            self.change_type(argument, ty, InsertPoint::Start(block));
        }
        Ok(())
    }

    /// Converts the arguments of each block of a region.
    pub fn convert_region(&mut self, region: Region) -> Result<()> {
        region.blocks(self).collect::<Vec<Block>>().into_iter().try_for_each(|block| self.convert_block(block))
    }

    /// Converts an op in place: its operands and results, the arguments of its blocks and successors, the signature of a
    /// function, and the types that it holds as inherent attributes. A type with no conversion stays.
    pub fn retype(&mut self, op: Op) {
        for index in 0..op.operands(self).len() {
            let old = op.operands(self)[index];
            let ty = self.ty_or_same(old.ty(self));
            if ty != old.ty(self) {
                let new = cast(&mut self.at(InsertPoint::Before(op)), old, ty);
                op.set_operand(self, index, new);
            }
        }
        for index in (0..op.results(self).len()).rev() {
            let result = op.results(self)[index];
            let ty = self.ty_or_same(result.ty(self));
            self.change_type(result, ty, InsertPoint::After(op));
        }
        let inner = op.regions(self).iter().flat_map(|region| region.blocks(self));
        for block in inner.chain(op.successors(self).iter().copied()).collect::<Vec<Block>>() {
            for index in (0..block.arguments(self).len()).rev() {
                let argument = block.arguments(self)[index];
                let ty = self.ty_or_same(argument.ty(self));
                self.change_type(argument, ty, InsertPoint::Start(block));
            }
        }
        self.retype_attributes(op);
    }

    /// Says that the pattern does not apply. The error for an op that is left over gives the reason.
    pub fn decline(&mut self, reason: impl Display) -> Result<Rewrite> {
        self.reason = Some(reason.to_string());
        Ok(Rewrite::Unchanged)
    }

    pub(super) fn apply_rule(&mut self, rule: &'static RuleSpec, variables: &mut Vec<Val>) -> Result<Rewrite> {
        rule::check_runnable(self, rule)?;
        rule::apply(&mut self.builder, rule, self.op, variables, Some(self.types))
    }

    fn retype_attributes(&mut self, op: Op) {
        let is_type = |entry: &NamedAttribute| entry.value.as_type(self).is_some();
        for NamedAttribute { name, value } in op.inherent_attributes(self).filter(is_type).collect::<Vec<_>>() {
            let old = value.as_type(self).expect("it was chosen as a type");
            let signature = old.as_function(self).filter(|_| op.is::<Function>(self));
            let new = match signature.map(|(inputs, results)| [inputs.to_vec(), results.to_vec()]) {
                Some(mut lists) => {
                    lists.iter_mut().flatten().for_each(|ty| *ty = self.ty_or_same(*ty));
                    self.function_type(&lists[0], &lists[1])
                }
                None => self.ty_or_same(old),
            };
            if new != old {
                let (name, held) = (name.text(self).to_owned(), self.type_attr(new));
                op.set_attribute(self, name, held);
            }
        }
    }

    fn ty_or_same(&mut self, old: Type) -> Type {
        self.types.convert(&mut self.builder, old).unwrap_or(old)
    }

    /// Changes the type of a value, and hands its users a cast to the old one, which is made at `point`.
    fn change_type(&mut self, value: Value, ty: Type, point: InsertPoint) {
        let old = value.ty(self);
        if old == ty {
            return;
        }
        value.set_type(self, ty);
        if value.is_used(self) {
            let back = new_cast(&mut self.at(point), value, old);
            value.replace_uses(self, back);
            back.defining_op(self).expect("a cast gives it").set_operand(self, 0, value);
        }
    }
}

impl<'c> Deref for Converter<'c> {
    type Target = Builder<'c>;

    fn deref(&self) -> &Builder<'c> {
        &self.builder
    }
}

impl DerefMut for Converter<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}
