//! Debug information: its nodes, and the source locations of instructions.

use brogue::spec::Slot;
use brogue::{AttrKind, Attribute, Context, LocationKind, Op};
use brogue_support::with_stack;
use foldhash::{HashMap, HashSet};

use super::Exporter;
use super::fields::{Fields, def_name};
use super::metadata::Node;
use super::text::{Quoted, Typed};

#[derive(Default)]
pub(super) struct Debug {
    /// GPU code gets none, since ptxas would have to stop optimising.
    is_wanted: bool,
    /// The variables with static storage, by compile unit.
    globals: HashMap<Attribute, Vec<Attribute>>,
    /// The subprogram of the function that is being written.
    subprogram: Option<Attribute>,
    /// LLVM lets a subprogram describe one function, and outlining may have copied its location to another.
    taken: HashSet<Attribute>,
}

/// A line and column in a scope, which may have been inlined at another place.
#[derive(Clone, Copy)]
struct Place {
    line: u32,
    column: u32,
    scope: Attribute,
    inlined_at: Option<Node>,
}

/// The fields that LLVM needs even when they are empty, each with its text then.
type RequiredFields = &'static [(&'static str, &'static str)];

/// Each row has a mnemonic after `di_` and LLVM's name after `DI`.
const KINDS: [(&str, &str, RequiredFields); 20] = [
    ("basic_type", "BasicType", &[]),
    ("common_block", "CommonBlock", &[]),
    ("compile_unit", "CompileUnit", &[]),
    ("composite_type", "CompositeType", &[("tag", "0")]),
    ("derived_type", "DerivedType", &[("tag", "0"), ("baseType", "null")]),
    ("file", "File", &[]),
    ("generic_subrange", "GenericSubrange", &[]),
    ("global_variable", "GlobalVariable", &[("isDefined", "false")]),
    ("global_variable_expression", "GlobalVariableExpression", &[("expr", "!DIExpression()")]),
    ("imported_entity", "ImportedEntity", &[("tag", "0")]),
    ("label", "Label", &[("name", "\"\""), ("file", "null"), ("line", "0")]),
    ("lexical_block", "LexicalBlock", &[]),
    ("lexical_block_file", "LexicalBlockFile", &[]),
    ("local_variable", "LocalVariable", &[]),
    ("module", "Module", &[("scope", "null"), ("name", "\"\"")]),
    ("namespace", "Namespace", &[("scope", "null")]),
    ("string_type", "StringType", &[]),
    ("subprogram", "Subprogram", &[("subprogramFlags", "0")]),
    ("subrange", "Subrange", &[]),
    ("subroutine_type", "SubroutineType", &[("types", "!{}")]),
];

