//! Hooks that a dialect may do without. `brogue check` lists those that a definition asks for.
//!
//! Implement one for a generated view or struct, and `register` finds it. Without it, passes leave the op alone.
//!
//! ```ignore
//! impl brogue::hook::Speculation for toy::DivOp {
//!     fn is_speculatable(self, cx: &Context) -> bool {
//!         self.rhs(cx).constant(cx).and_then(|divisor| divisor.as_i64(cx)).is_some_and(|divisor| divisor > 0)
//!     }
//! }
//! ```

use std::ops::Range;

use super::{Hook, asked};
use crate::bytecode::{Decoder, Encoder};
pub use crate::expression::Entity;
use crate::interface::{Callee, Edge, Shape, Signature};
use crate::typed::{Asks, DefinedPass, Definition, Dialect, Hooks, TypedOp};
use crate::{Attribute, Builder, Context, Folded, Op, OpState, Result, Rewrite, Type};

/// Defines the hidden method by which `register` files a hook.
macro_rules! files {
    ($hook:expr) => {
        #[doc(hidden)]
        fn add_to(hooks: &mut Hooks) {
            hooks.push((Self::SPEC.name, $hook));
        }
    };
}

/// The body of a `Pass` record, for the struct of its options. With it, `register` adds the pass.
pub trait Run: DefinedPass {
    /// Changes the IR under `root`, which is each op that the definition names, or else the top one.
    fn run(&self, cx: &mut Context, root: Op) -> Result<()>;

    /// Returns the pass, which reads its options from what follows its flag.
    fn pass() -> crate::Pass {
        crate::Pass::defined(Self::SPEC, |cx, root, options| Self::from_options(options).run(cx, root))
    }

    #[doc(hidden)]
    fn add_to(cx: &mut Context) {
        cx.register_pass(Self::pass());
    }
}

/// `hasFolder` asks for it. It is tried before the op's meaning.
pub trait Fold: TypedOp + Asks<asked::Fold> {
    /// Returns what each result is, given the constant that each operand is taken to be. It must not change the IR.
    fn fold_op(self, cx: &mut Context, constants: &[Option<Attribute>]) -> Option<Vec<Folded>>;

    files!(Hook::Fold(|cx, op, constants| Fold::fold_op(Self::wrap(op), cx, constants)));
}

/// `hasCanonicalizer` or `hasCanonicalizeMethod` asks for it. It is tried after the op's `Canonical` rules.
pub trait Canonicalize: TypedOp + Asks<asked::Canonicalize> {
    /// Takes one step towards the op's canonical form, as a [`Pattern`](crate::Pattern) does.
    fn canonicalize(self, b: &mut Builder<'_>) -> Result<Rewrite>;

    files!(Hook::Canonicalize(|b, op| Canonicalize::canonicalize(Self::wrap(op), b)));
}

/// Effects that depend on the op at hand. `DeclareOpInterfaceMethods<MemoryEffectsOpInterface>` asks for it.
pub trait Effects: TypedOp + Asks<asked::Effects> {
    /// Returns the op's own effects, or `None` if it may do anything.
    fn memory_effects(self, cx: &Context) -> Option<crate::Effects>;

    files!(Hook::Effects(|cx, op| Effects::memory_effects(Self::wrap(op), cx)));
}

/// `ConditionallySpeculatable` asks for it, unless a trait says that the op always is.
pub trait Speculation: TypedOp + Asks<asked::Speculation> {
    /// Tells whether the op could run where it otherwise would not. The ops in its regions are asked too.
    fn is_speculatable(self, cx: &Context) -> bool;

    files!(Hook::Speculation(|cx, op| Speculation::is_speculatable(Self::wrap(op), cx)));
}

/// `CallOpInterface` asks for it where the names of the op's arguments do not say what it calls.
pub trait Call: TypedOp + Asks<asked::Call> {
    /// Returns the callee, and the places of the arguments among the operands. `None` hides the call from passes.
    fn call(self, cx: &Context) -> Option<(Callee, Range<usize>)>;

    files!(Hook::Call(|cx, op| Call::call(Self::wrap(op), cx)));
}

/// `FunctionOpInterface` asks for it where `function_type` may not be the builtin type.
pub trait Function: TypedOp + Asks<asked::Function> {
    /// Returns the types of the arguments and results.
    fn function_signature(self, cx: &Context) -> Signature;

    /// Tells whether a call may be replaced with the body, as it stands.
    fn can_inline(self, _cx: &Context) -> bool {
        true
    }

    files!(Hook::Function(
        |cx, op| Function::function_signature(Self::wrap(op), cx),
        |cx, op| Function::can_inline(Self::wrap(op), cx)
    ));
}

/// `BranchOpInterface` asks for it where names do not say which operands go to which successor.
pub trait Branch: TypedOp + Asks<asked::Branch> {
    /// Returns the places among the operands of all the arguments of a successor, or `None` if the op makes some itself.
    fn successor_range(self, cx: &Context, successor: usize) -> Option<Range<usize>>;

