//! Making and grading puzzles.

use gridleap::tour::{Grading, Kind, Level, Puzzle, Request};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Work;
use super::failure::Failure;
use crate::bridge::{Bytes, Cell, Json, Result, give, pair, take};

/// The options of the package's `puzzles` that say what to make.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Order {
    level: Level,
    zip: bool,
    rikudo: bool,
    walls: bool,
    symmetric_clues: bool,
    hide_ends: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct PuzzleParts {
    #[tsify(type = "Request")]
    request: Json,
    #[tsify(type = "Uint8Array")]
    plan: Bytes,
    kind: Kind,
    level: Level,
    clues: Vec<(u64, Cell)>,
    /// None where a grid would not show all its clues.
    grid: Option<String>,
}

impl PuzzleParts {
    fn of(puzzle: Puzzle) -> Result<Self> {
        Ok(Self {
            plan: Bytes(puzzle.solution.to_bytes()),
            kind: puzzle.kind,
            level: puzzle.level,
            clues: puzzle.clues().into_iter().map(|(number, cell)| (number, pair(cell))).collect(),
            grid: puzzle.to_grid().ok(),
            request: Json::of(&puzzle.request)?,
        })
    }
}

#[wasm_bindgen(unchecked_return_type = "PuzzleParts[]")]
pub fn puzzles(limits: JsValue, request: JsValue, order: JsValue, count: usize, seed: u64) -> Result {
    let work = Work::new(limits)?;
    let request = take::<Request>(request)?.seed(seed);
    let order: Order = take(order)?;
    let setter = request.setter().level(order.level);
    let setter = match order {
        Order { zip: true, .. } => setter.kind(Kind::Zip),
        Order { rikudo: true, .. } => setter.kind(Kind::Rikudo),
        _ => setter,
    };
    let setter = setter.walls(order.walls).symmetric_clues(order.symmetric_clues).hide_ends(order.hide_ends);
    let made = work.found(&request, setter.make(count, &work.control)?)?;
    give(made.into_iter().map(PuzzleParts::of).collect::<Result<Vec<_>>>()?)
}

pub(super) fn graded(request: &Request, work: &Work) -> Result<Puzzle> {
    match work.found(request, request.grade(&work.control)?)? {
        Grading::Unique(puzzle) => Ok(*puzzle),
        Grading::Ambiguous { cell, steps, .. } => Err(Failure::ambiguous(cell, steps).into()),
    }
}

#[wasm_bindgen(unchecked_return_type = "PuzzleParts")]
pub fn grade(limits: JsValue, request: JsValue) -> Result {
    give(PuzzleParts::of(graded(&take(request)?, &Work::new(limits)?)?)?)
}
