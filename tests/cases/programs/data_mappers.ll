; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%_QM__fortran_type_infoTcomponent = type { { ptr, i64, i32, i8, i8, i8, i8 }, i8, i8, i8, i8, [4 x i8], i64, %_QM__fortran_type_infoTvalue, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] }, %_QM__fortran_builtinsT__builtin_c_ptr }
%_QM__fortran_type_infoTvalue = type { i8, [7 x i8], i64 }
%_QM__fortran_builtinsT__builtin_c_ptr = type { i64 }
%_QM__fortran_type_infoTderivedtype = type { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8 }, i64, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, i32, i8, i8, i8, i8, i8, [3 x i8] }
%_QMrowsTrow = type { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }
%_QMrowsTtable = type { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } }
%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QMrowsEXnXn = comdat any

$_QMrowsEXnXv = comdat any

$_QMrowsEXnXrow = comdat any

$_QMrowsEXnXscale = comdat any

$_QMrowsEXnXr = comdat any

$_QMrowsEXnXtable = comdat any

$_QMrowsEXcXrow = comdat any

$_QMrowsEXdtXrow = comdat any

$_QMrowsEXdtXtable = comdat any

$_QMrowsEXcXtable = comdat any

$_QQclX282A2869302C31782929 = comdat any

$_QQclXae9a09e23d6a0bf9cc6d7e294df01b45 = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__address = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_ptr = comdat any

@_QMrowsEXnXn = linkonce_odr constant [1 x i8] c"n", comdat
@_QMrowsEXnXv = linkonce_odr constant [1 x i8] c"v", comdat
@_QMrowsEXnXrow = linkonce_odr constant [3 x i8] c"row", comdat
@_QMrowsEXnXscale = linkonce_odr constant [5 x i8] c"scale", comdat
@_QMrowsEXnXr = linkonce_odr constant [1 x i8] c"r", comdat
@_QMrowsEXnXtable = linkonce_odr constant [5 x i8] c"table", comdat
@_QMrowsEXcXrow = linkonce_odr constant [2 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMrowsEXnXn, i64 1, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMrowsEXnXv, i64 1, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 3, i8 0, i8 4, i8 1, [4 x i8] undef, i64 8, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QMrowsEXdtXrow = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMrowsEXnXrow, i64 3, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 56, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QMrowsEXcXrow, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 2, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 0, i8 0, i8 1, i8 1, [3 x i8] undef }, comdat
@_QMrowsEXdtXtable = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMrowsEXnXtable, i64 5, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 72, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QMrowsEXcXtable, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 2, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 0, i8 0, i8 1, i8 1, [3 x i8] undef }, comdat
@_QMrowsEXcXtable = linkonce_odr constant [2 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMrowsEXnXscale, i64 5, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMrowsEXnXr, i64 1, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 3, i8 6, i8 0, i8 1, [4 x i8] undef, i64 8, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr @_QMrowsEXdtXrow, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QFEone = internal global %_QMrowsTrow { i32 0, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] } }
@_QFEt = internal global %_QMrowsTtable { i32 0, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 56, i32 20240719, i8 1, i8 42, i8 2, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 56]], ptr @_QMrowsEXdtXrow, [1 x i64] zeroinitializer } }
@_QQroX3xi4X0 = internal constant [3 x i32] [i32 1, i32 2, i32 3]
@_QQclX282A2869302C31782929 = linkonce constant [10 x i8] c"(*(i0,1x))", comdat
@_QQclXae9a09e23d6a0bf9cc6d7e294df01b45 = linkonce constant [54 x i8] c"/tmp/trees/host/tests/cases/programs/data_mappers.f90\00", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_funptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_funptr, i64 18, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_funptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_funptr = linkonce_odr constant [18 x i8] c"__builtin_c_funptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_funptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QM__fortran_builtinsEXnX__address = linkonce_odr constant [9 x i8] c"__address", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_ptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_ptr, i64 15, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_ptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_ptr = linkonce_odr constant [15 x i8] c"__builtin_c_ptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_ptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@0 = private unnamed_addr constant [67 x i8] c";/tmp/trees/host/tests/cases/programs/data_mappers.f90;one;18;16;;\00", align 1
@.offload_sizes = private unnamed_addr constant [1 x i64] [i64 56]
@.offload_maptypes = private unnamed_addr constant [1 x i64] [i64 3]
@.offload_mapnames = private constant [1 x ptr] [ptr @0]
@1 = private unnamed_addr constant [71 x i8] c";/tmp/trees/host/tests/cases/programs/data_mappers.f90;unknown;12;37;;\00", align 1
@2 = private unnamed_addr constant [67 x i8] c";/tmp/trees/host/tests/cases/programs/data_mappers.f90;x%n;12;40;;\00", align 1
@3 = private unnamed_addr constant [67 x i8] c";/tmp/trees/host/tests/cases/programs/data_mappers.f90;x%v;12;53;;\00", align 1
@4 = private unnamed_addr constant [71 x i8] c";/tmp/trees/host/tests/cases/programs/data_mappers.f90;unknown;12;53;;\00", align 1
@5 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @5 }, align 8
@.__omp_offloading_fe00_98c9b9__QQmain_l25.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [1 x i64] [i64 56]
@.offload_maptypes.2 = private unnamed_addr constant [1 x i64] [i64 35]
@.offload_mapnames.3 = private constant [1 x ptr] [ptr @0]
@7 = private unnamed_addr constant [65 x i8] c";/tmp/trees/host/tests/cases/programs/data_mappers.f90;t;19;18;;\00", align 1
@8 = private unnamed_addr constant [70 x i8] c";/tmp/trees/host/tests/cases/programs/data_mappers.f90;unknown;37;3;;\00", align 1
@9 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @5 }, align 8
@.__omp_offloading_fe00_98c9b9__QQmain_l38.region_id = weak constant i8 0
@.offload_sizes.4 = private unnamed_addr constant [2 x i64] [i64 72, i64 4]
@.offload_maptypes.5 = private unnamed_addr constant [2 x i64] [i64 35, i64 800]
@.offload_mapnames.6 = private constant [2 x ptr] [ptr @7, ptr @8]
@10 = private unnamed_addr constant [71 x i8] c";/tmp/trees/host/tests/cases/programs/data_mappers.f90;unknown;38;45;;\00", align 1
@.offloading.entry_name = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98c9b9__QQmain_l25\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9b9__QQmain_l25 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9b9__QQmain_l25.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.8 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98c9b9__QQmain_l38\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9b9__QQmain_l38 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9b9__QQmain_l38.region_id, ptr @.offloading.entry_name.8, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

declare void @free(ptr)

declare ptr @malloc(i64)

