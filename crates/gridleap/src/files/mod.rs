//! Users' files: reading boards, tours and maps as people write them, and writing fast.

mod chess;
pub(crate) mod envelope;
pub(crate) mod read;
pub(crate) mod tap;
pub(crate) mod words;
pub(crate) mod write;
pub(crate) mod zip;

pub use read::{BoardFile, Form, Labels, Reader, TourFile};
pub use write::{Format, Listing, Part};
