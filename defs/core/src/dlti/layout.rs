//! Checks the rows of a module's data layout.

use brogue::{Attribute, BStr, Context, Type, TypeKind};

const KEYS: [&str; 8] = [
    "alloca_memory_space",
    "default_memory_space",
    "function_pointer_alignment",
    "global_memory_space",
    "legal_int_widths",
    "mangling_mode",
    "program_memory_space",
    "stack_alignment",
];

pub(super) fn verify_entry(cx: &Context, key: Attribute, value: Attribute) -> Result<(), String> {
    let Some(ty) = key.as_type(cx) else { return verify_named(cx, key.as_string(cx).unwrap_or_default(), value) };
    let shown = std::fmt::from_fn(|out| write!(out, "#dlti.dl_entry<{}, {}>", ty.display(cx), value.display(cx)));
    // The bits of each: an optional size, the alignment, the preferred one, and for a pointer its index's width.
    let (lengths, alignment) = match ty.kind(cx) {
        TypeKind::Index if value.as_i64(cx).is_some() => return Ok(()),
        TypeKind::Index => return Err("expected integer attribute in the data layout entry for 'index'".to_owned()),
        TypeKind::Opaque { .. } => return Ok(()),
        TypeKind::Integer(..) | TypeKind::Float(_) => (1..=2, 0),
        TypeKind::Dialect(def, parameters) => match def.name(cx) {
            // One entry serves all structs, and its key has no name and no fields.
            "!llvm.struct" if parameters.iter().take(2).flatten().any(|part| part.as_array(cx) != Some(&[])) => {
                return Err(format!("unexpected layout attribute for struct '{}'", ty.display(cx)));
            }
            "!llvm.struct" => (1..=2, 0),
            "!llvm.ptr" => (3..=4, 1),
            "!llvm.array" => return Ok(()),
            _ => return Err("data layout specified for a type that does not support it".into()),
        },
        _ => return Err("unexpected data layout for a built-in type".into()),
    };
    let Some(numbers) = value.as_dense_elements(cx).filter(|numbers| numbers.scalar_type() == Type::I64) else {
        return Err(format!("expected a dense i64 elements attribute in the data layout entry {shown}"));
    };
    let length = numbers.ty().element_count(cx).unwrap_or_default() as usize;
    if !lengths.contains(&length) {
        let (least, most) = lengths.into_inner();
        return Err(format!("expected {least} or {most} elements in the data layout entry {shown}"));
    }
    let number = |index: usize| numbers.element_bits(index.min(length - 1)).next();
    if number(alignment + 1) < number(alignment) {
        let rule = "preferred alignment is expected to be greater than or equal to the abi alignment";
        return Err(format!("{rule} in data layout entry {shown}"));
    }
    Ok(())
}

fn verify_named(cx: &Context, name: &BStr, value: Attribute) -> Result<(), String> {
    let name = name.to_string();
    match name.split_once('.') {
        Some(("dlti", "endianness")) if value.as_string(cx).is_none_or(|order| order != "big" && order != "little") => {
            Err(format!("'{name}' data layout entry is expected to be either 'big' or 'little'"))
        }
        Some(("dlti", key)) if key == "endianness" || KEYS.contains(&key) => Ok(()),
        Some(("dlti", _)) => Err(format!("unknown data layout entry name: {name}")),
        _ => Ok(()),
    }
}
