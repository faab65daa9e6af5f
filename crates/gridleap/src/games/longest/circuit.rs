//! A longest path or loop as the longest cycle of one graph.
//!
//! ```text
//! end ━━ outside ━━ 1 ━━ 2 ━━ … ━━ k      What is fixed is one chain. A path is closed up through a node for the
//!  └────────── the rest ───────────┘      outside. The graph holds just the chain's two ends, and an edge between them.
//! ```

use crate::Cell;
use crate::engine::graph::{Adjacency, Cycle, Edge, Leaps, Node, UnionFind, articulation};
use crate::engine::model::Problem;
use crate::engine::pace::unlimited;

/// A place is a cell, or `None` for the outside.
type Place = Option<Cell>;

pub(super) struct Circuit {
    pub graph: Adjacency,
    /// Each node stands for one place.
    places: Vec<Place>,
    chain: Vec<Place>,
    /// The nodes at the chain's ends: none, one or two.
    pub required: Vec<Node>,
    /// This edge stands for the chain, if that has two ends.
    pub fixed_edge: Option<Edge>,
    /// Whether those two ends are also a leap apart, so that the chain alone is an answer.
    pub closes_at_once: bool,
    /// If leaps change colour, the colour of each node.
    pub colours: Option<Vec<bool>>,
}

impl Circuit {
    /// The problem's given steps must be a game so far, and perhaps the end.
    pub(super) fn new(problem: &Problem, game: &[Cell], end: Option<Cell>, leaps: &Leaps) -> Self {
        let outside = (!problem.closed).then_some(None);
        let chain = Vec::from_iter(end.map(Some).into_iter().chain(outside).chain(game.iter().copied().map(Some)));
        let places = Vec::from_iter(leaps.cells.iter().copied().map(Some).chain(outside));
        let node = |place: Place| place.and_then(|cell| leaps.node(cell)).unwrap_or(leaps.cells.len() as Node);
        let mut required = Vec::from_iter(chain.first().into_iter().chain(chain.last()).map(|&place| node(place)));
        required.dedup();

        let mut is_inner = vec![false; places.len()];
        for &place in chain.iter().skip(1).rev().skip(1) {
            is_inner[node(place) as usize] = true;
        }
        let to_outside = outside.into_iter().flat_map(|_| (0..node(None)).map(|cell| [cell, node(None)]));
        let mut edges = Vec::from_iter(leaps.edges.iter().copied().chain(to_outside));
        edges.retain(|edge| !edge.iter().any(|&node| is_inner[node as usize]));

        let mut sides = UnionFind::new(places.len());
        let is_cell = |node: Node| places[node as usize].is_some();
        let is_bipartite = leaps.edges.iter().all(|&[a, b]| sides.union(a, b));
        let colours = is_bipartite
            .then(|| (0..places.len() as Node).map(|node| is_cell(node) && sides.find(node).is_opposite).collect());

        let mut closes_at_once = false;
        let mut fixed_edge = None;
        if let [a, b] = required[..] {
            let between = [a.min(b), a.max(b)];
            closes_at_once = edges.contains(&between) && (chain.len() > 2 || !problem.closed);
            edges.retain(|&edge| edge != between);
            fixed_edge = Some(edges.len() as Edge);
            edges.push(between);
        }
        let graph = unlimited(|control| Adjacency::new(places.len(), edges, control));
        Self { graph, places, chain, required, fixed_edge, closes_at_once, colours }
    }

    /// Makes a circuit of each biconnected block that an answer can lie in, largest first.
    pub(super) fn blocks(&self) -> Vec<Self> {
        let mut blocks = articulation::blocks(&self.graph);
        blocks.retain(|block| block.len() > 2 && self.required.iter().all(|node| block.contains(node)));
        blocks.sort_by_key(|block| std::cmp::Reverse(block.len()));
        blocks.into_iter().map(|block| self.within(block)).collect()
    }

    fn within(&self, mut nodes: Vec<Node>) -> Self {
        nodes.sort_unstable();
        let renumber = |node: Node| nodes.binary_search(&node).ok().map(|index| index as Node);
        let links = (0..).zip(&nodes).flat_map(|(from, &node)| {
            // A block is small beside the outside's list of links, and that node comes last.
            let later = self.graph.links(node).iter().take_while(move |_| self.cell(node).is_some());
            later.filter(move |link| link.to > node).filter_map(move |link| Some([from, renumber(link.to)?]))
        });
        let graph = unlimited(|control| Adjacency::new(nodes.len(), links.collect(), control));
        let required = Vec::from_iter(self.required.iter().filter_map(|&node| renumber(node)));
        Self {
            fixed_edge: self.fixed_edge.and_then(|_| graph.edge_between(required[0], required[1])),
            graph,
            places: nodes.iter().map(|&node| self.places[node as usize]).collect(),
            chain: self.chain.clone(),
            required,
            closes_at_once: self.closes_at_once,
            colours: self.colours.as_ref().map(|colours| nodes.iter().map(|&node| colours[node as usize]).collect()),
        }
    }

    pub(super) fn cell(&self, node: Node) -> Option<Cell> {
        self.places[node as usize]
    }

    pub(super) fn node(&self, cell: Cell) -> Option<Node> {
        let cells = self.places.strip_suffix(&[None]).unwrap_or(&self.places);
        cells.binary_search(&Some(cell)).ok().map(|node| node as Node)
    }

    /// The cells of an answer whose cycle has so many nodes.
    pub(super) fn length(&self, nodes: usize) -> usize {
        nodes + self.chain.len() - self.required.len() - usize::from(self.chain.contains(&None))
    }

    /// Where leaps change colour and no end is free, the lengths of all cycles are even, or all odd.
    pub(super) fn allows(&self, nodes: usize) -> bool {
        let Some(colours) = self.colours.as_ref().filter(|_| !self.places.ends_with(&[None])) else { return true };
        let is_odd = matches!(self.required[..], [a, b] if colours[a as usize] == colours[b as usize]);
        (nodes % 2 == 1) == is_odd
    }

    /// The cells of these nodes and of the chain.
    pub(super) fn cells(&self, nodes: &[Node]) -> Vec<Cell> {
        nodes.iter().filter_map(|&node| self.cell(node)).chain(self.chain.iter().copied().flatten()).collect()
    }

    /// The answer for a cycle, which is empty for the chain alone. With `has_end` the chain begins with the end.
    pub(super) fn path(&self, mut cycle: Cycle, has_end: bool) -> Vec<Cell> {
        if let Some(at) = cycle.iter().position(|node| self.required.last() == Some(node)) {
            cycle.rotate_left(at);
            if cycle[1] == self.required[0] {
                cycle[1..].reverse();
            }
        }
        cycle.retain(|node| !self.required.contains(node));
        let (end, game) = self.chain.split_at(usize::from(has_end));
        let rest = cycle.into_iter().map(|node| self.cell(node));
        game.iter().copied().chain(rest).chain(end.iter().copied()).flatten().collect()
    }
}
