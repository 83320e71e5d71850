; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$__mlir_math_ipowi_i32 = comdat any

$_QQclX29758fb33cf23a079e2078a72181b2fe = comdat any

$_QQclX28366631302E3529 = comdat any

$_QQclX28346631302E3329 = comdat any

$_QQclX28362831782C6930292C326631302E3529 = comdat any

@_QFEd = internal global [12 x double] zeroinitializer
@_QQclX29758fb33cf23a079e2078a72181b2fe = linkonce constant [57 x i8] c"/tmp/trees/offload/tests/cases/programs/device_maths.f90\00", comdat
@_QQclX28366631302E3529 = linkonce constant [8 x i8] c"(6f10.5)", comdat
@_QQclX28346631302E3329 = linkonce constant [8 x i8] c"(4f10.3)", comdat
@_QQclX28362831782C6930292C326631302E3529 = linkonce constant [17 x i8] c"(6(1x,i0),2f10.5)", comdat
@0 = private unnamed_addr constant [67 x i8] c";/tmp/trees/offload/tests/cases/programs/device_maths.f90;d;4;14;;\00", align 1
@1 = private unnamed_addr constant [67 x i8] c";/tmp/trees/offload/tests/cases/programs/device_maths.f90;s;5;11;;\00", align 1
@2 = private unnamed_addr constant [71 x i8] c";/tmp/trees/offload/tests/cases/programs/device_maths.f90;whole;7;14;;\00", align 1
@3 = private unnamed_addr constant [67 x i8] c";/tmp/trees/offload/tests/cases/programs/device_maths.f90;z;6;17;;\00", align 1
@4 = private unnamed_addr constant [72 x i8] c";/tmp/trees/offload/tests/cases/programs/device_maths.f90;unknown;9;9;;\00", align 1
@.__omp_offloading_fe00_98e48f__QQmain_l9.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [7 x i64] [i64 96, i64 32, i64 24, i64 16, i64 8, i64 4, i64 4]
@.offload_maptypes = private unnamed_addr constant [7 x i64] [i64 34, i64 34, i64 34, i64 34, i64 289, i64 289, i64 289]
@.offload_mapnames = private constant [7 x ptr] [ptr @0, ptr @1, ptr @2, ptr @3, ptr @4, ptr @4, ptr @4]
@5 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @5 }, align 8
@.offloading.entry_name = internal unnamed_addr constant [40 x i8] c"__omp_offloading_fe00_98e48f__QQmain_l9\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e48f__QQmain_l9 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e48f__QQmain_l9.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

; Function Attrs: memory(none)
declare double @erf(double) #0

