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

$_QQclX282A2869302C31782929 = comdat any

$_QQclXe8a6e2d75140b232f1f316391d8bf630 = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXnX__address = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_funptr = comdat any

@_QFEa = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QFEb = internal global [6 x i32] zeroinitializer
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
@_QQroX4xi4X0 = internal constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@_QQclX282A2869302C31782929 = linkonce constant [10 x i8] c"(*(i0,1x))", comdat
@_QQclXe8a6e2d75140b232f1f316391d8bf630 = linkonce constant [63 x i8] c"/tmp/trees/host/tests/cases/programs/data_device_addresses.f90\00", comdat
@_QQroX1xi4X1 = internal constant [1 x i32] [i32 6]
@_QM__fortran_builtinsEXdtX__builtin_c_ptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_ptr, i64 15, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_ptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_ptr = linkonce_odr constant [15 x i8] c"__builtin_c_ptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_ptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QM__fortran_builtinsEXnX__address = linkonce_odr constant [9 x i8] c"__address", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_funptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_funptr, i64 18, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_funptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_funptr = linkonce_odr constant [18 x i8] c"__builtin_c_funptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_funptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@0 = private unnamed_addr constant [73 x i8] c";/tmp/trees/host/tests/cases/programs/data_device_addresses.f90;a;5;35;;\00", align 1
@1 = private unnamed_addr constant [73 x i8] c";/tmp/trees/host/tests/cases/programs/data_device_addresses.f90;b;6;22;;\00", align 1
@2 = private unnamed_addr constant [79 x i8] c";/tmp/trees/host/tests/cases/programs/data_device_addresses.f90;unknown;5;35;;\00", align 1
@.offload_sizes = private unnamed_addr constant [6 x i64] [i64 0, i64 0, i64 0, i64 8, i64 0, i64 24]
@.offload_maptypes = private unnamed_addr constant [6 x i64] [i64 0, i64 281474976710661, i64 281474976710661, i64 281474976710659, i64 281474976710675, i64 3]
@.offload_mapnames = private constant [6 x ptr] [ptr @0, ptr @0, ptr @0, ptr @2, ptr @2, ptr @1]
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@.offload_sizes.1 = private unnamed_addr constant [5 x i64] [i64 0, i64 0, i64 0, i64 8, i64 0]
@.offload_maptypes.2 = private unnamed_addr constant [5 x i64] [i64 0, i64 281474976710720, i64 281474976710720, i64 281474976710720, i64 281474976710736]
@.offload_mapnames.3 = private constant [5 x ptr] [ptr @0, ptr @0, ptr @0, ptr @2, ptr @2]
@.__omp_offloading_fe00_98c9bc__QQmain_l13.region_id = weak constant i8 0
@.offload_sizes.4 = private unnamed_addr constant [1 x i64] [i64 48]
@.offload_maptypes.5 = private unnamed_addr constant [1 x i64] [i64 549]
@.offload_mapnames.6 = private constant [1 x ptr] [ptr @0]
@5 = private unnamed_addr constant [73 x i8] c";/tmp/trees/host/tests/cases/programs/data_device_addresses.f90;p;7;18;;\00", align 1
@.offload_sizes.7 = private unnamed_addr constant [1 x i64] zeroinitializer
@.offload_maptypes.8 = private unnamed_addr constant [1 x i64] [i64 64]
@.offload_mapnames.9 = private constant [1 x ptr] [ptr @5]
@.offload_sizes.10 = private unnamed_addr constant [1 x i64] zeroinitializer
@.offload_maptypes.11 = private unnamed_addr constant [1 x i64] [i64 64]
@.offload_mapnames.12 = private constant [1 x ptr] [ptr @1]
@6 = private unnamed_addr constant [74 x i8] c";/tmp/trees/host/tests/cases/programs/data_device_addresses.f90;q;27;20;;\00", align 1
@.__omp_offloading_fe00_98c9bc__QFPthrough_pointer_l29.region_id = weak constant i8 0
@.offload_sizes.13 = private unnamed_addr constant [1 x i64] [i64 8]
@.offload_maptypes.14 = private unnamed_addr constant [1 x i64] [i64 33]
@.offload_mapnames.15 = private constant [1 x ptr] [ptr @6]
@7 = private unnamed_addr constant [79 x i8] c";/tmp/trees/host/tests/cases/programs/data_device_addresses.f90;unknown;34;3;;\00", align 1
@8 = private unnamed_addr constant [74 x i8] c";/tmp/trees/host/tests/cases/programs/data_device_addresses.f90;x;35;16;;\00", align 1
@9 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @3 }, align 8
@.__omp_offloading_fe00_98c9bc__QFPthrough_address_l36.region_id = weak constant i8 0
@.offload_sizes.16 = private unnamed_addr constant [2 x i64] [i64 4, i64 24]
@.offload_maptypes.17 = private unnamed_addr constant [2 x i64] [i64 800, i64 288]
@.offload_mapnames.18 = private constant [2 x ptr] [ptr @7, ptr @8]
@.offloading.entry_name = internal unnamed_addr constant [41 x i8] c"__omp_offloading_fe00_98c9bc__QQmain_l13\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9bc__QQmain_l13 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9bc__QQmain_l13.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.20 = internal unnamed_addr constant [53 x i8] c"__omp_offloading_fe00_98c9bc__QFPthrough_pointer_l29\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9bc__QFPthrough_pointer_l29 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9bc__QFPthrough_pointer_l29.region_id, ptr @.offloading.entry_name.20, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.21 = internal unnamed_addr constant [53 x i8] c"__omp_offloading_fe00_98c9bc__QFPthrough_address_l36\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_fe00_98c9bc__QFPthrough_address_l36 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_fe00_98c9bc__QFPthrough_address_l36.region_id, ptr @.offloading.entry_name.21, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() {
  %.offload_baseptrs12 = alloca [1 x ptr], align 8
  %.offload_ptrs13 = alloca [1 x ptr], align 8
  %.offload_mappers14 = alloca [1 x ptr], align 8
  %.offload_baseptrs9 = alloca [1 x ptr], align 8
  %.offload_ptrs10 = alloca [1 x ptr], align 8
  %.offload_mappers11 = alloca [1 x ptr], align 8
  %1 = alloca ptr, align 8
  %.offload_baseptrs6 = alloca [1 x ptr], align 8
  %.offload_ptrs7 = alloca [1 x ptr], align 8
  %.offload_mappers8 = alloca [1 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %.offload_baseptrs2 = alloca [5 x ptr], align 8
  %.offload_ptrs3 = alloca [5 x ptr], align 8
  %.offload_mappers4 = alloca [5 x ptr], align 8
  %.offload_sizes5 = alloca [5 x i64], align 8
  %.offload_baseptrs = alloca [6 x ptr], align 8
  %.offload_ptrs = alloca [6 x ptr], align 8
  %.offload_mappers = alloca [6 x ptr], align 8
  %.offload_sizes = alloca [6 x i64], align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca %_QM__fortran_builtinsT__builtin_c_ptr, i64 1, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %8 = alloca i32, i64 1, align 4
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca %_QM__fortran_builtinsT__builtin_c_ptr, i64 1, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX4xi4X0, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %9, align 8
  call void @_FortranAAssign(ptr @_QFEa, ptr %9, ptr @_QQclXe8a6e2d75140b232f1f316391d8bf630, i32 8)
  store i32 10, ptr %8, align 4
  %12 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %8, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %12, ptr %7, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEb, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %11, ptr %6, i32 48, i1 false)
  call void @_FortranAAssign(ptr %11, ptr %7, ptr @_QQclXe8a6e2d75140b232f1f316391d8bf630, i32 9)
  %13 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %5, i32 0, i32 0
  store i64 ptrtoint (ptr @_QFEb to i64), ptr %13, align 8
  %14 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %5, i32 0, i32 0
  %15 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %10, i32 0, i32 0
  %16 = load i64, ptr %14, align 8
  store i64 %16, ptr %15, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr @_QFEa, i32 48, i1 false)
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 0
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 1
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 2
  %22 = load i64, ptr %21, align 8
  %23 = sub i64 %20, 1
  %24 = sub i64 %23, 0
  %25 = add i64 %24, 1
  %26 = mul i64 1, %25
  %27 = mul i64 %26, 4
  br label %entry

