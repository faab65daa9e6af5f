//! Joins the tours of two blocks that lie side by side.
//!
//! ```text
//!  a │ c        a ━━━ c
//!  ┃ │ ┃   →
//!  b │ d        b ━━━ d
//! ```

use crate::board::Offset;
use crate::tour::dice::Dice;
use crate::{Cell, Piece, Size};

/// A block, with a loop or a path through its cells.
pub(super) struct Block {
    pub size: Size,
    pub path: Vec<Cell>,
    closed: bool,
    /// Each cell's place in the path.
    places: Vec<u32>,
    /// For the leap from each place: the side whose splices may take it out.
    claims: Vec<Option<Side>>,
}

/// An axis (0 for rows), and whether it is the block's far side along it.
type Side = (usize, bool);

/// A leap to take out of one block, and the leaps that its two cells get instead.
#[derive(Clone, Copy)]
pub(super) struct Half {
    pub cells: [Cell; 2],
    pub instead: [Offset; 2],
    leap: usize,
}

impl Block {
    pub(super) fn new(size: Size, path: Vec<Cell>, closed: bool) -> Self {
        let mut places = vec![0; path.len()];
        (0..).zip(&path).for_each(|(place, &cell)| places[size.index(cell)] = place);
        Self { size, claims: vec![None; path.len()], path, closed, places }
    }

    /// The leap from a place to the next.
    pub(super) fn leap(&self, place: usize) -> Option<[Cell; 2]> {
        let next = self.path.get(place + 1).or(self.path.first().filter(|_| self.closed))?;
        Some([self.path[place], *next])
    }

    fn free_leap(&self, place: usize, side: Side) -> Option<[Cell; 2]> {
        self.leap(place).filter(|_| self.claims[place].is_none_or(|claim| claim == side))
    }
}

/// A splice between block `near` and block `far`, the next along the axis; they may be the same.
pub(super) fn splice(
    blocks: &mut [Block],
    [near, far]: [usize; 2],
    axis: usize,
    piece: &Piece,
    dice: &mut Dice,
) -> Option<[Half; 2]> {
    let (first, second) = (&blocks[near], &blocks[far]);
    let apart = if axis == 0 { (i64::from(first.size.rows()), 0) } else { (0, i64::from(first.size.cols())) };
    let across = |from: Cell, to: Cell| (from.offset_to(to).0 + apart.0, from.offset_to(to).1 + apart.1);
    let (length, offset) = (first.path.len(), dice.below(first.path.len()));
    let halves = (0..length).map(|place| (place + offset) % length).find_map(|leap| {
        let [a, b] = first.free_leap(leap, (axis, true))?;
        piece.moves().iter().find_map(|&(down, right)| {
            let c = second.size.moved(a, (down - apart.0, right - apart.1))?;
            let place = second.places[second.size.index(c)] as usize;
            [place, (place + second.path.len() - 1) % second.path.len()].into_iter().find_map(|other| {
                let d = second.free_leap(other, (axis, false))?.into_iter().find(|&cell| cell != c)?;
                let instead = [across(a, c), across(b, d)];
                (piece.moves().contains(&instead[1]) && (near, leap) != (far, other)).then(|| {
                    let back = instead.map(|(down, right)| (-down, -right));
                    [Half { cells: [a, b], instead, leap }, Half { cells: [c, d], instead: back, leap: other }]
                })
            })
        })
    })?;
    blocks[near].claims[halves[0].leap] = Some((axis, true));
    blocks[far].claims[halves[1].leap] = Some((axis, false));
    Some(halves)
}
