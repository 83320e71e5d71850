; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX2832302869302C31782929 = comdat any

$_QQclXf0afe28e2d951dd541420d0326f752e8 = comdat any

@_QFEcube = internal global [5 x [3 x [4 x i32]]] zeroinitializer
@_QFEline = internal global [10 x i32] zeroinitializer
@_QFEnever = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QQroX4x3x5xi4X0 = internal constant [5 x [3 x [4 x i32]]] [[3 x [4 x i32]] [[4 x i32] [i32 1, i32 2, i32 3, i32 4], [4 x i32] [i32 5, i32 6, i32 7, i32 8], [4 x i32] [i32 9, i32 10, i32 11, i32 12]], [3 x [4 x i32]] [[4 x i32] [i32 13, i32 14, i32 15, i32 16], [4 x i32] [i32 17, i32 18, i32 19, i32 20], [4 x i32] [i32 21, i32 22, i32 23, i32 24]], [3 x [4 x i32]] [[4 x i32] [i32 25, i32 26, i32 27, i32 28], [4 x i32] [i32 29, i32 30, i32 31, i32 32], [4 x i32] [i32 33, i32 34, i32 35, i32 36]], [3 x [4 x i32]] [[4 x i32] [i32 37, i32 38, i32 39, i32 40], [4 x i32] [i32 41, i32 42, i32 43, i32 44], [4 x i32] [i32 45, i32 46, i32 47, i32 48]], [3 x [4 x i32]] [[4 x i32] [i32 49, i32 50, i32 51, i32 52], [4 x i32] [i32 53, i32 54, i32 55, i32 56], [4 x i32] [i32 57, i32 58, i32 59, i32 60]]]
@_QQroX10xi4X1 = internal constant [10 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10]
@_QQclX2832302869302C31782929 = linkonce constant [11 x i8] c"(20(i0,1x))", comdat
@_QQclXf0afe28e2d951dd541420d0326f752e8 = linkonce constant [54 x i8] c"/tmp/trees/host/tests/cases/programs/data_dummies.f90\00", comdat
@0 = private unnamed_addr constant [74 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;cube(:,2,3);4;14;;\00", align 1
@.__omp_offloading_fe00_98c9ba__QQmain_l8.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [1 x i64] [i64 16]
@.offload_maptypes = private unnamed_addr constant [1 x i64] [i64 35]
@.offload_mapnames = private constant [1 x ptr] [ptr @0]
@1 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @1 }, align 8
@3 = private unnamed_addr constant [68 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;never;5;27;;\00", align 1
@4 = private unnamed_addr constant [69 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;scalar;5;37;;\00", align 1
@5 = private unnamed_addr constant [70 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;unknown;5;27;;\00", align 1
@6 = private unnamed_addr constant [70 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;unknown;5;37;;\00", align 1
@.__omp_offloading_fe00_98c9ba__QQmain_l17.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [10 x i64] [i64 0, i64 0, i64 0, i64 8, i64 0, i64 0, i64 0, i64 0, i64 8, i64 0]
@.offload_maptypes.2 = private unnamed_addr constant [10 x i64] [i64 32, i64 281474976710661, i64 281474976710661, i64 281474976710659, i64 281474976710675, i64 32, i64 1688849860263941, i64 1688849860263941, i64 1688849860263939, i64 1688849860263955]
@.offload_mapnames.3 = private constant [10 x ptr] [ptr @3, ptr @3, ptr @3, ptr @5, ptr @5, ptr @4, ptr @4, ptr @4, ptr @6, ptr @6]
@7 = private unnamed_addr constant [72 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;a(:,3,4);23;22;;\00", align 1
@8 = private unnamed_addr constant [71 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;unknown;23;22;;\00", align 1
@.__omp_offloading_fe00_98c9ba__QFPexplicit_l24.region_id = weak constant i8 0
@.offload_sizes.4 = private unnamed_addr constant [3 x i64] [i64 0, i64 4, i64 4]
@.offload_maptypes.5 = private unnamed_addr constant [3 x i64] [i64 35, i64 800, i64 800]
@.offload_mapnames.6 = private constant [3 x ptr] [ptr @7, ptr @8, ptr @8]
@9 = private unnamed_addr constant [74 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;a(:,2:3,5);29;16;;\00", align 1
@.__omp_offloading_fe00_98c9ba__QFPshaped_l30.region_id = weak constant i8 0
@.offload_sizes.7 = private unnamed_addr constant [5 x i64] [i64 0, i64 0, i64 0, i64 8, i64 0]
@.offload_maptypes.8 = private unnamed_addr constant [5 x i64] [i64 32, i64 281474976710661, i64 281474976710661, i64 281474976710659, i64 281474976710675]
@.offload_mapnames.9 = private constant [5 x ptr] [ptr @9, ptr @9, ptr @9, ptr @9, ptr @9]
@10 = private unnamed_addr constant [70 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;a(6:9);35;16;;\00", align 1
@.__omp_offloading_fe00_98c9ba__QFPsized_l36.region_id = weak constant i8 0
@.offload_sizes.10 = private unnamed_addr constant [1 x i64] [i64 16]
@.offload_maptypes.11 = private unnamed_addr constant [1 x i64] [i64 35]
@.offload_mapnames.12 = private constant [1 x ptr] [ptr @10]
@11 = private unnamed_addr constant [65 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;a;41;16;;\00", align 1
@12 = private unnamed_addr constant [69 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;extra;42;26;;\00", align 1
@13 = private unnamed_addr constant [71 x i8] c";/tmp/trees/host/tests/cases/programs/data_dummies.f90;unknown;45;11;;\00", align 1
@.__omp_offloading_fe00_98c9ba__QFPperhaps_l45.region_id = weak constant i8 0
@.offload_sizes.13 = private unnamed_addr constant [11 x i64] [i64 0, i64 0, i64 0, i64 8, i64 0, i64 0, i64 0, i64 0, i64 8, i64 0, i64 4]
@.offload_maptypes.14 = private unnamed_addr constant [11 x i64] [i64 32, i64 281474976710661, i64 281474976710661, i64 281474976710659, i64 281474976710675, i64 32, i64 1688849860263941, i64 1688849860263941, i64 1688849860263937, i64 1688849860263953, i64 289]
@.offload_mapnames.15 = private constant [11 x ptr] [ptr @11, ptr @11, ptr @11, ptr @11, ptr @11, ptr @12, ptr @12, ptr @12, ptr @12, ptr @12, ptr @13]
@.offloading.entry_name = internal unnamed_addr constant [40 x i8] c"__omp_offloading_fe00_98c9ba__QQmain_l8\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9ba__QQmain_l8 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QQmain_l8.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.16 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98c9ba__QQmain_l17\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9ba__QQmain_l17 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QQmain_l17.region_id, ptr @.offloading.entry_name.16, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.17 = internal unnamed_addr constant [46 x i8] c"__omp_offloading_fe00_98c9ba__QFPexplicit_l24\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9ba__QFPexplicit_l24 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QFPexplicit_l24.region_id, ptr @.offloading.entry_name.17, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.18 = internal unnamed_addr constant [44 x i8] c"__omp_offloading_fe00_98c9ba__QFPshaped_l30\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9ba__QFPshaped_l30 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QFPshaped_l30.region_id, ptr @.offloading.entry_name.18, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.19 = internal unnamed_addr constant [43 x i8] c"__omp_offloading_fe00_98c9ba__QFPsized_l36\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9ba__QFPsized_l36 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QFPsized_l36.region_id, ptr @.offloading.entry_name.19, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.20 = internal unnamed_addr constant [45 x i8] c"__omp_offloading_fe00_98c9ba__QFPperhaps_l45\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9ba__QFPperhaps_l45 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QFPperhaps_l45.region_id, ptr @.offloading.entry_name.20, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

declare void @free(ptr)

declare ptr @malloc(i64)

define void @_QQmain() {
  %.offload_baseptrs1 = alloca [10 x ptr], align 8
  %.offload_ptrs2 = alloca [10 x ptr], align 8
  %.offload_mappers3 = alloca [10 x ptr], align 8
  %.offload_sizes = alloca [10 x i64], align 8
  %kernel_args4 = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs = alloca [1 x ptr], align 8
  %.offload_ptrs = alloca [1 x ptr], align 8
  %.offload_mappers = alloca [1 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %4 = alloca i32, i64 1, align 4
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8
  %12 = alloca i32, i64 1, align 4
  %13 = alloca i32, i64 1, align 4
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, i64 1, align 8
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  store { ptr, i64, i32, i8, i8, i8, i8 } { ptr null, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %10, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %11, ptr %10, i32 24, i1 false)
  store { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } { ptr @_QQroX4x3x5xi4X0, i64 4, i32 20240719, i8 3, i8 9, i8 0, i8 0, [3 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4], [3 x i64] [i64 1, i64 3, i64 16], [3 x i64] [i64 1, i64 5, i64 48]] }, ptr %9, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } { ptr @_QFEcube, i64 4, i32 20240719, i8 3, i8 9, i8 0, i8 0, [3 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4], [3 x i64] [i64 1, i64 3, i64 16], [3 x i64] [i64 1, i64 5, i64 48]] }, ptr %8, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %8, i32 96, i1 false)
  call void @_FortranAAssign(ptr %14, ptr %9, ptr @_QQclXf0afe28e2d951dd541420d0326f752e8, i32 6)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX10xi4X1, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 10, i64 4]] }, ptr %7, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEline, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 10, i64 4]] }, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %15, ptr %6, i32 48, i1 false)
  call void @_FortranAAssign(ptr %15, ptr %7, ptr @_QQclXf0afe28e2d951dd541420d0326f752e8, i32 7)
  br label %entry

entry:                                            ; preds = %0
  %16 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr @_QFEcube, ptr %16, align 8
  %17 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEcube, i64 112), ptr %17, align 8
  %18 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %20 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %21 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %21, align 4
  %22 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 1, ptr %22, align 4
  %23 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %19, ptr %23, align 8
  %24 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %20, ptr %24, align 8
  %25 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr @.offload_sizes, ptr %25, align 8
  %26 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes, ptr %26, align 8
  %27 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames, ptr %27, align 8
  %28 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %28, align 8
  %29 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %29, align 8
  %30 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %30, align 8
  %31 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %31, align 4
  %32 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %32, align 4
  %33 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %33, align 4
  %34 = call i32 @__tgt_target_kernel(ptr @2, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QQmain_l8.region_id, ptr %kernel_args)
  %35 = icmp ne i32 %34, 0
  br i1 %35, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98c9ba__QQmain_l8(ptr @_QFEcube)
  br label %omp_offload.cont

