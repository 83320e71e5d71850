//! MLIR's bytecode: every version is read, and the latest is written.
//!
//! ```
//! let mut cx = brogue::Context::new();
//! let bytes = cx.parse("input.mlir", "module @kept {}")?.to_bytecode(&cx)?;
//!
//! let mut other = brogue::Context::new();
//! let module = other.parse_bytecode("input.mlirbc", bytes)?;
//! assert_eq!(module.symbol_name(&other).unwrap(), "kept");
//! # Ok::<(), brogue::Diagnostic>(())
//! ```
//!
//! A dialect needs no code for this: its attributes and types are stored as text, and the layout of an op's properties
//! follows from its definition. This module is for one that has an encoding of its own, through
//! [`hook::Encoding`](crate::hook::Encoding) or [`hook::Properties`](crate::hook::Properties).

mod format;
mod layout;
mod read;
mod use_order;
mod write;

pub use read::Decoder;
pub(crate) use read::read_file;
pub use write::Encoder;

use crate::hooks::{Encoding, Hook};
use crate::{Context, Op, Result};

/// How one parameter of an attribute or type is stored, for [`Decoder::read_instance`] and [`Encoder::write_instance`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// As a property is: a number or an enum as a number, a bool as a byte, a string in the table of strings, a list as
    /// its length and items, and any other as a type or an attribute. One that is absent is stored as zero.
    Plain,
    /// As an attribute.
    Attribute,
    /// As an attribute that may be absent.
    OptionalAttribute,
    /// As a number, whose lowest bit says whether it is present.
    OptionalNumber,
    /// As a bool that says whether the list has items, and if so its length and each item: a number as a plain one,
    /// and any other as an attribute that may be absent, and is not.
    OptionalList,
    /// Not at all, so an instance that has it cannot be written in this way.
    Omitted,
}

impl Context {
    /// Reads bytecode, which diagnostics will call `name`, and returns its module. It is not verified yet.
    ///
    /// [`Context::parse_file`] reads text and bytecode alike.
    pub fn parse_bytecode(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Result<Op> {
        let file = self.sources.add_bytecode(name, bytes.into())?;
        self.parse_source(file, 0..0)
    }

    fn encoding(&self, dialect: &str) -> Option<Encoding> {
        self.hooks(dialect).iter().find_map(|hook| if let Hook::Encoding(own) = hook { Some(**own) } else { None })
    }
}

impl Op {
    /// Returns the bytecode of this op and all that it holds. It must use no value from outside.
    pub fn to_bytecode(self, cx: &Context) -> Result<Vec<u8>> {
        write::write_file(cx, self)
    }
}
