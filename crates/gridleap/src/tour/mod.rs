//! Tours: number every free cell by the leaps of a piece. In graph theory's words, a tour is a
//! Hamiltonian path, and a closed one a Hamiltonian cycle.
//!
//! Describe what you want with a [`Request`]. Solving it gives an [`Outcome`]: a [`Tour`], or the
//! [`Reason`] why there is none, or the news that a limit ran out.

mod all;
pub(crate) mod certificate;
mod check;
mod classic;
mod clues;
mod construct;
mod count;
mod deduce;
#[cfg(feature = "draw")]
mod diagram;
#[cfg(test)]
mod examples;
mod found;
mod frontier;
mod graph;
mod hint;
mod layout;
mod longest;
mod model;
mod other_piece;
mod proof;
mod puzzle;
mod random;
mod reason;
mod request;
mod sample;
mod search;
mod solve;
mod step_int;
mod stored;
#[cfg(feature = "draw")]
mod trace;
mod trial;

pub use all::Tours;
pub use certificate::Proof;
#[cfg(feature = "text")]
pub(crate) use check::Written;
pub use check::{Attempt, Valid};
pub use count::Counter;
pub use deduce::Level;
pub use found::{Cells, Tour};
pub use hint::{Hint, Loss, Verdict};
#[cfg(feature = "text")]
pub(crate) use layout::Word;
pub use longest::Longest;
pub use model::Symmetry;
pub use puzzle::{Deduction, Explanation, Puzzle, Setter};
pub use reason::{Reason, ReasonKind};
pub use request::{Outcome, Request};
#[cfg(feature = "text")]
pub(crate) use search::engine_names;
pub use solve::Method;
pub use step_int::StepInt;
#[cfg(all(feature = "draw", feature = "text"))]
pub(crate) use trace::Trace;
