; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%_QFTpair = type { i32, i32 }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX28382831782C69302929 = comdat any

$_QQclX79272fec2f9ff7e94a7288f59edbfd44 = comdat any

@_QFEres = internal global [40 x i32] zeroinitializer
@_QQroX3xi4X1 = internal unnamed_addr constant [3 x i32] [i32 1, i32 2, i32 3]
@_QQclX28382831782C69302929 = linkonce constant [10 x i8] c"(8(1x,i0))", comdat
@_QQclX79272fec2f9ff7e94a7288f59edbfd44 = linkonce constant [59 x i8] c"/tmp/trees/offload/tests/cases/programs/private_arrays.f90\00", comdat
@0 = private unnamed_addr constant [71 x i8] c";/tmp/trees/offload/tests/cases/programs/private_arrays.f90;out;8;40;;\00", align 1
@1 = private unnamed_addr constant [76 x i8] c";/tmp/trees/offload/tests/cases/programs/private_arrays.f90;unknown;10;37;;\00", align 1
@2 = private unnamed_addr constant [75 x i8] c";/tmp/trees/offload/tests/cases/programs/private_arrays.f90;unknown;11;9;;\00", align 1
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @3 }, align 8
@.__omp_offloading_fe00_98e498__QQmain_l11.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [6 x i64] [i64 24, i64 32, i64 4, i64 4, i64 8, i64 4]
@.offload_maptypes = private unnamed_addr constant [6 x i64] [i64 34, i64 547, i64 800, i64 800, i64 35, i64 289]
@.offload_mapnames = private constant [6 x ptr] [ptr @0, ptr @1, ptr @1, ptr @1, ptr @2, ptr @2]
@6 = private unnamed_addr constant [71 x i8] c";/tmp/trees/offload/tests/cases/programs/private_arrays.f90;res;8;48;;\00", align 1
@7 = private unnamed_addr constant [75 x i8] c";/tmp/trees/offload/tests/cases/programs/private_arrays.f90;unknown;22;3;;\00", align 1
@8 = private unnamed_addr constant [75 x i8] c";/tmp/trees/offload/tests/cases/programs/private_arrays.f90;unknown;23;9;;\00", align 1
@9 = private unnamed_addr constant [75 x i8] c";/tmp/trees/offload/tests/cases/programs/private_arrays.f90;unknown;8;31;;\00", align 1
@.__omp_offloading_fe00_98e498__QQmain_l23.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [10 x i64] [i64 160, i64 12, i64 4, i64 4, i64 0, i64 0, i64 0, i64 8, i64 0, i64 16]
@.offload_maptypes.2 = private unnamed_addr constant [10 x i64] [i64 34, i64 547, i64 800, i64 800, i64 32, i64 1407374883553285, i64 1407374883553285, i64 1407374883553283, i64 1407374883553299, i64 33]
@.offload_mapnames.3 = private constant [10 x ptr] [ptr @6, ptr @7, ptr @7, ptr @7, ptr @8, ptr @8, ptr @8, ptr @9, ptr @9, ptr @8]
@.offloading.entry_name = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98e498__QQmain_l11\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e498__QQmain_l11 = weak local_unnamed_addr constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e498__QQmain_l11.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.6 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98e498__QQmain_l23\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e498__QQmain_l23 = weak local_unnamed_addr constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e498__QQmain_l23.region_id, ptr @.offloading.entry_name.6, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #0

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #1

define void @_QQmain() local_unnamed_addr {
  %structArg.i43 = alloca { ptr, ptr, ptr, ptr }, align 8
  %omp.private.alloc.i44 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc1.i = alloca { double, double }, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %structArg.i = alloca { ptr, ptr, ptr }, align 8
  %omp.private.alloc.i = alloca %_QFTpair, align 8
  %.offload_baseptrs7 = alloca [10 x ptr], align 8
  %.offload_ptrs8 = alloca [10 x ptr], align 8
  %.offload_sizes = alloca [10 x i64], align 8
  %kernel_args10 = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs = alloca [6 x ptr], align 8
  %.offload_ptrs = alloca [6 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca [3 x i32], align 4
  %5 = alloca { double, double }, align 8
  %6 = alloca [3 x i32], align 4
  %7 = alloca [8 x i32], align 4
  %8 = alloca %_QFTpair, align 8
  %9 = alloca [6 x i32], align 4
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  store i32 2, ptr %8, align 8, !tbaa !7
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store i32 9, ptr %11, align 4, !tbaa !7
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %6, ptr noundef nonnull align 4 dereferenceable(12) @_QQroX3xi4X1, i64 12, i1 false), !tbaa !13
  store double 0.000000e+00, ptr %5, align 8, !tbaa !14
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %5, i64 8
  store double 3.000000e+00, ptr %.fca.1.gep, align 8, !tbaa !14
  store ptr %9, ptr %.offload_baseptrs, align 8
  store ptr %9, ptr %.offload_ptrs, align 8
  %12 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 8
  store ptr %7, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 8
  store ptr %7, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 16
  store ptr null, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 16
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 24
  store ptr null, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 24
  store ptr null, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 32
  store ptr %8, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 32
  store ptr %8, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs, i64 40
  store ptr null, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %.offload_ptrs, i64 40
  store ptr null, ptr %21, align 8
  store i32 3, ptr %kernel_args, align 8
  %22 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 4
  store i32 6, ptr %22, align 4
  %23 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 8
  store ptr %.offload_baseptrs, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 16
  store ptr %.offload_ptrs, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 24
  store ptr @.offload_sizes, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 32
  store ptr @.offload_maptypes, ptr %26, align 8
  %27 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 40
  store ptr @.offload_mapnames, ptr %27, align 8
  %28 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 48
  store ptr null, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 56
  store i64 6, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %kernel_args, i64 64
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(36) %30, i8 0, i64 36, i1 false)
  %31 = call i32 @__tgt_target_kernel(ptr nonnull @4, i64 -1, i32 0, i32 0, ptr nonnull @.__omp_offloading_fe00_98e498__QQmain_l11.region_id, ptr nonnull %kernel_args)
  %.not40 = icmp eq i32 %31, 0
  br i1 %.not40, label %omp_offload.cont, label %omp_offload.failed

