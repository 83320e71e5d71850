//! Writes the bodies of OpenMP ops.

use brogue::{InsertPoint, Op, Region, Type, Value};
use brogue_dialects::omp;

use super::Code;

/// Rewrites the body of an OpenMP op where it stands. `write` starts in a region that is empty but for its
/// arguments, and gets the old code to [inline](Code::inline) among its own.
pub(crate) fn rewrite_body<R>(code: &mut Code, region: Region, write: impl FnOnce(&mut Code, Region) -> R) -> R {
    let entry = region.entry(code).unwrap_or_else(|| region.add_block(code, &[]));
    let old = code.create_region();
    if let Some(first) = entry.first_op(code) {
        entry.split_before(code, first);
    }
    while let Some(block) = entry.next(code) {
        block.move_to_end(code, old);
    }
    let exit = omp::TerminatorOp::build(&mut code.builder().at(InsertPoint::End(entry))).finish().op();
    code.at(InsertPoint::Before(exit), |code| write(code, old))
}

/// Gives a new OpenMP op its body, with an argument for each of the values that it binds.
pub(crate) fn fill_construct<R>(code: &mut Code, op: Op, bound: &[Value], write: impl FnOnce(&mut Code) -> R) -> R {
    let types: Vec<Type> = bound.iter().map(|value| value.ty(code)).collect();
    let block = op.regions(code)[0].add_block(code, &types);
    let exit = omp::TerminatorOp::build(&mut code.builder().at(InsertPoint::End(block))).finish().op();
    code.at(InsertPoint::Before(exit), write)
}

/// Waits for the tasks that the `depend` clause of `op` names, if it has one.
pub(crate) fn wait_for_dependences(code: &mut Code, op: Op) {
    let variables = omp::DependClause::of(code, op).map_or(Vec::new(), |clause| clause.depend_vars(code).to_vec());
    if !variables.is_empty() {
        let wait = omp::TaskwaitOp::build(code.builder()).depend_vars(variables).finish().op();
        code.copy_attributes(op, wait, &[("depend_kinds", "depend_kinds")]);
    }
}
