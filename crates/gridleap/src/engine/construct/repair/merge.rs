//! Merges cycles into the path between the ends: a–b and c–d give way to a–c and b–d, or to a–c and a longer way from b to d.

use std::ops::Range;

use super::augment::Augmenter;
use super::grid::{Grid, Leap};
use crate::engine::graph::{NONE, UnionFind};
use crate::engine::random::Rng;
use crate::{Cell, Control, Undecided};

/// A round costs a pass over the board. Two or three are usual.
const ROUNDS: u32 = 32;

/// The tour, if so many rounds make one.
pub(super) fn into_one_path(
    grid: &mut Grid,
    augmenter: &mut Augmenter,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Vec<Cell>>, Undecided> {
    let mut components = Components::default();
    for _ in 0..ROUNDS {
        components.find(grid, control)?;
        if components.ranges.len() == 1 {
            return Ok(Some(components.cells));
        }
        for label in components.merge_side_by_side(grid, control)? {
            let exits = Vec::from_iter(components.exits(grid, label));
            if let Some(exit) = rng.pick(&exits) {
                force(grid, exit, augmenter, rng)?;
            }
        }
    }
    Ok(None)
}

/// The path and the cycles.
#[derive(Default)]
struct Components {
    /// Component after component, each in its order, and the path first.
    cells: Vec<Cell>,
    ranges: Vec<Range<usize>>,
    /// For each cell of the rectangle, the index of its range.
    labels: Vec<u32>,
}

impl Components {
    fn find(&mut self, grid: &Grid, control: &Control) -> Result<(), Undecided> {
        let area = grid.size.area() as usize;
        self.cells.clear();
        self.cells.reserve(area);
        self.ranges.clear();
        self.labels.clear();
        self.labels.resize(area, NONE);
        for index in [grid.size.index(grid.ends[0])].into_iter().chain(0..area) {
            if self.labels[index] == NONE
                && let Some(leap) = grid.used(grid.size.cell(index)).next()
            {
                control.check()?;
                self.walk(grid, leap);
            }
        }
        Ok(())
    }

    fn walk(&mut self, grid: &Grid, first: Leap) {
        let start = self.cells.len();
        let later = std::iter::successors(Some(first), |&leap| grid.after(leap)).map(|leap| leap.to);
        for cell in [first.from].into_iter().chain(later.take_while(|&cell| cell != first.from)) {
            self.labels[grid.size.index(cell)] = self.ranges.len() as u32;
            self.cells.push(cell);
        }
        self.ranges.push(start..self.cells.len());
    }

    /// Returns the components that are still apart from the largest.
    fn merge_side_by_side(&self, grid: &mut Grid, control: &Control) -> Result<Vec<u32>, Undecided> {
        let mut merged = UnionFind::new(self.ranges.len());
        let mut apart = Vec::from_iter(0..self.ranges.len() as u32);
        let largest = apart.iter().copied().max_by_key(|&label| self.cells_of(label).len()).unwrap_or(0);
        loop {
            let before = apart.len();
            for &label in &apart {
                control.check()?;
                for &cell in self.cells_of(label) {
                    if merged.root(label) == merged.root(largest) {
                        break;
                    }
                    for exit in grid.spare(cell) {
                        let other = self.labels[grid.size.index(exit.to)];
                        if merged.root(label) != merged.root(other) && swap_square(grid, exit) {
                            merged.union(label, other);
                        }
                    }
                }
            }
            apart.retain(|&label| merged.root(label) != merged.root(largest));
            if apart.len() == before {
                return Ok(apart);
            }
        }
    }

    fn cells_of(&self, label: u32) -> &[Cell] {
        &self.cells[self.ranges[label as usize].clone()]
    }

    /// The spare leaps from one component to others.
    fn exits(&self, grid: &Grid, label: u32) -> impl Iterator<Item = Leap> {
        let spare = self.cells_of(label).iter().flat_map(|&cell| grid.spare(cell));
        spare.filter(move |leap| self.labels[grid.size.index(leap.to)] != label)
    }
}

/// Puts in a leap between two components, if they run side by side there.
fn swap_square(grid: &mut Grid, a_to_c: Leap) -> bool {
    let square = grid.used(a_to_c.from).find_map(|a_to_b| {
        grid.used(a_to_c.to)
            .find_map(|c_to_d| Some([a_to_b, c_to_d, a_to_c, grid.spare_between(a_to_b.to, c_to_d.to)?]))
    });
    square.into_iter().flatten().for_each(|leap| grid.toggle(leap));
    square.is_some()
}

/// Puts in a leap, if the two that it pushes out can be made up for.
fn force(grid: &mut Grid, leap: Leap, augmenter: &mut Augmenter, rng: &mut Rng) -> Result<(), Undecided> {
    let [Some(a_to_b), Some(c_to_d)] = [leap.from, leap.to].map(|cell| rng.pick(&Vec::from_iter(grid.used(cell))))
    else {
        return Ok(());
    };
    // While it is forbidden and unused, the search cannot take the leap out again.
    grid.toggle_allowed(leap);
    [a_to_b, c_to_d].into_iter().for_each(|pushed_out| grid.toggle(pushed_out));
    if augmenter.try_join(grid, [a_to_b.to, c_to_d.to], 1)? {
        grid.toggle(leap)
    } else {
        [a_to_b, c_to_d].into_iter().for_each(|pushed_out| grid.toggle(pushed_out))
    }
    grid.toggle_allowed(leap);
    Ok(())
}
