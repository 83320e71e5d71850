//! Reads dense arrays, and dense and sparse elements.

use brogue_spec::Signedness;
use smallvec::SmallVec;

use super::number::{Integer, Literal};
use super::resource::decode_hex;
use super::{Parser, TokenKind, unquote};
use crate::builtin::{validity, wrap};
use crate::{AttrKind, Attribute, DenseElements, Result, Span, Type, TypeKind};

/// The inside of `dense<...>`, kept until its type is known.
#[derive(Default)]
struct Tensor<'a> {
    /// What the brackets imply. It is empty for a splat.
    shape: Vec<i64>,
    scalars: Vec<Literal<'a>>,
    /// How many pairs of scalars were written as complex numbers.
    pairs: usize,
}

impl<'a> Parser<'a> {
    /// Reads what follows `array`.
    pub(super) fn parse_dense_array(&mut self) -> Result<Attribute> {
        self.expect_in("<", " after 'array'")?;
        let (span, element) = (self.span(), self.parse_type()?);
        let Some(width) = element.width(self.cx) else {
            return Err(
                self.error_at(span, format!("expected integer or float type, got: '{}'", element.display(self.cx)))
            );
        };
        if width != 1 && width % 8 != 0 {
            return Err(self.error_at(span, "element type bitwidth must be a multiple of 8"));
        }
        let (mut values, mut wide) = (SmallVec::<[i64; 16]>::new(), Vec::new());
        if !self.at(">") {
            self.expect_in(":", " after dense array type")?;
            self.parse_separated(|p| {
                let literal = p.take_literal();
                match (element.as_float(p.cx), width) {
                    (Some(kind), ..=64) => values.push(literal.float_bits(kind)? as i64),
                    (Some(kind), _) => {
                        wide.push(p.cx.intern_attribute(AttrKind::Float(element, literal.float_bits(kind)?)))
                    }
                    (None, _) => match p.array_integer(literal, element, width)? {
                        Integer::Small(value) if width <= 64 => {
                            values.push(wrap(value, width, width == 1 || element.integer_layout(p.cx).1));
                        }
                        value => wide.push(p.integer_attribute(element, value)),
                    },
                }
                Ok(())
            })?;
        }
        self.expect_in(">", " to close an array attribute")?;
        Ok(match width {
            ..=64 => self.cx.dense_array(element, &values),
            _ => self.cx.intern_attribute(AttrKind::WideDenseArray(element, wide.into())),
        })
    }

    fn array_integer(&self, literal: Literal, ty: Type, width: u32) -> Result<Integer> {
        let message = match (literal.text, literal.kind) {
            (b"true" | b"false", _) if width == 1 && !literal.negative => {
                return Ok(Integer::Small((literal.text == b"true").into()));
            }
            (b"true" | b"false", _) => "expected i1 type for 'true' or 'false' values",
            (_, TokenKind::Integer) if width == 1 => "expected 'true' or 'false' values for i1 type",
            (_, TokenKind::Integer) => match self.integer_value(literal, ty)? {
                Some(value) if !(literal.negative && ty.integer_layout(self.cx).1) => return Ok(value),
                _ => "integer constant out of range",
            },
            _ => "expected integer literal",
        };
        Err(self.error_at(literal.span, message))
    }

    /// Reads what follows `dense`.
    pub(super) fn parse_dense_elements(&mut self, span: Span, ty: Option<Type>) -> Result<Attribute> {
        self.expect_in("<", " after 'dense'")?;
        let tensor = if self.at(">") { Tensor::default() } else { self.parse_tensor_literal()? };
        self.expect(">")?;
        let ty = self.parse_elements_type(span, ty)?;
        self.build_elements(&tensor, ty, span)
    }

