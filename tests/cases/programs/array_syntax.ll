; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX28332831782C66302E312929 = comdat any

$_QQclX017bbded70bb88deba6e2dd908735d7a = comdat any

@_QFEa = internal global [10 x [4 x float]] zeroinitializer
@_QFEb = internal global [10 x [4 x float]] zeroinitializer
@_QFEnorms = internal global [10 x float] zeroinitializer
@_QQroX4x10xr4X0 = internal unnamed_addr constant [10 x [4 x float]] [[4 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00], [4 x float] [float 5.000000e+00, float 6.000000e+00, float 0.000000e+00, float 1.000000e+00], [4 x float] [float 2.000000e+00, float 3.000000e+00, float 4.000000e+00, float 5.000000e+00], [4 x float] [float 6.000000e+00, float 0.000000e+00, float 1.000000e+00, float 2.000000e+00], [4 x float] [float 3.000000e+00, float 4.000000e+00, float 5.000000e+00, float 6.000000e+00], [4 x float] [float 0.000000e+00, float 1.000000e+00, float 2.000000e+00, float 3.000000e+00], [4 x float] [float 4.000000e+00, float 5.000000e+00, float 6.000000e+00, float 0.000000e+00], [4 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00], [4 x float] [float 5.000000e+00, float 6.000000e+00, float 0.000000e+00, float 1.000000e+00], [4 x float] [float 2.000000e+00, float 3.000000e+00, float 4.000000e+00, float 5.000000e+00]]
@_QQclX28332831782C66302E312929 = linkonce constant [12 x i8] c"(3(1x,f0.1))", comdat
@_QQclX017bbded70bb88deba6e2dd908735d7a = linkonce constant [57 x i8] c"/tmp/trees/offload/tests/cases/programs/array_syntax.f90\00", comdat
@0 = private unnamed_addr constant [67 x i8] c";/tmp/trees/offload/tests/cases/programs/array_syntax.f90;a;4;11;;\00", align 1
@1 = private unnamed_addr constant [67 x i8] c";/tmp/trees/offload/tests/cases/programs/array_syntax.f90;b;4;21;;\00", align 1
@2 = private unnamed_addr constant [71 x i8] c";/tmp/trees/offload/tests/cases/programs/array_syntax.f90;norms;4;31;;\00", align 1
@3 = private unnamed_addr constant [72 x i8] c";/tmp/trees/offload/tests/cases/programs/array_syntax.f90;unknown;6;3;;\00", align 1
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @4 }, align 8
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @4 }, align 8
@.__omp_offloading_fe00_98e48c__QQmain_l7.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [5 x i64] [i64 160, i64 160, i64 40, i64 16, i64 4]
@.offload_maptypes = private unnamed_addr constant [5 x i64] [i64 33, i64 34, i64 34, i64 547, i64 800]
@.offload_mapnames = private constant [5 x ptr] [ptr @0, ptr @1, ptr @2, ptr @3, ptr @3]
@.__omp_offloading_fe00_98e48c__QQmain_l13.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [1 x i64] [i64 160]
@.offload_maptypes.2 = private unnamed_addr constant [1 x i64] [i64 35]
@.offload_mapnames.3 = private constant [1 x ptr] [ptr @1]
@.offloading.entry_name = internal unnamed_addr constant [40 x i8] c"__omp_offloading_fe00_98e48c__QQmain_l7\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e48c__QQmain_l7 = weak local_unnamed_addr constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e48c__QQmain_l7.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.5 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98e48c__QQmain_l13\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e48c__QQmain_l13 = weak local_unnamed_addr constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e48c__QQmain_l13.region_id, ptr @.offloading.entry_name.5, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #0

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #1

