//! Reads builtin types.

use brogue_spec::Signedness;
use brogue_support::limits;
use smallvec::SmallVec;

use super::number::magnitude;
use super::{Parser, TokenKind};
use crate::builtin::validity;
use crate::{AttrKind, Attribute, FloatKind, Result, Span, Type, TypeKind};

/// Reads what follows a keyword, given the keyword's place.
type Body<'a> = fn(&mut Parser<'a>, Span) -> Result<TypeKind>;

impl<'a> Parser<'a> {
    /// Reads a type.
    #[inline]
    pub fn parse_type(&mut self) -> Result<Type> {
        let ty = match self.token {
            b"i32" => Type::I32,
            b"i64" => Type::I64,
            b"i1" => Type::I1,
            b"i8" => Type::I8,
            b"f32" => Type::F32,
            b"f64" => Type::F64,
            b"index" => Type::INDEX,
            _ => return self.parse_other_type(),
        };
        self.advance();
        Ok(ty)
    }

    /// Tells whether a type is next.
    pub fn at_type(&self) -> bool {
        match self.peek() {
            TokenKind::ExclamationIdentifier => true,
            TokenKind::BareIdentifier => {
                integer_spelling(self.token).is_some()
                    || matches!(self.token, b"index" | b"none")
                    || Self::type_body(self.token).is_some()
                    || FloatKind::from_name(self.token).is_some()
            }
            _ => self.at("("),
        }
    }

    /// Reads one or more types with commas between them.
    pub fn parse_type_list(&mut self) -> Result<Vec<Type>> {
        self.parse_separated(Self::parse_type)
    }

    /// Reads what follows the arrow of a function type: one type, or any number in parentheses.
    pub fn parse_result_types(&mut self) -> Result<Vec<Type>> {
        let mut results = Vec::new();
        self.parse_result_types_into(&mut results)?;
        Ok(results)
    }

    /// Reads a function type and appends its parts, without interning it.
    pub(crate) fn parse_signature_into(
        &mut self,
        inputs: &mut impl Extend<Type>,
        results: &mut impl Extend<Type>,
    ) -> Result<()> {
        self.parse_parenthesized_types(inputs)?;
        self.expect_in("->", " in function type")?;
        self.parse_result_types_into(results)
    }

    fn parse_result_types_into(&mut self, results: &mut impl Extend<Type>) -> Result<()> {
        if self.at("(") {
            return self.parse_parenthesized_types(results);
        }
        results.extend([self.parse_type()?]);
        Ok(())
    }