omp_offload.failed:                               ; preds = %0
  call void @llvm.lifetime.start.p0(ptr nonnull %structArg.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %omp.private.alloc.i)
  %32 = load i32, ptr %8, align 8
  store i32 %32, ptr %omp.private.alloc.i, align 8
  %33 = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i, i64 4
  %34 = load i32, ptr %11, align 4
  store i32 %34, ptr %33, align 4
  store ptr %7, ptr %structArg.i, align 8
  %gep_omp.private.alloc.i = getelementptr inbounds nuw i8, ptr %structArg.i, i64 8
  store ptr %omp.private.alloc.i, ptr %gep_omp.private.alloc.i, align 8
  %gep_45.i = getelementptr inbounds nuw i8, ptr %structArg.i, i64 16
  store ptr %9, ptr %gep_45.i, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @4, i32 1, ptr nonnull @__omp_offloading_fe00_98e498__QQmain_l11..omp_par.4, ptr nonnull %structArg.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %structArg.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %omp.private.alloc.i)
  br label %omp_offload.cont

35:                                               ; preds = %omp_offload.cont12, %35
  %36 = phi i64 [ 40, %omp_offload.cont12 ], [ %44, %35 ]
  %37 = phi i32 [ 0, %omp_offload.cont12 ], [ %42, %35 ]
  %38 = phi i64 [ 1, %omp_offload.cont12 ], [ %43, %35 ]
  %39 = getelementptr i32, ptr @_QFEres, i64 %38
  %40 = getelementptr i8, ptr %39, i64 -4
  %41 = load i32, ptr %40, align 4, !tbaa !16
  %42 = add i32 %41, %37
  %43 = add nuw nsw i64 %38, 1
  %44 = add nsw i64 %36, -1
  %.not42 = icmp eq i64 %44, 0
  br i1 %.not42, label %45, label %35

45:                                               ; preds = %35
  %46 = call i1 @_FortranAioOutputInteger32(ptr %81, i32 %42) #8
  %47 = call i32 @_FortranAioEndIoStatement(ptr %81) #8
  ret void

