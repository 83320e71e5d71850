//! Substitutes values for variables, and folds what that makes known.

use brogue_support::Span;
use smallvec::SmallVec;

use super::{Evaluator, Result};
use crate::tablegen::store::{Head, Op, RecordId, Symbol, ValueId, Values};

pub type Operands = SmallVec<[ValueId; 8]>;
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
pub struct Resolver<'a> {
    source: Source<'a>,
    /// Only a node whose mask meets this one can change.
    mask: u64,
    /// Whether lookups by name must now give an answer.
    is_final: bool,
    /// The variables of the enclosing operators, from `first_shadow` on.
    shadows: SmallVec<[Symbol; 4]>,
    first_shadow: usize,
}

enum Source<'a> {
    Bindings(&'a mut [Binding]),
    /// The fields of a def. An anonymous def may also have had its name replaced.
    Fields {
        def: RecordId,
        states: Vec<Option<State>>,
        renamed: Option<(ValueId, ValueId)>,
    },
}

impl<'a> Resolver<'a> {
    /// The bindings serve as a cache, so they are good for this pass only.
    #[inline]
    pub fn new(bindings: &'a mut [Binding]) -> Self {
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
            Source::Fields { states, .. } => {
                states.resize(states.len().max(index + 1), None);
                states[index] = Some(state);
            }
        }
    }
}

impl Evaluator {
    #[inline(always)]
    pub fn resolve(&mut self, value: ValueId, resolver: &mut Resolver) -> Result<ValueId> {
        let node = self.store.values.get(value);
        if node.mask & resolver.mask == 0 {
            Ok(value)
        } else if node.op == Op::Variable {
            self.look_up(value, node.head().symbol(), resolver)
        } else {
            self.resolve_node(value, resolver)
        }
    }

    #[inline(never)]
    fn look_up(&mut self, variable: ValueId, name: Symbol, resolver: &mut Resolver) -> Result<ValueId> {
        if resolver.shadows.iter().skip(resolver.first_shadow).any(|&shadow| shadow == name) {
            return Ok(variable);
        }
        let found = match &resolver.source {
            Source::Bindings(bindings) => {
                self.steps += 1 + bindings.len() as u64 / 8;
                bindings.iter().rposition(|binding| binding.name == name).map(|index| (index, bindings[index].state))
            }
            Source::Fields { def, states, .. } => {
                let def = self.store.record(*def);
                let set = def
                    .position(name)
                    .map(|index| (index, def.slots[index].value))
                    .filter(|field| field.1 != ValueId::UNSET);
                set.map(|(index, value)| (index, states.get(index).copied().flatten().unwrap_or(State::Given(value))))
            }
        };
        match found {
            None | Some((_, State::Busy)) => Ok(variable),
            Some((index, State::Given(value))) if self.store.values.get(value).mask & resolver.mask != 0 => {
                self.resolve_given(index, value, resolver)
            }
            Some((_, State::Given(value) | State::Resolved(value))) => Ok(value),
        }
    }

    /// Resolves the value of a variable, which is outside whatever surrounds the use of it.
    #[inline(never)]
    fn resolve_given(&mut self, index: usize, value: ValueId, resolver: &mut Resolver) -> Result<ValueId> {
        resolver.set_state(index, State::Busy);
        let first_shadow = std::mem::replace(&mut resolver.first_shadow, resolver.shadows.len());
        let undecided = std::mem::take(&mut self.undecided);
        let value = self.nested(Span::NONE, |this| this.resolve(value, resolver))?;
        (self.undecided, resolver.first_shadow) = (undecided, first_shadow);
        resolver.set_state(index, State::Resolved(value));
        Ok(value)
    }

    #[inline(never)]
    fn resolve_node(&mut self, value: ValueId, resolver: &mut Resolver) -> Result<ValueId> {
        let head = self.store.values.get(value).head();
        self.spend(3, head.span)?;
        // Most nodes are plain operators with one or two operands, which need no buffer.
        self.nested(head.span, |this| match (head.op, this.store.values.operands(value)) {
            (Op::AnonymousName | Op::Bits | Op::Instance | Op::Cast | Op::Exists | Op::Instances, _) => {
                this.resolve_any(value, head, resolver)
            }
            (Op::If, &[condition, then, otherwise]) => {
                this.resolve_if(value, head, [condition, then, otherwise], resolver)
            }
            (Op::Cond, _) => this.resolve_cond(value, head, resolver),
            (Op::StrConcat, &[_, right]) if this.store.values.op(right) == Op::StrConcat => {
                this.resolve_chain(value, resolver)
            }
            (_, &[operand]) => {
                let new = this.resolve(operand, resolver)?;
                if new == operand { Ok(value) } else { this.fold(head, &[new]) }
            }
            (op, &[left, right]) => {
                let new_left = this.resolve(left, resolver)?;
                // The right operand is then needless, and it might fail.
                let is_decided = (op == Op::And && this.to_int(new_left) == Some(0))
                    || (op == Op::Or && this.to_int(new_left) == Some(-1));
                let new_right = if is_decided { right } else { this.resolve(right, resolver)? };
                if (new_left, new_right) == (left, right) { Ok(value) } else { this.fold(head, &[new_left, new_right]) }
            }
            _ => this.resolve_any(value, head, resolver),
        })
    }

