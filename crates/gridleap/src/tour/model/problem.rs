//! A request as the solvers see it: the start and the end are just two more given steps.

use super::Topology;
use crate::{Board, Cell, Piece, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Given {
    pub step: u64,
    pub cell: Cell,
}

/// One of the two ends of a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    First,
    Last,
}

impl End {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Last];
}

/// A chosen end that has the step or the cell of a given step, but not both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clash {
    pub chosen: Given,
    pub given: Given,
}

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub topology: Topology,
    pub closed: bool,
    /// Lowest step first. No step or cell occurs twice.
    pub givens: Vec<Given>,
}

impl Problem {
    pub(crate) fn new(board: &Board, piece: &Piece, closed: bool, ends: [Option<Cell>; 2]) -> Result<Self, Clash> {
        let mut givens = Vec::from_iter(board.given_steps().map(|(step, cell)| Given { step, cell }));
        for (step, cell) in [1, board.free_count()].into_iter().zip(ends) {
            let Some(cell) = cell else { continue };
            let chosen = Given { step, cell };
            if let Some(&given) = givens.iter().find(|given| (given.step == step) != (given.cell == cell)) {
                return Err(Clash { chosen, given });
            }
            if let Err(index) = givens.binary_search(&chosen) {
                givens.insert(index, chosen);
            }
        }
        Ok(Self { topology: Topology::new(board, piece), closed, givens })
    }

    pub(crate) fn size(&self) -> Size {
        self.topology.size()
    }

    /// The number of steps in a tour.
    pub(crate) fn length(&self) -> u64 {
        self.topology.cell_count()
    }

    pub(crate) fn start(&self) -> Option<Cell> {
        self.givens.first().filter(|given| given.step == 1).map(|given| given.cell)
    }

    pub(crate) fn end(&self) -> Option<Cell> {
        self.givens.last().filter(|given| given.step == self.length()).map(|given| given.cell)
    }

    pub(crate) fn cell_of(&self, end: End) -> Option<Cell> {
        match end {
            End::First => self.start(),
            End::Last => self.end(),
        }
    }

    pub(crate) fn step_at(&self, cell: Cell) -> Option<u64> {
        self.givens.iter().find(|given| given.cell == cell).map(|given| given.step)
    }

    pub(super) fn is_end(&self, given: &Given) -> bool {
        given.step == 1 || given.step == self.length()
    }

    /// Whether no step is given but the first and the last.
    pub(crate) fn gives_only_ends(&self) -> bool {
        self.givens.iter().all(|given| self.is_end(given))
    }

    /// The most ends of an open tour that may lie in a set of cells.
    pub(crate) fn most_ends_in(&self, contains: impl Fn(Cell) -> bool) -> u64 {
        End::BOTH.into_iter().filter(|&end| !self.closed && self.cell_of(end).is_none_or(&contains)).count() as u64
    }
}
