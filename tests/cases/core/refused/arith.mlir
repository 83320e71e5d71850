func.func @f() {
  // expected-error @below {{integer return type must be signless}}
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  // expected-error @below {{value must be an integer, float, or elements attribute}}
  %0 = arith.constant "text" : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{all of {value, result} have same type}}
  %0 = "arith.constant"() <{value = 1 : i8}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{unless it's a vector splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{must be signless-integer-like}}
  %0 = arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{must be floating-point-like}}
  %0 = arith.negf %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{result type has i1 element type and same shape as operands}}
  %0 = "arith.cmpi"(%a, %a) <{predicate = 0}> : (i32, i32) -> vector<2xi1>
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{operand type 'i32' and result type 'i32' are cast incompatible}}
  %0 = arith.extsi %a : i32 to i32
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @below {{operand type 'f16' and result type 'bf16' are cast incompatible}}
  %0 = arith.truncf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @below {{operand type 'i32' and result type 'f64' are cast incompatible}}
  %0 = arith.bitcast %a : i32 to f64
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{operand type 'index' and result type 'index' are cast incompatible}}
  %0 = arith.index_cast %a : index to index
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{must be signless-fixed-width-integer-like}}
  %0 = arith.sitofp %a : index to f32
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @below {{requires the same shape for all operands and results}}
  %0 = arith.extui %a : vector<2xi8> to vector<3xi16>
  return
}

// -----

func.func @f(%a: tensor<?xi8>) {
  // expected-error @below {{input and output have the same tensor dimensions}}
  %0 = arith.extui %a : tensor<?xi8> to tensor<3xi16>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{and result type 'f16' are cast incompatible}}
  %0 = arith.scaling_extf %a, %a : f32, f32 to f16
  return
}

// -----

func.func @f(%c: tensor<?xi1>, %a: tensor<2xi8>) {
  // expected-error @below {{condition is signless i1 or has matching shape}}
  %0 = arith.select %c, %a, %a : tensor<?xi1>, tensor<2xi8>
  return
}

// -----

{-# dialect_resources: { arith: {
  // expected-error @below {{unexpected 'resource' section for dialect 'arith'}}
  key: "0x01000000"
} } #-}
