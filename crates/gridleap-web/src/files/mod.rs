//! The module that is loaded when a file is read or saved.

mod pictures;
mod reading;
