; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX465e60bb97d99c8033b35db35c88d367 = comdat any

$_QQclX282A2869302C31782929 = comdat any

@_QMshared_stateEfar = global [8 x i32] zeroinitializer
@_QMshared_stateEweights = global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QQclX465e60bb97d99c8033b35db35c88d367 = linkonce constant [55 x i8] c"/tmp/trees/host/tests/cases/programs/data_declared.f90\00", comdat
@_QQclX282A2869302C31782929 = linkonce constant [10 x i8] c"(*(i0,1x))", comdat
@_QMshared_stateEfar_decl_tgt_ref_ptr = weak global ptr @_QMshared_stateEfar, align 8
@0 = private unnamed_addr constant [71 x i8] c";/tmp/trees/host/tests/cases/programs/data_declared.f90;weights;5;27;;\00", align 1
@1 = private unnamed_addr constant [71 x i8] c";/tmp/trees/host/tests/cases/programs/data_declared.f90;unknown;5;27;;\00", align 1
@.offload_sizes = private unnamed_addr constant [5 x i64] [i64 0, i64 0, i64 0, i64 8, i64 0]
@.offload_maptypes = private unnamed_addr constant [5 x i64] [i64 0, i64 281474976710661, i64 281474976710661, i64 281474976710661, i64 281474976710677]
@.offload_mapnames = private constant [5 x ptr] [ptr @0, ptr @0, ptr @0, ptr @1, ptr @1]
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr constant [67 x i8] c";/tmp/trees/host/tests/cases/programs/data_declared.f90;far;4;14;;\00", align 1
@5 = private unnamed_addr constant [71 x i8] c";/tmp/trees/host/tests/cases/programs/data_declared.f90;answer;19;14;;\00", align 1
@6 = private unnamed_addr constant [71 x i8] c";/tmp/trees/host/tests/cases/programs/data_declared.f90;unknown;22;5;;\00", align 1
@7 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @2 }, align 8
@.__omp_offloading_fe00_98c9bd__QQmain_l24.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [3 x i64] [i64 32, i64 32, i64 4]
@.offload_maptypes.2 = private unnamed_addr constant [3 x i64] [i64 19, i64 34, i64 800]
@.offload_mapnames.3 = private constant [3 x ptr] [ptr @4, ptr @5, ptr @6]
@.offload_sizes.4 = private unnamed_addr constant [5 x i64] [i64 0, i64 0, i64 0, i64 8, i64 0]
@.offload_maptypes.5 = private unnamed_addr constant [5 x i64] [i64 0, i64 281474976710664, i64 281474976710664, i64 281474976710664, i64 281474976710680]
@.offload_mapnames.6 = private constant [5 x ptr] [ptr @0, ptr @0, ptr @0, ptr @1, ptr @1]
@.offloading.entry_name = internal unnamed_addr constant [37 x i8] c"_QMshared_stateEfar_decl_tgt_ref_ptr\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMshared_stateEfar_decl_tgt_ref_ptr = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 1, ptr @_QMshared_stateEfar_decl_tgt_ref_ptr, ptr @.offloading.entry_name, i64 8, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.8 = internal unnamed_addr constant [24 x i8] c"_QMshared_stateEweights\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMshared_stateEweights = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @_QMshared_stateEweights, ptr @.offloading.entry_name.8, i64 48, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.9 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98c9bd__QQmain_l24\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9bd__QQmain_l24 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9bd__QQmain_l24.region_id, ptr @.offloading.entry_name.9, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

declare void @free(ptr)

declare ptr @malloc(i64)

