//! Snapshots, compile-fail tests, end-to-end runs and benchmarks.
