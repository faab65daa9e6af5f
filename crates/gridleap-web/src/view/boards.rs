//! Legal boards and legal moves.

use gridleap::text::BoardFile;
use gridleap::tour::{Attempt, Request};
use gridleap::{Cell, Size};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, give, take};

/// Gives the piece's own name for itself, or throws the fault of a request that cannot be.
#[wasm_bindgen]
pub fn validate(request: JsValue) -> Result<String> {
    Ok(take::<BoardFile>(request)?.request()?.require_start_of_order()?.piece().to_string())
}

/// Each free cell, with the cells that are a leap from it.
#[wasm_bindgen]
pub fn neighbours(request: JsValue) -> Result {
    give(Vec::from_iter(take::<Request>(request)?.neighbours()))
}

/// The kind of the first fault in these moves, such as `unfinished`; none in a tour.
#[wasm_bindgen(js_name = faultOf)]
pub fn fault_of(game: JsValue) -> Result<Option<String>> {
    let (request, moves): (Request, Vec<Cell>) = take(game)?;
    Ok(request.check(&Attempt::from_cells(moves)).err().map(|fault| fault.kind().name().into()))
}

/// A cell as the user has typed it, on a board of so many rows and columns.
#[wasm_bindgen(js_name = parseCell)]
pub fn parse_cell(text: &str, rows: u32, cols: u32) -> Result {
    give(Size::new(rows, cols)?.parse_cell(text)?)
}