36:                                               ; preds = %40, %omp_offload.cont
  %37 = phi i64 [ %52, %40 ], [ 1, %omp_offload.cont ]
  %38 = phi i64 [ %53, %40 ], [ 2, %omp_offload.cont ]
  %39 = icmp sgt i64 %38, 0
  br i1 %39, label %40, label %54

40:                                               ; preds = %36
  %41 = sub nsw i64 %37, 1
  %42 = mul nsw i64 %41, 1
  %43 = mul nsw i64 %42, 1
  %44 = add nsw i64 %43, 0
  %45 = getelementptr i32, ptr getelementptr inbounds nuw (i8, ptr @_QFEline, i64 8), i64 %44
  %46 = load i32, ptr %45, align 4
  %47 = sub nsw i64 %37, 1
  %48 = mul nsw i64 %47, 1
  %49 = mul nsw i64 %48, 1
  %50 = add nsw i64 %49, 0
  %51 = getelementptr i32, ptr %147, i64 %50
  store i32 %46, ptr %51, align 4
  %52 = add nsw i64 %37, 1
  %53 = sub i64 %38, 1
  br label %36

54:                                               ; preds = %36
  %55 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %147, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %55, ptr %5, align 8
  call void @_QFPperhaps(ptr %6, ptr %5)
  call void @free(ptr %147)
  store i32 6, ptr %4, align 4
  %56 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %4, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %56, ptr %3, align 8
  call void @_FortranAAssign(ptr %11, ptr %3, ptr @_QQclXf0afe28e2d951dd541420d0326f752e8, i32 16)
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr @_QFEnever, i32 48, i1 false)
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %62 = load i64, ptr %61, align 8
  %63 = sub i64 %60, 1
  %64 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %11, i32 0, i32 0
  %65 = sub i64 %63, 0
  %66 = add i64 %65, 1
  %67 = mul i64 1, %66
  %68 = mul i64 %67, 4
  %69 = load ptr, ptr @_QFEnever, align 8
  %array_offset = getelementptr inbounds i32, ptr %69, i64 0
  %70 = load ptr, ptr %64, align 8
  %71 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %72 = sdiv exact i64 40, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %73 = icmp eq ptr %array_offset, null
  %74 = select i1 %73, i64 0, i64 %68
  %75 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %11, i32 1
  %76 = ptrtoint ptr %75 to i64
  %77 = ptrtoint ptr %11 to i64
  %78 = sub i64 %76, %77
  %79 = sdiv exact i64 %78, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %80 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %11, i32 1
  %81 = ptrtoint ptr %64 to i64
  %82 = ptrtoint ptr %11 to i64
  %83 = sub i64 %81, %82
  %84 = sdiv exact i64 %83, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %85 = getelementptr ptr, ptr %64, i32 1
  %86 = ptrtoint ptr %80 to i64
  %87 = ptrtoint ptr %85 to i64
  %88 = sub i64 %86, %87
  %89 = sdiv exact i64 %88, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %90 = icmp eq ptr %70, null
  %91 = select i1 %90, i64 0, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes.1, i64 80, i1 false)
  %92 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 0
  store ptr @_QFEnever, ptr %92, align 8
  %93 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 0
  store ptr @_QFEnever, ptr %93, align 8
  %94 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 0
  store i64 %71, ptr %94, align 8
  %95 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 0
  store ptr null, ptr %95, align 8
  %96 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 1
  store ptr @_QFEnever, ptr %96, align 8
  %97 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 1
  store ptr @_QFEnever, ptr %97, align 8
  %98 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 1
  store ptr null, ptr %98, align 8
  %99 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 2
  store ptr @_QFEnever, ptr %99, align 8
  %100 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEnever, i64 8), ptr %100, align 8
  %101 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 2
  store i64 %72, ptr %101, align 8
  %102 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 2
  store ptr null, ptr %102, align 8
  %103 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 3
  store ptr @_QFEnever, ptr %103, align 8
  %104 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 3
  store ptr @_QFEnever, ptr %104, align 8
  %105 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 3
  store ptr null, ptr %105, align 8
  %106 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 4
  store ptr @_QFEnever, ptr %106, align 8
  %107 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 4
  store ptr %array_offset, ptr %107, align 8
  %108 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 4
  store i64 %74, ptr %108, align 8
  %109 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 4
  store ptr null, ptr %109, align 8
  %110 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 5
  store ptr %11, ptr %110, align 8
  %111 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 5
  store ptr %11, ptr %111, align 8
  %112 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 5
  store i64 %79, ptr %112, align 8
  %113 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 5
  store ptr null, ptr %113, align 8
  %114 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 6
  store ptr %11, ptr %114, align 8
  %115 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 6
  store ptr %11, ptr %115, align 8
  %116 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 6
  store i64 %84, ptr %116, align 8
  %117 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 6
  store ptr null, ptr %117, align 8
  %118 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 7
  store ptr %11, ptr %118, align 8
  %119 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 7
  store ptr %85, ptr %119, align 8
  %120 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 7
  store i64 %89, ptr %120, align 8
  %121 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 7
  store ptr null, ptr %121, align 8
  %122 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 8
  store ptr %11, ptr %122, align 8
  %123 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 8
  store ptr %64, ptr %123, align 8
  %124 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 8
  store ptr null, ptr %124, align 8
  %125 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 9
  store ptr %64, ptr %125, align 8
  %126 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 9
  store ptr %70, ptr %126, align 8
  %127 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 9
  store i64 %91, ptr %127, align 8
  %128 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers3, i64 0, i64 9
  store ptr null, ptr %128, align 8
  %129 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs1, i32 0, i32 0
  %130 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs2, i32 0, i32 0
  %131 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 0
  %132 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 0
  store i32 3, ptr %132, align 4
  %133 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 1
  store i32 10, ptr %133, align 4
  %134 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 2
  store ptr %129, ptr %134, align 8
  %135 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 3
  store ptr %130, ptr %135, align 8
  %136 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 4
  store ptr %131, ptr %136, align 8
  %137 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 5
  store ptr @.offload_maptypes.2, ptr %137, align 8
  %138 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 6
  store ptr @.offload_mapnames.3, ptr %138, align 8
  %139 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 7
  store ptr null, ptr %139, align 8
  %140 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 8
  store i64 0, ptr %140, align 8
  %141 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 9
  store i64 0, ptr %141, align 8
  %142 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %142, align 4
  %143 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %143, align 4
  %144 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args4, i32 0, i32 12
  store i32 0, ptr %144, align 4
  %145 = call i32 @__tgt_target_kernel(ptr @2, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QQmain_l17.region_id, ptr %kernel_args4)
  %146 = icmp ne i32 %145, 0
  br i1 %146, label %omp_offload.failed5, label %omp_offload.cont6

