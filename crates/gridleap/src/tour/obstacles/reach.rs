//! Pieces that cannot get from one cell of a rectangle to another.
//!
//! On a wide board a piece reaches the lattice that its leaps span. On a narrow one, follow the
//! rows alone and note by how many columns each way back to the first row has moved. With a look
//! at the middle cell, this covers theorem 1 of Knuth's "Leaper graphs".

use num_integer::Integer;

use crate::message::Wording;
use crate::tour::task::Task;
use crate::tour::{Reason, ReasonKind};
use crate::{Cell, Piece, Size};

pub(super) fn rectangle(task: &Task) -> Result<(), Reason> {
    let (size, piece, corner) = (task.size(), task.piece, Cell::default());
    let beside = if size.cols() > 1 { Cell::new(0, 1) } else { Cell::new(1, 0) };
    let common = piece.leaps().iter().fold(0, |common, leap| leap.0.gcd(&leap.1).gcd(&common));
    if common > 1 {
        return Err(unreachable(piece, corner, beside, |_| format!("moves by multiples of {common} rows and columns")));
    }
    if piece.leaps().iter().all(|leap| (leap.0 + leap.1) % 2 == 0) {
        return Err(unreachable(piece, corner, beside, |_| "keeps to one colour".into()));
    }
    let middle = Cell::new(size.rows() / 2, size.cols() / 2);
    if task.neighbours(middle).next().is_none() {
        return Err(super::drawn::too_few_leaps(task, middle, 0));
    }
    let across = size.rows() > size.cols();
    let narrow = if across { size.transposed() } else { size };
    let orient = |cell: Cell| if across { cell.transposed() } else { cell };
    let (line, along) = if across { ("column", "rows") } else { ("row", "columns") };
    if narrow.rows() > 2 * piece.reach() {
        return Ok(());
    }
    match follow_rows(narrow, piece) {
        Err(row) => Err(unreachable(piece, corner, orient(Cell::new(row, 0)), |w| {
            format!("has no leaps on this board that lead from {line} {} to {line} {}", w.line(0), w.line(row))
        })),
        Ok(1) => Ok(()),
        Ok(period) => Err(unreachable(piece, corner, orient(Cell::new(0, 1)), |w| match period {
            0 => format!("comes back to {line} {} of this board only where it left it", w.line(0)),
            _ => format!("comes back to {line} {} of this board only a multiple of {period} {along} on", w.line(0)),
        })),
    }
}

/// The greatest number that divides every column shift from row 0 back to it, or a row that is never reached.
fn follow_rows(size: Size, piece: &Piece) -> Result<i64, u32> {
    let mut shifts = vec![None; size.rows() as usize];
    shifts[0] = Some(0);
    let (mut waiting, mut period) = (vec![(0, 0)], 0);
    while let Some((row, shift)) = waiting.pop() {
        for &(down, right) in piece.moves().iter().filter(|offset| offset.1.abs() < i64::from(size.cols())) {
            match usize::try_from(row + down).ok().and_then(|next| shifts.get_mut(next)) {
                Some(Some(known)) => period = period.gcd(&(shift + right - *known)),
                Some(unknown) => waiting.push((row + down, *unknown.insert(shift + right))),
                None => {}
            }
        }
    }
    shifts.iter().position(Option::is_none).map_or(Ok(period), |row| Err(row as u32))
}

pub(super) fn unreachable(piece: &Piece, from: Cell, to: Cell, because: impl Fn(Wording) -> String) -> Reason {
    Reason::new(ReasonKind::Unreachable, &[from, to], |w| {
        format!("{} {}, so it never gets from {} to {}", piece.noun(), because(w), w.cell(from), w.cell(to))
    })
}
