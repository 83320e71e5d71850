// expected-error @below {{symbol declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error @below {{expected non-empty function body}}
func.func @f() {}

// -----

// expected-error @below {{expected SSA identifier}}
func.func private @f(%a: i32, i32)

// -----

// expected-error @below {{expected type instead of SSA identifier}}
func.func private @f(i32, %a: i32)

// -----

// expected-error @below {{'sym_name' is an inferred attribute}}
func.func private @f() attributes {sym_name = "g"}

// -----

// expected-error @below {{arguments may only have dialect attributes}}
func.func private @f(i32 {plain})

// -----

// expected-error @below {{results may only have dialect attributes}}
func.func private @f() -> (i32 {plain})

// -----

// expected-error @below {{number of function arguments, got 1, but expected 0}}
func.func private @f() attributes {arg_attrs = [{}]}

// -----

// expected-error @below {{entry block must have 1 arguments to match function signature}}
func.func @f(i32) {
  return
}

// -----

// expected-error @below {{type of entry block argument #0('f32') must match}}
func.func @f(i32) {
^entry(%a: f32):
  return
}

// -----

// expected-error @below {{expects parent op 'func.func'}}
func.return

// -----

func.func @f(%a: i32) {
  // expected-error @below {{has 1 operands, but enclosing function (@f) returns 0}}
  return %a : i32
}

// -----

func.func @f(%a: i32) -> f32 {
  // expected-error @below {{type of return operand 0 ('i32') doesn't match function result type ('f32')}}
  return %a : i32
}

// -----

func.func @f() {
  // expected-error @below {{'g' does not reference a valid function}}
  call @g() : () -> ()
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f() {
  // expected-error @below {{incorrect number of operands for callee}}
  %0 = call @g() : () -> i32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%a: f32) {
  // expected-error @below {{expected operand type 'i32', but provided 'f32' for operand number 0}}
  %0 = call @g(%a) : (f32) -> i32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%a: i32) {
  // expected-error @below {{incorrect number of results for callee}}
  call @g(%a) : (i32) -> ()
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%a: i32) {
  // expected-error @below {{result type mismatch at index 0}}
  // expected-note @below {{op result types: 'f32'}}
  // expected-note @below {{function result types: 'i32'}}
  %0 = call @g(%a) : (i32) -> f32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f() {
  // expected-error @below {{reference to function with mismatched type}}
  %0 = constant @g : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{reference to undefined function 'g'}}
  %0 = constant @g : () -> ()
  return
}

// -----

func.func @f(%g: (i32) -> ()) {
  // expected-error @below {{callee input types match argument types}}
  "func.call_indirect"(%g) : ((i32) -> ()) -> ()
  return
}