define i32 @_QMshared_statePweighted(i32 %0) {
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca i32, i64 1, align 4
  %4 = alloca i32, i64 1, align 4
  store i32 %0, ptr %4, align 4
  %5 = load i32, ptr %4, align 4
  %6 = sext i32 %5 to i64
  %7 = sub nsw i64 %6, 1
  %8 = mul nsw i64 %7, 1
  %9 = mul nsw i64 %8, 1
  %10 = add nsw i64 %9, 0
  %11 = getelementptr i32, ptr @_QMshared_stateEfar, i64 %10
  %12 = load i32, ptr %11, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr @_QMshared_stateEweights, i32 48, i1 false)
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = sub nsw i64 %16, %14
  %22 = mul nsw i64 %21, 1
  %23 = mul nsw i64 %22, 1
  %24 = add nsw i64 %23, 0
  %25 = mul nsw i64 1, %16
  %26 = getelementptr i32, ptr %20, i64 %24
  %27 = load i32, ptr %26, align 4
  %28 = mul i32 %12, %27
  store i32 %28, ptr %3, align 4
  %29 = load i32, ptr %3, align 4
  ret i32 %29
}

define void @_QQmain() {
  %.offload_baseptrs6 = alloca [5 x ptr], align 8
  %.offload_ptrs7 = alloca [5 x ptr], align 8
  %.offload_mappers8 = alloca [5 x ptr], align 8
  %.offload_sizes9 = alloca [5 x i64], align 8
  %.casted = alloca ptr, align 8
  %.offload_baseptrs2 = alloca [3 x ptr], align 8
  %.offload_ptrs3 = alloca [3 x ptr], align 8
  %.offload_mappers4 = alloca [3 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs = alloca [5 x ptr], align 8
  %.offload_ptrs = alloca [5 x ptr], align 8
  %.offload_mappers = alloca [5 x ptr], align 8
  %.offload_sizes = alloca [5 x i64], align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = alloca i32, i64 1, align 4
  %10 = alloca i32, i64 1, align 4
  %11 = alloca [8 x i32], i64 1, align 4
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  br label %13

13:                                               ; preds = %omp_offload.cont, %0
  %14 = phi i32 [ %176, %omp_offload.cont ], [ 1, %0 ]
  %15 = phi i64 [ %177, %omp_offload.cont ], [ 2, %0 ]
  %16 = icmp sgt i64 %15, 0
  br i1 %16, label %17, label %130

17:                                               ; preds = %13
  store i32 %14, ptr %9, align 4
  %18 = call ptr @malloc(i64 32)
  br label %19

19:                                               ; preds = %23, %17
  %20 = phi i64 [ %32, %23 ], [ 1, %17 ]
  %21 = phi i64 [ %33, %23 ], [ 8, %17 ]
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %34

23:                                               ; preds = %19
  %24 = trunc i64 %20 to i32
  %25 = load i32, ptr %9, align 4
  %26 = mul i32 %24, %25
  %27 = sub nsw i64 %20, 1
  %28 = mul nsw i64 %27, 1
  %29 = mul nsw i64 %28, 1
  %30 = add nsw i64 %29, 0
  %31 = getelementptr i32, ptr %18, i64 %30
  store i32 %26, ptr %31, align 4
  %32 = add nsw i64 %20, 1
  %33 = sub i64 %21, 1
  br label %19

34:                                               ; preds = %19
  %35 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 8, i64 4]] }, ptr %18, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %35, ptr %8, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QMshared_stateEfar, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 8, i64 4]] }, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %12, ptr %7, i32 48, i1 false)
  call void @_FortranAAssign(ptr %12, ptr %8, ptr @_QQclX465e60bb97d99c8033b35db35c88d367, i32 21)
  call void @free(ptr %18)
  %36 = load i32, ptr %9, align 4
  %37 = add i32 %36, 2
  %38 = sext i32 %37 to i64
  %39 = icmp sgt i64 %38, 0
  %40 = select i1 %39, i64 %38, i64 0
  %41 = mul i64 4, %40
  %42 = icmp sgt i64 %41, 0
  %43 = select i1 %42, i64 %41, i64 1
  %44 = call ptr @malloc(i64 %43)
  %45 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %40, 7, 0, 1
  %46 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %45, i64 4, 7, 0, 2
  %47 = mul i64 4, %40
  %48 = mul i64 1, %40
  %49 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %46, ptr %44, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %49, ptr %6, align 8
  br label %50

