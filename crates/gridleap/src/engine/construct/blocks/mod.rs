//! Divide and conquer (Conrad, Hindrichs, Morsy and Wegener, 1994), for any piece: small blocks are
//! solved by patching, and spliced along a spanning tree in the shape of a comb.
//!
//! ```text
//! o─o─o─o─o─o     Each o is a block with a cycle, and each ─ or │ a splice. Between a chosen
//!         │       start S and end E runs a chain (═ ║) of blocks that hold paths instead, each
//! o─S═o═o═o─o     entered where the last was left. A splice merges a cycle into what it touches,
//!         ║       and a tree never touches a block twice, so all that is left is one path.
//! o─o─o─o─E─o
//! ```
//!
//! Take the knight's closed tour of 600×600. The bands are 6 wide, so there are 10,000 blocks, all alike,
//! and one cycle on 6×6 serves them all. One splice joins every block to its right neighbour, and
//! another joins the rows down the last column. The sheet holds each stretch of equal blocks just three
//! times (first, middle, last), so neither the work nor the plan grows with the board.
//!
//! An attempt can fail; the next tries other block sizes, cuts and entries.

mod bands;
mod chain;
mod comb;
mod splice;

use bands::{Bands, Grid};
use chain::Chain;

use crate::engine::layout::Plan;
use crate::engine::model::Rectangle;
use crate::engine::random::{Rng, Variety};
use crate::{Control, Undecided};

/// A sheet may have this many cells at most.
const LARGEST_SHEET: u64 = 1 << 22;
/// Tracing a sheet and building its tables take about this much memory.
const BYTES_PER_SHEET_CELL: u64 = 100;
/// Blocks of twice a leap's length often have a cycle, and blocks of four times nearly always. They grow
/// by this share of a leap in each attempt, and after so many attempts begin again with twice the work.
const GROWTH_SHARE: u32 = 5;
const ATTEMPTS_PER_SERIES: u32 = 12;
const FIRST_PASSES: u64 = 300;
const LAST_DOUBLING: u32 = 8;
/// Smaller blocks have too few tours for seeds to differ.
const VARIED_HALF_SIDE: u32 = 4;
/// One attempt in this many lays a path where a cycle would do, since some blocks have only paths.
const PATH_PERIOD: u32 = 4;

/// Makes one attempt, whose number decides the size of the blocks and the work spent on them.
pub(super) fn plan(
    rectangle: &Rectangle,
    attempt: u32,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Plan>, Undecided> {
    let size = rectangle.size();
    let piece = rectangle.piece();
    let series = attempt / ATTEMPTS_PER_SERIES;
    let least_half_side = if variety == Variety::Wanted { VARIED_HALF_SIDE } else { 2 };
    let leap = piece.leaps().iter().map(|(a, b)| a + b).min().unwrap_or(1).max(piece.reach()).max(least_half_side);
    let growth = attempt % ATTEMPTS_PER_SERIES * leap.div_ceil(GROWTH_SHARE);
    let unit = 2 * (leap + growth + if series == 0 { 0 } else { rng.below(leap as usize) as u32 });
    let margin = unit / 2 + if attempt == 0 { 0 } else { rng.below(unit as usize / 2 + 1) as u32 };

    let has_both_ends = rectangle.start().and(rectangle.end()).is_some();
    let may_close = !rectangle.topology.changes_colour() || size.area().is_multiple_of(2);
    let is_cycle = !has_both_ends && (rectangle.closed || may_close && !(attempt + 1).is_multiple_of(PATH_PERIOD));
    // With the end alone given, its block is the one whose path has a free end.
    let first = rectangle.start().or(rectangle.end()).filter(|_| !is_cycle).unwrap_or(size.last());
    let last = rectangle.end().filter(|_| !is_cycle).unwrap_or(first);
    let grid = Grid([
        Bands::new(size.rows(), unit, margin, first.row, last.row),
        Bands::new(size.cols(), unit, margin, first.col, last.col),
    ]);
    if grid.sheet_area() > LARGEST_SHEET {
        return Ok(None);
    }
    control.check_memory(BYTES_PER_SHEET_CELL * grid.sheet_area())?;
    let Some(chain) = Chain::new(rectangle, &grid, is_cycle, rng) else { return Ok(None) };
    comb::plan(&chain, FIRST_PASSES << series.min(LAST_DOUBLING), variety, rng, control)
}
