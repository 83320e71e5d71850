//! The pieces that LLVM IR is written in. Users' text reaches the output only through those that escape it.

use std::fmt::{self, Write};

use brogue::{Enum, Identifier, Value};

use super::Exporter;

/// Something that `put!` can write.
pub(super) trait Piece {
    fn put(self, to: &mut Exporter<'_>);

    /// Tells whether there is nothing to write, so that a label before it can be left out too.
    fn is_absent(&self) -> bool {
        false
    }
}

impl Piece for &str {
    #[inline]
    fn put(self, to: &mut Exporter<'_>) {
        to.out.push_str(self);
    }
}

impl Piece for fmt::Arguments<'_> {
    fn put(self, to: &mut Exporter<'_>) {
        to.out.write_fmt(self).expect("a string takes any text");
    }
}

macro_rules! integer_pieces {
    ($($integer:ty),*) => {$(
        impl Piece for $integer {
            fn put(self, to: &mut Exporter<'_>) {
                to.out.push_str(itoa::Buffer::new().format(self));
            }
        }
    )*};
}

integer_pieces!(i32, u32, i64, u64, usize, i128);

impl Piece for bool {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, if self { "true" } else { "false" });
    }
}

impl<P: Piece> Piece for Option<P> {
    fn put(self, to: &mut Exporter<'_>) {
        if let Some(piece) = self {
            piece.put(to);
        }
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<A: Piece, B: Piece> Piece for (A, B) {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, self.0, self.1);
    }
}

impl<A: Piece, B: Piece, C: Piece> Piece for (A, B, C) {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, self.0, self.1, self.2);
    }
}

/// The case of an enum, which the dialect spells as LLVM does.
#[derive(Clone, Copy)]
pub(super) struct Case<E>(pub(super) E);

impl<E: Enum> Piece for Case<E> {
    fn put(self, to: &mut Exporter<'_>) {
        let start = to.out.len();
        put!(to, format_args!("{}", self.0));
        // The dialect puts an underscore before the words that C++ reserves.
        if to.out[start..].starts_with('_') {
            to.out.remove(start);
        }
    }
}

/// A space and the case of an enum, or nothing for its first case, which goes without saying.
pub(super) struct Unusual<E>(pub(super) E);

impl<E: Enum> Piece for Unusual<E> {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, (self.0.number() != 0).then_some((" ", Case(self.0))));
    }
}

/// The word of each bit that is set, from the lowest.
pub(super) struct Flags<E>(pub(super) E, pub(super) &'static [&'static str]);

impl<E: Enum> Piece for Flags<E> {
    fn put(self, to: &mut Exporter<'_>) {
        for (bit, &word) in self.1.iter().enumerate() {
            put!(to, (self.0.number() >> bit & 1 == 1).then_some((" ", word)));
        }
    }
}

/// An alignment in bytes, after a separator. Zero is the same as none.
pub(super) struct Alignment(pub(super) &'static str, pub(super) Option<i64>);

impl Piece for Alignment {
    fn put(self, to: &mut Exporter<'_>) {
        match self.1 {
            None | Some(0) => {}
            Some(bytes @ 1..=0x1_0000_0000) if bytes.count_ones() == 1 => put!(to, self.0, "align ", bytes),
            Some(bytes) => to.unsupported(format_args!("the alignment {bytes}")),
        }
    }
}

/// ` addrspace(N)`, or nothing for the default one.
pub(super) struct AddressSpace(pub(super) u32);

impl Piece for AddressSpace {
    fn put(self, to: &mut Exporter<'_>) {
        if self.0 >> 24 != 0 {
            to.unsupported(format_args!("the address space {}", self.0));
        }
        put!(to, (self.0 != 0).then_some((" addrspace(", self.0, ")")));
    }
}

/// A value after its type.
#[derive(Clone, Copy)]
pub(super) struct Typed(pub(super) Value);

impl Piece for Typed {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, self.0.ty(to.cx), " ", self.0);
    }
}

/// Values after their types, between commas.
impl Piece for &[Value] {
    fn put(self, to: &mut Exporter<'_>) {
        to.list(self, |to, &value| put!(to, Typed(value)));
    }
}

/// Any bytes, as a string.
pub(super) struct Quoted<'a>(pub(super) &'a [u8]);

impl Piece for Quoted<'_> {
    fn put(self, to: &mut Exporter<'_>) {
        let digit = |nibble: u8| char::from(b"0123456789ABCDEF"[usize::from(nibble)]);
        to.out.push('"');
        for &byte in self.0 {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => to.out.push(char::from(byte)),
                _ => to.out.extend(['\\', digit(byte >> 4), digit(byte & 15)]),
            }
        }
        to.out.push('"');
    }
}

impl Piece for Identifier {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, Quoted(self.text(to.cx)));
    }
}

/// A name after its sigil, in quotes if it needs them.
pub(super) struct Name<'a>(pub(super) &'static str, pub(super) &'a [u8]);

impl Piece for Name<'_> {
    fn put(self, to: &mut Exporter<'_>) {
        let Name(sigil, name) = self;
        put!(to, sigil);
        if name.contains(&0) {
            to.unsupported("a name that holds a zero byte");
        } else if name.is_empty() {
            // What has no name has a number, and only one thing of each kind can have none.
            put!(to, if sigil == "$" { "\"\"" } else { "0" });
        } else if !name[0].is_ascii_digit() && name.iter().all(|b| b.is_ascii_alphanumeric() || b"._-".contains(b)) {
            to.out.extend(name.iter().copied().map(char::from));
        } else {
            put!(to, Quoted(name));
        }
    }
}
