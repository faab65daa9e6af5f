//! A best-first search for a path of spare and used leaps in turn. Swapping them gives each of its ends one more leap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{Grid, Leap};
use super::partners::distance;
use crate::engine::random::Rng;
use crate::{Cell, Control, Size, Undecided};

/// All searches together look at each cell this often at most, so that a failure costs less than the search that follows it.
const PASSES: u64 = 2;
/// A search gives up after so many cells, and so many more for each cell of the way.
const FIRST_CELLS: u64 = 200;
const CELLS_PER_DISTANCE: u64 = 8;
const CELLS_PER_CHECK: u64 = 4096;

/// How a search came to a cell: by a spare leap and then a used one.
#[derive(Clone, Copy, Default)]
struct Visit {
    search: u32,
    spare: u8,
    used: u8,
}

pub(super) struct Augmenter<'a> {
    control: &'a Control,
    visits: Vec<Visit>,
    search: u32,
    nearest: BinaryHeap<Reverse<(u32, Cell)>>,
    work_left: u64,
}

impl<'a> Augmenter<'a> {
    pub(super) fn new(size: Size, control: &'a Control) -> Self {
        let visits = vec![Visit::default(); size.area() as usize];
        Self { control, visits, search: 0, nearest: BinaryHeap::new(), work_left: PASSES * size.area() }
    }

    /// Makes up for a leap that each cell lacks; false if the work has run out.
    pub(super) fn join(&mut self, grid: &mut Grid, mut pair: [Cell; 2], rng: &mut Rng) -> Result<bool, Undecided> {
        let mut effort = 1;
        while !self.try_join(grid, pair, effort)? {
            if self.work_left == 0 {
                return Ok(false);
            }
            // An odd cycle can hide a path, but seldom from another cell and the other side.
            pair = [pair[1], pass_on(grid, pair[0], rng)];
            effort = (2 * effort).min(self.work_left);
        }
        Ok(true)
    }

    /// Gives both cells one more leap; does nothing and says so if it finds no way.
    pub(super) fn try_join(
        &mut self,
        grid: &mut Grid,
        [root, goal]: [Cell; 2],
        effort: u64,
    ) -> Result<bool, Undecided> {
        self.search += 1;
        self.visits[grid.size.index(root)].search = self.search;
        self.nearest.clear();
        self.nearest.push(Reverse((0, root)));
        let limit = effort * (FIRST_CELLS + CELLS_PER_DISTANCE * u64::from(distance(root, goal)));
        for _ in 0..limit.min(self.work_left) {
            let Some(Reverse((_, cell))) = self.nearest.pop() else { break };
            self.work_left -= 1;
            if self.work_left.is_multiple_of(CELLS_PER_CHECK) {
                self.control.check()?;
            }
            for spare in grid.spare(cell) {
                if spare.to == goal && self.swap(grid, root, spare) {
                    return Ok(true);
                }
                for used in grid.used(spare.to) {
                    let visit = &mut self.visits[grid.size.index(used.to)];
                    if visit.search != self.search {
                        *visit = Visit { search: self.search, spare: spare.direction, used: used.direction };
                        self.nearest.push(Reverse((distance(used.to, goal), used.to)));
                    }
                }
            }
        }
        Ok(false)
    }

    /// Swaps the path from the root that ends with this leap, unless an odd cycle has led it over some leap twice.
    fn swap(&self, grid: &mut Grid, root: Cell, last: Leap) -> bool {
        let mut path = vec![last];
        let mut cell = last.from;
        while cell != root {
            let visit = self.visits[grid.size.index(cell)];
            let used = grid.arriving(cell, visit.used);
            let spare = grid.arriving(used.from, visit.spare);
            path.extend([used, spare]);
            cell = spare.from;
        }
        let cells = |leap: &Leap| [leap.from.min(leap.to), leap.from.max(leap.to)];
        path.sort_unstable_by_key(cells);
        let is_trail = path.windows(2).all(|pair| cells(&pair[0]) != cells(&pair[1]));
        if is_trail {
            path.into_iter().for_each(|leap| grid.toggle(leap));
        }
        is_trail
    }
}

/// Gives a cell the leap that it lacks, and returns the one that lacks a leap in its place.
fn pass_on(grid: &mut Grid, cell: Cell, rng: &mut Rng) -> Cell {
    let ways = Vec::from_iter(grid.spare(cell).flat_map(|spare| grid.used(spare.to).map(move |used| [spare, used])));
    let Some([spare, used]) = rng.pick(&ways) else { return cell };
    grid.toggle(spare);
    grid.toggle(used);
    used.to
}
