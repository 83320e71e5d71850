//! The nodes of debug information: how each is found and written, and those of variables, labels and imports.

use brogue::{Attribute, Enum, Identifier};
use brogue_core_dialects::llvm::{
    self, DiExpressionAttr, DiGlobalVariableAttr, DiGlobalVariableExpressionAttr, DiImportedEntityAttr, DiLabelAttr,
    DiLocalVariableAttr, DiNullTypeAttr, DiSubroutineTypeAttr, DwarfTag,
};

use crate::export::Exporter;
use crate::export::metadata::{Key, Node, Text};
use crate::export::text::{Case, Piece, Quoted};

/// Writes `!DIKind(name: value, ...)`, without the fields that are absent.
macro_rules! record {
    ($exporter:expr, $kind:expr, { $($name:ident: $value:expr),+ $(,)? }) => {{
        put!($exporter, $kind, "(");
        $(let value = $value; $exporter.field(stringify!($name), value);)+
        put!($exporter, ")");
    }};
}
pub(super) use record;

/// A reference to the node that an attribute stands for.
#[derive(Clone, Copy)]
pub(super) struct Di(pub(super) Attribute);

impl Piece for Di {
    fn put(self, to: &mut Exporter<'_>) {
        let cx = to.cx;
        if DiNullTypeAttr::get(cx, self.0).is_some() {
            put!(to, "null");
        } else if let Some(unit) = llvm::DiCompileUnitAttr::get(cx, self.0) {
            put!(to, unit);
        } else if let Some(variable) = DiGlobalVariableAttr::get(cx, self.0) {
            put!(to, variable);
        } else if let Some(attribute) = to.resolve(self.0) {
            put!(to, to.keyed_node(Key::Attribute(attribute), |to, _| to.define(attribute)));
        } else {
            to.unsupported("debug information that refers back to a node which does not enclose it");
        }
    }
}

/// A field that LLVM's parser wants even when it holds nothing.
pub(super) struct OrNull<P>(pub(super) Option<P>);

impl<P: Piece> Piece for OrNull<P> {
    fn put(self, to: &mut Exporter<'_>) {
        match self.0 {
            Some(piece) => piece.put(to),
            None => put!(to, "null"),
        }
    }
}

/// Leaves out a field that is zero or false.
pub(super) fn set<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

impl Piece for DiGlobalVariableAttr {
    fn put(self, to: &mut Exporter<'_>) {
        let node = to.keyed_node(Key::Variable(self), |to, _| {
            let is_typed = DiNullTypeAttr::get(to.cx, self.r#type).is_none();
            to.require_of_node(is_typed || !self.is_defined, "a global variable that is defined needs a type");
            record!(to, "distinct !DIGlobalVariable", {
                name: to.name(self.name), linkageName: self.linkage_name, scope: self.scope.map(Di), file: self.file,
                line: set(self.line), type: Di(self.r#type), isLocal: self.is_local_to_unit,
                isDefinition: self.is_defined, align: set(self.align_in_bits),
            });
        });
        put!(to, node);
    }
}

impl Exporter<'_> {
    fn define(&mut self, attribute: Attribute) {
        let cx = self.cx;
        macro_rules! by_kind {
            ($($view:ident => $write:ident,)+) => {
                $(if let Some(view) = llvm::$view::get(cx, attribute) { self.$write(view) } else)+ {
                    self.unsupported_metadata(attribute)
                }
            };
        }
        by_kind! {
            DiAnnotationAttr => annotation,
            DiBasicTypeAttr => basic_type,
            DiCommonBlockAttr => common_block,
            DiCompositeTypeAttr => composite_type,
            DiDerivedTypeAttr => derived_type,
            DiFileAttr => file,
            DiGenericSubrangeAttr => generic_subrange,
            DiGlobalVariableExpressionAttr => global_variable_expression,
            DiImportedEntityAttr => imported_entity,
            DiLabelAttr => label,
            DiLexicalBlockAttr => lexical_block,
            DiLexicalBlockFileAttr => lexical_block_file,
            DiLocalVariableAttr => local_variable,
            DiModuleAttr => source_module,
            DiNamespaceAttr => namespace,
            DiStringTypeAttr => string_type,
            DiSubprogramAttr => subprogram,
            DiSubrangeAttr => subrange,
            DiSubroutineTypeAttr => subroutine_type,
        }
    }

    pub(super) fn field(&mut self, name: &str, value: impl Piece) {
        if !value.is_absent() {
            put!(self, (!self.out.ends_with('(')).then_some(", "), name, ": ", value);
        }
    }

    /// Leaves out a name that is empty.
    pub(super) fn name(&self, name: Option<Identifier>) -> Option<Identifier> {
        name.filter(|name| !name.text(self.cx).is_empty())
    }

    /// Returns the list of some nodes, unless there are none.
    pub(super) fn nodes(&mut self, items: &[Attribute]) -> Option<Node> {
        (!items.is_empty()).then(|| self.node(|this| this.list(items, |this, &item| put!(this, Di(item)))))
    }

    pub(super) fn require_of_node(&mut self, holds: bool, rule: &str) {
        require!(self, holds, "has debug information that LLVM refuses: {rule}");
    }

    /// Returns a node's tag, which must be among those of its kind.
    pub(super) fn tag(&mut self, kind: &str, tag: DwarfTag, allowed: &[DwarfTag]) -> Case<DwarfTag> {
        require!(self, allowed.contains(&tag), "has debug information that LLVM refuses: {kind} cannot be a {tag}");
        Case(tag)
    }

    fn annotation(&mut self, it: llvm::DiAnnotationAttr) {
        put!(self, "!{", Text(it.name), ", ", Text(it.value), "}");
    }

    pub(super) fn local_variable(&mut self, it: DiLocalVariableAttr) {
        let is_function = it.r#type.is_some_and(|ty| DiSubroutineTypeAttr::get(self.cx, ty).is_some());
        self.require_of_node(!is_function, "a variable cannot have the type of a function");
        self.require_of_node(it.arg <= 0xffff, "an argument's number must fit in 16 bits");
        record!(self, "!DILocalVariable", {
            name: it.name, arg: set(it.arg), scope: self.local_scope(it.scope), file: it.file, line: set(it.line),
            type: it.r#type.map(Di), flags: set(it.flags.number()), align: set(it.align_in_bits),
        });
    }

    pub(super) fn label(&mut self, it: DiLabelAttr) {
        let name = Quoted(it.name.map_or(b"", |name| name.text(self.cx)));
        record!(self, "!DILabel", { scope: self.local_scope(it.scope), name: name, file: OrNull(it.file), line: it.line });
    }

    fn global_variable_expression(&mut self, it: DiGlobalVariableExpressionAttr) {
        let expression = it.expr.unwrap_or(DiExpressionAttr { operations: Vec::new() });
        record!(self, "!DIGlobalVariableExpression", { var: it.var, expr: &expression });
        self.check_fragment(&expression, Some(it.var.r#type));
    }

    fn imported_entity(&mut self, it: DiImportedEntityAttr) {
        let is_entity = llvm::DiAnnotationAttr::get(self.cx, it.entity).is_none();
        self.require_of_node(is_entity, "an annotation cannot be imported");
        record!(self, "!DIImportedEntity", {
            tag: self.tag("an import", it.tag, &[DwarfTag::ImportedModule, DwarfTag::ImportedDeclaration]),
            name: it.name, scope: Di(it.scope), entity: Di(it.entity), file: it.file, line: set(it.line),
            elements: self.nodes(&it.elements),
        });
    }
}
