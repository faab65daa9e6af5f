//! JSON objects: the tours that `tour` prints, and boards. Cells count from 1.

use std::io::{self, BufReader, Read};
use std::num::NonZeroU32;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::MemoryLimit;
use super::tour::{Expected, TourFile};
use crate::message::counted;
use crate::tour::Attempt;
use crate::{Board, Cell, Error, Piece, Size};

/// Room for the most cells at two dozen bytes each.
const MOST_BYTES: u64 = 24 * Attempt::MOST_CELLS;
/// A number takes four bytes, twice over in a vector that grows, and once more in what is made of it.
const BYTES_PER_VALUE: u64 = 12;

/// A board as it was read, from [`Reader::board_file`](super::Reader::board_file). Only JSON names more than the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardFile {
    /// The size, the holes and the given steps.
    pub board: Board,
    /// The piece, if the file names one.
    pub piece: Option<Piece>,
    /// Whether the tour must be closed, if the file says.
    pub closed: Option<bool>,
    /// The first cell, if the file names one.
    pub start: Option<Cell>,
    /// The last cell, if the file names one.
    pub end: Option<Cell>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardObject {
    #[serde(rename = "version")]
    _version: Option<Version>,
    rows: u32,
    cols: u32,
    piece: Option<Vec<(u32, u32)>>,
    closed: Option<bool>,
    start: Option<Place>,
    end: Option<Place>,
    holes: Option<Vec<Place>>,
    steps: Option<Vec<Given>>,
    #[serde(rename = "status")]
    _status: Option<IgnoredAny>,
    #[serde(rename = "level")]
    _level: Option<IgnoredAny>,
    #[serde(rename = "solution")]
    _solution: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Given {
    step: Step,
    cell: Place,
}

#[derive(Deserialize)]
struct TourObject {
    #[serde(rename = "version")]
    _version: Option<Version>,
    piece: Option<Vec<(u32, u32)>>,
    rows: Option<u32>,
    cols: Option<u32>,
    holes: Option<Vec<Place>>,
    first_step: Option<Step>,
    moves: Option<Vec<Place>>,
    grid: Option<Vec<Vec<Option<Step>>>>,
}

#[derive(Deserialize)]
#[serde(try_from = "u64")]
struct Version;

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(version: u64) -> Result<Self, String> {
        (version == 1).then_some(Self).ok_or(format!("it has version {version}, and this release reads version 1"))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "(u32, u32)")]
struct Place(Cell);

impl TryFrom<(u32, u32)> for Place {
    type Error = &'static str;

    fn try_from((row, col): (u32, u32)) -> Result<Self, Self::Error> {
        let cell = row.checked_sub(1).zip(col.checked_sub(1));
        cell.map(|cell| Self(cell.into())).ok_or("its rows and columns count from 1, but there is a 0")
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "serde_json::Value")]
struct Step(NonZeroU32);

impl TryFrom<serde_json::Value> for Step {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        let step = value.as_u64().or_else(|| value.as_str()?.parse().ok());
        let step = step.filter(|step| (1..=Attempt::MOST_CELLS).contains(step));
        step.and_then(|step| NonZeroU32::new(step as u32))
            .map(Self)
            .ok_or_else(|| format!("a step in a file is from 1 to {}", Attempt::MOST_CELLS))
    }
}

/// Input that ends once its values, counted by their commas, would pass the memory limit.
struct Metered<'m, R> {
    input: R,
    memory: &'m MemoryLimit,
    values: u64,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.values += memchr::memchr_iter(b',', &buffer[..length]).count() as u64;
        self.memory.require(self.values * BYTES_PER_VALUE).map_err(io::Error::other)?;
        Ok(length)
    }
}

fn parse<T: DeserializeOwned>(input: impl Read, memory: &MemoryLimit, what: &str) -> Result<T, Error> {
    let mut input = Metered { input: input.take(MOST_BYTES), memory, values: 0 };
    let parsed = serde_json::from_reader(BufReader::new(&mut input));
    memory.require(input.values * BYTES_PER_VALUE)?;
    parsed.map_err(|error| refuse(what, &error.to_string()))
}

fn refuse(what: &str, why: &str) -> Error {
    Error::unreadable(format!(
        "this JSON is not one {what}: {}",
        why.chars().take(300).collect::<String>().escape_debug()
    ))
}

fn cells(places: Option<Vec<Place>>) -> Vec<Cell> {
    places.unwrap_or_default().into_iter().map(|place| place.0).collect()
}

pub(super) fn board(input: impl Read, memory: &MemoryLimit) -> Result<BoardFile, Error> {
    let object: BoardObject = parse(input, memory, "board")?;
    let steps = object.steps.into_iter().flatten().map(|given| (given.step.0.get().into(), given.cell.0));
    let board = Board::new(Size::new(object.rows, object.cols)?).with_holes(cells(object.holes))?.with_steps(steps)?;
    let [start, end] =
        [object.start, object.end].map(|place| place.map(|place| board.require_free(place.0)).transpose());
    let piece = object.piece.map(Piece::new).transpose()?;
    Ok(BoardFile { piece, closed: object.closed, start: start?, end: end?, board })
}

pub(super) fn tour(input: impl Read, expected: Expected, memory: &MemoryLimit) -> Result<TourFile, Error> {
    let object: TourObject = parse(input, memory, "whole tour")?;
    let refuse = |why: &str| Err(refuse("whole tour", why));
    if let Some(first @ 2..) = object.first_step.map(|step| step.0.get()) {
        return refuse(&format!("its moves begin at step {first}"));
    }
    let stated = object.rows.zip(object.cols).map(|(rows, cols)| Size::new(rows, cols)).transpose()?;
    let board = stated.map(|size| expected.beside(size, cells(object.holes))).transpose()?;
    let board = board.or(expected.board.cloned());
    let file = match (object.moves, object.grid) {
        (moves @ Some(_), _) => {
            let cells = cells(moves);
            let side = |line: fn(&Cell) -> u32| cells.iter().map(line).max().map_or(1, |last| last + 1);
            let smallest = Size::new(side(|cell| cell.row), side(|cell| cell.col))?;
            let board = board.unwrap_or(Board::new(expected.size.unwrap_or(smallest)));
            let reading = format!("a list of {} on a {} board", counted(cells.len() as u64, "cell"), board.size());
            TourFile::new(Attempt::from_cells(cells), board, reading)
        }
        (None, Some(grid)) => {
            let size = Size::new(grid.len() as u32, grid.first().map_or(0, Vec::len) as u32)?;
            if let Some(row) = grid.iter().position(|row| row.len() != grid[0].len()) {
                return refuse(&format!("row {} of its grid is not as long as the first", row + 1));
            }
            let steps: Vec<u32> = grid.iter().flatten().map(|step| step.map_or(0, |step| step.0.get())).collect();
            let holes = size.cells().zip(&steps).filter(|pair| *pair.1 == 0).map(|pair| pair.0).collect();
            TourFile::of_grid(size, steps, holes, Expected { board: board.as_ref(), ..expected })?
        }
        (None, None) => return refuse("it has neither moves nor a grid"),
    };
    Ok(TourFile { piece: object.piece.map(Piece::new).transpose()?, ..file })
}
