//! The llvm dialect as LLVM IR.

use std::fs;
use std::path::Path;

use super::{context, read, refusals};
use crate::{case, oracle};

const CASES: [&str; 4] = ["calls", "globals", "instructions", "metadata"];

fn export(path: &Path) -> String {
    let mut cx = context();
    let module = read(&mut cx, path);
    brogue_lowering::export(&cx, module).unwrap_or_else(|error| panic!("{}", cx.render(&error)))
}

#[test]
fn each_case_is_exported() {
    for name in CASES {
        insta::assert_snapshot!(name, export(&case(&format!("export/{name}.mlir"))));
    }
}

#[test]
fn what_llvm_ir_cannot_hold_is_named() {
    insta::assert_snapshot!(refusals("export.mlir", None));
}

/// Has LLVM verify and print the IR, and returns its instructions with no names and in no order.
fn instructions(ir: &str) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, ir).unwrap();
    let printed = oracle::run("opt", ["-S", "-passes=strip", file.path().to_str().unwrap()]).unwrap();
    let is_name = |word: &&str| word.trim_start_matches(['(', '[']).starts_with(['%', '!', '#']);
    let without_names = |line: &str| {
        let mut words: Vec<&str> = line.split_whitespace().filter(|word| !is_name(word)).collect();
        if words.contains(&"phi") {
            words.sort_unstable();
        }
        words.join(" ")
    };
    // mlir-translate adds blocks that only pass values on.
    let forwards = |line: &&str| line.starts_with("  br label") || (line.contains(" phi ") && !line.contains("],"));
    let body = printed.lines().filter(|line| line.starts_with("  ") && !forwards(line));
    let mut lines: Vec<String> = body.map(without_names).collect();
    lines.sort();
    lines
}

#[test]
#[ignore = "needs LLVM 22"]
fn the_instructions_are_those_of_mlir_translate() {
    for name in CASES {
        let path = case(&format!("export/{name}.mlir"));
        let ours = instructions(&export(&path));
        assert!(!ours.is_empty());
        // mlir-translate does not finish on the globals.
        if name != "globals" {
            let arguments = ["--allow-unregistered-dialect", "--mlir-to-llvmir", path.to_str().unwrap()];
            assert_eq!(ours, instructions(&oracle::run("mlir-translate", arguments).unwrap()), "{name}");
        }
    }
}
