; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX28372831782C69302929 = comdat any

$_QQclXa0f013e572448638fde0470e12ee23c8 = comdat any

@_QQclX28372831782C69302929 = linkonce constant [10 x i8] c"(7(1x,i0))", comdat
@_QQclXa0f013e572448638fde0470e12ee23c8 = linkonce constant [60 x i8] c"/tmp/trees/offload/tests/cases/programs/device_sections.f90\00", comdat
@0 = private unnamed_addr constant [73 x i8] c";/tmp/trees/offload/tests/cases/programs/device_sections.f90;part;4;14;;\00", align 1
@1 = private unnamed_addr constant [74 x i8] c";/tmp/trees/offload/tests/cases/programs/device_sections.f90;total;4;23;;\00", align 1
@2 = private unnamed_addr constant [73 x i8] c";/tmp/trees/offload/tests/cases/programs/device_sections.f90;done;4;43;;\00", align 1
@3 = private unnamed_addr constant [76 x i8] c";/tmp/trees/offload/tests/cases/programs/device_sections.f90;unknown;5;46;;\00", align 1
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @4 }, align 8
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @4 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@7 = private unnamed_addr constant %struct.ident_t { i32 0, i32 34, i32 0, i32 22, ptr @4 }, align 8
@.__omp_offloading_fe00_98e492__QQmain_l6.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [4 x i64] [i64 12, i64 4, i64 4, i64 4]
@.offload_maptypes = private unnamed_addr constant [4 x i64] [i64 35, i64 35, i64 35, i64 800]
@.offload_mapnames = private constant [4 x ptr] [ptr @0, ptr @1, ptr @2, ptr @3]
@8 = private unnamed_addr constant [73 x i8] c";/tmp/trees/offload/tests/cases/programs/device_sections.f90;best;4;30;;\00", align 1
@9 = private unnamed_addr constant [74 x i8] c";/tmp/trees/offload/tests/cases/programs/device_sections.f90;where;4;36;;\00", align 1
@10 = private unnamed_addr constant [76 x i8] c";/tmp/trees/offload/tests/cases/programs/device_sections.f90;unknown;26;3;;\00", align 1
@.gomp_critical_user_argmax.var = common global [8 x i32] zeroinitializer, align 8
@.__omp_offloading_fe00_98e492__QQmain_l30.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [3 x i64] [i64 4, i64 4, i64 4]
@.offload_maptypes.2 = private unnamed_addr constant [3 x i64] [i64 35, i64 35, i64 800]
@.offload_mapnames.3 = private constant [3 x ptr] [ptr @8, ptr @9, ptr @10]
@.offloading.entry_name = internal unnamed_addr constant [40 x i8] c"__omp_offloading_fe00_98e492__QQmain_l6\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e492__QQmain_l6 = weak local_unnamed_addr constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e492__QQmain_l6.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.6 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98e492__QQmain_l30\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e492__QQmain_l30 = weak local_unnamed_addr constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e492__QQmain_l30.region_id, ptr @.offloading.entry_name.6, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() local_unnamed_addr {
  %structArg.i22 = alloca { ptr, ptr }, align 8
  %structArg.i = alloca { ptr, ptr, ptr }, align 8
  %.offload_baseptrs2 = alloca [3 x ptr], align 8
  %.offload_ptrs3 = alloca [3 x ptr], align 8
  %kernel_args5 = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs = alloca [4 x ptr], align 8
  %.offload_ptrs = alloca [4 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca [3 x i32], align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %4, i8 0, i64 12, i1 false), !tbaa !7
  store i32 0, ptr %3, align 4, !tbaa !13
  store i32 -1, ptr %6, align 4, !tbaa !15
  store i32 0, ptr %2, align 4, !tbaa !17
  store i32 0, ptr %5, align 4, !tbaa !19
  store ptr %4, ptr %.offload_baseptrs, align 8
  store ptr %4, ptr %.offload_ptrs, align 8
  %7 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 8
  store ptr %3, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 8
  store ptr %3, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 16
  store ptr %5, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 16
  store ptr %5, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 24
  store ptr null, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 24
  store ptr null, ptr %12, align 8
  store i32 3, ptr %kernel_args, align 8
  %13 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 4
  store i32 4, ptr %13, align 4
  %14 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 8
  store ptr %.offload_baseptrs, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 16
  store ptr %.offload_ptrs, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 24
  store ptr @.offload_sizes, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 32
  store ptr @.offload_maptypes, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 40
  store ptr @.offload_mapnames, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 48
  %20 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 72
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %19, i8 0, i64 24, i1 false)
  store i32 1, ptr %20, align 8
  %.fca.1.gep9 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 76
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(24) %.fca.1.gep9, i8 0, i64 24, i1 false)
  %21 = call i32 @__tgt_target_kernel(ptr nonnull @5, i64 -1, i32 1, i32 0, ptr nonnull @.__omp_offloading_fe00_98e492__QQmain_l6.region_id, ptr nonnull %kernel_args)
  %.not20 = icmp eq i32 %21, 0
  br i1 %.not20, label %omp_offload.cont, label %omp_offload.failed

