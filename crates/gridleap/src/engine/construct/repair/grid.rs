//! The leaps of a board and those in use, as two sets of moves for each cell.

use crate::cell::Offset;
use crate::engine::layout::Layout;
use crate::engine::model::Topology;
use crate::{Cell, Control, Size, Undecided};

/// One bit for each of the piece's moves.
type Moves = u16;
pub(super) const MOST_MOVES: usize = Moves::BITS as usize;
/// The steps of a tour that are read at a time.
const BLOCK: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct Leap {
    pub from: Cell,
    pub to: Cell,
    /// Its index in the piece's moves.
    pub direction: u8,
}

#[derive(Clone, Copy)]
struct Leaps {
    allowed: Moves,
    used: Moves,
}

pub(super) struct Grid<'a> {
    pub size: Size,
    /// These have one leap, and other cells two.
    pub ends: [Cell; 2],
    topology: &'a Topology,
    moves: &'a [Offset],
    leaps: Vec<Leaps>,
}

impl<'a> Grid<'a> {
    /// With no leap in use. The board is not wrapped.
    pub(super) fn new(topology: &'a Topology, ends: [Cell; 2]) -> Self {
        let size = topology.size();
        let moves = topology.piece().moves();
        let staying_on = |lines: u32, shift: fn(&Offset) -> i64| {
            Vec::from_iter((0..i64::from(lines)).map(|line| {
                let stays = |offset| (0..i64::from(lines)).contains(&(line + shift(offset)));
                moves.iter().rev().fold(0, |set: Moves, offset| set << 1 | Moves::from(stays(offset)))
            }))
        };
        let [rows, cols] = [staying_on(size.rows(), |offset| offset.0), staying_on(size.cols(), |offset| offset.1)];
        let mut leaps = Vec::with_capacity(size.area() as usize);
        for row in rows {
            leaps.extend(cols.iter().map(|col| Leaps { allowed: row & col, used: 0 }));
        }
        let mut grid = Self { size, ends, topology, moves, leaps };
        for hole in topology.shape().holes() {
            grid.spare(hole).for_each(|leap| grid.toggle_allowed(leap));
        }
        for [a, b] in topology.shape().walls() {
            grid.spare_between(a, b).into_iter().for_each(|leap| grid.toggle_allowed(leap));
        }
        grid
    }

    /// Uses every leap of a tour of the rectangle that is allowed, but leaves the ends one at most.
    pub(super) fn take_leaps_of(&mut self, tour: &Layout, control: &Control) -> Result<(), Undecided> {
        let mut block = [Cell::new(0, 0); BLOCK + 1];
        for first in (1..self.size.area()).step_by(BLOCK) {
            control.check()?;
            let cells = &mut block[..=(self.size.area() - first).min(BLOCK as u64) as usize];
            tour.fill_run(first, cells);
            for pair in cells.windows(2) {
                self.spare_between(pair[0], pair[1]).into_iter().for_each(|leap| self.toggle(leap));
            }
        }
        for end in self.ends {
            self.used(end).skip(1).for_each(|leap| self.toggle(leap));
        }
        Ok(())
    }

    /// Each cell once for every leap that it lacks; `None` if one cannot have enough.
    pub(super) fn lacking(&self) -> Option<Vec<Cell>> {
        let mut lacking = Vec::new();
        for (index, leaps) in self.leaps.iter().enumerate().filter(|(_, leaps)| !has_two(leaps.used)) {
            let cell = self.size.cell(index);
            let wanted = if self.topology.contains(cell) { 2 - u32::from(self.ends.contains(&cell)) } else { 0 };
            if leaps.allowed.count_ones() < wanted {
                return None;
            }
            lacking.extend((leaps.used.count_ones()..wanted).map(|_| cell));
        }
        Some(lacking)
    }

    #[inline]
    pub(super) fn used(&self, cell: Cell) -> impl Iterator<Item = Leap> + use<'a> {
        self.each(cell, self.at(cell).used)
    }

    /// The leaps that are allowed and not in use.
    #[inline]
    pub(super) fn spare(&self, cell: Cell) -> impl Iterator<Item = Leap> + use<'a> {
        let Leaps { allowed, used } = self.at(cell);
        self.each(cell, allowed & !used)
    }

    #[inline]
    pub(super) fn spare_between(&self, from: Cell, to: Cell) -> Option<Leap> {
        let direction = self.moves.iter().position(|&offset| offset == from.offset_to(to))? as u8;
        let Leaps { allowed, used } = self.at(from);
        ((allowed & !used) >> direction & 1 == 1).then_some(Leap { from, to, direction })
    }

    /// The used leap that goes on from this one.
    #[inline]
    pub(super) fn after(&self, leap: Leap) -> Option<Leap> {
        self.each(leap.to, self.at(leap.to).used & !(1 << self.opposite(leap.direction))).next()
    }

    /// The leap that arrives in this direction.
    pub(super) fn arriving(&self, to: Cell, direction: u8) -> Leap {
        Leap { from: moved(to, self.moves[usize::from(self.opposite(direction))]), to, direction }
    }

    /// Puts a leap in, or takes it out.
    #[inline]
    pub(super) fn toggle(&mut self, leap: Leap) {
        for (index, bit) in self.bits(leap) {
            self.leaps[index].used ^= bit;
        }
    }

    /// Forbids a leap, or allows it again.
    pub(super) fn toggle_allowed(&mut self, leap: Leap) {
        for (index, bit) in self.bits(leap) {
            self.leaps[index].allowed ^= bit;
        }
    }

    fn bits(&self, Leap { from, to, direction }: Leap) -> [(usize, Moves); 2] {
        [(self.size.index(from), 1 << direction), (self.size.index(to), 1 << self.opposite(direction))]
    }

    /// The moves are sorted, so they read backwards as their opposites.
    fn opposite(&self, direction: u8) -> u8 {
        self.moves.len() as u8 - 1 - direction
    }

    fn at(&self, cell: Cell) -> Leaps {
        self.leaps[self.size.index(cell)]
    }

    #[inline]
    fn each(&self, from: Cell, mut set: Moves) -> impl Iterator<Item = Leap> + use<'a> {
        let moves = self.moves;
        std::iter::from_fn(move || {
            let direction = set.trailing_zeros() as u8;
            let &offset = moves.get(usize::from(direction))?;
            set &= set - 1;
            Some(Leap { from, to: moved(from, offset), direction })
        })
    }
}

fn has_two(set: Moves) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// For a move that is known to stay on the board.
fn moved(cell: Cell, (down, right): Offset) -> Cell {
    Cell::new((i64::from(cell.row) + down) as u32, (i64::from(cell.col) + right) as u32)
}
