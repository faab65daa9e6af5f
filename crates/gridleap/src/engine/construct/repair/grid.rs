//! The leaps of a board that is not wrapped, as one bit for each move of each cell. A node is a cell's index.

use crate::cell::Offset;
use crate::engine::graph::Node;
use crate::engine::model::Topology;
use crate::engine::random::Rng;
use crate::engine::search::Neighbours;
use crate::{Cell, Control, Size, Undecided};

/// Each of the piece's moves has one bit.
type Moves = u16;
pub(super) const MOST_MOVES: usize = Moves::BITS as usize;

pub(super) struct Grid {
    size: Size,
    is_bipartite: bool,
    /// A fixed edge joins these two, whether or not they are a leap apart, and so closes the tour into a cycle.
    pub ends: [Node; 2],
    move_count: usize,
    /// Each move adds its stride to a node.
    strides: [i32; MOST_MOVES],
    /// Each node can make these moves. A hole has none.
    allowed: Vec<Moves>,
}

impl Grid {
    pub(super) fn new(topology: &Topology, ends: [Cell; 2], control: &Control) -> Result<Self, Undecided> {
        let size = topology.size();
        let moves = topology.piece().moves();
        let staying_on = |lines: u32, shift: fn(&Offset) -> i64| {
            Vec::from_iter((0..i64::from(lines)).map(|line| {
                let stays = |offset| (0..i64::from(lines)).contains(&(line + shift(offset)));
                moves.iter().rev().fold(0, |set: Moves, offset| set << 1 | Moves::from(stays(offset)))
            }))
        };
        let [rows, cols] = [staying_on(size.rows(), |offset| offset.0), staying_on(size.cols(), |offset| offset.1)];
        let mut allowed = Vec::with_capacity(size.area() as usize);
        for row in rows {
            allowed.extend(cols.iter().map(|col| row & col));
        }
        let mut strides = [0; MOST_MOVES];
        for (stride, (down, right)) in strides.iter_mut().zip(moves) {
            *stride = (down * i64::from(size.cols()) + right) as i32;
        }

        // The moves are sorted, so they read backwards as their opposites.
        let mut forbid = |from: Cell, to: Cell, index: usize| {
            allowed[size.index(from)] &= !(1 << index);
            allowed[size.index(to)] &= !(1 << (moves.len() - 1 - index));
        };
        for (done, hole) in topology.shape().holes().enumerate() {
            control.check_at_step(done)?;
            for (index, &offset) in moves.iter().enumerate() {
                if let Some(to) = size.moved(hole, offset) {
                    forbid(hole, to, index);
                }
            }
        }
        for (done, [a, b]) in topology.shape().walls().chain([ends]).enumerate() {
            control.check_at_step(done)?;
            if let Ok(index) = moves.binary_search(&a.offset_to(b)) {
                forbid(a, b, index);
            }
        }
        let ends = ends.map(|end| size.index(end) as Node);
        Ok(Self { size, is_bipartite: topology.changes_colour(), ends, move_count: moves.len(), strides, allowed })
    }

    /// Counts the cells that have at least two edges.
    pub(super) fn passable_count(&self) -> usize {
        let has_two = |moves: Moves| moves & moves.wrapping_sub(1) != 0;
        let ends = self.ends.iter().filter(|&&end| self.allowed[end as usize].is_power_of_two());
        self.allowed.iter().filter(|&&moves| has_two(moves)).count() + ends.count()
    }

    #[inline]
    pub(super) fn cell_at(&self, node: Node) -> Cell {
        Cell::new(node / self.size.cols(), node % self.size.cols())
    }

    /// Returns where the node's moves land, from the move with index `first` on.
    #[inline]
    fn landings(&self, node: Node, first: u32) -> impl Iterator<Item = Node> {
        let mut moves = self.allowed[node as usize].rotate_right(first);
        std::iter::from_fn(move || {
            let index = (moves.trailing_zeros() + first) % Moves::BITS;
            moves &= moves.checked_sub(1)?;
            Some(node.wrapping_add_signed(self.strides[index as usize]))
        })
    }
}

impl<'a> Neighbours for &'a Grid {
    fn node_bound(self) -> usize {
        self.allowed.len()
    }

    fn nodes(self) -> impl Iterator<Item = Node> {
        (0..self.allowed.len() as Node).filter(|&node| self.allowed[node as usize] != 0)
    }

    fn cell(self, node: Node) -> Option<Cell> {
        Some(self.cell_at(node))
    }

    fn is_bipartite(self) -> bool {
        self.is_bipartite
    }

    fn fixed_degree(self, node: Node) -> usize {
        usize::from(self.ends.contains(&node))
    }

    fn neighbours(self, node: Node) -> impl Iterator<Item = Node> {
        self.landings(node, 0)
    }

    fn rotated_neighbours(self, node: Node, rng: &mut Rng) -> impl Iterator<Item = Node> + use<'a> {
        self.landings(node, rng.below(self.move_count) as u32)
    }

    #[inline]
    fn joins(self, a: Node, b: Node) -> bool {
        let stride = b.wrapping_sub(a) as i32;
        let mut moves = 0;
        for (index, &other) in self.strides.iter().enumerate() {
            moves |= Moves::from(other == stride) << index;
        }
        self.allowed[a as usize] & moves != 0
    }
}
