//! The first walk: each op has the parts that its accessors expect.

use brogue_spec::{Arity, OpSpec, Slot, ValueGroup};

use super::{Accepted, Decided, Verifier};
use crate::constraint::{Subject, admits, holds};
use crate::{Attribute, Context, Op, Result};

impl Verifier<'_> {
    /// Also numbers the ops, parents first, and marks the blocks as inside `root`.
    pub(super) fn check_shapes(&mut self, root: Op) -> Result<()> {
        let (mut next, mut order) = (Some(root), 0);
        while let Some(op) = next {
            op.set_order(self.cx, order);
            order += 1;
            let decided = self.decide(op);
            self.signatures.decided.push(decided);
            if decided != Decided::Nothing && !op.has_extras(self.cx) {
                next = op.after(self.cx, root);
                continue;
            }
            self.has_stray_branch |= !op.successors(self.cx).is_empty() && op.next(self.cx).is_some();
            for block in op.regions(self.cx).iter().flat_map(|region| region.blocks(self.cx)) {
                self.blocks[block].inside_root = true;
            }
            if op.successors(self.cx).iter().any(|block| block.is_erased(self.cx)) {
                return Err(op.error(self.cx, "branches to a block that was erased"));
            }
            if let Some(spec) = op.spec(self.cx).filter(|_| decided == Decided::Nothing) {
                let counts = check_counts(self.cx, op, spec).map_err(|message| op.error(self.cx, message));
                counts.and_then(|()| self.check_slots(op, spec)).or_else(|fault| self.tolerate(fault))?;
            }
            next = op.first_nested(self.cx).or_else(|| op.after(self.cx, root));
        }
        Ok(())
    }

    pub(super) fn check_slots(&mut self, op: Op, spec: &'static OpSpec) -> Result<()> {
        let name = op.op_name(self.cx).index();
        if self.accepted.len() <= name {
            self.accepted.resize_with(name + 1, Accepted::default);
        }
        let (cx, accepted) = (&mut *self.cx, &mut self.accepted[name]);
        if accepted.types.is_empty() {
            accepted.types.resize(spec.operands.len() + spec.results.len() + 1, None);
            accepted.slots.resize(spec.slots.len(), None);
        }
        let mut start = 0;
        while let Some(index) = next_unknown(&op.slots(cx)[start..], &spec.slots[start..], &accepted.slots[start..]) {
            let index = start + index;
            let (slot, value) = (&spec.slots[index], op.slot(cx, index));
            start = index + 1;
            match value {
                None => return Err(op.error(cx, format_args!("requires attribute '{}'", slot.name))),

                Some(value)
                    if admits(cx, &slot.repr, value)
                        && holds(cx, &slot.constraint.predicate, &Subject::Attribute(value)) => {}
                Some(_) => {
                    let (kind, name) = (if slot.is_property { "property" } else { "attribute" }, slot.name);
                    let summary = slot.constraint.summary;
                    return Err(op.error(cx, format_args!("{kind} '{name}' failed to satisfy constraint: {summary}")));
                }
            }
            accepted.slots[index] = value;
        }
        check_nested_groups(cx, op, spec)
    }
}

/// Returns the first slot that holds something new, or nothing where it must not.
#[inline]
fn next_unknown(held: &[Option<Attribute>], slots: &[Slot], accepted: &[Option<Attribute>]) -> Option<usize> {
    let mut all = held.iter().zip(slots).zip(accepted);
    all.position(|((held, slot), accepted)| if held.is_some() { held != accepted } else { !slot.optional })
}

/// Tells whether an op has enough of the right shape for its custom form to be printed.
pub(crate) fn has_right_counts(cx: &Context, op: Op, spec: &OpSpec) -> bool {
    check_counts(cx, op, spec).is_ok()
        && spec.slots.iter().zip(op.slots(cx)).all(|(slot, value)| match *value {
            Some(value) => admits(cx, &slot.repr, value),
            None => slot.optional,
        })
}

