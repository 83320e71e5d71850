; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.kmp_dep_info = type { i64, i64, i8 }

$_QQclX6162 = comdat any

$_QQclX7A = comdat any

$_QQclX282A2869302C31782929 = comdat any

$_QQclX1bfd729fb5fb3b16660b34c949bd9046 = comdat any

$_QQclX282A28612C31782929 = comdat any

@_QQclX6162 = linkonce constant [2 x i8] c"ab", comdat
@_QQclX7A = linkonce constant [1 x i8] c"z", comdat
@_QQclX282A2869302C31782929 = linkonce constant [10 x i8] c"(*(i0,1x))", comdat
@_QQclX1bfd729fb5fb3b16660b34c949bd9046 = linkonce constant [58 x i8] c"/tmp/trees/host/tests/cases/programs/host_task_copies.f90\00", comdat
@_QQclX282A28612C31782929 = linkonce constant [9 x i8] c"(*(a,1x))", comdat
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @0 }, align 8

declare void @free(ptr)

declare noalias ptr @malloc(i64)

define void @_QQmain() {
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, i64 1, align 8
  %4 = alloca [6 x i32], i64 1, align 4
  %5 = alloca [6 x [4 x i8]], i64 1, align 1
  %6 = alloca i32, i64 1, align 4
  %7 = alloca i32, i64 1, align 4
  %8 = alloca i32, i64 1, align 4
  %9 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %3, i32 0, i32 0
  %10 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %4, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %10, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %2, i32 48, i1 false)
  %11 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %3, i32 0, i32 1
  %12 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 40, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %5, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %12, ptr %1, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %11, ptr %1, i32 48, i1 false)
  store i32 0, ptr %7, align 4
  %.dep.arr.addr = alloca [1 x %struct.kmp_dep_info], align 8
  %.dep.arr.addr32 = alloca [1 x %struct.kmp_dep_info], align 8
  br label %entry

entry:                                            ; preds = %0
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1)
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %7, ptr %gep_, align 8
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %.dep.arr.addr, ptr %gep_.dep.arr.addr, align 8
  %gep_33 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %3, ptr %gep_33, align 8
  %gep_.dep.arr.addr32 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %.dep.arr.addr32, ptr %gep_.dep.arr.addr32, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QQmain..omp_par.2, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %13 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A2869302C31782929, i64 10, ptr null, i32 6, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 21)
  %14 = call i1 @_FortranAioOutputDescriptor(ptr %13, ptr %2)
  %15 = load i32, ptr %7, align 4
  %16 = call i1 @_FortranAioOutputInteger32(ptr %13, i32 %15)
  store i32 15, ptr %8, align 4
  %17 = call i32 @_QFPfibonacci_in_team(ptr %8, ptr %3)
  %18 = call i1 @_FortranAioOutputInteger32(ptr %13, i32 %17)
  %19 = call i32 @_FortranAioEndIoStatement(ptr %13)
  %20 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A28612C31782929, i64 9, ptr null, i32 6, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 22)
  %21 = call i1 @_FortranAioOutputDescriptor(ptr %20, ptr %1)
  %22 = call i32 @_FortranAioEndIoStatement(ptr %20)
  ret void
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par.2(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #0 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_.dep.arr.addr = load ptr, ptr %gep_.dep.arr.addr, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_.dep.arr.addr32 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_.dep.arr.addr32 = load ptr, ptr %gep_.dep.arr.addr32, align 8, !align !4
  %structArg29 = alloca { ptr, ptr }, align 8
  %structArg = alloca { ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %2 = alloca i32, i64 1, align 4
  %3 = alloca [1 x i8], i64 1, align 1
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.private.init
  %4 = alloca i8, i64 4, align 1
  %5 = alloca i8, i64 3, align 1
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @1)
  %6 = call i32 @__kmpc_masked(ptr @1, i32 %omp_global_thread_num2, i32 0)
  %7 = icmp ne i32 %6, 0
  br i1 %7, label %omp_region.body, label %omp_region.end

omp_region.end:                                   ; preds = %omp.par.region1, %omp_region.finalize
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp_region.end
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_region.body:                                  ; preds = %omp.par.region1
  br label %omp.masked.region

omp.masked.region:                                ; preds = %omp_region.body
  br label %omp.masked.region4

omp.masked.region4:                               ; preds = %task.exit20, %omp.masked.region
  %8 = phi i32 [ %58, %task.exit20 ], [ 1, %omp.masked.region ]
  %9 = phi i64 [ %59, %task.exit20 ], [ 6, %omp.masked.region ]
  %10 = icmp sgt i64 %9, 0
  br i1 %10, label %omp.masked.region5, label %omp.masked.region12

omp.masked.region12:                              ; preds = %omp.masked.region4
  store i32 %8, ptr %2, align 4
  br label %omp.private.init13

omp.private.init13:                               ; preds = %omp.masked.region12
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init13
  br label %omp.task.start

omp.task.start:                                   ; preds = %omp.private.copy
  br label %codeRepl

codeRepl:                                         ; preds = %omp.task.start
  %gep_3 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_3, align 8
  %omp_global_thread_num27 = call i32 @__kmpc_global_thread_num(ptr @1)
  %11 = call ptr @__kmpc_omp_task_alloc(ptr @1, i32 %omp_global_thread_num27, i32 1, i64 40, i64 8, ptr @_QQmain..omp_par)
  %12 = load ptr, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %12, ptr align 1 %structArg, i64 8, i1 false)
  %13 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr, i64 0, i64 0
  %14 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %13, i32 0, i32 0
  %15 = ptrtoint ptr %loadgep_ to i64
  store i64 %15, ptr %14, align 8
  %16 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %13, i32 0, i32 1
  store i64 8, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %13, i32 0, i32 2
  store i8 1, ptr %17, align 1
  %18 = call i32 @__kmpc_omp_task_with_deps(ptr @1, i32 %omp_global_thread_num27, ptr %11, i32 1, ptr %loadgep_.dep.arr.addr, i32 0, ptr null)
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  %omp_global_thread_num15 = call i32 @__kmpc_global_thread_num(ptr @1)
  %19 = call i32 @__kmpc_omp_taskyield(ptr @1, i32 %omp_global_thread_num15, i32 0)
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %task.exit
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont3
  call void @__kmpc_end_masked(ptr @1, i32 %omp_global_thread_num2)
  br label %omp_region.end

