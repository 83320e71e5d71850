//! The integration tests. They are one program, because each program costs a link.

mod add_a_clause;
mod behaviour;
mod builtin;
mod bytecode;
mod conversions;
mod core_dialects;
mod definitions;
mod formats;
mod general;
mod generate;
mod misuse;
mod offload;
mod omp;
mod opt;
mod oracle;
mod passes;
mod pipeline;
mod public_api;
mod repeats;
mod rules;
mod structured;
mod tablegen;

use std::path::{Path, PathBuf};

/// Returns a path under `tests/cases`.
fn case(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("cases").join(path)
}
