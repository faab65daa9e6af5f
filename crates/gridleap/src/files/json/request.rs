//! The one serde form of a request, which is the board in JSON. TypeScript's `Request` is generated from it.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::de::{self, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::values::{Rows, Step};
use crate::engine::model::Symmetry;
use crate::files::BoardFile;
use crate::puzzles::Kind;
use crate::tours::{Request, Rules};
use crate::wording::{Notation, Wording};
use crate::{Board, Cell, Error, Lattice, Piece, Size, Wrap, names};

/// An error in JSON names cells as the JSON does, and has no controls to give advice on.
const AS_IN_JSON: Wording = Wording::new(Notation::FromOne, |_| None);
/// The keys that say what is asked.
const KEYS: [&str; 14] = [
    "rows", "cols", "lattice", "piece", "closed", "start", "end", "holes", "steps", "via", "joins", "walls", "wrap",
    "symmetry",
];
/// The keys that answers and puzzles add to those. They do not change what is asked.
const KEYS_OF_ANSWERS: [&str; 6] = ["status", "tried", "level", "length", "bound", "reason"];

/// A board, and what a tour of it must keep to. Rows and columns count from 1.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Request"))]
pub(crate) struct Object {
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    pub rows: Option<u32>,
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    pub cols: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lattice: Option<Lattice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<Piece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holes: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<GivenStep>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    via: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    joins: Option<Vec<[Cell; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walls: Option<Vec<[Cell; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<Wrap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<Symmetry>,

    // A puzzle or a stored tour is such an object too, and has these keys besides.
    #[serde(skip_serializing)]
    kind: Option<Kind>,
    #[serde(skip_serializing)]
    version: Option<u64>,
    #[serde(skip_serializing)]
    pub first_step: Option<Step>,
    #[serde(skip_serializing)]
    pub moves: Option<Vec<Cell>>,
    #[serde(skip_serializing)]
    pub grid: Option<Rows>,
    /// The other keys are held in memory while they are read, and this one may be long.
    #[serde(rename = "solution", skip_serializing)]
    _solution: Option<IgnoredAny>,
    #[serde(flatten, skip_serializing)]
    others: BTreeMap<String, IgnoredAny>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct GivenStep {
    #[cfg_attr(feature = "typescript", tsify(type = "string | number"))]
    step: Step,
    cell: Cell,
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const VALUES: &str = "export type Cell = [row: number, col: number];\nexport type Piece = string | [number, number][];";

fn if_any<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}

impl Object {
    /// The keys of a board's size, lattice, walls and wrapping, which a tour of it has too.
    pub fn of_shape(board: &Board) -> Self {
        let (rows, cols) = (Some(board.size().rows()), Some(board.size().cols()));
        let lattice = board.is_hex().then_some(Lattice::Hex);
        Self { rows, cols, lattice, walls: if_any(board.walls()), wrap: board.wrap(), ..Self::default() }
    }

    pub fn of(request: &Request) -> Self {
        let board = request.board();
        let Rules { piece, closed, start, end, via, joins, symmetry, wrap: _, has_drawn_walls: _ } =
            request.rules().clone();
        let given = |(step, cell)| Some(GivenStep { step: Step(NonZeroU32::new(step as u32)?), cell });
        let (holes, steps) = (if_any(board.holes()), if_any(board.given_steps().filter_map(given)));
        Self {
            piece,
            closed,
            start,
            end,
            holes,
            steps,
            via: if_any(via.into_iter()),
            joins: if_any(joins.into_iter()),
            symmetry,
            ..Self::of_shape(board)
        }
    }

    pub fn require_known_version(&self) -> Result<(), Error> {
        match self.version {
            None | Some(1..=3) => Ok(()),
            Some(version) => {
                Err(Error::unreadable(format!("it has version {version}, and this release reads up to version 3")))
            }
        }
    }

    /// A key that no board has. It may be a mistyped one, so the reader of boards refuses it.
    pub fn unknown_key(&self) -> Option<(&str, Error)> {
        let mut keys = self.others.keys().map(String::as_str).chain(self.grid.as_ref().map(|_| "grid"));
        let key = keys.find(|key| !KEYS_OF_ANSWERS.contains(key))?;
        Some((key, names::unknown(key, "key of a board", &KEYS, "")))
    }

    /// Takes out the rules. The wrapping stays, since it is part of the board.
    pub fn take_rules(&mut self) -> Rules {
        let Self { closed, start, end, symmetry, .. } = *self;
        let piece_of_kind = self.kind.and_then(Kind::piece).filter(|_| self.lattice != Some(Lattice::Hex));
        let (piece, via) = (self.piece.take().or(piece_of_kind), self.via.take().unwrap_or_default());
        let joins = self.joins.take().unwrap_or_default();
        Rules { piece, closed, start, end, via, joins, symmetry, wrap: None, has_drawn_walls: false }
    }

    /// Puts its lattice, given steps, walls and wrapping on a board.
    pub fn add_to(self, board: Board) -> Result<Board, Error> {
        let steps = self.steps.into_iter().flatten().map(|given| (given.step.0.get().into(), given.cell));
        let first_step = self.first_step.map_or(1, |step| u64::from(step.0.get()));
        let lattice = self.lattice.unwrap_or(board.lattice());
        let board = board
            .with_lattice(lattice)?
            .with_steps(steps.chain((first_step..).zip(self.moves.unwrap_or_default())))?
            .with_walls(self.walls.unwrap_or_default())?;
        Ok(match self.wrap {
            Some(wrap) => board.with_wrap(wrap),
            None => board,
        })
    }

    /// The moves of a tour become given steps. An error has its cells as the JSON has them, whoever reads it.
    pub fn into_board_file(mut self) -> Result<BoardFile, Error> {
        let (Some(rows), Some(cols)) = (self.rows, self.cols) else {
            return Err(Error::unreadable("a board in JSON needs \"rows\" and \"cols\""));
        };
        let Rules { piece, closed, start, end, via, joins, symmetry, wrap: _, has_drawn_walls: _ } = self.take_rules();
        let board = || {
            let board = Board::new(Size::new(rows, cols)?).with_holes(self.holes.take().unwrap_or_default())?;
            let board = self.add_to(board)?;
            for &cell in start.iter().chain(&end).chain(&via).chain(joins.as_flattened()) {
                board.require_free(cell)?;
            }
            Ok(board)
        };
        let board = board().map_err(|error: Error| error.fixed_in(AS_IN_JSON))?;
        Ok(BoardFile { piece, closed, start, end, via, joins, symmetry, ..BoardFile::of(board) })
    }
}

/// The board in JSON, as the program reads it. The method and the seed are no part of it.
impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Object::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        BoardFile::deserialize(input)?.request().map_err(refusal)
    }
}

impl<'de> Deserialize<'de> for BoardFile {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let object = Object::deserialize(input)?;
        object.require_known_version().map_err(refusal)?;
        match object.unknown_key() {
            Some((_, unknown)) => Err(refusal(unknown)),
            None => object.into_board_file().map_err(refusal),
        }
    }
}

pub(super) fn refusal<E: de::Error>(error: Error) -> E {
    E::custom(error.worded(AS_IN_JSON))
}