omp_offload.cont:                                 ; preds = %omp_offload.failed, %0
  store ptr %6, ptr %10, align 8, !tbaa !19
  %.sroa.2.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 4, ptr %.sroa.2.0..sroa_idx, align 8, !tbaa !19
  %.sroa.3.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 20240719, ptr %.sroa.3.0..sroa_idx, align 8, !tbaa !19
  %.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i8 1, ptr %.sroa.4.0..sroa_idx, align 4, !tbaa !19
  %.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 21
  store i8 9, ptr %.sroa.5.0..sroa_idx, align 1, !tbaa !19
  %.sroa.6.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 22
  store i8 0, ptr %.sroa.6.0..sroa_idx, align 2, !tbaa !19
  %.sroa.7.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 23
  store i8 0, ptr %.sroa.7.0..sroa_idx, align 1, !tbaa !19
  %.sroa.8.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i64 1, ptr %.sroa.8.0..sroa_idx, align 8, !tbaa !19
  %.sroa.9.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 32
  store i64 3, ptr %.sroa.9.0..sroa_idx, align 8, !tbaa !19
  %.sroa.10.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 40
  store i64 4, ptr %.sroa.10.0..sroa_idx, align 8, !tbaa !19
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(80) %.offload_sizes, ptr noundef nonnull align 16 dereferenceable(80) @.offload_sizes.1, i64 80, i1 false)
  store ptr @_QFEres, ptr %.offload_baseptrs7, align 8
  store ptr @_QFEres, ptr %.offload_ptrs8, align 8
  %48 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs7, i64 8
  store ptr %4, ptr %48, align 8
  %49 = getelementptr inbounds nuw i8, ptr %.offload_ptrs8, i64 8
  store ptr %4, ptr %49, align 8
  %50 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs7, i64 16
  store ptr null, ptr %50, align 8
  %51 = getelementptr inbounds nuw i8, ptr %.offload_ptrs8, i64 16
  store ptr null, ptr %51, align 8
  %52 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs7, i64 24
  store ptr null, ptr %52, align 8
  %53 = getelementptr inbounds nuw i8, ptr %.offload_ptrs8, i64 24
  store ptr null, ptr %53, align 8
  %54 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs7, i64 32
  store ptr %10, ptr %54, align 8
  %55 = getelementptr inbounds nuw i8, ptr %.offload_ptrs8, i64 32
  store ptr %10, ptr %55, align 8
  %56 = getelementptr inbounds nuw i8, ptr %.offload_sizes, i64 32
  store i64 48, ptr %56, align 8
  %57 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs7, i64 40
  store ptr %10, ptr %57, align 8
  %58 = getelementptr inbounds nuw i8, ptr %.offload_ptrs8, i64 40
  store ptr %10, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %.offload_sizes, i64 40
  store i64 0, ptr %59, align 8
  %60 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs7, i64 48
  store ptr %10, ptr %60, align 8
  %61 = getelementptr inbounds nuw i8, ptr %.offload_ptrs8, i64 48
  store ptr %.sroa.2.0..sroa_idx, ptr %61, align 8
  %62 = getelementptr inbounds nuw i8, ptr %.offload_sizes, i64 48
  store i64 40, ptr %62, align 8
  %63 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs7, i64 56
  store ptr %10, ptr %63, align 8
  %64 = getelementptr inbounds nuw i8, ptr %.offload_ptrs8, i64 56
  store ptr %10, ptr %64, align 8
  %65 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs7, i64 64
  store ptr %10, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %.offload_ptrs8, i64 64
  store ptr %6, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %.offload_sizes, i64 64
  store i64 12, ptr %67, align 8
  %68 = getelementptr inbounds nuw i8, ptr %.offload_baseptrs7, i64 72
  store ptr %5, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %.offload_ptrs8, i64 72
  store ptr %5, ptr %69, align 8
  store i32 3, ptr %kernel_args10, align 8
  %70 = getelementptr inbounds nuw i8, ptr %kernel_args10, i64 4
  store i32 10, ptr %70, align 4
  %71 = getelementptr inbounds nuw i8, ptr %kernel_args10, i64 8
  store ptr %.offload_baseptrs7, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %kernel_args10, i64 16
  store ptr %.offload_ptrs8, ptr %72, align 8
  %73 = getelementptr inbounds nuw i8, ptr %kernel_args10, i64 24
  store ptr %.offload_sizes, ptr %73, align 8
  %74 = getelementptr inbounds nuw i8, ptr %kernel_args10, i64 32
  store ptr @.offload_maptypes.2, ptr %74, align 8
  %75 = getelementptr inbounds nuw i8, ptr %kernel_args10, i64 40
  store ptr @.offload_mapnames.3, ptr %75, align 8
  %76 = getelementptr inbounds nuw i8, ptr %kernel_args10, i64 48
  store ptr null, ptr %76, align 8
  %77 = getelementptr inbounds nuw i8, ptr %kernel_args10, i64 56
  store i64 40, ptr %77, align 8
  %78 = getelementptr inbounds nuw i8, ptr %kernel_args10, i64 64
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(36) %78, i8 0, i64 36, i1 false)
  %79 = call i32 @__tgt_target_kernel(ptr nonnull @4, i64 -1, i32 0, i32 0, ptr nonnull @.__omp_offloading_fe00_98e498__QQmain_l23.region_id, ptr nonnull %kernel_args10)
  %.not41 = icmp eq i32 %79, 0
  br i1 %.not41, label %omp_offload.cont12, label %omp_offload.failed11

