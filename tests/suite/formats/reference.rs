//! `brogue doc`, and the pages under `docs/dialects` that it writes.

use std::fs;
use std::path::Path;

use brogue_generator::Config;

use crate::case;

#[test]
fn reference_of_a_dialect() {
    insta::assert_snapshot!("engine", Config::new().document(case("formats/engine.td")).unwrap().into_value());
}

#[test]
fn pages_of_the_bundled_dialects_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let config = Config::new().include(root.join("defs/src")).include(root.join("defs/core/src"));
    let core = ["arith", "cf", "dlti", "func", "llvm"].map(|name| ("defs/core", name));
    for (folder, name) in core.into_iter().chain([("defs", "cir"), ("defs", "omp")]) {
        let made = config.document(root.join(format!("{folder}/src/{name}/{name}.td"))).unwrap();
        assert_eq!(made.warnings(), "");
        let (page, path) = (made.into_value(), root.join(format!("docs/dialects/{name}.md")));
        if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            fs::write(&path, &page).unwrap();
        }
        let is_current = fs::read_to_string(&path).unwrap().lines().eq(page.lines());
        assert!(is_current, "docs/dialects/{name}.md is stale: run `INSTA_UPDATE=always cargo test pages_of`");
    }
}
