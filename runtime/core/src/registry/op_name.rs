//! Op names, with all that is worked out once for each.

use brogue_spec::{Arity, OpSpec, OpSyntax, Traits, ValueGroup};
use smallvec::SmallVec;

use super::dialect_of;
use super::interface::Attached;
use super::slot_index::SlotIndex;
use crate::format::Links;
use crate::hooks::{self, Hook, OfOp};
use crate::interface::{Edge, Signature};
use crate::verify::Checks;
use crate::{Attribute, Context, Diagnostic, Effects, Identifier, Op, Result, Span};

/// An interned op name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OpName(u32);

impl OpName {
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

pub(crate) struct OpInfo {
    pub name: Box<str>,
    /// `None` for an unregistered op, whose one slot holds its properties.
    pub spec: Option<&'static OpSpec>,
    pub traits: Traits,
    pub slot_names: Box<[Identifier]>,
    pub defaults: Box<[Option<Attribute>]>,
    /// The slots that may not be empty and have a default.
    pub filled_by_default: Box<[(usize, Attribute)]>,
    /// Slot indices in the order of their names, which is the order of printing.
    pub sorted_slots: Box<[u16]>,
    pub symbol_slot: Option<usize>,
    /// For a `ConstantLike` op, the slot of its value.
    pub constant_slot: Option<usize>,
    pub implicit_terminator: Option<&'static str>,
    /// Whether it is known to have no effect of its own, whatever its parts.
    pub has_no_effect: bool,
    /// Whether a driver that folds has anything to try.
    pub may_fold: bool,
    pub checks: Checks,
    segment_counts: (usize, usize),
    pub fixed_operands: bool,
    pub fixed_results: bool,
    /// If just one operand group has no fixed size, and no segment gives it: its index, and the count of the others.
    pub only_list: Option<(usize, usize)>,
    slot_index: SlotIndex,
    /// Whether it has a compiled format, and the hooks that the format calls.
    pub has_format: bool,
    /// Whether what its format prints can be copied for another op. A hook that is given values could ask anything.
    pub prints_alike: bool,
    /// Whether what is read for one op can be copied for another. What infers a type may ask how a value is made.
    pub reads_alike: bool,
    pub links: Links,
    pub hooks: OpHooks,
    pub(super) attached: Vec<Attached>,
}

#[derive(Default)]
pub(crate) struct OpHooks {
    pub verify: SmallVec<[hooks::VerifyOp; 2]>,
    pub verify_regions: SmallVec<[hooks::VerifyOp; 2]>,
    pub verify_symbol_uses: SmallVec<[hooks::VerifyOp; 2]>,
    pub syntax: Option<(hooks::ParseOp, hooks::PrintOp)>,
    pub infer_result_types: Option<hooks::InferResultTypes>,
    pub name_results: Option<hooks::NameResults>,
    pub name_block_arguments: Option<hooks::NameBlockArguments>,
    pub effects: Option<OfOp<Option<Effects>>>,
    pub is_speculatable: Option<OfOp<bool>>,
    pub call: Option<hooks::Call>,
    pub function: Option<(OfOp<Signature>, OfOp<bool>)>,
    pub successor_operands: Option<hooks::SuccessorOperands>,
    pub region_edges: Option<OfOp<Vec<Edge>>>,
    pub pick: Option<hooks::Pick>,
    pub properties: Option<hooks::Properties>,
    pub fold: Option<hooks::Fold>,
    pub canonicalize: Option<hooks::Canonicalize>,
}

impl OpInfo {
    #[inline]
    pub(crate) fn slot_count(&self) -> usize {
        self.spec.map_or(1, |spec| spec.slots.len())
    }

    #[inline]
    pub(crate) fn slot_named(&self, name: &[u8]) -> Option<usize> {
        self.slot_index.find(self.spec?.slots, name)
    }

    /// Returns the slot that a dictionary's entry sets. A property that is no attribute is set only between `<` and `>`.
    #[inline]
    pub(crate) fn attribute_slot(&self, name: Identifier) -> Option<usize> {
        let slot = self.slot_names.iter().position(|&slot| slot == name)?;
        self.spec.is_none_or(|spec| !spec.slots[slot].is_property).then_some(slot)
    }

    /// Returns how many operand and result group sizes an op stores.
    #[inline]
    pub(crate) fn segment_counts(&self) -> (usize, usize) {
        self.segment_counts
    }
}

impl super::Registry {
    #[inline(always)]
    pub(crate) fn op(&self, name: OpName) -> &OpInfo {
        &self.ops[name.index()]
    }
}

impl Context {
    #[inline(always)]
    pub(crate) fn op_info(&self, name: OpName) -> &OpInfo {
        self.registry.op(name)
    }

