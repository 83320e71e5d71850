; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX28352831782C69302929 = comdat any

$_QQclX4c6558f58eb87aff20433322871eec88 = comdat any

@_QQclX28352831782C69302929 = linkonce constant [10 x i8] c"(5(1x,i0))", comdat
@_QQclX4c6558f58eb87aff20433322871eec88 = linkonce constant [60 x i8] c"/tmp/trees/offload/tests/cases/programs/array_reduction.f90\00", comdat
@0 = private unnamed_addr constant [73 x i8] c";/tmp/trees/offload/tests/cases/programs/array_reduction.f90;hist;5;14;;\00", align 1
@1 = private unnamed_addr constant [70 x i8] c";/tmp/trees/offload/tests/cases/programs/array_reduction.f90;z;6;17;;\00", align 1
@2 = private unnamed_addr constant [70 x i8] c";/tmp/trees/offload/tests/cases/programs/array_reduction.f90;w;7;14;;\00", align 1
@3 = private unnamed_addr constant [76 x i8] c";/tmp/trees/offload/tests/cases/programs/array_reduction.f90;unknown;8;37;;\00", align 1
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @4 }, align 8
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @4 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@.__omp_offloading_fe00_98e48b__QQmain_l9.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [4 x i64] [i64 20, i64 16, i64 8, i64 4]
@.offload_maptypes = private unnamed_addr constant [4 x i64] [i64 35, i64 35, i64 35, i64 800]
@.offload_mapnames = private constant [4 x ptr] [ptr @0, ptr @1, ptr @2, ptr @3]
@7 = private unnamed_addr constant [72 x i8] c";/tmp/trees/offload/tests/cases/programs/array_reduction.f90;top;5;23;;\00", align 1
@8 = private unnamed_addr constant [76 x i8] c";/tmp/trees/offload/tests/cases/programs/array_reduction.f90;unknown;14;3;;\00", align 1
@.__omp_offloading_fe00_98e48b__QQmain_l15.region_id = weak constant i8 0
@.offload_sizes.3 = private unnamed_addr constant [3 x i64] [i64 4, i64 4, i64 4]
@.offload_maptypes.4 = private unnamed_addr constant [3 x i64] [i64 35, i64 35, i64 800]
@.offload_mapnames.5 = private constant [3 x ptr] [ptr @7, ptr @7, ptr @8]
@.offloading.entry_name = internal unnamed_addr constant [40 x i8] c"__omp_offloading_fe00_98e48b__QQmain_l9\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e48b__QQmain_l9 = weak local_unnamed_addr constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e48b__QQmain_l9.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.7 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98e48b__QQmain_l15\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e48b__QQmain_l15 = weak local_unnamed_addr constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e48b__QQmain_l15.region_id, ptr @.offloading.entry_name.7, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #0