omp_offload.failed5:                              ; preds = %54
  call void @__omp_offloading_fe00_98c9ba__QQmain_l17(ptr @_QFEnever, ptr %11)
  br label %omp_offload.cont6

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  store i32 4, ptr %12, align 4
  store i32 3, ptr %13, align 4
  call void @_QFPexplicit(ptr @_QFEcube, ptr %12, ptr %13)
  call void @_QFPshaped(ptr %8)
  call void @_QFPsized(ptr @_QFEline)
  call void @_QFPperhaps(ptr %6, ptr null)
  %147 = call ptr @malloc(i64 8)
  br label %36

omp_offload.cont6:                                ; preds = %omp_offload.failed5, %54
  %148 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX2832302869302C31782929, i64 11, ptr null, i32 6, ptr @_QQclXf0afe28e2d951dd541420d0326f752e8, i32 20)
  %149 = call i1 @_FortranAioOutputDescriptor(ptr %148, ptr %8)
  %150 = call i1 @_FortranAioOutputDescriptor(ptr %148, ptr %6)
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %11, i32 24, i1 false)
  %151 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %1, i32 0, i32 0
  %152 = load ptr, ptr %151, align 8
  %153 = load i32, ptr %152, align 4
  %154 = call i1 @_FortranAioOutputInteger32(ptr %148, i32 %153)
  %155 = call i32 @_FortranAioEndIoStatement(ptr %148)
  ret void
}

