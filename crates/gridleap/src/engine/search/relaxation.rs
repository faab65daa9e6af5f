//! The subtour relaxation of Dantzig, Fulkerson and Johnson (1954): let each edge be used by any share from 0 to 1.
//! If even then the nodes cannot have two edges each and every set a way out, there is no tour.
//!
//! It adds up several counts of neighbours that are each just met, which branching would have to try case by
//! case. It never finds a tour. Its unit of work is an entry of the tableau, in one pivot.

use super::{Engine, Verdict};
use crate::engine::deduce::{State, Status};
use crate::engine::graph::simplex::{Constraint, Simplex};
use crate::engine::graph::subtours::{self, SLACK};
use crate::engine::graph::{Graph, Node};
use crate::engine::random::Rng;
use crate::{Control, Undecided};

/// A larger tableau would be too slow to be of use.
const MOST_ENTRIES: u64 = 1 << 23;
/// Beyond this many constraints for each node, it gives up.
const CONSTRAINTS_PER_NODE: usize = 3;
/// A round of cuts takes about so many pivots.
pub(super) const PIVOTS_PER_ROUND: u64 = 32;

pub(super) struct Relaxation<'a> {
    graph: &'a Graph,
    /// Its variables are the edges.
    simplex: Simplex,
}

impl<'a> Relaxation<'a> {
    pub(super) fn entries(graph: &Graph) -> u64 {
        graph.len() as u64 * graph.edges.len() as u64
    }

    pub(super) fn fits(graph: &Graph) -> bool {
        Self::entries(graph) <= MOST_ENTRIES
    }

    pub(super) fn new(graph: &'a Graph, state: &State, rng: &mut Rng, control: &Control) -> Result<Self, Undecided> {
        control.check_memory(Self::entries(graph) * (size_of::<f64>() * (CONSTRAINTS_PER_NODE + 1)) as u64)?;
        let mut simplex = Simplex::new(vec![0; graph.edges.len()], rng);
        for edge in graph.edge_ids().filter(|&edge| !state.is_open(edge)) {
            simplex.fix(edge as usize, Some(state.status(edge) == Status::Taken));
        }
        let degree = |node: Node| Constraint {
            terms: graph.links(node).iter().map(|link| (link.edge as usize, 1)).collect(),
            range: [2, 2],
        };
        simplex.add(graph.nodes().map(degree).collect());
        Ok(Self { graph, simplex })
    }

    /// A set that is not the whole holds fewer edges than nodes.
    fn broken_constraints(&self) -> Vec<Constraint> {
        let mut broken = Vec::new();
        subtours::grow_sets(self.graph, self.simplex.values(), |set, inner_use, holds_a_cut| {
            let most = set.len() as i64 - 1;
            let is_broken = set.len() < self.graph.len() && inner_use > most as f64 + SLACK;
            if is_broken && !holds_a_cut {
                let terms = subtours::inner_edges(self.graph, set).into_iter().map(|edge| (edge as usize, 1)).collect();
                broken.push(Constraint { terms, range: [0, most] });
            }
            is_broken
        });
        broken
    }
}

impl Engine for Relaxation<'_> {
    fn run(&mut self, work: u64, _: &mut Rng, control: &Control) -> Result<Verdict, Undecided> {
        for _ in 0..work.div_ceil(PIVOTS_PER_ROUND * Self::entries(self.graph)) {
            // Every solution scores 0, so a bound below that shows that there is none.
            if self.simplex.solve(f64::NEG_INFINITY, control)?.bound < 0 {
                return Ok(Verdict::Exhausted);
            }
            let broken = self.broken_constraints();
            if broken.is_empty() || self.simplex.constraint_count() > CONSTRAINTS_PER_NODE * self.graph.len() {
                return Ok(Verdict::GaveUp);
            }
            self.simplex.add(broken);
        }
        Ok(Verdict::Paused)
    }
}
