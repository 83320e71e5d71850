//! The named parts of the definition whose format is being compiled.

use brogue_spec::{Arity, OpSpec, Part, Repr, Slot, TypeList};
use brogue_support::Span;
use foldhash::HashMap;

use super::{DefInput, OpInput};
use crate::ods::Member;

pub(super) struct Scope<'a> {
    /// An attribute or type is seen as an op that has only slots.
    pub spec: OpSpec,
    pub is_def: bool,
    /// The parameter that holds an attribute's own type.
    pub self_type: Option<u16>,
    /// Operands, results, slots, regions and successors.
    members: [&'a [Member]; 5],
    names: HashMap<&'static str, Part>,
    type_defs: HashMap<Part, &'static str>,
    named_enums: &'a [(u16, &'static str)],
}

impl<'a> Scope<'a> {
    pub(super) fn of_op(op: &OpInput<'a>) -> Self {
        let members = [op.operands, op.results, op.slots, op.regions, op.successors];
        Self {
            type_defs: op.type_defs.iter().copied().collect(),
            named_enums: op.named_enums,
            ..Self::new(*op.spec, members)
        }
    }

    pub(super) fn of_def(def: &DefInput<'a>) -> Self {
        let spec = OpSpec { name: def.spec.name, slots: def.spec.parameters, ..OpSpec::EMPTY };
        Self { is_def: true, self_type: def.spec.self_type, ..Self::new(spec, [&[], &[], def.parameters, &[], &[]]) }
    }

    fn new(spec: OpSpec, members: [&'a [Member]; 5]) -> Self {
        let (names, type_defs) = Default::default();
        let mut scope = Self { spec, is_def: false, self_type: None, members, names, type_defs, named_enums: &[] };
        scope.names = scope.parts().map(|part| (scope.name(part), part)).collect();
        scope
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        let kinds: [fn(u16) -> Part; 5] = [Part::Operand, Part::Result, Part::Slot, Part::Region, Part::Successor];
        let counts = self.members.map(<[Member]>::len);
        kinds.into_iter().zip(counts).flat_map(|(kind, count)| (0..count).map(move |index| kind(index as u16)))
    }

    pub(super) fn find(&self, name: &str) -> Option<Part> {
        self.names.get(name).copied()
    }

    pub(super) fn slot(&self, index: u16) -> &'static Slot {
        &self.spec.slots[usize::from(index)]
    }

    pub(super) fn name(&self, part: Part) -> &'static str {
        match part {
            Part::Operand(index) => self.spec.operands[usize::from(index)].name,
            Part::Result(index) => self.spec.results[usize::from(index)].name,
            Part::Slot(index) => self.slot(index).name,
            Part::Region(index) => self.spec.regions[usize::from(index)].name,
            Part::Successor(index) => self.spec.successors[usize::from(index)].name,
        }
    }

    /// Returns words for a part, such as ``operand `$lhs` `` or `result #1`.
    pub(super) fn describe(&self, part: Part) -> String {
        let (kind, index) = match part {
            Part::Operand(index) => ("operand", index),
            Part::Result(index) => ("result", index),
            Part::Slot(index) if self.is_def => ("parameter", index),
            Part::Slot(index) if self.slot(index).is_property => ("property", index),
            Part::Slot(index) => ("attribute", index),
            Part::Region(index) => ("region", index),
            Part::Successor(index) => ("successor", index),
        };
        match self.name(part) {
            "" => format!("{kind} #{index}"),
            name => format!("{kind} `${name}`"),
        }
    }

    /// Returns where a part is declared.
    pub(super) fn span(&self, part: Part) -> Span {
        let (kind, index) = match part {
            Part::Operand(index) => (0, index),
            Part::Result(index) => (1, index),
            Part::Slot(index) => (2, index),
            Part::Region(index) => (3, index),
            Part::Successor(index) => (4, index),
        };
        self.members[kind][usize::from(index)].span
    }

    /// Returns how many values, regions or blocks a part stands for. A slot with a default counts as optional.
    pub(super) fn arity(&self, part: Part) -> Arity {
        let many = |variadic| if variadic { Arity::Variadic } else { Arity::Single };
        match part {
            Part::Operand(index) => self.spec.operands[usize::from(index)].arity,
            Part::Result(index) => self.spec.results[usize::from(index)].arity,
            Part::Slot(index) if self.slot(index).optional || self.slot(index).default.is_some() => Arity::Optional,
            Part::Slot(_) => Arity::Single,
            Part::Region(index) => many(self.spec.regions[usize::from(index)].variadic),
            Part::Successor(index) => many(self.spec.successors[usize::from(index)].variadic),
        }
    }

    pub(super) fn may_be_absent(&self, part: Part) -> bool {
        self.arity(part) != Arity::Single
    }

    /// Tells whether a part is a slot that is only ever set or not.
    pub(super) fn is_unit(&self, part: Part) -> bool {
        matches!(part, Part::Slot(index) if !self.is_def && matches!(self.slot(index).repr, Repr::Unit | Repr::UnitProperty))
    }

    /// Returns the word before an enum property that is written `name<case>`.
    pub(super) fn enum_name(&self, slot: u16) -> Option<&'static str> {
        self.named_enums.iter().find(|&&(index, _)| index == slot).map(|&(_, name)| name)
    }

    /// Returns the definition whose prefix an unqualified `type(...)` leaves out. MLIR does that for single values only.
    pub(super) fn stripped_type(&self, list: TypeList) -> Option<&'static str> {
        let part = group_of(list).filter(|&part| !self.may_be_absent(part))?;
        self.type_defs.get(&part).copied()
    }
}

/// Returns the one operand or result group whose types are meant, unless it is all of them.
pub(super) fn group_of(list: TypeList) -> Option<Part> {
    match list {
        TypeList::Operand(index) => Some(Part::Operand(index)),
        TypeList::Result(index) => Some(Part::Result(index)),
        TypeList::Operands | TypeList::Results => None,
    }
}
