//! Reasons, hints, deductions, puzzles and longest paths in JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::envelope::{Status, write_tour};
use super::request::{Object, refusal};
use crate::engine::reason;
use crate::games::{Hint, Longest, Verdict};
use crate::puzzles::{Deduction, Kind, Level, Puzzle, Shading};
use crate::sorting::tree_of;
use crate::tours::Request;
use crate::wording::Wording;
use crate::{Board, Cell, Undecided};

/// The `reason` of a no, or of work that was left undecided.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Reason {
    /// The name of its kind.
    pub kind: &'static str,
    /// The sentence.
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    argument: Option<&'static str>,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    neighbours: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forced: Vec<(Cell, Option<Cell>)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    closed_only: bool,
    #[serde(flatten)]
    numbers: BTreeMap<&'static str, String>,
}

impl Reason {
    /// One that is just a kind and a sentence.
    pub fn new(kind: &'static str, message: String) -> Self {
        Self { kind, message, ..Self::default() }
    }

    /// That of a no, with its evidence.
    pub fn of(reason: &reason::Reason, wording: Wording) -> Self {
        Self {
            kind: reason.kind().name(),
            message: reason.worded(wording),
            argument: Some(reason.argument()),
            cells: reason.cells().to_vec(),
            neighbours: reason.neighbours().to_vec(),
            forced: reason.forced().to_vec(),
            closed_only: reason.is_of_closed_tours_only(),
            numbers: tree_of(reason.numbers().iter().map(|&(name, number)| (name, number.to_string()))),
        }
    }

    /// That of work which ended without an answer.
    pub fn undecided(undecided: &Undecided, wording: Wording) -> Self {
        Self::new(undecided.kind().name(), undecided.worded(wording))
    }
}

/// The keys of a hint: `moves` for a game that can be won, and for a lost one where and why it was lost.
pub fn hint(hint: &Hint, wording: Wording) -> impl Serialize + use<> {
    #[derive(Serialize)]
    struct Move {
        cell: Cell,
        verdict: Verdict,
    }
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Keys {
        Winnable {
            moves: Vec<Move>,
        },
        Lost {
            last_winnable: String,
            instead: Vec<Cell>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            instead_is_partial: bool,
            reason: Reason,
        },
        None {},
    }
    match hint {
        Hint::Winnable(moves) => {
            Keys::Winnable { moves: moves.iter().map(|&(cell, verdict)| Move { cell, verdict }).collect() }
        }
        Hint::Lost(loss) => Keys::Lost {
            last_winnable: loss.last_winnable.to_string(),
            instead: loss.instead.clone(),
            instead_is_partial: loss.undecided.is_some(),
            reason: Reason::of(&loss.reason, wording),
        },
        Hint::Complete | Hint::Undecided(_) => Keys::None {},
    }
}

/// One deduction, with its sentence.
pub fn deduction(deduction: &Deduction, wording: Wording) -> impl Serialize + use<> {
    DeductionKeys::of(deduction, wording)
}

#[derive(Serialize)]
struct DeductionKeys {
    rule: &'static str,
    level: Level,
    #[serde(flatten)]
    placed: Option<Numbered>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excluded: Option<Numbered>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    joined: Vec<[Cell; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ruled_out: Vec<[Cell; 2]>,
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hub: Option<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    distances: Vec<(Cell, u32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shading: Option<Shading>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    chequered: bool,
    uses: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chain: Vec<Self>,
    message: String,
}

#[derive(Serialize)]
struct Numbered {
    step: String,
    cell: Cell,
}

impl DeductionKeys {
    fn of(deduction: &Deduction, wording: Wording) -> Self {
        let numbered = |(step, cell): (u64, Cell)| Numbered { step: step.to_string(), cell };
        Self {
            rule: deduction.rule,
            level: deduction.level,
            placed: deduction.placed.map(numbered),
            excluded: deduction.excluded.map(numbered),
            joined: deduction.joined.clone(),
            ruled_out: deduction.ruled_out.clone(),
            cells: deduction.cells.clone(),
            hub: deduction.hub,
            distances: deduction.distances.clone(),
            shading: deduction.shading.clone(),
            chequered: deduction.is_chequered,
            uses: deduction.uses.clone(),
            chain: deduction.chain.iter().map(|link| Self::of(link, wording)).collect(),
            message: deduction.worded(wording),
        }
    }
}

/// The board in JSON, with the puzzle's `kind`, `level` and `solution`.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Keys {
            #[serde(flatten)]
            board: Object,
            kind: Kind,
            level: Level,
            solution: Vec<Cell>,
        }
        let mut board = Object::of(&self.request);
        board.closed = Some(self.request.is_closed());
        Keys { board, kind: self.kind, level: self.level, solution: self.solution.cells(..).collect() }
            .serialize(serializer)
    }
}

/// Checks the `solution`, and takes the `level` on trust.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Keys {
            #[serde(flatten)]
            request: Request,
            level: Level,
            solution: Vec<Cell>,
        }
        let Keys { request, level, solution } = Keys::deserialize(input)?;
        let is_closed = request.is_closed();
        Self::with_path(request.closed(is_closed), solution, level).map_err(refusal)
    }
}

/// Writes a longest path of this board as one object on one line, with its `length` and its `bound`.
///
/// # Errors
/// From `out`.
pub fn write_longest(out: &mut impl Write, board: &Board, longest: &Longest, wording: Wording) -> io::Result<()> {
    #[derive(Serialize)]
    struct Keys {
        #[serde(skip_serializing_if = "Vec::is_empty")]
        holes: Vec<Cell>,
        moves: Vec<Cell>,
        length: String,
        bound: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<Reason>,
    }
    let reason = longest.undecided.as_ref().map(|undecided| Reason::undecided(undecided, wording));
    let status = if reason.is_some() { Status::Undecided } else { Status::Found };
    let (holes, moves) = (board.holes().collect(), longest.tour.cells(..).collect());
    let keys = Keys { holes, moves, length: longest.length().to_string(), bound: longest.bound.to_string(), reason };
    write_tour(out, &longest.tour, status, keys)
}
