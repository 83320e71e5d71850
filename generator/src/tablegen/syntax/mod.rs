//! From text to statements: the preprocessor, the lexer and the parser.

pub(super) mod ast;
mod cursor;
mod input;
mod lexer;
mod preprocess;
mod scan;
mod search;
mod statement;
mod token;
mod value;

use brogue_support::{Diagnostic, SourceMap};

use super::store::Store;
use super::{Options, Root};
use input::Tokens;
use preprocess::{Batch, Preprocessor};
pub use scan::{Lexical, scan};

/// Gives the top-level statements of a file and its includes, one by one.
pub(super) struct Reader<'a> {
    preprocessor: Preprocessor<'a>,
    batch: Batch,
    /// How many tokens of the batch are parsed.
    position: usize,
    /// Whether to parse what is left of a batch in which some text gave no tokens.
    pub salvages: bool,
}

impl<'a> Reader<'a> {
    pub fn new(sources: &'a mut SourceMap, root: Root<'_>, options: &'a Options) -> Result<Self, Diagnostic> {
        let preprocessor = Preprocessor::new(sources, root, options)?;
        let batch = Batch { tokens: Vec::with_capacity(2048), ..Batch::default() };
        Ok(Reader { preprocessor, batch, position: 0, salvages: false })
    }

    /// Returns the next statement, or diagnostics. After a syntax error it goes on with the statement that follows.
    pub fn next(&mut self, store: &mut Store) -> Option<Result<ast::Statement, Vec<Diagnostic>>> {
        while self.position + 1 >= self.batch.tokens.len() {
            if self.preprocessor.is_finished() {
                return None;
            }
            self.preprocessor.fill(&mut self.batch, store);
            // Where some text gave no tokens, parsing would only find errors that are not there.
            self.batch.is_spoilt = self.batch.diagnostics.iter().any(Diagnostic::is_error);
            self.position = if self.batch.is_spoilt && !self.salvages { self.batch.tokens.len() } else { 0 };
            if !self.batch.diagnostics.is_empty() {
                return Some(Err(std::mem::take(&mut self.batch.diagnostics)));
            }
        }
        let tokens = &self.batch.tokens;
        let input = Tokens::new(&tokens[self.position..]);
        let (rest, outcome) = match statement::statement(input) {
            Ok((rest, statement)) => (rest, Ok(statement)),
            Err(nom::Err::Error(error) | nom::Err::Failure(error)) if self.batch.is_spoilt => {
                (input.recover(&error), Err(Vec::new()))
            }
            Err(nom::Err::Error(error) | nom::Err::Failure(error)) => {
                (input.recover(&error), Err(error.describe(tokens, self.preprocessor.sources()).into()))
            }
            Err(nom::Err::Incomplete(_)) => unreachable!("no parser streams"),
        };
        self.position = tokens.len() - nom::Input::input_len(&rest);
        Some(outcome)
    }
}
