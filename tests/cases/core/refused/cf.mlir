func.func @f() {
  // expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^next
^next(%x: i32):
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #1}}
  cf.switch %a : i8, [default: ^other, 1: ^next(%a : i8)]
^other:
  return
^next(%x: i32):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %c weights([1]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{'flag' type ('i8') should match case value type ('i32')}}
  "cf.switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi32>,
      operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi8>,
      operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}
