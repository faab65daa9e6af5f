//! Making and explaining puzzles.

use gridleap::internal::JsonDeduction;
use gridleap::tour::{Explanation, Level};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::board::{Board, Search};
use crate::bridge::{Answer, Result, control, give, take};

#[derive(Deserialize)]
struct Order {
    search: Search,
    level: String,
    zip: bool,
    count: usize,
}

#[wasm_bindgen]
pub fn puzzles(order: JsValue) -> Result {
    let Order { search, level, zip, count } = take(order)?;
    let request = search.request()?;
    let made = request.setter().level(level.parse::<Level>()?).zip(zip).make(count, &control(search.seconds))?;
    give(Answer::of(&request, made, |made| Vec::from_iter(made.iter().map(|puzzle| Board::of(&puzzle.request)))))
}

/// The deductions; none where there are several solutions.
#[wasm_bindgen]
pub fn explain(search: JsValue) -> Result {
    let search: Search = take(search)?;
    let request = search.request()?;
    give(Answer::of(&request, request.explain(&control(search.seconds))?, |explanation| match explanation {
        Explanation::Unique { deductions, .. } => deductions.iter().map(JsonDeduction::of).collect(),
        Explanation::Ambiguous { .. } => Vec::new(),
    }))
}
