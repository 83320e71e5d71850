// opt: --canonicalize
// Each member of a module has a run of its own, and keeps its own constants. So do the ops between the members.

func.func private @show(i32)

%outer = arith.constant 2 : i32
%sum = arith.addi %outer, %outer : i32
func.call @show(%sum) : (i32) -> ()

module @inner {
  func.func @first() -> i32 {
    %two = arith.constant 2 : i32
    cf.br ^next(%two : i32)
  ^next(%x: i32):
    %four = arith.addi %x, %x : i32
    return %four : i32
  }
  module {
    func.func @second() -> i32 {
      %two = arith.constant 2 : i32
      %four = arith.muli %two, %two : i32
      return %four : i32
    }
  }
}

%again = arith.muli %outer, %outer : i32
func.call @show(%again) : (i32) -> ()
