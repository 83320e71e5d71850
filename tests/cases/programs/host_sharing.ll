; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }

$_QQclX41def6b1a184f72d649e955f1f05beb3 = comdat any

$_QQclX282A2869302C31782929 = comdat any

@_QFEa = internal global [6 x [6 x i32]] zeroinitializer
@_QFEmine = internal global [2 x i32] [i32 3, i32 4]
@_QFEshape_of = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QQclX41def6b1a184f72d649e955f1f05beb3 = linkonce constant [54 x i8] c"/tmp/trees/host/tests/cases/programs/host_sharing.f90\00", comdat
@_QQroX2xi4X0 = internal constant [2 x i32] [i32 6, i32 7]
@_QQclX282A2869302C31782929 = linkonce constant [10 x i8] c"(*(i0,1x))", comdat
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@_QFEmine.cache = common global ptr null, align 8
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 34, i32 0, i32 22, ptr @0 }, align 8
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @0 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8

declare void @free(ptr)

declare ptr @malloc(i64)

define internal void @_workshare_copy_heap_6x6xi32(ptr noalias %0, ptr noalias %1) {
  %3 = load ptr, ptr %1, align 8
  store ptr %3, ptr %0, align 8
  ret void
}

define internal void @_workshare_copy_i32(ptr noalias %0, ptr noalias %1) {
  %3 = load i32, ptr %1, align 4
  store i32 %3, ptr %0, align 4
  ret void
}

define internal void @_copy_box_heap_Uxi32(ptr noalias %0, ptr noalias %1) {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %1, i32 48, i1 false)
  %5 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 0
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 2
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %10, 0
  %14 = select i1 %13, i64 1, i64 %8
  %15 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] undef }, i64 %14, 7, 0, 0
  %16 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %15, i64 %10, 7, 0, 1
  %17 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %16, i64 4, 7, 0, 2
  %18 = mul i64 4, %10
  %19 = mul i64 1, %10
  %20 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %17, ptr %6, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %20, ptr %3, align 8
  call void @_FortranAAssign(ptr %0, ptr %3, ptr @_QQclX41def6b1a184f72d649e955f1f05beb3, i32 14)
  ret void
}

define internal void @_copy_i32(ptr noalias %0, ptr noalias %1) {
  %3 = load i32, ptr %1, align 4
  store i32 %3, ptr %0, align 4
  ret void
}

define void @_QQmain() {
  %structArg201 = alloca { ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %1 = alloca i32, i64 1, align 4
  %2 = alloca i32, i64 1, align 4
  %3 = alloca i32, i64 1, align 4
  %4 = alloca i32, i64 1, align 4
  %5 = alloca i32, i64 1, align 4
  %6 = alloca i32, i64 1, align 4
  %7 = alloca i32, i64 1, align 4
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1)
  %8 = call ptr @__kmpc_threadprivate_cached(ptr @1, i32 %omp_global_thread_num, ptr @_QFEmine, i64 8, ptr @_QFEmine.cache)
  store i32 0, ptr %2, align 4
  store i32 0, ptr %5, align 4
  store i32 0, ptr %1, align 4
  %9 = getelementptr i32, ptr %8, i64 1
  store i32 40, ptr %9, align 4
  br label %entry

entry:                                            ; preds = %0
  %omp_global_thread_num1 = call i32 @__kmpc_global_thread_num(ptr @1)
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %1, ptr %gep_, align 8
  %gep_194 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %8, ptr %gep_194, align 8
  %gep_195 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %2, ptr %gep_195, align 8
  %gep_196 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %5, ptr %gep_196, align 8
  %gep_197 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %4, ptr %gep_197, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QQmain..omp_par.5, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %omp_global_thread_num127 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_push_num_teams_51(ptr @1, i32 %omp_global_thread_num127, i32 2, i32 2, i32 1)
  br label %codeRepl

codeRepl:                                         ; preds = %omp.par.exit
  %gep_202 = getelementptr { ptr }, ptr %structArg201, i32 0, i32 0
  store ptr %2, ptr %gep_202, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @1, i32 1, ptr @_QQmain..omp_par.7, ptr %structArg201)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  %10 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A2869302C31782929, i64 10, ptr null, i32 6, ptr @_QQclX41def6b1a184f72d649e955f1f05beb3, i32 42)
  %11 = load i32, ptr %1, align 4
  %12 = call i1 @_FortranAioOutputInteger32(ptr %10, i32 %11)
  %13 = load i32, ptr %2, align 4
  %14 = call i1 @_FortranAioOutputInteger32(ptr %10, i32 %13)
  %15 = load i32, ptr %5, align 4
  %16 = call i1 @_FortranAioOutputInteger32(ptr %10, i32 %15)
  %17 = load i32, ptr %4, align 4
  %18 = call i1 @_FortranAioOutputInteger32(ptr %10, i32 %17)
  %19 = call i32 @_FortranAioEndIoStatement(ptr %10)
  ret void
}

