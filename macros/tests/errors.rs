//! What `cargo build` shows for a missing hook, a slip in a `.td` file and a wrong option.

#[test]
fn compile_errors() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
