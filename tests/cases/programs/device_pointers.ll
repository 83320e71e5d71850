; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%_QM__fortran_builtinsT__builtin_c_funptr = type { i64 }
%_QM__fortran_builtinsT__builtin_c_ptr = type { i64 }
%_QM__fortran_type_infoTderivedtype = type { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8 }, i64, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, i32, i8, i8, i8, i8, i8, [3 x i8] }
%_QM__fortran_type_infoTcomponent = type { { ptr, i64, i32, i8, i8, i8, i8 }, i8, i8, i8, i8, [4 x i8], i64, %_QM__fortran_type_infoTvalue, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] }, %_QM__fortran_builtinsT__builtin_c_ptr }
%_QM__fortran_type_infoTvalue = type { i8, [7 x i8], i64 }
%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX2831322831782C69302929 = comdat any

$_QQclX2d08fdfe4af02c1f85846ce676608b81 = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__address = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_ptr = comdat any

@_QFEa = internal global [6 x i32] zeroinitializer
@_QFEb = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QMiso_c_bindingECc_alert = external constant [1 x i8]
@_QMiso_c_bindingECc_backspace = external constant [1 x i8]
@_QMiso_c_bindingECc_bool = external constant i32
@_QMiso_c_bindingECc_carriage_return = external constant [1 x i8]
@_QMiso_c_bindingECc_char = external constant i32
@_QMiso_c_bindingECc_double = external constant i32
@_QMiso_c_bindingECc_double_complex = external constant i32
@_QMiso_c_bindingECc_float = external constant i32
@_QMiso_c_bindingECc_float128 = external constant i32
@_QMiso_c_bindingECc_float128_complex = external constant i32
@_QMiso_c_bindingECc_float_complex = external constant i32
@_QMiso_c_bindingECc_form_feed = external constant [1 x i8]
@_QMiso_c_bindingECc_horizontal_tab = external constant [1 x i8]
@_QMiso_c_bindingECc_int = external constant i32
@_QMiso_c_bindingECc_int128_t = external constant i32
@_QMiso_c_bindingECc_int16_t = external constant i32
@_QMiso_c_bindingECc_int32_t = external constant i32
@_QMiso_c_bindingECc_int64_t = external constant i32
@_QMiso_c_bindingECc_int8_t = external constant i32
@_QMiso_c_bindingECc_int_fast128_t = external constant i32
@_QMiso_c_bindingECc_int_fast16_t = external constant i32
@_QMiso_c_bindingECc_int_fast32_t = external constant i32
@_QMiso_c_bindingECc_int_fast64_t = external constant i32
@_QMiso_c_bindingECc_int_fast8_t = external constant i32
@_QMiso_c_bindingECc_int_least128_t = external constant i32
@_QMiso_c_bindingECc_int_least16_t = external constant i32
@_QMiso_c_bindingECc_int_least32_t = external constant i32
@_QMiso_c_bindingECc_int_least64_t = external constant i32
@_QMiso_c_bindingECc_int_least8_t = external constant i32
@_QMiso_c_bindingECc_intmax_t = external constant i32
@_QMiso_c_bindingECc_intptr_t = external constant i32
@_QMiso_c_bindingECc_long = external constant i32
@_QMiso_c_bindingECc_long_double = external constant i32
@_QMiso_c_bindingECc_long_double_complex = external constant i32
@_QMiso_c_bindingECc_long_long = external constant i32
@_QMiso_c_bindingECc_new_line = external constant [1 x i8]
@_QMiso_c_bindingECc_null_char = external constant [1 x i8]
@_QM__fortran_builtinsEC__builtin_c_null_funptr = external constant %_QM__fortran_builtinsT__builtin_c_funptr
@_QM__fortran_builtinsEC__builtin_c_null_ptr = external constant %_QM__fortran_builtinsT__builtin_c_ptr
@_QMiso_c_bindingECc_ptrdiff_t = external constant i32
@_QMiso_c_bindingECc_short = external constant i32
@_QMiso_c_bindingECc_signed_char = external constant i32
@_QMiso_c_bindingECc_size_t = external constant i32
@_QMiso_c_bindingECc_uint128_t = external constant i32
@_QMiso_c_bindingECc_uint16_t = external constant i32
@_QMiso_c_bindingECc_uint32_t = external constant i32
@_QMiso_c_bindingECc_uint64_t = external constant i32
@_QMiso_c_bindingECc_uint8_t = external constant i32
@_QMiso_c_bindingECc_uint_fast128_t = external constant i32
@_QMiso_c_bindingECc_uint_fast16_t = external constant i32
@_QMiso_c_bindingECc_uint_fast32_t = external constant i32
@_QMiso_c_bindingECc_uint_fast64_t = external constant i32
@_QMiso_c_bindingECc_uint_fast8_t = external constant i32
@_QMiso_c_bindingECc_uint_least128_t = external constant i32
@_QMiso_c_bindingECc_uint_least16_t = external constant i32
@_QMiso_c_bindingECc_uint_least32_t = external constant i32
@_QMiso_c_bindingECc_uint_least64_t = external constant i32
@_QMiso_c_bindingECc_uint_least8_t = external constant i32
@_QMiso_c_bindingECc_uintmax_t = external constant i32
@_QMiso_c_bindingECc_unsigned = external constant i32
@_QMiso_c_bindingECc_unsigned_char = external constant i32
@_QMiso_c_bindingECc_unsigned_long = external constant i32
@_QMiso_c_bindingECc_unsigned_long_long = external constant i32
@_QMiso_c_bindingECc_unsigned_short = external constant i32
@_QMiso_c_bindingECc_vertical_tab = external constant [1 x i8]
@_QFEview = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QQroX6xi4X0 = internal constant [6 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6]
@_QQroX1xi4X1 = internal constant [1 x i32] [i32 6]
@_QQclX2831322831782C69302929 = linkonce constant [11 x i8] c"(12(1x,i0))", comdat
@_QQclX2d08fdfe4af02c1f85846ce676608b81 = linkonce constant [60 x i8] c"/tmp/trees/offload/tests/cases/programs/device_pointers.f90\00", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_funptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_funptr, i64 18, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_funptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_funptr = linkonce_odr constant [18 x i8] c"__builtin_c_funptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_funptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QM__fortran_builtinsEXnX__address = linkonce_odr constant [9 x i8] c"__address", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_ptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_ptr, i64 15, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_ptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_ptr = linkonce_odr constant [15 x i8] c"__builtin_c_ptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_ptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@0 = private unnamed_addr constant [70 x i8] c";/tmp/trees/offload/tests/cases/programs/device_pointers.f90;a;5;22;;\00", align 1
@1 = private unnamed_addr constant [70 x i8] c";/tmp/trees/offload/tests/cases/programs/device_pointers.f90;b;6;35;;\00", align 1
@2 = private unnamed_addr constant [76 x i8] c";/tmp/trees/offload/tests/cases/programs/device_pointers.f90;unknown;6;35;;\00", align 1
@.offload_sizes = private unnamed_addr constant [6 x i64] [i64 24, i64 0, i64 0, i64 0, i64 8, i64 0]
@.offload_maptypes = private unnamed_addr constant [6 x i64] [i64 3, i64 0, i64 562949953421317, i64 562949953421317, i64 562949953421315, i64 562949953421331]
@.offload_mapnames = private constant [6 x ptr] [ptr @0, ptr @1, ptr @1, ptr @1, ptr @2, ptr @2]
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@.offload_sizes.1 = private unnamed_addr constant [6 x i64] [i64 0, i64 0, i64 0, i64 0, i64 8, i64 0]
@.offload_maptypes.2 = private unnamed_addr constant [6 x i64] [i64 64, i64 0, i64 562949953421376, i64 562949953421376, i64 562949953421376, i64 562949953421392]
@.offload_mapnames.3 = private constant [6 x ptr] [ptr @0, ptr @1, ptr @1, ptr @1, ptr @2, ptr @2]
@5 = private unnamed_addr constant [76 x i8] c";/tmp/trees/offload/tests/cases/programs/device_pointers.f90;unknown;12;3;;\00", align 1
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @3 }, align 8
@.__omp_offloading_fe00_98e490__QQmain_l15.region_id = weak constant i8 0
@.offload_sizes.4 = private unnamed_addr constant [3 x i64] [i64 4, i64 24, i64 48]
@.offload_maptypes.5 = private unnamed_addr constant [3 x i64] [i64 800, i64 288, i64 549]
@.offload_mapnames.6 = private constant [3 x ptr] [ptr @5, ptr @0, ptr @1]
@7 = private unnamed_addr constant [70 x i8] c";/tmp/trees/offload/tests/cases/programs/device_pointers.f90;p;8;18;;\00", align 1
@.offload_sizes.7 = private unnamed_addr constant [1 x i64] zeroinitializer
@.offload_maptypes.8 = private unnamed_addr constant [1 x i64] [i64 64]
@.offload_mapnames.9 = private constant [1 x ptr] [ptr @7]
@.__omp_offloading_fe00_98e490__QQmain_l22.region_id = weak constant i8 0
@.offload_sizes.10 = private unnamed_addr constant [1 x i64] [i64 8]
@.offload_maptypes.11 = private unnamed_addr constant [1 x i64] [i64 33]
@.offload_mapnames.12 = private constant [1 x ptr] [ptr @7]
@.offloading.entry_name = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98e490__QQmain_l15\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e490__QQmain_l15 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e490__QQmain_l15.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.14 = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98e490__QQmain_l22\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98e490__QQmain_l22 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98e490__QQmain_l22.region_id, ptr @.offloading.entry_name.14, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() {
  %.offload_baseptrs13 = alloca [1 x ptr], align 8
  %.offload_ptrs14 = alloca [1 x ptr], align 8
  %.offload_mappers15 = alloca [1 x ptr], align 8
  %kernel_args16 = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs10 = alloca [1 x ptr], align 8
  %.offload_ptrs11 = alloca [1 x ptr], align 8
  %.offload_mappers12 = alloca [1 x ptr], align 8
  %1 = alloca ptr, align 8
  %.casted = alloca ptr, align 8
  %.offload_baseptrs7 = alloca [3 x ptr], align 8
  %.offload_ptrs8 = alloca [3 x ptr], align 8
  %.offload_mappers9 = alloca [3 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs2 = alloca [6 x ptr], align 8
  %.offload_ptrs3 = alloca [6 x ptr], align 8
  %.offload_mappers4 = alloca [6 x ptr], align 8
  %.offload_sizes5 = alloca [6 x i64], align 8
  %.offload_baseptrs = alloca [6 x ptr], align 8
  %.offload_ptrs = alloca [6 x ptr], align 8
  %.offload_mappers = alloca [6 x ptr], align 8
  %.offload_sizes = alloca [6 x i64], align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca %_QM__fortran_builtinsT__builtin_c_ptr, i64 1, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca %_QM__fortran_builtinsT__builtin_c_ptr, i64 1, align 8
  %9 = alloca i32, i64 1, align 4
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX6xi4X0, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %7, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEa, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %6, i32 48, i1 false)
  call void @_FortranAAssign(ptr %10, ptr %7, ptr @_QQclX2d08fdfe4af02c1f85846ce676608b81, i32 10)
  call void @_FortranAAssign(ptr @_QFEb, ptr %6, ptr @_QQclX2d08fdfe4af02c1f85846ce676608b81, i32 11)
  %11 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %5, i32 0, i32 0
  store i64 ptrtoint (ptr @_QFEa to i64), ptr %11, align 8
  %12 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %5, i32 0, i32 0
  %13 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %8, i32 0, i32 0
  %14 = load i64, ptr %12, align 8
  store i64 %14, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr @_QFEb, i32 48, i1 false)
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 0
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 1
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 2
  %20 = load i64, ptr %19, align 8
  %21 = sub i64 %18, 1
  %22 = sub i64 %21, 0
  %23 = add i64 %22, 1
  %24 = mul i64 1, %23
  %25 = mul i64 %24, 4
  br label %entry

