//! Step → cell: the tour as a list of stretches, each a repeated list of strands, each a repeated
//! list of cells.
//!
//! ```text
//! stretch:  for i in 0..rows of blocks
//! strand:       for j in 0..blocks in the row
//!                   cells of one block, moved i blocks down and j across
//! ```
//!
//! What does not repeat is a loop that runs once, so every look-up is two look-ups of a range and two divisions.

use super::Flaw;
use super::starts::Starts;
use super::trace::Item;
use crate::Cell;
use crate::divisor::Divisor;
use crate::engine::model::Topology;

/// A loop repeats a body of steps, moved further at each turn.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    /// One turn has so many steps.
    pub length: Divisor,
    pub count: u32,
    /// Rows and columns from one turn to the next.
    pub shift: [i64; 2],
    /// Where its body begins: among the strands' starts for a stretch, among the cells for a strand.
    body: u64,
}

impl Loop {
    #[inline]
    fn moved(&self, cell: Cell, turns: u64) -> Cell {
        // The true result is on the board, so arithmetic modulo 2^32 gives it.
        let by = |line: u32, shift: i64| line.wrapping_add((shift as u32).wrapping_mul(turns as u32));
        Cell::new(by(cell.row, self.shift[0]), by(cell.col, self.shift[1]))
    }
}

/// This lays loops end to end while a program is built.
#[derive(Default)]
struct LoopList {
    starts: Vec<u64>,
    loops: Vec<Loop>,
    total: u64,
}

impl LoopList {
    fn push(&mut self, length: u64, body: u64, repeat: Option<(u32, [i64; 2])>) {
        let (count, shift) = repeat.unwrap_or((1, [0; 2]));
        self.starts.push(self.total);
        self.loops.push(Loop { length: Divisor::new(length), count, shift, body });
        self.total += length * u64::from(count);
    }

    fn finish(self) -> Loops {
        Loops { starts: Starts::new(self.starts, self.total), loops: self.loops }
    }
}

struct Loops {
    starts: Starts,
    loops: Vec<Loop>,
}

impl Loops {
    /// The loop that holds an index, its turn, and the place in its body.
    #[inline(always)]
    fn locate(&self, index: u64) -> (&Loop, u64, u64) {
        let (found, offset) = self.starts.locate(index);
        let (turn, rest) = self.loops[found].length.div_rem(offset);
        (&self.loops[found], turn, rest)
    }

    /// The loops that begin in a range of indices, each with its offset in the range.
    fn within(&self, first: u64, length: u64) -> impl Iterator<Item = (u64, &Loop)> {
        let from = self.starts.all().partition_point(|&start| start < first);
        let offsets = self.starts.all()[from..].iter().map(move |start| start - first);
        offsets.take_while(move |&offset| offset < length).zip(&self.loops[from..])
    }
}

/// The cells that one strand of one stretch stands for.
pub(super) struct Lattice<'a> {
    pub cells: &'a [Cell],
    /// The first cell has this index in the tour, from 0.
    pub index: u64,
    pub loops: [&'a Loop; 2],
}

pub(super) struct Program {
    stretches: Loops,
    strands: Loops,
    cells: Vec<Cell>,
}

impl Program {
    pub(super) fn new(items: &[Item]) -> Self {
        let [mut stretches, mut strands] = [(); 2].map(|()| LoopList::default());
        let mut cells = Vec::new();
        for (body, repeat) in loops_of(items) {
            let first_strand = strands.total;
            for (items, repeat) in loops_of(body) {
                strands.push(items.len() as u64, cells.len() as u64, repeat);
                cells.extend(items.iter().map(|item| item.cell));
            }
            stretches.push(strands.total - first_strand, first_strand, repeat);
        }
        Self { stretches: stretches.finish(), strands: strands.finish(), cells }
    }