omp_offload.failed:                               ; preds = %0
  call void @llvm.lifetime.start.p0(ptr nonnull %structArg.i)
  %omp_global_thread_num.i = call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  call void @__kmpc_push_num_threads(ptr nonnull @5, i32 %omp_global_thread_num.i, i32 2)
  store ptr %3, ptr %structArg.i, align 8
  %gep_34.i = getelementptr inbounds nuw i8, ptr %structArg.i, i64 8
  store ptr %4, ptr %gep_34.i, align 8
  %gep_35.i = getelementptr inbounds nuw i8, ptr %structArg.i, i64 16
  store ptr %5, ptr %gep_35.i, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @5, i32 1, ptr nonnull @__omp_offloading_fe00_98e492__QQmain_l6..omp_par.4, ptr nonnull %structArg.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %structArg.i)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %0
  store ptr %6, ptr %.offload_baseptrs2, align 8
  store ptr %6, ptr %.offload_ptrs3, align 8
  %22 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs2, i64 8
  store ptr %2, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %.offload_ptrs3, i64 8
  store ptr %2, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs2, i64 16
  store ptr null, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %.offload_ptrs3, i64 16
  store ptr null, ptr %25, align 8
  store i32 3, ptr %kernel_args5, align 8
  %26 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 4
  store i32 3, ptr %26, align 4
  %27 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 8
  store ptr %.offload_baseptrs2, ptr %27, align 8
  %28 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 16
  store ptr %.offload_ptrs3, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 24
  store ptr @.offload_sizes.1, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 32
  store ptr @.offload_maptypes.2, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 40
  store ptr @.offload_mapnames.3, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 48
  store ptr null, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 56
  store i64 300, ptr %33, align 8
  %34 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 64
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(36) %34, i8 0, i64 36, i1 false)
  %35 = call i32 @__tgt_target_kernel(ptr nonnull @5, i64 -1, i32 0, i32 0, ptr nonnull @.__omp_offloading_fe00_98e492__QQmain_l30.region_id, ptr nonnull %kernel_args5)
  %.not21 = icmp eq i32 %35, 0
  br i1 %.not21, label %omp_offload.cont7, label %omp_offload.failed6

omp_offload.failed6:                              ; preds = %omp_offload.cont
  call void @llvm.lifetime.start.p0(ptr nonnull %structArg.i22)
  store ptr %6, ptr %structArg.i22, align 8
  %gep_18.i = getelementptr inbounds nuw i8, ptr %structArg.i22, i64 8
  store ptr %2, ptr %gep_18.i, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @5, i32 1, ptr nonnull @__omp_offloading_fe00_98e492__QQmain_l30..omp_par.5, ptr nonnull %structArg.i22)
  call void @llvm.lifetime.end.p0(ptr nonnull %structArg.i22)
  br label %omp_offload.cont7

