//! Substitutes values for variables, and folds what that makes known.

use brogue_support::Span;
use smallvec::SmallVec;

use super::{Evaluator, Result};
use crate::tablegen::store::{Head, Op, RecordId, Symbol, ValueId, Values};

pub(super) type Operands = SmallVec<[ValueId; 8]>;
pub type Bindings = SmallVec<[Binding; 8]>;

/// A variable and its value, which may use the other variables of the same substitution.
#[derive(Clone, Copy)]
pub struct Binding {
    name: Symbol,
    state: State,
}

impl Binding {
    pub fn new(name: Symbol, value: ValueId) -> Self {
        Binding { name, state: State::Given(value) }
    }
}

#[derive(Clone, Copy)]
enum State {
    Given(ValueId),
    /// Being resolved, so a use from inside itself stays as it is.
    Busy,
    Resolved(ValueId),
}

/// One pass of substitution.
pub struct Resolver {
    source: Source,
    /// Only a node whose mask meets this one can change.
    mask: u64,
    /// Whether lookups by name must now give an answer.
    is_final: bool,
    /// The variables of the enclosing operators, from `first_shadow` on.
    shadows: SmallVec<[Symbol; 4]>,
    first_shadow: usize,
}

enum Source {
    Bindings(Bindings),
    /// The fields of a def. An anonymous def may also have had its name replaced.
    Fields {
        def: RecordId,
        states: Vec<Option<State>>,
        renamed: Option<(ValueId, ValueId)>,
    },
}

impl Resolver {
    pub fn new(bindings: Bindings) -> Self {
        let mask = bindings.iter().fold(0, |mask, binding| mask | Values::mask_of(binding.name));
        Resolver {
            source: Source::Bindings(bindings),
            mask,
            is_final: false,
            shadows: SmallVec::new(),
            first_shadow: 0,
        }
    }

    pub fn make_final(&mut self) {
        self.is_final = true;
        self.mask |= Values::AWAITS_END;
    }

    pub(super) fn of_fields(def: RecordId, renamed: Option<(ValueId, ValueId)>) -> Self {
        let source = Source::Fields { def, states: Vec::new(), renamed };
        Resolver { source, mask: u64::MAX, is_final: true, shadows: SmallVec::new(), first_shadow: 0 }
    }

    fn set_state(&mut self, index: usize, state: State) {
        match &mut self.source {
            Source::Bindings(bindings) => bindings[index].state = state,
            Source::Fields { states, .. } => states[index] = Some(state),
        }
    }
}

impl Evaluator {
    #[inline]
    pub fn resolve(&mut self, value: ValueId, resolver: &mut Resolver) -> Result<ValueId> {
        let node = self.store.values.get(value);
        if node.mask & resolver.mask == 0 {
            return Ok(value);
        }
        let head = node.head;
        match head.op {
            Op::Variable => Ok(self.look_up(head.symbol(), resolver)?.unwrap_or(value)),
            _ => self.nested(head.span, |this| this.resolve_node(value, head, resolver)),
        }
    }

    fn look_up(&mut self, name: Symbol, resolver: &mut Resolver) -> Result<Option<ValueId>> {
        if resolver.shadows[resolver.first_shadow..].contains(&name) {
            return Ok(None);
        }
        let (index, state) = match &mut resolver.source {
            Source::Bindings(bindings) => {
                self.steps += 1 + bindings.len() as u64 / 8;
                let Some(index) = bindings.iter().rposition(|binding| binding.name == name) else { return Ok(None) };
                (index, bindings[index].state)
            }
            Source::Fields { def, states, .. } => {
                let def = self.store.record(*def);
                let Some(index) = def.position(name).filter(|&index| def.slots[index].value != ValueId::UNSET) else {
                    return Ok(None);
                };
                states.resize(def.slots.len(), None);
                (index, states[index].unwrap_or(State::Given(def.slots[index].value)))
            }
        };
        match state {
            State::Busy => Ok(None),
            State::Resolved(value) => Ok(Some(value)),
            State::Given(value) if self.store.values.get(value).mask & resolver.mask == 0 => Ok(Some(value)),
            State::Given(value) => {
                resolver.set_state(index, State::Busy);
                let first_shadow = std::mem::replace(&mut resolver.first_shadow, resolver.shadows.len());
                let undecided = std::mem::take(&mut self.undecided);
                let value = self.nested(Span::NONE, |this| this.resolve(value, resolver))?;
                self.undecided = undecided;
                resolver.first_shadow = first_shadow;
                resolver.set_state(index, State::Resolved(value));
                Ok(Some(value))
            }
        }
    }

