// A heap for AMD's GPUs, whose own needs a device runtime. It takes no lock, so lanes in lockstep can share it.
//
// A block's size is a power of two. Its first 16 bytes hold that power and, while it is free, the next free block of
// that size. A block is known by the offset after those bytes, so zero means none. The head of each list has an offset
// in its low half, and in its high half a count of changes, which makes a stale compare-and-swap fail.

llvm.mlir.global internal @__brogue_heap(#llvm.zero) {alignment = 16 : i64} : !llvm.array<67108864 x i8>
llvm.mlir.global internal @__brogue_heap_used(0 : i64) : i64
llvm.mlir.global internal @__brogue_heap_lists(#llvm.zero) : !llvm.array<65 x i64>

// Stops the kernel when the heap is full.
llvm.func internal @__brogue_malloc(%size: i64) -> !llvm.ptr {
  %none = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %header_less_one = llvm.mlir.constant(15 : i64) : i64
  %bits = llvm.mlir.constant(64 : i64) : i64
  %capacity = llvm.mlir.constant(67108864 : i64) : i64
  %low_half = llvm.mlir.constant(4294967295 : i64) : i64
  %heap = llvm.mlir.addressof @__brogue_heap : !llvm.ptr
  %lists = llvm.mlir.addressof @__brogue_heap_lists : !llvm.ptr
  %bounded = llvm.intr.umin(%size, %capacity) : (i64, i64) -> i64
  %last_byte = llvm.add %bounded, %header_less_one : i64
  %unused_bits = "llvm.intr.ctlz"(%last_byte) <{is_zero_poison = false}> : (i64) -> i64
  %power = llvm.sub %bits, %unused_bits : i64
  %list = llvm.getelementptr %lists[%power] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.br ^look
^look:
  %head = llvm.load %list atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
  %first = llvm.and %head, %low_half : i64
  %is_empty = llvm.icmp "eq" %first, %none : i64
  llvm.cond_br %is_empty, ^grow, ^take
^take:
  %reused = llvm.getelementptr %heap[%first] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %link = llvm.getelementptr %reused[-1] : (!llvm.ptr) -> !llvm.ptr, i64
  %second = llvm.load %link atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
  %is_taken = llvm.call @__brogue_set_head(%list, %head, %second) : (!llvm.ptr, i64, i64) -> i1
  llvm.cond_br %is_taken, ^end(%reused : !llvm.ptr), ^look
^grow:
  %length = llvm.shl %one, %power : i64
  %used = llvm.mlir.addressof @__brogue_heap_used : !llvm.ptr
  %start = llvm.atomicrmw add %used, %length monotonic : !llvm.ptr, i64
  %stop = llvm.add %start, %length : i64
  %fits = llvm.icmp "ule" %stop, %capacity : i64
  llvm.cond_br %fits, ^label, ^full
^label:
  %header = llvm.getelementptr %heap[%start] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %power, %header : i64, !llvm.ptr
  %fresh = llvm.getelementptr %header[2] : (!llvm.ptr) -> !llvm.ptr, i64
  llvm.br ^end(%fresh : !llvm.ptr)
^full:
  "llvm.intr.trap"() : () -> ()
  llvm.br ^end(%heap : !llvm.ptr)
^end(%address: !llvm.ptr):
  llvm.return %address : !llvm.ptr
}

llvm.func internal @__brogue_free(%address: !llvm.ptr) {
  %low_half = llvm.mlir.constant(4294967295 : i64) : i64
  %null = llvm.mlir.zero : !llvm.ptr
  %is_null = llvm.icmp "eq" %address, %null : !llvm.ptr
  llvm.cond_br %is_null, ^end, ^find
^find:
  %heap = llvm.mlir.addressof @__brogue_heap : !llvm.ptr
  %lists = llvm.mlir.addressof @__brogue_heap_lists : !llvm.ptr
  %header = llvm.getelementptr %address[-2] : (!llvm.ptr) -> !llvm.ptr, i64
  %link = llvm.getelementptr %address[-1] : (!llvm.ptr) -> !llvm.ptr, i64
  %power = llvm.load %header : !llvm.ptr -> i64
  %list = llvm.getelementptr %lists[%power] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %own_bits = llvm.ptrtoint %address : !llvm.ptr to i64
  %heap_bits = llvm.ptrtoint %heap : !llvm.ptr to i64
  %offset = llvm.sub %own_bits, %heap_bits : i64
  llvm.br ^give
^give:
  %head = llvm.load %list atomic monotonic {alignment = 8 : i64} : !llvm.ptr -> i64
  %first = llvm.and %head, %low_half : i64
  llvm.store %first, %link atomic monotonic {alignment = 8 : i64} : i64, !llvm.ptr
  %is_given = llvm.call @__brogue_set_head(%list, %head, %offset) : (!llvm.ptr, i64, i64) -> i1
  llvm.cond_br %is_given, ^end, ^give
^end:
  llvm.return
}

// Makes `%first` the first block of a list whose head is still `%old`, and tells whether it was.
llvm.func internal @__brogue_set_head(%list: !llvm.ptr, %old: i64, %first: i64) -> i1 {
  %one = llvm.mlir.constant(1 : i64) : i64
  %low_half = llvm.mlir.constant(4294967295 : i64) : i64
  %filled = llvm.or %old, %low_half : i64
  %counted = llvm.add %filled, %one : i64
  %new = llvm.or %counted, %first : i64
  %outcome = llvm.cmpxchg %list, %old, %new acq_rel monotonic : !llvm.ptr, i64
  %is_set = llvm.extractvalue %outcome[1] : !llvm.struct<(i64, i1)>
  llvm.return %is_set : i1
}
