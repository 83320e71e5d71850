; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX6F66666C6F61646564 = comdat any

$_QQclX282A28612C31782929 = comdat any

$_QQclX0309a66d95896b2e69109597176d67b0 = comdat any

@_QFEplain = internal global [6 x i8] c"stream"
@_QFEwords = internal global [3 x [5 x i8]] [[5 x i8] c"alpha", [5 x i8] c"bravo", [5 x i8] c"delta"]
@_QQclX6F66666C6F61646564 = linkonce constant [9 x i8] c"offloaded", comdat
@_QQclX282A28612C31782929 = linkonce constant [9 x i8] c"(*(a,1x))", comdat
@_QQclX0309a66d95896b2e69109597176d67b0 = linkonce constant [54 x i8] c"/tmp/trees/host/tests/cases/programs/data_strings.f90\00", comdat
@0 = private unnamed_addr constant [73 x i8] c";/tmp/trees/host/tests/cases/programs/data_strings.f90;words(2:3);4;19;;\00", align 1
@1 = private unnamed_addr constant [67 x i8] c";/tmp/trees/host/tests/cases/programs/data_strings.f90;text;5;32;;\00", align 1
@2 = private unnamed_addr constant [70 x i8] c";/tmp/trees/host/tests/cases/programs/data_strings.f90;unknown;5;32;;\00", align 1
@.__omp_offloading_fe00_98c9bb__QQmain_l8.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [6 x i64] [i64 10, i64 0, i64 0, i64 0, i64 8, i64 0]
@.offload_maptypes = private unnamed_addr constant [6 x i64] [i64 35, i64 32, i64 562949953421317, i64 562949953421317, i64 562949953421315, i64 562949953421331]
@.offload_mapnames = private constant [6 x ptr] [ptr @0, ptr @1, ptr @1, ptr @1, ptr @2, ptr @2]
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@5 = private unnamed_addr constant [65 x i8] c";/tmp/trees/host/tests/cases/programs/data_strings.f90;s;16;21;;\00", align 1
@6 = private unnamed_addr constant [70 x i8] c";/tmp/trees/host/tests/cases/programs/data_strings.f90;unknown;15;3;;\00", align 1
@.__omp_offloading_fe00_98c9bb__QFPswap_ends_l18.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [6 x i64] [i64 0, i64 0, i64 0, i64 0, i64 8, i64 0]
@.offload_maptypes.2 = private unnamed_addr constant [6 x i64] [i64 35, i64 32, i64 562949953421829, i64 562949953421829, i64 562949953421825, i64 562949953421841]
@.offload_mapnames.3 = private constant [6 x ptr] [ptr @5, ptr @6, ptr @6, ptr @6, ptr @6, ptr @6]
@.offloading.entry_name = internal unnamed_addr constant [40 x i8] c"__omp_offloading_fe00_98c9bb__QQmain_l8\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9bb__QQmain_l8 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9bb__QQmain_l8.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.4 = internal unnamed_addr constant [47 x i8] c"__omp_offloading_fe00_98c9bb__QFPswap_ends_l18\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9bb__QFPswap_ends_l18 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9bb__QFPswap_ends_l18.region_id, ptr @.offloading.entry_name.4, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() {
  %.offload_baseptrs = alloca [6 x ptr], align 8
  %.offload_ptrs = alloca [6 x ptr], align 8
  %.offload_mappers = alloca [6 x ptr], align 8
  %.offload_sizes = alloca [6 x i64], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8
  store { ptr, i64, i32, i8, i8, i8, i8 } { ptr null, i64 0, i32 20240719, i8 0, i8 40, i8 2, i8 0 }, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %4, i32 24, i1 false)
  store { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QQclX6F66666C6F61646564, i64 9, i32 20240719, i8 0, i8 40, i8 0, i8 0 }, ptr %3, align 8
  call void @_FortranAAssign(ptr %5, ptr %3, ptr @_QQclX0309a66d95896b2e69109597176d67b0, i32 7)
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %5, i32 0, i32 0
  br label %entry

