//! Traps near the corners and the ends, on a board of any size.
//!
//! Cut a window round each corner and each fixed end. A cell with all its leaps inside the
//! windows needs its two, while the others are let off. If even that cannot be done, no tour can.

use crate::engine::graph::{Graph, Leaps};
use crate::engine::model::Rectangle;
use crate::engine::proof;
use crate::engine::random::Rng;
use crate::engine::reason::{Extent, Halt, Obstacle, Reason};
use crate::engine::search::{Engine, Instance, Sat, Verdict};
use crate::{Cell, Control};

const MOST_CELLS: u64 = 1 << 18;
/// Each corner's window is one square of the radius, and each end's is four.
const MOST_SQUARES: u64 = 12;

/// Looks `leaps` leaps out from each corner and end, for so many decisions.
pub(super) fn trap(rectangle: &Rectangle, leaps: u32, work: u64, control: &Control) -> Result<(), Halt> {
    let size = rectangle.size();
    let radius = leaps * rectangle.piece().reach();
    let most_cells = MOST_SQUARES * u64::from(radius.min(size.rows())) * u64::from(radius.min(size.cols()));
    if most_cells > MOST_CELLS {
        return Ok(());
    }
    control.check_memory(most_cells * Graph::bytes_per_cell(rectangle))?;
    let windows = Leaps::among(&rectangle.topology, windows(rectangle, radius), control)?;
    if windows.boundary.is_empty() {
        return Ok(());
    }
    match search(rectangle, &windows, work, control) {
        Err(Halt::Impossible(reason)) => {
            Err(proof::explain_within(rectangle, windows, control).unwrap_or(reason).into())
        }
        outcome => outcome,
    }
}

fn windows(rectangle: &Rectangle, radius: u32) -> Vec<Cell> {
    let last = rectangle.size().last();
    let span = |centre: u32, last: u32| centre.saturating_sub(radius)..=centre.saturating_add(radius).min(last);
    let window = |centre: Cell| {
        span(centre.row, last.row).flat_map(move |row| span(centre.col, last.col).map(move |col| Cell::new(row, col)))
    };
    let corners = [Cell::new(0, 0), Cell::new(0, last.col), Cell::new(last.row, 0), last];
    corners.into_iter().chain(rectangle.givens.iter().map(|given| given.cell)).flat_map(window).collect()
}

fn search(rectangle: &Rectangle, windows: &Leaps, work: u64, control: &Control) -> Result<(), Halt> {
    let may_end = |end, node| rectangle.may_end(end, windows.cells[node as usize]);
    let instance = Instance::of(Graph::new(windows.clone(), rectangle, may_end, control)?, control)?;
    let mut sat = Sat::new(&instance.graph, instance.tightened(control)?, control)?;
    match sat.run(work, &mut Rng::new(0), control)? {
        Verdict::Exhausted => Err(Reason::from(Obstacle::Searched(Extent::Corners)).into()),
        Verdict::Found(_) | Verdict::Paused | Verdict::GaveUp => Ok(()),
    }
}