define void @_QQmain() {
  %.casted3 = alloca ptr, align 8
  %.casted2 = alloca ptr, align 8
  %.casted = alloca ptr, align 8
  %.offload_baseptrs = alloca [7 x ptr], align 8
  %.offload_ptrs = alloca [7 x ptr], align 8
  %.offload_mappers = alloca [7 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { double, double }, i64 1, align 8
  %5 = alloca float, i64 1, align 4
  %6 = alloca double, i64 1, align 8
  %7 = alloca [6 x i32], i64 1, align 4
  %8 = alloca [8 x float], i64 1, align 4
  %9 = alloca i32, i64 1, align 4
  store double 6.000000e-01, ptr %6, align 8
  store float 0x3FFB333340000000, ptr %5, align 4
  store i32 5, ptr %9, align 4
  br label %entry

entry:                                            ; preds = %0
  %array_offset = getelementptr inbounds [8 x float], ptr %8, i64 0, i64 0
  %array_offset1 = getelementptr inbounds [6 x i32], ptr %7, i64 0, i64 0
  %10 = load double, ptr %6, align 8
  store double %10, ptr %.casted, align 8
  %11 = load ptr, ptr %.casted, align 8
  %12 = load i32, ptr %9, align 4
  store i32 %12, ptr %.casted2, align 4
  %13 = load ptr, ptr %.casted2, align 8
  %14 = load float, ptr %5, align 4
  store float %14, ptr %.casted3, align 4
  %15 = load ptr, ptr %.casted3, align 8
  %16 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr @_QFEd, ptr %16, align 8
  %17 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr @_QFEd, ptr %17, align 8
  %18 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr %8, ptr %19, align 8
  %20 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr %array_offset, ptr %20, align 8
  %21 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %21, align 8
  %22 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr %7, ptr %22, align 8
  %23 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr %array_offset1, ptr %23, align 8
  %24 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %24, align 8
  %25 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs, i32 0, i32 3
  store ptr %4, ptr %25, align 8
  %26 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs, i32 0, i32 3
  store ptr %4, ptr %26, align 8
  %27 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers, i64 0, i64 3
  store ptr null, ptr %27, align 8
  %28 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs, i32 0, i32 4
  store ptr %11, ptr %28, align 8
  %29 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs, i32 0, i32 4
  store ptr %11, ptr %29, align 8
  %30 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers, i64 0, i64 4
  store ptr null, ptr %30, align 8
  %31 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs, i32 0, i32 5
  store ptr %13, ptr %31, align 8
  %32 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs, i32 0, i32 5
  store ptr %13, ptr %32, align 8
  %33 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers, i64 0, i64 5
  store ptr null, ptr %33, align 8
  %34 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs, i32 0, i32 6
  store ptr %15, ptr %34, align 8
  %35 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs, i32 0, i32 6
  store ptr %15, ptr %35, align 8
  %36 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers, i64 0, i64 6
  store ptr null, ptr %36, align 8
  %37 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %38 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %39 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %39, align 4
  %40 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 7, ptr %40, align 4
  %41 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %37, ptr %41, align 8
  %42 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %38, ptr %42, align 8
  %43 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr @.offload_sizes, ptr %43, align 8
  %44 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes, ptr %44, align 8
  %45 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames, ptr %45, align 8
  %46 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %46, align 8
  %47 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %47, align 8
  %48 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %48, align 8
  %49 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %49, align 4
  %50 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %50, align 4
  %51 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %51, align 4
  %52 = call i32 @__tgt_target_kernel(ptr @6, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98e48f__QQmain_l9.region_id, ptr %kernel_args)
  %53 = icmp ne i32 %52, 0
  br i1 %53, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98e48f__QQmain_l9(ptr @_QFEd, ptr %8, ptr %7, ptr %4, ptr %6, ptr %9, ptr %5)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  %54 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX28366631302E3529, i64 8, ptr null, i32 6, ptr @_QQclX29758fb33cf23a079e2078a72181b2fe, i32 19)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEd, i64 8, i32 20240719, i8 1, i8 28, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 12, i64 8]] }, ptr %3, align 8
  %55 = call i1 @_FortranAioOutputDescriptor(ptr %54, ptr %3)
  %56 = call i32 @_FortranAioEndIoStatement(ptr %54)
  %57 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX28346631302E3329, i64 8, ptr null, i32 6, ptr @_QQclX29758fb33cf23a079e2078a72181b2fe, i32 20)
  %58 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 27, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 8, i64 4]] }, ptr %8, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %58, ptr %2, align 8
  %59 = call i1 @_FortranAioOutputDescriptor(ptr %57, ptr %2)
  %60 = call i32 @_FortranAioEndIoStatement(ptr %57)
  %61 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX28362831782C6930292C326631302E3529, i64 17, ptr null, i32 6, ptr @_QQclX29758fb33cf23a079e2078a72181b2fe, i32 21)
  %62 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %7, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %62, ptr %1, align 8
  %63 = call i1 @_FortranAioOutputDescriptor(ptr %61, ptr %1)
  %64 = load { double, double }, ptr %4, align 8
  %65 = extractvalue { double, double } %64, 0
  %66 = extractvalue { double, double } %64, 1
  %67 = call i1 @_FortranAioOutputComplex64(ptr %61, double %65, double %66)
  %68 = call i32 @_FortranAioEndIoStatement(ptr %61)
  ret void
}

