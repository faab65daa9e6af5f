//! The methods that students meet first, each on its own and written to be read.

mod backtrack;
mod warnsdorff;

pub(crate) use backtrack::backtrack;
pub(crate) use warnsdorff::warnsdorff;

use super::model::Problem;
use super::reason::Halt;
use crate::{Cell, Control, Undecided, UndecidedKind};

/// Is told of each leap, and of each step back as `None`. If it answers false, the method stops.
pub(crate) type Watcher<'a> = &'a mut dyn FnMut(Option<Cell>) -> bool;

/// A game in progress: the cells so far, and how many unvisited cells each cell can leap to.
struct Walk<'a> {
    problem: &'a Problem,
    watcher: Watcher<'a>,
    path: Vec<Cell>,
    visited: Vec<bool>,
    onward: Vec<u8>,
    /// The step that each cell is kept for, or 0.
    given: Vec<u32>,
}

impl<'a> Walk<'a> {
    fn new(problem: &'a Problem, watcher: Watcher<'a>, bytes_per_cell: u64, control: &Control) -> Result<Self, Halt> {
        let size = problem.size();
        control.check_memory(bytes_per_cell * size.area())?;
        let onward = size.cells().map(|cell| problem.topology.neighbours(cell).count() as u8).collect();
        let mut given = vec![0; size.area() as usize];
        problem.givens.iter().for_each(|kept| given[size.index(kept.cell)] = kept.step as u32);
        Ok(Self { problem, watcher, path: Vec::new(), visited: vec![false; given.len()], onward, given })
    }

    fn is_visited(&self, cell: Cell) -> bool {
        self.visited[self.problem.size().index(cell)]
    }

    fn onward(&self, cell: Cell) -> u8 {
        self.onward[self.problem.size().index(cell)]
    }

    /// The cells that the next step may be on.
    fn options(&self) -> Vec<Cell> {
        let problem = self.problem;
        let step = self.path.len() as u64 + 1;
        let kept_for = if problem.givens.binary_search_by_key(&step, |given| given.step).is_ok() { step } else { 0 };
        let allowed =
            |&cell: &Cell| !self.is_visited(cell) && u64::from(self.given[problem.size().index(cell)]) == kept_for;
        let later = problem.via.iter().filter(|&&cell| !self.is_visited(cell)).skip(1);
        let allowed = |cell: &Cell| allowed(cell) && !later.clone().any(|later| later == cell);
        match self.path.last() {
            Some(&here) => problem.topology.neighbours(here).filter(allowed).collect(),
            None => problem.topology.cells().filter(allowed).collect(),
        }
    }

    /// Warnsdorff's order: fewest onward moves first, and of those the farthest from the centre.
    fn rank(&self, cell: Cell) -> (u8, i64) {
        let last = self.problem.size().last();
        let off_centre = |line: u32, last: u32| (2 * i64::from(line) - i64::from(last)).pow(2);
        (self.onward(cell), -off_centre(cell.row, last.row) - off_centre(cell.col, last.col))
    }

    fn step_to(&mut self, cell: Cell) -> Result<(), Undecided> {
        self.path.push(cell);
        self.set_visited(cell, true);
        self.report(Some(cell))
    }

    fn step_back(&mut self) -> Result<(), Undecided> {
        let Some(cell) = self.path.pop() else { return Ok(()) };
        self.set_visited(cell, false);
        self.report(None)
    }

    fn report(&mut self, next: Option<Cell>) -> Result<(), Undecided> {
        (self.watcher)(next).then_some(()).ok_or_else(|| Undecided::new(UndecidedKind::Steps, "the trace is full"))
    }

    fn set_visited(&mut self, cell: Cell, visited: bool) {
        let size = self.problem.size();
        self.visited[size.index(cell)] = visited;
        for neighbour in self.problem.topology.neighbours(cell) {
            let onward = &mut self.onward[size.index(neighbour)];
            *onward = if visited { *onward - 1 } else { *onward + 1 };
        }
    }

    fn is_full(&self) -> bool {
        self.path.len() as u64 == self.problem.length()
    }

    fn is_tour(&self) -> bool {
        self.is_full()
            && self.problem.admits(&self.path)
            && (!self.problem.closed || self.problem.topology.joins(self.path[self.path.len() - 1], self.path[0]))
    }
}
