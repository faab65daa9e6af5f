//! Turns of the board that a closed tour may have to be unchanged by.

use crate::names::named;
use crate::{Cell, Size};

/// A turn of the board about its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// By 180 degrees.
    Half,
    /// By 90 degrees, on a square board.
    Quarter,
}

named!(export Symmetry, "symmetry": Half "half", Quarter "quarter");

impl Symmetry {
    /// How many turns make a whole one.
    pub(crate) fn order(self) -> u64 {
        match self {
            Self::Half => 2,
            Self::Quarter => 4,
        }
    }

    /// Where a cell goes, clockwise.
    pub(crate) fn turn(self, size: Size, cell: Cell) -> Cell {
        let last = size.last();
        match self {
            Self::Half => Cell::new(last.row - cell.row, last.col - cell.col),
            Self::Quarter => Cell::new(cell.col, last.row - cell.row),
        }
    }
}
