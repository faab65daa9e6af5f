//! The clauses that keep waypoints in order: each other node lies on one leg, and so do its neighbours in the cycle.

use batsat::Lit;

use super::formula::Formula;
use crate::engine::deduce::State;
use crate::engine::graph::{Edge, Graph, NONE};
use crate::{Control, Undecided};

/// The clauses take about this much memory for each edge and leg.
pub(super) const BYTES_PER_EDGE_AND_LEG: u64 = 150;

/// The variables that say which leg each node lies on.
pub(super) struct Legs<'a> {
    pub graph: &'a Graph,
    state: &'a State,
    edges: &'a [Lit],
    /// Each node's index among the waypoints, or `NONE`.
    indices: Vec<u32>,
    /// A waypoint has no such variables.
    on_leg: Vec<Vec<Lit>>,
}

impl<'a> Legs<'a> {
    pub(super) fn encode(
        formula: &mut Formula,
        graph: &'a Graph,
        state: &'a State,
        edges: &'a [Lit],
        control: &Control,
    ) -> Result<Self, Undecided> {
        let count = graph.waypoints.len();
        let mut indices = vec![NONE; graph.len()];
        for (index, &node) in (0..).zip(&graph.waypoints) {
            indices[node as usize] = index;
        }
        let mut on_leg = Vec::new();
        for &index in &indices {
            control.check()?;
            let literals = Vec::from_iter((0..count).filter(|_| index == NONE).map(|_| formula.variable()));
            formula.at_most(&literals, 1);
            on_leg.push(literals);
        }
        for (edge, &[a, b]) in (0..).zip(&graph.edges).filter(|&(edge, _)| state.is_live(edge)) {
            control.check()?;
            for (&here, &there) in on_leg[a as usize].iter().zip(&on_leg[b as usize]) {
                formula.clause([!edges[edge as usize], !here, there]);
                formula.clause([!edges[edge as usize], here, !there]);
            }
        }
        let legs = Self { graph, state, edges, indices, on_leg };
        // A waypoint sets out on its own leg along one edge, and is reached on the leg before along another.
        for (index, &waypoint) in graph.waypoints.iter().enumerate() {
            for leg in [index, (index + count - 1) % count] {
                let mut ways = Vec::new();
                for link in graph.links(waypoint) {
                    control.check()?;
                    ways.extend(legs.uses(formula, leg, link.edge));
                }
                formula.exactly(&ways, 1);
            }
        }
        Ok(legs)
    }

    /// Returns a literal that holds just if the leg takes the edge, unless it cannot.
    pub(super) fn uses(&self, formula: &mut Formula, leg: usize, edge: Edge) -> Option<Lit> {
        let mut conditions = vec![self.edges[edge as usize]];
        for node in self.graph.edges[edge as usize] {
            match self.indices[node as usize] {
                NONE => conditions.push(self.on_leg[node as usize][leg]),
                index if [leg, (leg + 1) % self.graph.waypoints.len()].contains(&(index as usize)) => {}
                _ => return None,
            }
        }
        self.state.is_live(edge).then(|| formula.all_of(&conditions))
    }
}
