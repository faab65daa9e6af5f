//! A tour too large to show each leap: a map of its steps, with its leaps magnified at three places.
//!
//! The hue shows the step. Along a band of blocks that hardly changes, so the lightness shows how many of the
//! cells beside and above come earlier, which repeats with the blocks.

use tiny_skia::Pixmap;

use super::board::{Sheet, corner_around};
use super::colour::{self, ACCENT, Colour, FAINT_INK, INK, PAPER};
use super::scene::Scene;
use super::steps::{title, window_stage};
use super::{pixels, raster};
use crate::tours::{Request, Tour};
use crate::wording::Notation;
use crate::{Cell, Error, Size};

const HUES: usize = 63;
const TINTS: [(Colour, f64); 4] = [(INK, 0.25), (INK, 0.08), (PAPER, 0.12), (PAPER, 0.32)];
/// In the palette, the colours of a hole, the start and the end come after all the shades.
const HOLE: u8 = (HUES * TINTS.len()) as u8;
const START: u8 = HOLE + 1;
const END: u8 = HOLE + 2;
/// Up to this side the map has magnified parts beside it. A larger one stands alone, with one pixel to a cell.
const LONGEST_FRAMED: u32 = 2000;
const MAP_SPAN: u32 = 1200;
const MAGNIFIED_CELLS: u32 = 18;
const MAGNIFIED_SPAN: f32 = 342.0;
const MARGIN: f32 = 24.0;

fn hues() -> impl Iterator<Item = Colour> {
    (0..HUES).map(|hue| colour::ramp(hue as f64 / (HUES - 1) as f64))
}

fn palette() -> Vec<Colour> {
    let shades = hues().flat_map(|hue| TINTS.map(|(tint, share)| colour::mix(hue, tint, share)));
    shades.chain([PAPER, INK, ACCENT]).collect()
}

/// The places in the palette of a window's cells, a row at a time and in order.
struct Map<'a> {
    tour: &'a Tour,
    corner: Cell,
    lowest: u64,
    highest: u64,
    steps: Vec<u64>,
    above: Vec<u64>,
}

impl<'a> Map<'a> {
    fn new(tour: &'a Tour, corner: Cell, size: Size) -> Self {
        let row = vec![0; size.cols() as usize];
        let mut map = Self { tour, corner, lowest: u64::MAX, highest: 0, steps: row.clone(), above: row };
        for row in 0..size.rows() {
            map.read(row);
            map.lowest = map.steps.iter().copied().filter(|&step| step > 0).fold(map.lowest, u64::min);
            map.highest = map.steps.iter().copied().fold(map.highest, u64::max);
        }
        map
    }

    fn read(&mut self, row: u32) {
        std::mem::swap(&mut self.steps, &mut self.above);
        let first = Cell::new(self.corner.row + row, self.corner.col);
        self.tour.layout.fill_rows(first, self.steps.len(), &mut self.steps);
    }

    fn fill(&mut self, row: u32, shades: &mut [u8]) {
        self.read(row);
        let Self { tour, lowest, highest, ref steps, ref above, .. } = *self;
        let hues_per_step = HUES as f64 / (highest.saturating_sub(lowest) as f64 + 1.0);
        for (col, (shade, &step)) in shades.iter_mut().zip(steps).enumerate() {
            let beside = [above[col], steps[col.saturating_sub(1)], steps[(col + 1).min(steps.len() - 1)]];
            *shade = match step {
                0 => HOLE,
                1 => START,
                _ if step == tour.step_count() => END,
                _ => {
                    let hue = (((step - lowest) as f64 * hues_per_step) as usize).min(HUES - 1);
                    (TINTS.len() * hue + beside.iter().filter(|&&other| other < step).count()) as u8
                }
            };
        }
    }
}