omp.masked.region5:                               ; preds = %omp.masked.region4
  %20 = call ptr @llvm.stacksave.p0()
  store i32 %8, ptr %2, align 4
  %21 = load i32, ptr %2, align 4
  %22 = add i32 %21, 48
  %23 = trunc i32 %22 to i8
  %24 = insertvalue [1 x i8] undef, i8 %23, 0
  store [1 x i8] %24, ptr %3, align 1
  call void @llvm.memmove.p0.p0.i64(ptr %5, ptr @_QQclX6162, i64 2, i1 false)
  br label %omp.masked.region6

omp.masked.region6:                               ; preds = %omp.masked.region7, %omp.masked.region5
  %25 = phi i64 [ %72, %omp.masked.region7 ], [ 2, %omp.masked.region5 ]
  %26 = phi i64 [ %73, %omp.masked.region7 ], [ 1, %omp.masked.region5 ]
  %27 = icmp sgt i64 %26, 0
  br i1 %27, label %omp.masked.region7, label %omp.masked.region8

omp.masked.region8:                               ; preds = %omp.masked.region6
  call void @llvm.memmove.p0.p0.i64(ptr %4, ptr %5, i64 3, i1 false)
  br label %omp.masked.region9

omp.masked.region9:                               ; preds = %omp.masked.region10, %omp.masked.region8
  %28 = phi i64 [ %66, %omp.masked.region10 ], [ 3, %omp.masked.region8 ]
  %29 = phi i64 [ %67, %omp.masked.region10 ], [ 1, %omp.masked.region8 ]
  %30 = icmp sgt i64 %29, 0
  br i1 %30, label %omp.masked.region10, label %omp.masked.region11

omp.masked.region11:                              ; preds = %omp.masked.region9
  %31 = load i32, ptr %2, align 4
  %32 = insertvalue { ptr, i64 } undef, ptr %4, 0
  %33 = insertvalue { ptr, i64 } %32, i64 4, 1
  %34 = extractvalue { ptr, i64 } %33, 0
  %35 = extractvalue { ptr, i64 } %33, 1
  call void @_QFPspawn(i32 %31, ptr %34, ptr %loadgep_2, i64 %35)
  %36 = load i32, ptr %2, align 4
  %37 = icmp sgt i32 %36, 3
  %38 = icmp ne i32 %36, 2
  br label %omp.private.init18

omp.private.init18:                               ; preds = %omp.masked.region11
  %omp.task.context_ptr = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32 }, ptr null, i32 1) to i64))
  %39 = getelementptr { i32 }, ptr %omp.task.context_ptr, i32 0, i32 0
  br label %omp.private.copy17

omp.private.copy17:                               ; preds = %omp.private.init18
  br label %omp.private.copy19

omp.private.copy19:                               ; preds = %omp.private.copy17
  %40 = load i32, ptr %2, align 4
  store i32 %40, ptr %39, align 4
  br label %omp.task.start16

omp.task.start16:                                 ; preds = %omp.private.copy19
  br label %codeRepl28

codeRepl28:                                       ; preds = %omp.task.start16
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr }, ptr %structArg29, i32 0, i32 0
  store ptr %omp.task.context_ptr, ptr %gep_omp.task.context_ptr, align 8
  %gep_30 = getelementptr { ptr, ptr }, ptr %structArg29, i32 0, i32 1
  store ptr %loadgep_, ptr %gep_30, align 8
  %omp_global_thread_num31 = call i32 @__kmpc_global_thread_num(ptr @1)
  %41 = select i1 %37, i32 2, i32 0
  %42 = or i32 %41, 0
  %43 = or i32 4, %42
  %44 = or i32 32, %43
  %45 = call ptr @__kmpc_omp_task_alloc(ptr @1, i32 %omp_global_thread_num31, i32 %44, i64 40, i64 16, ptr @_QQmain..omp_par.1)
  %46 = load ptr, ptr %45, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %46, ptr align 1 %structArg29, i64 16, i1 false)
  %47 = getelementptr inbounds { ptr }, ptr %45, i32 0, i32 0
  %48 = getelementptr inbounds { ptr, ptr, i32, ptr, ptr }, ptr %47, i32 0, i32 4
  %49 = getelementptr inbounds { ptr, ptr }, ptr %48, i32 0, i32 0
  store i32 %36, ptr %49, align 4
  %50 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr32, i64 0, i64 0
  %51 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %50, i32 0, i32 0
  %52 = ptrtoint ptr %loadgep_ to i64
  store i64 %52, ptr %51, align 8
  %53 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %50, i32 0, i32 1
  store i64 8, ptr %53, align 8
  %54 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %50, i32 0, i32 2
  store i8 4, ptr %54, align 1
  br i1 %38, label %60, label %55

