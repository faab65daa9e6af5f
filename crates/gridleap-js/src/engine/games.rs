//! Checks, hints and longest paths.

use gridleap::tour::{self, Attempt, Request};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Work;
use super::failure::Failure;
use super::reason::{Fault, Reason};
use crate::bridge::{Bytes, Cell, Result, cells, give, pair, pairs, take};

/// The state of a game.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints)]
pub struct Hint {
    #[tsify(type = r#""winnable" | "complete" | "lost""#)]
    status: &'static str,
    /// In a game that can be won, the verdict on each next move.
    moves: Vec<Move>,
    /// In a lost game, the last step after which it could be won.
    last_winnable: Option<u64>,
    /// The moves that would have kept it, in place of the step after that.
    instead: Vec<Cell>,
    /// Whether a limit ran out before all of those were found.
    instead_is_partial: bool,
    /// Why that step lost.
    reason: Option<Reason>,
}

/// A next move in a game.
#[derive(Serialize, Tsify)]
pub struct Move {
    cell: Cell,
    #[tsify(type = r#""wins" | "loses" | "undecided""#)]
    verdict: tour::Verdict,
}

fn invalid(fault: tour::Reason) -> Failure {
    Failure::InvalidTour { fault: Fault::of(&fault) }
}

#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(limits: JsValue, request: JsValue, moves: JsValue) -> Result {
    let work = Work::new(limits)?;
    let game = Attempt::from_cells(cells(take(moves)?));
    give(match take::<Request>(request)?.hint(&game, &work.control).map_err(invalid)? {
        tour::Hint::Complete => Hint { status: "complete", ..Hint::default() },
        tour::Hint::Winnable(moves) => Hint {
            status: "winnable",
            moves: moves.iter().map(|&(cell, verdict)| Move { cell: pair(cell), verdict }).collect(),
            ..Hint::default()
        },
        tour::Hint::Lost(loss) => Hint {
            status: "lost",
            moves: Vec::new(),
            last_winnable: Some(loss.last_winnable),
            instead: pairs(&loss.instead),
            instead_is_partial: loss.undecided.is_some(),
            reason: Some(Reason::of(&loss.position, &loss.reason, &work)),
        },
        tour::Hint::Undecided(undecided) => return Err(undecided.into()),
    })
}

/// Throws the first fault of a tour that is not valid.
#[wasm_bindgen(js_name = isClosedTour)]
pub fn is_closed_tour(_limits: JsValue, request: JsValue, moves: JsValue) -> Result<bool> {
    let attempt = Attempt::from_cells(cells(take(moves)?));
    Ok(take::<Request>(request)?.check(&attempt).map_err(invalid)?.closed)
}

/// The plan of the path, and the bound on its length.
#[wasm_bindgen(unchecked_return_type = "[Uint8Array, bigint]")]
pub fn longest(limits: JsValue, request: JsValue) -> Result {
    let work = Work::new(limits)?;
    let request: Request = take(request)?;
    let longest = work.found(&request, request.longest(&work.control)?)?;
    give((Bytes(longest.tour.to_bytes()), longest.bound))
}
