//! A no, drawn on its board. Leaps that are forced first get a small board each, in their order.

use super::Format;
use super::board::{Sheet, corner_around, wrapped};
use super::colour::{self, ACCENT, BLUE, Colour, FAINT_INK, GIVEN, INK, PAPER, SHADE};
use super::scene::Scene;
use super::stage::Stage;
use super::steps::{order_shown, title};
use super::tiling::Tiling;
use super::typeset::sentence;
use crate::engine::reason::Reason;
use crate::games::{Diagram, Turn};
use crate::tours::Request;
use crate::wording::{Notation, Wording};
use crate::{Cell, Error, Size};

/// A larger board is shown through a window, near the first cell of the reason.
const LARGEST_SHOWN: u64 = 10_000;
const LONGEST_SIDE_SHOWN: u32 = 120;
const WINDOW_SIDE: u32 = 24;
const FORCED: Colour = [0x90, 0x94, 0x9c];
const CAPTION_WIDTH: usize = 84;
/// Pixels along the board, along a small one, and across a row of those.
const SPAN: f32 = 760.0;
const PANEL_SPAN: f32 = 300.0;
const PANELS_WIDTH: f32 = 1100.0;
/// The cells of a longer board would be too small on a panel.
const LONGEST_PANEL_SIDE: u32 = 14;
const MOST_LOSSES_TOLD: usize = 4;

/// Draws why a request has no tour: the cells and leaps of the argument, with its words below. Rows and
/// columns are numbered from 1. Of a board above 10,000 cells it shows the part that matters.
///
/// Where only a search knows, it draws the longest path that a second of searching finds.
///
/// # Errors
/// For GIF, and for a reason with a cell that is not on the request's board.
pub fn reason(request: &Request, reason: &Reason, format: Format) -> Result<Vec<u8>, Error> {
    reason_in(request, reason, Notation::FromOne, format)
}

/// Draws a [`reason`] whose words and rulers name the cells in this notation.
///
/// # Errors
/// As [`reason`].
pub fn reason_in(request: &Request, reason: &Reason, notation: Notation, format: Format) -> Result<Vec<u8>, Error> {
    format.require_still()?;
    let board = request.board();
    let centre = reason.cells().first().copied().or_else(|| board.cells().next());
    let (corner, size) = window(board.size(), centre.unwrap_or_default());
    let diagram = &request.diagram(reason, corner, size)?;
    let picture = Picture { request, reason, diagram, corner, size, wording: Wording::without_settings(notation) };
    let turns = &picture.diagram.turns;
    let has_panels =
        size.rows().max(size.cols()) <= LONGEST_PANEL_SIDE && turns.iter().all(|turn| !turn.left.is_empty());
    let panels = (0..turns.len()).filter(|_| has_panels).map(|index| picture.panel(index));
    format.encode(&Scene::in_rows(panels.collect(), PANELS_WIDTH, picture.whole(has_panels)))
}

fn window(board: Size, centre: Cell) -> (Cell, Size) {
    if board.area() <= LARGEST_SHOWN && board.rows().max(board.cols()) <= LONGEST_SIDE_SHOWN {
        return (Cell::default(), board);
    }
    let size = Size::of(board.rows().min(WINDOW_SIDE), board.cols().min(WINDOW_SIDE));
    (corner_around(centre, size, board), size)
}

/// Letters, so that nobody takes a turn for a step: a to z, then aa.
fn letters(index: usize) -> String {
    Notation::Chess { rows: 1 }.col(index as u32)
}

struct Picture<'a> {
    request: &'a Request,
    reason: &'a Reason,
    diagram: &'a Diagram,
    corner: Cell,
    size: Size,
    wording: Wording,
}