50:                                               ; preds = %54, %34
  %51 = phi i64 [ %62, %54 ], [ 1, %34 ]
  %52 = phi i64 [ %63, %54 ], [ %40, %34 ]
  %53 = icmp sgt i64 %52, 0
  br i1 %53, label %54, label %64

54:                                               ; preds = %50
  %55 = trunc i64 %51 to i32
  %56 = sub nsw i64 %51, 1
  %57 = mul nsw i64 %56, 1
  %58 = mul nsw i64 %57, 1
  %59 = add nsw i64 %58, 0
  %60 = mul nsw i64 1, %40
  %61 = getelementptr i32, ptr %44, i64 %59
  store i32 %55, ptr %61, align 4
  %62 = add nsw i64 %51, 1
  %63 = sub i64 %52, 1
  br label %50

64:                                               ; preds = %50
  call void @_FortranAAssign(ptr @_QMshared_stateEweights, ptr %6, ptr @_QQclX465e60bb97d99c8033b35db35c88d367, i32 22)
  call void @free(ptr %44)
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr @_QMshared_stateEweights, i32 48, i1 false)
  %65 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 0
  %66 = load i64, ptr %65, align 8
  %67 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 1
  %68 = load i64, ptr %67, align 8
  %69 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 2
  %70 = load i64, ptr %69, align 8
  %71 = sub i64 %68, 1
  %72 = sub i64 %71, 0
  %73 = add i64 %72, 1
  %74 = mul i64 1, %73
  %75 = mul i64 %74, 4
  %76 = load ptr, ptr @_QMshared_stateEweights, align 8
  %array_offset = getelementptr inbounds i32, ptr %76, i64 0
  %77 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %78 = sdiv exact i64 40, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %79 = icmp eq ptr %array_offset, null
  %80 = select i1 %79, i64 0, i64 %75
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes, i64 40, i1 false)
  %81 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr @_QMshared_stateEweights, ptr %81, align 8
  %82 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr @_QMshared_stateEweights, ptr %82, align 8
  %83 = getelementptr inbounds [5 x i64], ptr %.offload_sizes, i32 0, i32 0
  store i64 %77, ptr %83, align 8
  %84 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %84, align 8
  %85 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr @_QMshared_stateEweights, ptr %85, align 8
  %86 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr @_QMshared_stateEweights, ptr %86, align 8
  %87 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %87, align 8
  %88 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr @_QMshared_stateEweights, ptr %88, align 8
  %89 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QMshared_stateEweights, i64 8), ptr %89, align 8
  %90 = getelementptr inbounds [5 x i64], ptr %.offload_sizes, i32 0, i32 2
  store i64 %78, ptr %90, align 8
  %91 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %91, align 8
  %92 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 3
  store ptr @_QMshared_stateEweights, ptr %92, align 8
  %93 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 3
  store ptr @_QMshared_stateEweights, ptr %93, align 8
  %94 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 3
  store ptr null, ptr %94, align 8
  %95 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 4
  store ptr @_QMshared_stateEweights, ptr %95, align 8
  %96 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 4
  store ptr %array_offset, ptr %96, align 8
  %97 = getelementptr inbounds [5 x i64], ptr %.offload_sizes, i32 0, i32 4
  store i64 %80, ptr %97, align 8
  %98 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 4
  store ptr null, ptr %98, align 8
  %99 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %100 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %101 = getelementptr inbounds [5 x i64], ptr %.offload_sizes, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @3, i64 -1, i32 5, ptr %99, ptr %100, ptr %101, ptr @.offload_maptypes, ptr @.offload_mapnames, ptr null)
  %array_offset1 = getelementptr inbounds [8 x i32], ptr %11, i64 0, i64 0
  %102 = load i32, ptr %10, align 4
  store i32 %102, ptr %.casted, align 4
  %103 = load ptr, ptr %.casted, align 8
  %104 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0
  store ptr @_QMshared_stateEfar_decl_tgt_ref_ptr, ptr %104, align 8
  %105 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs3, i32 0, i32 0
  store ptr @_QMshared_stateEfar, ptr %105, align 8
  %106 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers4, i64 0, i64 0
  store ptr null, ptr %106, align 8
  %107 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs2, i32 0, i32 1
  store ptr %11, ptr %107, align 8
  %108 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs3, i32 0, i32 1
  store ptr %array_offset1, ptr %108, align 8
  %109 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers4, i64 0, i64 1
  store ptr null, ptr %109, align 8
  %110 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs2, i32 0, i32 2
  store ptr %103, ptr %110, align 8
  %111 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs3, i32 0, i32 2
  store ptr %103, ptr %111, align 8
  %112 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers4, i64 0, i64 2
  store ptr null, ptr %112, align 8
  %113 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0
  %114 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs3, i32 0, i32 0
  %115 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %115, align 4
  %116 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 3, ptr %116, align 4
  %117 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %113, ptr %117, align 8
  %118 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %114, ptr %118, align 8
  %119 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr @.offload_sizes.1, ptr %119, align 8
  %120 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.2, ptr %120, align 8
  %121 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.3, ptr %121, align 8
  %122 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %122, align 8
  %123 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 8, ptr %123, align 8
  %124 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %124, align 8
  %125 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] zeroinitializer, ptr %125, align 4
  %126 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %126, align 4
  %127 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %127, align 4
  %128 = call i32 @__tgt_target_kernel(ptr @3, i64 -1, i32 0, i32 0, ptr @.__omp_offloading_fe00_98c9bd__QQmain_l24.region_id, ptr %kernel_args)
  %129 = icmp ne i32 %128, 0
  br i1 %129, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %64
  call void @__omp_offloading_fe00_98c9bd__QQmain_l24(ptr %11, ptr %10)
  br label %omp_offload.cont

