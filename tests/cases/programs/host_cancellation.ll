; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }

$_QQclX282A2869302C31782929 = comdat any

$_QQclXb718d75038925835abdec14bfa4b34f2 = comdat any

@_QQclX282A2869302C31782929 = linkonce constant [10 x i8] c"(*(i0,1x))", comdat
@_QQclXb718d75038925835abdec14bfa4b34f2 = linkonce constant [59 x i8] c"/tmp/trees/host/tests/cases/programs/host_cancellation.f90\00", comdat
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @0 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 34, i32 0, i32 22, ptr @0 }, align 8

define void @_QQmain() {
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %1 = alloca i32, i64 1, align 4
  %2 = alloca i32, i64 1, align 4
  %3 = alloca i32, i64 1, align 4
  %4 = alloca i32, i64 1, align 4
  %5 = alloca i32, i64 1, align 4
  %6 = alloca i32, i64 1, align 4
  store i32 0, ptr %5, align 4
  store i32 0, ptr %3, align 4
  store i32 0, ptr %6, align 4
  br label %entry

entry:                                            ; preds = %0
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1)
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %6, ptr %gep_, align 8
  %gep_75 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %3, ptr %gep_75, align 8
  %gep_76 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %1, ptr %gep_76, align 8
  %gep_77 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %2, ptr %gep_77, align 8
  %gep_78 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %5, ptr %gep_78, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QQmain..omp_par.1, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %7 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A2869302C31782929, i64 10, ptr null, i32 6, ptr @_QQclXb718d75038925835abdec14bfa4b34f2, i32 41)
  %8 = load i32, ptr %5, align 4
  %9 = call i1 @_FortranAioOutputInteger32(ptr %7, i32 %8)
  %10 = load i32, ptr %6, align 4
  %11 = call i1 @_FortranAioOutputInteger32(ptr %7, i32 %10)
  %12 = load i32, ptr %2, align 4
  %13 = call i1 @_FortranAioOutputInteger32(ptr %7, i32 %12)
  %14 = load i32, ptr %1, align 4
  %15 = call i1 @_FortranAioOutputInteger32(ptr %7, i32 %14)
  %16 = load i32, ptr %3, align 4
  %17 = call i1 @_FortranAioOutputInteger32(ptr %7, i32 %16)
  %18 = call i32 @_FortranAioEndIoStatement(ptr %7)
  ret void
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par.1(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #0 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !3
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !3
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !3
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !3
  %structArg = alloca { ptr }, align 8
  %p.lastiter50 = alloca i32, align 4
  %p.lowerbound51 = alloca i32, align 4
  %p.upperbound52 = alloca i32, align 4
  %p.stride53 = alloca i32, align 4
  %p.lastiter33 = alloca i32, align 4
  %p.lowerbound34 = alloca i32, align 4
  %p.upperbound35 = alloca i32, align 4
  %p.stride36 = alloca i32, align 4
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %omp.private.alloc12 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  br label %omp.region.after_alloca11

omp.region.after_alloca11:                        ; preds = %omp.par.entry
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.region.after_alloca11
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.region.after_alloca2
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.par.region
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region1
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.private.init
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 1, ptr %p.lowerbound, align 4
  store i32 5000, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num9 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_dispatch_init_4u(ptr @1, i32 %omp_global_thread_num9, i32 1073741859, i32 1, i32 5000, i32 1, i32 1)
  br label %omp_loop.preheader.outer.cond

omp_loop.preheader.outer.cond:                    ; preds = %omp_loop.cond, %omp_loop.preheader
  %3 = call i32 @__kmpc_dispatch_next_4u(ptr @1, i32 %omp_global_thread_num9, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride)
  %4 = icmp ne i32 %3, 0
  %5 = load i32, ptr %p.lowerbound, align 4
  %lb = sub i32 %5, 1
  br i1 %4, label %omp_loop.header, label %omp_loop.exit

omp_loop.exit:                                    ; preds = %.fini, %omp_loop.preheader.outer.cond
  %omp_global_thread_num10 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @2, i32 %omp_global_thread_num10)
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %omp_loop.after
  br label %omp.private.init13

