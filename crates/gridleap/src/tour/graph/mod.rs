//! A board as a graph, in which every tour is one loop through all the nodes.
//!
//! ```text
//! start ── 1 ── 2 ── … ── n ── end     An open tour is closed up through two extra nodes,
//!   └───────────────────────────┘      each joined to the cells where that end may lie.
//! ```
//!
//! Given steps become marks: nodes whose place round the loop is known.

mod cuts;
mod flow;
mod leaps;
mod partial;

pub(crate) use cuts::cut_node;
pub(crate) use flow::Flow;
pub(crate) use leaps::Leaps;
pub(crate) use partial::{DeadEnd, Partial, State};

use fixedbitset::FixedBitSet;

use super::task::Task;
use crate::Cell;

pub(crate) type Node = u32;
pub(crate) type Edge = u32;
pub(crate) const NONE: u32 = u32::MAX;

/// An edge, seen from one of its nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub to: Node,
    pub edge: Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark {
    pub place: u32,
    pub node: Node,
}

pub(crate) struct Graph {
    /// In reading order. The two extra nodes of an open tour come after these.
    pub cells: Vec<Cell>,
    pub edges: Vec<[Node; 2]>,
    /// Edges between marks that follow each other.
    pub fixed: Vec<Edge>,
    /// In order of place.
    pub marks: Vec<Mark>,
    /// Whether the colour of the start was picked freely, so each loop also stands for its reverse.
    pub reversible: bool,
    /// Where only part of a board is held: the nodes with leaps to the rest, which need no edge.
    pub optional: FixedBitSet,
    first_link: Vec<u32>,
    links: Vec<Link>,
}

impl Graph {
    /// `may_end(which, node)` says where a free start (0) or a free end (1) may lie.
    pub(crate) fn new(leaps: Leaps, task: &Task, may_end: impl Fn(usize, Node) -> bool) -> Self {
        let count = leaps.cells.len() as u32;
        let nodes = count + if task.closed { 0 } else { 2 };
        let mut marks = Vec::new();
        for &(step, cell) in &task.steps {
            // The graph may hold only part of the board; the end is its last cell all the same.
            let step = if step == task.length() { count } else { step as u32 };
            marks.extend(leaps.node(cell).map(|node| Mark { place: step - u32::from(task.closed), node }));
        }
        let Leaps { cells, mut edges } = leaps;
        if !task.closed {
            marks.extend([Mark { place: 0, node: count }, Mark { place: count + 1, node: count + 1 }]);
            edges.push([count, count + 1]);
            for (which, end) in [task.start(), task.end()].into_iter().enumerate() {
                let allowed =
                    |&node: &Node| end.map_or_else(|| may_end(which, node), |end| cells[node as usize] == end);
                edges.extend((0..count).filter(allowed).map(|node| [node, count + which as u32]));
            }
        }
        marks.sort_unstable();

        let mut place = vec![NONE; nodes as usize];
        for mark in &marks {
            place[mark.node as usize] = mark.place;
        }
        let apart = |&[a, b]: &[Node; 2]| {
            let (a, b) = (place[a as usize], place[b as usize]);
            (a != NONE && b != NONE).then(|| a.abs_diff(b).min(nodes - a.abs_diff(b)))
        };
        edges.retain(|edge| apart(edge).is_none_or(|places| places == 1));
        let fixed = (0..edges.len() as Edge).filter(|&edge| apart(&edges[edge as usize]).is_some()).collect();
        let (first_link, links) = index_links(nodes as usize, &edges);
        Self { cells, edges, fixed, marks, reversible: false, optional: FixedBitSet::new(), first_link, links }
    }

    /// About what a search holds in memory.
    pub(crate) fn bytes_per_cell(task: &Task) -> u64 {
        90 + 14 * task.piece.moves().len() as u64
    }

    pub(crate) fn len(&self) -> usize {
        self.first_link.len() - 1
    }

    pub(crate) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    /// A node's edges.
    #[inline]
    pub(crate) fn links(&self, node: Node) -> &[Link] {
        &self.links[self.first_link[node as usize] as usize..self.first_link[node as usize + 1] as usize]
    }

    #[inline]
    pub(crate) fn edge_between(&self, a: Node, b: Node) -> Option<Edge> {
        // The extra nodes come last and have long lists.
        self.links(a.min(b)).iter().find(|link| link.to == a.max(b)).map(|link| link.edge)
    }

    /// The cell of a node, unless it is one of the two extra nodes.
    pub(crate) fn cell(&self, node: Node) -> Option<Cell> {
        self.cells.get(node as usize).copied()
    }

    /// The stretches of unknown places: the mark before each, and the distance to the mark after.
    pub(crate) fn gaps(&self) -> impl Iterator<Item = (Mark, u32)> + '_ {
        let wrapped = self.marks.first().map(|first| first.place + self.len() as u32);
        let next_places = self.marks.iter().skip(1).map(|mark| mark.place).chain(wrapped);
        self.marks.iter().zip(next_places).map(|(&mark, next)| (mark, next - mark.place)).filter(|gap| gap.1 > 1)
    }

    /// Whether a loop with the fixed edges can still put a mark in the wrong place.
    pub(crate) fn has_lengths_to_keep(&self) -> bool {
        self.gaps().nth(1).is_some()
    }

    /// Whether a loop can be numbered in both directions, where there are no lengths to keep.
    pub(crate) fn numbers_both_ways(&self) -> bool {
        self.reversible || self.marks.len() == 1
    }

    /// Walks a loop, given each node's two neighbours, so that the first mark is in its place.
    /// Of the two directions, this returns one that suits the first two marks if either does.
    pub(crate) fn ring(&self, neighbours: impl Fn(Node) -> [Node; 2]) -> Vec<Node> {
        let first = self.marks.first().copied().unwrap_or(Mark { place: 0, node: 0 });
        let (mut previous, mut node) = (neighbours(first.node)[0], first.node);
        let mut ring = Vec::with_capacity(self.len());
        for _ in self.nodes() {
            ring.push(node);
            let [a, b] = neighbours(node);
            (previous, node) = (node, if a == previous { b } else { a });
        }
        ring.rotate_right(first.place as usize);
        if !self.marks.iter().take(2).all(|mark| ring[mark.place as usize] == mark.node) {
            self.turn_round(&mut ring);
        }
        ring
    }

    /// Reverses a ring about its first mark.
    pub(crate) fn turn_round(&self, ring: &mut [Node]) {
        let pivot = self.marks.first().map_or(0, |mark| mark.place as usize);
        ring.rotate_left(pivot);
        ring[1..].reverse();
        ring.rotate_right(pivot);
    }

    /// The cells of a ring, from step 1.
    pub(crate) fn path(&self, ring: &[Node]) -> Vec<Cell> {
        ring.iter().filter_map(|&node| self.cell(node)).collect()
    }
}

fn index_links(nodes: usize, edges: &[[Node; 2]]) -> (Vec<u32>, Vec<Link>) {
    let mut first = vec![0; nodes + 2];
    for &node in edges.as_flattened() {
        first[node as usize + 2] += 1;
    }
    for node in 2..first.len() {
        first[node] += first[node - 1];
    }
    let mut links = vec![Link { to: NONE, edge: NONE }; 2 * edges.len()];
    for (edge, &[a, b]) in (0..).zip(edges) {
        for (from, to) in [(a, b), (b, a)] {
            let next = &mut first[from as usize + 1];
            links[*next as usize] = Link { to, edge };
            *next += 1;
        }
    }
    first.pop();
    (first, links)
}
