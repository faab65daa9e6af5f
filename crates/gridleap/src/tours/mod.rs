//! What is asked of a tour, and the answers: one tour, all of them, or the evidence that there is none.

mod all;
pub(crate) mod certificate;
mod clues;
#[cfg(feature = "draw")]
mod diagram;
mod found;
mod other_piece;
mod request;
pub(crate) mod solve;
mod step_int;
mod stored;
#[cfg(feature = "draw")]
mod trace;
mod trial;

pub use all::Tours;
pub use certificate::Proof;
pub use found::{Cells, Tour};
pub use request::{Outcome, Request};
pub use solve::Method;
pub use step_int::StepInt;
#[cfg(all(feature = "draw", feature = "text"))]
pub(crate) use trace::Trace;