define internal void @_QQmain..omp_par.7(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) {
teams.alloca:
  %gep_ = getelementptr { ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %structArg198 = alloca { ptr }, align 8
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num129 = call i32 @__kmpc_global_thread_num(ptr @1)
  br label %omp_parallel200

omp_parallel200:                                  ; preds = %omp.teams.region
  %gep_199 = getelementptr { ptr }, ptr %structArg198, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_199, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QQmain..omp_par.6, ptr %structArg198)
  br label %omp.par.exit135

omp.par.exit135:                                  ; preds = %omp_parallel200
  br label %omp.region.cont128

omp.region.cont128:                               ; preds = %omp.par.exit135
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont128
  ret void
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par.6(ptr noalias %tid.addr130, ptr noalias %zero.addr131, ptr %0) #0 {
omp.par.entry132:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %tid.addr.local136 = alloca i32, align 4
  %1 = load i32, ptr %tid.addr130, align 4
  store i32 %1, ptr %tid.addr.local136, align 4
  %tid137 = load i32, ptr %tid.addr.local136, align 4
  %omp.private.alloc141 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array183 = alloca [1 x ptr], align 8
  %p.lastiter166 = alloca i32, align 4
  %p.lowerbound167 = alloca i32, align 4
  %p.upperbound168 = alloca i32, align 4
  %p.stride169 = alloca i32, align 4
  %3 = alloca i32, align 4
  %red.array173 = alloca [1 x ptr], align 8
  br label %omp.region.after_alloca140

omp.region.after_alloca140:                       ; preds = %omp.par.entry132
  br label %omp.par.region133

omp.par.region133:                                ; preds = %omp.region.after_alloca140
  br label %omp.private.init142

omp.private.init142:                              ; preds = %omp.par.region133
  br label %omp.par.region144

omp.par.region144:                                ; preds = %omp.private.init142
  br label %omp.reduction.init145

omp.reduction.init145:                            ; preds = %omp.par.region144
  %omp_orig146 = load i32, ptr %loadgep_, align 4
  store i32 0, ptr %2, align 4
  br label %distribute.alloca

distribute.alloca:                                ; preds = %omp.reduction.init145
  br label %omp.region.after_alloca149

omp.region.after_alloca149:                       ; preds = %distribute.alloca
  br label %omp.region.after_alloca147

omp.region.after_alloca147:                       ; preds = %omp.region.after_alloca149
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca147
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.reduction.init150

omp.reduction.init150:                            ; preds = %omp.distribute.region
  %omp_orig151 = load i32, ptr %2, align 4
  store i32 0, ptr %3, align 4
  br label %omp.wsloop.region153

omp.wsloop.region153:                             ; preds = %omp.reduction.init150
  br label %omp_loop.preheader154

omp_loop.preheader154:                            ; preds = %omp.wsloop.region153
  store i32 1, ptr %p.lowerbound167, align 4
  store i32 30, ptr %p.upperbound168, align 4
  store i32 1, ptr %p.stride169, align 4
  %omp_global_thread_num170 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_dispatch_init_4u(ptr @1, i32 %omp_global_thread_num170, i32 1073741859, i32 1, i32 30, i32 1, i32 1)
  br label %omp_loop.preheader154.outer.cond

omp_loop.preheader154.outer.cond:                 ; preds = %omp_loop.cond156, %omp_loop.preheader154
  %4 = call i32 @__kmpc_dispatch_next_4u(ptr @1, i32 %omp_global_thread_num170, ptr %p.lastiter166, ptr %p.lowerbound167, ptr %p.upperbound168, ptr %p.stride169)
  %5 = icmp ne i32 %4, 0
  %6 = load i32, ptr %p.lowerbound167, align 4
  %lb = sub i32 %6, 1
  br i1 %5, label %omp_loop.header155, label %omp_loop.exit159

omp_loop.exit159:                                 ; preds = %omp_loop.preheader154.outer.cond
  %omp_global_thread_num171 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num171)
  br label %omp_loop.after160

omp_loop.after160:                                ; preds = %omp_loop.exit159
  br label %omp.region.cont152

