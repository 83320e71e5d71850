// opt: --allow-unregistered-dialect
module attributes {llvm.data_layout = "e-m:e-p270:32:32-i64:64-n8:16:32:64-S128", llvm.dependent_libraries = #llvm.dependent_libraries<"m", "c">,
                   llvm.target = #llvm.target<triple = "x86_64", chip = "znver4", features = <[]>>} {
  llvm.comdat @table { llvm.comdat_selector @one nodeduplicate }
  llvm.mlir.global @declared() : i64
  llvm.mlir.global private unnamed_addr constant @text("a\0A")
  llvm.mlir.global linkonce protected thread_local local_unnamed_addr @all(1 : i32) comdat(@table::@one) {addr_space = 3 : i32, alignment = 8 : i64, dso_local, externally_initialized, section = ".x"} : i32
  llvm.mlir.global common @zeros(dense<0.0> : tensor<2xf32>) : !llvm.array<2 x f32>
  llvm.mlir.global appending @list([]) : !llvm.array<0 x ptr>
  llvm.mlir.global internal @"with space"() : !llvm.ptr<3> {
    %0 = llvm.mlir.addressof @all : !llvm.ptr<3>
    llvm.return %0 : !llvm.ptr<3>
  }
  llvm.mlir.alias weak hidden thread_local unnamed_addr @other {dso_local} : !llvm.func<ptr ()> {
    %0 = llvm.mlir.addressof @resolver : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc external @picked : !llvm.func<void ()>, !llvm.ptr @resolver
  llvm.mlir.ifunc internal hidden unnamed_addr @picked2 : !llvm.func<void ()>, !llvm.ptr @other {dso_local}
  llvm.func @resolver() -> !llvm.ptr {
    %0 = llvm.dso_local_equivalent @other : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.global_ctors ctors = [@resolver], priorities = [1 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@resolver], priorities = [2 : i32], data = [@declared]
  llvm.linker_options ["-lm"]
  llvm.module_flags [
    #llvm.mlir.module_flag<max, "openmp", 52 : i32>, #llvm.mlir.module_flag<error, "abi", "lp64">,
    #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @resolver, count = 3>]>,
    #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = InstrProf, total_count = 1, max_count = 2,
      max_internal_count = 3, max_function_count = 4, num_counts = 5, num_functions = 6, is_partial_profile = 0, partial_profile_ratio = 0.5 : f64,
      detailed_summary = <cut_off = 1, min_count = 2, num_counts = 3>, <cut_off = 4, min_count = 5, num_counts = 6>>>]
  module attributes {t.a = #llvm.mlir.workgroup_attribution<512 : i64, i32>, t.b = #llvm.address_space<3>, t.c = #llvm.poison,
                     t.d = #llvm<dso_local_equivalent @resolver>, t.e = #llvm.vscale_range<minRange = 1 : i32, maxRange = 2 : i32>} {}
}
