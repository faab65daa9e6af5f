//! Spirals: the numbered grid, the trapped leaper's walk, and the primes.

use fixedbitset::FixedBitSet;

use super::board::Sheet;
use super::colour::{self, ACCENT, FAINT_INK, INK, PAPER};
use super::scene::Spot;
use super::{Format, pixels};
use crate::spiral::{Numbering, Point, Spiral};
use crate::{Cell, Error, Size};

/// A path is drawn in this many stretches, each of one shade.
const SHADES: usize = 256;

fn shaded_path(sheet: &mut Sheet, spots: &[Spot], width: f32) {
    // Short stretches also keep the rasteriser quick where a path crosses itself.
    let stretch = spots.len().div_ceil(SHADES).min(64);
    for first in (0..spots.len() - 1).step_by(stretch) {
        let shade = colour::ramp(first as f64 / (spots.len() - 1) as f64);
        sheet.scene.line(&spots[first..spots.len().min(first + stretch + 1)], width, shade);
    }
}

/// Draws an [`Order`](crate::spiral::Order) or a [`Numbering`], with its numbers where they fit.
///
/// # Errors
/// For GIF, and if the board is too large for the format.
pub fn spiral(order: impl Into<Numbering>, format: Format) -> Result<Vec<u8>, Error> {
    let order = &order.into();
    let size = order.size();
    if format.require_still()?.needs_pixels(size, "draw a smaller board".into())? {
        return spiral_in_pixels(order);
    }
    let first = order.first_number();
    let last = first + (order.cell_count() - 1);
    let mut sheet = Sheet::new(size, 1200.0, 6.0, vec![format!("● {first}   ■ {last}")]);
    sheet.ground();
    let cells = Vec::from_iter(order.cells());
    let unit = sheet.unit;
    let text_size = sheet.text_size(last, 0.62);
    let fade = if text_size.is_some() { 0.62 } else { 0.0 };
    for hole in order.holes() {
        sheet.scene.square(sheet.centre(hole), unit / 2.0, INK);
    }
    for (index, pair) in cells.windows(2).enumerate() {
        let shade = colour::mix(colour::ramp(index as f64 / cells.len() as f64), PAPER, fade);
        let [from, to] = [pair[0], pair[1]];
        if !order.is_winding() {
            // It is a little less than a cell, so that the grid shows between tiles of nearly one shade.
            sheet.scene.square(sheet.centre(to), 0.47 * unit, shade);
            continue;
        }
        sheet.scene.disc(sheet.centre(to), 0.3 * unit, shade);
        // Where the spiral passes over a hole or what is off the board, the ribbon breaks.
        if from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) == 1 {
            sheet.scene.line([sheet.centre(from), sheet.centre(to)], 0.6 * unit, shade);
        }
    }
    sheet.frame();
    for (number, &cell) in (first..=last).zip(&cells) {
        let centre = sheet.centre(cell);
        let is_end = number == first || number == last;
        if is_end {
            sheet.end_mark(centre, number == first, (0.38 * unit).max(5.0));
        }
        if let Some(size) = text_size {
            sheet.scene.text(centre, size, number, if is_end { PAPER } else { INK });
        }
    }
    format.encode(&sheet.scene)
}

/// The first colour of the palette is for holes.
fn spiral_in_pixels(order: &Numbering) -> Result<Vec<u8>, Error> {
    let size = order.size();
    let ramp = (0..255).map(|shade| colour::ramp(f64::from(shade) / 254.0));
    let palette = Vec::from_iter([PAPER].into_iter().chain(ramp));
    let mut shades = vec![0; size.area() as usize];
    for (index, cell) in (0..).zip(order.cells()) {
        shades[size.index(cell)] = 1 + (255 * index / order.cell_count()) as u8;
    }
    pixels::encode(size, &palette, |row, pixels| {
        pixels.copy_from_slice(&shades[size.index(Cell::new(row, 0))..][..pixels.len()])
    })
}