entry:                                            ; preds = %0
  %26 = load ptr, ptr @_QFEb, align 8
  %array_offset = getelementptr inbounds i32, ptr %26, i64 0
  %27 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %28 = sdiv exact i64 40, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %29 = icmp eq ptr %array_offset, null
  %30 = select i1 %29, i64 0, i64 %25
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes, i64 48, i1 false)
  %31 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr @_QFEa, ptr %31, align 8
  %32 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr @_QFEa, ptr %32, align 8
  %33 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %33, align 8
  %34 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr @_QFEb, ptr %34, align 8
  %35 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr @_QFEb, ptr %35, align 8
  %36 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 1
  store i64 %27, ptr %36, align 8
  %37 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %37, align 8
  %38 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr @_QFEb, ptr %38, align 8
  %39 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr @_QFEb, ptr %39, align 8
  %40 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %40, align 8
  %41 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 3
  store ptr @_QFEb, ptr %41, align 8
  %42 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 3
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 8), ptr %42, align 8
  %43 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 3
  store i64 %28, ptr %43, align 8
  %44 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 3
  store ptr null, ptr %44, align 8
  %45 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 4
  store ptr @_QFEb, ptr %45, align 8
  %46 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 4
  store ptr @_QFEb, ptr %46, align 8
  %47 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 4
  store ptr null, ptr %47, align 8
  %48 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 5
  store ptr @_QFEb, ptr %48, align 8
  %49 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 5
  store ptr %array_offset, ptr %49, align 8
  %50 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 5
  store i64 %30, ptr %50, align 8
  %51 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 5
  store ptr null, ptr %51, align 8
  %52 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %53 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %54 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @4, i64 -1, i32 6, ptr %52, ptr %53, ptr %54, ptr @.offload_maptypes, ptr @.offload_mapnames, ptr null)
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr @_QFEb, i32 48, i1 false)
  %55 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 0
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 1
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 2
  %60 = load i64, ptr %59, align 8
  %61 = sub i64 %58, 1
  %62 = load ptr, ptr @_QFEb, align 8
  %array_offset1 = getelementptr inbounds i32, ptr %62, i64 0
  %63 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %64 = sdiv exact i64 40, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %65 = icmp eq ptr %array_offset1, null
  %66 = select i1 %65, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes5, ptr align 8 @.offload_sizes.1, i64 48, i1 false)
  %67 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0
  store ptr @_QFEa, ptr %67, align 8
  %68 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs3, i32 0, i32 0
  store ptr @_QFEa, ptr %68, align 8
  %69 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers4, i64 0, i64 0
  store ptr null, ptr %69, align 8
  %70 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs2, i32 0, i32 1
  store ptr @_QFEb, ptr %70, align 8
  %71 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs3, i32 0, i32 1
  store ptr @_QFEb, ptr %71, align 8
  %72 = getelementptr inbounds [6 x i64], ptr %.offload_sizes5, i32 0, i32 1
  store i64 %63, ptr %72, align 8
  %73 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers4, i64 0, i64 1
  store ptr null, ptr %73, align 8
  %74 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs2, i32 0, i32 2
  store ptr @_QFEb, ptr %74, align 8
  %75 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs3, i32 0, i32 2
  store ptr @_QFEb, ptr %75, align 8
  %76 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers4, i64 0, i64 2
  store ptr null, ptr %76, align 8
  %77 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs2, i32 0, i32 3
  store ptr @_QFEb, ptr %77, align 8
  %78 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs3, i32 0, i32 3
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEb, i64 8), ptr %78, align 8
  %79 = getelementptr inbounds [6 x i64], ptr %.offload_sizes5, i32 0, i32 3
  store i64 %64, ptr %79, align 8
  %80 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers4, i64 0, i64 3
  store ptr null, ptr %80, align 8
  %81 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs2, i32 0, i32 4
  store ptr @_QFEb, ptr %81, align 8
  %82 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs3, i32 0, i32 4
  store ptr @_QFEb, ptr %82, align 8
  %83 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers4, i64 0, i64 4
  store ptr null, ptr %83, align 8
  %84 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs2, i32 0, i32 5
  store ptr @_QFEb, ptr %84, align 8
  %85 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs3, i32 0, i32 5
  store ptr %array_offset1, ptr %85, align 8
  %86 = getelementptr inbounds [6 x i64], ptr %.offload_sizes5, i32 0, i32 5
  store i64 %66, ptr %86, align 8
  %87 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers4, i64 0, i64 5
  store ptr null, ptr %87, align 8
  %88 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0
  %89 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs3, i32 0, i32 0
  %90 = getelementptr inbounds [6 x i64], ptr %.offload_sizes5, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @4, i64 -1, i32 6, ptr %88, ptr %89, ptr %90, ptr @.offload_maptypes.2, ptr @.offload_mapnames.3, ptr null)
  %91 = load ptr, ptr %67, align 8
  %92 = load ptr, ptr %84, align 8
  %93 = load ptr, ptr %84, align 8
  %94 = load i32, ptr %9, align 4
  store i32 %94, ptr %.casted, align 4
  %95 = load ptr, ptr %.casted, align 8
  %array_offset6 = getelementptr inbounds [6 x i32], ptr %91, i64 0, i64 0
  %96 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs7, i32 0, i32 0
  store ptr %95, ptr %96, align 8
  %97 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs8, i32 0, i32 0
  store ptr %95, ptr %97, align 8
  %98 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers9, i64 0, i64 0
  store ptr null, ptr %98, align 8
  %99 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs7, i32 0, i32 1
  store ptr %91, ptr %99, align 8
  %100 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs8, i32 0, i32 1
  store ptr %array_offset6, ptr %100, align 8
  %101 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers9, i64 0, i64 1
  store ptr null, ptr %101, align 8
  %102 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs7, i32 0, i32 2
  store ptr %92, ptr %102, align 8
  %103 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs8, i32 0, i32 2
  store ptr %92, ptr %103, align 8
  %104 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers9, i64 0, i64 2
  store ptr null, ptr %104, align 8
  %105 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs7, i32 0, i32 0
  %106 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs8, i32 0, i32 0
  %107 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %107, align 4
  %108 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 3, ptr %108, align 4
  %109 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %105, ptr %109, align 8
  %110 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %106, ptr %110, align 8
  %111 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr @.offload_sizes.4, ptr %111, align 8
  %112 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.5, ptr %112, align 8
  %113 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.6, ptr %113, align 8
  %114 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %114, align 8
  %115 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 6, ptr %115, align 8
  %116 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %116, align 8
  %117 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] zeroinitializer, ptr %117, align 4
  %118 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %118, align 4
  %119 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %119, align 4
  %120 = call i32 @__tgt_target_kernel(ptr @4, i64 -1, i32 0, i32 0, ptr @.__omp_offloading_fe00_98e490__QQmain_l15.region_id, ptr %kernel_args)
  %121 = icmp ne i32 %120, 0
  br i1 %121, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98e490__QQmain_l15(ptr %9, ptr %91, ptr %92)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  %122 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0
  %123 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs3, i32 0, i32 0
  %124 = getelementptr inbounds [6 x i64], ptr %.offload_sizes5, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @4, i64 -1, i32 6, ptr %122, ptr %123, ptr %124, ptr @.offload_maptypes.2, ptr @.offload_mapnames.3, ptr null)
  %125 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs10, i32 0, i32 0
  store ptr %8, ptr %125, align 8
  %126 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs11, i32 0, i32 0
  store ptr %8, ptr %126, align 8
  %127 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers12, i64 0, i64 0
  store ptr null, ptr %127, align 8
  %128 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs10, i32 0, i32 0
  %129 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs11, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @4, i64 -1, i32 1, ptr %128, ptr %129, ptr @.offload_sizes.7, ptr @.offload_maptypes.8, ptr @.offload_mapnames.9, ptr null)
  %130 = load ptr, ptr %125, align 8
  store ptr %130, ptr %1, align 8
  %131 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs13, i32 0, i32 0
  store ptr %1, ptr %131, align 8
  %132 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs14, i32 0, i32 0
  store ptr %1, ptr %132, align 8
  %133 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers15, i64 0, i64 0
  store ptr null, ptr %133, align 8
  %134 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs13, i32 0, i32 0
  %135 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs14, i32 0, i32 0
  %136 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 0
  store i32 3, ptr %136, align 4
  %137 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 1
  store i32 1, ptr %137, align 4
  %138 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 2
  store ptr %134, ptr %138, align 8
  %139 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 3
  store ptr %135, ptr %139, align 8
  %140 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 4
  store ptr @.offload_sizes.10, ptr %140, align 8
  %141 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 5
  store ptr @.offload_maptypes.11, ptr %141, align 8
  %142 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 6
  store ptr @.offload_mapnames.12, ptr %142, align 8
  %143 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 7
  store ptr null, ptr %143, align 8
  %144 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 8
  store i64 0, ptr %144, align 8
  %145 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 9
  store i64 0, ptr %145, align 8
  %146 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %146, align 4
  %147 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %147, align 4
  %148 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args16, i32 0, i32 12
  store i32 0, ptr %148, align 4
  %149 = call i32 @__tgt_target_kernel(ptr @4, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98e490__QQmain_l22.region_id, ptr %kernel_args16)
  %150 = icmp ne i32 %149, 0
  br i1 %150, label %omp_offload.failed17, label %omp_offload.cont18

