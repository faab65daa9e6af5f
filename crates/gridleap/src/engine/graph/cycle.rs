//! A problem as a graph in which every tour is a Hamiltonian cycle.
//!
//! ```text
//! first ── 1 ── 2 ── … ── n ── last     An open tour is closed up through two dummy nodes,
//!   └───────────────────────────┘       each joined to the cells where that end may lie.
//! ```
//!
//! Given steps and dummies are clues: nodes whose position round the cycle is known.

use std::ops::Deref;

use fixedbitset::FixedBitSet;

use super::{Adjacency, Edge, Leaps, NONE, Node};
use crate::engine::model::{End, Problem};
use crate::engine::pace::{filled, tabulated, unlimited};
use crate::{Cell, Control, Undecided};

/// A cycle lists the node at each position.
pub(crate) type Cycle = Vec<Node>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Clue {
    pub position: u32,
    pub node: Node,
}

/// A gap is the run of unknown positions between two known ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    pub from: Clue,
    pub to: Clue,
    pub leaps: u32,
}

impl Gap {
    /// The gaps between clues that are in order round a cycle of this length.
    pub(crate) fn between(clues: &[Clue], length: u32) -> impl Iterator<Item = Self> + '_ {
        let pairs = clues.iter().zip(clues.iter().cycle().skip(1));
        let gaps = pairs.map(move |(&from, &to)| {
            let lap = if to.position > from.position { 0 } else { length };
            Self { from, to, leaps: to.position + lap - from.position }
        });
        gaps.filter(|gap| gap.leaps > 1)
    }
}

/// What a solver has to keep track of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Model {
    /// The clues are one run, so any Hamiltonian cycle through the fixed edges is a tour.
    Edges,
    /// There are several gaps, and each must get its own length.
    Positions,
}

pub(crate) struct Graph {
    adjacency: Adjacency,
    /// The cells are numbered in reading order. The two dummies of an open tour come after them.
    pub cells: Vec<Cell>,
    /// Every tour takes these edges: the joins, and those between clues that follow each other.
    pub fixed_edges: Vec<Edge>,
    /// The clues are sorted by position.
    pub clues: Vec<Clue>,
    pub model: Model,
    /// Whether some fixed edges are not between clues, which an engine that only places steps would not see.
    pub has_joins: bool,
    /// Nodes whose positions must rise; none or at least two.
    pub order: Vec<Node>,
    /// Those and some clues, in their order round the cycle; none or at least three. Leg `i` leads on from waypoint `i`.
    pub waypoints: Vec<Node>,
    /// Whether every walk along a gap is known to alternate between two colours.
    pub is_bipartite: bool,
    /// Whether the colour of the start was picked freely, so each cycle also stands for its reverse.
    pub is_reversible: bool,
    /// Where only part of a board is held: the nodes with leaps to the rest, which need no edge.
    boundary: FixedBitSet,
}

