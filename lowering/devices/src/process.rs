//! Code that uses the C library: messages and POSIX threads.

use brogue::{Type, Value};
use brogue_llvm_lowering::code::{Code, operands};

use crate::routines;

const STANDARD_ERROR: i64 = 2;

/// Writes a line to standard error.
pub fn report(code: &mut Code, message: &str) {
    let line = format!("{message}\n");
    let text = code.string(&line);
    code.call(&routines::WRITE, operands![STANDARD_ERROR, text, line.len() as i64]);
}

/// Starts a thread that calls `function` with `argument`, and stores its 64-bit handle at `handle`.
pub fn start_thread(code: &mut Code, handle: Value, function: Value, argument: Value) {
    let status = code.ask(&routines::THREAD_CREATE, operands![handle, 0, function, argument]);
    let failed = code.differ(status, 0);
    code.when(failed, |code| {
        report(code, "error: the system has no thread left for a target region");
        code.call(&routines::ABORT, &[]);
    });
}

/// Waits for the thread whose handle is at `handle`.
pub fn join_thread(code: &mut Code, handle: Value) {
    let thread = code.load(Type::I64, handle);
    code.call(&routines::THREAD_JOIN, operands![thread, 0]);
}
