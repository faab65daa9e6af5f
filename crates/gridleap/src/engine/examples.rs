//! Small problems, and a plain search, for the tests of single algorithms.

use super::deduce::{Fact, State};
use super::graph::{Adjacency, Graph, Leaps, Node};
use super::model::{Problem, Symmetry};
use super::pace::unlimited;
use super::proof;
use super::random::Rng;
use crate::{Board, Cell, Control, Size};

/// A board of up to `cells` cells with some holes and ends, and so many given steps at random places.
pub(crate) fn small(rng: &mut Rng, cells: usize, given: usize) -> Problem {
    let pieces = [("knight", cells), ("pen", cells), ("wazir", cells), ("king", 10), ("0,2+1,2", 15)];
    let (name, most) = rng.pick(&pieces).unwrap();
    let rows = 2 + rng.below(4);
    let size = Size::of(rows as u32, (most / rows - rng.below(2)).max(2) as u32);
    let mut cells: Vec<Cell> = size.cells().collect();
    rng.shuffle(&mut cells);
    let ends = [(); 2].map(|()| cells.pop().filter(|_| rng.below(3) == 0));
    let board = Board::new(size).with_holes(cells.drain(..rng.below(3))).unwrap();
    let mut steps: Vec<u64> = (2..board.free_count()).collect();
    rng.shuffle(&mut steps);
    let board = board.with_steps(steps.into_iter().zip(cells).take(given)).unwrap();
    Problem::new(&board, &name.parse().unwrap(), rng.below(3) == 0, ends).unwrap()
}

/// The same, or with an order, or with a symmetry.
pub(crate) fn varied(problem: Problem, rng: &mut Rng) -> Problem {
    let mut cells = Vec::from_iter(problem.topology.cells());
    rng.shuffle(&mut cells);
    match rng.below(4) {
        0 if !problem.closed || problem.start().is_some() => {
            Problem { via: cells.into_iter().take(3).collect(), ..problem }
        }
        1 if problem.closed => Problem { symmetry: Some(Symmetry::Half), ..problem },
        _ => problem,
    }
}

/// A character for each cell: `.` is free, `#` a hole, and a digit a step.
pub(crate) fn drawn(piece: &str, closed: bool, rows: &[&str]) -> Problem {
    let size = Size::of(rows.len() as u32, rows[0].len() as u32);
    let marks = || size.cells().zip(rows.iter().flat_map(|row| row.chars()));
    let board = Board::new(size).with_holes(marks().filter(|&(_, mark)| mark == '#').map(|(cell, _)| cell)).unwrap();
    let steps = marks().filter_map(|(cell, mark)| Some((mark.to_digit(10)?.into(), cell)));
    Problem::new(&board.with_steps(steps).unwrap(), &piece.parse().unwrap(), closed, [None; 2]).unwrap()
}

/// With ends anywhere.
pub(crate) fn graph(problem: &Problem) -> Graph {
    unlimited(|control| Graph::new(Leaps::of(&problem.topology, control)?, problem, |_, _| true, control))
}

/// The same, if the quick proofs find nothing.
pub(crate) fn graph_if_joined(problem: &Problem) -> Option<Graph> {
    let passes =
        problem.length() > 2 && proof::at_once(problem).is_ok() && proof::graph(problem, &Control::new()).is_ok();
    passes.then(|| graph(problem))
}

pub(crate) fn state(graph: &Graph) -> State {
    unlimited(|control| State::new(graph, control))
}

pub(crate) fn adjacency(nodes: usize, edges: Vec<[Node; 2]>) -> Adjacency {
    unlimited(|control| Adjacency::new(nodes, edges, control))
}

/// Every tour, by trying every leap.
pub(crate) fn tours(problem: &Problem) -> Vec<Vec<Cell>> {
    let mut tours = Vec::new();
    problem.topology.cells().for_each(|start| go_on(problem, &mut Vec::new(), start, &mut tours));
    tours
}

fn go_on(problem: &Problem, path: &mut Vec<Cell>, next: Cell, tours: &mut Vec<Vec<Cell>>) {
    let step = path.len() as u64 + 1;
    if path.contains(&next) || problem.givens.iter().any(|given| (given.step == step) != (given.cell == next)) {
        return;
    }
    path.push(next);
    if step < problem.length() {
        problem.topology.neighbours(next).for_each(|onward| go_on(problem, path, onward, tours));
    } else if (!problem.closed || step > 2 && problem.topology.joins(next, path[0])) && problem.admits(path) {
        tours.push(path.clone());
    }
    path.pop();
}

pub(crate) fn holds(graph: &Graph, tour: &[Cell], fact: Fact) -> bool {
    let nodes = tour.iter().map(|cell| graph.cells.binary_search(cell).unwrap() as u32);
    let cycle = Vec::from_iter(graph.dummies().take(1).chain(nodes).chain(graph.dummies().skip(1)));
    let has_edge = |edge: u32| {
        let [a, b] =
            graph.edges[edge as usize].map(|node| cycle.iter().position(|&other| other == node).unwrap() as u32);
        graph.beside(a).contains(&b)
    };
    match fact {
        Fact::Take(edge) => has_edge(edge),
        Fact::Drop(edge) => !has_edge(edge),
        Fact::Place(clue) => cycle[clue.position as usize] == clue.node,
    }
}
