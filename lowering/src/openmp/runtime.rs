//! The routines of libomp, libomptarget and the C library that lowered code calls.

use crate::code::Kind::{I32, I64, Ptr};
use crate::code::Routine;

// libomp. Those that start with `Ptr, I32` take a source location and the caller's global thread number.
pub(super) const GLOBAL_THREAD_NUM: Routine = Routine::new("__kmpc_global_thread_num", &[Ptr]).returning(I32);
pub(super) const FORK_CALL: Routine = Routine::new("__kmpc_fork_call", &[Ptr, I32, Ptr]).variadic();
pub(super) const FORK_TEAMS: Routine = Routine::new("__kmpc_fork_teams", &[Ptr, I32, Ptr]).variadic();
pub(super) const PUSH_NUM_THREADS: Routine = Routine::new("__kmpc_push_num_threads", &[Ptr, I32, I32]);
pub(super) const PUSH_PROC_BIND: Routine = Routine::new("__kmpc_push_proc_bind", &[Ptr, I32, I32]);
pub(super) const PUSH_NUM_TEAMS: Routine = Routine::new("__kmpc_push_num_teams_51", &[Ptr, I32, I32, I32, I32]);
pub(super) const BARRIER: Routine = Routine::new("__kmpc_barrier", &[Ptr, I32]);
pub(super) const CRITICAL: Routine = Routine::new("__kmpc_critical", &[Ptr, I32, Ptr]);
pub(super) const END_CRITICAL: Routine = Routine::new("__kmpc_end_critical", &[Ptr, I32, Ptr]);

// OpenMP's own queries.
pub(super) const GET_THREAD_NUM: Routine = Routine::new("omp_get_thread_num", &[]).returning(I32);
pub(super) const GET_NUM_THREADS: Routine = Routine::new("omp_get_num_threads", &[]).returning(I32);
pub(super) const GET_MAX_THREADS: Routine = Routine::new("omp_get_max_threads", &[]).returning(I32);
pub(super) const GET_TEAM_NUM: Routine = Routine::new("omp_get_team_num", &[]).returning(I32);
pub(super) const GET_NUM_TEAMS: Routine = Routine::new("omp_get_num_teams", &[]).returning(I32);
pub(super) const GET_NUM_PROCS: Routine = Routine::new("omp_get_num_procs", &[]).returning(I32);
pub(super) const GET_LEVEL: Routine = Routine::new("omp_get_level", &[]).returning(I32);
pub(super) const GET_INITIAL_DEVICE: Routine = Routine::new("omp_get_initial_device", &[]).returning(I32);
pub(super) const GET_DEFAULT_DEVICE: Routine = Routine::new("omp_get_default_device", &[]).returning(I32);

// libomptarget.
const DATA_PARAMETERS: &[crate::code::Kind] = &[Ptr, I64, I32, Ptr, Ptr, Ptr, Ptr, Ptr, Ptr];
pub(super) const DATA_BEGIN: Routine = Routine::new("__tgt_target_data_begin_mapper", DATA_PARAMETERS);
pub(super) const DATA_END: Routine = Routine::new("__tgt_target_data_end_mapper", DATA_PARAMETERS);
pub(super) const DATA_UPDATE: Routine = Routine::new("__tgt_target_data_update_mapper", DATA_PARAMETERS);
pub(super) const TARGET_KERNEL: Routine =
    Routine::new("__tgt_target_kernel", &[Ptr, I64, I32, I32, Ptr, Ptr]).returning(I32);
pub(super) const MAPPER_COUNT: Routine = Routine::new("__tgt_mapper_num_components", &[Ptr]).returning(I64);
pub(super) const MAPPER_PUSH: Routine = Routine::new("__tgt_push_mapper_component", &[Ptr, Ptr, Ptr, I64, I64, Ptr]);
pub(super) const REGISTER_LIB: Routine = Routine::new("__tgt_register_lib", &[Ptr]);
pub(super) const UNREGISTER_LIB: Routine = Routine::new("__tgt_unregister_lib", &[Ptr]);

// The C library.
pub(super) const ABORT: Routine = Routine::new("abort", &[]);
pub(super) const ATEXIT: Routine = Routine::new("atexit", &[Ptr]).returning(I32);
pub(super) const GETENV: Routine = Routine::new("getenv", &[Ptr]).returning(Ptr);
pub(super) const STRCASECMP: Routine = Routine::new("strcasecmp", &[Ptr, Ptr]).returning(I32);
pub(super) const WRITE: Routine = Routine::new("write", &[I32, Ptr, I64]).returning(I64);
pub(super) const SCHED_YIELD: Routine = Routine::new("sched_yield", &[]).returning(I32);
pub(super) const THREAD_CREATE: Routine = Routine::new("pthread_create", &[Ptr, Ptr, Ptr, Ptr]).returning(I32);
pub(super) const THREAD_JOIN: Routine = Routine::new("pthread_join", &[I64, Ptr]).returning(I32);
pub(super) const BARRIER_INIT: Routine = Routine::new("pthread_barrier_init", &[Ptr, Ptr, I32]).returning(I32);
pub(super) const BARRIER_WAIT: Routine = Routine::new("pthread_barrier_wait", &[Ptr]).returning(I32);
