#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0, constant = true>
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "a domain">
#first = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#second = #llvm.alias_scope<id = "second", domain = #domain>
#group = #llvm.access_group<id = distinct[2]<>>
#loop = #llvm.loop_annotation<vectorize = <disable = false, width = 4 : i32>, unroll = <disable = false, full = true>,
                              licm = <disable = true>, mustProgress = true, parallelAccesses = #group>

llvm.func @copy(%p: !llvm.ptr, %c: i1) {
  llvm.intr.experimental.noalias.scope.decl #first
  llvm.br ^again
^again:
  %0 = llvm.load %p {tbaa = [#tag], alias_scopes = [#first], noalias_scopes = [#second]} : !llvm.ptr -> i32
  llvm.store %0, %p {access_groups = [#group]} : i32, !llvm.ptr
  llvm.cond_br %c, ^again, ^end {loop_annotation = #loop}
^end:
  llvm.return
}
