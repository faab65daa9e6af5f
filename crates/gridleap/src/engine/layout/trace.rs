//! Walks a plan, and leaps over whatever repeats.
//!
//! When the walk leaves the same cell of the sheet by the same move as before, some bands further
//! along one run, it is about to do the same again, shifted. It will go on doing so for as long as
//! the shifted stretch stays in the run, and a division says how long that is. A stretch may hold
//! a repeat along the other axis, so repeats nest two deep.

use super::plan::Plan;
use super::{Axis, Flaw};
use crate::{Cell, Piece};

/// Enough for any plan that is built here, and a bound on the work for one that is read.
const MOST_VISITS_PER_SHEET_CELL: usize = 256;
const MOST_VISITS: usize = 1 << 25;

pub(super) struct Item {
    /// A repeat has its first cell here.
    pub cell: Cell,
    /// The cell's index on the sheet, and the move that it leaves by.
    state: usize,
    pub repeat: Option<Box<Repeat>>,
}

pub(super) struct Repeat {
    pub body: Vec<Item>,
    pub count: u32,
    /// Rows and columns from one copy to the next. One of them is 0.
    pub shift: [i64; 2],
    steps: u64,
    /// The lowest and highest row, then column, of all copies.
    extent: [[i64; 2]; 2],
}

fn lines(cell: Cell) -> [i64; 2] {
    [cell.row.into(), cell.col.into()]
}

impl Item {
    fn steps(&self) -> u64 {
        self.repeat.as_ref().map_or(1, |repeat| repeat.steps)
    }

    fn extent(&self) -> [[i64; 2]; 2] {
        self.repeat.as_ref().map_or(lines(self.cell).map(|line| [line; 2]), |repeat| repeat.extent)
    }
}

pub(super) fn trace(plan: &Plan, piece: &Piece) -> Result<Vec<Item>, Flaw> {
    let size = plan.size();
    let moves = piece.moves();
    let mut items: Vec<Item> = Vec::new();
    let mut last_seen = vec![u32::MAX; 2 * plan.moves.len()];
    let mut cell = plan.start;
    let mut left = size.area();
    let mut came_by = plan.moves[plan.index(cell)][usize::from(plan.exit == 0)];
    for _ in 0..MOST_VISITS.min(MOST_VISITS_PER_SHEET_CELL * plan.moves.len()) {
        let index = plan.index(cell);
        let exit = usize::from(plan.moves[index][0] == came_by);
        if plan.moves[index][1 - exit] != came_by {
            return Err(Flaw("a leap is known to only one of its cells"));
        }
        let state = 2 * index + exit;
        let earlier = last_seen[state] as usize;
        if items.get(earlier).is_some_and(|item| item.state == state)
            && let Some(repeat) = fold(&mut items, earlier, cell, [&plan.rows, &plan.cols])
        {
            let more = i64::from(repeat.count - 1);
            left = left
                .checked_sub(repeat.steps - repeat.steps / u64::from(repeat.count))
                .ok_or(Flaw("it is too long"))?;
            let next = size.moved(cell, (repeat.shift[0] * more, repeat.shift[1] * more));
            items.push(Item { cell: repeat.body[0].cell, state, repeat: Some(Box::new(repeat)) });
            if left == 0 {
                return Ok(items);
            }
            cell = next.ok_or(Flaw("it leaves the board"))?;
            continue;
        }
        last_seen[state] = items.len() as u32;
        items.push(Item { cell, state, repeat: None });
        left -= 1;
        if left == 0 {
            return Ok(items);
        }
        let leaving = usize::from(plan.moves[index][exit]);
        cell = moves.get(leaving).and_then(|&offset| size.moved(cell, offset)).ok_or(Flaw("it ends too soon"))?;
        came_by = (moves.len() - 1 - leaving) as u8;
    }
    Err(Flaw("it does not repeat"))
}

/// Takes the items from `first` on as the body of a repeat, if they can be repeated from `next`.
fn fold(items: &mut Vec<Item>, first: usize, next: Cell, axes: [&Axis; 2]) -> Option<Repeat> {
    let from = lines(items[first].cell);
    let to = lines(next);
    let shift = [to[0] - from[0], to[1] - from[1]];
    let axis = (0..2).find(|&axis| shift[axis] != 0 && shift[1 - axis] == 0)?;
    let run = axes[axis].runs[axes[axis].run_of(to[axis] as u32)];
    let start = i64::from(run.start);
    let end = i64::from(run.end());
    let room = |[low, high]: [i64; 2]| {
        let ahead = if shift[axis] > 0 { end - 1 - high } else { low - start };
        Some(ahead).filter(|&ahead| start <= low && high < end && ahead >= shift[axis].abs())
    };
    let mut extent = items[first].extent();
    let mut steps = 0;
    for item in items[first..].iter().rev() {
        extent = [0, 1]
            .map(|axis| [extent[axis][0].min(item.extent()[axis][0]), extent[axis][1].max(item.extent()[axis][1])]);
        steps += item.steps();
        room(extent[axis])?;
        let too_deep = |inner: &Repeat| inner.shift[axis] != 0 || inner.body.iter().any(|item| item.repeat.is_some());
        if item.repeat.as_deref().is_some_and(too_deep) {
            return None;
        }
    }
    let more = room(extent[axis])? / shift[axis].abs();
    extent[axis][usize::from(shift[axis] > 0)] += more * shift[axis];
    let steps = steps.checked_mul(more as u64 + 1)?;
    Some(Repeat { body: items.split_off(first), count: more as u32 + 1, shift, steps, extent })
}
