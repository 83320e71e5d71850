// In each case a valid op comes first, with the name, types and attributes of the faulty one.

func.func @parent(%c: i1) {
  scf.if %c {
    scf.yield
  }
  // expected-error @below {{expects parent op to be one of}}
  scf.yield
}

// -----

func.func @last(%c: i1) {
  scf.if %c {
    scf.yield
  }
  "scf.if"(%c) ({
    // expected-error @below {{must be the last operation in the parent block}}
    scf.yield
    scf.yield
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @blocks(%c: i1) {
  "scf.if"(%c) ({ scf.yield }, {}) : (i1) -> ()
  // expected-error @below {{region #0 ('thenRegion') failed to verify constraint: region with 1 blocks}}
  "scf.if"(%c) ({}, {}) : (i1) -> ()
  return
}

// -----

func.func @regions(%c: i1) {
  "scf.if"(%c) ({ scf.yield }, {}) : (i1) -> ()
  // expected-error @below {{expected 2 regions}}
  "scf.if"(%c) ({ scf.yield }) : (i1) -> ()
  return
}

// -----

func.func @segments(%n: index) {
  %0 = "memref.alloc"(%n) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf32>
  // expected-error @below {{operand count (1) does not match with the total size (2)}}
  %1 = "memref.alloc"(%n) <{operandSegmentSizes = array<i32: 1, 1>}> : (index) -> memref<?xf32>
  return
}

// -----

func.func @successor(%x: i32) {
  cf.br ^fits(%x : i32)
^fits(%a: i32):
  // expected-error @below {{type mismatch for bb argument #0 of successor #0}}
  cf.br ^differs(%x : i32)
^differs(%b: i64):
  return
}
