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

/// A board that is being asked about or played on.
#[wasm_bindgen]
pub struct BoardView(Request);

#[wasm_bindgen]
impl BoardView {
    /// The name is such as `3x4` or `hex:5`.
    pub fn named(name: &str, features: JsValue) -> Result<Self> {
        take::<Features>(features)?.added_to(name.parse()?, &tour::Rules::default()).map(Self)
    }

    #[wasm_bindgen(js_name = fromJson)]
    pub fn from_json(json: JsValue) -> Result<Self> {
        Ok(Self(take::<BoardFile>(json)?.request()?))
    }

    pub fn with(&self, features: JsValue) -> Result<Self> {
        take::<Features>(features)?.added_to(self.0.board().clone(), self.0.rules()).map(Self)
    }

    #[wasm_bindgen(js_name = toJson, unchecked_return_type = "Request")]
    pub fn to_json(&self) -> Result {
        Ok(Json::of(&self.0)?.0)
    }

    #[wasm_bindgen(js_name = requireStartOfOrder)]
    pub fn require_start_of_order(&self) -> Result<()> {
        Ok(self.0.clone().require_start_of_order().map(drop)?)
    }

    pub fn piece(&self) -> String {
        self.0.piece().to_string()
    }

    #[wasm_bindgen(unchecked_return_type = "[Cell, Cell[]][]")]
    pub fn neighbours(&self) -> Result {
        give(Vec::from_iter(self.0.neighbours().map(|(cell, neighbours)| (pair(cell), pairs(&neighbours)))))
    }

    #[wasm_bindgen(js_name = faultIn)]
    pub fn fault_in(&self, moves: JsValue) -> Result<Option<String>> {
        let attempt = Attempt::from_cells(cells(take(moves)?));
        Ok(self.0.check(&attempt).err().map(|fault| fault.kind().name().into()))
    }
}

#[wasm_bindgen(js_name = parseCell, unchecked_return_type = "Cell")]
pub fn parse_cell(text: &str, rows: u32, cols: u32) -> Result {
    give(pair(Size::new(rows, cols)?.parse_cell(text)?))
}