declare double @_FortranAModReal8(double, double, ptr, i32)

declare double @hypot(double, double)

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.trunc.f32(float) #1

declare float @tgammaf(float)

declare float @_FortranAModuloReal4(float, float, ptr, i32)

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.lround.i32.f64(double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.lround.i32.f32(float) #1

declare { double, double } @__divdc3(double, double, double, double)

declare double @cabs(double, double)

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputDescriptor(ptr, ptr)

declare i32 @_FortranAioEndIoStatement(ptr)

declare zeroext i1 @_FortranAioOutputComplex64(ptr, double, double)

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr)

declare void @_FortranAProgramEndStatement()

define i32 @main(i32 %0, ptr %1, ptr %2) {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  call void @_QQmain()
  call void @_FortranAProgramEndStatement()
  ret i32 0
}

define linkonce_odr i32 @__mlir_math_ipowi_i32(i32 %0, i32 %1) comdat {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %4, label %5

4:                                                ; preds = %2
  ret i32 1

5:                                                ; preds = %2
  %6 = icmp sle i32 %1, 0
  br i1 %6, label %7, label %21

7:                                                ; preds = %5
  %8 = icmp eq i32 %0, 0
  br i1 %8, label %9, label %10

9:                                                ; preds = %7
  ret i32 poison

10:                                               ; preds = %7
  %11 = icmp eq i32 %0, 1
  br i1 %11, label %12, label %13

12:                                               ; preds = %10
  ret i32 1

13:                                               ; preds = %10
  %14 = icmp eq i32 %0, -1
  br i1 %14, label %15, label %20

15:                                               ; preds = %13
  %16 = and i32 %1, 1
  %17 = icmp ne i32 %16, 0
  br i1 %17, label %18, label %19

18:                                               ; preds = %15
  ret i32 -1

19:                                               ; preds = %15
  ret i32 1

20:                                               ; preds = %13
  ret i32 0

21:                                               ; preds = %34, %5
  %22 = phi i32 [ %30, %34 ], [ 1, %5 ]
  %23 = phi i32 [ %35, %34 ], [ %0, %5 ]
  %24 = phi i32 [ %31, %34 ], [ %1, %5 ]
  %25 = and i32 %24, 1
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %27, label %29

27:                                               ; preds = %21
  %28 = mul i32 %22, %23
  br label %29

29:                                               ; preds = %27, %21
  %30 = phi i32 [ %28, %27 ], [ %22, %21 ]
  %31 = lshr i32 %24, 1
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %34

33:                                               ; preds = %29
  ret i32 %30

34:                                               ; preds = %29
  %35 = mul i32 %23, %23
  br label %21
}