define void @_QQmain() {
  %.casted = alloca ptr, align 8
  %.offload_baseptrs7 = alloca [2 x ptr], align 8
  %.offload_ptrs8 = alloca [2 x ptr], align 8
  %.offload_mappers9 = alloca [2 x ptr], align 8
  %kernel_args10 = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs4 = alloca [1 x ptr], align 8
  %.offload_ptrs5 = alloca [1 x ptr], align 8
  %.offload_mappers6 = alloca [1 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs = alloca [1 x ptr], align 8
  %.offload_ptrs = alloca [1 x ptr], align 8
  %.offload_mappers = alloca [1 x ptr], align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca i32, i64 1, align 4
  %9 = alloca i32, i64 1, align 4
  store i32 3, ptr @_QFEone, align 4
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX3xi4X0, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %7, align 8
  call void @_FortranAAssign(ptr getelementptr inbounds nuw (i8, ptr @_QFEone, i64 8), ptr %7, ptr @_QQclXae9a09e23d6a0bf9cc6d7e294df01b45, i32 22)
  br label %entry

entry:                                            ; preds = %0
  %10 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr @_QFEone, ptr %10, align 8
  %11 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr @_QFEone, ptr %11, align 8
  %12 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr @.omp_mapper._QQMrowsdeep, ptr %12, align 8
  %13 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %14 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @6, i64 -1, i32 1, ptr %13, ptr %14, ptr @.offload_sizes, ptr @.offload_maptypes, ptr @.offload_mapnames, ptr %.offload_mappers)
  br label %omp.data.region

omp.data.region3:                                 ; preds = %omp.data.region1
  store i32 %35, ptr %8, align 4
  br label %omp.region.cont

omp.data.region2:                                 ; preds = %omp.data.region1
  store i32 %35, ptr %8, align 4
  %15 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs4, i32 0, i32 0
  store ptr @_QFEone, ptr %15, align 8
  %16 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs5, i32 0, i32 0
  store ptr @_QFEone, ptr %16, align 8
  %17 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers6, i64 0, i64 0
  store ptr @.omp_mapper._QQMrowsdeep, ptr %17, align 8
  %18 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs4, i32 0, i32 0
  %19 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs5, i32 0, i32 0
  %20 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %20, align 4
  %21 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 1, ptr %21, align 4
  %22 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %18, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %19, ptr %23, align 8
  %24 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr @.offload_sizes.1, ptr %24, align 8
  %25 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.2, ptr %25, align 8
  %26 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.3, ptr %26, align 8
  %27 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr %.offload_mappers6, ptr %27, align 8
  %28 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %28, align 8
  %29 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %29, align 8
  %30 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %30, align 4
  %31 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %31, align 4
  %32 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %32, align 4
  %33 = call i32 @__tgt_target_kernel(ptr @6, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9b9__QQmain_l25.region_id, ptr %kernel_args)
  %34 = icmp ne i32 %33, 0
  br i1 %34, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %omp.data.region2
  call void @__omp_offloading_fe00_98c9b9__QQmain_l25(ptr @_QFEone)
  br label %omp_offload.cont

omp.data.region1:                                 ; preds = %omp_offload.cont, %omp.data.region
  %35 = phi i32 [ %170, %omp_offload.cont ], [ 1, %omp.data.region ]
  %36 = phi i64 [ %171, %omp_offload.cont ], [ 2, %omp.data.region ]
  %37 = icmp sgt i64 %36, 0
  br i1 %37, label %omp.data.region2, label %omp.data.region3

omp.data.region:                                  ; preds = %entry
  br label %omp.data.region1

omp.region.cont:                                  ; preds = %omp.data.region3
  %38 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %39 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @6, i64 -1, i32 1, ptr %38, ptr %39, ptr @.offload_sizes, ptr @.offload_maptypes, ptr @.offload_mapnames, ptr %.offload_mappers)
  %40 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A2869302C31782929, i64 10, ptr null, i32 6, ptr @_QQclXae9a09e23d6a0bf9cc6d7e294df01b45, i32 30)
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr getelementptr inbounds nuw (i8, ptr @_QFEone, i64 8), i32 48, i1 false)
  %41 = call i1 @_FortranAioOutputDescriptor(ptr %40, ptr %6)
  %42 = call i32 @_FortranAioEndIoStatement(ptr %40)
  store i32 5, ptr @_QFEt, align 4
  call void @_FortranAAllocatableSetBounds(ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 8), i32 0, i64 1, i64 3)
  %43 = call i32 @_FortranAAllocatableAllocate(ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 8), ptr inttoptr (i64 -1 to ptr), i1 false, ptr null, ptr @_QQclXae9a09e23d6a0bf9cc6d7e294df01b45, i32 33, ptr null)
  br label %44

44:                                               ; preds = %93, %omp.region.cont
  %45 = phi i32 [ %112, %93 ], [ 1, %omp.region.cont ]
  %46 = phi i64 [ %113, %93 ], [ 3, %omp.region.cont ]
  %47 = icmp sgt i64 %46, 0
  br i1 %47, label %48, label %114

48:                                               ; preds = %44
  store i32 %45, ptr %9, align 4
  %49 = load i32, ptr %9, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 8), i32 64, i1 false)
  %50 = sext i32 %49 to i64
  %51 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %5, i32 0, i32 0
  %52 = load ptr, ptr %51, align 8
  %53 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %5, i32 0, i32 7, i64 0, i32 0
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %5, i32 0, i32 7, i64 0, i32 1
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %5, i32 0, i32 7, i64 0, i32 2
  %58 = load i64, ptr %57, align 8
  %59 = sub nsw i64 %50, %54
  %60 = mul nsw i64 %59, 1
  %61 = mul nsw i64 %60, 1
  %62 = add nsw i64 %61, 0
  %63 = mul nsw i64 1, %56
  %64 = getelementptr %_QMrowsTrow, ptr %52, i64 %62
  %65 = getelementptr %_QMrowsTrow, ptr %64, i32 0, i32 0
  store i32 %49, ptr %65, align 4
  %66 = load i32, ptr %9, align 4
  %67 = sext i32 %66 to i64
  %68 = icmp sgt i64 %67, 0
  %69 = select i1 %68, i64 %67, i64 0
  %70 = mul i64 4, %69
  %71 = icmp sgt i64 %70, 0
  %72 = select i1 %71, i64 %70, i64 1
  %73 = call ptr @malloc(i64 %72)
  %74 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %69, 7, 0, 1
  %75 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %74, i64 4, 7, 0, 2
  %76 = mul i64 4, %69
  %77 = mul i64 1, %69
  %78 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %75, ptr %73, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %78, ptr %4, align 8
  br label %79

79:                                               ; preds = %83, %48
  %80 = phi i64 [ %91, %83 ], [ 1, %48 ]
  %81 = phi i64 [ %92, %83 ], [ %69, %48 ]
  %82 = icmp sgt i64 %81, 0
  br i1 %82, label %83, label %93

83:                                               ; preds = %79
  %84 = trunc i64 %80 to i32
  %85 = sub nsw i64 %80, 1
  %86 = mul nsw i64 %85, 1
  %87 = mul nsw i64 %86, 1
  %88 = add nsw i64 %87, 0
  %89 = mul nsw i64 1, %69
  %90 = getelementptr i32, ptr %73, i64 %88
  store i32 %84, ptr %90, align 4
  %91 = add nsw i64 %80, 1
  %92 = sub i64 %81, 1
  br label %79

93:                                               ; preds = %79
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 8), i32 64, i1 false)
  %94 = load i32, ptr %9, align 4
  %95 = sext i32 %94 to i64
  %96 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %3, i32 0, i32 0
  %97 = load ptr, ptr %96, align 8
  %98 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %3, i32 0, i32 7, i64 0, i32 0
  %99 = load i64, ptr %98, align 8
  %100 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %3, i32 0, i32 7, i64 0, i32 1
  %101 = load i64, ptr %100, align 8
  %102 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %3, i32 0, i32 7, i64 0, i32 2
  %103 = load i64, ptr %102, align 8
  %104 = sub nsw i64 %95, %99
  %105 = mul nsw i64 %104, 1
  %106 = mul nsw i64 %105, 1
  %107 = add nsw i64 %106, 0
  %108 = mul nsw i64 1, %101
  %109 = getelementptr %_QMrowsTrow, ptr %97, i64 %107
  %110 = getelementptr %_QMrowsTrow, ptr %109, i32 0, i32 1
  call void @_FortranAAssign(ptr %110, ptr %4, ptr @_QQclXae9a09e23d6a0bf9cc6d7e294df01b45, i32 36)
  call void @free(ptr %73)
  %111 = load i32, ptr %9, align 4
  %112 = add nsw i32 %111, 1
  %113 = sub i64 %46, 1
  br label %44

