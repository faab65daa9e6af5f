//! A request as the solvers see it: the start and the end are just two more given steps.

use std::collections::BTreeMap;

use super::{Reason, ReasonKind};
use crate::{Board, Cell, Piece, Size};

#[derive(Clone, Debug)]
pub(crate) struct Task<'a> {
    pub board: &'a Board,
    pub piece: &'a Piece,
    pub closed: bool,
    /// Every fixed step, lowest first. No cell occurs twice.
    pub steps: Vec<(u64, Cell)>,
}

impl<'a> Task<'a> {
    /// Fails if an end contradicts the board's given steps.
    pub(crate) fn new(
        board: &'a Board,
        piece: &'a Piece,
        closed: bool,
        [start, end]: [Option<Cell>; 2],
    ) -> Result<Self, Reason> {
        let mut steps: BTreeMap<u64, Cell> = board.given_steps().collect();
        for (step, cell) in [(1, start), (board.free_count(), end)] {
            let Some(cell) = cell else { continue };
            if let Some((given, place)) = board.given_steps().find(|&(given, place)| (given == step) != (place == cell))
            {
                return Err(Reason::new(ReasonKind::GivenSteps, &[cell, place], |w| {
                    format!(
                        "step {step} cannot be at {}: the board has step {given} at {}",
                        w.cell(cell),
                        w.cell(place)
                    )
                }));
            }
            steps.insert(step, cell);
        }
        Ok(Self { board, piece, closed, steps: steps.into_iter().collect() })
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    /// The number of steps in a tour.
    pub(crate) fn length(&self) -> u64 {
        self.board.free_count()
    }

    pub(crate) fn start(&self) -> Option<Cell> {
        self.steps.first().filter(|given| given.0 == 1).map(|given| given.1)
    }

    pub(crate) fn end(&self) -> Option<Cell> {
        self.steps.last().filter(|given| given.0 == self.length()).map(|given| given.1)
    }

    /// Whether no step is fixed but the first and the last.
    pub(crate) fn fixes_only_ends(&self) -> bool {
        self.steps.iter().all(|&(step, _)| step == 1 || step == self.length())
    }

    /// A whole rectangle with at most its ends fixed: what can be done at any size.
    pub(crate) fn is_plain(&self) -> bool {
        !self.board.has_holes() && self.fixes_only_ends()
    }

    /// The most tour ends that may lie in a set of cells.
    pub(crate) fn most_ends_in(&self, contains: impl Fn(Cell) -> bool) -> u64 {
        let ends = [self.start(), self.end()];
        ends.iter().filter(|end| !self.closed && end.is_none_or(&contains)).count() as u64
    }

    /// Whether an open tour must start or end on this cell.
    pub(crate) fn ends_on(&self, cell: Cell) -> bool {
        !self.closed && [self.start(), self.end()].contains(&Some(cell))
    }

    /// The free cells one leap away.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let board = self.board;
        self.piece.neighbours(board.size(), cell).filter(move |&next| board.is_free(next))
    }
}