omp.region.cont152:                               ; preds = %omp_loop.after160
  %red.array.elem.0174 = getelementptr inbounds [1 x ptr], ptr %red.array173, i64 0, i64 0
  store ptr %3, ptr %red.array.elem.0174, align 8
  %omp_global_thread_num175 = call i32 @__kmpc_global_thread_num(ptr @1)
  %reduce176 = call i32 @__kmpc_reduce(ptr @1, i32 %omp_global_thread_num175, i32 1, i64 8, ptr %red.array173, ptr @.omp.reduction.func.3, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce176, label %reduce.finalize172 [
    i32 1, label %reduce.switch.nonatomic177
    i32 2, label %reduce.switch.atomic178
  ]

reduce.switch.atomic178:                          ; preds = %omp.region.cont152
  unreachable

reduce.switch.nonatomic177:                       ; preds = %omp.region.cont152
  %red.value.0179 = load i32, ptr %2, align 4
  %red.private.value.0180 = load i32, ptr %3, align 4
  %7 = add i32 %red.value.0179, %red.private.value.0180
  store i32 %7, ptr %2, align 4
  call void @__kmpc_end_reduce(ptr @1, i32 %omp_global_thread_num175, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize172

reduce.finalize172:                               ; preds = %reduce.switch.nonatomic177, %omp.region.cont152
  %omp_global_thread_num181 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num181)
  br label %omp.region.cont148

omp.region.cont148:                               ; preds = %reduce.finalize172
  br label %distribute.exit

distribute.exit:                                  ; preds = %omp.region.cont148
  %red.array.elem.0184 = getelementptr inbounds [1 x ptr], ptr %red.array183, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.0184, align 8
  %omp_global_thread_num185 = call i32 @__kmpc_global_thread_num(ptr @1)
  %reduce186 = call i32 @__kmpc_reduce(ptr @1, i32 %omp_global_thread_num185, i32 1, i64 8, ptr %red.array183, ptr @.omp.reduction.func.4, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce186, label %reduce.finalize182 [
    i32 1, label %reduce.switch.nonatomic187
    i32 2, label %reduce.switch.atomic188
  ]

reduce.switch.atomic188:                          ; preds = %distribute.exit
  unreachable

reduce.switch.nonatomic187:                       ; preds = %distribute.exit
  %red.value.0189 = load i32, ptr %loadgep_, align 4
  %red.private.value.0190 = load i32, ptr %2, align 4
  %8 = add i32 %red.value.0189, %red.private.value.0190
  store i32 %8, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr @1, i32 %omp_global_thread_num185, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize182

reduce.finalize182:                               ; preds = %reduce.switch.nonatomic187, %distribute.exit
  %omp_global_thread_num191 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num191)
  br label %omp.region.cont143

omp.region.cont143:                               ; preds = %reduce.finalize182
  br label %omp.par.pre_finalize134

omp.par.pre_finalize134:                          ; preds = %omp.region.cont143
  br label %.fini192

.fini192:                                         ; preds = %omp.par.pre_finalize134
  br label %omp.par.exit135.exitStub

omp_loop.header155:                               ; preds = %omp_loop.preheader154.outer.cond, %omp_loop.inc158
  %omp_loop.iv161 = phi i32 [ %lb, %omp_loop.preheader154.outer.cond ], [ %omp_loop.next163, %omp_loop.inc158 ]
  br label %omp_loop.cond156

omp_loop.cond156:                                 ; preds = %omp_loop.header155
  %ub = load i32, ptr %p.upperbound168, align 4
  %omp_loop.cmp162 = icmp ult i32 %omp_loop.iv161, %ub
  br i1 %omp_loop.cmp162, label %omp_loop.body157, label %omp_loop.preheader154.outer.cond

omp_loop.body157:                                 ; preds = %omp_loop.cond156
  %9 = mul i32 %omp_loop.iv161, 1
  %10 = add i32 %9, 1
  br label %omp.loop_nest.region165

omp.loop_nest.region165:                          ; preds = %omp_loop.body157
  store i32 %10, ptr %omp.private.alloc141, align 4
  %11 = load i32, ptr %3, align 4
  %12 = load i32, ptr %omp.private.alloc141, align 4
  %13 = mul i32 %12, 1000
  %14 = add i32 %11, %13
  store i32 %14, ptr %3, align 4
  br label %omp.region.cont164

omp.region.cont164:                               ; preds = %omp.loop_nest.region165
  br label %omp_loop.inc158

omp_loop.inc158:                                  ; preds = %omp.region.cont164
  %omp_loop.next163 = add nuw i32 %omp_loop.iv161, 1
  br label %omp_loop.header155

omp.par.exit135.exitStub:                         ; preds = %.fini192
  ret void
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par.5(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #0 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !3
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !3
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !3
  %structArg = alloca { ptr }, align 8
  %p.lastiter98 = alloca i32, align 4
  %p.lowerbound99 = alloca i32, align 4
  %p.upperbound100 = alloca i32, align 4
  %p.stride101 = alloca i32, align 4
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i64, align 8
  %p.upperbound = alloca i64, align 8
  %p.stride = alloca i64, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %omp.private.alloc2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %red.array105 = alloca [2 x ptr], align 8
  %red.array115 = alloca [1 x ptr], align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8
  %10 = alloca i32, i64 1, align 4
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %15 = alloca ptr, i64 1, align 8
  %16 = alloca i32, i64 1, align 4
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %24 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %25 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %26 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, i64 1, align 8
  %27 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, i64 1, align 8
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  br label %omp.region.after_alloca25

omp.region.after_alloca25:                        ; preds = %omp.par.entry
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.region.after_alloca25
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.private.init3

omp.private.init3:                                ; preds = %omp.private.init
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr @_QFEshape_of, i32 48, i1 false)
  %30 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 0
  %31 = load ptr, ptr %30, align 8
  %32 = ptrtoint ptr %31 to i64
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %omp.private.init4, label %omp.private.init5

omp.private.init5:                                ; preds = %omp.private.init3
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 0
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 1
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 2
  %39 = load i64, ptr %38, align 8
  %40 = mul i64 4, %37
  %41 = icmp sgt i64 %40, 0
  %42 = select i1 %41, i64 %40, i64 1
  %43 = call ptr @malloc(i64 %42)
  %44 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %37, 7, 0, 1
  %45 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %44, i64 4, 7, 0, 2
  %46 = mul i64 4, %37
  %47 = mul i64 1, %37
  %48 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %45, ptr %43, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %48, ptr %6, align 8
  %49 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 6
  %50 = load i8, ptr %49, align 1
  %51 = and i8 %50, -2
  %52 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %51, 6
  %53 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i32 0, i32 0
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i32 0, i32 1
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i32 0, i32 2
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 0
  %60 = load ptr, ptr %59, align 8
  %61 = mul i64 %37, %58
  %62 = icmp eq i64 %37, 0
  %63 = select i1 %62, i64 1, i64 %35
  %64 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %52, i64 %63, 7, 0, 0
  %65 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %64, i64 %37, 7, 0, 1
  %66 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %65, i64 %58, 7, 0, 2
  %67 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %66, ptr %60, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %67, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc2, ptr %5, i32 48, i1 false)
  br label %omp.private.init6

omp.private.init6:                                ; preds = %omp.private.init4, %omp.private.init5
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.private.init6
  %68 = phi ptr [ %omp.private.alloc2, %omp.private.init6 ]
  br label %omp.reduction.init

omp.reduction.init:                               ; preds = %omp.region.cont
  %omp_orig = load i32, ptr %loadgep_, align 4
  store i32 0, ptr %2, align 4
  br label %omp.par.region8

