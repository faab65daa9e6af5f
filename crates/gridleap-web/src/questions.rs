//! The page's searches, maps and spirals, as the library's.

use gridleap::antinodes::Antennas;
use gridleap::spiral::{BigSpiral, Direction, Shape, Spiral, Turn};
use gridleap::tour::{Method, Request};
use gridleap::{Cell, Size};
use serde::{Deserialize, Serialize};

use crate::bridge::Result;

/// A request, and how to look for its tour.
#[derive(Deserialize)]
pub struct Search {
    request: Request,
    method: Option<Method>,
    seed: Option<u64>,
    pub seconds: u32,
}

impl Search {
    pub fn request(&self) -> Request {
        self.request.clone().method(self.method.unwrap_or_default()).seed(self.seed.unwrap_or(0))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Map {
    rows: u32,
    cols: u32,
    antennas: Vec<(char, Cell)>,
}

impl Map {
    pub fn of(antennas: &Antennas) -> Self {
        Self { rows: antennas.size().rows(), cols: antennas.size().cols(), antennas: antennas.iter().collect() }
    }

    pub fn antennas(self) -> Result<Antennas> {
        Ok(Antennas::new(Size::new(self.rows, self.cols)?, self.antennas)?)
    }
}

#[derive(Deserialize)]
pub struct Convention {
    shape: Shape,
    first: Direction,
    turn: Turn,
    pub from: i64,
}

impl Convention {
    /// The spiral that counts from 0.
    pub fn indices(&self) -> Result<Spiral> {
        Ok(Spiral::new(self.shape, self.first, self.turn)?.first_number(0))
    }

    pub fn spiral(&self) -> Result<BigSpiral> {
        Ok(BigSpiral::from(self.indices()?).first_number(self.from.into()))
    }
}
