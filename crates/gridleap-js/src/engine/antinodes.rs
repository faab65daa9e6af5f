//! Antinodes.

use gridleap::Size;
use gridleap::antinodes::Antennas;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Work;
use crate::bridge::{Cell, Result, cell, give, pair, take};

/// A board of any size, with each antenna's frequency and cell.
#[derive(Serialize, Deserialize, Tsify)]
pub struct AntennaMap {
    rows: u32,
    cols: u32,
    antennas: Vec<(char, Cell)>,
}

impl AntennaMap {
    pub fn of(antennas: &Antennas) -> Self {
        let size = antennas.size();
        let antennas = antennas.iter().map(|(frequency, cell)| (frequency, pair(cell))).collect();
        Self { rows: size.rows(), cols: size.cols(), antennas }
    }
}

fn antennas(map: JsValue) -> Result<Antennas> {
    let AntennaMap { rows, cols, antennas } = take(map)?;
    Ok(Antennas::new(Size::new(rows, cols)?, antennas.into_iter().map(|(frequency, place)| (frequency, cell(place))))?)
}

#[wasm_bindgen]
pub fn antinodes(limits: JsValue, map: JsValue, rule: &str) -> Result<u64> {
    Ok(antennas(map)?.count(rule.parse()?, &Work::new(limits)?.control)?)
}

/// A row and a column for each.
#[wasm_bindgen(js_name = antinodeCells)]
pub fn antinode_cells(limits: JsValue, map: JsValue, rule: &str, up_to: usize) -> Result<Vec<u32>> {
    let cells = antennas(map)?.antinodes(rule.parse()?, &Work::new(limits)?.control)?;
    Ok(cells.take(up_to).flat_map(pair).collect())
}

#[wasm_bindgen(js_name = antinodePairs, unchecked_return_type = "[frequency: string, antennas: [Cell, Cell]][]")]
pub fn antinode_pairs(limits: JsValue, map: JsValue, rule: &str, row: u32, col: u32) -> Result {
    let antennas = antennas(map)?;
    let place = antennas.size().require(cell([row, col]))?;
    let found = antennas.pairs_at(place, rule.parse()?, &Work::new(limits)?.control)?;
    give(Vec::from_iter(found.into_iter().map(|(frequency, both)| (frequency, both.map(pair)))))
}
