//! Looking at a tour of any size.

use gridleap::Cell;
use gridleap::tour::Tour;
use wasm_bindgen::prelude::*;

use crate::bridge::Result;

#[wasm_bindgen]
pub struct TourView(Tour);

/// Cells at even distances, row by row. Those beyond any board stay off it.
fn sample(top: u32, left: u32, rows: u32, cols: u32, stride: u32) -> impl Iterator<Item = Cell> {
    let line = move |first: u32, index: u32| first.saturating_add(index.saturating_mul(stride));
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(line(top, row), line(left, col))))
}

#[wasm_bindgen]
impl TourView {
    #[wasm_bindgen(constructor)]
    pub fn new(plan: &[u8]) -> Result<Self> {
        Ok(Self(Tour::from_bytes(plan)?))
    }

    pub fn rows(&self) -> u32 {
        self.0.size().rows()
    }

    pub fn cols(&self) -> u32 {
        self.0.size().cols()
    }

    pub fn steps(&self) -> u64 {
        self.0.step_count()
    }

    pub fn piece(&self) -> String {
        self.0.piece().to_string()
    }

    #[wasm_bindgen(js_name = isClosed)]
    pub fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    /// A row and a column for each of these steps.
    pub fn cells(&self, first: u64, last: u64) -> Vec<u32> {
        self.0.cells(first..=last).flat_map(|cell| [cell.row, cell.col]).collect()
    }

    /// A hole has 0.
    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, row: u32, col: u32) -> u64 {
        self.0.step_at(Cell::new(row, col)).unwrap_or(0)
    }

    #[wasm_bindgen(js_name = stepsIn)]
    pub fn steps_in(&self, top: u32, left: u32, rows: u32, cols: u32, stride: u32) -> Vec<u64> {
        sample(top, left, rows, cols, stride).map(|cell| self.step_at(cell.row, cell.col)).collect()
    }

    #[wasm_bindgen(js_name = roughStepsIn)]
    pub fn rough_steps_in(&self, top: u32, left: u32, rows: u32, cols: u32, stride: u32) -> Vec<f64> {
        self.steps_in(top, left, rows, cols, stride).into_iter().map(|step| step as f64).collect()
    }

    #[wasm_bindgen(js_name = leapsIn)]
    pub fn leaps_in(&self, top: u32, left: u32, rows: u32, cols: u32, stride: u32) -> Vec<i32> {
        let leap = |from: Cell| {
            let to = self.0.cell_at(self.0.step_at(from)?.checked_add(1)?)?;
            // A leap across a seam would be drawn across the whole board.
            self.0.piece().joins(from, to).then(|| [to.row.wrapping_sub(from.row), to.col.wrapping_sub(from.col)])
        };
        sample(top, left, rows, cols, stride)
            .flat_map(|cell| leap(cell).unwrap_or_default())
            .map(u32::cast_signed)
            .collect()
    }
}
