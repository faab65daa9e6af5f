//! The order in which a sweep settles the cells.
//!
//! A frontier cell can have up to three numbers of leaps, so the product of those numbers bounds
//! the patterns. Rows or columns are best on a long board. On a small one, a piece with long leaps
//! does far better by following its own leaps, and a beam search finds how.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use crate::engine::deduce::State;
use crate::engine::graph::{Graph, Node};

type NodeSet = u128;

/// Later leaps are likelier than the bound allows, so each further settled neighbour still adds this much.
const WAYS_PER_EXTRA_NEIGHBOUR: f64 = 0.2;
/// The beam holds an order for so many patterns of the straight sweep, since a wide one would cost more
/// than a small count. It holds no more than the cube of the cells over this, and at least this many.
const PATTERNS_PER_ORDER: f64 = 1e6;
const CUBED_CELLS_PER_ORDER: usize = 6000;
const NARROWEST_BEAM: usize = 4;
/// The patterns after a step count this many times, since the next steps will have about as many.
const LOOKAHEAD: f64 = 4.0;

pub(super) fn by_rows(graph: &Graph) -> Vec<Node> {
    (0..graph.cells.len() as Node).collect()
}

pub(crate) fn by_columns(graph: &Graph) -> Vec<Node> {
    // A counting sort keeps the cells of each column in reading order, and is far quicker on a large board.
    let columns = graph.cells.iter().map(|cell| cell.col as usize);
    let mut cursors = vec![0; columns.clone().max().unwrap_or(0) + 2];
    for column in columns.clone() {
        cursors[column + 1] += 1;
    }
    for column in 1..cursors.len() {
        cursors[column] += cursors[column - 1];
    }
    let mut order = vec![0; graph.cells.len()];
    for (node, column) in (0..).zip(columns) {
        order[cursors[column]] = node;
        cursors[column] += 1;
    }
    order
}

/// How many numbers of leaps a cell can have, with so many of its neighbours settled and so many not.
fn ways(before: u32, after: u32) -> f64 {
    let fewest = 2u32.saturating_sub(after);
    let exact = (before.min(2) + 1).saturating_sub(fewest).max(1);
    f64::from(exact) + WAYS_PER_EXTRA_NEIGHBOUR * f64::from(before.min(after).saturating_sub(1))
}

#[derive(Clone)]
struct Prefix {
    settled: NodeSet,
    /// So many of each cell's neighbours are settled.
    reached: Vec<u8>,
    /// The bound on the patterns now, and its sum over all steps so far.
    patterns: f64,
    cost: f64,
    order: Vec<Node>,
}

/// What a cell's share of the bound is multiplied by.
struct Effect {
    when_settled: f64,
    when_reached: f64,
}

struct Estimator {
    /// Each cell has a list of its neighbours, and a table of its ways by the number of those that are settled.
    neighbours: Vec<Vec<Node>>,
    ways: Vec<Vec<f64>>,
}

impl Estimator {
    fn new(graph: &Graph, state: &State) -> Self {
        let mut estimator = Self { neighbours: Vec::new(), ways: Vec::new() };
        for node in by_rows(graph) {
            let mut nodes = Vec::from_iter(state.live_links(graph, node).map(|link| link.to));
            nodes.sort_unstable();
            nodes.dedup();
            let degree = nodes.len() as u32;
            nodes.retain(|&other| !graph.is_dummy(other));
            estimator.neighbours.push(nodes);
            estimator.ways.push((0..=degree).map(|before| ways(before, degree - before)).collect());
        }
        estimator
    }

    fn effects(&self, prefix: &Prefix) -> Vec<Effect> {
        let effect = |(node, ways): (usize, &Vec<f64>)| {
            let ways = &ways[usize::from(prefix.reached[node])..];
            let more = ways.get(1).filter(|_| prefix.settled >> node & 1 == 0);
            Effect { when_settled: 1.0 / ways[0], when_reached: more.map_or(1.0, |more| more / ways[0]) }
        };
        self.ways.iter().enumerate().map(effect).collect()
    }

    fn factor(&self, effects: &[Effect], node: Node) -> f64 {
        let others = self.neighbours[node as usize].iter();
        others.fold(effects[node as usize].when_settled, |factor, &other| factor * effects[other as usize].when_reached)
    }

    fn extended(&self, mut prefix: Prefix, node: Node, factor: f64) -> Prefix {
        prefix.settled |= 1 << node;
        for &other in &self.neighbours[node as usize] {
            prefix.reached[other as usize] += 1;
        }
        prefix.patterns *= factor;
        prefix.cost += prefix.patterns;
        prefix.order.push(node);
        prefix
    }
}

struct Extension<'a> {
    score: f64,
    prefix: &'a Prefix,
    node: Node,
    factor: f64,
}

/// Lowest score first, and ties as they stand. The beam takes only a few, so a heap is quicker than a sort.
fn best_first<'a>(extensions: &'a [Extension<'a>]) -> impl Iterator<Item = &'a Extension<'a>> {
    // Scores are positive, so their bits have the same order.
    let ranks = extensions.iter().enumerate().map(|(index, next)| Reverse((next.score.to_bits(), index)));
    let mut heap = BinaryHeap::from_iter(ranks);
    std::iter::from_fn(move || heap.pop()).map(|Reverse((_, index))| &extensions[index])
}

/// The cheapest order that can be found, for a graph of up to 128 nodes.
pub(super) fn searched(graph: &Graph, state: &State) -> Option<Vec<Node>> {
    if graph.len() > NodeSet::BITS as usize {
        return None;
    }
    let cells = graph.cells.len();
    let estimator = Estimator::new(graph, state);
    let empty = Prefix { settled: 0, reached: vec![0; cells], patterns: 1.0, cost: 0.0, order: Vec::new() };
    let by_cost = |a: &Prefix, b: &Prefix| a.cost.total_cmp(&b.cost);
    let follow = |order: Vec<Node>| {
        let mut prefix = empty.clone();
        for node in order {
            let factor = estimator.factor(&estimator.effects(&prefix), node);
            prefix = estimator.extended(prefix, node, factor);
        }
        prefix
    };
    let straight = [by_rows(graph), by_columns(graph)].map(follow).into_iter().min_by(by_cost)?;

    let affordable = (straight.cost / PATTERNS_PER_ORDER) as usize;
    let width = affordable.min(cells.pow(3) / CUBED_CELLS_PER_ORDER).max(NARROWEST_BEAM);
    let mut beam = vec![empty];
    for _ in 0..cells {
        let mut extensions = Vec::new();
        for prefix in &beam {
            let effects = estimator.effects(prefix);
            for node in (0..cells as Node).filter(|node| prefix.settled >> node & 1 == 0) {
                let factor = estimator.factor(&effects, node);
                let score = prefix.cost + LOOKAHEAD * prefix.patterns * factor;
                extensions.push(Extension { score, prefix, node, factor });
            }
        }
        let mut seen = FxHashSet::default();
        let different = best_first(&extensions).filter(|next| seen.insert(next.prefix.settled | 1 << next.node));
        beam =
            different.take(width).map(|next| estimator.extended(next.prefix.clone(), next.node, next.factor)).collect();
    }
    beam.into_iter().chain([straight]).min_by(by_cost).map(|prefix| prefix.order)
}
