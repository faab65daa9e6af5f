//! JSON objects: the tours that `tour` prints, and boards. Cells count from 1.

use std::fmt;
use std::io::{self, BufReader, Chain, Cursor, Read};
use std::num::NonZeroU32;

use serde::de::{self, DeserializeOwned, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::board::{BYTES_PER_HOLE, BYTES_PER_STEP, BoardFile};
use super::lines::{HEAD, refusal};
use super::prose::{has_word, is_comment, is_fence};
use super::tour::{Expected, TourFile, needs_board};
use super::{GROWTH, MemoryLimit, Purpose, list};
use crate::games::Attempt;
use crate::{Board, Cell, Error, Piece, Size};

/// Room for the most cells at two dozen bytes each.
const MOST_BYTES: u64 = 24 * Attempt::MOST_CELLS;
/// A number takes four bytes, twice over in a vector that grows, and once more in what is made of it.
const BYTES_PER_VALUE: u64 = 12;

/// A file that holds an object.
pub(super) struct Text<R> {
    head: String,
    input: Chain<Cursor<Vec<u8>>, R>,
}

impl<R: Read> Text<R> {
    /// Blanks out the text above and below the object and the comments in it, so that all else keeps its place.
    pub fn new(head: String, object: usize, (mut start, rest): (Vec<u8>, R)) -> Self {
        let lines_before = |end: usize| head[..end].lines().filter(|line| !line.is_empty()).count();
        let end = head.rfind('}').filter(|_| start.len() < HEAD).map_or(head.len(), |last| last + 1);
        let inside = lines_before(object)..lines_before(end);
        let lines = start.split_mut(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
        for (index, line) in lines.enumerate() {
            let text = String::from_utf8_lossy(line);
            if is_comment(&text) || is_fence(&text) || has_word(&text) && !inside.contains(&index) {
                line.fill(b' ');
            }
        }
        Self { head, input: Cursor::new(start).chain(rest) }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardObject {
    #[serde(rename = "version")]
    _version: Option<Version>,
    rows: u32,
    cols: u32,
    #[serde(default, deserialize_with = "leaps")]
    piece: Option<Vec<(u32, u32)>>,
    closed: Option<bool>,
    start: Option<Place>,
    end: Option<Place>,
    holes: Option<Vec<Place>>,
    steps: Option<Vec<Given>>,
    via: Option<Vec<Place>>,
    walls: Option<Vec<[Place; 2]>>,
    wrap: Option<String>,
    /// A tour, whose cells are then given steps.
    moves: Option<Vec<Place>>,
    first_step: Option<Step>,
    #[serde(rename = "status")]
    _status: Option<IgnoredAny>,
    #[serde(rename = "level")]
    _level: Option<IgnoredAny>,
    #[serde(rename = "solution")]
    _solution: Option<IgnoredAny>,
    #[serde(rename = "length")]
    _length: Option<IgnoredAny>,
    #[serde(rename = "bound")]
    _bound: Option<IgnoredAny>,
    #[serde(rename = "reason")]
    _reason: Option<IgnoredAny>,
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
    #[serde(default, deserialize_with = "leaps")]
    piece: Option<Vec<(u32, u32)>>,
    rows: Option<u32>,
    cols: Option<u32>,
    holes: Option<Vec<Place>>,
    walls: Option<Vec<[Place; 2]>>,
    wrap: Option<String>,
    closed: Option<bool>,
    first_step: Option<Step>,
    moves: Option<Vec<Place>>,
    grid: Option<Rows>,
}

#[derive(Deserialize)]
#[serde(try_from = "u64")]
struct Version;

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(version: u64) -> Result<Self, String> {
        (1..=2)
            .contains(&version)
            .then_some(Self)
            .ok_or(format!("it has version {version}, and this release reads up to version 2"))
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

fn leaps<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Vec<(u32, u32)>>, D::Error> {
    Option::deserialize(input)
        .map_err(|_| de::Error::custom("a piece is a list of leaps, such as [[1,2]] for the knight"))
}

/// A number, or one in quotes.
#[derive(Clone, Copy)]
struct Step(NonZeroU32);

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Self(NonZeroU32::MIN))
    }
}

impl Visitor<'_> for Step {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a step from 1 to {}", Attempt::MOST_CELLS)
    }

    fn visit_u64<E: de::Error>(self, step: u64) -> Result<Self, E> {
        let number = NonZeroU32::new(step as u32).filter(|_| step <= Attempt::MOST_CELLS);
        number.map(Self).ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(step), &self))
    }

    fn visit_str<E: de::Error>(self, step: &str) -> Result<Self, E> {
        self.visit_u64(step.parse().map_err(|_| E::invalid_value(de::Unexpected::Other("text"), &self))?)
    }
}

/// A grid in one vector, with 0 for a hole: a vector for each row would outweigh a narrow one.
#[derive(Default)]
struct Rows {
    steps: Vec<u32>,
    count: usize,
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Rows {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("rows of steps")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element::<Vec<Option<Step>>>()? {
            if row.len() * self.count != self.steps.len() {
                return Err(de::Error::custom(format!(
                    "row {} of its grid is not as long as the first",
                    self.count + 1
                )));
            }
            self.steps.extend(row.iter().map(|step| step.map_or(0, |step| step.0.get())));
            self.count += 1;
        }
        Ok(self)
    }
}

