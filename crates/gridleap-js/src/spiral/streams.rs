//! Iterators, which cross in batches.

use gridleap::Cell;
use gridleap::spiral::Point;
use wasm_bindgen::prelude::*;

/// Enough to hide the cost of a call, and few enough not to be felt in a frame.
const BATCH: usize = 512;

#[wasm_bindgen]
pub struct Stream(Box<dyn Iterator<Item = [i64; 2]>>);

impl Stream {
    pub fn of_points(points: impl Iterator<Item = Point> + 'static) -> Self {
        Self(Box::new(points.map(|point| [point.x, point.y])))
    }

    pub fn of_cells(cells: impl Iterator<Item = Cell> + 'static) -> Self {
        Self(Box::new(cells.map(|cell| [cell.row.into(), cell.col.into()])))
    }
}

#[wasm_bindgen]
impl Stream {
    /// Two numbers for each of the next items. It is empty at the end.
    pub fn take(&mut self) -> Vec<i64> {
        self.0.by_ref().take(BATCH).flatten().collect()
    }
}