define internal void @_QFPexplicit(ptr noalias %0, ptr noalias %1, ptr noalias %2) {
  %.casted1 = alloca ptr, align 8
  %.casted = alloca ptr, align 8
  %.offload_baseptrs = alloca [3 x ptr], align 8
  %.offload_ptrs = alloca [3 x ptr], align 8
  %.offload_mappers = alloca [3 x ptr], align 8
  %.offload_sizes = alloca [3 x i64], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, align 8
  %5 = alloca i32, i64 1, align 4
  %6 = alloca i32, i64 1, align 4
  %7 = load i32, ptr %1, align 4
  store i32 %7, ptr %6, align 4
  %8 = sext i32 %7 to i64
  %9 = icmp sgt i64 %8, 0
  %10 = select i1 %9, i64 %8, i64 0
  %11 = load i32, ptr %2, align 4
  store i32 %11, ptr %5, align 4
  %12 = sext i32 %11 to i64
  %13 = icmp sgt i64 %12, 0
  %14 = select i1 %13, i64 %12, i64 0
  %15 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 3, i8 9, i8 0, i8 0, [3 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef], [3 x i64] undef, [3 x i64] undef] }, i64 %10, 7, 0, 1
  %16 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %15, i64 4, 7, 0, 2
  %17 = mul i64 4, %10
  %18 = mul i64 1, %10
  %19 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %16, i64 1, 7, 1, 0
  %20 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %19, i64 %14, 7, 1, 1
  %21 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %20, i64 %17, 7, 1, 2
  %22 = mul i64 %17, %14
  %23 = mul i64 %18, %14
  %24 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %21, i64 1, 7, 2, 0
  %25 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %24, i64 5, 7, 2, 1
  %26 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %25, i64 %22, 7, 2, 2
  %27 = mul i64 %22, 5
  %28 = mul i64 %23, 5
  %29 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %26, ptr %0, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %29, ptr %4, align 8
  %30 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 0
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 1
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 2
  %35 = load i64, ptr %34, align 8
  %36 = sub i64 %10, 1
  %37 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 1, i32 0
  %38 = load i64, ptr %37, align 8
  %39 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 1, i32 1
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 1, i32 2
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 2, i32 0
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 2, i32 1
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 2, i32 2
  %48 = load i64, ptr %47, align 8
  %49 = sub i64 %36, 0
  %50 = add i64 %49, 1
  %51 = mul i64 1, %50
  %52 = mul i64 %51, 1
  %53 = mul i64 %52, 1
  %54 = mul i64 %53, 4
  br label %entry

entry:                                            ; preds = %3
  %55 = mul i64 5, %10
  %56 = add i64 %55, 0
  %array_offset = getelementptr inbounds i32, ptr %0, i64 %56
  %57 = load i32, ptr %5, align 4
  store i32 %57, ptr %.casted, align 4
  %58 = load ptr, ptr %.casted, align 8
  %59 = load i32, ptr %6, align 4
  store i32 %59, ptr %.casted1, align 4
  %60 = load ptr, ptr %.casted1, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes.4, i64 24, i1 false)
  %61 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr %0, ptr %61, align 8
  %62 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr %array_offset, ptr %62, align 8
  %63 = getelementptr inbounds [3 x i64], ptr %.offload_sizes, i32 0, i32 0
  store i64 %54, ptr %63, align 8
  %64 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %64, align 8
  %65 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr %58, ptr %65, align 8
  %66 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr %58, ptr %66, align 8
  %67 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %67, align 8
  %68 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr %60, ptr %68, align 8
  %69 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr %60, ptr %69, align 8
  %70 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %70, align 8
  %71 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %72 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %73 = getelementptr inbounds [3 x i64], ptr %.offload_sizes, i32 0, i32 0
  %74 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %74, align 4
  %75 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 3, ptr %75, align 4
  %76 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %71, ptr %76, align 8
  %77 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %72, ptr %77, align 8
  %78 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr %73, ptr %78, align 8
  %79 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.5, ptr %79, align 8
  %80 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.6, ptr %80, align 8
  %81 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %81, align 8
  %82 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %82, align 8
  %83 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %83, align 8
  %84 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %84, align 4
  %85 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %85, align 4
  %86 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %86, align 4
  %87 = call i32 @__tgt_target_kernel(ptr @2, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QFPexplicit_l24.region_id, ptr %kernel_args)
  %88 = icmp ne i32 %87, 0
  br i1 %88, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98c9ba__QFPexplicit_l24(ptr %0, ptr %5, ptr %6)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  ret void
}