omp_offload.failed11:                             ; preds = %omp_offload.cont
  call void @llvm.lifetime.start.p0(ptr nonnull %structArg.i43)
  call void @llvm.lifetime.start.p0(ptr nonnull %omp.private.alloc.i44)
  call void @llvm.lifetime.start.p0(ptr nonnull %omp.private.alloc1.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %1)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %80 = call dereferenceable_or_null(12) ptr @malloc(i64 12)
  store ptr %80, ptr %omp.private.alloc.i44, align 8
  %.sroa.235.0.omp.private.alloc.sroa_idx.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i44, i64 8
  store i64 4, ptr %.sroa.235.0.omp.private.alloc.sroa_idx.i, align 8
  %.sroa.3.0.omp.private.alloc.sroa_idx.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i44, i64 16
  store i32 20240719, ptr %.sroa.3.0.omp.private.alloc.sroa_idx.i, align 8
  %.sroa.4.0.omp.private.alloc.sroa_idx.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i44, i64 20
  store i8 1, ptr %.sroa.4.0.omp.private.alloc.sroa_idx.i, align 4
  %.sroa.5.0.omp.private.alloc.sroa_idx.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i44, i64 21
  store i8 9, ptr %.sroa.5.0.omp.private.alloc.sroa_idx.i, align 1
  %.sroa.6.0.omp.private.alloc.sroa_idx.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i44, i64 22
  store i8 0, ptr %.sroa.6.0.omp.private.alloc.sroa_idx.i, align 2
  %.sroa.7.0.omp.private.alloc.sroa_idx.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i44, i64 23
  store i8 0, ptr %.sroa.7.0.omp.private.alloc.sroa_idx.i, align 1
  %.sroa.8.0.omp.private.alloc.sroa_idx.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i44, i64 24
  store i64 1, ptr %.sroa.8.0.omp.private.alloc.sroa_idx.i, align 8
  %.sroa.9.0.omp.private.alloc.sroa_idx.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i44, i64 32
  store i64 3, ptr %.sroa.9.0.omp.private.alloc.sroa_idx.i, align 8
  %.sroa.10.0.omp.private.alloc.sroa_idx.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc.i44, i64 40
  store i64 4, ptr %.sroa.10.0.omp.private.alloc.sroa_idx.i, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %1, ptr noundef nonnull readonly align 8 dereferenceable(48) %10, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %2, ptr noundef nonnull align 8 dereferenceable(48) %omp.private.alloc.i44, i32 48, i1 false)
  call void @_FortranAAssign(ptr nonnull %2, ptr nonnull %1, ptr nonnull @_QQclX79272fec2f9ff7e94a7288f59edbfd44, i32 8)
  %.unpack.i = load double, ptr %5, align 8
  %.unpack39.i = load double, ptr %.fca.1.gep, align 8
  store double %.unpack.i, ptr %omp.private.alloc1.i, align 8
  %.fca.1.gep.i = getelementptr inbounds nuw i8, ptr %omp.private.alloc1.i, i64 8
  store double %.unpack39.i, ptr %.fca.1.gep.i, align 8
  store ptr %4, ptr %structArg.i43, align 8
  %gep_omp.private.alloc.i45 = getelementptr inbounds nuw i8, ptr %structArg.i43, i64 8
  store ptr %omp.private.alloc.i44, ptr %gep_omp.private.alloc.i45, align 8
  %gep_omp.private.alloc1.i = getelementptr inbounds nuw i8, ptr %structArg.i43, i64 16
  store ptr %omp.private.alloc1.i, ptr %gep_omp.private.alloc1.i, align 8
  %gep_33.i = getelementptr inbounds nuw i8, ptr %structArg.i43, i64 24
  store ptr @_QFEres, ptr %gep_33.i, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @4, i32 1, ptr nonnull @__omp_offloading_fe00_98e498__QQmain_l23..omp_par.5, ptr nonnull %structArg.i43)
  %.sroa.0.0.copyload.i = load ptr, ptr %omp.private.alloc.i44, align 8
  %.not.i = icmp eq ptr %.sroa.0.0.copyload.i, null
  br i1 %.not.i, label %__omp_offloading_fe00_98e498__QQmain_l23.exit, label %omp.targetop.private.cleanup31.i

omp.targetop.private.cleanup31.i:                 ; preds = %omp_offload.failed11
  call void @free(ptr nonnull %.sroa.0.0.copyload.i)
  br label %__omp_offloading_fe00_98e498__QQmain_l23.exit

__omp_offloading_fe00_98e498__QQmain_l23.exit:    ; preds = %omp_offload.failed11, %omp.targetop.private.cleanup31.i
  call void @llvm.lifetime.end.p0(ptr nonnull %structArg.i43)
  call void @llvm.lifetime.end.p0(ptr nonnull %omp.private.alloc.i44)
  call void @llvm.lifetime.end.p0(ptr nonnull %omp.private.alloc1.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %1)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %omp_offload.cont12

omp_offload.cont12:                               ; preds = %__omp_offloading_fe00_98e498__QQmain_l23.exit, %omp_offload.cont
  %81 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28382831782C69302929, i64 10, ptr null, i32 6, ptr nonnull @_QQclX79272fec2f9ff7e94a7288f59edbfd44, i32 30) #8
  store ptr %9, ptr %3, align 8, !tbaa !19
  %.fca.1.gep18 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 4, ptr %.fca.1.gep18, align 8, !tbaa !19
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !19
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i8 1, ptr %.fca.3.gep, align 4, !tbaa !19
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %3, i64 21
  store i8 9, ptr %.fca.4.gep, align 1, !tbaa !19
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %3, i64 22
  store i8 0, ptr %.fca.5.gep, align 2, !tbaa !19
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %3, i64 23
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !19
  %.fca.7.0.0.gep = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 1, ptr %.fca.7.0.0.gep, align 8, !tbaa !19
  %.fca.7.0.1.gep = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 6, ptr %.fca.7.0.1.gep, align 8, !tbaa !19
  %.fca.7.0.2.gep = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 4, ptr %.fca.7.0.2.gep, align 8, !tbaa !19
  %82 = call i1 @_FortranAioOutputDescriptor(ptr %81, ptr nonnull %3)
  %83 = load i32, ptr getelementptr inbounds nuw (i8, ptr @_QFEres, i64 156), align 4, !tbaa !16
  %84 = call i1 @_FortranAioOutputInteger32(ptr %81, i32 %83) #8
  br label %35
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.lround.i32.f64(double) #2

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