    /// `index` counts from 0.
    #[inline(always)]
    pub(super) fn cell_at(&self, index: u64) -> Cell {
        let (stretch, outer, rest) = self.stretches.locate(index);
        let (strand, inner, rest) = self.strands.locate(stretch.body + rest);
        stretch.moved(strand.moved(self.cells[(strand.body + rest) as usize], inner), outer)
    }

    /// Looks up many steps, which count from 1. One look-up is a long chain of loads and products; in stages, many overlap.
    pub(super) fn cells_at(&self, steps: &[u64], out: &mut [Cell]) {
        const BLOCK: usize = 256;
        let mut places = [0; BLOCK];
        for (steps, out) in steps.chunks(BLOCK).zip(out.chunks_mut(BLOCK)) {
            for ((step, place), moved) in steps.iter().zip(&mut places).zip(&mut *out) {
                let (stretch, outer, rest) = self.stretches.locate(step - 1);
                *place = stretch.body + rest;
                *moved = stretch.moved(Cell::default(), outer);
            }
            for (&place, moved) in places.iter().zip(out) {
                let (strand, inner, rest) = self.strands.locate(place);
                let cell = strand.moved(self.cells[(strand.body + rest) as usize], inner);
                *moved = Cell::new(cell.row.wrapping_add(moved.row), cell.col.wrapping_add(moved.col));
            }
        }
    }

    pub(super) fn fill(&self, mut index: u64, mut out: &mut [Cell]) {
        while !out.is_empty() {
            let (stretch, outer, rest) = self.stretches.locate(index);
            let (strand, first_turn, mut skip) = self.strands.locate(stretch.body + rest);
            for turn in first_turn..u64::from(strand.count) {
                let cells = &self.cells_of(strand)[std::mem::take(&mut skip) as usize..];
                let Some(part) = out.split_off_mut(..cells.len().min(out.len())).filter(|part| !part.is_empty()) else {
                    return;
                };
                let by = stretch.moved(strand.moved(Cell::default(), turn), outer);
                for (slot, cell) in part.iter_mut().zip(cells) {
                    *slot = Cell::new(cell.row.wrapping_add(by.row), cell.col.wrapping_add(by.col));
                }
                index += part.len() as u64;
            }
        }
    }

    fn cells_of(&self, strand: &Loop) -> &[Cell] {
        &self.cells[strand.body as usize..][..strand.length.get() as usize]
    }

    pub(super) fn lattices(&self) -> impl Iterator<Item = Lattice<'_>> {
        self.stretches.within(0, u64::MAX).flat_map(move |(start, stretch)| {
            let strands = self.strands.within(stretch.body, stretch.length.get());
            strands.map(move |(offset, strand)| Lattice {
                cells: self.cells_of(strand),
                index: start + offset,
                loops: [stretch, strand],
            })
        })
    }

    /// Checks one move of each sort; all others are shifted copies of these.
    pub(super) fn check_leaps(&self, topology: &Topology) -> Result<(), Flaw> {
        let leaps_to = |index: u64| {
            index == 0
                || index >= self.stretches.starts.end()
                || topology.joins(self.cell_at(index - 1), self.cell_at(index))
        };
        let sound = self.lattices().all(|Lattice { cells, index, loops }| {
            cells.windows(2).all(|pair| topology.joins(pair[0], pair[1]))
                && leaps_to(index)
                && loops.iter().all(|turn| leaps_to(index.saturating_add(turn.length.get())))
        });
        if sound { Ok(()) } else { Err(Flaw("a move is no leap")) }
    }
}

/// Each repeat's body with its count and shift, and each run of plain cells between.
fn loops_of(items: &[Item]) -> impl Iterator<Item = (&[Item], Option<(u32, [i64; 2])>)> {
    items.chunk_by(|a, b| a.repeat.is_none() && b.repeat.is_none()).map(|chunk| match &chunk[0].repeat {
        Some(repeat) => (&repeat.body[..], Some((repeat.count, repeat.shift))),
        None => (chunk, None),
    })
}