omp.private.init13:                               ; preds = %omp.region.cont3
  br label %omp.reduction.init

omp.reduction.init:                               ; preds = %omp.private.init13
  %omp_orig = load i32, ptr %loadgep_, align 4
  store i32 0, ptr %2, align 4
  br label %omp.wsloop.region15

omp.wsloop.region15:                              ; preds = %omp.reduction.init
  br label %omp_loop.preheader16

omp_loop.preheader16:                             ; preds = %omp.wsloop.region15
  store i32 0, ptr %p.lowerbound34, align 4
  store i32 99, ptr %p.upperbound35, align 4
  store i32 1, ptr %p.stride36, align 4
  %omp_global_thread_num37 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_for_static_init_4u(ptr @1, i32 %omp_global_thread_num37, i32 34, ptr %p.lastiter33, ptr %p.lowerbound34, ptr %p.upperbound35, ptr %p.stride36, i32 1, i32 0)
  %6 = load i32, ptr %p.lowerbound34, align 4
  %7 = load i32, ptr %p.upperbound35, align 4
  %8 = sub i32 %7, %6
  %9 = add i32 %8, 1
  br label %omp_loop.header17

omp_loop.header17:                                ; preds = %omp_loop.inc20, %omp_loop.preheader16
  %omp_loop.iv23 = phi i32 [ 0, %omp_loop.preheader16 ], [ %omp_loop.next25, %omp_loop.inc20 ]
  br label %omp_loop.cond18

omp_loop.cond18:                                  ; preds = %omp_loop.header17
  %omp_loop.cmp24 = icmp ult i32 %omp_loop.iv23, %9
  br i1 %omp_loop.cmp24, label %omp_loop.body19, label %omp_loop.exit21

omp_loop.exit21:                                  ; preds = %.fini29, %omp_loop.cond18
  call void @__kmpc_for_static_fini(ptr @1, i32 %omp_global_thread_num37)
  %omp_global_thread_num38 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @2, i32 %omp_global_thread_num38)
  br label %omp_loop.after22

omp_loop.after22:                                 ; preds = %omp_loop.exit21
  br label %omp.region.cont14

omp.region.cont14:                                ; preds = %omp_loop.after22
  %red.array.elem.0 = getelementptr inbounds [1 x ptr], ptr %red.array, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.0, align 8
  %omp_global_thread_num39 = call i32 @__kmpc_global_thread_num(ptr @1)
  %reduce = call i32 @__kmpc_reduce(ptr @1, i32 %omp_global_thread_num39, i32 1, i64 8, ptr %red.array, ptr @.omp.reduction.func, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce, label %reduce.finalize [
    i32 1, label %reduce.switch.nonatomic
    i32 2, label %reduce.switch.atomic
  ]

reduce.switch.atomic:                             ; preds = %omp.region.cont14
  unreachable

reduce.switch.nonatomic:                          ; preds = %omp.region.cont14
  %red.value.0 = load i32, ptr %loadgep_, align 4
  %red.private.value.0 = load i32, ptr %2, align 4
  %10 = add i32 %red.value.0, %red.private.value.0
  store i32 %10, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr @1, i32 %omp_global_thread_num39, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont14
  %omp_global_thread_num40 = call i32 @__kmpc_global_thread_num(ptr @1)
  %11 = call i32 @__kmpc_cancel_barrier(ptr @2, i32 %omp_global_thread_num40)
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %reduce.finalize.cont, label %reduce.finalize.cncl

reduce.finalize.cncl:                             ; preds = %reduce.finalize
  br label %.fini41

.fini41:                                          ; preds = %omp.par.pre_finalize, %.cont.cncl, %.cncl72, %.cncl70, %.cncl67, %reduce.finalize.cncl
  %omp_global_thread_num42 = call i32 @__kmpc_global_thread_num(ptr @1)
  %13 = call i32 @__kmpc_cancel_barrier(ptr @2, i32 %omp_global_thread_num42)
  br label %omp.par.exit.exitStub

reduce.finalize.cont:                             ; preds = %reduce.finalize
  br label %omp_section_loop.preheader

omp_section_loop.preheader:                       ; preds = %reduce.finalize.cont
  store i32 0, ptr %p.lowerbound51, align 4
  store i32 1, ptr %p.upperbound52, align 4
  store i32 1, ptr %p.stride53, align 4
  %omp_global_thread_num54 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_for_static_init_4u(ptr @1, i32 %omp_global_thread_num54, i32 34, ptr %p.lastiter50, ptr %p.lowerbound51, ptr %p.upperbound52, ptr %p.stride53, i32 1, i32 0)
  %14 = load i32, ptr %p.lowerbound51, align 4
  %15 = load i32, ptr %p.upperbound52, align 4
  %16 = sub i32 %15, %14
  %17 = add i32 %16, 1
  br label %omp_section_loop.header

omp_section_loop.header:                          ; preds = %omp_section_loop.inc, %omp_section_loop.preheader
  %omp_section_loop.iv = phi i32 [ 0, %omp_section_loop.preheader ], [ %omp_section_loop.next, %omp_section_loop.inc ]
  br label %omp_section_loop.cond

omp_section_loop.cond:                            ; preds = %omp_section_loop.header
  %omp_section_loop.cmp = icmp ult i32 %omp_section_loop.iv, %17
  br i1 %omp_section_loop.cmp, label %omp_section_loop.body, label %omp_section_loop.exit

omp_section_loop.exit:                            ; preds = %omp.section.region.cncl, %omp.section.region48.cncl, %omp_section_loop.cond
  call void @__kmpc_for_static_fini(ptr @1, i32 %omp_global_thread_num54)
  %omp_global_thread_num55 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @2, i32 %omp_global_thread_num55)
  br label %omp_section_loop.after

