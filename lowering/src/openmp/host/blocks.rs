//! Lowers the constructs that say which thread runs a block, or when.

use brogue::{Op, Result, Type, Value};
use brogue_devices::routines;
use brogue_dialects::llvm::FuncOp;
use brogue_dialects::omp::{self, CriticalOp, OrderedRegionOp, SectionOp, SectionsOp, SingleOp};

use super::libomp::Libomp;
use crate::code::{Code, Operand, operands};
use crate::openmp::construct::{with_closing_barrier, with_own_variables};
use crate::openmp::team::Team;
use crate::recipe::check_clauses;

pub(super) fn lower_single(code: &mut Code, op: SingleOp) -> Result<()> {
    check_clauses(code, op.op(), &["copyprivate", "nowait", "private"])?;
    if op.copyprivate_vars(code).is_empty() {
        return with_closing_barrier(code, op.op(), &Libomp, |code| run_in_one_thread(code, op).map(drop));
    }
    let was_chosen = run_in_one_thread(code, op)?;
    let copiers = op.copyprivate_syms(code).unwrap_or_default().to_vec();
    for (variable, symbol) in op.copyprivate_vars(code).to_vec().into_iter().zip(&copiers) {
        let copier = op.op().lookup_symbol_ref(code, *symbol).filter(|found| found.is::<FuncOp>(code));
        let missing = || op.op().error(code, format_args!("names {}, which is no `llvm.func`", symbol.display(code)));
        let copier = copier.ok_or_else(missing)?;
        let copier = code.address_of(copier);
        // libomp never reads the size, and waits for the whole team.
        Libomp::call(code, &routines::COPYPRIVATE, operands![0, variable, copier, was_chosen]);
    }
    Ok(())
}

/// Returns libomp's answer, which is 1 in the thread that ran the block and else 0.
fn run_in_one_thread(code: &mut Code, op: SingleOp) -> Result<Value> {
    let answer = Libomp::ask(code, &routines::SINGLE, &[]);
    let is_chosen = code.differ(answer, 0);
    code.when(is_chosen, |code| {
        let result = with_own_variables(code, op.op(), &Libomp, |code, _| {
            code.inline(op.body(code), &[]);
            Ok(())
        });
        Libomp::call(code, &routines::END_SINGLE, &[]);
        result
    })?;
    Ok(answer)
}

/// Deals the sections to the threads in turn.
pub(super) fn lower_sections(code: &mut Code, op: SectionsOp) -> Result<()> {
    check_clauses(code, op.op(), &["nowait", "private", "reduction"])?;
    let sections: Vec<SectionOp> = op.body(code).ops(code).filter_map(|op| op.cast(code)).collect();
    let deal = |code: &mut Code, addresses: &[Value]| {
        let thread = Libomp::thread(code);
        for (section, number) in sections.into_iter().zip(0..) {
            let number = code.i64(number);
            let owner = code.urem(number, thread.count);
            let is_ours = code.equal(owner, thread.index);
            code.when(is_ours, |code| code.inline(section.body(code), addresses));
        }
        Ok(())
    };
    with_closing_barrier(code, op.op(), &Libomp, |code| with_own_variables(code, op.op(), &Libomp, deal))
}

/// Lowers `masked` or `master`.
pub(super) fn lower_masked(code: &mut Code, op: Op) -> Result<()> {
    check_clauses(code, op, &["filter"])?;
    let filter = op.cast::<omp::MaskedOp>(code).and_then(|masked| masked.filtered_thread_id(code));
    let (thread, chosen) = (code.ask(&routines::GET_THREAD_NUM, &[]), filter.map_or(Operand::Number(0), Operand::from));
    let thread = code.convert(thread, Type::I64);
    let is_chosen = code.equal(thread, chosen);
    code.when(is_chosen, |code| code.inline(op.regions(code)[0], &[]));
    Ok(())
}

/// A hint on the lock could only pick a faster kind than libomp's general one.
pub(super) fn lower_critical(code: &mut Code, op: CriticalOp) -> Result<()> {
    let lock = format!("critical_{}", op.name(code).unwrap_or_default());
    Libomp.exclusively(code, &lock, &mut |code| drop(code.inline(op.body(code), &[])));
    Ok(())
}

pub(super) fn lower_ordered(code: &mut Code, op: OrderedRegionOp) -> Result<()> {
    check_clauses(code, op.op(), &["simd"])?;
    // One thread's iterations are in order already.
    let orders_threads = !op.par_level_simd(code);
    if orders_threads {
        Libomp::call(code, &routines::ORDERED, &[]);
    }
    code.inline(op.body(code), &[]);
    if orders_threads {
        Libomp::call(code, &routines::END_ORDERED, &[]);
    }
    Ok(())
}
