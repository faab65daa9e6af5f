//! Tours: number every free cell by the leaps of a piece.
//!
//! Describe what you want with a [`Request`]. Solving it gives an [`Outcome`]: a [`Tour`], or the
//! [`Reason`] why there is none, or the news that a limit ran out.

mod all;
mod blocks;
mod check;
mod classic;
mod count;
mod dice;
mod found;
mod graph;
mod layout;
mod obstacles;
mod reason;
mod request;
#[cfg(test)]
mod samples;
mod search;
mod sets;
mod solve;
mod step_int;
mod stored;
mod sweep;
mod task;

pub use all::Tours;
#[cfg(feature = "text")]
pub(crate) use check::Written;
pub use check::{Attempt, Valid};
pub use count::Counter;
pub use found::{Cells, Tour};
#[cfg(feature = "text")]
pub(crate) use layout::Word;
pub use reason::{Reason, ReasonKind};
pub use request::{Method, Outcome, Request};
pub use step_int::StepInt;
