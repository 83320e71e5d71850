//! Reads the types and attributes that bytecode stores as text.

use std::mem;

use foldhash::HashMap;

use super::Parser;
use crate::builtin::Held;
use crate::{Attribute, Context, Identifier, Result};

/// What the texts of one file share.
#[derive(Default)]
pub(crate) struct Embedded {
    pub distinct: HashMap<u64, Attribute>,
    /// Each resource's name in the file, and in the context.
    pub resources: HashMap<Identifier, Identifier>,
    expanded: u64,
}

impl Embedded {
    fn swap_with(&mut self, parser: &mut Parser<'_>) {
        mem::swap(&mut self.distinct, &mut parser.definitions.distinct);
        mem::swap(&mut self.resources, &mut parser.definitions.resources);
        mem::swap(&mut self.expanded, &mut parser.definitions.expanded);
    }
}

impl Context {
    pub(crate) fn parse_embedded(&mut self, text: &str, is_type: bool, shared: &mut Embedded) -> Result<Held> {
        let was_parsing = mem::replace(&mut self.store.is_parsing, true);
        let outcome = self.parse_whole(text, |p| {
            shared.swap_with(p);
            let held = if is_type { p.parse_type().map(Held::Type) } else { p.parse_attribute().map(Held::Attribute) };
            shared.swap_with(p);
            held
        });
        self.store.is_parsing = was_parsing;
        outcome
    }
}
