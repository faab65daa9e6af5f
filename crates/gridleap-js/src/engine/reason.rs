//! A no and a fault, as data.

use gridleap::tour::{self, Request};
use serde::Serialize;
use tsify::Tsify;

use super::Work;
use crate::bridge::{Cell, leaps, pair, pairs};
use crate::words::wording;

/// The first fault in someone's steps.
#[derive(Serialize, Tsify)]
pub struct Fault {
    /// Its sort, such as "bad-leap".
    kind: String,
    message: String,
    /// The cells that it is about.
    cells: Vec<Cell>,
}

impl Fault {
    pub fn of(fault: &tour::Reason) -> Self {
        Self { kind: fault.kind().name().into(), message: fault.worded(wording()), cells: pairs(fault.cells()) }
    }
}

/// The proof that there is no tour.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reason {
    /// Its sort, such as "colour".
    kind: String,
    /// The proof in words.
    message: String,
    /// The name of the proof within its kind.
    argument: String,
    /// The cells that it is about.
    cells: Vec<Cell>,
    /// The cells that those leap to.
    neighbours: Vec<Cell>,
    /// The numbers of the proof, each with its name.
    #[tsify(type = "[name: string, value: bigint][]")]
    numbers: Vec<(&'static str, u128)>,
    /// The leaps that are forced before it applies. One with no second cell is an end of the tour.
    forced: Vec<(Cell, Option<Cell>)>,
    /// Whether a closed tour was asked for, and the proof says nothing against an open one.
    closed_only: bool,
    /// It is there if `diagram` was asked for, on a board of up to 10,000 cells.
    diagram: Option<Diagram>,
}

impl Reason {
    pub(super) fn of(request: &Request, reason: &tour::Reason, work: &Work) -> Self {
        let diagram = || request.diagram(reason, gridleap::Cell::default(), request.board().size()).ok();
        Self {
            kind: reason.kind().name().into(),
            message: reason.worded(wording()),
            argument: reason.argument().into(),
            cells: pairs(reason.cells()),
            neighbours: pairs(reason.neighbours()),
            numbers: reason.numbers().to_vec(),
            forced: reason.forced().iter().map(|&(cell, to)| (pair(cell), to.map(pair))).collect(),
            closed_only: reason.is_of_closed_tours_only(),
            diagram: work.wants_diagram.then(diagram).flatten().map(Diagram::of),
        }
    }
}

/// The marks that make a picture of a reason.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Diagram {
    /// The cells that the argument is about.
    subjects: Vec<Cell>,
    /// The cells that it sets against them.
    others: Vec<Cell>,
    /// A colour or a region.
    shaded: Vec<Cell>,
    /// What the subjects, the others and the shading are; empty for what is not there.
    key: [String; 3],
    /// The leaps that it counts.
    leaps: Vec<[Cell; 2]>,
    /// Leaps of the subjects that forced leaps have ruled out.
    lost: Vec<[Cell; 2]>,
    /// Steps that are forced, in turn.
    placed: Vec<(u64, Cell)>,
    /// How many leaps each of these cells is from the subject.
    distances: Vec<(Cell, u32)>,
    /// The cells at which leaps are forced, in order, each with whether it must be an end of the tour.
    turns: Vec<(Cell, bool)>,
    /// Where only a search knows: the longest path that was found.
    path: Vec<Cell>,
}

impl Diagram {
    fn of(diagram: tour::Diagram) -> Self {
        Self {
            subjects: pairs(&diagram.subjects),
            others: pairs(&diagram.others),
            shaded: pairs(&diagram.shaded),
            key: diagram.key.map(String::from),
            leaps: leaps(&diagram.leaps),
            lost: leaps(&diagram.lost),
            placed: diagram.placed.iter().map(|&(step, cell)| (step, pair(cell))).collect(),
            distances: diagram.distances.iter().map(|&(cell, leaps)| (pair(cell), leaps as u32)).collect(),
            turns: diagram.turns.iter().map(|turn| (pair(turn.cell), turn.is_end)).collect(),
            path: pairs(&diagram.path),
        }
    }
}
