//! Reads attributes and parameters by name, so that one table serves a whole family of ops.

use brogue::spec::{Repr, Slot};
use brogue::{Attribute, BStr, Context, Op, Type};

/// An op with its attributes, or a dialect's attribute with its parameters.
pub(super) trait Fields: Copy {
    fn field(self, cx: &Context, name: &str) -> Option<Attribute>;

    fn declared(self, cx: &Context) -> &'static [Slot];

    /// Tells whether a unit field is there, or a boolean one is true.
    fn flag(self, cx: &Context, name: &str) -> bool {
        matches!(self.field(cx, name), Some(Attribute::UNIT | Attribute::TRUE))
    }

    /// Returns an integer, or the value of an enum.
    fn number(self, cx: &Context, name: &str) -> Option<i64> {
        let field = self.field(cx, name)?;
        field.as_i64(cx).or_else(|| field.as_def(cx)?.1.first().copied()??.as_i64(cx))
    }

    /// Returns how an enum is spelled, or nothing if it is absent.
    fn keyword(self, cx: &Context, name: &str) -> &'static str {
        let spelling = || {
            let value = self.number(cx, name)?;
            let slot = self.declared(cx).iter().find(|slot| slot.name == name)?;
            let (Repr::Enum(spec) | Repr::BareEnum(spec) | Repr::EnumDef(_, spec)) = slot.repr else { return None };
            spec.cases.iter().find(|case| case.1 == value as u64)
        };
        // The dialect puts an underscore before the words that C++ reserves.
        spelling().map_or("", |case| case.0.trim_start_matches('_'))
    }

    /// Returns a string, or the name of a symbol.
    fn string<'c>(self, cx: &'c Context, name: &str) -> Option<&'c BStr> {
        self.field(cx, name).and_then(|field| field.as_string(cx).or_else(|| field.as_symbol(cx)))
    }

    fn held_type(self, cx: &Context, name: &str) -> Option<Type> {
        self.field(cx, name)?.as_type(cx)
    }

    fn list<'c>(self, cx: &'c Context, name: &str) -> &'c [Attribute] {
        self.field(cx, name).and_then(|field| field.as_array(cx)).unwrap_or_default()
    }

    fn numbers<'c>(self, cx: &'c Context, name: &str) -> &'c [i64] {
        self.field(cx, name).and_then(|field| field.as_dense_i64s(cx)).unwrap_or_default()
    }
}

impl Fields for Op {
    fn field(self, cx: &Context, name: &str) -> Option<Attribute> {
        self.attribute(cx, name)
    }

    fn declared(self, cx: &Context) -> &'static [Slot] {
        self.spec(cx).map_or(&[], |spec| spec.slots)
    }
}

impl Fields for Attribute {
    fn field(self, cx: &Context, name: &str) -> Option<Attribute> {
        *self.as_def(cx)?.1.get(self.declared(cx).iter().position(|slot| slot.name == name)?)?
    }

    fn declared(self, cx: &Context) -> &'static [Slot] {
        self.as_def(cx).map_or(&[], |(def, _)| def.spec(cx).parameters)
    }
}

/// Returns the name of a dialect's attribute, such as `#llvm.zero`, or nothing for a builtin one.
pub(super) fn def_name(cx: &Context, attribute: Attribute) -> &'static str {
    attribute.as_def(cx).map_or("", |(def, _)| def.name(cx))
}
