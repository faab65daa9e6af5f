//! The construction: small blocks, solved by the finder and spliced along a comb.
//!
//! ```text
//! o─o─o─o─o─o     Each o is a block with a loop, and each ─ or │ a splice. Between a chosen
//!         │       start S and end E runs a chain (═ ║) of blocks that hold paths instead, each
//! o─S═o═o═o─o     entered where the last was left. Blocks of one shape share one solution, and
//!         ║       the sheet holds each stretch of equal blocks just three times, so the work
//! o─o─o─o─E─o     does not grow with the board.
//! ```
//!
//! This is the divide and conquer of Conrad, Hindrichs, Morsy and Wegener (1994), for any piece.
//! An attempt can fail; the next tries other block sizes, cuts and entries.

mod bands;
mod comb;
mod splice;

use bands::Bands;
use comb::Comb;

use super::dice::Dice;
use super::layout::Plan;
use super::task::Task;
use crate::{Cell, Control, Undecided};

/// The most cells of a sheet.
const LARGEST_SHEET: u64 = 1 << 22;
/// About what tracing a sheet and its tables take.
const BYTES_PER_SHEET_CELL: u64 = 100;

/// Attempt number `attempt` at a plain rectangle.
pub(crate) fn plan(task: &Task, attempt: u32, dice: &mut Dice, control: &Control) -> Result<Option<Plan>, Undecided> {
    let (size, piece) = (task.size(), task.piece);
    // Blocks of twice a leap's length often have a loop, and blocks of four times nearly always.
    let leap = piece.leaps().iter().map(|(a, b)| a + b).min().unwrap_or(1).max(piece.reach()).max(2);
    let growth = attempt % 12;
    let unit = 2 * (leap + growth * leap.div_ceil(5) + if attempt < 12 { 0 } else { dice.below(leap as usize) as u32 });
    let margin = unit / 2 + if attempt == 0 { 0 } else { dice.below(unit as usize / 2 + 1) as u32 };

    let both_ends = task.start().zip(task.end());
    let may_close = !piece.changes_colour(size) || size.area().is_multiple_of(2);
    let loops = both_ends.is_none() && (task.closed || may_close && attempt % 4 != 3);
    // With the end alone given, its block is the one whose path has a free end.
    let first = task.start().or(task.end()).filter(|_| !loops).unwrap_or(size.last());
    let last = task.end().filter(|_| !loops).unwrap_or(first);
    let bands = [
        Bands::new(size.rows(), unit, margin, first.row, last.row),
        Bands::new(size.cols(), unit, margin, first.col, last.col),
    ];
    let sheet = u64::from(bands[0].axis.sheet_len()) * u64::from(bands[1].axis.sheet_len());
    if sheet > LARGEST_SHEET {
        return Ok(None);
    }
    control.check_memory(BYTES_PER_SHEET_CELL * sheet)?;
    let ends: Option<[Option<Cell>; 2]> = (!loops).then_some([task.start(), task.end()]);
    let effort = 300 << (attempt / 12).min(8);
    Comb::new(task, bands, ends, effort, dice).map_or(Ok(None), |comb| comb.plan(dice, control))
}
