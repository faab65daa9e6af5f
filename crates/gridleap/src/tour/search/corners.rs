//! Traps near the corners and the ends, on a board of any size.
//!
//! Cut a window round each corner and each fixed end. A cell with all its leaps inside the
//! windows needs its two, while the others are let off. If even that cannot be done, no tour can.

use fixedbitset::FixedBitSet;

use super::sat::{Sat, Verdict};
use crate::tour::graph::{Graph, Leaps};
use crate::tour::reason::Halt;
use crate::tour::task::Task;
use crate::tour::{Reason, ReasonKind, obstacles};
use crate::{Cell, Control};

const MOST_CELLS: u64 = 1 << 18;

/// Looks `leaps` leaps out from each corner and end.
pub(crate) fn corners(task: &Task, leaps: u32, budget: u64, control: &Control) -> Result<(), Halt> {
    let (size, last) = (task.size(), task.size().last());
    let radius = leaps * task.piece.reach();
    let span = |centre: u32, last: u32| centre.saturating_sub(radius)..=centre.saturating_add(radius).min(last);
    let square = u64::from(radius.min(size.rows())) * u64::from(radius.min(size.cols()));
    if square > MOST_CELLS / 12 {
        return Ok(());
    }
    // The windows hold no more than twelve such squares.
    control.check_memory(12 * square * Graph::bytes_per_cell(task))?;
    let corners = [Cell::new(0, 0), Cell::new(0, last.col), Cell::new(last.row, 0), last];
    let window = |centre: Cell| {
        span(centre.row, last.row).flat_map(move |row| span(centre.col, last.col).map(move |col| Cell::new(row, col)))
    };
    let centres = corners.into_iter().chain(task.steps.iter().map(|given| given.1));
    let part = Leaps::among(centres.flat_map(window).collect(), size, task.piece);
    if part.cells.len() as u64 == size.area() {
        return Ok(());
    }

    let mut optional = FixedBitSet::with_capacity(part.cells.len() + 2);
    for (node, &cell) in part.cells.iter().enumerate() {
        optional.set(node, task.neighbours(cell).any(|next| part.node(next).is_none()));
    }
    optional.set(part.cells.len(), task.start().is_none());
    optional.set(part.cells.len() + 1, task.end().is_none());
    let (cells, colours) = (part.cells.clone(), obstacles::end_colours(task));
    let mut graph = Graph::new(part, task, |which, node| {
        colours[which].is_none_or(|colour| cells[node as usize].colour() == colour)
    });
    graph.optional = optional;
    let partial = obstacles::settle(task, &graph, true, control)?;
    let Some(mut sat) = Sat::new(&graph, &partial, control)? else { return Ok(()) };
    match sat.solve(&graph, budget, control)? {
        Verdict::Impossible => Err(Reason::new(ReasonKind::Search, &[], |_| {
            "a complete search of the cells near the corners and the ends found no way to cover even those".into()
        })
        .into()),
        _ => Ok(()),
    }
}