omp.par.region8:                                  ; preds = %omp.reduction.init
  %omp_global_thread_num11 = call i32 @__kmpc_global_thread_num(ptr @1)
  %69 = call ptr @__kmpc_threadprivate_cached(ptr @1, i32 %omp_global_thread_num11, ptr @_QFEmine, i64 8, ptr @_QFEmine.cache)
  %70 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %loadgep_2, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %70, ptr %24, align 8
  %71 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %69, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %71, ptr %23, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %25, ptr %23, i32 48, i1 false)
  call void @_FortranAAssign(ptr %25, ptr %24, ptr @_QQclX41def6b1a184f72d649e955f1f05beb3, i32 6)
  %omp_global_thread_num12 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @2, i32 %omp_global_thread_num12)
  %72 = call ptr @malloc(i64 8)
  %73 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %72, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %73, ptr %22, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %68, ptr %22, i32 48, i1 false)
  store i32 0, ptr %28, align 4
  %omp_global_thread_num13 = call i32 @__kmpc_global_thread_num(ptr @1)
  %74 = call i32 @__kmpc_single(ptr @1, i32 %omp_global_thread_num13)
  %75 = icmp ne i32 %74, 0
  br i1 %75, label %omp_region.body, label %omp_region.end

omp_region.end:                                   ; preds = %omp.par.region8, %omp_region.finalize
  %omp_global_thread_num15 = call i32 @__kmpc_global_thread_num(ptr @1)
  %76 = load i32, ptr %28, align 4
  call void @__kmpc_copyprivate(ptr @1, i32 %omp_global_thread_num15, i64 0, ptr %omp.private.alloc, ptr @_copy_i32, i32 %76)
  %omp_global_thread_num16 = call i32 @__kmpc_global_thread_num(ptr @1)
  %77 = load i32, ptr %28, align 4
  call void @__kmpc_copyprivate(ptr @1, i32 %omp_global_thread_num16, i64 0, ptr %68, ptr @_copy_box_heap_Uxi32, i32 %77)
  %78 = load i32, ptr %omp.private.alloc, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %20, ptr %68, i32 48, i1 false)
  %79 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 0
  %80 = load ptr, ptr %79, align 8
  %81 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i64 0, i32 0
  %82 = load i64, ptr %81, align 8
  %83 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i64 0, i32 1
  %84 = load i64, ptr %83, align 8
  %85 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i64 0, i32 2
  %86 = load i64, ptr %85, align 8
  %87 = icmp eq i64 %84, 0
  %88 = select i1 %87, i64 1, i64 %82
  %89 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] undef }, i64 %88, 7, 0, 0
  %90 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %89, i64 %84, 7, 0, 1
  %91 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %90, i64 4, 7, 0, 2
  %92 = mul i64 4, %84
  %93 = mul i64 1, %84
  %94 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %91, ptr %80, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %94, ptr %19, align 8
  %95 = call i32 @_FortranASumInteger4(ptr %19, ptr @_QQclX41def6b1a184f72d649e955f1f05beb3, i32 18, i32 0, ptr null)
  %96 = add i32 %78, %95
  %97 = call i32 @_FortranASumInteger4(ptr %23, ptr @_QQclX41def6b1a184f72d649e955f1f05beb3, i32 18, i32 0, ptr null)
  %98 = add i32 %96, %97
  %99 = icmp ne i32 %98, 133
  br i1 %99, label %omp.par.region9, label %omp.par.region10

omp.par.region10:                                 ; preds = %omp.par.region9, %omp_region.end
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %68, i32 48, i1 false)
  %100 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 0
  %101 = load ptr, ptr %100, align 8
  call void @free(ptr %101)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %17, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %68, ptr %17, i32 48, i1 false)
  store i32 0, ptr %29, align 4
  %omp_global_thread_num17 = call i32 @__kmpc_global_thread_num(ptr @1)
  %102 = call i32 @__kmpc_single(ptr @1, i32 %omp_global_thread_num17)
  %103 = icmp ne i32 %102, 0
  br i1 %103, label %omp_region.body20, label %omp_region.end18

omp_region.end18:                                 ; preds = %omp.par.region10, %omp_region.finalize19
  %omp_global_thread_num23 = call i32 @__kmpc_global_thread_num(ptr @1)
  %104 = load i32, ptr %29, align 4
  call void @__kmpc_copyprivate(ptr @1, i32 %omp_global_thread_num23, i64 0, ptr %16, ptr @_workshare_copy_i32, i32 %104)
  %omp_global_thread_num24 = call i32 @__kmpc_global_thread_num(ptr @1)
  %105 = load i32, ptr %29, align 4
  call void @__kmpc_copyprivate(ptr @1, i32 %omp_global_thread_num24, i64 0, ptr %15, ptr @_workshare_copy_heap_6x6xi32, i32 %105)
  %106 = load ptr, ptr %15, align 8
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp_region.end18
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i64 0, ptr %p.lowerbound, align 8
  store i64 5, ptr %p.upperbound, align 8
  store i64 1, ptr %p.stride, align 8
  %omp_global_thread_num38 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_for_static_init_8u(ptr @1, i32 %omp_global_thread_num38, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride, i64 1, i64 0)
  %107 = load i64, ptr %p.lowerbound, align 8
  %108 = load i64, ptr %p.upperbound, align 8
  %109 = sub i64 %108, %107
  %110 = add i64 %109, 1
  br label %omp_loop.header

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i64 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ]
  br label %omp_loop.cond

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i64 %omp_loop.iv, %110
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @1, i32 %omp_global_thread_num38)
  %omp_global_thread_num39 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num39)
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont26

omp.region.cont26:                                ; preds = %omp_loop.after
  %omp_global_thread_num40 = call i32 @__kmpc_global_thread_num(ptr @1)
  %111 = call i32 @__kmpc_single(ptr @1, i32 %omp_global_thread_num40)
  %112 = icmp ne i32 %111, 0
  br i1 %112, label %omp_region.body43, label %omp_region.end41

omp_region.end41:                                 ; preds = %omp.region.cont26, %omp_region.finalize42
  %omp_global_thread_num46 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @2, i32 %omp_global_thread_num46)
  br label %omp.reduction.init47

