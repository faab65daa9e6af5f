//! Making and explaining puzzles.

use gridleap::text::json;
use gridleap::tour::{Explanation, Kind, Level};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::bridge::{Answer, Result, control, give, take};
use crate::questions::Search;
use crate::words::PAGE;

#[derive(Deserialize)]
struct Order {
    search: Search,
    level: Level,
    kind: Kind,
    count: usize,
}

#[wasm_bindgen]
pub fn puzzles(order: JsValue) -> Result {
    let Order { search, level, kind, count } = take(order)?;
    let request = search.request();
    let made = request.setter().level(level).kind(kind).make(count, &control(search.seconds))?;
    give(Answer::of(&request, made, |made| Vec::from_iter(made.into_iter().map(|puzzle| puzzle.request))))
}

/// The deductions; none where there are several solutions.
#[wasm_bindgen]
pub fn explain(search: JsValue) -> Result {
    let search: Search = take(search)?;
    let request = search.request();
    give(Answer::of(&request, request.explain(&control(search.seconds))?, |explanation| match explanation {
        Explanation::Unique { deductions, .. } => deductions.iter().map(|step| json::deduction(step, PAGE)).collect(),
        Explanation::Ambiguous { .. } => Vec::new(),
    }))
}
