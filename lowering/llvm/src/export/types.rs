//! Types: their text, and what LLVM lets each be used for.

use brogue::{Context, FloatKind, Type, TypeKind};
use brogue_core_dialects::llvm::{self, ArrayType, FunctionType, PointerType, StructType, TargetExtType};
use brogue_support::with_stack;
use foldhash::HashMap;

use super::Exporter;
use super::text::{AddressSpace, Name, Piece};

#[derive(Default)]
pub(super) struct Types {
    spellings: HashMap<Type, String>,
    /// `None` while a type's members are looked at.
    facts: HashMap<Type, Option<Facts>>,
    /// The named structs that have been mentioned.
    named: Vec<Type>,
}

/// The outermost constructor of a type. A number is a width in bits, but a pointer's is its address space.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Integer(u32),
    Float(u32),
    Pointer(u32),
    Vector(Lanes, Type),
    Array(u64, Type),
    Struct,
    Function,
    Void,
    Token,
    Label,
    Metadata,
    Target,
    X86Amx,
    /// LLVM IR has nothing like it.
    Foreign,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lanes {
    pub(super) count: u64,
    pub(super) is_scalable: bool,
}

impl Form {
    pub(super) fn of(cx: &Context, ty: Type) -> Self {
        use FloatKind::{BF16, F16, F32, F64, F80, F128};
        match ty.kind(cx) {
            &TypeKind::Integer(width @ 1..=0x80_0000, _) => Self::Integer(width),
            TypeKind::Float(kind @ (BF16 | F16 | F32 | F64 | F80 | F128)) => Self::Float(kind.width()),
            TypeKind::Vector { shape, scalable, element } => match shape[..] {
                [count @ 1..=0xffff_ffff] => {
                    Self::Vector(Lanes { count: count.cast_unsigned(), is_scalable: scalable[0] }, *element)
                }
                _ => Self::Foreign,
            },
            TypeKind::Dialect(..) if let Some(pointer) = PointerType::get(cx, ty) => {
                Self::Pointer(pointer.address_space)
            }
            TypeKind::Dialect(..) if let Some(array) = ArrayType::get(cx, ty) => {
                Self::Array(array.num_elements, array.element_type)
            }
            TypeKind::Dialect(def, _) => match def.name(cx) {
                StructType::NAME => Self::Struct,
                FunctionType::NAME => Self::Function,
                TargetExtType::NAME => Self::Target,
                llvm::VoidType::NAME => Self::Void,
                llvm::TokenType::NAME => Self::Token,
                llvm::LabelType::NAME => Self::Label,
                llvm::MetadataType::NAME => Self::Metadata,
                llvm::X86AmxType::NAME => Self::X86Amx,
                llvm::PpcFp128Type::NAME => Self::Float(128),
                _ => Self::Foreign,
            },
            _ => Self::Foreign,
        }
    }

    /// Returns the form of a vector's elements, or of any other type itself.
    pub(super) fn of_lane(cx: &Context, ty: Type) -> Self {
        match Self::of(cx, ty) {
            Self::Vector(_, element) => Self::of(cx, element),
            form => form,
        }
    }
}

/// Returns the length of a vector.
pub(super) fn lanes(cx: &Context, ty: Type) -> Option<Lanes> {
    if let Form::Vector(lanes, _) = Form::of(cx, ty) { Some(lanes) } else { None }
}

/// Returns the type of a member of a struct, an array or a vector.
pub(super) fn member_type(cx: &Context, ty: Type, index: u64) -> Option<Type> {
    match Form::of(cx, ty) {
        Form::Vector(lanes, element) => (index < lanes.count).then_some(element),
        _ => llvm::member_type(cx, ty, index),
    }
}

/// Returns how many members a struct, an array or a vector has, if that is fixed.
pub(super) fn member_count(cx: &Context, ty: Type) -> Option<u64> {
    match Form::of(cx, ty) {
        Form::Array(count, _) | Form::Vector(Lanes { count, is_scalable: false }, _) => Some(count),
        _ => llvm::struct_body(cx, ty).map(|body| body.fields.len() as u64),
    }
}

/// What holds for a type, given all that lies in it.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    /// An instruction can give one.
    pub(super) is_value: bool,
    /// It is a token, or is treated as one.
    pub(super) is_token: bool,
    pub(super) is_sized: bool,
    pub(super) is_scalable: bool,
    pub(super) has_zero: bool,
    pub(super) can_be_global: bool,
    pub(super) can_be_local: bool,
}