130:                                              ; preds = %13
  store i32 %14, ptr %9, align 4
  ret void

omp_offload.cont:                                 ; preds = %omp_offload.failed, %64
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr @_QMshared_stateEweights, i32 48, i1 false)
  %131 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 0
  %132 = load i64, ptr %131, align 8
  %133 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 1
  %134 = load i64, ptr %133, align 8
  %135 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 2
  %136 = load i64, ptr %135, align 8
  %137 = sub i64 %134, 1
  %138 = sub i64 %137, 0
  %139 = add i64 %138, 1
  %140 = mul i64 1, %139
  %141 = mul i64 %140, 4
  %142 = load ptr, ptr @_QMshared_stateEweights, align 8
  %array_offset5 = getelementptr inbounds i32, ptr %142, i64 0
  %143 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %144 = sdiv exact i64 40, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %145 = icmp eq ptr %array_offset5, null
  %146 = select i1 %145, i64 0, i64 %141
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes9, ptr align 8 @.offload_sizes.4, i64 40, i1 false)
  %147 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs6, i32 0, i32 0
  store ptr @_QMshared_stateEweights, ptr %147, align 8
  %148 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs7, i32 0, i32 0
  store ptr @_QMshared_stateEweights, ptr %148, align 8
  %149 = getelementptr inbounds [5 x i64], ptr %.offload_sizes9, i32 0, i32 0
  store i64 %143, ptr %149, align 8
  %150 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers8, i64 0, i64 0
  store ptr null, ptr %150, align 8
  %151 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs6, i32 0, i32 1
  store ptr @_QMshared_stateEweights, ptr %151, align 8
  %152 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs7, i32 0, i32 1
  store ptr @_QMshared_stateEweights, ptr %152, align 8
  %153 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers8, i64 0, i64 1
  store ptr null, ptr %153, align 8
  %154 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs6, i32 0, i32 2
  store ptr @_QMshared_stateEweights, ptr %154, align 8
  %155 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs7, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QMshared_stateEweights, i64 8), ptr %155, align 8
  %156 = getelementptr inbounds [5 x i64], ptr %.offload_sizes9, i32 0, i32 2
  store i64 %144, ptr %156, align 8
  %157 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers8, i64 0, i64 2
  store ptr null, ptr %157, align 8
  %158 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs6, i32 0, i32 3
  store ptr @_QMshared_stateEweights, ptr %158, align 8
  %159 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs7, i32 0, i32 3
  store ptr @_QMshared_stateEweights, ptr %159, align 8
  %160 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers8, i64 0, i64 3
  store ptr null, ptr %160, align 8
  %161 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs6, i32 0, i32 4
  store ptr @_QMshared_stateEweights, ptr %161, align 8
  %162 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs7, i32 0, i32 4
  store ptr %array_offset5, ptr %162, align 8
  %163 = getelementptr inbounds [5 x i64], ptr %.offload_sizes9, i32 0, i32 4
  store i64 %146, ptr %163, align 8
  %164 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers8, i64 0, i64 4
  store ptr null, ptr %164, align 8
  %165 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs6, i32 0, i32 0
  %166 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs7, i32 0, i32 0
  %167 = getelementptr inbounds [5 x i64], ptr %.offload_sizes9, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @3, i64 -1, i32 5, ptr %165, ptr %166, ptr %167, ptr @.offload_maptypes.5, ptr @.offload_mapnames.6, ptr null)
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr @_QMshared_stateEweights, i32 48, i1 false)
  %168 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0
  %169 = load ptr, ptr %168, align 8
  call void @free(ptr %169)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr @_QMshared_stateEweights, ptr %2, i32 48, i1 false)
  %170 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A2869302C31782929, i64 10, ptr null, i32 6, ptr @_QQclX465e60bb97d99c8033b35db35c88d367, i32 31)
  %171 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 8, i64 4]] }, ptr %11, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %171, ptr %1, align 8
  %172 = call i1 @_FortranAioOutputDescriptor(ptr %170, ptr %1)
  %173 = call i1 @_FortranAioOutputDescriptor(ptr %170, ptr %7)
  %174 = call i32 @_FortranAioEndIoStatement(ptr %170)
  %175 = load i32, ptr %9, align 4
  %176 = add nsw i32 %175, 1
  %177 = sub i64 %15, 1
  br label %13
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputDescriptor(ptr, ptr)