impl Graph {
    /// `may_end` says where an end that is not given may lie.
    pub(crate) fn new(
        leaps: Leaps,
        problem: &Problem,
        may_end: impl Fn(End, Node) -> bool,
        control: &Control,
    ) -> Result<Self, Undecided> {
        let clues = clues(&leaps, problem);
        let (order, waypoints) = order_and_waypoints(&leaps, problem);
        let Leaps { cells, mut edges, mut boundary } = leaps;
        let cell_count = cells.len() as Node;
        let length = cell_count + if problem.closed { 0 } else { 2 };
        if !problem.closed {
            edges.push([cell_count, cell_count + 1]);
            for (dummy, end) in (cell_count..).zip(End::BOTH) {
                let given = problem.cell_of(end);
                for (node, &cell) in (0..).zip(&cells) {
                    control.check_at_step(node as usize)?;
                    if given.map_or_else(|| may_end(end, node), |given| given == cell) {
                        edges.push([node, dummy]);
                    }
                }
                if given.is_none() && !boundary.is_empty() {
                    boundary.push(dummy);
                }
            }
        }

        // Two clues are joined if their positions follow each other, and cannot be otherwise.
        let mut positions = filled(NONE, length as usize, control)?;
        for clue in &clues {
            positions[clue.node as usize] = clue.position;
        }
        let apart = |nodes: [Node; 2]| {
            let [a, b] = nodes.map(|node| positions[node as usize]);
            (a != NONE && b != NONE).then(|| a.abs_diff(b).min(length - a.abs_diff(b)))
        };
        let is_join = |[a, b]: [Node; 2]| {
            let pair = || Some([*cells.get(a as usize)?, *cells.get(b as usize)?]);
            !problem.joins.is_empty() && pair().is_some_and(|pair| problem.joins.binary_search(&pair).is_ok())
        };
        let mut fixed_edges = Vec::new();
        let mut kept = 0;
        for index in 0..edges.len() {
            control.check_at_step(index)?;
            match apart(edges[index]) {
                Some(1) => fixed_edges.push(kept as Edge),
                Some(_) => continue,
                None if is_join(edges[index]) => fixed_edges.push(kept as Edge),
                None => {}
            }
            edges[kept] = edges[index];
            kept += 1;
        }
        edges.truncate(kept);

        let model = if Gap::between(&clues, length).nth(1).is_some() { Model::Positions } else { Model::Edges };
        Ok(Self {
            adjacency: Adjacency::new(length as usize, edges, control)?,
            cells,
            fixed_edges,
            clues,
            model,
            has_joins: !problem.joins.is_empty(),
            order,
            waypoints,
            is_bipartite: false,
            is_reversible: false,
            boundary: boundary.into_iter().map(|node| node as usize).collect(),
        })
    }

    /// Builds a graph with one dummy and no clues, so that a tour and its reverse are one cycle. The problem may give only its ends.
    pub(crate) fn with_outside(leaps: Leaps, problem: &Problem, control: &Control) -> Result<Self, Undecided> {
        let outside = leaps.cells.len() as Node;
        let ends = problem.givens.iter().filter(|_| !problem.closed).filter_map(|given| leaps.node(given.cell));
        let fixed_edges = ends.map(|node| leaps.edges.len() as Edge + node).collect();
        let Leaps { cells, mut edges, .. } = leaps;
        edges.extend((0..outside).filter(|_| !problem.closed).map(|node| [node, outside]));
        Ok(Self::bare(Adjacency::new(cells.len() + usize::from(!problem.closed), edges, control)?, cells, fixed_edges))
    }

    /// Keeps just the dummies and these sorted nodes, and the edges among them that are live. It has no clues and no order.
    pub(crate) fn part(
        &self,
        nodes: &[Node],
        is_live: impl Fn(Edge) -> bool,
        control: &Control,
    ) -> Result<Self, Undecided> {
        let cells = self.path(nodes);
        let nodes = Vec::from_iter(nodes.iter().copied().chain(self.dummies()));
        let mut edges = Vec::new();
        let mut boundary = FixedBitSet::with_capacity(nodes.len());
        let mut fixed_edges = Vec::new();
        for (from, &node) in nodes.iter().enumerate() {
            control.check_at_step(from)?;
            for link in self.links(node).iter().filter(|link| is_live(link.edge)) {
                match nodes.binary_search(&link.to) {
                    Ok(to) if to > from => {
                        fixed_edges.extend((self.is_dummy(node)).then_some(edges.len() as Edge));
                        edges.push([from as Node, to as Node]);
                    }
                    Ok(_) => {}
                    Err(_) => boundary.insert(from),
                }
            }
        }
        Ok(Self { boundary, ..Self::bare(Adjacency::new(nodes.len(), edges, control)?, cells, fixed_edges) })
    }

    /// A graph with no clues, no order and no boundary.
    fn bare(adjacency: Adjacency, cells: Vec<Cell>, fixed_edges: Vec<Edge>) -> Self {
        Self {
            adjacency,
            cells,
            fixed_edges,
            clues: Vec::new(),
            model: Model::Edges,
            has_joins: false,
            order: Vec::new(),
            waypoints: Vec::new(),
            is_bipartite: false,
            is_reversible: false,
            boundary: FixedBitSet::new(),
        }
    }

