//! What pictures, the front ends and the benchmarks ask of a request.

use super::random::Rng;
use super::reason::Halt;
use super::search::{Instance, Portfolio};
use super::{Outcome, Request, proof, solve};
use crate::{Cell, Control, Piece};

impl Request {
    /// Whether the tour must be closed.
    pub(crate) fn is_closed(&self) -> bool {
        self.closed
    }

    /// The chosen start and end, and the cells to reach in order.
    pub(crate) fn ends_and_via(&self) -> ([Option<Cell>; 2], &[Cell]) {
        (self.ends, &self.via)
    }

    /// Whether there is a tour, by the rules and just some of the engines; for measuring what each decides.
    pub(crate) fn decide_with(&self, is_kept: impl Fn(&str) -> bool, control: &Control) -> Outcome<()> {
        Outcome::of(self.problem().map_err(Halt::from).and_then(|problem| {
            proof::at_once(&problem)?;
            let instance = Instance::new(&problem, control)?;
            let cycle = Portfolio::new(&instance).keeping(is_kept).finish(&mut Rng::new(self.seed), control)?;
            Ok(solve::listed(&problem, instance.graph.path(&cycle)).map(drop)?)
        }))
    }

    /// The named piece with the fewest moves that the given steps suit: one that soon finds a tour, or
    /// failing that, one that is not soon ruled out.
    pub(crate) fn other_piece(&self, control: &Control) -> Option<Piece> {
        /// Larger boards are no puzzles that people mistake, and each piece would take a noticeable time.
        const MOST_CELLS: u64 = 10_000;
        if self.board.given_steps().len() < 2 || self.board.size().area() > MOST_CELLS {
            return None;
        }
        let mut open = None;
        let mut pieces: Vec<Piece> = Piece::named().filter(|piece| *piece != self.piece).collect();
        pieces.sort_by_key(|piece| (piece.reach(), piece.moves().len()));
        for piece in pieces {
            let problem = Self { piece: piece.clone(), ..self.clone() }.problem().ok()?;
            match solve::decide(&problem, 1, control) {
                Ok(Some(_)) => return Some(piece),
                Ok(None) => _ = open.get_or_insert(piece),
                Err(_) => {}
            }
        }
        open
    }

    /// Whether its numbers give an order, as in Zip. With no cell between them, the ends do so on a walled board.
    fn has_order(&self) -> bool {
        !self.via.is_empty()
            || self.board.walls().len() > 0 && self.board.given_steps().len() == 0 && !self.ends.contains(&None)
    }

    /// The start, the cells to reach in order and the end, if there is an order to keep.
    pub(crate) fn waypoints(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(
            self.ends[0].iter().chain(&self.via).chain(&self.ends[1]).copied().filter(|_| self.has_order()),
        );
        cells.dedup();
        cells
    }

    /// The given steps and the chosen ends.
    pub(crate) fn fixed_steps(&self) -> Vec<(u64, Cell)> {
        match self.problem() {
            Ok(problem) => problem.givens.iter().map(|given| (given.step, given.cell)).collect(),
            Err(_) => self.board.given_steps().collect(),
        }
    }

    /// For each cell in reading order, the cells that are a leap from it.
    pub(crate) fn neighbours(&self) -> Vec<Vec<Cell>> {
        let topology = self.topology();
        let onward = |cell: Cell| topology.neighbours(cell).filter(|_| topology.contains(cell)).collect();
        topology.size().cells().map(onward).collect()
    }
}