omp_section_loop.after:                           ; preds = %omp_section_loop.exit
  %omp_global_thread_num56 = call i32 @__kmpc_global_thread_num(ptr @1)
  %18 = call i32 @__kmpc_single(ptr @1, i32 %omp_global_thread_num56)
  %19 = icmp ne i32 %18, 0
  br i1 %19, label %omp_region.body, label %omp_region.end

omp_region.end:                                   ; preds = %omp_section_loop.after, %omp_region.finalize
  %omp_global_thread_num64 = call i32 @__kmpc_global_thread_num(ptr @1)
  %20 = call i32 @__kmpc_cancel_barrier(ptr @2, i32 %omp_global_thread_num64)
  %21 = load i32, ptr %loadgep_2, align 4
  %22 = icmp eq i32 %21, 3
  br i1 %22, label %31, label %23

23:                                               ; preds = %omp_region.end
  %omp_global_thread_num65 = call i32 @__kmpc_global_thread_num(ptr @1)
  %24 = call i32 @__kmpc_cancellationpoint(ptr @1, i32 %omp_global_thread_num65, i32 1)
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %.split66, label %.cncl67

.cncl67:                                          ; preds = %23
  br label %.fini41

.split66:                                         ; preds = %23
  br label %26

26:                                               ; preds = %.split66, %.split69
  %omp_global_thread_num71 = call i32 @__kmpc_global_thread_num(ptr @1)
  %27 = call i32 @__kmpc_cancel_barrier(ptr @3, i32 %omp_global_thread_num71)
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %.cont, label %.cncl72

.cncl72:                                          ; preds = %26
  br label %.fini41

.cont:                                            ; preds = %26
  %omp_global_thread_num73 = call i32 @__kmpc_global_thread_num(ptr @1)
  %29 = call i32 @__kmpc_cancellationpoint(ptr @1, i32 %omp_global_thread_num73, i32 1)
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %.cont.split, label %.cont.cncl

.cont.cncl:                                       ; preds = %.cont
  br label %.fini41

.cont.split:                                      ; preds = %.cont
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %.cont.split
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini41

31:                                               ; preds = %omp_region.end
  %omp_global_thread_num68 = call i32 @__kmpc_global_thread_num(ptr @1)
  %32 = call i32 @__kmpc_cancel(ptr @1, i32 %omp_global_thread_num68, i32 1)
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %.split69, label %.cncl70

