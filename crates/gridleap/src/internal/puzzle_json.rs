//! Boards, puzzles and deductions in JSON.

use serde::Serialize;

use super::json::json_cells;
use crate::Cell;
use crate::files::envelope::{JsonCell, JsonShape, json_cell};
use crate::message::Wording;
use crate::puzzles::{Deduction, Puzzle};
use crate::tours::Request;

#[derive(Serialize)]
struct JsonStep {
    step: String,
    cell: JsonCell,
}

fn json_step((step, cell): (u64, Cell)) -> JsonStep {
    JsonStep { step: step.to_string(), cell: json_cell(cell) }
}

/// The keys of a board in JSON.
#[derive(Serialize)]
pub struct JsonBoard {
    rows: u32,
    cols: u32,
    piece: Vec<(u32, u32)>,
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<JsonCell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<JsonCell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holes: Vec<JsonCell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    steps: Vec<JsonStep>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    via: Vec<JsonCell>,
    #[serde(flatten)]
    shape: JsonShape,
}

impl JsonBoard {
    /// All of a request but its symmetry, method and seed.
    pub fn of(request: &Request) -> Self {
        let board = request.board();
        let ([start, end], via) = request.ends_and_via();
        Self {
            rows: board.size().rows(),
            cols: board.size().cols(),
            piece: request.piece().leaps().to_vec(),
            closed: request.is_closed(),
            start: start.map(json_cell),
            end: end.map(json_cell),
            holes: board.holes().map(json_cell).collect(),
            steps: board.given_steps().map(json_step).collect(),
            via: json_cells(via),
            shape: JsonShape::of(board),
        }
    }
}

/// The keys of a puzzle.
#[derive(Serialize)]
pub struct JsonPuzzle {
    #[serde(flatten)]
    board: JsonBoard,
    level: String,
    solution: Vec<JsonCell>,
}

impl JsonPuzzle {
    /// Its board, its level and its solution.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            board: JsonBoard::of(&puzzle.request),
            level: puzzle.level.to_string(),
            solution: puzzle.solution.cells(..).map(json_cell).collect(),
        }
    }
}

/// One deduction.
#[derive(Serialize)]
pub struct JsonDeduction {
    rule: &'static str,
    level: String,
    #[serde(flatten)]
    placed: Option<JsonStep>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    joined: Vec<[JsonCell; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ruled_out: Vec<[JsonCell; 2]>,
    cells: Vec<JsonCell>,
    message: String,
}

impl JsonDeduction {
    /// In the command line's words.
    pub fn of(deduction: &Deduction) -> Self {
        let leaps = |leaps: &[[Cell; 2]]| leaps.iter().map(|leap| leap.map(json_cell)).collect();
        Self {
            rule: deduction.rule,
            level: deduction.level.to_string(),
            placed: deduction.placed.map(json_step),
            joined: leaps(&deduction.joined),
            ruled_out: leaps(&deduction.ruled_out),
            cells: json_cells(&deduction.cells),
            message: deduction.message.worded(Wording::CommandLine).to_owned(),
        }
    }
}
