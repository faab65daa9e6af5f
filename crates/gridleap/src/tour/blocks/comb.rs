//! One attempt: decide what each block holds, solve the blocks, and draw them on a sheet.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::bands::Bands;
use super::splice::{Block, Half, splice};
use crate::board::Offset;
use crate::tour::dice::Dice;
use crate::tour::layout::{Plan, Sheet};
use crate::tour::obstacles;
use crate::tour::reason::Halt;
use crate::tour::search::Searcher;
use crate::tour::task::Task;
use crate::{Board, Cell, Control, Size, Undecided};

/// A block of the sheet: its run of rows and its run of columns.
type Tile = [usize; 2];
/// The two ends of a path, where they are fixed. `None` in place of this is a loop.
type Ends = [Option<Cell>; 2];

/// How one leg of the chain goes from each block to the next.
#[derive(Clone, Copy)]
struct Door {
    /// The cell that it leaves from: its line across the leg, and its distance from the cut.
    line: u32,
    depth: u32,
    leap: Offset,
}

pub(super) struct Comb<'a> {
    task: &'a Task<'a>,
    bands: [Bands; 2],
    ends: Option<Ends>,
    /// From the start's block along its row to the end's column, then along that to the end's block.
    chain: Vec<Tile>,
    doors: [Option<Door>; 2],
    effort: u64,
}

impl<'a> Comb<'a> {
    pub(super) fn new(
        task: &'a Task,
        bands: [Bands; 2],
        ends: Option<Ends>,
        effort: u64,
        dice: &mut Dice,
    ) -> Option<Self> {
        let mut tile = [0, 1].map(|axis| bands[axis].marked[0]);
        let mut comb = Self { task, bands, ends, chain: vec![tile], doors: [None; 2], effort };
        for axis in [1, 0] {
            let goal = comb.bands[axis].marked[1];
            if tile[axis] != goal {
                comb.doors[axis] = Some(comb.door(tile, axis, goal > tile[axis], dice)?);
            }
            while tile[axis] != goal {
                tile[axis] = if goal > tile[axis] { tile[axis] + 1 } else { tile[axis] - 1 };
                comb.chain.push(tile);
            }
        }
        Some(comb)
    }

    fn size(&self, tile: Tile) -> Size {
        let [rows, cols] = [0, 1].map(|axis| self.bands[axis].axis.runs[tile[axis]].width);
        Size::of(rows, cols)
    }

    /// The top left cell of a tile's first copy on the board.
    fn origin(&self, tile: Tile) -> Cell {
        let [row, col] = [0, 1].map(|axis| self.bands[axis].axis.runs[tile[axis]].start);
        Cell::new(row, col)
    }

    fn on_sheet(&self, tile: Tile, cell: Cell) -> Cell {
        let [row, col] = [0, 1].map(|axis| self.bands[axis].axis.runs[tile[axis]].source);
        Cell::new(row + cell.row, col + cell.col)
    }

    /// A random door out of a tile, away from the corners if it can be.
    fn door(&self, tile: Tile, axis: usize, forward: bool, dice: &mut Dice) -> Option<Door> {
        let breadth = self.bands[1 - axis].axis.runs[tile[1 - axis]].width as usize;
        (0..200).find_map(|tries| {
            let leap = dice.pick(self.task.piece.moves())?;
            let (along, sideways) = if axis == 0 { leap } else { (leap.1, leap.0) };
            let line = if tries < 20 { breadth / 4 + dice.below(breadth / 2) } else { dice.below(breadth) };
            let door = Door { line: line as u32, depth: dice.below(along.unsigned_abs() as usize) as u32, leap };
            if along == 0 || (along > 0) != forward || !(0..breadth as i64).contains(&(line as i64 + sideways)) {
                return None;
            }
            // Every block after the start's is even, so all are left on the colour of the end.
            let colour = self.origin(tile).colour() ^ self.exit(tile, axis, door).colour();
            let coloured = self.task.piece.changes_colour(self.task.size());
            self.task.end().filter(|end| !coloured || end.colour() == colour).map(|_| door)
        })
    }

    fn exit(&self, tile: Tile, axis: usize, door: Door) -> Cell {
        let along = if axis == 0 { door.leap.0 } else { door.leap.1 };
        let width = self.bands[axis].axis.runs[tile[axis]].width;
        let cell = Cell::new(if along > 0 { width - 1 - door.depth } else { door.depth }, door.line);
        if axis == 0 { cell } else { cell.transposed() }
    }

    /// The leap from a block of the chain to the next: its cell in each, and the leap itself.
    fn passage(&self, index: usize) -> Option<([Cell; 2], Offset)> {
        let (from, to) = (*self.chain.get(index)?, *self.chain.get(index + 1)?);
        let axis = usize::from(from[0] == to[0]);
        let door = self.doors[axis]?;
        let exit = self.exit(from, axis, door);
        let (down, right) = self.on_sheet(to, Cell::default()).offset_to(self.on_sheet(from, exit));
        Some(([exit, Cell::new((down + door.leap.0) as u32, (right + door.leap.1) as u32)], door.leap))
    }

