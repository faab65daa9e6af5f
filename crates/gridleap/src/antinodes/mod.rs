//! Antinodes: cells in line with pairs of antennas (Advent of Code 2024, day 8).
//!
//! ```
//! use gridleap::antinodes::{Antennas, Rule};
//! use gridleap::{Cell, Control, Size};
//! // # . . a . . a . . #
//! let antennas = Antennas::new(Size::new(1, 10)?, [('a', Cell::new(0, 3)), ('a', Cell::new(0, 6))])?;
//! assert_eq!(antennas.count(Rule::Mirror, &Control::new())?, 2);
//! assert_eq!(antennas.count(Rule::Line, &Control::new())?, 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A small or crowded board is marked cell by cell. On any other the antinodes are arithmetic
//! progressions, which are counted without being visited.

mod antennas;
mod cells;
mod count;
mod lines;
mod makers;
mod marks;
mod rule;
mod union;

pub use antennas::Antennas;
pub use cells::Antinodes;
pub use rule::Rule;
