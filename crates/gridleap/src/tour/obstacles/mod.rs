//! Cheap proofs that there is no tour, each with a sentence that can be checked by hand.

mod colour;
mod crowding;
mod drawn;
mod reach;
mod rows;
mod steps;

pub(crate) use drawn::{graph, settle};

use super::task::Task;
use super::{Reason, ReasonKind};

/// The proofs whose cost does not grow with the board.
pub(crate) fn at_once(task: &Task) -> Result<(), Reason> {
    if task.closed && task.length() < 3 {
        let cells = task.length();
        return Err(Reason::new(ReasonKind::TooFewLeaps, &[], |_| {
            format!("a closed tour has at least 3 cells, and the board has {cells}")
        }));
    }
    steps::consecutive(task)?;
    if task.length() > 1 && !task.board.has_holes() {
        reach::rectangle(task)?;
        colour::rectangle(task)?;
        rows::rectangle(task)?;
    }
    Ok(())
}

/// Where a free start and a free end may lie on a plain rectangle: a chessboard colour, or anywhere.
pub(crate) fn end_colours(task: &Task) -> [Option<usize>; 2] {
    let start = colour::rectangle(task).ok().flatten();
    let start = start.or(task.piece.changes_colour(task.size()).then_some(0));
    [start, start.map(|colour| colour ^ ((task.length() - 1) % 2) as usize)]
}
