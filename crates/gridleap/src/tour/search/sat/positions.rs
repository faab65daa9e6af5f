//! The clauses that give each position a node, each node a position, and the next position a neighbour.

use batsat::Lit;

use super::formula::Formula;
use crate::tour::deduce::{GapReach, State};
use crate::tour::graph::{Graph, Node};
use crate::{Control, Undecided};

/// The most pairs of a node and a position that are worth writing out.
const MOST_PLACINGS: usize = 400_000;

/// That a node has some position.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub node: Node,
    pub literal: Lit,
}

/// For each position, the nodes that can have it, in order. `None` if they are too many.
pub(super) fn domains(graph: &Graph, state: &State) -> Option<Vec<Vec<Node>>> {
    let mut domains = vec![Vec::new(); graph.len()];
    for clue in &graph.clues {
        domains[clue.position as usize].push(clue.node);
    }
    let stride = if graph.is_bipartite { 2 } else { 1 };
    let mut reach = GapReach::new(graph);
    let mut total = 0;
    for gap in graph.gaps() {
        reach.measure(graph, state, gap);
        for &node in reach.nodes() {
            let offsets = reach.offsets(node).step_by(stride);
            total += offsets.len();
            if total > MOST_PLACINGS {
                return None;
            }
            offsets.for_each(|offset| domains[graph.ahead(gap.from.position, offset) as usize].push(node));
        }
    }
    domains.iter_mut().for_each(|nodes| nodes.sort_unstable());
    Some(domains)
}

pub(super) fn encode(
    formula: &mut Formula,
    graph: &Graph,
    state: &State,
    edges: &[Lit],
    domains: Vec<Vec<Node>>,
    control: &Control,
) -> Result<Vec<Vec<Placing>>, Undecided> {
    let mut placings = Vec::new();
    let mut of_node = vec![Vec::new(); graph.len()];
    for nodes in domains {
        let here = Vec::from_iter(nodes.into_iter().map(|node| Placing { node, literal: formula.variable() }));
        here.iter().for_each(|placing| of_node[placing.node as usize].push(placing.literal));
        formula.exactly(&Vec::from_iter(here.iter().map(|placing| placing.literal)), 1);
        placings.push(here);
    }
    of_node.iter().for_each(|literals| formula.exactly(literals, 1));

    for (position, here) in (0..).zip(&placings) {
        control.check()?;
        let [before, after] = graph.beside(position).map(|beside| &placings[beside as usize]);
        for &Placing { node, literal } in here {
            // Each neighbour that can be at a position, with the edge to it.
            let neighbours_at = |there: &[Placing]| {
                let placed = state.live_links(graph, node).filter_map(|link| {
                    let found = there.binary_search_by_key(&link.to, |placing| placing.node).ok()?;
                    Some((there[found].literal, edges[link.edge as usize]))
                });
                Vec::from_iter(placed)
            };
            let onward = neighbours_at(after);
            for &(next, edge) in &onward {
                formula.clause([!literal, !next, edge]);
            }
            for neighbours in [onward, neighbours_at(before)] {
                formula.clause(neighbours.into_iter().map(|(next, _)| next).chain([!literal]));
            }
        }
    }
    Ok(placings)
}
