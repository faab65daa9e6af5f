//! Exact answers to grid puzzles on boards of any size.

pub mod antinodes;
mod board;
mod control;
mod divisor;
#[cfg(feature = "draw")]
pub mod draw;
mod error;
#[cfg(feature = "bigint")]
mod integer;
mod message;
mod names;
mod numeral;
mod parallel;
pub mod spiral;
#[cfg(feature = "text")]
pub mod text;
#[cfg(feature = "tour")]
pub mod tour;

pub use board::{Board, Cell, Piece, Size};
pub use control::{Control, Undecided, UndecidedKind};
pub use error::{Error, ErrorKind};
#[cfg(feature = "bigint")]
pub use integer::Integer;
pub use message::Wording;
