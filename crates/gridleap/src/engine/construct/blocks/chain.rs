//! The blocks that hold paths: from the start's block along its row to the end's column, then along
//! that to the end's block.

use super::bands::{Grid, Tile};
use crate::Cell;
use crate::cell::Offset;
use crate::engine::model::Rectangle;
use crate::engine::random::Rng;

/// So many random doors are tried, and the first few keep away from the corners.
const DOOR_TRIES: u32 = 200;
const CENTRAL_TRIES: u32 = 20;

/// A block holds a cycle or a path. Its cells are counted from the block's corner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Contents {
    Cycle,
    /// The path has these two ends, where they are fixed.
    Path([Option<Cell>; 2]),
}

/// A door says how one leg of the chain goes from each block to the next.
#[derive(Clone, Copy)]
struct Door {
    /// The leap leaves from this line across the leg, `depth` cells from the cut.
    line: u32,
    depth: u32,
    leap: Offset,
}

/// A crossing is the leap from a block of the chain to the next, with its cell in each.
pub(super) struct Crossing {
    pub exit: Cell,
    entry: Cell,
    pub leap: Offset,
}

pub(super) struct Chain<'a> {
    pub rectangle: &'a Rectangle,
    pub grid: &'a Grid,
    /// A tour that is a cycle has no tiles in its chain.
    pub tiles: Vec<Tile>,
    /// The leg along each axis has one door.
    doors: [Option<Door>; 2],
}

impl<'a> Chain<'a> {
    pub(super) fn new(rectangle: &'a Rectangle, grid: &'a Grid, is_cycle: bool, rng: &mut Rng) -> Option<Self> {
        let mut tile = grid.0.each_ref().map(|bands| bands.start_run);
        let tiles = if is_cycle { Vec::new() } else { vec![tile] };
        let mut chain = Self { rectangle, grid, tiles, doors: [None; 2] };
        for axis in [1, 0] {
            let goal = grid.0[axis].end_run;
            if tile[axis] != goal {
                chain.doors[axis] = Some(chain.door(tile, axis, goal > tile[axis], rng)?);
            }
            while tile[axis] != goal {
                tile[axis] = if goal > tile[axis] { tile[axis] + 1 } else { tile[axis] - 1 };
                chain.tiles.push(tile);
            }
        }
        Some(chain)
    }

    /// Picks a random door out of a tile.
    fn door(&self, tile: Tile, axis: usize, is_forward: bool, rng: &mut Rng) -> Option<Door> {
        let breadth = self.grid.runs(tile)[1 - axis].width as usize;
        let end = self.rectangle.end()?;
        (0..DOOR_TRIES).find_map(|tries| {
            let leap = rng.pick(self.rectangle.piece().moves())?;
            let [along, sideways] = if axis == 0 { [leap.0, leap.1] } else { [leap.1, leap.0] };
            let line = if tries < CENTRAL_TRIES { breadth / 4 + rng.below(breadth / 2) } else { rng.below(breadth) };
            let door = Door { line: line as u32, depth: rng.below(along.unsigned_abs() as usize) as u32, leap };
            if along == 0 || (along > 0) != is_forward || !(0..breadth as i64).contains(&(line as i64 + sideways)) {
                return None;
            }
            // Every block after the start's is even, so all are left on the colour of the end.
            let colour = self.grid.origin(tile).colour() ^ self.exit(tile, axis, door).colour();
            (end.colour() == colour || !self.rectangle.topology.changes_colour()).then_some(door)
        })
    }

    fn exit(&self, tile: Tile, axis: usize, door: Door) -> Cell {
        let along = if axis == 0 { door.leap.0 } else { door.leap.1 };
        let width = self.grid.runs(tile)[axis].width;
        let cell = Cell::new(if along > 0 { width - 1 - door.depth } else { door.depth }, door.line);
        if axis == 0 { cell } else { cell.transposed() }
    }

    /// Returns the leap out of the block with this index, unless it is the last.
    pub(super) fn crossing(&self, index: usize) -> Option<Crossing> {
        let [from, to] = *self.tiles.get(index..)?.first_chunk()?;
        let axis = usize::from(from[0] == to[0]);
        let door = self.doors[axis]?;
        let exit = self.exit(from, axis, door);
        let (down, right) = self.grid.on_sheet(to, Cell::default()).offset_to(self.grid.on_sheet(from, exit));
        let entry = Cell::new((down + door.leap.0) as u32, (right + door.leap.1) as u32);
        Some(Crossing { exit, entry, leap: door.leap })
    }

    pub(super) fn contents(&self, tile: Tile) -> Contents {
        let Some(index) = self.tiles.iter().position(|&link| link == tile) else { return Contents::Cycle };
        let origin = self.grid.origin(tile);
        let local = |end: Option<Cell>| end.map(|cell| Cell::new(cell.row - origin.row, cell.col - origin.col));
        let entry = index.checked_sub(1).and_then(|before| self.crossing(before)).map(|crossing| crossing.entry);
        let exit = self.crossing(index).map(|crossing| crossing.exit);
        Contents::Path([entry.or_else(|| local(self.rectangle.start())), exit.or_else(|| local(self.rectangle.end()))])
    }
}