define void @_QQmain() local_unnamed_addr {
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %structArg.i = alloca { ptr, ptr, ptr, ptr }, align 8
  %.offload_baseptrs1 = alloca [1 x ptr], align 8
  %.offload_ptrs2 = alloca [1 x ptr], align 8
  %kernel_args4 = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs = alloca [5 x ptr], align 8
  %.offload_ptrs = alloca [5 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %3 = alloca [4 x float], align 4
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(160) @_QFEa, ptr noundef nonnull align 16 dereferenceable(160) @_QQroX4x10xr4X0, i64 160, i1 false), !tbaa !7
  store ptr @_QFEa, ptr %.offload_baseptrs, align 8
  store ptr @_QFEa, ptr %.offload_ptrs, align 8
  %4 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 8
  store ptr @_QFEb, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 8
  store ptr @_QFEb, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 16
  store ptr @_QFEnorms, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 16
  store ptr @_QFEnorms, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 24
  store ptr %3, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 24
  store ptr %3, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 32
  store ptr null, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 32
  store ptr null, ptr %11, align 8
  store i32 3, ptr %kernel_args, align 8
  %12 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 4
  store i32 5, ptr %12, align 4
  %13 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 8
  store ptr %.offload_baseptrs, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 16
  store ptr %.offload_ptrs, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 24
  store ptr @.offload_sizes, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 32
  store ptr @.offload_maptypes, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 40
  store ptr @.offload_mapnames, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 48
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 56
  store i64 10, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 64
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(36) %20, i8 0, i64 36, i1 false)
  %21 = call i32 @__tgt_target_kernel(ptr nonnull @5, i64 -1, i32 0, i32 0, ptr nonnull @.__omp_offloading_fe00_98e48c__QQmain_l7.region_id, ptr nonnull %kernel_args)
  %.not = icmp eq i32 %21, 0
  br i1 %.not, label %omp_offload.cont, label %omp_offload.failed

omp_offload.failed:                               ; preds = %0
  call void @llvm.lifetime.start.p0(ptr nonnull %structArg.i)
  store ptr %3, ptr %structArg.i, align 8
  %gep_37.i = getelementptr inbounds nuw i8, ptr %structArg.i, i64 8
  store ptr @_QFEa, ptr %gep_37.i, align 8
  %gep_38.i = getelementptr inbounds nuw i8, ptr %structArg.i, i64 16
  store ptr @_QFEb, ptr %gep_38.i, align 8
  %gep_39.i = getelementptr inbounds nuw i8, ptr %structArg.i, i64 24
  store ptr @_QFEnorms, ptr %gep_39.i, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @5, i32 1, ptr nonnull @__omp_offloading_fe00_98e48c__QQmain_l7..omp_par.4, ptr nonnull %structArg.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %structArg.i)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %0
  store ptr @_QFEb, ptr %.offload_baseptrs1, align 8
  store ptr @_QFEb, ptr %.offload_ptrs2, align 8
  store i32 3, ptr %kernel_args4, align 8
  %22 = getelementptr inbounds nuw i8, ptr %kernel_args4, i64 4
  store i32 1, ptr %22, align 4
  %23 = getelementptr inbounds nuw i8, ptr %kernel_args4, i64 8
  store ptr %.offload_baseptrs1, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %kernel_args4, i64 16
  store ptr %.offload_ptrs2, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %kernel_args4, i64 24
  store ptr @.offload_sizes.1, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %kernel_args4, i64 32
  store ptr @.offload_maptypes.2, ptr %26, align 8
  %27 = getelementptr inbounds nuw i8, ptr %kernel_args4, i64 40
  store ptr @.offload_mapnames.3, ptr %27, align 8
  %28 = getelementptr inbounds nuw i8, ptr %kernel_args4, i64 48
  %29 = getelementptr inbounds nuw i8, ptr %kernel_args4, i64 72
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %28, i8 0, i64 24, i1 false)
  store i32 -1, ptr %29, align 8
  %.fca.1.gep11 = getelementptr inbounds nuw i8, ptr %kernel_args4, i64 76
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(24) %.fca.1.gep11, i8 0, i64 24, i1 false)
  %30 = call i32 @__tgt_target_kernel(ptr nonnull @5, i64 -1, i32 -1, i32 0, ptr nonnull @.__omp_offloading_fe00_98e48c__QQmain_l13.region_id, ptr nonnull %kernel_args4)
  %.not18 = icmp eq i32 %30, 0
  br i1 %.not18, label %omp_offload.cont6, label %omp_offload.failed5

