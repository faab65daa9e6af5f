//! A view as a list of cells.

use super::Complaint;
use super::grid::Grid;
use super::list_order::{self, Numbered};
use super::marks::Field;
use super::readings::Fit;
use super::size_line;
use super::table::Content;
use crate::message::counted;
use crate::{Board, Cell, Size};

const STEP_NAMES: [&str; 4] = ["step", "move", "order", "n"];

/// Cells in order, counted from 0 at the top left.
pub(super) struct List {
    pub cells: Vec<Cell>,
    /// The stated board, or the smallest that holds the cells.
    pub size: Size,
    pub from_zero: bool,
    pub description: String,
}

/// "a list of 12 cells on a 3x4 board".
pub(super) fn describe(cells: &[Cell], size: Size) -> String {
    format!("a list of {} on a {size} board", counted(cells.len() as u64, "cell"))
}

/// The highest row with the highest column.
pub(super) fn far_corner(cells: &[Cell]) -> Cell {
    cells.iter().fold(Cell::default(), |far, cell| Cell::new(far.row.max(cell.row), far.col.max(cell.col)))
}

pub(super) fn has_zero(cells: &[Cell]) -> bool {
    cells.iter().any(|cell| cell.row == 0 || cell.col == 0)
}

/// Whether the file shows that it is a list, whatever its numbers are.
pub(super) fn is_certain(grid: &Grid) -> bool {
    let has_pairs = || grid.last_title.split(' ').count() == 2 && grid.rows.iter().all(|row| row.fields.len() == 2);
    grid.table.content.is_moves()
        || named_columns(grid).is_some()
        || row_and_col_in_header(grid).is_some() && has_pairs()
}

