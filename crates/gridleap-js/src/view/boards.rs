//! Making boards, and their legal moves.

use gridleap::text::BoardFile;
use gridleap::tour::{self, Attempt, Request, Symmetry};
use gridleap::{Board, Lattice, Piece, Size, Wrap};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::bridge::{Cell, Json, Result, cell, cells, give, pair, pairs, take};

/// The package's `Features`, checked.
#[derive(Deserialize)]
struct Features {
    lattice: Option<Lattice>,
    holes: Vec<Cell>,
    steps: Vec<(u64, Cell)>,
    walls: Vec<[Cell; 2]>,
    piece: Option<Piece>,
    closed: Option<bool>,
    start: Option<Cell>,
    end: Option<Cell>,
    via: Vec<Cell>,
    joins: Vec<[Cell; 2]>,
    wrap: Option<Wrap>,
    symmetry: Option<Symmetry>,
}

impl Features {
    fn added_to(self, board: Board, own: &tour::Rules) -> Result<Request> {
        let mut rules = tour::Rules::default();
        rules.piece = self.piece;
        rules.closed = self.closed;
        rules.start = self.start.map(cell);
        rules.end = self.end.map(cell);
        rules.via = cells(self.via);
        rules.joins = self.joins.into_iter().map(|join| join.map(cell)).collect();
        rules.wrap = self.wrap;
        rules.symmetry = self.symmetry;
        let lattice = self.lattice.unwrap_or(board.lattice());
        let board = board
            .with_lattice(lattice)?
            .with_holes(cells(self.holes))?
            .with_steps(self.steps.into_iter().map(|(step, place)| (step, cell(place))))?
            .with_walls(self.walls.into_iter().map(|wall| wall.map(cell)))?;
        Ok(Request::from_rules(board, rules.and(own)?)?)
    }
}

/// A `BoardFile` leaves the wording of a rule's fault to us.
fn request(json: JsValue) -> Result<Request> {
    Ok(take::<BoardFile>(json)?.request()?)
}

/// The name is such as `3x4` or `hex:5`.
#[wasm_bindgen(js_name = namedBoard, unchecked_return_type = "Request")]
pub fn named_board(name: &str, features: JsValue) -> Result {
    Ok(Json::of(&take::<Features>(features)?.added_to(name.parse()?, &tour::Rules::default())?)?.0)
}

#[wasm_bindgen(js_name = boardWith, unchecked_return_type = "Request")]
pub fn board_with(json: JsValue, features: JsValue) -> Result {
    let request = request(json)?;
    Ok(Json::of(&take::<Features>(features)?.added_to(request.board().clone(), request.rules())?)?.0)
}

#[wasm_bindgen(js_name = requireStartOfOrder)]
pub fn require_start_of_order(json: JsValue) -> Result<()> {
    Ok(request(json)?.require_start_of_order().map(drop)?)
}

#[wasm_bindgen(js_name = pieceOf)]
pub fn piece_of(json: JsValue) -> Result<String> {
    Ok(request(json)?.piece().to_string())
}

#[wasm_bindgen(unchecked_return_type = "[Cell, Cell[]][]")]
pub fn neighbours(json: JsValue) -> Result {
    give(Vec::from_iter(request(json)?.neighbours().map(|(cell, neighbours)| (pair(cell), pairs(&neighbours)))))
}

#[wasm_bindgen(js_name = faultIn)]
pub fn fault_in(json: JsValue, moves: JsValue) -> Result<Option<String>> {
    let attempt = Attempt::from_cells(cells(take(moves)?));
    Ok(request(json)?.check(&attempt).err().map(|fault| fault.kind().name().into()))
}

#[wasm_bindgen(js_name = parseCell, unchecked_return_type = "Cell")]
pub fn parse_cell(text: &str, rows: u32, cols: u32) -> Result {
    give(pair(Size::new(rows, cols)?.parse_cell(text)?))
}