#[inline]
pub(super) fn check_counts(cx: &Context, op: Op, spec: &OpSpec) -> Result<(), String> {
    let variadic = spec.regions.last().is_some_and(|last| last.variadic);
    let (wanted, found) = (spec.regions.len() - usize::from(variadic), op.regions(cx).len());
    if found < wanted || (found > wanted && !variadic) {
        return Err(wrong_count("region", wanted, variadic, found));
    }
    let info = op.info(cx);
    let (operands, results) = (op.operands(cx).len(), op.results(cx).len());
    if !info.fixed_results || results != spec.results.len() {
        check_groups("result", spec.results, op.result_segments(cx), results)?;
    }
    let variadic = spec.successors.last().is_some_and(|last| last.variadic);
    let (wanted, found) = (spec.successors.len() - usize::from(variadic), op.successors(cx).len());
    if found < wanted || (found > wanted && !variadic) {
        let (least, plural) =
            (if variadic { "at least " } else { "" }, if wanted == 1 && !variadic { "" } else { "s" });
        return Err(format!("requires {least}{wanted} successor{plural} but found {found}"));
    }
    if !info.fixed_operands || operands != spec.operands.len() {
        check_groups("operand", spec.operands, op.operand_segments(cx), operands)?;
    }
    Ok(())
}

fn check_groups(what: &str, groups: &[ValueGroup], sizes: &[u32], found: usize) -> Result<(), String> {
    let single = groups.iter().filter(|group| group.arity == Arity::Single).count();
    let varying = groups.len() - single;
    if found < single || (found > single && varying == 0) {
        return Err(wrong_count(what, single, varying > 0, found));
    }
    let total: usize = sizes.iter().map(|&size| size as usize).sum();
    if !sizes.is_empty() && total != found {
        return Err(format!(
            "{what} count ({found}) does not match with the total size ({total}) specified in attribute \
             '{what}SegmentSizes'"
        ));
    }
    if sizes.is_empty() && varying == 1 && groups.iter().all(|group| group.arity != Arity::Optional) {
        return Ok(());
    }
    if sizes.is_empty() && varying > 1 && !(found - single).is_multiple_of(varying) {
        return Err(format!("has {} {what}s to share among {varying} groups of one size", found - single));
    }
    let mut start = 0;
    for (index, group) in groups.iter().enumerate() {
        let shared = || if group.arity == Arity::Single { 1 } else { (found - single) / varying };
        let size = sizes.get(index).map_or_else(shared, |&size| size as usize);
        let wanted = match group.arity {
            Arity::Single if size != 1 => "1",
            Arity::Optional if size > 1 => "0 or 1",
            _ => "",
        };
        if !wanted.is_empty() {
            return Err(format!("{what} group starting at #{start} requires {wanted} element, but found {size}"));
        }
        start += size;
    }
    Ok(())
}

#[cold]
fn wrong_count(what: &str, wanted: usize, or_more: bool, found: usize) -> String {
    let but = if what == "operand" { format!(", but found {found}") } else { String::new() };
    match (wanted, or_more) {
        (_, true) => format!("expected {wanted} or more {what}s{but}"),
        (0, _) => format!("requires zero {what}s"),
        (1, _) if what == "operand" => "requires a single operand".into(),
        (1, _) => format!("requires one {what}"),
        _ => format!("expected {wanted} {what}s{but}"),
    }
}

fn check_nested_groups(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    if op.info(cx).fixed_operands {
        return Ok(());
    }
    for (index, group) in spec.operands.iter().enumerate() {
        let Arity::Nested(slot) = group.arity else { continue };
        let name = spec.slots[usize::from(slot)].name;
        let sizes = op.slot(cx, slot.into()).and_then(|sizes| sizes.as_dense_i64s(cx)).unwrap_or_default();
        if sizes.iter().any(|&size| size < 0) {
            return Err(op.error(cx, format_args!("'{name}' attribute cannot have negative elements")));
        }
        let (total, found) = (sizes.iter().sum::<i64>(), op.operand_group(cx, index).len());
        if usize::try_from(total) != Ok(found) {
            let specified = format!("the total size ({total}) specified in attribute '{name}'");
            return Err(op.error(cx, format_args!("{} count ({found}) does not match with {specified}", group.name)));
        }
    }
    Ok(())
}