impl Exporter<'_> {
    pub(super) fn prepare_debug_information(&mut self, module: Op) {
        let cx = self.cx;
        let triple = module.string(cx, "llvm.target_triple").unwrap_or_default();
        self.debug.is_wanted = !triple.starts_with(b"nvptx") && !triple.starts_with(b"amdgcn");
        let ops = module.regions(cx).iter().flat_map(|body| body.ops(cx));
        for &expression in ops.flat_map(|op| op.list(cx, "dbg_exprs")) {
            let variable = expression.field(cx, "var");
            if let Some(unit) = variable.and_then(|variable| enclosing(cx, variable, "#llvm.di_compile_unit")) {
                self.debug.globals.entry(unit).or_default().push(expression);
            }
        }
    }

    pub(super) fn global_debug_information(&mut self, op: Op) {
        if self.debug.is_wanted {
            op.list(self.cx, "dbg_exprs").iter().for_each(|&variable| put!(self, ", !dbg ", self.node_of(variable)));
        }
    }

    /// Attaches the subprogram in the location of a function with a body, which turns on its instructions' locations.
    pub(super) fn function_debug_information(&mut self, op: Op) {
        let cx = self.cx;
        let subprogram = op.location(cx).attribute().and_then(|location| subprogram_in(cx, location));
        let is_free = |subprogram: &Attribute| self.debug.is_wanted && self.debug.taken.insert(*subprogram);
        self.debug.subprogram = subprogram.filter(|&found| is_definition(cx, found)).filter(is_free);
        put!(self, self.debug.subprogram.map(|subprogram| (" !dbg", " ", self.node_of(subprogram))));
    }

    /// Writes an instruction's `!dbg`.
    pub(super) fn source_location(&mut self, op: Op) {
        if let Some(place) = self.place_of(op) {
            put!(self, ", !dbg ", self.place_node(place));
        }
    }

    /// Writes the op `llvm.intr.dbg.<kind>`, unless lowering has taken it out of its variable's function.
    pub(super) fn debug_record(&mut self, op: Op, kind: &str) {
        let cx = self.cx;
        let (Some(place), Some(subject)) = (self.place_of(op), op.field(cx, "varInfo").or(op.field(cx, "label")))
        else {
            return;
        };
        if owner(cx, subject) != owner(cx, place.scope) {
            return;
        }
        put!(self, "    #dbg_", kind, "(");
        match op.operands(cx) {
            &[value] => {
                put!(self, Typed(value), ", ", self.node_of(subject), ", ");
                self.debug_expression(op.field(cx, "locationExpr"));
            }
            _ => put!(self, self.node_of(subject)),
        }
        put!(self, ", ", self.place_node(place), ")\n");
    }

    fn place_of(&mut self, op: Op) -> Option<Place> {
        let start = Place { line: 0, column: 0, scope: self.debug.subprogram?, inlined_at: None };
        Some(op.location(self.cx).attribute().map_or(start, |location| self.place(location, start)))
    }

    /// Returns `outer`, with what `location` says.
    fn place(&mut self, location: Attribute, outer: Place) -> Place {
        let cx = self.cx;
        with_stack(|| match location.as_location(cx) {
            Some(&LocationKind::File { line, column, .. }) => Place { line, column: column.min(0xffff), ..outer },
            Some(&LocationKind::Name(_, inner)) => self.place(inner, outer),
            Some(LocationKind::Fused(parts, scope)) => {
                let fits = |scope: &Attribute| match owner(cx, *scope) {
                    Some(own) => outer.inlined_at.is_some() || Some(own) == owner(cx, outer.scope),
                    None => false,
                };
                let outer = Place { scope: scope.filter(fits).unwrap_or(outer.scope), ..outer };
                parts.first().map_or(outer, |&first| self.place(first, outer))
            }
            Some(&LocationKind::CallSite { callee, caller }) => {
                let caller = self.place(caller, outer);
                let inlined_at = Some(self.place_node(caller));
                let callee = self.place(callee, Place { inlined_at, ..caller });
                // A callee that names no scope cannot be shown as inlined.
                if callee.scope == caller.scope { caller } else { callee }
            }
            _ => outer,
        })
    }

    fn place_node(&mut self, place: Place) -> Node {
        self.shared_node(|this| {
            put!(this, "!DILocation(line: ", place.line, ", column: ", place.column);
            put!(
                this,
                ", scope: ",
                this.node_of(place.scope),
                place.inlined_at.map(|at| (", inlinedAt:", " ", at)),
                ")"
            );
        })
    }

    /// Writes the definition of `node`, which stands for `#llvm.di_<mnemonic>`.
    pub(super) fn define_debug_node(&mut self, node: Node, attribute: Attribute, mnemonic: &str) {
        let cx = self.cx;
        let Some(&(_, name, required)) = KINDS.iter().find(|kind| kind.0 == mnemonic) else {
            let parts = ["name", "value"].map(|name| Quoted(attribute.string(cx, name).unwrap_or_default()));
            return match (mnemonic, parts) {
                ("annotation", [name, value]) => put!(self, "!{!", name, ", !", value, "}"),
                _ => self.unsupported(format_args!("the metadata {}", attribute.display(cx))),
            };
        };
        if attribute.flag(cx, "isRecSelf") {
            return self.unsupported("debug information that refers back to a node which does not enclose it");
        }
        let is_distinct = match mnemonic {
            "compile_unit" | "global_variable" | "lexical_block" | "lexical_block_file" => true,
            "subprogram" => is_definition(cx, attribute),
            "composite_type" => attribute.keyword(cx, "tag") != "DW_TAG_array_type",
            _ => false,
        };
        put!(self, is_distinct.then_some("distinct "), "!DI", name, "(");
        let fields = attribute.declared(cx).iter().filter(|slot| !["id", "recId", "isRecSelf"].contains(&slot.name));
        let fields = fields.filter_map(|slot| {
            let value = attribute.field(cx, slot.name).filter(|value| value.as_array(cx) != Some(&[]));
            let empty = required.iter().find(|field| field.0 == slot.name).map(|field| field.1);
            (value.is_some() || empty.is_some()).then_some((slot, value, empty))
        });
        self.list(fields, |this, (slot, value, empty)| {
            put!(this, field_name(mnemonic, slot), ": ");
            match (value, attribute.keyword(cx, slot.name)) {
                (None, _) => put!(this, empty),
                (_, word) if word.starts_with("DW_") => put!(this, word),
                (Some(value), _) => this.debug_field(value),
            }
        });
        if mnemonic == "compile_unit" {
            self.metadata.add_compile_unit(node);
            if let Some(globals) = self.debug.globals.remove(&attribute) {
                put!(self, ", globals: ", self.node_list(&globals));
            }
        }
        put!(self, ")");
    }

    fn debug_field(&mut self, value: Attribute) {
        let cx = self.cx;
        match (value.kind(cx), def_name(cx, value)) {
            (AttrKind::String(text, _), _) => put!(self, Quoted(text.text(cx))),
            (AttrKind::Integer(brogue::Type::I1, bit), _) => put!(self, if *bit == 0 { "false" } else { "true" }),
            (AttrKind::Integer(_, number), _) => put!(self, *number),
            (AttrKind::Array(items), _) => {
                put!(self, self.node(|this| this.list(items.iter().copied(), Self::debug_field)));
            }
            (_, "#llvm.di_null_type") => put!(self, "null"),
            (_, "#llvm.di_expression") => self.debug_expression(Some(value)),
            _ => put!(self, self.node_of(value)),
        }
    }

    fn debug_expression(&mut self, expression: Option<Attribute>) {
        let cx = self.cx;
        put!(self, "!DIExpression(");
        self.list(expression.iter().flat_map(|expression| expression.list(cx, "operations")), |this, step| {
            put!(this, step.keyword(cx, "opcode"));
            step.list(cx, "arguments").iter().for_each(|argument| put!(this, ", ", argument.as_u64(cx)));
        });
        put!(self, ")");
    }
}