impl Picture<'_> {
    /// Why a leap to this cell is lost.
    fn loss(&self, (to, is_used_up): (Cell, bool)) -> String {
        let name = self.wording.bracketed().cell(to);
        if is_used_up { format!("{name} is used up.") } else { format!("Going to {name} would finish too soon.") }
    }

    fn stage(&self, span: f32, caption: Vec<String>, shaded: &[Cell]) -> Stage<'_> {
        let board = self.request.board();
        let sheet = Sheet::with_rulers(Tiling::of(board, self.corner, self.size), self.corner, span, caption);
        let mut stage = Stage::new(sheet, board, self.request.piece(), self.corner);
        for cell in stage.cells().filter(|&cell| !shaded.is_empty() && board.is_free(cell)) {
            stage.fill(cell, PAPER);
        }
        for &cell in shaded {
            stage.fill(cell, SHADE);
        }
        if !shaded.is_empty() {
            stage.rule();
        }
        for (_, cell) in self.request.fixed_steps().into_iter().filter(|_| shaded.is_empty()) {
            stage.fill(cell, GIVEN);
        }
        stage
    }

    /// One cell with no leap to spare, beside what was forced before it.
    fn panel(&self, index: usize) -> Scene {
        let Turn { cell, is_end, left, lost } = &self.diagram.turns[index];
        let leap = self.request.piece().a_leap();
        let has = if left.len() == 1 { format!("just one {leap}") } else { format!("just two {leap}s") };
        let so = match (is_end, left.len()) {
            (true, _) => "so it is an end",
            (false, 1) => "and must use it",
            (false, _) => "and must use both",
        };
        let name = self.wording.bracketed().cell(*cell);
        let earlier = &self.diagram.turns[..index];
        let still = if lost.is_empty() && self.request.board().given_steps().len() == 0 { "" } else { " left" };
        let mut caption = vec![format!("{}) {name} has {has}{still},", letters(index)), format!("{so}.")];
        caption.extend(lost.iter().take(MOST_LOSSES_TOLD).map(|&lost| self.loss(lost)));
        let mut stage = self.stage(PANEL_SPAN, caption, &[]);
        let width = stage.line_width();
        self.forced_leaps(&mut stage, earlier, width);
        for &(to, _) in lost {
            stage.dashed_leap([*cell, to], width, ACCENT);
        }
        for &to in left {
            stage.leap([*cell, to], 1.8 * width, BLUE);
        }
        stage.frame();
        self.finish(&mut stage);
        for (earlier_index, turn) in earlier.iter().enumerate() {
            self.letter(&mut stage, earlier_index, turn, FAINT_INK);
        }
        self.letter(&mut stage, index, &self.diagram.turns[index], BLUE);
        stage.sheet.scene
    }

    fn forced_leaps(&self, stage: &mut Stage, turns: &[Turn], width: f32) {
        for &(cell, to) in self.reason.forced() {
            if let Some(to) = to.filter(|_| turns.iter().any(|turn| turn.cell == cell)) {
                stage.leap([cell, to], width, FORCED);
                let centre = stage.centre(to);
                stage.sheet.scene.disc(centre, 2.0 * width, FORCED);
            }
        }
    }

    fn finish(&self, stage: &mut Stage) {
        stage.rulers(self.wording.notation);
        stage.given_steps(&self.request.fixed_steps());
        stage.joins(&self.request.rules().joins);
        // Where steps are given too, a number in the middle of a cell would be taken for one.
        if self.request.board().given_steps().len() > 0 {
            stage.turns(&self.request.rules().via);
        } else {
            stage.waypoints(&order_shown(self.request), &[]);
        }
    }

    /// An end is a square. A cell with a step or a mark has its letter in a corner.
    fn letter(&self, stage: &mut Stage, index: usize, turn: &Turn, colour: Colour) {
        let Some(centre) = stage.shown_centre(turn.cell) else { return };
        let unit = stage.sheet.unit;
        let is_marked = colour == INK && self.diagram.subjects.contains(&turn.cell);
        let is_taken = is_marked || self.request.fixed_steps().iter().any(|given| given.1 == turn.cell);
        let (centre, radius) = if is_taken {
            (centre.map(|middle| middle - 0.3 * unit), 0.2 * unit)
        } else {
            (centre, (0.2 * unit).max(8.0).min(0.4 * unit))
        };
        let scene = &mut stage.sheet.scene;
        if turn.is_end {
            scene.square(centre, radius, colour);
        } else {
            scene.disc(centre, radius, colour);
        }
        if radius >= 5.0 {
            scene.text(centre, 1.25 * radius, letters(index), PAPER);
        }
    }

    fn whole(&self, has_panels: bool) -> Scene {
        let diagram = self.diagram;
        let mut stage = self.stage(SPAN, self.caption(has_panels), &diagram.shaded);
        let (unit, width) = (stage.sheet.unit, stage.line_width());
        self.forced_leaps(&mut stage, &diagram.turns, width);
        for &leap in &diagram.lost {
            stage.dashed_leap(leap, width, ACCENT);
        }
        for &leap in &diagram.leaps {
            stage.leap(leap, width, colour::mix(ACCENT, PAPER, 0.25));
        }
        for (index, leap) in diagram.path.windows(2).enumerate() {
            stage.leap([leap[0], leap[1]], width, colour::ramp(index as f64 / diagram.path.len() as f64));
        }
        for &cell in &diagram.path {
            let centre = stage.centre(cell);
            stage.sheet.scene.disc(centre, 2.0 * width, INK);
        }
        stage.frame();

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
        self.finish(&mut stage);
        let numbered = Vec::from_iter(self.request.fixed_steps().into_iter().map(|(_, cell)| cell));
        for &(cell, leaps) in &diagram.distances {
            stage.distance(cell, leaps, numbered.contains(&cell));
        }
        for &(step, cell) in &diagram.placed {
            let centre = stage.centre(cell);
            stage.sheet.scene.text(centre, 0.36 * unit, step, BLUE);
        }
        for (index, turn) in diagram.turns.iter().enumerate() {
            self.letter(&mut stage, index, turn, INK);
        }
        stage.sheet.scene
    }

    /// What the numbers and the diamonds on the board mean.
    fn notes(&self) -> impl Iterator<Item = &'static str> {
        let (rules, has_steps) = (self.request.rules(), self.request.board().given_steps().len() > 0);
        let notes = [
            (!self.diagram.placed.is_empty(), "blue numbers are forced"),
            (!self.diagram.distances.is_empty(), "grey numbers are distances from the ringed cell"),
            (!rules.via.is_empty() && has_steps, "numbers in the corners give the order of their cells"),
            (!rules.via.is_empty() && !has_steps, "white numbers give the order of their cells"),
            (!rules.joins.is_empty(), "a diamond joins two cells that must follow each other"),
        ];
        notes.into_iter().filter(|&(is_shown, _)| is_shown).map(|(_, note)| note)
    }

    fn caption(&self, has_panels: bool) -> Vec<String> {
        let Self { request, reason, diagram, .. } = *self;
        let which = if reason.is_of_symmetric_tours_only() {
            "symmetric "
        } else if reason.is_of_closed_tours_only() {
            "closed "
        } else {
            ""
        };
        let tour = if reason.context().is_puzzle { "solution" } else { "tour" };
        let part = if self.size == request.board().size() { "" } else { "; part of the board" };
        let has_lost = !diagram.lost.is_empty() || has_panels && diagram.turns.iter().any(|turn| !turn.lost.is_empty());
        let more_keys = [
            (diagram.turns.iter().any(|turn| !turn.is_end), "forced, in the order of the letters"),
            (diagram.turns.iter().any(|turn| turn.is_end), "must be an end"),
            (has_lost, "lost"),
        ];
        let more_keys = more_keys.map(|(is_shown, key)| if is_shown { key } else { "" });
        let keys = ["○", "□", "▒", "●", "■", "┄"].into_iter().zip(diagram.key.into_iter().chain(more_keys));
        let keys = Vec::from_iter(keys.filter(|(_, key)| !key.is_empty()).map(|(mark, key)| format!("{mark} {key}")));
        let mut lines = vec![format!("{}: no {which}{tour}{part}", title(request))];
        lines.extend(self.notes().map(str::to_owned));
        lines.extend(keys.chunks(3).map(|keys| keys.join("   ")));
        let losses =
            diagram.lost.iter().take(MOST_LOSSES_TOLD).map(|&[_, to]| self.loss((to, diagram.used_up.contains(&to))));
        let losses = Vec::from_iter(losses.filter(|_| !diagram.turns.is_empty())).join(" ");
        lines.extend(wrapped(&losses, CAPTION_WIDTH).into_iter().filter(|line| !line.is_empty()));
        lines.extend(wrapped(&sentence(&reason.worded(self.wording)), CAPTION_WIDTH));
        lines
    }
}
