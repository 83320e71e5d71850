//! Generated Rust: compiled, used, and compared with its snapshots.

mod names;
mod snapshots;
mod views;
