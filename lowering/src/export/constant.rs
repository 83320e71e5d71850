//! Constants, which LLVM writes where they are used.

use std::collections::BTreeMap;
use std::rc::Rc;

use brogue::{AttrKind, Attribute, Context, DenseElements, FloatKind, Op, Type, TypeKind};
use brogue_dialects::llvm::{self, ArrayType};
use brogue_support::with_stack;

use super::Exporter;
use super::fields::{Fields, def_name};
use super::text::{Name, Quoted};
use super::types::braces;

/// A constant. Its type is kept beside it, and its members are worked out only when they are written.
#[derive(Clone)]
pub(super) enum Constant {
    Zero,
    Undef,
    Poison,
    /// An integer of at most 128 bits, sign-extended.
    Integer(i128),
    Attribute(Attribute),
    /// The part of a string or of an elements attribute that starts at this scalar.
    Elements(Attribute, u64),
    /// LLVM's text for a constant expression.
    Expression(Rc<str>),
    /// An aggregate with some of its members replaced.
    Edited(Rc<(Constant, BTreeMap<u64, Constant>)>),
}

impl Constant {
    pub(super) fn of_attribute(cx: &Context, attribute: Attribute) -> Self {
        match (attribute.kind(cx), def_name(cx, attribute)) {
            (AttrKind::Integer(_, value), _) => Self::Integer((*value).into()),
            (AttrKind::String(..) | AttrKind::DenseElements(..) | AttrKind::DenseResource(..), _) => {
                Self::Elements(attribute, 0)
            }
            (_, "#llvm.zero") => Self::Zero,
            (_, "#llvm.undef") => Self::Undef,
            (_, "#llvm.poison") => Self::Poison,
            _ => Self::Attribute(attribute),
        }
    }

    /// Returns the member at `index`, whose type is `ty`.
    pub(super) fn member(&self, cx: &Context, index: u64, ty: Type) -> Option<Self> {
        match self {
            Self::Zero | Self::Undef | Self::Poison => Some(self.clone()),
            Self::Attribute(list) => Some(Self::of_attribute(cx, *list.as_array(cx)?.get(index as usize)?)),
            Self::Elements(all, start) => {
                Some(Self::Elements(*all, start.checked_add(index.checked_mul(scalar_count(cx, ty))?)?))
            }
            Self::Edited(edited) => edited.1.get(&index).cloned().or_else(|| edited.0.member(cx, index, ty)),
            Self::Integer(_) | Self::Expression(_) => None,
        }
    }
}

/// Tells whether an op is no instruction, but a constant that each use spells out.
pub(super) fn is_constant(name: &str) -> bool {
    name.starts_with("llvm.mlir.") || name == "llvm.blockaddress" || name == "llvm.dso_local_equivalent"
}

/// Returns the type of a member of a struct, an array or a vector.
pub(super) fn member_type(cx: &Context, ty: Type, index: u64) -> Option<Type> {
    ty.element_type(cx).or_else(|| llvm::member_type(cx, ty, index))
}