    /// Estimates the memory that a search needs for each cell.
    pub(crate) fn bytes_per_cell(problem: &Problem) -> u64 {
        const PER_NODE: u64 = 90;
        const PER_LINK: u64 = 14;
        PER_NODE + PER_LINK * problem.topology.most_neighbours() as u64
    }

    /// The cell of a node, unless it is a dummy.
    pub(crate) fn cell(&self, node: Node) -> Option<Cell> {
        self.cells.get(node as usize).copied()
    }

    /// The node of a free cell.
    pub(crate) fn node(&self, cell: Cell) -> Option<Node> {
        self.cells.binary_search(&cell).ok().map(|node| node as Node)
    }

    pub(crate) fn is_dummy(&self, node: Node) -> bool {
        node as usize >= self.cells.len()
    }

    pub(crate) fn dummies(&self) -> std::ops::Range<Node> {
        self.cells.len() as Node..self.len() as Node
    }

    /// Converts a position to a step. A dummy has step 0, or one more than the last.
    pub(crate) fn step_at(&self, position: u32) -> u64 {
        u64::from(position) + u64::from(self.dummies().is_empty())
    }

    /// The position so many further round the cycle, for at most one lap.
    #[inline]
    pub(crate) fn ahead(&self, position: u32, leaps: u32) -> u32 {
        let further = position + leaps;
        further.checked_sub(self.len() as u32).unwrap_or(further)
    }

    /// Returns the position before this one, and the one after.
    #[inline]
    pub(crate) fn beside(&self, position: u32) -> [u32; 2] {
        [self.ahead(position, self.len() as u32 - 1), self.ahead(position, 1)]
    }

    pub(crate) fn is_whole_board(&self) -> bool {
        self.boundary.is_empty()
    }

    #[inline]
    pub(crate) fn is_boundary(&self, node: Node) -> bool {
        self.boundary.contains(node as usize)
    }

    pub(crate) fn gaps(&self) -> impl Iterator<Item = Gap> + '_ {
        Gap::between(&self.clues, self.len() as u32)
    }

    /// Whether each cycle of edges stands for two numberings, one in each direction.
    pub(crate) fn numbers_both_ways(&self) -> bool {
        self.order.is_empty() && (self.is_reversible || self.clues.len() == 1)
    }

    /// The leg that joins two waypoints, given by their indices, if they follow each other.
    pub(crate) fn leg_between(&self, a: u32, b: u32) -> Option<u32> {
        [(a, b), (b, a)]
            .into_iter()
            .find(|&(from, to)| (from + 1) % self.waypoints.len() as u32 == to)
            .map(|(from, _)| from)
    }

    pub(crate) fn keeps_order(&self, cycle: &[Node]) -> bool {
        let mut nodes = cycle.iter();
        self.order.iter().all(|wanted| nodes.any(|node| node == wanted))
    }

    /// Returns the edge that a map of the cells carries each edge to, or `NONE`. An edge to a dummy stays.
    pub(crate) fn edge_images(&self, image: impl Fn(Cell) -> Cell, control: &Control) -> Result<Vec<Edge>, Undecided> {
        let node_image = |node: usize| self.node(image(self.cells[node]));
        let images = tabulated(self.cells.len(), node_image, control)?;
        let edge_image = |edge: usize| match self.edges[edge] {
            [_, b] if self.is_dummy(b) => Some(edge as Edge),
            [a, b] => self.edge_between(images[a as usize]?, images[b as usize]?),
        };
        tabulated(self.edges.len(), |edge| edge_image(edge).unwrap_or(NONE), control)
    }

    /// Walks a cycle, given each node's two neighbours, so that the first clue is in its position.
    /// Of the two directions, this returns one that suits the clues, or else the order, if either does.
    pub(crate) fn cycle(&self, neighbours: impl Fn(Node) -> [Node; 2], control: &Control) -> Result<Cycle, Undecided> {
        let first = self.clues.first().copied().unwrap_or(Clue { position: 0, node: 0 });
        let mut previous = neighbours(first.node)[0];
        let mut node = first.node;
        let step = |_| {
            let [a, b] = neighbours(node);
            let next = if a == previous { b } else { a };
            previous = std::mem::replace(&mut node, next);
            previous
        };
        let mut cycle = tabulated(self.len(), step, control)?;
        cycle.rotate_right(first.position as usize);
        let suits_clues = self.clues.iter().take(3).all(|clue| cycle[clue.position as usize] == clue.node);
        if !suits_clues || self.clues.len() == 1 && !self.keeps_order(&cycle) {
            self.reverse(&mut cycle);
        }
        Ok(cycle)
    }

    /// Does what [`cycle`](Self::cycle) does, given whether each edge is in the cycle.
    pub(crate) fn cycle_of_edges(&self, is_taken: impl Fn(Edge) -> bool) -> Cycle {
        let neighbours = |node| {
            let mut taken = self.links(node).iter().filter(|link| is_taken(link.edge));
            [(); 2].map(|()| taken.next().map_or(NONE, |link| link.to))
        };
        unlimited(|control| self.cycle(neighbours, control))
    }

    /// Reverses a cycle about its first clue.
    pub(crate) fn reverse(&self, cycle: &mut [Node]) {
        let pivot = self.clues.first().map_or(0, |clue| clue.position as usize);
        cycle.rotate_left(pivot);
        cycle[1..].reverse();
        cycle.rotate_right(pivot);
    }

    /// The cells of a cycle, from step 1.
    pub(crate) fn path(&self, cycle: &[Node]) -> Vec<Cell> {
        cycle.iter().filter_map(|&node| self.cell(node)).collect()
    }
}

