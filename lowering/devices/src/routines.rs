//! The routines of libomp, libomptarget and the C library that lowered code calls.

use brogue_llvm_lowering::code::Kind::{I32, I64, Ptr};
use brogue_llvm_lowering::code::{Kind, Routine};

// libomp. Those that start with `Ptr, I32` take a source location and the caller's global thread number.
pub const GLOBAL_THREAD_NUM: Routine = Routine::new("__kmpc_global_thread_num", &[Ptr]).returning(I32);
pub const FORK_CALL: Routine = Routine::new("__kmpc_fork_call", &[Ptr, I32, Ptr]).variadic();
pub const FORK_TEAMS: Routine = Routine::new("__kmpc_fork_teams", &[Ptr, I32, Ptr]).variadic();
pub const PUSH_NUM_THREADS: Routine = Routine::new("__kmpc_push_num_threads", &[Ptr, I32, I32]);
pub const PUSH_PROC_BIND: Routine = Routine::new("__kmpc_push_proc_bind", &[Ptr, I32, I32]);
pub const PUSH_NUM_TEAMS: Routine = Routine::new("__kmpc_push_num_teams_51", &[Ptr, I32, I32, I32, I32]);
pub const BARRIER: Routine = Routine::new("__kmpc_barrier", &[Ptr, I32]);
pub const SERIALIZED_PARALLEL: Routine = Routine::new("__kmpc_serialized_parallel", &[Ptr, I32]);
pub const END_SERIALIZED_PARALLEL: Routine = Routine::new("__kmpc_end_serialized_parallel", &[Ptr, I32]);
pub const CRITICAL: Routine = Routine::new("__kmpc_critical", &[Ptr, I32, Ptr]);
pub const END_CRITICAL: Routine = Routine::new("__kmpc_end_critical", &[Ptr, I32, Ptr]);
pub const SINGLE: Routine = Routine::new("__kmpc_single", &[Ptr, I32]).returning(I32);
pub const END_SINGLE: Routine = Routine::new("__kmpc_end_single", &[Ptr, I32]);
pub const COPYPRIVATE: Routine = Routine::new("__kmpc_copyprivate", &[Ptr, I32, I64, Ptr, Ptr, I32]);
pub const THREADPRIVATE: Routine =
    Routine::new("__kmpc_threadprivate_cached", &[Ptr, I32, Ptr, I64, Ptr]).returning(Ptr);
pub const ORDERED: Routine = Routine::new("__kmpc_ordered", &[Ptr, I32]);
pub const END_ORDERED: Routine = Routine::new("__kmpc_end_ordered", &[Ptr, I32]);
pub const DISPATCH_INIT: Routine = Routine::new("__kmpc_dispatch_init_8", &[Ptr, I32, I32, I64, I64, I64, I64]);
pub const DISPATCH_NEXT: Routine =
    Routine::new("__kmpc_dispatch_next_8", &[Ptr, I32, Ptr, Ptr, Ptr, Ptr]).returning(I32);
pub const DISPATCH_FINI: Routine = Routine::new("__kmpc_dispatch_fini_8", &[Ptr, I32]);
pub const DOACROSS_INIT: Routine = Routine::new("__kmpc_doacross_init", &[Ptr, I32, I32, Ptr]);
pub const DOACROSS_WAIT: Routine = Routine::new("__kmpc_doacross_wait", &[Ptr, I32, Ptr]);
pub const DOACROSS_POST: Routine = Routine::new("__kmpc_doacross_post", &[Ptr, I32, Ptr]);
pub const DOACROSS_FINI: Routine = Routine::new("__kmpc_doacross_fini", &[Ptr, I32]);
pub const CANCEL: Routine = Routine::new("__kmpc_cancel", &[Ptr, I32, I32]).returning(I32);
pub const CANCELLATION_POINT: Routine = Routine::new("__kmpc_cancellationpoint", &[Ptr, I32, I32]).returning(I32);
pub const CANCEL_BARRIER: Routine = Routine::new("__kmpc_cancel_barrier", &[Ptr, I32]).returning(I32);
pub const TASK_ALLOC: Routine = Routine::new("__kmpc_omp_task_alloc", &[Ptr, I32, I32, I64, I64, Ptr]).returning(Ptr);
pub const TASK: Routine = Routine::new("__kmpc_omp_task", &[Ptr, I32, Ptr]).returning(I32);
pub const TASK_WITH_DEPS: Routine =
    Routine::new("__kmpc_omp_task_with_deps", &[Ptr, I32, Ptr, I32, Ptr, I32, Ptr]).returning(I32);
pub const TASK_BEGIN_IF0: Routine = Routine::new("__kmpc_omp_task_begin_if0", &[Ptr, I32, Ptr]);
pub const TASK_COMPLETE_IF0: Routine = Routine::new("__kmpc_omp_task_complete_if0", &[Ptr, I32, Ptr]);
pub const TASK_ALLOW_COMPLETION: Routine =
    Routine::new("__kmpc_task_allow_completion_event", &[Ptr, I32, Ptr]).returning(Ptr);