declare void @_FortranAAssign(ptr, ptr, ptr, i32) local_unnamed_addr

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e498__QQmain_l11..omp_par.4(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) #3 {
teams.alloca:
  %gep_omp.private.alloc = getelementptr i8, ptr %data, i64 8
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !21
  %gep_1 = getelementptr i8, ptr %data, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !22
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %p.lastiter36 = alloca i32, align 4
  %p.lowerbound37 = alloca i32, align 4
  %p.upperbound38 = alloca i32, align 4
  %p.stride39 = alloca i32, align 4
  %omp.private.alloc4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc6 = alloca %_QFTpair, align 8
  %omp.private.alloc7 = alloca i32, align 4
  %0 = tail call dereferenceable_or_null(32) ptr @malloc(i64 32)
  store ptr %0, ptr %omp.private.alloc4, align 8
  %.sroa.2.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 8
  store i64 4, ptr %.sroa.2.0.omp.private.alloc4.sroa_idx, align 8
  %.sroa.3.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 16
  store i32 20240719, ptr %.sroa.3.0.omp.private.alloc4.sroa_idx, align 8
  %.sroa.4.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 20
  store i8 1, ptr %.sroa.4.0.omp.private.alloc4.sroa_idx, align 4
  %.sroa.5.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 21
  store i8 9, ptr %.sroa.5.0.omp.private.alloc4.sroa_idx, align 1
  %.sroa.6.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 22
  store i8 0, ptr %.sroa.6.0.omp.private.alloc4.sroa_idx, align 2
  %.sroa.7.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 23
  store i8 0, ptr %.sroa.7.0.omp.private.alloc4.sroa_idx, align 1
  %.sroa.8.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 24
  store i64 1, ptr %.sroa.8.0.omp.private.alloc4.sroa_idx, align 8
  %.sroa.9.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 32
  store i64 8, ptr %.sroa.9.0.omp.private.alloc4.sroa_idx, align 8
  %.sroa.10.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 40
  store i64 4, ptr %.sroa.10.0.omp.private.alloc4.sroa_idx, align 8
  %1 = load i32, ptr %loadgep_omp.private.alloc, align 8
  store i32 %1, ptr %omp.private.alloc6, align 8
  %2 = getelementptr i8, ptr %loadgep_omp.private.alloc, i64 4
  %3 = getelementptr inbounds nuw i8, ptr %omp.private.alloc6, i64 4
  %4 = load i32, ptr %2, align 4
  store i32 %4, ptr %3, align 4
  store i32 0, ptr %p.lowerbound37, align 4
  store i32 5, ptr %p.upperbound38, align 4
  store i32 1, ptr %p.stride39, align 4
  %omp_global_thread_num40 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @4)
  call void @__kmpc_for_static_init_4u(ptr nonnull @4, i32 %omp_global_thread_num40, i32 92, ptr nonnull %p.lastiter36, ptr nonnull %p.lowerbound37, ptr nonnull %p.upperbound38, ptr nonnull %p.stride39, i32 1, i32 0)
  %5 = load i32, ptr %p.lowerbound37, align 4
  %6 = load i32, ptr %p.upperbound38, align 4
  %reass.sub = sub i32 %6, %5
  %omp_loop.cmp42.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp42.not, label %omp_loop.exit, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %teams.alloca
  %7 = add i32 %5, 1
  %gep_omp.private.alloc6 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  %gep_omp.private.alloc4 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  br label %omp_loop.body

omp_loop.exit:                                    ; preds = %omp_loop.body, %teams.alloca
  call void @__kmpc_for_static_fini(ptr nonnull @4, i32 %omp_global_thread_num40)
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %8, ptr noundef nonnull align 8 dereferenceable(48) %omp.private.alloc4, i32 48, i1 false)
  %9 = load ptr, ptr %8, align 8
  %.not = icmp eq ptr %9, null
  br i1 %.not, label %teams.exit.exitStub, label %omp.private.dealloc42

