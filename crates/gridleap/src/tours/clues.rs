//! The cells that a request fixes, as pictures and files show them.

use super::Request;
use crate::Cell;

impl Request {
    /// The chosen start and end, and the cells to reach in order.
    pub(crate) fn ends_and_via(&self) -> ([Option<Cell>; 2], &[Cell]) {
        (self.ends, &self.via)
    }

    /// Whether its numbers give an order, as in Zip. With no cell between them, the ends do so on a walled board.
    fn has_order(&self) -> bool {
        !self.via.is_empty()
            || self.board.walls().len() > 0 && self.board.given_steps().len() == 0 && !self.ends.contains(&None)
    }

    /// The start, the cells to reach in order and the end, if there is an order to keep.
    pub(crate) fn waypoints(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(
            self.ends[0].iter().chain(&self.via).chain(&self.ends[1]).copied().filter(|_| self.has_order()),
        );
        cells.dedup();
        cells
    }

    /// The given steps and the chosen ends.
    pub(crate) fn fixed_steps(&self) -> Vec<(u64, Cell)> {
        match self.problem() {
            Ok(problem) => problem.givens.iter().map(|given| (given.step, given.cell)).collect(),
            Err(_) => self.board.given_steps().collect(),
        }
    }
}
