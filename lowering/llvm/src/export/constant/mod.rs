//! Constants, which LLVM writes where they are used.

mod evaluate;
mod fold;
mod literal;

use std::collections::BTreeMap;
use std::rc::Rc;

use brogue::{BStr, Context, DenseElements, FloatKind, Op, Type};
use brogue_core_dialects::llvm::{self, BlockAddressAttr, BlockTagOp, FuncOp};
use brogue_support::with_stack;

pub(super) use self::literal::Fit;
use super::Exporter;
use super::text::{Name, Quoted};
use super::types::{Form, braces, member_count, member_type};

/// A constant that suits its type, which is kept beside it. Large ones are taken apart only as they are written.
#[derive(Clone)]
pub(super) enum Constant<'a> {
    Zero,
    Undef,
    Poison,
    /// Sign-extended. One that 128 bits cannot hold is an expression.
    Integer(i128),
    /// Its bits.
    Float(u128),
    /// An array of `i8`.
    Bytes(&'a [u8]),
    /// An array or vector of the elements from this one on.
    Elements(DenseElements<'a>, u64),
    Members(Rc<Members<'a>>),
    /// LLVM's text, and the symbol whose address it is, casts aside.
    Expression(Rc<str>, Option<Op>),
}

/// An aggregate, as those of its members that differ from another's.
#[derive(Clone)]
pub(super) struct Members<'a> {
    base: Constant<'a>,
    changed: BTreeMap<u64, Constant<'a>>,
}

impl Drop for Members<'_> {
    /// They nest as deeply as types do.
    fn drop(&mut self) {
        with_stack(|| self.changed.clear());
    }
}

impl<'a> Constant<'a> {
    fn of_members(members: impl IntoIterator<Item = Self>) -> Self {
        Self::Members(Rc::new(Members { base: Self::Undef, changed: (0..).zip(members).collect() }))
    }

    /// Returns the member at `index`, whose type is `ty`.
    pub(super) fn member(&self, cx: &Context, index: u64, ty: Type) -> Option<Self> {
        match self {
            Self::Zero | Self::Undef | Self::Poison => Some(self.clone()),
            Self::Bytes(bytes) => Some(Self::Integer(bytes.get(index as usize)?.cast_signed().into())),
            &Self::Elements(all, start) => {
                Some(literal::elements_from(cx, all, start + index * literal::leaves(cx, ty).0, ty))
            }
            Self::Members(members) => {
                members.changed.get(&index).cloned().or_else(|| members.base.member(cx, index, ty))
            }
            Self::Integer(_) | Self::Float(_) | Self::Expression(..) => None,
        }
    }

    /// Replaces the member that `position` reaches in an aggregate of type `ty`.
    fn insert(&mut self, cx: &Context, ty: Type, position: &[u64], value: Self) -> Option<()> {
        let &[index, ref rest @ ..] = position else {
            *self = value;
            return Some(());
        };
        if !matches!(self, Self::Members(_)) {
            *self = Self::Members(Rc::new(Members { base: self.clone(), changed: BTreeMap::new() }));
        }
        let Self::Members(members) = self else { return None };
        let (Members { base, changed }, ty) = (Rc::make_mut(members), member_type(cx, ty, index)?);
        let member = changed.entry(index).or_insert(base.member(cx, index, ty)?);
        with_stack(|| member.insert(cx, ty, rest, value))
    }

    pub(super) fn as_integer(&self) -> Option<i128> {
        match *self {
            Self::Zero => Some(0),
            Self::Integer(value) => Some(value),
            _ => None,
        }
    }

