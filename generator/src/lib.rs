//! Turns MLIR's TableGen and ODS definitions into Rust, with no LLVM.
//!
//! In a build script, [`compile`] writes a dialect's module for `brogue::include_dialect!`:
//!
//! ```no_run
//! fn main() -> Result<(), brogue_generator::Error> {
//!     brogue_generator::compile("toy.td")
//! }
//! ```
//!
//! [`Config`] has the options, and the other things that can be made from a `.td` file.

// `dialect!` uses only part of what the stages can do.
#![cfg_attr(not(feature = "tools"), allow(dead_code, unused_imports))]

#[cfg(feature = "tools")]
mod build_script;
mod config;
mod domain;
mod error;
#[cfg(feature = "tools")]
mod listing;
#[cfg(feature = "tools")]
mod load;
#[cfg(feature = "tools")]
mod markdown;
mod ods;
mod prose;
mod reading;
mod rust;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod survey;
#[doc(hidden)]
pub mod tablegen;
#[cfg(feature = "tools")]
mod texts;
mod trial;

#[cfg(feature = "tools")]
pub use build_script::compile;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use build_script::compile_bundled;
pub use config::Config;
pub use error::{Checked, Error};
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use load::Loaded;
#[doc(hidden)]
pub use ods::{Candidate, PRELUDE};
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use rust::Digest;

/// Where the bundled dialects' `.td` files are, under their own paths and under MLIR's.
///
/// They are read, not embedded, so that an edit to one does not compile this crate, and all that uses it, again.
#[doc(hidden)]
pub const BUNDLED_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/bundled");
