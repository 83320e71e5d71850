// Fortran's assignment of arrays, for the cases that need no knowledge of a type.

// Flang's descriptor: the elements, their size, a version, the rank, the type's code, and two bytes of flags. Then
// each dimension has a lower bound, an extent, and a stride in bytes.
!descriptor = !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<15 x array<3 x i64>>)>
!vector = !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, i64, i64, i64)>

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

// Assigns `%from`, an array of the same shape or a scalar, to `%to`. Returns false, and does nothing, where that would
// take allocating, padding, or the components of a derived type.
llvm.func internal @__brogue_assign(%to: !llvm.ptr, %from: !llvm.ptr) -> i1 {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %derived = llvm.mlir.constant(42 : i8) : i8
  %null = llvm.mlir.zero : !llvm.ptr
  %copy = llvm.alloca %one x !vector : (i64) -> !llvm.ptr
  %base = llvm.load %to : !llvm.ptr -> !llvm.ptr
  %size = llvm.call @__brogue_element_size(%to) : (!llvm.ptr) -> i64
  %from_size = llvm.call @__brogue_element_size(%from) : (!llvm.ptr) -> i64
  %at_type = llvm.getelementptr %to[0, 4] : (!llvm.ptr) -> !llvm.ptr, !descriptor
  %type = llvm.load %at_type : !llvm.ptr -> i8
  %is_allocated = llvm.icmp "ne" %base, %null : !llvm.ptr
  %is_intrinsic = llvm.icmp "ne" %type, %derived : i8
  %is_alike = llvm.icmp "eq" %size, %from_size : i64
  %has_room = llvm.and %is_allocated, %is_alike : i1
  %is_plain = llvm.and %has_room, %is_intrinsic : i1
  %from_rank = llvm.call @__brogue_rank(%from) : (!llvm.ptr) -> i64
  llvm.br ^compare(%zero, %is_plain : i64, i1)
^compare(%dimension: i64, %suits: i1):
  %has_more = llvm.icmp "slt" %dimension, %from_rank : i64
  llvm.cond_br %has_more, ^compare_extent, ^compared
^compare_extent:
  %extent = llvm.call @__brogue_extent(%to, %dimension) : (!llvm.ptr, i64) -> i64
  %from_extent = llvm.call @__brogue_extent(%from, %dimension) : (!llvm.ptr, i64) -> i64
  %conforms = llvm.icmp "eq" %extent, %from_extent : i64
  %still_suits = llvm.and %suits, %conforms : i1
  %next_dimension = llvm.add %dimension, %one : i64
  llvm.br ^compare(%next_dimension, %still_suits : i64, i1)
^compared:
  llvm.cond_br %suits, ^measure, ^end
^measure:
  %span = llvm.call @__brogue_span(%to) : (!llvm.ptr) -> !llvm.array<3 x i64>
  %from_span = llvm.call @__brogue_span(%from) : (!llvm.ptr) -> !llvm.array<3 x i64>
  %count = llvm.extractvalue %span[0] : !llvm.array<3 x i64>
  %begin = llvm.extractvalue %span[1] : !llvm.array<3 x i64>
  %end = llvm.extractvalue %span[2] : !llvm.array<3 x i64>
  %from_begin = llvm.extractvalue %from_span[1] : !llvm.array<3 x i64>
  %from_end = llvm.extractvalue %from_span[2] : !llvm.array<3 x i64>
  %is_before = llvm.icmp "ule" %end, %from_begin : i64
  %is_after = llvm.icmp "ule" %from_end, %begin : i64
  %is_apart = llvm.or %is_before, %is_after : i1
  llvm.cond_br %is_apart, ^directly, ^through_copy
^directly:
  llvm.call @__brogue_copy(%to, %from, %count) : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.br ^end
^through_copy:
  %bytes = llvm.mul %count, %size : i64
  %room = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  %rank = llvm.mlir.constant(1 : i8) : i8
  %0 = llvm.mlir.zero : !vector
  %1 = llvm.insertvalue %room, %0[0] : !vector
  %2 = llvm.insertvalue %size, %1[1] : !vector
  %3 = llvm.insertvalue %rank, %2[3] : !vector
  %4 = llvm.insertvalue %count, %3[8] : !vector
  %5 = llvm.insertvalue %size, %4[9] : !vector
  llvm.store %5, %copy : !vector, !llvm.ptr
  llvm.call @__brogue_copy(%copy, %from, %count) : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.call @__brogue_copy(%to, %copy, %count) : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.call @free(%room) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return %suits : i1
}

llvm.func internal @__brogue_copy(%to: !llvm.ptr, %from: !llvm.ptr, %count: i64) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %size = llvm.call @__brogue_element_size(%to) : (!llvm.ptr) -> i64
  llvm.br ^test(%zero : i64)
^test(%index: i64):
  %has_more = llvm.icmp "slt" %index, %count : i64
  llvm.cond_br %has_more, ^copy, ^end
