//! Rewrites `loop`, `workshare`, `workdistribute` and loops with a `scan` as other constructs.

use brogue::{Attribute, InsertPoint, Op, Result};
use brogue_devices::routines;
use brogue_dialects::omp::{self, BindKind, LoopOp, LoopWrapperInterface, ReductionModifier};

use super::scan;
use crate::code::Code;
use crate::recipe::check_clauses;

const PRIVATE: [&str; 2] = ["private_syms", "private_needs_barrier"];
pub(super) const REDUCTION: [&str; 3] = ["reduction_syms", "reduction_byref", "reduction_mod"];

/// Replaces `op`, if it is one of those constructs.
pub(super) fn simplify(code: &mut Code, op: Op) -> Result<()> {
    let modifier = omp::ReductionClause::of(code, op).and_then(|clause| clause.reduction_mod(code));
    if let Some(generic) = op.cast(code) {
        bind_loop(code, generic)?;
    } else if op.is::<omp::WorkshareOp>(code) {
        check_clauses(code, op, &["nowait"])?;
        // Array statements may be divided in any way, so one thread can take them all.
        let single = omp::SingleOp::build(code.builder()).finish().op();
        replace(code, op, single, &["nowait"]);
    } else if op.is::<omp::WorkshareLoopWrapperOp>(code) {
        check_clauses(code, op, &[])?;
        let simd = omp::SimdOp::build(code.builder()).finish().op();
        replace(code, op, simd, &[]);
    } else if op.is::<omp::WorkdistributeOp>(code) {
        check_clauses(code, op, &[])?;
        let team = code.ask(&routines::GET_TEAM_NUM, &[]);
        let is_first = code.equal(team, 0);
        code.when(is_first, |code| code.inline(op.regions(code)[0], &[]));
        op.erase(code);
    } else if modifier == Some(ReductionModifier::Inscan) && LoopWrapperInterface::of(code, op).is_some() {
        scan::serialize(code, op)?;
    }
    Ok(())
}

/// Shares a `loop` among the threads that it binds to (11.7).
fn bind_loop(code: &mut Code, op: LoopOp) -> Result<()> {
    check_clauses(code, op.op(), &["bind", "order", "private", "reduction"])?;
    let implied = match op.ancestors(code).find(|outer| outer.dialect(code) == "omp").map(|outer| outer.name(code)) {
        Some(omp::TeamsOp::NAME) => BindKind::Teams,
        Some(omp::ParallelOp::NAME) => BindKind::Parallel,
        _ => BindKind::Thread,
    };
    let (privates, reduced) = (op.private_vars(code).to_vec(), op.reduction_vars(code).to_vec());
    let attributes = [&PRIVATE[..], &REDUCTION].concat();
    let wrapper = match op.bind_kind(code).unwrap_or(implied) {
        BindKind::Parallel => {
            omp::WsloopOp::build(code.builder()).private_vars(privates).reduction_vars(reduced).finish().op()
        }
        BindKind::Teams => {
            let parallel =
                omp::ParallelOp::build(code.builder()).private_vars(privates).reduction_vars(reduced).finish().op();
            code.move_before(parallel);
            replace(code, op.op(), parallel, &attributes);
            share_among_teams(code, parallel);
            return Ok(());
        }
        _ => omp::SimdOp::build(code.builder()).private_vars(privates).reduction_vars(reduced).finish().op(),
    };
    replace(code, op.op(), wrapper, &attributes);
    Ok(())
}

/// Makes `distribute parallel do` of a `parallel` that holds only a loop nest.
fn share_among_teams(code: &mut Code, parallel: Op) {
    let nest = parallel.regions(code)[0].ops(code).next().expect("a wrapper holds a loop nest");
    let end = InsertPoint::End(nest.block(code).expect("it is in a block"));
    let mut builder = code.builder().at(end);
    let distribute = omp::DistributeOp::build(&mut builder).finish().op();
    let wsloop = omp::WsloopOp::build(&mut builder).finish().op();
    omp::TerminatorOp::build(&mut builder).finish();
    for (outer, inner) in [(distribute, wsloop), (wsloop, nest)] {
        let block = outer.regions(code)[0].add_block(code, &[]);
        inner.move_to(code, InsertPoint::End(block));
    }
    for leaf in [parallel, distribute, wsloop] {
        leaf.set_attribute(code, "omp.composite", Attribute::UNIT);
    }
}

/// Moves the region of `old` and the named attributes to `new`, and erases `old`.
pub(super) fn replace(code: &mut Code, old: Op, new: Op, attributes: &[&str]) {
    let names: Vec<(&str, &str)> = attributes.iter().map(|&name| (name, name)).collect();
    code.copy_attributes(old, new, &names);
    let (from, to) = (old.regions(code)[0], new.regions(code)[0]);
    to.take_blocks(code, from);
    old.erase(code);
}
