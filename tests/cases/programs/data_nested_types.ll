; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%_QFTtree = type { i32, %_QFTleaf, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } }
%_QFTleaf = type { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }
%_QM__fortran_type_infoTcomponent = type { { ptr, i64, i32, i8, i8, i8, i8 }, i8, i8, i8, i8, [4 x i8], i64, %_QM__fortran_type_infoTvalue, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] }, %_QM__fortran_builtinsT__builtin_c_ptr }
%_QM__fortran_type_infoTvalue = type { i8, [7 x i8], i64 }
%_QM__fortran_builtinsT__builtin_c_ptr = type { i64 }
%_QM__fortran_type_infoTderivedtype = type { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8 }, i64, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, i32, i8, i8, i8, i8, i8, [3 x i8] }
%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QFEXnXk = comdat any

$_QFEXnXv = comdat any

$_QFEXnXleaf = comdat any

$_QFEXnXn = comdat any

$_QFEXnXnear = comdat any

$_QFEXnXfar = comdat any

$_QFEXnXmany = comdat any

$_QFEXnXtree = comdat any

$_QFEXcXleaf = comdat any

$_QFEXdtXleaf = comdat any

$_QFEXdtXtree = comdat any

$_QFEXcXtree = comdat any

$_QQclX3c9096bc07b189827ea149eeccc96346 = comdat any

$_QQclX282A2869302C31782929 = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__address = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_ptr = comdat any

