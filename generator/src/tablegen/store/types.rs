//! Interned types, and which of them convert to which.

use foldhash::HashMap;

use super::{RecordId, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeId(u32);

impl TypeId {
    pub const UNTYPED: TypeId = TypeId(0);
    pub const BIT: TypeId = TypeId(1);
    pub const INT: TypeId = TypeId(2);
    pub const STRING: TypeId = TypeId(3);
    pub const DAG: TypeId = TypeId(4);
    pub const ANY_RECORD: TypeId = TypeId(5);
    pub const INT_LIST: TypeId = TypeId(6);
    pub const STRING_LIST: TypeId = TypeId(7);

    pub fn index(self) -> u32 {
        self.0
    }

    pub fn from_index(index: u32) -> TypeId {
        TypeId(index)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// The type of `?`.
    Untyped,
    Bit,
    Int,
    String,
    Dag,
    Bits(u32),
    List(TypeId),
    /// A record that derives from all of these classes, which are sorted.
    Record(smallvec::SmallVec<[RecordId; 4]>),
}

pub struct Types {
    types: Vec<Type>,
    ids: HashMap<Type, TypeId>,
}

impl Default for Types {
    fn default() -> Self {
        let mut types = Types { types: Vec::new(), ids: HashMap::default() };
        // In the order of the constants of `TypeId`.
        let (any_record, ints, strings) =
            (Type::Record(Default::default()), Type::List(TypeId::INT), Type::List(TypeId::STRING));
        for ty in [Type::Untyped, Type::Bit, Type::Int, Type::String, Type::Dag, any_record, ints, strings] {
            types.intern(ty);
        }
        types
    }
}

impl Types {
    pub fn get(&self, id: TypeId) -> &Type {
        &self.types[id.0 as usize]
    }

    fn intern(&mut self, ty: Type) -> TypeId {
        *self.ids.entry(ty).or_insert_with_key(|ty| {
            self.types.push(ty.clone());
            TypeId(self.types.len() as u32 - 1)
        })
    }

    pub fn bits(&mut self, width: usize) -> TypeId {
        self.intern(Type::Bits(width as u32))
    }

    pub fn list(&mut self, element: TypeId) -> TypeId {
        self.intern(Type::List(element))
    }

    pub fn record(&mut self, classes: &[RecordId]) -> TypeId {
        let mut classes = smallvec::SmallVec::from_slice(classes);
        classes.sort_unstable();
        classes.dedup();
        self.intern(Type::Record(classes))
    }

    pub fn width(&self, id: TypeId) -> Option<usize> {
        match self.get(id) {
            Type::Bits(width) => Some(*width as usize),
            _ => None,
        }
    }

    pub fn element(&self, id: TypeId) -> Option<TypeId> {
        match self.get(id) {
            Type::List(element) => Some(*element),
            _ => None,
        }
    }

    pub fn classes(&self, id: TypeId) -> Option<&[RecordId]> {
        match self.get(id) {
            Type::Record(classes) => Some(classes),
            _ => None,
        }
    }

    /// Strips as many `list<>`s as both types have.
    fn innermost(&self, mut left: TypeId, mut right: TypeId) -> (TypeId, TypeId, usize) {
        let mut depth = 0;
        while let (Type::List(a), Type::List(b)) = (self.get(left), self.get(right)) {
            (left, right, depth) = (*a, *b, depth + 1);
        }
        (left, right, depth)
    }
}

impl Store {
    /// Tells whether every value of type `ty` is, as it stands, a value of type `wanted`.
    #[inline]
    pub fn type_is_a(&self, ty: TypeId, wanted: TypeId) -> bool {
        if ty == wanted {
            return true;
        }
        let (ty, wanted, _) = self.types.innermost(ty, wanted);
        match (self.types.get(ty), self.types.get(wanted)) {
            (Type::Record(classes), Type::Record(wanted)) => {
                wanted.iter().all(|&wanted| classes.iter().any(|&class| self.derives(class, wanted)))
            }
            _ => false,
        }
    }

    /// Tells whether some values of type `ty` convert to type `wanted`.
    pub fn type_converts(&self, ty: TypeId, wanted: TypeId) -> bool {
        let (ty, wanted, _) = self.types.innermost(ty, wanted);
        match (self.types.get(ty), self.types.get(wanted)) {
            (Type::Bit, Type::Int | Type::Bits(1))
            | (Type::Int, Type::Bit | Type::Bits(_))
            | (Type::Bits(_), Type::Int)
            | (Type::Bits(1), Type::Bit) => true,
            _ => self.type_is_a(ty, wanted),
        }
    }

    /// Returns a type to which both types convert.
    pub fn common_type(&mut self, left: TypeId, right: TypeId) -> Option<TypeId> {
        if left == right {
            return Some(left);
        }
        let (inner_left, inner_right, depth) = self.types.innermost(left, right);
        let shared = match (self.types.classes(inner_left), self.types.classes(inner_right)) {
            (Some(left), Some(right)) if depth == 0 => self.shared_classes(left, right),
            _ if self.type_converts(left, right) => return Some(right),
            _ if self.type_converts(right, left) => return Some(left),
            (Some(left), Some(right)) => self.shared_classes(left, right),
            _ => return None,
        };
        let record = self.types.record(&shared);
        Some((0..depth).fold(record, |element, _| self.types.list(element)))
    }

    /// Returns the most derived classes that both sets derive from.
    fn shared_classes(&self, left: &[RecordId], right: &[RecordId]) -> Vec<RecordId> {
        let (mut shared, mut pending) = (Vec::new(), left.to_vec());
        while let Some(class) = pending.pop() {
            if right.iter().any(|&other| self.derives(other, class)) {
                shared.push(class);
            } else {
                pending.extend(&self.lineage(class).direct);
            }
        }
        shared
    }
}