entry:                                            ; preds = %0
  %28 = load ptr, ptr @_QFEa, align 8
  %array_offset = getelementptr inbounds i32, ptr %28, i64 0
  %29 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %30 = sdiv exact i64 40, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %31 = icmp eq ptr %array_offset, null
  %32 = select i1 %31, i64 0, i64 %27
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes, ptr align 8 @.offload_sizes, i64 48, i1 false)
  %33 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr @_QFEa, ptr %33, align 8
  %34 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr @_QFEa, ptr %34, align 8
  %35 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 0
  store i64 %29, ptr %35, align 8
  %36 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %36, align 8
  %37 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr @_QFEa, ptr %37, align 8
  %38 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr @_QFEa, ptr %38, align 8
  %39 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %39, align 8
  %40 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 2
  store ptr @_QFEa, ptr %40, align 8
  %41 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEa, i64 8), ptr %41, align 8
  %42 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 2
  store i64 %30, ptr %42, align 8
  %43 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 2
  store ptr null, ptr %43, align 8
  %44 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 3
  store ptr @_QFEa, ptr %44, align 8
  %45 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 3
  store ptr @_QFEa, ptr %45, align 8
  %46 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 3
  store ptr null, ptr %46, align 8
  %47 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 4
  store ptr @_QFEa, ptr %47, align 8
  %48 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 4
  store ptr %array_offset, ptr %48, align 8
  %49 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 4
  store i64 %32, ptr %49, align 8
  %50 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 4
  store ptr null, ptr %50, align 8
  %51 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 5
  store ptr @_QFEb, ptr %51, align 8
  %52 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 5
  store ptr @_QFEb, ptr %52, align 8
  %53 = getelementptr inbounds [6 x ptr], ptr %.offload_mappers, i64 0, i64 5
  store ptr null, ptr %53, align 8
  %54 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %55 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %56 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @4, i64 -1, i32 6, ptr %54, ptr %55, ptr %56, ptr @.offload_maptypes, ptr @.offload_mapnames, ptr null)
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr @_QFEa, i32 48, i1 false)
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 0
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 1
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 2
  %62 = load i64, ptr %61, align 8
  %63 = sub i64 %60, 1
  %64 = load ptr, ptr @_QFEa, align 8
  %array_offset1 = getelementptr inbounds i32, ptr %64, i64 0
  %65 = sdiv exact i64 48, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %66 = sdiv exact i64 40, ptrtoint (ptr getelementptr (i8, ptr null, i32 1) to i64)
  %67 = icmp eq ptr %array_offset1, null
  %68 = select i1 %67, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %.offload_sizes5, ptr align 8 @.offload_sizes.1, i64 40, i1 false)
  %69 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0
  store ptr @_QFEa, ptr %69, align 8
  %70 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs3, i32 0, i32 0
  store ptr @_QFEa, ptr %70, align 8
  %71 = getelementptr inbounds [5 x i64], ptr %.offload_sizes5, i32 0, i32 0
  store i64 %65, ptr %71, align 8
  %72 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers4, i64 0, i64 0
  store ptr null, ptr %72, align 8
  %73 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs2, i32 0, i32 1
  store ptr @_QFEa, ptr %73, align 8
  %74 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs3, i32 0, i32 1
  store ptr @_QFEa, ptr %74, align 8
  %75 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers4, i64 0, i64 1
  store ptr null, ptr %75, align 8
  %76 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs2, i32 0, i32 2
  store ptr @_QFEa, ptr %76, align 8
  %77 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs3, i32 0, i32 2
  store ptr getelementptr inbounds nuw (i8, ptr @_QFEa, i64 8), ptr %77, align 8
  %78 = getelementptr inbounds [5 x i64], ptr %.offload_sizes5, i32 0, i32 2
  store i64 %66, ptr %78, align 8
  %79 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers4, i64 0, i64 2
  store ptr null, ptr %79, align 8
  %80 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs2, i32 0, i32 3
  store ptr @_QFEa, ptr %80, align 8
  %81 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs3, i32 0, i32 3
  store ptr @_QFEa, ptr %81, align 8
  %82 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers4, i64 0, i64 3
  store ptr null, ptr %82, align 8
  %83 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs2, i32 0, i32 4
  store ptr @_QFEa, ptr %83, align 8
  %84 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs3, i32 0, i32 4
  store ptr %array_offset1, ptr %84, align 8
  %85 = getelementptr inbounds [5 x i64], ptr %.offload_sizes5, i32 0, i32 4
  store i64 %68, ptr %85, align 8
  %86 = getelementptr inbounds [5 x ptr], ptr %.offload_mappers4, i64 0, i64 4
  store ptr null, ptr %86, align 8
  %87 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0
  %88 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs3, i32 0, i32 0
  %89 = getelementptr inbounds [5 x i64], ptr %.offload_sizes5, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @4, i64 -1, i32 5, ptr %87, ptr %88, ptr %89, ptr @.offload_maptypes.2, ptr @.offload_mapnames.3, ptr null)
  %90 = load ptr, ptr %83, align 8
  %91 = load ptr, ptr %83, align 8
  %92 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs6, i32 0, i32 0
  store ptr %90, ptr %92, align 8
  %93 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs7, i32 0, i32 0
  store ptr %90, ptr %93, align 8
  %94 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers8, i64 0, i64 0
  store ptr null, ptr %94, align 8
  %95 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs6, i32 0, i32 0
  %96 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs7, i32 0, i32 0
  %97 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %97, align 4
  %98 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 1, ptr %98, align 4
  %99 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %95, ptr %99, align 8
  %100 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %96, ptr %100, align 8
  %101 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr @.offload_sizes.4, ptr %101, align 8
  %102 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.5, ptr %102, align 8
  %103 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.6, ptr %103, align 8
  %104 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %104, align 8
  %105 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %105, align 8
  %106 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %106, align 8
  %107 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %107, align 4
  %108 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %108, align 4
  %109 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %109, align 4
  %110 = call i32 @__tgt_target_kernel(ptr @4, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9bc__QQmain_l13.region_id, ptr %kernel_args)
  %111 = icmp ne i32 %110, 0
  br i1 %111, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98c9bc__QQmain_l13(ptr %90)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  %112 = getelementptr inbounds [5 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0
  %113 = getelementptr inbounds [5 x ptr], ptr %.offload_ptrs3, i32 0, i32 0
  %114 = getelementptr inbounds [5 x i64], ptr %.offload_sizes5, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @4, i64 -1, i32 5, ptr %112, ptr %113, ptr %114, ptr @.offload_maptypes.2, ptr @.offload_mapnames.3, ptr null)
  %115 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs9, i32 0, i32 0
  store ptr %10, ptr %115, align 8
  %116 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs10, i32 0, i32 0
  store ptr %10, ptr %116, align 8
  %117 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers11, i64 0, i64 0
  store ptr null, ptr %117, align 8
  %118 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs9, i32 0, i32 0
  %119 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs10, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @4, i64 -1, i32 1, ptr %118, ptr %119, ptr @.offload_sizes.7, ptr @.offload_maptypes.8, ptr @.offload_mapnames.9, ptr null)
  %120 = load ptr, ptr %115, align 8
  store ptr %120, ptr %1, align 8
  call void @_QFPthrough_pointer(ptr %1)
  %121 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs9, i32 0, i32 0
  %122 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs10, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @4, i64 -1, i32 1, ptr %121, ptr %122, ptr @.offload_sizes.7, ptr @.offload_maptypes.8, ptr @.offload_mapnames.9, ptr null)
  %123 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs12, i32 0, i32 0
  store ptr @_QFEb, ptr %123, align 8
  %124 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs13, i32 0, i32 0
  store ptr @_QFEb, ptr %124, align 8
  %125 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers14, i64 0, i64 0
  store ptr null, ptr %125, align 8
  %126 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs12, i32 0, i32 0
  %127 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs13, i32 0, i32 0
  call void @__tgt_target_data_begin_mapper(ptr @4, i64 -1, i32 1, ptr %126, ptr %127, ptr @.offload_sizes.10, ptr @.offload_maptypes.11, ptr @.offload_mapnames.12, ptr null)
  %128 = load ptr, ptr %123, align 8
  call void @_QFPthrough_address(ptr %128)
  %129 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs12, i32 0, i32 0
  %130 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs13, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @4, i64 -1, i32 1, ptr %129, ptr %130, ptr @.offload_sizes.10, ptr @.offload_maptypes.11, ptr @.offload_mapnames.12, ptr null)
  %131 = getelementptr inbounds [6 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %132 = getelementptr inbounds [6 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %133 = getelementptr inbounds [6 x i64], ptr %.offload_sizes, i32 0, i32 0
  call void @__tgt_target_data_end_mapper(ptr @4, i64 -1, i32 6, ptr %131, ptr %132, ptr %133, ptr @.offload_maptypes, ptr @.offload_mapnames, ptr null)
  %134 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX282A2869302C31782929, i64 10, ptr null, i32 6, ptr @_QQclXe8a6e2d75140b232f1f316391d8bf630, i32 24)
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr @_QFEa, i32 48, i1 false)
  %135 = call i1 @_FortranAioOutputDescriptor(ptr %134, ptr %2)
  %136 = call i1 @_FortranAioOutputDescriptor(ptr %134, ptr %6)
  %137 = call i32 @_FortranAioEndIoStatement(ptr %134)
  ret void
}

