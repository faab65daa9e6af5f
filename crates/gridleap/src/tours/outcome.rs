//! The three ways that a question about a tour can end.

use super::Tour;
use crate::Undecided;
use crate::engine::reason::{Halt, Reason};

/// How the search for a tour ended. These three are all that there will ever be.
#[derive(Clone, Debug)]
#[must_use]
pub enum Outcome<T = Tour> {
    /// Here is the answer.
    Found(T),
    /// There is none, and this is the proof.
    Impossible(Reason),
    /// A limit ran out first. There may or may not be a tour.
    Undecided(Undecided),
}

impl<T> Outcome<T> {
    /// The answer, if there is one.
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(answer) => Some(answer),
            _ => None,
        }
    }

    pub(crate) fn into_result(self) -> Result<T, Halt> {
        match self {
            Self::Found(answer) => Ok(answer),
            Self::Impossible(reason) => Err(reason.into()),
            Self::Undecided(undecided) => Err(undecided.into()),
        }
    }

    pub(crate) fn of(result: Result<T, Halt>) -> Self {
        match result {
            Ok(answer) => Self::Found(answer),
            Err(Halt::Impossible(reason)) => Self::Impossible(reason),
            Err(Halt::Undecided(undecided)) => Self::Undecided(undecided),
        }
    }
}