omp_offload.cont7:                                ; preds = %omp_offload.failed6, %omp_offload.cont
  %36 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28372831782C69302929, i64 10, ptr null, i32 6, ptr nonnull @_QQclXa0f013e572448638fde0470e12ee23c8, i32 39) #8
  store ptr %4, ptr %1, align 8, !tbaa !21
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 4, ptr %.fca.1.gep, align 8, !tbaa !21
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !21
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i8 1, ptr %.fca.3.gep, align 4, !tbaa !21
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %1, i64 21
  store i8 9, ptr %.fca.4.gep, align 1, !tbaa !21
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %1, i64 22
  store i8 0, ptr %.fca.5.gep, align 2, !tbaa !21
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %1, i64 23
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !21
  %.fca.7.0.0.gep = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i64 1, ptr %.fca.7.0.0.gep, align 8, !tbaa !21
  %.fca.7.0.1.gep = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i64 3, ptr %.fca.7.0.1.gep, align 8, !tbaa !21
  %.fca.7.0.2.gep = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 4, ptr %.fca.7.0.2.gep, align 8, !tbaa !21
  %37 = call i1 @_FortranAioOutputDescriptor(ptr %36, ptr nonnull %1)
  %38 = load i32, ptr %3, align 4, !tbaa !13
  %39 = call i1 @_FortranAioOutputInteger32(ptr %36, i32 %38) #8
  %40 = load i32, ptr %5, align 4, !tbaa !19
  %41 = call i1 @_FortranAioOutputInteger32(ptr %36, i32 %40) #8
  %42 = load i32, ptr %6, align 4, !tbaa !15
  %43 = call i1 @_FortranAioOutputInteger32(ptr %36, i32 %42) #8
  %44 = load i32, ptr %2, align 4, !tbaa !17
  %45 = call i1 @_FortranAioOutputInteger32(ptr %36, i32 %44) #8
  %46 = call i32 @_FortranAioEndIoStatement(ptr %36) #8
  ret void
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputDescriptor(ptr, ptr) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputInteger32(ptr, i32) local_unnamed_addr

declare i32 @_FortranAioEndIoStatement(ptr) local_unnamed_addr

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr) local_unnamed_addr

declare void @_FortranAProgramEndStatement() local_unnamed_addr