114:                                              ; preds = %44
  store i32 %45, ptr %9, align 4
  %115 = load i32, ptr %9, align 4
  store i32 %115, ptr %.casted, align 4
  %116 = load ptr, ptr %.casted, align 8
  %117 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs7, i32 0, i32 0
  store ptr @_QFEt, ptr %117, align 8
  %118 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs8, i32 0, i32 0
  store ptr @_QFEt, ptr %118, align 8
  %119 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers9, i64 0, i64 0
  store ptr @.omp_mapper._QQMrowstable_omp_default_mapper, ptr %119, align 8
  %120 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs7, i32 0, i32 1
  store ptr %116, ptr %120, align 8
  %121 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs8, i32 0, i32 1
  store ptr %116, ptr %121, align 8
  %122 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers9, i64 0, i64 1
  store ptr null, ptr %122, align 8
  %123 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs7, i32 0, i32 0
  %124 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs8, i32 0, i32 0
  %125 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 0
  store i32 3, ptr %125, align 4
  %126 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 1
  store i32 2, ptr %126, align 4
  %127 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 2
  store ptr %123, ptr %127, align 8
  %128 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 3
  store ptr %124, ptr %128, align 8
  %129 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 4
  store ptr @.offload_sizes.4, ptr %129, align 8
  %130 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 5
  store ptr @.offload_maptypes.5, ptr %130, align 8
  %131 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 6
  store ptr @.offload_mapnames.6, ptr %131, align 8
  %132 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 7
  store ptr %.offload_mappers9, ptr %132, align 8
  %133 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 8
  store i64 3, ptr %133, align 8
  %134 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 9
  store i64 0, ptr %134, align 8
  %135 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 10
  store [3 x i32] zeroinitializer, ptr %135, align 4
  %136 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %136, align 4
  %137 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args10, i32 0, i32 12
  store i32 0, ptr %137, align 4
  %138 = call i32 @__tgt_target_kernel(ptr @6, i64 -1, i32 0, i32 0, ptr @.__omp_offloading_fe00_98c9b9__QQmain_l38.region_id, ptr %kernel_args10)
  %139 = icmp ne i32 %138, 0
  br i1 %139, label %omp_offload.failed11, label %omp_offload.cont12

omp_offload.failed11:                             ; preds = %114
  call void @__omp_offloading_fe00_98c9b9__QQmain_l38(ptr @_QFEt, ptr %9)
  br label %omp_offload.cont12

140:                                              ; preds = %144, %omp_offload.cont12
  %141 = phi i64 [ %164, %144 ], [ 1, %omp_offload.cont12 ]
  %142 = phi i64 [ %165, %144 ], [ 3, %omp_offload.cont12 ]
  %143 = icmp sgt i64 %142, 0
  br i1 %143, label %144, label %166

144:                                              ; preds = %140
  %145 = trunc i64 %141 to i32
  store i32 %145, ptr %9, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr getelementptr inbounds nuw (i8, ptr @_QFEt, i64 8), i32 64, i1 false)
  %146 = load i32, ptr %9, align 4
  %147 = sext i32 %146 to i64
  %148 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %2, i32 0, i32 0
  %149 = load ptr, ptr %148, align 8
  %150 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %151 = load i64, ptr %150, align 8
  %152 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %153 = load i64, ptr %152, align 8
  %154 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %155 = load i64, ptr %154, align 8
  %156 = sub nsw i64 %147, %151
  %157 = mul nsw i64 %156, 1
  %158 = mul nsw i64 %157, 1
  %159 = add nsw i64 %158, 0
  %160 = mul nsw i64 1, %153
  %161 = getelementptr %_QMrowsTrow, ptr %149, i64 %159
  %162 = getelementptr %_QMrowsTrow, ptr %161, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %162, i32 48, i1 false)
  %163 = call i1 @_FortranAioOutputDescriptor(ptr %172, ptr %1)
  %164 = add nsw i64 %141, 1
  %165 = sub i64 %142, 1
  br label %140

166:                                              ; preds = %140
  %167 = trunc i64 %141 to i32
  store i32 %167, ptr %9, align 4
  %168 = call i32 @_FortranAioEndIoStatement(ptr %172)
  ret void

omp_offload.cont:                                 ; preds = %omp_offload.failed, %omp.data.region2
  %169 = load i32, ptr %8, align 4
  %170 = add nsw i32 %169, 1
  %171 = sub i64 %36, 1
  br label %omp.data.region1

omp_offload.cont12:                               ; preds = %omp_offload.failed11, %114
  %172 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A2869302C31782929, i64 10, ptr null, i32 6, ptr @_QQclXae9a09e23d6a0bf9cc6d7e294df01b45, i32 42)
  br label %140
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputDescriptor(ptr, ptr)

declare i32 @_FortranAioEndIoStatement(ptr)

declare void @_FortranAAllocatableSetBounds(ptr, i32, i64, i64)

declare i32 @_FortranAAllocatableAllocate(ptr, ptr, i1 zeroext, ptr, ptr, i32, ptr)

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr)

declare void @_FortranAProgramEndStatement()

define i32 @main(i32 %0, ptr %1, ptr %2) {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  call void @_QQmain()
  call void @_FortranAProgramEndStatement()
  ret i32 0
}

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: noinline nounwind
define internal void @.omp_mapper._QQMrowsdeep(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i64 noundef %4, ptr noundef %5) #0 {
entry:
  %6 = udiv exact i64 %3, 56
  %7 = getelementptr %_QMrowsTrow, ptr %2, i64 %6
  %omp.arrayinit.isarray = icmp sgt i64 %6, 1
  %8 = and i64 %4, 8
  %9 = icmp ne ptr %1, %2
  %10 = and i64 %4, 16
  %11 = icmp ne i64 %10, 0
  %12 = and i1 %9, %11
  %13 = or i1 %omp.arrayinit.isarray, %12
  %.omp.array..init..delete = icmp eq i64 %8, 0
  %14 = and i1 %13, %.omp.array..init..delete
  br i1 %14, label %.omp.array..init, label %omp.arraymap.head

.omp.array..init:                                 ; preds = %entry
  %15 = mul nuw i64 %6, 56
  %16 = and i64 %4, -4
  %17 = or i64 %16, 512
  call void @__tgt_push_mapper_component(ptr %0, ptr %1, ptr %2, i64 %15, i64 %17, ptr %5)
  br label %omp.arraymap.head

omp.arraymap.head:                                ; preds = %.omp.array..init, %entry
  %omp.arraymap.isempty = icmp eq ptr %2, %7
  br i1 %omp.arraymap.isempty, label %omp.done, label %omp.arraymap.body

