//! The methods that students meet first, each on its own and written to be read.

mod backtrack;
mod tiles;
mod warnsdorff;

pub(crate) use backtrack::backtrack;
pub(crate) use tiles::{tiles, tiles_apply};
pub(crate) use warnsdorff::warnsdorff;

use super::Method;
use super::task::Task;
use crate::Cell;

/// About what a walk and the leaps still to try take.
pub(crate) fn bytes_per_cell(task: &Task, method: Method) -> u64 {
    if method == Method::Backtrack { 100 + 8 * task.piece.moves().len() as u64 } else { 40 }
}

/// A game in progress: the cells so far, and how many unvisited cells each cell can leap to.
struct Walk<'a> {
    task: &'a Task<'a>,
    path: Vec<Cell>,
    visited: Vec<bool>,
    onward: Vec<u8>,
    /// The step that each cell is kept for, or 0.
    given: Vec<u32>,
}

impl<'a> Walk<'a> {
    fn new(task: &'a Task) -> Self {
        let size = task.size();
        let onward = size.cells().map(|cell| task.neighbours(cell).count() as u8).collect();
        let mut given = vec![0; size.area() as usize];
        task.steps.iter().for_each(|&(step, cell)| given[size.index(cell)] = step as u32);
        Self { task, path: Vec::new(), visited: vec![false; given.len()], onward, given }
    }

    fn is_visited(&self, cell: Cell) -> bool {
        self.visited[self.task.size().index(cell)]
    }

    fn onward(&self, cell: Cell) -> u8 {
        self.onward[self.task.size().index(cell)]
    }

    /// The cells that the next step may be on.
    fn options(&self) -> Vec<Cell> {
        let (task, step) = (self.task, self.path.len() as u64 + 1);
        let kept_for = if task.steps.binary_search_by_key(&step, |given| given.0).is_ok() { step } else { 0 };
        let allowed =
            |&cell: &Cell| !self.is_visited(cell) && u64::from(self.given[task.size().index(cell)]) == kept_for;
        match self.path.last() {
            Some(&here) => task.neighbours(here).filter(allowed).collect(),
            None => task.board.cells().filter(allowed).collect(),
        }
    }

    /// Warnsdorff's order: fewest onward moves first, and of those the farthest from the centre.
    fn rank(&self, cell: Cell) -> (u8, i64) {
        let last = self.task.size().last();
        let off_centre = |line: u32, last: u32| (2 * i64::from(line) - i64::from(last)).pow(2);
        (self.onward(cell), -off_centre(cell.row, last.row) - off_centre(cell.col, last.col))
    }

    fn step_to(&mut self, cell: Cell) {
        self.path.push(cell);
        self.set_visited(cell, true);
    }

    fn step_back(&mut self) {
        if let Some(cell) = self.path.pop() {
            self.set_visited(cell, false);
        }
    }

    fn set_visited(&mut self, cell: Cell, visited: bool) {
        let size = self.task.size();
        self.visited[size.index(cell)] = visited;
        for neighbour in self.task.neighbours(cell) {
            let onward = &mut self.onward[size.index(neighbour)];
            *onward = if visited { *onward - 1 } else { *onward + 1 };
        }
    }

    fn is_full(&self) -> bool {
        self.path.len() as u64 == self.task.length()
    }

    fn is_tour(&self) -> bool {
        self.is_full() && (!self.task.closed || self.task.piece.joins(self.path[self.path.len() - 1], self.path[0]))
    }
}
