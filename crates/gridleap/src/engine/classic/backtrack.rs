//! Backtracking: try each leap in turn, and take it back when it leads nowhere.
//!
//! It tries everything, so it finds a tour or proves that there is none. Two things make it
//! quick enough: the likeliest leap is tried first (Warnsdorff's order), and a walk is given up
//! as soon as it has made a dead end. The leaps still to try are on a stack of our own, so the
//! depth has no limit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{LEAPS_PER_CHECK, Walk, Watcher};
use crate::engine::model::Problem;
use crate::engine::reason::{Extent, Halt, Obstacle};
use crate::{Cell, Control, Undecided};

pub(crate) fn backtrack<'a>(problem: &'a Problem, watcher: Watcher<'a>, control: &Control) -> Result<Vec<Cell>, Halt> {
    // About what the walk and the leaps still to try take.
    let bytes_per_cell = 100 + 8 * problem.topology.most_neighbours() as u64;
    let mut walk = Walk::new(problem, watcher, bytes_per_cell, control)?;
    let mut starts = BinaryHeap::new();
    for (done, cell) in problem.topology.cells().enumerate() {
        control.check_at_step(done)?;
        if walk.allows(cell) {
            starts.push(Reverse((walk.rank(cell), cell)));
        }
    }
    while let Some(Reverse((_, start))) = starts.pop() {
        if finishes_from(start, &mut walk, control)? {
            return Ok(walk.path);
        }
        // A loop passes through every cell, so one start is as good as all.
        if problem.closed && problem.givens.is_empty() {
            break;
        }
    }
    Err(Obstacle::Searched(Extent::Board).into())
}

/// Makes an empty walk a tour from this start. If there is none, it leaves the walk empty and returns false.
fn finishes_from(start: Cell, walk: &mut Walk, control: &Control) -> Result<bool, Undecided> {
    // The cells still to try for all steps, with the best for the latest step on top.
    let mut untried = vec![start];
    // For each step: where its cells begin among those, and the cell that must be last if there is one.
    let mut stack = vec![(0, walk.problem.end())];
    let mut tries = 0;
    while let Some(&(first, mut last)) = stack.last() {
        if tries == 0 {
            control.check()?;
        }
        tries = (tries + 1) % LEAPS_PER_CHECK;
        let Some(&next) = untried[first..].last() else {
            stack.pop();
            walk.step_back()?;
            continue;
        };
        untried.pop();
        walk.step_to(next)?;
        if walk.is_tour() {
            return Ok(true);
        }
        let first = untried.len();
        if !is_doomed(walk, &mut last) {
            untried.extend(walk.options(next));
            untried[first..].sort_by_key(|&cell| walk.rank(cell));
            untried[first..].reverse();
        }
        stack.push((first, last));
    }
    Ok(false)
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
