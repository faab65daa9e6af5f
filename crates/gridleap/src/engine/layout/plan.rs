//! A tour as a small sheet that gives each cell its two leaps, and a cell to start from.

use super::Axis;
use crate::cell::Offset;
use crate::{Cell, Piece, Size};

/// A move is an index into the piece's moves.
pub(crate) type Move = u8;
/// What an end of the tour has in place of a second move.
pub(crate) const NO_MOVE: Move = Move::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub rows: Axis,
    pub cols: Axis,
    /// Each cell of the sheet has two moves. The cells are in reading order.
    pub moves: Vec<[Move; 2]>,
    pub start: Cell,
    /// Which of the start's two moves the tour leaves by.
    pub exit: u8,
}

impl Plan {
    pub(crate) fn size(&self) -> Size {
        Size::of(self.rows.len(), self.cols.len())
    }

    /// Where a cell of the board is in `moves`.
    #[inline]
    pub(super) fn index(&self, cell: Cell) -> usize {
        self.rows.to_sheet(cell.row) as usize * self.cols.sheet_len() as usize + self.cols.to_sheet(cell.col) as usize
    }
}

/// A sheet is a plan that is being drawn. Cells are those of the sheet unless said otherwise.
pub(crate) struct Sheet<'a> {
    piece: &'a Piece,
    size: Size,
    plan: Plan,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(piece: &'a Piece, rows: Axis, cols: Axis) -> Self {
        let size = Size::of(rows.sheet_len(), cols.sheet_len());
        let moves = vec![[NO_MOVE; 2]; size.area() as usize];
        Self { piece, size, plan: Plan { rows, cols, moves, start: Cell::default(), exit: 0 } }
    }

    fn code(&self, offset: Offset) -> Move {
        self.piece.moves().binary_search(&offset).map_or(NO_MOVE, |index| index as Move)
    }

    /// Gives one cell a move in place of another, or of none. The move is seen from that cell alone.
    pub(crate) fn replace(&mut self, cell: Cell, old: Option<Offset>, new: Offset) {
        let old = old.map_or(NO_MOVE, |old| self.code(old));
        let new = self.code(new);
        let moves = &mut self.plan.moves[self.size.index(cell)];
        moves[usize::from(moves[0] != old)] = new;
    }

    /// Adds a leap, as seen from both of its cells.
    pub(crate) fn join(&mut self, cell: Cell, (down, right): Offset) {
        self.replace(cell, None, (down, right));
        if let Some(other) = self.size.moved(cell, (down, right)) {
            self.replace(other, None, (-down, -right));
        }
    }

    /// The first cell of the board that shows a cell of the sheet.
    pub(crate) fn first_copy(&self, cell: Cell) -> Cell {
        Cell::new(self.plan.rows.first_copy(cell.row), self.plan.cols.first_copy(cell.col))
    }

    /// The plan that walks the drawing between these cells of the board. A path needs its start.
    pub(crate) fn walk(self, start: Option<Cell>, end: Option<Cell>) -> Plan {
        let Self { piece, mut plan, .. } = self;
        let target = |plan: &Plan, cell: Cell, exit: usize| {
            plan.size().moved(cell, *piece.moves().get(usize::from(plan.moves[plan.index(cell)][exit]))?)
        };
        plan.start = start.or_else(|| target(&plan, end?, 0)).unwrap_or_default();
        // Round a loop, the tour sets off away from its end.
        let exits = [0, 1].map(|exit| target(&plan, plan.start, exit));
        plan.exit = u8::from(exits[0].is_none() || exits[1].is_some() && exits[0] == end);
        // The trace must not fold the start into a repeat.
        plan.rows.isolate(plan.start.row);
        plan.cols.isolate(plan.start.col);
        plan
    }
}