define void @_QQmain() local_unnamed_addr {
  %structArg.i26 = alloca { ptr }, align 8
  %structArg.i = alloca { ptr, ptr, ptr }, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %.offload_baseptrs2 = alloca [3 x ptr], align 8
  %.offload_ptrs3 = alloca [3 x ptr], align 8
  %kernel_args5 = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs = alloca [4 x ptr], align 8
  %.offload_ptrs = alloca [4 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { double, double }, align 8
  %4 = alloca { float, float }, align 8
  %5 = alloca i32, align 4
  %6 = alloca [5 x i32], align 4
  store i32 1, ptr %6, align 4, !tbaa !7
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store i32 1, ptr %7, align 4, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i32 1, ptr %8, align 4, !tbaa !7
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 12
  store i32 1, ptr %9, align 4, !tbaa !7
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i32 1, ptr %10, align 4, !tbaa !7
  store double 1.000000e+00, ptr %3, align 8, !tbaa !13
  %.fca.1.gep9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store double 2.000000e+00, ptr %.fca.1.gep9, align 8, !tbaa !13
  store float 0.000000e+00, ptr %4, align 8, !tbaa !15
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %4, i64 4
  store float 1.000000e+00, ptr %.fca.1.gep, align 4, !tbaa !15
  store i32 -50000, ptr %5, align 4, !tbaa !17
  store ptr %6, ptr %.offload_baseptrs, align 8
  store ptr %6, ptr %.offload_ptrs, align 8
  %11 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 8
  store ptr %3, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 8
  store ptr %3, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 16
  store ptr %4, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 16
  store ptr %4, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 24
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 24
  store ptr null, ptr %16, align 8
  store i32 3, ptr %kernel_args, align 8
  %17 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 4
  store i32 4, ptr %17, align 4
  %18 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 8
  store ptr %.offload_baseptrs, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 16
  store ptr %.offload_ptrs, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 24
  store ptr @.offload_sizes, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 32
  store ptr @.offload_maptypes, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 40
  store ptr @.offload_mapnames, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 48
  store ptr null, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 56
  store i64 211, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 64
  store i64 0, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 72
  store i32 3, ptr %26, align 8
  %.fca.1.gep13 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 76
  store i32 0, ptr %.fca.1.gep13, align 4
  %.fca.2.gep14 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 80
  store i32 0, ptr %.fca.2.gep14, align 8
  %27 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 84
  store i32 7, ptr %27, align 4
  %.fca.1.gep16 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 88
  store i32 0, ptr %.fca.1.gep16, align 8
  %.fca.2.gep17 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 92
  store i32 0, ptr %.fca.2.gep17, align 4
  %28 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 96
  store i32 0, ptr %28, align 8
  %29 = call i32 @__tgt_target_kernel(ptr nonnull @5, i64 -1, i32 3, i32 7, ptr nonnull @.__omp_offloading_fe00_98e48b__QQmain_l9.region_id, ptr nonnull %kernel_args)
  %.not24 = icmp eq i32 %29, 0
  %omp_global_thread_num.i27 = call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  br i1 %.not24, label %omp_offload.cont, label %omp_offload.failed

omp_offload.failed:                               ; preds = %0
  call void @llvm.lifetime.start.p0(ptr nonnull %structArg.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %1)
  store ptr %6, ptr %1, align 8, !tbaa !19
  %.sroa.2.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 4, ptr %.sroa.2.0..sroa_idx.i, align 8, !tbaa !19
  %.sroa.3.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 20240719, ptr %.sroa.3.0..sroa_idx.i, align 8, !tbaa !19
  %.sroa.4.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i8 1, ptr %.sroa.4.0..sroa_idx.i, align 4, !tbaa !19
  %.sroa.5.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %1, i64 21
  store i8 9, ptr %.sroa.5.0..sroa_idx.i, align 1, !tbaa !19
  %.sroa.6.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %1, i64 22
  store i8 0, ptr %.sroa.6.0..sroa_idx.i, align 2, !tbaa !19
  %.sroa.7.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %1, i64 23
  store i8 0, ptr %.sroa.7.0..sroa_idx.i, align 1, !tbaa !19
  %.sroa.8.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i64 1, ptr %.sroa.8.0..sroa_idx.i, align 8, !tbaa !19
  %.sroa.9.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i64 5, ptr %.sroa.9.0..sroa_idx.i, align 8, !tbaa !19
  %.sroa.10.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 4, ptr %.sroa.10.0..sroa_idx.i, align 8, !tbaa !19
  call void @__kmpc_push_num_teams_51(ptr nonnull @5, i32 %omp_global_thread_num.i27, i32 3, i32 3, i32 0)
  store ptr %1, ptr %structArg.i, align 8
  %gep_62.i = getelementptr inbounds nuw i8, ptr %structArg.i, i64 8
  store ptr %3, ptr %gep_62.i, align 8
  %gep_63.i = getelementptr inbounds nuw i8, ptr %structArg.i, i64 16
  store ptr %4, ptr %gep_63.i, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @5, i32 1, ptr nonnull @__omp_offloading_fe00_98e48b__QQmain_l9..omp_par.6, ptr nonnull %structArg.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %structArg.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %1)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %0
  store ptr %5, ptr %.offload_baseptrs2, align 8
  store ptr %5, ptr %.offload_ptrs3, align 8
  %30 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs2, i64 8
  store ptr %5, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %.offload_ptrs3, i64 8
  store ptr %5, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs2, i64 16
  store ptr null, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %.offload_ptrs3, i64 16
  store ptr null, ptr %33, align 8
  store i32 3, ptr %kernel_args5, align 8
  %34 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 4
  store i32 3, ptr %34, align 4
  %35 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 8
  store ptr %.offload_baseptrs2, ptr %35, align 8
  %36 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 16
  store ptr %.offload_ptrs3, ptr %36, align 8
  %37 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 24
  store ptr @.offload_sizes.3, ptr %37, align 8
  %38 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 32
  store ptr @.offload_maptypes.4, ptr %38, align 8
  %39 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 40
  store ptr @.offload_mapnames.5, ptr %39, align 8
  %40 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 48
  %41 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 72
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %40, i8 0, i64 24, i1 false)
  store i32 -1, ptr %41, align 8
  %.fca.1.gep19 = getelementptr inbounds nuw i8, ptr %kernel_args5, i64 76
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(24) %.fca.1.gep19, i8 0, i64 24, i1 false)
  %42 = call i32 @__tgt_target_kernel(ptr nonnull @5, i64 -1, i32 -1, i32 0, ptr nonnull @.__omp_offloading_fe00_98e48b__QQmain_l15.region_id, ptr nonnull %kernel_args5)
  %.not25 = icmp eq i32 %42, 0
  br i1 %.not25, label %omp_offload.cont7, label %omp_offload.failed6

omp_offload.failed6:                              ; preds = %omp_offload.cont
  call void @llvm.lifetime.start.p0(ptr nonnull %structArg.i26)
  store ptr %5, ptr %structArg.i26, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @5, i32 1, ptr nonnull @__omp_offloading_fe00_98e48b__QQmain_l15..omp_par, ptr nonnull %structArg.i26)
  call void @llvm.lifetime.end.p0(ptr nonnull %structArg.i26)
  br label %omp_offload.cont7

