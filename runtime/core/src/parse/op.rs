//! Reads an op: the names of its results, its own name, and then its custom or generic form.

use smallvec::SmallVec;

use super::file::Located;
use super::repeats::Repeat;
use super::{OperandRef, Parser, TokenKind, TrailingLocation};
use crate::format::Lists;
use crate::registry::{OpName, dialect_of};
use crate::{Block, Diagnostic, Location, Op, OpState, Result, Span};

/// What the parser knows about the ops that are being read.
pub(super) struct State {
    /// The dialect of an op whose name has no prefix.
    pub default_dialect: &'static str,
    /// Whether the innermost op in custom form has clauses that bind block arguments.
    pub binds_arguments: bool,
    /// Whether the fault on its way out needs no "custom op" before it.
    pub is_fault_placed: bool,
    pub awaited_locations: Vec<(Located, TrailingLocation)>,
    spare_name: String,
    /// Allocations to use again. They are boxed so that taking one moves a pointer.
    #[allow(clippy::vec_box)]
    spare_lists: Vec<Box<Lists>>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            default_dialect: "builtin",
            binds_arguments: false,
            is_fault_placed: false,
            awaited_locations: Vec::new(),
            spare_name: String::new(),
            spare_lists: Vec::new(),
        }
    }
}

/// Each name before the `=`, with the number of results that it stands for.
pub(super) type ResultNames = SmallVec<[(OperandRef, u32); 2]>;