55:                                               ; preds = %codeRepl28
  call void @__kmpc_omp_wait_deps(ptr @1, i32 %omp_global_thread_num31, i32 1, ptr %loadgep_.dep.arr.addr32, i32 0, ptr null)
  call void @__kmpc_omp_task_begin_if0(ptr @1, i32 %omp_global_thread_num31, ptr %45)
  call void @_QQmain..omp_par.1(i32 %omp_global_thread_num31, ptr %45)
  call void @__kmpc_omp_task_complete_if0(ptr @1, i32 %omp_global_thread_num31, ptr %45)
  br label %56

56:                                               ; preds = %55, %60
  br label %if.end

if.end:                                           ; preds = %56
  br label %task.exit20

task.exit20:                                      ; preds = %if.end
  %57 = load i32, ptr %2, align 4
  %58 = add nsw i32 %57, 1
  call void @llvm.stackrestore.p0(ptr %20)
  %59 = sub i64 %9, 1
  br label %omp.masked.region4

60:                                               ; preds = %codeRepl28
  %61 = call i32 @__kmpc_omp_task_with_deps(ptr @1, i32 %omp_global_thread_num31, ptr %45, i32 1, ptr %loadgep_.dep.arr.addr32, i32 0, ptr null)
  br label %56

omp.masked.region10:                              ; preds = %omp.masked.region9
  %62 = sub i64 %28, 3
  %63 = getelementptr [1 x [1 x i8]], ptr @_QQclX7A, i32 0, i64 %62
  %64 = load [1 x i8], ptr %63, align 1
  %65 = getelementptr [1 x i8], ptr %4, i64 %28
  store [1 x i8] %64, ptr %65, align 1
  %66 = add nsw i64 %28, 1
  %67 = sub i64 %29, 1
  br label %omp.masked.region9

omp.masked.region7:                               ; preds = %omp.masked.region6
  %68 = sub i64 %25, 2
  %69 = getelementptr [1 x [1 x i8]], ptr %3, i32 0, i64 %68
  %70 = load [1 x i8], ptr %69, align 1
  %71 = getelementptr [1 x i8], ptr %5, i64 %25
  store [1 x i8] %70, ptr %71, align 1
  %72 = add nsw i64 %25, 1
  %73 = sub i64 %26, 1
  br label %omp.masked.region6

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @_QQmain..omp_par.1(i32 %global.tid.val26, ptr %0) {
task.alloca22:
  %1 = load ptr, ptr %0, align 8
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.task.context_ptr = load ptr, ptr %gep_omp.task.context_ptr, align 8, !align !5
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  br label %task.body21

task.body21:                                      ; preds = %task.alloca22
  %2 = getelementptr { i32 }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 0
  br label %omp.task.region24

omp.task.region24:                                ; preds = %task.body21
  %3 = load i32, ptr %loadgep_, align 4
  %4 = load i32, ptr %2, align 4
  %5 = add i32 %3, %4
  store i32 %5, ptr %loadgep_, align 4
  br label %omp.region.cont23

omp.region.cont23:                                ; preds = %omp.task.region24
  tail call void @free(ptr %loadgep_omp.task.context_ptr)
  br label %task.exit20.exitStub

task.exit20.exitStub:                             ; preds = %omp.region.cont23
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
  %2 = load i32, ptr %loadgep_, align 4
  %3 = mul i32 %2, 2
  store i32 %3, ptr %loadgep_, align 4
  br label %omp.region.cont14

omp.region.cont14:                                ; preds = %omp.task.region
  br label %task.exit.exitStub

task.exit.exitStub:                               ; preds = %omp.region.cont14
  ret void
}

define internal void @_QFPspawn(i32 %0, ptr noalias %1, ptr nest noalias %2, i64 %3) {
  %structArg = alloca { ptr }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %8 = alloca i32, i64 1, align 4
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %10 = alloca i32, i64 1, align 4
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %15 = alloca i32, i64 1, align 4
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %17 = alloca [3 x i32], i64 1, align 4
  %18 = alloca i32, i64 1, align 4
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %24 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %25 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %26 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %27 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %28 = insertvalue { ptr, i64 } undef, ptr %1, 0
  %29 = insertvalue { ptr, i64 } %28, i64 %3, 1
  %30 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %2, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i32(ptr %22, ptr %30, i32 48, i1 false)
  %31 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 0
  %32 = load ptr, ptr %31, align 8
  %33 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 0
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 1
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 2
  %38 = load i64, ptr %37, align 8
  %39 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %2, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %21, ptr %39, i32 48, i1 false)
  %40 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 0
  %41 = load ptr, ptr %40, align 8
  %42 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 0
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 1
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 2
  %47 = load i64, ptr %46, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %19, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %20, ptr %19, i32 48, i1 false)
  %48 = extractvalue { ptr, i64 } %29, 0
  %49 = extractvalue { ptr, i64 } %29, 1
  %50 = insertvalue { ptr, i64 } undef, ptr %48, 0
  %51 = insertvalue { ptr, i64 } %50, i64 %49, 1
  store i32 %0, ptr %18, align 4
  %52 = load i32, ptr %18, align 4
  %53 = sext i32 %52 to i64
  %54 = icmp sgt i64 %53, 0
  %55 = select i1 %54, i64 %53, i64 0
  %56 = mul i64 4, %55
  %57 = icmp sgt i64 %56, 0
  %58 = select i1 %57, i64 %56, i64 1
  %59 = call ptr @malloc(i64 %58)
  %60 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %55, 7, 0, 1
  %61 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %60, i64 4, 7, 0, 2
  %62 = mul i64 4, %55
  %63 = mul i64 1, %55
  %64 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %61, ptr %59, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %64, ptr %16, align 8
  br label %65