omp_offload.cont7:                                ; preds = %omp_offload.failed6, %omp_offload.cont
  %43 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28352831782C69302929, i64 10, ptr null, i32 6, ptr nonnull @_QQclX4c6558f58eb87aff20433322871eec88, i32 19) #10
  store ptr %6, ptr %2, align 8, !tbaa !19
  %.fca.1.gep11 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 4, ptr %.fca.1.gep11, align 8, !tbaa !19
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %2, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !19
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %2, i64 20
  store i8 1, ptr %.fca.3.gep, align 4, !tbaa !19
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %2, i64 21
  store i8 9, ptr %.fca.4.gep, align 1, !tbaa !19
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %2, i64 22
  store i8 0, ptr %.fca.5.gep, align 2, !tbaa !19
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %2, i64 23
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !19
  %.fca.7.0.0.gep = getelementptr inbounds nuw i8, ptr %2, i64 24
  store i64 1, ptr %.fca.7.0.0.gep, align 8, !tbaa !19
  %.fca.7.0.1.gep = getelementptr inbounds nuw i8, ptr %2, i64 32
  store i64 5, ptr %.fca.7.0.1.gep, align 8, !tbaa !19
  %.fca.7.0.2.gep = getelementptr inbounds nuw i8, ptr %2, i64 40
  store i64 4, ptr %.fca.7.0.2.gep, align 8, !tbaa !19
  %44 = call i1 @_FortranAioOutputDescriptor(ptr %43, ptr nonnull %2)
  %45 = call i32 @_FortranAioEndIoStatement(ptr %43) #10
  %46 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28352831782C69302929, i64 10, ptr null, i32 6, ptr nonnull @_QQclX4c6558f58eb87aff20433322871eec88, i32 20) #10
  %47 = load double, ptr %3, align 8, !tbaa !13
  %48 = call i32 @llvm.lround.i32.f64(double %47)
  %49 = call i1 @_FortranAioOutputInteger32(ptr %46, i32 %48) #10
  %50 = load double, ptr %.fca.1.gep9, align 8, !tbaa !13
  %51 = call i32 @llvm.lround.i32.f64(double %50)
  %52 = call i1 @_FortranAioOutputInteger32(ptr %46, i32 %51) #10
  %53 = load float, ptr %4, align 8, !tbaa !15
  %54 = call i32 @llvm.lround.i32.f32(float %53)
  %55 = call i1 @_FortranAioOutputInteger32(ptr %46, i32 %54) #10
  %56 = load float, ptr %.fca.1.gep, align 4, !tbaa !15
  %57 = call i32 @llvm.lround.i32.f32(float %56)
  %58 = call i1 @_FortranAioOutputInteger32(ptr %46, i32 %57) #10
  %59 = load i32, ptr %5, align 4, !tbaa !17
  %60 = call i1 @_FortranAioOutputInteger32(ptr %46, i32 %59) #10
  %61 = call i32 @_FortranAioEndIoStatement(ptr %46) #10
  ret void
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputDescriptor(ptr, ptr) local_unnamed_addr

declare i32 @_FortranAioEndIoStatement(ptr) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputInteger32(ptr, i32) local_unnamed_addr

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.lround.i32.f64(double) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.lround.i32.f32(float) #1

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr) local_unnamed_addr

declare void @_FortranAProgramEndStatement() local_unnamed_addr

