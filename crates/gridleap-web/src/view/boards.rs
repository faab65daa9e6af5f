//! Legal boards and legal moves.

use gridleap::internal::{self, json_cells};
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::bridge::{Result, give, take};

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
