//! Puzzles: solving them as a person would, and making them.

mod deduction;
mod draft;
mod explain;
mod kind;
mod level;
mod next_step;
mod puzzle;
mod reasoning;
mod rules;
mod setter;
mod solver;
mod thinning;
mod unsolvable;
mod walls;

pub use deduction::{Deduction, Shading};
pub use explain::{Explanation, Grading};
pub(crate) use kind::Clues;
pub use kind::Kind;
pub use level::Level;
pub use next_step::{Entry, NextStep, Tutor};
pub use puzzle::Puzzle;
#[cfg(feature = "draw")]
pub(crate) use rules::wall_rule;
pub use setter::Setter;

use crate::{Error, Size};

/// The most cells of a puzzle.
const MOST_CELLS: u64 = 2500;

pub(crate) fn require_small(size: Size) -> Result<(), Error> {
    if size.area() <= MOST_CELLS {
        Ok(())
    } else {
        Err(Error::limit(format!("a puzzle has up to {MOST_CELLS} cells, and {size} has more")))
    }
}
