//! Depth-first searches that keep their own stack, so that they can pause, go on after a tour, and be split.

use super::{Engine, Verdict};
use crate::engine::graph::{Cycle, Graph};
use crate::engine::random::Rng;
use crate::{Control, Undecided};

/// A step costs up to a pass over the graph; this many nodes take some microseconds.
const NODES_PER_CHECK: u64 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Working,
    Found,
    Exhausted,
}

/// A tree search is complete. It meets every cycle once, a small step at a time.
pub(crate) trait TreeSearch: Clone + Send {
    /// Takes one step. If `control` stops the work meanwhile, it may do less, but stays right.
    fn advance(&mut self, graph: &Graph, control: &Control) -> Progress;

    /// Returns the cycle just found.
    fn cycle(&self, graph: &Graph) -> Cycle;

    /// Hands over the largest part of the work that has not been begun.
    fn split(&mut self, graph: &Graph) -> Option<Self>;

    /// Goes back to the root, and keeps its conflict weights.
    fn restart(&mut self, graph: &Graph, rng: &mut Rng);

    /// Advances until there is something to tell, or no `steps` are left.
    fn run(&mut self, graph: &Graph, steps: &mut u64, control: &Control) -> Result<Progress, Undecided> {
        let between_checks = (NODES_PER_CHECK / graph.len() as u64 + 1).next_power_of_two();
        while *steps > 0 {
            *steps -= 1;
            if *steps & (between_checks - 1) == 0 {
                control.check()?;
            }
            match self.advance(graph, control) {
                Progress::Working => {}
                news => return Ok(news),
            }
        }
        Ok(Progress::Working)
    }
}

/// This runs a tree search as an engine. Its unit of work is a step.
pub(super) struct OnGraph<'a, S> {
    pub graph: &'a Graph,
    pub search: S,
}

impl<S: TreeSearch> Engine for OnGraph<'_, S> {
    fn run(&mut self, mut work: u64, _: &mut Rng, control: &Control) -> Result<Verdict, Undecided> {
        control.check()?;
        Ok(match self.search.run(self.graph, &mut work, control)? {
            Progress::Working => Verdict::Paused,
            Progress::Exhausted => Verdict::Exhausted,
            Progress::Found => {
                // A step that was cut short may have led to another cycle.
                control.check()?;
                Verdict::Found(self.search.cycle(self.graph))
            }
        })
    }

    fn restart(&mut self, rng: &mut Rng) {
        self.search.restart(self.graph, rng);
    }
}