omp_offload.failed5:                              ; preds = %omp_offload.cont
  call void @llvm.lifetime.start.p0(ptr nonnull %1)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 4), align 4, !tbaa !12
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 20), align 4, !tbaa !12
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 36), align 4, !tbaa !12
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 52), align 4, !tbaa !12
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 68), align 4, !tbaa !12
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 84), align 4, !tbaa !12
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 100), align 4, !tbaa !12
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 116), align 4, !tbaa !12
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 132), align 4, !tbaa !12
  store float 0.000000e+00, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 148), align 4, !tbaa !12
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 144), ptr %1, align 8, !tbaa !14
  %.fca.1.gep.i = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 4, ptr %.fca.1.gep.i, align 8, !tbaa !14
  %.fca.2.gep.i = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 20240719, ptr %.fca.2.gep.i, align 8, !tbaa !14
  %.fca.3.gep.i = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i8 1, ptr %.fca.3.gep.i, align 4, !tbaa !14
  %.fca.4.gep.i = getelementptr inbounds nuw i8, ptr %1, i64 21
  store i8 27, ptr %.fca.4.gep.i, align 1, !tbaa !14
  %.fca.5.gep.i = getelementptr inbounds nuw i8, ptr %1, i64 22
  store i8 0, ptr %.fca.5.gep.i, align 2, !tbaa !14
  %.fca.6.gep.i = getelementptr inbounds nuw i8, ptr %1, i64 23
  store i8 0, ptr %.fca.6.gep.i, align 1, !tbaa !14
  %.fca.7.0.0.gep.i = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i64 1, ptr %.fca.7.0.0.gep.i, align 8, !tbaa !14
  %.fca.7.0.1.gep.i = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i64 4, ptr %.fca.7.0.1.gep.i, align 8, !tbaa !14
  %.fca.7.0.2.gep.i = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 4, ptr %.fca.7.0.2.gep.i, align 8, !tbaa !14
  store ptr @_QFEb, ptr %2, align 8, !tbaa !14
  %.sroa.235.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 4, ptr %.sroa.235.0..sroa_idx.i, align 8, !tbaa !14
  %.sroa.336.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %2, i64 16
  store i32 20240719, ptr %.sroa.336.0..sroa_idx.i, align 8, !tbaa !14
  %.sroa.437.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %2, i64 20
  store i8 1, ptr %.sroa.437.0..sroa_idx.i, align 4, !tbaa !14
  %.sroa.538.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %2, i64 21
  store i8 27, ptr %.sroa.538.0..sroa_idx.i, align 1, !tbaa !14
  %.sroa.639.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %2, i64 22
  store i8 0, ptr %.sroa.639.0..sroa_idx.i, align 2, !tbaa !14
  %.sroa.740.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %2, i64 23
  store i8 0, ptr %.sroa.740.0..sroa_idx.i, align 1, !tbaa !14
  %.sroa.841.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %2, i64 24
  store i64 1, ptr %.sroa.841.0..sroa_idx.i, align 8, !tbaa !14
  %.sroa.942.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %2, i64 32
  store i64 4, ptr %.sroa.942.0..sroa_idx.i, align 8, !tbaa !14
  %.sroa.1043.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %2, i64 40
  store i64 4, ptr %.sroa.1043.0..sroa_idx.i, align 8, !tbaa !14
  call void @_FortranAAssign(ptr nonnull %2, ptr nonnull %1, ptr nonnull @_QQclX017bbded70bb88deba6e2dd908735d7a, i32 15)
  call void @llvm.lifetime.end.p0(ptr nonnull %1)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %omp_offload.cont6

