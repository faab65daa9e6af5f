//! The order of a list's cells, where numbers stand beside them.

use super::Complaint;
use super::grid::Grid;
use super::table::{MoveNumber, Table};
use crate::Cell;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Numbered {
    pub step: u32,
    /// The index of its field.
    pub at: u32,
    pub cell: Cell,
}

fn out_of_turn(table: &Table, at: u32, step: u32, due: u32) -> Complaint {
    let problem = format!("this is move {step}, but move {due} is due; a list has each step once, from the first");
    Complaint::last(table.error(at as usize, &problem))
}

/// By their steps, which count from 0 or 1.
pub(super) fn sorted(table: &Table, mut cells: Vec<Numbered>) -> Result<Vec<Cell>, Complaint> {
    cells.sort_unstable();
    let first = cells.first().map_or(0, |first| first.step.min(1));
    match cells.iter().zip(first..).find(|(cell, due)| cell.step != *due) {
        Some((cell, due)) => Err(out_of_turn(table, cell.at, cell.step, due)),
        None => Ok(cells.into_iter().map(|numbered| numbered.cell).collect()),
    }
}

/// The cells of a list of moves. Where each has a number, the numbers give the order.
pub(super) fn moves(grid: &Grid) -> Result<Vec<Cell>, Complaint> {
    grid.require_no_words()?;
    let cells = grid.rows().flat_map(|(_, row)| row.chunks_exact(2)).map(|pair| Cell::new(pair[0].0, pair[1].0));
    let cells: Vec<Cell> = cells.collect();
    let numbers = &grid.table.move_numbers;
    match require_in_turn(grid.table, numbers) {
        Err(_) if numbers.len() == cells.len() => {
            let numbered =
                numbers.iter().zip(cells).map(|(&MoveNumber { at, step }, cell)| Numbered { step, at, cell });
            sorted(grid.table, numbered.collect())
        }
        in_turn => in_turn.map(|()| cells),
    }
}

/// Numbers may count the cells (`1. a3 c2 3. a1`) or groups of them (`1. a3 c2 2. a1`), or stand still as in Markdown.
fn require_in_turn(table: &Table, numbers: &[MoveNumber]) -> Result<(), Complaint> {
    let cells_between = |from: u32, to: u32| (to - from) / 2;
    let Some(first) = numbers.first() else { return Ok(()) };
    let is_cell_before = |at: &usize| !table.fields[*at].is_word();
    let due = (0..first.at as usize).filter(is_cell_before).count() as u32 / 2 + 1;
    if first.step > due {
        return Err(out_of_turn(table, first.at, first.step, due));
    }
    for pair in numbers.windows(2) {
        let advances = [0, 1, cells_between(pair[0].at, pair[1].at)];
        if !pair[1].step.checked_sub(pair[0].step).is_some_and(|advance| advances.contains(&advance)) {
            return Err(out_of_turn(table, pair[1].at, pair[1].step, pair[0].step.saturating_add(1)));
        }
    }
    Ok(())
}
