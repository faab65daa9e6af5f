//! A puzzle in which numbers are written: Hidato, Numbrix, and the tours of other pieces.

mod dead_ends;
mod findings;
mod run;
mod ways;
mod words;

use std::rc::Rc;

use dead_ends::Harm;
use run::Run;

use super::{Choice, DeadEnd, Finding, Grid, Position, Supposition};
use crate::engine::graph::{NONE, Node};
use crate::engine::model::{Given, Problem};
use crate::message::Message;
use crate::puzzles::Deduction;
use crate::puzzles::level::{Level, Rule};
use crate::sorting::sort_by_rank;

#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub number: u32,
    pub node: Node,
}

#[derive(Clone)]
pub(crate) struct Numbers<'a> {
    pub grid: &'a Grid,
    conditions: Rc<Conditions>,
    /// An empty cell has 0.
    numbers: Vec<u32>,
    /// A missing number has `NONE`, and so has 0.
    nodes: Vec<Node>,
    /// In the order of their numbers. A trial shares those that it does not change.
    runs: Vec<Rc<Run>>,
    /// How many runs can reach each cell.
    visitors: Vec<u32>,
}

/// What a solution must keep beside its numbers.
#[derive(Clone)]
struct Conditions {
    /// Cells to reach in this order.
    order: Vec<Node>,
    /// Pairs of cells that follow each other.
    joins: Vec<[Node; 2]>,
    /// Where a turn that leaves the path unchanged carries each cell; empty if none is asked for.
    turned: Vec<Node>,
}

impl<'a> Numbers<'a> {
    /// The board with its given numbers.
    pub(crate) fn new(grid: &'a Grid, problem: &Problem) -> Self {
        let turned = problem.symmetry.into_iter().flat_map(|symmetry| {
            (0..grid.len()).map(move |node| grid.node(symmetry.turn(problem.size(), grid.cell(node))))
        });
        let order = problem.via.iter().map(|&cell| grid.node(cell)).collect();
        let joins = problem.joins.iter().map(|join| join.map(|cell| grid.node(cell))).collect();
        let length = grid.len() as usize;
        let mut position = Self {
            grid,
            conditions: Rc::new(Conditions { order, joins, turned: turned.collect() }),
            numbers: vec![0; length],
            nodes: vec![NONE; length + 1],
            runs: vec![Rc::new(Run::measure(grid, |_| true, 0, grid.len() + 1, [None; 2]))],
            visitors: vec![1; length],
        };
        let placing = |given: &Given| Placing { number: given.step as u32, node: grid.node(given.cell) };
        position.make(&Vec::from_iter(problem.givens.iter().map(placing)));
        position
    }

    pub(crate) fn add_joins(&mut self, joins: impl Iterator<Item = [Node; 2]>) {
        for join in joins {
            Rc::make_mut(&mut self.conditions).joins.push(join);
        }
    }

    /// Writes the right number in each of these cells.
    pub(crate) fn fill(&mut self, nodes: impl Iterator<Item = Node>) {
        self.make(&Vec::from_iter(nodes.map(|node| Placing { number: self.grid.right_number(node), node })));
    }

    pub(crate) fn is_empty(&self, node: Node) -> bool {
        self.numbers[node as usize] == 0
    }

    fn number_at(&self, node: Node) -> u32 {
        self.numbers[node as usize]
    }

    fn node_of(&self, number: u32) -> Option<Node> {
        self.nodes.get(number as usize).copied().filter(|&node| node != NONE)
    }

    /// The number before this one and the one after, unless the path ends here.
    fn beside(&self, number: u32) -> [Option<u32>; 2] {
        let highest = self.grid.len();
        let round = |other| self.grid.is_loop.then_some(other);
        [
            if number > 1 { Some(number - 1) } else { round(highest) },
            if number < highest { Some(number + 1) } else { round(1) },
        ]
    }

    /// The numbers beside the one in this cell that are not on the board yet.
    fn missing_beside(&self, node: Node) -> impl Iterator<Item = u32> {
        self.beside(self.number_at(node)).into_iter().flatten().filter(|&number| self.node_of(number).is_none())
    }

