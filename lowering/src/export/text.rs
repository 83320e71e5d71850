//! The pieces that LLVM IR is written in. Users' text reaches the output only through those that escape it.

use std::fmt::{self, Write};

use brogue::Value;

use super::Exporter;

/// Something that `put!` can write.
pub(super) trait Piece {
    fn put(self, to: &mut Exporter<'_>);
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

integer_pieces!(u32, i64, u64, usize, i128);

impl<P: Piece> Piece for Option<P> {
    fn put(self, to: &mut Exporter<'_>) {
        if let Some(piece) = self {
            piece.put(to);
        }
    }
}

impl<A: Piece, B: Piece, C: Piece> Piece for (A, B, C) {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, self.0, self.1, self.2);
    }
}

/// A keyword after a space, or nothing if it is empty.
pub(super) struct Word<'a>(pub(super) &'a str);

impl Piece for Word<'_> {
    fn put(self, to: &mut Exporter<'_>) {
        if !self.0.is_empty() {
            put!(to, " ", self.0);
        }
    }
}

/// ` addrspace(N)`, or nothing for the default one.
pub(super) struct AddressSpace(pub(super) i64);

impl Piece for AddressSpace {
    fn put(self, to: &mut Exporter<'_>) {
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

/// A name after its sigil, in quotes if it needs them.
pub(super) struct Name<'a>(pub(super) &'static str, pub(super) &'a [u8]);

impl Piece for Name<'_> {
    fn put(self, to: &mut Exporter<'_>) {
        let Name(sigil, name) = self;
        put!(to, sigil);
        if name.is_empty() || name.contains(&0) {
            to.unsupported("a name that is empty or holds a zero byte");
        } else if !name[0].is_ascii_digit() && name.iter().all(|b| b.is_ascii_alphanumeric() || b"._-".contains(b)) {
            to.out.extend(name.iter().copied().map(char::from));
        } else {
            put!(to, Quoted(name));
        }
    }
}