define internal void @_QFPshaped(ptr noalias %0) {
  %.offload_baseptrs = alloca [5 x ptr], align 8
  %.offload_ptrs = alloca [5 x ptr], align 8
  %.offload_mappers = alloca [5 x ptr], align 8
  %.offload_sizes = alloca [5 x i64], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, i64 1, align 8
  %4 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 6
  %5 = load i8, ptr %4, align 1
  %6 = and i8 %5, -2
  %7 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 3, i8 9, i8 0, i8 undef, [3 x [3 x i64]] undef }, i8 %6, 6
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 0
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 1
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 1, i32 0
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 1, i32 1
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 1, i32 2
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 2, i32 0
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 2, i32 1
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 2, i32 2
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  %28 = icmp eq i64 %11, 0
  %29 = select i1 %28, i64 1, i64 0
  %30 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %7, i64 %29, 7, 0, 0
  %31 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %30, i64 %11, 7, 0, 1
  %32 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %31, i64 %13, 7, 0, 2
  %33 = icmp eq i64 %17, 0
  %34 = select i1 %33, i64 1, i64 1
  %35 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %32, i64 %34, 7, 1, 0
  %36 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %35, i64 %17, 7, 1, 1
  %37 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %36, i64 %19, 7, 1, 2
  %38 = icmp eq i64 %23, 0
  %39 = select i1 %38, i64 1, i64 1
  %40 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %37, i64 %39, 7, 2, 0
  %41 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %40, i64 %23, 7, 2, 1
  %42 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %41, i64 %25, 7, 2, 2
  %43 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %42, ptr %27, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] } %43, ptr %2, align 8
  %44 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %49 = load i64, ptr %48, align 8
  %50 = sub i64 %47, 1
  %51 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 1, i32 0
  %52 = load i64, ptr %51, align 8
  %53 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 1, i32 1
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 1, i32 2
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 2, i32 0
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 2, i32 1
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 2, i32 2
  %62 = load i64, ptr %61, align 8
  %63 = ptrtoint ptr %2 to i64
  %64 = icmp ne i64 %63, 0
  br i1 %64, label %65, label %66

65:                                               ; preds = %1
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %2, i32 96, i1 false)
  br label %66

66:                                               ; preds = %65, %1
  %67 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %3, i32 0, i32 0
  %68 = sub i64 %50, 0
  %69 = add i64 %68, 1
  %70 = mul i64 1, %69
  %71 = mul i64 %70, 2
  %72 = mul i64 %71, 1
  %73 = mul i64 %72, 4
  %74 = mul i64 4, %54
  %75 = add i64 %74, 1
  %76 = mul i64 %75, %47
  %77 = add i64 %76, 0
  %78 = load ptr, ptr %67, align 8
  %array_offset = getelementptr inbounds i32, ptr %78, i64 %77
  %79 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %3, i32 1
  %80 = ptrtoint ptr %79 to i64
  %81 = ptrtoint ptr %3 to i64
  %82 = sub i64 %80, %81
  %83 = sdiv exact i64 %82, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %84 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %3, i32 1
  %85 = ptrtoint ptr %67 to i64
  %86 = ptrtoint ptr %3 to i64
  %87 = sub i64 %85, %86
  %88 = sdiv exact i64 %87, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %89 = getelementptr ptr, ptr %67, i32 1
  %90 = ptrtoint ptr %84 to i64
  %91 = ptrtoint ptr %89 to i64
  %92 = sub i64 %90, %91
  %93 = sdiv exact i64 %92, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %94 = icmp eq ptr %array_offset, null
  %95 = select i1 %94, i64 0, i64 %73
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes.7, i64 40, i1 false)
  %96 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr %3, ptr %96, align 8
  %97 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr %3, ptr %97, align 8
  %98 = getelementptr inbounds [5 x i64], ptr %.offload_sizes, i32 0, i32 0
  store i64 %83, ptr %98, align 8
  %99 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %99, align 8
  %100 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr %3, ptr %100, align 8
  %101 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr %3, ptr %101, align 8
  %102 = getelementptr inbounds [5 x i64], ptr %.offload_sizes, i32 0, i32 1
  store i64 %88, ptr %102, align 8
  %103 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %103, align 8
  %104 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr %3, ptr %104, align 8
  %105 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr %89, ptr %105, align 8
  %106 = getelementptr inbounds [5 x i64], ptr %.offload_sizes, i32 0, i32 2
  store i64 %93, ptr %106, align 8
  %107 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %107, align 8
  %108 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 3
  store ptr %3, ptr %108, align 8
  %109 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 3
  store ptr %67, ptr %109, align 8
  %110 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 3
  store ptr null, ptr %110, align 8
  %111 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 4
  store ptr %67, ptr %111, align 8
  %112 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 4
  store ptr %array_offset, ptr %112, align 8
  %113 = getelementptr inbounds [5 x i64], ptr %.offload_sizes, i32 0, i32 4
  store i64 %95, ptr %113, align 8
  %114 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers, i64 0, i64 4
  store ptr null, ptr %114, align 8
  %115 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %116 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %117 = getelementptr inbounds [5 x i64], ptr %.offload_sizes, i32 0, i32 0
  %118 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %118, align 4
  %119 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 5, ptr %119, align 4
  %120 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %115, ptr %120, align 8
  %121 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %116, ptr %121, align 8
  %122 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr %117, ptr %122, align 8
  %123 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.8, ptr %123, align 8
  %124 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.9, ptr %124, align 8
  %125 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %125, align 8
  %126 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %126, align 8
  %127 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %127, align 8
  %128 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %128, align 4
  %129 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %129, align 4
  %130 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %130, align 4
  %131 = call i32 @__tgt_target_kernel(ptr @2, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QFPshaped_l30.region_id, ptr %kernel_args)
  %132 = icmp ne i32 %131, 0
  br i1 %132, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %66
  call void @__omp_offloading_fe00_98c9ba__QFPshaped_l30(ptr %3)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %66
  ret void
}

define internal void @_QFPsized(ptr noalias %0) {
  %.offload_baseptrs = alloca [1 x ptr], align 8
  %.offload_ptrs = alloca [1 x ptr], align 8
  %.offload_mappers = alloca [1 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 -1, i64 4]] }, ptr %0, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %3, ptr %2, align 8
  %4 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %9 = load i64, ptr %8, align 8
  br label %entry

