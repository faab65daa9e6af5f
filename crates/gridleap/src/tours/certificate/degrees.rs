//! The graph whose degree constraints a proof adds up.
//!
//! Where leaps change colour and the colours are as many, a path has one end on each. A flow does not see that
//! through one node for the outside, so here that node is split in two, and each half takes one edge.

use crate::engine::deduce::{State, Status};
use crate::engine::graph::{Adjacency, Demands, Edge, Graph, Node, UnionFind};
use crate::{Control, Undecided};

pub(super) struct Degrees {
    /// It has the search graph's edges, with the same numbers.
    pub graph: Adjacency,
    /// The node that is the first half of the outside, if that is split.
    pub first_half: Option<Node>,
}

impl Degrees {
    pub(super) fn new(graph: &Graph, control: &Control) -> Result<Self, Undecided> {
        let cells = graph.cells.len() as Node;
        let mut sides = UnionFind::new(graph.len());
        let is_bipartite = graph.edges.iter().filter(|edge| edge[1] < cells).all(|&[a, b]| sides.union(a, b));
        let colours = Vec::from_iter((0..cells).map(|node| Node::from(sides.find(node).is_opposite)));
        let is_split = is_bipartite && !graph.dummies().is_empty() && 2 * colours.iter().sum::<Node>() == cells;
        let edges =
            graph.edges.iter().map(|&[a, b]| [a, if is_split && b == cells { b + colours[a as usize] } else { b }]);
        let graph = Adjacency::new(graph.len() + usize::from(is_split), edges.collect(), control)?;
        Ok(Self { graph, first_half: is_split.then_some(cells) })
    }

    /// Tells which half of the outside a node is, 0 or 1, if it is one.
    pub(super) fn half(&self, node: Node) -> Option<Node> {
        node.checked_sub(self.first_half?)
    }

    /// The edges that a node has in a tour.
    pub(super) fn of(&self, node: Node) -> i64 {
        if self.half(node).is_some() { 1 } else { 2 }
    }

    /// Nodes of the search graph as nodes of this one.
    pub(super) fn with_both_halves(&self, mut nodes: Vec<Node>) -> Vec<Node> {
        nodes.extend(self.first_half.filter(|first| nodes.contains(first)).map(|first| first + 1));
        nodes
    }

    /// The error is a half that has more than its one edge.
    pub(super) fn demands<'a>(&'a self, state: &'a State) -> Result<DegreeDemands<'a>, Node> {
        let mut of_halves = [0; 2];
        for (need, node) in of_halves.iter_mut().zip(self.first_half.into_iter().flat_map(|first| [first, first + 1])) {
            let taken = self.graph.links(node).iter().filter(|link| state.status(link.edge) == Status::Taken);
            *need = 1u32.checked_sub(taken.count() as u32).ok_or(node)?;
        }
        Ok(DegreeDemands { degrees: self, state, of_halves })
    }
}

/// Tells how many edges each node still needs, the halves of the outside included.
pub(super) struct DegreeDemands<'a> {
    degrees: &'a Degrees,
    state: &'a State,
    of_halves: [u32; 2],
}

impl Demands for DegreeDemands<'_> {
    #[inline]
    fn need(&self, node: Node) -> u32 {
        self.degrees.half(node).map_or_else(|| self.state.need(node), |half| self.of_halves[half as usize])
    }

    #[inline]
    fn is_open(&self, edge: Edge) -> bool {
        self.state.is_open(edge)
    }
}
