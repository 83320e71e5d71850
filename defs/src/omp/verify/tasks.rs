//! Tasks and their dependences.

use std::collections::HashSet;

use brogue::{Context, Result, Value};

use super::data::private_recipe;
use super::loops::verify_wrapper_of_simd;
use crate::omp::*;

impl DependClauseHooks for DependClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        let (variables, kinds) = (self.depend_vars(cx).len(), self.depend_kinds(cx).unwrap_or_default().len());
        ensure!(cx, self, variables > 0 || kinds == 0, "unexpected depend values");
        ensure!(cx, self, variables == kinds, "expected as many depend values as depend variables");
        Ok(())
    }
}

impl TaskOpHooks for TaskOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        for &symbol in self.private_syms(cx).unwrap_or_default() {
            private_recipe(cx, self.op(), symbol)?;
        }
        Ok(())
    }
}

impl TaskloopOpHooks for TaskloopOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let reduced: HashSet<&Value> = self.reduction_vars(cx).iter().collect();
        ensure!(cx, plain self, reduced.is_empty() || !self.nogroup(cx),
            "if a reduction clause is present on the taskloop directive, the nogroup clause must not be specified");
        ensure!(cx, plain self, !self.in_reduction_vars(cx).iter().any(|variable| reduced.contains(variable)),
            "the same list item cannot appear in both a reduction and an in_reduction clause");
        ensure!(cx, plain self, self.grainsize(cx).is_none() || self.num_tasks(cx).is_none(),
            "the grainsize clause and num_tasks clause are mutually exclusive \
             and may not appear on the same taskloop directive");
        // A modifier alone has no custom form.
        ensure!(
            cx,
            self,
            self.grainsize(cx).is_some() || self.grainsize_mod(cx).is_none(),
            "has `grainsize_mod` without a grainsize"
        );
        ensure!(
            cx,
            self,
            self.num_tasks(cx).is_some() || self.num_tasks_mod(cx).is_none(),
            "has `num_tasks_mod` without a number of tasks"
        );
        Ok(())
    }

    fn verify_regions(self, cx: &Context) -> Result<()> {
        verify_wrapper_of_simd(cx, self.op(), false)
    }
}
