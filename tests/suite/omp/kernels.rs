//! The queries about the shape of a target region.

use brogue_dialects::omp::TargetOp;

use super::verified;

const NEST: &str = "omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.critical { omp.terminator } omp.yield }";

/// Nests constructs around `inner`, outermost first. A `+` marks a leaf of a composite construct.
fn nest(constructs: &str, inner: &str) -> String {
    constructs.split(' ').rev().fold(inner.to_owned(), |body, construct| {
        let name = construct.trim_end_matches('+');
        let exit = if ["teams", "parallel", "single"].contains(&name) { "omp.terminator" } else { "" };
        let mark = if name == construct { "" } else { "{omp.composite}" };
        format!("omp.{name} {{ {body} {exit} }} {mark}")
    })
}

/// Returns the name of the innermost captured op, whether the kernel is SPMD, and whether it needs a trip count.
fn shape(body: &str) -> (Option<String>, bool, bool) {
    let (cx, module) = verified(&format!(
        "omp.target {{ %n = arith.constant 8 : i32  %c = arith.constant true  {body} omp.terminator }}"
    ));
    let target: TargetOp = module.nested_ops(&cx).next().unwrap().cast(&cx).unwrap();
    let captured = target.innermost_captured_op(&cx).map(|op| op.name(&cx).to_owned());
    (captured, target.is_spmd(&cx), target.kernel_shape(&cx).needs_trip_count)
}

#[test]
fn the_constructs_around_the_loop_decide_the_launch() {
    for (constructs, is_spmd, needs_trip_count) in [
        ("teams parallel+ distribute+ wsloop+", true, true),
        ("teams parallel+ distribute+ wsloop+ simd+", true, true),
        ("teams loop", true, true),
        ("teams distribute", false, true),
        ("parallel wsloop", true, false),
        ("teams parallel wsloop", false, false),
        ("simd", false, false),
    ] {
        let expected = (Some("omp.loop_nest".to_owned()), is_spmd, needs_trip_count);
        assert_eq!(shape(&nest(constructs, NEST)), expected, "{constructs}");
    }
}

#[test]
fn the_capture_stops_above_two_omp_ops() {
    let beside_barrier = format!("omp.barrier {}", nest("wsloop", NEST));
    assert_eq!(shape(&nest("parallel", &beside_barrier)), (Some("omp.parallel".to_owned()), false, false));
}

#[test]
fn a_store_may_stand_beside_the_nest() {
    let store = "%p = llvm.mlir.zero : !llvm.ptr  llvm.store %n, %p : i32, !llvm.ptr";
    assert!(shape(&format!("{store} {}", nest("parallel wsloop", NEST))).1);
}

#[test]
fn only_an_op_that_runs_exactly_once_is_captured() {
    let single = nest("single", "");
    let captured = |blocks: &str| shape(&blocks.replace("SINGLE", &single)).0;
    assert_eq!(captured("cf.cond_br %c, ^a, ^b  ^a: cf.br ^b  ^b: SINGLE").unwrap(), "omp.single");
    assert_eq!(captured("cf.cond_br %c, ^a, ^b  ^a: SINGLE cf.br ^b  ^b:"), None);
    assert_eq!(captured("cf.br ^a  ^a: SINGLE cf.cond_br %c, ^a, ^b  ^b:"), None);
}
