//! Exact answers to grid puzzles on boards of any size, by structure instead of brute force.
//!
//! | module | job | feature |
//! |---|---|---|
//! | `tour` | Find, count and check tours by the knight or any other leaper | `tour`, on by default |
//! | [`spiral`] | Number to cell and back | none; `bigint` beyond 64 bits |
//! | [`antinodes`] | Cells in line with pairs of antennas | none |
//! | `text` | Read what people type, and write fast | `text` |
//! | `draw` | SVG, PNG, PDF and GIF pictures | `draw` |
//!
//! Rows and columns count from 0, and steps from 1. Nothing here prints, exits or panics on input:
//! bad input is an [`Error`], and work that meets a limit of its [`Control`] is [`Undecided`], which
//! is never a no. With the default feature `threads`, counting and writing use all cores, and give the
//! same results.

// Shared helpers serve features that may be off. With all of them on, dead code is still an error.
#![cfg_attr(not(all(feature = "text", feature = "draw")), allow(dead_code))]

pub mod antinodes;
mod board;
mod control;
mod divisor;
#[cfg(feature = "draw")]
pub mod draw;
mod error;
#[cfg(feature = "bigint")]
mod integer;
#[cfg(feature = "text")]
#[doc(hidden)]
pub mod internal;
mod message;
mod names;
mod numeral;
mod parallel;
pub mod spiral;
#[cfg(all(test, feature = "tour"))]
mod sweeps;
#[cfg(feature = "text")]
pub mod text;
#[cfg(feature = "tour")]
pub mod tour;

pub use board::{Board, Cell, Piece, Size, Wrap};
pub use control::{Control, Undecided, UndecidedKind};
pub use error::{Error, ErrorKind};
#[cfg(feature = "bigint")]
pub use integer::Integer;

#[cfg(all(doctest, feature = "tour"))]
#[doc = include_str!("../README.md")]
struct Readme;
