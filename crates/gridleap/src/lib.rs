//! Exact answers to grid puzzles on boards of any size.

mod board;
mod control;
mod divisor;
mod error;
mod message;
mod names;
#[cfg(feature = "tour")]
pub mod tour;

pub use board::{Board, Cell, Piece, Size};
pub use control::{Control, Undecided, UndecidedKind};
pub use error::{Error, ErrorKind};
pub use message::Wording;
