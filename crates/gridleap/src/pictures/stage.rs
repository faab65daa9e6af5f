//! A board, or a window of one, on which leaps and steps are drawn.

use std::collections::BTreeMap;

use super::board::Sheet;
use super::colour::{Colour, FAINT_INK, INK, PAPER, RULE, SQUARES};
use super::scene::Spot;
use super::tiling::{inner_holes, outer_sides, way_between};
use crate::cell::Offset;
use crate::sorting::tree_of;
use crate::{Board, Cell, Notation, Piece};

/// A leap stays straight if it keeps this many cells from the middle of every cell that it passes.
const CLEARANCE: f32 = 0.4;
/// Otherwise it bends by whichever of these shares of a cell keeps it furthest from them.
const BULGES: [f32; 5] = [0.44, 0.34, 0.26, 0.18, 0.0];
/// A longer leap passes so many cells that no bend would clear them. One bend still tells it from others on its line.
const LONGEST_FITTED: i64 = 8;

pub(super) struct Stage<'a> {
    pub sheet: Sheet,
    board: &'a Board,
    corner: Cell,
    bulges: BTreeMap<Offset, f32>,
}

/// How far the middle of a leap lies to its side, in cells.
fn bulge((down, right): Offset) -> f32 {
    if down.abs().max(right.abs()) > LONGEST_FITTED {
        return if num_integer::gcd(down, right) > 1 { BULGES[0] } else { 0.0 };
    }
    let [down, right] = [down as f32, right as f32];
    let length = down.hypot(right);
    let clearance = |bulge: f32| {
        let distances = (0..=64).filter_map(|sample| {
            let share = sample as f32 / 64.0;
            let aside = 4.0 * share * (1.0 - share) * bulge / length;
            let spot = [share * down - aside * right, share * right + aside * down];
            let nearest = spot.map(f32::round);
            (nearest != [0.0; 2] && nearest != [down, right])
                .then(|| (spot[0] - nearest[0]).hypot(spot[1] - nearest[1]))
        });
        distances.fold(1.0, f32::min)
    };
    if clearance(0.0) >= CLEARANCE {
        return 0.0;
    }
    BULGES.into_iter().max_by(|&a, &b| clearance(a).total_cmp(&clearance(b))).unwrap_or(0.0)
}

impl<'a> Stage<'a> {
    /// Draws the chequers and the holes of the sheet's window, whose top left cell is `corner`.
    pub(super) fn new(sheet: Sheet, board: &'a Board, piece: &Piece, corner: Cell) -> Self {
        let bulge = |offset| if board.is_hex() { 0.0 } else { bulge(offset) };
        let bulges = tree_of(piece.moves().iter().map(|&offset| (offset, bulge(offset))));
        let mut stage = Self { sheet, board, corner, bulges };
        let (free, mut holes): (Vec<Cell>, Vec<Cell>) = stage.cells().partition(|&cell| board.is_free(cell));
        if board.is_hex() {
            holes = inner_holes(board, corner, stage.sheet.tiling.size);
            for cell in free {
                stage.fill(cell, SQUARES[0]);
            }
        } else {
            stage.sheet.chequer(board.size().dark_colour() ^ corner.colour());
        }
        for hole in holes {
            stage.fill(hole, FAINT_INK);
        }
        stage
    }

    pub(super) fn is_dark(&self, cell: Cell) -> bool {
        cell.colour() == self.board.size().dark_colour()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let corner = self.corner;
        self.sheet.tiling.size.cells().map(move |cell| Cell::new(corner.row + cell.row, corner.col + cell.col))
    }

    /// The middle of a cell, if it is in the window.
    pub(super) fn shown_centre(&self, cell: Cell) -> Option<Spot> {
        self.sheet.tiling.size.moved(Cell::default(), self.corner.offset_to(cell)).map(|_| self.centre(cell))
    }

    pub(super) fn centre(&self, cell: Cell) -> Spot {
        self.sheet.spot(self.corner.offset_to(cell))
    }

    fn bends_leaps(&self) -> bool {
        self.bulges.values().any(|&bulge| bulge > 0.0)
    }

    pub(super) fn line_width(&self) -> f32 {
        ((if self.bends_leaps() { 0.04 } else { 0.055 }) * self.sheet.unit).max(1.3)
    }

    pub(super) fn fill(&mut self, cell: Cell, colour: Colour) {
        if let Some(centre) = self.shown_centre(cell) {
            self.paint(centre, colour);
        }
    }

    /// Hexagons have no chequers to part them, so each has its own lines.
    fn paint(&mut self, centre: Spot, colour: Colour) {
        let Sheet { scene, unit, tiling, .. } = &mut self.sheet;
        if self.board.is_hex() {
            scene.polygon(tiling.corners(centre, *unit), colour);
            scene.line(tiling.corners(centre, *unit), 0.8, RULE);
        } else {
            scene.square(centre, *unit / 2.0, colour);
        }
    }

