//! Reads what a slot holds, by its representation: an op's property, or a parameter of an attribute or type.

use brogue_spec::{Repr, Slot};

use super::Decoder;
use crate::bytecode::Field;
use crate::constraint::repr_type;
use crate::{Attribute, Def, Result};

impl Decoder<'_> {
    /// Reads an instance of a definition, such as `#llvm.di_file`, with one field for each parameter.
    ///
    /// A type comes as a type attribute.
    pub fn read_instance(&mut self, name: &str, fields: &[Field]) -> Result<Attribute> {
        let def = self.definition(name, fields.len())?;
        let parameters = fields.iter().zip(def.spec(self.cx).parameters).enumerate();
        let parameters = parameters.map(|(index, (&field, slot))| {
            let value = self.read_field(field, slot)?;
            Ok(value.or(def.default(self.cx, index)))
        });
        let parameters = parameters.collect::<Result<Vec<_>>>()?;
        Ok(def.instance(self.cx, &parameters))
    }

    fn definition(&mut self, name: &str, parameters: usize) -> Result<Def> {
        let def = self.cx.def_named(name).filter(|def| !def.is_kept_as_text(self.cx));
        let def = def.filter(|def| def.spec(self.cx).parameters.len() == parameters);
        let def =
            def.ok_or_else(|| self.error(format_args!("no '{name}' with {parameters} parameters is registered")))?;
        def.prepare(self.cx);
        Ok(def)
    }

    fn read_field(&mut self, field: Field, slot: &Slot) -> Result<Option<Attribute>> {
        match field {
            Field::Plain => {
                let value = self.read_plain(&slot.repr)?;
                Ok(Some(value).filter(|value| !slot.optional || value.as_u64(self.cx) != Some(0)))
            }
            Field::Attribute => self.read_attribute().map(Some),
            Field::OptionalAttribute => self.read_optional_attribute(),
            Field::OptionalNumber => {
                let (number, is_present) = self.read_flagged()?;
                is_present.then(|| self.number_attribute(&slot.repr, number)).transpose()
            }
            Field::OptionalList if !self.read_bool()? => Ok(None),
            Field::OptionalList if matches!(slot.repr, Repr::List(Repr::Integer(..))) => {
                self.read_plain(&slot.repr).map(Some)
            }
            Field::OptionalList => {
                let items =
                    self.read_list(|d| d.read_optional_attribute()?.ok_or_else(|| d.error("an item is absent")))?;
                Ok(Some(self.cx.array_attr(&items)))
            }
            Field::Omitted => Ok(None),
        }
    }

    /// Reads a value as [`Field::Plain`] describes.
    pub(super) fn read_plain(&mut self, repr: &Repr) -> Result<Attribute> {
        match *repr {
            Repr::Bool => self.read_bool().map(Attribute::from),
            Repr::UnitProperty => Ok(if self.read_bool()? { Attribute::UNIT } else { Attribute::FALSE }),
            Repr::Integer(..=64, _) | Repr::Index | Repr::Enum(_) | Repr::BareEnum(_) => {
                let number = self.read_number()?;
                self.number_attribute(repr, number)
            }
            Repr::EnumDef(name, cases) => {
                let (def, case) = (self.definition(name, 1)?, self.read_plain(&Repr::BareEnum(cases))?);
                Ok(self.cx.def_attribute(def, &[Some(case)]))
            }
            Repr::String | Repr::SymbolName => self.read_identifier().map(|text| self.cx.identifier_attr(text)),
            Repr::Type | Repr::TypeDef(_) => self.read_type().map(|ty| self.cx.type_attr(ty)),
            Repr::List(item) | Repr::BracketedList(item) => {
                self.read_list(|d| d.read_plain(item)).map(|items| self.cx.array_attr(&items))
            }
            Repr::DenseArray(item @ (Repr::Bool | Repr::Integer(..=64, _))) => {
                let values = self.read_list(|d| Ok(d.read_plain(item)?.as_i64(d.cx).expect("the item is a number")))?;
                let element = repr_type(self.cx, item).expect("a number has a type");
                Ok(self.cx.dense_array(element, &values))
            }
            Repr::Maybe(item, _) => {
                let item = self.read_bool()?.then(|| self.read_plain(item)).transpose()?;
                Ok(self.cx.array_attr(item.as_slice()))
            }
            _ => self.read_attribute(),
        }
    }

    /// A negative number may be stored with or without the bits above its width.
    fn number_attribute(&mut self, repr: &Repr, number: u64) -> Result<Attribute> {
        let ty = repr_type(self.cx, repr).filter(|ty| !ty.is_float(self.cx));
        let ty = ty.ok_or_else(|| self.error("a parameter that is no integer is stored as a number"))?;
        let (width, number) = (ty.integer_layout(self.cx).0, number.cast_signed());
        if [false, true].into_iter().all(|is_unsigned| crate::builtin::wrap(number, width, is_unsigned) != number) {
            return Err(self.error(format_args!("{number} does not fit in {width} bits")));
        }
        Ok(self.cx.integer_attr(ty, number))
    }
}