^copy:
  %target = llvm.call @__brogue_element(%to, %index) : (!llvm.ptr, i64) -> !llvm.ptr
  %source = llvm.call @__brogue_element(%from, %index) : (!llvm.ptr, i64) -> !llvm.ptr
  "llvm.intr.memcpy"(%target, %source, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %next = llvm.add %index, %one : i64
  llvm.br ^test(%next : i64)
^end:
  llvm.return
}

// Returns the address of an element, counted in Fortran's order. A scalar is each of its own elements.
llvm.func internal @__brogue_element(%array: !llvm.ptr, %index: i64) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %base = llvm.load %array : !llvm.ptr -> !llvm.ptr
  %rank = llvm.call @__brogue_rank(%array) : (!llvm.ptr) -> i64
  llvm.br ^test(%zero, %index, %base : i64, i64, !llvm.ptr)
^test(%dimension: i64, %rest: i64, %address: !llvm.ptr):
  %has_more = llvm.icmp "slt" %dimension, %rank : i64
  llvm.cond_br %has_more, ^step, ^end
^step:
  %extent = llvm.call @__brogue_extent(%array, %dimension) : (!llvm.ptr, i64) -> i64
  %stride = llvm.call @__brogue_stride(%array, %dimension) : (!llvm.ptr, i64) -> i64
  %own = llvm.urem %rest, %extent : i64
  %outer = llvm.udiv %rest, %extent : i64
  %offset = llvm.mul %own, %stride : i64
  %moved = llvm.getelementptr %address[%offset] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %next = llvm.add %dimension, %one : i64
  llvm.br ^test(%next, %outer, %moved : i64, i64, !llvm.ptr)
^end:
  llvm.return %address : !llvm.ptr
}

// Returns the number of elements, the address of their lowest byte, and the address after their highest.
llvm.func internal @__brogue_span(%array: !llvm.ptr) -> !llvm.array<3 x i64> {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %base = llvm.load %array : !llvm.ptr -> i64
  %size = llvm.call @__brogue_element_size(%array) : (!llvm.ptr) -> i64
  %rank = llvm.call @__brogue_rank(%array) : (!llvm.ptr) -> i64
  %first_end = llvm.add %base, %size : i64
  llvm.br ^test(%zero, %one, %base, %first_end : i64, i64, i64, i64)
^test(%dimension: i64, %count: i64, %begin: i64, %end: i64):
  %has_more = llvm.icmp "slt" %dimension, %rank : i64
  llvm.cond_br %has_more, ^step, ^end
^step:
  %extent = llvm.call @__brogue_extent(%array, %dimension) : (!llvm.ptr, i64) -> i64
  %stride = llvm.call @__brogue_stride(%array, %dimension) : (!llvm.ptr, i64) -> i64
  %last = llvm.sub %extent, %one : i64
  %reach = llvm.mul %last, %stride : i64
  %down = llvm.intr.smin(%reach, %zero) : (i64, i64) -> i64
  %up = llvm.intr.smax(%reach, %zero) : (i64, i64) -> i64
  %next = llvm.add %dimension, %one : i64
  %next_count = llvm.mul %count, %extent : i64
  %next_begin = llvm.add %begin, %down : i64
  %next_end = llvm.add %end, %up : i64
  llvm.br ^test(%next, %next_count, %next_begin, %next_end : i64, i64, i64, i64)
^end:
  %0 = llvm.mlir.poison : !llvm.array<3 x i64>
  %1 = llvm.insertvalue %count, %0[0] : !llvm.array<3 x i64>
  %2 = llvm.insertvalue %begin, %1[1] : !llvm.array<3 x i64>
  %3 = llvm.insertvalue %end, %2[2] : !llvm.array<3 x i64>
  llvm.return %3 : !llvm.array<3 x i64>
}

llvm.func internal @__brogue_element_size(%array: !llvm.ptr) -> i64 {
  %field = llvm.getelementptr %array[0, 1] : (!llvm.ptr) -> !llvm.ptr, !descriptor
  %size = llvm.load %field : !llvm.ptr -> i64
  llvm.return %size : i64
}

llvm.func internal @__brogue_rank(%array: !llvm.ptr) -> i64 {
  %field = llvm.getelementptr %array[0, 3] : (!llvm.ptr) -> !llvm.ptr, !descriptor
  %rank = llvm.load %field : !llvm.ptr -> i8
  %wide = llvm.zext %rank : i8 to i64
  llvm.return %wide : i64
}

llvm.func internal @__brogue_extent(%array: !llvm.ptr, %dimension: i64) -> i64 {
  %field = llvm.getelementptr %array[0, 7, %dimension, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !descriptor
  %extent = llvm.load %field : !llvm.ptr -> i64
  llvm.return %extent : i64
}

llvm.func internal @__brogue_stride(%array: !llvm.ptr, %dimension: i64) -> i64 {
  %field = llvm.getelementptr %array[0, 7, %dimension, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !descriptor
  %stride = llvm.load %field : !llvm.ptr -> i64
  llvm.return %stride : i64
}
