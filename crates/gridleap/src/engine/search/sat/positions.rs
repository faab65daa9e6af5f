//! The clauses that give each position a node, each node a position, and the next position a neighbour.

use batsat::Lit;

use super::formula::Formula;
use crate::engine::deduce::State;
use crate::engine::graph::{Graph, Node};
use crate::{Control, Undecided};

/// More pairs of a node and a position than this are not worth writing out.
pub(super) const MOST_PLACINGS: usize = 400_000;

/// The literal says that the node has a certain position.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub node: Node,
    pub literal: Lit,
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
        control.check()?;
        let here = Vec::from_iter(nodes.into_iter().map(|node| Placing { node, literal: formula.variable() }));
        for placing in &here {
            of_node[placing.node as usize].push(placing.literal);
        }
        formula.exactly(&Vec::from_iter(here.iter().map(|placing| placing.literal)), 1);
        placings.push(here);
    }
    for literals in &of_node {
        control.check()?;
        formula.exactly(literals, 1);
    }

    for (position, here) in (0..).zip(&placings) {
        let [before, after] = graph.beside(position).map(|beside| &placings[beside as usize]);
        for &Placing { node, literal } in here {
            control.check()?;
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
