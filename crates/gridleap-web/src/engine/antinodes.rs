//! Antinodes.

use gridleap::Cell;
use gridleap::antinodes::Rule;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, control, give, take};
use crate::questions::Map;

#[derive(Deserialize)]
struct Survey {
    map: Map,
    rule: Rule,
    seconds: u32,
    /// How many antinodes to list.
    most: usize,
}

#[derive(Serialize)]
struct Antinodes {
    count: String,
    cells: Vec<Cell>,
}

#[wasm_bindgen]
pub fn antinodes(survey: JsValue) -> Result {
    let Survey { map, rule, seconds, most } = take(survey)?;
    let antennas = map.antennas()?;
    let control = &control(seconds);
    let cells = antennas.antinodes(rule, control)?.take(most).collect();
    give(Antinodes { count: antennas.count(rule, control)?.to_string(), cells })
}

#[derive(Deserialize)]
struct Spot {
    map: Map,
    rule: Rule,
    cell: Cell,
    seconds: u32,
}

#[wasm_bindgen]
pub fn pairs(spot: JsValue) -> Result {
    let spot: Spot = take(spot)?;
    let pairs = spot.map.antennas()?.pairs_at(spot.cell, spot.rule, &control(spot.seconds))?;
    give(pairs)
}
