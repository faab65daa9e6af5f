//! Which cells there are, and which are a leap from which. Nothing else in `tour` decides that.

use crate::board::Offset;
use crate::{Board, Cell, Piece, Size};

#[derive(Clone, Debug)]
pub(crate) struct Topology {
    /// Without given steps.
    shape: Board,
    piece: Piece,
}

impl Topology {
    pub(crate) fn new(board: &Board, piece: &Piece) -> Self {
        Self { shape: board.without_steps(), piece: piece.clone() }
    }

    pub(crate) fn rectangle(size: Size, piece: &Piece) -> Self {
        Self { shape: Board::new(size), piece: piece.clone() }
    }

    /// With all other cells as holes.
    pub(crate) fn within(&self, cells: &[Cell]) -> Self {
        Self { shape: self.shape.within(cells), ..self.clone() }
    }

    pub(crate) fn size(&self) -> Size {
        self.shape.size()
    }

    pub(crate) fn piece(&self) -> &Piece {
        &self.piece
    }

    pub(crate) fn cell_count(&self) -> u64 {
        self.shape.free_count()
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.shape.is_free(cell)
    }

    /// In reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.shape.cells()
    }

    /// Whether two of its cells are a leap apart.
    #[inline]
    pub(crate) fn joins(&self, from: Cell, to: Cell) -> bool {
        self.piece.joins(from, to)
    }

    #[inline]
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.landings(cell, self.piece.moves())
    }

    /// The neighbours that come later in reading order, so that each leap is met once.
    #[inline]
    pub(crate) fn later_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let moves = self.piece.moves();
        self.landings(cell, &moves[moves.len() / 2..])
    }

    #[inline]
    fn landings<'a>(&'a self, cell: Cell, moves: &'a [Offset]) -> impl Iterator<Item = Cell> + 'a {
        moves.iter().filter_map(move |&offset| self.size().moved(cell, offset)).filter(|&next| self.contains(next))
    }

    /// The most neighbours that a cell can have.
    pub(crate) fn most_neighbours(&self) -> usize {
        self.piece.moves().len()
    }

    /// Whether every leap lands on the other colour of a chessboard.
    pub(crate) fn changes_colour(&self) -> bool {
        self.piece.changes_colour(self.size())
    }

    /// Whether every cell of the rectangle is there, with just the piece's own moves between them.
    pub(super) fn is_rectangle(&self) -> bool {
        !self.shape.has_holes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joins_and_both_lists_of_neighbours_agree() {
        let board = Board::new(Size::of(5, 6)).with_holes([Cell::new(2, 2), Cell::new(0, 3)]).unwrap();
        let topology = Topology::new(&board, &Piece::pen());
        for cell in topology.cells() {
            let joined = Vec::from_iter(topology.cells().filter(|&other| topology.joins(cell, other)));
            assert_eq!(Vec::from_iter(topology.neighbours(cell)), joined);
            assert!(topology.later_neighbours(cell).eq(joined.into_iter().filter(|&other| other > cell)));
        }
    }
}