omp.arraymap.body:                                ; preds = %omp.type.end27, %omp.arraymap.head
  %omp.arraymap.ptrcurrent = phi ptr [ %2, %omp.arraymap.head ], [ %omp.arraymap.next, %omp.type.end27 ]
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %19 = getelementptr %_QMrowsTrow, ptr %omp.arraymap.ptrcurrent, i32 0, i32 0
  %20 = getelementptr %_QMrowsTrow, ptr %omp.arraymap.ptrcurrent, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %20, i32 48, i1 false)
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 0
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 1
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 2
  %26 = load i64, ptr %25, align 8
  %27 = sub i64 %24, 1
  %28 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 0
  %29 = sub i64 %27, 0
  %30 = add i64 %29, 1
  %31 = mul i64 1, %30
  %32 = mul i64 %31, 4
  %33 = load ptr, ptr %28, align 8
  %array_offset = getelementptr inbounds i32, ptr %33, i64 0
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i64 1
  %35 = ptrtoint ptr %34 to i64
  %36 = ptrtoint ptr %19 to i64
  %37 = sub i64 %35, %36
  %38 = sdiv exact i64 %37, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %39 = icmp eq ptr %array_offset, null
  %40 = select i1 %39, i64 0, i64 %32
  %41 = call i64 @__tgt_mapper_num_components(ptr %0)
  %42 = shl i64 %41, 48
  %43 = add nuw i64 0, %42
  %44 = and i64 %4, 3
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %omp.type.alloc, label %omp.type.alloc.else

omp.type.alloc:                                   ; preds = %omp.arraymap.body
  %46 = and i64 %43, -4
  br label %omp.type.end

omp.type.alloc.else:                              ; preds = %omp.arraymap.body
  %47 = icmp eq i64 %44, 1
  br i1 %47, label %omp.type.to, label %omp.type.to.else

omp.type.to:                                      ; preds = %omp.type.alloc.else
  %48 = and i64 %43, -3
  br label %omp.type.end

omp.type.to.else:                                 ; preds = %omp.type.alloc.else
  %49 = icmp eq i64 %44, 2
  br i1 %49, label %omp.type.from, label %omp.type.end

omp.type.from:                                    ; preds = %omp.type.to.else
  %50 = and i64 %43, -2
  br label %omp.type.end

omp.type.end:                                     ; preds = %omp.type.from, %omp.type.to.else, %omp.type.to, %omp.type.alloc
  %omp.maptype = phi i64 [ %46, %omp.type.alloc ], [ %48, %omp.type.to ], [ %50, %omp.type.from ], [ %43, %omp.type.to.else ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %19, i64 %38, i64 %omp.maptype, ptr @1)
  %51 = add nuw i64 281474976710657, %42
  %52 = and i64 %4, 3
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %omp.type.alloc1, label %omp.type.alloc.else2

omp.type.alloc1:                                  ; preds = %omp.type.end
  %54 = and i64 %51, -4
  br label %omp.type.end6

omp.type.alloc.else2:                             ; preds = %omp.type.end
  %55 = icmp eq i64 %52, 1
  br i1 %55, label %omp.type.to3, label %omp.type.to.else4

omp.type.to3:                                     ; preds = %omp.type.alloc.else2
  %56 = and i64 %51, -3
  br label %omp.type.end6

omp.type.to.else4:                                ; preds = %omp.type.alloc.else2
  %57 = icmp eq i64 %52, 2
  br i1 %57, label %omp.type.from5, label %omp.type.end6

omp.type.from5:                                   ; preds = %omp.type.to.else4
  %58 = and i64 %51, -2
  br label %omp.type.end6

omp.type.end6:                                    ; preds = %omp.type.from5, %omp.type.to.else4, %omp.type.to3, %omp.type.alloc1
  %omp.maptype7 = phi i64 [ %54, %omp.type.alloc1 ], [ %56, %omp.type.to3 ], [ %58, %omp.type.from5 ], [ %51, %omp.type.to.else4 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %19, i64 4, i64 %omp.maptype7, ptr @2)
  %59 = add nuw i64 281474976710661, %42
  %60 = and i64 %4, 3
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %omp.type.alloc8, label %omp.type.alloc.else9

omp.type.alloc8:                                  ; preds = %omp.type.end6
  %62 = and i64 %59, -4
  br label %omp.type.end13

omp.type.alloc.else9:                             ; preds = %omp.type.end6
  %63 = icmp eq i64 %60, 1
  br i1 %63, label %omp.type.to10, label %omp.type.to.else11

omp.type.to10:                                    ; preds = %omp.type.alloc.else9
  %64 = and i64 %59, -3
  br label %omp.type.end13

omp.type.to.else11:                               ; preds = %omp.type.alloc.else9
  %65 = icmp eq i64 %60, 2
  br i1 %65, label %omp.type.from12, label %omp.type.end13

omp.type.from12:                                  ; preds = %omp.type.to.else11
  %66 = and i64 %59, -2
  br label %omp.type.end13

omp.type.end13:                                   ; preds = %omp.type.from12, %omp.type.to.else11, %omp.type.to10, %omp.type.alloc8
  %omp.maptype14 = phi i64 [ %62, %omp.type.alloc8 ], [ %64, %omp.type.to10 ], [ %66, %omp.type.from12 ], [ %59, %omp.type.to.else11 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %20, i64 48, i64 %omp.maptype14, ptr @3)
  %67 = add nuw i64 281474976710659, %42
  %68 = and i64 %4, 3
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %omp.type.alloc15, label %omp.type.alloc.else16

omp.type.alloc15:                                 ; preds = %omp.type.end13
  %70 = and i64 %67, -4
  br label %omp.type.end20

omp.type.alloc.else16:                            ; preds = %omp.type.end13
  %71 = icmp eq i64 %68, 1
  br i1 %71, label %omp.type.to17, label %omp.type.to.else18

omp.type.to17:                                    ; preds = %omp.type.alloc.else16
  %72 = and i64 %67, -3
  br label %omp.type.end20

omp.type.to.else18:                               ; preds = %omp.type.alloc.else16
  %73 = icmp eq i64 %68, 2
  br i1 %73, label %omp.type.from19, label %omp.type.end20

omp.type.from19:                                  ; preds = %omp.type.to.else18
  %74 = and i64 %67, -2
  br label %omp.type.end20

omp.type.end20:                                   ; preds = %omp.type.from19, %omp.type.to.else18, %omp.type.to17, %omp.type.alloc15
  %omp.maptype21 = phi i64 [ %70, %omp.type.alloc15 ], [ %72, %omp.type.to17 ], [ %74, %omp.type.from19 ], [ %67, %omp.type.to.else18 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %28, i64 8, i64 %omp.maptype21, ptr @4)
  %75 = add nuw i64 281474976710675, %42
  %76 = and i64 %4, 3
  %77 = icmp eq i64 %76, 0
  br i1 %77, label %omp.type.alloc22, label %omp.type.alloc.else23

omp.type.alloc22:                                 ; preds = %omp.type.end20
  %78 = and i64 %75, -4
  br label %omp.type.end27

omp.type.alloc.else23:                            ; preds = %omp.type.end20
  %79 = icmp eq i64 %76, 1
  br i1 %79, label %omp.type.to24, label %omp.type.to.else25

omp.type.to24:                                    ; preds = %omp.type.alloc.else23
  %80 = and i64 %75, -3
  br label %omp.type.end27

omp.type.to.else25:                               ; preds = %omp.type.alloc.else23
  %81 = icmp eq i64 %76, 2
  br i1 %81, label %omp.type.from26, label %omp.type.end27