declare i32 @_FortranAioEndIoStatement(ptr)

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr)

declare void @_FortranAProgramEndStatement()

define i32 @main(i32 %0, ptr %1, ptr %2) {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  call void @_QQmain()
  call void @_FortranAProgramEndStatement()
  ret i32 0
}

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

; Function Attrs: nounwind
declare void @__tgt_target_data_begin_mapper(ptr, i64, i32, ptr, ptr, ptr, ptr, ptr, ptr) #1

define internal void @__omp_offloading_fe00_98c9bd__QQmain_l24(ptr %0, ptr %1) {
entry:
  %structArg = alloca { ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @3, i32 1, ptr @__omp_offloading_fe00_98c9bd__QQmain_l24..omp_par.7, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  ret void
}

define internal void @__omp_offloading_fe00_98c9bd__QQmain_l24..omp_par.7(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) {
teams.alloca:
  %gep_ = getelementptr { ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !9
  %structArg = alloca { ptr }, align 8
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @3)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_1 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_1, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @3, i32 1, ptr @__omp_offloading_fe00_98c9bd__QQmain_l24..omp_par, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98c9bd__QQmain_l24..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !9
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %p.distupperbound = alloca i32, align 4
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region4

omp.par.region4:                                  ; preds = %omp.private.init
  br label %distribute.alloca

distribute.alloca:                                ; preds = %omp.par.region4
  br label %omp.region.after_alloca7

omp.region.after_alloca7:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca5

omp.region.after_alloca5:                         ; preds = %omp.region.after_alloca7
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca5
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.distribute.region
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4
  store i32 7, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num10 = call i32 @__kmpc_global_thread_num(ptr @3)
  call void @__kmpc_dist_for_static_init_4u(ptr @3, i32 %omp_global_thread_num10, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0)
  %2 = load i32, ptr %p.lowerbound, align 4
  %3 = load i32, ptr %p.upperbound, align 4
  %4 = sub i32 %3, %2
  %5 = add i32 %4, 1
  br label %omp_loop.header

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ]
  br label %omp_loop.cond

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %5
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @3, i32 %omp_global_thread_num10)
  %omp_global_thread_num11 = call i32 @__kmpc_global_thread_num(ptr @3)
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num11)
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont8

