//! The ways to end without an answer. They are thrown as plain data, of which the package makes its errors.

use gridleap::Undecided;
use gridleap::tour::{Outcome, Request};
use serde::Serialize;
use tsify::Tsify;

use super::Work;
use super::reason::{Fault, Reason};
use crate::bridge::{Cell, Result, Thrown, give, pair, pairs};
use crate::words::wording;

#[derive(Serialize, Tsify)]
#[serde(tag = "name")]
#[tsify(large_number_types_as_bigints)]
pub enum Failure {
    NoTour { reason: Box<Reason>, tried: Option<u64> },
    Undecided { message: String, kind: String, cells: Vec<Cell>, tried: Option<u64> },
    InvalidTour { fault: Fault },
    Ambiguous { message: String, cell: Cell, steps: [u64; 2] },
}

impl Failure {
    fn undecided(undecided: &Undecided, tried: Option<u64>) -> Self {
        let (message, kind) = (undecided.worded(wording()), undecided.kind().name().into());
        Self::Undecided { message, kind, cells: pairs(undecided.cells()), tried }
    }

    pub fn ambiguous(cell: gridleap::Cell, steps: [u64; 2]) -> Self {
        Self::Ambiguous { message: wording().ambiguity(cell, steps), cell: pair(cell), steps }
    }
}

impl From<Failure> for Thrown {
    fn from(failure: Failure) -> Self {
        give(failure).map_or_else(|thrown| thrown, Self)
    }
}

impl From<Undecided> for Thrown {
    fn from(undecided: Undecided) -> Self {
        Failure::undecided(&undecided, None).into()
    }
}

impl Work {
    pub(super) fn found<T>(&self, request: &Request, outcome: Outcome<T>) -> Result<T> {
        self.found_after(request, outcome, None)
    }

    /// For a method that has written so many numbers.
    pub(super) fn found_after<T>(&self, request: &Request, outcome: Outcome<T>, tried: Option<u64>) -> Result<T> {
        match outcome {
            Outcome::Found(answer) => Ok(answer),
            Outcome::Impossible(reason) => {
                Err(Failure::NoTour { reason: Box::new(Reason::of(request, &reason, self)), tried }.into())
            }
            Outcome::Undecided(undecided) => Err(Failure::undecided(&undecided, tried).into()),
        }
    }
}
