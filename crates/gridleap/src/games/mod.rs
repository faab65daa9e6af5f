//! Someone's own steps: checking them, advice on a game so far, and the longest path that is still to be had.

mod check;
mod hint;
mod longest;
mod moves;

#[cfg(feature = "text")]
pub(crate) use check::Written;
pub use check::{Attempt, Valid};
pub use hint::{Hint, Loss, Verdict};
pub use longest::Longest;