define noundef i32 @main(i32 %0, ptr %1, ptr %2) local_unnamed_addr {
  tail call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  tail call void @_QQmain()
  tail call void @_FortranAProgramEndStatement()
  ret i32 0
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e492__QQmain_l6..omp_par.4(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #0 {
omp.par.entry:
  %loadgep_ = load ptr, ptr %0, align 8, !align !23
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !23
  %gep_3 = getelementptr i8, ptr %0, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !23
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %1 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  store i32 0, ptr %1, align 4
  store i32 0, ptr %p.lowerbound, align 4
  store i32 2, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num33 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  call void @__kmpc_for_static_init_4u(ptr nonnull @5, i32 %omp_global_thread_num33, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %2 = load i32, ptr %p.lowerbound, align 4
  %3 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %3, %2
  %omp_section_loop.cmp11.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_section_loop.cmp11.not, label %omp_section_loop.exit, label %omp_section_loop.body.lr.ph

omp_section_loop.body.lr.ph:                      ; preds = %omp.par.entry
  %4 = getelementptr i8, ptr %loadgep_2, i64 8
  %5 = getelementptr i8, ptr %loadgep_2, i64 4
  br label %omp_section_loop.body

omp_section_loop.exit:                            ; preds = %omp_section_loop.inc, %omp.par.entry
  call void @__kmpc_for_static_fini(ptr nonnull @5, i32 %omp_global_thread_num33)
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num33)
  store ptr %1, ptr %red.array, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @5, i32 %omp_global_thread_num33, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %reduce.finalize

reduce.switch.nonatomic:                          ; preds = %omp_section_loop.exit
  %red.value.0 = load i32, ptr %loadgep_, align 4
  %red.private.value.0 = load i32, ptr %1, align 4
  %6 = add i32 %red.private.value.0, %red.value.0
  store i32 %6, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr nonnull @5, i32 %omp_global_thread_num33, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %omp_section_loop.exit, %reduce.switch.nonatomic
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num33)
  %7 = call i32 @__kmpc_masked(ptr nonnull @5, i32 %omp_global_thread_num33, i32 0)
  %.not = icmp eq i32 %7, 0
  br i1 %.not, label %omp_region.end, label %omp.masked.region

omp_region.end:                                   ; preds = %reduce.finalize, %omp.masked.region
  call void @__kmpc_barrier(ptr nonnull @7, i32 %omp_global_thread_num33)
  %8 = call i32 @__kmpc_single(ptr nonnull @5, i32 %omp_global_thread_num33)
  %.not9 = icmp eq i32 %8, 0
  br i1 %.not9, label %omp_region.end22, label %omp.single.region27.preheader

omp.single.region27.preheader:                    ; preds = %omp_region.end
  %omp.task.context_ptr = tail call dereferenceable_or_null(4) ptr @malloc(i64 4)
  store i32 1, ptr %omp.task.context_ptr, align 4
  %9 = call ptr @__kmpc_omp_task_alloc(ptr nonnull @5, i32 %omp_global_thread_num33, i32 1, i64 40, i64 16, ptr nonnull @__omp_offloading_fe00_98e492__QQmain_l6..omp_par)
  %10 = load ptr, ptr %9, align 8
  store ptr %omp.task.context_ptr, ptr %10, align 1
  %structArg.sroa.2.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 8
  store ptr %loadgep_2, ptr %structArg.sroa.2.0..sroa_idx, align 1
  %11 = call i32 @__kmpc_omp_task(ptr nonnull @5, i32 %omp_global_thread_num33, ptr nonnull %9)
  %omp.task.context_ptr.1 = tail call dereferenceable_or_null(4) ptr @malloc(i64 4)
  store i32 2, ptr %omp.task.context_ptr.1, align 4
  %12 = call ptr @__kmpc_omp_task_alloc(ptr nonnull @5, i32 %omp_global_thread_num33, i32 1, i64 40, i64 16, ptr nonnull @__omp_offloading_fe00_98e492__QQmain_l6..omp_par)
  %13 = load ptr, ptr %12, align 8
  store ptr %omp.task.context_ptr.1, ptr %13, align 1
  %structArg.sroa.2.0..sroa_idx.1 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr %loadgep_2, ptr %structArg.sroa.2.0..sroa_idx.1, align 1
  %14 = call i32 @__kmpc_omp_task(ptr nonnull @5, i32 %omp_global_thread_num33, ptr nonnull %12)
  %omp.task.context_ptr.2 = tail call dereferenceable_or_null(4) ptr @malloc(i64 4)
  store i32 3, ptr %omp.task.context_ptr.2, align 4
  %15 = call ptr @__kmpc_omp_task_alloc(ptr nonnull @5, i32 %omp_global_thread_num33, i32 1, i64 40, i64 16, ptr nonnull @__omp_offloading_fe00_98e492__QQmain_l6..omp_par)
  %16 = load ptr, ptr %15, align 8
  store ptr %omp.task.context_ptr.2, ptr %16, align 1
  %structArg.sroa.2.0..sroa_idx.2 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store ptr %loadgep_2, ptr %structArg.sroa.2.0..sroa_idx.2, align 1
  %17 = call i32 @__kmpc_omp_task(ptr nonnull @5, i32 %omp_global_thread_num33, ptr nonnull %15)
  %18 = call i32 @__kmpc_omp_taskwait(ptr nonnull @5, i32 %omp_global_thread_num33)
  call void @__kmpc_end_single(ptr nonnull @5, i32 %omp_global_thread_num33)
  br label %omp_region.end22

omp_region.end22:                                 ; preds = %omp_region.end, %omp.single.region27.preheader
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num33)
  ret void

omp.masked.region:                                ; preds = %reduce.finalize
  %19 = load i32, ptr %loadgep_4, align 4, !tbaa !19
  %20 = load i32, ptr %loadgep_2, align 4, !tbaa !7
  %21 = getelementptr i8, ptr %loadgep_2, i64 4
  %22 = load i32, ptr %21, align 4, !tbaa !7
  %23 = add i32 %22, %20
  %24 = getelementptr i8, ptr %loadgep_2, i64 8
  %25 = load i32, ptr %24, align 4, !tbaa !7
  %26 = add i32 %25, %23
  %27 = add i32 %26, %19
  store i32 %27, ptr %loadgep_4, align 4, !tbaa !19
  call void @__kmpc_end_masked(ptr nonnull @5, i32 %omp_global_thread_num33)
  br label %omp_region.end