@_QFEXnXk = linkonce_odr constant [1 x i8] c"k", comdat
@_QFEXnXv = linkonce_odr constant [1 x i8] c"v", comdat
@_QFEXnXleaf = linkonce_odr constant [4 x i8] c"leaf", comdat
@_QFEXnXn = linkonce_odr constant [1 x i8] c"n", comdat
@_QFEXnXnear = linkonce_odr constant [4 x i8] c"near", comdat
@_QFEXnXfar = linkonce_odr constant [3 x i8] c"far", comdat
@_QFEXnXmany = linkonce_odr constant [4 x i8] c"many", comdat
@_QFEXnXtree = linkonce_odr constant [4 x i8] c"tree", comdat
@_QFEt = internal global %_QFTtree { i32 0, %_QFTleaf { i32 0, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] } }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 56, i32 20240719, i8 0, i8 42, i8 2, i8 1, ptr @_QFEXdtXleaf, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 56, i32 20240719, i8 1, i8 42, i8 2, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 56]], ptr @_QFEXdtXleaf, [1 x i64] zeroinitializer } }
@_QFEXcXleaf = linkonce_odr constant [2 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXk, i64 1, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXv, i64 1, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 3, i8 0, i8 4, i8 1, [4 x i8] undef, i64 8, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QFEXdtXleaf = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXleaf, i64 4, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 56, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QFEXcXleaf, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 2, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 0, i8 0, i8 1, i8 1, [3 x i8] undef }, comdat
@_QFEXdtXtree = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXtree, i64 4, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 168, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QFEXcXtree, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 4, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 0, i8 0, i8 1, i8 1, [3 x i8] undef }, comdat
@_QFEXcXtree = linkonce_odr constant [4 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXn, i64 1, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXnear, i64 4, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 6, i8 0, i8 0, [4 x i8] undef, i64 8, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr @_QFEXdtXleaf, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXfar, i64 3, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 3, i8 6, i8 0, i8 0, [4 x i8] undef, i64 64, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr @_QFEXdtXleaf, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXmany, i64 4, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 3, i8 6, i8 0, i8 1, [4 x i8] undef, i64 104, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr @_QFEXdtXleaf, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QQclX3c9096bc07b189827ea149eeccc96346 = linkonce constant [59 x i8] c"/tmp/trees/host/tests/cases/programs/data_nested_types.f90\00", comdat
@_QQclX282A2869302C31782929 = linkonce constant [10 x i8] c"(*(i0,1x))", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_funptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_funptr, i64 18, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_funptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_funptr = linkonce_odr constant [18 x i8] c"__builtin_c_funptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_funptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QM__fortran_builtinsEXnX__address = linkonce_odr constant [9 x i8] c"__address", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_ptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_ptr, i64 15, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_ptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_ptr = linkonce_odr constant [15 x i8] c"__builtin_c_ptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_ptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@0 = private unnamed_addr constant [76 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;unknown;13;17;;\00", align 1
@1 = private unnamed_addr constant [77 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;t%near%v;20;16;;\00", align 1
@2 = private unnamed_addr constant [76 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;unknown;20;16;;\00", align 1
@3 = private unnamed_addr constant [76 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;t%far%v;20;16;;\00", align 1
@.__omp_offloading_fe00_98c9b8__QQmain_l20.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [10 x i64] [i64 0, i64 48, i64 8, i64 0, i64 40, i64 8, i64 0, i64 48, i64 8, i64 0]
@.offload_maptypes = private unnamed_addr constant [10 x i64] [i64 32, i64 281474976710661, i64 281474976710659, i64 281474976710675, i64 281474976710661, i64 281474976710656, i64 281474976710672, i64 281474976710661, i64 281474976710659, i64 281474976710675]
@.offload_mapnames = private constant [10 x ptr] [ptr @0, ptr @1, ptr @2, ptr @2, ptr @2, ptr @2, ptr @2, ptr @3, ptr @2, ptr @2]
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @4 }, align 8
@6 = private unnamed_addr constant [76 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;unknown;24;16;;\00", align 1
@7 = private unnamed_addr constant [82 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;t%many(2_8)%v;24;16;;\00", align 1
@.__omp_offloading_fe00_98c9b8__QQmain_l24.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [7 x i64] [i64 0, i64 64, i64 8, i64 0, i64 48, i64 8, i64 0]
@.offload_maptypes.2 = private unnamed_addr constant [7 x i64] [i64 32, i64 281474976710661, i64 281474976710656, i64 281474976710672, i64 281474976710661, i64 281474976710659, i64 281474976710675]
@.offload_mapnames.3 = private constant [7 x ptr] [ptr @0, ptr @6, ptr @6, ptr @6, ptr @7, ptr @6, ptr @6]
@8 = private unnamed_addr constant [77 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;t%near%v;30;27;;\00", align 1
@9 = private unnamed_addr constant [76 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;unknown;30;27;;\00", align 1
@.offload_sizes.4 = private unnamed_addr constant [4 x i64] [i64 0, i64 48, i64 8, i64 0]
@.offload_maptypes.5 = private unnamed_addr constant [4 x i64] [i64 0, i64 281474976710661, i64 281474976710657, i64 281474976710673]
@.offload_mapnames.6 = private constant [4 x ptr] [ptr @0, ptr @8, ptr @9, ptr @9]
@10 = private unnamed_addr constant [77 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;t%near%v;37;26;;\00", align 1
@11 = private unnamed_addr constant [76 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;unknown;37;26;;\00", align 1
@.offload_sizes.7 = private unnamed_addr constant [4 x i64] [i64 0, i64 48, i64 8, i64 0]
@.offload_maptypes.8 = private unnamed_addr constant [4 x i64] [i64 0, i64 281474976710658, i64 281474976710658, i64 281474976710674]
@.offload_mapnames.9 = private constant [4 x ptr] [ptr @0, ptr @10, ptr @11, ptr @11]
@12 = private unnamed_addr constant [75 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;unknown;31;3;;\00", align 1
@13 = private unnamed_addr constant [76 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;unknown;32;11;;\00", align 1
@14 = private unnamed_addr constant [77 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;t%near%v;32;47;;\00", align 1
@15 = private unnamed_addr constant [76 x i8] c";/tmp/trees/host/tests/cases/programs/data_nested_types.f90;unknown;32;47;;\00", align 1
@16 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @4 }, align 8
@.__omp_offloading_fe00_98c9b8__QQmain_l32.region_id = weak constant i8 0
@.offload_sizes.10 = private unnamed_addr constant [6 x i64] [i64 0, i64 48, i64 8, i64 0, i64 4, i64 4]
@.offload_maptypes.11 = private unnamed_addr constant [6 x i64] [i64 32, i64 281474976710661, i64 281474976710659, i64 281474976710675, i64 800, i64 289]
@.offload_mapnames.12 = private constant [6 x ptr] [ptr @0, ptr @14, ptr @15, ptr @15, ptr @12, ptr @13]
@.offloading.entry_name = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98c9b8__QQmain_l20\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9b8__QQmain_l20 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9b8__QQmain_l20.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.14 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98c9b8__QQmain_l24\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9b8__QQmain_l24 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9b8__QQmain_l24.region_id, ptr @.offloading.entry_name.14, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.15 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98c9b8__QQmain_l32\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9b8__QQmain_l32 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9b8__QQmain_l32.region_id, ptr @.offloading.entry_name.15, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

declare ptr @malloc(i64)

define void @_QQmain() {
  %.casted21 = alloca ptr, align 8
  %.casted = alloca ptr, align 8
  %.offload_baseptrs23 = alloca [6 x ptr], align 8
  %.offload_ptrs24 = alloca [6 x ptr], align 8
  %.offload_mappers25 = alloca [6 x ptr], align 8
  %.offload_sizes26 = alloca [6 x i64], align 8
  %kernel_args27 = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs17 = alloca [4 x ptr], align 8
  %.offload_ptrs18 = alloca [4 x ptr], align 8
  %.offload_mappers19 = alloca [4 x ptr], align 8
  %.offload_sizes20 = alloca [4 x i64], align 8
  %.offload_baseptrs12 = alloca [4 x ptr], align 8
  %.offload_ptrs13 = alloca [4 x ptr], align 8
  %.offload_mappers14 = alloca [4 x ptr], align 8
  %.offload_sizes15 = alloca [4 x i64], align 8
  %.offload_baseptrs4 = alloca [7 x ptr], align 8
  %.offload_ptrs5 = alloca [7 x ptr], align 8
  %.offload_mappers6 = alloca [7 x ptr], align 8
  %.offload_sizes7 = alloca [7 x i64], align 8
  %kernel_args8 = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs = alloca [10 x ptr], align 8
  %.offload_ptrs = alloca [10 x ptr], align 8
  %.offload_mappers = alloca [10 x ptr], align 8
  %.offload_sizes = alloca [10 x i64], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %18 = alloca i32, i64 1, align 4
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %21 = alloca i32, i64 1, align 4
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %24 = alloca i32, i64 1, align 4
  %25 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %26 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %27 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %28 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %29 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %30 = alloca i32, i64 1, align 4
  %31 = alloca i32, i64 1, align 4
  %32 = call ptr @malloc(i64 16)
  %33 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %32, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %33, ptr %29, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %29, i32 48, i1 false)
  %34 = call i32 @_FortranAAllocatableAllocate(ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), ptr inttoptr (i64 -1 to ptr), i1 false, ptr null, ptr @_QQclX3c9096bc07b189827ea149eeccc96346, i32 15, ptr null)
  call void @_FortranAAllocatableSetBounds(ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), i32 0, i64 1, i64 3)
  %35 = call i32 @_FortranAAllocatableAllocate(ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), ptr inttoptr (i64 -1 to ptr), i1 false, ptr null, ptr @_QQclX3c9096bc07b189827ea149eeccc96346, i32 15, ptr null)
  call void @llvm.memcpy.p0.p0.i32(ptr %28, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), i32 40, i1 false)
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, ptr %28, i32 0, i32 0
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr %_QFTleaf, ptr %37, i32 0, i32 1
  %39 = call ptr @malloc(i64 16)
  %40 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 -1, i64 4, i64 4]] }, ptr %39, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %40, ptr %27, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %38, ptr %27, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), i32 64, i1 false)
  %41 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %26, i32 0, i32 0
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %26, i32 0, i32 7, i64 0, i32 0
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %26, i32 0, i32 7, i64 0, i32 1
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %26, i32 0, i32 7, i64 0, i32 2
  %48 = load i64, ptr %47, align 8
  %49 = sub nsw i64 2, %44
  %50 = mul nsw i64 %49, 1
  %51 = mul nsw i64 %50, 1
  %52 = add nsw i64 %51, 0
  %53 = mul nsw i64 1, %46
  %54 = getelementptr %_QFTleaf, ptr %42, i64 %52
  %55 = getelementptr %_QFTleaf, ptr %54, i32 0, i32 1
  %56 = call ptr @malloc(i64 20)
  %57 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 5, i64 4]] }, ptr %56, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %57, ptr %25, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %55, ptr %25, i32 48, i1 false)
  store i32 1, ptr %24, align 4
  %58 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %24, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %58, ptr %23, align 8
  call void @_FortranAAssign(ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %23, ptr @_QQclX3c9096bc07b189827ea149eeccc96346, i32 17)
  call void @llvm.memcpy.p0.p0.i32(ptr %22, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), i32 40, i1 false)
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, ptr %22, i32 0, i32 0
  %60 = load ptr, ptr %59, align 8
  %61 = getelementptr %_QFTleaf, ptr %60, i32 0, i32 1
  store i32 2, ptr %21, align 4
  %62 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %21, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %62, ptr %20, align 8
  call void @_FortranAAssign(ptr %61, ptr %20, ptr @_QQclX3c9096bc07b189827ea149eeccc96346, i32 18)
  call void @llvm.memcpy.p0.p0.i32(ptr %19, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), i32 64, i1 false)
  %63 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %19, i32 0, i32 0
  %64 = load ptr, ptr %63, align 8
  %65 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %19, i32 0, i32 7, i64 0, i32 0
  %66 = load i64, ptr %65, align 8
  %67 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %19, i32 0, i32 7, i64 0, i32 1
  %68 = load i64, ptr %67, align 8
  %69 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %19, i32 0, i32 7, i64 0, i32 2
  %70 = load i64, ptr %69, align 8
  %71 = sub nsw i64 2, %66
  %72 = mul nsw i64 %71, 1
  %73 = mul nsw i64 %72, 1
  %74 = add nsw i64 %73, 0
  %75 = mul nsw i64 1, %68
  %76 = getelementptr %_QFTleaf, ptr %64, i64 %74
  %77 = getelementptr %_QFTleaf, ptr %76, i32 0, i32 1
  store i32 3, ptr %18, align 4
  %78 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %18, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %78, ptr %17, align 8
  call void @_FortranAAssign(ptr %77, ptr %17, ptr @_QQclX3c9096bc07b189827ea149eeccc96346, i32 19)
  call void @llvm.memcpy.p0.p0.i32(ptr %16, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), i32 48, i1 false)
  %79 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 7, i64 0, i32 0
  %80 = load i64, ptr %79, align 8
  %81 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 7, i64 0, i32 1
  %82 = load i64, ptr %81, align 8
  %83 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 7, i64 0, i32 2
  %84 = load i64, ptr %83, align 8
  %85 = sub i64 %82, 1
  call void @llvm.memcpy.p0.p0.i32(ptr %15, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), i32 40, i1 false)
  %86 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, ptr %15, i32 0, i32 0
  %87 = load ptr, ptr %86, align 8
  %88 = getelementptr %_QFTleaf, ptr %87, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %88, i32 48, i1 false)
  %89 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 0
  %90 = load i64, ptr %89, align 8
  %91 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 1
  %92 = load i64, ptr %91, align 8
  %93 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 2
  %94 = load i64, ptr %93, align 8
  %95 = sub i64 %92, 1
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), i32 40, i1 false)
  %96 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, ptr %13, i32 0, i32 0
  %97 = load ptr, ptr %96, align 8
  %98 = getelementptr %_QFTleaf, ptr %97, i32 0, i32 1
  %99 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %98, i32 0, i32 0
  %100 = sub i64 %85, 0
  %101 = add i64 %100, 1
  %102 = mul i64 1, %101
  %103 = mul i64 %102, 4
  %104 = sub i64 %95, 0
  %105 = add i64 %104, 1
  %106 = mul i64 1, %105
  %107 = mul i64 %106, 4
  br label %entry