entry:                                            ; preds = %1
  %array_offset = getelementptr inbounds i32, ptr %0, i64 5
  %10 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr %0, ptr %10, align 8
  %11 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr %array_offset, ptr %11, align 8
  %12 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %12, align 8
  %13 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %14 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %15 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %15, align 4
  %16 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 1, ptr %16, align 4
  %17 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %13, ptr %17, align 8
  %18 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %14, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr @.offload_sizes.10, ptr %19, align 8
  %20 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.11, ptr %20, align 8
  %21 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.12, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %23, align 8
  %24 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %24, align 8
  %25 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %25, align 4
  %26 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %26, align 4
  %27 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %27, align 4
  %28 = call i32 @__tgt_target_kernel(ptr @2, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QFPsized_l36.region_id, ptr %kernel_args)
  %29 = icmp ne i32 %28, 0
  br i1 %29, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98c9ba__QFPsized_l36(ptr %0)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  ret void
}

define internal void @_QFPperhaps(ptr noalias %0, ptr noalias %1) {
  %.casted = alloca ptr, align 8
  %.offload_baseptrs = alloca [11 x ptr], align 8
  %.offload_ptrs = alloca [11 x ptr], align 8
  %.offload_mappers = alloca [11 x ptr], align 8
  %.offload_sizes = alloca [11 x i64], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %3 = alloca i32, i64 1, align 4
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 6
  %9 = load i8, ptr %8, align 1
  %10 = and i8 %9, -2
  %11 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 undef, [1 x [3 x i64]] undef }, i8 %10, 6
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 0
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 1
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %19 = load ptr, ptr %18, align 8
  %20 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %11, i64 1, 7, 0, 0
  %21 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %20, i64 %15, 7, 0, 1
  %22 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %21, i64 %17, 7, 0, 2
  %23 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %22, ptr %19, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %23, ptr %5, align 8
  %24 = ptrtoint ptr %1 to i64
  %25 = icmp ne i64 %24, 0
  br i1 %25, label %26, label %43

26:                                               ; preds = %2
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 6
  %28 = load i8, ptr %27, align 1
  %29 = and i8 %28, -2
  %30 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 undef, [1 x [3 x i64]] undef }, i8 %29, 6
  %31 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 0, i32 0
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 0, i32 1
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 0, i32 2
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0
  %38 = load ptr, ptr %37, align 8
  %39 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %30, i64 1, 7, 0, 0
  %40 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %39, i64 %34, 7, 0, 1
  %41 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %40, i64 %36, 7, 0, 2
  %42 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %41, ptr %38, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %42, ptr %4, align 8
  br label %44

43:                                               ; preds = %2
  br label %44

44:                                               ; preds = %26, %43
  %45 = phi ptr [ null, %43 ], [ %4, %26 ]
  %46 = zext i1 %25 to i32
  store i32 %46, ptr %3, align 4
  %47 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 0
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 1
  %50 = load i64, ptr %49, align 8
  %51 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 2
  %52 = load i64, ptr %51, align 8
  %53 = sub i64 %50, 1
  %54 = ptrtoint ptr %5 to i64
  %55 = icmp ne i64 %54, 0
  br i1 %55, label %56, label %57

56:                                               ; preds = %44
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %5, i32 48, i1 false)
  br label %57

57:                                               ; preds = %56, %44
  %58 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 0
  br i1 %25, label %59, label %67

59:                                               ; preds = %57
  %60 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %45, i32 0, i32 7, i64 0, i32 0
  %61 = load i64, ptr %60, align 8
  %62 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %45, i32 0, i32 7, i64 0, i32 1
  %63 = load i64, ptr %62, align 8
  %64 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %45, i32 0, i32 7, i64 0, i32 2
  %65 = load i64, ptr %64, align 8
  %66 = sub i64 %63, 1
  br label %67

67:                                               ; preds = %59, %57
  %68 = phi i64 [ 0, %59 ], [ 0, %57 ]
  %69 = phi i64 [ %66, %59 ], [ -1, %57 ]
  %70 = phi i64 [ %63, %59 ], [ 0, %57 ]
  %71 = phi i64 [ %65, %59 ], [ 0, %57 ]
  %72 = phi i64 [ 1, %59 ], [ 0, %57 ]
  br i1 %25, label %73, label %74

73:                                               ; preds = %67
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %1, i32 48, i1 false)
  br label %74

