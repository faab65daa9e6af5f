//! Cells and reasons in JSON, where rows count from 1 and numbers are strings.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::tour::Reason;
use crate::{Cell, UndecidedKind};

/// `[row, col]`.
pub type JsonCell = [u64; 2];

/// A cell, counted from 1.
pub fn json_cell(cell: Cell) -> JsonCell {
    [cell.row, cell.col].map(|line| u64::from(line) + 1)
}

/// Each of them.
pub fn json_cells(cells: &[Cell]) -> Vec<JsonCell> {
    cells.iter().copied().map(json_cell).collect()
}

/// The `reason` of a no, or of work that was left undecided.
#[derive(Default, Serialize)]
pub struct JsonReason {
    kind: &'static str,
    /// The sentence.
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    argument: Option<&'static str>,
    cells: Vec<JsonCell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    neighbours: Vec<JsonCell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forced: Vec<(JsonCell, Option<JsonCell>)>,
    #[serde(flatten)]
    numbers: BTreeMap<&'static str, String>,
}

impl JsonReason {
    /// Of a no, with the sentence that the user is told.
    pub fn of(reason: &Reason, message: String) -> Self {
        Self {
            kind: reason.kind().name(),
            message,
            argument: Some(reason.argument()),
            cells: json_cells(reason.cells()),
            neighbours: json_cells(reason.neighbours()),
            forced: reason.forced().iter().map(|&(cell, to)| (json_cell(cell), to.map(json_cell))).collect(),
            numbers: reason.numbers().iter().map(|&(name, number)| (name, number.to_string())).collect(),
        }
    }

    /// Of work that ended without an answer.
    pub fn undecided(kind: UndecidedKind, message: String) -> Self {
        Self { kind: kind.name(), message, ..Self::default() }
    }
}