65:                                               ; preds = %69, %4
  %66 = phi i64 [ %77, %69 ], [ 1, %4 ]
  %67 = phi i64 [ %78, %69 ], [ %55, %4 ]
  %68 = icmp sgt i64 %67, 0
  br i1 %68, label %69, label %79

69:                                               ; preds = %65
  %70 = trunc i64 %66 to i32
  %71 = sub nsw i64 %66, 1
  %72 = mul nsw i64 %71, 1
  %73 = mul nsw i64 %72, 1
  %74 = add nsw i64 %73, 0
  %75 = mul nsw i64 1, %55
  %76 = getelementptr i32, ptr %59, i64 %74
  store i32 %70, ptr %76, align 4
  %77 = add nsw i64 %66, 1
  %78 = sub i64 %67, 1
  br label %65

79:                                               ; preds = %65
  call void @_FortranAAssign(ptr %20, ptr %16, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 29)
  call void @free(ptr %59)
  %80 = load i32, ptr %18, align 4
  store i32 %80, ptr %15, align 4
  %81 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %15, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %81, ptr %14, align 8
  %82 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %17, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %82, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr %13, i32 48, i1 false)
  call void @_FortranAAssign(ptr %26, ptr %14, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 30)
  call void @llvm.memcpy.p0.p0.i32(ptr %23, ptr %13, i32 48, i1 false)
  %83 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %36, 7, 0, 1
  %84 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %83, i64 4, 7, 0, 2
  %85 = mul i64 4, %36
  %86 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %84, ptr %32, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %86, ptr %12, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %24, ptr %12, i32 48, i1 false)
  %87 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 40, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %45, 7, 0, 1
  %88 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %87, i64 4, 7, 0, 2
  %89 = mul i64 4, %45
  %90 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %88, ptr %41, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %90, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %25, ptr %11, i32 48, i1 false)
  br label %omp.private.init

omp.private.init:                                 ; preds = %79
  %omp.task.context_ptr = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr null, i32 1) to i64))
  %91 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.task.context_ptr, i32 0, i32 0
  %92 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.task.context_ptr, i32 0, i32 1
  %93 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.task.context_ptr, i32 0, i32 2
  %94 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.task.context_ptr, i32 0, i32 3
  %95 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.task.context_ptr, i32 0, i32 4
  %96 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.task.context_ptr, i32 0, i32 5
  br label %omp.private.init1

omp.private.init4:                                ; preds = %omp.private.init2, %omp.private.init3
  br label %omp.region.cont

omp.private.init3:                                ; preds = %omp.private.init1
  %97 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %135, i32 0, i32 7, i64 0, i32 0
  %98 = load i64, ptr %97, align 8
  %99 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %135, i32 0, i32 7, i64 0, i32 1
  %100 = load i64, ptr %99, align 8
  %101 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %135, i32 0, i32 7, i64 0, i32 2
  %102 = load i64, ptr %101, align 8
  %103 = mul i64 4, %100
  %104 = icmp sgt i64 %103, 0
  %105 = select i1 %104, i64 %103, i64 1
  %106 = call ptr @malloc(i64 %105)
  %107 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %100, 7, 0, 1
  %108 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %107, i64 4, 7, 0, 2
  %109 = mul i64 4, %100
  %110 = mul i64 1, %100
  %111 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %108, ptr %106, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %111, ptr %133, align 8
  %112 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %133, i32 0, i32 6
  %113 = load i8, ptr %112, align 1
  %114 = and i8 %113, -2
  %115 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %114, 6
  %116 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %133, i32 0, i32 7, i32 0, i32 0
  %117 = load i64, ptr %116, align 8
  %118 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %133, i32 0, i32 7, i32 0, i32 1
  %119 = load i64, ptr %118, align 8
  %120 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %133, i32 0, i32 7, i32 0, i32 2
  %121 = load i64, ptr %120, align 8
  %122 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %133, i32 0, i32 0
  %123 = load ptr, ptr %122, align 8
  %124 = mul i64 %100, %121
  %125 = icmp eq i64 %100, 0
  %126 = select i1 %125, i64 1, i64 %98
  %127 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %115, i64 %126, 7, 0, 0
  %128 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %127, i64 %100, 7, 0, 1
  %129 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %128, i64 %121, 7, 0, 2
  %130 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %129, ptr %123, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %130, ptr %132, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %91, ptr %132, i32 48, i1 false)
  br label %omp.private.init4

omp.private.init2:                                ; preds = %omp.private.init1
  %131 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %137, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %131, ptr %134, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %91, ptr %134, i32 48, i1 false)
  br label %omp.private.init4