/// Returns LLVM's name for a parameter.
fn field_name(mnemonic: &str, slot: &Slot) -> &'static str {
    match slot.name {
        "name" if mnemonic == "file" => "filename",
        "callingConvention" => "cc",
        "compileUnit" => "unit",
        "decl" => "declaration",
        "isDefined" => "isDefinition",
        "isLocalToUnit" => "isLocal",
        "sourceLanguage" => "language",
        "stringLengthExp" => "stringLengthExpression",
        "stringLocationExp" => "stringLocationExpression",
        "subprogramFlags" => "spFlags",
        name => name.trim_end_matches("InBits"),
    }
}

fn is_definition(cx: &Context, subprogram: Attribute) -> bool {
    const DEFINITION: i64 = 8;
    subprogram.number(cx, "subprogramFlags").is_some_and(|flags| flags & DEFINITION != 0)
}

/// Returns the subprogram that a function's location is fused with.
fn subprogram_in(cx: &Context, mut location: Attribute) -> Option<Attribute> {
    loop {
        location = match location.as_location(cx)? {
            &LocationKind::Fused(_, Some(scope)) if def_name(cx, scope) == "#llvm.di_subprogram" => return Some(scope),
            LocationKind::Fused(parts, _) => *parts.first()?,
            &LocationKind::Name(_, inner) => inner,
            _ => return None,
        };
    }
}

/// Returns what identifies the subprogram that a scope or a variable lies in.
fn owner(cx: &Context, node: Attribute) -> Option<Attribute> {
    enclosing(cx, node, "#llvm.di_subprogram").map(|subprogram| subprogram.field(cx, "recId").unwrap_or(subprogram))
}

/// Returns `node`, or the nearest scope around it, that is of the definition `name`.
fn enclosing(cx: &Context, node: Attribute, name: &str) -> Option<Attribute> {
    let outer = |node: &Attribute| node.field(cx, "compileUnit").or_else(|| node.field(cx, "scope"));
    std::iter::successors(Some(node), outer).find(|&node| def_name(cx, node) == name)
}
