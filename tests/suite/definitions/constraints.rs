//! C++ predicates, as verdicts on IR. Each row of `cases/definitions/constraints.txt` is a case.

use std::fs;

use brogue_generator::Config;

use super::{load, with_llvm};
use crate::case;

const HEADER: &str = r#"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
def T_Dialect : Dialect { let name = "t"; }
def Box : TypeDef<T_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "unsigned":$size, "::mlir::Type":$content);
  let assemblyFormat = "`<` params `>`";
}
def Side : I32EnumAttr<"Side", "", [I32EnumAttrCase<"left", 1>, I32EnumAttrCase<"right", 4>]>;
def Mode : I32BitEnumAttr<"Mode", "", [I32BitEnumAttrCaseBit<"read", 0>, I32BitEnumAttrCaseBit<"run", 2>]>;
"#;

#[test]
fn built_in_constraints_give_their_verdicts() {
    assert_verdicts(&Config::new());
}

#[test]
#[ignore = "needs LLVM 22"]
fn llvms_constraints_give_the_same_verdicts() {
    assert_verdicts(&with_llvm());
}

fn assert_verdicts(config: &Config) {
    let table = fs::read_to_string(case("definitions/constraints.txt")).unwrap();
    let rows = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rows: Vec<Vec<&str>> = rows.map(|line| line.split(" | ").collect()).collect();
    let define = |(number, row): (usize, &Vec<&str>)| {
        let (traits, body) = match row[0] {
            "type" => ("", format!("let results = (outs {}:$a);", row[1])),
            "slot" => ("", format!("let arguments = (ins {}:$a);", row[1])),
            _ => (row[1], "let results = (outs AnyType:$a, AnyType:$b);".to_owned()),
        };
        format!("def Op{number} : Op<T_Dialect, \"op{number}\", [{traits}]> {{ {body} }}\n")
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, HEADER.to_owned() + &rows.iter().enumerate().map(define).collect::<String>()).unwrap();
    let mut cx = load(config, file.path());

    for (number, row) in rows.iter().enumerate() {
        for (value, is_valid) in [(row[2], true)].into_iter().chain(row[3..].iter().map(|&value| (value, false))) {
            let text = match row[0] {
                "slot" => format!("\"t.op{number}\"() <{{a = {value}}}> : () -> ()"),
                _ => format!("\"t.op{number}\"() : () -> ({value})"),
            };
            let verdict = cx.parse("row.mlir", &text).and_then(|module| module.verify(&mut cx));
            match verdict.map_err(|error| cx.render(&error)) {
                Ok(()) => assert!(is_valid, "{} accepts {value}", row[1]),
                Err(error) => assert!(!is_valid && error.contains("'t.op"), "{} refuses {value}: {error}", row[1]),
            }
        }
    }
}
