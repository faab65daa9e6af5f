//! Keeps a long loop of cheap steps within its time limit.

use crate::{Control, Undecided};

/// Enough steps to hide the cost of reading the clock, even if each takes only a nanosecond or two.
const STEPS_PER_CHECK: usize = 4096;

impl Control {
    /// Checks the limits once in a few thousand steps. `done` counts the steps of the caller's loop.
    #[inline]
    pub(crate) fn check_at_step(&self, done: usize) -> Result<(), Undecided> {
        if done % STEPS_PER_CHECK == STEPS_PER_CHECK - 1 { self.check() } else { Ok(()) }
    }
}
