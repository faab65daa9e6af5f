//! What every way of searching offers.

use crate::engine::graph::Cycle;
use crate::engine::random::Rng;
use crate::{Control, Undecided};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Found(Cycle),
    /// A complete search has ruled out every cycle.
    Exhausted,
    /// The work is spent.
    Paused,
    /// More work would not help.
    GaveUp,
}

impl Verdict {
    pub(super) fn found(self) -> Option<Cycle> {
        if let Self::Found(cycle) = self { Some(cycle) } else { None }
    }
}

pub(crate) trait Engine {
    /// Goes on from where it paused, for about so much work in a unit of its own.
    fn run(&mut self, work: u64, rng: &mut Rng, control: &Control) -> Result<Verdict, Undecided>;

    /// Gives up the present attempt but keeps what it has learnt, where a fresh attempt is likelier to succeed.
    fn restart(&mut self, _rng: &mut Rng) {}
}
