//! A tour as a bare path, in which its pattern shows.

use super::Format;
use super::colour::RULE;
use super::puzzle::BLACK;
use super::scene::{Scene, Spot};
use super::tiling::{Tiling, outer_sides, way_between};
use crate::cell::Offset;
use crate::tours::Tour;
use crate::{Cell, Error, Size};

const MARGIN: f32 = 12.0;

/// Draws a tour, or the window with this top left cell and size, as one black line with no numbers. Its leaps are
/// straight and alike, so a symmetry shows. A tour that closes is a loop, and any other has a dot at each end.
///
/// # Errors
/// For GIF; if the window is not all on the board; or if it is too large to show each leap in the format.
pub fn line(tour: &Tour, window: Option<(Cell, Size)>, format: Format) -> Result<Vec<u8>, Error> {
    let (corner, size) = window.unwrap_or((Cell::default(), tour.size()));
    tour.size().require_window(corner, size)?;
    format.require_still()?.require_detail(size)?;
    let board = &tour.board();
    let tiling = Tiling::of(board, corner, size);
    let [wide, high] = tiling.extent();
    let unit = (format.span() / wide.max(high)).clamp(6.0, 48.0).floor();
    let mut scene = Scene::new([wide, high].map(|cells| cells * unit + 2.0 * MARGIN));
    let spot = |cell: Cell, (down, right): Offset| -> Spot {
        let (row, col) = corner.offset_to(cell);
        tiling.centre((row + down, col + right)).map(|cells| MARGIN + cells * unit)
    };
    let shown = size.cells().map(|cell| Cell::new(corner.row + cell.row, corner.col + cell.col));
    let steps = Vec::from_iter(shown.filter_map(|cell| Some((tour.step_at(cell)?, cell))));
    for &(_, cell) in &steps {
        for way in outer_sides(board, cell) {
            scene.line(tiling.side(spot(cell, (0, 0)), unit, way), 1.0, RULE);
        }
    }
    let width = (if tour.piece().walks() { 0.16 } else { 0.06 } * unit).max(1.0);
    let last = tour.step_count();
    for &(step, cell) in &steps {
        let round = |other: u64| tour.is_closed().then_some(other);
        let next = if step < last { Some(step + 1) } else { round(1) };
        let previous = if step > 1 { Some(step - 1) } else { round(last) };
        for (other, is_next) in [(next, true), (previous, false)] {
            let Some(other) = other.and_then(|step| tour.cell_at(step)) else {
                scene.disc(spot(cell, (0, 0)), (1.2 * width).max(0.12 * unit), BLACK);
                continue;
            };
            let way = way_between(board, tour.piece().moves().iter().copied(), [cell, other]);
            // A leap that crosses a seam, or that comes from outside the window, is drawn from this end too.
            let is_shown = size.moved(Cell::default(), corner.offset_to(other)).is_some();
            if is_next || !is_shown || way != cell.offset_to(other) {
                scene.line([spot(cell, (0, 0)), spot(cell, way)], width, BLACK);
            }
        }
    }
    scene.mask_margin([MARGIN - 1.0; 2], [wide, high].map(|cells| cells * unit + 2.0));
    format.encode(&scene)
}