entry:                                            ; preds = %0
  %108 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), align 8
  %array_offset = getelementptr inbounds i32, ptr %108, i64 0
  %109 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), align 8
  %110 = load ptr, ptr %99, align 8
  %array_offset1 = getelementptr inbounds i32, ptr %110, i64 0
  %111 = sdiv exact i64 88, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %112 = icmp eq ptr %array_offset, null
  %113 = select i1 %112, i64 0, i64 %103
  %114 = icmp eq ptr %109, null
  %115 = select i1 %114, i64 0, i64 56
  %116 = icmp eq ptr %array_offset1, null
  %117 = select i1 %116, i64 0, i64 %107
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes, i64 80, i1 false)
  %118 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr @_QFEt, ptr %118, align 8
  %119 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %119, align 8
  %120 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 0
  store i64 %111, ptr %120, align 8
  %121 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %121, align 8
  %122 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr @_QFEt, ptr %122, align 8
  %123 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %123, align 8
  %124 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %124, align 8
  %125 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr @_QFEt, ptr %125, align 8
  %126 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %126, align 8
  %127 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %127, align 8
  %128 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 3
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %128, align 8
  %129 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 3
  store ptr %array_offset, ptr %129, align 8
  %130 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 3
  store i64 %113, ptr %130, align 8
  %131 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 3
  store ptr null, ptr %131, align 8
  %132 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 4
  store ptr @_QFEt, ptr %132, align 8
  %133 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 4
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), ptr %133, align 8
  %134 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 4
  store ptr null, ptr %134, align 8
  %135 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 5
  store ptr @_QFEt, ptr %135, align 8
  %136 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 5
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), ptr %136, align 8
  %137 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 5
  store ptr null, ptr %137, align 8
  %138 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 6
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), ptr %138, align 8
  %139 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 6
  store ptr %109, ptr %139, align 8
  %140 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 6
  store i64 %115, ptr %140, align 8
  %141 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 6
  store ptr null, ptr %141, align 8
  %142 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 7
  store ptr @_QFEt, ptr %142, align 8
  %143 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 7
  store ptr %98, ptr %143, align 8
  %144 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 7
  store ptr null, ptr %144, align 8
  %145 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 8
  store ptr @_QFEt, ptr %145, align 8
  %146 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 8
  store ptr %99, ptr %146, align 8
  %147 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 8
  store ptr null, ptr %147, align 8
  %148 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 9
  store ptr %99, ptr %148, align 8
  %149 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 9
  store ptr %array_offset1, ptr %149, align 8
  %150 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 9
  store i64 %117, ptr %150, align 8
  %151 = getelementptr inbounds [10 x ptr], ptr %.offload_mappers, i64 0, i64 9
  store ptr null, ptr %151, align 8
  %152 = getelementptr inbounds [10 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %153 = getelementptr inbounds [10 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %154 = getelementptr inbounds [10 x i64], ptr %.offload_sizes, i32 0, i32 0
  %155 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %155, align 4
  %156 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 10, ptr %156, align 4
  %157 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %152, ptr %157, align 8
  %158 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %153, ptr %158, align 8
  %159 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr %154, ptr %159, align 8
  %160 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes, ptr %160, align 8
  %161 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames, ptr %161, align 8
  %162 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %162, align 8
  %163 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %163, align 8
  %164 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %164, align 8
  %165 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %165, align 4
  %166 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %166, align 4
  %167 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %167, align 4
  %168 = call i32 @__tgt_target_kernel(ptr @5, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9b8__QQmain_l20.region_id, ptr %kernel_args)
  %169 = icmp ne i32 %168, 0
  br i1 %169, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98c9b8__QQmain_l20(ptr @_QFEt)
  br label %omp_offload.cont

170:                                              ; preds = %omp_offload.cont29, %omp_offload.cont10
  %171 = phi i32 [ %420, %omp_offload.cont29 ], [ 1, %omp_offload.cont10 ]
  %172 = phi i64 [ %421, %omp_offload.cont29 ], [ 3, %omp_offload.cont10 ]
  %173 = icmp sgt i64 %172, 0
  br i1 %173, label %174, label %232

174:                                              ; preds = %170
  store i32 %171, ptr %30, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), i32 48, i1 false)
  %175 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 0
  %176 = load i64, ptr %175, align 8
  %177 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 1
  %178 = load i64, ptr %177, align 8
  %179 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 2
  %180 = load i64, ptr %179, align 8
  %181 = sub i64 %178, 1
  %182 = sub i64 %181, 0
  %183 = add i64 %182, 1
  %184 = mul i64 1, %183
  %185 = mul i64 %184, 4
  %186 = load i32, ptr %31, align 4
  store i32 %186, ptr %.casted, align 4
  %187 = load ptr, ptr %.casted, align 8
  %188 = load i32, ptr %30, align 4
  store i32 %188, ptr %.casted21, align 4
  %189 = load ptr, ptr %.casted21, align 8
  %190 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), align 8
  %array_offset22 = getelementptr inbounds i32, ptr %190, i64 0
  %191 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %192 = icmp eq ptr %array_offset22, null
  %193 = select i1 %192, i64 0, i64 %185
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes26, ptr align 8 @.offload_sizes.10, i64 48, i1 false)
  %194 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs23, i32 0, i32 0
  store ptr @_QFEt, ptr %194, align 8
  %195 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs24, i32 0, i32 0
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %195, align 8
  %196 = getelementptr inbounds [6 x i64], ptr %.offload_sizes26, i32 0, i32 0
  store i64 %191, ptr %196, align 8
  %197 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers25, i64 0, i64 0
  store ptr null, ptr %197, align 8
  %198 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs23, i32 0, i32 1
  store ptr @_QFEt, ptr %198, align 8
  %199 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs24, i32 0, i32 1
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %199, align 8
  %200 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers25, i64 0, i64 1
  store ptr null, ptr %200, align 8
  %201 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs23, i32 0, i32 2
  store ptr @_QFEt, ptr %201, align 8
  %202 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs24, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %202, align 8
  %203 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers25, i64 0, i64 2
  store ptr null, ptr %203, align 8
  %204 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs23, i32 0, i32 3
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %204, align 8
  %205 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs24, i32 0, i32 3
  store ptr %array_offset22, ptr %205, align 8
  %206 = getelementptr inbounds [6 x i64], ptr %.offload_sizes26, i32 0, i32 3
  store i64 %193, ptr %206, align 8
  %207 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers25, i64 0, i64 3
  store ptr null, ptr %207, align 8
  %208 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs23, i32 0, i32 4
  store ptr %187, ptr %208, align 8
  %209 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs24, i32 0, i32 4
  store ptr %187, ptr %209, align 8
  %210 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers25, i64 0, i64 4
  store ptr null, ptr %210, align 8
  %211 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs23, i32 0, i32 5
  store ptr %189, ptr %211, align 8
  %212 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs24, i32 0, i32 5
  store ptr %189, ptr %212, align 8
  %213 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers25, i64 0, i64 5
  store ptr null, ptr %213, align 8
  %214 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs23, i32 0, i32 0
  %215 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs24, i32 0, i32 0
  %216 = getelementptr inbounds [6 x i64], ptr %.offload_sizes26, i32 0, i32 0
  %217 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 0
  store i32 3, ptr %217, align 4
  %218 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 1
  store i32 6, ptr %218, align 4
  %219 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 2
  store ptr %214, ptr %219, align 8
  %220 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 3
  store ptr %215, ptr %220, align 8
  %221 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 4
  store ptr %216, ptr %221, align 8
  %222 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 5
  store ptr @.offload_maptypes.11, ptr %222, align 8
  %223 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 6
  store ptr @.offload_mapnames.12, ptr %223, align 8
  %224 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 7
  store ptr null, ptr %224, align 8
  %225 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 8
  store i64 4, ptr %225, align 8
  %226 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 9
  store i64 0, ptr %226, align 8
  %227 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 10
  store [3 x i32] zeroinitializer, ptr %227, align 4
  %228 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %228, align 4
  %229 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args27, i32 0, i32 12
  store i32 0, ptr %229, align 4
  %230 = call i32 @__tgt_target_kernel(ptr @5, i64 -1, i32 0, i32 0, ptr @.__omp_offloading_fe00_98c9b8__QQmain_l32.region_id, ptr %kernel_args27)
  %231 = icmp ne i32 %230, 0
  br i1 %231, label %omp_offload.failed28, label %omp_offload.cont29

