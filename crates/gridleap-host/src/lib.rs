//! What gridleap's program and Python package ask of the operating system, which the library never does.
//! Not part of the interface: any release may change it.

mod memory;
mod replacement;

pub use memory::{control, reader, require_memory};
pub use replacement::Replacement;
