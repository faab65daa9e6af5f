//! What gridleap's own program, Python package and web page share. Not part of the interface: any release
//! may change it, so they depend on one exact version.

mod checked;
mod files;
mod json;
#[cfg(feature = "draw")]
mod page;
mod puzzle_grid;
mod puzzle_json;

pub use checked::{Checked, check, check_game};
pub use files::Stated;
pub use json::{JsonHint, JsonReason, json_cells};
#[cfg(feature = "draw")]
pub use page::{JsonDiagram, bands, neighbours, next_move, reporting_to, ring_of, ring_of_index, trace};
pub use puzzle_grid::puzzle_grid;
pub use puzzle_json::{JsonBoard, JsonDeduction, JsonPuzzle};

use crate::antinodes::Antennas;
use crate::engine::deduce::Level;
use crate::engine::reason::Reason;
pub use crate::files::envelope::{JsonCell, Status, json_cell, write_json, write_tour_json};
pub use crate::files::read::board::describe;
pub use crate::files::read::lines::lines;
pub use crate::files::tap::tap;
pub use crate::files::words::{parse_cell, parse_size};
pub use crate::files::write::{Lookup, require_printable};
pub use crate::files::zip::as_zip;
pub use crate::message::Wording;
#[cfg(feature = "draw")]
pub use crate::pictures::tour::solution as draw_solution;
use crate::puzzles::{Deduction, Puzzle};
pub use crate::tours::certificate::Prover;
use crate::tours::{Outcome, Request, Tour};
use crate::{Cell, Control, Error, Size, Undecided};

/// Something with a sentence to say.
pub trait Worded {
    /// The sentence, in the given conventions.
    fn worded(&self, wording: Wording) -> String;
}

impl Worded for Error {
    fn worded(&self, wording: Wording) -> String {
        self.message.worded(wording).to_owned()
    }
}

impl Worded for Undecided {
    fn worded(&self, wording: Wording) -> String {
        self.message.worded(wording).to_owned()
    }
}

impl Worded for Deduction {
    fn worded(&self, wording: Wording) -> String {
        self.message.worded(wording).to_owned()
    }
}

impl Worded for Reason {
    fn worded(&self, wording: Wording) -> String {
        self.sentence(wording)
    }
}

/// The names of the search engines.
pub fn engine_names() -> Vec<&'static str> {
    crate::engine::search::engine_names()
}

/// Whether a request has a tour, by the rules and just the engines that are kept.
pub fn decide_with(request: &Request, is_kept: impl Fn(&str) -> bool, control: &Control) -> Outcome<()> {
    request.decide_with(is_kept, control)
}

/// The first half of [`Request::proof`], so that a request can be refused before it is solved.
pub fn prover(request: &Request) -> Result<Prover, Error> {
    request.prover()
}

/// A puzzle that was taken apart, to be drawn.
pub fn puzzle(request: Request, solution: Tour, level: Level) -> Puzzle {
    Puzzle::new(request, solution, level)
}

/// Passes a cell that lies inside.
pub fn require_inside(size: Size, cell: Cell) -> Result<Cell, Error> {
    size.require(cell)
}

/// A control with this memory limit, or a default one, held to what the probe says is available.
pub fn control_within(probe: fn() -> Option<u64>, memory: Option<u64>) -> Control {
    let mut control = memory.into_iter().fold(Control::new(), Control::memory_limit);
    control.probe = Some(probe);
    control
}

/// Whether the control has stopped its work.
pub fn check_limits(control: &Control) -> Result<(), crate::Undecided> {
    control.check()
}

/// Passes an allocation that keeps within the control's memory.
pub fn require_memory(control: &Control, bytes: u64) -> Result<(), Error> {
    control.require_memory(bytes)
}

/// For a request whose given steps have no tour: a sentence that names a piece which they suit, if one is soon found.
pub fn other_piece(request: &Request, control: &Control, wording: Wording) -> Option<String> {
    let piece = request.other_piece(control)?;
    Some(format!("the given steps suit {}: try {} {piece}", piece.noun(), wording.option("piece")))
}

/// Two antennas whose offset has a common factor. Only then can the line rule count more than the stride rule.
pub fn pair_with_common_factor(antennas: &Antennas) -> Option<(Cell, Cell)> {
    antennas.pair_with_common_factor()
}
