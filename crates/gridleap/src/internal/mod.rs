//! What gridleap's own program and Python package share. Not part of the interface: any release
//! may change it, so they depend on one exact version.

mod limits;

pub use limits::control;

use crate::antinodes::Antennas;
pub use crate::message::Wording;
use crate::text::TourFile;
pub use crate::text::read::lines::lines;
pub use crate::text::read::words::{parse_cell, parse_size};
pub use crate::text::tap::tap;
pub use crate::text::write::{Lookup, require_printable};
use crate::tour::Reason;
use crate::{Cell, Error, Size, Undecided};

/// Something with a sentence to say.
pub trait Worded {
    /// The sentence, in the given conventions.
    fn worded(&self, wording: Wording) -> &str;
}

macro_rules! worded {
    ($($type:ty)*) => {$(
        impl Worded for $type {
            fn worded(&self, wording: Wording) -> &str {
                self.message.worded(wording)
            }
        }
    )*};
}
worded!(Error Reason Undecided);

/// Passes a cell that lies inside.
pub fn require_inside(size: Size, cell: Cell) -> Result<Cell, Error> {
    size.require(cell)
}

/// A few words on how a file was read, and the wording that counts its cells as it does.
pub fn reading(file: &TourFile) -> (String, Wording) {
    (file.reading.clone(), if file.cells_from_zero { Wording::CommandLineFromZero } else { Wording::CommandLine })
}

/// Two antennas whose offset has a common factor. Only then can the line rule count more than the stride rule.
pub fn pair_with_common_factor(antennas: &Antennas) -> Option<(Cell, Cell)> {
    antennas.pair_with_common_factor()
}
