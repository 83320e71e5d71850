//! Debug information: where it is attached, and the source locations of instructions.

mod expression;
mod nodes;
mod scopes;
mod types;

use brogue::{Attribute, Context, LocationKind, Op, Value};
use brogue_core_dialects::llvm::{
    DiCompileUnitAttr, DiExpressionAttr, DiGlobalVariableExpressionAttr, DiLocalVariableAttr, DiSubprogramAttr, FuncOp,
    GlobalOp,
};
use brogue_support::with_stack;
use foldhash::{HashMap, HashSet};

use self::nodes::Di;
use super::Exporter;
use super::metadata::Node;
use super::text::Typed;

#[derive(Default)]
pub(super) struct Debug {
    /// GPU code gets none, since ptxas would have to stop optimising.
    is_wanted: bool,
    /// The variables with static storage, by compile unit.
    globals: HashMap<DiCompileUnitAttr, Vec<Attribute>>,
    /// The subprogram of the function that is being written.
    subprogram: Option<Attribute>,
    /// The variable that describes each of that function's arguments.
    arguments: HashMap<u32, DiLocalVariableAttr>,
    /// LLVM lets a subprogram describe one function, and outlining may have copied its location to another.
    taken: HashSet<Attribute>,
    scopes: scopes::Scopes,
}

/// A line and column in a scope, which may have been inlined at another place.
#[derive(Clone, Copy)]
struct Place {
    line: u32,
    column: u32,
    scope: Attribute,
    inlined_at: Option<Node>,
}

impl Exporter<'_> {
    pub(super) fn prepare_debug_information(&mut self) {
        let cx = self.cx;
        self.debug.is_wanted = !self.triple.starts_with(b"nvptx") && !self.triple.starts_with(b"amdgcn");
        let lists = self.members().filter_map(|op| op.cast::<GlobalOp>(cx)?.dbg_exprs(cx));
        for &expression in lists.flatten() {
            let scope = DiGlobalVariableExpressionAttr::get(cx, expression).and_then(|held| held.var.scope);
            if let Some(unit) = scope.and_then(|scope| scopes::unit_of(cx, scope)) {
                self.debug.globals.entry(unit).or_default().push(expression);
            }
        }
    }

    pub(super) fn global_debug_information(&mut self, op: GlobalOp) {
        if self.debug.is_wanted {
            op.dbg_exprs(self.cx).into_iter().flatten().for_each(|&variable| put!(self, ", !dbg ", Di(variable)));
        }
    }

    /// Attaches the subprogram in the location of a function. That of a definition turns on its instructions' locations.
    pub(super) fn function_debug_information(&mut self, op: FuncOp) {
        let (cx, has_body) = (self.cx, !op.body(self.cx).is_empty(self.cx));
        let found = op.location(cx).attribute().and_then(|location| subprogram_in(cx, location));
        let found = found.filter(|_| self.debug.is_wanted).and_then(|found| self.subprogram_of(found));
        let attached =
            found.filter(|it| it.is_definition == has_body && (!has_body || self.debug.taken.insert(it.node)));
        self.debug.subprogram = attached.map(|attached| attached.node);
        self.debug.arguments.clear();
        put!(self, self.debug.subprogram.map(|subprogram| (" !dbg ", Di(subprogram))));
    }

    /// Writes an instruction's `!dbg`.
    pub(super) fn source_location(&mut self, op: Op) {
        if let Some(place) = self.place_of(op) {
            put!(self, ", !dbg ", self.place_node(place));
        }
    }

    /// Tells whether `op` is one of `llvm.intr.dbg.*`, and writes it if so.
    pub(super) fn debug_record(&mut self, op: Op) -> bool {
        let cx = self.cx;
        match_op!(match (cx, op) {
            DbgDeclareOp => self.variable_record("declare", op.addr(cx), op.var_info(cx), op.location_expr(cx)),
            DbgValueOp => self.variable_record("value", op.value(cx), op.var_info(cx), op.location_expr(cx)),
            DbgLabelOp =>
                if let Some(place) = self.place_within(op.label(cx).scope) {
                    put!(self, "    #dbg_label(", self.shared_node(|this| this.label(op.label(cx))));
                    put!(self, ", ", self.place_node(place), ")\n");
                },
            _ => return false,
        });
        true
    }

    fn variable_record(
        &mut self,
        kind: &str,
        value: Value,
        variable: DiLocalVariableAttr,
        expression: DiExpressionAttr,
    ) {
        let Some(place) = self.place_within(variable.scope) else { return };
        if variable.arg != 0 && place.inlined_at.is_none() {
            let first = *self.debug.arguments.entry(variable.arg).or_insert(variable);
            require!(
                self,
                first == variable,
                "describes argument {}, which another variable already does",
                variable.arg
            );
        }
        self.check_fragment(&expression, variable.r#type);
        put!(self, "    #dbg_", kind, "(", Typed(value), ", ", self.shared_node(|this| this.local_variable(variable)));
        put!(self, ", ", &expression, ", ", self.place_node(place), ")\n");
    }

    /// Returns the place of the op being written, unless lowering has taken it out of the function that `scope` is in.
    fn place_within(&mut self, scope: Attribute) -> Option<Place> {
        let place = self.place_of(self.op)?;
        (self.subprogram_of(scope) == self.subprogram_of(place.scope)).then_some(place)
    }

    fn place_of(&mut self, op: Op) -> Option<Place> {
        let start = Place { line: 0, column: 0, scope: self.debug.subprogram?, inlined_at: None };
        Some(op.location(self.cx).attribute().map_or(start, |location| self.place(location, start)))
    }

    /// Returns `outer`, with what `location` says.
    fn place(&mut self, location: Attribute, outer: Place) -> Place {
        let cx = self.cx;
        with_stack(|| match location.as_location(cx) {
            Some(&LocationKind::File { line, column, .. }) => Place { line, column: scopes::column(column), ..outer },
            Some(&LocationKind::Name(_, inner)) => self.place(inner, outer),
            Some(LocationKind::Fused(parts, scope)) => {
                let fits = |&scope: &Attribute| match self.subprogram_of(scope) {
                    Some(own) if outer.inlined_at.is_some() => own.is_definition,
                    own => own == self.subprogram_of(outer.scope),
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

    fn place_node(&mut self, Place { line, column, scope, inlined_at }: Place) -> Node {
        self.shared_node(|this| {
            put!(this, "!DILocation(line: ", line, ", column: ", column, ", scope: ", Di(scope));
            put!(this, inlined_at.map(|at| (", inlinedAt: ", at)), ")");
        })
    }
}

/// Returns the subprogram that a function's location is fused with.
fn subprogram_in(cx: &Context, mut location: Attribute) -> Option<Attribute> {
    loop {
        location = match location.as_location(cx)? {
            &LocationKind::Fused(_, Some(scope)) if DiSubprogramAttr::get(cx, scope).is_some() => return Some(scope),
            LocationKind::Fused(parts, _) => *parts.first()?,
            &LocationKind::Name(_, inner) => inner,
            _ => return None,
        };
    }
}
