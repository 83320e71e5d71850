//! The report of `--mlir-timing`.

use std::fmt;
use std::time::{Duration, Instant};

/// The wall time of each step, in the order of their first runs.
#[derive(Default)]
pub(super) struct Timing(Vec<(&'static str, Duration)>);

impl Timing {
    /// Runs `work`, and adds its time to that of `step`.
    pub(super) fn measure<R>(&mut self, step: &'static str, work: impl FnOnce() -> R) -> R {
        let start = Instant::now();
        let result = work();
        self.add(step, start);
        result
    }

    /// Adds the time since `start` to that of `step`.
    pub(super) fn add(&mut self, step: &'static str, start: Instant) {
        match self.0.iter_mut().find(|(name, _)| *name == step) {
            Some((_, time)) => *time += start.elapsed(),
            None => self.0.push((step, start.elapsed())),
        }
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: Duration = self.0.iter().map(|(_, time)| *time).sum();
        writeln!(f, "  ----Wall Time----  ----Name----")?;
        for (name, time) in self.0.iter().chain(&[("Total", total)]) {
            writeln!(f, "{:10.4} ({:5.1}%)  {name}", time.as_secs_f64(), 100.0 * time.div_duration_f64(total))?;
        }
        Ok(())
    }
}