impl Deref for Graph {
    type Target = Adjacency;

    #[inline]
    fn deref(&self) -> &Adjacency {
        &self.adjacency
    }
}

fn clues(leaps: &Leaps, problem: &Problem) -> Vec<Clue> {
    let cell_count = leaps.cells.len() as u32;
    let mut clues = Vec::new();
    for given in &problem.givens {
        // The graph may hold only part of the board; the end is its last cell all the same.
        let step = if given.step == problem.length() { cell_count } else { given.step as u32 };
        let position = step - u32::from(problem.closed);
        clues.extend(leaps.node(given.cell).map(|node| Clue { position, node }));
    }
    if !problem.closed {
        clues.push(Clue { position: 0, node: cell_count });
        clues.push(Clue { position: cell_count + 1, node: cell_count + 1 });
    }
    clues.sort_unstable();
    clues
}

fn order_and_waypoints(leaps: &Leaps, problem: &Problem) -> (Vec<Node>, Vec<Node>) {
    let [start, end] = [problem.start(), problem.end()];
    let inner = problem.inner_via();
    if inner.is_empty() {
        return Default::default();
    }
    // The second step of a closed tour settles its direction.
    let second = problem
        .givens
        .get(1)
        .filter(|given| start.is_some() && given.step == 2 && !inner.contains(&given.cell))
        .map(|given| given.cell);
    let cells = start.iter().chain(&second).chain(&inner).chain(&end);
    let mut waypoints = Vec::from_iter(cells.filter_map(|&cell| leaps.node(cell)));
    if !problem.closed {
        waypoints.insert(0, leaps.cells.len() as Node);
        waypoints.push(leaps.cells.len() as Node + 1);
    }
    if waypoints.len() < 3 {
        waypoints.clear();
    }
    (inner.iter().filter_map(|&cell| leaps.node(cell)).collect(), waypoints)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::examples;

    #[test]
    fn only_several_gaps_need_positions() {
        let leaps_of_gaps = |graph: &Graph| Vec::from_iter(graph.gaps().map(|gap| gap.leaps));
        let game = examples::graph(&examples::drawn("wazir", false, &["12.", "..."]));
        assert_eq!((game.model, leaps_of_gaps(&game)), (Model::Edges, vec![5]));
        let puzzle = examples::graph(&examples::drawn("wazir", true, &["2..", "..5"]));
        assert_eq!((puzzle.model, leaps_of_gaps(&puzzle)), (Model::Positions, vec![3, 3]));
    }
}