omp.private.init1:                                ; preds = %omp.private.init
  %132 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %133 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %134 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %135 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %135, ptr %20, i32 48, i1 false)
  %136 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %135, i32 0, i32 0
  %137 = load ptr, ptr %136, align 8
  %138 = ptrtoint ptr %137 to i64
  %139 = icmp eq i64 %138, 0
  br i1 %139, label %omp.private.init2, label %omp.private.init3

omp.region.cont:                                  ; preds = %omp.private.init4
  %140 = phi ptr [ %91, %omp.private.init4 ]
  %141 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %142 = call ptr @malloc(i64 12)
  %143 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %142, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %143, ptr %141, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %92, ptr %141, i32 48, i1 false)
  %144 = extractvalue { ptr, i64 } %51, 0
  %145 = extractvalue { ptr, i64 } %51, 1
  %146 = mul i64 1, %145
  %147 = icmp sgt i64 %146, 0
  %148 = select i1 %147, i64 %146, i64 1
  %149 = call ptr @malloc(i64 %148)
  %150 = insertvalue { ptr, i64 } undef, ptr %149, 0
  %151 = insertvalue { ptr, i64 } %150, i64 %145, 1
  store { ptr, i64 } %151, ptr %94, align 8
  %152 = load { ptr, i64 }, ptr %94, align 8
  %153 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %154 = call ptr @malloc(i64 24)
  %155 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %154, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %155, ptr %153, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %95, ptr %153, i32 48, i1 false)
  %156 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %157 = call ptr @malloc(i64 24)
  %158 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 40, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %157, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %158, ptr %156, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %96, ptr %156, i32 48, i1 false)
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.region.cont
  br label %omp.private.copy5

omp.private.copy5:                                ; preds = %omp.private.copy
  br label %omp.private.copy7

omp.private.copy9:                                ; preds = %omp.private.copy8, %omp.private.copy7
  br label %omp.region.cont6

omp.private.copy8:                                ; preds = %omp.private.copy7
  call void @llvm.memcpy.p0.p0.i32(ptr %159, ptr %20, i32 48, i1 false)
  call void @_FortranAAssign(ptr %91, ptr %159, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 27)
  br label %omp.private.copy9

omp.private.copy7:                                ; preds = %omp.private.copy5
  %159 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %160 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %160, ptr %91, i32 48, i1 false)
  %161 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %160, i32 0, i32 0
  %162 = load ptr, ptr %161, align 8
  %163 = ptrtoint ptr %162 to i64
  %164 = icmp ne i64 %163, 0
  br i1 %164, label %omp.private.copy8, label %omp.private.copy9

omp.region.cont6:                                 ; preds = %omp.private.copy9
  %165 = phi ptr [ %91, %omp.private.copy9 ]
  %166 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %167 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %168 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %167, ptr %23, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %166, ptr %92, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %168, ptr %166, i32 48, i1 false)
  call void @_FortranAAssign(ptr %168, ptr %167, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 28)
  %169 = load i32, ptr %18, align 4
  store i32 %169, ptr %93, align 4
  br label %omp.private.copy11

omp.private.copy14:                               ; preds = %omp.private.copy12
  br label %omp.region.cont10

omp.private.copy13:                               ; preds = %omp.private.copy12
  %170 = getelementptr [1 x i8], ptr %178, i64 %173
  store [1 x i8] c" ", ptr %170, align 1
  %171 = add nsw i64 %173, 1
  %172 = sub i64 %174, 1
  br label %omp.private.copy12

omp.private.copy12:                               ; preds = %omp.private.copy13, %omp.private.copy11
  %173 = phi i64 [ %171, %omp.private.copy13 ], [ %181, %omp.private.copy11 ]
  %174 = phi i64 [ %172, %omp.private.copy13 ], [ %184, %omp.private.copy11 ]
  %175 = icmp sgt i64 %174, 0
  br i1 %175, label %omp.private.copy13, label %omp.private.copy14

omp.private.copy11:                               ; preds = %omp.region.cont6
  %176 = extractvalue { ptr, i64 } %51, 0
  %177 = extractvalue { ptr, i64 } %51, 1
  %178 = extractvalue { ptr, i64 } %152, 0
  %179 = extractvalue { ptr, i64 } %152, 1
  %180 = icmp slt i64 %179, %177
  %181 = select i1 %180, i64 %179, i64 %177
  call void @llvm.memmove.p0.p0.i64(ptr %178, ptr %176, i64 %181, i1 false)
  %182 = sub i64 %179, 1
  %183 = sub i64 %182, %181
  %184 = add i64 %183, 1
  br label %omp.private.copy12

omp.region.cont10:                                ; preds = %omp.private.copy14
  %185 = phi { ptr, i64 } [ %152, %omp.private.copy14 ]
  %186 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %187 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %188 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %187, ptr %24, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %186, ptr %95, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %188, ptr %186, i32 48, i1 false)
  call void @_FortranAAssign(ptr %188, ptr %187, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 32)
  %189 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %190 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %191 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %190, ptr %25, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %189, ptr %96, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %191, ptr %189, i32 48, i1 false)
  call void @_FortranAAssign(ptr %191, ptr %190, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 33)
  br label %omp.task.start

