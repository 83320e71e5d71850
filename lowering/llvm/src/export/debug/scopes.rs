//! The scopes of debug information, and which of them encloses which.

use brogue::{Attribute, Context, Enum};
use brogue_core_dialects::llvm::{
    DiCommonBlockAttr, DiCompileUnitAttr, DiCompositeTypeAttr, DiFileAttr, DiImportedEntityAttr, DiLabelAttr,
    DiLexicalBlockAttr, DiLexicalBlockFileAttr, DiLocalVariableAttr, DiModuleAttr, DiNamespaceAttr, DiSubprogramAttr,
    DiSubprogramFlags,
};
use brogue_support::with_stack;
use foldhash::HashMap;

use super::nodes::{Di, OrNull, record, set};
use crate::export::Exporter;
use crate::export::metadata::{COMPILE_UNITS, Key};
use crate::export::text::{Case, Piece};

#[derive(Default)]
pub(super) struct Scopes {
    /// The first whole node that had each `recId`, of subprograms (`true`) and of types.
    recursive: HashMap<(bool, Attribute), Attribute>,
    resolved: HashMap<Attribute, Attribute>,
    owners: HashMap<Attribute, Subprogram>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Subprogram {
    pub(super) node: Attribute,
    pub(super) is_definition: bool,
}

/// LLVM takes a column that 16 bits cannot hold as unknown.
pub(super) fn column(column: u32) -> u32 {
    if column > 0xffff { 0 } else { column }
}

/// Returns the scope around a block of statements.
fn around_block(cx: &Context, scope: Attribute) -> Option<Attribute> {
    let block = DiLexicalBlockAttr::get(cx, scope).map(|block| block.scope);
    block.or_else(|| Some(DiLexicalBlockFileAttr::get(cx, scope)?.scope))
}

/// Returns the compile unit that a scope lies in.
pub(super) fn unit_of(cx: &Context, mut scope: Attribute) -> Option<DiCompileUnitAttr> {
    loop {
        let subprogram = DiSubprogramAttr::get(cx, scope);
        if let Some(unit) = DiCompileUnitAttr::get(cx, scope).or(subprogram.as_ref().and_then(|it| it.compile_unit)) {
            return Some(unit);
        }
        scope = (subprogram.and_then(|it| it.scope).or_else(|| around_block(cx, scope)))
            .or_else(|| DiModuleAttr::get(cx, scope)?.scope)
            .or_else(|| DiNamespaceAttr::get(cx, scope)?.scope)
            .or_else(|| DiCompositeTypeAttr::get(cx, scope)?.scope)
            .or_else(|| Some(DiCommonBlockAttr::get(cx, scope)?.scope))?;
    }
}

impl Piece for DiFileAttr {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, to.shared_node(|to| to.file(self)));
    }
}

impl Piece for DiCompileUnitAttr {
    fn put(self, to: &mut Exporter<'_>) {
        let node = to.keyed_node(Key::Unit(self), |to, node| {
            to.require_of_node(!self.file.name.text(to.cx).is_empty(), "the file of a compile unit needs a name");
            to.metadata.add_to(COMPILE_UNITS, node);
            let globals = to.debug.globals.remove(&self).unwrap_or_default();
            record!(to, "distinct !DICompileUnit", {
                language: Case(self.source_language), file: self.file, producer: self.producer,
                isOptimized: self.is_optimized, splitDebugFilename: self.split_debug_filename,
                emissionKind: self.emission_kind.number(), globals: to.nodes(&globals),
                nameTableKind: set(self.name_table_kind.number()),
            });
        });
        put!(to, node);
    }
}

