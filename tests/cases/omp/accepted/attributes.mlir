// opt: --allow-unregistered-dialect

// The dialect's attributes written on their own.
"demo.x"() {a = #omp<bindkind teams>, b = #omp<cancellationconstructtype loop>, c = #omp<memoryorderkind acq_rel>} : () -> ()
"demo.x"() {a = #omp<orderkind concurrent>, b = #omp<order_mod unconstrained>, c = #omp<procbindkind spread>} : () -> ()
"demo.x"() {a = #omp<schedulekind guided>, b = #omp<sched_mod nonmonotonic>} : () -> ()
"demo.x"() {a = #omp<grainsizetype strict>, b = #omp<numtaskstype strict>, c = #omp<numthreadstype strict>} : () -> ()
"demo.x"() {a = #omp<clause_depend(dependsink)>, b = #omp<clause_task_depend(taskdependinoutset)>, c = #omp<reduction_modifier(inscan)>} : () -> ()
"demo.x"() {a = #omp<capture_clause(link)>, b = #omp<device_type(nohost)>, c = #omp<variable_capture_kind(ByCopy)>} : () -> ()
"demo.x"() {a = #omp<data_sharing_type {type = firstprivate}>} : () -> ()
"demo.x"() {a = #omp<clause_requires none>, b = #omp<clause_requires dynamic_allocators|unified_address>} : () -> ()
"demo.x"() {a = #omp<clause_map_flags none>, b = #omp<clause_map_flags priv|del|to>} : () -> ()
"demo.x"() {a = #omp.flags<>, b = #omp.flags<openmp_device_version = 51, no_gpu_lib = true, debug_kind = 3>} : () -> ()
"demo.x"() {a = #omp.flags<assume_no_nested_parallelism = true, assume_no_thread_state = true, assume_threads_oversubscription = true, assume_teams_oversubscription = true, openmp_device_version = 50>} : () -> ()