pub const TASKWAIT: Routine = Routine::new("__kmpc_omp_taskwait", &[Ptr, I32]).returning(I32);
pub const WAIT_DEPS: Routine = Routine::new("__kmpc_omp_wait_deps", &[Ptr, I32, I32, Ptr, I32, Ptr]);
pub const TASKYIELD: Routine = Routine::new("__kmpc_omp_taskyield", &[Ptr, I32, I32]).returning(I32);
pub const TASKGROUP: Routine = Routine::new("__kmpc_taskgroup", &[Ptr, I32]);
pub const END_TASKGROUP: Routine = Routine::new("__kmpc_end_taskgroup", &[Ptr, I32]);
pub const TASK_REDUCTION_INIT: Routine = Routine::new("__kmpc_taskred_init", &[I32, I32, Ptr]).returning(Ptr);
pub const TASK_REDUCTION_DATA: Routine =
    Routine::new("__kmpc_task_reduction_get_th_data", &[I32, Ptr, Ptr]).returning(Ptr);

// OpenMP's own routines.
pub const GET_CANCELLATION: Routine = Routine::new("omp_get_cancellation", &[]).returning(I32);
pub const TARGET_ALLOC: Routine = Routine::new("omp_target_alloc", &[I64, I32]).returning(Ptr);
pub const TARGET_FREE: Routine = Routine::new("omp_target_free", &[Ptr, I32]);
pub const GET_THREAD_NUM: Routine = Routine::new("omp_get_thread_num", &[]).returning(I32);
/// LLVM merges the calls of `omp_get_num_threads` in a function, even across a serialized region. It leaves these alone.
pub const BOUND_NUM_THREADS: Routine = Routine::new("__kmpc_bound_num_threads", &[Ptr]).returning(I32);
pub const GET_TEAM_NUM: Routine = Routine::new("omp_get_team_num", &[]).returning(I32);
pub const GET_NUM_TEAMS: Routine = Routine::new("omp_get_num_teams", &[]).returning(I32);
pub const GET_LEVEL: Routine = Routine::new("omp_get_level", &[]).returning(I32);
pub const GET_INITIAL_DEVICE: Routine = Routine::new("omp_get_initial_device", &[]).returning(I32);
pub const GET_NUM_DEVICES: Routine = Routine::new("omp_get_num_devices", &[]).returning(I32);
pub const GET_DEFAULT_DEVICE: Routine = Routine::new("omp_get_default_device", &[]).returning(I32);

// libomptarget.
const DATA_PARAMETERS: &[Kind] = &[Ptr, I64, I32, Ptr, Ptr, Ptr, Ptr, Ptr, Ptr];
pub const DATA_BEGIN: Routine = Routine::new("__tgt_target_data_begin_mapper", DATA_PARAMETERS);
pub const DATA_END: Routine = Routine::new("__tgt_target_data_end_mapper", DATA_PARAMETERS);
pub const DATA_UPDATE: Routine = Routine::new("__tgt_target_data_update_mapper", DATA_PARAMETERS);
pub const TARGET_KERNEL: Routine = Routine::new("__tgt_target_kernel", &[Ptr, I64, I32, I32, Ptr, Ptr]).returning(I32);
pub const MAPPER_PUSH: Routine = Routine::new("__tgt_push_mapper_component", &[Ptr, Ptr, Ptr, I64, I64, Ptr]);
pub const REGISTER_LIB: Routine = Routine::new("__tgt_register_lib", &[Ptr]);
pub const UNREGISTER_LIB: Routine = Routine::new("__tgt_unregister_lib", &[Ptr]);

// The C library.
pub(crate) const ABORT: Routine = Routine::new("abort", &[]);
pub const ATEXIT: Routine = Routine::new("atexit", &[Ptr]).returning(I32);
pub(crate) const CALLOC: Routine = Routine::new("calloc", &[I64, I64]).returning(Ptr);
pub const FREE: Routine = Routine::new("free", &[Ptr]);
pub const MALLOC: Routine = Routine::new("malloc", &[I64]).returning(Ptr);
pub(crate) const QSORT: Routine = Routine::new("qsort", &[Ptr, I64, I64, Ptr]);
pub const GETENV: Routine = Routine::new("getenv", &[Ptr]).returning(Ptr);
pub const STRCASECMP: Routine = Routine::new("strcasecmp", &[Ptr, Ptr]).returning(I32);
pub(crate) const WRITE: Routine = Routine::new("write", &[I32, Ptr, I64]).returning(I64);
pub(crate) const THREAD_CREATE: Routine = Routine::new("pthread_create", &[Ptr, Ptr, Ptr, Ptr]).returning(I32);
pub(crate) const THREAD_JOIN: Routine = Routine::new("pthread_join", &[I64, Ptr]).returning(I32);
