//! A table as someone's tour: a numbered grid, or a list of cells.

use std::io::{Cursor, Read};

use super::field::Field;
use super::scan::scan;
use super::table::{Kind, Table};
use super::tour_file::{Expected, TourFile, from_grid, from_list};
use super::{Form, Lines, Meaning, Reader, json, npy};
use crate::message::{Message, counted};
use crate::tour::Attempt;
use crate::{Board, Cell, Error};

pub(super) fn read(reader: &Reader, mut input: impl Read, expected: Expected) -> Result<TourFile, Error> {
    let mut head = Vec::new();
    input.by_ref().take(npy::MAGIC.len() as u64).read_to_end(&mut head).map_err(|error| Error::io(&error))?;
    if head == npy::MAGIC {
        let (size, steps) = npy::read(input)?;
        let holes = size.cells().zip(&steps).filter(|pair| *pair.1 == 0).map(|pair| pair.0).collect();
        return from_grid(size, steps, holes, expected);
    }
    let mut lines = Lines::new(Cursor::new(head).chain(input))?;
    if lines.opening()? == b"{\"" {
        return json::read(lines.into_rest(), expected);
    }
    let mut table = scan(reader, lines, true, Attempt::MOST_CELLS)?;
    // A title such as "Sheet1" reads as a square far to the right of all others.
    if let [first, second, ..] = &table.rows[..]
        && let (Kind::Squares, [_, file]) = (first.kind, table.of(first))
        && file.0 > 26 * 26
        && (second.kind != Kind::Squares || file.0 > 2 * table.of(second)[1].0 + 1000)
    {
        table.rows.remove(0);
        table.skipped_lines += 1;
    }
    let skipped = table.skipped_lines;
    let mut file = if is_list(reader, &table, expected.board)? {
        list(table, expected.board)?
    } else {
        grid(reader, table, expected)?
    };
    if skipped > 0 {
        file.reading += &format!(", leaving out {} of other text", counted(skipped as u64, "line"));
    }
    Ok(file)
}

/// The first few fields of each row that is not yet known to hold cells.
fn filled<'a>(table: &'a Table) -> impl Iterator<Item = Vec<Field>> + 'a {
    let rows = table.rows.iter().filter(|row| row.kind == Kind::Fields && !super::labels::is_rule(table.of(row)));
    let rows = rows
        .map(|row| table.of(row).iter().copied().filter(|&field| field != Field::EMPTY).take(4).collect::<Vec<_>>());
    rows.filter(|fields| !fields.is_empty())
}

/// Where every row is a step and a cell, as in `step,row,col` or `row,col,step`: the cells in order.
fn numbered_list(table: &Table) -> Option<Vec<Cell>> {
    let count = filled(table).count();
    let fits = |fields: Vec<Field>| fields.len() == 3 && fields.iter().all(|field| field.0 as usize <= count);
    if count < 2 || table.rows.iter().any(|row| row.kind != Kind::Fields) || !filled(table).all(fits) {
        return None;
    }
    [[0, 1, 2], [2, 0, 1]].into_iter().find_map(|[step, row, col]| {
        let mut steps: Vec<_> =
            filled(table).map(|fields| (fields[step].0, Cell::new(fields[row].0, fields[col].0))).collect();
        steps.sort_unstable();
        let counts = steps[0].0 <= 1 && steps.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0);
        counts.then(|| steps.into_iter().map(|step| step.1).collect())
    })
}

fn is_list(reader: &Reader, table: &Table, board: Option<&Board>) -> Result<bool, Error> {
    let kinds = || table.rows.iter().map(|row| row.kind);
    if kinds().any(|kind| matches!(kind, Kind::Pairs | Kind::Squares)) || reader.form.is_some() {
        return Ok(reader.form != Some(Form::Grid));
    }
    if !filled(table).all(|fields| fields.len() == 2 && fields.iter().all(|field| field.number().is_some())) {
        return Ok(numbered_list(table).is_some());
    }
    // Two numbers to a line. A grid has each number once, and a list has few different ones.
    let numbers = || table.rows.iter().flat_map(|row| table.of(row)).filter_map(|field| field.number());
    let (count, highest) = (numbers().count(), numbers().max().unwrap_or(0) as usize);
    let mut seen = fixedbitset::FixedBitSet::with_capacity(highest + 1);
    let different = numbers().filter(|&number| !seen.put(number as usize)).count();
    match board {
        Some(board) => Ok(board.size().area() != count as u64
            || board.size().cols() != 2
            || different < count && board.free_count() == count as u64 / 2),
        None if different == count && highest <= count || count == 0 => Ok(false),
        None if different <= count / 2 + 1 => Ok(true),
        None => Err(Error::unreadable(Message::new(|w| {
            let (place, flag) = (table.place(&table.rows[0], 0), w.option("as"));
            format!(
                "{place}: two numbers to a line may be a list of cells or a grid of two columns; say which with {flag} list or {flag} grid"
            )
        }))),
    }
}

