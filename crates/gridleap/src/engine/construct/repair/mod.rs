//! Tours of a large board with few holes or walls, by repairing a tour of its whole rectangle.
//!
//! 1. Take the leaps of the rectangle's tour that the board still has. Some cells now lack one or two.
//! 2. Pair those cells off, and join each pair by an augmenting path. That leaves one path and some cycles.
//! 3. Merge the cycles into the path.
//!
//! It is patching without a graph: only cells near a hole are searched, and a cell takes a few bytes.

mod augment;
mod grid;
mod merge;
mod partners;
#[cfg(test)]
mod tests;

use augment::Augmenter;
use grid::Grid;

use super::quick_plan;
use crate::engine::layout::{Layout, Repeating};
use crate::engine::model::{Problem, Rectangle};
use crate::engine::proof;
use crate::engine::random::Rng;
use crate::{Cell, Control, Undecided};

/// On fewer cells, a search is as quick.
const FEWEST_CELLS: u64 = 10_000;
/// With more holes and walls than one for so many cells, little of the tour is left to keep.
const CELLS_PER_DEFECT: u64 = 8;
/// The grid, the search, the cycles, and the tour that results.
const BYTES_PER_CELL: u64 = 32;

pub(crate) fn applies(problem: &Problem) -> bool {
    let shape = problem.topology.shape();
    let defects = problem.size().area() - problem.length() + shape.walls().len() as u64;
    problem.length() >= FEWEST_CELLS
        && (1..=problem.length() / CELLS_PER_DEFECT).contains(&defects)
        && shape.wrap().is_none()
        && problem.topology.most_neighbours() <= grid::MOST_MOVES
        && problem.gives_only_ends()
        && problem.asks_only_steps()
}

/// `None` proves nothing.
pub(crate) fn repair(problem: &Problem, rng: &mut Rng, control: &Control) -> Result<Option<Vec<Cell>>, Undecided> {
    control.check_memory(BYTES_PER_CELL * problem.size().area())?;
    let Some(ends) = ends(problem, rng) else { return Ok(None) };
    let Some(whole) = tour_of_rectangle(problem, rng, control)? else { return Ok(None) };
    let mut grid = Grid::new(&problem.topology, ends);
    grid.take_leaps_of(&whole, control)?;
    let Some(lacking) = grid.lacking() else { return Ok(None) };
    let Some(pairs) = partners::pair_off(lacking, problem.topology.changes_colour(), control)? else { return Ok(None) };
    let mut augmenter = Augmenter::new(problem.size(), control);
    for pair in pairs {
        if !augmenter.join(&mut grid, pair, rng)? {
            return Ok(None);
        }
    }
    merge::into_one_path(&mut grid, &mut augmenter, rng, control)
}

fn tour_of_rectangle(problem: &Problem, rng: &mut Rng, control: &Control) -> Result<Option<Layout>, Undecided> {
    let rectangle = Rectangle::new(problem.size(), problem.topology.piece(), false, [None; 2]);
    let Some(rectangle) = rectangle.filter(|rectangle| proof::at_once(rectangle).is_ok()) else { return Ok(None) };
    let plan = quick_plan(&rectangle, rng, control)?;
    Ok(plan.and_then(|plan| Repeating::new(plan, &rectangle.topology).ok()).map(Layout::Repeating))
}

/// Those of the problem, or else any that have the right colours. A closed tour is a path whose ends are a leap apart.
fn ends(problem: &Problem, rng: &mut Rng) -> Option<[Cell; 2]> {
    let topology = &problem.topology;
    let size = problem.size();
    let mut any_cell = |is_wanted: &dyn Fn(Cell) -> bool| {
        let area = size.area() as usize;
        let first = rng.below(area);
        let mut cells = (first..area).chain(0..first).map(|index| size.cell(index));
        cells.find(|&cell| topology.contains(cell) && is_wanted(cell))
    };
    let dark_holes = topology.shape().holes().filter(|hole| hole.colour() == 1).count() as u64;
    let commoner_colour = usize::from(2 * (size.area() / 2 - dark_holes) > problem.length());
    let one = problem.start().or(problem.end()).or_else(|| any_cell(&|cell| cell.colour() == commoner_colour))?;
    let other = match problem.start().and(problem.end()) {
        Some(end) => end,
        None if problem.closed => topology.neighbours(one).next()?,
        None => any_cell(&|cell| cell != one && (cell.colour() != one.colour()) == problem.length().is_multiple_of(2))?,
    };
    let ends = if problem.end() == Some(one) { [other, one] } else { [one, other] };
    (!problem.closed || topology.joins(one, other)).then_some(ends)
}
