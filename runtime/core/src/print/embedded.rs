//! Prints the types and attributes that bytecode stores as text.

use super::Printer;
use crate::builtin::Held;
use crate::{Attribute, Context, Identifier};

/// A text, and what it mentions that the file must know of.
pub(crate) struct Printed {
    pub text: Vec<u8>,
    /// In the order of their numbers.
    pub distinct: Vec<Attribute>,
    pub resources: Vec<Identifier>,
}

impl Context {
    /// Prints with no aliases, and with these numbers for distinct attributes.
    pub(crate) fn print_embedded(&self, held: Held, numbers: impl IntoIterator<Item = (Attribute, usize)>) -> Printed {
        let mut printer = Printer::new(self);
        printer.numbering.distinct.extend(numbers);
        match held {
            Held::Type(ty) => printer.print_type(ty),
            Held::Attribute(attribute) => printer.print_attribute(attribute),
        }
        let numbers = &printer.numbering.distinct;
        let mut distinct: Vec<Attribute> = numbers.keys().copied().collect();
        distinct.sort_unstable_by_key(|each| numbers[each]);
        Printed { text: printer.out, distinct, resources: printer.numbering.resources }
    }
}