impl Exporter<'_> {
    /// Returns the node that an attribute stands for. A recursive node and the copies that refer back to it are one.
    pub(super) fn resolve(&mut self, attribute: Attribute) -> Option<Attribute> {
        let (cx, scopes) = (self.cx, &mut self.debug.scopes);
        if let Some(&known) = scopes.resolved.get(&attribute) {
            return Some(known);
        }
        let subprogram = DiSubprogramAttr::get(cx, attribute).map(|it| (true, it.rec_id, it.is_rec_self));
        let found = match subprogram
            .or_else(|| DiCompositeTypeAttr::get(cx, attribute).map(|it| (false, it.rec_id, it.is_rec_self)))
        {
            Some((kind, id, true)) => *scopes.recursive.get(&(kind, id?))?,
            Some((kind, Some(id), false)) => *scopes.recursive.entry((kind, id)).or_insert(attribute),
            _ => attribute,
        };
        scopes.resolved.insert(attribute, found);
        Some(found)
    }

    /// Returns the subprogram that a scope is, or is a block of.
    pub(super) fn subprogram_of(&mut self, scope: Attribute) -> Option<Subprogram> {
        if let Some(&known) = self.debug.scopes.owners.get(&scope) {
            return Some(known);
        }
        let owner = match around_block(self.cx, scope) {
            Some(outer) => with_stack(|| self.subprogram_of(outer))?,
            None => {
                let node = self.resolve(scope)?;
                let flags = DiSubprogramAttr::get(self.cx, node)?.subprogram_flags;
                Subprogram { node, is_definition: flags.contains(DiSubprogramFlags::DEFINITION) }
            }
        };
        self.debug.scopes.owners.insert(scope, owner);
        Some(owner)
    }

    /// Returns the scope of a variable or a label, which must be in a subprogram.
    pub(super) fn local_scope(&mut self, scope: Attribute) -> Di {
        let is_local = self.subprogram_of(scope).is_some();
        self.require_of_node(is_local, "a local variable or a label must lie in a subprogram");
        Di(scope)
    }

    pub(super) fn file(&mut self, it: DiFileAttr) {
        record!(self, "!DIFile", { filename: it.name, directory: it.directory });
    }

    pub(super) fn subprogram(&mut self, it: DiSubprogramAttr) {
        let (cx, is_definition) = (self.cx, it.subprogram_flags.contains(DiSubprogramFlags::DEFINITION));
        self.require_of_node(
            is_definition == it.compile_unit.is_some(),
            "a subprogram has a compile unit just if it is a definition",
        );
        self.require_of_node(it.file.is_some() || it.line == 0, "a subprogram that has a line needs a file");
        let own = it.rec_id.and_then(|id| self.debug.scopes.recursive.get(&(true, id)).copied());
        for &node in &it.retained_nodes {
            let scope = (DiLocalVariableAttr::get(cx, node).map(|variable| variable.scope))
                .or_else(|| Some(DiLabelAttr::get(cx, node)?.scope))
                .or_else(|| Some(DiImportedEntityAttr::get(cx, node)?.scope));
            let owner = scope.and_then(|scope| self.subprogram_of(scope)).map(|owner| owner.node);
            self.require_of_node(
                owner.is_some() && owner == own,
                "a subprogram retains only its own variables, labels and imports",
            );
        }
        record!(self, if is_definition { "distinct !DISubprogram" } else { "!DISubprogram" }, {
            name: it.name, linkageName: it.linkage_name, scope: it.scope.map(Di), file: it.file, line: set(it.line),
            type: it.r#type.map(|ty| self.shared_node(|this| this.subroutine_type(ty))), scopeLine: set(it.scope_line),
            spFlags: it.subprogram_flags.number(), unit: it.compile_unit,
            retainedNodes: self.nodes(&it.retained_nodes), annotations: self.nodes(&it.annotations),
        });
    }

    /// Returns the scope around a block, which must be in a function with a body.
    fn block_scope(&mut self, scope: Attribute) -> Di {
        let is_defined = self.subprogram_of(scope).is_some_and(|owner| owner.is_definition);
        self.require_of_node(is_defined, "a lexical block must lie in the definition of a subprogram");
        Di(scope)
    }

    pub(super) fn lexical_block(&mut self, it: DiLexicalBlockAttr) {
        record!(self, "distinct !DILexicalBlock", {
            scope: self.block_scope(it.scope), file: it.file, line: set(it.line), column: set(it.line).and(set(column(it.column))),
        });
    }

    pub(super) fn lexical_block_file(&mut self, it: DiLexicalBlockFileAttr) {
        record!(self, "distinct !DILexicalBlockFile", {
            scope: self.block_scope(it.scope), file: it.file, discriminator: it.discriminator,
        });
    }

    pub(super) fn source_module(&mut self, it: DiModuleAttr) {
        self.require_of_node(self.name(it.name).is_some(), "a module needs a name");
        record!(self, "!DIModule", {
            scope: OrNull(it.scope.map(Di)), name: it.name, configMacros: it.config_macros, includePath: it.include_path,
            apinotes: it.apinotes, file: it.file, line: set(it.line), isDecl: set(it.is_decl),
        });
    }

    pub(super) fn namespace(&mut self, it: DiNamespaceAttr) {
        record!(self, "!DINamespace", {
            name: it.name, scope: OrNull(it.scope.map(Di)), exportSymbols: set(it.export_symbols),
        });
    }

    pub(super) fn common_block(&mut self, it: DiCommonBlockAttr) {
        record!(self, "!DICommonBlock", {
            scope: Di(it.scope), declaration: it.decl, name: it.name, file: it.file, line: set(it.line),
        });
    }
}