    files!(Hook::Branch(|cx, op, successor| Branch::successor_range(Self::wrap(op), cx, successor)));
}

/// `RegionBranchOpInterface` asks for it where the definition lists no edges.
pub trait RegionBranch: TypedOp + Asks<asked::RegionBranch> {
    /// Returns every way in which control enters, leaves or passes between the op's regions.
    fn region_edges(self, cx: &Context) -> Vec<Edge>;

    files!(Hook::RegionBranch(|cx, op| RegionBranch::region_edges(Self::wrap(op), cx)));
}

/// An op that chooses among successors, or among regions to enter, asks for it.
pub trait Pick: TypedOp + Asks<asked::Pick> {
    /// Returns the index of the successor or region that is taken, given the operands that are constant.
    fn pick(self, cx: &Context, constants: &[Option<Attribute>]) -> Option<usize>;

    files!(Hook::Pick(|cx, op, constants| Pick::pick(Self::wrap(op), cx, constants)));
}

/// `OpAsmAttrInterface` and `OpAsmTypeInterface` ask for it, as they do for `getAlias` in C++.
pub trait Alias: Definition + Asks<asked::Alias> {
    /// Returns the name under which the instance is printed once, at the top of the file.
    fn alias(&self, cx: &Context) -> Option<String>;

    files!(Hook::Alias(|cx, held| Alias::alias(&Self::from_parameters(cx, held)?, cx)));
}

/// `TypedAttrInterface` asks for it where no parameter is named `type`, as it does for `getType` in C++.
pub trait Typed: Definition + Asks<asked::Typed> {
    /// Returns the attribute's type.
    fn attribute_type(&self, cx: &mut Context) -> Type;

    files!(Hook::Typed(|cx, held| Some(Typed::attribute_type(&Self::from_parameters(cx, held)?, cx))));
}

/// `ShapedTypeInterface` asks for it where no parameters are named `shape` and `elementType`.
pub trait Shaped: Definition + Asks<asked::Shaped> {
    /// Returns the type's dimensions and element type.
    fn shaped(&self, cx: &mut Context) -> Shape;

    /// Returns the same type with other elements.
    fn with_element_type(self, cx: &mut Context, element: Type) -> Self;

    files!(Hook::Shaped(
        |cx, held| Some(Shaped::shaped(&Self::from_parameters(cx, held)?, cx)),
        |cx, ty, element| {
            let Some(own) = crate::typed::get_type::<Self>(cx, ty) else { return ty };
            crate::typed::intern_type(&Shaped::with_element_type(own, cx, element), cx)
        }
    ));
}

/// `useCustomPropertiesEncoding` asks for it, and so does a property whose encoding in bytecode is C++.
pub trait Properties: TypedOp + Asks<asked::Properties> {
    /// Reads all the op's properties, inherent attributes and segment sizes.
    fn read_properties(d: &mut Decoder<'_>, state: &mut OpState) -> Result<()>;

    /// Writes what [`Properties::read_properties`] reads.
    fn write_properties(self, e: &mut Encoder<'_>);

    files!(Hook::Properties((Self::read_properties, |e, op| Properties::write_properties(Self::wrap(op), e))));
}

/// A dialect's own encoding of its attributes and types in bytecode. Any dialect's struct may have it.
///
/// A method that reads refuses by default. One that writes declines, and the attribute or type is then stored as text.
#[allow(unused_variables)]
pub trait Encoding: Dialect {
    /// Reads an attribute that is not stored as text.
    fn read_attribute(d: &mut Decoder<'_>) -> Result<Attribute> {
        Err(d.needs_encoding(Self::NAMESPACE, "an attribute"))
    }

    /// Reads a type that is not stored as text.
    fn read_type(d: &mut Decoder<'_>) -> Result<Type> {
        Err(d.needs_encoding(Self::NAMESPACE, "a type"))
    }

    /// Reads the version that a file gives the dialect, which [`Decoder::dialect_version`] then returns.
    fn read_version(d: &mut Decoder<'_>) -> Result<u64> {
        Err(d.needs_encoding(Self::NAMESPACE, "its version"))
    }

    /// Writes an attribute of the dialect, and tells whether it has. What it wrote before it declined is dropped.
    fn write_attribute(e: &mut Encoder<'_>, attribute: Attribute) -> bool {
        false
    }

    /// The same for a type.
    fn write_type(e: &mut Encoder<'_>, ty: Type) -> bool {
        false
    }

    /// Writes the dialect's version, if it has one.
    fn write_version(e: &mut Encoder<'_>) {}

    #[doc(hidden)]
    fn add_to(hooks: &mut Hooks) {
        let methods = &super::Encoding {
            read_attribute: Self::read_attribute,
            read_type: Self::read_type,
            read_version: Self::read_version,
            write_attribute: Self::write_attribute,
            write_type: Self::write_type,
            write_version: Self::write_version,
        };
        hooks.push((Self::NAMESPACE, Hook::Encoding(methods)));
    }
}