    /// Returns the name of a registered op.
    #[inline]
    pub(crate) fn registered_op_name(&mut self, name: &str) -> Option<OpName> {
        match self.registry.op_names.get(name) {
            Some(&known) => self.op_info(known).spec.map(|_| known),
            None => self.registry.op_specs.contains_key(name).then(|| self.op_name(name)),
        }
    }

    #[inline]
    pub(crate) fn op_name(&mut self, name: &str) -> OpName {
        match self.registry.op_names.get(name) {
            Some(&known) => known,
            None => self.resolve_op_name(name),
        }
    }

    /// Refuses an op that has no definition, unless such ops are allowed. The caller adds the place.
    pub(crate) fn admit_unregistered_op(&self, name: &str) -> Result<()> {
        let message = match self.dialect(dialect_of(name)) {
            Some(dialect) if dialect.allows_unknown_ops => return Ok(()),
            None if self.allows_unregistered_dialects() => return Ok(()),
            Some(dialect) => format!(
                "unregistered operation '{name}' found in dialect ('{}') that does not allow unknown operations",
                dialect.name
            ),
            None => format!("operation being parsed with an unregistered dialect: '{name}'"),
        };
        Err(self.explain_unknown_op(Diagnostic::error(Span::NONE, message), name))
    }

    /// Adds the likeliest fix to an error about an op that has no definition.
    pub(crate) fn explain_unknown_op(&self, error: Diagnostic, name: &str) -> Diagnostic {
        let mut known: Vec<&str> = self.registry.op_specs.keys().copied().collect();
        known.sort_unstable();
        match brogue_support::suggest(name, known) {
            Some(similar) => error.help(format!("did you mean `{similar}`?")),
            None if self.has_dialect(dialect_of(name)) => error,
            None if self.allows_unregistered_dialects() => {
                error.help("an op of an unknown dialect is written in generic form; or `--load` the dialect's .td file")
            }
            None => error.help("`--load` the dialect's .td file, or pass `--allow-unregistered-dialect`"),
        }
    }

