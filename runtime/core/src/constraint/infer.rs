//! Works out the types that a format or a builder leaves out.

use brogue_spec::{Arity, Part, Step, Term};

use super::{Gap, Subject};
use crate::ir::group_range;
use crate::{Context, OpState, Result, Type};

/// Appends the types that `source` gives for a group. `start` gives the part that the term begins at.
///
/// One type is repeated `count` times; a list is taken as it is.
pub(crate) fn inferred_types(
    cx: &mut Context,
    source: Term,
    start: impl FnOnce(&Context, Part) -> Result<Subject, Gap>,
    count: usize,
    types: &mut impl Extend<Type>,
) -> Result<(), Gap> {
    let found = match source.split_first() {
        Some((&Step::Part(part), [])) => start(cx, part)?,
        Some((&Step::Part(part), rest)) => start(cx, part)?.follow(cx, rest)?,
        _ => Subject::Number(0).follow(cx, source)?,
    };
    let type_of = |subject: &Subject| match *subject {
        Subject::Attribute(attribute) => attribute.as_type(cx).or(attribute.ty(cx)).ok_or(Gap::Inapplicable),
        _ => subject.as_type(cx).ok_or(Gap::Inapplicable),
    };
    match &found {
        Subject::List(items) => types.extend(items.iter().map(type_of).collect::<Result<Vec<Type>, Gap>>()?),
        one => types.extend(std::iter::repeat_n(type_of(one)?, count)),
    }
    Ok(())
}

impl OpState {
    /// Sets the result types from `given`, which has an entry for each result group, and infers those that are `None`.
    #[doc(hidden)]
    pub fn complete_result_types(&mut self, cx: &mut Context, given: &mut [Option<Vec<Type>>]) -> Result<()> {
        let Some(spec) = self.spec(cx) else { return Ok(()) };
        for inference in spec.inferred_results {
            let Part::Result(target) = inference.target else { continue };
            if given[usize::from(target)].is_some() {
                continue;
            }
            let start = |cx: &Context, part: Part| match part {
                Part::Operand(group) => {
                    let range = group_range(spec.operands, &self.operand_segments, self.operands.len(), group.into());
                    let types = self.operands[range].iter().map(|value| value.ty(cx));
                    Subject::of_group(spec.operands[usize::from(group)].arity, types)
                }
                Part::Result(group) => {
                    let types = given[usize::from(group)].iter().flatten().copied();
                    Subject::of_group(spec.results[usize::from(group)].arity, types)
                }
                Part::Slot(slot) => {
                    let default = cx.op_info(self.name).defaults[usize::from(slot)];
                    self.slots[usize::from(slot)].or(default).map(Subject::Attribute).ok_or(Gap::Absent)
                }
                Part::Region(_) | Part::Successor(_) => Err(Gap::Inapplicable),
            };
            let mut types = Vec::new();
            if inferred_types(cx, inference.source, start, 1, &mut types).is_ok() {
                given[usize::from(target)] = Some(types);
            }
        }
        if let Some(infer) = cx.op_info(self.name).hooks.infer_result_types
            && given.iter().any(Option::is_none)
        {
            self.result_types = infer(cx, self)?;
            return Ok(());
        }
        if spec.results.iter().zip(&*given).any(|(group, types)| group.arity == Arity::Single && types.is_none()) {
            return Err(cx.error_at(self.location, format!("cannot infer the result type of '{}'", spec.name)));
        }
        self.result_segments.clear();
        self.result_types.clear();
        for types in given.iter().map(|types| types.as_deref().unwrap_or_default()) {
            self.result_segments.push(types.len() as u32);
            self.result_types.extend_from_slice(types);
        }
        Ok(())
    }
}