192:                                              ; preds = %task.exit
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %20, i32 48, i1 false)
  %193 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 0
  %194 = load ptr, ptr %193, align 8
  call void @free(ptr %194)
  call void @llvm.memcpy.p0.p0.i32(ptr %20, ptr %19, i32 48, i1 false)
  br label %195

195:                                              ; preds = %192, %task.exit
  ret void

omp.task.start:                                   ; preds = %omp.region.cont10
  br label %codeRepl

codeRepl:                                         ; preds = %omp.task.start
  %gep_omp.task.context_ptr = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.task.context_ptr, ptr %gep_omp.task.context_ptr, align 8
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1)
  %196 = call ptr @__kmpc_omp_task_alloc(ptr @1, i32 %omp_global_thread_num, i32 1, i64 40, i64 8, ptr @_QFPspawn..omp_par)
  %197 = load ptr, ptr %196, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %197, ptr align 1 %structArg, i64 8, i1 false)
  %198 = call i32 @__kmpc_omp_task(ptr @1, i32 %omp_global_thread_num, ptr %196)
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  store i32 -1, ptr %10, align 4
  %199 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %10, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %199, ptr %9, align 8
  call void @_FortranAAssign(ptr %20, ptr %9, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 35)
  store i32 -1, ptr %8, align 4
  %200 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %8, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %200, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %27, ptr %13, i32 48, i1 false)
  call void @_FortranAAssign(ptr %27, ptr %7, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 36)
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %20, i32 48, i1 false)
  %201 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 0
  %202 = load ptr, ptr %201, align 8
  %203 = ptrtoint ptr %202 to i64
  %204 = icmp ne i64 %203, 0
  br i1 %204, label %192, label %195
}

define internal void @_QFPspawn..omp_par(i32 %global.tid.val, ptr %0) {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_omp.task.context_ptr = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.task.context_ptr = load ptr, ptr %gep_omp.task.context_ptr, align 8, !align !5
  br label %task.body

task.body:                                        ; preds = %task.alloca
  %2 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 0
  %3 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 1
  %4 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 2
  %5 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 3
  %6 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 4
  %7 = getelementptr { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32, { ptr, i64 }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 5
  %8 = load { ptr, i64 }, ptr %5, align 8
  br label %omp.task.region

omp.task.region:                                  ; preds = %task.body
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %14 = extractvalue { ptr, i64 } %8, 0
  %15 = extractvalue { ptr, i64 } %8, 1
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr %2, i32 48, i1 false)
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 0
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 1
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 2
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %21, 0
  %25 = select i1 %24, i64 1, i64 %19
  %26 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] undef }, i64 %25, 7, 0, 0
  %27 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %26, i64 %21, 7, 0, 1
  %28 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %27, i64 4, 7, 0, 2
  %29 = mul i64 4, %21
  %30 = mul i64 1, %21
  %31 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %28, ptr %17, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %31, ptr %12, align 8
  %32 = call i32 @_FortranASumInteger4(ptr %12, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 32, i32 0, ptr null)
  %33 = mul i32 %32, 100
  call void @llvm.memcpy.p0.p0.i32(ptr %11, ptr %3, i32 48, i1 false)
  %34 = call i32 @_FortranASumInteger4(ptr %11, ptr @_QQclX1bfd729fb5fb3b16660b34c949bd9046, i32 32, i32 0, ptr null)
  %35 = add i32 %33, %34
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %6, i32 48, i1 false)
  %36 = load i32, ptr %4, align 4
  %37 = sext i32 %36 to i64
  %38 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 0
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 1
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 2
  %43 = load i64, ptr %42, align 8
  %44 = sub nsw i64 %37, %39
  %45 = mul nsw i64 %44, 1
  %46 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i32 0, i32 2
  %47 = load i64, ptr %46, align 8
  %48 = mul nsw i64 %45, %47
  %49 = add nsw i64 %48, 0
  %50 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 0
  %51 = load ptr, ptr %50, align 8
  %52 = getelementptr i8, ptr %51, i64 %49
  store i32 %35, ptr %52, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %7, i32 48, i1 false)
  %53 = load i32, ptr %4, align 4
  %54 = sext i32 %53 to i64
  %55 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i64 0, i32 0
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i64 0, i32 1
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i64 0, i32 2
  %60 = load i64, ptr %59, align 8
  %61 = sub nsw i64 %54, %56
  %62 = mul nsw i64 %61, 1
  %63 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 2
  %64 = load i64, ptr %63, align 8
  %65 = mul nsw i64 %62, %64
  %66 = add nsw i64 %65, 0
  %67 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 0
  %68 = load ptr, ptr %67, align 8
  %69 = getelementptr i8, ptr %68, i64 %66
  %70 = icmp sgt i64 %15, 4
  %71 = select i1 %70, i64 4, i64 %15
  call void @llvm.memmove.p0.p0.i64(ptr %69, ptr %14, i64 %71, i1 false)
  %72 = sub i64 4, %71
  br label %omp.task.region16

omp.task.region16:                                ; preds = %omp.task.region17, %omp.task.region
  %73 = phi i64 [ %99, %omp.task.region17 ], [ %71, %omp.task.region ]
  %74 = phi i64 [ %100, %omp.task.region17 ], [ %72, %omp.task.region ]
  %75 = icmp sgt i64 %74, 0
  br i1 %75, label %omp.task.region17, label %omp.task.region18

omp.task.region18:                                ; preds = %omp.task.region16
  br label %omp.region.cont15