define internal void @_QFPthrough_pointer(ptr noalias %0) {
  %.offload_baseptrs = alloca [1 x ptr], align 8
  %.offload_ptrs = alloca [1 x ptr], align 8
  %.offload_mappers = alloca [1 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %2, i32 48, i1 false)
  br label %entry

entry:                                            ; preds = %1
  %4 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr %0, ptr %4, align 8
  %5 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr %0, ptr %5, align 8
  %6 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %6, align 8
  %7 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %8 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %9 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %9, align 4
  %10 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 1, ptr %10, align 4
  %11 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %7, ptr %11, align 8
  %12 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %8, ptr %12, align 8
  %13 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr @.offload_sizes.13, ptr %13, align 8
  %14 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.14, ptr %14, align 8
  %15 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.15, ptr %15, align 8
  %16 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 0, ptr %17, align 8
  %18 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %19, align 4
  %20 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %20, align 4
  %21 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %21, align 4
  %22 = call i32 @__tgt_target_kernel(ptr @4, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_fe00_98c9bc__QFPthrough_pointer_l29.region_id, ptr %kernel_args)
  %23 = icmp ne i32 %22, 0
  br i1 %23, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98c9bc__QFPthrough_pointer_l29(ptr %0)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  ret void
}

define internal void @_QFPthrough_address(ptr noalias %0) {
  %.casted = alloca ptr, align 8
  %.offload_baseptrs = alloca [2 x ptr], align 8
  %.offload_ptrs = alloca [2 x ptr], align 8
  %.offload_mappers = alloca [2 x ptr], align 8
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8
  %2 = alloca i32, i64 1, align 4
  br label %entry

entry:                                            ; preds = %1
  %3 = load i32, ptr %2, align 4
  store i32 %3, ptr %.casted, align 4
  %4 = load ptr, ptr %.casted, align 8
  %array_offset = getelementptr inbounds [6 x i32], ptr %0, i64 0, i64 0
  %5 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  store ptr %4, ptr %5, align 8
  %6 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  store ptr %4, ptr %6, align 8
  %7 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers, i64 0, i64 0
  store ptr null, ptr %7, align 8
  %8 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 1
  store ptr %0, ptr %8, align 8
  %9 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 1
  store ptr %array_offset, ptr %9, align 8
  %10 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers, i64 0, i64 1
  store ptr null, ptr %10, align 8
  %11 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 0
  %12 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 0
  %13 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0
  store i32 3, ptr %13, align 4
  %14 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1
  store i32 2, ptr %14, align 4
  %15 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2
  store ptr %11, ptr %15, align 8
  %16 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3
  store ptr %12, ptr %16, align 8
  %17 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4
  store ptr @.offload_sizes.16, ptr %17, align 8
  %18 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5
  store ptr @.offload_maptypes.17, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6
  store ptr @.offload_mapnames.18, ptr %19, align 8
  %20 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7
  store ptr null, ptr %20, align 8
  %21 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8
  store i64 5, ptr %21, align 8
  %22 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9
  store i64 0, ptr %22, align 8
  %23 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10
  store [3 x i32] zeroinitializer, ptr %23, align 4
  %24 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11
  store [3 x i32] zeroinitializer, ptr %24, align 4
  %25 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12
  store i32 0, ptr %25, align 4
  %26 = call i32 @__tgt_target_kernel(ptr @4, i64 -1, i32 0, i32 0, ptr @.__omp_offloading_fe00_98c9bc__QFPthrough_address_l36.region_id, ptr %kernel_args)
  %27 = icmp ne i32 %26, 0
  br i1 %27, label %omp_offload.failed, label %omp_offload.cont

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_fe00_98c9bc__QFPthrough_address_l36(ptr %2, ptr %0)
  br label %omp_offload.cont

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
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

define internal void @__omp_offloading_fe00_98c9bc__QQmain_l13(ptr %0) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %0, i32 48, i1 false)
  %2 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2
  %9 = load i64, ptr %8, align 8
  %10 = sub nsw i64 2, %5
  %11 = mul nsw i64 %10, 1
  %12 = mul nsw i64 %11, 1
  %13 = add nsw i64 %12, 0
  %14 = mul nsw i64 1, %7
  %15 = getelementptr i32, ptr %3, i64 %13
  %16 = load i32, ptr %15, align 4
  %17 = mul i32 %16, 50
  %18 = sub nsw i64 %7, %5
  %19 = mul nsw i64 %18, 1
  %20 = mul nsw i64 %19, 1
  %21 = add nsw i64 %20, 0
  %22 = mul nsw i64 1, %7
  %23 = getelementptr i32, ptr %3, i64 %21
  store i32 %17, ptr %23, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #1

