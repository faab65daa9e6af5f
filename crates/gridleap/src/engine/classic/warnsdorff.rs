//! Warnsdorff's rule (1823): always leap to the cell with the fewest onward moves.
//!
//! Cells that are hard to reach get visited while that is still possible. Ties go to the cell
//! farthest from the centre. The rule never looks back, so it can get stuck, and that proves nothing.

use super::{BYTES_PER_CELL, LEAPS_PER_CHECK, Walk, Watcher};
use crate::engine::model::Problem;
use crate::engine::reason::Halt;
use crate::message::message;
use crate::wording::Setting;
use crate::{Cell, Control, Undecided, UndecidedKind};

pub(crate) fn warnsdorff<'a>(problem: &'a Problem, watcher: Watcher<'a>, control: &Control) -> Result<Vec<Cell>, Halt> {
    let mut walk = Walk::new(problem, watcher, BYTES_PER_CELL, control)?;
    let mut next = None;
    for (done, cell) in problem.topology.cells().enumerate() {
        control.check_at_step(done)?;
        if walk.allows(cell) && next.is_none_or(|best| walk.rank(cell) < walk.rank(best)) {
            next = Some(cell);
        }
    }
    while let Some(here) = next {
        walk.step_to(here)?;
        if walk.path.len().is_multiple_of(LEAPS_PER_CHECK) {
            control.check()?;
        }
        next = walk.options(here).min_by_key(|&cell| walk.rank(cell));
    }
    if walk.is_tour() {
        return Ok(walk.path);
    }
    let (step, length) = (walk.path.len(), problem.length());
    let here = walk.path.last().copied().unwrap_or_default();
    let trouble = if !walk.is_full() {
        "with nowhere to leap"
    } else if problem.admits(&walk.path) {
        "which does not close the loop that was asked for"
    } else {
        "with a join or the symmetry not kept"
    };
    let message = message!("Warnsdorff's rule got stuck at step {step} of {length}, on {}, {trouble}", here)
        .advising(message!("a tour may still exist: try it with another {}", Setting::Method));
    let mut stuck = Undecided::new(UndecidedKind::Stuck, message);
    stuck.path = walk.path;
    Err(stuck.into())
}

/// What the rule sees after each leap of a path: the cells that it may go to, each with its onward moves.
pub(crate) fn onward_counts(problem: &Problem, path: &[Cell], control: &Control) -> Result<Vec<Vec<(Cell, u8)>>, Halt> {
    let unwatched = &mut |_| true;
    let mut walk = Walk::new(problem, unwatched, BYTES_PER_CELL, control)?;
    let mut counts = Vec::new();
    for &here in path {
        walk.step_to(here)?;
        counts.push(walk.options(here).map(|cell| (cell, walk.onward(cell))).collect());
    }
    Ok(counts)
}
