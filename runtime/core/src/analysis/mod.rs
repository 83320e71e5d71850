//! Facts about IR, for passes. Each costs in proportion to what it is asked about, and holds until that changes.

mod blocks;
mod dominance;
mod dominators;
mod equivalence;
mod side_table;
mod symbol_uses;

pub use blocks::{Predecessor, Predecessors, reverse_post_order};
pub use dominance::Dominance;
pub(crate) use dominators::{Interval, dominator_intervals};
pub use equivalence::{are_equivalent, equivalence_hash};
pub use side_table::{Key, SideTable};
pub use symbol_uses::{SymbolUse, SymbolUses, symbol_references};
