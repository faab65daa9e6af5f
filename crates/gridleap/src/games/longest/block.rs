//! The search of one block. Windows make its cycle longer and branch and cut lowers its bound, in turns, until the two meet.

use super::best::Best;
use super::branch_and_cut::BranchAndCut;
use super::circuit::Circuit;
use super::greedy;
use super::window::Route;
use crate::engine::graph::Flow;
use crate::engine::graph::Node;
use crate::engine::random::Rng;
use crate::{Control, Undecided, UndecidedKind};

/// Branch and cut would be too slow to be of use with a larger tableau.
const LARGEST_TABLEAU: u64 = 1 << 29;
/// Branch and cut gets so many entries of its tableau for each step in a window. That is the larger share of the time, since
/// only it can end the search where the first answer is the best.
const ENTRIES_PER_STEP: u64 = 6000;
/// A turn with so many steps for each node that gains nothing shows that the windows have stalled.
const STEPS_PER_NODE_TO_STALL: u64 = 100;

pub(super) struct BlockSearch<'a> {
    block: &'a Circuit,
    /// No answer in this block has a cycle of more nodes.
    bound: usize,
    /// The nodes that are left once the colours are level, until the first turn has tried them.
    balanced: Vec<Node>,
    route: Option<Route>,
    branch_and_cut: Option<BranchAndCut<'a>>,
    rng: Rng,
}

impl<'a> BlockSearch<'a> {
    /// `most_cells` is a bound on the length of an answer that is known already.
    pub(super) fn new(block: &'a Circuit, most_cells: usize) -> Self {
        let mut search = Self {
            block,
            bound: 0,
            balanced: greedy::balanced(block),
            route: None,
            branch_and_cut: None,
            rng: Rng::new(0),
        };
        let too_many = block.length(block.graph.len()).saturating_sub(most_cells);
        search.set_bound(search.balanced.len().min(block.graph.len().saturating_sub(too_many)));
        search
    }

    fn set_bound(&mut self, nodes: usize) {
        self.bound = nodes.saturating_sub(usize::from(!self.block.allows(nodes)));
    }

    /// No answer in this block has more cells.
    pub(super) fn most_cells(&self) -> usize {
        if self.bound < 3 { 0 } else { self.block.length(self.bound) }
    }

    pub(super) fn is_settled(&self, best: &Best) -> bool {
        best.length() >= self.most_cells()
    }

    /// Gives each side about so much work, in steps of the search of a window.
    pub(super) fn take_turn(&mut self, work: u64, best: &mut Best<'a>) -> Result<(), Undecided> {
        if self.route.is_none() {
            self.begin(best)?;
        }
        let before = best.length();
        self.lengthen(work, best)?;
        // Windows prove nothing, so alone they go on only while they gain, or while a time limit says so.
        let has_stalled = best.length() == before && work > STEPS_PER_NODE_TO_STALL * self.block.graph.len() as u64;
        let may_go_on = best.problem.asks_only_steps() && (!has_stalled || best.control.time_allowed().is_some());
        if !self.is_settled(best) && !may_go_on {
            self.require_room_for_tableau(best.control)?;
        }
        self.lower_bound(work.saturating_mul(ENTRIES_PER_STEP), best)
    }

    /// Tries what costs only a few passes.
    fn begin(&mut self, best: &mut Best) -> Result<(), Undecided> {
        let (block, control) = (self.block, best.control);
        let balanced = std::mem::take(&mut self.balanced);
        let cycle = greedy::deep_cycle(block, control)?;
        best.offer(block, &cycle);
        self.route = Some(Route::of(block, cycle, control)?);
        if self.is_settled(best) {
            return Ok(());
        }
        // Where colours alone are in the way, the other cells mostly have a tour, and the engines for tours find it at any size.
        if balanced.len() == self.bound && best.problem.asks_only_steps() {
            best.probe(block, &balanced)?;
        }
        if !self.is_settled(best) {
            self.set_bound(self.bound.min(Flow::most_edges(&block.graph, control)?));
        }
        Ok(())
    }

    fn lengthen(&mut self, mut work: u64, best: &mut Best) -> Result<(), Undecided> {
        let is_settled = self.is_settled(best);
        let Some(route) = self.route.as_mut().filter(|_| !is_settled) else { return Ok(()) };
        let mut outcome = Ok(());
        while work > 0 && route.cycle.len() < self.bound && outcome.is_ok() {
            outcome = route.lengthen(&self.block.graph, &mut work, &mut self.rng, best.control);
        }
        best.offer(self.block, &route.cycle);
        outcome
    }

    /// Runs branch and cut for about so many entries of its tableau.
    fn lower_bound(&mut self, entries: u64, best: &mut Best<'a>) -> Result<(), Undecided> {
        // The first solution takes about a pivot for each node, and cannot be paused.
        let first_solution = BranchAndCut::entries(self.block).saturating_mul(self.block.graph.len() as u64);
        if self.is_settled(best) || first_solution > entries || self.require_room_for_tableau(best.control).is_err() {
            return Ok(());
        }
        let mut search =
            self.branch_and_cut.take().unwrap_or_else(|| BranchAndCut::new(self.block, best.problem, best.control));
        let pause_at = search.work().saturating_add(entries);
        while !self.is_settled(best) && search.refute(self.bound, pause_at, best)? {
            self.set_bound(self.bound - 1);
        }
        self.branch_and_cut = Some(search);
        Ok(())
    }

    fn require_room_for_tableau(&self, control: &Control) -> Result<(), Undecided> {
        match BranchAndCut::bytes(self.block) {
            bytes @ ..=LARGEST_TABLEAU => control.check_memory(bytes),
            _ => Err(Undecided::new(UndecidedKind::OutOfReach, "the board is too large for a closer bound")),
        }
    }
}