omp_offload.failed28:                             ; preds = %174
  call void @__omp_offloading_fe00_98c9b8__QQmain_l32(ptr @_QFEt, ptr %31, ptr %30)
  br label %omp_offload.cont29

232:                                              ; preds = %170
  store i32 %171, ptr %30, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), i32 48, i1 false)
  %233 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %234 = load i64, ptr %233, align 8
  %235 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %236 = load i64, ptr %235, align 8
  %237 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %238 = load i64, ptr %237, align 8
  %239 = sub i64 %236, 1
  %240 = sub i64 %239, 0
  %241 = add i64 %240, 1
  %242 = mul i64 1, %241
  %243 = mul i64 %242, 4
  %244 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), align 8
  %array_offset16 = getelementptr inbounds i32, ptr %244, i64 0
  %245 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %246 = icmp eq ptr %array_offset16, null
  %247 = select i1 %246, i64 0, i64 %243
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes20, ptr align 8 @.offload_sizes.7, i64 32, i1 false)
  %248 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs17, i32 0, i32 0
  store ptr @_QFEt, ptr %248, align 8
  %249 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs18, i32 0, i32 0
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %249, align 8
  %250 = getelementptr inbounds [4 x i64], ptr %.offload_sizes20, i32 0, i32 0
  store i64 %245, ptr %250, align 8
  %251 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers19, i64 0, i64 0
  store ptr null, ptr %251, align 8
  %252 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs17, i32 0, i32 1
  store ptr @_QFEt, ptr %252, align 8
  %253 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs18, i32 0, i32 1
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %253, align 8
  %254 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers19, i64 0, i64 1
  store ptr null, ptr %254, align 8
  %255 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs17, i32 0, i32 2
  store ptr @_QFEt, ptr %255, align 8
  %256 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs18, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %256, align 8
  %257 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers19, i64 0, i64 2
  store ptr null, ptr %257, align 8
  %258 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs17, i32 0, i32 3
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %258, align 8
  %259 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs18, i32 0, i32 3
  store ptr %array_offset16, ptr %259, align 8
  %260 = getelementptr inbounds [4 x i64], ptr %.offload_sizes20, i32 0, i32 3
  store i64 %247, ptr %260, align 8
  %261 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers19, i64 0, i64 3
  store ptr null, ptr %261, align 8
  %262 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs17, i32 0, i32 0
  %263 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs18, i32 0, i32 0
  %264 = getelementptr inbounds [4 x i64], ptr %.offload_sizes20, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @5, i64 -1, i32 4, ptr %262, ptr %263, ptr %264, ptr @.offload_maptypes.8, ptr @.offload_mapnames.9, ptr null)
  %265 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A2869302C31782929, i64 10, ptr null, i32 6, ptr @_QQclX3c9096bc07b189827ea149eeccc96346, i32 38)
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), i32 48, i1 false)
  %266 = call i1 @_FortranAioOutputDescriptor(ptr %265, ptr %1)
  %267 = call i32 @_FortranAioEndIoStatement(ptr %265)
  ret void

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  call void @llvm.memcpy.p0.p0.i32(ptr %12, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), i32 64, i1 false)
  %268 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %12, i32 0, i32 0
  %269 = load ptr, ptr %268, align 8
  %270 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %12, i32 0, i32 7, i64 0, i32 0
  %271 = load i64, ptr %270, align 8
  %272 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %12, i32 0, i32 7, i64 0, i32 1
  %273 = load i64, ptr %272, align 8
  %274 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %12, i32 0, i32 7, i64 0, i32 2
  %275 = load i64, ptr %274, align 8
  %276 = sub nsw i64 2, %271
  %277 = mul nsw i64 %276, 1
  %278 = mul nsw i64 %277, 1
  %279 = add nsw i64 %278, 0
  %280 = mul nsw i64 1, %273
  %281 = getelementptr %_QFTleaf, ptr %269, i64 %279
  %282 = getelementptr %_QFTleaf, ptr %281, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %11, ptr %282, i32 48, i1 false)
  %283 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 7, i64 0, i32 0
  %284 = load i64, ptr %283, align 8
  %285 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 7, i64 0, i32 1
  %286 = load i64, ptr %285, align 8
  %287 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 7, i64 0, i32 2
  %288 = load i64, ptr %287, align 8
  %289 = sub i64 %286, 1
  %290 = sub i64 %273, 1
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), i32 64, i1 false)
  %291 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %10, i32 0, i32 7, i64 0, i32 0
  %292 = load i64, ptr %291, align 8
  %293 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %10, i32 0, i32 7, i64 0, i32 1
  %294 = load i64, ptr %293, align 8
  %295 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %10, i32 0, i32 7, i64 0, i32 2
  %296 = load i64, ptr %295, align 8
  %297 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %10, i32 0, i32 0
  %298 = load ptr, ptr %297, align 8
  %299 = sub nsw i64 2, %292
  %300 = mul nsw i64 %299, 1
  %301 = mul nsw i64 %300, 1
  %302 = add nsw i64 %301, 0
  %303 = mul nsw i64 1, %294
  %304 = getelementptr %_QFTleaf, ptr %298, i64 %302
  %305 = getelementptr %_QFTleaf, ptr %304, i32 0, i32 1
  %306 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %305, i32 0, i32 0
  %307 = sub i64 %290, 0
  %308 = add i64 %307, 1
  %309 = mul i64 1, %308
  %310 = mul i64 %309, 56
  %311 = sub i64 %289, 0
  %312 = add i64 %311, 1
  %313 = mul i64 1, %312
  %314 = mul i64 %313, 4
  %315 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), align 8
  %array_offset2 = getelementptr inbounds %_QFTleaf, ptr %315, i64 0
  %316 = load ptr, ptr %306, align 8
  %array_offset3 = getelementptr inbounds i32, ptr %316, i64 0
  %317 = sdiv exact i64 64, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %318 = icmp eq ptr %array_offset2, null
  %319 = select i1 %318, i64 0, i64 %310
  %320 = icmp eq ptr %array_offset3, null
  %321 = select i1 %320, i64 0, i64 %314
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes7, ptr align 8 @.offload_sizes.1, i64 56, i1 false)
  %322 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs4, i32 0, i32 0
  store ptr @_QFEt, ptr %322, align 8
  %323 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs5, i32 0, i32 0
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), ptr %323, align 8
  %324 = getelementptr inbounds [7 x i64], ptr %.offload_sizes7, i32 0, i32 0
  store i64 %317, ptr %324, align 8
  %325 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers6, i64 0, i64 0
  store ptr null, ptr %325, align 8
  %326 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs4, i32 0, i32 1
  store ptr @_QFEt, ptr %326, align 8
  %327 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs5, i32 0, i32 1
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), ptr %327, align 8
  %328 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers6, i64 0, i64 1
  store ptr null, ptr %328, align 8
  %329 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs4, i32 0, i32 2
  store ptr @_QFEt, ptr %329, align 8
  %330 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs5, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), ptr %330, align 8
  %331 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers6, i64 0, i64 2
  store ptr null, ptr %331, align 8
  %332 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs4, i32 0, i32 3
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), ptr %332, align 8
  %333 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs5, i32 0, i32 3
  store ptr %array_offset2, ptr %333, align 8
  %334 = getelementptr inbounds [7 x i64], ptr %.offload_sizes7, i32 0, i32 3
  store i64 %319, ptr %334, align 8
  %335 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers6, i64 0, i64 3
  store ptr null, ptr %335, align 8
  %336 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs4, i32 0, i32 4
  store ptr @_QFEt, ptr %336, align 8
  %337 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs5, i32 0, i32 4
  store ptr %305, ptr %337, align 8
  %338 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers6, i64 0, i64 4
  store ptr null, ptr %338, align 8
  %339 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs4, i32 0, i32 5
  store ptr @_QFEt, ptr %339, align 8
  %340 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs5, i32 0, i32 5
  store ptr %306, ptr %340, align 8
  %341 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers6, i64 0, i64 5
  store ptr null, ptr %341, align 8
  %342 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs4, i32 0, i32 6
  store ptr %306, ptr %342, align 8
  %343 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs5, i32 0, i32 6
  store ptr %array_offset3, ptr %343, align 8
  %344 = getelementptr inbounds [7 x i64], ptr %.offload_sizes7, i32 0, i32 6
  store i64 %321, ptr %344, align 8
  %345 = getelementptr inbounds [7 x ptr], ptr %.offload_mappers6, i64 0, i64 6
  store ptr null, ptr %345, align 8
  %346 = getelementptr inbounds [7 x ptr], ptr %.offload_baseptrs4, i32 0, i32 0
  %347 = getelementptr inbounds [7 x ptr], ptr %.offload_ptrs5, i32 0, i32 0
  %348 = getelementptr inbounds [7 x i64], ptr %.offload_sizes7, i32 0, i32 0
  %349 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 0
  store i32 3, ptr %349, align 4
  %350 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 1
  store i32 7, ptr %350, align 4
  %351 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 2
  store ptr %346, ptr %351, align 8
  %352 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 3
  store ptr %347, ptr %352, align 8
  %353 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 4
  store ptr %348, ptr %353, align 8
  %354 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 5
  store ptr @.offload_maptypes.2, ptr %354, align 8
  %355 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 6
  store ptr @.offload_mapnames.3, ptr %355, align 8
  %356 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 7
  store ptr null, ptr %356, align 8
  %357 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 8
  store i64 0, ptr %357, align 8
  %358 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 9
  store i64 0, ptr %358, align 8
  %359 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %359, align 4
  %360 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %360, align 4
  %361 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args8, i32 0, i32 12
  store i32 0, ptr %361, align 4
  %362 = call i32 @__tgt_target_kernel(ptr @5, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9b8__QQmain_l24.region_id, ptr %kernel_args8)
  %363 = icmp ne i32 %362, 0
  br i1 %363, label %omp_offload.failed9, label %omp_offload.cont10

