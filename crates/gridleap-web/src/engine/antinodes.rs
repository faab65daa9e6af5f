//! Antinodes.

use gridleap::antinodes::Rule;
use gridleap::internal::{JsonCell, json_cell};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::board::Map;
use crate::bridge::{Result, cell, control, give, take};

#[derive(Deserialize)]
struct Survey {
    map: Map,
    rule: String,
    seconds: u32,
    /// How many antinodes to list.
    most: usize,
}

#[derive(Serialize)]
struct Antinodes {
    count: String,
    cells: Vec<JsonCell>,
}

#[wasm_bindgen]
pub fn antinodes(survey: JsValue) -> Result {
    let Survey { map, rule, seconds, most } = take(survey)?;
    let antennas = map.antennas()?;
    let rule = rule.parse::<Rule>()?;
    let control = &control(seconds);
    let cells = antennas.antinodes(rule, control)?.take(most).map(json_cell).collect();
    give(Antinodes { count: antennas.count(rule, control)?.to_string(), cells })
}

#[derive(Deserialize)]
struct Spot {
    map: Map,
    rule: String,
    cell: JsonCell,
    seconds: u32,
}

#[wasm_bindgen]
pub fn pairs(spot: JsValue) -> Result {
    let spot: Spot = take(spot)?;
    let pairs = spot.map.antennas()?.pairs_at(cell(spot.cell), spot.rule.parse::<Rule>()?, &control(spot.seconds))?;
    give(Vec::from_iter(pairs.into_iter().map(|(frequency, pair)| (frequency, pair.map(json_cell)))))
}
