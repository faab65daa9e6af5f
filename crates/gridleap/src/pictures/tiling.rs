//! Where the cells of a board, or of a window of one, lie. Lengths are in cells, from the top left.

use super::scene::Spot;
use crate::cell::Offset;
use crate::{Board, Cell, Lattice, Size};

/// The distance between two rows of hexagons, and half the side of one.
const ROW_PITCH: f32 = 0.866_025_4;
const HALF_SIDE: f32 = 0.288_675_1;

/// The move that a leap is drawn as: straight to its cell if the piece can go so, and else the shortest across a seam.
pub(super) fn way_between(board: &Board, moves: impl IntoIterator<Item = Offset>, [from, to]: [Cell; 2]) -> Offset {
    let direct = from.offset_to(to);
    let ways = moves.into_iter().filter(|&way| board.moved(from, way) == Some(to));
    ways.min_by_key(|&way @ (down, right)| (way != direct, down.abs() + right.abs())).unwrap_or(direct)
}

#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub lattice: Lattice,
    pub size: Size,
    /// The slanted rows of hexagons begin and end with holes, which take no room. These are the half cells that are cut off
    /// on the left, and that are left.
    skipped: u32,
    halves: u64,
}

impl From<Size> for Tiling {
    fn from(size: Size) -> Self {
        Self { lattice: Lattice::Square, size, skipped: 0, halves: 2 * u64::from(size.cols()) }
    }
}

impl Tiling {
    pub(super) fn of(board: &Board, corner: Cell, size: Size) -> Self {
        if !board.is_hex() {
            return size.into();
        }
        let is_free = |cell: &Cell| board.is_free(Cell::new(corner.row + cell.row, corner.col + cell.col));
        let places = Vec::from_iter(size.cells().filter(is_free).map(|cell| 2 * cell.col + cell.row));
        let (first, last) = (places.iter().min().unwrap_or(&0), places.iter().max().unwrap_or(&0));
        Self { lattice: Lattice::Hex, size, skipped: *first, halves: u64::from(last - first) + 2 }
    }

    pub(super) fn whole(board: &Board) -> Self {
        Self::of(board, Cell::default(), board.size())
    }

    /// The width and the height.
    pub(super) fn extent(self) -> [f32; 2] {
        let rows = self.size.rows() as f32;
        let height = if self.lattice == Lattice::Hex { (rows - 1.0) * ROW_PITCH + 4.0 * HALF_SIDE } else { rows };
        [(self.halves as f64 / 2.0) as f32, height]
    }

    fn displacement(self, (down, right): Offset) -> Spot {
        let [down, right] = [down as f32, right as f32];
        if self.lattice == Lattice::Hex { [right + down / 2.0, down * ROW_PITCH] } else { [right, down] }
    }

    /// The middle of the cell so many rows down and columns across; it may be off the board.
    pub(super) fn centre(self, place: Offset) -> Spot {
        let [x, y] = self.displacement(place);
        [x + 0.5 - self.skipped as f32 / 2.0, y + if self.lattice == Lattice::Hex { 2.0 * HALF_SIDE } else { 0.5 }]
    }

    /// The ends of the side that faces this way, of a cell with this middle and this width.
    pub(super) fn side(self, [x, y]: Spot, width: f32, way: Offset) -> [Spot; 2] {
        let half_side = if self.lattice == Lattice::Hex { HALF_SIDE } else { 0.5 };
        let [right, down] = self.displacement(way).map(|length| length * width);
        [1.0, -1.0].map(|sign| [x + right / 2.0 + sign * down * half_side, y + down / 2.0 - sign * right * half_side])
    }

    /// Its corners, with the first again at the end.
    pub(super) fn corners(self, centre: Spot, width: f32) -> Vec<Spot> {
        let sides = self.lattice.sides();
        sides.iter().chain(&sides[..1]).map(|&way| self.side(centre, width, way)[0]).collect()
    }
}

/// The holes of a window that free cells enclose. The others are no part of the board's shape.
pub(super) fn inner_holes(board: &Board, corner: Cell, size: Size) -> Vec<Cell> {
    let on_board = |cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
    let sides = board.lattice().sides();
    let mut is_inner = Vec::from_iter(size.cells().map(|cell| !board.is_free(on_board(cell))));
    let mut waiting =
        Vec::from_iter(size.cells().filter(|&cell| sides.iter().any(|&way| size.moved(cell, way).is_none())));
    while let Some(cell) = waiting.pop() {
        if std::mem::take(&mut is_inner[size.index(cell)]) {
            waiting.extend(sides.iter().filter_map(|&way| size.moved(cell, way)));
        }
    }
    size.cells().filter(|&cell| is_inner[size.index(cell)]).map(on_board).collect()
}

/// The ways from a free cell that lead off the board's shape. An edge that meets the opposite one does not.
pub(super) fn outer_sides(board: &Board, cell: Cell) -> impl Iterator<Item = Offset> {
    let sides = board.lattice().sides().iter().copied();
    sides.filter(move |&way| !board.moved(cell, way).is_some_and(|next| board.is_free(next)))
}
