//! What every JSON object that gridleap writes begins with.

use std::io::{self, Write};

use serde::Serialize;

use crate::{Board, Cell};

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Here is the answer.
    Found,
    /// There is no tour.
    Impossible,
    /// The tour passed its check.
    Valid,
    /// It did not.
    Invalid,
    /// A game can still be won.
    Winnable,
    /// It is a whole tour.
    Complete,
    /// It cannot be won.
    Lost,
    /// A puzzle has several solutions.
    Ambiguous,
    /// A limit ran out.
    Undecided,
}

#[derive(Serialize)]
struct Envelope<T> {
    version: u32,
    status: Status,
    #[serde(flatten)]
    keys: T,
}

/// Writes one object on one line: the version, the status, and these keys.
pub fn write_json(out: &mut impl Write, status: Status, keys: impl Serialize) -> io::Result<()> {
    write_version(out, 1, status, keys)
}

/// The same for a tour of this board, which an earlier version would misread if it is wrapped or walled.
pub fn write_tour_json(out: &mut impl Write, board: &Board, status: Status, keys: impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Shaped<T> {
        #[serde(flatten)]
        shape: JsonShape,
        #[serde(flatten)]
        keys: T,
    }
    write_version(
        out,
        if board.is_flat_and_unwalled() { 1 } else { 2 },
        status,
        Shaped { shape: JsonShape::of(board), keys },
    )
}

/// A board's walls and wrapping, where it has any.
#[derive(Serialize)]
pub(crate) struct JsonShape {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls: Vec<[JsonCell; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<String>,
}

impl JsonShape {
    pub(crate) fn of(board: &Board) -> Self {
        Self {
            walls: board.walls().map(|wall| wall.map(json_cell)).collect(),
            wrap: board.wrap().map(|wrap| wrap.to_string()),
        }
    }
}

/// `[row, col]`.
pub type JsonCell = [u64; 2];

/// A cell, counted from 1.
pub fn json_cell(cell: Cell) -> JsonCell {
    [cell.row, cell.col].map(|line| u64::from(line) + 1)
}

fn write_version(out: &mut impl Write, version: u32, status: Status, keys: impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Envelope { version, status, keys })?;
    out.write_all(b"\n")
}

/// A tour's object, left open for a last key that a hot loop writes.
pub(super) fn begin_json(out: &mut impl Write, board: &Board, keys: impl Serialize) -> io::Result<()> {
    let mut object = Vec::new();
    write_tour_json(&mut object, board, Status::Found, keys)?;
    object.truncate(object.len() - "}\n".len());
    object.push(b',');
    out.write_all(&object)
}
