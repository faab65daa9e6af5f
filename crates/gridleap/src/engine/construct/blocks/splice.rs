//! Joins the tours of two blocks that lie side by side.
//!
//! ```text
//!  a │ c        a ━━━ c
//!  ┃ │ ┃   →
//!  b │ d        b ━━━ d
//! ```

use crate::cell::Offset;
use crate::engine::random::Rng;
use crate::{Cell, Control, Piece, Size, Undecided};

/// A solved block has a cycle or a path through its cells.
pub(super) struct Block {
    size: Size,
    pub path: Vec<Cell>,
    closed: bool,
    /// Each cell has this position in the path.
    positions: Vec<u32>,
    /// Once the splices of one side have taken out the leap from a position, no other side may.
    claims: Vec<Option<Side>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Side {
    /// The axis is 0 for rows and 1 for columns.
    axis: usize,
    is_far: bool,
}

/// Each half of a splice takes a leap out of one block, and gives its two cells other leaps instead.
#[derive(Clone, Copy)]
pub(super) struct Half {
    pub cells: [Cell; 2],
    pub instead: [Offset; 2],
    position: usize,
}

impl Block {
    pub(super) fn new(size: Size, path: Vec<Cell>, closed: bool) -> Self {
        let mut positions = vec![0; path.len()];
        for (position, &cell) in (0..).zip(&path) {
            positions[size.index(cell)] = position;
        }
        Self { size, claims: vec![None; path.len()], path, closed, positions }
    }

    /// Returns the leap from a position to the next.
    fn leap(&self, position: usize) -> Option<[Cell; 2]> {
        let next = self.path.get(position + 1).or(self.path.first().filter(|_| self.closed))?;
        Some([self.path[position], *next])
    }

    pub(super) fn leaps(&self) -> impl Iterator<Item = [Cell; 2]> {
        (0..self.path.len()).filter_map(|position| self.leap(position))
    }

    fn unclaimed_leap(&self, position: usize, side: Side) -> Option<[Cell; 2]> {
        self.leap(position).filter(|_| self.claims[position].is_none_or(|claim| claim == side))
    }

    /// Returns the positions of the two leaps at a cell.
    fn positions_at(&self, cell: Cell) -> [usize; 2] {
        let position = self.positions[self.size.index(cell)] as usize;
        [position, (position + self.path.len() - 1) % self.path.len()]
    }
}

/// Finds a splice between block `near` and block `far`, the next along the axis. They may be the same block.
pub(super) fn splice(
    blocks: &mut [Block],
    [near, far]: [usize; 2],
    axis: usize,
    piece: &Piece,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<[Half; 2]>, Undecided> {
    let [first, second] = [&blocks[near], &blocks[far]];
    let [first_side, second_side] = [true, false].map(|is_far| Side { axis, is_far });
    let apart = if axis == 0 { (i64::from(first.size.rows()), 0) } else { (0, i64::from(first.size.cols())) };
    let across = |from: Cell, to: Cell| (from.offset_to(to).0 + apart.0, from.offset_to(to).1 + apart.1);
    let splice_at = |position: usize| {
        let [a, b] = first.unclaimed_leap(position, first_side)?;
        let landings =
            piece.moves().iter().filter_map(|&(down, right)| second.size.moved(a, (down - apart.0, right - apart.1)));
        landings.flat_map(|c| second.positions_at(c).map(|other| (c, other))).find_map(|(c, other)| {
            let d = second.unclaimed_leap(other, second_side)?.into_iter().find(|&cell| cell != c)?;
            let instead = [across(a, c), across(b, d)];
            let back = instead.map(|(down, right)| (-down, -right));
            let halves =
                [Half { cells: [a, b], instead, position }, Half { cells: [c, d], instead: back, position: other }];
            (piece.moves().contains(&instead[1]) && (near, position) != (far, other)).then_some(halves)
        })
    };
    let offset = rng.below(first.path.len());
    for position in (offset..first.path.len()).chain(0..offset) {
        control.check_at_step(position)?;
        if let Some(halves) = splice_at(position) {
            blocks[near].claims[halves[0].position] = Some(first_side);
            blocks[far].claims[halves[1].position] = Some(second_side);
            return Ok(Some(halves));
        }
    }
    Ok(None)
}
