//! Schedules `distribute`, worksharing and `simd` loops on libomp's threads.

use brogue::{Op, Result};
use brogue_dialects::omp::ScheduleKind;

use super::libomp::Libomp;
use crate::code::Code;
use crate::openmp::iterations::Range;
use crate::openmp::loops::{self, Loop};
use crate::recipe::unsupported;

/// Writes the loop of the wrapper `outermost` at the cursor.
pub(super) fn lower(code: &mut Code, outermost: Op) -> Result<()> {
    loops::lower(code, outermost, &Libomp, &[], |code, whole| {
        if let Some(wsloop) = whole.wsloop
            && let Some(kind) = wsloop.schedule_kind(code).filter(|&kind| kind != ScheduleKind::Static)
        {
            return Err(unsupported(code, wsloop.op(), format_args!("the `schedule` kind `{kind}`")));
        }
        match whole.distribute {
            Some(distribute) => {
                let (team, chunk) = (Libomp::team(code), distribute.dist_schedule_chunk_size(code));
                whole.all.share(code, team, chunk, |code, range| run_in_team(code, whole, range));
            }
            None => run_in_team(code, whole, whole.all),
        }
        Ok(())
    })
}

/// Runs one team's iterations. A static schedule is plain arithmetic, which needs no call for each chunk.
fn run_in_team(code: &mut Code, whole: &Loop, range: Range) {
    let Some(wsloop) = whole.wsloop else { return whole.run_range(code, range) };
    let (thread, chunk) = (Libomp::thread(code), wsloop.schedule_chunk(code));
    range.share(code, thread, chunk, |code, range| whole.run_range(code, range));
}