omp.region.cont15:                                ; preds = %omp.task.region18
  br label %omp.private.dealloc

omp.private.dealloc:                              ; preds = %omp.region.cont15
  %76 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %76, ptr %2, i32 48, i1 false)
  %77 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %76, i32 0, i32 0
  %78 = load ptr, ptr %77, align 8
  %79 = ptrtoint ptr %78 to i64
  %80 = icmp ne i64 %79, 0
  br i1 %80, label %omp.private.dealloc20, label %omp.private.dealloc21

omp.private.dealloc21:                            ; preds = %omp.private.dealloc20, %omp.private.dealloc
  br label %omp.region.cont19

omp.region.cont19:                                ; preds = %omp.private.dealloc21
  br label %omp.private.dealloc23

omp.private.dealloc23:                            ; preds = %omp.region.cont19
  %81 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %81, ptr %3, i32 48, i1 false)
  %82 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %81, i32 0, i32 0
  %83 = load ptr, ptr %82, align 8
  %84 = ptrtoint ptr %83 to i64
  %85 = icmp ne i64 %84, 0
  br i1 %85, label %omp.private.dealloc24, label %omp.private.dealloc25

omp.private.dealloc25:                            ; preds = %omp.private.dealloc24, %omp.private.dealloc23
  br label %omp.region.cont22

omp.region.cont22:                                ; preds = %omp.private.dealloc25
  %86 = extractvalue { ptr, i64 } %8, 0
  %87 = extractvalue { ptr, i64 } %8, 1
  call void @free(ptr %86)
  br label %omp.private.dealloc27

omp.private.dealloc27:                            ; preds = %omp.region.cont22
  %88 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %88, ptr %6, i32 48, i1 false)
  %89 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %88, i32 0, i32 0
  %90 = load ptr, ptr %89, align 8
  %91 = ptrtoint ptr %90 to i64
  %92 = icmp ne i64 %91, 0
  br i1 %92, label %omp.private.dealloc28, label %omp.private.dealloc29

omp.private.dealloc29:                            ; preds = %omp.private.dealloc28, %omp.private.dealloc27
  br label %omp.region.cont26

omp.region.cont26:                                ; preds = %omp.private.dealloc29
  br label %omp.private.dealloc31

omp.private.dealloc31:                            ; preds = %omp.region.cont26
  %93 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %93, ptr %7, i32 48, i1 false)
  %94 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 0
  %95 = load ptr, ptr %94, align 8
  %96 = ptrtoint ptr %95 to i64
  %97 = icmp ne i64 %96, 0
  br i1 %97, label %omp.private.dealloc32, label %omp.private.dealloc33

omp.private.dealloc33:                            ; preds = %omp.private.dealloc32, %omp.private.dealloc31
  br label %omp.region.cont30

omp.region.cont30:                                ; preds = %omp.private.dealloc33
  tail call void @free(ptr %loadgep_omp.task.context_ptr)
  br label %task.exit.exitStub

omp.private.dealloc32:                            ; preds = %omp.private.dealloc31
  call void @free(ptr %95)
  br label %omp.private.dealloc33

omp.private.dealloc28:                            ; preds = %omp.private.dealloc27
  call void @free(ptr %90)
  br label %omp.private.dealloc29

omp.private.dealloc24:                            ; preds = %omp.private.dealloc23
  call void @free(ptr %83)
  br label %omp.private.dealloc25

omp.private.dealloc20:                            ; preds = %omp.private.dealloc
  call void @free(ptr %78)
  br label %omp.private.dealloc21

omp.task.region17:                                ; preds = %omp.task.region16
  %98 = getelementptr [4 x [1 x i8]], ptr %69, i32 0, i64 %73
  store [1 x i8] c" ", ptr %98, align 1
  %99 = add nsw i64 %73, 1
  %100 = sub i64 %74, 1
  br label %omp.task.region16

task.exit.exitStub:                               ; preds = %omp.region.cont30
  ret void
}

define internal i32 @_QFPfibonacci_in_team(ptr noalias %0, ptr nest noalias %1) {
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %3 = alloca i32, i64 1, align 4
  br label %entry

entry:                                            ; preds = %2
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1)
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  %gep_5 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %1, ptr %gep_5, align 8
  %gep_6 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %3, ptr %gep_6, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QFPfibonacci_in_team..omp_par, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %4 = load i32, ptr %3, align 4
  ret i32 %4
}

; Function Attrs: nounwind
define internal void @_QFPfibonacci_in_team..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #0 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !5
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !5
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !3
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.par.region
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @1)
  %2 = call i32 @__kmpc_single(ptr @1, i32 %omp_global_thread_num2)
  %3 = icmp ne i32 %2, 0
  br i1 %3, label %omp_region.body, label %omp_region.end

omp_region.end:                                   ; preds = %omp.par.region1, %omp_region.finalize
  %omp_global_thread_num4 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @2, i32 %omp_global_thread_num4)
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp_region.end
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_region.body:                                  ; preds = %omp.par.region1
  br label %omp.single.region

