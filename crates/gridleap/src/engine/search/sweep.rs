//! The frontier sweep as an engine, for narrow boards. Its unit of work is a frontier state.

use super::{Engine, Instance, Verdict};
use crate::engine::frontier::{Ending, Stretch, Sweep, Witness};
use crate::engine::graph::Graph;
use crate::engine::random::{Rng, Variety};
use crate::engine::reason::Halt;
use crate::{Control, Undecided};

pub(super) struct Sweeping<'a> {
    graph: &'a Graph,
    /// There is none if the board is too wide.
    witness: Option<Witness>,
}

impl<'a> Sweeping<'a> {
    pub(super) fn new(
        instance: &'a Instance,
        variety: Variety,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<Self, Halt> {
        let graph = &instance.graph;
        let witness = Sweep::narrowest(graph, instance.tightened(control)?, control)?.map(|sweep| {
            let whole = Stretch { steps: 0..sweep.steps.len(), times: 1 };
            Witness::new(sweep, vec![whole], variety, rng)
        });
        Ok(Self { graph, witness })
    }
}

impl Engine for Sweeping<'_> {
    fn run(&mut self, work: u64, _: &mut Rng, control: &Control) -> Result<Verdict, Undecided> {
        let Some(witness) = &mut self.witness else { return Ok(Verdict::GaveUp) };
        let passages = match witness.run(work, control)? {
            Ending::Found(passages) => passages,
            Ending::Exhausted => return Ok(Verdict::Exhausted),
            Ending::Paused => return Ok(Verdict::Paused),
            Ending::TooWide => return Ok(Verdict::GaveUp),
        };
        Ok(Verdict::Found(witness.sweep.cycle(self.graph, &passages[0].moves)))
    }
}
