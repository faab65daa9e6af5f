//! Fair draws from all the tours of a narrow board.
//!
//! Going forward counts the ways to each state. Going back then picks each transition with a chance in
//! proportion to the ways to its source (Nijenhuis and Wilf, 1978).

use super::witness::successors;
use super::{Frontier, MOST_ENDS, Move, Step, Sweep};
use crate::engine::graph::{Cycle, Graph};
use crate::engine::random::Rng;
use crate::{Control, Undecided};

/// An arrival is a transition from a state of one layer to a state of the next.
#[derive(Clone, Copy)]
struct Arrival {
    target: u32,
    source: u32,
    transition: u32,
    /// The ways to its source, as a share of the layer's most.
    weight: f64,
}

pub(crate) struct Lottery {
    sweep: Sweep,
    /// The arrivals of each step are sorted by target.
    arrivals: Vec<Vec<Arrival>>,
}

impl Lottery {
    /// Returns `None` if there is no tour, or if the sweep would take more than so many transitions.
    pub(crate) fn new(sweep: Sweep, most: usize, control: &Control) -> Result<Option<Self>, Undecided> {
        let mut layer = vec![(sweep.first, 1.0)];
        let mut arrivals: Vec<Vec<Arrival>> = Vec::new();
        let mut total = 0;
        for (done, step) in sweep.steps.iter().enumerate() {
            control.check()?;
            let mut moves: Vec<(Frontier, Arrival)> = Vec::new();
            for (source, &(state, weight)) in (0..).zip(&layer) {
                for (index, next) in successors(step, state) {
                    moves.push((next, Arrival { target: 0, source, transition: index as u32, weight }));
                }
            }
            total += moves.len();
            // Layers stay about as large until near the end, so this gives up early.
            let expected = total + moves.len() * (sweep.steps.len() - done) / 2;
            if expected > most || moves.iter().any(|(next, _)| Step::ends(next.pattern) > MOST_ENDS) {
                return Ok(None);
            }
            moves.sort_by_key(|&(next, _)| next);
            layer.clear();
            for same in moves.chunk_by_mut(|a, b| a.0 == b.0) {
                for (_, arrival) in &mut *same {
                    arrival.target = layer.len() as u32;
                }
                layer.push((same[0].0, same.iter().map(|(_, arrival)| arrival.weight).sum()));
            }
            let heaviest = layer.iter().map(|&(_, weight)| weight).fold(0.0, f64::max);
            for (_, weight) in &mut layer {
                *weight /= heaviest;
            }
            arrivals.push(moves.into_iter().map(|(_, arrival)| arrival).collect());
        }
        Ok((!layer.is_empty()).then_some(Self { sweep, arrivals }))
    }

    /// Whether each draw also stands for its reverse.
    pub(crate) fn is_halved(&self) -> bool {
        self.sweep.is_halved
    }

    pub(crate) fn draw(&self, graph: &Graph, rng: &mut Rng) -> Cycle {
        let mut target = 0;
        let mut moves = Vec::new();
        for (step, arrivals) in self.arrivals.iter().enumerate().rev() {
            let ways = &arrivals[arrivals.partition_point(|arrival| arrival.target < target)..];
            let ways = &ways[..ways.partition_point(|arrival| arrival.target == target)];
            let mut ticket =
                rng.bits() as f64 / u64::MAX as f64 * ways.iter().map(|arrival| arrival.weight).sum::<f64>();
            let wins = |arrival: &&Arrival| {
                ticket -= arrival.weight;
                ticket <= 0.0
            };
            let drawn = ways.iter().find(wins).unwrap_or(&ways[ways.len() - 1]);
            moves.push(Move { step, transition: drawn.transition as usize });
            target = drawn.source;
        }
        self.sweep.cycle(graph, &moves)
    }
}