omp.single.region:                                ; preds = %omp_region.body
  %4 = load i32, ptr %loadgep_, align 4
  %5 = call i32 @_QFPfibonacci(i32 %4, ptr %loadgep_2)
  store i32 %5, ptr %loadgep_4, align 4
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %omp.single.region
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont3
  call void @__kmpc_end_single(ptr @1, i32 %omp_global_thread_num2)
  br label %omp_region.end

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal i32 @_QFPfibonacci(i32 %0, ptr nest noalias %1) {
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %3 = alloca i32, i64 1, align 4
  %4 = alloca i32, i64 1, align 4
  %5 = alloca i32, i64 1, align 4
  %6 = alloca i32, i64 1, align 4
  store i32 %0, ptr %3, align 4
  %7 = load i32, ptr %3, align 4
  store i32 %7, ptr %5, align 4
  %8 = load i32, ptr %3, align 4
  %9 = icmp slt i32 %8, 2
  br i1 %9, label %15, label %10

10:                                               ; preds = %2
  %11 = load i32, ptr %3, align 4
  %12 = icmp slt i32 %11, 8
  br label %omp.private.init

omp.private.init:                                 ; preds = %10
  %omp.task.context_ptr = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32 }, ptr null, i32 1) to i64))
  %13 = getelementptr { i32 }, ptr %omp.task.context_ptr, i32 0, i32 0
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  br label %omp.private.copy1

omp.private.copy1:                                ; preds = %omp.private.copy
  %14 = load i32, ptr %3, align 4
  store i32 %14, ptr %13, align 4
  br label %omp.task.start

15:                                               ; preds = %task.exit, %2
  %16 = load i32, ptr %5, align 4
  ret i32 %16

omp.task.start:                                   ; preds = %omp.private.copy1
  br label %codeRepl

codeRepl:                                         ; preds = %omp.task.start
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.task.context_ptr, ptr %gep_omp.task.context_ptr, align 8
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %1, ptr %gep_, align 8
  %gep_2 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %6, ptr %gep_2, align 8
  %omp_global_thread_num3 = call i32 @__kmpc_global_thread_num(ptr @1)
  %17 = select i1 %12, i32 2, i32 0
  %18 = or i32 %17, 1
  %19 = call ptr @__kmpc_omp_task_alloc(ptr @1, i32 %omp_global_thread_num3, i32 %18, i64 40, i64 24, ptr @_QFPfibonacci..omp_par)
  %20 = load ptr, ptr %19, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %20, ptr align 1 %structArg, i64 24, i1 false)
  %21 = call i32 @__kmpc_omp_task(ptr @1, i32 %omp_global_thread_num3, ptr %19)
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  %22 = load i32, ptr %3, align 4
  %23 = sub i32 %22, 2
  %24 = call i32 @_QFPfibonacci(i32 %23, ptr %1)
  store i32 %24, ptr %4, align 4
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1)
  %25 = call i32 @__kmpc_omp_taskwait(ptr @1, i32 %omp_global_thread_num)
  %26 = load i32, ptr %6, align 4
  %27 = load i32, ptr %4, align 4
  %28 = add i32 %26, %27
  store i32 %28, ptr %5, align 4
  br label %15
}

define internal void @_QFPfibonacci..omp_par(i32 %global.tid.val, ptr %0) {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.task.context_ptr = load ptr, ptr %gep_omp.task.context_ptr, align 8, !align !5
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !5
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !3
  br label %task.body

task.body:                                        ; preds = %task.alloca
  %2 = getelementptr { i32 }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 0
  br label %omp.task.region

omp.task.region:                                  ; preds = %task.body
  %3 = load i32, ptr %2, align 4
  %4 = sub i32 %3, 1
  %5 = call i32 @_QFPfibonacci(i32 %4, ptr %loadgep_)
  store i32 %5, ptr %loadgep_2, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.task.region
  tail call void @free(ptr %loadgep_omp.task.context_ptr)
  br label %task.exit.exitStub

task.exit.exitStub:                               ; preds = %omp.region.cont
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

declare i32 @_FortranASumInteger4(ptr, ptr, i32, i32, ptr)

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #0

; Function Attrs: nounwind
declare i32 @__kmpc_masked(ptr, i32, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_end_masked(ptr, i32) #0

; Function Attrs: nounwind
declare i32 @__kmpc_omp_taskyield(ptr, i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #2

; Function Attrs: convergent nounwind
declare i32 @__kmpc_single(ptr, i32) #3

; Function Attrs: convergent nounwind
declare void @__kmpc_end_single(ptr, i32) #3

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #3

; Function Attrs: convergent nounwind
declare i32 @__kmpc_omp_taskwait(ptr, i32) #3

; Function Attrs: nounwind
declare noalias ptr @__kmpc_omp_task_alloc(ptr, i32, i32, i64, i64, ptr) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task_with_deps(ptr, i32, ptr, i32, ptr, i32, ptr) #0

; Function Attrs: convergent nounwind
declare void @__kmpc_omp_wait_deps(ptr, i32, i32, ptr, i32, ptr) #3

; Function Attrs: nounwind
declare void @__kmpc_omp_task_begin_if0(ptr, i32, ptr) #0

; Function Attrs: nounwind
declare void @__kmpc_omp_task_complete_if0(ptr, i32, ptr) #0

; Function Attrs: nounwind
declare !callback !6 void @__kmpc_fork_call(ptr, i32, ptr, ...) #0

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task(ptr, i32, ptr) #0

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i64 4}
!4 = !{i64 8}
!5 = !{i64 1}
!6 = !{!7}
!7 = !{i64 2, i64 -1, i64 -1, i1 true}