omp.type.from26:                                  ; preds = %omp.type.to.else25
  %82 = and i64 %75, -2
  br label %omp.type.end27

omp.type.end27:                                   ; preds = %omp.type.from26, %omp.type.to.else25, %omp.type.to24, %omp.type.alloc22
  %omp.maptype28 = phi i64 [ %78, %omp.type.alloc22 ], [ %80, %omp.type.to24 ], [ %82, %omp.type.from26 ], [ %75, %omp.type.to.else25 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %28, ptr %array_offset, i64 %40, i64 %omp.maptype28, ptr @4)
  %omp.arraymap.next = getelementptr %_QMrowsTrow, ptr %omp.arraymap.ptrcurrent, i32 1
  %omp.arraymap.isdone = icmp eq ptr %omp.arraymap.next, %7
  br i1 %omp.arraymap.isdone, label %omp.arraymap.exit, label %omp.arraymap.body

omp.arraymap.exit:                                ; preds = %omp.type.end27
  %omp.arrayinit.isarray29 = icmp sgt i64 %6, 1
  %83 = and i64 %4, 8
  %.omp.array..del..delete = icmp ne i64 %83, 0
  %84 = and i1 %omp.arrayinit.isarray29, %.omp.array..del..delete
  br i1 %84, label %.omp.array..del, label %omp.done

.omp.array..del:                                  ; preds = %omp.arraymap.exit
  %85 = mul nuw i64 %6, 56
  %86 = and i64 %4, -4
  %87 = or i64 %86, 512
  call void @__tgt_push_mapper_component(ptr %0, ptr %1, ptr %2, i64 %85, i64 %87, ptr %5)
  br label %omp.done

omp.done:                                         ; preds = %.omp.array..del, %omp.arraymap.exit, %omp.arraymap.head
  ret void
}

; Function Attrs: nounwind
declare void @__tgt_push_mapper_component(ptr, ptr, ptr, i64, i64, ptr) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

; Function Attrs: nounwind
declare i64 @__tgt_mapper_num_components(ptr) #1

; Function Attrs: nounwind
declare void @__tgt_target_data_begin_mapper(ptr, i64, i32, ptr, ptr, ptr, ptr, ptr, ptr) #1

define internal void @__omp_offloading_fe00_98c9b9__QQmain_l25(ptr %0) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %2, i32 48, i1 false)
  %3 = load i32, ptr %0, align 4
  %4 = sext i32 %3 to i64
  %5 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2
  %12 = load i64, ptr %11, align 8
  %13 = sub nsw i64 %4, %8
  %14 = mul nsw i64 %13, 1
  %15 = mul nsw i64 %14, 1
  %16 = add nsw i64 %15, 0
  %17 = mul nsw i64 1, %10
  %18 = getelementptr i32, ptr %6, i64 %16
  %19 = load i32, ptr %18, align 4
  %20 = mul i32 %19, 10
  %21 = sub nsw i64 1, %8
  %22 = mul nsw i64 %21, 1
  %23 = mul nsw i64 %22, 1
  %24 = add nsw i64 %23, 0
  %25 = mul nsw i64 1, %10
  %26 = getelementptr i32, ptr %6, i64 %24
  %27 = load i32, ptr %26, align 4
  %28 = add i32 %20, %27
  store i32 %28, ptr %18, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #1

; Function Attrs: nounwind
declare void @__tgt_target_data_end_mapper(ptr, i64, i32, ptr, ptr, ptr, ptr, ptr, ptr) #1

define internal void @__omp_offloading_fe00_98c9b9__QQmain_l38(ptr %0, ptr %1) {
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
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @6, i32 1, ptr @__omp_offloading_fe00_98c9b9__QQmain_l38..omp_par.7, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  ret void
}

define internal void @__omp_offloading_fe00_98c9b9__QQmain_l38..omp_par.7(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) {
teams.alloca:
  %gep_ = getelementptr { ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !7
  %structArg = alloca { ptr }, align 8
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @6)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_1 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_1, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @6, i32 1, ptr @__omp_offloading_fe00_98c9b9__QQmain_l38..omp_par, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98c9b9__QQmain_l38..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !7
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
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
  store i32 2, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num10 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_dist_for_static_init_4u(ptr @6, i32 %omp_global_thread_num10, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0)
  %4 = load i32, ptr %p.lowerbound, align 4
  %5 = load i32, ptr %p.upperbound, align 4
  %6 = sub i32 %5, %4
  %7 = add i32 %6, 1
  br label %omp_loop.header

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ]
  br label %omp_loop.cond

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %7
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @6, i32 %omp_global_thread_num10)
  %omp_global_thread_num11 = call i32 @__kmpc_global_thread_num(ptr @6)
  call void @__kmpc_barrier(ptr @9, i32 %omp_global_thread_num11)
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
  %8 = add i32 %omp_loop.iv, %4
  %9 = mul i32 %8, 1
  %10 = add i32 %9, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %10, ptr %omp.private.alloc, align 4
  %11 = getelementptr inbounds nuw i8, ptr %loadgep_, i64 8
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %11, i32 64, i1 false)
  %12 = load i32, ptr %omp.private.alloc, align 4
  %13 = sext i32 %12 to i64
  %14 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %3, i32 0, i32 0
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %3, i32 0, i32 7, i64 0, i32 0
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %3, i32 0, i32 7, i64 0, i32 1
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %3, i32 0, i32 7, i64 0, i32 2
  %21 = load i64, ptr %20, align 8
  %22 = sub nsw i64 %13, %17
  %23 = mul nsw i64 %22, 1
  %24 = mul nsw i64 %23, 1
  %25 = add nsw i64 %24, 0
  %26 = mul nsw i64 1, %19
  %27 = getelementptr %_QMrowsTrow, ptr %15, i64 %25
  %28 = getelementptr %_QMrowsTrow, ptr %27, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %28, i32 48, i1 false)
  %29 = getelementptr %_QMrowsTrow, ptr %27, i32 0, i32 0
  %30 = load i32, ptr %29, align 4
  %31 = sext i32 %30 to i64
  %32 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %39 = load i64, ptr %38, align 8
  %40 = sub nsw i64 %31, %35
  %41 = mul nsw i64 %40, 1
  %42 = mul nsw i64 %41, 1
  %43 = add nsw i64 %42, 0
  %44 = mul nsw i64 1, %37
  %45 = getelementptr i32, ptr %33, i64 %43
  %46 = load i32, ptr %45, align 4
  %47 = load i32, ptr %loadgep_, align 4
  %48 = mul i32 %46, %47
  store i32 %48, ptr %45, align 4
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
declare void @__kmpc_barrier(ptr, i32) #3

; Function Attrs: noinline nounwind
define internal void @.omp_mapper._QQMrowstable_omp_default_mapper(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i64 noundef %4, ptr noundef %5) #0 {
entry:
  %6 = udiv exact i64 %3, 72
  %7 = getelementptr %_QMrowsTtable, ptr %2, i64 %6
  %omp.arrayinit.isarray = icmp sgt i64 %6, 1
  %8 = and i64 %4, 8
  %9 = icmp ne ptr %1, %2
  %10 = and i64 %4, 16
  %11 = icmp ne i64 %10, 0
  %12 = and i1 %9, %11
  %13 = or i1 %omp.arrayinit.isarray, %12
  %.omp.array..init..delete = icmp eq i64 %8, 0
  %14 = and i1 %13, %.omp.array..init..delete
  br i1 %14, label %.omp.array..init, label %omp.arraymap.head