; Function Attrs: nounwind
declare void @__tgt_target_data_end_mapper(ptr, i64, i32, ptr, ptr, ptr, ptr, ptr, ptr) #1

define internal void @__omp_offloading_fe00_98c9bc__QFPthrough_pointer_l29(ptr %0) {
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
  %20 = sub nsw i64 1, %15
  %21 = mul nsw i64 %20, 1
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i32 0, i32 2
  %23 = load i64, ptr %22, align 8
  %24 = mul nsw i64 %21, %23
  %25 = add nsw i64 %24, 0
  %26 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  %28 = getelementptr i8, ptr %27, i64 %25
  %29 = load i32, ptr %28, align 4
  %30 = add i32 %29, 7
  %31 = sub nsw i64 2, %15
  %32 = mul nsw i64 %31, 1
  %33 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i32 0, i32 2
  %34 = load i64, ptr %33, align 8
  %35 = mul nsw i64 %32, %34
  %36 = add nsw i64 %35, 0
  %37 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %38 = load ptr, ptr %37, align 8
  %39 = getelementptr i8, ptr %38, i64 %36
  store i32 %30, ptr %39, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_98c9bc__QFPthrough_address_l36(ptr %0, ptr %1) {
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
  store ptr %1, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @4, i32 1, ptr @__omp_offloading_fe00_98c9bc__QFPthrough_address_l36..omp_par.19, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  ret void
}

define internal void @__omp_offloading_fe00_98c9bc__QFPthrough_address_l36..omp_par.19(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) {
teams.alloca:
  %gep_ = getelementptr { ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !9
  %structArg = alloca { ptr }, align 8
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @4)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_1 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_1, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @4, i32 1, ptr @__omp_offloading_fe00_98c9bc__QFPthrough_address_l36..omp_par, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_98c9bc__QFPthrough_address_l36..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 {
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
  store i32 4, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num10 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_dist_for_static_init_4u(ptr @4, i32 %omp_global_thread_num10, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0)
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
  call void @__kmpc_for_static_fini(ptr @4, i32 %omp_global_thread_num10)
  %omp_global_thread_num11 = call i32 @__kmpc_global_thread_num(ptr @4)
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
  %6 = add i32 %omp_loop.iv, %2
  %7 = mul i32 %6, 1
  %8 = add i32 %7, 2
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %8, ptr %omp.private.alloc, align 4
  %9 = load i32, ptr %omp.private.alloc, align 4
  %10 = sext i32 %9 to i64
  %11 = sub nsw i64 %10, 1
  %12 = mul nsw i64 %11, 1
  %13 = mul nsw i64 %12, 1
  %14 = add nsw i64 %13, 0
  %15 = getelementptr i32, ptr %loadgep_, i64 %14
  %16 = load i32, ptr %15, align 4
  %17 = mul i32 %16, %9
  store i32 %17, ptr %15, align 4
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
!3 = !{i32 0, i32 65024, i32 10013116, !"_QFPthrough_address", i32 36, i32 0, i32 2}
!4 = !{i32 0, i32 65024, i32 10013116, !"_QFPthrough_pointer", i32 29, i32 0, i32 1}
!5 = !{i32 0, i32 65024, i32 10013116, !"_QQmain", i32 13, i32 0, i32 0}
!6 = !{ptr @.offloading.entry_name}
!7 = !{ptr @.offloading.entry_name.20}
!8 = !{ptr @.offloading.entry_name.21}
!9 = !{i64 1}
!10 = !{!11}
!11 = !{i64 2, i64 -1, i64 -1, i1 true}
