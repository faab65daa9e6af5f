//! Solving puzzles as a person would.

use std::cell::RefCell;

use gridleap::tour::{self, Entry, Level, Request, Tutor};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Work;
use super::failure::Failure;
use crate::bridge::{Cell, Result, cell, give, leaps, pair, pairs, take};
use crate::words::wording;

/// One piece of reasoning, in words and as marks on the board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints)]
pub struct Deduction {
    /// The name of its rule, such as "only-cell".
    rule: String,
    level: Level,
    message: String,
    /// The cells to look at.
    cells: Vec<Cell>,
    /// The number that it writes in.
    step: Option<u64>,
    /// Where that goes.
    cell: Option<Cell>,
    /// A number, and a cell where it cannot go.
    excluded: Option<(u64, Cell)>,
    /// In Zip, the lines that it draws.
    joined: Vec<[Cell; 2]>,
    /// In Zip, the lines that cannot be drawn.
    ruled_out: Vec<[Cell; 2]>,
    /// The indices of the earlier deductions that it needs, other than those that write on the board.
    uses: Vec<u32>,
    /// For a what-if: the supposition, what follows from it, and the dead end.
    chain: Vec<Deduction>,
    /// The cell whose neighbours it counts.
    hub: Option<Cell>,
    /// Where it counts moves: how many it takes to each cell from the first of these.
    distances: Vec<(Cell, u32)>,
    /// A region that it speaks of.
    shaded: Vec<Cell>,
    /// What that region is, such as "cut off".
    shading: String,
    /// Whether it rests on the colours of a chessboard.
    chequered: bool,
}

impl Deduction {
    fn of(deduction: &tour::Deduction) -> Self {
        let shading = deduction.shading.as_ref();
        Self {
            rule: deduction.rule.into(),
            level: deduction.level,
            message: deduction.worded(wording()),
            cells: pairs(&deduction.cells),
            step: deduction.placed.map(|(step, _)| step),
            cell: deduction.placed.map(|(_, cell)| pair(cell)),
            excluded: deduction.excluded.map(|(step, cell)| (step, pair(cell))),
            joined: leaps(&deduction.joined),
            ruled_out: leaps(&deduction.ruled_out),
            uses: deduction.uses.iter().map(|&index| index as u32).collect(),
            chain: Self::all(&deduction.chain),
            hub: deduction.hub.map(pair),
            distances: deduction.distances.iter().map(|&(cell, moves)| (pair(cell), moves)).collect(),
            shaded: shading.map_or(Vec::new(), |shading| pairs(&shading.cells)),
            shading: shading.map_or(String::new(), |shading| shading.key.clone()),
            chequered: deduction.is_chequered,
        }
    }

    fn all(deductions: &[tour::Deduction]) -> Vec<Self> {
        deductions.iter().map(Self::of).collect()
    }
}

/// A puzzle's solution, step by step.
#[derive(Serialize, Tsify)]
pub struct Explanation {
    /// That of the hardest step. It is "beyond" too if the deductions stop short of the solution.
    level: Level,
    deductions: Vec<Deduction>,
}

#[wasm_bindgen(unchecked_return_type = "Explanation")]
pub fn explain(limits: JsValue, request: JsValue) -> Result {
    let work = Work::new(limits)?;
    let request: Request = take(request)?;
    match work.found(&request, request.explain(&work.control)?)? {
        tour::Explanation::Unique { level, deductions, .. } => {
            give(Explanation { level, deductions: Deduction::all(&deductions) })
        }
        tour::Explanation::Ambiguous { cell, steps, .. } => Err(Failure::ambiguous(cell, steps).into()),
    }
}

/// A hint in a puzzle.
#[derive(Serialize, Tsify)]
pub struct NextStep {
    #[tsify(type = r#""step" | "mistake" | "solved" | "stuck""#)]
    status: &'static str,
    /// For a step: the last of these adds to the board, and uses the others.
    deductions: Vec<Deduction>,
    /// For a mistake: the cell of the first number that is not in the solution, or the two of such a line.
    mistake: Vec<Cell>,
}

thread_local! {
    /// A player asks for one hint after another in the same puzzle.
    static LAST_TUTOR: RefCell<Option<Tutor>> = const { RefCell::new(None) };
}

fn find_next_step(request: &Request, entries: &[Entry], work: &Work) -> Result<tour::NextStep> {
    let tutor = match LAST_TUTOR.take().filter(|tutor| tutor.request() == request) {
        Some(tutor) => tutor,
        None => work.found(request, request.tutor(&work.control)?)?,
    };
    let step = tutor.next_step(entries, &work.control);
    LAST_TUTOR.set(Some(tutor));
    Ok(step?)
}

#[wasm_bindgen(js_name = nextStep, unchecked_return_type = "NextStep")]
pub fn next_step(limits: JsValue, request: JsValue, numbers: JsValue, lines: JsValue) -> Result {
    let work = Work::new(limits)?;
    let request: Request = take(request)?;
    let numbers =
        take::<Vec<(u64, Cell)>>(numbers)?.into_iter().map(|(number, place)| Entry::Number(number, cell(place)));
    let lines = take::<Vec<[Cell; 2]>>(lines)?.into_iter().map(|line| Entry::Line(line.map(cell)));
    let entries = Vec::from_iter(numbers.chain(lines));
    let only = |status| NextStep { status, deductions: Vec::new(), mistake: Vec::new() };
    give(match find_next_step(&request, &entries, &work)? {
        tour::NextStep::Step(deductions) => NextStep { deductions: Deduction::all(&deductions), ..only("step") },
        tour::NextStep::Mistake(Entry::Number(_, cell)) => NextStep { mistake: pairs(&[cell]), ..only("mistake") },
        tour::NextStep::Mistake(Entry::Line(line)) => NextStep { mistake: pairs(&line), ..only("mistake") },
        tour::NextStep::Solved => only("solved"),
        tour::NextStep::Stuck => only("stuck"),
        tour::NextStep::Ambiguous { cell, steps } => return Err(Failure::ambiguous(cell, steps).into()),
    })
}