    /// Tells whether every bit is known to be clear.
    pub(super) fn is_zero(&self, cx: &Context, ty: Type) -> bool {
        match self {
            Self::Zero | Self::Integer(0) | Self::Float(0) => true,
            Self::Bytes(bytes) => bytes.iter().all(|&byte| byte == 0),
            Self::Elements(all, _) => all.bytes().iter().all(|&byte| byte == 0),
            Self::Members(members) => with_stack(|| {
                let is_zero = |(&index, member): (&u64, &Self)| {
                    member_type(cx, ty, index).is_some_and(|ty| member.is_zero(cx, ty))
                };
                let is_whole = member_count(cx, ty) == Some(members.changed.len() as u64);
                members.changed.iter().all(is_zero) && (is_whole || members.base.is_zero(cx, ty))
            }),
            _ => false,
        }
    }
}

/// Tells whether an op is no instruction, but a constant that each use spells out.
pub(super) fn is_constant(cx: &Context, op: Op) -> bool {
    op.is_constant(cx) && op.dialect(cx) == "llvm"
}

/// The least that a member of an aggregate takes to write.
const MEMBER_BYTES: u64 = "i1 0, ".len() as u64;

impl<'a> Exporter<'a> {
    /// Returns the value of an op that [`is_constant`].
    pub(super) fn constant_of(&mut self, op: Op) -> Constant<'a> {
        let (cx, ty) = (self.cx, op.results(self.cx)[0].ty(self.cx));
        let space = if let Form::Pointer(space) = Form::of(cx, ty) { space } else { 0 };
        match_op!(match (cx, op) {
            ConstantOp => self.literal(op.value(cx), ty, Fit::Bits),
            AddressOfOp => self.address(op.global_name(cx), space),
            ZeroOp | NoneTokenOp => Constant::Zero,
            UndefOp => Constant::Undef,
            PoisonOp => Constant::Poison,
            DsoLocalEquivalentOp => self.local_equivalent(op.function_name(cx), space),
            BlockAddressOp => self.block_address(op.block_addr(cx), space),
            _ => {
                self.unsupported_op();
                Constant::Poison
            }
        })
    }

    fn local_equivalent(&mut self, name: &BStr, space: u32) -> Constant<'a> {
        let cx = self.cx;
        let Constant::Expression(text, Some(target)) = self.address(name, space) else { return Constant::Poison };
        let is_code =
            target.cast::<llvm::AliasOp>(cx).is_none_or(|op| Form::of(cx, op.alias_type(cx)) == Form::Function);
        require!(self, is_code, "refers to the alias @{name}, whose type is not that of a function");
        Constant::Expression(format!("dso_local_equivalent {text}").into(), None)
    }

    fn block_address(&mut self, address: BlockAddressAttr, space: u32) -> Constant<'a> {
        let (cx, name) = (self.cx, address.function.text(self.cx));
        let Constant::Expression(_, Some(function)) = self.address(name, space) else { return Constant::Poison };
        let tags = self.symbols.tags.entry(function).or_insert_with(|| {
            let blocks = function.cast::<FuncOp>(cx).into_iter().flat_map(|function| function.body(cx).blocks(cx));
            let ops = blocks.enumerate().flat_map(|(number, block)| block.ops(cx).map(move |op| (op, number)));
            ops.filter_map(|(op, number)| Some((op.cast::<BlockTagOp>(cx)?.tag(cx).id, number))).collect()
        });
        let number = tags.get(&address.tag.id).copied().unwrap_or(0);
        require!(self, number > 0, "takes the address of an entry block, to which nothing may jump");
        let text = self.capture(|this| put!(this, "blockaddress(", Name("@", name), ", %b", number, ")"));
        Constant::Expression(text.into(), None)
    }

    pub(super) fn typed_constant(&mut self, constant: &Constant<'a>, ty: Type) {
        put!(self, ty, " ");
        self.constant(constant, ty);
    }

    pub(super) fn constant(&mut self, constant: &Constant<'a>, ty: Type) {
        if with_stack(|| self.write_constant(constant, ty)).is_none() {
            self.unsupported(format_args!("this kind of constant for the type '{}'", ty.display(self.cx)));
        }
    }

    fn write_constant(&mut self, constant: &Constant<'a>, ty: Type) -> Option<()> {
        let cx = self.cx;
        match (constant, Form::of(cx, ty)) {
            (Constant::Zero | Constant::Integer(_), Form::Integer(1)) => put!(self, constant.as_integer()? != 0),
            (Constant::Zero | Constant::Integer(_), Form::Integer(_)) => put!(self, constant.as_integer()),
            (&Constant::Float(bits), _) => self.float(bits, ty.as_float(cx)?),
            (Constant::Expression(text, _), _) => put!(self, &**text),
            (Constant::Zero, Form::Pointer(_)) => put!(self, "null"),
            (Constant::Zero, Form::Token) => put!(self, "none"),
            (Constant::Zero, _) if self.facts(ty).has_zero => put!(self, "zeroinitializer"),
            (_, Form::X86Amx) => return None,
            (Constant::Undef, _) if self.facts(ty).is_value => put!(self, "undef"),
            (Constant::Poison, _) if self.facts(ty).is_value => put!(self, "poison"),
            (Constant::Bytes(bytes), _) => put!(self, "c", Quoted(bytes)),
            (&Constant::Elements(all, start), form) => match form {
                _ if all.is_splat() && constant.is_zero(cx, ty) => put!(self, "zeroinitializer"),
                Form::Vector(_, element) if all.is_splat() => {
                    put!(self, "splat (");
                    self.typed_constant(&constant.member(cx, 0, element)?, element);
                    put!(self, ")");
                }
                Form::Array(count, Type::I8) if all.scalar_type() == Type::I8 && !all.is_splat() => {
                    put!(self, "c", Quoted(all.bytes().get(start as usize..)?.get(..count as usize)?));
                }
                _ => {
                    // Asking at once spares writing a gigabyte of nested arrays first.
                    self.has_room(literal::leaves(cx, ty).0.saturating_mul(MEMBER_BYTES)).then_some(())?;
                    return self.aggregate(constant, ty);
                }
            },
            (Constant::Members(_), _) => return self.aggregate(constant, ty),
            _ => return None,
        }
        Some(())
    }

    fn aggregate(&mut self, constant: &Constant<'a>, ty: Type) -> Option<()> {
        let (cx, count) = (self.cx, member_count(self.cx, ty)?);
        let (open, close) = match Form::of(cx, ty) {
            Form::Array(..) => ("[", "]"),
            Form::Vector(..) => ("<", ">"),
            _ => braces(llvm::struct_body(cx, ty)?.packed),
        };
        put!(self, open);
        for index in 0..count {
            self.has_room((count - index).saturating_mul(MEMBER_BYTES)).then_some(())?;
            let member = member_type(cx, ty, index)?;
            put!(self, (index > 0).then_some(", "));
            self.typed_constant(&constant.member(cx, index, member)?, member);
        }
        put!(self, close);
        Some(())
    }

    fn float(&mut self, bits: u128, kind: FloatKind) {
        let double = match kind {
            FloatKind::F16 => return put!(self, format_args!("0xH{bits:04X}")),
            FloatKind::BF16 => return put!(self, format_args!("0xR{bits:04X}")),
            FloatKind::F80 => return put!(self, format_args!("0xK{bits:020X}")),
            FloatKind::F128 => return put!(self, format_args!("0xL{:032X}", bits.rotate_left(64))),
            // Converting a NaN may change its payload.
            FloatKind::F32 if f32::from_bits(bits as u32).is_nan() => {
                f64::from_bits(((bits >> 31) << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29) as u64)
            }
            _ => kind.to_f64(bits),
        };
        // In this range Rust writes a point and no exponent, which LLVM reads back exactly.
        if double == 0.0 || (1e-4..1e15).contains(&double.abs()) {
            put!(self, format_args!("{double:?}"));
        } else {
            put!(self, format_args!("0x{:016X}", double.to_bits()));
        }
    }
}

/// Sign-extends the low `width` bits.
fn wrap(value: i128, width: u32) -> i128 {
    let unused = 128 - width.clamp(1, 128);
    value << unused >> unused
}