impl Parser<'_> {
    /// Reads an op, and puts it at the end of `block`.
    pub(super) fn parse_op(&mut self, block: Block) -> Result<()> {
        match self.repeat_op(block)? {
            Repeat::Copied => Ok(()),
            Repeat::Unread(line) => self.parse_op_in_full(block, line),
        }
    }

    #[inline(never)]
    fn parse_op_in_full(&mut self, block: Block, line: Option<u32>) -> Result<()> {
        let (start, expanded) = (self.span(), self.definitions.expanded);
        let mut names = ResultNames::new();
        if self.kind == TokenKind::PercentIdentifier {
            self.parse_result_names(&mut names)?;
        }
        let (span, offset, is_custom) = (self.span(), self.start(), self.kind == TokenKind::BareIdentifier);
        let name = match self.kind {
            TokenKind::BareIdentifier => self.parse_custom_op_name()?,
            TokenKind::String => self.parse_generic_op_name()?,
            _ => return Err(self.error_after_previous("expected operation name in quotes")),
        };
        let mut state = self.cx.take_state(name, Location::at(span));
        let spec = self.cx.op_info(name).spec;
        let outer = (self.ops.default_dialect, self.ops.binds_arguments);
        // The generic form passes the default dialect on.
        self.ops.default_dialect =
            spec.and_then(|spec| spec.default_dialect).unwrap_or(if is_custom { "" } else { outer.0 });
        self.ops.binds_arguments = spec.is_some_and(|spec| !spec.bindings.is_empty());
        if is_custom {
            self.parse_custom_op(&mut state).map_err(|fault| self.blame_custom_op(fault.or_at(span), name))?;
        } else {
            self.parse_generic_op(&mut state, span)?;
        }
        (self.ops.default_dialect, self.ops.binds_arguments) = outer;
        if let Some(hash) = line {
            self.note_op((offset, hash), &names, &state, self.definitions.expanded - expanded);
        }
        let op = self.cx.append_op(&state, block);
        self.cx.return_state(state);
        if let Some(location) = self.parse_trailing_location()? {
            self.locate(Located::Op(op), location);
        }
        self.name_results(op, &names, start)
    }

    #[inline]
    fn parse_result_names(&mut self, names: &mut ResultNames) -> Result<()> {
        loop {
            if self.kind != TokenKind::PercentIdentifier {
                return Err(self.error_after_previous("expected valid ssa identifier"));
            }
            let name = self.parse_value_name()?;
            names.push((name, if self.eat(":") { self.parse_result_count()? } else { 1 }));
            if !self.eat(",") {
                return self.expect_in("=", " after SSA name");
            }
        }
    }

    fn parse_result_count(&mut self) -> Result<u32> {
        if self.kind != TokenKind::Integer {
            return Err(self.error_after_previous("expected integer number of results"));
        }
        let count = self.peek_unsigned::<u32>().filter(|&count| count > 0);
        let count = count.ok_or_else(|| self.error("expected named operation to have at least 1 result"))?;
        self.advance();
        Ok(count)
    }

    #[inline]
    fn name_results(&mut self, op: Op, names: &[(OperandRef, u32)], start: Span) -> Result<()> {
        if names.is_empty() {
            return Ok(());
        }
        let results = op.results(self.cx);
        let Some(&first) = results.first() else {
            return Err(Diagnostic::error(start, "cannot name an operation with no results"));
        };
        let (defined, bound) = (results.len() as u64, names.iter().map(|name| u64::from(name.1)).sum::<u64>());
        if defined != bound {
            let message = format!("operation defines {defined} results but was provided {bound} to bind");
            return Err(Diagnostic::error(start, message));
        }
        let mut position = 0;
        for &(name, count) in names {
            self.define(name, first.later(position), count)?;
            position += count;
        }
        Ok(())
    }

    #[inline]
    fn parse_custom_op_name(&mut self) -> Result<OpName> {
        let written = self.token_text();
        let name = match self.cx.registered_op_name(written) {
            Some(name) => name,
            None => self.complete_op_name(written)?,
        };
        self.advance();
        Ok(name)
    }

    fn complete_op_name(&mut self, written: &str) -> Result<OpName> {
        let full = &mut self.ops.spare_name;
        full.clear();
        if !written.contains('.') && !self.ops.default_dialect.is_empty() {
            full.extend([self.ops.default_dialect, "."]);
        }
        full.push_str(written);
        self.cx.registered_op_name(full).ok_or_else(|| {
            let (full, dialect) = (&self.ops.spare_name, dialect_of(&self.ops.spare_name));
            let tried = if full == written { String::new() } else { format!(" (tried '{full}' as well)") };
            let message = match self.cx.has_dialect(dialect) || !full.contains('.') {
                true => format!("custom op '{written}' is unknown{tried}"),
                false => format!("Dialect `{dialect}' not found for custom op '{written}'{tried}"),
            };
            self.cx.explain_unknown_op(self.error(message), full)
        })
    }

    #[inline]
    fn parse_custom_op(&mut self, state: &mut OpState) -> Result<()> {
        let info = self.cx.op_info(state.name);
        match info.hooks.syntax {
            Some((parse, _)) => parse(self, state),
            None if info.has_format => crate::format::parse_op(self, state.name, state),
            None => {
                let message = match info.links.missing_hook {
                    Some(hook) => format!("needs the missing hook `{hook}` to be read in its custom form"),
                    None => "has no custom assembly form".to_owned(),
                };
                let help = format!("write it in generic form: `\"{}\"(operands) : (types) -> (types)`", info.name);
                Err(Diagnostic::error(state.location.span(self.cx), message).help(help))
            }
        }
    }

    /// Lends lists that are empty, and keeps their allocations for a later op.
    #[inline]
    pub(crate) fn with_lists<T>(&mut self, read: impl FnOnce(&mut Self, &mut Lists) -> T) -> T {
        let mut lists = self.ops.spare_lists.pop().unwrap_or_default();
        let outcome = read(self, &mut lists);
        lists.clear();
        self.ops.spare_lists.push(lists);
        outcome
    }

    #[cold]
    fn blame_custom_op(&self, fault: Diagnostic, name: OpName) -> Diagnostic {
        if self.ops.is_fault_placed {
            return fault;
        }
        fault.prefixed(&format!("custom op '{}' ", self.cx.op_info(name).name))
    }
}