fn place_in_header(grid: &Grid, names: &[&str]) -> Option<usize> {
    grid.last_title.split(' ').position(|word| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
}

fn row_and_col_in_header(grid: &Grid) -> Option<(usize, usize)> {
    place_in_header(grid, &["row"]).zip(place_in_header(grid, &["col", "column"]))
}

/// Where a header puts the step, the row and the column, perhaps after an index with no name.
fn named_columns(grid: &Grid) -> Option<[usize; 3]> {
    let step = place_in_header(grid, &STEP_NAMES)?;
    let axes = || place_in_header(grid, &["x"]).zip(place_in_header(grid, &["y"]));
    let (row, col) = row_and_col_in_header(grid).or_else(|| axes().map(|(x, y)| (x.min(y), x.max(y))))?;
    let unnamed = grid.rows.first()?.fields.len().checked_sub(grid.last_title.split(' ').count())?;
    (unnamed <= 1).then(|| [step, row, col].map(|place| place + unnamed))
}

/// The cells of a table by its columns for the step, the row and the column.
fn by_steps(grid: &Grid, [step, row, col]: [usize; 3]) -> Result<Vec<Cell>, Complaint> {
    let numbered = grid.rows().map(|(start, fields)| Numbered {
        step: fields[step].0,
        at: (start + step) as u32,
        cell: Cell::new(fields[row].0, fields[col].0),
    });
    list_order::sorted(grid.table, numbered.collect())
}

/// Columns that a header names; or two numbers to a row; or three, where the first or the last counts the steps.
fn table_cells(grid: &Grid) -> Option<Result<Vec<Cell>, Complaint>> {
    let without_number = || grid.fields().find(|(_, field)| field.number().is_none());
    if let Some(columns) = named_columns(grid) {
        return Some(grid.size().and_then(|_| match without_number() {
            Some((at, _)) => Err(grid.complaint(at, "this field of a list has no number")),
            None => by_steps(grid, columns),
        }));
    }
    let size = grid.size().ok().filter(|size| (2..=3).contains(&size.cols()) && without_number().is_none())?;
    // The first number is the row, unless a header plainly says otherwise.
    let is_turned = row_and_col_in_header(grid).is_some_and(|(row, col)| col < row);
    let [row, col] = if is_turned { [1, 0] } else { [0, 1] };
    if size.cols() == 2 {
        return Some(Ok(grid.rows().map(|(_, fields)| Cell::new(fields[row].0, fields[col].0)).collect()));
    }
    let choices = [[0, row + 1, col + 1], [2, row, col]];
    choices.into_iter().filter(|_| size.rows() > 1).find_map(|columns| by_steps(grid, columns).ok()).map(Ok)
}

/// `None` if the view has not the shape of a list.
pub(super) fn read(grid: &Grid, stated: Option<Size>) -> Option<Result<List, Complaint>> {
    let cells = if grid.table.content.is_moves() { list_order::moves(grid) } else { table_cells(grid)? };
    cells.and_then(|cells| on_board(grid, cells, stated)).transpose()
}

/// From the numbers in the file to cells of a board. `None` if there are none.
fn on_board(grid: &Grid, mut cells: Vec<Cell>, stated: Option<Size>) -> Result<Option<List>, Complaint> {
    let has_size_line = size_line::is_first(grid, &cells, stated)?;
    if has_size_line {
        cells.remove(0);
    }
    // "a1-b3 b3-c5" names each cell twice.
    if cells.len() >= 4 && cells.len().is_multiple_of(2) && cells[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]) {
        cells.dedup();
    }
    let is_chess = grid.table.content == Content::Squares;
    let from_zero = has_zero(&cells);
    let far = far_corner(&cells);
    let smallest = Size::new(far.row + u32::from(from_zero), far.col + u32::from(from_zero));
    let Some(size) = stated.or(smallest.ok()) else { return Ok(None) };
    if is_chess && far.row > size.rows() {
        let ranks = counted(size.rows().into(), "rank");
        let at = grid.fields().step_by(2).find(|(_, rank)| rank.0 == far.row).map_or(0, |(at, _)| at);
        return Err(grid.complaint(at, &format!("this square is on rank {}, but the board has {ranks}", far.row)));
    }
    for cell in cells.iter_mut().filter(|_| !from_zero) {
        *cell = Cell::new(if is_chess { size.rows() - cell.row } else { cell.row - 1 }, cell.col - 1);
    }
    let gap = grid.table.gaps.iter().find(|&&gap| gap > grid.rows[0].fields.start && gap < grid.table.fields.len());
    if let Some(&gap) = gap.filter(|_| cells.len() as u64 >= size.area().saturating_mul(2)) {
        return Err(grid.complaint(gap, "a second tour seems to begin here; give one list, not two"));
    }
    let origin = if is_chess {
        ", with a1 at the bottom left"
    } else if from_zero {
        ", counted from 0"
    } else {
        ""
    };
    let description = describe(&cells, size) + origin + if has_size_line { ", below its size" } else { "" };
    Ok(Some(List { cells, size, from_zero, description }))
}

/// The complaint about two columns that would be a list, but for a field or two with no number.
pub(super) fn missing_number(grid: &Grid) -> Option<Complaint> {
    grid.size().ok().filter(|size| size.cols() == 2 && size.rows() > 4)?;
    let missing = Vec::from_iter(grid.fields().filter(|(_, field)| *field == Field::EMPTY).take(3));
    let problem = "this row or column of a list has no number";
    (1..=2).contains(&missing.len()).then(|| Complaint::last(grid.table.error(missing[0].0, problem)))
}

pub(super) fn fit(cells: &[Cell], board: &Board) -> Fit {
    let returns = cells.len() > 3 && cells.first() == cells.last();
    let cells = &cells[usize::from(returns)..];
    let mut visited = cells.to_vec();
    visited.retain(|&cell| board.is_free(cell));
    visited.sort_unstable();
    visited.dedup();
    match cells.len() - visited.len() {
        0 if visited.len() as u64 == board.free_count() => Fit::Whole,
        0 => Fit::Plausible,
        misfits => Fit::Faulty(misfits),
    }
}