omp.reduction.init47:                             ; preds = %omp_region.end41
  %omp_orig48 = load i32, ptr %loadgep_4, align 4
  store i32 0, ptr %3, align 4
  %omp_orig49 = load i32, ptr %loadgep_6, align 4
  store i32 -2147483648, ptr %4, align 4
  br label %omp_section_loop.preheader

omp_section_loop.preheader:                       ; preds = %omp.reduction.init47
  store i32 0, ptr %p.lowerbound99, align 4
  store i32 2, ptr %p.upperbound100, align 4
  store i32 1, ptr %p.stride101, align 4
  %omp_global_thread_num102 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_for_static_init_4u(ptr @1, i32 %omp_global_thread_num102, i32 34, ptr %p.lastiter98, ptr %p.lowerbound99, ptr %p.upperbound100, ptr %p.stride101, i32 1, i32 0)
  %113 = load i32, ptr %p.lowerbound99, align 4
  %114 = load i32, ptr %p.upperbound100, align 4
  %115 = sub i32 %114, %113
  %116 = add i32 %115, 1
  br label %omp_section_loop.header

omp_section_loop.header:                          ; preds = %omp_section_loop.inc, %omp_section_loop.preheader
  %omp_section_loop.iv = phi i32 [ 0, %omp_section_loop.preheader ], [ %omp_section_loop.next, %omp_section_loop.inc ]
  br label %omp_section_loop.cond

omp_section_loop.cond:                            ; preds = %omp_section_loop.header
  %omp_section_loop.cmp = icmp ult i32 %omp_section_loop.iv, %116
  br i1 %omp_section_loop.cmp, label %omp_section_loop.body, label %omp_section_loop.exit

omp_section_loop.exit:                            ; preds = %omp_section_loop.cond
  call void @__kmpc_for_static_fini(ptr @1, i32 %omp_global_thread_num102)
  %omp_global_thread_num103 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num103)
  br label %omp_section_loop.after

omp_section_loop.after:                           ; preds = %omp_section_loop.exit
  %red.array.elem.0106 = getelementptr inbounds [2 x ptr], ptr %red.array105, i64 0, i64 0
  store ptr %3, ptr %red.array.elem.0106, align 8
  %red.array.elem.1 = getelementptr inbounds [2 x ptr], ptr %red.array105, i64 0, i64 1
  store ptr %4, ptr %red.array.elem.1, align 8
  %omp_global_thread_num107 = call i32 @__kmpc_global_thread_num(ptr @1)
  %reduce108 = call i32 @__kmpc_reduce(ptr @1, i32 %omp_global_thread_num107, i32 2, i64 16, ptr %red.array105, ptr @.omp.reduction.func.1, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce108, label %reduce.finalize104 [
    i32 1, label %reduce.switch.nonatomic109
    i32 2, label %reduce.switch.atomic110
  ]

reduce.switch.atomic110:                          ; preds = %omp_section_loop.after
  unreachable

reduce.switch.nonatomic109:                       ; preds = %omp_section_loop.after
  %red.value.0111 = load i32, ptr %loadgep_4, align 4
  %red.private.value.0112 = load i32, ptr %3, align 4
  %117 = add i32 %red.value.0111, %red.private.value.0112
  store i32 %117, ptr %loadgep_4, align 4
  %red.value.1 = load i32, ptr %loadgep_6, align 4
  %red.private.value.1 = load i32, ptr %4, align 4
  %118 = call i32 @llvm.smax.i32(i32 %red.value.1, i32 %red.private.value.1)
  store i32 %118, ptr %loadgep_6, align 4
  call void @__kmpc_end_reduce(ptr @1, i32 %omp_global_thread_num107, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize104

reduce.finalize104:                               ; preds = %reduce.switch.nonatomic109, %omp_section_loop.after
  %omp_global_thread_num113 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num113)
  br label %omp.region.cont7

omp.region.cont7:                                 ; preds = %reduce.finalize104
  %red.array.elem.0116 = getelementptr inbounds [1 x ptr], ptr %red.array115, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.0116, align 8
  %omp_global_thread_num117 = call i32 @__kmpc_global_thread_num(ptr @1)
  %reduce118 = call i32 @__kmpc_reduce(ptr @1, i32 %omp_global_thread_num117, i32 1, i64 8, ptr %red.array115, ptr @.omp.reduction.func.2, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce118, label %reduce.finalize114 [
    i32 1, label %reduce.switch.nonatomic119
    i32 2, label %reduce.switch.atomic120
  ]

reduce.switch.atomic120:                          ; preds = %omp.region.cont7
  unreachable

reduce.switch.nonatomic119:                       ; preds = %omp.region.cont7
  %red.value.0121 = load i32, ptr %loadgep_, align 4
  %red.private.value.0122 = load i32, ptr %2, align 4
  %119 = add i32 %red.value.0121, %red.private.value.0122
  store i32 %119, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr @1, i32 %omp_global_thread_num117, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize114

reduce.finalize114:                               ; preds = %reduce.switch.nonatomic119, %omp.region.cont7
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %reduce.finalize114
  br label %.fini123

.fini123:                                         ; preds = %omp.par.pre_finalize
  br label %omp.private.dealloc

omp.private.dealloc:                              ; preds = %.fini123
  %120 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %120, ptr %68, i32 48, i1 false)
  %121 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %120, i32 0, i32 0
  %122 = load ptr, ptr %121, align 8
  %123 = ptrtoint ptr %122 to i64
  %124 = icmp ne i64 %123, 0
  br i1 %124, label %omp.private.dealloc125, label %omp.private.dealloc126

omp.private.dealloc126:                           ; preds = %omp.private.dealloc125, %omp.private.dealloc
  br label %omp.region.cont124

omp.region.cont124:                               ; preds = %omp.private.dealloc126
  br label %omp.par.exit.exitStub

omp.private.dealloc125:                           ; preds = %omp.private.dealloc
  call void @free(ptr %122)
  br label %omp.private.dealloc126

omp_section_loop.body:                            ; preds = %omp_section_loop.cond
  %125 = add i32 %omp_section_loop.iv, %113
  %126 = mul i32 %125, 1
  %127 = add i32 %126, 0
  switch i32 %127, label %omp_section_loop.body.sections.after [
    i32 0, label %omp_section_loop.body.case
    i32 1, label %omp_section_loop.body.case51
    i32 2, label %omp_section_loop.body.case54
  ]

omp_section_loop.body.case54:                     ; preds = %omp_section_loop.body
  br label %omp.section.region56

omp.section.region56:                             ; preds = %omp_section_loop.body.case54
  %omp_global_thread_num57 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_push_num_threads(ptr @1, i32 %omp_global_thread_num57, i32 2)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.section.region56
  %gep_9 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %3, ptr %gep_9, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QQmain..omp_par, ptr %structArg)
  br label %omp.par.exit63

