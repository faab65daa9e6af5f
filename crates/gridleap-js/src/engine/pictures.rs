//! The library's pictures, as SVG and PDF. A browser makes pixels of those by itself.

use gridleap::Notation;
use gridleap::draw::{self, Book, Format};
use gridleap::tour::{Explanation, Outcome, Request, Tour};
use wasm_bindgen::prelude::*;

use super::Work;
use super::failure::Failure;
use super::puzzles::graded;
use crate::bridge::{Result, Thrown, take};

#[wasm_bindgen(js_name = drawTour)]
pub fn draw_tour(_limits: JsValue, plan: &[u8], is_bare: bool) -> Result<Vec<u8>> {
    let tour = &Tour::from_bytes(plan)?;
    Ok(if is_bare { draw::line(tour, None, Format::Svg) } else { draw::tour(tour, None, Format::Svg) }?)
}

#[wasm_bindgen(js_name = drawPuzzle)]
pub fn draw_puzzle(limits: JsValue, request: JsValue, shows_answer: bool) -> Result<Vec<u8>> {
    let puzzle = &graded(&take(request)?, &Work::new(limits)?)?;
    Ok(if shows_answer { draw::answer(puzzle, Format::Svg) } else { draw::puzzle(puzzle, Format::Svg) }?)
}

#[wasm_bindgen(js_name = drawReason)]
pub fn draw_reason(limits: JsValue, request: JsValue) -> Result<Vec<u8>> {
    let request: Request = take(request)?;
    match request.solve(&Work::new(limits)?.control)? {
        Outcome::Impossible(reason) => Ok(draw::reason(&request, &reason, Format::Svg)?),
        Outcome::Found(_) => Err(Thrown::bad_input("this board has a tour, so there is no reason to draw")),
        Outcome::Undecided(undecided) => Err(undecided.into()),
    }
}

/// With no puzzles it only tries the settings, so that a bad title is known before they are made.
#[wasm_bindgen]
pub fn book(limits: JsValue, requests: JsValue, title: &str, paper: &str, per_page: Option<usize>) -> Result<Vec<u8>> {
    let mut puzzles = Vec::new();
    for request in take::<Vec<Request>>(requests)? {
        // Each has the whole time limit.
        puzzles.push(graded(&request, &Work::new(limits.clone())?)?);
    }
    let mut book = Book::new(&puzzles).title(title).paper(paper.parse()?);
    if let Some(count) = per_page {
        book = book.per_page(count);
    }
    book.require_valid_settings()?;
    Ok(if puzzles.is_empty() { Vec::new() } else { book.to_pdf()? })
}

#[wasm_bindgen(js_name = workedSolution)]
pub fn worked_solution(limits: JsValue, request: JsValue, paper: &str) -> Result<Vec<u8>> {
    let work = Work::new(limits)?;
    let request: Request = take(request)?;
    match work.found(&request, request.explain(&work.control)?)? {
        Explanation::Ambiguous { cell, steps, .. } => Err(Failure::ambiguous(cell, steps).into()),
        one => Ok(draw::worked_solution(&request, &one, paper.parse()?, Notation::FromOne)?),
    }
}