.omp.array..init:                                 ; preds = %entry
  %15 = mul nuw i64 %6, 72
  %16 = and i64 %4, -4
  %17 = or i64 %16, 512
  call void @__tgt_push_mapper_component(ptr %0, ptr %1, ptr %2, i64 %15, i64 %17, ptr %5)
  br label %omp.arraymap.head

omp.arraymap.head:                                ; preds = %.omp.array..init, %entry
  %omp.arraymap.isempty = icmp eq ptr %2, %7
  br i1 %omp.arraymap.isempty, label %omp.done, label %omp.arraymap.body

omp.arraymap.body:                                ; preds = %omp.type.end27, %omp.arraymap.head
  %omp.arraymap.ptrcurrent = phi ptr [ %2, %omp.arraymap.head ], [ %omp.arraymap.next, %omp.type.end27 ]
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8
  %19 = getelementptr %_QMrowsTtable, ptr %omp.arraymap.ptrcurrent, i32 0, i32 0
  %20 = getelementptr %_QMrowsTtable, ptr %omp.arraymap.ptrcurrent, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %20, i32 64, i1 false)
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %18, i32 0, i32 7, i64 0, i32 0
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %18, i32 0, i32 7, i64 0, i32 1
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %18, i32 0, i32 7, i64 0, i32 2
  %26 = load i64, ptr %25, align 8
  %27 = sub i64 %24, 1
  %28 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %20, i32 0, i32 0
  %29 = sub i64 %27, 0
  %30 = add i64 %29, 1
  %31 = mul i64 1, %30
  %32 = mul i64 %31, 56
  %33 = load ptr, ptr %28, align 8
  %array_offset = getelementptr inbounds %_QMrowsTrow, ptr %33, i64 0
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, ptr %20, i64 1
  %35 = ptrtoint ptr %34 to i64
  %36 = ptrtoint ptr %19 to i64
  %37 = sub i64 %35, %36
  %38 = sdiv exact i64 %37, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %39 = icmp eq ptr %array_offset, null
  %40 = select i1 %39, i64 0, i64 %32
  %41 = call i64 @__tgt_mapper_num_components(ptr %0)
  %42 = shl i64 %41, 48
  %43 = add nuw i64 32, %42
  %44 = and i64 %4, 3
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %omp.type.alloc, label %omp.type.alloc.else

omp.type.alloc:                                   ; preds = %omp.arraymap.body
  %46 = and i64 %43, -4
  br label %omp.type.end

omp.type.alloc.else:                              ; preds = %omp.arraymap.body
  %47 = icmp eq i64 %44, 1
  br i1 %47, label %omp.type.to, label %omp.type.to.else

omp.type.to:                                      ; preds = %omp.type.alloc.else
  %48 = and i64 %43, -3
  br label %omp.type.end

omp.type.to.else:                                 ; preds = %omp.type.alloc.else
  %49 = icmp eq i64 %44, 2
  br i1 %49, label %omp.type.from, label %omp.type.end

omp.type.from:                                    ; preds = %omp.type.to.else
  %50 = and i64 %43, -2
  br label %omp.type.end

omp.type.end:                                     ; preds = %omp.type.from, %omp.type.to.else, %omp.type.to, %omp.type.alloc
  %omp.maptype = phi i64 [ %46, %omp.type.alloc ], [ %48, %omp.type.to ], [ %50, %omp.type.from ], [ %43, %omp.type.to.else ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %19, i64 %38, i64 %omp.maptype, ptr @10)
  %51 = add nuw i64 281474976711171, %42
  %52 = and i64 %4, 3
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %omp.type.alloc1, label %omp.type.alloc.else2

omp.type.alloc1:                                  ; preds = %omp.type.end
  %54 = and i64 %51, -4
  br label %omp.type.end6

omp.type.alloc.else2:                             ; preds = %omp.type.end
  %55 = icmp eq i64 %52, 1
  br i1 %55, label %omp.type.to3, label %omp.type.to.else4

omp.type.to3:                                     ; preds = %omp.type.alloc.else2
  %56 = and i64 %51, -3
  br label %omp.type.end6

omp.type.to.else4:                                ; preds = %omp.type.alloc.else2
  %57 = icmp eq i64 %52, 2
  br i1 %57, label %omp.type.from5, label %omp.type.end6

omp.type.from5:                                   ; preds = %omp.type.to.else4
  %58 = and i64 %51, -2
  br label %omp.type.end6

omp.type.end6:                                    ; preds = %omp.type.from5, %omp.type.to.else4, %omp.type.to3, %omp.type.alloc1
  %omp.maptype7 = phi i64 [ %54, %omp.type.alloc1 ], [ %56, %omp.type.to3 ], [ %58, %omp.type.from5 ], [ %51, %omp.type.to.else4 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %19, i64 4, i64 %omp.maptype7, ptr @10)
  %59 = add nuw i64 281474976711173, %42
  %60 = and i64 %4, 3
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %omp.type.alloc8, label %omp.type.alloc.else9

omp.type.alloc8:                                  ; preds = %omp.type.end6
  %62 = and i64 %59, -4
  br label %omp.type.end13

omp.type.alloc.else9:                             ; preds = %omp.type.end6
  %63 = icmp eq i64 %60, 1
  br i1 %63, label %omp.type.to10, label %omp.type.to.else11

omp.type.to10:                                    ; preds = %omp.type.alloc.else9
  %64 = and i64 %59, -3
  br label %omp.type.end13

omp.type.to.else11:                               ; preds = %omp.type.alloc.else9
  %65 = icmp eq i64 %60, 2
  br i1 %65, label %omp.type.from12, label %omp.type.end13

omp.type.from12:                                  ; preds = %omp.type.to.else11
  %66 = and i64 %59, -2
  br label %omp.type.end13

omp.type.end13:                                   ; preds = %omp.type.from12, %omp.type.to.else11, %omp.type.to10, %omp.type.alloc8
  %omp.maptype14 = phi i64 [ %62, %omp.type.alloc8 ], [ %64, %omp.type.to10 ], [ %66, %omp.type.from12 ], [ %59, %omp.type.to.else11 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %20, i64 64, i64 %omp.maptype14, ptr @10)
  %67 = add nuw i64 281474976711171, %42
  %68 = and i64 %4, 3
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %omp.type.alloc15, label %omp.type.alloc.else16

omp.type.alloc15:                                 ; preds = %omp.type.end13
  %70 = and i64 %67, -4
  br label %omp.type.end20

omp.type.alloc.else16:                            ; preds = %omp.type.end13
  %71 = icmp eq i64 %68, 1
  br i1 %71, label %omp.type.to17, label %omp.type.to.else18

omp.type.to17:                                    ; preds = %omp.type.alloc.else16
  %72 = and i64 %67, -3
  br label %omp.type.end20

omp.type.to.else18:                               ; preds = %omp.type.alloc.else16
  %73 = icmp eq i64 %68, 2
  br i1 %73, label %omp.type.from19, label %omp.type.end20

omp.type.from19:                                  ; preds = %omp.type.to.else18
  %74 = and i64 %67, -2
  br label %omp.type.end20

