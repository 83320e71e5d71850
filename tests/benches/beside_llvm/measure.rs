//! Runs commands, and takes their CPU time and peak memory from the kernel.

use std::fmt;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub const ROUNDS: usize = 9;

#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time.
    pub seconds: f64,
    pub mebibytes: f64,
    /// By the clock.
    pub elapsed: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.0} ms, {:.0} MiB", self.seconds * 1e3, self.mebibytes)
    }
}

/// Returns the least cost of each command, over rounds in which they take turns.
pub fn least<const N: usize>(mut commands: [Command; N]) -> [Cost; N] {
    let mut costs = [Cost { seconds: f64::INFINITY, mebibytes: f64::INFINITY, elapsed: f64::INFINITY }; N];
    for _ in 0..ROUNDS {
        for (command, cost) in commands.iter_mut().zip(&mut costs) {
            let once = measure(command);
            *cost = Cost {
                seconds: cost.seconds.min(once.seconds),
                mebibytes: cost.mebibytes.min(once.mebibytes),
                elapsed: cost.elapsed.min(once.elapsed),
            };
        }
    }
    costs
}

/// A child starts with its parent's peak memory, so this program never holds an input or an output.
fn measure(command: &mut Command) -> Cost {
    let start = Instant::now();
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let ended = child.and_then(|mut child| child.wait4()).unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(ended.status.success(), "{command:?} failed");
    let usage = ended.rusage;
    Cost {
        seconds: (usage.utime + usage.stime).as_secs_f64(),
        mebibytes: usage.maxrss as f64 / f64::from(1 << 20),
        elapsed: start.elapsed().as_secs_f64(),
    }
}

/// Runs a command that must succeed, and returns what it prints.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
