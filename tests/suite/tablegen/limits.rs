//! Input that is deep, endless or huge, on a thread with as little stack as Rust gives by default.

use brogue_support::limits::TABLEGEN_NESTING;

use super::defs_of_text;

fn on_small_stack(text: &str) -> Result<String, String> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(2 << 20);
        thread.spawn_scoped(scope, || defs_of_text(text)).unwrap().join().unwrap()
    })
}

#[track_caller]
fn assert_past_limit(text: &str, limit: &str) {
    let report = on_small_stack(text).unwrap_err();
    assert!(report.contains("past the limit") && report.contains(limit), "{report}");
    assert!(report.contains("--> input.td:") && report.len() < 20_000, "{report}");
}

/// Returns a valid file for each construct that nests.
fn nested(depth: usize) -> [String; 8] {
    let nest = |open: &str, inner: &str, close: &str| [&open.repeat(depth), inner, &close.repeat(depth)].concat();
    [
        format!("def D {{ {} l = {}; }}", nest("list<", "int", ">"), nest("[", "1", "]")),
        format!("class C<int n> {{ int v = {}; }} def D : C<1>;", nest("!add(n, ", "1", ")")),
        format!("def op; def D {{ dag d = {}; }}", nest("(op ", "1", ")")),
        format!("def D {{ bits<1> b = {}; }}", nest("{", "1", "}")),
        format!("class C<int n> {{ int v = n; }} def D : C<{}>;", nest("!not(", "1", ")")),
        nest("if 1 then {", "def D;", "}"),
        nest("foreach i = [0] in ", "def D;", ""),
        format!("class C {{ int v; }} {}", nest("let v = 1 in ", "def D : C;", "")),
    ]
}

#[test]
fn nesting_near_the_limit_is_accepted() {
    for text in nested(TABLEGEN_NESTING - 5) {
        assert!(on_small_stack(&text).unwrap().contains("def D "));
    }
}

#[test]
fn deeper_nesting_is_refused() {
    nested(20_000).iter().for_each(|text| assert_past_limit(text, "levels"));
    assert_past_limit(&format!("def D {{ int n = 1{}; }}", "{0}".repeat(20_000)), "levels");
}

#[test]
fn a_recursion_may_be_long_but_must_end() {
    let sum = "class Sum<int n> { int v = !if(!eq(n, 0), 0, !add(n, Sum<!sub(n, 1)>.v)); } def D : Sum<2000>;";
    assert!(on_small_stack(sum).unwrap().contains("int v = 2001000;"));
    assert_past_limit("class C<int n> { int v = C<!add(n, 1)>.v; } def D : C<0>;", "levels of evaluation");
}

#[test]
fn huge_values_are_refused_before_they_are_made() {
    assert_past_limit("foreach i = 0...4000000000 in def D#i;", "elements in a list");
    assert_past_limit("defvar l = !listsplat(0, 100000000000);", "elements in a list");
    assert_past_limit("defvar l = !range(100000000000);", "elements in a list");
    assert_past_limit("def D { bits<4000000000> b; }", "bits in a value");
    assert_past_limit("def op; defvar d = !foldl((op), !range(60), d, i, (op d, d));", "bytes in a value");
}

#[test]
fn an_operator_may_join_many_lists() {
    let lists = Vec::from_iter((0..30_000).map(|n| format!("[{n}]"))).join(", ");
    let text = format!("defvar l = !listconcat({lists}); def D {{ list<int> some = [!size(l), l[0], l[12345]]; }}");
    assert!(on_small_stack(&text).unwrap().contains("some = [30000, 0, 12345];"));
}

#[test]
fn a_flood_of_errors_ends_with_a_count() {
    let report = on_small_stack(&String::from_iter((0..5_000).map(|n| format!("def D{n} : Nothing;\n")))).unwrap_err();
    assert!(report.ends_with("more not shown\n") && report.len() < 20_000, "{report}");
}
