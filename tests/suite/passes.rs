//! Walking, building and rewriting IR through the public API.

use brogue::{Builder, Context, InsertPoint, Mapping, Op, Pass, Patterns, Result, Rewrite};
use brogue_dialects::{arith, func, register_all};

const GUIDE: &str = include_str!("../../docs/passes.md");

const MODULE: &str = "
func.func private @twice(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func @main(%y: i32) -> i32 {
  %0 = call @twice(%y) : (i32) -> i32
  %1 = call @twice(%0) : (i32) -> i32
  return %1 : i32
}";

fn parsed() -> (Context, Op) {
    let mut cx = Context::new();
    register_all(&mut cx);
    let module = cx.parse("input.mlir", MODULE).unwrap();
    (cx, module)
}

fn first<T: brogue::OpView>(cx: &Context, module: Op) -> T {
    module.nested_ops(cx).find_map(|op| op.cast(cx)).unwrap()
}

/// Replaces each call of a function that has one block with a copy of that block.
fn inline_calls(cx: &mut Context, root: Op) -> Result<()> {
    let mut patterns = Patterns::new().for_op(|b, call: func::CallOp| {
        let callee = call.lookup_symbol(b, call.callee(b)).and_then(|op| op.cast::<func::FuncOp>(b));
        let Some(body) = callee.and_then(|callee| callee.body(b).single_block(b)) else {
            return Ok(Rewrite::Unchanged);
        };
        let mut mapping = Mapping::new();
        for (&parameter, &argument) in body.arguments(b).iter().zip(call.op().operands(b)) {
            mapping.insert(parameter, argument);
        }
        let ops: Vec<Op> = body.ops(b).collect();
        let (ret, work) = ops.split_last().expect("a verified function ends in a return");
        for &op in work {
            b.insert_clone(op, &mut mapping);
        }
        Ok(Rewrite::Replace(ret.operands(b).iter().map(|&value| mapping.value(value)).collect()))
    });
    patterns.apply(cx, root)?;
    Ok(())
}

#[test]
fn the_pass_in_the_manual_inlines_calls() {
    let listing = GUIDE.split_once("```rust\n").unwrap().1.split_once("```").unwrap().0;
    assert!(include_str!("passes.rs").contains(listing));
    let (mut cx, module) = parsed();
    Pass::new("inline", "", inline_calls).run(&mut cx, module, "").unwrap();
    insta::assert_snapshot!(module.display(&cx).to_string());
}

#[test]
fn a_region_is_cloned_and_inlined() {
    let (mut cx, module) = parsed();
    let (callee, call) = (first::<func::FuncOp>(&cx, module), first::<func::CallOp>(&cx, module).op());
    let (copy, arguments) = (cx.create_region(), call.operands(&cx).to_vec());
    callee.body(&cx).clone_into(&mut cx, copy, &mut Mapping::new());
    copy.entry(&cx).unwrap().inline_at(&mut cx, InsertPoint::Before(call), &arguments);
    let ret = call.previous(&cx).unwrap();
    let results = ret.operands(&cx).to_vec();
    ret.erase(&mut cx);
    call.replace_with(&mut cx, &results);
    module.verify(&mut cx).unwrap();
    let names: Vec<&str> = module.lookup_symbol(&cx, "main").unwrap().nested_ops(&cx).map(|op| op.name(&cx)).collect();
    assert_eq!(names, ["arith.addi", "func.call", "func.return"]);
}

#[test]
fn a_pass_that_breaks_the_ir_is_blamed() {
    let (mut cx, module) = parsed();
    let pass = Pass::new("careless", "", |cx, module| {
        first::<func::FuncOp>(cx, module).op().erase(cx);
        Ok(())
    });
    let error = pass.run(&mut cx, module, "").unwrap_err();
    insta::assert_snapshot!(cx.render(&error));
}

#[test]
fn a_pattern_cannot_erase_an_op_that_is_used() {
    let (mut cx, module) = parsed();
    let error = Patterns::new().for_op(|_, _: arith::AddIOp| Ok(Rewrite::Erase)).apply(&mut cx, module).unwrap_err();
    insta::assert_snapshot!(cx.render(&error));
}

#[test]
fn patterns_that_never_settle_are_stopped() {
    let (mut cx, module) = parsed();
    let error = Patterns::new().for_op(|_, _: arith::AddIOp| Ok(Rewrite::Changed)).apply(&mut cx, module).unwrap_err();
    assert!(error.message().contains("after the limit"), "{}", error.message());
}

#[test]
#[should_panic = "still uses its value"]
fn an_op_that_is_used_cannot_be_erased() {
    let (mut cx, module) = parsed();
    first::<arith::AddIOp>(&cx, module).op().erase(&mut cx);
}

#[test]
#[should_panic = "erased"]
fn a_stale_handle_never_reaches_a_newer_op() {
    let (mut cx, module) = parsed();
    let old = first::<arith::AddIOp>(&cx, module);
    let x = old.lhs(&cx);
    old.op().replace_with(&mut cx, &[x]);
    let ret = first::<func::ReturnOp>(&cx, module).op();
    arith::MulIOp::build(&mut Builder::before(&mut cx, ret), x, x).finish();
    old.lhs(&cx);
}