omp.par.exit63:                                   ; preds = %omp_parallel
  store i32 3, ptr %10, align 4
  %128 = load i32, ptr %10, align 4
  store i32 %128, ptr %loadgep_8, align 4
  br label %omp.region.cont55

omp.region.cont55:                                ; preds = %omp.par.exit63
  br label %omp_section_loop.body.sections.after

omp_section_loop.body.case51:                     ; preds = %omp_section_loop.body
  br label %omp.section.region53

omp.section.region53:                             ; preds = %omp_section_loop.body.case51
  %129 = load i32, ptr %4, align 4
  %130 = icmp sgt i32 %129, 12
  %131 = select i1 %130, i32 %129, i32 12
  store i32 %131, ptr %4, align 4
  store i32 2, ptr %10, align 4
  br label %omp.region.cont52

omp.region.cont52:                                ; preds = %omp.section.region53
  br label %omp_section_loop.body.sections.after

omp_section_loop.body.case:                       ; preds = %omp_section_loop.body
  br label %omp.section.region

omp.section.region:                               ; preds = %omp_section_loop.body.case
  %132 = load i32, ptr %3, align 4
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr @_QFEa, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 0, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4], [3 x i64] [i64 1, i64 6, i64 24]] }, ptr %9, align 8
  %133 = call i32 @_FortranASumInteger4(ptr %9, ptr @_QQclX41def6b1a184f72d649e955f1f05beb3, i32 25, i32 0, ptr null)
  %134 = add i32 %132, %133
  store i32 %134, ptr %3, align 4
  store i32 1, ptr %10, align 4
  br label %omp.region.cont50

omp.region.cont50:                                ; preds = %omp.section.region
  br label %omp_section_loop.body.sections.after

omp_section_loop.body.sections.after:             ; preds = %omp.region.cont55, %omp.region.cont52, %omp.region.cont50, %omp_section_loop.body
  br label %omp_section_loop.inc

omp_section_loop.inc:                             ; preds = %omp_section_loop.body.sections.after
  %omp_section_loop.next = add nuw i32 %omp_section_loop.iv, 1
  br label %omp_section_loop.header

omp_region.body43:                                ; preds = %omp.region.cont26
  br label %omp.single.region45

omp.single.region45:                              ; preds = %omp_region.body43
  %135 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 0, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4], [3 x i64] [i64 1, i64 6, i64 24]] }, ptr %106, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %135, ptr %12, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr @_QFEa, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 0, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4], [3 x i64] [i64 1, i64 6, i64 24]] }, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %27, ptr %11, i32 72, i1 false)
  call void @_FortranAAssign(ptr %27, ptr %12, ptr @_QQclX41def6b1a184f72d649e955f1f05beb3, i32 22)
  call void @free(ptr %106)
  br label %omp.region.cont44

omp.region.cont44:                                ; preds = %omp.single.region45
  br label %omp_region.finalize42

omp_region.finalize42:                            ; preds = %omp.region.cont44
  call void @__kmpc_end_single(ptr @1, i32 %omp_global_thread_num40)
  br label %omp_region.end41

omp_loop.body:                                    ; preds = %omp_loop.cond
  %136 = add i64 %omp_loop.iv, %107
  %137 = mul i64 %136, 1
  %138 = add i64 %137, 1
  br label %omp_loop.preheader27

omp_loop.preheader27:                             ; preds = %omp_loop.body
  br label %omp_loop.header28

omp_loop.header28:                                ; preds = %omp_loop.inc31, %omp_loop.preheader27
  %omp_loop.iv34 = phi i64 [ 0, %omp_loop.preheader27 ], [ %omp_loop.next36, %omp_loop.inc31 ]
  br label %omp_loop.cond29

omp_loop.cond29:                                  ; preds = %omp_loop.header28
  %omp_loop.cmp35 = icmp ult i64 %omp_loop.iv34, 6
  br i1 %omp_loop.cmp35, label %omp_loop.body30, label %omp_loop.exit32

omp_loop.exit32:                                  ; preds = %omp_loop.cond29
  br label %omp_loop.after33

omp_loop.after33:                                 ; preds = %omp_loop.exit32
  br label %omp_loop.inc

omp_loop.inc:                                     ; preds = %omp_loop.after33
  %omp_loop.next = add nuw i64 %omp_loop.iv, 1
  br label %omp_loop.header

