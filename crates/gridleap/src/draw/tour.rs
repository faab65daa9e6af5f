//! A tour, a window of one, or a path so far.

use super::board::Sheet;
use super::colour::{self, ACCENT, GIVEN, INK, PAPER};
use super::stage::Stage;
use super::{Format, overview};
use crate::message::Wording;
use crate::tour::{Request, Tour};
use crate::{Cell, Error, Size};

/// Draws a tour, shaded from start to end, or the window with this top left cell and size. The
/// cost follows the window, not the board.
///
/// ```
/// use gridleap::{Control, Piece, Size, draw, tour::Request};
/// let tour = Request::new(Size::square(8)?, Piece::knight()).solve(&Control::new())?.found().unwrap();
/// assert!(draw::tour(&tour, None, draw::Format::Svg)?.starts_with(b"<svg"));
/// # Ok::<(), gridleap::Error>(())
/// ```
///
/// # Errors
/// If the window is not all on the board, or is too large for the format.
pub fn tour(tour: &Tour, window: Option<(Cell, Size)>, format: Format) -> Result<Vec<u8>, Error> {
    solution(&Request::new(tour.board(), tour.piece().clone()), tour, window, format)
}

/// The same on the board of its request, with the given steps marked. Cells that a longest path leaves out are blank.
///
/// # Errors
/// As for [`tour`], and if the two are of different sizes.
pub fn solution(
    request: &Request,
    tour: &Tour,
    window: Option<(Cell, Size)>,
    format: Format,
) -> Result<Vec<u8>, Error> {
    let (corner, size) = window.unwrap_or((Cell::default(), tour.size()));
    tour.size().require_window(corner, size)?;
    if request.board().size() != tour.size() {
        return Err(Error::invalid(format!("the tour is of a {} board, not {}", tour.size(), request.board().size())));
    }
    if format.needs_pixels(size, |w| format!("draw a smaller part with {}", w.option("window")))? {
        return overview::encode(request, tour, corner, size);
    }
    let sheet = Sheet::new(size, format.span(), 8.0, caption(request, tour, corner, size));
    format.encode(&window_stage(request, tour, sheet, corner, size).sheet.scene)
}

pub(super) fn window_stage<'a>(request: &'a Request, tour: &Tour, sheet: Sheet, corner: Cell, size: Size) -> Stage<'a> {
    let mut steps = vec![0u64; size.area() as usize];
    tour.fill_rows(corner, size.cols() as usize, &mut steps);
    steps.retain(|&step| step > 0);
    steps.sort_unstable();
    let mut stage = Stage::new(sheet, request.board(), tour.piece(), corner, size);
    let cell_at = &|step| tour.cell_at(step);
    Walk { shades: steps.len(), steps, cell_at, last: tour.step_count(), is_closed: tour.is_closed() }
        .draw(&mut stage, request);
    stage
}

/// Draws a game so far, or the path of a method that got stuck. With no cells, it draws the board and its given steps.
///
/// # Errors
/// If a cell is not free, or the board is too large to show each leap in the format.
pub fn path(request: &Request, cells: &[Cell], format: Format) -> Result<Vec<u8>, Error> {
    let board = request.board();
    format.require_detail(board.size())?;
    cells.iter().try_for_each(|&cell| board.require_free(cell).map(drop))?;
    let mut caption = vec![title(request)];
    caption.extend((!cells.is_empty()).then(|| format!("● step 1   ■ step {} of {}", cells.len(), board.free_count())));
    format.encode(&path_stage(request, cells, caption, format).sheet.scene)
}

pub(super) fn path_stage<'a>(request: &'a Request, cells: &[Cell], caption: Vec<String>, format: Format) -> Stage<'a> {
    let board = request.board();
    let sheet = Sheet::new(board.size(), format.span(), 8.0, caption);
    let mut stage = Stage::new(sheet, board, request.piece(), Cell::default(), board.size());
    let last = cells.len() as u64;
    let cell_at = &|step: u64| cells.get(step.checked_sub(1)? as usize).copied();
    Walk { steps: (1..=last).collect(), shades: board.free_count() as usize, cell_at, last, is_closed: false }
        .draw(&mut stage, request);
    stage.given_steps(&Vec::from_iter(request.fixed_steps().into_iter().filter(|&(step, _)| step > last)));
    stage.waypoints(&request.waypoints(), cells);
    stage
}