fn cells_of(table: &Table, is_chess: bool) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::with_capacity(table.fields.len() / 2);
    for row in table.rows.iter().filter(|row| !super::labels::is_rule(table.of(row))) {
        let numbers = || table.of(row).iter().filter(|&&field| field != Field::EMPTY);
        let is_cells = is_chess == (row.kind == Kind::Squares) && (row.kind != Kind::Fields || numbers().count() == 2);
        if numbers().count() == 0 {
            continue;
        } else if !is_cells || numbers().any(|field| field.number().is_none()) {
            let example = if is_chess { "e4" } else { "3,4" };
            return Err(Error::unreadable(format!(
                "{}: this is a list of cells such as {example}, but this line is not",
                table.place(row, 0)
            )));
        }
        let mut numbers = numbers();
        cells.extend(std::iter::from_fn(|| Some(Cell::new(numbers.next()?.0, numbers.next()?.0))));
    }
    Ok(cells)
}

fn list(table: Table, board: Option<&Board>) -> Result<TourFile, Error> {
    let is_chess = table.rows.iter().any(|row| row.kind == Kind::Squares);
    let mut cells = numbered_list(&table).map_or_else(|| cells_of(&table, is_chess), Ok)?;
    drop(table);
    // "a1-b3 b3-c5" names each cell twice.
    if cells.len() >= 4 && cells.len().is_multiple_of(2) && cells[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]) {
        cells.dedup();
    }
    let from_zero = cells.iter().any(|cell| cell.row == 0 || cell.col == 0);
    let ranks = board.map_or_else(|| cells.iter().map(|cell| cell.row).max().unwrap_or(1), |board| board.size().rows());
    if let Some(above) = cells.iter().find(|cell| is_chess && cell.row > ranks) {
        return Err(Error::out_of_range(format!(
            "the list has a square on rank {}, but the board has {}",
            above.row,
            counted(ranks.into(), "rank")
        )));
    }
    for cell in cells.iter_mut().filter(|_| !from_zero) {
        *cell = Cell::new(if is_chess { ranks - cell.row } else { cell.row - 1 }, cell.col - 1);
    }
    let mut file = from_list(cells, board.cloned(), if is_chess { ranks } else { 1 })?;
    file.cells_from_zero = from_zero;
    file.reading += if is_chess {
        ", with a1 at the bottom left"
    } else if from_zero {
        ", counted from 0"
    } else {
        ""
    };
    Ok(file)
}

fn grid(reader: &Reader, mut table: Table, expected: Expected) -> Result<TourFile, Error> {
    if let Some(row) = table.rows.iter().find(|row| row.kind == Kind::Squares) {
        return Err(Error::unreadable(format!(
            "{}: these are chess squares, not a row of a grid",
            table.place(row, 0)
        )));
    }
    let (size, labelled) = table.trim_to_grid(true)?;
    refuse_several(&table)?;
    let zeros = table.rows.iter().flat_map(|row| table.of(row)).filter(|field| field.0 == 0).count();
    let zero_is_hole = |board: &Board| {
        size.cells()
            .zip(table.rows.iter().flat_map(|row| table.of(row)))
            .any(|(cell, field)| field.0 == 0 && !board.is_free(cell))
    };
    let from_zero = zeros == 1 && !reader.is_chosen('0') && !expected.board.is_some_and(zero_is_hole);
    let mut holes = Vec::new();
    for (cell, index) in size.cells().zip(0..) {
        let row = &table.rows[cell.row as usize];
        let step = match table.of(row)[cell.col as usize].number() {
            Some(number) if number > 0 || from_zero => number + u32::from(from_zero),
            _ => {
                let is_hole = super::board::meaning(reader, &table, row, cell.col as usize)?.1 == Meaning::Hole;
                holes.extend(is_hole.then_some(cell));
                0
            }
        };
        // The steps take the place of fields that have been read.
        table.fields[index] = Field(step);
    }
    table.fields.truncate(size.area() as usize);
    let mut file = from_grid(size, table.fields.into_iter().map(|field| field.0).collect(), holes, expected)?;
    file.attempt.from_zero = from_zero;
    file.reading += if from_zero { ", numbered from 0" } else { "" };
    file.reading += if labelled { ", less its labels" } else { "" };
    Ok(file)
}

/// Whole tours one after another would otherwise look like one with every step repeated.
fn refuse_several(table: &Table) -> Result<(), Error> {
    let Some(gap) = table.rows.windows(2).position(|pair| pair[1].line > pair[0].line + 1) else { return Ok(()) };
    let sorted = |rows: &[super::table::Row]| {
        let mut numbers: Vec<u32> =
            rows.iter().flat_map(|row| table.of(row)).filter_map(|field| field.number()).collect();
        numbers.sort_unstable();
        numbers
    };
    let (first, rest) = table.rows.split_at(gap + 1);
    if rest.len() >= first.len() && sorted(first).last() > Some(&1) && sorted(first) == sorted(&rest[..first.len()]) {
        return Err(Error::unreadable(format!(
            "{}: a second tour begins here; check one at a time",
            table.place(&rest[0], 0)
        )));
    }
    Ok(())
}