define noundef i32 @main(i32 %0, ptr %1, ptr %2) local_unnamed_addr {
  tail call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  tail call void @_QQmain()
  tail call void @_FortranAProgramEndStatement()
  ret i32 0
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e48b__QQmain_l9..omp_par.6(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) #2 {
teams.alloca:
  %loadgep_ = load ptr, ptr %data, align 8, !align !21
  %gep_1 = getelementptr i8, ptr %data, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !22
  %gep_3 = getelementptr i8, ptr %data, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !22
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %omp_global_thread_num2 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  store ptr %loadgep_, ptr %structArg, align 8
  %gep_60 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %loadgep_2, ptr %gep_60, align 8
  %gep_61 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %loadgep_4, ptr %gep_61, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @5, i32 1, ptr nonnull @__omp_offloading_fe00_98e48b__QQmain_l9..omp_par, ptr nonnull %structArg)
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e48b__QQmain_l9..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #2 {
omp.par.entry:
  %loadgep_ = load ptr, ptr %0, align 8, !align !21
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !22
  %gep_3 = getelementptr i8, ptr %0, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !22
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca ptr, align 8
  %3 = alloca { double, double }, align 8
  %4 = alloca { float, float }, align 8
  %red.array36 = alloca [3 x ptr], align 8
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca ptr, align 8
  %7 = alloca { double, double }, align 8
  %8 = alloca { float, float }, align 8
  %red.array = alloca [3 x ptr], align 8
  %p.distupperbound = alloca i32, align 4
  store ptr %1, ptr %2, align 8
  %.sroa.128.0.loadgep_.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_, i64 24
  %.sroa.128.0.copyload = load i64, ptr %.sroa.128.0.loadgep_.sroa_idx, align 8
  %.sroa.229.0.loadgep_.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_, i64 32
  %.sroa.229.0.copyload = load i64, ptr %.sroa.229.0.loadgep_.sroa_idx, align 8
  %calloc = call dereferenceable_or_null(20) ptr @calloc(i64 1, i64 20)
  %9 = icmp eq i64 %.sroa.229.0.copyload, 0
  %10 = select i1 %9, i64 1, i64 %.sroa.128.0.copyload
  store ptr %calloc, ptr %1, align 8
  %.sroa.344.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 4, ptr %.sroa.344.0..sroa_idx, align 8
  %.sroa.445.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 20240719, ptr %.sroa.445.0..sroa_idx, align 8
  %.sroa.546.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i8 1, ptr %.sroa.546.0..sroa_idx, align 4
  %.sroa.647.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 21
  store i8 9, ptr %.sroa.647.0..sroa_idx, align 1
  %.sroa.748.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 22
  store i8 0, ptr %.sroa.748.0..sroa_idx, align 2
  %.sroa.849.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 23
  store i8 0, ptr %.sroa.849.0..sroa_idx, align 1
  %.sroa.950.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i64 %10, ptr %.sroa.950.0..sroa_idx, align 8
  %.sroa.1151.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i64 %.sroa.229.0.copyload, ptr %.sroa.1151.0..sroa_idx, align 8
  %.sroa.1352.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 4, ptr %.sroa.1352.0..sroa_idx, align 8
  %.fca.1.gep67 = getelementptr inbounds nuw i8, ptr %3, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %3, i8 0, i64 16, i1 false)
  store float 0.000000e+00, ptr %4, align 8
  %.fca.1.gep61 = getelementptr inbounds nuw i8, ptr %4, i64 4
  store float 0.000000e+00, ptr %.fca.1.gep61, align 4
  store ptr %5, ptr %6, align 8
  %calloc104 = call dereferenceable_or_null(20) ptr @calloc(i64 1, i64 20)
  store ptr %calloc104, ptr %5, align 8
  %.sroa.37.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 4, ptr %.sroa.37.0..sroa_idx, align 8
  %.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i32 20240719, ptr %.sroa.4.0..sroa_idx, align 8
  %.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 20
  store i8 1, ptr %.sroa.5.0..sroa_idx, align 4
  %.sroa.6.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 21
  store i8 9, ptr %.sroa.6.0..sroa_idx, align 1
  %.sroa.7.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 22
  store i8 0, ptr %.sroa.7.0..sroa_idx, align 2
  %.sroa.8.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 23
  store i8 0, ptr %.sroa.8.0..sroa_idx, align 1
  %.sroa.9.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 %10, ptr %.sroa.9.0..sroa_idx, align 8
  %.sroa.11.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 %.sroa.229.0.copyload, ptr %.sroa.11.0..sroa_idx, align 8
  %.sroa.13.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 4, ptr %.sroa.13.0..sroa_idx, align 8
  %.fca.1.gep16 = getelementptr inbounds nuw i8, ptr %7, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %7, i8 0, i64 16, i1 false)
  store float 0.000000e+00, ptr %8, align 8
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %8, i64 4
  store float 0.000000e+00, ptr %.fca.1.gep, align 4
  store i32 0, ptr %p.lowerbound, align 4
  store i32 210, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num54 = call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  call void @__kmpc_dist_for_static_init_4u(ptr nonnull @5, i32 %omp_global_thread_num54, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.distupperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %11 = load i32, ptr %p.lowerbound, align 4
  %12 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %12, %11
  %omp_loop.cmp96.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp96.not, label %omp_loop.exit, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %omp.par.entry
  %.sroa.054.0.copyload = load ptr, ptr %5, align 8, !tbaa !19
  %.sroa.256.0.copyload = load i64, ptr %.sroa.9.0..sroa_idx, align 8, !tbaa !19
  %.sroa.458.0.copyload = load i64, ptr %.sroa.13.0..sroa_idx, align 8, !tbaa !19
  br label %omp_loop.body

omp_loop.exit:                                    ; preds = %omp_loop.body, %omp.par.entry
  call void @__kmpc_for_static_fini(ptr nonnull @5, i32 %omp_global_thread_num54)
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num54)
  store ptr %6, ptr %red.array, align 8
  %red.array.elem.1 = getelementptr inbounds nuw i8, ptr %red.array, i64 8
  store ptr %7, ptr %red.array.elem.1, align 8
  %red.array.elem.2 = getelementptr inbounds nuw i8, ptr %red.array, i64 16
  store ptr %8, ptr %red.array.elem.2, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @5, i32 %omp_global_thread_num54, i32 3, i64 24, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %reduce.finalize

