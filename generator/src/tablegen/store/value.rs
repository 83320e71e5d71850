//! Interned values and unevaluated expressions. Equal ones have equal ids.

use std::hash::BuildHasher;

use brogue_support::Span;
use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::{Op, RecordId, TypeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ValueId(u32);

/// A name, which is a plain string value.
pub type Symbol = ValueId;

/// The integers below this have consecutive ids, and need no lookup.
const SMALL_INTS: i64 = 256;

impl ValueId {
    pub const UNSET: ValueId = ValueId(0);
    pub const FALSE: ValueId = ValueId(1);
    pub const TRUE: ValueId = ValueId(2);
    pub const EMPTY: ValueId = ValueId(3);
    /// The string `NAME`.
    pub const NAME: Symbol = ValueId(4);
    const ZERO: ValueId = ValueId(5);

    pub fn bit(set: bool) -> ValueId {
        if set { ValueId::TRUE } else { ValueId::FALSE }
    }
}

/// All of a node but its operands.
#[derive(Clone, Copy, Debug)]
pub struct Head {
    pub op: Op,
    pub ty: TypeId,
    pub data: u32,
    /// Where the node was first written. This is no part of its identity.
    pub span: Span,
}

impl Head {
    pub fn new(op: Op, ty: TypeId, span: Span) -> Head {
        Head { op, ty, data: 0, span }
    }

    pub fn with_data(self, data: u32) -> Head {
        Head { data, ..self }
    }

    pub fn with_symbol(self, name: Symbol) -> Head {
        self.with_data(name.0)
    }

    pub fn symbol(self) -> Symbol {
        ValueId(self.data)
    }

    pub fn record(self) -> RecordId {
        RecordId(self.data)
    }
}

/// Facts about a node that hold if they hold for any operand.
pub struct Flags;

impl Flags {
    /// Something in it is not evaluated yet.
    pub const OPEN: u8 = 1;
    /// It has a variable that no operator inside it binds.
    pub const FREE: u8 = 2;
    /// It has a `?`.
    pub const INCOMPLETE: u8 = 4;
}

/// The fields of its [`Head`] are laid out flat, which saves the padding.
pub struct Node {
    pub op: Op,
    pub ty: TypeId,
    pub data: u32,
    span: Span,
    pub flags: u8,
    pub depth: u16,
    /// About how many bytes it prints as. Sharing can make this far more than it occupies.
    pub weight: u32,
    /// A Bloom filter of the variables in it, so that substitution skips most nodes at a glance.
    pub mask: u64,
    /// A range of operands or of text, or the two halves of an integer.
    start: u32,
    len: u32,
}

impl Node {
    fn leaf(op: Op, ty: TypeId, weight: u32, start: u32, len: u32) -> Node {
        Node { op, ty, data: 0, span: Span::NONE, flags: 0, depth: 0, weight, mask: 0, start, len }
    }

    #[inline]
    pub fn head(&self) -> Head {
        Head { op: self.op, ty: self.ty, data: self.data, span: self.span }
    }
}

pub struct Values {
    nodes: Vec<Node>,
    operands: Vec<ValueId>,
    text: String,
    /// Each id with its hash, so that the table grows without touching the nodes.
    table: HashTable<(ValueId, u32)>,
    hasher: RandomState,
}

impl Default for Values {
    fn default() -> Self {
        let mut values = Values {
            // Room for a dialect with its prelude, and no more: a huge page is cleared whole.
            nodes: Vec::with_capacity(24_000),
            operands: Vec::with_capacity(1 << 16),
            text: String::with_capacity(600_000),
            table: HashTable::with_capacity(28_000),
            hasher: RandomState::default(),
        };
        // In the order of the constants of `ValueId`.
        values.node(Head::new(Op::Unset, TypeId::UNTYPED, Span::NONE), &[]);
        values.node(Head::new(Op::Bit, TypeId::BIT, Span::NONE), &[]);
        values.node(Head::new(Op::Bit, TypeId::BIT, Span::NONE).with_data(1), &[]);
        values.string("");
        values.string("NAME");
        for number in 0..SMALL_INTS {
            values.intern_int(number);
        }
        values
    }
}

impl Values {
    /// The bit of a mask that marks what only the end of a def can settle, such as a `!cast` of a name.
    pub const AWAITS_END: u64 = 1;

    /// Returns the bit of a mask that stands for a variable.
    #[inline]
    pub fn mask_of(name: Symbol) -> u64 {
        2 << ((u64::from(name.0.wrapping_mul(0x9E37_79B9)) * 63) >> 32)
    }

    #[inline]
    pub fn get(&self, id: ValueId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    #[inline]
    pub fn op(&self, id: ValueId) -> Op {
        self.get(id).op
    }

    #[inline]
    pub fn ty(&self, id: ValueId) -> TypeId {
        self.get(id).ty
    }

    pub fn is_concrete(&self, id: ValueId) -> bool {
        self.get(id).flags & Flags::OPEN == 0
    }

    /// Returns the operands of anything but a string or an integer.
    #[inline]
    pub fn operands(&self, id: ValueId) -> &[ValueId] {
        let node = self.get(id);
        &self.operands[node.start as usize..][..node.len as usize]
    }

    /// Returns the operands of a node, if it is an `op`.
    #[inline]
    pub fn operands_of(&self, op: Op, id: ValueId) -> Option<&[ValueId]> {
        (self.op(id) == op).then(|| self.operands(id))
    }

    #[inline]
    pub fn as_str(&self, id: ValueId) -> Option<&str> {
        let node = self.get(id);
        matches!(node.op, Op::String | Op::Code)
            .then(|| &self.text[node.start as usize..(node.start + node.len) as usize])
    }

    #[inline]
    pub fn text(&self, name: Symbol) -> &str {
        self.as_str(name).expect("a symbol is a string")
    }

    #[inline]
    pub fn as_int(&self, id: ValueId) -> Option<i64> {
        let node = self.get(id);
        (node.op == Op::Int).then(|| (i64::from(node.start) << 32) | i64::from(node.len))
    }

    pub fn as_def(&self, id: ValueId) -> Option<RecordId> {
        let head = self.get(id).head();
        (head.op == Op::Def).then(|| head.record())
    }

    /// Returns the name of a variable.
    pub fn as_variable(&self, id: ValueId) -> Option<Symbol> {
        let head = self.get(id).head();
        (head.op == Op::Variable).then(|| head.symbol())
    }

    /// Returns the bytes in use.
    pub fn size(&self) -> usize {
        self.nodes.len() * (size_of::<Node>() + 16) + self.operands.len() * size_of::<ValueId>() + self.text.len()
    }

    pub fn find_symbol(&self, text: &str) -> Option<Symbol> {
        self.find_text(Op::String, text, self.hasher.hash_one(text) as u32)
    }

    pub fn string(&mut self, text: &str) -> ValueId {
        self.string_as(Op::String, text)
    }

    /// Interns a string as [`Op::String`] or [`Op::Code`].
    pub fn string_as(&mut self, op: Op, text: &str) -> ValueId {
        let hash = self.hasher.hash_one(text) as u32;
        self.find_text(op, text, hash).unwrap_or_else(|| {
            let (start, len) = (self.text.len() as u32, text.len() as u32);
            self.text.push_str(text);
            self.insert(hash, Node::leaf(op, TypeId::STRING, len + 2, start, len))
        })
    }

    fn find_text(&self, op: Op, text: &str, hash: u32) -> Option<ValueId> {
        self.find(hash, |node| {
            node.op == op && self.text.as_bytes()[node.start as usize..][..node.len as usize] == *text.as_bytes()
        })
    }

    #[inline]
    pub fn int(&mut self, number: i64) -> ValueId {
        if (0..SMALL_INTS).contains(&number) {
            ValueId(ValueId::ZERO.0 + number as u32)
        } else {
            self.intern_int(number)
        }
    }

    fn intern_int(&mut self, number: i64) -> ValueId {
        let (start, len) = ((number >> 32) as u32, number as u32);
        let hash = self.hasher.hash_one(number) as u32;
        self.find(hash, |node| node.op == Op::Int && (node.start, node.len) == (start, len))
            .unwrap_or_else(|| self.insert(hash, Node::leaf(Op::Int, TypeId::INT, 4, start, len)))
    }

    pub fn variable(&mut self, name: Symbol, ty: TypeId) -> ValueId {
        self.node(Head::new(Op::Variable, ty, Span::NONE).with_symbol(name), &[])
    }

    /// Interns a node as it is, with no attempt to evaluate it.
    pub fn node(&mut self, head: Head, operands: &[ValueId]) -> ValueId {
        let key = (u64::from(head.data) << 32) | u64::from((head.ty.index() << 8) | head.op as u32);
        let hash = self.hasher.hash_one((key, operands)) as u32;
        let found = self.find(hash, |node| {
            (node.op, node.ty, node.data) == (head.op, head.ty, head.data)
                && self.operands[node.start as usize..][..node.len as usize] == *operands
        });
        found.unwrap_or_else(|| {
            let node = self.summarize(head, operands);
            self.operands.extend_from_slice(operands);
            self.insert(hash, node)
        })
    }

    fn summarize(&self, head: Head, operands: &[ValueId]) -> Node {
        let (mut flags, mut depth, mut weight, mut mask) = (0, 0, 4_u32, 0);
        for &operand in operands {
            let operand = self.get(operand);
            flags |= operand.flags;
            depth = depth.max(operand.depth.saturating_add(1));
            weight = weight.saturating_add(operand.weight);
            mask |= operand.mask;
        }
        match head.op {
            Op::Unset => flags = Flags::INCOMPLETE,
            Op::Bit | Op::Def | Op::Bits | Op::List => {}
            Op::Dag => flags &= !Flags::INCOMPLETE,
            Op::Variable => (flags, mask) = (Flags::OPEN | Flags::FREE, Self::mask_of(head.symbol())),
            Op::AnonymousName => (flags, mask) = (Flags::OPEN | Flags::FREE, Self::AWAITS_END),
            // An instance whose arguments are known is a node only while it is put off, and any pass may take it up.
            Op::Instance if flags & Flags::FREE == 0 => (flags, mask) = (Flags::OPEN | Flags::FREE, u64::MAX),
            op => {
                flags = (flags & Flags::FREE) | Flags::OPEN;
                if matches!(op, Op::Cast | Op::Exists | Op::Instances) {
                    mask |= Self::AWAITS_END;
                }
                // The search does not notice sharing, so a huge expression just counts as free.
                if op.bound_variables() > 0 && weight < 1 << 20 && !self.binder_is_free(op, operands, &mut Vec::new()) {
                    flags &= !Flags::FREE;
                }
            }
        }
        let Head { op, ty, data, span } = head;
        Node {
            op,
            ty,
            data,
            span,
            flags,
            depth,
            weight,
            mask,
            start: self.operands.len() as u32,
            len: operands.len() as u32,
        }
    }

    fn binder_is_free(&self, op: Op, operands: &[ValueId], bound: &mut Vec<Symbol>) -> bool {
        let (&body, rest) = operands.split_last().expect("a binder has a body");
        if rest.iter().any(|&operand| self.is_free(operand, bound)) {
            return true;
        }
        bound.extend(&rest[..op.bound_variables()]);
        let free = self.is_free(body, bound);
        bound.truncate(bound.len() - op.bound_variables());
        free
    }

    /// Tells whether a value has a variable besides those in `bound`.
    fn is_free(&self, id: ValueId, bound: &mut Vec<Symbol>) -> bool {
        let node = self.get(id);
        if node.flags & Flags::FREE == 0 || bound.is_empty() {
            return node.flags & Flags::FREE != 0;
        }
        brogue_support::with_stack(|| match node.op {
            Op::Variable => !bound.contains(&node.head().symbol()),
            Op::AnonymousName => true,
            Op::Instance if node.mask == u64::MAX => true,
            op if op.bound_variables() > 0 => self.binder_is_free(op, self.operands(id), bound),
            _ => self.operands(id).iter().any(|&operand| self.is_free(operand, bound)),
        })
    }

    #[inline]
    fn find(&self, hash: u32, matches: impl Fn(&Node) -> bool) -> Option<ValueId> {
        self.table.find(spread(hash), |&(id, other)| other == hash && matches(self.get(id))).map(|entry| entry.0)
    }

    fn insert(&mut self, hash: u32, node: Node) -> ValueId {
        let id = ValueId(self.nodes.len() as u32);
        self.nodes.push(node);
        self.table.insert_unique(spread(hash), (id, hash), |entry| spread(entry.1));
        id
    }
}

/// The table takes its tags from the top of a hash and its buckets from the bottom.
#[inline]
fn spread(hash: u32) -> u64 {
    (u64::from(hash) << 32) | u64::from(hash)
}
