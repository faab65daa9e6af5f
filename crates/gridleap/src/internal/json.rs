//! Cells, reasons and hints in JSON, where rows count from 1 and numbers are strings.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::reason::Reason;
use crate::files::envelope::{JsonCell, json_cell};
use crate::games::Hint;
use crate::message::Wording;
use crate::{Cell, UndecidedKind};

/// Cells, counted from 1.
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

    /// Of a puzzle with two solutions that differ on this cell.
    pub fn ambiguous(cell: Cell, message: String) -> Self {
        Self { kind: "ambiguous", message, cells: vec![json_cell(cell)], ..Self::default() }
    }

    /// Of work that ended without an answer.
    pub fn undecided(kind: UndecidedKind, message: String) -> Self {
        Self { kind: kind.name(), message, ..Self::default() }
    }
}

#[derive(Serialize)]
struct JsonMove {
    cell: JsonCell,
    verdict: String,
}

/// The keys of a hint.
#[derive(Default, Serialize)]
pub struct JsonHint {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<JsonMove>,
    #[serde(flatten)]
    loss: Option<JsonLoss>,
}

#[derive(Serialize)]
struct JsonLoss {
    last_winnable: String,
    instead: Vec<JsonCell>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    instead_is_partial: bool,
    reason: JsonReason,
}

impl JsonHint {
    /// None for a game that is complete or undecided.
    pub fn of(hint: &Hint) -> Self {
        let mut keys = Self::default();
        match hint {
            Hint::Winnable(moves) => {
                keys.moves.extend(
                    moves
                        .iter()
                        .map(|&(cell, verdict)| JsonMove { cell: json_cell(cell), verdict: verdict.to_string() }),
                );
            }
            Hint::Lost(loss) => {
                let reason = JsonReason::of(&loss.reason, loss.reason.sentence(Wording::CommandLine));
                keys.loss = Some(JsonLoss {
                    last_winnable: loss.last_winnable.to_string(),
                    instead: json_cells(&loss.instead),
                    instead_is_partial: loss.undecided.is_some(),
                    reason,
                });
            }
            Hint::Complete | Hint::Undecided(_) => {}
        }
        keys
    }
}
