//! `brogue doc`.

use brogue_generator::Config;

use crate::case;

#[test]
fn reference_of_a_dialect() {
    insta::assert_snapshot!("engine", Config::new().document(case("formats/engine.td")).unwrap().into_value());
}
