//! A tour made of the tours of a few rectangles, each turned and moved into its place.

use std::sync::Arc;

use super::{Flaw, Layout};
use crate::engine::model::{Symmetry, Topology};
use crate::{Cell, Size};

/// A tour of a whole rectangle, and where that lies.
#[derive(Clone)]
pub(crate) struct Part {
    pub layout: Arc<Layout>,
    pub size: Size,
    /// The part is turned clockwise.
    pub quarter_turns: u32,
    /// The top left cell once it is turned. On a wrapped board the part may run over the edge.
    pub corner: Cell,
}

/// Steps of a part, from `first` to `last`, which may be the lower.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    pub part: usize,
    pub first: u64,
    pub last: u64,
}

impl Segment {
    pub(crate) fn len(self) -> u64 {
        self.first.abs_diff(self.last) + 1
    }

    /// The part's step that is so many into the segment.
    pub(crate) fn step(self, offset: u64) -> u64 {
        if self.first <= self.last { self.first + offset } else { self.first - offset }
    }

    pub(crate) fn reversed(self) -> Self {
        Self { first: self.last, last: self.first, ..self }
    }
}

#[derive(Clone)]
pub(crate) struct Assembled {
    size: Size,
    pub parts: Vec<Part>,
    pub segments: Vec<Segment>,
}

fn turned(mut size: Size, mut cell: Cell, quarter_turns: u32) -> Cell {
    for _ in 0..quarter_turns % 4 {
        cell = Symmetry::Quarter.turn(size, cell);
        size = size.transposed();
    }
    cell
}

/// `a + b` modulo the side, for both below it.
fn add(a: u32, b: u32, side: u32) -> u32 {
    ((u64::from(a) + u64::from(b)) % u64::from(side)) as u32
}

impl Part {
    fn extent(&self) -> Size {
        if self.quarter_turns % 2 == 1 { self.size.transposed() } else { self.size }
    }

    /// A cell of the board, counted from the corner, if the part covers it.
    fn offset_of(&self, board: Size, cell: Cell) -> Option<Cell> {
        let back = |line: u32, corner: u32, side: u32| add(line, side - corner, side);
        Some(Cell::new(back(cell.row, self.corner.row, board.rows()), back(cell.col, self.corner.col, board.cols())))
            .filter(|&offset| self.extent().contains(offset))
    }

    fn fits(&self, topology: &Topology) -> bool {
        let board = topology.size();
        let lines = [
            (self.corner.row, self.extent().rows(), board.rows()),
            (self.corner.col, self.extent().cols(), board.cols()),
        ];
        lines.into_iter().zip(topology.shape().periods()).all(|((first, count, side), period)| {
            first < side && count <= if period.is_some() { side } else { side - first }
        })
    }

    fn overlaps(&self, other: &Self, board: Size) -> bool {
        let lines = |part: &Self| [(part.corner.row, part.extent().rows()), (part.corner.col, part.extent().cols())];
        let pairs = lines(self).into_iter().zip(lines(other)).zip([board.rows(), board.cols()]);
        pairs.into_iter().all(|(((a, a_count), (b, b_count)), side)| {
            add(b, side - a, side) < a_count || add(a, side - b, side) < b_count
        })
    }
}

impl Assembled {
    /// Succeeds only if the parts, which are tours, tile the board, the segments use each step of
    /// each once, and each segment ends a leap from the next.
    pub(crate) fn new(parts: Vec<Part>, segments: Vec<Segment>, topology: &Topology) -> Result<Self, Flaw> {
        let size = topology.size();
        let is_apart = |index: usize| parts[..index].iter().all(|other| !parts[index].overlaps(other, size));
        let is_tiling = parts.iter().all(|part| part.fits(topology))
            && (0..parts.len()).all(is_apart)
            && parts.iter().map(|part| part.size.area()).sum::<u64>() == size.area();
        if !is_tiling || !topology.is_full() {
            return Err(Flaw("its parts do not cover the board"));
        }
        let mut sorted = Vec::from_iter(
            segments
                .iter()
                .map(|segment| (segment.part, segment.first.min(segment.last), segment.first.max(segment.last))),
        );
        sorted.sort_unstable();
        let mut used = vec![0; parts.len()];
        let follows = |&(part, low, high): &(usize, u64, u64)| {
            used.get_mut(part).is_some_and(|used| low.checked_sub(1) == Some(std::mem::replace(used, high)))
        };
        if !sorted.iter().all(follows) || !used.into_iter().eq(parts.iter().map(|part| part.size.area())) {
            return Err(Flaw("it misses a cell or visits one twice"));
        }
        let assembled = Self { size, parts, segments };
        let is_leap = |pair: &[Segment]| {
            topology
                .joins(assembled.cell_of(pair[0].part, pair[0].last), assembled.cell_of(pair[1].part, pair[1].first))
        };
        if assembled.segments.windows(2).all(is_leap) { Ok(assembled) } else { Err(Flaw("a move is no leap")) }
    }

    fn cell_of(&self, part: usize, step: u64) -> Cell {
        let part = &self.parts[part];
        let cell = turned(part.size, part.layout.cell_at(step), part.quarter_turns);
        Cell::new(add(part.corner.row, cell.row, self.size.rows()), add(part.corner.col, cell.col, self.size.cols()))
    }

    #[inline(never)]
    pub(crate) fn cell_at(&self, step: u64) -> Cell {
        let mut offset = step - 1;
        for segment in &self.segments {
            if offset < segment.len() {
                return self.cell_of(segment.part, segment.step(offset));
            }
            offset -= segment.len();
        }
        Cell::default()
    }

    #[inline(never)]
    pub(crate) fn step_at(&self, cell: Cell) -> u64 {
        let found = self.parts.iter().enumerate().find_map(|(index, part)| {
            let own = turned(part.extent(), part.offset_of(self.size, cell)?, 4 - part.quarter_turns % 4);
            Some((index, part.layout.step_at(own)))
        });
        let Some((part, step)) = found else { return 0 };
        let mut before = 0;
        for segment in &self.segments {
            let offset = step.abs_diff(segment.first);
            if segment.part == part && offset.max(step.abs_diff(segment.last)) < segment.len() {
                return before + offset + 1;
            }
            before += segment.len();
        }
        0
    }

    /// Numbers a closed tour again, from what is now this step.
    pub(crate) fn starting_at(mut self, step: u64) -> Self {
        let mut offset = step - 1;
        while offset >= self.segments[0].len() {
            offset -= self.segments[0].len();
            self.segments.rotate_left(1);
        }
        if offset > 0 {
            let split = self.segments[0];
            self.segments[0].first = split.step(offset);
            self.segments.push(Segment { last: split.step(offset - 1), ..split });
        }
        self
    }

    pub(crate) fn reversed(mut self) -> Self {
        self.segments = self.segments.into_iter().rev().map(Segment::reversed).collect();
        self
    }
}
