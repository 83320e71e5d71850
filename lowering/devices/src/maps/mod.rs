//! Hands lists of map entries to libomptarget.

pub mod entries;
mod overlaps;
pub mod partial;
pub mod updates;
