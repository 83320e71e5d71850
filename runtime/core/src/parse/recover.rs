//! Finds a way on after an error, in a survey.
//!
//! An op that cannot be read is skipped, up to the next line that is indented no further. The names that it would
//! have defined get stand-ins, so that their uses are no errors, and its regions are read by themselves.

use brogue_spec::{OpSpec, OpSyntax};

use super::survey::Statement;
use super::{Checkpoint, OperandRef, Parser, TokenKind, lexer};
use crate::{Block, Diagnostic, Result, Severity, Span};

impl Parser<'_> {
    /// As [`Parser::parse_op`], but it notes the op's text, and skips that if it has an error.
    pub(super) fn survey_op(&mut self, block: Block) {
        let (start, first) = (self.checkpoint(), self.span());
        let results = self.loose_results();
        let (name, is_custom) = (self.span(), self.kind == TokenKind::BareIdentifier);
        let spec = self.spec_of_token();
        self.rewind(start);

        let (last, outer) = (block.last_op(self.cx), (self.ops.default_dialect, self.ops.binds_arguments));
        let outcome = self.parse_op(block);
        let op = block.last_op(self.cx).filter(|&op| Some(op) != last);
        if let Err(fault) = outcome {
            let unread = spec.filter(|_| is_custom).and_then(|spec| self.left_to_rust(spec, name));
            let fault = unread.unwrap_or_else(|| fault.or_at(name));
            self.surveyed().report(fault, first.start);
            self.ops.default_dialect = spec.and_then(|spec| spec.default_dialect).unwrap_or(outer.0);
            self.skip_statement(start, &results);
            (self.ops.default_dialect, self.ops.binds_arguments) = outer;
            results.into_iter().for_each(|result| self.define_unknown(result));
        }
        self.ops.is_fault_placed = false;
        let extent = self.span_from(first);
        self.surveyed().found.statements.push(Statement { extent, name, spec, op });
    }

    /// Runs `parse`. If that fails in a survey, the statement is skipped and there is no result.
    pub(super) fn or_skip<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        let start = self.checkpoint();
        parse(self).map(Some).or_else(|fault| {
            self.tolerate(fault)?;
            self.rewind(start);
            if self.kind == TokenKind::CaretIdentifier {
                self.skip_block_header();
            } else {
                self.skip_statement(start, &[]);
            }
            Ok(None)
        })
    }

    /// Reads what looks like the names of results, with their `=`.
    fn loose_results(&mut self) -> Vec<OperandRef> {
        let mut names = Vec::new();
        while let Ok(name) = self.parse_value_name() {
            names.push(name);
            if self.eat(":") && self.kind == TokenKind::Integer {
                self.advance();
            }
            if !self.eat(",") {
                return if self.eat("=") { names } else { Vec::new() };
            }
        }
        Vec::new()
    }

    fn spec_of_token(&self) -> Option<&'static OpSpec> {
        let (written, specs) = (self.token_text().trim_matches('"'), &self.cx.registry.op_specs);
        specs.get(written).or_else(|| specs.get(&*format!("{}.{written}", self.ops.default_dialect))).copied()
    }

    /// The text of an op whose hooks are not here may well be right.
    fn left_to_rust(&mut self, spec: &'static OpSpec, name: Span) -> Option<Diagnostic> {
        let known = self.cx.op_name(spec.name);
        let info = self.cx.op_info(known);
        let needs_hook = matches!(spec.syntax, OpSyntax::Hook) || info.links.missing_hook.is_some();
        let message = format!("`{}` is not checked here, since Rust hooks read its custom form", spec.name);
        (needs_hook && info.hooks.syntax.is_none()).then(|| Diagnostic::new(Severity::Note, name, message))
    }

    /// Moves past the statement at `start`, and at least one token.
    fn skip_statement(&mut self, start: Checkpoint, results: &[OperandRef]) {
        self.rewind(start);
        let (first, indent) = (self.start(), self.indent());
        let settled = self.surveyed().settled;
        if settled > first {
            self.resume_at(settled);
        }
        let (mut braces, mut arguments) = (0_usize, Vec::new());
        while self.kind != TokenKind::Eof {
            if self.surveyed().is_full() {
                return self.resume_at(self.text.len());
            } else if self.start() > first && self.ends_statement(braces, indent) {
                return;
            } else if self.kind == TokenKind::PercentIdentifier {
                let name = self.parse_value_name().ok();
                arguments.extend(name.filter(|&name| !results.iter().any(|result| result.has_name_of(name))));
            } else if !(braces == 0 && self.opens_region() && self.nested(|p| p.loose_region(&arguments)).is_ok()) {
                braces = (braces + usize::from(self.at("{"))).saturating_sub(self.at("}").into());
                self.skip_token();
            }
        }
    }

    fn ends_statement(&self, open_braces: usize, indent: usize) -> bool {
        let is_label = self.kind == TokenKind::CaretIdentifier;
        match open_braces {
            0 if self.at("}") => true,
            0 => self.starts_line() && self.kind != TokenKind::Punctuation && self.indent() <= indent,
            _ => self.starts_line() && !is_label && self.indent() < indent,
        }
    }

    /// Tells a region from a dictionary, whose first key has `=`, `,` or `}` after it.
    fn opens_region(&self) -> bool {
        let text = self.text.as_bytes();
        let (kind, start, end) = lexer::lex(text, self.end);
        let is_key = matches!(kind, TokenKind::BareIdentifier | TokenKind::String) && {
            let (_, next, _) = lexer::lex(text, end);
            matches!(text.get(next), Some(b'=' | b',' | b'}'))
        };
        self.at("{") && !is_key && text[self.end..start].contains(&b'\n')
    }

    /// Reads a region of an op that is being skipped. Any name before it may be that of an argument.
    fn loose_region(&mut self, arguments: &[OperandRef]) -> Result<()> {
        let outer = self.enter_scope();
        arguments.iter().for_each(|&name| self.define_unknown(name));
        let outcome = self.parse_region(&[]);
        self.leave_scope(outer).and(outcome.map(drop))
    }

    fn skip_block_header(&mut self) {
        self.advance();
        while self.kind != TokenKind::Eof && !self.starts_line() && !self.at("}") {
            match self.parse_value_name() {
                Ok(name) => self.define_unknown(name),
                Err(_) => self.skip_token(),
            }
        }
    }

    /// Text that is no token is skipped to the end of its line, or to the brace that ends that line.
    fn skip_token(&mut self) {
        if self.kind != TokenKind::Error {
            return self.advance();
        }
        let line = self.text[self.end..].lines().next().unwrap_or_default();
        let length = line.trim_end().strip_suffix('{').filter(|rest| !rest.is_empty()).unwrap_or(line).len();
        self.resume_at(self.end + length);
    }

    fn starts_line(&self) -> bool {
        self.text.as_bytes()[self.previous_end.min(self.start())..self.start()].contains(&b'\n')
    }

    /// Returns the indentation of the current token's line.
    fn indent(&self) -> usize {
        let before = &self.text[..self.start()];
        let line = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
        line.len() - line.trim_start().len()
    }
}
