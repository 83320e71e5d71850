//! Folds, applies the canonical rules of every dialect, simplifies control flow and erases what is dead.

use brogue_spec::{OptionKind, OptionSpec, PassSpec};

use super::{iterations, iterations_in, option};
use crate::{Pass, Patterns};

const REGIONS: OptionSpec = option(
    "region-simplify",
    OptionKind::Choice(&["disabled", "normal", "aggressive"]),
    "normal",
    "Whether needless blocks, arguments and results go; `aggressive` is the same as `normal`",
);

const SPEC: PassSpec = PassSpec {
    name: "canonicalize",
    summary: "Fold ops, bring them to their canonical forms and erase dead ones",
    anchor: None,
    options: &[
        iterations("32", "The most rounds in which control flow is simplified"),
        REGIONS,
        option("top-down", OptionKind::Bool, "true", "Taken for mlir-opt's sake; ops are always visited from the top"),
    ],
};

/// Returns `--canonicalize`.
pub fn canonicalize() -> Pass {
    Pass::defined(&SPEC, |cx, root, options| {
        let is_on = options.get::<String>(REGIONS.name) != "disabled";
        let rounds = if is_on { iterations_in(options) } else { 0 };
        Patterns::canonical().with_flow_rounds(rounds).apply(cx, root).map(drop)
    })
}
