//! Counting by backtracking, with the tree split among the cores.

use crate::tour::dice::Dice;
use crate::tour::graph::Graph;
use crate::tour::search::{Lister, Progress, Search};
use crate::{Control, Undecided, parallel};

/// From this many steps on, a slice is worth threads.
const LONG_SLICE: u64 = 20_000;
/// About twice what one search holds, which leaves room for the graph and the sweep.
const BYTES_PER_EDGE: u64 = 100;

pub(super) struct TreeCount {
    parts: Vec<Lister>,
    loops: u64,
    enough: u64,
    /// Steps so far.
    pub work: u64,
}

impl TreeCount {
    pub(super) fn new(search: Lister, enough: Option<u64>) -> Self {
        Self { parts: vec![search], loops: 0, enough: enough.unwrap_or(u64::MAX), work: 0 }
    }

    /// Does about `steps` steps, counting the loops that are `wanted`; returns the count once it is known.
    pub(super) fn advance(
        &mut self,
        graph: &Graph,
        steps: u64,
        wanted: &(impl Fn(&Lister) -> bool + Sync),
        control: &Control,
    ) -> Result<Option<u64>, Undecided> {
        let (long, mut next) = (steps >= LONG_SLICE, 0);
        // Each part holds a whole search.
        let room = control.memory() / (BYTES_PER_EDGE * graph.edges.len() as u64 + 1);
        while long && next < self.parts.len() && (self.parts.len() as u64) < room.min(4 * parallel::threads() as u64) {
            match self.parts[next].split(graph) {
                Some(part) => self.parts.push(part),
                None => next += 1,
            }
        }
        let (each, missing) = (steps.div_ceil(self.parts.len() as u64), self.enough - self.loops);
        let slices = parallel::map(self.parts.drain(..), long, |mut part| {
            let (mut loops, mut left) = (0, each);
            while left > 0 && loops < missing {
                match part.run(graph, &mut left, control)? {
                    Progress::Found => loops += u64::from(wanted(&part)),
                    Progress::Exhausted => return Ok((None, loops)),
                    Progress::Working => {}
                }
            }
            Ok((Some(part), loops))
        });
        for slice in slices {
            let (rest, loops): (Option<Lister>, u64) = slice?;
            self.parts.extend(rest);
            self.loops += loops;
        }
        self.work += steps;
        Ok((self.parts.is_empty() || self.loops >= self.enough).then_some(self.loops))
    }

    pub(super) fn finish(
        mut self,
        graph: &Graph,
        wanted: impl Fn(&Lister) -> bool + Sync,
        control: &Control,
    ) -> Result<u64, Undecided> {
        loop {
            if let Some(loops) = self.advance(graph, self.work.clamp(1000, 1 << 20), &wanted, control)? {
                return Ok(loops);
            }
        }
    }
}

/// The steps that the whole tree would take, by Knuth's random descents. The mean is right, so
/// the chance that it is a million times too high is at most one in a million.
pub(super) fn estimate(search: Lister, graph: &Graph, control: &Control) -> Result<f64, Undecided> {
    const BEYOND_ALL: f64 = 1e24;
    let (dice, descents) = (&mut Dice::new(0), (4000 / graph.len()).clamp(2, 100));
    let mut total = 0.0;
    for _ in 0..descents {
        let (mut part, mut weight) = (search.clone(), 1.0);
        while total < BEYOND_ALL && part.advance(graph, control) != Progress::Exhausted {
            control.check()?;
            total += weight;
            if let Some(other) = part.split(graph) {
                weight *= 2.0;
                if dice.below(2) == 0 {
                    part = other;
                }
            }
        }
    }
    Ok(total / descents as f64)
}
