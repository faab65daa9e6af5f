//! Warnsdorff's rule (1823): always leap to the cell with the fewest onward moves.
//!
//! Cells that are hard to reach get visited while that is still possible. Ties go to the cell
//! farthest from the centre. The rule never looks back, so it can get stuck, and that proves nothing.

use super::Walk;
use crate::message::Message;
use crate::tour::task::Task;
use crate::{Cell, Control, Undecided, UndecidedKind};

pub(crate) fn warnsdorff(task: &Task, control: &Control) -> Result<Vec<Cell>, Undecided> {
    let mut walk = Walk::new(task);
    while let Some(next) = walk.options().into_iter().min_by_key(|&cell| walk.rank(cell)) {
        walk.step_to(next);
        if walk.path.len().is_multiple_of(4096) {
            control.check()?;
        }
    }
    if walk.is_tour() {
        return Ok(walk.path);
    }
    let (step, here) = (walk.path.len(), walk.path.last().copied().unwrap_or_default());
    let trouble = if walk.is_full() { "which is no leap from the start" } else { "with nowhere to leap" };
    let message = Message::new(|w| {
        format!(
            "Warnsdorff's rule got stuck at step {step} of {}, on {}, {trouble}; a tour may still exist: try it without {}",
            task.length(),
            w.cell(here),
            w.option("method")
        )
    });
    Err(Undecided::new(UndecidedKind::Stuck, message))
}
