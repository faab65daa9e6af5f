//! Users' files: reading boards, tours and maps as people write them, and writing fast.

pub mod json;
mod puzzle_grid;
mod read;
mod tap;
mod verdict;
mod write;
mod zip;

pub use read::{BoardFile, Form, Labels, Reader, TourFile, lines};
pub use tap::spiral_tap;
pub use verdict::CheckedFile;
pub use write::{Format, Listing, Lookup, Part};
