//! Reads IR text for an editor: it goes on past errors, and notes where things are.
//!
//! The parser asks whether it is surveying once for each block, so reading sound text for `opt` costs nothing more.

use std::ops::Range;

use brogue_spec::{OpSpec, Traits};
use brogue_support::{FileId, limits};
use foldhash::HashSet;

use super::{Parser, TokenKind, lexer};
pub use crate::format::walk;
use crate::{Context, Diagnostic, Location, ModuleOp, Op, Span, Value};

/// What is known of a piece of IR text that may have errors.
#[derive(Debug, Default)]
pub struct Survey {
    /// The errors of the parser, then those of the verifier in what was read whole.
    pub diagnostics: Vec<Diagnostic>,
    /// The ops, in the order of their starts.
    pub statements: Vec<Statement>,
    /// The names of values and blocks.
    pub names: Vec<LocalName>,
    /// The module that holds the ops which could be placed.
    pub module: Option<Op>,
}

/// The text of one op.
#[derive(Clone, Copy, Debug)]
pub struct Statement {
    /// All of it, with its results and regions.
    pub extent: Span,
    /// The token where its name should be.
    pub name: Span,
    /// The definition that this names.
    pub spec: Option<&'static OpSpec>,
    /// The op, if it could be read.
    pub op: Option<Op>,
}

/// The definition of `%name` or `^name`.
#[derive(Clone, Copy, Debug)]
pub struct LocalName {
    /// Where it starts.
    pub offset: u32,
    /// The region in which it holds.
    pub scope: Span,
    /// The first of its values and their number, unless it is a block's or its op could not be read.
    pub values: Option<(Value, u32)>,
}

impl LocalName {
    /// Returns the value that the name stands for with `#number` after it.
    pub fn value(&self, number: u32) -> Option<Value> {
        self.values.filter(|&(_, count)| number < count).map(|(first, _)| first.later(number))
    }
}

/// What the parser keeps while it surveys.
#[derive(Default)]
pub(super) struct State {
    pub found: Survey,
    /// The stand-ins for values whose definitions could not be read. One may be used as any type.
    pub unknown: HashSet<Value>,
    /// The offsets where the IR is not what the text says.
    pub damage: Vec<u32>,
    /// The offset in the text where the last region ended. Nothing before it is read twice.
    pub settled: usize,
}

impl State {
    pub fn report(&mut self, diagnostic: Diagnostic, offset: u32) {
        self.damage.push(offset);
        // A note is about an op's definition, and so is made once.
        let repeats = |earlier: &Diagnostic| {
            *earlier == diagnostic || (!earlier.is_error() && earlier.message() == diagnostic.message())
        };
        if !self.is_full() && !self.found.diagnostics.iter().any(repeats) {
            self.found.diagnostics.push(diagnostic);
        }
    }

    pub fn is_full(&self) -> bool {
        self.found.diagnostics.len() >= limits::IR_ERRORS
    }
}

impl Context {
    /// Reads and verifies a piece of a file, and goes on past its errors.
    #[doc(hidden)]
    pub fn survey(&mut self, file: FileId, range: Range<usize>) -> Survey {
        let (text, base) = (self.sources.shared_text(file), self.sources.start(file) + range.start as u32);
        let body = self.create_block();
        let was_parsing = std::mem::replace(&mut self.store.is_parsing, true);
        let mut parser = Parser::new(self, &text[range], base);
        parser.survey = Some(Box::default());
        let start = Location::at(parser.span());
        let outcome = parser.parse_top_level(body);
        let mut state = parser.survey.take().expect("it was just set");
        self.store.is_parsing = was_parsing;
        if let Err(fault) = outcome {
            state.report(fault, base);
        }
        let module = self.only_module(body).unwrap_or_else(|| ModuleOp::around(self, body, start).op());
        let State { mut found, mut damage, .. } = *state;
        found.statements.sort_by_key(|each| each.extent.start);
        damage.sort_unstable();
        let whole = if damage.is_empty() { vec![module] } else { self.undamaged(module, &found.statements, &damage) };
        for op in whole {
            found.diagnostics.extend(op.every_fault(self));
        }
        found.diagnostics.extend(self.take_diagnostics());
        found.diagnostics.truncate(limits::IR_ERRORS);
        Survey { module: Some(module), ..found }
    }

    /// Returns the outermost functions, and other isolated ops, whose text was read whole.
    fn undamaged(&self, module: Op, statements: &[Statement], damage: &[u32]) -> Vec<Op> {
        let placed: HashSet<Op> = module.nested_ops(self).collect();
        let (mut whole, mut covered) = (Vec::new(), 0);
        for &Statement { extent, spec, op, .. } in statements {
            let is_isolated = spec.is_some_and(|spec| spec.traits.has(Traits::ISOLATED_FROM_ABOVE));
            let next_damage = damage.get(damage.partition_point(|&offset| offset < extent.start));
            if is_isolated && extent.start >= covered && next_damage.is_none_or(|&offset| offset >= extent.end) {
                whole.extend(op.filter(|op| placed.contains(op)));
                covered = extent.end;
            }
        }
        whole
    }
}

impl Parser<'_> {
    pub(super) fn surveyed(&mut self) -> &mut State {
        self.survey.as_mut().expect("only a survey comes here")
    }

    /// Ends the parse with a fault, unless this is a survey.
    #[cold]
    pub(super) fn tolerate(&mut self, fault: Diagnostic) -> crate::Result<()> {
        let Some(survey) = &mut self.survey else { return Err(fault) };
        let offset = fault.span().start;
        survey.report(fault, offset);
        Ok(())
    }
}

/// Splits IR text into tokens, for an editor. A character that starts none is a [`TokenKind::Error`].
pub fn scan(text: &str) -> impl Iterator<Item = (TokenKind, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (kind, start, end) = lexer::lex(text.as_bytes(), at);
        at = match kind {
            TokenKind::Error if text[start..].starts_with('"') => {
                text[start..].find('\n').map_or(text.len(), |length| start + length)
            }
            TokenKind::Error => text.ceil_char_boundary(start + 1),
            _ => end,
        };
        (kind != TokenKind::Eof).then_some((kind, start..at))
    })
}
