//! Hints and longest paths.

use gridleap::Cell;
use gridleap::text::json;
use gridleap::tour::{Attempt, Hint, Outcome, Request};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::bridge::{Answer, Refusal, Result, Why, control, give, take};
use crate::questions::Search;
use crate::words::PAGE;

#[derive(Deserialize)]
struct Game {
    request: Request,
    moves: Vec<Cell>,
    seconds: u32,
}

#[derive(Serialize)]
struct Advice<H> {
    #[serde(flatten)]
    hint: H,
    why: Option<Why>,
}

#[wasm_bindgen]
pub fn hint(game: JsValue) -> Result {
    let Game { request, moves, seconds } = take(game)?;
    let hint = request.hint(&Attempt::from_cells(moves), &control(seconds));
    let outcome = match hint.map_err(|fault| Refusal::new(&fault.worded(PAGE)))? {
        Hint::Undecided(undecided) => Outcome::Undecided(undecided),
        hint => Outcome::Found(hint),
    };
    give(Answer::of(&request, outcome, |hint| Advice {
        why: if let Hint::Lost(loss) = &hint { Some(Why::of(&loss.position, &loss.reason)) } else { None },
        hint: json::hint(&hint, PAGE),
    }))
}

#[derive(Serialize)]
struct Longest {
    moves: Vec<Cell>,
    bound: u64,
}

#[wasm_bindgen]
pub fn longest(search: JsValue) -> Result {
    let search: Search = take(search)?;
    let request = search.request();
    give(Answer::of(&request, request.longest(&control(search.seconds))?, |longest| Longest {
        moves: longest.tour.cells(..).collect(),
        bound: longest.bound,
    }))
}
