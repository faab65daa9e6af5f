//! What crosses between the languages: values, cells and errors.

use gridleap::Error;
use js_sys::RangeError;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::words::wording;

/// A row and a column from 0. The library declares this name to TypeScript.
pub type Cell = [u32; 2];

pub fn pair(cell: gridleap::Cell) -> Cell {
    [cell.row, cell.col]
}

pub fn pairs(cells: &[gridleap::Cell]) -> Vec<Cell> {
    cells.iter().copied().map(pair).collect()
}

pub fn leaps(leaps: &[[gridleap::Cell; 2]]) -> Vec<[Cell; 2]> {
    leaps.iter().map(|leap| leap.map(pair)).collect()
}

pub fn cell([row, col]: Cell) -> gridleap::Cell {
    gridleap::Cell::new(row, col)
}

pub fn cells(pairs: Vec<Cell>) -> Vec<gridleap::Cell> {
    pairs.into_iter().map(cell).collect()
}

/// What a call throws.
pub struct Thrown(pub JsValue);

pub type Result<T = JsValue> = std::result::Result<T, Thrown>;

impl Thrown {
    pub fn bad_input(sentence: &str) -> Self {
        Self(RangeError::new(sentence).into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self::bad_input(&error.worded(wording()))
    }
}

pub fn take<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    let refuse = |error: serde_wasm_bindgen::Error| {
        let error: js_sys::Error = JsValue::from(error).unchecked_into();
        Thrown::bad_input(&String::from(error.message()))
    };
    serde_wasm_bindgen::from_value(value).map_err(refuse)
}

pub fn give(value: impl Serialize) -> Result {
    let serializer = serde_wasm_bindgen::Serializer::new()
        .serialize_maps_as_objects(true)
        .serialize_large_number_types_as_bigints(true);
    value.serialize(&serializer).map_err(|error| Thrown(error.into()))
}

/// Bytes that cross as a `Uint8Array`.
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// A request as the board in JSON. Its cells stay plain numbers, though they are written from 64 bits.
#[derive(Serialize)]
pub struct Json(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

impl Json {
    pub fn of(request: &impl Serialize) -> Result<Self> {
        let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
        request.serialize(&serializer).map(Self).map_err(|error| Thrown(error.into()))
    }
}
