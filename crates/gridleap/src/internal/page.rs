//! What only the web page needs.

use serde::Serialize;

use super::json::json_cells;
use crate::engine::reason::Reason;
use crate::files::envelope::{JsonCell, json_cell};
use crate::spiral::{BigSpiral, Spiral};
use crate::tours::{Request, Tour, Trace};
use crate::{Cell, Control, Error, Integer};

/// A control that also tells its progress to a function, for work that no other thread can watch.
pub fn reporting_to(mut control: Control, listener: fn(f64)) -> Control {
    control.listener = Some(listener);
    control
}

/// For each cell in reading order, the cells that are a leap from it.
pub fn neighbours(request: &Request) -> Vec<Vec<Cell>> {
    request.neighbours()
}

/// The first moves of a request's method.
pub fn trace(request: &Request, most: usize, control: &Control) -> Result<Trace, Error> {
    request.trace(most, control)
}

/// The first row and the first column of each block, for a tour that was built of them.
pub fn bands(tour: &Tour) -> Option<[Vec<u32>; 2]> {
    tour.bands()
}

/// The ring of a number that is on the spiral, and the cells in the rings before it.
pub fn ring_of(spiral: &BigSpiral, number: &Integer) -> [Integer; 2] {
    spiral.ring_of(number)
}

/// The ring of the cell so many after the first.
pub fn ring_of_index(spiral: &Spiral, index: u64) -> u64 {
    spiral.ring_of_index(index)
}

/// The move from a number, which is at this point, to the next.
pub fn next_move(spiral: &BigSpiral, number: &Integer, [x, y]: &[Integer; 2]) -> Option<[i64; 2]> {
    let next = spiral.point(&Integer(&number.0 + 1)).ok()?;
    Some([(next.0.0 - &x.0).try_into().ok()?, (next.1.0 - &y.0).try_into().ok()?])
}

/// The marks that make a picture of a no; none for a board that is too large to show.
#[derive(Default, Serialize)]
pub struct JsonDiagram {
    subjects: Vec<JsonCell>,
    others: Vec<JsonCell>,
    shaded: Vec<JsonCell>,
    leaps: Vec<[JsonCell; 2]>,
    key: [&'static str; 3],
}

impl JsonDiagram {
    const LONGEST_SIDE: u32 = 100;

    /// Of the whole board.
    pub fn of(request: &Request, reason: &Reason) -> Self {
        let size = request.board().size();
        if size.rows().max(size.cols()) > Self::LONGEST_SIDE {
            return Self::default();
        }
        let diagram = request.diagram(reason, Cell::default(), size);
        Self {
            subjects: json_cells(&diagram.subjects),
            others: json_cells(&diagram.others),
            shaded: json_cells(&diagram.shaded),
            leaps: diagram.leaps.iter().map(|leap| leap.map(json_cell)).collect(),
            key: diagram.key,
        }
    }
}