omp_offload.cont6:                                ; preds = %omp_offload.failed5, %omp_offload.cont
  %31 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28332831782C66302E312929, i64 12, ptr null, i32 6, ptr nonnull @_QQclX017bbded70bb88deba6e2dd908735d7a, i32 17) #7
  %32 = load float, ptr @_QFEb, align 16, !tbaa !12
  %33 = fadd contract float %32, 0.000000e+00
  %34 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 4), align 4, !tbaa !12
  %35 = fadd contract float %33, %34
  %36 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 8), align 8, !tbaa !12
  %37 = fadd contract float %35, %36
  %38 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 12), align 4, !tbaa !12
  %39 = fadd contract float %37, %38
  %40 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 16), align 16, !tbaa !12
  %41 = fadd contract float %39, %40
  %42 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 20), align 4, !tbaa !12
  %43 = fadd contract float %41, %42
  %44 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 24), align 8, !tbaa !12
  %45 = fadd contract float %43, %44
  %46 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 28), align 4, !tbaa !12
  %47 = fadd contract float %45, %46
  %48 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 32), align 16, !tbaa !12
  %49 = fadd contract float %47, %48
  %50 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 36), align 4, !tbaa !12
  %51 = fadd contract float %49, %50
  %52 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 40), align 8, !tbaa !12
  %53 = fadd contract float %51, %52
  %54 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 44), align 4, !tbaa !12
  %55 = fadd contract float %53, %54
  %56 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 48), align 16, !tbaa !12
  %57 = fadd contract float %55, %56
  %58 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 52), align 4, !tbaa !12
  %59 = fadd contract float %57, %58
  %60 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 56), align 8, !tbaa !12
  %61 = fadd contract float %59, %60
  %62 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 60), align 4, !tbaa !12
  %63 = fadd contract float %61, %62
  %64 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 64), align 16, !tbaa !12
  %65 = fadd contract float %63, %64
  %66 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 68), align 4, !tbaa !12
  %67 = fadd contract float %65, %66
  %68 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 72), align 8, !tbaa !12
  %69 = fadd contract float %67, %68
  %70 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 76), align 4, !tbaa !12
  %71 = fadd contract float %69, %70
  %72 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 80), align 16, !tbaa !12
  %73 = fadd contract float %71, %72
  %74 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 84), align 4, !tbaa !12
  %75 = fadd contract float %73, %74
  %76 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 88), align 8, !tbaa !12
  %77 = fadd contract float %75, %76
  %78 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 92), align 4, !tbaa !12
  %79 = fadd contract float %77, %78
  %80 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 96), align 16, !tbaa !12
  %81 = fadd contract float %79, %80
  %82 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 100), align 4, !tbaa !12
  %83 = fadd contract float %81, %82
  %84 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 104), align 8, !tbaa !12
  %85 = fadd contract float %83, %84
  %86 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 108), align 4, !tbaa !12
  %87 = fadd contract float %85, %86
  %88 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 112), align 16, !tbaa !12
  %89 = fadd contract float %87, %88
  %90 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 116), align 4, !tbaa !12
  %91 = fadd contract float %89, %90
  %92 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 120), align 8, !tbaa !12
  %93 = fadd contract float %91, %92
  %94 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 124), align 4, !tbaa !12
  %95 = fadd contract float %93, %94
  %96 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 128), align 16, !tbaa !12
  %97 = fadd contract float %95, %96
  %98 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 132), align 4, !tbaa !12
  %99 = fadd contract float %97, %98
  %100 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 136), align 8, !tbaa !12
  %101 = fadd contract float %99, %100
  %102 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 140), align 4, !tbaa !12
  %103 = fadd contract float %101, %102
  %104 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 144), align 16, !tbaa !12
  %105 = fadd contract float %103, %104
  %106 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 148), align 4, !tbaa !12
  %107 = fadd contract float %105, %106
  %108 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 152), align 8, !tbaa !12
  %109 = fadd contract float %107, %108
  %110 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 156), align 4, !tbaa !12
  %111 = fadd contract float %109, %110
  %112 = call i1 @_FortranAioOutputReal32(ptr %31, float %111) #7
  %113 = load float, ptr @_QFEnorms, align 16, !tbaa !16
  %114 = call i1 @_FortranAioOutputReal32(ptr %31, float %113) #7
  %115 = load float, ptr @_QFEnorms, align 16, !tbaa !16
  %116 = fadd contract float %115, 0.000000e+00
  %117 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEnorms, i64 4), align 4, !tbaa !16
  %118 = fadd contract float %116, %117
  %119 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEnorms, i64 8), align 8, !tbaa !16
  %120 = fadd contract float %118, %119
  %121 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEnorms, i64 12), align 4, !tbaa !16
  %122 = fadd contract float %120, %121
  %123 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEnorms, i64 16), align 16, !tbaa !16
  %124 = fadd contract float %122, %123
  %125 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEnorms, i64 20), align 4, !tbaa !16
  %126 = fadd contract float %124, %125
  %127 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEnorms, i64 24), align 8, !tbaa !16
  %128 = fadd contract float %126, %127
  %129 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEnorms, i64 28), align 4, !tbaa !16
  %130 = fadd contract float %128, %129
  %131 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEnorms, i64 32), align 16, !tbaa !16
  %132 = fadd contract float %130, %131
  %133 = load float, ptr getelementptr inbounds nuw (i8, ptr @_QFEnorms, i64 36), align 4, !tbaa !16
  %134 = fadd contract float %132, %133
  %135 = call i1 @_FortranAioOutputReal32(ptr %31, float %134) #7
  %136 = call i32 @_FortranAioEndIoStatement(ptr %31) #7
  ret void
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputReal32(ptr, float) local_unnamed_addr

declare i32 @_FortranAioEndIoStatement(ptr) local_unnamed_addr

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr) local_unnamed_addr

declare void @_FortranAProgramEndStatement() local_unnamed_addr

