//! Checks the ops that take aggregates and vectors apart and put them together.

use brogue::{Context, Op, Result, Type, TypeKind};

use super::syntax::integers;
use super::types::{Shape, is_compatible_type, is_spirv, is_vector, member_type, vector_length};
use super::{
    ExtractValueOp, ExtractValueOpHooks, InsertValueOp, InsertValueOpHooks, ShuffleVectorOp, ShuffleVectorOpHooks,
    ZeroOp, ZeroOpHooks,
};

/// Returns the type of the member that `position` reaches in `container`.
pub(super) fn type_at(cx: &Context, container: Type, position: &[i64]) -> Result<Type, String> {
    position.iter().try_fold(container, |ty, &index| {
        u64::try_from(index).ok().and_then(|index| member_type(cx, ty, index)).ok_or_else(|| match Shape::of(cx, ty) {
            Shape::Array | Shape::Struct => format!("position out of bounds: {index}"),
            _ if is_compatible_type(cx, ty) => {
                format!("expected LLVM IR structure/array type, got: '{}'", ty.display(cx))
            }
            _ => format!("expected LLVM IR Dialect type, got '{}'", ty.display(cx)),
        })
    })
}

fn chosen_member(cx: &Context, op: Op, container: Type) -> Result<Type> {
    type_at(cx, container, integers(cx, op.attribute(cx, "position"))).map_err(|message| op.error(cx, message))
}

impl ExtractValueOpHooks for ExtractValueOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let (container, result) = (self.container(cx).ty(cx), self.res(cx).ty(cx));
        let member = chosen_member(cx, self.op(), container)?;
        if member == result {
            return Ok(());
        }
        let [container, member, result] = [container, member, result].map(|ty| ty.display(cx));
        let message = format!(
            "Type mismatch: extracting from '{container}' should produce '{member}' but this op returns '{result}'"
        );
        Err(self.error(cx, message))
    }
}

impl InsertValueOpHooks for InsertValueOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let (container, value) = (self.container(cx).ty(cx), self.value(cx).ty(cx));
        if chosen_member(cx, self.op(), container)? == value {
            return Ok(());
        }
        let (container, value) = (container.display(cx), value.display(cx));
        Err(self.error(cx, format!("Type mismatch: cannot insert '{value}' into '{container}'")))
    }
}

/// Returns a vector like `source`, with `length` elements.
pub(super) fn shuffled_type(cx: &mut Context, source: Type, length: usize) -> Result<Type, &'static str> {
    let (_, is_scalable) =
        vector_length(cx, source).filter(|_| is_vector(cx, source)).ok_or("expected an LLVM compatible vector type")?;
    if length == 0 {
        return Err("expected a mask with at least one element");
    }
    let element = source.element_type_or_self(cx);
    Ok(cx.intern_type(TypeKind::Vector { shape: [length as i64].into(), scalable: [is_scalable].into(), element }))
}

impl ShuffleVectorOpHooks for ShuffleVectorOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let is_scalable = matches!(vector_length(cx, self.v1(cx).ty(cx)), Some((_, true)));
        if is_scalable && self.mask(cx).iter().any(|&lane| lane != 0) {
            return Err(self.error(cx, "expected a splat operation for scalable vectors"));
        }
        Ok(())
    }
}

impl ZeroOpHooks for ZeroOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let ty = self.res(cx).ty(cx);
        if Shape::of(cx, ty) == Shape::TargetExt && !is_spirv(cx, ty) {
            return Err(self.error(cx, "target extension type does not support zero-initializer"));
        }
        Ok(())
    }
}
