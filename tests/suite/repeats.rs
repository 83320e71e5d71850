//! The parser and the printer copy an op that is like an earlier one. Nothing may show that they did.

use std::sync::atomic::{AtomicU32, Ordering};

use brogue::{Attribute, Context, Op, OpState, Parser, PrintOptions, Printer, Result};
use brogue_dialects::register_all;

use crate::opt::sources;

brogue_macros::dialect!("cases/formats/picky.td");

impl picky::NameOpHooks for picky::NameOp {
    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        if p.at("@reserved") {
            return Err(p.error("this name is reserved"));
        }
        let name = p.parse_symbol_name()?;
        let text = p.cx.identifier_attr(name);
        state.set_attribute(p.cx, "text", text);
        Ok(())
    }

    fn print_syntax(self, p: &mut Printer<'_>) {
        p.write(" ");
        p.print_symbol_name(self.text(p.cx));
    }
}

impl picky::PickyDialectHooks for picky::PickyDialect {
    fn parse_ticket(_: &mut Parser<'_>, _: &mut Option<Attribute>) -> Result<()> {
        Ok(())
    }

    fn print_ticket(p: &mut Printer<'_>, _: Option<Attribute>) {
        static ISSUED: AtomicU32 = AtomicU32::new(0);
        p.write(format!("// {}", ISSUED.fetch_add(1, Ordering::Relaxed)));
    }
}

fn context() -> Context {
    let mut cx = Context::new();
    register_all(&mut cx);
    picky::register(&mut cx);
    cx.allow_unregistered_dialects(true);
    cx
}

/// Returns the generic form with each op's place, or the first fault with its own.
fn reading(source: &str) -> String {
    let mut cx = context();
    let mut options = PrintOptions::default();
    (options.generic, options.locations) = (true, true);
    match cx.parse("input", source) {
        Ok(module) => module.display_with(&cx, options).to_string(),
        Err(fault) => cx.render(&fault).lines().take(2).collect(),
    }
}

/// A comment that differs on each line keeps the parser from copying, and moves nothing.
fn assert_reads_as_unique_lines(source: &str) -> String {
    let unique: String = source.lines().enumerate().map(|(at, line)| format!("{line} // {at}\n")).collect();
    let read = reading(source);
    assert_eq!(read, reading(&unique));
    read
}

/// Returns a function that has `line` often enough to make it a model, with `#` as a count, and then `last`.
fn after_many(line: &str, last: &str) -> String {
    let many: String = (0..40).map(|count| format!("  {}\n", line.replace('#', &count.to_string()))).collect();
    let arguments = "%a: i32, %b: i32, %wide: i64, %m: memref<4x4xi8>, %i: index, %j: index";
    format!("func.func @f({arguments}) {{\n{many}{last}\n  %end = arith.constant 0 : i8\n  return\n}}\n")
}

#[test]
fn modules_that_repeat_read_as_if_they_did_not() {
    let mut count = 0;
    for source in ["core/accepted", "general", "kernels", "export"].into_iter().flat_map(sources) {
        let mut cx = context();
        let Ok(module) = cx.parse("input", &source) else { continue };
        for generic in [false, true] {
            let mut options = PrintOptions::default();
            (options.generic, options.local_scope) = (generic, true);
            let text = format!("{}\n", module.display_with(&cx, options));
            count += usize::from(!assert_reads_as_unique_lines(&text.repeat(5)).starts_with("error"));
        }
    }
    assert!(count > 40, "{count}");
}

#[test]
fn a_copy_takes_its_own_operands() {
    let load = "%v# = affine.load %m[%i, %j] : memref<4x4xi8>";
    let cases = [
        ("%v# = arith.subi %a, %b : i32", "  %x = arith.subi %b, %a : i32\n  %y = arith.subi %v3, %v3 : i32"),
        ("%v# = arith.subi %a, %a : i32", "  %x = arith.subi %b, %a : i32"),
        ("%v# = arith.subi %a, %b : i32", "  %x = arith.subi %a, %later : i32\n  %later = arith.constant 1 : i32"),
        ("%v# = arith.subi %a, %b : i32", "  %p:2 = \"t.two\"() : () -> (i32, i32)\n  %x = arith.subi %p, %b : i32"),
        (load, "  %x = affine.load %m[%i, %i] : memref<4x4xi8>"),
        ("%v#:2 = \"t.two\"(%a) : (i32) -> (i32, i32)", "  \"t.use\"(%v39#1) : (i32) -> ()"),
        (
            "\"t.say\"() {text = \"%a\"} : () -> ()",
            "  \"t.say\"() {text = \"%b\"} : () -> ()\n  \"t.say\"() : () -> ()",
        ),
        ("%v# = arith.subi %a, %b : i32 // not %a", "  %x = arith.subi %b, %b : i32 // not %nothing"),
    ];
    for (line, last) in cases {
        let read = assert_reads_as_unique_lines(&after_many(line, last));
        assert!(!read.starts_with("error"), "{read}");
    }
}

