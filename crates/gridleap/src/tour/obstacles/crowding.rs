//! A set of cells that needs more leaps than its neighbours can take.

use crate::Cell;
use crate::message::{Wording, counted};
use crate::tour::task::Task;
use crate::tour::{Reason, ReasonKind};

pub(super) struct Crowd {
    pub members: u64,
    /// The most tour ends among the members.
    pub ends: u64,
    pub neighbours: u64,
    /// The leaps from members that the neighbours can take in all.
    pub room: u128,
    /// Whether the members and their neighbours must also be joined to the rest of the board.
    pub leaves_out_cells: bool,
}

impl Crowd {
    /// A no, if the numbers give one. `describe` says which the members are.
    pub(super) fn judge(
        &self,
        task: &Task,
        cells: &[Cell],
        describe: impl Fn(Wording) -> String,
    ) -> Result<(), Reason> {
        let need = (2 * u128::from(self.members)).saturating_sub(self.ends.into());
        let exits = if self.leaves_out_cells && need <= self.room { 1 + u128::from(task.closed) } else { 0 };
        if need + exits <= self.room {
            return Ok(());
        }
        let ends = ["", ", less one for an end of the tour", ", less two for the tour's ends"][self.ends as usize];
        let rest = match exits {
            0 => String::new(),
            _ => format!(", and must keep {exits} to reach the rest of the board"),
        };
        Err(Reason::new(ReasonKind::TooFewNeighbours, cells, |w| {
            format!(
                "the {} {} need {need} leaps (two each{ends}), but the {} within one leap of them can take only {}{rest}",
                counted(self.members, "cell"),
                describe(w),
                counted(self.neighbours, "cell"),
                self.room
            )
        }))
    }
}
