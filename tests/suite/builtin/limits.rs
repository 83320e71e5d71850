//! Deep input, on a thread with a small stack.

use brogue_support::limits::IR_NESTING;

use super::reprint;

fn nestings(depth: usize) -> [String; 5] {
    let wrap = |open: &str, core: &str, close: &str| open.repeat(depth) + core + &close.repeat(depth);
    let op = |attribute: String| format!("\"t.op\"() {{a = {attribute}}} : () -> ()");
    [
        wrap("\"t.op\"() ({", "", "}) : () -> ()"),
        wrap("module {", "", "}"),
        op(wrap("[", "", "]")),
        op(wrap("tuple<", "i1", ">")),
        op(format!("affine_map<(d) -> ({})>", wrap("(", "d", ")"))),
    ]
}

fn on_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(2 << 20).spawn(test).unwrap().join().unwrap();
}

#[test]
fn nesting_below_the_limit_is_read_verified_and_printed() {
    on_small_stack(|| nestings(IR_NESTING - 10).iter().for_each(|text| drop(reprint(text).unwrap())));
}

#[test]
fn nesting_past_the_limit_is_refused_with_a_short_message() {
    on_small_stack(|| {
        for text in nestings(100_000) {
            let error = reprint(&text).unwrap_err();
            assert!(error.contains(&format!("limit of {IR_NESTING}")) && error.len() < 2_000, "{error}");
        }
    });
}

#[test]
fn aliases_that_double_are_refused() {
    let aliases: String = (0..60).map(|n| format!("#a{} = [#a{n}, #a{n}]\n", n + 1)).collect();
    let error = reprint(&format!("#a0 = [1]\n{aliases}\"t.op\"() {{a = #a60}} : () -> ()")).unwrap_err();
    assert!(error.contains("expand past the limit"), "{error}");
}
