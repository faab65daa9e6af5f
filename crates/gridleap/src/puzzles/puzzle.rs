//! A finished puzzle.

use super::Kind;
use crate::engine::deduce::Level;
use crate::games::Attempt;
use crate::message::message;
use crate::tours::{Request, Tour};
use crate::{Cell, Error};

/// A puzzle with one solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// What its numbers mean, and what it is called.
    pub kind: Kind,
    /// The board with its clues, and the rules.
    pub request: Request,
    /// Its solution.
    pub solution: Tour,
    /// The rules of this level finish it, and those of the level below do not.
    pub level: Level,
}

impl Puzzle {
    /// Puts together a puzzle that was stored or made elsewhere, to draw or print it. With no given step it is a Zip.
    /// [`Request::explain`] tells whether the solution is the only one, and gives the level.
    ///
    /// # Errors
    /// If the tour does not solve the request, or has more than 2,500 cells.
    pub fn new(request: Request, solution: Tour, level: Level) -> Result<Self, Error> {
        super::require_small(solution.size())?;
        if let Err(fault) = request.check(&Attempt::from_cells(solution.cells(..).collect())) {
            return Err(Error::invalid(message!("the tour does not solve the puzzle: {}", fault.message())));
        }
        Ok(Self { kind: Kind::of(&request), request, solution, level })
    }

    /// The numbers that the blank puzzle shows, from the lowest, each with its cell. They are given steps; or in Zip
    /// the start, the cells to reach in order and the end, counted from 1.
    pub fn clues(&self) -> Vec<(u64, Cell)> {
        self.kind.clues().numbers(&self.request)
    }

    /// What a book would call it, such as "Hidato" or "Knight's tour".
    pub fn title(&self) -> &'static str {
        self.kind.title(self.request.piece())
    }

    /// Whether its walls stop just the moves that cross the lines which show them.
    pub(crate) fn has_walls_as_drawn(&self) -> bool {
        let (board, piece) = (&self.request.board, self.request.piece());
        board.walls().len() == 0 || piece.reach() == 1 && board.clone().with_walls_as_drawn(piece) == *board
    }
}