reduce.switch.nonatomic:                          ; preds = %omp_loop.exit
  %red.private.value.0 = load ptr, ptr %6, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %14, ptr noundef nonnull align 8 dereferenceable(48) %1, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %13, ptr noundef nonnull align 1 dereferenceable(48) %red.private.value.0, i32 48, i1 false)
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 40
  %16 = load i64, ptr %15, align 8
  %17 = load ptr, ptr %14, align 8
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %19 = load i64, ptr %18, align 8
  %20 = load ptr, ptr %13, align 8
  %21 = load i32, ptr %17, align 4
  %22 = load i32, ptr %20, align 4
  %23 = add i32 %22, %21
  store i32 %23, ptr %17, align 4
  %24 = getelementptr i8, ptr %17, i64 %16
  %25 = getelementptr i8, ptr %20, i64 %19
  %26 = load i32, ptr %24, align 4
  %27 = load i32, ptr %25, align 4
  %28 = add i32 %27, %26
  store i32 %28, ptr %24, align 4
  %29 = shl nsw i64 %16, 1
  %30 = getelementptr i8, ptr %17, i64 %29
  %31 = shl nsw i64 %19, 1
  %32 = getelementptr i8, ptr %20, i64 %31
  %33 = load i32, ptr %30, align 4
  %34 = load i32, ptr %32, align 4
  %35 = add i32 %34, %33
  store i32 %35, ptr %30, align 4
  %36 = mul nsw i64 %16, 3
  %37 = getelementptr i8, ptr %17, i64 %36
  %38 = mul nsw i64 %19, 3
  %39 = getelementptr i8, ptr %20, i64 %38
  %40 = load i32, ptr %37, align 4
  %41 = load i32, ptr %39, align 4
  %42 = add i32 %41, %40
  store i32 %42, ptr %37, align 4
  %43 = shl nsw i64 %16, 2
  %44 = getelementptr i8, ptr %17, i64 %43
  %45 = shl nsw i64 %19, 2
  %46 = getelementptr i8, ptr %20, i64 %45
  %47 = load i32, ptr %44, align 4
  %48 = load i32, ptr %46, align 4
  %49 = add i32 %48, %47
  store i32 %49, ptr %44, align 4
  %red.private.value.1.fca.0.load = load double, ptr %7, align 8
  %red.private.value.1.fca.1.load = load double, ptr %.fca.1.gep16, align 8
  %50 = fadd contract double %red.private.value.1.fca.0.load, 0.000000e+00
  %51 = fadd contract double %red.private.value.1.fca.1.load, 0.000000e+00
  store double %50, ptr %3, align 8
  store double %51, ptr %.fca.1.gep67, align 8
  %red.private.value.2.fca.0.load = load float, ptr %8, align 8
  %red.private.value.2.fca.1.load = load float, ptr %.fca.1.gep, align 4
  %52 = fadd contract float %red.private.value.2.fca.0.load, 0.000000e+00
  %53 = fadd contract float %red.private.value.2.fca.1.load, 0.000000e+00
  store float %52, ptr %4, align 8
  store float %53, ptr %.fca.1.gep61, align 4
  call void @__kmpc_end_reduce(ptr nonnull @5, i32 %omp_global_thread_num54, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %omp_loop.exit, %reduce.switch.nonatomic
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num54)
  %54 = load ptr, ptr %6, align 8
  %55 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %55, ptr noundef nonnull align 1 dereferenceable(48) %54, i32 48, i1 false)
  %56 = load ptr, ptr %55, align 8
  %.not79 = icmp eq ptr %56, null
  br i1 %.not79, label %distribute.exit, label %omp.reduction.cleanup33

distribute.exit:                                  ; preds = %reduce.finalize, %omp.reduction.cleanup33
  store ptr %2, ptr %red.array36, align 8
  %red.array.elem.138 = getelementptr inbounds nuw i8, ptr %red.array36, i64 8
  store ptr %3, ptr %red.array.elem.138, align 8
  %red.array.elem.239 = getelementptr inbounds nuw i8, ptr %red.array36, i64 16
  store ptr %4, ptr %red.array.elem.239, align 8
  %reduce41 = call i32 @__kmpc_reduce(ptr nonnull @5, i32 %omp_global_thread_num54, i32 3, i64 24, ptr nonnull %red.array36, ptr nonnull @.omp.reduction.func.1, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond5 = icmp eq i32 %reduce41, 1
  br i1 %cond5, label %reduce.switch.nonatomic42, label %reduce.finalize35

reduce.switch.nonatomic42:                        ; preds = %distribute.exit
  %red.private.value.044 = load ptr, ptr %2, align 8
  %57 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %58 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %58, ptr noundef nonnull align 8 dereferenceable(48) %loadgep_, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %57, ptr noundef nonnull align 1 dereferenceable(48) %red.private.value.044, i32 48, i1 false)
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 40
  %60 = load i64, ptr %59, align 8
  %61 = load ptr, ptr %58, align 8
  %62 = getelementptr inbounds nuw i8, ptr %57, i64 40
  %63 = load i64, ptr %62, align 8
  %64 = load ptr, ptr %57, align 8
  %65 = load i32, ptr %61, align 4
  %66 = load i32, ptr %64, align 4
  %67 = add i32 %66, %65
  store i32 %67, ptr %61, align 4
  %68 = getelementptr i8, ptr %61, i64 %60
  %69 = getelementptr i8, ptr %64, i64 %63
  %70 = load i32, ptr %68, align 4
  %71 = load i32, ptr %69, align 4
  %72 = add i32 %71, %70
  store i32 %72, ptr %68, align 4
  %73 = shl nsw i64 %60, 1
  %74 = getelementptr i8, ptr %61, i64 %73
  %75 = shl nsw i64 %63, 1
  %76 = getelementptr i8, ptr %64, i64 %75
  %77 = load i32, ptr %74, align 4
  %78 = load i32, ptr %76, align 4
  %79 = add i32 %78, %77
  store i32 %79, ptr %74, align 4
  %80 = mul nsw i64 %60, 3
  %81 = getelementptr i8, ptr %61, i64 %80
  %82 = mul nsw i64 %63, 3
  %83 = getelementptr i8, ptr %64, i64 %82
  %84 = load i32, ptr %81, align 4
  %85 = load i32, ptr %83, align 4
  %86 = add i32 %85, %84
  store i32 %86, ptr %81, align 4
  %87 = shl nsw i64 %60, 2
  %88 = getelementptr i8, ptr %61, i64 %87
  %89 = shl nsw i64 %63, 2
  %90 = getelementptr i8, ptr %64, i64 %89
  %91 = load i32, ptr %88, align 4
  %92 = load i32, ptr %90, align 4
  %93 = add i32 %92, %91
  store i32 %93, ptr %88, align 4
  %red.value.150.unpack = load double, ptr %loadgep_2, align 8
  %red.value.150.elt81 = getelementptr inbounds nuw i8, ptr %loadgep_2, i64 8
  %red.value.150.unpack82 = load double, ptr %red.value.150.elt81, align 8
  %red.private.value.151.fca.0.load = load double, ptr %3, align 8
  %red.private.value.151.fca.1.load = load double, ptr %.fca.1.gep67, align 8
  %94 = fadd contract double %red.value.150.unpack, %red.private.value.151.fca.0.load
  %95 = fadd contract double %red.value.150.unpack82, %red.private.value.151.fca.1.load
  store double %94, ptr %loadgep_2, align 8
  store double %95, ptr %red.value.150.elt81, align 8
  %red.value.252.unpack = load float, ptr %loadgep_4, align 4
  %red.value.252.elt86 = getelementptr inbounds nuw i8, ptr %loadgep_4, i64 4
  %red.value.252.unpack87 = load float, ptr %red.value.252.elt86, align 4
  %red.private.value.253.fca.0.load = load float, ptr %4, align 8
  %red.private.value.253.fca.1.load = load float, ptr %.fca.1.gep61, align 4
  %96 = fadd contract float %red.value.252.unpack, %red.private.value.253.fca.0.load
  %97 = fadd contract float %red.value.252.unpack87, %red.private.value.253.fca.1.load
  store float %96, ptr %loadgep_4, align 4
  store float %97, ptr %red.value.252.elt86, align 4
  call void @__kmpc_end_reduce(ptr nonnull @5, i32 %omp_global_thread_num54, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize35

reduce.finalize35:                                ; preds = %distribute.exit, %reduce.switch.nonatomic42
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num54)
  %98 = load ptr, ptr %2, align 8
  %99 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %99, ptr noundef nonnull align 1 dereferenceable(48) %98, i32 48, i1 false)
  %100 = load ptr, ptr %99, align 8
  %.not91 = icmp eq ptr %100, null
  br i1 %.not91, label %omp.par.exit.exitStub, label %omp.reduction.cleanup57

