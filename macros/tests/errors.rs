//! What `cargo build` shows for a missing hook, a slip in a `.td` file and a wrong option.

use std::fs;
use std::path::Path;

#[test]
fn compile_errors() {
    // `dialect!` looks in the root of the crate that it is in, and trybuild makes a crate of its own there.
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("tests/trybuild").join(env!("CARGO_PKG_NAME"));
    fs::create_dir_all(&root).unwrap();
    for entry in fs::read_dir("tests/definitions").unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), root.join(entry.file_name())).unwrap();
    }
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