impl Facts {
    const PLAIN: Self = Self {
        is_value: true,
        is_token: false,
        is_sized: true,
        is_scalable: false,
        has_zero: true,
        can_be_global: true,
        can_be_local: true,
    };
    const SCALABLE: Self = Self { is_scalable: true, can_be_global: false, ..Self::PLAIN };

    /// Adds a member to an aggregate.
    fn with(self, member: Self) -> Self {
        Self {
            is_sized: self.is_sized && member.is_sized,
            is_scalable: self.is_scalable || member.is_scalable,
            can_be_global: self.can_be_global && member.can_be_global,
            can_be_local: self.can_be_local && member.can_be_local,
            ..self
        }
    }

    /// Returns `None` if a back end has a type of this name, and it takes other parameters.
    fn of_target(cx: &Context, target: &TargetExtType) -> Option<Self> {
        let unknown = Self { is_value: true, ..Self::default() };
        Some(match (&**target.name.text(cx), target.type_params.len(), target.int_params.len()) {
            (b"aarch64.svcount", 0, 0) => Self::SCALABLE,
            (b"riscv.vector.tuple", 1, 1) if lanes(cx, target.type_params[0])?.is_scalable => Self::SCALABLE,
            (b"amdgcn.named.barrier", 0, 1) => Self { is_sized: true, can_be_global: true, ..unknown },
            (b"aarch64.svcount" | b"riscv.vector.tuple" | b"amdgcn.named.barrier", ..) => return None,
            (b"spirv.IntegralConstant" | b"spirv.Literal", ..) => unknown,
            (b"spirv.Image" | b"spirv.SignedImage" | b"spirv.Type", ..) => Self { has_zero: false, ..Self::PLAIN },
            (name, ..) if name.starts_with(b"spirv.") => Self::PLAIN,
            (name, ..) if name.starts_with(b"dx.") => Self { is_token: true, has_zero: false, ..Self::PLAIN },
            _ => unknown,
        })
    }
}

impl Piece for Type {
    fn put(self, to: &mut Exporter<'_>) {
        if let Some(spelling) = to.types.spellings.get(&self) {
            return to.out.push_str(spelling);
        }
        let start = to.out.len();
        // A named struct is defined at the end, where no op could be blamed for its fields.
        to.facts(self);
        with_stack(|| to.spell(self));
        to.types.spellings.insert(self, to.out[start..].to_owned());
    }
}

