//! Cuts the rows, and the columns, into bands.
//!
//! ```text
//! | b | b | … | b |  start  | b | … | b | end | b | … | b |
//! ```
//!
//! The start's band takes what is left over, so it alone can be odd. Each end keeps a margin from
//! the cuts beside it, and ends that are close share a band.

use crate::engine::layout::{Axis, Run};
use crate::{Cell, Size};

pub(super) struct Bands {
    /// The first and the last band of each stretch are runs of their own, since their neighbours differ.
    pub axis: Axis,
    pub start_run: usize,
    pub end_run: usize,
}

impl Bands {
    /// `unit` is even, and `margin` is at least half of it.
    pub(super) fn new(length: u32, unit: u32, margin: u32, start: u32, end: u32) -> Self {
        let [far, width, margin] = [length, unit, margin].map(i64::from);
        // The band round a line, between cuts that are whole bands from `before` and from `after`.
        let around = |line: u32, before: i64, after: i64| {
            let low = (i64::from(line) - margin).min(far - width);
            let high = (i64::from(line) + margin + 1).max(width);
            (low - (low - before).rem_euclid(width)).max(0)..(high + (after - high).rem_euclid(width)).min(far)
        };
        // Cuts before the start's band are counted from 0, and cuts after it from the far edge.
        let home = around(start, 0, far);
        let phase = if end < start { 0 } else { far };
        let away = around(end, phase, phase);
        let special = if start == end {
            vec![home]
        } else if away.end <= home.start {
            vec![away, home]
        } else if home.end <= away.start {
            vec![home, away]
        } else {
            let shared = around(start.min(end), 0, far).start..around(start.max(end), 0, far).end;
            vec![shared]
        };

        let mut axis = Axis::default();
        for band in special.into_iter().chain(std::iter::once(far..far)) {
            let count = (band.start as u32 - axis.len()) / unit;
            for count in [count.min(1), count.saturating_sub(2), u32::from(count > 1)] {
                axis.push(unit, count);
            }
            axis.push((band.end - band.start) as u32, 1);
        }
        Self { start_run: axis.run_of(start), end_run: axis.run_of(end), axis }
    }
}

/// A grid has the bands of the rows, and then those of the columns.
pub(super) struct Grid(pub [Bands; 2]);

/// A tile is a block of the sheet, named by its run of rows and its run of columns.
pub(super) type Tile = [usize; 2];

impl Grid {
    pub(super) fn runs(&self, tile: Tile) -> [Run; 2] {
        [0, 1].map(|axis| self.0[axis].axis.runs[tile[axis]])
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> {
        let [rows, cols] = self.0.each_ref().map(|bands| bands.axis.runs.len());
        (0..rows).flat_map(move |row| (0..cols).map(move |col| [row, col]))
    }

    pub(super) fn sheet_area(&self) -> u64 {
        self.0.iter().map(|bands| u64::from(bands.axis.sheet_len())).product()
    }

    pub(super) fn size(&self, tile: Tile) -> Size {
        let [rows, cols] = self.runs(tile);
        Size::of(rows.width, cols.width)
    }

    /// Returns the top left cell of a tile's first copy on the board.
    pub(super) fn origin(&self, tile: Tile) -> Cell {
        let [rows, cols] = self.runs(tile);
        Cell::new(rows.start, cols.start)
    }

    pub(super) fn on_sheet(&self, tile: Tile, cell: Cell) -> Cell {
        let [rows, cols] = self.runs(tile);
        Cell::new(rows.source + cell.row, cols.source + cell.col)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_band_of_the_start_is_odd() {
        let bands = Bands::new(101, 6, 3, 40, 90);
        let runs = Vec::from_iter(bands.axis.runs.iter().map(|run| (run.width, run.count)));
        assert_eq!(runs, [(6, 1), (6, 4), (6, 1), (11, 1), (6, 1), (6, 4), (6, 1), (12, 1), (6, 1)]);
        assert_eq!([bands.start_run, bands.end_run], [3, 7]);
    }
}