omp.region.cont8:                                 ; preds = %omp_loop.after
  br label %omp.region.cont6

omp.region.cont6:                                 ; preds = %omp.region.cont8
  br label %distribute.exit

distribute.exit:                                  ; preds = %omp.region.cont6
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %distribute.exit
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont3
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_loop.body:                                    ; preds = %omp_loop.cond
  %6 = add i32 %omp_loop.iv, %2
  %7 = mul i32 %6, 1
  %8 = add i32 %7, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %8, ptr %omp.private.alloc, align 4
  %9 = load i32, ptr %omp.private.alloc, align 4
  %10 = call i32 @_QMshared_statePweighted(i32 %9)
  %11 = load i32, ptr %omp.private.alloc, align 4
  %12 = sext i32 %11 to i64
  %13 = sub nsw i64 %12, 1
  %14 = mul nsw i64 %13, 1
  %15 = mul nsw i64 %14, 1
  %16 = add nsw i64 %15, 0
  %17 = getelementptr i32, ptr %loadgep_, i64 %16
  store i32 %10, ptr %17, align 4
  %18 = load i32, ptr %omp.private.alloc, align 4
  %19 = sub i32 0, %18
  %20 = sext i32 %18 to i64
  %21 = sub nsw i64 %20, 1
  %22 = mul nsw i64 %21, 1
  %23 = mul nsw i64 %22, 1
  %24 = add nsw i64 %23, 0
  %25 = getelementptr i32, ptr @_QMshared_stateEfar, i64 %24
  store i32 %19, ptr %25, align 4
  br label %omp.region.cont9

omp.region.cont9:                                 ; preds = %omp.loop_nest.region
  br label %omp_loop.inc

omp_loop.inc:                                     ; preds = %omp.region.cont9
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1
  br label %omp_loop.header

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #1

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) #1

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #2

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #1

; Function Attrs: nounwind
declare void @__tgt_target_data_end_mapper(ptr, i64, i32, ptr, ptr, ptr, ptr, ptr, ptr) #1

; Function Attrs: nounwind
declare !callback !10 void @__kmpc_fork_call(ptr, i32, ptr, ...) #1

; Function Attrs: nounwind
declare !callback !10 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #1

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nounwind }
attributes #2 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3, !4, !5}
!llvm.offloading.symbols = !{!6, !7, !8}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 0, i32 65024, i32 10013117, !"_QQmain", i32 24, i32 0, i32 2}
!4 = !{i32 1, !"_QMshared_stateEfar_decl_tgt_ref_ptr", i32 1, i32 0}
!5 = !{i32 1, !"_QMshared_stateEweights", i32 0, i32 1}
!6 = !{ptr @.offloading.entry_name}
!7 = !{ptr @.offloading.entry_name.8}
!8 = !{ptr @.offloading.entry_name.9}
!9 = !{i64 1}
!10 = !{!11}
!11 = !{i64 2, i64 -1, i64 -1, i1 true}
