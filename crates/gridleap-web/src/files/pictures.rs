//! The program's pictures, for print and for what is too large for the page's own grid.

use gridleap::antinodes::Rule;
use gridleap::draw::{self, Format, Paper};
use gridleap::tour::{Level, Outcome, Puzzle, Request};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::bridge::{Refusal, Result, control, take};
use crate::questions::Map;

/// What is drawn has been worked out once before, so this only guards against a hang.
const SECONDS: u32 = 60;

#[wasm_bindgen(js_name = drawReason)]
pub fn draw_reason(request: JsValue) -> Result<Vec<u8>> {
    let request: Request = take(request)?;
    match request.solve(&control(SECONDS))? {
        Outcome::Impossible(reason) => Ok(draw::reason(&request, &reason, Format::Png)?),
        _ => Err(Refusal::new("there is no reason to draw")),
    }
}

#[derive(Deserialize)]
struct Booklet {
    requests: Vec<Request>,
    level: Level,
    paper: Paper,
}

fn puzzle(request: Request, level: Level) -> Result<Puzzle> {
    let solution =
        request.solve(&control(SECONDS))?.found().ok_or_else(|| Refusal::new("this puzzle has no solution"))?;
    Ok(Puzzle::new(request, solution, level)?)
}

#[wasm_bindgen]
pub fn booklet(booklet: JsValue) -> Result<Vec<u8>> {
    let Booklet { requests, level, paper } = take(booklet)?;
    let puzzles = requests.into_iter().map(|request| puzzle(request, level)).collect::<Result<Vec<_>>>()?;
    Ok(draw::booklet(&puzzles, paper)?)
}

#[wasm_bindgen(js_name = drawAntinodes)]
pub fn draw_antinodes(question: JsValue) -> Result<Vec<u8>> {
    let (map, rule): (Map, Rule) = take(question)?;
    let antennas = map.antennas()?;
    Ok(draw::antinodes(&antennas, rule, antennas.antinodes(rule, &control(SECONDS))?, Format::Png)?)
}