    /// The ends of the path that a tile holds, in its own cells.
    fn ends_in(&self, tile: Tile) -> Option<Ends> {
        let (ends, index) = (self.ends?, self.chain.iter().position(|&link| link == tile)?);
        let origin = self.origin(tile);
        let local = |end: Option<Cell>| end.map(|cell| Cell::new(cell.row - origin.row, cell.col - origin.col));
        let entry = index.checked_sub(1).and_then(|before| self.passage(before));
        Some([
            entry.map_or_else(|| local(ends[0]), |(cells, _)| Some(cells[1])),
            self.passage(index).map_or_else(|| local(ends[1]), |(cells, _)| Some(cells[0])),
        ])
    }

    fn solve(&self, size: Size, ends: Option<Ends>, dice: &mut Dice, control: &Control) -> Result<Option<Block>, Halt> {
        let board = Board::new(size);
        let task = Task::new(&board, self.task.piece, ends.is_none(), ends.unwrap_or_default())?;
        if size.area() < 2 || task.start().is_some() && task.start() == task.end() {
            return Ok(None);
        }
        obstacles::at_once(&task)?;
        let searcher = Searcher::new(&task, control)?;
        Ok(searcher.find(self.effort, dice, control)?.map(|ring| Block::new(size, searcher.path(&ring), task.closed)))
    }

    pub(super) fn plan(self, dice: &mut Dice, control: &Control) -> Result<Option<Plan>, Undecided> {
        let [rows, cols] = [0, 1].map(|axis| self.bands[axis].axis.runs.len());
        let mut tiles: Vec<Tile> = (0..rows).flat_map(|row| (0..cols).map(move |col| [row, col])).collect();
        // Small blocks first: they are the likeliest to fail, and the cheapest.
        tiles.sort_by_key(|&tile| self.size(tile).area());
        let (mut blocks, mut solved, mut block_of) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
        for &tile in &tiles {
            let (size, ends) = (self.size(tile), self.ends_in(tile));
            let index = *solved.entry((size.rows(), size.cols(), ends)).or_insert(blocks.len());
            if index == blocks.len() {
                match self.solve(size, ends, dice, control) {
                    Ok(Some(block)) => blocks.push(block),
                    Ok(None) | Err(Halt::Impossible(_)) => return Ok(None),
                    Err(Halt::Undecided(undecided)) => return Err(undecided),
                }
            }
            block_of.insert(tile, index);
        }
        Ok(self.draw(&mut blocks, &block_of, dice))
    }

    fn draw(&self, blocks: &mut [Block], block_of: &BTreeMap<Tile, usize>, dice: &mut Dice) -> Option<Plan> {
        let mut sheet = Sheet::new(self.task.piece, self.bands[0].axis.clone(), self.bands[1].axis.clone());
        for (&tile, &index) in block_of {
            for [from, to] in (0..).map_while(|place| blocks[index].leap(place)).take(blocks[index].path.len()) {
                sheet.join(self.on_sheet(tile, from), from.offset_to(to));
            }
        }
        for (index, &tile) in self.chain.iter().enumerate() {
            if let Some(([exit, _], leap)) = self.passage(index) {
                sheet.join(self.on_sheet(tile, exit), leap);
            }
        }
        let mut splices = BTreeMap::new();
        for (&near, axis) in block_of.keys().flat_map(|tile| [(tile, 0), (tile, 1)]) {
            let far = [near[0] + 1 - axis, near[1] + axis];
            let off_the_comb = axis == 0 && near[1] != self.bands[1].marked[1];
            let chained = self.chain.contains(&near) && self.chain.contains(&far);
            let Some(&other) = block_of.get(&far).filter(|_| !off_the_comb && !chained) else { continue };
            let pair = [block_of[&near], other];
            let halves: [Half; 2] = match splices.entry((pair, axis)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(unknown) => *unknown.insert(splice(blocks, pair, axis, self.task.piece, dice)?),
            };
            for (tile, Half { cells: [a, b], instead, .. }) in [near, far].into_iter().zip(halves) {
                sheet.replace(self.on_sheet(tile, a), Some(a.offset_to(b)), instead[0]);
                sheet.replace(self.on_sheet(tile, b), Some(b.offset_to(a)), instead[1]);
            }
        }
        let home = self.chain[0];
        let found_start = self.ends.map(|_| sheet.first_copy(self.on_sheet(home, blocks[block_of[&home]].path[0])));
        Some(sheet.walk(self.task.start().or(found_start), self.task.end()))
    }
}
