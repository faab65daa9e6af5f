//! The module that workers search with.

mod antinodes;
mod games;
mod puzzles;
mod tours;
mod walk;
