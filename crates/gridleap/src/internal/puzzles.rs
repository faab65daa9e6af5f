//! Puzzles and their explanations, as text and as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::json::json_cells;
use crate::message::Wording;
use crate::text::Reader;
use crate::text::envelope::{JsonCell, JsonShape, json_cell};
use crate::tour::{Deduction, Level, Puzzle, Request, Tour};
use crate::{Cell, Error};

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

/// A puzzle that was taken apart, to be drawn.
pub fn puzzle(request: Request, solution: Tour, level: Level) -> Puzzle {
    Puzzle::new(request, solution, level)
}

/// A puzzle as a grid that reads back: with its walls drawn if it has any, and for Zip its numbers in order.
pub fn puzzle_grid(puzzle: &Puzzle) -> Result<String, Error> {
    let board = puzzle.request.board();
    let size = board.size();
    let ([start, end], via) = puzzle.request.ends_and_via();
    let is_zip = board.given_steps().len() == 0;
    let turns = start.iter().chain(via).chain(&end).copied().zip(1..).filter(|_| is_zip);
    let numbers = BTreeMap::from_iter(board.given_steps().map(|(step, cell)| (cell, step)).chain(turns));
    let width = numbers.values().max().map_or(1, |highest| highest.to_string().len());
    let mark = |cell: Cell, free: &str| {
        let text = numbers.get(&cell).map_or(if board.is_free(cell) { free } else { "#" }.into(), u64::to_string);
        format!("{text:>width$}")
    };
    let row = |row: u32| (0..size.cols()).map(move |col| Cell::new(row, col));
    let has_walls = board.walls().len() > 0;
    if !is_zip && !has_walls {
        let plain = String::from_iter(
            (0..size.rows()).map(|line| Vec::from_iter(row(line).map(|cell| mark(cell, "."))).join(" ") + "\n"),
        );
        // A first row or column may look like labels. True labels settle that.
        let reads_back = Reader::new().board(plain.as_bytes()).is_ok_and(|read| read.size() == size);
        return Ok(if reads_back { plain } else { labelled(&plain, size.cols(), width) });
    }
    if board.walls().any(|[a, b]| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) > 1) {
        return Err(Error::invalid("a grid can show only walls between cells that touch; write this puzzle as JSON"));
    }
    let is_walled = |cell: Cell, way| size.moved(cell, way).is_none_or(|other| board.has_wall(cell, other));
    let rule = |line: u32, way| {
        String::from_iter(row(line).map(|cell| if is_walled(cell, way) { "-" } else { " " }.repeat(width + 2) + "+"))
    };
    let mut text = format!("+{}\n", rule(0, (-1, 0)));
    for line in 0..size.rows() {
        let cells = String::from_iter(
            row(line).map(|cell| format!(" {} {}", mark(cell, ""), if is_walled(cell, (0, 1)) { '|' } else { ' ' })),
        );
        text += &format!("|{cells}\n+{}\n", rule(line, (1, 0)));
    }
    Ok(text)
}

fn labelled(plain: &str, cols: u32, width: usize) -> String {
    let header = String::from_iter((1..=cols).map(|col| format!(" {:>width$}", format!("c{col}"))));
    format!("    {header}\n")
        + &String::from_iter((1..).zip(plain.lines()).map(|(row, line)| format!("r{row:<3} {line}\n")))
}
