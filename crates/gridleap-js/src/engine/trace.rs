//! Methods at work.

use gridleap::tour::{self, Ending, Request};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Work;
use crate::bridge::{Cell, Result, give, leaps, pair, pairs, take};

/// What a method did, move by move.
#[derive(Serialize, Tsify)]
pub struct Trace {
    /// A leap to a cell, or a step back.
    moves: Vec<Option<Cell>>,
    /// How many moves it makes at once.
    stride: u32,
    /// What had come of it after these moves.
    #[tsify(type = r#""tour" | "no-tour" | "stuck" | "cut-short""#)]
    ending: &'static str,
    /// For Warnsdorff's rule, after each move: the cells that it may go to, each with its onward moves.
    onward: Vec<Vec<(Cell, u8)>>,
    /// For a tour of several blocks: how it was put together.
    blocks: Option<Blocks>,
}

/// How a tour was put together.
#[derive(Serialize, Tsify)]
pub struct Blocks {
    /// The top left cell of each block.
    corners: Vec<Cell>,
    /// The leaps of each block's own loop or path.
    solutions: Vec<Vec<[Cell; 2]>>,
    /// What joins them, two blocks at a time.
    splices: Vec<Splice>,
}

/// The leaps that are taken out of two blocks, and those that join them instead.
#[derive(Serialize, Tsify)]
pub struct Splice {
    removed: Vec<[Cell; 2]>,
    added: Vec<[Cell; 2]>,
}

impl Blocks {
    fn of(blocks: tour::Blocks) -> Self {
        let splice = |splice: &tour::Splice| Splice { removed: leaps(&splice.removed), added: leaps(&splice.added) };
        Self {
            corners: pairs(&blocks.corners),
            solutions: blocks.solutions.iter().map(|solution| leaps(solution)).collect(),
            splices: blocks.splices.iter().map(splice).collect(),
        }
    }
}

#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn trace(limits: JsValue, request: JsValue, method: &str, seed: u64, most_moves: usize) -> Result {
    let request = take::<Request>(request)?.method(method.parse()?).seed(seed);
    let trace = request.trace(most_moves, &Work::new(limits)?.control)?;
    let choices = |choices: &Vec<_>| choices.iter().map(|&(cell, moves)| (pair(cell), moves)).collect();
    give(Trace {
        moves: trace.moves.iter().map(|cell| cell.map(pair)).collect(),
        stride: trace.stride as u32,
        ending: match trace.ending {
            Ending::Tour => "tour",
            Ending::NoTour => "no-tour",
            Ending::Stuck => "stuck",
            Ending::CutShort => "cut-short",
        },
        onward: trace.onward.iter().map(choices).collect(),
        blocks: trace.blocks.map(Blocks::of),
    })
}
