//! Breaks the circles among a module's constants, such as the description of a type that refers to itself.
//!
//! PTX cannot name a variable before it is defined. So one constant of each circle starts as zero, and each kernel that
//! reaches it first sees that it is filled. Lanes may do so at the same time, since they all store the same bytes.

use std::collections::{HashMap, HashSet};

use brogue::{Context, Op, Result, Type};
use brogue_core_dialects::llvm::{self, AtomicOrdering, FuncOp, GlobalOp};
use brogue_llvm_lowering::code::{Code, name_of};

use crate::reach;

pub fn break_all(cx: &mut Context, module: Op, kernels: &[FuncOp]) -> Result<()> {
    let closing = closing_globals(cx, module);
    if closing.is_empty() {
        return Ok(());
    }
    if let Some(variable) = closing.iter().find(|global| !global.constant(cx)) {
        let name = name_of(cx, variable.op());
        return Err(
            variable.error(cx, format_args!("gives `{name}` a first value that points back to it, which a GPU cannot"))
        );
    }
    let users = reach::users(cx, module, closing.iter().map(|global| global.op()).collect());
    let code = &mut Code::in_module(cx, module);
    let (fill, ()) = code.function("__brogue_close_circles", &[], |code, _| {
        let flag = code.zeroed_global("__brogue_circles_are_closed", Type::I32);
        let is_done = code.load_atomically(Type::I32, flag, AtomicOrdering::Acquire);
        let is_due = code.equal(is_done, 0);
        code.when(is_due, |code| {
            closing.iter().for_each(|&global| store_first_value(code, global));
            let done = code.int(Type::I32, 1);
            code.store_atomically(done, flag, AtomicOrdering::Release);
        });
    });
    for kernel in kernels.iter().filter(|kernel| users.contains(&kernel.op())) {
        let first = kernel.body(cx).ops(cx).next().expect("a kernel has code");
        Code::before(cx, first).call_function(fill, &[]);
    }
    Ok(())
}

/// Moves the code of a global's first value to the cursor.
fn store_first_value(code: &mut Code, global: GlobalOp) {
    let (value, address) = (code.inline(global.initializer(code), &[])[0], code.address_of(global.op()));
    code.store(value, address);
    global.initializer(code).clear(code);
    let zero = llvm::ZeroAttr.intern(code);
    global.set_value(code, zero);
    global.set_constant(code, false);
}

/// Returns globals without whose first values no circle is left.
fn closing_globals(cx: &Context, module: Op) -> Vec<GlobalOp> {
    let named_by = |global: Op| -> Vec<Op> {
        reach::references(cx, module, global).map(|(_, used)| used).filter(|used| used.is::<GlobalOp>(cx)).collect()
    };
    // For each global that the search has met, whether it is still on the path.
    let mut is_open: HashMap<Op, bool> = HashMap::new();
    let mut closing = HashSet::new();
    let globals = || module.regions(cx)[0].ops(cx).filter_map(|op| op.cast::<GlobalOp>(cx));
    let mut path = vec![(module, globals().map(|global| global.op()).collect::<Vec<Op>>())];
    while let Some((current, rest)) = path.last_mut() {
        let Some(next) = rest.pop() else {
            is_open.insert(*current, false);
            path.pop();
            continue;
        };
        match is_open.get(&next) {
            Some(true) => drop(closing.insert(*current)),
            Some(false) => {}
            None => {
                is_open.insert(next, true);
                path.push((next, named_by(next)));
            }
        }
    }
    globals().filter(|global| closing.contains(&global.op())).collect()
}