impl Exporter<'_> {
    /// Returns what a type can be used for, and refuses one that LLVM IR lacks.
    pub(super) fn facts(&mut self, ty: Type) -> Facts {
        let facts = match self.types.facts.get(&ty) {
            Some(&known) => known,
            None => {
                self.types.facts.insert(ty, None);
                let found = with_stack(|| self.find_facts(ty));
                self.types.facts.insert(ty, found);
                found
            }
        };
        facts.unwrap_or_else(|| {
            self.unsupported(format_args!("the type '{}'", ty.display(self.cx)));
            Facts::default()
        })
    }

    /// Refuses a type that no value can have.
    pub(super) fn require_value(&mut self, ty: Type) {
        require!(self, self.facts(ty).is_value, "has a value of the type '{}', as none can", ty.display(self.cx));
    }

    pub(super) fn require_size(&mut self, ty: Type) {
        require!(self, self.facts(ty).is_sized, "needs the size of '{}', which has none", ty.display(self.cx));
    }

    fn find_facts(&mut self, ty: Type) -> Option<Facts> {
        let cx = self.cx;
        Some(match Form::of(cx, ty) {
            Form::Integer(_) | Form::Float(_) | Form::Pointer(..0x100_0000) => Facts::PLAIN,
            Form::Vector(lanes, element) => {
                let bits = match Form::of(cx, element) {
                    Form::Integer(bits) | Form::Float(bits) => bits,
                    Form::Pointer(space) => self.layout.pointer(space).bits,
                    _ => return None,
                };
                // A vector is aligned to its size, and no alignment is above 4 GiB.
                let whole = (lanes.count * u64::from(bits) <= 8 << 32).then(|| self.facts(element))?;
                whole.with(if lanes.is_scalable { Facts::SCALABLE } else { Facts::PLAIN })
            }
            Form::Array(_, element) if Form::of(cx, element) != Form::X86Amx => Facts::PLAIN.with(self.facts(element)),
            Form::Struct => {
                let Some(body) = llvm::struct_body(cx, ty) else {
                    return Some(Facts { can_be_global: true, ..Facts::default() });
                };
                let facts = body.fields.iter().fold(Facts::PLAIN, |facts, &field| facts.with(self.facts(field)));
                let is_uniform = body.fields.iter().all(|&field| field == body.fields[0] && lanes(cx, field).is_some());
                Facts { is_sized: facts.is_sized && (is_uniform || !facts.is_scalable), ..facts }
            }
            Form::Function => {
                let params = FunctionType::get(cx, ty)?.params;
                let mut is_parameter = |ty: Type| self.facts(ty).is_value || Form::of(cx, ty) == Form::Metadata;
                params.into_iter().all(&mut is_parameter).then(Facts::default)?
            }
            Form::Target => {
                let target = TargetExtType::get(cx, ty)?;
                target.type_params.iter().for_each(|&parameter| _ = self.facts(parameter));
                Facts::of_target(cx, &target)?
            }
            Form::Token => Facts { is_value: true, is_token: true, has_zero: true, ..Facts::default() },
            Form::X86Amx => Facts { has_zero: false, can_be_global: false, ..Facts::PLAIN },
            Form::Void | Form::Label | Form::Metadata => Facts::default(),
            Form::Pointer(_) | Form::Array(..) | Form::Foreign => return None,
        })
    }

    /// Defines each named struct that the output mentions.
    pub(super) fn struct_definitions(&mut self) {
        let mut next = 0;
        while let Some(&ty) = self.types.named.get(next) {
            put!(self, ty, " = type ");
            self.struct_body(ty);
            put!(self, "\n");
            next += 1;
        }
    }

    fn spell(&mut self, ty: Type) {
        let cx = self.cx;
        match (Form::of(cx, ty), ty.as_float(cx)) {
            (Form::Integer(width), _) => put!(self, "i", width),
            (_, Some(FloatKind::F16)) => put!(self, "half"),
            (_, Some(FloatKind::BF16)) => put!(self, "bfloat"),
            (_, Some(FloatKind::F32)) => put!(self, "float"),
            (_, Some(FloatKind::F64)) => put!(self, "double"),
            (_, Some(FloatKind::F80)) => put!(self, "x86_fp80"),
            (_, Some(FloatKind::F128)) => put!(self, "fp128"),
            (Form::Pointer(space), _) => put!(self, "ptr", AddressSpace(space)),
            (Form::Vector(lanes, element), _) => {
                put!(self, "<", lanes.is_scalable.then_some("vscale x "), lanes.count, " x ", element, ">");
            }
            (Form::Array(count, element), _) => put!(self, "[", count, " x ", element, "]"),
            _ if let Some(StructType { name, .. }) = StructType::get(cx, ty) => {
                let Some(name) = name else { return self.struct_body(ty) };
                self.types.named.push(ty);
                put!(self, Name("%", name.text(cx)));
            }
            _ if let Some(function) = FunctionType::get(cx, ty) => {
                put!(self, function.return_type, " (");
                self.list(&function.params, |this, &ty| put!(this, ty));
                put!(self, ellipsis(&function), ")");
            }
            _ if let Some(target) = TargetExtType::get(cx, ty) => {
                put!(self, "target(", target.name);
                target.type_params.iter().for_each(|&ty| put!(self, ", ", ty));
                target.int_params.iter().for_each(|&number| put!(self, ", ", number));
                put!(self, ")");
            }
            _ => put!(self, ty.as_def(cx).map(|(def, _)| def.mnemonic(cx))),
        }
    }

    fn struct_body(&mut self, ty: Type) {
        let Some(body) = llvm::struct_body(self.cx, ty) else { return put!(self, "opaque") };
        let (open, close) = braces(body.packed);
        put!(self, open);
        self.list(body.fields, |this, ty| put!(this, ty));
        put!(self, close);
    }
}

/// Returns what follows the parameters of a variadic function.
pub(super) fn ellipsis(signature: &FunctionType) -> Option<&'static str> {
    signature.var_arg.then_some(if signature.params.is_empty() { "..." } else { ", ..." })
}

/// Returns what surrounds the fields of a struct type or constant.
pub(super) fn braces(packed: bool) -> (&'static str, &'static str) {
    if packed { ("<{ ", " }>") } else { ("{ ", " }") }
}