omp.type.end20:                                   ; preds = %omp.type.from19, %omp.type.to.else18, %omp.type.to17, %omp.type.alloc15
  %omp.maptype21 = phi i64 [ %70, %omp.type.alloc15 ], [ %72, %omp.type.to17 ], [ %74, %omp.type.from19 ], [ %67, %omp.type.to.else18 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %28, i64 8, i64 %omp.maptype21, ptr @10)
  %75 = add nuw i64 281474976711187, %42
  %76 = and i64 %4, 3
  %77 = icmp eq i64 %76, 0
  br i1 %77, label %omp.type.alloc22, label %omp.type.alloc.else23

omp.type.alloc22:                                 ; preds = %omp.type.end20
  %78 = and i64 %75, -4
  br label %omp.type.end27

omp.type.alloc.else23:                            ; preds = %omp.type.end20
  %79 = icmp eq i64 %76, 1
  br i1 %79, label %omp.type.to24, label %omp.type.to.else25

omp.type.to24:                                    ; preds = %omp.type.alloc.else23
  %80 = and i64 %75, -3
  br label %omp.type.end27

omp.type.to.else25:                               ; preds = %omp.type.alloc.else23
  %81 = icmp eq i64 %76, 2
  br i1 %81, label %omp.type.from26, label %omp.type.end27

omp.type.from26:                                  ; preds = %omp.type.to.else25
  %82 = and i64 %75, -2
  br label %omp.type.end27

omp.type.end27:                                   ; preds = %omp.type.from26, %omp.type.to.else25, %omp.type.to24, %omp.type.alloc22
  %omp.maptype28 = phi i64 [ %78, %omp.type.alloc22 ], [ %80, %omp.type.to24 ], [ %82, %omp.type.from26 ], [ %75, %omp.type.to.else25 ]
  call void @.omp_mapper._QMrowsTrow_omp_default_mapper(ptr %0, ptr %28, ptr %array_offset, i64 %40, i64 %omp.maptype28, ptr @10) #1
  %omp.arraymap.next = getelementptr %_QMrowsTtable, ptr %omp.arraymap.ptrcurrent, i32 1
  %omp.arraymap.isdone = icmp eq ptr %omp.arraymap.next, %7
  br i1 %omp.arraymap.isdone, label %omp.arraymap.exit, label %omp.arraymap.body

omp.arraymap.exit:                                ; preds = %omp.type.end27
  %omp.arrayinit.isarray29 = icmp sgt i64 %6, 1
  %83 = and i64 %4, 8
  %.omp.array..del..delete = icmp ne i64 %83, 0
  %84 = and i1 %omp.arrayinit.isarray29, %.omp.array..del..delete
  br i1 %84, label %.omp.array..del, label %omp.done

.omp.array..del:                                  ; preds = %omp.arraymap.exit
  %85 = mul nuw i64 %6, 72
  %86 = and i64 %4, -4
  %87 = or i64 %86, 512
  call void @__tgt_push_mapper_component(ptr %0, ptr %1, ptr %2, i64 %85, i64 %87, ptr %5)
  br label %omp.done

omp.done:                                         ; preds = %.omp.array..del, %omp.arraymap.exit, %omp.arraymap.head
  ret void
}

; Function Attrs: noinline nounwind
define internal void @.omp_mapper._QMrowsTrow_omp_default_mapper(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i64 noundef %4, ptr noundef %5) #0 {
entry:
  %6 = udiv exact i64 %3, 56
  %7 = getelementptr %_QMrowsTrow, ptr %2, i64 %6
  %omp.arrayinit.isarray = icmp sgt i64 %6, 1
  %8 = and i64 %4, 8
  %9 = icmp ne ptr %1, %2
  %10 = and i64 %4, 16
  %11 = icmp ne i64 %10, 0
  %12 = and i1 %9, %11
  %13 = or i1 %omp.arrayinit.isarray, %12
  %.omp.array..init..delete = icmp eq i64 %8, 0
  %14 = and i1 %13, %.omp.array..init..delete
  br i1 %14, label %.omp.array..init, label %omp.arraymap.head

.omp.array..init:                                 ; preds = %entry
  %15 = mul nuw i64 %6, 56
  %16 = and i64 %4, -4
  %17 = or i64 %16, 512
  call void @__tgt_push_mapper_component(ptr %0, ptr %1, ptr %2, i64 %15, i64 %17, ptr %5)
  br label %omp.arraymap.head

omp.arraymap.head:                                ; preds = %.omp.array..init, %entry
  %omp.arraymap.isempty = icmp eq ptr %2, %7
  br i1 %omp.arraymap.isempty, label %omp.done, label %omp.arraymap.body

omp.arraymap.body:                                ; preds = %omp.type.end27, %omp.arraymap.head
  %omp.arraymap.ptrcurrent = phi ptr [ %2, %omp.arraymap.head ], [ %omp.arraymap.next, %omp.type.end27 ]
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %19 = getelementptr %_QMrowsTrow, ptr %omp.arraymap.ptrcurrent, i32 0, i32 0
  %20 = getelementptr %_QMrowsTrow, ptr %omp.arraymap.ptrcurrent, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %20, i32 48, i1 false)
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 0
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 1
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 2
  %26 = load i64, ptr %25, align 8
  %27 = sub i64 %24, 1
  %28 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 0
  %29 = sub i64 %27, 0
  %30 = add i64 %29, 1
  %31 = mul i64 1, %30
  %32 = mul i64 %31, 4
  %33 = load ptr, ptr %28, align 8
  %array_offset = getelementptr inbounds i32, ptr %33, i64 0
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i64 1
  %35 = ptrtoint ptr %34 to i64
  %36 = ptrtoint ptr %19 to i64
  %37 = sub i64 %35, %36
  %38 = sdiv exact i64 %37, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %39 = icmp eq ptr %array_offset, null
  %40 = select i1 %39, i64 0, i64 %32
  %41 = call i64 @__tgt_mapper_num_components(ptr %0)
  %42 = shl i64 %41, 48
  %43 = add nuw i64 32, %42
  %44 = and i64 %4, 3
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %omp.type.alloc, label %omp.type.alloc.else

omp.type.alloc:                                   ; preds = %omp.arraymap.body
  %46 = and i64 %43, -4
  br label %omp.type.end

omp.type.alloc.else:                              ; preds = %omp.arraymap.body
  %47 = icmp eq i64 %44, 1
  br i1 %47, label %omp.type.to, label %omp.type.to.else

omp.type.to:                                      ; preds = %omp.type.alloc.else
  %48 = and i64 %43, -3
  br label %omp.type.end

omp.type.to.else:                                 ; preds = %omp.type.alloc.else
  %49 = icmp eq i64 %44, 2
  br i1 %49, label %omp.type.from, label %omp.type.end

omp.type.from:                                    ; preds = %omp.type.to.else
  %50 = and i64 %43, -2
  br label %omp.type.end

omp.type.end:                                     ; preds = %omp.type.from, %omp.type.to.else, %omp.type.to, %omp.type.alloc
  %omp.maptype = phi i64 [ %46, %omp.type.alloc ], [ %48, %omp.type.to ], [ %50, %omp.type.from ], [ %43, %omp.type.to.else ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %19, i64 %38, i64 %omp.maptype, ptr @10)
  %51 = add nuw i64 281474976711171, %42
  %52 = and i64 %4, 3
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %omp.type.alloc1, label %omp.type.alloc.else2

omp.type.alloc1:                                  ; preds = %omp.type.end
  %54 = and i64 %51, -4
  br label %omp.type.end6

