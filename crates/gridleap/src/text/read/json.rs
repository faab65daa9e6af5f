//! The JSON objects that `tour` prints.

use std::io::{BufReader, Read};

use serde::Deserialize;

use super::tour_file::{Expected, TourFile, from_grid, from_list};
use crate::tour::Attempt;
use crate::{Cell, Error, Piece, Size};

/// Room for the most cells at two dozen bytes each.
const MOST_BYTES: u64 = 24 * Attempt::MOST_CELLS;

#[derive(Deserialize)]
struct Object {
    version: Option<u64>,
    piece: Option<Vec<(u32, u32)>>,
    rows: Option<u32>,
    cols: Option<u32>,
    holes: Option<Vec<(u32, u32)>>,
    first_step: Option<Step>,
    moves: Option<Vec<(u32, u32)>>,
    grid: Option<Vec<Vec<Option<Step>>>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "serde_json::Value")]
struct Step(u32);

impl TryFrom<serde_json::Value> for Step {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        let step = value
            .as_u64()
            .or_else(|| value.as_str()?.parse().ok())
            .filter(|step| (1..=Attempt::MOST_CELLS).contains(step));
        step.map(|step| Self(step as u32))
            .ok_or_else(|| format!("a step to check is from 1 to {}", Attempt::MOST_CELLS))
    }
}

pub(super) fn read(input: impl Read, expected: Expected) -> Result<TourFile, Error> {
    let refuse = |why: &str| Error::unreadable(format!("this JSON is not one whole tour: {why}"));
    let object: Object =
        serde_json::from_reader(BufReader::new(input.take(MOST_BYTES))).map_err(|error| refuse(&error.to_string()))?;
    if let Some(version) = object.version.filter(|&version| version != 1) {
        return Err(Error::unreadable(format!("this JSON has version {version}, and this release reads version 1")));
    }
    if let Some(Step(first @ 2..)) = object.first_step {
        return Err(refuse(&format!("its moves begin at step {first}")));
    }
    let stated = object.rows.zip(object.cols).map(|(rows, cols)| Size::new(rows, cols)).transpose()?;
    let cells = |pairs: Vec<(u32, u32)>| {
        let cells = pairs.into_iter().map(|(row, col)| Some(Cell::new(row.checked_sub(1)?, col.checked_sub(1)?)));
        cells.collect::<Option<Vec<_>>>().ok_or_else(|| refuse("its rows and columns count from 1, but there is a 0"))
    };
    let holes = cells(object.holes.unwrap_or_default())?;
    let board = stated.map(|size| expected.beside(size, holes)).transpose()?.or(expected.board.cloned());
    let mut file = match (object.moves, object.grid) {
        (Some(moves), _) => from_list(cells(moves)?, board, 1)?,
        (None, Some(grid)) => {
            let size = Size::new(grid.len() as u32, grid.first().map_or(0, Vec::len) as u32)?;
            if let Some(row) = grid.iter().position(|row| row.len() != grid[0].len()) {
                return Err(refuse(&format!("row {} of its grid is not as long as the first", row + 1)));
            }
            let holes =
                size.cells().zip(grid.iter().flatten()).filter(|pair| pair.1.is_none()).map(|pair| pair.0).collect();
            from_grid(
                size,
                grid.iter().flatten().map(|step| step.map_or(0, |step| step.0)).collect(),
                holes,
                Expected { board: board.as_ref(), ..expected },
            )?
        }
        (None, None) => return Err(refuse("it has neither \"moves\" nor \"grid\"")),
    };
    file.piece = object.piece.map(Piece::new).transpose()?;
    Ok(file)
}