omp.reduction.cleanup57:                          ; preds = %reduce.finalize35
  call void @free(ptr nonnull %100)
  br label %omp.par.exit.exitStub

omp.reduction.cleanup33:                          ; preds = %reduce.finalize
  call void @free(ptr nonnull %56)
  br label %distribute.exit

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %omp_loop.body
  %.fca.1.load = phi float [ 0.000000e+00, %omp_loop.body.lr.ph ], [ %119, %omp_loop.body ]
  %.fca.0.load = phi float [ 0.000000e+00, %omp_loop.body.lr.ph ], [ %118, %omp_loop.body ]
  %.fca.1.load21 = phi double [ 0.000000e+00, %omp_loop.body.lr.ph ], [ %115, %omp_loop.body ]
  %.fca.0.load18 = phi double [ 0.000000e+00, %omp_loop.body.lr.ph ], [ %114, %omp_loop.body ]
  %omp_loop.iv97 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %omp_loop.body ]
  %101 = add i32 %omp_loop.iv97, %11
  %.neg = xor i32 %101, -1
  %102 = add i32 %101, 1
  %103 = mul nsw i32 %102, %102
  %104 = urem i32 %103, 5
  %105 = add nuw nsw i32 %104, 1
  %106 = zext nneg i32 %105 to i64
  %107 = sub nsw i64 %106, %.sroa.256.0.copyload
  %108 = mul nsw i64 %107, %.sroa.458.0.copyload
  %109 = getelementptr i8, ptr %.sroa.054.0.copyload, i64 %108
  %110 = load i32, ptr %109, align 4, !tbaa !23
  %111 = add i32 %110, %102
  store i32 %111, ptr %109, align 4, !tbaa !23
  %112 = sitofp i32 %102 to double
  %.neg92 = shl i32 %.neg, 1
  %113 = sitofp i32 %.neg92 to double
  %114 = fadd contract double %.fca.0.load18, %112
  %115 = fadd contract double %.fca.1.load21, %113
  store double %114, ptr %7, align 8, !tbaa !23
  store double %115, ptr %.fca.1.gep16, align 8, !tbaa !23
  %116 = srem i32 %102, 3
  %117 = sitofp i32 %116 to float
  %118 = fadd contract float %.fca.0.load, 1.000000e+00
  %119 = fadd contract float %.fca.1.load, %117
  store float %118, ptr %8, align 8, !tbaa !23
  store float %119, ptr %.fca.1.gep, align 4, !tbaa !23
  %omp_loop.next = add nuw i32 %omp_loop.iv97, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv97, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit, label %omp_loop.body

omp.par.exit.exitStub:                            ; preds = %reduce.finalize35, %omp.reduction.cleanup57
  ret void
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #2

