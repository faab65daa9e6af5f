//! The page's boards, maps and spirals, as the library's.

use gridleap::antinodes::Antennas;
use gridleap::internal::{JsonCell, Stated, json_cell, json_cells};
use gridleap::spiral::{BigSpiral, Direction, Shape, Spiral, Turn};
use gridleap::tour::{Method, Request, Symmetry};
use gridleap::{Piece, Size, Wrap};
use serde::{Deserialize, Serialize};

use crate::bridge::{Result, cell, cells};

#[derive(Serialize, Deserialize)]
pub struct Board {
    rows: u32,
    cols: u32,
    piece: String,
    closed: bool,
    start: Option<JsonCell>,
    end: Option<JsonCell>,
    holes: Vec<JsonCell>,
    /// A board with given steps is small enough for them to be exact in JavaScript.
    steps: Vec<(u64, JsonCell)>,
    via: Vec<JsonCell>,
    walls: Vec<[JsonCell; 2]>,
    wrap: Option<String>,
    symmetry: Option<String>,
}

impl Board {
    pub fn of(request: &Request) -> Self {
        let board = request.board();
        let stated = Stated::in_request(request);
        Self {
            rows: board.size().rows(),
            cols: board.size().cols(),
            piece: request.piece().to_string(),
            closed: stated.closed.is_some(),
            start: stated.start.map(json_cell),
            end: stated.end.map(json_cell),
            holes: board.holes().map(json_cell).collect(),
            steps: board.given_steps().map(|(step, cell)| (step, json_cell(cell))).collect(),
            via: json_cells(&stated.via),
            walls: board.walls().map(|wall| wall.map(json_cell)).collect(),
            wrap: board.wrap().map(|wrap| wrap.to_string()),
            symmetry: None,
        }
    }

    pub fn request(&self) -> Result<Request> {
        let board = gridleap::Board::new(Size::new(self.rows, self.cols)?)
            .with_holes(cells(&self.holes))?
            .with_steps(self.steps.iter().map(|&(step, place)| (step, cell(place))))?
            .with_walls(self.walls.iter().map(|wall| wall.map(cell)))?;
        let stated = Stated {
            piece: Some(self.piece.parse::<Piece>()?),
            closed: Some(self.closed || self.symmetry.is_some()),
            start: self.start.map(cell),
            end: self.end.map(cell),
            via: cells(&self.via),
            wrap: self.wrap.as_deref().map(str::parse::<Wrap>).transpose()?,
            symmetry: self.symmetry.as_deref().map(str::parse::<Symmetry>).transpose()?,
            has_drawn_walls: false,
        };
        Ok(stated.request(board)?)
    }
}

/// A board, and how to look for its tour.
#[derive(Deserialize)]
pub struct Search {
    board: Board,
    method: Option<String>,
    seed: Option<u64>,
    pub seconds: u32,
}

impl Search {
    pub fn request(&self) -> Result<Request> {
        let method = self.method.as_deref().map(str::parse::<Method>).transpose()?;
        Ok(self.board.request()?.method(method.unwrap_or_default()).seed(self.seed.unwrap_or(0)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Map {
    rows: u32,
    cols: u32,
    antennas: Vec<(char, JsonCell)>,
}

impl Map {
    pub fn of(antennas: &Antennas) -> Self {
        let placed = antennas.iter().map(|(frequency, cell)| (frequency, json_cell(cell)));
        Self { rows: antennas.size().rows(), cols: antennas.size().cols(), antennas: placed.collect() }
    }

    pub fn antennas(&self) -> Result<Antennas> {
        let placed = self.antennas.iter().map(|&(frequency, place)| (frequency, cell(place)));
        Ok(Antennas::new(Size::new(self.rows, self.cols)?, placed)?)
    }
}

#[derive(Deserialize)]
pub struct Convention {
    shape: String,
    first: String,
    turn: String,
    pub from: i64,
}

impl Convention {
    /// It counts from 0.
    pub fn indices(&self) -> Result<Spiral> {
        let shape = self.shape.parse::<Shape>()?;
        Ok(Spiral::new(shape, self.first.parse::<Direction>()?, self.turn.parse::<Turn>()?)?.first_number(0))
    }

    pub fn spiral(&self) -> Result<BigSpiral> {
        Ok(BigSpiral::from(self.indices()?).first_number(self.from.into()))
    }
}
