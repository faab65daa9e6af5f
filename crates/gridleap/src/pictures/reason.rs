//! A no, drawn on its board.

use super::Format;
use super::board::{Sheet, corner_around, wrapped};
use super::colour::{self, ACCENT, BLUE, FAINT_INK, GIVEN, INK, PAPER, SHADE};
use super::stage::Stage;
use super::steps::{order_shown, title};
use crate::engine::reason::Reason;
use crate::tours::Request;
use crate::wording::{Notation, Wording};
use crate::{Cell, Error, Size};

/// A larger board is shown through a window, near the first cell of the reason.
const LARGEST_SHOWN: u64 = 10_000;
const LONGEST_SIDE_SHOWN: u32 = 120;
const WINDOW_SIDE: u32 = 24;
const CAPTION_WIDTH: usize = 84;

/// Draws why a request has no tour: the cells and leaps of the argument, with its sentence below. Rows and
/// columns are numbered from 1. Of a board above 10,000 cells it shows the part that matters.
///
/// # Errors
/// For GIF, and for a reason with a cell that is not on the request's board.
pub fn reason(request: &Request, reason: &Reason, format: Format) -> Result<Vec<u8>, Error> {
    format.require_still()?;
    let board = request.board();
    let centre = reason.cells().first().copied().or_else(|| board.cells().next());
    let (corner, size) = window(board.size(), centre.unwrap_or_default());
    let diagram = request.diagram(reason, corner, size)?;

    let part = if size == board.size() { "" } else { "; part of the board" };
    let closed = if request.is_closed() { "closed " } else { "" };
    let givens = request.fixed_steps();
    let keeping = if givens.is_empty() { "" } else { " that keeps these steps" };
    let mut caption = vec![format!("{}: no {closed}tour{keeping}{part}", title(request))];
    let forced = if reason.forced().is_empty() { "" } else { "forced, in the order of the grey numbers" };
    let keys = ["○", "□", "▒", "━"].into_iter().zip(diagram.key.into_iter().chain([forced]));
    let keys = Vec::from_iter(keys.filter(|(_, key)| !key.is_empty()).map(|(mark, key)| format!("{mark} {key}")));
    if !keys.is_empty() {
        caption.push(keys.join("   "));
    }
    caption.extend(wrapped(&reason.worded(Wording::new(Notation::FromOne, |_| None)), CAPTION_WIDTH));
    let sheet = Sheet::with_rulers(size, corner, caption);
    let mut stage = Stage::new(sheet, board, request.piece(), corner);
    let unit = stage.sheet.unit;
    let width = stage.line_width();

    let is_shaded = !diagram.shaded.is_empty();
    for cell in stage.cells().filter(|&cell| is_shaded && board.is_free(cell)) {
        stage.fill(cell, PAPER);
    }
    for &cell in &diagram.shaded {
        stage.fill(cell, SHADE);
    }
    for &(_, cell) in givens.iter().filter(|_| !is_shaded) {
        stage.fill(cell, GIVEN);
    }
    for &leap in &diagram.leaps {
        stage.leap(leap, width, colour::mix(ACCENT, PAPER, 0.25));
    }
    for &(cell, to) in reason.forced() {
        match to {
            Some(to) => stage.leap([cell, to], 1.8 * width, INK),
            None => stage.sheet.end_mark(stage.centre(cell), true, 0.16 * unit),
        }
    }
    stage.frame();
    stage.rulers();

    let rim = (0.07 * unit).max(1.5);
    let radius = (0.33 * unit).max(5.0);
    for &cell in &diagram.others {
        let Some(centre) = stage.shown_centre(cell) else { continue };
        stage.sheet.scene.square(centre, radius, BLUE);
        stage.sheet.scene.square(centre, radius - rim, colour::mix(BLUE, PAPER, 0.85));
    }
    for &cell in &diagram.subjects {
        let Some(centre) = stage.shown_centre(cell) else { continue };
        stage.sheet.scene.disc(centre, radius, ACCENT);
        stage.sheet.scene.disc(centre, radius - rim, PAPER);
    }
    for (turn, &(cell, _)) in (1..).zip(reason.forced()).filter(|_| unit >= 36.0) {
        let Some(centre) = stage.shown_centre(cell) else { continue };
        // A cell that is forced twice shows its first turn.
        if !reason.forced()[..turn - 1].iter().any(|earlier| earlier.0 == cell) {
            stage.sheet.scene.text(centre.map(|middle| middle - 0.32 * unit), 0.2 * unit, turn, FAINT_INK);
        }
    }
    stage.given_steps(&givens);
    stage.waypoints(&order_shown(request), &[]);
    format.encode(&stage.sheet.scene)
}

fn window(board: Size, centre: Cell) -> (Cell, Size) {
    if board.area() <= LARGEST_SHOWN && board.rows().max(board.cols()) <= LONGEST_SIDE_SHOWN {
        return (Cell::default(), board);
    }
    let size = Size::of(board.rows().min(WINDOW_SIDE), board.cols().min(WINDOW_SIDE));
    (corner_around(centre, size, board), size)
}
