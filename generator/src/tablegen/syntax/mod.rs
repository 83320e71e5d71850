//! From text to statements: the preprocessor, the lexer and the parser.

pub(super) mod ast;
mod input;
mod lexer;
mod preprocess;
mod search;
mod statement;
mod token;
mod value;

use brogue_support::{Diagnostic, SourceMap};

use input::Tokens;
pub(super) use preprocess::tokenize;
use token::{Kind, Token};

/// Parses top-level statements one by one. After a syntax error it goes on with the next statement.
pub(super) fn statements<'a>(
    tokens: &'a [Token],
    sources: &'a SourceMap,
) -> impl Iterator<Item = Result<ast::Statement, Diagnostic>> {
    let mut input = Tokens::new(tokens);
    std::iter::from_fn(move || {
        if input.peek().kind == Kind::End {
            return None;
        }
        Some(match statement::statement(input) {
            Ok((rest, statement)) => {
                input = rest;
                Ok(statement)
            }
            Err(nom::Err::Error(error) | nom::Err::Failure(error)) => {
                input = input.recover(&error);
                Err(error.describe(tokens, sources))
            }
            Err(nom::Err::Incomplete(_)) => unreachable!("no parser streams"),
        })
    })
}
