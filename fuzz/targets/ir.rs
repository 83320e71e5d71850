//! Any text is refused at a place, or else prints text that reads back to the same IR in both forms.

#![no_main]

use std::hint::black_box;

use brogue::{Context, Op, PrintOptions, Result};
use libfuzzer_sys::fuzz_target;

/// As in mlir-opt, an `llvm.func` with no body may have other dialects' types, but only its generic form reads them.
const ONLY_GENERIC_READS: &str = "failed to construct function type: expected LLVM type";

fuzz_target!(|text: &str| {
    let mut cx = context();
    let module = match read(&mut cx, text) {
        Ok(module) => module,
        Err(error) => return drop(black_box(cx.render(&error))),
    };
    let [custom, generic] = [false, true].map(|generic| print(&cx, module, generic));
    // Affine expressions are simplified as they are read, and one reading may leave work for the next.
    let is_settled = !text.contains("affine_");
    for printed in [&custom, &generic] {
        let mut cx = context();
        let module = match read(&mut cx, printed) {
            Ok(module) => module,
            Err(error) if error.message().contains(ONLY_GENERIC_READS) => continue,
            Err(error) => panic!("{}\n{printed}", cx.render(&error)),
        };
        let again = print(&cx, module, false);
        assert!(again == custom || !is_settled, "this:\n{printed}\nbecame:\n{again}");
    }
});

fn context() -> Context {
    let mut cx = Context::new();
    brogue_dialects::register_all(&mut cx);
    cx.allow_unregistered_dialects(true);
    cx
}

fn read(cx: &mut Context, text: &str) -> Result<Op> {
    let module = cx.parse("input.mlir", text)?;
    module.verify(cx).map(|()| module)
}

fn print(cx: &Context, module: Op, generic: bool) -> String {
    let mut options = PrintOptions::default();
    options.generic = generic;
    module.display_with(cx, options).to_string()
}