omp_loop.body30:                                  ; preds = %omp_loop.cond29
  %139 = mul i64 %omp_loop.iv34, 1
  %140 = add i64 %139, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body30
  %141 = sub nsw i64 %140, 1
  %142 = mul nsw i64 %141, 1
  %143 = mul nsw i64 %142, 1
  %144 = add nsw i64 %143, 0
  %145 = sub nsw i64 %138, 1
  %146 = mul nsw i64 %145, 1
  %147 = mul nsw i64 %146, 6
  %148 = add nsw i64 %147, %144
  %149 = getelementptr i32, ptr @_QFEa, i64 %148
  %150 = load i32, ptr %149, align 4
  %151 = mul i32 %150, %150
  %152 = add i32 %151, 1
  %153 = sub nsw i64 %140, 1
  %154 = mul nsw i64 %153, 1
  %155 = mul nsw i64 %154, 1
  %156 = add nsw i64 %155, 0
  %157 = sub nsw i64 %138, 1
  %158 = mul nsw i64 %157, 1
  %159 = mul nsw i64 %158, 6
  %160 = add nsw i64 %159, %156
  %161 = getelementptr i32, ptr %106, i64 %160
  store i32 %152, ptr %161, align 4
  br label %omp.region.cont37

omp.region.cont37:                                ; preds = %omp.loop_nest.region
  br label %omp_loop.inc31

omp_loop.inc31:                                   ; preds = %omp.region.cont37
  %omp_loop.next36 = add nuw i64 %omp_loop.iv34, 1
  br label %omp_loop.header28

omp_region.body20:                                ; preds = %omp.par.region10
  br label %omp.single.region22

omp.single.region22:                              ; preds = %omp_region.body20
  store i32 2, ptr %16, align 4
  %162 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %16, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %162, ptr %14, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr @_QFEa, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 0, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4], [3 x i64] [i64 1, i64 6, i64 24]] }, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr %13, i32 72, i1 false)
  call void @_FortranAAssign(ptr %26, ptr %14, ptr @_QQclX41def6b1a184f72d649e955f1f05beb3, i32 21)
  %163 = call ptr @malloc(i64 144)
  store ptr %163, ptr %15, align 8
  br label %omp.region.cont21

omp.region.cont21:                                ; preds = %omp.single.region22
  br label %omp_region.finalize19

omp_region.finalize19:                            ; preds = %omp.region.cont21
  store i32 1, ptr %29, align 4
  call void @__kmpc_end_single(ptr @1, i32 %omp_global_thread_num17)
  br label %omp_region.end18

omp.par.region9:                                  ; preds = %omp_region.end
  %164 = load i32, ptr %2, align 4
  %165 = add i32 %164, 1
  store i32 %165, ptr %2, align 4
  br label %omp.par.region10

omp_region.body:                                  ; preds = %omp.par.region8
  br label %omp.single.region

omp.single.region:                                ; preds = %omp_region.body
  store i32 77, ptr %omp.private.alloc, align 4
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X0, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %21, align 8
  call void @_FortranAAssign(ptr %68, ptr %21, ptr @_QQclX41def6b1a184f72d649e955f1f05beb3, i32 16)
  br label %omp.region.cont14

omp.region.cont14:                                ; preds = %omp.single.region
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont14
  store i32 1, ptr %28, align 4
  call void @__kmpc_end_single(ptr @1, i32 %omp_global_thread_num13)
  br label %omp_region.end

omp.private.init4:                                ; preds = %omp.private.init3
  %166 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %31, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %166, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc2, ptr %7, i32 48, i1 false)
  br label %omp.private.init6

omp.par.exit.exitStub:                            ; preds = %omp.region.cont124
  ret void
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par(ptr noalias %tid.addr58, ptr noalias %zero.addr59, ptr %0) #0 {
omp.par.entry60:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %p.lastiter90 = alloca i32, align 4
  %p.lowerbound91 = alloca i32, align 4
  %p.upperbound92 = alloca i32, align 4
  %p.stride93 = alloca i32, align 4
  %tid.addr.local64 = alloca i32, align 4
  %1 = load i32, ptr %tid.addr58, align 4
  store i32 %1, ptr %tid.addr.local64, align 4
  %tid65 = load i32, ptr %tid.addr.local64, align 4
  %omp.private.alloc72 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  br label %omp.region.after_alloca71

omp.region.after_alloca71:                        ; preds = %omp.par.entry60
  br label %omp.region.after_alloca68

omp.region.after_alloca68:                        ; preds = %omp.region.after_alloca71
  br label %omp.par.region61

omp.par.region61:                                 ; preds = %omp.region.after_alloca68
  br label %omp.par.region70

omp.par.region70:                                 ; preds = %omp.par.region61
  br label %omp.private.init73

omp.private.init73:                               ; preds = %omp.par.region70
  br label %omp.reduction.init74

omp.reduction.init74:                             ; preds = %omp.private.init73
  %omp_orig75 = load i32, ptr %loadgep_, align 4
  store i32 0, ptr %2, align 4
  br label %omp.wsloop.region77

omp.wsloop.region77:                              ; preds = %omp.reduction.init74
  br label %omp_loop.preheader78

omp_loop.preheader78:                             ; preds = %omp.wsloop.region77
  store i32 0, ptr %p.lowerbound91, align 4
  store i32 9, ptr %p.upperbound92, align 4
  store i32 1, ptr %p.stride93, align 4
  %omp_global_thread_num94 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_for_static_init_4u(ptr @1, i32 %omp_global_thread_num94, i32 34, ptr %p.lastiter90, ptr %p.lowerbound91, ptr %p.upperbound92, ptr %p.stride93, i32 1, i32 0)
  %3 = load i32, ptr %p.lowerbound91, align 4
  %4 = load i32, ptr %p.upperbound92, align 4
  %5 = sub i32 %4, %3
  %6 = add i32 %5, 1
  br label %omp_loop.header79

omp_loop.header79:                                ; preds = %omp_loop.inc82, %omp_loop.preheader78
  %omp_loop.iv85 = phi i32 [ 0, %omp_loop.preheader78 ], [ %omp_loop.next87, %omp_loop.inc82 ]
  br label %omp_loop.cond80

