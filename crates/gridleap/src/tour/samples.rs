//! Small random requests, and a plain search, for the tests of single engines.

use super::Request;
use super::dice::Dice;
use super::task::Task;
use crate::{Board, Cell, Size};

/// A board of up to `cells` cells with some holes and ends, and so many given steps at random places.
pub(super) fn small(dice: &mut Dice, cells: usize, given: usize) -> Request {
    let (name, most) =
        dice.pick(&[("knight", cells), ("pen", cells), ("wazir", cells), ("king", 10), ("0,2+1,2", 15)]).unwrap();
    let rows = 2 + dice.below(4);
    let size = Size::of(rows as u32, (most / rows - dice.below(2)).max(2) as u32);
    let mut cells: Vec<Cell> = size.cells().collect();
    dice.shuffle(&mut cells);
    let ends = [(); 2].map(|()| cells.pop().filter(|_| dice.below(3) == 0));
    let board = Board::new(size).with_holes(cells.drain(..dice.below(3))).unwrap();
    let mut steps: Vec<u64> = (2..board.free_count()).collect();
    dice.shuffle(&mut steps);
    let board = board.with_steps(steps.into_iter().zip(cells).take(given)).unwrap();
    let mut request = Request::new(board, name.parse().unwrap()).closed(dice.below(3) == 0);
    request.ends = ends;
    request
}

/// Whether there is a tour, by trying every leap.
pub(super) fn has_tour(task: &Task) -> bool {
    task.board.cells().any(|start| goes_on(task, &mut Vec::new(), start))
}

fn goes_on(task: &Task, path: &mut Vec<Cell>, next: Cell) -> bool {
    let step = path.len() as u64 + 1;
    if path.contains(&next) || task.steps.iter().any(|given| (given.0 == step) != (given.1 == next)) {
        return false;
    }
    path.push(next);
    let found = if step == task.length() {
        !task.closed || step > 2 && task.piece.joins(next, path[0])
    } else {
        task.neighbours(next).any(|onward| goes_on(task, path, onward))
    };
    path.pop();
    found
}