74:                                               ; preds = %73, %67
  %75 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 0
  %76 = sub i64 %53, 0
  %77 = add i64 %76, 1
  %78 = mul i64 1, %77
  %79 = mul i64 %78, 4
  %80 = sub i64 %69, %68
  %81 = add i64 %80, 1
  %82 = mul i64 1, %81
  %83 = mul i64 %82, 4
  %84 = load i32, ptr %3, align 4
  store i32 %84, ptr %.casted, align 4
  %85 = load ptr, ptr %.casted, align 8
  %86 = load ptr, ptr %58, align 8
  %array_offset = getelementptr inbounds i32, ptr %86, i64 0
  %87 = load ptr, ptr %75, align 8
  %array_offset1 = getelementptr inbounds i32, ptr %87, i64 %68
  %88 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 1
  %89 = ptrtoint ptr %88 to i64
  %90 = ptrtoint ptr %6 to i64
  %91 = sub i64 %89, %90
  %92 = sdiv exact i64 %91, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %93 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 1
  %94 = ptrtoint ptr %58 to i64
  %95 = ptrtoint ptr %6 to i64
  %96 = sub i64 %94, %95
  %97 = sdiv exact i64 %96, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %98 = getelementptr ptr, ptr %58, i32 1
  %99 = ptrtoint ptr %93 to i64
  %100 = ptrtoint ptr %98 to i64
  %101 = sub i64 %99, %100
  %102 = sdiv exact i64 %101, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %103 = icmp eq ptr %array_offset, null
  %104 = select i1 %103, i64 0, i64 %79
  %105 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 1
  %106 = ptrtoint ptr %105 to i64
  %107 = ptrtoint ptr %7 to i64
  %108 = sub i64 %106, %107
  %109 = sdiv exact i64 %108, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %110 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 1
  %111 = ptrtoint ptr %75 to i64
  %112 = ptrtoint ptr %7 to i64
  %113 = sub i64 %111, %112
  %114 = sdiv exact i64 %113, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %115 = getelementptr ptr, ptr %75, i32 1
  %116 = ptrtoint ptr %110 to i64
  %117 = ptrtoint ptr %115 to i64
  %118 = sub i64 %116, %117
  %119 = sdiv exact i64 %118, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %120 = icmp eq ptr %array_offset1, null
  %121 = select i1 %120, i64 0, i64 %83
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes.13, i64 88, i1 false)
  %122 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr %6, ptr %122, align 8
  %123 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr %6, ptr %123, align 8
  %124 = getelementptr inbounds [11 x i64], ptr %.offload_sizes, i32 0, i32 0
  store i64 %92, ptr %124, align 8
  %125 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %125, align 8
  %126 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr %6, ptr %126, align 8
  %127 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr %6, ptr %127, align 8
  %128 = getelementptr inbounds [11 x i64], ptr %.offload_sizes, i32 0, i32 1
  store i64 %97, ptr %128, align 8
  %129 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %129, align 8
  %130 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr %6, ptr %130, align 8
  %131 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr %98, ptr %131, align 8
  %132 = getelementptr inbounds [11 x i64], ptr %.offload_sizes, i32 0, i32 2
  store i64 %102, ptr %132, align 8
  %133 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %133, align 8
  %134 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 3
  store ptr %6, ptr %134, align 8
  %135 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 3
  store ptr %58, ptr %135, align 8
  %136 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 3
  store ptr null, ptr %136, align 8
  %137 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 4
  store ptr %58, ptr %137, align 8
  %138 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 4
  store ptr %array_offset, ptr %138, align 8
  %139 = getelementptr inbounds [11 x i64], ptr %.offload_sizes, i32 0, i32 4
  store i64 %104, ptr %139, align 8
  %140 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 4
  store ptr null, ptr %140, align 8
  %141 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 5
  store ptr %7, ptr %141, align 8
  %142 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 5
  store ptr %7, ptr %142, align 8
  %143 = getelementptr inbounds [11 x i64], ptr %.offload_sizes, i32 0, i32 5
  store i64 %109, ptr %143, align 8
  %144 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 5
  store ptr null, ptr %144, align 8
  %145 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 6
  store ptr %7, ptr %145, align 8
  %146 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 6
  store ptr %7, ptr %146, align 8
  %147 = getelementptr inbounds [11 x i64], ptr %.offload_sizes, i32 0, i32 6
  store i64 %114, ptr %147, align 8
  %148 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 6
  store ptr null, ptr %148, align 8
  %149 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 7
  store ptr %7, ptr %149, align 8
  %150 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 7
  store ptr %115, ptr %150, align 8
  %151 = getelementptr inbounds [11 x i64], ptr %.offload_sizes, i32 0, i32 7
  store i64 %119, ptr %151, align 8
  %152 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 7
  store ptr null, ptr %152, align 8
  %153 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 8
  store ptr %7, ptr %153, align 8
  %154 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 8
  store ptr %75, ptr %154, align 8
  %155 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 8
  store ptr null, ptr %155, align 8
  %156 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 9
  store ptr %75, ptr %156, align 8
  %157 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 9
  store ptr %array_offset1, ptr %157, align 8
  %158 = getelementptr inbounds [11 x i64], ptr %.offload_sizes, i32 0, i32 9
  store i64 %121, ptr %158, align 8
  %159 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 9
  store ptr null, ptr %159, align 8
  %160 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 10
  store ptr %85, ptr %160, align 8
  %161 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 10
  store ptr %85, ptr %161, align 8
  %162 = getelementptr inbounds [11 x ptr], ptr %.offload_mappers, i64 0, i64 10
  store ptr null, ptr %162, align 8
  %163 = getelementptr inbounds [11 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %164 = getelementptr inbounds [11 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %165 = getelementptr inbounds [11 x i64], ptr %.offload_sizes, i32 0, i32 0
  %166 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %166, align 4
  %167 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 11, ptr %167, align 4
  %168 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %163, ptr %168, align 8
  %169 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %164, ptr %169, align 8
  %170 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr %165, ptr %170, align 8
  %171 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.14, ptr %171, align 8
  %172 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.15, ptr %172, align 8
  %173 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %173, align 8
  %174 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %174, align 8
  %175 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %175, align 8
  %176 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %176, align 4
  %177 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %177, align 4
  %178 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %178, align 4
  %179 = call i32 @__tgt_target_kernel(ptr @2, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9ba__QFPperhaps_l45.region_id, ptr %kernel_args)
  %180 = icmp ne i32 %179, 0
  br i1 %180, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %74
  call void @__omp_offloading_fe00_98c9ba__QFPperhaps_l45(ptr %6, ptr %7, ptr %3)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %74
  ret void
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputDescriptor(ptr, ptr)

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

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define internal void @__omp_offloading_fe00_98c9ba__QQmain_l8(ptr %0) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %2 = load i32, ptr %1, align 4
  %3 = sub i32 0, %2
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 124
  store i32 %3, ptr %4, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #1

define internal void @__omp_offloading_fe00_98c9ba__QQmain_l17(ptr %0, ptr %1) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target2:                                      ; preds = %omp.target1, %omp.target
  br label %omp.region.cont

omp.target1:                                      ; preds = %omp.target
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %1, i32 24, i1 false)
  %2 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %9, i32 0, i32 0
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = mul i32 %4, 7
  store i32 %5, ptr %8, align 4
  %6 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %8, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %6, ptr %7, align 8
  call void @_FortranAAssign(ptr %1, ptr %7, ptr @_QQclXf0afe28e2d951dd541420d0326f752e8, i32 18)
  br label %omp.target2

omp.target:                                       ; preds = %outlined.body
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %8 = alloca i32, i64 1, align 4
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %0, i32 48, i1 false)
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = ptrtoint ptr %12 to i64
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %omp.target1, label %omp.target2

