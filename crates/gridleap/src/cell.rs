//! A place on a board, and the offset between two places.

use std::fmt;

/// A cell, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: u32,
    /// The column, from the left.
    pub col: u32,
}

/// Rows down and columns to the right.
pub(crate) type Offset = (i64, i64);

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    pub(crate) fn offset_to(self, other: Self) -> Offset {
        (i64::from(other.row) - i64::from(self.row), i64::from(other.col) - i64::from(self.col))
    }

    /// Its colour on a chessboard: 0 for that of the top left cell, else 1.
    pub(crate) fn colour(self) -> usize {
        ((self.row ^ self.col) & 1) as usize
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl From<(u32, u32)> for Cell {
    fn from((row, col): (u32, u32)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({}, {})", self.row, self.col))
    }
}
