//! Searching a board that fits in memory.
//!
//! No one method is best, so they take turns, each round with twice the work: the finder and the
//! auction, which are fast but cannot prove a no, and the complete searches, which can.

mod auction;
mod branch;
mod chain;
mod corners;
mod factor;
mod finder;
mod lister;
mod numbering;
mod sat;
#[cfg(test)]
mod tests;

pub(crate) use branch::Branch;
pub(crate) use corners::corners;
pub(crate) use lister::Lister;

use numbering::Numbering;
use sat::{Sat, Verdict};

use super::dice::Dice;
use super::graph::{Flow, Graph, Node, Partial};
use super::reason::Halt;
use super::task::Task;
use super::{Reason, obstacles, sweep};
use crate::{Cell, Control};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Working,
    Found,
    Exhausted,
}

/// A complete search that meets every loop once, a small step at a time.
pub(crate) trait Search: Clone + Send {
    /// One step. If `control` stops the work meanwhile, it may do less, but stays right.
    fn advance(&mut self, graph: &Graph, control: &Control) -> Progress;

    /// The loop just found.
    fn ring(&self, graph: &Graph) -> Vec<Node>;

    /// Hands over the largest part of the work that has not been begun.
    fn split(&mut self, graph: &Graph) -> Option<Self>;

    /// Advances until there is something to tell, or no `steps` are left.
    fn run(&mut self, graph: &Graph, steps: &mut u64, control: &Control) -> Result<Progress, crate::Undecided> {
        let between_checks = (8192 / graph.len() as u64 + 1).next_power_of_two();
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

/// All methods at work on one board.
pub(crate) struct Searcher<'a> {
    task: &'a Task<'a>,
    pub graph: Graph,
    pub partial: Partial,
    round: u32,
    branch: Option<Branch>,
    numbering: Option<Numbering>,
    sat: Option<Option<Sat>>,
}

impl<'a> Searcher<'a> {
    /// The board has at least two cells, and has passed `obstacles::at_once`.
    pub(crate) fn new(task: &'a Task, control: &Control) -> Result<Self, Halt> {
        let graph = obstacles::graph(task, control)?;
        let partial = obstacles::settle(task, &graph, false, control)?;
        Ok(Self { task, graph, partial, round: 0, branch: None, numbering: None, sat: None })
    }

    /// Searches until the question is decided.
    pub(crate) fn finish(&mut self, dice: &mut Dice, control: &Control) -> Result<Vec<Node>, Halt> {
        loop {
            if let Some(ring) = self.round(dice, control)? {
                return Ok(ring);
            }
        }
    }

    /// The finder alone, with a budget in passes over the board.
    pub(crate) fn find(&self, passes: u64, dice: &mut Dice, control: &Control) -> Result<Option<Vec<Node>>, Halt> {
        Ok(finder::find(&self.graph, &self.partial, passes * self.graph.len() as u64, dice, control)?)
    }

    pub(crate) fn path(&self, ring: &[Node]) -> Vec<Cell> {
        self.graph.path(ring)
    }

    /// Decides the edges that flows and cuts can decide from the outset.
    pub(crate) fn tighten(&mut self, control: &Control) -> Result<(), Halt> {
        obstacles::settle(self.task, &self.graph, true, control)?;
        let mut flow = Flow::new(&self.graph);
        loop {
            let before = self.partial.moment();
            branch::prune(&self.graph, &mut self.partial, &mut flow, control).map_err(|_| Reason::searched())?;
            control.check()?;
            if self.partial.moment() == before {
                return Ok(());
            }
        }
    }

    pub(crate) fn round(&mut self, dice: &mut Dice, control: &Control) -> Result<Option<Vec<Node>>, Halt> {
        let (nodes, lengths) = (self.graph.len() as u64, self.graph.has_lengths_to_keep());
        let passes = 64 << self.round.min(24);
        self.round += 1;
        if !lengths && let Some(ring) = self.find(passes + nodes.min(400), dice, control)? {
            return Ok(Some(ring));
        }
        if self.round == 1 {
            self.tighten(control)?;
        }
        let (graph, partial) = (&self.graph, &self.partial);
        let found = if lengths {
            let numbering = self.numbering.get_or_insert_with(|| Numbering::new(graph, partial.clone()));
            numbering.restart(graph, dice);
            // Long gaps rule out little, and each step costs a pass for each of them.
            let longest = graph.gaps().map(|gap| u64::from(gap.1)).max().unwrap_or(0);
            decide(numbering, graph, passes / (1 + longest / 100).min(32), control)?
        } else {
            let branch = self.branch.get_or_insert_with(|| Branch::thorough(graph, partial.clone()));
            branch.restart(graph);
            decide(branch, graph, passes / 4, control)?
        };
        if found.is_some() || self.round < 3 && nodes < 400 {
            return Ok(found);
        }
        let found = if lengths {
            // Quick prices suit the king and small boards, and slow ones the knight and large boards.
            let mut tries = [(16, 1), (4, 2), (2, 4)].into_iter();
            let bid = |(step, share): (i64, u64)| {
                auction::find(graph, partial, share * passes * nodes, step, dice, control).transpose()
            };
            tries.find_map(bid).transpose()?
        } else {
            sweep::find_ring(graph, partial, passes * nodes, control)?
        };
        if found.is_some() {
            return Ok(found);
        }
        // Clauses are slow to write, so on a large board they wait until that is a small part of the work.
        if self.sat.is_none() && passes < nodes / 4 {
            return Ok(None);
        }
        if self.sat.is_none() {
            self.sat = Some(Sat::new(graph, partial, control)?);
        }
        let Some(Some(sat)) = &mut self.sat else { return Ok(None) };
        match sat.solve(graph, passes * nodes.min(400) / 16, control)? {
            Verdict::Ring(ring) => Ok(Some(ring)),
            Verdict::Impossible => Err(Reason::searched().into()),
            Verdict::Covered | Verdict::Unknown => Ok(None),
        }
    }
}

fn decide(
    search: &mut impl Search,
    graph: &Graph,
    mut steps: u64,
    control: &Control,
) -> Result<Option<Vec<Node>>, Halt> {
    match search.run(graph, &mut steps, control)? {
        Progress::Working => Ok(None),
        // A step that was cut short may have led to another loop.
        Progress::Found => Ok(control.check().map(|()| Some(search.ring(graph)))?),
        Progress::Exhausted => Err(Reason::searched().into()),
    }
}