    fn empty_neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        self.grid.neighbours(node).filter(|&next| self.is_empty(next))
    }

    /// The run of a missing number, and its offset there.
    fn run_of(&self, number: u32) -> (&Run, u32) {
        // On a loop, the last run also has the numbers below the first one on the board.
        let index = self.runs.partition_point(|run| run.before < number).checked_sub(1);
        let run = &self.runs[index.unwrap_or(self.runs.len() - 1)];
        (run, if index.is_some() { number - run.before } else { number + self.grid.len() - run.before })
    }

    /// Whether a missing number can reach this cell.
    fn fits(&self, number: u32, node: Node) -> bool {
        let (run, offset) = self.run_of(number);
        run.spot(node).is_some_and(|spot| run.fits(self.grid, spot, offset))
    }

    /// The run that follows a number, or with 0 the one that begins the path, if there is one.
    fn run_after(&self, before: u32) -> Option<Run> {
        let grid = self.grid;
        let from = self.node_of(before);
        if from.is_none() && (before > 0 || grid.is_loop) {
            return None;
        }
        let number = |offset| if grid.is_loop { (before + offset - 1) % grid.len() + 1 } else { before + offset };
        let moves = (1..).find(|&offset| number(offset) > grid.len() || self.node_of(number(offset)).is_some())?;
        let anchors = [from, self.node_of(number(moves))];
        (moves > 1).then(|| Run::measure(grid, |node| self.is_empty(node), before, moves, anchors))
    }

    /// The pairs of cells that must follow each other, each both ways round, and the rule that says so.
    fn ties(&self) -> impl Iterator<Item = ([Node; 2], Rule)> {
        let joins = self.conditions.joins.iter().map(|&join| (join, Rule::Joined));
        let ties = joins.chain(self.turned_pairs().map(|pair| (pair, Rule::SameWhenTurned)));
        ties.flat_map(|([a, b], rule)| [([a, b], rule), ([b, a], rule)])
    }

    /// The turned copies of the moves that are on the board.
    fn turned_pairs(&self) -> impl Iterator<Item = [Node; 2]> {
        let turned = &self.conditions.turned;
        let numbers = (1..=self.grid.len()).take_while(|_| !turned.is_empty());
        let pairs = numbers.filter_map(|number| Some([self.node_of(number)?, self.node_of(self.beside(number)[1]?)?]));
        pairs.map(|pair| pair.map(|node| turned[node as usize]))
    }
}

impl Position for Numbers<'_> {
    type Move = Placing;
    type Harm = Harm;

    fn grid(&self) -> &Grid {
        self.grid
    }

    fn is_solved(&self) -> bool {
        self.runs.is_empty()
    }

    /// Each number is in reach of its cell, so the runs that could reach a filled cell are all that change.
    fn make(&mut self, placings: &[Placing]) {
        for &Placing { number, node } in placings {
            self.numbers[node as usize] = number;
            self.nodes[number as usize] = node;
        }
        for run in std::mem::take(&mut self.runs) {
            if run.spots.iter().all(|spot| self.is_empty(spot.node)) {
                self.runs.push(run);
                continue;
            }
            for spot in &run.spots {
                self.visitors[spot.node as usize] -= 1;
            }
            let inner = (1..run.moves).map(|offset| run.number(self.grid, offset));
            for before in [run.before].into_iter().chain(inner) {
                let Some(part) = self.run_after(before) else { continue };
                for spot in &part.spots {
                    self.visitors[spot.node as usize] += 1;
                }
                self.runs.push(Rc::new(part));
            }
        }
        if !self.runs.is_sorted_by_key(|run| run.before) {
            sort_by_rank(&mut self.runs, |run| run.before.into());
        }
    }

    fn findings(&self, level: Level) -> Vec<Finding<Placing>> {
        findings::of(self, level)
    }

    fn choices(&self, level: Level) -> Vec<Choice<Placing>> {
        let easiest = if self.conditions.joins.is_empty() { Level::Hard } else { Level::Medium };
        if level < easiest { Vec::new() } else { findings::choices(self) }
    }

    fn dead_end(&self, level: Level) -> Option<DeadEnd<Harm>> {
        dead_ends::find(self, level)
    }

    fn tell_finding(&self, finding: &Finding<Placing>, is_last_left: bool) -> Deduction {
        words::finding(self, finding, is_last_left)
    }

    fn tell_dead_end(&self, dead_end: &DeadEnd<Harm>, before: &Self) -> Deduction {
        words::dead_end(self, dead_end, before)
    }

    fn tell_option(&self, option: Placing) -> Supposition {
        words::option(self, option)
    }

    fn sum_up(chain: &[Deduction]) -> Message {
        words::sum_up(chain)
    }
}