omp.private.dealloc42:                            ; preds = %omp_loop.exit
  call void @free(ptr nonnull %9)
  br label %teams.exit.exitStub

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %omp_loop.body
  %omp_loop.iv43 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %omp_loop.body ]
  %10 = add i32 %7, %omp_loop.iv43
  store i32 %10, ptr %omp.private.alloc7, align 4, !tbaa !13
  store ptr %omp.private.alloc7, ptr %structArg, align 8
  store ptr %omp.private.alloc6, ptr %gep_omp.private.alloc6, align 8
  store ptr %omp.private.alloc4, ptr %gep_omp.private.alloc4, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @4, i32 1, ptr nonnull @__omp_offloading_fe00_98e498__QQmain_l11..omp_par, ptr nonnull %structArg)
  %.sroa.034.0.copyload = load ptr, ptr %omp.private.alloc4, align 8, !tbaa !19
  %.sroa.236.0.copyload = load i64, ptr %.sroa.8.0.omp.private.alloc4.sroa_idx, align 8, !tbaa !19
  %.sroa.438.0.copyload = load i64, ptr %.sroa.10.0.omp.private.alloc4.sroa_idx, align 8, !tbaa !19
  %11 = load i32, ptr %3, align 4, !tbaa !13
  %12 = sub nsw i64 1, %.sroa.236.0.copyload
  %13 = mul nsw i64 %12, %.sroa.438.0.copyload
  %14 = getelementptr i8, ptr %.sroa.034.0.copyload, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !13
  %16 = sub nsw i64 2, %.sroa.236.0.copyload
  %17 = mul nsw i64 %16, %.sroa.438.0.copyload
  %18 = getelementptr i8, ptr %.sroa.034.0.copyload, i64 %17
  %19 = load i32, ptr %18, align 4, !tbaa !13
  %20 = add i32 %19, %15
  %21 = sub nsw i64 3, %.sroa.236.0.copyload
  %22 = mul nsw i64 %21, %.sroa.438.0.copyload
  %23 = getelementptr i8, ptr %.sroa.034.0.copyload, i64 %22
  %24 = load i32, ptr %23, align 4, !tbaa !13
  %25 = add i32 %24, %20
  %26 = sub nsw i64 4, %.sroa.236.0.copyload
  %27 = mul nsw i64 %26, %.sroa.438.0.copyload
  %28 = getelementptr i8, ptr %.sroa.034.0.copyload, i64 %27
  %29 = load i32, ptr %28, align 4, !tbaa !13
  %30 = add i32 %29, %25
  %31 = sub nsw i64 5, %.sroa.236.0.copyload
  %32 = mul nsw i64 %31, %.sroa.438.0.copyload
  %33 = getelementptr i8, ptr %.sroa.034.0.copyload, i64 %32
  %34 = load i32, ptr %33, align 4, !tbaa !13
  %35 = add i32 %34, %30
  %36 = sub nsw i64 6, %.sroa.236.0.copyload
  %37 = mul nsw i64 %36, %.sroa.438.0.copyload
  %38 = getelementptr i8, ptr %.sroa.034.0.copyload, i64 %37
  %39 = load i32, ptr %38, align 4, !tbaa !13
  %40 = add i32 %39, %35
  %41 = sub nsw i64 7, %.sroa.236.0.copyload
  %42 = mul nsw i64 %41, %.sroa.438.0.copyload
  %43 = getelementptr i8, ptr %.sroa.034.0.copyload, i64 %42
  %44 = load i32, ptr %43, align 4, !tbaa !13
  %45 = add i32 %44, %40
  %46 = sub nsw i64 8, %.sroa.236.0.copyload
  %47 = mul nsw i64 %46, %.sroa.438.0.copyload
  %48 = getelementptr i8, ptr %.sroa.034.0.copyload, i64 %47
  %49 = load i32, ptr %48, align 4, !tbaa !13
  %50 = add i32 %49, %45
  %51 = mul i32 %11, %50
  %52 = load i32, ptr %omp.private.alloc7, align 4, !tbaa !13
  %53 = sext i32 %52 to i64
  %54 = getelementptr i32, ptr %loadgep_2, i64 %53
  %55 = getelementptr i8, ptr %54, i64 -4
  store i32 %51, ptr %55, align 4, !tbaa !23
  %omp_loop.next = add nuw i32 %omp_loop.iv43, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv43, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit, label %omp_loop.body

