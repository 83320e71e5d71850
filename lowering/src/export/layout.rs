//! The data layout of a module that states it only as a `dlti.dl_spec`.

use brogue::{Attribute, Context, Op, Type};
use brogue_dialects::llvm::PointerType;

use super::Exporter;
use super::fields::Fields;
use super::text::Quoted;

impl Exporter<'_> {
    pub(super) fn layout_of_dlti(&mut self, module: Op) {
        let cx = self.cx;
        let Some(spec) = module.field(cx, "dlti.dl_spec") else { return };
        let mut parts = Vec::new();
        for &entry in spec.list(cx, "entries") {
            match part(cx, entry) {
                Some(part) => parts.extend((!part.is_empty()).then_some(part)),
                None => self.unsupported(format_args!("the layout {}", entry.display(cx))),
            }
        }
        let layout = parts.join("-");
        put!(self, "target datalayout = ", Quoted(layout.as_bytes()), "\n");
    }
}

fn part(cx: &Context, entry: Attribute) -> Option<String> {
    let value = entry.field(cx, "value")?;
    let joined = |numbers: Vec<u128>| numbers.iter().map(u128::to_string).collect::<Vec<String>>().join(":");
    if let Some(ty) = entry.held_type(cx, "key") {
        let numbers = || {
            let (elements, count) = (value.as_dense_elements(cx)?, value.ty(cx)?.element_count(cx)?.min(4));
            Some(joined((0..count as usize).flat_map(|index| elements.element_bits(index)).collect()))
        };
        return Some(match (PointerType::get(cx, ty), ty.width(cx)) {
            // LLVM has no such type.
            _ if ty == Type::INDEX => String::new(),
            (Some(pointer), _) => format!("p{}:{}", pointer.address_space, numbers()?),
            (_, width) => format!("{}{}:{}", if ty.is_float(cx) { "f" } else { "i" }, width?, numbers()?),
        });
    }
    let number = |letter: &str| value.as_i64(cx).map(|n| if n == 0 { String::new() } else { format!("{letter}{n}") });
    match entry.string(cx, "key")?.strip_prefix(b"dlti.")? {
        b"endianness" => Some(if value.as_string(cx)? == "big" { "E" } else { "e" }.into()),
        b"mangling_mode" => Some(format!("m:{}", value.as_string(cx)?)),
        b"program_memory_space" => number("P"),
        b"global_memory_space" => number("G"),
        b"alloca_memory_space" => number("A"),
        b"stack_alignment" => number("S"),
        b"legal_int_widths" => {
            Some(format!("n{}", joined(value.as_dense_i64s(cx)?.iter().map(|&width| width as u128).collect())))
        }
        b"function_pointer_alignment" => {
            let kind = if value.flag(cx, "function_dependent") { "n" } else { "i" };
            Some(format!("F{kind}{}", value.number(cx, "alignment")?))
        }
        _ => None,
    }
}
