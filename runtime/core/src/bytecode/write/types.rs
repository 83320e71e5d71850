//! Writes the builtin types.

use super::Encoder;
use super::entry::Form;
use crate::bytecode::format::ty::*;
use crate::bytecode::format::{FLOATS, SIGNEDNESS};
use crate::{Attribute, Type, TypeKind};

impl Encoder<'_> {
    /// Tells whether the type has an encoding. One that has none is stored as text.
    pub(super) fn write_builtin_type(&mut self, ty: Type) -> bool {
        match *ty.kind(self.cx) {
            TypeKind::Integer(width, signedness) => {
                let low = SIGNEDNESS.iter().take_while(|&&other| other != signedness).count();
                self.write_number(INTEGER);
                self.write_number(u64::from(width) << 2 | low as u64);
            }
            TypeKind::Index => self.write_number(INDEX),
            TypeKind::Float(kind) => match FLOATS.iter().position(|&other| other == kind) {
                Some(index) => self.write_number(FIRST_FLOAT + index as u64),
                None => return false,
            },
            TypeKind::None => self.write_number(NONE),
            TypeKind::Complex(element) => self.write_typed(COMPLEX, element),
            TypeKind::Tuple(ref items) => {
                self.write_number(TUPLE);
                self.write_list(items, Self::write_type);
            }
            TypeKind::Function(ref inputs, ref results) => {
                self.write_number(FUNCTION);
                self.write_list(inputs, Self::write_type);
                self.write_list(results, Self::write_type);
            }
            TypeKind::Vector { ref shape, ref scalable, element } => {
                if scalable.contains(&true) {
                    self.write_number(SCALABLE_VECTOR);
                    self.write_list(scalable, Self::write_bool);
                } else {
                    self.write_number(VECTOR);
                }
                self.write_shaped(shape, element);
            }
            TypeKind::RankedTensor { ref shape, element, encoding } => {
                self.write_code(TENSOR, ENCODED_TENSOR, encoding);
                self.write_shaped(shape, element);
            }
            TypeKind::UnrankedTensor(element) => self.write_typed(UNRANKED_TENSOR, element),
            TypeKind::MemRef { ref shape, element, layout, memory_space } => {
                self.write_code(MEMREF, MEMREF_IN_SPACE, memory_space);
                self.write_shaped(shape, element);
                match layout {
                    Some(layout) => self.write_attribute(layout),
                    None => self.write_identity(shape.len()),
                }
            }
            TypeKind::UnrankedMemRef { element, memory_space } => {
                self.write_code(UNRANKED_MEMREF, UNRANKED_MEMREF_IN_SPACE, memory_space);
                self.write_type(element);
            }
            TypeKind::Opaque { .. } | TypeKind::Dialect(..) => return false,
        }
        true
    }

    /// Writes the code of a type that has another for when an attribute follows.
    fn write_code(&mut self, without: u64, with: u64, attribute: Option<Attribute>) {
        self.write_number(if attribute.is_some() { with } else { without });
        attribute.into_iter().for_each(|attribute| self.write_attribute(attribute));
    }

    fn write_shaped(&mut self, shape: &[i64], element: Type) {
        self.write_list(shape, Self::write_signed);
        self.write_type(element);
    }

    fn write_identity(&mut self, rank: usize) {
        let names = (0..rank).map(|index| format!("d{index}")).collect::<Vec<_>>().join(", ");
        let index = self.made(Form::Text, |e| e.out.extend(format!("affine_map<({names}) -> ({names})>\0").bytes()));
        self.write_number(index);
    }
}
