//! The team that libomp keeps for the calling thread.

use brogue::{Context, Op, Type, Value};
use brogue_devices::routines;
use brogue_dialects::llvm;

use crate::code::Kind::{I32, Ptr};
use crate::code::{Code, Operand, Routine, operands};
use crate::openmp::atomic;
use crate::openmp::team::{Member, Team};
use crate::recipe::Reduction;

/// The flag of a source location that says it is of the `__kmpc_` interface.
const IDENT_KMPC: i64 = 2;
const UNKNOWN_PLACE: &str = ";unknown;unknown;0;0;;";

/// The current team on libomp.
pub(super) struct Libomp;

impl Libomp {
    /// Returns the source location that libomp's routines take.
    pub(super) fn location(code: &mut Code) -> Value {
        code.shared_global("__brogue_location", |code, name| {
            code.constant_global(name, |code| {
                let place = code.string(UNKNOWN_PLACE);
                code.record(&[I32, I32, I32, I32, Ptr], operands![0, IDENT_KMPC, 0, UNKNOWN_PLACE.len() as i64, place])
            })
        })
    }

    /// Calls a routine that takes a source location and the caller's global thread number, and then `rest`.
    pub(super) fn call(code: &mut Code, routine: &Routine, rest: &[Operand]) -> Option<Value> {
        let (location, thread) = (Self::location(code), Self::global_thread(code));
        code.call(routine, &[&[location.into(), thread.into()], rest].concat())
    }

    /// Calls such a routine that has a result.
    pub(super) fn ask(code: &mut Code, routine: &Routine, rest: &[Operand]) -> Value {
        Self::call(code, routine, rest).expect("the routine has a result")
    }

    /// Returns the caller's number among all the threads of the process.
    pub(super) fn global_thread(code: &mut Code) -> Value {
        let location = Self::location(code);
        code.ask(&routines::GLOBAL_THREAD_NUM, operands![location])
    }

    /// Returns the caller's place in its team.
    pub(super) fn thread(code: &mut Code) -> Member {
        let index = code.ask(&routines::GET_THREAD_NUM, &[]);
        Member { index: code.wide(index), count: Self::thread_count(code) }
    }

    /// Returns the size of the caller's team.
    pub(super) fn thread_count(code: &mut Code) -> Value {
        let location = Self::location(code);
        let count = code.ask(&routines::BOUND_NUM_THREADS, operands![location]);
        code.wide(count)
    }

    /// Returns the place of the caller's team in the league.
    pub(super) fn team(code: &mut Code) -> Member {
        let (index, count) = (code.ask(&routines::GET_TEAM_NUM, &[]), code.ask(&routines::GET_NUM_TEAMS, &[]));
        Member { index: code.wide(index), count: code.wide(count) }
    }
}

impl Team for Libomp {
    fn barrier(&self, code: &mut Code) {
        Self::call(code, &routines::BARRIER, &[]);
    }

    fn exclusively(&self, code: &mut Code, lock: &str, body: &mut dyn FnMut(&mut Code)) {
        // Every file shares the lock, under the name that clang and Flang give it.
        let name = match lock.strip_prefix("critical_") {
            Some(name) => format!(".gomp_critical_user_{name}.var"),
            None => format!("__brogue_lock_{lock}"),
        };
        let ty = llvm::array_type(code, Type::I64, 4);
        let lock = code.common_global(&name, ty);
        Self::call(code, &routines::CRITICAL, operands![lock]);
        body(code);
        Self::call(code, &routines::END_CRITICAL, operands![lock]);
    }

    fn reduce(&self, code: &mut Code, reduction: Reduction) {
        atomic::reduce(code, self, reduction);
    }

    fn may_defer_tasks(&self, cx: &Context, op: Op) -> bool {
        op.nested_ops(cx).any(|inner| inner.is::<llvm::CallOp>(cx))
    }
}
