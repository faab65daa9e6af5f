//! Antinodes in reading order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::fmt;
use std::iter::FusedIterator;

use super::lines::Line;
use super::marks::Marks;
use crate::cell::Offset;
use crate::{Cell, Size};

/// The antinodes of a board in reading order, from [`Antennas::antinodes`](super::Antennas::antinodes).
#[must_use]
pub struct Antinodes(Source);

enum Source {
    Marked(Size, fixedbitset::IntoOnes),
    Listed(std::vec::IntoIter<Cell>),
    /// The heap holds each progression's next cell, its step, and how many cells follow.
    Merged(BinaryHeap<Reverse<(Cell, Offset, u64)>>),
}

fn moved(cell: Cell, (down, right): Offset, times: u64) -> Cell {
    Cell::new((i64::from(cell.row) + down * times as i64) as u32, (i64::from(cell.col) + right * times as i64) as u32)
}

impl Antinodes {
    pub(super) fn marked(size: Size, marks: Marks) -> Self {
        Self(Source::Marked(size, marks.0.into_ones()))
    }

    pub(super) fn listed(cells: Vec<Cell>) -> Self {
        Self(Source::Listed(cells.into_iter()))
    }

    pub(super) fn along(lines: &[Line]) -> Self {
        let mut heap = Vec::new();
        for line in lines {
            for progression in &line.progressions {
                let first = moved(line.first, line.step, progression.first);
                let step = (line.step.0 * progression.stride as i64, line.step.1 * progression.stride as i64);
                heap.push(Reverse((first, step, progression.members_below(line.length) - 1)));
            }
        }
        Self(Source::Merged(heap.into()))
    }
}

impl Iterator for Antinodes {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let heap = match &mut self.0 {
            Source::Marked(size, marks) => return marks.next().map(|index| size.cell(index)),
            Source::Listed(cells) => return cells.next(),
            Source::Merged(heap) => heap,
        };
        let Reverse((cell, ..)) = *heap.peek()?;
        while let Some(mut top) = heap.peek_mut().filter(|top| top.0.0 == cell) {
            match top.0 {
                (_, _, 0) => _ = PeekMut::pop(top),
                (_, step, left) => top.0 = (moved(cell, step, 1), step, left - 1),
            }
        }
        Some(cell)
    }
}

impl FusedIterator for Antinodes {}

impl fmt::Debug for Antinodes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Antinodes").finish_non_exhaustive()
    }
}
