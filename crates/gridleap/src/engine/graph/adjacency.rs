//! An undirected graph in compressed sparse row (CSR) form.

use std::ops::Range;

use crate::engine::pace::filled;
use crate::{Control, Undecided};

pub(crate) type Node = u32;
pub(crate) type Edge = u32;
/// This stands for no node, edge or position. The arrays of a large board have no room for an `Option`.
pub(crate) const NONE: u32 = u32::MAX;

/// An edge, seen from one of its nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub to: Node,
    pub edge: Edge,
}

impl Link {
    pub(crate) const NONE: Self = Self { to: NONE, edge: NONE };
}

pub(crate) struct Adjacency {
    /// Each edge has its lower node first.
    pub edges: Vec<[Node; 2]>,
    first_link: Vec<u32>,
    links: Vec<Link>,
}

impl Adjacency {
    pub(crate) fn new(nodes: usize, edges: Vec<[Node; 2]>, control: &Control) -> Result<Self, Undecided> {
        // A counting sort. Shifted by two, the counts become the cursors and then the starts.
        let mut first_link = vec![0; nodes + 2];
        for (edge, &[a, b]) in edges.iter().enumerate() {
            control.check_at_step(edge)?;
            first_link[a as usize + 2] += 1;
            first_link[b as usize + 2] += 1;
        }
        for node in 2..first_link.len() {
            first_link[node] += first_link[node - 1];
        }
        let mut links = filled(Link::NONE, 2 * edges.len(), control)?;
        for (edge, &[a, b]) in (0..).zip(&edges) {
            control.check_at_step(edge as usize)?;
            for (from, to) in [(a, b), (b, a)] {
                let cursor = &mut first_link[from as usize + 1];
                links[*cursor as usize] = Link { to, edge };
                *cursor += 1;
            }
        }
        first_link.pop();
        Ok(Self { edges, first_link, links })
    }

    /// Returns the number of nodes.
    pub(crate) fn len(&self) -> usize {
        self.first_link.len() - 1
    }

    pub(crate) fn nodes(&self) -> Range<Node> {
        0..self.len() as Node
    }

    pub(crate) fn edge_ids(&self) -> Range<Edge> {
        0..self.edges.len() as Edge
    }

    #[inline]
    pub(crate) fn links(&self, node: Node) -> &[Link] {
        &self.links[self.first_link[node as usize] as usize..self.first_link[node as usize + 1] as usize]
    }

    #[inline]
    pub(crate) fn edge_between(&self, a: Node, b: Node) -> Option<Edge> {
        // Dummy nodes come last and have long lists.
        self.links(a.min(b)).iter().find(|link| link.to == a.max(b)).map(|link| link.edge)
    }

    pub(crate) fn other_end(&self, edge: Edge, node: Node) -> Node {
        let [a, b] = self.edges[edge as usize];
        if a == node { b } else { a }
    }
}
