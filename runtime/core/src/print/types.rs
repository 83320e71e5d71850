//! Prints types.

use std::ops::Range;

use brogue_spec::Signedness;

use super::Printer;
use super::attribute::Elision;
use crate::{Attribute, Type, TypeKind};

/// The text of the types and attributes that have been printed, since programs repeat a few often.
#[derive(Default)]
pub(super) struct Texts {
    bytes: Vec<u8>,
    /// Ranges in `bytes`, by [`Type::index`].
    types: Vec<Range<u32>>,
    /// Ranges in `bytes`, by [`Attribute::index`].
    attributes: Vec<Range<u32>>,
}

impl Texts {
    /// Past this many bytes, nothing more is kept.
    const CAPACITY: usize = 16 << 20;

    fn table(&mut self, is_type: bool) -> &mut Vec<Range<u32>> {
        if is_type { &mut self.types } else { &mut self.attributes }
    }
}

impl Printer<'_> {
    /// Prints a type, or its alias.
    #[inline]
    pub fn print_type(&mut self, ty: Type) {
        match ty {
            Type::I32 => self.write("i32"),
            Type::I64 => self.write("i64"),
            _ => self.print_other_type(ty),
        }
    }

    fn print_other_type(&mut self, ty: Type) {
        self.print_remembered(true, ty.index(), |p| {
            if !p.print_type_alias(ty) {
                p.print_type_in_full(ty);
            }
        });
    }

    /// Runs `print`, or repeats what it wrote for this type or attribute before.
    #[inline]
    pub(super) fn print_remembered(&mut self, is_type: bool, index: usize, print: impl FnOnce(&mut Self)) {
        // Inside a recursive type, text depends on what encloses it.
        if !self.enclosing.is_empty() {
            return print(self);
        }
        if let Some(range) = self.texts.table(is_type).get(index).filter(|range| range.end > 0).cloned() {
            return self.out.extend_from_slice(&self.texts.bytes[range.start as usize..range.end as usize]);
        }
        let start = self.out.len();
        print(self);
        let (texts, text) = (&mut self.texts, &self.out[start..]);
        // Short texts, such as those for messages, are not worth a table.
        let is_worthwhile = self.depth == 0 && self.flushed + start > 4096 && !self.aliases.is_collecting();
        if is_worthwhile && texts.bytes.len() + text.len() <= Texts::CAPACITY {
            let range = texts.bytes.len() as u32..(texts.bytes.len() + text.len()) as u32;
            texts.bytes.extend_from_slice(text);
            let table = texts.table(is_type);
            table.resize(table.len().max(index + 1), 0..0);
            table[index] = range;
        }
    }

    /// Prints types with commas between them.
    pub fn print_types(&mut self, types: impl IntoIterator<Item = impl std::borrow::Borrow<Type>>) {
        self.print_separated(types, |p, ty| p.print_type(*ty.borrow()));
    }

    /// Prints `(inputs) -> results`.
    pub fn print_function_type(
        &mut self,
        inputs: impl IntoIterator<Item = impl std::borrow::Borrow<Type>>,
        results: impl IntoIterator<Item = impl std::borrow::Borrow<Type>>,
    ) {
        self.write("(");
        self.print_types(inputs);
        self.write(") -> ");
        self.print_result_types(results);
    }

    /// Prints what follows the arrow of a function type: one type bare, or any number in parentheses.
    pub fn print_result_types(&mut self, results: impl IntoIterator<Item = impl std::borrow::Borrow<Type>>) {
        let mut results = results.into_iter().map(|ty| *ty.borrow()).peekable();
        match (results.next(), results.peek()) {
            (Some(only), None) if only.as_function(self.cx).is_none() => self.print_type(only),
            (first, _) => {
                self.write("(");
                self.print_types(first.into_iter().chain(results));
                self.write(")");
            }
        }
    }

    pub(super) fn print_type_in_full(&mut self, ty: Type) {
        match *ty.kind(self.cx) {
            TypeKind::Integer(width, signedness) => {
                self.write(match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                self.print_integer(width);
            }
            TypeKind::Index => self.write("index"),
            TypeKind::Float(kind) => self.write(kind.name()),
            TypeKind::None => self.write("none"),
            ref kind => self.within_type(ty, |p| p.print_compound_type(kind)),
        }
    }

    fn print_compound_type(&mut self, kind: &TypeKind) {
        let cx = self.cx;
        match kind {
            TypeKind::Function(inputs, results) => return self.print_function_type(inputs, results),
            TypeKind::Dialect(def, parameters) => return self.print_def(*def, parameters),
            TypeKind::Opaque { dialect, text } => {
                self.write("!");
                return self.print_dialect_symbol(|p| p.write(dialect.text(cx)), |p| p.write(text.text(cx)));
            }
            TypeKind::Complex(element) => self.print_shaped("complex<", &[], *element),
            TypeKind::Tuple(items) => {
                self.write("tuple<");
                self.print_types(items);
            }
            TypeKind::Vector { shape, scalable, element } => {
                self.write("vector<");
                for (size, &is_scalable) in shape.iter().zip(scalable) {
                    if is_scalable { write!(self, "[{size}]x") } else { write!(self, "{size}x") }
                }
                self.print_type(*element);
            }
            TypeKind::RankedTensor { shape, element, encoding } => {
                self.print_shaped("tensor<", shape, *element);
                self.print_type_suffix(*encoding, Elision::Never);
            }
            TypeKind::UnrankedTensor(element) => self.print_shaped("tensor<*x", &[], *element),
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                self.print_shaped("memref<", shape, *element);
                self.print_type_suffix(*layout, Elision::Default);
                self.print_type_suffix(*memory_space, Elision::Default);
            }
            TypeKind::UnrankedMemRef { element, memory_space } => {
                self.print_shaped("memref<*x", &[], *element);
                self.print_type_suffix(*memory_space, Elision::Default);
            }
            TypeKind::Integer(..) | TypeKind::Index | TypeKind::Float(_) | TypeKind::None => {
                unreachable!("the caller prints scalar types")
            }
        }
        self.write(">");
    }

    fn print_shaped(&mut self, opening: &str, shape: &[i64], element: Type) {
        self.write(opening);
        for &size in shape {
            self.print_size(size);
            self.write("x");
        }
        self.print_type(element);
    }

    pub(super) fn print_size(&mut self, size: i64) {
        if size == Type::DYNAMIC { self.write("?") } else { self.print_integer(size) }
    }

    fn print_type_suffix(&mut self, attribute: Option<Attribute>, elision: Elision) {
        if let Some(attribute) = attribute {
            self.write(", ");
            self.print_attribute_with(attribute, elision);
        }
    }
}
