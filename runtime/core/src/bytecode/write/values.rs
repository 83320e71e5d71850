//! Writes what a slot holds, by its representation: an op's property, or a parameter of an attribute or type.

use brogue_spec::Repr;

use super::Encoder;
use crate::bytecode::Field;
use crate::{Attribute, Def};

impl Encoder<'_> {
    /// Writes the parameters of an instance, as [`Attribute::as_def`] and [`Type::as_def`](crate::Type::as_def) give
    /// them, with one field for each. It tells whether the fields could hold them all.
    #[must_use]
    pub fn write_instance(&mut self, (def, parameters): (Def, &[Option<Attribute>]), fields: &[Field]) -> bool {
        let mut all = fields.iter().zip(parameters).zip(def.spec(self.cx).parameters);
        fields.len() == parameters.len()
            && all.all(|((&field, &value), slot)| self.write_field(field, &slot.repr, value).is_some())
    }

    fn write_field(&mut self, field: Field, repr: &Repr, value: Option<Attribute>) -> Option<()> {
        match (field, value) {
            (Field::Plain, _) => self.write_plain(repr, value)?,
            (Field::Attribute, _) => self.write_attribute(value?),
            (Field::OptionalAttribute, _) => self.write_optional_attribute(value),
            (Field::OptionalNumber, None) => self.write_flagged(0, false),
            (Field::OptionalNumber, Some(number)) => {
                self.write_flagged(number.as_u64(self.cx).filter(|n| n >> 63 == 0)?, true)
            }
            (Field::OptionalList, Some(list)) if list.as_array(self.cx) != Some(&[]) => {
                self.write_bool(true);
                match repr {
                    Repr::List(Repr::Integer(..)) => self.write_plain(repr, value)?,
                    _ => self.write_list(list.as_array(self.cx)?, |e, item| e.write_optional_attribute(Some(item))),
                }
            }
            (Field::OptionalList, _) => self.write_bool(false),
            (Field::Omitted, None) => {}
            (Field::Omitted, Some(_)) => return None,
        }
        Some(())
    }

    /// Writes a value as [`Field::Plain`] describes. It gives `None` if the value is not of the representation.
    pub(super) fn write_plain(&mut self, repr: &Repr, value: Option<Attribute>) -> Option<()> {
        let cx = self.cx;
        let items = || value.map_or(Some(&[][..]), |list| list.as_array(cx));
        match *repr {
            Repr::Bool | Repr::UnitProperty => self.write_bool(value.is_some_and(|value| value != Attribute::FALSE)),
            Repr::Integer(..=64, _) | Repr::Index => {
                self.write_number(value.map_or(Some(0), |value| value.as_i64(cx))?.cast_unsigned());
            }
            Repr::Enum(_) | Repr::BareEnum(_) => self.write_number(value.map_or(Some(0), |value| value.as_u64(cx))?),
            Repr::EnumDef(_, cases) => self.write_plain(&Repr::BareEnum(cases), *value?.as_def(cx)?.1.first()?)?,
            Repr::String | Repr::SymbolName => self.write_string(value?.as_string(cx)?),
            Repr::Type | Repr::TypeDef(_) => self.write_type(value?.as_type(cx)?),
            Repr::List(item) | Repr::BracketedList(item) | Repr::Maybe(item, _) => {
                match (repr, items()?.len()) {
                    (Repr::Maybe(..), count) => self.write_bool(count > 0),
                    (_, count) => self.out.count(count),
                }
                items()?.iter().try_for_each(|&each| self.write_plain(item, Some(each)))?;
            }
            Repr::DenseArray(item @ (Repr::Bool | Repr::Integer(..=64, _))) => {
                self.write_list(value?.as_dense_i64s(cx)?, |e, each| match item {
                    Repr::Bool => e.write_bool(each != 0),
                    _ => e.write_number(each.cast_unsigned()),
                });
            }
            _ => self.write_attribute(value?),
        }
        Some(())
    }
}