#[test]
fn a_copy_takes_its_own_symbol_and_nothing_else_does() {
    let global = |name: &str, rest: &str| format!("llvm.mlir.global @{name}() {rest} : i32\n");
    let generic =
        |own: &str, rest: &str| format!("\"func.func\"() <{{{rest}, sym_name = \"{own}\"}}> ({{}}) : () -> ()\n");
    let typed = |rest: &str| format!("arg_attrs = [{{t.a = {rest}}}], function_type = (i1) -> ()");
    let sources = [
        (0..40).map(|count| global(&format!("g{count}"), "")).collect::<String>(),
        global("a", "{section = \"a\"}").repeat(40) + &global("b", "{section = \"a\"}"),
        global("\"a b\"", "").repeat(40) + &global("\"c d\"", ""),
        generic("x", &typed("@x")).repeat(40) + &generic("x", &typed("@y")),
        generic("x", &typed("\"@x\"")).repeat(40) + &generic("x", &typed("\"@y\"")),
        "llvm.func @f()\n".repeat(40) + &"llvm.func @g()\nllvm.func @h()\n".repeat(3),
    ];
    for source in sources {
        // The last line comes twice, since the token after a line is a part of its key.
        let last = source.lines().last().unwrap();
        let read = assert_reads_as_unique_lines(&format!("module {{\n{source}{last}\n}}\n"));
        assert!(!read.starts_with("error"), "{read}");
    }
}

#[test]
fn an_op_may_go_on_after_a_line_that_ended_others() {
    let located = after_many("%v# = arith.subi %a, %b : i32", "  %x = arith.subi %a, %b : i32\n  loc(\"here\")");
    assert!(assert_reads_as_unique_lines(&located).contains("here"));
    let ends = "func.func @f#() {\nreturn\n}\n";
    let source: String = (0..40).map(|count| ends.replace('#', &count.to_string())).collect();
    let read = assert_reads_as_unique_lines(&format!("{source}func.func @g(%a: i1) -> i1 {{\nreturn\n%a : i1\n}}\n"));
    assert!(read.contains("\"func.return\"(%arg0)"), "{read}");
}

#[test]
fn a_fault_in_a_familiar_line_is_reported_as_in_any_other() {
    let line = "%v# = arith.subi %a, %b : i32";
    let faults = [
        (line, "  %x = arith.subi %a, %wide : i32", "expects different type"),
        (line, "  %v7 = arith.subi %a, %b : i32", "redefinition of SSA value '%v7'"),
        (line, "  %x = arith.subi %a, %never : i32", "undeclared SSA value"),
        (
            "%v# = call @g() : () -> i1",
            "  module {\n%x = call @g() : () -> i1\n%y = arith.constant true\n}",
            "is unknown",
        ),
    ];
    for (line, last, message) in faults {
        let read = assert_reads_as_unique_lines(&after_many(line, last));
        assert!(read.contains(message), "{read}");
    }
}

#[test]
fn a_hook_is_always_called_unless_its_dialect_says_that_it_need_not_be() {
    let read = reading(&after_many("picky.name @n#", "  picky.name @reserved\n  picky.name @last"));
    assert!(read.contains("this name is reserved"), "{read}");

    let mut cx = context();
    let module = cx.parse("input", "picky.ticket\n".repeat(40)).unwrap();
    let printed = module.display(&cx).to_string();
    let tickets: std::collections::HashSet<_> = printed.lines().filter(|line| line.contains("picky.ticket")).collect();
    assert_eq!(tickets.len(), 40, "{printed}");
}

#[test]
fn each_op_prints_among_others_as_it_does_alone() {
    let twice =
        after_many("%v# = arith.subi %a, %a : i32", "%x = arith.subi %a, %b : i32\n%y = arith.subi %b, %a {z} : i32");
    let mut count = 0;
    for source in ["core/accepted", "general"].into_iter().flat_map(sources).chain([twice]) {
        let mut cx = context();
        let Ok(module) = cx.parse("input", &source) else { continue };
        let mut options = PrintOptions::default();
        options.local_scope = true;
        let is_scope = |op: &Op| op.is_isolated_from_above(&cx) && op.operands(&cx).is_empty();
        let is_one_line = |op: &Op| op.regions(&cx).is_empty() && !op.is_terminator(&cx) && op.dialect(&cx) != "func";
        for function in module.nested_ops(&cx).filter(is_scope) {
            let whole = function.display_with(&cx, options).to_string();
            let mut lines = whole.lines();
            let is_own = |op: &Op| op.ancestors(&cx).find(is_scope) == Some(function);
            for op in function.nested_ops(&cx).filter(is_one_line).filter(is_own) {
                let alone = op.display_with(&cx, options).to_string();
                // Distinct attributes are numbered in the order of printing.
                assert!(alone.contains("distinct[") || lines.any(|line| line.trim_start() == alone), "{alone}");
                count += 1;
            }
        }
    }
    assert!(count > 500, "{count}");
}