.cncl70:                                          ; preds = %31
  br label %.fini41

.split69:                                         ; preds = %31
  br label %26

omp_region.body:                                  ; preds = %omp_section_loop.after
  br label %omp.single.region

omp.single.region:                                ; preds = %omp_region.body
  %omp_global_thread_num58 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_taskgroup(ptr @1, i32 %omp_global_thread_num58)
  br label %omp.taskgroup.region

omp.taskgroup.region:                             ; preds = %omp.single.region
  br label %omp.private.init60

omp.private.init60:                               ; preds = %omp.taskgroup.region
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init60
  br label %omp.task.start

omp.task.start:                                   ; preds = %omp.private.copy
  br label %codeRepl

codeRepl:                                         ; preds = %omp.task.start
  %gep_9 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_4, ptr %gep_9, align 8
  %omp_global_thread_num74 = call i32 @__kmpc_global_thread_num(ptr @1)
  %34 = call ptr @__kmpc_omp_task_alloc(ptr @1, i32 %omp_global_thread_num74, i32 1, i64 40, i64 8, ptr @_QQmain..omp_par)
  %35 = load ptr, ptr %34, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %35, ptr align 1 %structArg, i64 8, i1 false)
  %36 = call i32 @__kmpc_omp_task(ptr @1, i32 %omp_global_thread_num74, ptr %34)
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  br label %omp.region.cont59

omp.region.cont59:                                ; preds = %task.exit
  br label %taskgroup.exit

taskgroup.exit:                                   ; preds = %omp.region.cont59
  call void @__kmpc_end_taskgroup(ptr @1, i32 %omp_global_thread_num58)
  store i32 3, ptr %loadgep_2, align 4
  br label %omp.region.cont57

omp.region.cont57:                                ; preds = %taskgroup.exit
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont57
  call void @__kmpc_end_single(ptr @1, i32 %omp_global_thread_num56)
  br label %omp_region.end

omp_section_loop.body:                            ; preds = %omp_section_loop.cond
  %37 = add i32 %omp_section_loop.iv, %14
  %38 = mul i32 %37, 1
  %39 = add i32 %38, 0
  switch i32 %39, label %omp_section_loop.body.sections.after [
    i32 0, label %omp_section_loop.body.case
    i32 1, label %omp_section_loop.body.case46
  ]

omp_section_loop.body.case46:                     ; preds = %omp_section_loop.body
  br label %omp.section.region48

omp.section.region48:                             ; preds = %omp_section_loop.body.case46
  %omp_global_thread_num49 = call i32 @__kmpc_global_thread_num(ptr @1)
  %40 = call i32 @__kmpc_cancellationpoint(ptr @1, i32 %omp_global_thread_num49, i32 3)
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %omp.section.region48.split, label %omp.section.region48.cncl

omp.section.region48.cncl:                        ; preds = %omp.section.region48
  br label %omp_section_loop.exit

omp.section.region48.split:                       ; preds = %omp.section.region48
  br label %omp.region.cont47

omp.region.cont47:                                ; preds = %omp.section.region48.split
  br label %omp_section_loop.body.sections.after

omp_section_loop.body.case:                       ; preds = %omp_section_loop.body
  br label %omp.section.region

omp.section.region:                               ; preds = %omp_section_loop.body.case
  store i32 1, ptr %loadgep_6, align 4
  %omp_global_thread_num44 = call i32 @__kmpc_global_thread_num(ptr @1)
  %42 = call i32 @__kmpc_cancel(ptr @1, i32 %omp_global_thread_num44, i32 3)
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %omp.section.region.split, label %omp.section.region.cncl

omp.section.region.cncl:                          ; preds = %omp.section.region
  br label %omp_section_loop.exit

omp.section.region.split:                         ; preds = %omp.section.region
  br label %omp.region.cont43

omp.region.cont43:                                ; preds = %omp.section.region.split
  br label %omp_section_loop.body.sections.after

omp_section_loop.body.sections.after:             ; preds = %omp.region.cont47, %omp.region.cont43, %omp_section_loop.body
  br label %omp_section_loop.inc

