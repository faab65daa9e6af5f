//! The nouns that every job shares. Each is valid once built.

mod cell;
mod drawn_walls;
mod piece;
mod shape;
mod size;

pub use cell::Cell;
pub(crate) use cell::Offset;
pub use piece::Piece;
pub use shape::{Board, Wrap};
pub use size::Size;
