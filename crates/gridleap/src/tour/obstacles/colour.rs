//! Where every leap changes colour, odd steps are on one colour and even steps on the other.

use crate::Cell;
use crate::message::counted;
use crate::tour::task::Task;
use crate::tour::{Reason, ReasonKind};

/// The colour that step 1 must have on a whole rectangle, if it must have one.
pub(super) fn rectangle(task: &Task) -> Result<Option<usize>, Reason> {
    if !task.piece.changes_colour(task.size()) {
        return Ok(None);
    }
    let cells = task.length();
    first_colour(task, [cells.div_ceil(2), cells / 2], Cell::colour)
}

/// The same for any two-colouring with these numbers of cells.
pub(super) fn first_colour(
    task: &Task,
    counts: [u64; 2],
    mut colour: impl FnMut(Cell) -> usize,
) -> Result<Option<usize>, Reason> {
    let rule = if task.piece.changes_colour(task.size()) {
        format!("{} changes colour at every leap", task.piece.noun())
    } else {
        format!("this board can be painted in two colours so that {} changes colour at every leap", task.piece.noun())
    };
    let (more, fewer) = (counts[0].max(counts[1]), counts[0].min(counts[1]));
    if more - fewer > u64::from(!task.closed) {
        let needs = if task.closed {
            "a closed tour has as many cells of each"
        } else {
            "the colours of a tour differ by one cell at most"
        };
        return Err(Reason::new(ReasonKind::Colour, &[], |_| {
            format!(
                "{rule}, so {needs}; the board has {} of one colour and {fewer} of the other",
                counted(more, "cell")
            )
        }));
    }
    let mut implied = |(step, cell): (u64, Cell)| colour(cell) ^ ((step - 1) % 2) as usize;
    if more > fewer {
        let majority = usize::from(counts[1] == more);
        let Some(&(step, cell)) = task.steps.iter().find(|&&given| implied(given) != majority) else {
            return Ok(Some(majority));
        };
        let (own, other) = if step % 2 == 1 { (more, fewer) } else { (fewer, more) };
        let what = match step {
            1 => "a tour starts".to_owned(),
            _ if step == task.length() => "a tour ends".to_owned(),
            _ => format!("step {step} is"),
        };
        let beside = [(0, -1), (0, 1), (-1, 0), (1, 0)].into_iter().find_map(|offset| task.size().moved(cell, offset));
        let better = beside.filter(|_| task.is_plain() && task.piece.changes_colour(task.size()));
        return Err(Reason::new(ReasonKind::Colour, &[cell], |w| {
            let hint = better.map_or(String::new(), |better| format!(". Try {}", w.cell(better)));
            format!(
                "{rule}, so {what} on the colour that has {}; {} is one of the other {other}{hint}",
                counted(own, "cell"),
                w.cell(cell)
            )
        }));
    }
    let Some(&(first_step, first)) = task.steps.first() else { return Ok(None) };
    let start = implied((first_step, first));
    let Some(&(step, cell)) = task.steps.iter().find(|&&given| implied(given) != start) else { return Ok(Some(start)) };
    let (should, does) = if (step - first_step) % 2 == 0 {
        ("the same colour", "do not")
    } else {
        ("different colours", "have the same")
    };
    Err(Reason::new(ReasonKind::Colour, &[first, cell], |w| {
        format!("{rule}, so steps {first_step} and {step} have {should}; {} and {} {does}", w.cell(first), w.cell(cell))
    }))
}
