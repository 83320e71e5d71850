//! Reads integer and float literals.

use brogue_spec::Signedness;
use brogue_support::limits;
use num_bigint::BigInt;

use super::{Parser, TokenKind};
use crate::{AttrKind, Attribute, Diagnostic, FloatKind, Result, Span, Type, TypeKind};

/// A token and the minus sign before it, kept until its type is known.
#[derive(Clone, Copy)]
pub(super) struct Literal<'a> {
    pub negative: bool,
    pub kind: TokenKind,
    pub text: &'a [u8],
    pub span: Span,
}

/// An integer that is in range for its type.
pub(super) enum Integer {
    /// The value, or its low bits if the type has 64 at most.
    Small(i64),
    Big(BigInt),
}

impl<'a> Parser<'a> {
    /// Tells whether an integer or float literal, or its minus sign, is next.
    pub fn at_number(&self) -> bool {
        matches!(self.kind, TokenKind::Integer | TokenKind::Float) || self.at("-")
    }

    /// Reads an integer, which must fit in `T`. As in MLIR, `true` and `false` are 1 and 0.
    pub fn parse_integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let span = self.span();
        let value = self.parse_i128()?;
        value.and_then(|value| T::try_from(value).ok()).ok_or_else(|| self.error_at(span, "integer value too large"))
    }

    fn parse_i128(&mut self) -> Result<Option<i128>> {
        if self.at("true") || self.at("false") {
            return Ok(Some((self.take() == b"true").into()));
        }
        let negative = self.eat("-");
        if self.kind != TokenKind::Integer {
            return Err(self.error("expected integer value"));
        }
        let magnitude = magnitude(self.take()).and_then(|magnitude| i128::try_from(magnitude).ok());
        Ok(magnitude.map(|magnitude| if negative { -magnitude } else { magnitude }))
    }

    /// Reads a float literal, or the bits of an `f64` in hexadecimal.
    pub fn parse_float(&mut self) -> Result<f64> {
        let literal = self.take_literal();
        Ok(FloatKind::F64.to_f64(literal.float_bits(FloatKind::F64).map_err(|error| self.or_lexer_error(error))?))
    }

    /// Returns the current token's value if it is an integer that fits in `T`.
    pub(super) fn peek_unsigned<T: TryFrom<u128>>(&self) -> Option<T> {
        if self.kind == TokenKind::Integer { T::try_from(magnitude(self.token)?).ok() } else { None }
    }

    pub(super) fn take_literal(&mut self) -> Literal<'a> {
        let negative = self.eat("-");
        let literal = Literal { negative, kind: self.kind, text: self.token, span: self.span() };
        self.advance();
        literal
    }

    fn or_lexer_error(&self, error: Diagnostic) -> Diagnostic {
        if self.kind == TokenKind::Error { self.lexer_error(self.end) } else { error }
    }

    /// Reads an integer or float attribute, and its type unless that is given.
    pub(super) fn parse_number_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        let negative = self.eat("-");
        let default = match self.peek() {
            TokenKind::Integer => Type::I64,
            TokenKind::Float => Type::F64,
            _ => return Err(self.error_after_previous("expected constant integer or floating point value")),
        };
        let literal = Literal { negative, kind: self.kind, span: self.span(), text: self.take() };
        let ty = match ty {
            Some(ty) => ty,
            None if self.eat(":") => self.parse_type()?,
            None => default,
        };
        let refuse = |message| Err(self.error_at(literal.span, message));
        match (ty.kind(self.cx), literal.kind) {
            (&TypeKind::Float(kind), _) => Ok(self.cx.intern_attribute(AttrKind::Float(ty, literal.float_bits(kind)?))),
            (_, TokenKind::Float) => Err(self.error("floating point value not valid for specified type")),
            (TypeKind::Integer(_, Signedness::Unsigned), _) if negative => {
                refuse("negative integer literal not valid for unsigned integer type")
            }
            (TypeKind::Integer(..) | TypeKind::Index, _) => match self.integer_value(literal, ty)? {
                Some(value) => Ok(self.integer_attribute(ty, value)),
                None => refuse("integer constant out of range for attribute"),
            },
            _ => refuse("integer literal not valid for specified type"),
        }
    }

    pub(super) fn integer_attribute(&mut self, ty: Type, value: Integer) -> Attribute {
        match value {
            Integer::Small(value) => self.cx.integer_attr(ty, value),
            Integer::Big(value) => self.cx.big_integer_attr(ty, value),
        }
    }

    /// Gives `None` when the literal is out of range. A signless type takes both signed and unsigned values.
    pub(super) fn integer_value(&self, literal: Literal, ty: Type) -> Result<Option<Integer>> {
        let (width, signedness) = ty.as_integer(self.cx).unwrap_or((64, Signedness::Signed));
        let value_bits = u64::from(width).saturating_sub((literal.negative || signedness == Signedness::Signed).into());
        let fits = |bits: u64| bits <= value_bits && !(literal.negative && width == 0);
        if let Some(magnitude) = magnitude(literal.text).and_then(|magnitude| u64::try_from(magnitude).ok())
            && (width <= 64 || i64::try_from(magnitude).is_ok())
        {
            let value = if literal.negative { magnitude.wrapping_neg() } else { magnitude };
            let Some(reach) = magnitude.checked_sub(literal.negative.into()) else { return Ok(None) };
            return Ok(fits((64 - reach.leading_zeros()).into()).then_some(Integer::Small(value as i64)));
        }
        if literal.text.len() > limits::IR_INTEGER_DIGITS {
            let message = format!("integer literal is longer than the limit of {} digits", limits::IR_INTEGER_DIGITS);
            return Err(self.error_at(literal.span, message));
        }
        let (digits, radix) = digits(literal.text);
        let magnitude = BigInt::parse_bytes(digits, radix).expect("the lexer checked the digits");
        let reach: BigInt = &magnitude - u8::from(literal.negative);
        Ok(fits(reach.bits()).then(|| Integer::Big(if literal.negative { -magnitude } else { magnitude })))
    }
}