omp.region.cont:                                  ; preds = %omp.target2
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

define internal void @__omp_offloading_fe00_98c9ba__QFPexplicit_l24(ptr %0, ptr %1, ptr %2) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %3 = load i32, ptr %2, align 4
  %4 = load i32, ptr %1, align 4
  %5 = sext i32 %3 to i64
  %6 = icmp sgt i64 %5, 0
  %7 = sext i32 %4 to i64
  %8 = icmp sgt i64 %7, 0
  %9 = select i1 %8, i64 %7, i64 0
  %10 = select i1 %6, i64 %5, i64 0
  %11 = mul nsw i64 1, %10
  %12 = mul nsw i64 2, %11
  %13 = add nsw i64 %12, 2
  %14 = mul nsw i64 %11, %9
  %15 = mul nsw i64 3, %14
  %16 = add nsw i64 %15, %13
  %17 = mul nsw i64 %14, 5
  %18 = getelementptr i32, ptr %0, i64 %16
  %19 = load i32, ptr %18, align 4
  %20 = sub i32 0, %19
  %21 = mul nsw i64 1, %10
  %22 = mul nsw i64 2, %21
  %23 = add nsw i64 %22, 1
  %24 = mul nsw i64 %21, %9
  %25 = mul nsw i64 3, %24
  %26 = add nsw i64 %25, %23
  %27 = mul nsw i64 %24, 5
  %28 = getelementptr i32, ptr %0, i64 %26
  store i32 %20, ptr %28, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_98c9ba__QFPshaped_l30(ptr %0) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %2 = load i64, ptr %1, align 8
  %3 = mul nsw i64 3, %2
  %4 = add nsw i64 %3, 0
  %5 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 1, i32 2
  %6 = load i64, ptr %5, align 8
  %7 = mul nsw i64 2, %6
  %8 = add nsw i64 %7, %4
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 2, i32 2
  %10 = load i64, ptr %9, align 8
  %11 = mul nsw i64 4, %10
  %12 = add nsw i64 %11, %8
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8
  %15 = getelementptr i8, ptr %14, i64 %12
  %16 = load i32, ptr %15, align 4
  %17 = sub i32 0, %16
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %19 = load i64, ptr %18, align 8
  %20 = mul nsw i64 0, %19
  %21 = add nsw i64 %20, 0
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 1, i32 2
  %23 = load i64, ptr %22, align 8
  %24 = mul nsw i64 1, %23
  %25 = add nsw i64 %24, %21
  %26 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 2, i32 2
  %27 = load i64, ptr %26, align 8
  %28 = mul nsw i64 4, %27
  %29 = add nsw i64 %28, %25
  %30 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [3 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %31 = load ptr, ptr %30, align 8
  %32 = getelementptr i8, ptr %31, i64 %29
  store i32 %17, ptr %32, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_98c9ba__QFPsized_l36(ptr %0) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = getelementptr i32, ptr %0, i64 8
  %2 = load i32, ptr %1, align 4
  %3 = mul i32 %2, 100
  %4 = getelementptr i32, ptr %0, i64 5
  store i32 %3, ptr %4, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_98c9ba__QFPperhaps_l45(ptr %0, ptr %1, ptr %2) {
entry:
  %omp.private.alloc = alloca i32, align 4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  %3 = load i32, ptr %2, align 4
  store i32 %3, ptr %omp.private.alloc, align 4
  br label %omp.target

omp.target2:                                      ; preds = %omp.target1, %omp.target
  br label %omp.region.cont

omp.target1:                                      ; preds = %omp.target
  %4 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 0, i32 2
  %5 = load i64, ptr %4, align 8
  %6 = mul nsw i64 1, %5
  %7 = add nsw i64 %6, 0
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr i8, ptr %9, i64 %7
  %11 = load i32, ptr %10, align 4
  %12 = mul i32 %11, 1000
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %14 = load i64, ptr %13, align 8
  %15 = mul nsw i64 1, %14
  %16 = add nsw i64 %15, 0
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr i8, ptr %18, i64 %16
  store i32 %12, ptr %19, align 4
  br label %omp.target2

omp.target:                                       ; preds = %omp.private.copy
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %21 = load i64, ptr %20, align 8
  %22 = mul nsw i64 0, %21
  %23 = add nsw i64 %22, 0
  %24 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %25 = load ptr, ptr %24, align 8
  %26 = getelementptr i8, ptr %25, i64 %23
  %27 = load i32, ptr %26, align 4
  %28 = add i32 %27, 1
  store i32 %28, ptr %26, align 4
  %29 = load i32, ptr %omp.private.alloc, align 4
  %30 = icmp ne i32 %29, 0
  br i1 %30, label %omp.target1, label %omp.target2

omp.region.cont:                                  ; preds = %omp.target2
  ret void
}

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3, !4, !5, !6, !7, !8}
!llvm.offloading.symbols = !{!9, !10, !11, !12, !13, !14}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 0, i32 65024, i32 10013114, !"_QFPexplicit", i32 24, i32 0, i32 2}
!4 = !{i32 0, i32 65024, i32 10013114, !"_QFPperhaps", i32 45, i32 0, i32 5}
!5 = !{i32 0, i32 65024, i32 10013114, !"_QFPshaped", i32 30, i32 0, i32 3}
!6 = !{i32 0, i32 65024, i32 10013114, !"_QFPsized", i32 36, i32 0, i32 4}
!7 = !{i32 0, i32 65024, i32 10013114, !"_QQmain", i32 8, i32 0, i32 0}
!8 = !{i32 0, i32 65024, i32 10013114, !"_QQmain", i32 17, i32 0, i32 1}
!9 = !{ptr @.offloading.entry_name}
!10 = !{ptr @.offloading.entry_name.16}
!11 = !{ptr @.offloading.entry_name.17}
!12 = !{ptr @.offloading.entry_name.18}
!13 = !{ptr @.offloading.entry_name.19}
!14 = !{ptr @.offloading.entry_name.20}