    fn parse_parenthesized_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.parse_delimited("(", ")", |p| p.parse_type().map(|ty| types.extend([ty]))).map(drop)
    }

    fn parse_other_type(&mut self) -> Result<Type> {
        if self.kind == TokenKind::ExclamationIdentifier {
            return self.parse_dialect_type();
        }
        if self.at("(") {
            let (mut inputs, mut results) = (SmallVec::<[Type; 8]>::new(), SmallVec::<[Type; 4]>::new());
            self.nested(|p| p.parse_signature_into(&mut inputs, &mut results))?;
            return Ok(self.cx.function_type(&inputs, &results));
        }
        let span = self.span();
        let kind = if let Some(body) = Self::type_body(self.token) {
            self.advance();
            self.nested(|p| body(p, span))?
        } else {
            let kind = self.scalar_type()?;
            self.advance();
            kind
        };
        Ok(self.cx.intern_type(kind))
    }

    fn scalar_type(&self) -> Result<TypeKind> {
        if let Some((digits, signedness)) = integer_spelling(self.token) {
            let most = limits::IR_INTEGER_WIDTH;
            return match magnitude(digits).and_then(|width| u32::try_from(width).ok()) {
                Some(width) if width <= most => Ok(TypeKind::Integer(width, signedness)),
                Some(_) => Err(self.error(format!("integer bitwidth is limited to {most} bits"))),
                None => Err(self.error("invalid integer width")),
            };
        }
        let kind =
            if self.at("none") { Some(TypeKind::None) } else { FloatKind::from_name(self.token).map(TypeKind::Float) };
        kind.ok_or_else(|| self.error_after_previous("expected non-function type"))
    }

    fn type_body(keyword: &[u8]) -> Option<Body<'a>> {
        Some(match keyword {
            b"complex" => Self::parse_complex,
            b"tuple" => Self::parse_tuple,
            b"vector" => Self::parse_vector,
            b"tensor" => Self::parse_tensor,
            b"memref" => Self::parse_memref,
            _ => return None,
        })
    }

    fn parse_complex(&mut self, _: Span) -> Result<TypeKind> {
        self.expect_in("<", " in complex type")?;
        let (span, element) = (self.span(), self.parse_type()?);
        self.expect_in(">", " in complex type")?;
        validity::complex_element(self.cx, element).map_err(|fault| self.error_at(span, fault))?;
        Ok(TypeKind::Complex(element))
    }

    fn parse_tuple(&mut self, _: Span) -> Result<TypeKind> {
        Ok(TypeKind::Tuple(self.parse_delimited_in("<", ">", " in tuple type", Self::parse_type)?.into()))
    }

    fn parse_vector(&mut self, span: Span) -> Result<TypeKind> {
        self.expect_in("<", " in vector type")?;
        let (mut shape, mut scalable) = (Vec::new(), Vec::new());
        while self.kind == TokenKind::Integer || self.at("[") {
            let is_scalable = self.eat("[");
            shape.push(self.peek_dimension()?);
            scalable.push(is_scalable);
            if is_scalable {
                self.advance();
                if !self.at("]") {
                    return Err(self.error_after_previous("missing ']' closing scalable dimension"));
                }
            }
            self.skip_dimension()?;
        }
        let element = self.parse_type()?;
        self.expect_in(">", " in vector type")?;
        validity::vector(self.cx, &shape, element).map_err(|fault| self.error_at(span, fault))?;
        Ok(TypeKind::Vector { shape: shape.into(), scalable: scalable.into(), element })
    }

    fn parse_tensor(&mut self, _: Span) -> Result<TypeKind> {
        self.expect_in("<", " in tensor type")?;
        let shape = self.parse_shape()?;
        let (span, element) = (self.span(), self.parse_type()?);
        let encoding = if self.eat(",") && !self.at(">") { Some(self.parse_attribute()?) } else { None };
        self.expect_in(">", " in tensor type")?;
        validity::tensor_element(self.cx, element).map_err(|fault| self.error_at(span, fault))?;
        match shape {
            Some(shape) => Ok(TypeKind::RankedTensor { shape, element, encoding }),
            None if encoding.is_some() => Err(self.error("cannot apply encoding to unranked tensor")),
            None => Ok(TypeKind::UnrankedTensor(element)),
        }
    }

    fn parse_memref(&mut self, span: Span) -> Result<TypeKind> {
        self.expect_in("<", " in memref type")?;
        let shape = self.parse_shape()?;
        let (element_span, element) = (self.span(), self.parse_type()?);
        validity::memref_element(self.cx, element).map_err(|fault| self.error_at(element_span, fault))?;
        let (mut layout, mut memory_space) = (None, None);
        while self.eat(",") {
            let attribute = self.parse_attribute()?;
            let is_layout = match attribute.kind(self.cx) {
                AttrKind::AffineMap(_) | AttrKind::StridedLayout { .. } => true,
                AttrKind::Dialect(..) => attribute.has_marker(self.cx, "::mlir::MemRefLayoutAttrInterface"),
                AttrKind::Opaque { .. } => self.at(",") && layout.is_none(),
                _ => false,
            };
            match (is_layout, memory_space) {
                (false, None) => memory_space = Some(attribute),
                (false, Some(_)) => return Err(self.error("multiple memory spaces specified in memref type")),
                _ if shape.is_none() => return Err(self.error("cannot have affine map for unranked memref type")),
                (true, Some(_)) => return Err(self.error("expected memory space to be last in memref type")),
                (true, None) if layout.is_some() => return Err(self.error("multiple layouts specified in memref type")),
                (true, None) => layout = Some(attribute),
            }
        }
        if !self.eat(">") {
            return Err(self.error_after_previous("expected ',' or '>' in memref type"));
        }
        validity::memory_space(self.cx, memory_space).map_err(|fault| self.error_at(span, fault))?;
        // The defaults are dropped: space 0, and the identity.
        let memory_space = memory_space.filter(|space| space.as_i64(self.cx) != Some(0));
        let Some(shape) = shape else { return Ok(TypeKind::UnrankedMemRef { element, memory_space }) };
        validity::layout(self.cx, layout, shape.len()).map_err(|fault| self.error_at(span, fault))?;
        let is_identity =
            |layout: &Attribute| matches!(layout.kind(self.cx), AttrKind::AffineMap(map) if map.is_identity(self.cx));
        let layout = layout.filter(|layout| !is_identity(layout));
        Ok(TypeKind::MemRef { shape, element, layout, memory_space })
    }

    /// Reads `4x?x`, or `*x` for an unranked type.
    fn parse_shape(&mut self) -> Result<Option<Box<[i64]>>> {
        if self.at("*") { self.skip_dimension().map(|()| None) } else { Ok(Some(self.parse_dimensions()?.into())) }
    }

    /// Reads any number of dimensions, each with an `x` after it, as in `4x?x` or `4 x`. A `?` is [`Type::DYNAMIC`].
    pub fn parse_dimensions(&mut self) -> Result<Vec<i64>> {
        let mut shape = Vec::new();
        while self.kind == TokenKind::Integer || self.at("?") {
            shape.push(if self.at("?") { Type::DYNAMIC } else { self.peek_dimension()? });
            self.skip_dimension()?;
        }
        Ok(shape)
    }

    /// Reads one or more dimensions with an `x` between them, as in `4x?`.
    pub(crate) fn parse_bare_dimensions(&mut self) -> Result<Vec<i64>> {
        let mut shape = Vec::new();
        loop {
            shape.push(if self.at("?") { Type::DYNAMIC } else { self.peek_dimension()? });
            if self.text.as_bytes().get(self.end) != Some(&b'x') {
                self.advance();
                return Ok(shape);
            }
            self.skip_dimension()?;
        }
    }

    fn peek_dimension(&mut self) -> Result<i64> {
        // The lexer took `0xf32` for one number.
        if self.token.starts_with(b"0x") {
            (self.end, self.token) = (self.start() + 1, &self.token[..1]);
        }
        self.peek_unsigned().ok_or_else(|| self.error("invalid dimension"))
    }

    /// Moves past the current token and the `x` after it, which the lexer would join to what follows.
    fn skip_dimension(&mut self) -> Result<()> {
        let mut x = self.end;
        if self.text.as_bytes().get(x) != Some(&b'x') {
            self.advance();
            if !self.token.starts_with(b"x") {
                return Err(self.error_after_previous("expected 'x' in dimension list"));
            }
            x = self.start();
        }
        self.resume_at(x + 1);
        Ok(())
    }
}

/// Splits `si32` into its digits and signedness.
fn integer_spelling(token: &[u8]) -> Option<(&[u8], Signedness)> {
    let (digits, signedness) = match token {
        [b'i', digits @ ..] => (digits, Signedness::Signless),
        [b's', b'i', digits @ ..] => (digits, Signedness::Signed),
        [b'u', b'i', digits @ ..] => (digits, Signedness::Unsigned),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((digits, signedness))
}