declare void @__kmpc_push_num_teams_51(ptr, i32, i32, i32, i32) local_unnamed_addr

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) local_unnamed_addr #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #5 {
omp.reduction.nonatomic.body:
  %2 = load ptr, ptr %0, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr %1, align 8
  %5 = load ptr, ptr %4, align 8
  %.sroa.0.0.copyload = load ptr, ptr %3, align 1
  %.sroa.24.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 40
  %.sroa.24.0.copyload = load i64, ptr %.sroa.24.0..sroa_idx, align 1
  %.sroa.05.0.copyload = load ptr, ptr %5, align 1
  %.sroa.27.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 40
  %.sroa.27.0.copyload = load i64, ptr %.sroa.27.0..sroa_idx, align 1
  %6 = load i32, ptr %.sroa.0.0.copyload, align 4
  %7 = load i32, ptr %.sroa.05.0.copyload, align 4
  %8 = add i32 %7, %6
  store i32 %8, ptr %.sroa.0.0.copyload, align 4
  %9 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %.sroa.24.0.copyload
  %10 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %.sroa.27.0.copyload
  %11 = load i32, ptr %9, align 4
  %12 = load i32, ptr %10, align 4
  %13 = add i32 %12, %11
  store i32 %13, ptr %9, align 4
  %14 = shl nsw i64 %.sroa.24.0.copyload, 1
  %15 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %14
  %16 = shl nsw i64 %.sroa.27.0.copyload, 1
  %17 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %16
  %18 = load i32, ptr %15, align 4
  %19 = load i32, ptr %17, align 4
  %20 = add i32 %19, %18
  store i32 %20, ptr %15, align 4
  %21 = mul nsw i64 %.sroa.24.0.copyload, 3
  %22 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %21
  %23 = mul nsw i64 %.sroa.27.0.copyload, 3
  %24 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %23
  %25 = load i32, ptr %22, align 4
  %26 = load i32, ptr %24, align 4
  %27 = add i32 %26, %25
  store i32 %27, ptr %22, align 4
  %28 = shl nsw i64 %.sroa.24.0.copyload, 2
  %29 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %28
  %30 = shl nsw i64 %.sroa.27.0.copyload, 2
  %31 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %30
  %32 = load i32, ptr %29, align 4
  %33 = load i32, ptr %31, align 4
  %34 = add i32 %33, %32
  store i32 %34, ptr %29, align 4
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %36 = load ptr, ptr %35, align 8
  %.unpack = load double, ptr %36, align 8
  %.elt8 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %.unpack9 = load double, ptr %.elt8, align 8
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %38 = load ptr, ptr %37, align 8
  %.unpack10 = load double, ptr %38, align 8
  %.elt11 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %.unpack12 = load double, ptr %.elt11, align 8
  %39 = fadd contract double %.unpack, %.unpack10
  %40 = fadd contract double %.unpack9, %.unpack12
  store double %39, ptr %36, align 8
  store double %40, ptr %.elt8, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %42 = load ptr, ptr %41, align 8
  %.unpack15 = load float, ptr %42, align 4
  %.elt16 = getelementptr inbounds nuw i8, ptr %42, i64 4
  %.unpack17 = load float, ptr %.elt16, align 4
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %44 = load ptr, ptr %43, align 8
  %.unpack18 = load float, ptr %44, align 4
  %.elt19 = getelementptr inbounds nuw i8, ptr %44, i64 4
  %.unpack20 = load float, ptr %.elt19, align 4
  %45 = fadd contract float %.unpack15, %.unpack18
  %46 = fadd contract float %.unpack17, %.unpack20
  store float %45, ptr %42, align 4
  store float %46, ptr %.elt16, align 4
  ret void
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) local_unnamed_addr #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.1(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #5 {
omp.reduction.nonatomic.body:
  %2 = load ptr, ptr %0, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr %1, align 8
  %5 = load ptr, ptr %4, align 8
  %.sroa.0.0.copyload = load ptr, ptr %3, align 1
  %.sroa.24.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 40
  %.sroa.24.0.copyload = load i64, ptr %.sroa.24.0..sroa_idx, align 1
  %.sroa.05.0.copyload = load ptr, ptr %5, align 1
  %.sroa.27.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 40
  %.sroa.27.0.copyload = load i64, ptr %.sroa.27.0..sroa_idx, align 1
  %6 = load i32, ptr %.sroa.0.0.copyload, align 4
  %7 = load i32, ptr %.sroa.05.0.copyload, align 4
  %8 = add i32 %7, %6
  store i32 %8, ptr %.sroa.0.0.copyload, align 4
  %9 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %.sroa.24.0.copyload
  %10 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %.sroa.27.0.copyload
  %11 = load i32, ptr %9, align 4
  %12 = load i32, ptr %10, align 4
  %13 = add i32 %12, %11
  store i32 %13, ptr %9, align 4
  %14 = shl nsw i64 %.sroa.24.0.copyload, 1
  %15 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %14
  %16 = shl nsw i64 %.sroa.27.0.copyload, 1
  %17 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %16
  %18 = load i32, ptr %15, align 4
  %19 = load i32, ptr %17, align 4
  %20 = add i32 %19, %18
  store i32 %20, ptr %15, align 4
  %21 = mul nsw i64 %.sroa.24.0.copyload, 3
  %22 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %21
  %23 = mul nsw i64 %.sroa.27.0.copyload, 3
  %24 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %23
  %25 = load i32, ptr %22, align 4
  %26 = load i32, ptr %24, align 4
  %27 = add i32 %26, %25
  store i32 %27, ptr %22, align 4
  %28 = shl nsw i64 %.sroa.24.0.copyload, 2
  %29 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %28
  %30 = shl nsw i64 %.sroa.27.0.copyload, 2
  %31 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %30
  %32 = load i32, ptr %29, align 4
  %33 = load i32, ptr %31, align 4
  %34 = add i32 %33, %32
  store i32 %34, ptr %29, align 4
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %36 = load ptr, ptr %35, align 8
  %.unpack = load double, ptr %36, align 8
  %.elt8 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %.unpack9 = load double, ptr %.elt8, align 8
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %38 = load ptr, ptr %37, align 8
  %.unpack10 = load double, ptr %38, align 8
  %.elt11 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %.unpack12 = load double, ptr %.elt11, align 8
  %39 = fadd contract double %.unpack, %.unpack10
  %40 = fadd contract double %.unpack9, %.unpack12
  store double %39, ptr %36, align 8
  store double %40, ptr %.elt8, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %42 = load ptr, ptr %41, align 8
  %.unpack15 = load float, ptr %42, align 4
  %.elt16 = getelementptr inbounds nuw i8, ptr %42, i64 4
  %.unpack17 = load float, ptr %.elt16, align 4
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %44 = load ptr, ptr %43, align 8
  %.unpack18 = load float, ptr %44, align 4
  %.elt19 = getelementptr inbounds nuw i8, ptr %44, i64 4
  %.unpack20 = load float, ptr %.elt19, align 4
  %45 = fadd contract float %.unpack15, %.unpack18
  %46 = fadd contract float %.unpack17, %.unpack20
  store float %45, ptr %42, align 4
  store float %46, ptr %.elt16, align 4
  ret void
}

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) local_unnamed_addr #2

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e48b__QQmain_l15..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #2 {
omp.par.entry:
  %loadgep_ = load ptr, ptr %0, align 8, !align !22
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %1 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  store i32 0, ptr %p.lowerbound, align 4
  store i32 99, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num10 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  call void @__kmpc_for_static_init_4u(ptr nonnull @5, i32 %omp_global_thread_num10, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %2 = load i32, ptr %p.lowerbound, align 4
  %3 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %3, %2
  %omp_loop.cmp1.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp1.not, label %omp_loop.exit, label %omp_loop.body

omp_loop.exit:                                    ; preds = %omp_loop.body, %omp.par.entry
  %.lcssa = phi i32 [ -99999, %omp.par.entry ], [ %12, %omp_loop.body ]
  store i32 %.lcssa, ptr %1, align 4
  call void @__kmpc_for_static_fini(ptr nonnull @5, i32 %omp_global_thread_num10)
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num10)
  store ptr %1, ptr %red.array, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @5, i32 %omp_global_thread_num10, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func.2, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %reduce.finalize

