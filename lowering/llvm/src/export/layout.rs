//! The module's data layout, which it states as a string or else as a `dlti.dl_spec`.

use brogue::{Attribute, Context, Type};
use brogue_core_dialects::dlti::{DataLayoutEntryAttr, DataLayoutSpecAttr, FunctionPointerAlignmentAttr};
use brogue_core_dialects::llvm;
use foldhash::HashMap;

use super::Exporter;
use super::text::Quoted;
use super::types::Form;

/// The parts of a layout on which the validity of code depends.
#[derive(Default)]
pub(super) struct Layout {
    /// The address space of functions.
    pub(super) program_space: u32,
    /// The address space of the stack.
    pub(super) stack_space: u32,
    /// The usual address space of globals.
    pub(super) global_space: u32,
    pointers: HashMap<u32, PointerWidths>,
}

#[derive(Clone, Copy)]
pub(super) struct PointerWidths {
    pub(super) bits: u32,
    pub(super) index_bits: u32,
}

impl Layout {
    /// Reads a string that has been checked.
    fn new(text: &str) -> Self {
        let mut layout = Self::default();
        for entry in text.split('-') {
            if let Some(space) = entry.strip_prefix('P') {
                layout.program_space = space.parse().unwrap_or(0);
            } else if let Some(space) = entry.strip_prefix('A') {
                layout.stack_space = space.parse().unwrap_or(0);
            } else if let Some(space) = entry.strip_prefix('G') {
                layout.global_space = space.parse().unwrap_or(0);
            } else if let Some(pointer) = entry.strip_prefix('p') {
                let number = |part: &str| part.trim_start_matches(['e', 'u']).split('(').next()?.parse().ok();
                let numbers: Vec<u32> = pointer.split(':').map(|part| number(part).unwrap_or(0)).collect();
                if let [space, bits, ..] = numbers[..] {
                    layout.pointers.insert(space, PointerWidths { bits, index_bits: *numbers.get(4).unwrap_or(&bits) });
                }
            }
        }
        layout
    }

    pub(super) fn pointer(&self, space: u32) -> PointerWidths {
        let stated = self.pointers.get(&space).or(self.pointers.get(&0));
        stated.copied().unwrap_or(PointerWidths { bits: 64, index_bits: 64 })
    }
}

impl Exporter<'_> {
    pub(super) fn data_layout(&mut self) {
        let stated = self.module_string("llvm.data_layout").map(ToString::to_string);
        let Some(text) = stated.or_else(|| self.layout_of_dlti()) else { return };
        match llvm::check_data_layout(&text) {
            Ok(()) => self.layout = Layout::new(&text),
            Err(why) => self.fail(format_args!("has the data layout \"{text}\", which LLVM refuses: {why}")),
        }
        put!(self, "target datalayout = ", Quoted(text.as_bytes()), "\n");
    }

    fn layout_of_dlti(&mut self) -> Option<String> {
        let cx = self.cx;
        let spec = DataLayoutSpecAttr::get(cx, self.module.attribute(cx, "dlti.dl_spec")?)?;
        let mut parts = Vec::new();
        for entry in spec.entries {
            match part(cx, entry) {
                Some(part) => parts.extend((!part.is_empty()).then_some(part)),
                None => self.unsupported(format_args!("the layout {}", entry.display(cx))),
            }
        }
        Some(parts.join("-"))
    }
}

fn part(cx: &Context, entry: Attribute) -> Option<String> {
    let DataLayoutEntryAttr { key, value } = DataLayoutEntryAttr::get(cx, entry)?;
    let joined = |numbers: Vec<u128>| numbers.iter().map(u128::to_string).collect::<Vec<String>>().join(":");
    if let Some(ty) = key.as_type(cx) {
        let numbers = || {
            let (elements, count) = (value.as_dense_elements(cx)?, value.ty(cx)?.element_count(cx)?.min(4));
            Some(joined((0..count as usize).flat_map(|index| elements.element_bits(index)).collect()))
        };
        return Some(match (Form::of(cx, ty), ty.width(cx)) {
            // LLVM has no such type.
            _ if ty == Type::INDEX => String::new(),
            (Form::Pointer(space), _) => format!("p{space}:{}", numbers()?),
            (_, width) => format!("{}{}:{}", if ty.is_float(cx) { "f" } else { "i" }, width?, numbers()?),
        });
    }
    let number = |letter: &str| value.as_i64(cx).map(|n| if n == 0 { String::new() } else { format!("{letter}{n}") });
    match key.as_string(cx)?.strip_prefix(b"dlti.")? {
        b"endianness" => Some(if value.as_string(cx)? == "big" { "E" } else { "e" }.into()),
        b"mangling_mode" => value.as_string(cx).filter(|mode| mode.len() == 1).map(|mode| format!("m:{mode}")),
        b"program_memory_space" => number("P"),
        b"global_memory_space" => number("G"),
        b"alloca_memory_space" => number("A"),
        b"stack_alignment" => number("S"),
        b"legal_int_widths" => {
            Some(format!("n{}", joined(value.as_dense_i64s(cx)?.iter().map(|&width| width as u128).collect())))
        }
        b"function_pointer_alignment" => {
            let pointers = FunctionPointerAlignmentAttr::get(cx, value)?;
            Some(format!("F{}{}", if pointers.function_dependent { "n" } else { "i" }, pointers.alignment))
        }
        _ => None,
    }
}
