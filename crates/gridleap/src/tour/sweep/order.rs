//! The order in which a sweep settles the cells.
//!
//! A frontier cell can have up to three numbers of leaps, so the product of those numbers bounds
//! the patterns. Rows or columns are best on a long board. On a small one, a piece with long leaps
//! does far better by following its own leaps, and a beam search finds how.

use rustc_hash::FxHashSet;

use crate::tour::graph::{Graph, Node, Partial};

type Nodes = u128;

pub(super) fn by_columns(graph: &Graph) -> Vec<Node> {
    let mut order: Vec<Node> = (0..graph.cells.len() as Node).collect();
    order.sort_by_key(|&node| graph.cells[node as usize].transposed());
    order
}

#[derive(Clone)]
struct Prefix {
    done: Nodes,
    /// The bound on the patterns now, and its sum over all steps so far.
    patterns: f64,
    cost: f64,
    order: Vec<Node>,
}

/// The cheapest order that can be found, for a graph of up to 128 nodes.
pub(super) fn searched(graph: &Graph, partial: &Partial) -> Option<Vec<Node>> {
    if graph.len() > Nodes::BITS as usize {
        return None;
    }
    let neighbours: Vec<Nodes> =
        graph.nodes().map(|node| partial.live_links(graph, node).fold(0, |set, link| set | 1 << link.to)).collect();
    let cells = graph.cells.len() as Node;
    let ways = |node: Node, done: Nodes| {
        let before = (neighbours[node as usize] & done).count_ones();
        let after = neighbours[node as usize].count_ones() - before;
        // Later leaps are likelier than the bound allows, so a third settled neighbour still adds a little.
        f64::from((before.min(2) + 1).saturating_sub(2u32.saturating_sub(after)).max(1))
            + 0.2 * f64::from(before.min(after).saturating_sub(1))
    };
    let factor = |done: Nodes, node: Node| {
        let (mut onward, mut factor) = (neighbours[node as usize] & !done, 1.0 / ways(node, done));
        while onward != 0 {
            let other = onward.trailing_zeros();
            onward &= onward - 1;
            factor *= if other < cells { ways(other, done | 1 << node) / ways(other, done) } else { 1.0 };
        }
        factor
    };
    let extend = |prefix: &Prefix, node: Node| {
        let patterns = prefix.patterns * factor(prefix.done, node);
        Prefix {
            done: prefix.done | 1 << node,
            patterns,
            cost: prefix.cost + patterns,
            order: [&prefix.order[..], &[node]].concat(),
        }
    };
    let empty = Prefix { done: 0, patterns: 1.0, cost: 0.0, order: Vec::new() };
    let cheapest = |a: &Prefix, b: &Prefix| a.cost.total_cmp(&b.cost);
    let straight = [(0..cells).collect(), by_columns(graph)];
    let best = straight
        .map(|order: Vec<Node>| order.iter().fold(empty.clone(), |prefix, &node| extend(&prefix, node)))
        .into_iter()
        .min_by(cheapest)?;

    // On a small board a wide beam would cost more than the count.
    let width = ((best.cost / 1e6) as usize).min(cells.pow(3) as usize / 6000).max(4);
    let mut beam = vec![empty];
    for _ in 0..cells {
        let mut next = Vec::new();
        for prefix in &beam {
            let free = (0..cells).filter(|node| prefix.done >> node & 1 == 0);
            next.extend(
                free.map(|node| (prefix.cost + 4.0 * prefix.patterns * factor(prefix.done, node), prefix, node)),
            );
        }
        next.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut seen = FxHashSet::default();
        let different = next.into_iter().filter(|(_, prefix, node)| seen.insert(prefix.done | 1 << node));
        beam = different.take(width).map(|(_, prefix, node)| extend(prefix, node)).collect();
    }
    beam.into_iter().chain([best]).min_by(cheapest).map(|prefix| prefix.order)
}