omp_offload.failed9:                              ; preds = %omp_offload.cont
  call void @__omp_offloading_fe00_98c9b8__QQmain_l24(ptr @_QFEt)
  br label %omp_offload.cont10

omp_offload.cont10:                               ; preds = %omp_offload.failed9, %omp_offload.cont
  %364 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A2869302C31782929, i64 10, ptr null, i32 6, ptr @_QQclX3c9096bc07b189827ea149eeccc96346, i32 27)
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), i32 48, i1 false)
  %365 = call i1 @_FortranAioOutputDescriptor(ptr %364, ptr %9)
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 64), i32 40, i1 false)
  %366 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, ptr %8, i32 0, i32 0
  %367 = load ptr, ptr %366, align 8
  %368 = getelementptr %_QFTleaf, ptr %367, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %368, i32 48, i1 false)
  %369 = call i1 @_FortranAioOutputDescriptor(ptr %364, ptr %7)
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 104), i32 64, i1 false)
  %370 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %6, i32 0, i32 0
  %371 = load ptr, ptr %370, align 8
  %372 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %6, i32 0, i32 7, i64 0, i32 0
  %373 = load i64, ptr %372, align 8
  %374 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %6, i32 0, i32 7, i64 0, i32 1
  %375 = load i64, ptr %374, align 8
  %376 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %6, i32 0, i32 7, i64 0, i32 2
  %377 = load i64, ptr %376, align 8
  %378 = sub nsw i64 2, %373
  %379 = mul nsw i64 %378, 1
  %380 = mul nsw i64 %379, 1
  %381 = add nsw i64 %380, 0
  %382 = mul nsw i64 1, %375
  %383 = getelementptr %_QFTleaf, ptr %371, i64 %381
  %384 = getelementptr %_QFTleaf, ptr %383, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %384, i32 48, i1 false)
  %385 = call i1 @_FortranAioOutputDescriptor(ptr %364, ptr %5)
  %386 = call i32 @_FortranAioEndIoStatement(ptr %364)
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), i32 48, i1 false)
  %387 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 0
  %388 = load i64, ptr %387, align 8
  %389 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 1
  %390 = load i64, ptr %389, align 8
  %391 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 2
  %392 = load i64, ptr %391, align 8
  %393 = sub i64 %390, 1
  %394 = sub i64 %393, 0
  %395 = add i64 %394, 1
  %396 = mul i64 1, %395
  %397 = mul i64 %396, 4
  %398 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), align 8
  %array_offset11 = getelementptr inbounds i32, ptr %398, i64 0
  %399 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %400 = icmp eq ptr %array_offset11, null
  %401 = select i1 %400, i64 0, i64 %397
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes15, ptr align 8 @.offload_sizes.4, i64 32, i1 false)
  %402 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs12, i32 0, i32 0
  store ptr @_QFEt, ptr %402, align 8
  %403 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs13, i32 0, i32 0
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %403, align 8
  %404 = getelementptr inbounds [4 x i64], ptr %.offload_sizes15, i32 0, i32 0
  store i64 %399, ptr %404, align 8
  %405 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers14, i64 0, i64 0
  store ptr null, ptr %405, align 8
  %406 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs12, i32 0, i32 1
  store ptr @_QFEt, ptr %406, align 8
  %407 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs13, i32 0, i32 1
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %407, align 8
  %408 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers14, i64 0, i64 1
  store ptr null, ptr %408, align 8
  %409 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs12, i32 0, i32 2
  store ptr @_QFEt, ptr %409, align 8
  %410 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs13, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %410, align 8
  %411 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers14, i64 0, i64 2
  store ptr null, ptr %411, align 8
  %412 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs12, i32 0, i32 3
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 16), ptr %412, align 8
  %413 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs13, i32 0, i32 3
  store ptr %array_offset11, ptr %413, align 8
  %414 = getelementptr inbounds [4 x i64], ptr %.offload_sizes15, i32 0, i32 3
  store i64 %401, ptr %414, align 8
  %415 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers14, i64 0, i64 3
  store ptr null, ptr %415, align 8
  %416 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs12, i32 0, i32 0
  %417 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs13, i32 0, i32 0
  %418 = getelementptr inbounds [4 x i64], ptr %.offload_sizes15, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @5, i64 -1, i32 4, ptr %416, ptr %417, ptr %418, ptr @.offload_maptypes.5, ptr @.offload_mapnames.6, ptr null)
  br label %170