omp_offload.failed17:                             ; preds = %omp_offload.cont
  call void @__omp_offloading_fe00_98e490__QQmain_l22(ptr %1)
  br label %omp_offload.cont18

omp_offload.cont18:                               ; preds = %omp_offload.failed17, %omp_offload.cont
  %151 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs10, i32 0, i32 0
  %152 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs11, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @4, i64 -1, i32 1, ptr %151, ptr %152, ptr @.offload_sizes.7, ptr @.offload_maptypes.8, ptr @.offload_mapnames.9, ptr null)
  %153 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %154 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %155 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @4, i64 -1, i32 6, ptr %153, ptr %154, ptr %155, ptr @.offload_maptypes, ptr @.offload_mapnames, ptr null)
  %156 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX2831322831782C69302929, i64 11, ptr null, i32 6, ptr @_QQclX2d08fdfe4af02c1f85846ce676608b81, i32 28)
  %157 = call i1 @_FortranAioOutputDescriptor(ptr %156, ptr %6)
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr @_QFEb, i32 48, i1 false)
  %158 = call i1 @_FortranAioOutputDescriptor(ptr %156, ptr %2)
  %159 = call i32 @_FortranAioEndIoStatement(ptr %156)
  ret void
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

define internal void @__omp_offloading_fe00_98e490__QQmain_l15(ptr %0, ptr %1, ptr %2) {
entry:
  %structArg = alloca { ptr, ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %1, ptr %gep_, align 8
  %gep_14 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %2, ptr %gep_14, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @4, i32 1, ptr @__omp_offloading_fe00_98e490__QQmain_l15..omp_par.13, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  ret void
}

define internal void @__omp_offloading_fe00_98e490__QQmain_l15..omp_par.13(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !7
  %gep_1 = getelementptr { ptr, ptr }, ptr %data, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !7
  %structArg = alloca { ptr, ptr }, align 8
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @4)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_3 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_3, align 8
  %gep_13 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr %gep_13, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @4, i32 1, ptr @__omp_offloading_fe00_98e490__QQmain_l15..omp_par, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98e490__QQmain_l15..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !7
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !7
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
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
  store i32 5, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num10 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_dist_for_static_init_4u(ptr @4, i32 %omp_global_thread_num10, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0)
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
  call void @__kmpc_for_static_fini(ptr @4, i32 %omp_global_thread_num10)
  %omp_global_thread_num11 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @6, i32 %omp_global_thread_num11)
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
  %7 = add i32 %omp_loop.iv, %3
  %8 = mul i32 %7, 1
  %9 = add i32 %8, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %9, ptr %omp.private.alloc, align 4
  %10 = load i32, ptr %omp.private.alloc, align 4
  %11 = sext i32 %10 to i64
  %12 = sub nsw i64 %11, 1
  %13 = mul nsw i64 %12, 1
  %14 = mul nsw i64 %13, 1
  %15 = add nsw i64 %14, 0
  %16 = getelementptr i32, ptr %loadgep_, i64 %15
  %17 = load i32, ptr %16, align 4
  %18 = mul i32 %17, 10
  store i32 %18, ptr %16, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %loadgep_2, i32 48, i1 false)
  %19 = load i32, ptr %omp.private.alloc, align 4
  %20 = sext i32 %19 to i64
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %22 = load ptr, ptr %21, align 8
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %28 = load i64, ptr %27, align 8
  %29 = sub nsw i64 %20, %24
  %30 = mul nsw i64 %29, 1
  %31 = mul nsw i64 %30, 1
  %32 = add nsw i64 %31, 0
  %33 = mul nsw i64 1, %26
  %34 = getelementptr i32, ptr %22, i64 %32
  %35 = load i32, ptr %34, align 4
  %36 = sub nsw i64 %20, 1
  %37 = mul nsw i64 %36, 1
  %38 = mul nsw i64 %37, 1
  %39 = add nsw i64 %38, 0
  %40 = getelementptr i32, ptr %loadgep_, i64 %39
  %41 = load i32, ptr %40, align 4
  %42 = add i32 %35, %41
  store i32 %42, ptr %34, align 4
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