entry:                                            ; preds = %0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %5, i32 1
  %9 = ptrtoint ptr %8 to i64
  %10 = ptrtoint ptr %5 to i64
  %11 = sub i64 %9, %10
  %12 = sdiv exact i64 %11, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %5, i32 1
  %14 = ptrtoint ptr %6 to i64
  %15 = ptrtoint ptr %5 to i64
  %16 = sub i64 %14, %15
  %17 = sdiv exact i64 %16, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %18 = getelementptr ptr, ptr %6, i32 1
  %19 = ptrtoint ptr %13 to i64
  %20 = ptrtoint ptr %18 to i64
  %21 = sub i64 %19, %20
  %22 = sdiv exact i64 %21, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %23 = icmp eq ptr %7, null
  %24 = select i1 %23, i64 0, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes, i64 48, i1 false)
  %25 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr @_QFEwords, ptr %25, align 8
  %26 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEwords, i64 1), ptr %26, align 8
  %27 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %27, align 8
  %28 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr %5, ptr %28, align 8
  %29 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr %5, ptr %29, align 8
  %30 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 1
  store i64 %12, ptr %30, align 8
  %31 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %31, align 8
  %32 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr %5, ptr %32, align 8
  %33 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr %5, ptr %33, align 8
  %34 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 2
  store i64 %17, ptr %34, align 8
  %35 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %35, align 8
  %36 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 3
  store ptr %5, ptr %36, align 8
  %37 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 3
  store ptr %18, ptr %37, align 8
  %38 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 3
  store i64 %22, ptr %38, align 8
  %39 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 3
  store ptr null, ptr %39, align 8
  %40 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 4
  store ptr %5, ptr %40, align 8
  %41 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 4
  store ptr %6, ptr %41, align 8
  %42 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 4
  store ptr null, ptr %42, align 8
  %43 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 5
  store ptr %6, ptr %43, align 8
  %44 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 5
  store ptr %7, ptr %44, align 8
  %45 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 5
  store i64 %24, ptr %45, align 8
  %46 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 5
  store ptr null, ptr %46, align 8
  %47 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %48 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %49 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 0
  %50 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %50, align 4
  %51 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 6, ptr %51, align 4
  %52 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %47, ptr %52, align 8
  %53 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %48, ptr %53, align 8
  %54 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr %49, ptr %54, align 8
  %55 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes, ptr %55, align 8
  %56 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames, ptr %56, align 8
  %57 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %57, align 8
  %58 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %58, align 8
  %59 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %59, align 8
  %60 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %60, align 4
  %61 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %61, align 4
  %62 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %62, align 4
  %63 = call i32 @__tgt_target_kernel(ptr @4, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9bb__QQmain_l8.region_id, ptr %kernel_args)
  %64 = icmp ne i32 %63, 0
  br i1 %64, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98c9bb__QQmain_l8(ptr @_QFEwords, ptr %5)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  call void @_QFPswap_ends(ptr @_QFEplain, i64 6)
  %65 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A28612C31782929, i64 9, ptr null, i32 6, ptr @_QQclX0309a66d95896b2e69109597176d67b0, i32 13)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEwords, i64 5, i32 20240719, i8 1, i8 40, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 5]] }, ptr %2, align 8
  %66 = call i1 @_FortranAioOutputDescriptor(ptr %65, ptr %2)
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %5, i32 24, i1 false)
  %67 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %1, i32 0, i32 0
  %68 = load ptr, ptr %67, align 8
  %69 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %1, i32 0, i32 1
  %70 = load i64, ptr %69, align 8
  %71 = call i1 @_FortranAioOutputAscii(ptr %65, ptr %68, i64 %70)
  %72 = call i1 @_FortranAioOutputAscii(ptr %65, ptr @_QFEplain, i64 6)
  %73 = call i32 @_FortranAioEndIoStatement(ptr %65)
  ret void
}

