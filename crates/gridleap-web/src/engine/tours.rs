//! Finding and counting tours, and methods at work.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::bridge::{Answer, Result, control, give, take};
use crate::questions::Search;

/// Enough to see backtracking flounder, and few enough to keep a slider useful.
const MOST_MOVES: usize = 20_000;

/// Crosses as a `Uint8Array`.
struct Plan(Vec<u8>);

impl Serialize for Plan {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// The tour's plan, for a `TourView`.
#[wasm_bindgen]
pub fn solve(search: JsValue) -> Result {
    let search: Search = take(search)?;
    let request = search.request();
    give(Answer::of(&request, request.solve(&control(search.seconds))?, |tour| Plan(tour.to_bytes())))
}

#[wasm_bindgen]
pub fn count(search: JsValue) -> Result {
    let search: Search = take(search)?;
    give(match search.request().counter().total(&control(search.seconds)) {
        Ok(count) => Answer::Found { answer: count.to_string() },
        Err(undecided) => Answer::undecided(&undecided),
    })
}

#[wasm_bindgen]
pub fn trace(search: JsValue) -> Result {
    let search: Search = take(search)?;
    give(search.request().trace(MOST_MOVES, &control(search.seconds))?)
}