reduce.switch.nonatomic:                          ; preds = %omp_loop.exit
  %red.value.0 = load i32, ptr %loadgep_, align 4
  %red.private.value.0 = load i32, ptr %1, align 4
  %4 = call i32 @llvm.smax.i32(i32 %red.value.0, i32 %red.private.value.0)
  store i32 %4, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr nonnull @5, i32 %omp_global_thread_num10, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %omp_loop.exit, %reduce.switch.nonatomic
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num10)
  ret void

omp_loop.body:                                    ; preds = %omp.par.entry, %omp_loop.body
  %omp_loop.iv2 = phi i32 [ %omp_loop.next, %omp_loop.body ], [ 0, %omp.par.entry ]
  %5 = phi i32 [ %12, %omp_loop.body ], [ -99999, %omp.par.entry ]
  %6 = add i32 %omp_loop.iv2, %2
  %7 = add i32 %6, -36
  %8 = icmp slt i32 %7, 0
  %9 = sub i32 36, %6
  %10 = select i1 %8, i32 %9, i32 %7
  %11 = sub i32 -4, %10
  %12 = call i32 @llvm.smax.i32(i32 %5, i32 %11)
  %omp_loop.next = add nuw i32 %omp_loop.iv2, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv2, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit, label %omp_loop.body
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.2(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #5 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = tail call i32 @llvm.smax.i32(i32 %4, i32 %6)
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: nounwind
declare !callback !24 void @__kmpc_fork_call(ptr, i32, ptr, ...) local_unnamed_addr #2

; Function Attrs: nounwind
declare !callback !24 void @__kmpc_fork_teams(ptr, i32, ptr, ...) local_unnamed_addr #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

; Function Attrs: nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #9

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #9

attributes #0 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { convergent nounwind }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #10 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3, !4}
!llvm.offloading.symbols = !{!5, !6}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 0, i32 65024, i32 10019979, !"_QQmain", i32 9, i32 0, i32 0}
!4 = !{i32 0, i32 65024, i32 10019979, !"_QQmain", i32 15, i32 0, i32 1}
!5 = !{ptr @.offloading.entry_name}
!6 = !{ptr @.offloading.entry_name.7}
!7 = !{!8, !8, i64 0}
!8 = !{!"allocated data/_QFEhist", !9, i64 0}
!9 = !{!"allocated data", !10, i64 0}
!10 = !{!"any data access", !11, i64 0}
!11 = !{!"any access", !12, i64 0}
!12 = !{!"Flang function root _QQmain"}
!13 = !{!14, !14, i64 0}
!14 = !{!"allocated data/_QFEz", !9, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"allocated data/_QFEw", !9, i64 0}
!17 = !{!18, !18, i64 0}
!18 = !{!"allocated data/_QFEtop", !9, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"descriptor member", !11, i64 0}
!21 = !{i64 8}
!22 = !{i64 1}
!23 = !{!10, !10, i64 0}
!24 = !{!25}
!25 = !{i64 2, i64 -1, i64 -1, i1 true}
