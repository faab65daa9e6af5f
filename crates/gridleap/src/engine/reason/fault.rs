//! What can be wrong with someone's tour. Steps are numbered as its writer numbered them.

use super::{ReasonKind, Summary};
use crate::engine::model::{Given, Symmetry};
use crate::message::{Wording, counted};
use crate::{Cell, Piece, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    WrongSize { grid: Size, board: Size },
    OffBoard { at: Given, board: Size },
    CellTwice { cell: Cell, steps: [u64; 2] },
    StepTwice { step: u64, cells: [Cell; 2], missing: Option<u64> },
    Missing { step: u64, highest: u64 },
    BadLeap { piece: Piece, steps: [Given; 2], suits: Option<Box<Piece>> },
    GivenElsewhere { at: Given, wanted: Cell },
    NotClosed { last: Given, first: Given },
    Wall([Given; 2]),
    TooEarly { at: Given, wanted: Cell },
    NotSymmetric { symmetry: Symmetry, steps: [Given; 2], turned: [Cell; 2] },
    Empty,
    Unfinished { last: Given, cells_left: u64, has_leap: bool },
}

impl Fault {
    pub(super) fn summary(&self) -> Summary {
        let of = |kind: ReasonKind, cells: &[Cell]| Summary::new(kind, kind.name(), cells);
        let of_steps =
            |kind, [a, b]: [Given; 2]| of(kind, &[a.cell, b.cell]).with("step", a.step).with("other_step", b.step);
        match *self {
            Self::WrongSize { .. } => of(ReasonKind::OffBoard, &[]),
            Self::OffBoard { at, .. } => of(ReasonKind::OffBoard, &[at.cell]).with("step", at.step),
            Self::CellTwice { cell, steps } => {
                of(ReasonKind::Repeated, &[cell]).with("step", steps[0]).with("other_step", steps[1])
            }
            Self::StepTwice { step, cells, missing } => {
                of(ReasonKind::Repeated, &cells).with("step", step).with_any("missing", missing)
            }
            Self::Missing { step, highest } => of(ReasonKind::Missing, &[]).with("step", step).with("highest", highest),
            Self::BadLeap { steps, .. } => of_steps(ReasonKind::BadLeap, steps),
            Self::GivenElsewhere { at, wanted } => of(ReasonKind::GivenSteps, &[at.cell, wanted]).with("step", at.step),
            Self::NotClosed { last, first } => of_steps(ReasonKind::NotClosed, [last, first]),
            Self::Wall(steps) => of_steps(ReasonKind::Wall, steps),
            Self::TooEarly { at, wanted } => of(ReasonKind::Order, &[at.cell, wanted]).with("step", at.step),
            Self::NotSymmetric { steps, .. } => of_steps(ReasonKind::Symmetry, steps),
            Self::Empty => of(ReasonKind::Unfinished, &[]),
            Self::Unfinished { last, cells_left, .. } => {
                of(ReasonKind::Unfinished, &[last.cell]).with("step", last.step).with("cells_left", cells_left)
            }
        }
    }

    pub(super) fn sentence(&self, w: Wording) -> String {
        let at_cell = |given: Given| format!("step {} at {}", given.step, w.cell(given.cell));
        match *self {
            Self::WrongSize { grid, board } => format!("the grid is {grid}, but the board is {board}"),
            Self::OffBoard { at, board } => {
                let place = if board.contains(at.cell) { "a hole".into() } else { format!("off the {board} board") };
                format!("step {}, at {}, is {place}", at.step, w.cell(at.cell))
            }
            Self::CellTwice { cell, steps: [earlier, later] } => {
                format!("{} is visited twice, at steps {earlier} and {later}", w.cell(cell))
            }
            Self::StepTwice { step, cells: [a, b], missing } => {
                let also = missing.map_or(String::new(), |missing| format!(", and step {missing} is missing"));
                format!("step {step} stands twice, at {} and at {}{also}", w.cell(a), w.cell(b))
            }
            Self::Missing { step, highest } => format!("step {step} is missing, though the numbers go up to {highest}"),
            Self::BadLeap { ref piece, steps: [from, to], ref suits } => {
                let rows = counted(from.cell.row.abs_diff(to.cell.row).into(), "row");
                let cols = counted(from.cell.col.abs_diff(to.cell.col).into(), "column");
                let advice = suits.as_ref().map_or(String::new(), |other| {
                    format!("; it is a valid tour for {}: try {} {other}", other.noun(), w.option("piece"))
                });
                let [from, to] = [from, to].map(at_cell);
                format!("from {from} to {to} is {rows} and {cols}, which is no leap of {}{advice}", piece.noun())
            }
            Self::GivenElsewhere { at, wanted } => {
                format!("step {} is at {}, but it is given at {}", at.step, w.cell(at.cell), w.cell(wanted))
            }
            Self::NotClosed { last, first } => {
                let why =
                    if last.step - first.step < 2 { "a closed tour has at least 3 cells" } else { "that is no leap" };
                format!(
                    "the tour is open: step {} is at {} and {}, and {why}",
                    last.step,
                    w.cell(last.cell),
                    at_cell(first)
                )
            }
            Self::Wall([from, to]) => format!("a wall stands between {} and {}", at_cell(from), at_cell(to)),
            Self::TooEarly { at, wanted } => {
                format!("{} comes too early: {} must be reached first", at_cell(at), w.cell(wanted))
            }
            Self::NotSymmetric { symmetry, steps: [from, to], turned: [a, b] } => format!(
                "a {symmetry} turn carries the leap from {} to {} onto {} to {}, which the tour does not make",
                at_cell(from),
                at_cell(to),
                w.cell(a),
                w.cell(b)
            ),
            Self::Empty => "no cell has a step yet".into(),
            Self::Unfinished { last, cells_left, has_leap } => format!(
                "the game is only unfinished: every leap is right up to {}, with {} to go{}",
                at_cell(last),
                counted(cells_left, "cell"),
                if has_leap { "" } else { ", and there is no leap left" }
            ),
        }
    }
}
