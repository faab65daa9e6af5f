//! Legal boards and legal moves.

use gridleap::Size;
use gridleap::internal::{self, JsonCell, json_cell, json_cells};
use gridleap::tour::Attempt;
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::bridge::{Result, cells, give, take};

/// The piece's own name for itself; or the fault in a board.
#[wasm_bindgen]
pub fn validate(board: JsValue) -> Result<String> {
    Ok(take::<Board>(board)?.request()?.piece().to_string())
}

/// For each cell in reading order, the cells that are a leap from it.
#[wasm_bindgen]
pub fn neighbours(board: JsValue) -> Result {
    give(Vec::from_iter(internal::neighbours(&take::<Board>(board)?.request()?).iter().map(|all| json_cells(all))))
}

/// The kind of the first fault in these moves, such as `unfinished`; none in a tour.
#[wasm_bindgen(js_name = faultOf)]
pub fn fault_of(game: JsValue) -> Result<Option<String>> {
    let (board, moves): (Board, Vec<JsonCell>) = take(game)?;
    let verdict = board.request()?.check(&Attempt::from_cells(cells(&moves)));
    Ok(verdict.err().map(|fault| fault.kind().name().into()))
}

/// A cell as the user has typed it, on a board of so many rows and columns.
#[wasm_bindgen(js_name = parseCell)]
pub fn parse_cell(text: &str, rows: u32, cols: u32) -> Result {
    let size = Size::new(rows, cols)?;
    give(json_cell(internal::require_inside(size, internal::parse_cell(text, size)?)?))
}
