//! The operations of each kind of card, and the passes that fit lowered code to its code generator.

pub mod alignment;
mod complex;
pub mod cycles;
mod environment;
pub mod helpers;
pub mod library;
pub mod machine;
pub mod maths;
pub mod sim;
pub mod sim_checks;
pub mod spaces;