omp_section_loop.inc:                             ; preds = %omp_section_loop.body.sections.after
  %omp_section_loop.next = add nuw i32 %omp_section_loop.iv, 1
  br label %omp_section_loop.header

omp_loop.body19:                                  ; preds = %omp_loop.cond18
  %44 = add i32 %omp_loop.iv23, %6
  %45 = mul i32 %44, 1
  %46 = add i32 %45, 1
  br label %omp.loop_nest.region27

omp.loop_nest.region27:                           ; preds = %omp_loop.body19
  store i32 %46, ptr %omp.private.alloc12, align 4
  %47 = load i32, ptr %2, align 4
  %48 = load i32, ptr %omp.private.alloc12, align 4
  %49 = add i32 %47, %48
  store i32 %49, ptr %2, align 4
  %50 = load i32, ptr %omp.private.alloc12, align 4
  %51 = icmp slt i32 %50, 0
  br i1 %51, label %56, label %52

52:                                               ; preds = %omp.loop_nest.region27
  %omp_global_thread_num28 = call i32 @__kmpc_global_thread_num(ptr @1)
  %53 = call i32 @__kmpc_cancellationpoint(ptr @1, i32 %omp_global_thread_num28, i32 2)
  %54 = icmp eq i32 %53, 0
  br i1 %54, label %.split, label %.cncl

.cncl:                                            ; preds = %52
  br label %.fini29

.fini29:                                          ; preds = %.cncl32, %.cncl
  br label %omp_loop.exit21

.split:                                           ; preds = %52
  br label %55

55:                                               ; preds = %.split, %.split31
  br label %omp.region.cont26

omp.region.cont26:                                ; preds = %55
  br label %omp_loop.inc20

omp_loop.inc20:                                   ; preds = %omp.region.cont26
  %omp_loop.next25 = add nuw i32 %omp_loop.iv23, 1
  br label %omp_loop.header17

56:                                               ; preds = %omp.loop_nest.region27
  %omp_global_thread_num30 = call i32 @__kmpc_global_thread_num(ptr @1)
  %57 = call i32 @__kmpc_cancel(ptr @1, i32 %omp_global_thread_num30, i32 2)
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %.split31, label %.cncl32

.cncl32:                                          ; preds = %56
  br label %.fini29

.split31:                                         ; preds = %56
  br label %55

omp_loop.header:                                  ; preds = %omp_loop.preheader.outer.cond, %omp_loop.inc
  %omp_loop.iv = phi i32 [ %lb, %omp_loop.preheader.outer.cond ], [ %omp_loop.next, %omp_loop.inc ]
  br label %omp_loop.cond

omp_loop.cond:                                    ; preds = %omp_loop.header
  %ub = load i32, ptr %p.upperbound, align 4
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %ub
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.preheader.outer.cond

omp_loop.body:                                    ; preds = %omp_loop.cond
  %59 = mul i32 %omp_loop.iv, 1
  %60 = add i32 %59, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %60, ptr %omp.private.alloc, align 4
  %61 = load i32, ptr %omp.private.alloc, align 4
  %62 = icmp eq i32 %61, 777
  br i1 %62, label %omp.loop_nest.region5, label %omp.loop_nest.region6

omp.loop_nest.region6:                            ; preds = %omp.loop_nest.region5.split, %omp.loop_nest.region
  %omp_global_thread_num8 = call i32 @__kmpc_global_thread_num(ptr @1)
  %63 = call i32 @__kmpc_cancellationpoint(ptr @1, i32 %omp_global_thread_num8, i32 2)
  %64 = icmp eq i32 %63, 0
  br i1 %64, label %omp.loop_nest.region6.split, label %omp.loop_nest.region6.cncl

omp.loop_nest.region6.cncl:                       ; preds = %omp.loop_nest.region6
  br label %.fini

.fini:                                            ; preds = %omp.loop_nest.region6.cncl, %omp.loop_nest.region5.cncl
  br label %omp_loop.exit

omp.loop_nest.region6.split:                      ; preds = %omp.loop_nest.region6
  br label %omp.region.cont4