    /// The thin lines between squares, for a ground without chequers.
    pub(super) fn rule(&mut self) {
        if !self.board.is_hex() {
            self.sheet.rule();
        }
    }

    /// A leap as curves. One that crosses a seam is drawn from each of its cells, and runs off the board.
    fn curves(&self, [a, b]: [Cell; 2]) -> Vec<[Spot; 3]> {
        let way @ (down, right) = way_between(self.board, self.bulges.keys().copied(), [a, b]);
        let back = (way != a.offset_to(b)).then(|| self.curve(b, (-down, -right)));
        [self.curve(a, way)].into_iter().chain(back).collect()
    }

    /// The ends of a leap's curve, and the control point between them. All leaps along one line bend to the same
    /// side, so that they cross and never run together.
    fn curve(&self, cell: Cell, offset: Offset) -> [Spot; 3] {
        let start = self.corner.offset_to(cell);
        let end = (start.0 + offset.0, start.1 + offset.1);
        let [from, to] = [start.min(end), start.max(end)].map(|place| self.sheet.spot(place));
        let aside = 2.0 * self.bulges.get(&offset).unwrap_or(&0.0) / (offset.0 as f32).hypot(offset.1 as f32);
        let control =
            [from[0].midpoint(to[0]) + aside * (to[1] - from[1]), from[1].midpoint(to[1]) - aside * (to[0] - from[0])];
        [from, control, to]
    }

    pub(super) fn leap(&mut self, cells: [Cell; 2], width: f32, colour: Colour) {
        for curve in self.curves(cells) {
            // A rim of paper shows which of two crossing leaps goes on.
            if self.bends_leaps() && self.sheet.unit >= 24.0 {
                self.sheet.scene.curve(curve, 2.2 * width, false, PAPER);
            }
            self.sheet.scene.curve(curve, width, false, colour);
        }
    }

    pub(super) fn dashed_leap(&mut self, cells: [Cell; 2], width: f32, colour: Colour) {
        for curve in self.curves(cells) {
            self.sheet.scene.curve(curve, width, true, colour);
        }
    }

    /// A cross on the middle of a leap.
    pub(super) fn cross(&mut self, cells: [Cell; 2], colour: Colour) {
        let arm = 0.11 * self.sheet.unit;
        for [from, control, to] in self.curves(cells) {
            let [x, y] = [0, 1].map(|axis| control[axis].midpoint(from[axis].midpoint(to[axis])));
            for rise in [arm, -arm] {
                self.sheet.scene.line([[x - arm, y - rise], [x + arm, y + rise]], (arm / 2.0).max(1.0), colour);
            }
        }
    }

    /// A frame just inside a cell.
    pub(super) fn outline(&mut self, cell: Cell, width: f32, colour: Colour) {
        let Some(centre) = self.shown_centre(cell) else { return };
        self.sheet.scene.line(self.sheet.tiling.corners(centre, 0.9 * self.sheet.unit - width), width, colour);
    }

    pub(super) fn joins(&mut self, joins: &[[Cell; 2]]) {
        for &join in joins {
            let is_far = self.board.sides_between(join).next().is_none();
            let shown = join.iter().any(|&cell| self.shown_centre(cell).is_some());
            for [from, _, to] in self.curves(join).into_iter().filter(|_| shown) {
                self.sheet.scene.join([from, to], 0.14 * self.sheet.unit, is_far, INK);
            }
        }
    }

    /// Ends the ground and the leaps. What comes after lies on top of them.
    pub(super) fn frame(&mut self) {
        self.sheet.scene.moment = 0;
        let unit = self.sheet.unit;
        // A wall between cells that do not touch is the leap that it forbids, crossed out.
        for wall in self.board.far_walls() {
            self.dashed_leap(wall, self.line_width() / 2.0, FAINT_INK);
            self.cross(wall, INK);
        }
        self.sheet.frame();
        for cell in self.cells().filter(|&cell| self.board.is_hex() && self.board.is_free(cell)) {
            for way in outer_sides(self.board, cell) {
                self.sheet.scene.line(self.sheet.tiling.side(self.centre(cell), unit, way), 1.2, FAINT_INK);
            }
        }
        for (cell, side) in self.board.walls().flat_map(|wall| self.board.sides_between(wall)) {
            let Some(centre) = self.shown_centre(cell) else { continue };
            self.sheet.scene.line(self.sheet.tiling.side(centre, unit, side), (0.11 * unit).max(2.0), INK);
        }
    }

