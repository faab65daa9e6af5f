//! A tour held cell by cell.

use super::Flaw;
use crate::engine::model::Topology;
use crate::{Cell, Size};

pub(crate) struct Listed {
    size: Size,
    pub cells: Vec<Cell>,
    /// The steps of the cells are in reading order, and a hole has step 0.
    steps: Vec<u32>,
}

impl Listed {
    /// Succeeds only if the cells are on the board, different, and each a leap from the last.
    pub(crate) fn new(cells: Vec<Cell>, topology: &Topology) -> Result<Self, Flaw> {
        let size = topology.size();
        let mut steps = vec![0; size.area() as usize];
        for (step, &cell) in (1..).zip(&cells) {
            if !topology.contains(cell) || std::mem::replace(&mut steps[size.index(cell)], step) != 0 {
                return Err(Flaw("it leaves the board or visits a cell twice"));
            }
        }
        if cells.is_empty() || !cells.windows(2).all(|pair| topology.joins(pair[0], pair[1])) {
            return Err(Flaw("a move is no leap"));
        }
        Ok(Self { size, cells, steps })
    }

    #[inline]
    pub(super) fn row(&self, first: Cell, width: usize) -> &[u32] {
        &self.steps[self.size.index(first)..][..width]
    }
}
