//! Source files, diagnostics, limits and output files, shared by brogue's crates.
