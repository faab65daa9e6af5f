//! A thin rectangle laid flat, and short models of it in which the long stretches between its ends and its edges are cut down.

use crate::cell::Offset;
use crate::engine::layout::{Axis, Sheet};
use crate::engine::model::Rectangle;
use crate::{Cell, Size};

pub(super) struct Flat<'a> {
    pub rectangle: &'a Rectangle,
    /// The flat form has no more rows than columns.
    pub size: Size,
    is_upright: bool,
}

/// A model leaves these columns out. They are an even number, so that every cell keeps its colour.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub first: u32,
    pub columns: u32,
}

/// Returns the model's column for one of the board's, which must not be cut out unless it is the first of its cut.
pub(super) fn in_model(cuts: &[Cut], col: u32) -> u32 {
    col - cuts.iter().filter(|cut| cut.first < col).map(|cut| cut.columns).sum::<u32>()
}

impl<'a> Flat<'a> {
    pub(super) fn new(rectangle: &'a Rectangle) -> Self {
        let is_upright = rectangle.size().rows() > rectangle.size().cols();
        let size = if is_upright { rectangle.size().transposed() } else { rectangle.size() };
        Self { rectangle, size, is_upright }
    }

    /// Maps a cell from the board to its flat form, or back.
    pub(super) fn turned(&self, cell: Cell) -> Cell {
        if self.is_upright { cell.transposed() } else { cell }
    }

    pub(super) fn turned_leap(&self, (down, right): Offset) -> Offset {
        if self.is_upright { (right, down) } else { (down, right) }
    }

    /// Cuts as many whole periods as it can from each stretch, leaving so many columns before and after them.
    pub(super) fn cuts(&self, period: u32, [before, after]: [u32; 2]) -> Vec<Cut> {
        let ends = self.rectangle.givens.iter().map(|given| self.turned(given.cell).col);
        let mut landmarks: Vec<u32> = ends.chain([0, self.size.cols() - 1]).collect();
        landmarks.sort_unstable();
        let cut = |pair: &[u32]| {
            let periods = (pair[1] - pair[0]).checked_sub(before + after)? / period;
            (periods > 0).then(|| Cut { first: pair[0] + before, columns: periods * period })
        };
        landmarks.windows(2).filter_map(cut).collect()
    }

    pub(super) fn model(&self, cuts: &[Cut]) -> Option<Rectangle> {
        let Self { rectangle, size, .. } = *self;
        let moved = |end: Cell| Cell::new(self.turned(end).row, in_model(cuts, self.turned(end).col));
        let ends = [rectangle.start(), rectangle.end()].map(|end| end.map(moved));
        Rectangle::new(Size::of(size.rows(), in_model(cuts, size.cols())), rectangle.piece(), rectangle.closed, ends)
    }

    /// Returns an empty sheet that is turned as the board is, with these bands along its length.
    pub(super) fn sheet(&self, along: Axis) -> Sheet<'a> {
        let mut across = Axis::default();
        across.push(self.size.rows(), 1);
        let [rows, cols] = if self.is_upright { [along, across] } else { [across, along] };
        Sheet::new(self.rectangle.piece(), rows, cols)
    }
}
