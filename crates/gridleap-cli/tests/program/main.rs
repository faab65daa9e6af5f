//! The program as a user's shell runs it.
#![cfg(unix)]

mod books;
mod endings;
mod harness;
mod long_counts;
mod outputs;

use harness::{Pixels, shell};