    fn resolve_node(&mut self, value: ValueId, head: Head, resolver: &mut Resolver) -> Result<ValueId> {
        let mut operands = Operands::from_slice(self.store.values.operands(value));
        self.spend(1 + operands.len(), head.span)?;
        let mut done = 0;
        match head.op {
            Op::AnonymousName => return Ok(self.resolve_anonymous_name(value, resolver)),
            Op::Bits => return self.resolve_bits(value, head, operands, resolver),
            // The first operand may make the others needless, and they might then fail or never end.
            Op::If | Op::And | Op::Or => {
                (operands[0], done) = (self.resolve(operands[0], resolver)?, 1);
                match (head.op, self.to_int(operands[0])) {
                    (Op::If, Some(condition)) => {
                        return self.resolve(operands[if condition != 0 { 1 } else { 2 }], resolver);
                    }
                    (Op::And, Some(number @ 0)) | (Op::Or, Some(number @ -1)) => return Ok(self.int(number)),
                    _ => {}
                }
            }
            _ => {}
        }
        let (bound, last) = (head.op.bound_variables(), operands.len().saturating_sub(1));
        let undecided = self.undecided;
        self.undecided |= head.op == Op::If;
        for index in done..operands.len() {
            if bound > 0 && index == last {
                resolver.shadows.extend_from_slice(&operands[..bound]);
            }
            operands[index] = self.resolve(operands[index], resolver)?;
        }
        resolver.shadows.truncate(resolver.shadows.len() - bound);
        self.undecided = undecided;

        if resolver.is_final && matches!(head.op, Op::Cast | Op::Exists | Op::Instances) {
            return self.fold_lookup(head, operands[0], true)?.map_or_else(|| self.node(head, &operands), Ok);
        }
        let is_settled = head.op != Op::Instance && *operands == *self.store.values.operands(value);
        if is_settled { Ok(value) } else { self.fold(head, &operands) }
    }

    fn resolve_anonymous_name(&mut self, name: ValueId, resolver: &Resolver) -> ValueId {
        match resolver.source {
            Source::Fields { renamed: Some((old, new)), .. } if name == old => self.spell_name(new),
            _ => self.spell_name(name),
        }
    }

    fn resolve_bits(
        &mut self,
        value: ValueId,
        head: Head,
        mut bits: Operands,
        resolver: &mut Resolver,
    ) -> Result<ValueId> {
        // A def's bits go on naming the unset field that they come from, as encodings need.
        let keeps_unset = matches!(resolver.source, Source::Fields { .. });
        // Neighbouring bits mostly come from one value, which is then resolved once.
        let mut last = (ValueId::UNSET, ValueId::UNSET);
        for bit in &mut bits {
            let node = self.store.values.get(*bit);
            let resolved = if node.mask & resolver.mask == 0 {
                continue;
            } else if node.head.op == Op::BitOf {
                let (whole, index) = (self.store.values.operands(*bit)[0], node.head.data);
                if whole != last.0 {
                    last = (whole, self.resolve(whole, resolver)?);
                }
                if last.1 == whole { *bit } else { self.bit_of(last.1, index, head.span)? }
            } else {
                let resolved = self.resolve(*bit, resolver)?;
                self.bit_of(resolved, 0, head.span)?
            };
            if resolved != ValueId::UNSET || !keeps_unset {
                *bit = resolved;
            }
        }
        if *bits == *self.store.values.operands(value) { Ok(value) } else { self.node(head, &bits) }
    }

    /// Resolves `body` with each variable bound to its value.
    pub(super) fn apply(&mut self, body: ValueId, bindings: &[(Symbol, ValueId)]) -> Result<ValueId> {
        self.spend(2, Span::NONE)?;
        let bindings = bindings.iter().map(|&(name, value)| Binding::new(name, value)).collect();
        self.resolve(body, &mut Resolver::new(bindings))
    }
}
