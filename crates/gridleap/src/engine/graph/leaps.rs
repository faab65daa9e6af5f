//! The cells of a topology, numbered, and the leaps between them.

use super::{NONE, Node};
use crate::engine::model::Topology;
use crate::engine::pace::filled;
use crate::{Cell, Control, Undecided};

#[derive(Clone)]
pub(crate) struct Leaps {
    /// The cells are numbered in reading order.
    pub cells: Vec<Cell>,
    /// Each leap occurs once, with its lower node first.
    pub edges: Vec<[Node; 2]>,
    /// Where only part of the board is held: the nodes with leaps to the rest.
    pub boundary: Vec<Node>,
}

impl Leaps {
    pub(crate) fn of(topology: &Topology, control: &Control) -> Result<Self, Undecided> {
        let size = topology.size();
        let mut cells = Vec::with_capacity(topology.cell_count() as usize);
        let mut nodes = filled(NONE, size.area() as usize, control)?;
        for cell in topology.cells() {
            control.check_at_step(cells.len())?;
            nodes[size.index(cell)] = cells.len() as Node;
            cells.push(cell);
        }
        let edges = edges(topology, &cells, |cell| Some(nodes[size.index(cell)]), control)?;
        Ok(Self { cells, edges, boundary: Vec::new() })
    }

    /// Some of the cells of a board that may be too large to list.
    pub(crate) fn among(topology: &Topology, mut cells: Vec<Cell>, control: &Control) -> Result<Self, Undecided> {
        cells.sort_unstable();
        cells.dedup();
        let node = |cell: Cell| cells.binary_search(&cell).ok().map(|node| node as Node);
        let edges = edges(topology, &cells, node, control)?;
        let leads_out = |&from: &Node| topology.neighbours(cells[from as usize]).any(|next| node(next).is_none());
        let boundary = (0..cells.len() as Node).filter(leads_out).collect();
        Ok(Self { cells, edges, boundary })
    }

    pub(crate) fn node(&self, cell: Cell) -> Option<Node> {
        self.cells.binary_search(&cell).ok().map(|node| node as Node)
    }
}

fn edges(
    topology: &Topology,
    cells: &[Cell],
    node: impl Fn(Cell) -> Option<Node>,
    control: &Control,
) -> Result<Vec<[Node; 2]>, Undecided> {
    let mut edges = Vec::with_capacity(cells.len() * topology.most_neighbours() / 2);
    for (from, &cell) in (0..).zip(cells) {
        control.check_at_step(from as usize)?;
        for to in topology.later_neighbours(cell).filter_map(&node) {
            edges.push([from, to]);
        }
    }
    Ok(edges)
}