omp_offload.cont29:                               ; preds = %omp_offload.failed28, %174
  %419 = load i32, ptr %30, align 4
  %420 = add nsw i32 %419, 1
  %421 = sub i64 %172, 1
  br label %170
}

declare i32 @_FortranAAllocatableAllocate(ptr, ptr, i1 zeroext, ptr, ptr, i32, ptr)

declare void @_FortranAAllocatableSetBounds(ptr, i32, i64, i64)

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

define internal void @__omp_offloading_fe00_98c9b8__QQmain_l20(ptr %0) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 64
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %7, i32 40, i1 false)
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, ptr %6, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr %_QFTleaf, ptr %9, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %10, i32 48, i1 false)
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 0
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 1
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 2
  %18 = load i64, ptr %17, align 8
  %19 = sub nsw i64 -1, %14
  %20 = mul nsw i64 %19, 1
  %21 = mul nsw i64 %20, 1
  %22 = add nsw i64 %21, 0
  %23 = mul nsw i64 1, %16
  %24 = getelementptr i32, ptr %12, i64 %22
  %25 = load i32, ptr %24, align 4
  %26 = trunc i64 %14 to i32
  %27 = mul i32 %26, 10
  %28 = add i32 %25, %27
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 16
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %29, i32 48, i1 false)
  %30 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0
  %31 = load ptr, ptr %30, align 8
  %32 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 0
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 1
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 2
  %37 = load i64, ptr %36, align 8
  %38 = sub nsw i64 2, %33
  %39 = mul nsw i64 %38, 1
  %40 = mul nsw i64 %39, 1
  %41 = add nsw i64 %40, 0
  %42 = mul nsw i64 1, %35
  %43 = getelementptr i32, ptr %31, i64 %41
  store i32 %28, ptr %43, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %29, i32 48, i1 false)
  %44 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 0
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 1
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 2
  %49 = load i64, ptr %48, align 8
  %50 = trunc i64 %47 to i32
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %7, i32 40, i1 false)
  %51 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, ptr %2, i32 0, i32 0
  %52 = load ptr, ptr %51, align 8
  %53 = getelementptr %_QFTleaf, ptr %52, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %53, i32 48, i1 false)
  %54 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0
  %55 = load ptr, ptr %54, align 8
  %56 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0
  %57 = load i64, ptr %56, align 8
  %58 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1
  %59 = load i64, ptr %58, align 8
  %60 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2
  %61 = load i64, ptr %60, align 8
  %62 = sub nsw i64 2, %57
  %63 = mul nsw i64 %62, 1
  %64 = mul nsw i64 %63, 1
  %65 = add nsw i64 %64, 0
  %66 = mul nsw i64 1, %59
  %67 = getelementptr i32, ptr %55, i64 %65
  store i32 %50, ptr %67, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #1

