//! A dialect, and the attributes and types that it defines.

use crate::{Element, OpSpec, Requirement, Slot};

/// Everything that one dialect defines.
#[derive(Clone, Copy, Debug)]
pub struct DialectSpec {
    /// The namespace, such as `omp`.
    pub name: &'static str,
    /// The ops, in any order.
    pub ops: &'static [&'static OpSpec],
    /// The attribute definitions.
    pub attributes: &'static [&'static DefSpec],
    /// The type definitions.
    pub types: &'static [&'static DefSpec],
    /// Interfaces that this dialect gives to the ops, attributes and types of others.
    pub attachments: &'static [Attachment],
    /// Whether ops that are not listed may use the namespace.
    pub allows_unknown_ops: bool,
    /// Whether another dialect of this name takes its place, whichever is registered first.
    pub gives_way: bool,
    /// Whether it is one of brogue's own.
    pub is_bundled: bool,
    /// Whether its ops' syntax hooks keep no state and only store names, so that their work may be copied.
    pub has_pure_syntax: bool,
}

impl DialectSpec {
    /// The base for struct update syntax.
    pub const EMPTY: Self = Self {
        name: "",
        ops: &[],
        attributes: &[],
        types: &[],
        attachments: &[],
        allows_unknown_ops: false,
        gives_way: false,
        is_bundled: false,
        has_pure_syntax: false,
    };
}

/// An interface given to something that another dialect defines.
#[derive(Clone, Copy, Debug)]
pub struct Attachment {
    /// An op (`builtin.module`), an attribute (`#llvm.linkage`) or a type (`!llvm.ptr`, `!builtin.memref`).
    pub target: &'static str,
    /// The interface, named as in [`OpSpec::markers`].
    pub interface: &'static str,
}

/// An `AttrDef` or a `TypeDef`.
#[derive(Clone, Copy, Debug)]
pub struct DefSpec {
    /// The sigil, dialect and mnemonic: `#omp.flags` or `!llvm.ptr`. One with no mnemonic uses its class name.
    pub name: &'static str,
    /// The parameters. An instance holds one optional attribute for each.
    pub parameters: &'static [Slot],
    /// What it checks, beside the constraints of its parameters.
    pub requires: &'static [Requirement],
    /// What follows the mnemonic.
    pub syntax: DefSyntax,
    /// The parameter that is the attribute's own type, and is written after a colon.
    pub self_type: Option<u16>,
    /// The parameter that is the attribute's own type, however it is written.
    pub typed_by: Option<u16>,
    /// For a shaped type, the parameters of its shape and of its element type.
    pub shaped_by: Option<[u16; 2]>,
    /// The name under which the printer defines instances at the top of the file.
    pub alias: Option<&'static str>,
    /// Its interfaces and traits, named as in [`OpSpec::markers`].
    pub markers: &'static [&'static str],
}

impl DefSpec {
    /// The base for struct update syntax.
    pub const EMPTY: Self = Self {
        name: "",
        parameters: &[],
        requires: &[],
        syntax: DefSyntax::Format(&[]),
        self_type: None,
        typed_by: None,
        shaped_by: None,
        alias: None,
        markers: &[],
    };
}

/// How an attribute or type is written after its mnemonic.
#[derive(Clone, Copy, Debug)]
pub enum DefSyntax {
    /// A compiled format.
    Format(&'static [Element]),
    /// Hooks read and print it. Where they are missing, it is kept as text.
    Hook,
}