/// Draws the numbers and points of a [`Walk`](crate::spiral::Walk) as one shaded line.
///
/// # Errors
/// For GIF; if there is no point; for more than 1,000,000 points as SVG or PDF, or 10,000,000 as PNG, or
/// a walk more than 2^24 cells across.
pub fn walk(walk: &[(u64, Point)], format: Format) -> Result<Vec<u8>, Error> {
    let most = if format.require_still()? == Format::Png { 10_000_000 } else { 1_000_000 };
    let Some((start, end)) = walk.first().zip(walk.last()).filter(|_| walk.len() <= most) else {
        return Err(Error::limit(format!("a walk drawn as {format} has from 1 to {most} cells, not {}", walk.len())));
    };
    let range = |coordinate: fn(&Point) -> i64| {
        let values = walk.iter().map(|(_, point)| coordinate(point));
        values.fold((i64::MAX, i64::MIN), |(low, high), next| (low.min(next), high.max(next)))
    };
    let (left, right) = range(|point| point.x);
    let (bottom, top) = range(|point| point.y);
    let across = right.abs_diff(left).max(top.abs_diff(bottom));
    if across > 1 << 24 {
        return Err(Error::limit(format!("a walk is drawn up to 2^24 cells across, not {across}")));
    }
    let border = 1 + across as i64 / 80;
    let size = Size::of((top - bottom + 1 + 2 * border) as u32, (right - left + 1 + 2 * border) as u32);
    let caption = format!("{} cells   ● {}   ■ {}", walk.len(), start.0, end.0);
    let mut sheet = Sheet::new(size, if across > 200 { 2400.0 } else { 960.0 }, 0.0, vec![caption]);
    sheet.ground();
    let spots: Vec<Spot> =
        walk.iter().map(|(_, point)| sheet.spot((top - point.y + border, point.x - left + border))).collect();
    let unit = sheet.unit;
    shaded_path(&mut sheet, &spots, (0.11 * unit).max(0.25));
    sheet.frame();
    sheet.end_mark(spots[0], true, (0.36 * unit).max(7.0));
    sheet.end_mark(spots[spots.len() - 1], false, (0.36 * unit).max(7.0));
    format.encode(&sheet.scene)
}

/// Draws the primes on a square of the spiral: the Ulam spiral.
///
/// # Errors
/// For GIF and for hexagons; if the side is 0, above 10,001 or too large for the format; if the
/// numbers pass 2^32.
pub fn ulam(spiral: &Spiral, side: u32, format: Format) -> Result<Vec<u8>, Error> {
    const LARGEST_SIDE: u32 = 10_001;
    if side > LARGEST_SIDE {
        return Err(Error::limit(format!("the Ulam spiral is drawn up to {LARGEST_SIDE} on a side, not {side}")));
    }
    let size = Size::square(side)?;
    let origin = spiral.outward(size, None)?.origin();
    let as_pixels = format.require_still()?.needs_pixels(size, "draw a smaller board".into())?;
    let number =
        |cell: Cell| spiral.number(Point::new(origin.offset_to(cell).1, -origin.offset_to(cell).0)).unwrap_or(u64::MAX);
    let rim = (0..side).flat_map(|along| [(0, along), (along, 0), (side - 1, along), (along, side - 1)]);
    let highest = rim.map(|cell| number(cell.into())).max().unwrap_or(0);
    if highest > u32::MAX.into() {
        return Err(Error::limit(format!("primes are drawn up to {}, and this spiral goes up to {highest}", u32::MAX)));
    }
    let mut primes = FixedBitSet::with_capacity(size.area() as usize);
    for prime in primal_sieve::Primes::all().take_while(|&prime| prime as u64 <= highest) {
        if let Some(cell) = spiral.point(prime as u64).and_then(|point| size.moved(origin, (-point.y, point.x))) {
            primes.insert(size.index(cell));
        }
    }
    if as_pixels {
        return pixels::encode(size, &[PAPER, INK], |row, pixels| {
            for (pixel, index) in pixels.iter_mut().zip(size.index(Cell::new(row, 0))..) {
                *pixel = primes.contains(index).into();
            }
        });
    }
    let mut sheet = Sheet::new(size, 960.0, 4.0, vec![format!("the primes from {} to {highest}", number(origin))]);
    sheet.ground();
    let text_size = sheet.text_size(highest, 0.72);
    let unit = sheet.unit;
    sheet.scene.square(sheet.centre(origin), unit / 2.0, colour::mix(ACCENT, PAPER, 0.6));
    for cell in size.cells() {
        let is_prime = primes.contains(size.index(cell));
        if is_prime {
            sheet.scene.disc(sheet.centre(cell), 0.45 * unit, colour::ramp(0.25));
        }
        if let Some(size) = text_size {
            sheet.scene.text(sheet.centre(cell), size, number(cell), if is_prime { PAPER } else { FAINT_INK });
        }
    }
    sheet.frame();
    format.encode(&sheet.scene)
}