teams.exit.exitStub:                              ; preds = %omp.private.dealloc42, %omp_loop.exit
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e498__QQmain_l11..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #3 {
omp.par.entry:
  %loadgep_omp.private.alloc7 = load ptr, ptr %0, align 8, !align !25
  %gep_omp.private.alloc6 = getelementptr i8, ptr %0, i64 8
  %loadgep_omp.private.alloc6 = load ptr, ptr %gep_omp.private.alloc6, align 8, !align !21
  %gep_omp.private.alloc4 = getelementptr i8, ptr %0, i64 16
  %loadgep_omp.private.alloc4 = load ptr, ptr %gep_omp.private.alloc4, align 8, !align !21
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  store i32 0, ptr %p.lowerbound, align 4
  store i32 7, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num35 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @4)
  call void @__kmpc_for_static_init_4u(ptr nonnull @4, i32 %omp_global_thread_num35, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %1 = load i32, ptr %p.lowerbound, align 4
  %2 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %2, %1
  %omp_loop.cmp303.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp303.not, label %omp_loop.exit27, label %omp_loop.body25.lr.ph

omp_loop.body25.lr.ph:                            ; preds = %omp.par.entry
  %3 = add i32 %1, 1
  %.sroa.0.0.copyload = load ptr, ptr %loadgep_omp.private.alloc4, align 8, !tbaa !19
  %.sroa.21.0.loadgep_omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_omp.private.alloc4, i64 24
  %.sroa.21.0.copyload = load i64, ptr %.sroa.21.0.loadgep_omp.private.alloc4.sroa_idx, align 8, !tbaa !19
  %.sroa.4.0.loadgep_omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_omp.private.alloc4, i64 40
  %.sroa.4.0.copyload = load i64, ptr %.sroa.4.0.loadgep_omp.private.alloc4.sroa_idx, align 8, !tbaa !19
  br label %omp_loop.body25

omp_loop.exit27:                                  ; preds = %omp_loop.body25, %omp.par.entry
  call void @__kmpc_for_static_fini(ptr nonnull @4, i32 %omp_global_thread_num35)
  call void @__kmpc_barrier(ptr nonnull @5, i32 %omp_global_thread_num35)
  ret void

omp_loop.body25:                                  ; preds = %omp_loop.body25.lr.ph, %omp_loop.body25
  %omp_loop.iv294 = phi i32 [ 0, %omp_loop.body25.lr.ph ], [ %omp_loop.next31, %omp_loop.body25 ]
  %4 = add i32 %3, %omp_loop.iv294
  %5 = load i32, ptr %loadgep_omp.private.alloc7, align 4, !tbaa !13
  %6 = mul i32 %5, %4
  %7 = load i32, ptr %loadgep_omp.private.alloc6, align 8, !tbaa !13
  %8 = add i32 %6, %7
  %9 = sext i32 %4 to i64
  %10 = sub nsw i64 %9, %.sroa.21.0.copyload
  %11 = mul nsw i64 %10, %.sroa.4.0.copyload
  %12 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %11
  store i32 %8, ptr %12, align 4, !tbaa !13
  %omp_loop.next31 = add nuw i32 %omp_loop.iv294, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv294, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit27, label %omp_loop.body25
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) local_unnamed_addr #5

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) local_unnamed_addr #3

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e498__QQmain_l23..omp_par.5(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) #3 {
teams.alloca:
  %gep_omp.private.alloc = getelementptr i8, ptr %data, i64 8
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !21
  %gep_omp.private.alloc1 = getelementptr i8, ptr %data, i64 16
  %loadgep_omp.private.alloc1 = load ptr, ptr %gep_omp.private.alloc1, align 8, !align !21
  %gep_1 = getelementptr i8, ptr %data, i64 24
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !22
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %omp_global_thread_num = tail call i32 @__kmpc_global_thread_num(ptr nonnull @4)
  store ptr %loadgep_omp.private.alloc, ptr %structArg, align 8
  %gep_omp.private.alloc14 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %loadgep_omp.private.alloc1, ptr %gep_omp.private.alloc14, align 8
  %gep_5 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %loadgep_2, ptr %gep_5, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @4, i32 1, ptr nonnull @__omp_offloading_fe00_98e498__QQmain_l23..omp_par, ptr nonnull %structArg)
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e498__QQmain_l23..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #3 {
omp.par.entry:
  %loadgep_omp.private.alloc = load ptr, ptr %0, align 8, !align !21
  %gep_omp.private.alloc1 = getelementptr i8, ptr %0, i64 8
  %loadgep_omp.private.alloc1 = load ptr, ptr %gep_omp.private.alloc1, align 8, !align !21
  %gep_ = getelementptr i8, ptr %0, i64 16
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !22
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %p.distupperbound = alloca i32, align 4
  %3 = tail call dereferenceable_or_null(12) ptr @malloc(i64 12)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %1, ptr noundef nonnull align 8 dereferenceable(48) %loadgep_omp.private.alloc, i32 48, i1 false)
  store ptr %3, ptr %2, align 8
  %.sroa.2.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 4, ptr %.sroa.2.0..sroa_idx, align 8
  %.sroa.355.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 16
  store i32 20240719, ptr %.sroa.355.0..sroa_idx, align 8
  %.sroa.456.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 20
  store i8 1, ptr %.sroa.456.0..sroa_idx, align 4
  %.sroa.557.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 21
  store i8 9, ptr %.sroa.557.0..sroa_idx, align 1
  %.sroa.658.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 22
  store i8 0, ptr %.sroa.658.0..sroa_idx, align 2
  %.sroa.759.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 23
  store i8 0, ptr %.sroa.759.0..sroa_idx, align 1
  %.sroa.860.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 24
  store i64 1, ptr %.sroa.860.0..sroa_idx, align 8
  %.sroa.961.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 32
  store i64 3, ptr %.sroa.961.0..sroa_idx, align 8
  %.sroa.1062.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 40
  store i64 4, ptr %.sroa.1062.0..sroa_idx, align 8
  call void @_FortranAAssign(ptr nonnull %2, ptr nonnull %1, ptr nonnull @_QQclX79272fec2f9ff7e94a7288f59edbfd44, i32 8) #3
  store i32 0, ptr %p.lowerbound, align 4
  store i32 39, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num21 = call i32 @__kmpc_global_thread_num(ptr nonnull @4)
  call void @__kmpc_dist_for_static_init_4u(ptr nonnull @4, i32 %omp_global_thread_num21, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.distupperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %4 = load i32, ptr %p.lowerbound, align 4
  %5 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %5, %4
  %omp_loop.cmp79.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp79.not, label %omp.private.dealloc26, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %omp.par.entry
  %6 = add i32 %4, 1
  %7 = getelementptr i8, ptr %loadgep_omp.private.alloc1, i64 8
  %.pre = load i32, ptr %3, align 4, !tbaa !13
  %.phi.trans.insert82 = getelementptr i8, ptr %3, i64 4
  %.pre83 = load i32, ptr %.phi.trans.insert82, align 4, !tbaa !13
  %.phi.trans.insert85 = getelementptr i8, ptr %3, i64 8
  %.pre86 = load i32, ptr %.phi.trans.insert85, align 4, !tbaa !13
  br label %omp_loop.body

omp.private.dealloc26:                            ; preds = %omp_loop.body, %omp.par.entry
  call void @__kmpc_for_static_fini(ptr nonnull @4, i32 %omp_global_thread_num21)
  call void @__kmpc_barrier(ptr nonnull @5, i32 %omp_global_thread_num21)
  %.not77 = icmp eq ptr %3, null
  br i1 %.not77, label %omp.par.exit.exitStub, label %omp.private.dealloc27

omp.private.dealloc27:                            ; preds = %omp.private.dealloc26
  call void @free(ptr nonnull %3)
  br label %omp.par.exit.exitStub

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %omp_loop.body
  %omp_loop.iv80 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %omp_loop.body ]
  %8 = add i32 %6, %omp_loop.iv80
  %9 = mul i32 %.pre, %8
  %10 = mul i32 %.pre83, %8
  %11 = mul i32 %.pre86, %8
  %12 = mul i32 %11, %10
  %13 = add i32 %12, %9
  %14 = load double, ptr %7, align 8, !tbaa !13
  %15 = call i32 @llvm.lround.i32.f64(double %14)
  %16 = add i32 %13, %15
  %17 = sext i32 %8 to i64
  %18 = getelementptr i32, ptr %loadgep_, i64 %17
  %19 = getelementptr i8, ptr %18, i64 -4
  store i32 %16, ptr %19, align 4, !tbaa !16
  %omp_loop.next = add nuw i32 %omp_loop.iv80, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv80, %reass.sub
  br i1 %exitcond.not, label %omp.private.dealloc26, label %omp_loop.body

