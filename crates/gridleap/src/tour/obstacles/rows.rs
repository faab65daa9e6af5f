//! Whole rows of a narrow board that have too few neighbours.
//!
//! ```text
//! A . A . A .     On four rows, the knight's cells A leap only to the cells N, which are as
//! . . . . . .     many. A closed tour would have to alternate A and N, and never get out.
//! ```
//!
//! Such sets are looked for among classes (a row and a colour), by matching each class to one
//! that it leaps to. The cost does not depend on the board's length.

use super::crowding::Crowd;
use crate::message::{Wording, listed};
use crate::tour::Reason;
use crate::tour::task::Task;
use crate::{Cell, Size};

/// A set of classes: bit `2 * row + colour`.
type Classes = u128;
const MOST_ROWS: u32 = Classes::BITS / 2;

pub(super) fn rectangle(task: &Task) -> Result<(), Reason> {
    for across in [false, true] {
        let size = if across { task.size().transposed() } else { task.size() };
        if size.rows() <= MOST_ROWS.min(4 * task.piece.reach()) && size.cols() > 1 {
            Rows::new(task, size, across).judge_all()?;
        }
    }
    Ok(())
}

struct Rows<'a> {
    task: &'a Task<'a>,
    size: Size,
    across: bool,
    targets: Vec<Classes>,
}

fn members(classes: Classes) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(classes), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl<'a> Rows<'a> {
    fn new(task: &'a Task, size: Size, across: bool) -> Self {
        let targets = |class: i64| {
            let fitting = task.piece.moves().iter().filter(|&&(down, right)| {
                (0..i64::from(size.rows())).contains(&(class / 2 + down)) && right.abs() < i64::from(size.cols())
            });
            fitting.fold(0, |set, (down, right)| set | 1 << (2 * (class / 2 + down) + ((class + down + right) & 1)))
        };
        Self { task, size, across, targets: (0..2 * i64::from(size.rows())).map(targets).collect() }
    }

    fn neighbours(&self, classes: Classes) -> Classes {
        members(classes).fold(0, |set, class| set | self.targets[class])
    }

    fn judge_all(&self) -> Result<(), Reason> {
        let mut mates = vec![None; self.targets.len()];
        let classes = 0..self.targets.len();
        let unmatched = classes
            .clone()
            .filter(|&class| !self.rematch(class, &mut mates, &mut 0))
            .fold(0, |set, class| set | 1 << class);
        for mut set in classes.map(|class| 1 << class).chain([unmatched]) {
            // Add the mates of all neighbours, until the set has no more neighbours than members.
            loop {
                let grown = members(self.neighbours(set))
                    .filter_map(|class| mates[class])
                    .fold(set, |set, mate| set | 1 << mate);
                if std::mem::replace(&mut set, grown) == grown {
                    break;
                }
            }
            self.judge(set & !self.neighbours(set))?;
        }
        Ok(())
    }

    fn rematch(&self, class: usize, mates: &mut [Option<usize>], seen: &mut Classes) -> bool {
        for target in members(self.targets[class]) {
            let fresh = *seen >> target & 1 == 0;
            *seen |= 1 << target;
            if fresh && mates[target].is_none_or(|rival| self.rematch(rival, mates, seen)) {
                mates[target] = Some(class);
                return true;
            }
        }
        false
    }

    fn judge(&self, set: Classes) -> Result<(), Reason> {
        if set == 0 {
            return Ok(());
        }
        let holds = |classes: Classes, cell: Cell| {
            classes >> (2 * if self.across { cell.col } else { cell.row } + cell.colour() as u32) & 1 == 1
        };
        let cells = |classes| -> u64 {
            let starts_row = |class: usize| u64::from(class % 2 == class / 2 % 2);
            members(classes).map(|class| (u64::from(self.size.cols()) + starts_row(class)) / 2).sum()
        };
        let around = self.neighbours(set);
        let ends_around = self.task.steps.iter().filter(|given| self.task.ends_on(given.1) && holds(around, given.1));
        let crowd = Crowd {
            members: cells(set),
            ends: self.task.most_ends_in(|cell| holds(set, cell)),
            neighbours: cells(around),
            room: 2 * u128::from(cells(around)) - ends_around.count() as u128,
            leaves_out_cells: cells(set | around) < self.size.area(),
        };
        crowd.judge(self.task, &[], |w| self.describe(set, w))
    }

    fn describe(&self, set: Classes, w: Wording) -> String {
        let corner = w.cell(Cell::default());
        let kinds = [
            (1, format!(" with the colour of {corner}")),
            (2, format!(" without the colour of {corner}")),
            (3, String::new()),
        ];
        let parts = kinds.into_iter().filter_map(|(bits, colour)| {
            let rows: Vec<u32> = (0..self.size.rows()).filter(|row| set >> (2 * row) & 3 == bits).collect();
            let line = if self.across { "column" } else { "row" };
            let plural = if rows.len() > 1 { "s" } else { "" };
            let numbers = listed(rows.iter().map(|&row| w.line(row).to_string()));
            (!rows.is_empty()).then(|| format!("in {line}{plural} {numbers}{colour}"))
        });
        parts.collect::<Vec<_>>().join(", and ")
    }
}