define internal void @_QFPswap_ends(ptr noalias %0, i64 %1) {
  %.offload_baseptrs = alloca [6 x ptr], align 8
  %.offload_ptrs = alloca [6 x ptr], align 8
  %.offload_mappers = alloca [6 x ptr], align 8
  %.offload_sizes = alloca [6 x i64], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %3 = alloca [1 x i8], i64 1, align 1
  %4 = alloca { ptr, i64 }, i64 1, align 8
  %5 = insertvalue { ptr, i64 } undef, ptr %0, 0
  %6 = insertvalue { ptr, i64 } %5, i64 %1, 1
  %7 = extractvalue { ptr, i64 } %6, 0
  %8 = extractvalue { ptr, i64 } %6, 1
  %9 = insertvalue { ptr, i64 } undef, ptr %7, 0
  %10 = insertvalue { ptr, i64 } %9, i64 %8, 1
  %11 = extractvalue { ptr, i64 } %10, 0
  %12 = extractvalue { ptr, i64 } %10, 1
  %13 = sub i64 %12, 1
  store { ptr, i64 } %6, ptr %4, align 8
  %14 = sub i64 %8, 1
  %15 = getelementptr { ptr, i64 }, ptr %4, i32 0, i32 0
  %16 = sub i64 %13, 0
  %17 = add i64 %16, 1
  %18 = mul i64 1, %17
  %19 = mul i64 %18, 1
  %20 = sub i64 %14, 0
  %21 = add i64 %20, 1
  %22 = mul i64 1, %21
  %23 = mul i64 %22, 1
  br label %entry

entry:                                            ; preds = %2
  %array_offset = getelementptr inbounds i8, ptr %7, i64 0
  %24 = load ptr, ptr %15, align 8
  %array_offset1 = getelementptr inbounds i8, ptr %24, i64 0
  %25 = getelementptr { ptr, i64 }, ptr %4, i32 1
  %26 = ptrtoint ptr %25 to i64
  %27 = ptrtoint ptr %4 to i64
  %28 = sub i64 %26, %27
  %29 = sdiv exact i64 %28, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %30 = getelementptr { ptr, i64 }, ptr %4, i32 1
  %31 = ptrtoint ptr %15 to i64
  %32 = ptrtoint ptr %4 to i64
  %33 = sub i64 %31, %32
  %34 = sdiv exact i64 %33, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %35 = getelementptr ptr, ptr %15, i32 1
  %36 = ptrtoint ptr %30 to i64
  %37 = ptrtoint ptr %35 to i64
  %38 = sub i64 %36, %37
  %39 = sdiv exact i64 %38, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %40 = icmp eq ptr %array_offset1, null
  %41 = select i1 %40, i64 0, i64 %23
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes.1, i64 48, i1 false)
  %42 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr %7, ptr %42, align 8
  %43 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr %array_offset, ptr %43, align 8
  %44 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 0
  store i64 %19, ptr %44, align 8
  %45 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %45, align 8
  %46 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr %4, ptr %46, align 8
  %47 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr %4, ptr %47, align 8
  %48 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 1
  store i64 %29, ptr %48, align 8
  %49 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %49, align 8
  %50 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr %4, ptr %50, align 8
  %51 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr %4, ptr %51, align 8
  %52 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 2
  store i64 %34, ptr %52, align 8
  %53 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %53, align 8
  %54 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 3
  store ptr %4, ptr %54, align 8
  %55 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 3
  store ptr %35, ptr %55, align 8
  %56 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 3
  store i64 %39, ptr %56, align 8
  %57 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 3
  store ptr null, ptr %57, align 8
  %58 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 4
  store ptr %4, ptr %58, align 8
  %59 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 4
  store ptr %15, ptr %59, align 8
  %60 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 4
  store ptr null, ptr %60, align 8
  %61 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 5
  store ptr %15, ptr %61, align 8
  %62 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 5
  store ptr %array_offset1, ptr %62, align 8
  %63 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 5
  store i64 %41, ptr %63, align 8
  %64 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 5
  store ptr null, ptr %64, align 8
  %65 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %66 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %67 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 0
  %68 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %68, align 4
  %69 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 6, ptr %69, align 4
  %70 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %65, ptr %70, align 8
  %71 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %66, ptr %71, align 8
  %72 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr %67, ptr %72, align 8
  %73 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.2, ptr %73, align 8
  %74 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.3, ptr %74, align 8
  %75 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %75, align 8
  %76 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %76, align 8
  %77 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %77, align 8
  %78 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %78, align 4
  %79 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %79, align 4
  %80 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %80, align 4
  %81 = call i32 @__tgt_target_kernel(ptr @4, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9bb__QFPswap_ends_l18.region_id, ptr %kernel_args)
  %82 = icmp ne i32 %81, 0
  br i1 %82, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98c9bb__QFPswap_ends_l18(ptr %7, ptr %4)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  ret void
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputDescriptor(ptr, ptr)

declare zeroext i1 @_FortranAioOutputAscii(ptr, ptr, i64)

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

define internal void @__omp_offloading_fe00_98c9bb__QQmain_l8(ptr %0, ptr %1) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 5
  %4 = load [1 x i8], ptr %3, align 1
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 14
  store [1 x i8] %4, ptr %5, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %1, i32 24, i1 false)
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %2, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr [1 x i8], ptr %7, i64 7
  %9 = getelementptr [1 x i8], ptr %7, i64 8
  %10 = load [1 x i8], ptr %8, align 1
  store [1 x i8] %10, ptr %9, align 1
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #1

define internal void @__omp_offloading_fe00_98c9bb__QFPswap_ends_l18(ptr %0, ptr %1) {
entry:
  %omp.private.alloc = alloca [1 x i8], align 1
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  br label %omp.target

omp.target:                                       ; preds = %omp.private.init
  %2 = getelementptr [1 x i8], ptr %0, i64 0
  %3 = load [1 x i8], ptr %2, align 1
  store [1 x i8] %3, ptr %omp.private.alloc, align 1
  %4 = getelementptr [1 x i8], ptr %0, i64 5
  %5 = load [1 x i8], ptr %4, align 1
  store [1 x i8] %5, ptr %2, align 1
  %6 = load [1 x i8], ptr %omp.private.alloc, align 1
  store [1 x i8] %6, ptr %4, align 1
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3, !4}
!llvm.offloading.symbols = !{!5, !6}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 0, i32 65024, i32 10013115, !"_QFPswap_ends", i32 18, i32 0, i32 1}
!4 = !{i32 0, i32 65024, i32 10013115, !"_QQmain", i32 8, i32 0, i32 0}
!5 = !{ptr @.offloading.entry_name}
!6 = !{ptr @.offloading.entry_name.4}
