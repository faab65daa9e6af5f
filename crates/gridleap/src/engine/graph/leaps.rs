//! The cells of a topology, numbered, and the leaps between them.

use super::{NONE, Node};
use crate::Cell;
use crate::engine::model::Topology;

#[derive(Clone)]
pub(crate) struct Leaps {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Each leap once, lower node first.
    pub edges: Vec<[Node; 2]>,
    /// Where only part of the board is held: the nodes with leaps to the rest.
    pub boundary: Vec<Node>,
}

impl Leaps {
    pub(crate) fn of(topology: &Topology) -> Self {
        let size = topology.size();
        let cells: Vec<Cell> = topology.cells().collect();
        let mut nodes = vec![NONE; size.area() as usize];
        for (node, &cell) in (0..).zip(&cells) {
            nodes[size.index(cell)] = node;
        }
        let edges = edges(topology, &cells, |cell| Some(nodes[size.index(cell)]));
        Self { cells, edges, boundary: Vec::new() }
    }

    /// Some of the cells of a board that may be too large to list.
    pub(crate) fn among(topology: &Topology, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        cells.dedup();
        let node = |cell: Cell| cells.binary_search(&cell).ok().map(|node| node as Node);
        let edges = edges(topology, &cells, node);
        let leads_out = |&from: &Node| topology.neighbours(cells[from as usize]).any(|next| node(next).is_none());
        let boundary = (0..cells.len() as Node).filter(leads_out).collect();
        Self { cells, edges, boundary }
    }

    pub(crate) fn node(&self, cell: Cell) -> Option<Node> {
        self.cells.binary_search(&cell).ok().map(|node| node as Node)
    }
}

fn edges(topology: &Topology, cells: &[Cell], node: impl Fn(Cell) -> Option<Node>) -> Vec<[Node; 2]> {
    let mut edges = Vec::with_capacity(cells.len() * topology.most_neighbours() / 2);
    for (from, &cell) in (0..).zip(cells) {
        topology.later_neighbours(cell).filter_map(&node).for_each(|to| edges.push([from, to]));
    }
    edges
}
