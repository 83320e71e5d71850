//! The operators on dags, whose operands are pairs of a value and a name, the operator's first.

use super::fold::Folded;
use super::resolve::Operands;
use super::{Evaluator, Result, fail};
use crate::tablegen::store::{Head, Op, Symbol, TypeId, ValueId};

const UNSET: ValueId = ValueId::UNSET;

impl Evaluator {
    #[inline(never)]
    pub(super) fn fold_dag(&mut self, head: Head, operands: &[ValueId]) -> Folded {
        if let (Op::MakeDag, &[operator, arguments, names]) = (head.op, operands) {
            return self.make_dag(head, operator, arguments, names);
        }
        let values = &self.store.values;
        let Some(dag) = values.operands_of(Op::Dag, operands[0]) else { return Ok(None) };
        let is_name = |name| name == UNSET || values.as_str(name).is_some();
        let (position, new) = match (head.op, &operands[1..]) {
            (Op::Con, &[other]) if let Some(other) = values.operands_of(Op::Dag, other) => {
                return self.join(head, dag, other)?.map(|joined| self.dag(head, &joined)).transpose();
            }
            (Op::GetDagOp, _) if dag[0] == UNSET || !self.store.type_is_a(values.ty(dag[0]), head.ty) => {
                let (operator, ty) = (self.store.show_briefly(dag[0]), self.store.show_type(head.ty));
                return fail(head.span, format!("the operator of this dag is `{operator}`, which is not a `{ty}`"));
            }
            (Op::GetDagOp, _) => return Ok(Some(dag[0])),
            (Op::GetDagOpName, _) => return Ok(Some(dag[1])),
            (Op::GetDagArg, &[key]) => {
                let fits = |value: ValueId| self.store.type_converts(values.ty(value), head.ty);
                return Ok(self.argument(head, dag, key)?.map(|at| if fits(dag[at]) { dag[at] } else { UNSET }));
            }
            (Op::GetDagName, &[index]) if values.op(index) == Op::Int => {
                return Ok(self.argument(head, dag, index)?.map(|at| dag[at + 1]));
            }
            (Op::SetDagOp, &[operator]) if values.op(operator) == Op::Def => {
                // llvm-tblgen drops the old operator's name.
                let changed = [&[operator, UNSET], &dag[2..]].concat();
                return self.dag(head, &changed).map(Some);
            }
            (Op::SetDagOpName, &[name]) if is_name(name) => (Some(1), name),
            (Op::SetDagArg, &[key, value]) => (self.argument(head, dag, key)?, value),
            (Op::SetDagName, &[key, name]) if is_name(name) => (self.argument(head, dag, key)?.map(|at| at + 1), name),
            _ => return Ok(None),
        };
        let Some(position) = position else { return Ok(None) };
        let mut changed = Operands::from_slice(dag);
        changed[position] = new;
        self.dag(head, &changed).map(Some)
    }

    fn dag(&mut self, head: Head, pairs: &[ValueId]) -> Result<ValueId> {
        self.check_length(pairs.len() / 2, head.span)?;
        self.node(Head::new(Op::Dag, TypeId::DAG, head.span), pairs)
    }

    /// Returns the position of the argument that an index or a name picks.
    fn argument(&self, head: Head, dag: &[ValueId], key: ValueId) -> Result<Option<usize>> {
        let (values, count) = (&self.store.values, dag.len() / 2 - 1);
        let index = if let Some(index) = values.as_int(key) {
            let found = usize::try_from(index).ok().filter(|&index| index < count);
            found.ok_or_else(|| format!("the index {index} is out of range for a dag with {count} arguments"))
        } else if let Some(name) = values.as_str(key) {
            let found = dag[2..].chunks(2).position(|pair| values.as_str(pair[1]) == Some(name));
            found.ok_or_else(|| format!("this dag has no argument named `${name}`"))
        } else {
            return Ok(None);
        };
        index.map(|index| Some(index * 2 + 2)).or_else(|message| fail(head.span, message))
    }

    fn join(&self, head: Head, left: &[ValueId], right: &[ValueId]) -> Result<Option<Vec<ValueId>>> {
        if [left[0], right[0]].iter().any(|&operator| !matches!(self.store.values.op(operator), Op::Def | Op::Unset)) {
            return Ok(None);
        }
        if left[0] != right[0] && left[0] != UNSET && right[0] != UNSET {
            let [left, right] = [left[0], right[0]].map(|operator| self.store.show_briefly(operator));
            return fail(
                head.span,
                format!("`!con` needs dags with the same operator, but got `{left}` and `{right}`"),
            );
        }
        let either = |index: usize| if left[index] == UNSET { right[index] } else { left[index] };
        Ok(Some([&[either(0), either(1)], &left[2..], &right[2..]].concat()))
    }

    fn make_dag(&mut self, head: Head, operator: ValueId, arguments: ValueId, names: ValueId) -> Folded {
        let values = &self.store.values;
        let (count, arguments, names) = match [arguments, names].map(|list| values.operands_of(Op::List, list)) {
            [Some(arguments), Some(names)] if arguments.len() == names.len() => (names.len(), arguments, names),
            [Some(arguments), None] if names == UNSET => (arguments.len(), arguments, &[][..]),
            [None, Some(names)] if arguments == UNSET => (names.len(), &[][..], names),
            _ => return Ok(None),
        };
        if names.iter().any(|&name| name != UNSET && values.as_str(name).is_none()) {
            return Ok(None);
        }
        let pairs =
            (0..count).flat_map(|index| [arguments, names].map(|list| list.get(index).copied().unwrap_or(UNSET)));
        let pairs: Operands = [operator, UNSET].into_iter().chain(pairs).collect();
        self.dag(head, &pairs).map(Some)
    }

    /// Applies `!foreach` to a dag's operator and arguments, and to those of the dags inside it.
    #[inline(never)]
    pub(super) fn map_dag(&mut self, head: Head, variable: Symbol, dag: ValueId, body: ValueId) -> Result<ValueId> {
        let mut pairs = Operands::from_slice(self.store.values.operands(dag));
        for (index, value) in pairs.iter_mut().step_by(2).enumerate() {
            *value = if index > 0 && self.store.values.op(*value) == Op::Dag {
                self.nested(head.span, |this| this.map_dag(head, variable, *value, body))?
            } else {
                self.apply(body, [(variable, *value)])?
            };
        }
        self.dag(head, &pairs)
    }
}