omp_loop.cond80:                                  ; preds = %omp_loop.header79
  %omp_loop.cmp86 = icmp ult i32 %omp_loop.iv85, %6
  br i1 %omp_loop.cmp86, label %omp_loop.body81, label %omp_loop.exit83

omp_loop.exit83:                                  ; preds = %omp_loop.cond80
  call void @__kmpc_for_static_fini(ptr @1, i32 %omp_global_thread_num94)
  %omp_global_thread_num95 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num95)
  br label %omp_loop.after84

omp_loop.after84:                                 ; preds = %omp_loop.exit83
  br label %omp.region.cont76

omp.region.cont76:                                ; preds = %omp_loop.after84
  %red.array.elem.0 = getelementptr inbounds [1 x ptr], ptr %red.array, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.0, align 8
  %omp_global_thread_num96 = call i32 @__kmpc_global_thread_num(ptr @1)
  %reduce = call i32 @__kmpc_reduce(ptr @1, i32 %omp_global_thread_num96, i32 1, i64 8, ptr %red.array, ptr @.omp.reduction.func, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce, label %reduce.finalize [
    i32 1, label %reduce.switch.nonatomic
    i32 2, label %reduce.switch.atomic
  ]

reduce.switch.atomic:                             ; preds = %omp.region.cont76
  unreachable

reduce.switch.nonatomic:                          ; preds = %omp.region.cont76
  %red.value.0 = load i32, ptr %loadgep_, align 4
  %red.private.value.0 = load i32, ptr %2, align 4
  %7 = add i32 %red.value.0, %red.private.value.0
  store i32 %7, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr @1, i32 %omp_global_thread_num96, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont76
  %omp_global_thread_num97 = call i32 @__kmpc_global_thread_num(ptr @1)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num97)
  br label %omp.region.cont69

omp.region.cont69:                                ; preds = %reduce.finalize
  br label %omp.par.pre_finalize62

omp.par.pre_finalize62:                           ; preds = %omp.region.cont69
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize62
  br label %omp.par.exit63.exitStub

omp_loop.body81:                                  ; preds = %omp_loop.cond80
  %8 = add i32 %omp_loop.iv85, %3
  %9 = mul i32 %8, 1
  %10 = add i32 %9, 1
  br label %omp.loop_nest.region89

omp.loop_nest.region89:                           ; preds = %omp_loop.body81
  store i32 %10, ptr %omp.private.alloc72, align 4
  %11 = load i32, ptr %2, align 4
  %12 = load i32, ptr %omp.private.alloc72, align 4
  %13 = add i32 %11, %12
  store i32 %13, ptr %2, align 4
  br label %omp.region.cont88

omp.region.cont88:                                ; preds = %omp.loop_nest.region89
  br label %omp_loop.inc82

omp_loop.inc82:                                   ; preds = %omp.region.cont88
  %omp_loop.next87 = add nuw i32 %omp_loop.iv85, 1
  br label %omp_loop.header79

omp.par.exit63.exitStub:                          ; preds = %.fini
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

declare i32 @_FortranASumInteger4(ptr, ptr, i32, i32, ptr)

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #0

; Function Attrs: nounwind
declare ptr @__kmpc_threadprivate_cached(ptr, i32, ptr, i64, ptr) #0

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #2

; Function Attrs: convergent nounwind
declare i32 @__kmpc_single(ptr, i32) #2

; Function Attrs: convergent nounwind
declare void @__kmpc_end_single(ptr, i32) #2

; Function Attrs: nounwind
declare void @__kmpc_copyprivate(ptr, i32, i64, ptr, ptr, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_8u(ptr, i32, i32, ptr, ptr, ptr, ptr, i64, i64) #0

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_push_num_threads(ptr, i32, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #0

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
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) #2

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) #2

define internal void @.omp.reduction.func.1(ptr %0, ptr %1) {
  %3 = getelementptr inbounds [2 x ptr], ptr %0, i64 0, i64 0
  %4 = load ptr, ptr %3, align 8
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds [2 x ptr], ptr %1, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i32, ptr %7, align 4
  %9 = add i32 %5, %8
  store i32 %9, ptr %4, align 4
  %10 = getelementptr inbounds [2 x ptr], ptr %0, i64 0, i64 1
  %11 = load ptr, ptr %10, align 8
  %12 = load i32, ptr %11, align 4
  %13 = getelementptr inbounds [2 x ptr], ptr %1, i64 0, i64 1
  %14 = load ptr, ptr %13, align 8
  %15 = load i32, ptr %14, align 4
  %16 = call i32 @llvm.smax.i32(i32 %12, i32 %15)
  store i32 %16, ptr %11, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #3

define internal void @.omp.reduction.func.2(ptr %0, ptr %1) {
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

declare void @__kmpc_push_num_teams_51(ptr, i32, i32, i32, i32)

; Function Attrs: nounwind
declare void @__kmpc_dispatch_init_4u(ptr, i32, i32, i32, i32, i32, i32) #0

; Function Attrs: nounwind
declare i32 @__kmpc_dispatch_next_4u(ptr, i32, ptr, ptr, ptr, ptr) #0

define internal void @.omp.reduction.func.3(ptr %0, ptr %1) {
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

define internal void @.omp.reduction.func.4(ptr %0, ptr %1) {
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

; Function Attrs: nounwind
declare !callback !5 void @__kmpc_fork_call(ptr, i32, ptr, ...) #0

; Function Attrs: nounwind
declare !callback !5 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #0

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { convergent nounwind }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i64 4}
!4 = !{i64 1}
!5 = !{!6}
!6 = !{i64 2, i64 -1, i64 -1, i1 true}