define internal void @__omp_offloading_fe00_98e48f__QQmain_l9(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6) {
entry:
  %omp.private.alloc = alloca double, align 8
  %omp.private.alloc1 = alloca i32, align 4
  %omp.private.alloc2 = alloca float, align 4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  %7 = load double, ptr %4, align 8
  store double %7, ptr %omp.private.alloc, align 8
  %8 = load i32, ptr %5, align 4
  store i32 %8, ptr %omp.private.alloc1, align 4
  %9 = load float, ptr %6, align 4
  store float %9, ptr %omp.private.alloc2, align 4
  br label %omp.target

omp.target:                                       ; preds = %omp.private.copy
  %10 = alloca { double, double }, i64 1, align 8
  %11 = load double, ptr %omp.private.alloc, align 8
  %12 = call contract double @llvm.tan.f64(double %11)
  store double %12, ptr %0, align 8
  %13 = load double, ptr %omp.private.alloc, align 8
  %14 = call contract double @llvm.log.f64(double %13)
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store double %14, ptr %15, align 8
  %16 = load double, ptr %omp.private.alloc, align 8
  %17 = call contract double @llvm.pow.f64(double %16, double %16)
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store double %17, ptr %18, align 8
  %19 = load double, ptr %omp.private.alloc, align 8
  %20 = load i32, ptr %omp.private.alloc1, align 4
  %21 = call contract double @llvm.powi.f64.i32(double %19, i32 %20)
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store double %21, ptr %22, align 8
  %23 = load double, ptr %omp.private.alloc, align 8
  %24 = call contract double @llvm.tanh.f64(double %23)
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store double %24, ptr %25, align 8
  %26 = load double, ptr %omp.private.alloc, align 8
  %27 = call contract double @llvm.atan2.f64(double %26, double 2.000000e+00)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store double %27, ptr %28, align 8
  %29 = load double, ptr %omp.private.alloc, align 8
  %30 = call double @erf(double %29)
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store double %30, ptr %31, align 8
  %32 = load double, ptr %omp.private.alloc, align 8
  %33 = call contract double @llvm.log10.f64(double %32)
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store double %33, ptr %34, align 8
  %35 = load double, ptr %omp.private.alloc, align 8
  %36 = call contract double @_FortranAModReal8(double 7.500000e+00, double %35, ptr @_QQclX29758fb33cf23a079e2078a72181b2fe, i32 12)
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store double %36, ptr %37, align 8
  %38 = load double, ptr %omp.private.alloc, align 8
  %39 = call contract double @llvm.asin.f64(double %38)
  %40 = fdiv contract double %38, 2.000000e+00
  %41 = call contract double @llvm.acos.f64(double %40)
  %42 = fadd contract double %39, %41
  %43 = call contract double @llvm.atan.f64(double %38)
  %44 = fadd contract double %42, %43
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store double %44, ptr %45, align 8
  %46 = load double, ptr %omp.private.alloc, align 8
  %47 = call contract double @hypot(double %46, double 2.000000e+00)
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store double %47, ptr %48, align 8
  %49 = load double, ptr %omp.private.alloc, align 8
  %50 = call contract double @llvm.sinh.f64(double %49)
  %51 = call contract double @llvm.cosh.f64(double %49)
  %52 = fadd contract double %50, %51
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store double %52, ptr %53, align 8
  %54 = load float, ptr %omp.private.alloc2, align 4
  %55 = call contract float @llvm.sin.f32(float %54)
  %56 = getelementptr float, ptr %1, i64 0
  store float %55, ptr %56, align 4
  %57 = load float, ptr %omp.private.alloc2, align 4
  %58 = call contract float @llvm.exp.f32(float %57)
  %59 = getelementptr float, ptr %1, i64 1
  store float %58, ptr %59, align 4
  %60 = load float, ptr %omp.private.alloc2, align 4
  %61 = call contract float @llvm.pow.f32(float %60, float %60)
  %62 = getelementptr float, ptr %1, i64 2
  store float %61, ptr %62, align 4
  %63 = load float, ptr %omp.private.alloc2, align 4
  %64 = load i32, ptr %omp.private.alloc1, align 4
  %65 = call contract float @llvm.powi.f32.i32(float %63, i32 %64)
  %66 = getelementptr float, ptr %1, i64 3
  store float %65, ptr %66, align 4
  %67 = load float, ptr %omp.private.alloc2, align 4
  %68 = call contract float @llvm.copysign.f32(float %67, float -1.000000e+00)
  %69 = getelementptr float, ptr %1, i64 4
  store float %68, ptr %69, align 4
  %70 = load float, ptr %omp.private.alloc2, align 4
  %71 = call float @llvm.round.f32(float %70)
  %72 = call contract float @llvm.trunc.f32(float %70)
  %73 = fadd contract float %71, %72
  %74 = getelementptr float, ptr %1, i64 5
  store float %73, ptr %74, align 4
  %75 = load float, ptr %omp.private.alloc2, align 4
  %76 = call contract float @tgammaf(float %75)
  %77 = getelementptr float, ptr %1, i64 6
  store float %76, ptr %77, align 4
  %78 = load float, ptr %omp.private.alloc2, align 4
  %79 = fneg contract float %78
  %80 = call contract float @_FortranAModuloReal4(float %79, float 5.000000e-01, ptr @_QQclX29758fb33cf23a079e2078a72181b2fe, i32 14)
  %81 = getelementptr float, ptr %1, i64 7
  store float %80, ptr %81, align 4
  %82 = load double, ptr %omp.private.alloc, align 8
  %83 = fmul contract double %82, 1.000000e+01
  %84 = call i32 @llvm.lround.i32.f64(double %83)
  %85 = getelementptr i32, ptr %2, i64 0
  store i32 %84, ptr %85, align 4
  %86 = load float, ptr %omp.private.alloc2, align 4
  %87 = fneg contract float %86
  %88 = call contract float @llvm.floor.f32(float %87)
  %89 = call i32 @llvm.fptosi.sat.i32.f32(float %88)
  %90 = getelementptr i32, ptr %2, i64 1
  store i32 %89, ptr %90, align 4
  %91 = load float, ptr %omp.private.alloc2, align 4
  %92 = call contract float @llvm.ceil.f32(float %91)
  %93 = call i32 @llvm.fptosi.sat.i32.f32(float %92)
  %94 = getelementptr i32, ptr %2, i64 2
  store i32 %93, ptr %94, align 4
  %95 = load i32, ptr %omp.private.alloc1, align 4
  %96 = call i32 @__mlir_math_ipowi_i32(i32 %95, i32 %95)
  %97 = getelementptr i32, ptr %2, i64 3
  store i32 %96, ptr %97, align 4
  %98 = load float, ptr %omp.private.alloc2, align 4
  %99 = call i32 @llvm.lround.i32.f32(float %98)
  %100 = getelementptr i32, ptr %2, i64 4
  store i32 %99, ptr %100, align 4
  %101 = load double, ptr %omp.private.alloc, align 8
  %102 = insertvalue { double, double } undef, double %101, 0
  %103 = insertvalue { double, double } %102, double 1.000000e+00, 1
  %104 = insertvalue { double, double } { double 2.000000e+00, double undef }, double %101, 1
  %105 = extractvalue { double, double } %103, 0
  %106 = extractvalue { double, double } %103, 1
  %107 = extractvalue { double, double } %104, 0
  %108 = extractvalue { double, double } %104, 1
  %109 = call contract { double, double } @__divdc3(double %105, double %106, double %107, double %108)
  %110 = call ptr @llvm.stacksave.p0()
  store { double, double } %109, ptr %10, align 8
  %111 = load { double, double }, ptr %10, align 8
  call void @llvm.stackrestore.p0(ptr %110)
  store { double, double } %111, ptr %3, align 8
  %112 = load { double, double }, ptr %3, align 8
  %113 = extractvalue { double, double } %112, 0
  %114 = extractvalue { double, double } %112, 1
  %115 = call contract double @cabs(double %113, double %114)
  %116 = fmul contract double %115, 1.000000e+03
  %117 = call i32 @llvm.lround.i32.f64(double %116)
  %118 = getelementptr i32, ptr %2, i64 5
  store i32 %117, ptr %118, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.tan.f64(double) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log.f64(double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.pow.f64(double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.powi.f64.i32(double, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.tanh.f64(double) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.atan2.f64(double, double) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log10.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.asin.f64(double) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.acos.f64(double) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.atan.f64(double) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sinh.f64(double) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.cosh.f64(double) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.powi.f32.i32(float, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.round.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fptosi.sat.i32.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ceil.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #3

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #4

attributes #0 = { memory(none) }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3}
!llvm.offloading.symbols = !{!4}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 0, i32 65024, i32 10019983, !"_QQmain", i32 9, i32 0, i32 0}
!4 = !{ptr @.offloading.entry_name}
