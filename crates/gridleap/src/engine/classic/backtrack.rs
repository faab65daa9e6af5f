//! Backtracking: try each leap in turn, and take it back when it leads nowhere.
//!
//! It tries everything, so it finds a tour or proves that there is none. Two things make it
//! quick enough: the likeliest leap is tried first (Warnsdorff's order), and a walk is given up
//! as soon as it has made a dead end. The leaps still to try are on a stack of our own, so the
//! depth has no limit.

use super::{Walk, Watcher};
use crate::engine::model::Problem;
use crate::engine::reason::{Extent, Halt, Obstacle};
use crate::{Cell, Control};

pub(crate) fn backtrack<'a>(problem: &'a Problem, watcher: Watcher<'a>, control: &Control) -> Result<Vec<Cell>, Halt> {
    // About what the walk and the leaps still to try take.
    let bytes_per_cell = 100 + 8 * problem.topology.most_neighbours() as u64;
    let mut walk = Walk::new(problem, watcher, bytes_per_cell, control)?;
    let mut starts = best_last(&walk);
    if problem.closed && problem.givens.is_empty() {
        // A loop passes through every cell, so one start is as good as all.
        starts.drain(..starts.len() - 1);
    }
    // For each step: the cells still to try, and the cell that must be last if there is one.
    let mut stack = vec![(starts, problem.end())];
    for tries in 0u64.. {
        if tries.is_multiple_of(1024) {
            control.check()?;
        }
        let Some((untried, last)) = stack.last_mut() else { break };
        let (Some(next), mut last) = (untried.pop(), *last) else {
            stack.pop();
            walk.step_back()?;
            continue;
        };
        walk.step_to(next)?;
        if walk.is_tour() {
            return Ok(walk.path);
        }
        let untried = if is_doomed(&walk, &mut last) { Vec::new() } else { best_last(&walk) };
        stack.push((untried, last));
    }
    Err(Obstacle::Searched(Extent::Board).into())
}

fn best_last(walk: &Walk) -> Vec<Cell> {
    let mut options = walk.options();
    options.sort_by_key(|&cell| walk.rank(cell));
    options.reverse();
    options
}

/// Looks for dead ends among the cells that the latest leap passed over.
///
/// Such a cell needs one unvisited neighbour to come from and another to go on to. With only
/// one it has to be the last cell of the tour, and there is only one last cell.
fn is_doomed(walk: &Walk, last: &mut Option<Cell>) -> bool {
    let problem = walk.problem;
    let start = walk.path[0];
    if problem.closed && walk.onward(start) == 0 {
        return true;
    }
    let [.., previous, here] = walk.path[..] else { return false };
    problem.topology.neighbours(previous).filter(|&cell| !walk.is_visited(cell)).any(|cell| {
        match walk.onward(cell) + u8::from(problem.topology.joins(here, cell)) {
            0 => true,
            1 => *last.get_or_insert(cell) != cell || problem.closed && !problem.topology.joins(cell, start),
            _ => false,
        }
    })
}