    /// Once the condition is known the other arm is left alone, since it might fail or never end.
    #[inline(never)]
    fn resolve_if(
        &mut self,
        value: ValueId,
        head: Head,
        old: [ValueId; 3],
        resolver: &mut Resolver,
    ) -> Result<ValueId> {
        let condition = self.resolve(old[0], resolver)?;
        if let Some(number) = self.to_int(condition) {
            return self.resolve(if number != 0 { old[1] } else { old[2] }, resolver);
        }
        let undecided = std::mem::replace(&mut self.undecided, true);
        let new = [condition, self.resolve(old[1], resolver)?, self.resolve(old[2], resolver)?];
        self.undecided = undecided;
        if new == old { Ok(value) } else { self.node(head, &new) }
    }

    /// Every arm is resolved, as in llvm-tblgen, but a class recurs only in the one that is chosen.
    #[inline(never)]
    fn resolve_cond(&mut self, value: ValueId, head: Head, resolver: &mut Resolver) -> Result<ValueId> {
        let mut arms = Operands::from_slice(self.store.values.operands(value));
        self.spend(arms.len(), head.span)?;
        let undecided = self.undecided;
        let mut is_reached = true;
        for arm in arms.chunks_mut(2) {
            self.undecided = undecided || !is_reached;
            arm[0] = self.resolve(arm[0], resolver)?;
            let holds = self.to_int(arm[0]).map(|number| number != 0);
            self.undecided |= holds != Some(true);
            arm[1] = self.resolve(arm[1], resolver)?;
            is_reached &= holds == Some(false);
        }
        self.undecided = undecided;
        if *arms == *self.store.values.operands(value) { Ok(value) } else { self.fold(head, &arms) }
    }

    /// Resolves `a # (b # (c # ...))`, and joins its known tail at once, so that no partial string is kept.
    #[inline(never)]
    fn resolve_chain(&mut self, mut rest: ValueId, resolver: &mut Resolver) -> Result<ValueId> {
        let (mut links, mut parts) = (Operands::new(), Operands::new());
        while let Some(&[left, right]) = self.store.values.operands_of(Op::StrConcat, rest)
            && self.store.values.get(rest).mask & resolver.mask != 0
        {
            links.push(rest);
            parts.push(self.resolve(left, resolver)?);
            rest = right;
        }
        parts.push(self.resolve(rest, resolver)?);
        let span = self.store.values.get(links[0]).head().span;
        self.spend(3 * parts.len(), span)?;
        let mut joined = self.join_tail(&mut parts, span)?;
        for (&left, &link) in parts.iter().zip(&links).rev() {
            let is_same = self.store.values.operands(link) == [left, joined];
            joined = if is_same { link } else { self.node(self.store.values.get(link).head(), &[left, joined])? };
        }
        Ok(joined)
    }

    #[inline(never)]
    fn resolve_any(&mut self, value: ValueId, head: Head, resolver: &mut Resolver) -> Result<ValueId> {
        let mut buffer = Operands::from_slice(self.store.values.operands(value));
        let operands = &mut *buffer;
        self.spend(operands.len(), head.span)?;
        match head.op {
            Op::AnonymousName => return Ok(self.resolve_anonymous_name(value, resolver)),
            Op::Bits => return self.resolve_bits(value, head, operands, resolver),
            _ => {}
        }
        let bound = head.op.bound_variables();
        let (outside, body) = operands.split_at_mut(operands.len() - bound.min(1));
        for operand in &mut *outside {
            *operand = self.resolve(*operand, resolver)?;
        }
        if let [body] = body {
            resolver.shadows.extend_from_slice(&outside[..bound]);
            *body = self.resolve(*body, resolver)?;
            resolver.shadows.truncate(resolver.shadows.len() - bound);
        }
        if resolver.is_final && matches!(head.op, Op::Cast | Op::Exists | Op::Instances) {
            return self.fold_lookup(head, operands[0], true)?.map_or_else(|| self.node(head, operands), Ok);
        }
        let is_settled = head.op != Op::Instance && operands == self.store.values.operands(value);
        if is_settled { Ok(value) } else { self.fold(head, operands) }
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
        bits: &mut [ValueId],
        resolver: &mut Resolver,
    ) -> Result<ValueId> {
        // A def's bits go on naming the unset field that they come from, as encodings need.
        let keeps_unset = matches!(resolver.source, Source::Fields { .. });
        // Neighbouring bits mostly come from one value, which is then resolved once.
        let mut last = (ValueId::UNSET, ValueId::UNSET);
        for bit in &mut *bits {
            let node = self.store.values.get(*bit);
            let resolved = if node.mask & resolver.mask == 0 {
                continue;
            } else if node.op == Op::BitOf {
                let (whole, index) = (self.store.values.operands(*bit)[0], node.data);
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
        if bits == self.store.values.operands(value) { Ok(value) } else { self.node(head, bits) }
    }

    /// Resolves `body` with each variable bound to its value.
    #[inline]
    pub(super) fn apply<const N: usize>(&mut self, body: ValueId, bindings: [(Symbol, ValueId); N]) -> Result<ValueId> {
        self.spend(2, Span::NONE)?;
        self.resolve(body, &mut Resolver::new(&mut bindings.map(|(name, value)| Binding::new(name, value))))
    }
}
