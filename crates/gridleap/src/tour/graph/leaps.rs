//! The cells of a board, numbered, and the leaps between them.

use super::{NONE, Node};
use crate::{Board, Cell, Piece, Size};

pub(crate) struct Leaps {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Each leap once, lower node first.
    pub edges: Vec<[Node; 2]>,
}

impl Leaps {
    pub(crate) fn on(board: &Board, piece: &Piece) -> Self {
        let size = board.size();
        let cells: Vec<Cell> = board.cells().collect();
        let mut nodes = vec![NONE; size.area() as usize];
        for (node, &cell) in (0..).zip(&cells) {
            nodes[size.index(cell)] = node;
        }
        let edges = edges(&cells, size, piece, |cell| Some(nodes[size.index(cell)]).filter(|&node| node != NONE));
        Self { cells, edges }
    }

    /// Some of the cells of a board that may be too large to list.
    pub(crate) fn among(mut cells: Vec<Cell>, size: Size, piece: &Piece) -> Self {
        cells.sort_unstable();
        cells.dedup();
        let mut leaps = Self { cells, edges: Vec::new() };
        leaps.edges = edges(&leaps.cells, size, piece, |cell| leaps.node(cell));
        leaps
    }

    pub(crate) fn node(&self, cell: Cell) -> Option<Node> {
        self.cells.binary_search(&cell).ok().map(|node| node as Node)
    }
}

fn edges(cells: &[Cell], size: Size, piece: &Piece, node: impl Fn(Cell) -> Option<Node>) -> Vec<[Node; 2]> {
    let onward = &piece.moves()[piece.moves().len() / 2..];
    let mut edges = Vec::with_capacity(cells.len() * onward.len());
    for (from, &cell) in (0..).zip(cells) {
        edges.extend(onward.iter().filter_map(|&offset| node(size.moved(cell, offset)?)).map(|to| [from, to]));
    }
    edges
}
