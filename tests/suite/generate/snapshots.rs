//! Snapshots of generated Rust, and how little a new clause changes them.

use std::collections::BTreeMap;

use brogue_generator::Config;

#[test]
fn a_new_clause_only_adds_a_screenful_to_the_op_that_takes_it() {
    let sections = |config: Config| -> BTreeMap<String, String> {
        config.generate_each(crate::case("generate/shapes.td")).unwrap().into_value().into_iter().collect()
    };
    let (before, after) = (sections(Config::new()), sections(Config::new().define("PINNED")));
    let changed: Vec<&String> = after.keys().filter(|name| before.get(*name) != after.get(*name)).collect();
    assert_eq!(changed, ["LaunchOp", "PinnedClause"]);

    let (before, after) = (&before["LaunchOp"], &after["LaunchOp"]);
    let only_in = |one: &str, other: &str| one.lines().filter(|line| !other.lines().any(|kept| kept == *line)).count();
    assert!(only_in(before, after) <= 3 && after.lines().count() - before.lines().count() <= 50, "{after}");
}
