//! The board's size above a list of pairs, as in a contest, where it looks like one more cell.

use super::Complaint;
use super::grid::Grid;
use super::list::{far_corner, has_zero};
use super::marks::Field;
use super::table::Content;
use crate::{Cell, Size};

/// Whether the first of these cells, as the file numbers them, is the size.
pub(super) fn is_first(grid: &Grid, cells: &[Cell], stated: Option<Size>) -> Result<bool, Complaint> {
    let [first, second, _, ..] = *cells else { return Ok(false) };
    let (at, line) = grid.rows().next().unwrap_or_default();
    let Ok(size) = Size::new(first.row, first.col) else { return Ok(false) };
    if line != [Field(first.row), Field(first.col)] || !matches!(grid.table.content, Content::Text | Content::Pairs) {
        return Ok(false);
    }
    let rest = &cells[1..];
    let is_closed = rest.last() == Some(&second);
    if (rest.len() - usize::from(is_closed)) as u64 != size.area() {
        // Counted from 0, such a cell would be off the board.
        return Ok(stated == Some(size) && has_zero(rest));
    }
    let from_zero = has_zero(rest);
    let far = far_corner(rest);
    let sides = [far.row, far.col].map(|last| last + u32::from(from_zero));
    let is_other_board = stated.is_some_and(|stated| [stated.rows(), stated.cols()] != sides);
    if is_other_board || sides != [first.row, first.col] && sides != [first.col, first.row] {
        return Ok(false);
    }
    // Counted from 1, the size is also the far corner, where a tour may begin and even end.
    let may_be_a_cell = !from_zero && is_like_a_leap(first, rest);
    let returns = rest.last() == Some(&first);
    match (may_be_a_cell, returns) {
        (true, true) => Ok(false),
        (false, false) => Ok(true),
        _ => {
            let problem = "this may be the board's size or the first cell; if it is the size, drop the line";
            Err(Complaint::last(grid.table.error(at, problem)))
        }
    }
}

/// Whether the way from this cell to the first of the rest is short, or one that the rest take too.
fn is_like_a_leap(from: Cell, rest: &[Cell]) -> bool {
    let leap = |from: Cell, to: Cell| {
        let sides = [from.row.abs_diff(to.row), from.col.abs_diff(to.col)];
        (sides[0].min(sides[1]), sides[0].max(sides[1]))
    };
    let opening = leap(from, rest[0]);
    opening.1 == 1 || rest.windows(2).any(|pair| leap(pair[0], pair[1]) == opening)
}