    #[cold]
    fn resolve_op_name(&mut self, name: &str) -> OpName {
        let spec = self.registry.op_specs.get(name).copied();
        let shape = spec.unwrap_or(&OpSpec::EMPTY);
        let mut sorted_slots: Box<[u16]> = (0..).take(shape.slots.len()).collect();
        sorted_slots.sort_by_key(|&slot| shape.slots[usize::from(slot)].name);
        let all_single = |groups: &[ValueGroup]| groups.iter().all(|group| group.arity == Arity::Single);
        let defaults: Box<[Option<Attribute>]> = shape.slots.iter().map(|slot| self.constant(slot.default?)).collect();
        let required = (0..shape.slots.len()).filter(|&slot| !shape.slots[slot].optional);
        let sized = |segments: Traits, groups: &[ValueGroup]| if shape.traits.has(segments) { groups.len() } else { 0 };
        let links = Links::new(self, shape);
        let hooks: OpHooks = spec.map(|spec| op_hooks(self, spec)).unwrap_or_default();
        let has_own_parser =
            links.has_customs() || (hooks.syntax.is_some() && !matches!(shape.syntax, OpSyntax::Function));
        let is_pure = self.dialect(dialect_of(name)).is_some_and(|dialect| dialect.has_pure_syntax);
        let info = OpInfo {
            reads_alike: (is_pure || !has_own_parser) && hooks.infer_result_types.is_none(),
            may_fold: hooks.fold.is_some()
                || !shape.computes.is_empty()
                || shape.traits.has(Traits::COMMUTATIVE.with(Traits::IDEMPOTENT).with(Traits::INVOLUTION)),
            checks: spec.map(|spec| Checks::of(spec, &hooks)).unwrap_or_default(),
            name: name.into(),
            spec,
            traits: shape.traits,
            slot_names: shape.slots.iter().map(|slot| self.identifier(slot.name)).collect(),
            filled_by_default: required.filter_map(|slot| Some((slot, defaults[slot]?))).collect(),
            defaults,
            sorted_slots,
            symbol_slot: shape.slots.iter().position(|slot| slot.name == "sym_name"),
            implicit_terminator: shape.implicit_terminator.and_then(|reference| self.op_named_by(reference)),
            constant_slot: shape.constant_slot(),
            has_no_effect: shape.traits.has(Traits::KNOWN_EFFECTS) && shape.effects.is_empty(),
            segment_counts: (
                sized(Traits::OPERAND_SEGMENTS, shape.operands),
                sized(Traits::RESULT_SEGMENTS, shape.results),
            ),
            fixed_operands: all_single(shape.operands),
            fixed_results: all_single(shape.results),
            only_list: only_list(shape),
            slot_index: SlotIndex::of(shape.slots),
            has_format: matches!(shape.syntax, OpSyntax::Format { .. }) && links.missing_hook.is_none(),
            prints_alike: (is_pure || !links.has_customs())
                && !links.lends_operands()
                && !shape.traits.has(Traits::SYMBOL),
            links,
            hooks,
            attached: self.registry.markers_of(name, shape.markers),
        };
        let registry = &mut self.registry;
        let id = OpName(u32::try_from(registry.ops.len()).expect("op names are fewer than source bytes"));
        registry.ops.push(info);
        registry.op_names.insert(name.into(), id);
        id
    }
}

fn only_list(spec: &OpSpec) -> Option<(usize, usize)> {
    let mut lists = (0..spec.operands.len()).filter(|&group| spec.operands[group].arity != Arity::Single);
    let only = lists.next().filter(|_| lists.next().is_none() && !spec.traits.has(Traits::OPERAND_SEGMENTS))?;
    Some((only, spec.operands.len() - 1))
}

/// An op has the verifiers of its traits and clauses, in their order, before its own hooks.
fn op_hooks(cx: &Context, spec: &OpSpec) -> OpHooks {
    let mut hooks = OpHooks::default();
    if unregistered_clause(cx, spec).is_some() {
        hooks.verify.push(refuse_unregistered_clause);
    }
    if let OpSyntax::Function = spec.syntax {
        hooks.syntax = Some((crate::function::parse, crate::function::print));
    }
    if spec.roles.call.is_some_and(|call| call.checked_against.is_some()) {
        hooks.verify_symbol_uses.push(crate::function::checks::check_call);
    }
    hooks.is_speculatable = spec.speculatable.and(Some(crate::expression::is_speculatable));
    hooks.pick = spec.picks.and(Some(crate::expression::pick));
    for &hook in spec.markers.iter().chain([&spec.name]).flat_map(|owner| cx.hooks(owner)) {
        match hook {
            Hook::VerifyOp(verify) => hooks.verify.push(verify),
            Hook::VerifyRegions(verify) => hooks.verify_regions.push(verify),
            Hook::VerifySymbolUses(verify) => hooks.verify_symbol_uses.push(verify),
            Hook::OpSyntax(parse, print) => hooks.syntax = Some((parse, print)),
            Hook::InferResultTypes(infer) => hooks.infer_result_types = Some(infer),
            Hook::NameResults(name) => hooks.name_results = Some(name),
            Hook::NameBlockArguments(name) => hooks.name_block_arguments = Some(name),
            Hook::Effects(effects) => hooks.effects = Some(effects),
            Hook::Speculation(decide) => hooks.is_speculatable = Some(decide),
            Hook::Call(call) => hooks.call = Some(call),
            Hook::Function(signature, can_inline) => hooks.function = Some((signature, can_inline)),
            Hook::Branch(range) => hooks.successor_operands = Some(range),
            Hook::RegionBranch(edges) => hooks.region_edges = Some(edges),
            Hook::Pick(pick) => hooks.pick = Some(pick),
            Hook::Properties(encoding) => hooks.properties = Some(encoding),
            Hook::Fold(fold) => hooks.fold = Some(fold),
            Hook::Canonicalize(step) => hooks.canonicalize = Some(step),
            // A predicate or a directive may share the op's name.
            _ => {}
        }
    }
    hooks
}

/// Returns the markers of an op's clauses, which alone start with a dialect.
pub(crate) fn clauses(spec: &OpSpec) -> impl Iterator<Item = &'static str> {
    spec.markers.iter().copied().filter(|marker| marker.contains('.'))
}

fn unregistered_clause(cx: &Context, spec: &OpSpec) -> Option<&'static str> {
    clauses(spec).find(|clause| !cx.has_dialect(dialect_of(clause)))
}

/// Stands in for the verifier that a clause's own dialect would have supplied.
fn refuse_unregistered_clause(cx: &Context, op: Op) -> Result<()> {
    let error = match op.spec(cx).and_then(|spec| unregistered_clause(cx, spec)) {
        Some(clause) => op.error(cx, format_args!("takes the clause '{clause}', whose dialect is not registered")),
        None => op.error(cx, "takes a clause whose dialect was registered too late"),
    };
    Err(error.help("register every dialect before reading or building IR"))
}
