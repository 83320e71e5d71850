//! Random attribute definitions.
//!
//! An attribute has no generic form, so instances are built from their parameters.

use fastrand::Rng;

use super::{Instance, Sample, group, join, pick};

/// A parameter, whether a format may leave it out, and the attributes that it may hold. An empty one is none.
const PARAMETERS: &[(&str, bool, &[&str])] = &[
    ("\"int64_t\"", false, &["0 : si64", "-4 : si64"]),
    ("\"bool\"", false, &["true", "false"]),
    ("\"::mlir::Type\"", false, &["i32", "!other.thing", "() -> i1"]),
    ("\"::mlir::Attribute\"", false, &["unit", "1", "\"s\"", "@f", "#other.thing"]),
    ("\"::mlir::StringAttr\"", false, &["\"to\""]),
    ("\"::mlir::IntegerAttr\"", false, &["1 : i8", "true"]),
    ("StringRefParameter<>", false, &["\"\"", "\"a\\22b\""]),
    ("ArrayRefParameter<\"int64_t\">", false, &["[]", "[1 : si64]", "[1 : si64, -2 : si64]"]),
    ("EnumParameter<T_Side>", false, &["0 : i32", "1 : i32"]),
    ("EnumParameter<T_Access>", false, &["0 : i32", "3 : i32"]),
    ("T_Rate", false, &["#t.rate", "#t.rate<50>"]),
    ("T_Cell", false, &["!t.cell<i8>"]),
    ("DefaultValuedParameter<\"unsigned\", \"1\">", true, &["1 : ui32", "2 : ui32"]),
    ("DefaultValuedParameter<\"bool\", \"false\">", true, &["true", "false"]),
    ("OptionalParameter<\"::mlir::Type\">", true, &["", "i32", "!other.thing"]),
    ("OptionalParameter<\"::mlir::StringAttr\">", true, &["", "\"s\""]),
    ("OptionalParameter<\"::mlir::Attribute\">", true, &["", "unit", "@f", "[]"]),
    ("OptionalParameter<\"RateAttr\">", true, &["", "#t.rate", "#t.rate<50>"]),
    ("OptionalArrayRefParameter<\"int64_t\">", true, &["[]", "[1 : si64, 2 : si64]"]),
];

pub(super) fn sample(rng: &mut Rng, index: usize) -> Sample {
    let parameters: Vec<_> = (0..rng.usize(1..4)).map(|_| pick(rng, PARAMETERS)).collect();
    let mut names: Vec<_> = parameters.iter().enumerate().map(|(at, each)| (format!("$p{at}"), each.1)).collect();
    rng.shuffle(&mut names);
    let listed = names.split_off(if rng.bool() { names.len() } else { rng.usize(..names.len()) });
    let mut pieces = Vec::new();
    for (name, may_be_absent) in &names {
        let name = if rng.u8(..5) == 0 { &format!("qualified({name})") } else { name };
        pieces.push(if *may_be_absent && rng.u8(..4) > 0 { group(rng, name, "") } else { name.clone() });
    }
    if !listed.is_empty() {
        let list = listed.iter().map(|each| &*each.0).collect::<Vec<_>>().join(", ");
        let piece = if names.is_empty() && rng.bool() { "params".to_owned() } else { format!("struct({list})") };
        let is_grouped = listed.iter().all(|each| each.1) && rng.bool();
        pieces.insert(rng.usize(..=pieces.len()), if is_grouped { group(rng, &piece, "") } else { piece });
    }
    let format = if rng.u8(..5) == 0 { join(rng, pieces) } else { format!("`<` {} `>`", join(rng, pieces)) };
    let declared: Vec<_> = parameters.iter().enumerate().map(|(at, each)| format!("{}:$p{at}", each.0)).collect();
    let definition = format!(
        "def T_Attr{index} : AttrDef<T_Dialect, \"Sample{index}\"> {{ let mnemonic = \"attr{index}\"; \
         let parameters = (ins {}); let assemblyFormat = [{{ {format} }}]; }}",
        declared.join(", ")
    );
    let instance =
        |_| Instance::Attribute(format!("#t.attr{index}"), parameters.iter().map(|each| pick(rng, each.2)).collect());
    Sample { definition, instances: (0..6).map(instance).collect() }
}