    /// Cells to reach in order, as white numbers on black.
    pub(super) fn waypoints(&mut self, cells: &[Cell], skipped: &[Cell]) {
        let (size, radius) = self.lettering(cells.len() as u64);
        for (number, &cell) in (1..).zip(cells).filter(|(_, cell)| !skipped.contains(cell)) {
            let Some(centre) = self.shown_centre(cell) else { continue };
            self.sheet.scene.disc(centre, 1.1 * radius, INK);
            if let Some(size) = size {
                self.sheet.scene.text(centre, size, number, PAPER);
            }
        }
    }

    /// Numbers the cells to reach in order in their corners, since they may hold steps as well.
    pub(super) fn turns(&mut self, cells: &[Cell]) {
        let unit = self.sheet.unit;
        for (number, &cell) in (1..).zip(cells).filter(|_| unit >= 36.0) {
            let Some(centre) = self.shown_centre(cell) else { continue };
            self.sheet.scene.text(centre.map(|middle| middle - 0.34 * unit), 0.2 * unit, number, INK);
        }
    }

    /// The text size of the steps up to `highest`, if they can be read, and the radius of their discs.
    pub(super) fn lettering(&self, highest: u64) -> (Option<f32>, f32) {
        let unit = self.sheet.unit;
        let radius = match (self.bends_leaps(), highest < 100) {
            (true, _) => 0.25,
            (false, true) => 0.29,
            (false, false) => 0.34,
        };
        match self.sheet.text_size(highest, 1.7 * radius) {
            Some(size) => (Some(size.min(1.15 * radius * unit)), radius * unit),
            None => (None, 0.12 * unit),
        }
    }

    /// The given steps, as plain numbers on cells of their own colour.
    pub(super) fn given_steps(&mut self, givens: &[(u64, Cell)]) {
        let (size, radius) = self.lettering(self.board.free_count());
        for &(step, cell) in givens {
            let Some(centre) = self.shown_centre(cell) else { continue };
            self.sheet.scene.disc(centre, radius, if size.is_some() { PAPER } else { INK });
            if let Some(size) = size {
                self.sheet.scene.text(centre, size, step, INK);
            }
        }
    }

    /// A count of leaps. It stands clear of a cell's own number, on a small disc at its shoulder.
    pub(super) fn distance(&mut self, cell: Cell, leaps: u64, is_numbered: bool) {
        let Some([x, y]) = self.shown_centre(cell) else { return };
        let (unit, scene) = (self.sheet.unit, &mut self.sheet.scene);
        if is_numbered {
            let shoulder = [x + 0.33 * unit, y - 0.33 * unit];
            scene.disc(shoulder, 0.19 * unit, FAINT_INK);
            scene.text(shoulder, 0.25 * unit, leaps, PAPER);
        } else {
            scene.text([x, y], 0.28 * unit, leaps, FAINT_INK);
        }
    }

    /// The names of the rows and columns, where the sheet has room for them.
    pub(super) fn rulers(&mut self, notation: Notation) {
        if self.board.is_hex() {
            return self.addresses(notation);
        }
        let size = (0.3 * self.sheet.unit).clamp(10.0, 13.0);
        let lines =
            [(self.corner.row, self.sheet.tiling.size.rows()), (self.corner.col, self.sheet.tiling.size.cols())];
        for (axis, (first, count)) in lines.into_iter().enumerate() {
            let widest = size * ((u64::from(first) + u64::from(count)).ilog10() + 2) as f32 * 0.64;
            let every = ((if axis == 0 { 1.3 * size } else { widest }) / self.sheet.unit).ceil() as usize;
            for line in (0..count).step_by(every) {
                let [x, y] = self.sheet.spot(if axis == 0 { (line.into(), 0) } else { (0, line.into()) });
                let edge = self.sheet.unit / 2.0;
                let spot = if axis == 0 { [x - edge - widest / 2.0 - 2.0, y] } else { [x, y - edge - size] };
                let name = if axis == 0 { notation.row(first + line) } else { notation.col(first + line) };
                self.sheet.scene.text(spot, size, name, FAINT_INK);
            }
        }
    }

    /// The columns of hexagons slant, so each cell has its own row and column at its foot.
    fn addresses(&mut self, notation: Notation) {
        let unit = self.sheet.unit;
        for cell in self.cells().filter(|&cell| self.board.is_free(cell) && unit >= 30.0) {
            let [x, y] = self.centre(cell);
            self.sheet.scene.text([x, y + 0.38 * unit], 0.18 * unit, notation.cell(cell), FAINT_INK);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_leaps_that_pass_over_cells_are_bent() {
        assert_eq!([(1, 2), (0, 1), (1, 1)].map(bulge), [0.0; 3]);
        assert!([(0, 3), (2, 2), (2, -2), (0, 500)].map(bulge).iter().all(|&bulge| bulge > 0.3));
    }
}