    /// Reads what follows `sparse`.
    pub(super) fn parse_sparse_elements(&mut self, span: Span, ty: Option<Type>) -> Result<Attribute> {
        self.expect_in("<", " after 'sparse'")?;
        let (is_empty, mut indices, mut values) = (self.at(">"), Tensor::default(), Tensor::default());
        if !is_empty {
            indices = self.parse_tensor_literal()?;
            self.expect(",")?;
            values = self.parse_tensor_literal()?;
        }
        self.expect(">")?;
        let ty = self.parse_elements_type(span, ty)?;
        let shape = ty.shape(self.cx).unwrap_or_default().to_vec();
        let or =
            |written: &[i64], implied: &[i64]| if written.is_empty() { implied.to_vec() } else { written.to_vec() };
        let index_shape = or(&indices.shape, &[(!is_empty).into(), shape.len() as i64]);
        let value_shape = or(&values.shape, &index_shape[..1]);
        let index_type = self.cx.tensor_type(&index_shape, Type::I64);
        let value_type = self.cx.tensor_type(&value_shape, ty.element_type_or_self(self.cx));
        let (indices, values) =
            (self.build_elements(&indices, index_type, span)?, self.build_elements(&values, value_type, span)?);
        validity::sparse(self.cx, ty, indices, values).map_err(|fault| self.error_at(span, fault))?;
        Ok(self.cx.intern_attribute(AttrKind::SparseElements { ty, indices, values }))
    }

    fn parse_elements_type(&mut self, span: Span, ty: Option<Type>) -> Result<Type> {
        let ty = match ty {
            Some(ty) => ty,
            None => self.expect(":").and_then(|()| self.parse_type())?,
        };
        if !ty.is_shaped(self.cx) {
            return Err(self.error_at(span, "elements literal must be a shaped type"));
        }
        if ty.shape(self.cx).is_none_or(|shape| shape.contains(&Type::DYNAMIC)) {
            return Err(self.error_at(span, "elements literal type must have static shape"));
        }
        Ok(ty)
    }