omp.type.alloc.else2:                             ; preds = %omp.type.end
  %55 = icmp eq i64 %52, 1
  br i1 %55, label %omp.type.to3, label %omp.type.to.else4

omp.type.to3:                                     ; preds = %omp.type.alloc.else2
  %56 = and i64 %51, -3
  br label %omp.type.end6

omp.type.to.else4:                                ; preds = %omp.type.alloc.else2
  %57 = icmp eq i64 %52, 2
  br i1 %57, label %omp.type.from5, label %omp.type.end6

omp.type.from5:                                   ; preds = %omp.type.to.else4
  %58 = and i64 %51, -2
  br label %omp.type.end6

omp.type.end6:                                    ; preds = %omp.type.from5, %omp.type.to.else4, %omp.type.to3, %omp.type.alloc1
  %omp.maptype7 = phi i64 [ %54, %omp.type.alloc1 ], [ %56, %omp.type.to3 ], [ %58, %omp.type.from5 ], [ %51, %omp.type.to.else4 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %19, i64 4, i64 %omp.maptype7, ptr @10)
  %59 = add nuw i64 281474976711173, %42
  %60 = and i64 %4, 3
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %omp.type.alloc8, label %omp.type.alloc.else9

omp.type.alloc8:                                  ; preds = %omp.type.end6
  %62 = and i64 %59, -4
  br label %omp.type.end13

omp.type.alloc.else9:                             ; preds = %omp.type.end6
  %63 = icmp eq i64 %60, 1
  br i1 %63, label %omp.type.to10, label %omp.type.to.else11

omp.type.to10:                                    ; preds = %omp.type.alloc.else9
  %64 = and i64 %59, -3
  br label %omp.type.end13

omp.type.to.else11:                               ; preds = %omp.type.alloc.else9
  %65 = icmp eq i64 %60, 2
  br i1 %65, label %omp.type.from12, label %omp.type.end13

omp.type.from12:                                  ; preds = %omp.type.to.else11
  %66 = and i64 %59, -2
  br label %omp.type.end13

omp.type.end13:                                   ; preds = %omp.type.from12, %omp.type.to.else11, %omp.type.to10, %omp.type.alloc8
  %omp.maptype14 = phi i64 [ %62, %omp.type.alloc8 ], [ %64, %omp.type.to10 ], [ %66, %omp.type.from12 ], [ %59, %omp.type.to.else11 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %20, i64 48, i64 %omp.maptype14, ptr @10)
  %67 = add nuw i64 281474976711171, %42
  %68 = and i64 %4, 3
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %omp.type.alloc15, label %omp.type.alloc.else16

omp.type.alloc15:                                 ; preds = %omp.type.end13
  %70 = and i64 %67, -4
  br label %omp.type.end20

omp.type.alloc.else16:                            ; preds = %omp.type.end13
  %71 = icmp eq i64 %68, 1
  br i1 %71, label %omp.type.to17, label %omp.type.to.else18

omp.type.to17:                                    ; preds = %omp.type.alloc.else16
  %72 = and i64 %67, -3
  br label %omp.type.end20

omp.type.to.else18:                               ; preds = %omp.type.alloc.else16
  %73 = icmp eq i64 %68, 2
  br i1 %73, label %omp.type.from19, label %omp.type.end20

omp.type.from19:                                  ; preds = %omp.type.to.else18
  %74 = and i64 %67, -2
  br label %omp.type.end20

omp.type.end20:                                   ; preds = %omp.type.from19, %omp.type.to.else18, %omp.type.to17, %omp.type.alloc15
  %omp.maptype21 = phi i64 [ %70, %omp.type.alloc15 ], [ %72, %omp.type.to17 ], [ %74, %omp.type.from19 ], [ %67, %omp.type.to.else18 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %omp.arraymap.ptrcurrent, ptr %28, i64 8, i64 %omp.maptype21, ptr @10)
  %75 = add nuw i64 281474976711187, %42
  %76 = and i64 %4, 3
  %77 = icmp eq i64 %76, 0
  br i1 %77, label %omp.type.alloc22, label %omp.type.alloc.else23

omp.type.alloc22:                                 ; preds = %omp.type.end20
  %78 = and i64 %75, -4
  br label %omp.type.end27

omp.type.alloc.else23:                            ; preds = %omp.type.end20
  %79 = icmp eq i64 %76, 1
  br i1 %79, label %omp.type.to24, label %omp.type.to.else25

omp.type.to24:                                    ; preds = %omp.type.alloc.else23
  %80 = and i64 %75, -3
  br label %omp.type.end27

omp.type.to.else25:                               ; preds = %omp.type.alloc.else23
  %81 = icmp eq i64 %76, 2
  br i1 %81, label %omp.type.from26, label %omp.type.end27

omp.type.from26:                                  ; preds = %omp.type.to.else25
  %82 = and i64 %75, -2
  br label %omp.type.end27

omp.type.end27:                                   ; preds = %omp.type.from26, %omp.type.to.else25, %omp.type.to24, %omp.type.alloc22
  %omp.maptype28 = phi i64 [ %78, %omp.type.alloc22 ], [ %80, %omp.type.to24 ], [ %82, %omp.type.from26 ], [ %75, %omp.type.to.else25 ]
  call void @__tgt_push_mapper_component(ptr %0, ptr %28, ptr %array_offset, i64 %40, i64 %omp.maptype28, ptr @10)
  %omp.arraymap.next = getelementptr %_QMrowsTrow, ptr %omp.arraymap.ptrcurrent, i32 1
  %omp.arraymap.isdone = icmp eq ptr %omp.arraymap.next, %7
  br i1 %omp.arraymap.isdone, label %omp.arraymap.exit, label %omp.arraymap.body

omp.arraymap.exit:                                ; preds = %omp.type.end27
  %omp.arrayinit.isarray29 = icmp sgt i64 %6, 1
  %83 = and i64 %4, 8
  %.omp.array..del..delete = icmp ne i64 %83, 0
  %84 = and i1 %omp.arrayinit.isarray29, %.omp.array..del..delete
  br i1 %84, label %.omp.array..del, label %omp.done

.omp.array..del:                                  ; preds = %omp.arraymap.exit
  %85 = mul nuw i64 %6, 56
  %86 = and i64 %4, -4
  %87 = or i64 %86, 512
  call void @__tgt_push_mapper_component(ptr %0, ptr %1, ptr %2, i64 %85, i64 %87, ptr %5)
  br label %omp.done

omp.done:                                         ; preds = %.omp.array..del, %omp.arraymap.exit, %omp.arraymap.head
  ret void
}

; Function Attrs: nounwind
declare !callback !8 void @__kmpc_fork_call(ptr, i32, ptr, ...) #1

; Function Attrs: nounwind
declare !callback !8 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #1

attributes #0 = { noinline nounwind }
attributes #1 = { nounwind }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3, !4}
!llvm.offloading.symbols = !{!5, !6}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 0, i32 65024, i32 10013113, !"_QQmain", i32 25, i32 0, i32 0}
!4 = !{i32 0, i32 65024, i32 10013113, !"_QQmain", i32 38, i32 0, i32 1}
!5 = !{ptr @.offloading.entry_name}
!6 = !{ptr @.offloading.entry_name.8}
!7 = !{i64 1}
!8 = !{!9}
!9 = !{i64 2, i64 -1, i64 -1, i1 true}