omp.region.cont4:                                 ; preds = %omp.loop_nest.region6.split
  br label %omp_loop.inc

omp_loop.inc:                                     ; preds = %omp.region.cont4
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1
  br label %omp_loop.header

omp.loop_nest.region5:                            ; preds = %omp.loop_nest.region
  %65 = load i32, ptr %omp.private.alloc, align 4
  store i32 %65, ptr %loadgep_8, align 4
  %omp_global_thread_num7 = call i32 @__kmpc_global_thread_num(ptr @1)
  %66 = call i32 @__kmpc_cancel(ptr @1, i32 %omp_global_thread_num7, i32 2)
  %67 = icmp eq i32 %66, 0
  br i1 %67, label %omp.loop_nest.region5.split, label %omp.loop_nest.region5.cncl

omp.loop_nest.region5.cncl:                       ; preds = %omp.loop_nest.region5
  br label %.fini

omp.loop_nest.region5.split:                      ; preds = %omp.loop_nest.region5
  br label %omp.loop_nest.region6

omp.par.exit.exitStub:                            ; preds = %.fini41
  ret void
}

define internal void @_QQmain..omp_par(i32 %global.tid.val, ptr %0) {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  br label %task.body

task.body:                                        ; preds = %task.alloca
  br label %omp.task.region

omp.task.region:                                  ; preds = %task.body
  store i32 2, ptr %loadgep_, align 4
  %omp_global_thread_num62 = call i32 @__kmpc_global_thread_num(ptr @1)
  %2 = call i32 @__kmpc_cancel(ptr @1, i32 %omp_global_thread_num62, i32 4)
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %omp.task.region.split, label %omp.task.region.cncl

omp.task.region.cncl:                             ; preds = %omp.task.region
  br label %.fini63

.fini63:                                          ; preds = %omp.task.region.cncl
  br label %omp.region.cont61

omp.region.cont61:                                ; preds = %.fini63, %omp.task.region.split
  br label %task.exit.exitStub

omp.task.region.split:                            ; preds = %omp.task.region
  br label %omp.region.cont61

task.exit.exitStub:                               ; preds = %omp.region.cont61
  ret void
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputInteger32(ptr, i32)

declare i32 @_FortranAioEndIoStatement(ptr)

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr)

declare void @_FortranAProgramEndStatement()

define i32 @main(i32 %0, ptr %1, ptr %2) {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  call void @_QQmain()
  call void @_FortranAProgramEndStatement()
  ret i32 0
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #0

; Function Attrs: nounwind
declare i32 @__kmpc_cancel(ptr, i32, i32) #0

; Function Attrs: nounwind
declare i32 @__kmpc_cancellationpoint(ptr, i32, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_dispatch_init_4u(ptr, i32, i32, i32, i32, i32, i32) #0

; Function Attrs: nounwind
declare i32 @__kmpc_dispatch_next_4u(ptr, i32, ptr, ptr, ptr, ptr) #0

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #1

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #0

define internal void @.omp.reduction.func(ptr %0, ptr %1) {
  %3 = getelementptr inbounds [1 x ptr], ptr %0, i64 0, i64 0
  %4 = load ptr, ptr %3, align 8
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i32, ptr %7, align 4
  %9 = add i32 %5, %8
  store i32 %9, ptr %4, align 4
  ret void
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) #1

; Function Attrs: convergent nounwind
declare i32 @__kmpc_cancel_barrier(ptr, i32) #1

; Function Attrs: convergent nounwind
declare i32 @__kmpc_single(ptr, i32) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_end_single(ptr, i32) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_taskgroup(ptr, i32) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_end_taskgroup(ptr, i32) #1

; Function Attrs: nounwind
declare noalias ptr @__kmpc_omp_task_alloc(ptr, i32, i32, i64, i64, ptr) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task(ptr, i32, ptr) #0

; Function Attrs: nounwind
declare !callback !4 void @__kmpc_fork_call(ptr, i32, ptr, ...) #0

attributes #0 = { nounwind }
attributes #1 = { convergent nounwind }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i64 4}
!4 = !{!5}
!5 = !{i64 2, i64 -1, i64 -1, i1 true}