omp_section_loop.body:                            ; preds = %omp_section_loop.body.lr.ph, %omp_section_loop.inc
  %28 = phi i32 [ 0, %omp_section_loop.body.lr.ph ], [ %38, %omp_section_loop.inc ]
  %omp_section_loop.iv12 = phi i32 [ 0, %omp_section_loop.body.lr.ph ], [ %omp_section_loop.next, %omp_section_loop.inc ]
  %29 = add i32 %omp_section_loop.iv12, %2
  switch i32 %29, label %omp_section_loop.inc [
    i32 0, label %omp.section.region
    i32 1, label %omp.section.region7
    i32 2, label %omp.section.region10
  ]

omp.section.region10:                             ; preds = %omp_section_loop.body
  %30 = load i32, ptr %4, align 4, !tbaa !7
  %31 = add i32 %30, 300
  store i32 %31, ptr %4, align 4, !tbaa !7
  %32 = add i32 %28, 7
  store i32 %32, ptr %1, align 4, !tbaa !24
  br label %omp_section_loop.inc

omp.section.region7:                              ; preds = %omp_section_loop.body
  %33 = load i32, ptr %5, align 4, !tbaa !7
  %34 = add i32 %33, 20
  store i32 %34, ptr %5, align 4, !tbaa !7
  br label %omp_section_loop.inc

omp.section.region:                               ; preds = %omp_section_loop.body
  %35 = load i32, ptr %loadgep_2, align 4, !tbaa !7
  %36 = add i32 %35, 1
  store i32 %36, ptr %loadgep_2, align 4, !tbaa !7
  %37 = add i32 %28, 5
  store i32 %37, ptr %1, align 4, !tbaa !24
  br label %omp_section_loop.inc

omp_section_loop.inc:                             ; preds = %omp_section_loop.body, %omp.section.region, %omp.section.region7, %omp.section.region10
  %38 = phi i32 [ %28, %omp_section_loop.body ], [ %37, %omp.section.region ], [ %28, %omp.section.region7 ], [ %32, %omp.section.region10 ]
  %omp_section_loop.next = add nuw i32 %omp_section_loop.iv12, 1
  %exitcond.not = icmp eq i32 %omp_section_loop.iv12, %reass.sub
  br i1 %exitcond.not, label %omp_section_loop.exit, label %omp_section_loop.body
}

; Function Attrs: mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none)
define internal void @__omp_offloading_fe00_98e492__QQmain_l6..omp_par(i32 %global.tid.val, ptr readonly captures(none) %0) #1 {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %loadgep_omp.task.context_ptr = load ptr, ptr %1, align 8, !align !23
  %gep_ = getelementptr i8, ptr %1, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !23
  %2 = load i32, ptr %loadgep_omp.task.context_ptr, align 4, !tbaa !24
  %3 = sext i32 %2 to i64
  %4 = getelementptr i32, ptr %loadgep_, i64 %3
  %5 = getelementptr i8, ptr %4, i64 -4
  %6 = load i32, ptr %5, align 4, !tbaa !7
  %7 = mul i32 %6, %2
  store i32 %7, ptr %5, align 4, !tbaa !7
  tail call void @free(ptr %loadgep_omp.task.context_ptr)
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #0

; Function Attrs: nounwind
declare void @__kmpc_push_num_threads(ptr, i32, i32) local_unnamed_addr #0

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #0

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #0

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #3 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) local_unnamed_addr #2

; Function Attrs: nounwind
declare i32 @__kmpc_masked(ptr, i32, i32) local_unnamed_addr #0

; Function Attrs: nounwind
declare void @__kmpc_end_masked(ptr, i32) local_unnamed_addr #0

