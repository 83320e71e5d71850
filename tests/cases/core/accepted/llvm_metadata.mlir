// opt: --allow-unregistered-dialect
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "f">
#scope = #llvm.alias_scope<id = "named", domain = #domain>
#group = #llvm.access_group<id = distinct[1]<>>
#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#llvm.tbaa_root, 4>}>
#tag = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 0, constant = true>
#done = #llvm.loop_annotation<disableNonforced = true>
#loop = #llvm.loop_annotation<vectorize = <width = 4 : i32, scalableEnable = false, followupAll = #done>, interleave = <count = 2 : i32>,
  unroll = <full = true>, unrollAndJam = <count = 2 : i32>, licm = <disable = true>, distribute = <>, pipeline = <initiationinterval = 1 : i32>,
  peeled = <count = 1 : i32>, unswitch = <partialDisable = true>, mustProgress = false, startLoc = loc(fused<"x">["a.c":1:2]), parallelAccesses = #group, #group>
llvm.func @f(%p: !llvm.ptr) {
  llvm.intr.experimental.noalias.scope.decl #scope
  llvm.br ^body
^body:
  %0 = llvm.load %p {access_groups = [#group], alias_scopes = [#scope], noalias_scopes = [], tbaa = [#tag], llvm.mmra = #llvm.mmra_tag<"a":"b">} : !llvm.ptr -> i32
  llvm.br ^body {loop_annotation = #loop}
}