define noundef i32 @main(i32 %0, ptr %1, ptr %2) local_unnamed_addr {
  tail call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  tail call void @_QQmain()
  tail call void @_FortranAProgramEndStatement()
  ret i32 0
}

declare void @_FortranAAssign(ptr, ptr, ptr, i32) local_unnamed_addr

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e48c__QQmain_l7..omp_par.4(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) #2 {
teams.alloca:
  %gep_1 = getelementptr i8, ptr %data, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !18
  %gep_3 = getelementptr i8, ptr %data, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !18
  %gep_5 = getelementptr i8, ptr %data, i64 24
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !18
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %omp_global_thread_num = tail call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  store ptr %loadgep_2, ptr %structArg, align 8
  %gep_35 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %loadgep_4, ptr %gep_35, align 8
  %gep_36 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %loadgep_6, ptr %gep_36, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @5, i32 1, ptr nonnull @__omp_offloading_fe00_98e48c__QQmain_l7..omp_par, ptr nonnull %structArg)
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e48c__QQmain_l7..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #2 {
omp.par.entry:
  %loadgep_ = load ptr, ptr %0, align 8, !align !18
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !18
  %gep_3 = getelementptr i8, ptr %0, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !18
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %p.distupperbound = alloca i32, align 4
  %1 = tail call dereferenceable_or_null(16) ptr @malloc(i64 16)
  store i32 0, ptr %p.lowerbound, align 4
  store i32 9, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num30 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @5)
  call void @__kmpc_dist_for_static_init_4u(ptr nonnull @5, i32 %omp_global_thread_num30, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.distupperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %2 = load i32, ptr %p.lowerbound, align 4
  %3 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %3, %2
  %omp_loop.cmp66.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp66.not, label %omp_loop.exit, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %omp.par.entry
  %4 = add i32 %2, 1
  %scevgep = getelementptr i8, ptr %loadgep_2, i64 -16
  %5 = getelementptr i8, ptr %1, i64 4
  %6 = getelementptr i8, ptr %1, i64 8
  %7 = getelementptr i8, ptr %1, i64 12
  br label %omp_loop.body

omp_loop.exit:                                    ; preds = %omp_loop.body, %omp.par.entry
  call void @__kmpc_for_static_fini(ptr nonnull @5, i32 %omp_global_thread_num30)
  call void @__kmpc_barrier(ptr nonnull @6, i32 %omp_global_thread_num30)
  %.not = icmp eq ptr %1, null
  br i1 %.not, label %omp.par.exit.exitStub, label %omp.private.dealloc32

omp.private.dealloc32:                            ; preds = %omp_loop.exit
  call void @free(ptr nonnull %1)
  br label %omp.par.exit.exitStub

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %omp_loop.body
  %omp_loop.iv67 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %omp_loop.body ]
  %8 = add i32 %4, %omp_loop.iv67
  %9 = sext i32 %8 to i64
  %10 = shl nsw i64 %9, 4
  %scevgep69 = getelementptr i8, ptr %scevgep, i64 %10
  %11 = add nsw i64 %9, -1
  %.idx = shl nsw i64 %11, 4
  %12 = getelementptr i8, ptr %loadgep_, i64 %.idx
  %13 = call dereferenceable_or_null(16) ptr @malloc(i64 16)
  %14 = load float, ptr %12, align 4, !tbaa !19
  %15 = fadd contract float %14, 1.000000e+00
  store float %15, ptr %13, align 4, !tbaa !21
  %16 = getelementptr i8, ptr %12, i64 4
  %17 = load float, ptr %16, align 4, !tbaa !19
  %18 = fadd contract float %17, 1.000000e+00
  %19 = getelementptr i8, ptr %13, i64 4
  store float %18, ptr %19, align 4, !tbaa !21
  %20 = getelementptr i8, ptr %12, i64 8
  %21 = load float, ptr %20, align 4, !tbaa !19
  %22 = fadd contract float %21, 1.000000e+00
  %23 = getelementptr i8, ptr %13, i64 8
  store float %22, ptr %23, align 4, !tbaa !21
  %24 = getelementptr i8, ptr %12, i64 12
  %25 = load float, ptr %24, align 4, !tbaa !19
  %26 = fadd contract float %25, 1.000000e+00
  %27 = getelementptr i8, ptr %13, i64 12
  store float %26, ptr %27, align 4, !tbaa !21
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %1, ptr noundef nonnull align 4 dereferenceable(16) %13, i64 16, i1 false), !tbaa !24
  call void @free(ptr %13)
  %28 = call dereferenceable_or_null(16) ptr @malloc(i64 16)
  %29 = load float, ptr %1, align 4, !tbaa !24
  %30 = fmul contract float %29, 2.000000e+00
  store float %30, ptr %28, align 4, !tbaa !21
  %31 = load float, ptr %5, align 4, !tbaa !24
  %32 = fmul contract float %31, 2.000000e+00
  %33 = getelementptr i8, ptr %28, i64 4
  store float %32, ptr %33, align 4, !tbaa !21
  %34 = load float, ptr %6, align 4, !tbaa !24
  %35 = fmul contract float %34, 2.000000e+00
  %36 = getelementptr i8, ptr %28, i64 8
  store float %35, ptr %36, align 4, !tbaa !21
  %37 = load float, ptr %7, align 4, !tbaa !24
  %38 = fmul contract float %37, 2.000000e+00
  %39 = getelementptr i8, ptr %28, i64 12
  store float %38, ptr %39, align 4, !tbaa !21
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %scevgep69, ptr noundef nonnull align 4 dereferenceable(16) %28, i64 16, i1 false), !tbaa !24
  call void @free(ptr %28)
  %40 = fcmp contract uno float %29, 0.000000e+00
  %41 = fcmp contract ogt float %31, %29
  %42 = fcmp contract ord float %31, 0.000000e+00
  %43 = and i1 %40, %42
  %44 = or i1 %41, %43
  %45 = select i1 %44, float %31, float %29
  %46 = fcmp contract ogt float %34, %45
  %47 = fcmp contract uno float %45, 0.000000e+00
  %48 = fcmp contract ord float %34, 0.000000e+00
  %49 = and i1 %47, %48
  %50 = or i1 %46, %49
  %51 = select i1 %50, float %34, float %45
  %52 = fcmp contract ogt float %37, %51
  %53 = fcmp contract uno float %51, 0.000000e+00
  %54 = fcmp contract ord float %37, 0.000000e+00
  %55 = and i1 %53, %54
  %56 = or i1 %52, %55
  %57 = select i1 %56, float %37, float %51
  %58 = fmul contract float %29, %29
  %59 = fmul contract float %31, %31
  %60 = fadd contract float %58, %59
  %61 = fmul contract float %34, %34
  %62 = fadd contract float %60, %61
  %63 = fmul contract float %37, %37
  %64 = fadd contract float %62, %63
  %65 = fadd contract float %64, %57
  %66 = getelementptr float, ptr %loadgep_4, i64 %11
  store float %65, ptr %66, align 4, !tbaa !16
  %omp_loop.next = add nuw i32 %omp_loop.iv67, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv67, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit, label %omp_loop.body