    fn parse_tensor_literal(&mut self) -> Result<Tensor<'a>> {
        let mut tensor = Tensor::default();
        tensor.shape = self.parse_tensor_item(&mut tensor)?;
        tensor.shape.reverse();
        Ok(tensor)
    }

    /// Returns the item's shape, innermost dimension first.
    fn parse_tensor_item(&mut self, tensor: &mut Tensor<'a>) -> Result<Vec<i64>> {
        if self.at("[") {
            let mut inner = None;
            let items = self.nested(|p| {
                p.parse_delimited("[", "]", |p| {
                    let shape = p.parse_tensor_item(tensor)?;
                    match &inner {
                        None => inner = Some(shape),
                        Some(first) if *first == shape => {}
                        Some(_) => {
                            return Err(p.error("tensor literal is invalid; ranks are not consistent between elements"));
                        }
                    }
                    Ok(())
                })
            })?;
            let mut shape = inner.unwrap_or_default();
            shape.push(items.len() as i64);
            return Ok(shape);
        }
        if self.eat("(") {
            tensor.scalars.push(self.parse_tensor_scalar()?);
            self.expect_in(",", " between complex elements")?;
            tensor.scalars.push(self.parse_tensor_scalar()?);
            self.expect_in(")", " after complex elements")?;
            tensor.pairs += 1;
        } else {
            tensor.scalars.push(self.parse_tensor_scalar()?);
        }
        Ok(Vec::new())
    }

    fn parse_tensor_scalar(&mut self) -> Result<Literal<'a>> {
        let literal = self.take_literal();
        match (literal.kind, literal.negative) {
            (TokenKind::Integer | TokenKind::Float, _) | (TokenKind::String, false) => Ok(literal),
            (_, true) => Err(self.error_at(literal.span, "expected integer or floating point literal")),
            _ if matches!(literal.text, b"true" | b"false") => Ok(literal),
            _ => Err(self.error_at(literal.span, "expected element literal of primitive type")),
        }
    }

    fn build_elements(&mut self, tensor: &Tensor, ty: Type, span: Span) -> Result<Attribute> {
        let layout = DenseElements::new(self.cx, ty, &[]);
        if let (Some(layout), [only], []) = (layout, &tensor.scalars[..], &tensor.shape[..])
            && only.kind == TokenKind::String
        {
            return self.build_hex_elements(*only, layout, span);
        }
        let shape = ty.shape(self.cx).unwrap_or_default();
        if !tensor.shape.is_empty() && tensor.shape != shape {
            let (written, shape) = (list(&tensor.shape), list(shape));
            return Err(self.error_at(
                span,
                format!("inferred shape of elements literal ({written}) does not match type ({shape})"),
            ));
        }
        if tensor.scalars.is_empty() && !shape.contains(&0) {
            let message = format!("parsed zero elements, but type ('{}') expected at least 1", ty.display(self.cx));
            return Err(self.error_at(span, message));
        }
        let is_complex = matches!(ty.element_type_or_self(self.cx).kind(self.cx), TypeKind::Complex(_));
        if 2 * tensor.pairs != if is_complex { tensor.scalars.len() } else { 0 } {
            let (count, elements) = (tensor.scalars.len(), tensor.shape.iter().product::<i64>());
            let (ty, expected) = (ty.display(self.cx), if is_complex { 2 * elements } else { elements });
            return Err(
                self.error_at(span, format!("parsed {count} elements, but type ('{ty}') expected {expected} elements"))
            );
        }
        let Some(layout) = layout else { return self.build_strings(&tensor.scalars, ty) };
        let size = layout.element_size() / if is_complex { 2 } else { 1 };
        self.count_expansion(DenseElements::printing_cost(size, tensor.scalars.len()), span)?;
        let mut bytes = vec![0; size * tensor.scalars.len()];
        for (&literal, bytes) in tensor.scalars.iter().zip(bytes.chunks_mut(size)) {
            self.encode_scalar(literal, layout.scalar_type(), bytes)?;
        }
        Ok(self.cx.dense_elements(ty, bytes))
    }

    fn build_strings(&mut self, literals: &[Literal], ty: Type) -> Result<Attribute> {
        let mut strings = Vec::new();
        for literal in literals {
            if literal.kind != TokenKind::String {
                return Err(
                    self.error_at(literal.span, format!("expected string token, got {}", literal.text.escape_ascii()))
                );
            }
            strings.push(self.cx.identifier(unquote(literal.text)));
        }
        if strings.windows(2).all(|pair| pair[0] == pair[1]) {
            strings.truncate(1);
        }
        Ok(self.cx.intern_attribute(AttrKind::DenseStrings(ty, strings.into())))
    }

    fn encode_scalar(&self, literal: Literal, ty: Type, bytes: &mut [u8]) -> Result<()> {
        if let Some(kind) = ty.as_float(self.cx) {
            bytes.copy_from_slice(&literal.float_bits(kind)?.to_le_bytes()[..bytes.len()]);
            return Ok(());
        }
        let (width, signedness) = ty.as_integer(self.cx).unwrap_or((64, Signedness::Signed));
        let refuse = |message| Err(self.error_at(literal.span, message));
        let value = match literal.kind {
            _ if literal.negative && signedness == Signedness::Unsigned => {
                return refuse("expected unsigned integer elements, but parsed negative value");
            }
            TokenKind::Float => return refuse("expected integer elements, but parsed floating-point"),
            TokenKind::String => return refuse("expected integer elements, but parsed a string"),
            TokenKind::Integer => self.integer_value(literal, ty)?,
            _ if width == 1 => Some(Integer::Small((literal.text == b"true").into())),
            _ => return refuse("expected i1 type for 'true' or 'false' values"),
        };
        bytes.fill(if literal.negative { 0xFF } else { 0 });
        let mut store = |low: &[u8]| bytes.iter_mut().zip(low).for_each(|(byte, low)| *byte = *low);
        match value {
            Some(Integer::Small(value)) => store(&value.to_le_bytes()),
            Some(Integer::Big(value)) => store(&value.to_signed_bytes_le()),
            None => return refuse("integer constant out of range for type"),
        }
        clear_padding(bytes, width);
        Ok(())
    }

    fn build_hex_elements(&mut self, literal: Literal, layout: DenseElements, span: Span) -> Result<Attribute> {
        let not_hex = || self.error_at(literal.span, "expected string containing hex digits starting with `0x`");
        let (ty, bytes) = (layout.ty(), decode_hex(literal.text).ok_or_else(not_hex)?);
        self.cx.dense_from_buffer(ty, bytes).ok_or_else(|| {
            let message = format!("elements hex data size is invalid for provided type: '{}'", ty.display(self.cx));
            self.error_at(span, message)
        })
    }
}

/// Clears the bits above `width`, so that equal values have equal bytes.
fn clear_padding(scalar: &mut [u8], width: u32) {
    if let Some(partial) = scalar.get_mut(width as usize / 8) {
        *partial &= (1 << (width % 8)) - 1;
    }
}

fn list(numbers: &[i64]) -> String {
    format!("{numbers:?}")
}