/// No float that the printer writes has more characters.
const LONGEST_SPELLING: usize = 48;

impl Literal<'_> {
    /// As in MLIR, a decimal literal is rounded to `f64` first. The printer's spelling of a wider value is exact.
    pub fn float_bits(self, kind: FloatKind) -> Result<u128> {
        let error = |message| Diagnostic::error(self.span, message);
        match self.kind {
            TokenKind::Float => {
                let text = str::from_utf8(self.text).expect("the lexer checked the literal");
                if kind.width() > 64
                    && text.len() <= LONGEST_SPELLING
                    && let Some(bits) = kind.nearest(text).filter(|&bits| kind.decimal(bits).as_deref() == Some(text))
                {
                    return Ok(bits | u128::from(self.negative) << (kind.width() - 1));
                }
                let value: f64 = text.parse().expect("the lexer checked the literal");
                if self.negative && value != 0.0 && kind == FloatKind::F8E8M0FNU {
                    return Err(error("negative floating point value not valid for a type with no sign"));
                }
                Ok(kind.from_f64(if self.negative { -value } else { value }))
            }
            TokenKind::Integer if !self.text.starts_with(b"0x") => {
                Err(error("unexpected decimal integer literal for a floating point value")
                    .note(self.span, "add a trailing dot to make the literal a float"))
            }
            TokenKind::Integer if self.negative => {
                Err(error("hexadecimal float literal should not have a leading minus"))
            }
            TokenKind::Integer => magnitude(self.text)
                .filter(|bits| 128 - bits.leading_zeros() <= kind.width())
                .ok_or_else(|| error("hexadecimal float constant out of range for type")),
            _ => Err(error("expected floating point literal")),
        }
    }
}

fn digits(token: &[u8]) -> (&[u8], u32) {
    token.strip_prefix(b"0x").map_or((token, 10), |digits| (digits, 16))
}

/// Returns the value of an integer token, if it fits.
#[inline]
pub(super) fn magnitude(token: &[u8]) -> Option<u128> {
    match digits(token) {
        (digits, 10) if digits.len() < 20 => {
            Some(digits.iter().fold(0, |value: u64, digit| value * 10 + u64::from(digit - b'0')).into())
        }
        (digits, radix) => u128::from_str_radix(str::from_utf8(digits).ok()?, radix).ok(),
    }
}
