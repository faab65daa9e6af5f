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

/// How many numbers of leaps a cell can have, with so many of its neighbours settled and so many not.
fn ways(before: u32, after: u32) -> f64 {
    // Later leaps are likelier than the bound allows, so a third settled neighbour still adds a little.
    f64::from((before.min(2) + 1).saturating_sub(2u32.saturating_sub(after)).max(1))
        + 0.2 * f64::from(before.min(after).saturating_sub(1))
}

#[derive(Clone)]
struct Prefix {
    done: Nodes,
    /// For each cell, how many of its neighbours are done.
    reached: Vec<u8>,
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
    let cells = graph.cells.len() as Node;
    // For each cell: the cells next to it, and its ways by the number of those that are done.
    let (neighbours, ways): (Vec<Vec<Node>>, Vec<Vec<f64>>) = (0..cells)
        .map(|node| {
            let mut nodes: Vec<Node> = partial.live_links(graph, node).map(|link| link.to).collect();
            nodes.sort_unstable();
            nodes.dedup();
            let degree = nodes.len() as u32;
            nodes.retain(|&other| other < cells);
            (nodes, (0..=degree).map(|before| ways(before, degree - before)).collect())
        })
        .unzip();
    // What the bound is multiplied by: for each cell, when it is settled and when a neighbour is.
    let effects = |prefix: &Prefix| -> Vec<[f64; 2]> {
        let effect = |node: usize| {
            let ways = &ways[node][usize::from(prefix.reached[node])..];
            let is_free = prefix.done >> node & 1 == 0;
            [1.0 / ways[0], ways.get(1).filter(|_| is_free).map_or(1.0, |more| more / ways[0])]
        };
        (0..cells as usize).map(effect).collect()
    };
    let factor = |effects: &[[f64; 2]], node: Node| {
        let others = neighbours[node as usize].iter();
        others.fold(effects[node as usize][0], |factor, &other| factor * effects[other as usize][1])
    };
    let extend = |mut prefix: Prefix, node: Node, factor: f64| {
        prefix.done |= 1 << node;
        neighbours[node as usize].iter().for_each(|&other| prefix.reached[other as usize] += 1);
        prefix.patterns *= factor;
        prefix.cost += prefix.patterns;
        prefix.order.push(node);
        prefix
    };
    let empty = Prefix { done: 0, reached: vec![0; cells as usize], patterns: 1.0, cost: 0.0, order: Vec::new() };
    let cheapest = |a: &Prefix, b: &Prefix| a.cost.total_cmp(&b.cost);
    let straight = [(0..cells).collect(), by_columns(graph)];
    let best = straight
        .map(|order: Vec<Node>| {
            order.iter().fold(empty.clone(), |prefix, &node| {
                let factor = factor(&effects(&prefix), node);
                extend(prefix, node, factor)
            })
        })
        .into_iter()
        .min_by(cheapest)?;

    // On a small board a wide beam would cost more than the count.
    let width = ((best.cost / 1e6) as usize).min(cells.pow(3) as usize / 6000).max(4);
    let mut beam = vec![empty];
    for _ in 0..cells {
        let mut next = Vec::new();
        for prefix in &beam {
            let effects = effects(prefix);
            for node in (0..cells).filter(|node| prefix.done >> node & 1 == 0) {
                let factor = factor(&effects, node);
                next.push((prefix.cost + 4.0 * prefix.patterns * factor, prefix, node, factor));
            }
        }
        next.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut seen = FxHashSet::default();
        let different = next.into_iter().filter(|(_, prefix, node, _)| seen.insert(prefix.done | 1 << node));
        beam = different.take(width).map(|(_, prefix, node, factor)| extend(prefix.clone(), node, factor)).collect();
    }
    beam.into_iter().chain([best]).min_by(cheapest).map(|prefix| prefix.order)
}
