//! Hints and longest paths.

use gridleap::internal::{JsonCell, JsonHint, json_cell};
use gridleap::tour::{Attempt, Hint, Outcome};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::board::{Board, Search};
use crate::bridge::{Answer, Result, Why, cells, control, give, take};

#[derive(Deserialize)]
struct Game {
    board: Board,
    moves: Vec<JsonCell>,
    seconds: u32,
}

#[derive(Serialize)]
struct Advice {
    #[serde(flatten)]
    hint: JsonHint,
    why: Option<Why>,
}

#[wasm_bindgen]
pub fn hint(game: JsValue) -> Result {
    let game: Game = take(game)?;
    let request = game.board.request()?;
    let outcome = match request.hint(&Attempt::from_cells(cells(&game.moves)), &control(game.seconds))? {
        Hint::Undecided(undecided) => Outcome::Undecided(undecided),
        hint => Outcome::Found(hint),
    };
    give(Answer::of(&request, outcome, |hint| Advice {
        why: if let Hint::Lost(loss) = &hint { Some(Why::of(&loss.position, &loss.reason)) } else { None },
        hint: JsonHint::of(&hint),
    }))
}

#[derive(Serialize)]
struct Longest {
    moves: Vec<JsonCell>,
    bound: u64,
}

#[wasm_bindgen]
pub fn longest(search: JsValue) -> Result {
    let search: Search = take(search)?;
    let request = search.request()?;
    give(Answer::of(&request, request.longest(&control(search.seconds))?, |longest| Longest {
        moves: longest.tour.cells(..).map(json_cell).collect(),
        bound: longest.bound,
    }))
}
