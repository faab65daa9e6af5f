//! Reading what people type, and writing fast. Needs the `text` feature.
//!
//! These are the command line's forms, so rows and columns in the text count from 1. Every reader
//! takes UTF-8, or UTF-16 with a byte-order mark, any line ends, and blank lines around the data.
//! What can be read in two ways is an error that quotes the line.

mod chess;
pub(crate) mod envelope;
pub(crate) mod read;
pub(crate) mod tap;
pub(crate) mod words;
pub(crate) mod write;
pub(crate) mod zip;

pub use read::{BoardFile, Form, Labels, Reader, TourFile};
pub use write::{Format, Listing, Part};
