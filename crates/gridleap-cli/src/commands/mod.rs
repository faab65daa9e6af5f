//! One file to a command.

pub mod antinodes;
pub mod check;
pub mod count;
pub mod hint;
mod longest;
pub mod manual;
pub mod spiral;
pub mod tour;
