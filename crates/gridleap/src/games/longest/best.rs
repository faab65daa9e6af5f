//! The best answer so far.

use super::Longest;
use super::circuit::Circuit;
use crate::engine::graph::Node;
use crate::engine::model::Problem;
use crate::engine::proof;
use crate::engine::reason::Halt;
use crate::tours::solve;
use crate::{Cell, Control, Undecided};

/// A set of cells that a bound suggests gets so many rounds of search for a tour.
const ROUNDS_FOR_A_PROBE: u32 = 1;

pub(super) struct Best<'a> {
    /// The problem lacks the end, whose step depends on the length.
    pub problem: &'a Problem,
    pub end: Option<Cell>,
    pub path: Vec<Cell>,
    pub control: &'a Control,
}

impl Best<'_> {
    pub(super) fn keep(&mut self, path: Vec<Cell>) {
        if self.problem.admits(&path) {
            self.path = path;
        }
    }

    /// The problem of a tour of just these cells.
    fn restricted(&self, cells: &[Cell]) -> Result<Problem, Halt> {
        Ok(self.problem.within(cells).ending_on(self.end)?)
    }

    pub(super) fn finish_with(
        &self,
        path: &[Cell],
        bound: usize,
        undecided: Option<Undecided>,
    ) -> Result<Longest, Halt> {
        let problem = self.restricted(path)?;
        proof::at_once_of_steps(&problem)?;
        Ok(Longest { tour: solve::listed(&problem, path.to_vec())?, bound: bound as u64, undecided })
    }

    /// Returns the number of cells in the best answer.
    pub(super) fn length(&self) -> usize {
        self.path.len()
    }

    pub(super) fn offer(&mut self, circuit: &Circuit, cycle: &[Node]) {
        if circuit.length(cycle.len().max(circuit.required.len())) > self.length() {
            self.keep(circuit.path(cycle.to_vec(), self.end.is_some()));
        }
    }

    /// Looks for a tour of just these nodes and the chain, and keeps it. Returns whether there is proved to be none.
    pub(super) fn probe(&mut self, circuit: &Circuit, nodes: &[Node]) -> Result<bool, Undecided> {
        let cells = circuit.cells(nodes);
        if !self.problem.required_cells().iter().all(|cell| cells.contains(cell)) {
            return Ok(true);
        }
        // Branching on edges knows nothing of an order or a symmetry, so with those each set is decided here.
        let rounds = if self.problem.asks_only_steps() { ROUNDS_FOR_A_PROBE } else { u32::MAX };
        match self.restricted(&cells).and_then(|problem| solve::decide(&problem, rounds, self.control)) {
            Ok(Some(tour)) => self.path = tour.cells(..).collect(),
            Ok(None) => {}
            Err(Halt::Impossible(_)) => return Ok(true),
            Err(Halt::Undecided(undecided)) => return Err(undecided),
        }
        Ok(false)
    }
}
