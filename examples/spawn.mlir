%four = arith.constant 4 : i32
%step = arith.constant 0.5 : f32
demo.spawn copy(%step -> %mine : f32) workers(%four) {
  %twice = arith.addf %mine, %mine : f32
}
