//! The clauses that say how a loop's iterations run.

use brogue::{Context, Result};

use super::are_distinct;
use crate::omp::*;

impl ScheduleClauseHooks for ScheduleClause {
    /// These states can be reached only through the generic form or a builder, and have no custom form.
    fn verify_clause(self, cx: &Context) -> Result<()> {
        let has_chunk = self.schedule_chunk(cx).is_some();
        let Some(kind) = self.schedule_kind(cx) else {
            ensure!(
                cx,
                self,
                !has_chunk && self.schedule_mod(cx).is_none() && !self.schedule_simd(cx),
                "expected schedule kind"
            );
            return Ok(());
        };
        let takes_chunk = matches!(kind, ScheduleKind::Static | ScheduleKind::Dynamic | ScheduleKind::Guided);
        ensure!(cx, self, takes_chunk || !has_chunk, "schedule kind '{kind}' takes no chunk size");
        Ok(())
    }
}

impl DistScheduleClauseHooks for DistScheduleClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        ensure!(
            cx,
            self,
            self.dist_schedule_static(cx) || self.dist_schedule_chunk_size(cx).is_none(),
            "chunk size set without dist_schedule_static being present"
        );
        Ok(())
    }
}

impl OrderClauseHooks for OrderClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        ensure!(cx, self, self.order(cx).is_some() || self.order_mod(cx).is_none(), "has `order_mod` without `order`");
        Ok(())
    }
}

impl AlignedClauseHooks for AlignedClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        let (variables, alignments) = (self.aligned_vars(cx), self.alignments(cx));
        ensure!(cx, self, !variables.is_empty() || alignments.is_none(), "unexpected alignment values attribute");
        let alignments = alignments.unwrap_or_default();
        ensure!(
            cx,
            self,
            alignments.len() == variables.len(),
            "expected as many alignment values as aligned variables"
        );
        ensure!(cx, self, are_distinct(variables), "aligned variable used more than once");
        ensure!(
            cx,
            self,
            alignments.iter().all(|bytes| bytes.as_i64(cx) > Some(0)),
            "alignment should be greater than 0"
        );
        Ok(())
    }
}

impl NontemporalClauseHooks for NontemporalClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        ensure!(cx, self, are_distinct(self.nontemporal_vars(cx)), "nontemporal variable used more than once");
        Ok(())
    }
}