/// Input that ends once its values, counted by their commas, would pass the memory limit.
struct Metered<'m, R> {
    input: R,
    memory: &'m MemoryLimit,
    bytes: u64,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.bytes += match memchr::memchr_iter(b',', &buffer[..length]).count() {
            // This may all be one string, which is held whole.
            0 => GROWTH * length as u64,
            values => values as u64 * BYTES_PER_VALUE,
        };
        self.memory.require(self.bytes).map_err(io::Error::other)?;
        Ok(length)
    }
}

fn parse<T: DeserializeOwned>(text: Text<impl Read>, memory: &MemoryLimit, what: &str) -> Result<T, Error> {
    let mut input = Metered { input: text.input.take(MOST_BYTES), memory, bytes: 0 };
    let parsed = serde_json::from_reader(BufReader::new(&mut input));
    memory.require(input.bytes)?;
    parsed.map_err(|error| {
        let line = text.head.lines().nth(error.line().saturating_sub(1)).unwrap_or("");
        let why: String = error.to_string().chars().take(300).filter(|next| !next.is_control()).collect();
        let why = match why.as_str() {
            why if !error.is_syntax() => why,
            _ if line.contains("//") || line.contains("/*") => "a comment needs a line of its own, after //",
            _ if line.contains('\'') => "its texts need double quotes",
            why if why.starts_with("trailing characters") => "more follows the first object",
            why => why,
        };
        refusal(error.line() as u64, line, format!("this JSON is not one {what}: {why}"))
    })
}

fn cells(places: Option<Vec<Place>>) -> Vec<Cell> {
    places.unwrap_or_default().into_iter().map(|place| place.0).collect()
}

fn shaped(board: Board, walls: Option<Vec<[Place; 2]>>, wrap: Option<String>) -> Result<Board, Error> {
    let board = board.with_walls(walls.into_iter().flatten().map(|wall| wall.map(|place| place.0)))?;
    Ok(match wrap {
        Some(wrap) => board.with_wrap(wrap.parse()?),
        None => board,
    })
}

pub(super) fn board(input: Text<impl Read>, memory: &MemoryLimit) -> Result<BoardFile, Error> {
    let object: BoardObject = parse(input, memory, "board")?;
    let holes = object.holes.as_ref().map_or(0, Vec::len) as u64;
    let steps = (object.steps.as_ref().map_or(0, Vec::len) + object.moves.as_ref().map_or(0, Vec::len)) as u64;
    memory.require(holes * BYTES_PER_HOLE + steps * BYTES_PER_STEP)?;
    let steps = object.steps.into_iter().flatten().map(|given| (given.step.0.get().into(), given.cell.0));
    let first_step = object.first_step.map_or(1, |step| u64::from(step.0.get()));
    let steps = steps.chain((first_step..).zip(cells(object.moves)));
    let board = Board::new(Size::new(object.rows, object.cols)?).with_holes(cells(object.holes))?.with_steps(steps)?;
    let board = shaped(board, object.walls, object.wrap)?;
    let [start, end] =
        [object.start, object.end].map(|place| place.map(|place| board.require_free(place.0)).transpose());
    let piece = object.piece.map(Piece::new).transpose()?;
    Ok(BoardFile {
        piece,
        closed: object.closed,
        start: start?,
        end: end?,
        via: cells(object.via),
        ..BoardFile::of(board)
    })
}

pub(super) fn tour(
    input: Text<impl Read>,
    expected: Expected,
    purpose: Purpose,
    memory: &MemoryLimit,
) -> Result<TourFile, Error> {
    let object: TourObject = parse(input, memory, "whole tour")?;
    let refuse = |why: &str| Err(Error::unreadable(format!("this JSON is not one whole tour: {why}")));
    if let Some(first @ 2..) = object.first_step.map(|step| step.0.get()) {
        return refuse(&format!("its moves begin at step {first}"));
    }
    let stated = object.rows.zip(object.cols).map(|(rows, cols)| Size::new(rows, cols)).transpose()?;
    let board = stated.map(|size| expected.beside(size, cells(object.holes))).transpose()?;
    let board = board.or(expected.board.cloned());
    let file = match (object.moves, object.grid) {
        (Some(_), _) if purpose == Purpose::Game && board.is_none() && expected.size.is_none() => {
            return Err(Error::unreadable(needs_board()));
        }
        (moves @ Some(_), _) => {
            let cells = cells(moves);
            let far = list::far_corner(cells.iter().copied());
            let smallest = Size::new(far.row + 1, far.col + 1)?;
            let board = board.unwrap_or(Board::new(expected.size.unwrap_or(smallest)));
            let reading = list::describe(&cells, board.size());
            TourFile::new(Attempt::from_cells(cells), board, reading)
        }
        (None, Some(Rows { steps, count })) => {
            let size = Size::new(count as u32, (steps.len() / count.max(1)) as u32)?;
            let holes = || size.cells().zip(&steps).filter(|pair| *pair.1 == 0).map(|pair| pair.0);
            memory.require(GROWTH * size_of_val(&steps[..]) as u64 + holes().count() as u64 * BYTES_PER_HOLE)?;
            let holes = holes().collect();
            TourFile::of_grid(size, steps, holes, Expected { board: board.as_ref(), ..expected })?
        }
        (None, None) => return refuse("it has neither moves nor a grid"),
    };
    let board = if expected.board.is_some() { file.board } else { shaped(file.board, object.walls, object.wrap)? };
    Ok(TourFile {
        board,
        closed: object.closed == Some(true),
        piece: object.piece.map(Piece::new).transpose()?,
        ..file
    })
}
