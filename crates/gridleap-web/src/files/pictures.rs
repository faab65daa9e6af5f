//! The program's pictures, for print and for what is too large for the page's own grid.

use gridleap::antinodes::Rule;
use gridleap::draw::{self, Format, Paper};
use gridleap::internal;
use gridleap::tour::{Level, Outcome, Puzzle};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::board::{Board, Map};
use crate::bridge::{Refusal, Result, control, take};

/// What is drawn has been worked out once before, so this only guards against a hang.
const SECONDS: u32 = 60;

#[wasm_bindgen(js_name = drawReason)]
pub fn draw_reason(board: JsValue) -> Result<Vec<u8>> {
    let request = take::<Board>(board)?.request()?;
    match request.solve(&control(SECONDS))? {
        Outcome::Impossible(reason) => Ok(draw::reason(&request, &reason, Format::Png)?),
        _ => Err(Refusal("there is no reason to draw".into())),
    }
}

#[derive(Deserialize)]
struct Booklet {
    boards: Vec<Board>,
    level: String,
    paper: String,
}

fn puzzle(board: &Board, level: &str) -> Result<Puzzle> {
    let request = board.request()?;
    let solution = request.solve(&control(SECONDS))?.found().ok_or(Refusal("this puzzle has no solution".into()))?;
    Ok(internal::puzzle(request, solution, level.parse::<Level>()?))
}

#[wasm_bindgen]
pub fn booklet(booklet: JsValue) -> Result<Vec<u8>> {
    let Booklet { boards, level, paper } = take(booklet)?;
    let puzzles = boards.iter().map(|board| puzzle(board, &level)).collect::<Result<Vec<_>>>()?;
    Ok(draw::booklet(&puzzles, paper.parse::<Paper>()?)?)
}

#[wasm_bindgen(js_name = drawAntinodes)]
pub fn draw_antinodes(question: JsValue) -> Result<Vec<u8>> {
    let (map, rule): (Map, String) = take(question)?;
    let antennas = map.antennas()?;
    let rule = rule.parse::<Rule>()?;
    Ok(draw::antinodes(&antennas, rule, antennas.antinodes(rule, &control(SECONDS))?, Format::Png)?)
}
