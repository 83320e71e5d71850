//! Types.

use brogue::{FloatKind, Type, TypeKind};
use brogue_dialects::llvm::{self, ArrayType, FunctionType, PointerType, StructType, TargetExtType};
use brogue_support::with_stack;
use foldhash::HashMap;

use super::Exporter;
use super::text::{AddressSpace, Name, Piece, Quoted};

#[derive(Default)]
pub(super) struct Types {
    spellings: HashMap<Type, String>,
    /// The named structs that have been mentioned.
    named: Vec<Type>,
}

impl Piece for Type {
    fn put(self, to: &mut Exporter<'_>) {
        if let Some(spelling) = to.types.spellings.get(&self) {
            return to.out.push_str(spelling);
        }
        let start = to.out.len();
        with_stack(|| to.spell(self));
        to.types.spellings.insert(self, to.out[start..].to_owned());
    }
}

impl Exporter<'_> {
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
        match ty.kind(self.cx) {
            TypeKind::Integer(width @ 1..=0x80_0000, _) => put!(self, "i", *width),
            TypeKind::Float(FloatKind::F16) => put!(self, "half"),
            TypeKind::Float(FloatKind::BF16) => put!(self, "bfloat"),
            TypeKind::Float(FloatKind::F32) => put!(self, "float"),
            TypeKind::Float(FloatKind::F64) => put!(self, "double"),
            TypeKind::Float(FloatKind::F80) => put!(self, "x86_fp80"),
            TypeKind::Float(FloatKind::F128) => put!(self, "fp128"),
            TypeKind::Vector { shape, scalable, element } if shape.len() == 1 => {
                put!(self, "<", scalable.contains(&true).then_some("vscale x "), shape[0], " x ", *element, ">");
            }
            TypeKind::Dialect(def, _) if def.dialect(self.cx) == "llvm" => self.spell_own(ty, def.mnemonic(self.cx)),
            _ => self.unsupported(format_args!("the type '{}'", ty.display(self.cx))),
        }
    }

    fn spell_own(&mut self, ty: Type, mnemonic: &str) {
        let cx = self.cx;
        if let Some(pointer) = PointerType::get(cx, ty) {
            put!(self, "ptr", AddressSpace(pointer.address_space.into()));
        } else if let Some(array) = ArrayType::get(cx, ty) {
            put!(self, "[", array.num_elements, " x ", array.element_type, "]");
        } else if let Some(StructType { name, .. }) = StructType::get(cx, ty) {
            let Some(name) = name else { return self.struct_body(ty) };
            self.types.named.push(ty);
            put!(self, Name("%", name.text(cx)));
        } else if let Some(function) = FunctionType::get(cx, ty) {
            put!(self, function.return_type, " (");
            self.list(&function.params, |this, &ty| put!(this, ty));
            put!(self, function.var_arg.then_some(if function.params.is_empty() { "..." } else { ", ..." }), ")");
        } else if let Some(target) = TargetExtType::get(cx, ty) {
            put!(self, "target(", Quoted(target.name.text(cx)));
            target.type_params.iter().for_each(|&ty| put!(self, ", ", ty));
            target.int_params.iter().for_each(|&number| put!(self, ", ", number));
            put!(self, ")");
        } else {
            put!(self, mnemonic);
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

/// Returns what surrounds the fields of a struct type or constant.
pub(super) fn braces(packed: bool) -> (&'static str, &'static str) {
    if packed { ("<{ ", " }>") } else { ("{ ", " }") }
}
