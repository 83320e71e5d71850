//! The dialects that come with brogue. Each has a cargo feature of its name, and all are on by default.
//!
//! ```
//! let mut cx = brogue::Context::new();
//! brogue_dialects::register_all(&mut cx);
//! assert!(cx.has_dialect("omp"));
//! ```
//!
//! A dialect's folder holds its `.td` files and, beside them, the Rust for what those cannot say. A build script that
//! calls `brogue_generator::compile` can include the files, as in `include "omp/clauses/data.td"`.

#[cfg(feature = "arith")]
pub mod arith;
#[cfg(feature = "cf")]
pub mod cf;
#[cfg(feature = "cir")]
pub mod cir;
#[cfg(feature = "dlti")]
pub mod dlti;
#[cfg(feature = "func")]
pub mod func;
#[cfg(any(feature = "func", feature = "llvm"))]
mod function;
#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "omp")]
pub mod omp;

macro_rules! generated {
    ($($name:ident = $feature:literal),*) => {
        /// What the build script wrote. Each dialect's own module exports it.
        mod generated {
            $(#[cfg(feature = $feature)] brogue::include_dialect!($feature);)*
        }

        /// Adds every dialect whose feature is on to a context.
        #[allow(unused_variables, reason = "every feature may be off")]
        pub fn register_all(cx: &mut brogue::Context) {
            $(#[cfg(feature = $feature)] $name::register(cx);)*
        }
    };
}

generated!(arith = "arith", cf = "cf", cir = "cir", dlti = "dlti", func = "func", llvm = "llvm", omp = "omp");
