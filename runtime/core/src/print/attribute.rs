//! Prints attributes.

use std::borrow::Borrow;

use foldhash::{HashMap, HashSet};

use super::Printer;
use crate::{AttrKind, Attribute, Identifier, NamedAttribute, Type};

/// When an attribute's type is left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Elision {
    Never,
    /// When it is `i64` or `f64`, which the parser assumes.
    Default,
    Always,
}

/// What is numbered or listed in the order in which it is first printed.
#[derive(Default)]
pub(super) struct Numbering {
    pub distinct: HashMap<Attribute, usize>,
    pub resources: Vec<Identifier>,
    listed: HashSet<Identifier>,
}

impl Printer<'_> {
    /// Prints an attribute, or its alias.
    pub fn print_attribute(&mut self, attribute: Attribute) {
        self.print_attribute_with(attribute, Elision::Never);
    }

    /// Prints an attribute, or its alias, without the colon and type that may follow it.
    pub fn print_attribute_without_type(&mut self, attribute: Attribute) {
        self.print_attribute_with(attribute, Elision::Always);
    }

    /// Prints `{name = value, flag}`, in the order given.
    pub fn print_dictionary(&mut self, entries: impl IntoIterator<Item = impl Borrow<NamedAttribute>>) {
        self.write("{");
        self.print_separated(entries, |p, entry| p.print_entry(entry.borrow().name.text(p.cx), entry.borrow().value));
        self.write("}");
    }

    /// Prints `name = value`, or the name alone for the unit attribute.
    pub fn print_entry(&mut self, name: impl AsRef<[u8]>, value: Attribute) {
        self.print_keyword_or_string(name);
        if value != Attribute::UNIT {
            self.write(" = ");
            self.print_attribute(value);
        }
    }

    pub(super) fn print_attribute_with(&mut self, attribute: Attribute, elision: Elision) {
        if self.print_alias(attribute) {
            return;
        }
        match attribute.kind(self.cx) {
            AttrKind::Dialect(..) | AttrKind::Opaque { .. } | AttrKind::Float(..) | AttrKind::DenseArray(..)
                if elision == Elision::Never =>
            {
                self.print_remembered(false, attribute.index(), |p| p.print_attribute_in_full(attribute, elision));
            }
            _ => self.print_attribute_in_full(attribute, elision),
        }
    }

    pub(super) fn print_attribute_in_full(&mut self, attribute: Attribute, elision: Elision) {
        let cx = self.cx;
        let (ty, is_default) = match *attribute.kind(cx) {
            AttrKind::Unit => return self.write("unit"),
            AttrKind::Integer(Type::I1, value) => return self.print_bool(value != 0),
            AttrKind::Integer(ty, value) => {
                self.print_integer_of_type(value, ty);
                (ty, ty == Type::I64)
            }
            AttrKind::Float(ty, bits) => {
                let kind = ty.as_float(cx).expect("a float attribute has a float type");
                (ty, self.print_float_bits(kind, bits) && ty == Type::F64)
            }
            AttrKind::String(text, ty) => {
                self.print_string(text.text(cx));
                (ty, false)
            }
            AttrKind::Type(ty) => return self.print_type(ty),
            AttrKind::SymbolRef(root, ref nested) => {
                self.print_symbol_name(root.text(cx));
                for name in nested {
                    self.write("::");
                    self.print_symbol_name(name.text(cx));
                }
                return;
            }
            _ => {
                self.nested(|p| p.print_compound_attribute(attribute));
                (attribute.ty(cx).unwrap_or(Type::NONE), false)
            }
        };
        if ty != Type::NONE && (elision == Elision::Never || elision == Elision::Default && !is_default) {
            self.write(" : ");
            self.print_type(ty);
        }
    }

    fn print_compound_attribute(&mut self, attribute: Attribute) {
        let cx = self.cx;
        match attribute.kind(cx) {
            AttrKind::WideInteger(_, value) => write!(self, "{value}"),
            AttrKind::Array(items) => {
                self.write("[");
                self.print_separated(items, |p, &item| p.print_attribute_with(item, Elision::Default));
                self.write("]");
            }
            AttrKind::Dictionary(entries) => self.print_dictionary(entries),
            AttrKind::DenseArray(element, _) | AttrKind::WideDenseArray(element, _) => {
                self.print_dense_array(*element, attribute)
            }
            AttrKind::DenseElements(..) | AttrKind::DenseStrings(..) => {
                self.write("dense<");
                self.print_elements(attribute, true);
                self.write(">");
            }
            AttrKind::DenseResource(_, name) => {
                if !self.aliases.is_collecting() && self.numbering.listed.insert(*name) {
                    self.numbering.resources.push(*name);
                }
                self.write("dense_resource<");
                self.print_keyword_or_string(name.text(cx));
                self.write(">");
            }
            AttrKind::SparseElements { indices, values, .. } => self.print_sparse_elements(*indices, *values),
            AttrKind::AffineMap(map) => self.print_affine_map_attribute(map),
            AttrKind::IntegerSet(set) => self.print_integer_set(set),
            AttrKind::StridedLayout { offset, strides } => {
                self.write("strided<[");
                self.print_separated(strides, |p, &stride| p.print_size(stride));
                self.write("]");
                if *offset != 0 {
                    self.write(", offset: ");
                    self.print_size(*offset);
                }
                self.write(">");
            }
            AttrKind::Distinct(_, held) => {
                let next = self.numbering.distinct.len();
                let id = *self.numbering.distinct.entry(attribute).or_insert(next);
                write!(self, "distinct[{id}]<");
                if *held != Attribute::UNIT {
                    self.print_attribute(*held);
                }
                self.write(">");
            }
            AttrKind::Location(location) => {
                self.write("loc(");
                self.print_location_body(location);
                self.write(")");
            }
            AttrKind::Opaque { dialect, text, .. } => {
                self.write("#");
                self.print_dialect_symbol(|p| p.write(dialect.text(cx)), |p| p.write(text.text(cx)));
            }
            AttrKind::Dialect(def, parameters) => self.print_def(*def, parameters),
            AttrKind::Unit
            | AttrKind::Integer(..)
            | AttrKind::Float(..)
            | AttrKind::String(..)
            | AttrKind::Type(_)
            | AttrKind::SymbolRef(..) => unreachable!("the caller prints simple attributes"),
        }
    }
}