; Function Attrs: convergent nounwind
declare i32 @__kmpc_single(ptr, i32) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare void @__kmpc_end_single(ptr, i32) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare i32 @__kmpc_omp_taskwait(ptr, i32) local_unnamed_addr #2

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #5

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) local_unnamed_addr #0

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e492__QQmain_l30..omp_par.5(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) #0 {
teams.alloca:
  %loadgep_ = load ptr, ptr %data, align 8, !align !23
  %gep_1 = getelementptr i8, ptr %data, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !23
  %structArg = alloca { ptr, ptr }, align 8
  %omp_global_thread_num = tail call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  store ptr %loadgep_, ptr %structArg, align 8
  %gep_17 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %loadgep_2, ptr %gep_17, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @5, i32 1, ptr nonnull @__omp_offloading_fe00_98e492__QQmain_l30..omp_par, ptr nonnull %structArg)
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e492__QQmain_l30..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #0 {
omp.par.entry:
  %loadgep_ = load ptr, ptr %0, align 8, !align !23
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !23
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %p.distupperbound = alloca i32, align 4
  store i32 0, ptr %p.lowerbound, align 4
  store i32 299, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num15 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  call void @__kmpc_dist_for_static_init_4u(ptr nonnull @5, i32 %omp_global_thread_num15, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.distupperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %1 = load i32, ptr %p.lowerbound, align 4
  %2 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %2, %1
  %omp_loop.cmp5.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp5.not, label %omp_loop.exit, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %omp.par.entry
  %3 = add i32 %1, 1
  br label %omp_loop.body

omp_loop.exit:                                    ; preds = %omp_region.finalize, %omp.par.entry
  call void @__kmpc_for_static_fini(ptr nonnull @5, i32 %omp_global_thread_num15)
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num15)
  ret void

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %omp_region.finalize
  %omp_loop.iv6 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %omp_region.finalize ]
  %4 = add i32 %3, %omp_loop.iv6
  call void @__kmpc_critical_with_hint(ptr nonnull @5, i32 %omp_global_thread_num15, ptr nonnull @.gomp_critical_user_argmax.var, i32 0)
  %5 = mul i32 %4, 37
  %6 = srem i32 %5, 307
  %7 = load i32, ptr %loadgep_, align 4, !tbaa !15
  %8 = icmp sgt i32 %6, %7
  br i1 %8, label %omp.critical.region12, label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.critical.region12, %omp_loop.body
  call void @__kmpc_end_critical(ptr nonnull @5, i32 %omp_global_thread_num15, ptr nonnull @.gomp_critical_user_argmax.var)
  %omp_loop.next = add nuw i32 %omp_loop.iv6, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv6, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit, label %omp_loop.body

omp.critical.region12:                            ; preds = %omp_loop.body
  store i32 %6, ptr %loadgep_, align 4, !tbaa !15
  store i32 %4, ptr %loadgep_2, align 4, !tbaa !17
  br label %omp_region.finalize
}

; Function Attrs: convergent nounwind
declare void @__kmpc_critical_with_hint(ptr, i32, ptr, i32) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare void @__kmpc_end_critical(ptr, i32, ptr) local_unnamed_addr #2

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #0

; Function Attrs: nounwind
declare noalias ptr @__kmpc_omp_task_alloc(ptr, i32, i32, i64, i64, ptr) local_unnamed_addr #0

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task(ptr, i32, ptr) local_unnamed_addr #0

; Function Attrs: nounwind
declare !callback !25 void @__kmpc_fork_call(ptr, i32, ptr, ...) local_unnamed_addr #0

; Function Attrs: nounwind
declare !callback !25 void @__kmpc_fork_teams(ptr, i32, ptr, ...) local_unnamed_addr #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

attributes #0 = { nounwind }
attributes #1 = { mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) }
attributes #2 = { convergent nounwind }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #5 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3, !4}
!llvm.offloading.symbols = !{!5, !6}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 0, i32 65024, i32 10019986, !"_QQmain", i32 6, i32 0, i32 0}
!4 = !{i32 0, i32 65024, i32 10019986, !"_QQmain", i32 30, i32 0, i32 1}
!5 = !{ptr @.offloading.entry_name}
!6 = !{ptr @.offloading.entry_name.6}
!7 = !{!8, !8, i64 0}
!8 = !{!"allocated data/_QFEpart", !9, i64 0}
!9 = !{!"allocated data", !10, i64 0}
!10 = !{!"any data access", !11, i64 0}
!11 = !{!"any access", !12, i64 0}
!12 = !{!"Flang function root _QQmain"}
!13 = !{!14, !14, i64 0}
!14 = !{!"allocated data/_QFEtotal", !9, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"allocated data/_QFEbest", !9, i64 0}
!17 = !{!18, !18, i64 0}
!18 = !{!"allocated data/_QFEwhere", !9, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"allocated data/_QFEdone", !9, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"descriptor member", !11, i64 0}
!23 = !{i64 1}
!24 = !{!10, !10, i64 0}
!25 = !{!26}
!26 = !{i64 2, i64 -1, i64 -1, i1 true}