impl Exporter<'_> {
    /// Returns the value of an op that [`is_constant`].
    pub(super) fn constant_of(&mut self, op: Op) -> Constant {
        let cx = self.cx;
        let symbol = |name| Name("@", op.string(cx, name).unwrap_or_default());
        let text = match (op.name(cx), op.field(cx, "value")) {
            ("llvm.mlir.constant", Some(value)) => return Constant::of_attribute(cx, value),
            ("llvm.mlir.zero", _) => return Constant::Zero,
            ("llvm.mlir.undef", _) => return Constant::Undef,
            ("llvm.mlir.poison", _) => return Constant::Poison,
            (name, _) => self.capture(|this| match (name, op.field(cx, "block_addr")) {
                ("llvm.mlir.none", _) => put!(this, "none"),
                ("llvm.mlir.addressof", _) => put!(this, symbol("global_name")),
                ("llvm.dso_local_equivalent", _) => put!(this, "dso_local_equivalent ", symbol("function_name")),
                (_, Some(address)) => {
                    let function = Name("@", address.string(cx, "function").unwrap_or_default());
                    let tag = address.field(cx, "tag").and_then(|tag| tag.number(cx, "id"));
                    put!(this, "blockaddress(", function, ", %tag", tag, ")");
                }
                _ => this.unsupported_op(),
            }),
        };
        Constant::Expression(text.into())
    }

    pub(super) fn typed_constant(&mut self, constant: &Constant, ty: Type) {
        put!(self, ty, " ");
        self.constant(constant, ty);
    }

    pub(super) fn constant(&mut self, constant: &Constant, ty: Type) {
        if with_stack(|| self.write_constant(constant, ty)).is_none() {
            self.unsupported(format_args!("this kind of constant for the type '{}'", ty.display(self.cx)));
        }
    }

    fn write_constant(&mut self, constant: &Constant, ty: Type) -> Option<()> {
        let cx = self.cx;
        match constant {
            Constant::Zero if ty.is_integer(cx) => return self.integer(0, ty),
            Constant::Zero if ty.as_def(cx).is_some_and(|(def, _)| def.name(cx) == "!llvm.ptr") => put!(self, "null"),
            Constant::Zero => put!(self, "zeroinitializer"),
            Constant::Undef => put!(self, "undef"),
            Constant::Poison => put!(self, "poison"),
            Constant::Integer(value) => return self.integer(*value, ty),
            Constant::Expression(text) => put!(self, &**text),
            Constant::Elements(all, start) => return self.elements(*all, *start, ty),
            Constant::Attribute(attribute) => match attribute.kind(cx) {
                AttrKind::WideInteger(_, value) if ty.is_integer(cx) => put!(self, format_args!("{value}")),
                AttrKind::Float(own, bits) if *own == ty || ty.is_integer(cx) => return self.bits(*bits, ty),
                AttrKind::SymbolRef(name, _) => put!(self, Name("@", name.text(cx))),
                _ => return self.aggregate(constant, ty),
            },
            Constant::Edited(_) => return self.aggregate(constant, ty),
        }
        Some(())
    }

    fn aggregate(&mut self, constant: &Constant, ty: Type) -> Option<()> {
        let cx = self.cx;
        let (count, (open, close)) = match (ArrayType::get(cx, ty), ty.element_count(cx)) {
            (Some(array), _) => (array.num_elements, ("[", "]")),
            (_, Some(count)) => (count, ("<", ">")),
            _ => llvm::struct_body(cx, ty).map(|body| (body.fields.len() as u64, braces(body.packed)))?,
        };
        put!(self, open);
        for index in 0..count {
            self.has_room((count - index).saturating_mul("i1 0, ".len() as u64)).then_some(())?;
            let member = member_type(cx, ty, index)?;
            put!(self, (index > 0).then_some(", "));
            self.typed_constant(&constant.member(cx, index, member)?, member);
        }
        put!(self, close);
        Some(())
    }

    fn elements(&mut self, all: Attribute, start: u64, ty: Type) -> Option<()> {
        let cx = self.cx;
        let (bytes, size, repeats) = match all.kind(cx) {
            AttrKind::String(text, _) => (&**text.text(cx), 1, false),
            kind => {
                let elements = match kind {
                    AttrKind::DenseResource(own, name) => DenseElements::new(cx, *own, &cx.resource(*name)?.bytes)?,
                    _ => all.as_dense_elements(cx)?,
                };
                (elements.bytes(), elements.element(0).next().map_or(1, <[u8]>::len), elements.is_splat())
            }
        };
        let start = usize::try_from(start).ok()?.checked_mul(size)?;
        if ty.width(cx).is_some() {
            let scalar = bytes.get(if repeats { start % bytes.len() } else { start }..)?.get(..size)?;
            let mut wide = [0; 16];
            wide.get_mut(..size)?.copy_from_slice(scalar);
            return self.bits(u128::from_le_bytes(wide), ty);
        }
        match (ArrayType::get(cx, ty), ty.kind(cx)) {
            _ if repeats && bytes.iter().all(|&byte| byte == 0) => put!(self, "zeroinitializer"),
            (_, TypeKind::Vector { element, .. }) if repeats => {
                put!(self, "splat (");
                self.typed_constant(&Constant::Elements(all, 0), *element);
                put!(self, ")");
            }
            (Some(array), _) if array.element_type == Type::I8 && size == 1 && !repeats => {
                put!(self, "c", Quoted(bytes.get(start..)?.get(..array.num_elements as usize)?));
            }
            _ => {
                // Asking at once spares writing a gigabyte of nested arrays first.
                self.has_room(scalar_count(cx, ty).saturating_mul("i1 0, ".len() as u64)).then_some(())?;
                return self.aggregate(&Constant::Elements(all, (start / size) as u64), ty);
            }
        }
        Some(())
    }

    fn integer(&mut self, value: i128, ty: Type) -> Option<()> {
        match ty.as_integer(self.cx)?.0 {
            1 => put!(self, if value & 1 == 1 { "true" } else { "false" }),
            width => put!(self, wrap(value, width)),
        }
        Some(())
    }

    /// Writes the integer or float with these bits.
    fn bits(&mut self, bits: u128, ty: Type) -> Option<()> {
        let Some(kind) = ty.as_float(self.cx) else { return self.integer(bits as i128, ty) };
        let double = match kind {
            FloatKind::F64 => f64::from_bits(bits as u64),
            // Converting a NaN may change its payload.
            FloatKind::F32 if f32::from_bits(bits as u32).is_nan() => {
                f64::from_bits(((bits >> 31) << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29) as u64)
            }
            FloatKind::F32 => f32::from_bits(bits as u32).into(),
            _ => {
                let text = match kind {
                    FloatKind::F16 => format!("0xH{bits:04X}"),
                    FloatKind::BF16 => format!("0xR{bits:04X}"),
                    FloatKind::F80 => format!("0xK{bits:020X}"),
                    FloatKind::F128 => format!("0xL{:032X}", bits.rotate_left(64)),
                    _ => return None,
                };
                put!(self, &*text);
                return Some(());
            }
        };
        // In this range Rust writes a point and no exponent, which LLVM reads back exactly.
        if double == 0.0 || (1e-4..1e15).contains(&double.abs()) {
            put!(self, format_args!("{double:?}"));
        } else {
            put!(self, format_args!("0x{:016X}", double.to_bits()));
        }
        Some(())
    }
}

/// Sign-extends the low `width` bits.
pub(super) fn wrap(value: i128, width: u32) -> i128 {
    let unused = 128 - width.clamp(1, 128);
    value << unused >> unused
}

/// Counts the numbers in a type that an elements attribute can fill. Its only structs are complex numbers.
fn scalar_count(cx: &Context, mut ty: Type) -> u64 {
    let mut count = 1u64;
    while let Some(array) = ArrayType::get(cx, ty) {
        (count, ty) = (count.saturating_mul(array.num_elements), array.element_type);
    }
    let fields = || llvm::struct_body(cx, ty).map(|body| body.fields.len() as u64);
    count.saturating_mul(ty.element_count(cx).or_else(fields).unwrap_or(1))
}