pub(super) fn title(request: &Request) -> String {
    let piece = request.piece();
    let size = request.board().size();
    let wrap = request.board().wrap().map_or(String::new(), |wrap| format!(" {wrap}"));
    let name = if piece.leaps().len() > 4 { "a compound leaper".into() } else { piece.to_string() };
    format!("{name}, {} × {}{wrap}", size.rows(), size.cols())
}

fn caption(request: &Request, tour: &Tour, corner: Cell, size: Size) -> Vec<String> {
    let title = format!("{}, {}", title(request), if tour.is_closed() { "closed" } else { "open" });
    let lines = |first: u32, count: u32| {
        format!("{}–{}", Wording::CommandLine.line(first), u64::from(first) + u64::from(count))
    };
    let mut key = match size == tour.size() {
        true => format!("● step 1   ■ step {}", tour.step_count()),
        false => format!("rows {}, columns {}", lines(corner.row, size.rows()), lines(corner.col, size.cols())),
    };
    if tour.step_count() < request.board().free_count() {
        key += &format!(" of {}", request.board().free_count());
    }
    if request.board().given_steps().len() + request.waypoints().len() > 0 {
        key += "   clues are on yellow";
    }
    vec![title, key]
}

struct Walk<'a> {
    /// Those that are shown, in order.
    steps: Vec<u64>,
    /// A window's steps lie in far-apart bunches, so the shade follows their order, out of so many.
    shades: usize,
    cell_at: &'a dyn Fn(u64) -> Option<Cell>,
    last: u64,
    is_closed: bool,
}

impl Walk<'_> {
    fn draw(&self, stage: &mut Stage, request: &Request) {
        let shade = |rank: u32| colour::ramp(f64::from(rank - 1) / (self.shades.max(2) - 1) as f64);
        let is_shown = |step: u64| self.steps.binary_search(&step).is_ok();
        let leap = |a: u64, b: u64| Some([(self.cell_at)(a)?, (self.cell_at)(b)?]);
        let width = stage.line_width();
        request
            .board()
            .given_steps()
            .map(|(_, cell)| cell)
            .chain(request.waypoints())
            .for_each(|cell| stage.fill(cell, GIVEN));
        for (rank, &step) in (1..).zip(&self.steps) {
            stage.sheet.scene.moment = rank;
            let onward = step.checked_add(1).filter(|&next| !is_shown(next));
            for cells in [Some(step - 1), onward].into_iter().flatten().filter_map(|other| leap(step, other)) {
                stage.leap(cells, width, shade(rank));
            }
        }
        if let Some(cells) = leap(self.last, 1).filter(|_| self.is_closed && (is_shown(1) || is_shown(self.last))) {
            stage.dashed_leap(cells, width, ACCENT);
        }
        stage.frame();

        let unit = stage.sheet.unit;
        let (text_size, radius) =
            stage.lettering(self.steps.last().map_or(1, |&highest| highest.max(self.shades as u64)));
        for (rank, &step) in (1..).zip(&self.steps) {
            let Some(centre) = (self.cell_at)(step).map(|cell| stage.centre(cell)) else { continue };
            let sheet = &mut stage.sheet;
            sheet.scene.moment = rank;
            let mut ink = INK;
            if step == 1 || step == self.last {
                ink = sheet.end_mark(
                    centre,
                    step == 1,
                    if text_size.is_some() { 1.1 * radius } else { (0.36 * unit).max(6.0) },
                );
            } else if text_size.is_some() {
                sheet.scene.disc(centre, radius, shade(rank));
                sheet.scene.disc(centre, radius - 0.7 * width, PAPER);
            } else if unit >= 16.0 {
                sheet.scene.disc(centre, radius, shade(rank));
            }
            text_size.inspect(|&size| sheet.scene.text(centre, size, step, ink));
        }
    }
}
