//! Snapshots of the Rust that the omp and cir dialects become, one for each definition.

use brogue_snapshot::{Config, assert_rust};

#[test]
fn omp() {
    assert_rust!("src/omp/omp.td", "tests/generated/omp", Config::new().include("src"));
}

#[test]
fn cir() {
    assert_rust!("src/cir/cir.td", "tests/generated/cir");
}
