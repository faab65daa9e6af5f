//! Why there is no tour, or why a numbering is not one.

use std::fmt;

use crate::message::{Message, Wording};
use crate::{Cell, Undecided};

/// The sort of proof behind a no.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// Every leap changes colour, and the colours do not add up.
    Colour,
    /// The piece cannot get from one cell to another.
    Unreachable,
    /// A cell has too few leaps.
    TooFewLeaps,
    /// A set of cells has too few neighbours.
    TooFewNeighbours,
    /// Given steps cannot be joined, or are not kept.
    GivenSteps,
    /// A search tried everything.
    Search,
    /// In a checked tour, two steps are not a leap apart.
    BadLeap,
    /// In a checked tour, a step or a cell occurs twice.
    Repeated,
    /// In a checked tour, a step is left out.
    Missing,
    /// A checked tour is right so far, but cells are left.
    Unfinished,
    /// A checked tour lands on a hole or off the board.
    OffBoard,
    /// A checked tour should be closed and is not.
    NotClosed,
}

impl ReasonKind {
    /// The kind's name in JSON, such as `colour` or `too-few-leaps`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Colour => "colour",
            Self::Unreachable => "unreachable",
            Self::TooFewLeaps => "too-few-leaps",
            Self::TooFewNeighbours => "too-few-neighbours",
            Self::GivenSteps => "given-steps",
            Self::Search => "search",
            Self::BadLeap => "bad-leap",
            Self::Repeated => "repeated",
            Self::Missing => "missing",
            Self::Unfinished => "unfinished",
            Self::OffBoard => "off-board",
            Self::NotClosed => "not-closed",
        }
    }
}

/// A proved no, with a sentence that can be checked by hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    kind: ReasonKind,
    cells: Vec<Cell>,
    pub(crate) message: Message,
}

impl Reason {
    pub(crate) fn new(kind: ReasonKind, cells: &[Cell], write: impl Fn(Wording) -> String) -> Self {
        Self { kind, cells: cells.to_vec(), message: Message::new(write) }
    }

    pub(crate) fn searched() -> Self {
        Self::new(ReasonKind::Search, &[], |_| "a complete search ruled out every way to number the board".into())
    }

    /// The sort of proof.
    pub fn kind(&self) -> ReasonKind {
        self.kind
    }

    /// The cells that the proof is about; none where it is about the whole board.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message.worded(Wording::Code))
    }
}

impl std::error::Error for Reason {}

/// The two ways for a solver to end without a tour, so that `?` carries both.
#[derive(Debug)]
pub(crate) enum Halt {
    Impossible(Reason),
    Undecided(Undecided),
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Self {
        Self::Impossible(reason)
    }
}

impl From<Undecided> for Halt {
    fn from(undecided: Undecided) -> Self {
        Self::Undecided(undecided)
    }
}