pub(super) fn encode(request: &Request, tour: &Tour, corner: Cell, size: Size) -> Result<Vec<u8>, Error> {
    let palette = palette();
    let mut map = Map::new(tour, corner, size);
    let longest = size.rows().max(size.cols());
    if longest > LONGEST_FRAMED {
        return pixels::encode(size, &palette, |row, shades| map.fill(row, shades));
    }
    let unit = (MAP_SPAN / longest).max(1);
    let mut pixmap = frame(request, &map, size, unit as f32)?;
    let width = pixmap.width() as usize;
    let mut shades = vec![0; size.cols() as usize];
    let lines = pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).skip(MARGIN as usize);
    for (line, pixels) in (0..unit * size.rows()).zip(lines) {
        if line % unit == 0 {
            map.fill(line / unit, &mut shades);
        }
        // The frame has left the map blank, but for its marks.
        let cells = pixels[MARGIN as usize..].chunks_mut(unit as usize).zip(&shades);
        for (pixel, &shade) in cells.flat_map(|(cell, shade)| cell.iter_mut().map(move |pixel| (pixel, shade))) {
            if pixel.starts_with(&BLANK) {
                pixel[..3].copy_from_slice(&palette[usize::from(shade)]);
            }
        }
    }
    raster::png(&pixmap)
}

/// A colour that no mark has.
const BLANK: Colour = [0x80, 0x81, 0x82];

/// Paints all but the map's own cells, which it leaves `BLANK`.
fn frame(request: &Request, map: &Map, size: Size, unit: f32) -> Result<Pixmap, Error> {
    let Map { tour, corner, lowest, highest, .. } = *map;
    let [width, height] = [size.cols(), size.rows()].map(|lines| lines as f32 * unit);
    let part = Size::of(size.rows().min(MAGNIFIED_CELLS), size.cols().min(MAGNIFIED_CELLS));
    let local = |step: u64| tour.cell_at(step).and_then(|cell| size.moved(Cell::default(), corner.offset_to(cell)));
    let middle = Cell::new(size.rows() / 2, size.cols() / 2);
    let far = local(lowest.midpoint(highest)).unwrap_or(size.last());
    let mut parts = Vec::new();
    for (name, centre) in ('A'..).zip([local(lowest).unwrap_or_default(), middle, far]) {
        let first = corner_around(centre, part, size);
        let on_board = Cell::new(corner.row + first.row, corner.col + first.col);
        let caption = format!("{name}: from {}", Notation::FromOne.cell(on_board));
        let sheet = Sheet::new(part, MAGNIFIED_SPAN, 8.0, vec![caption]);
        parts.push((name, first, window_stage(request, tour, sheet, on_board).sheet.scene));
    }

    let [part_width, part_height] = parts[0].2.size;
    let bottom = (height + MARGIN).max(3.0 * part_height);
    let mut scene = Scene::new([width + part_width + 2.0 * MARGIN, bottom + 4.0 * MARGIN]);
    scene.rect([MARGIN; 2], [width, height], BLANK);
    for &(name, first, _) in &parts {
        let [left, top] = [first.col, first.row].map(|line| MARGIN + line as f32 * unit);
        let [right, low] = [left + part.cols() as f32 * unit, top + part.rows() as f32 * unit];
        scene.line([[left, top], [right, top], [right, low], [left, low], [left, top]], 3.0, PAPER);
        let label = [if right + 40.0 < width { right + 18.0 } else { left - 18.0 }, top.midpoint(low)];
        scene.disc(label, 13.0, PAPER);
        scene.text(label, 16.0, name, INK);
    }

    let centre = scene.size[0] / 2.0;
    scene.text([centre, bottom + MARGIN], 22.0, title(request), FAINT_INK);
    let key = bottom + 2.5 * MARGIN;
    for (index, hue) in hues().enumerate() {
        scene.rect([centre + 4.0 * index as f32 - 2.0 * HUES as f32, key - 7.0], [4.0, 14.0], hue);
    }
    for (step, side) in [(lowest, -1.0), (highest, 1.0)] {
        let text = format!("step {step}");
        scene.text([centre + side * (2.0 * HUES as f32 + 12.0 + 5.0 * text.len() as f32), key], 16.0, text, FAINT_INK);
    }
    let mut pixmap = raster::paint(&scene, u32::MAX, 1.0)?;
    for (index, (.., magnified)) in parts.iter().enumerate() {
        let [x, y] = [width + 2.0 * MARGIN, 8.0 + index as f32 * part_height].map(|pixels| pixels as i32);
        let magnified = raster::paint(magnified, u32::MAX, 1.0)?;
        pixmap.draw_pixmap(x, y, magnified.as_ref(), &Default::default(), Default::default(), None);
    }
    Ok(pixmap)
}
