//! What gridleap's program and Python package ask of the operating system, which the library never does.
//! Not part of the interface: any release may change it.

mod memory;
mod paths;
mod proof;
mod replacement;

pub use memory::{control, reader, require_memory};
pub use paths::{foreign_extension, is_same_file, is_standard_input};
pub use proof::{proof_paths, set_proof_aside, write_proof};
pub use replacement::{Replacement, hold_files};
