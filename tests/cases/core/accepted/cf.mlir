// opt: --allow-unregistered-dialect
func.func @jumps(%c: i1, %n: i8, %x: f32) {
  cf.assert %c, "must \"hold\""
  cf.cond_br %c weights([1, 9]), ^pick(%n : i8), ^end {tag}
^pick(%m: i8):
  cf.switch %m : i8, [default: ^none, -2: ^with(%x, %m : f32, i8), 7: ^end] {tag}
^none:
  cf.switch %n : i8, [default: ^with(%x, %n : f32, i8)]
^with(%a: f32, %b: i8):
  cf.br ^pick(%b : i8)
^end:
  return
}
