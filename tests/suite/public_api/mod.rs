//! A snapshot of each library's public API, so that a break shows in review.
//!
//! It is read from the sources, since rustdoc's JSON needs a nightly toolchain. So it does not look inside macros: what
//! one defines is listed by name, and the Rust that dialects become has snapshots of its own.

mod outline;
mod tree;

use std::path::Path;

use tree::Tree;

/// The published libraries. The first six show only through what the others export.
const CRATES: [(&str, &str); 14] = [
    ("brogue_devices", "lowering/devices"),
    ("brogue_expr", "expr"),
    ("brogue_llvm_lowering", "lowering/llvm"),
    ("brogue_runtime", "runtime/core"),
    ("brogue_spec", "spec"),
    ("brogue_support", "support"),
    ("brogue", "runtime"),
    ("brogue_core_dialects", "defs/core"),
    ("brogue_dialects", "defs"),
    ("brogue_generator", "generator"),
    ("brogue_lowering", "lowering"),
    ("brogue_macros", "macros"),
    ("brogue_snapshot", "snapshot"),
    ("brogue_structured_dialects", "defs/structured"),
];

#[test]
fn the_public_api_is_as_it_was_reviewed() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let tree = Tree::read(CRATES.map(|(name, folder)| (name, workspace.join(folder).join("src/lib.rs"))));
    let inner = |name| (name == "brogue").then_some("brogue_runtime");
    let text: String = CRATES[6..].iter().map(|&(name, _)| outline::of_crate(&tree, name, inner(name))).collect();
    insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!("api", text) });
}

#[test]
fn an_outline_has_what_a_user_can_name_and_nothing_else() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let source = "
        mod inner {
            /// Documented.
            #[derive(Clone)] pub struct Shown { pub open: u8, closed: u8 }
            pub struct Unreachable;
        }
        mod other {
            use crate::Renamed as Same;
            pub struct Shown;
            impl Shown { pub fn of_a_namesake() {} }
            impl Same { pub fn open(&self) -> u8 { 1 } pub(crate) fn closed() {} #[doc(hidden)] pub fn hidden() {} }
            impl Default for Same { fn default() -> Self { todo!() } }
        }
        pub use inner::Shown as Renamed;
        pub use std::fmt::Error;
        #[doc(hidden)] pub use inner::Unreachable;";
    std::fs::write(&file, source).unwrap();
    let expected = "// toy::Error
pub use std::fmt::Error;

// toy::Renamed
#[derive(Clone)]
pub struct Shown {
    pub open: u8,
    _private: (),
}
impl Default for Same {}
impl Same {
    pub fn open(&self) -> u8 {}
}

";
    assert_eq!(outline::of_crate(&Tree::read([("toy", file.path().to_owned())]), "toy", None), expected);
}