define internal void @__omp_offloading_fe00_98c9b8__QQmain_l24(ptr %0) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 104
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %3, i32 64, i1 false)
  %4 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %2, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %11 = load i64, ptr %10, align 8
  %12 = sub nsw i64 2, %7
  %13 = mul nsw i64 %12, 1
  %14 = mul nsw i64 %13, 1
  %15 = add nsw i64 %14, 0
  %16 = mul nsw i64 1, %9
  %17 = getelementptr %_QFTleaf, ptr %5, i64 %15
  %18 = getelementptr %_QFTleaf, ptr %17, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %18, i32 48, i1 false)
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2
  %26 = load i64, ptr %25, align 8
  %27 = sub nsw i64 5, %22
  %28 = mul nsw i64 %27, 1
  %29 = mul nsw i64 %28, 1
  %30 = add nsw i64 %29, 0
  %31 = mul nsw i64 1, %24
  %32 = getelementptr i32, ptr %20, i64 %30
  %33 = load i32, ptr %32, align 4
  %34 = mul i32 %33, 7
  %35 = sub nsw i64 4, %22
  %36 = mul nsw i64 %35, 1
  %37 = mul nsw i64 %36, 1
  %38 = add nsw i64 %37, 0
  %39 = mul nsw i64 1, %24
  %40 = getelementptr i32, ptr %20, i64 %38
  store i32 %34, ptr %40, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare void @__tgt_target_data_begin_mapper(ptr, i64, i32, ptr, ptr, ptr, ptr, ptr, ptr) #1

