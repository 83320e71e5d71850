//! Reads the builtin types.

use super::Decoder;
use crate::builtin::validity;
use crate::bytecode::format::ty::*;
use crate::bytecode::format::{FLOATS, SIGNEDNESS};
use crate::{Attribute, Result, Type, TypeKind};

impl Decoder<'_> {
    pub(super) fn read_builtin_type(&mut self) -> Result<Type> {
        let code = self.read_number()?;
        let has_attribute = matches!(code, MEMREF_IN_SPACE | UNRANKED_MEMREF_IN_SPACE | ENCODED_TENSOR);
        let attribute = has_attribute.then(|| self.read_attribute()).transpose()?;
        let memory_space = attribute.filter(|space| space.as_i64(self.cx) != Some(0));
        let kind = match code {
            INTEGER => {
                let both = self.read_number()?;
                let signedness = SIGNEDNESS[self.index(both & 3, SIGNEDNESS.len(), "signedness")?];
                TypeKind::Integer(self.narrow(both >> 2)?, signedness)
            }
            INDEX => TypeKind::Index,
            FUNCTION => TypeKind::Function(self.read_types()?, self.read_types()?),
            FIRST_FLOAT..=LAST_FLOAT => TypeKind::Float(FLOATS[(code - FIRST_FLOAT) as usize]),
            COMPLEX => TypeKind::Complex(self.read_type()?),
            MEMREF | MEMREF_IN_SPACE => {
                let (shape, element) = (self.read_shape()?, self.read_type()?);
                TypeKind::MemRef { layout: self.read_layout(shape.len())?, shape, element, memory_space }
            }
            NONE => TypeKind::None,
            TENSOR | ENCODED_TENSOR => {
                TypeKind::RankedTensor { shape: self.read_shape()?, element: self.read_type()?, encoding: attribute }
            }
            TUPLE => TypeKind::Tuple(self.read_types()?),
            UNRANKED_MEMREF | UNRANKED_MEMREF_IN_SPACE => {
                TypeKind::UnrankedMemRef { element: self.read_type()?, memory_space }
            }
            UNRANKED_TENSOR => TypeKind::UnrankedTensor(self.read_type()?),
            VECTOR | SCALABLE_VECTOR => {
                let scalable = (code == SCALABLE_VECTOR).then(|| self.read_list(Self::read_bool)).transpose()?;
                let (shape, element) = (self.read_shape()?, self.read_type()?);
                TypeKind::Vector {
                    scalable: scalable.unwrap_or_else(|| vec![false; shape.len()]).into(),
                    shape,
                    element,
                }
            }
            _ => return Err(self.error(format_args!("no builtin type has the code {code}"))),
        };
        Ok(self.cx.intern_type(kind))
    }

    fn read_types(&mut self) -> Result<Box<[Type]>> {
        self.read_list(Self::read_type).map(Into::into)
    }

    fn read_shape(&mut self) -> Result<Box<[i64]>> {
        self.read_list(Self::read_signed).map(Into::into)
    }

    /// A file spells out the identity, which a type leaves out.
    fn read_layout(&mut self, rank: usize) -> Result<Option<Attribute>> {
        let layout = Some(self.read_attribute()?);
        validity::layout(self.cx, layout, rank).map_err(|fault| self.error(fault))?;
        Ok(layout.filter(|layout| !layout.as_affine_map(self.cx).is_some_and(|map| map.is_identity(self.cx))))
    }
}
