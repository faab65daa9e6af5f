//! The trapped leaper.

use gridleap::Piece;
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, give, take};
use crate::questions::Convention;

/// The points of the trapped leaper, up to so many.
#[wasm_bindgen]
pub fn walk(question: JsValue) -> Result {
    let (convention, piece, most): (Convention, Piece, usize) = take(question)?;
    let walk = convention.indices()?.walk(&piece)?;
    give(Vec::from_iter(walk.take(most).map(|(_, point)| [point.x, point.y])))
}