; Function Attrs: nounwind
declare void @__tgt_target_data_end_mapper(ptr, i64, i32, ptr, ptr, ptr, ptr, ptr, ptr) #1

define internal void @__omp_offloading_fe00_98c9b8__QQmain_l32(ptr %0, ptr %1, ptr %2) {
entry:
  %structArg = alloca { ptr, ptr }, align 8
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

omp.target:                                       ; preds = %omp.private.copy
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  %gep_omp.private.alloc = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @5, i32 1, ptr @__omp_offloading_fe00_98c9b8__QQmain_l32..omp_par.13, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  ret void
}

define internal void @__omp_offloading_fe00_98c9b8__QQmain_l32..omp_par.13(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !9
  %gep_omp.private.alloc = getelementptr { ptr, ptr }, ptr %data, i32 0, i32 1
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !10
  %structArg = alloca { ptr, ptr }, align 8
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @5)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_1 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_1, align 8
  %gep_omp.private.alloc2 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc2, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @5, i32 1, ptr @__omp_offloading_fe00_98c9b8__QQmain_l32..omp_par, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98c9b8__QQmain_l32..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !9
  %gep_omp.private.alloc = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !10
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc3 = alloca i32, align 4
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %p.distupperbound = alloca i32, align 4
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca2
  br label %omp.private.init4

omp.private.init4:                                ; preds = %omp.par.region
  br label %omp.par.region6

omp.par.region6:                                  ; preds = %omp.private.init4
  br label %distribute.alloca

distribute.alloca:                                ; preds = %omp.par.region6
  br label %omp.region.after_alloca9

omp.region.after_alloca9:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca7

omp.region.after_alloca7:                         ; preds = %omp.region.after_alloca9
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca7
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.distribute.region
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4
  store i32 3, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num12 = call i32 @__kmpc_global_thread_num(ptr @5)
  call void @__kmpc_dist_for_static_init_4u(ptr @5, i32 %omp_global_thread_num12, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0)
  %3 = load i32, ptr %p.lowerbound, align 4
  %4 = load i32, ptr %p.upperbound, align 4
  %5 = sub i32 %4, %3
  %6 = add i32 %5, 1
  br label %omp_loop.header

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ]
  br label %omp_loop.cond

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %6
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @5, i32 %omp_global_thread_num12)
  %omp_global_thread_num13 = call i32 @__kmpc_global_thread_num(ptr @5)
  call void @__kmpc_barrier(ptr @16, i32 %omp_global_thread_num13)
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont10

omp.region.cont10:                                ; preds = %omp_loop.after
  br label %omp.region.cont8

omp.region.cont8:                                 ; preds = %omp.region.cont10
  br label %distribute.exit

distribute.exit:                                  ; preds = %omp.region.cont8
  br label %omp.region.cont5

omp.region.cont5:                                 ; preds = %distribute.exit
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont5
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_loop.body:                                    ; preds = %omp_loop.cond
  %7 = add i32 %omp_loop.iv, %3
  %8 = mul i32 %7, 1
  %9 = add i32 %8, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %9, ptr %omp.private.alloc3, align 4
  %10 = getelementptr inbounds nuw i8, ptr %loadgep_, i64 16
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %10, i32 48, i1 false)
  %11 = load i32, ptr %omp.private.alloc3, align 4
  %12 = sext i32 %11 to i64
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %20 = load i64, ptr %19, align 8
  %21 = sub nsw i64 %12, %16
  %22 = mul nsw i64 %21, 1
  %23 = mul nsw i64 %22, 1
  %24 = add nsw i64 %23, 0
  %25 = mul nsw i64 1, %18
  %26 = getelementptr i32, ptr %14, i64 %24
  %27 = load i32, ptr %26, align 4
  %28 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %29 = mul i32 %11, %28
  %30 = add i32 %27, %29
  store i32 %30, ptr %26, align 4
  br label %omp.region.cont11

omp.region.cont11:                                ; preds = %omp.loop_nest.region
  br label %omp_loop.inc

omp_loop.inc:                                     ; preds = %omp.region.cont11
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
declare !callback !11 void @__kmpc_fork_call(ptr, i32, ptr, ...) #1

; Function Attrs: nounwind
declare !callback !11 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #1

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
!3 = !{i32 0, i32 65024, i32 10013112, !"_QQmain", i32 20, i32 0, i32 0}
!4 = !{i32 0, i32 65024, i32 10013112, !"_QQmain", i32 24, i32 0, i32 1}
!5 = !{i32 0, i32 65024, i32 10013112, !"_QQmain", i32 32, i32 0, i32 2}
!6 = !{ptr @.offloading.entry_name}
!7 = !{ptr @.offloading.entry_name.14}
!8 = !{ptr @.offloading.entry_name.15}
!9 = !{i64 1}
!10 = !{i64 4}
!11 = !{!12}
!12 = !{i64 2, i64 -1, i64 -1, i1 true}
