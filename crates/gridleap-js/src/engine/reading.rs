//! The program's readers.

use gridleap::text::{self, CheckedFile, Form, Labels, Reader};
use gridleap::tour::Request;
use gridleap::{Board, Error, Lattice, Piece};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Work;
use super::antinodes::AntennaMap;
use super::reason::Fault;
use crate::bridge::{Cell, Json, Result, Thrown, give, pair, take};

/// The package's `Reading`, checked.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reading {
    piece: Option<Piece>,
    hex: bool,
    zip: bool,
    walls: Option<bool>,
    hole: String,
    free: Option<String>,
    labels: Option<Labels>,
    form: Option<Form>,
    size: Option<String>,
    from: Option<u32>,
    max_marks: usize,
}

impl Reading {
    fn reader(&self, limits: JsValue) -> Result<Reader> {
        let mut reader = Reader::new().within(Work::new(limits)?.control).hole(&self.hole)?;
        if self.hex {
            reader = reader.lattice(Lattice::Hex);
        }
        if let Some(free) = &self.free {
            reader = reader.free(free)?;
        }
        if let Some(labels) = self.labels {
            reader = reader.labels(labels);
        }
        if let Some(form) = self.form {
            reader = reader.form(form);
        }
        if let Some(size) = &self.size {
            reader = reader.size(size.parse()?);
        }
        if let Some(has_walls) = self.walls.or(self.zip.then_some(true)) {
            reader = reader.walls(has_walls);
        }
        if let Some(first) = self.from {
            reader = reader.count_from(first)?;
        }
        Ok(reader)
    }

    fn require_few(&self, marks: usize, noun: &str) -> Result<()> {
        if marks > self.max_marks {
            return Err(Thrown::bad_input(&format!("{marks} {noun} are more than the limit of {}", self.max_marks)));
        }
        Ok(())
    }

    fn require_few_on(&self, board: &Board) -> Result<()> {
        let marks = board.holes().count() + board.given_steps().len() + board.walls().len();
        self.require_few(marks, "holes, steps and walls")
    }
}

/// The board, and a few words on how it was read.
#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "[Request, string]")]
pub fn read_board(limits: JsValue, bytes: &[u8], reading: JsValue) -> Result {
    let reading: Reading = take(reading)?;
    let reader = reading.reader(limits)?;
    let mut file = if reading.zip { reader.zip(bytes) } else { reader.board_file(bytes) }?;
    reading.require_few_on(&file.board)?;
    if file.board.lattice() != Lattice::Hex {
        file.piece = file.piece.or(reading.piece);
    }
    let summary = file.to_string();
    give((Json::of(&file.request()?)?, summary))
}

#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct TourParts {
    #[tsify(type = "Request")]
    request: Json,
    reading: String,
    steps: Vec<(u64, Cell)>,
    closed: bool,
    fault: Option<Fault>,
}

/// The rules are those of `request`. So is the board, if `has_board`; otherwise it is the file's own.
#[wasm_bindgen(js_name = readTour, unchecked_return_type = "TourParts")]
pub fn read_tour(limits: JsValue, bytes: &[u8], reading: JsValue, request: JsValue, has_board: bool) -> Result {
    let reading: Reading = take(reading)?;
    let asked: Request = take(request)?;
    let rules = asked.rules().clone();
    let file = reading.reader(limits)?.tour(bytes, has_board.then(|| asked.board()))?;
    let CheckedFile { request, attempt, verdict, reading: how, .. } = file.check(rules)?;
    reading.require_few_on(request.board())?;
    let steps = Some(attempt.steps()).filter(|steps| steps.len() <= reading.max_marks).unwrap_or_default();
    give(TourParts {
        request: Json::of(&request)?,
        reading: how,
        steps: steps.into_iter().map(|(step, cell)| (step, pair(cell))).collect(),
        closed: verdict.as_ref().is_ok_and(|valid| valid.closed),
        fault: verdict.as_ref().err().map(Fault::of),
    })
}

/// A map; or with a size, a list of antennas.
#[wasm_bindgen(js_name = readAntennas, unchecked_return_type = "AntennaMap")]
pub fn read_antennas(limits: JsValue, bytes: &[u8], reading: JsValue) -> Result {
    let reading: Reading = take(reading)?;
    let reader = reading.reader(limits)?;
    let antennas = match &reading.size {
        Some(size) => reader.antennas(bytes, size.parse()?)?,
        None => reader.map(bytes)?,
    };
    reading.require_few(antennas.iter().len(), "antennas")?;
    give(AntennaMap::of(&antennas))
}

#[wasm_bindgen(js_name = spiralTap)]
pub fn spiral_tap(_limits: JsValue, queries: &[u8]) -> Result<Vec<u8>> {
    let mut answers = Vec::new();
    text::spiral_tap(queries, &mut answers).map_err(|error| match error.downcast::<Error>() {
        Ok(bad_input) => bad_input.into(),
        Err(other) => Thrown::bad_input(&other.to_string()),
    })?;
    Ok(answers)
}
