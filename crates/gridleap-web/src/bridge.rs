//! What crosses between the languages: objects, errors, limits and progress.

use std::time::Duration;

use gridleap::internal::{self, JsonCell, JsonReason, Worded, Wording};
use gridleap::tour::{Outcome, Reason, Request};
use gridleap::{Cell, Control, Undecided};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// A module can address 4 GiB, and a phone gives it less.
const MEMORY: u64 = 1 << 30;
/// The cells of the largest board that the page draws a path on.
const LONGEST_DRAWN_PATH: usize = 60 * 60;

/// A sentence for the user, which JavaScript gets as an `Error`.
pub struct Refusal(pub String);

pub type Result<T = JsValue> = std::result::Result<T, Refusal>;

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        JsError::new(&refusal.0).into()
    }
}

impl<T: Worded> From<T> for Refusal {
    fn from(error: T) -> Self {
        Self(error.worded(Wording::CommandLine))
    }
}

pub fn take<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Refusal(error.to_string()))
}

pub fn give(value: impl Serialize) -> Result {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).map_err(|error| Refusal(error.to_string()))
}

#[wasm_bindgen]
extern "C" {
    /// The worker defines it. Nothing that the page's own thread calls reports progress.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

pub fn control(seconds: u32) -> Control {
    let control = Control::new().time_limit(Duration::from_secs(seconds.into())).memory_limit(MEMORY);
    internal::reporting_to(control, report_progress)
}

/// A cell that is off every board stands in for one that cannot be, so that the library names the fault.
pub fn cell([row, col]: JsonCell) -> Cell {
    let line = |line: u64| u32::try_from(line.wrapping_sub(1)).unwrap_or(u32::MAX);
    Cell::new(line(row), line(col))
}

pub fn cells(cells: &[JsonCell]) -> Vec<Cell> {
    cells.iter().copied().map(cell).collect()
}

/// A no, with the marks that make a picture of it.
#[derive(Serialize)]
pub struct Why {
    reason: JsonReason,
    diagram: internal::JsonDiagram,
}

impl Why {
    pub fn of(request: &Request, reason: &Reason) -> Self {
        let diagram = internal::JsonDiagram::of(request, reason);
        Self { reason: JsonReason::of(reason, reason.worded(Wording::CommandLine)), diagram }
    }
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Answer<T> {
    Found { answer: T },
    Impossible { why: Box<Why> },
    Undecided { kind: &'static str, message: String, path: Vec<JsonCell> },
}

impl<T> Answer<T> {
    pub fn of<A>(request: &Request, outcome: Outcome<A>, convert: impl FnOnce(A) -> T) -> Self {
        match outcome {
            Outcome::Found(answer) => Self::Found { answer: convert(answer) },
            Outcome::Impossible(reason) => Self::Impossible { why: Box::new(Why::of(request, &reason)) },
            Outcome::Undecided(undecided) => Self::undecided(&undecided),
        }
    }

    pub fn undecided(undecided: &Undecided) -> Self {
        let path = Some(undecided.cells()).filter(|path| path.len() <= LONGEST_DRAWN_PATH);
        Self::Undecided {
            kind: undecided.kind().name(),
            message: undecided.worded(Wording::CommandLine),
            path: internal::json_cells(path.unwrap_or_default()),
        }
    }
}
