//! How a tour is held, so that any step is found at once.
//!
//! A searched board is simply [`Listed`]. A constructed one goes through three forms, none of
//! which grows with the board:
//!
//! 1. a [`Plan`]: a small sheet of leaps, and how often each band of it is repeated;
//! 2. a `Program`, traced from the plan: the tour as two nested loops, for step → cell;
//! 3. a `Table`, built from the program: each step as a linear function, for cell → step.
//!
//! A wrapped or symmetric tour of any size is [`Assembled`] from a few of those.

mod assembled;
mod axis;
mod fill;
mod listed;
mod plan;
mod program;
mod slices;
mod starts;
mod stream;
mod table;
mod trace;

pub(crate) use assembled::{Assembled, Part, Segment};
pub(crate) use axis::{Axis, Run};
pub(crate) use fill::Word;
pub(crate) use listed::Listed;
pub(crate) use plan::{Plan, Sheet};

use program::Program;
use table::Table;

use super::model::Topology;
use crate::Cell;

/// A flaw says why a plan or a list of cells is no tour.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flaw(pub &'static str);

pub(crate) struct Repeating {
    pub plan: Plan,
    program: Program,
    table: Table,
}

impl Repeating {
    /// Succeeds only if the plan is a tour: the table shows that every cell is visited once, and
    /// the program that every move is a leap.
    pub(crate) fn new(plan: Plan, topology: &Topology) -> Result<Self, Flaw> {
        if plan.size() != topology.size() || !topology.is_full() {
            return Err(Flaw("it has another size"));
        }
        let items = trace::trace(&plan, topology.piece())?;
        let program = Program::new(&items);
        let table = Table::new(&plan, &program)?;
        program.check_leaps(topology)?;
        Ok(Self { plan, program, table })
    }
}

// There is one to a tour, behind an `Arc`; a box would only slow the look-ups.
#[allow(clippy::large_enum_variant)]
pub(crate) enum Layout {
    Listed(Listed),
    Repeating(Repeating),
    Assembled(Assembled),
}

/// Steps count from 1, and all arguments are in range.
impl Layout {
    #[inline]
    pub(crate) fn cell_at(&self, step: u64) -> Cell {
        match self {
            Self::Listed(listed) => listed.cells[step as usize - 1],
            Self::Repeating(repeating) => repeating.program.cell_at(step - 1),
            Self::Assembled(assembled) => assembled.cell_at(step),
        }
    }

    /// A hole has step 0.
    #[inline]
    pub(crate) fn step_at(&self, cell: Cell) -> u64 {
        match self {
            Self::Listed(listed) => listed.row(cell, 1)[0].into(),
            Self::Repeating(repeating) => repeating.table.step_at(cell),
            Self::Assembled(assembled) => assembled.step_at(cell),
        }
    }

    pub(crate) fn cells_at(&self, steps: &[u64], out: &mut [Cell]) {
        match self {
            Self::Repeating(repeating) => repeating.program.cells_at(steps, out),
            _ => {
                for (slot, &step) in out.iter_mut().zip(steps) {
                    *slot = self.cell_at(step);
                }
            }
        }
    }

    pub(crate) fn steps_at(&self, cells: &[Cell], out: &mut [u64]) {
        match self {
            Self::Repeating(repeating) => slices::steps_at(&repeating.table, cells, out),
            _ => {
                for (slot, &cell) in out.iter_mut().zip(cells) {
                    *slot = self.step_at(cell);
                }
            }
        }
    }

    pub(crate) fn fill_run(&self, first_step: u64, out: &mut [Cell]) {
        match self {
            Self::Listed(listed) => out.copy_from_slice(&listed.cells[first_step as usize - 1..][..out.len()]),
            Self::Repeating(repeating) => repeating.program.fill(first_step - 1, out),
            Self::Assembled(assembled) => {
                for (slot, step) in out.iter_mut().zip(first_step..=u64::MAX) {
                    *slot = assembled.cell_at(step);
                }
            }
        }
    }

    /// Fills rows of `width` steps, the first of which begins at `corner`.
    pub(crate) fn fill_rows<T: Word>(&self, corner: Cell, width: usize, out: &mut [T]) {
        match self {
            Self::Listed(listed) => {
                for (down, row) in (0..).zip(out.chunks_mut(width)) {
                    let steps = listed.row(Cell::new(corner.row + down, corner.col), width);
                    for (slot, &step) in row.iter_mut().zip(steps) {
                        *slot = T::wrap(step.into());
                    }
                }
            }
            Self::Repeating(repeating) => fill::rows(&repeating.table, corner, width, out),
            Self::Assembled(assembled) => {
                for (row, steps) in (corner.row..=u32::MAX).zip(out.chunks_mut(width)) {
                    for (slot, col) in steps.iter_mut().zip(corner.col..=u32::MAX) {
                        *slot = T::wrap(assembled.step_at(Cell::new(row, col)));
                    }
                }
            }
        }
    }
}