define internal void @__omp_offloading_fe00_98e490__QQmain_l22(ptr %0) {
entry:
  %omp.private.alloc = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %1, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc, ptr %1, i32 48, i1 false)
  br label %omp.target

omp.target:                                       ; preds = %omp.private.init
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %0, i32 0, i32 0
  %5 = load i64, ptr %4, align 8
  %6 = inttoptr i64 %5 to ptr
  %7 = load i32, ptr @_QQroX1xi4X1, align 4
  %8 = sext i32 %7 to i64
  %9 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %8, 7, 0, 1
  %10 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %9, i64 4, 7, 0, 2
  %11 = mul i64 4, %8
  %12 = mul i64 1, %8
  %13 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %10, ptr %6, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %13, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc, ptr %3, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %omp.private.alloc, i32 48, i1 false)
  %14 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %19 = load i64, ptr %18, align 8
  %20 = sub nsw i64 2, %15
  %21 = mul nsw i64 %20, 1
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i32 0, i32 2
  %23 = load i64, ptr %22, align 8
  %24 = mul nsw i64 %21, %23
  %25 = add nsw i64 %24, 0
  %26 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  %28 = getelementptr i8, ptr %27, i64 %25
  %29 = load i32, ptr %28, align 4
  %30 = sub i32 0, %29
  store i32 %30, ptr %28, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare !callback !8 void @__kmpc_fork_call(ptr, i32, ptr, ...) #1

; Function Attrs: nounwind
declare !callback !8 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #1

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nounwind }
attributes #2 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3, !4}
!llvm.offloading.symbols = !{!5, !6}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 0, i32 65024, i32 10019984, !"_QQmain", i32 15, i32 0, i32 0}
!4 = !{i32 0, i32 65024, i32 10019984, !"_QQmain", i32 22, i32 0, i32 1}
!5 = !{ptr @.offloading.entry_name}
!6 = !{ptr @.offloading.entry_name.14}
!7 = !{i64 1}
!8 = !{!9}
!9 = !{i64 2, i64 -1, i64 -1, i1 true}
