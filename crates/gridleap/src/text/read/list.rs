//! A view as a list of cells.

use super::Complaint;
use super::grid::Grid;
use super::marks::Field;
use super::readings::Fit;
use super::table::Content;
use crate::message::counted;
use crate::{Board, Cell, Size};

/// Cells in order, counted from 0 at the top left.
pub(super) struct List {
    pub cells: Vec<Cell>,
    /// The stated board, or the smallest that holds the cells.
    pub size: Size,
    pub from_zero: bool,
    /// "a list of 12 cells on a 3x4 board".
    pub description: String,
}

/// Two numbers to a row; or three, where the first or the last counts the steps.
fn table_cells(grid: &Grid) -> Option<Vec<Cell>> {
    let size = grid.size().ok().filter(|size| (2..=3).contains(&size.cols()))?;
    if grid.rows().any(|(_, row)| row.iter().any(|field| field.number().is_none())) {
        return None;
    }
    // The first number is the row, unless a header plainly says otherwise.
    let header = grid.last_title.to_lowercase();
    let place = |names: &[&str]| header.split(' ').position(|word| names.contains(&word));
    let is_turned = place(&["col", "column"]).zip(place(&["row"])).is_some_and(|(col, row)| col < row);
    let cell =
        |pair: &[Field]| if is_turned { Cell::new(pair[1].0, pair[0].0) } else { Cell::new(pair[0].0, pair[1].0) };
    if size.cols() == 2 {
        return Some(grid.rows().map(|(_, row)| cell(row)).collect());
    }
    [(0, 1), (2, 0)].into_iter().find_map(|(step, first)| {
        let mut steps: Vec<(u32, Cell)> = grid.rows().map(|(_, row)| (row[step].0, cell(&row[first..]))).collect();
        steps.sort_unstable();
        let counts = steps.len() > 1 && steps[0].0 <= 1 && steps.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0);
        counts.then(|| steps.into_iter().map(|step| step.1).collect())
    })
}

/// `None` if the view has not the shape of a list.
pub(super) fn read(grid: &Grid, stated: Option<Size>) -> Option<Result<List, Complaint>> {
    let is_chess = grid.table.content == Content::Squares;
    let mut cells = if grid.table.content.is_moves() {
        if let Err(complaint) = grid.require_no_words() {
            return Some(Err(complaint));
        }
        grid.rows().flat_map(|(_, row)| row.chunks_exact(2)).map(|pair| Cell::new(pair[0].0, pair[1].0)).collect()
    } else {
        table_cells(grid)?
    };
    // "a1-b3 b3-c5" names each cell twice.
    if cells.len() >= 4 && cells.len().is_multiple_of(2) && cells[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]) {
        cells.dedup();
    }
    let from_zero = cells.iter().any(|cell| cell.row == 0 || cell.col == 0);
    let far = cells.iter().fold(Cell::default(), |far, cell| Cell::new(far.row.max(cell.row), far.col.max(cell.col)));
    let size = stated.or(Size::new(far.row + u32::from(from_zero), far.col + u32::from(from_zero)).ok())?;
    if is_chess && far.row > size.rows() {
        let ranks = counted(size.rows().into(), "rank");
        let at = grid.fields().step_by(2).find(|(_, rank)| rank.0 == far.row)?.0;
        return Some(
            Err(grid.complaint(at, &format!("this square is on rank {}, but the board has {ranks}", far.row))),
        );
    }
    for cell in cells.iter_mut().filter(|_| !from_zero) {
        *cell = Cell::new(if is_chess { size.rows() - cell.row } else { cell.row - 1 }, cell.col - 1);
    }
    let gap = grid.table.gaps.iter().find(|&&gap| gap > grid.rows[0].fields.start && gap < grid.table.fields.len());
    if let Some(&gap) = gap.filter(|_| cells.len() as u64 >= size.area().saturating_mul(2)) {
        return Some(Err(grid.complaint(gap, "a second tour seems to begin here; give one list, not two")));
    }
    let origin = if is_chess {
        ", with a1 at the bottom left"
    } else if from_zero {
        ", counted from 0"
    } else {
        ""
    };
    let description = format!("a list of {} on a {size} board{origin}", counted(cells.len() as u64, "cell"));
    Some(Ok(List { cells, size, from_zero, description }))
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
