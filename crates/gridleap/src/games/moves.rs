//! The leaps that a player may make.

use crate::Cell;
use crate::tours::Request;

impl Request {
    /// The cells that may come next in a game, in reading order: those a leap from its last cell that it has not visited,
    /// or any free cell before the first move. [`hint`](Self::hint) tells which of them keep the other rules and win.
    ///
    /// ```
    /// use gridleap::{Cell, Piece, Size, tour::Request};
    /// let request = Request::new(Size::square(3)?, Piece::knight());
    /// assert!(request.legal_moves(&[Cell::new(0, 0), Cell::new(1, 2)]).eq([Cell::new(2, 0)]));
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    pub fn legal_moves(&self, game: &[Cell]) -> impl Iterator<Item = Cell> + use<'_> {
        let mut onward = Vec::new();
        if let Some(&last) = game.last().filter(|&&last| self.board.is_free(last)) {
            onward.extend(self.topology().neighbours(last).filter(|next| !game.contains(next)));
            onward.sort_unstable();
        }
        let first_moves = game.is_empty().then(|| self.board.cells());
        first_moves.into_iter().flatten().chain(onward)
    }

    /// Each free cell in reading order, with the cells that are a leap from it: the graph of the board.
    pub fn neighbours(&self) -> impl Iterator<Item = (Cell, Vec<Cell>)> + use<'_> {
        let topology = self.topology();
        self.board.cells().map(move |cell| (cell, topology.neighbours(cell).collect()))
    }
}
