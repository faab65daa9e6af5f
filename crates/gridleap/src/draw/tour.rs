//! A tour, or a window of one.

use super::board::Sheet;
use super::colour::{self, ACCENT, FAINT_INK, INK, PAPER};
use super::scene::Scene;
use super::{Format, pixels};
use crate::message::Wording;
use crate::tour::Tour;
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
    let (corner, size) = window.unwrap_or((Cell::default(), tour.size()));
    tour.size().require_window(corner, size)?;
    if format.needs_pixels(size, |w| format!("draw a smaller part with {}", w.option("window")))? {
        return shaded(tour, corner, size);
    }
    format.encode(&lines(tour, corner, size, if format == Format::Gif { 560.0 } else { 1200.0 }))
}

fn caption(tour: &Tour, corner: Cell, size: Size) -> Vec<String> {
    let title = format!(
        "{}, {}, {}",
        tour.piece(),
        tour.size().to_string().replace('x', " × "),
        if tour.is_closed() { "closed" } else { "open" }
    );
    let [rows, cols] = [(corner.row, size.rows()), (corner.col, size.cols())]
        .map(|(first, count)| format!("{}–{}", Wording::CommandLine.line(first), u64::from(first) + u64::from(count)));
    let title = if tour.piece().leaps().len() > 4 {
        title.replace(&tour.piece().to_string(), "a compound leaper")
    } else {
        title
    };
    vec![
        title,
        if size == tour.size() {
            format!("● step 1   ■ step {}", tour.step_count())
        } else {
            format!("rows {rows}, columns {cols}")
        },
    ]
}

fn lines(tour: &Tour, corner: Cell, size: Size, span: f32) -> Scene {
    let mut sheet = Sheet::new(size, span, 8.0, caption(tour, corner, size));
    let unit = sheet.unit;
    let last = tour.step_count();
    let mut steps = vec![0u64; size.area() as usize];
    tour.fill_rows(corner, size.cols() as usize, &mut steps);
    // As on a chessboard, the bottom left cell is dark.
    sheet.chequer(Cell::new(tour.size().last().row, 0).colour() ^ corner.colour());
    for (cell, _) in size.cells().zip(&steps).filter(|pair| *pair.1 == 0) {
        sheet.scene.square(sheet.centre(cell), unit / 2.0, FAINT_INK);
    }
    // A window's steps lie in far-apart bunches, so the shade follows their order, not their values.
    steps.retain(|&step| step > 0);
    steps.sort_unstable();
    let shade = |rank: u32| colour::ramp(f64::from(rank - 1) / (steps.len().max(2) - 1) as f64);
    let spot = |sheet: &Sheet, step: u64| Some(sheet.spot(corner.offset_to(tour.cell_at(step)?)));
    let inside = |step: u64| steps.binary_search(&step).is_ok();
    let width = (0.055 * unit).max(1.3);
    for (rank, &step) in (1..).zip(&steps) {
        sheet.scene.moment = rank;
        let onward = step.checked_add(1).filter(|&next| !inside(next));
        for other in [Some(step - 1), onward].into_iter().flatten() {
            if let Some((from, to)) = spot(&sheet, step).zip(spot(&sheet, other)) {
                sheet.scene.line([from, to], width, shade(rank));
            }
        }
    }
    if let Some((end, start)) =
        spot(&sheet, last).zip(spot(&sheet, 1)).filter(|_| tour.is_closed() && (inside(1) || inside(last)))
    {
        sheet.scene.dashes([end, start], width, ACCENT);
    }
    sheet.frame();

    let text_size = sheet.text_size(steps.last().map_or(1, |highest| highest.ilog10() + 1), 0.54);
    let radius = if text_size.is_some() {
        if steps.last() < Some(&100) { 0.29 * unit } else { 0.34 * unit }
    } else {
        0.12 * unit
    };
    for (rank, &step) in (1..).zip(&steps) {
        sheet.scene.moment = rank;
        let Some(centre) = spot(&sheet, step) else { continue };
        let mut ink = INK;
        if step == 1 || step == last {
            ink = sheet.end_mark(centre, step == 1, (0.36 * unit).max(6.0));
        } else if text_size.is_some() {
            sheet.scene.disc(centre, radius, shade(rank));
            sheet.scene.disc(centre, radius - 0.7 * width, PAPER);
        } else if unit >= 16.0 {
            sheet.scene.disc(centre, radius, shade(rank));
        }
        text_size.inspect(|&size| sheet.scene.text(centre, size, step, ink));
    }
    sheet.scene
}

/// The hue shows the step. Along a band of blocks the hue hardly changes, so the lightness shows
/// how many of the cells beside and above come earlier, which repeats with the blocks.
fn shaded(tour: &Tour, corner: Cell, size: Size) -> Result<Vec<u8>, Error> {
    const HUES: usize = 63;
    const SPECIAL: u8 = 4 * HUES as u8;
    let tints = [(INK, 0.25), (INK, 0.08), (PAPER, 0.12), (PAPER, 0.32)];
    let hues = (0..HUES).map(|hue| colour::ramp(hue as f64 / (HUES - 1) as f64));
    let palette: Vec<_> = hues
        .flat_map(|hue| tints.map(|(tint, share)| colour::mix(hue, tint, share)))
        .chain([PAPER, INK, ACCENT])
        .collect();

    let cols = size.cols() as usize;
    let mut steps = vec![0u64; cols];
    let mut above = vec![0u64; cols];
    let read = |row: u32, steps: &mut [u64]| tour.fill_rows(Cell::new(corner.row + row, corner.col), cols, steps);
    let mut lowest = u64::MAX;
    let mut highest = 0;
    for row in 0..size.rows() {
        read(row, &mut steps);
        (lowest, highest) = steps
            .iter()
            .filter(|&&step| step > 0)
            .fold((lowest, highest), |(low, high), &step| (low.min(step), high.max(step)));
    }
    let per_step = HUES as f64 / (highest.saturating_sub(lowest) as f64 + 1.0);
    pixels::encode(size, &palette, |row, pixels| {
        std::mem::swap(&mut steps, &mut above);
        read(row, &mut steps);
        for (col, (pixel, &step)) in pixels.iter_mut().zip(&steps).enumerate() {
            let beside = [above[col], steps[col.saturating_sub(1)], steps[(col + 1).min(cols - 1)]];
            *pixel = match step {
                0 => SPECIAL,
                1 => SPECIAL + 1,
                _ if step == tour.step_count() => SPECIAL + 2,
                _ => {
                    4 * (((step - lowest) as f64 * per_step) as u8).min(HUES as u8 - 1)
                        + beside.iter().filter(|&&other| other < step).count() as u8
                }
            };
        }
    })
}