omp.par.exit.exitStub:                            ; preds = %omp.private.dealloc32, %omp_loop.exit
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #2

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) local_unnamed_addr #2

; Function Attrs: nounwind
declare !callback !25 void @__kmpc_fork_call(ptr, i32, ptr, ...) local_unnamed_addr #2

; Function Attrs: nounwind
declare !callback !25 void @__kmpc_fork_teams(ptr, i32, ptr, ...) local_unnamed_addr #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

attributes #0 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #1 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #2 = { nounwind }
attributes #3 = { convergent nounwind }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3, !4}
!llvm.offloading.symbols = !{!5, !6}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 0, i32 65024, i32 10019980, !"_QQmain", i32 7, i32 0, i32 0}
!4 = !{i32 0, i32 65024, i32 10019980, !"_QQmain", i32 13, i32 0, i32 1}
!5 = !{ptr @.offloading.entry_name}
!6 = !{ptr @.offloading.entry_name.5}
!7 = !{!8, !8, i64 0}
!8 = !{!"global data", !9, i64 0}
!9 = !{!"any data access", !10, i64 0}
!10 = !{!"any access", !11, i64 0}
!11 = !{!"Flang function root _QQmain"}
!12 = !{!13, !13, i64 0}
!13 = !{!"global data/_QFEb", !8, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"descriptor member", !10, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"global data/_QFEnorms", !8, i64 0}
!18 = !{i64 1}
!19 = !{!20, !20, i64 0}
!20 = !{!"global data/_QFEa", !8, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"allocated data/", !23, i64 0}
!23 = !{!"allocated data", !9, i64 0}
!24 = !{!9, !9, i64 0}
!25 = !{!26}
!26 = !{i64 2, i64 -1, i64 -1, i1 true}
