//! Pen and Paper from one 5×5 solution, turned and repeated.
//!
//! ```text
//! . . . . .│. . . . .     The tile starts in the middle of a side (s) and ends in the centre (e).
//! . . . . .│. . . . .     Three cells from the centre, in any of the four directions, is the
//! s . e . .│s . e . .     middle of the next tile's side. So any walk through the tiles is a tour.
//! . . . . .│. . . . .
//! . . . . .│. . . . .      → → → ↓        → → → ↓     An S for an open tour. For a closed one,
//!                          ↓ ← ← ←        ↑ ↓ ← ←     the first column is kept as the way back,
//!                          → → → ↓        ↑ → → ↓     which takes an even number of rows.
//!                          e ← ← ←        ↑ ← ← ←
//! ```

use crate::board::Offset;
use crate::message::Message;
use crate::tour::dice::Dice;
use crate::tour::layout::{Axis, Plan, Sheet};
use crate::tour::reason::Halt;
use crate::tour::search::Searcher;
use crate::tour::task::Task;
use crate::{Board, Cell, Control, Error, Piece, Size};

const SIDE: u32 = 5;
const ENTRY: Cell = Cell::new(2, 0);
const CENTRE: Cell = Cell::new(2, 2);
const RIGHT: Offset = (0, 1);

/// Whether the tiles must form a circuit, which can then be walked from any cell.
fn needs_circuit(task: &Task) -> bool {
    task.closed || task.end().is_some() || task.start().is_some_and(|start| start != ENTRY)
}

/// Refuses what tiles cannot do.
pub(crate) fn tiles_apply(task: &Task) -> Result<(), Error> {
    let size = task.size();
    let fits = |unit: u32| size.rows().is_multiple_of(unit) && size.cols().is_multiple_of(unit);
    let needs = if *task.piece != Piece::pen() {
        format!("is for the pen, whose 5x5 tile it repeats, not for {}", task.piece.noun())
    } else if !task.is_plain() {
        "needs a whole rectangle of 5x5 tiles, with no holes or given steps".to_owned()
    } else if task.start().is_some() && task.end().is_some() {
        "cannot choose both the start and the end of its walk through the 5x5 tiles".to_owned()
    } else if !fits(SIDE) {
        format!("needs sides that are multiples of 5, not {size}")
    } else if needs_circuit(task) && !fits(2 * SIDE) {
        format!("needs sides that are multiples of 10 to close its 5x5 tiles or to choose an end, not {size}")
    } else {
        return Ok(());
    };
    Err(Error::invalid(Message::new(|w| format!("the tiles method {needs}; try {} blocks", w.option("method")))))
}

pub(crate) fn tiles(task: &Task, dice: &mut Dice, control: &Control) -> Result<Plan, Halt> {
    let board = Board::new(Size::of(SIDE, SIDE));
    let tile_task = Task::new(&board, task.piece, false, [Some(ENTRY), Some(CENTRE)])?;
    let mut searcher = Searcher::new(&tile_task, control)?;
    let ring = searcher.finish(dice, control)?;
    let tile = searcher.path(&ring);

    // Only the rim differs, so the sheet is a small board whose middle stands for the rest.
    let (rows, cols) = (shorten(task.size().rows() / SIDE), shorten(task.size().cols() / SIDE));
    let tiles = Size::of(rows.sheet_len() / SIDE, cols.sheet_len() / SIDE);
    let mut sheet = Sheet::new(task.piece, rows, cols);
    let circuit = needs_circuit(task);
    let (mut at, mut heading) = (Cell::default(), if circuit { (-1, 0) } else { RIGHT });
    for _ in 0..tiles.area() {
        let place = |cell: Cell| {
            let (down, right) = CENTRE.offset_to(cell);
            let turned = (down * heading.1 + right * heading.0, right * heading.1 - down * heading.0);
            Cell::new(
                (i64::from(at.row * SIDE + 2) + turned.0) as u32,
                (i64::from(at.col * SIDE + 2) + turned.1) as u32,
            )
        };
        tile.windows(2).for_each(|pair| sheet.join(place(pair[0]), place(pair[0]).offset_to(place(pair[1]))));
        let (centre, onward) = (place(CENTRE), direction(at, tiles, circuit));
        let Some(next) = tiles.moved(at, onward) else { break };
        sheet.join(centre, (3 * onward.0, 3 * onward.1));
        (at, heading) = (next, onward);
    }
    Ok(sheet.walk(if circuit { task.start() } else { Some(ENTRY) }, task.end()))
}

/// Two tiles, a repeated pair, and the two or three that are left.
fn shorten(tiles: u32) -> Axis {
    let mut axis = Axis::default();
    let pairs = tiles.saturating_sub(4) / 2;
    axis.push(SIDE * tiles.min(2), 1);
    axis.push(2 * SIDE, pairs);
    axis.push(SIDE * (tiles - tiles.min(2) - 2 * pairs), 1);
    axis
}

fn direction(tile: Cell, tiles: Size, circuit: bool) -> Offset {
    let last = tiles.last();
    let turning_col = u32::from(circuit && tile.row < last.row);
    match () {
        () if circuit && tile.col == 0 && tile.row > 0 => (-1, 0),
        () if tile.row.is_multiple_of(2) && tile.col < last.col => RIGHT,
        () if tile.row % 2 == 1 && tile.col > turning_col => (0, -1),
        () => (1, 0),
    }
}