omp.par.exit.exitStub:                            ; preds = %omp.private.dealloc27, %omp.private.dealloc26
  ret void
}

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nounwind
declare !callback !26 void @__kmpc_fork_call(ptr, i32, ptr, ...) local_unnamed_addr #3

; Function Attrs: nounwind
declare !callback !26 void @__kmpc_fork_teams(ptr, i32, ptr, ...) local_unnamed_addr #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

attributes #0 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #1 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { convergent nounwind }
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
!3 = !{i32 0, i32 65024, i32 10019992, !"_QQmain", i32 11, i32 0, i32 0}
!4 = !{i32 0, i32 65024, i32 10019992, !"_QQmain", i32 23, i32 0, i32 1}
!5 = !{ptr @.offloading.entry_name}
!6 = !{ptr @.offloading.entry_name.6}
!7 = !{!8, !8, i64 0}
!8 = !{!"allocated data/_QFEp", !9, i64 0}
!9 = !{!"allocated data", !10, i64 0}
!10 = !{!"any data access", !11, i64 0}
!11 = !{!"any access", !12, i64 0}
!12 = !{!"Flang function root _QQmain"}
!13 = !{!10, !10, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"allocated data/_QFEturn", !9, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"global data/_QFEres", !18, i64 0}
!18 = !{!"global data", !10, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"descriptor member", !11, i64 0}
!21 = !{i64 8}
!22 = !{i64 1}
!23 = !{!24, !24, i64 0}
!24 = !{!"allocated data/_QFEout", !9, i64 0}
!25 = !{i64 4}
!26 = !{!27}
!27 = !{i64 2, i64 -1, i64 -1, i1 true}
