//! A grid or a list as a board with holes, walls and given steps.

use std::collections::BTreeMap;

use super::layout::{Grid, Layout};
use super::list::{List, Placed};
use super::marks::{self, Meaning, with_advice};
use super::sheet::Sheet;
use super::syntax::Syntax;
use super::table::Field;
use super::{Reader, walls};
use crate::files::BoardFile;
use crate::message::{counted, quoted};
use crate::wording::Notation;
use crate::{Board, Cell, Error};

/// A given step goes into three maps.
pub(super) const BYTES_PER_STEP: u64 = 128;
/// A hole goes into a list that grows, and a set.
pub(super) const BYTES_PER_HOLE: u64 = 24;

pub(super) fn read(layout: &Layout, reader: &Reader) -> Result<BoardFile, Error> {
    match layout {
        Layout::List(list) => {
            let mut file = BoardFile::of(listed(list, reader)?);
            if list.is_chess() {
                file.notation = Notation::Chess { rows: file.board.size().rows() };
            }
            Ok(file)
        }
        Layout::Grid(grid) => {
            let walls = walls::read(&grid.sheet, reader.has_walls)?;
            let has_drawn_walls = !walls.is_empty();
            Ok(BoardFile { has_drawn_walls, ..BoardFile::of(drawn(grid, reader)?.with_walls(walls)?) })
        }
    }
}

/// A game so far, a whole tour, or with a column of steps any steps and holes.
fn listed(list: &List, reader: &Reader) -> Result<Board, Error> {
    list.require_moves()?;
    let placed = list.place(reader)?;
    let Placed { cells, size, .. } = &placed;
    reader.memory.require(cells.len() as u64 * BYTES_PER_STEP)?;
    if reader.size.is_none() && (cells.len() as u64) < size.area().max(2) {
        return Err(
            list.error(0, "this begins a list of cells, which does not show its board; give the board's size too")
        );
    } else if let Some(place) = cells.iter().position(|&cell| !size.contains(cell)) {
        return Err(list.error(place, format!("this has a cell that is off the {size} board")));
    }
    let board = Board::new(*size).with_holes(placed.holes())?;
    let mut steps: Vec<(u64, Cell)> = match &placed.steps {
        Some(steps) => steps.iter().zip(cells).filter_map(|(step, &cell)| Some((step.step()?.into(), cell))).collect(),
        None => (1..).zip(list.in_order(placed)?).collect(),
    };
    // A closed tour may name its first cell again.
    let again = steps.iter().find(|(step, _)| *step == 1).map(|&(_, first)| (board.free_count() + 1, first));
    steps.retain(|&step| Some(step) != again);
    board.with_steps(steps)
}

fn drawn(grid: &Grid, reader: &Reader) -> Result<Board, Error> {
    let Grid { sheet, size, .. } = grid;
    let table = sheet.table;
    if let Some(stated) = reader.size.filter(|stated| stated != size) {
        let list =
            if size.cols() == 3 { "; a list of three numbers needs a header, such as row,col,value" } else { "" };
        return Err(sheet.error(format!("this begins a {size} grid, not a board of {stated}{list}")));
    } else if size.area() > Board::LARGEST_SHAPE {
        return Err(Error::limit(format!(
            "a board file has at most {} cells, and this is {size}",
            Board::LARGEST_SHAPE
        )));
    }
    reader
        .memory
        .require(table.bytes() + sheet.steps().count() as u64 * BYTES_PER_STEP + size.area() * BYTES_PER_HOLE / 2)?;
    let zeros_are_holes = zeros_are_holes(sheet, reader)?;

    let mut holes = Vec::new();
    let mut steps = BTreeMap::new();
    let mut first_free = None;
    let fields = sheet.rows().flat_map(|row| row.fields.iter().enumerate().map(move |(col, &field)| (row, col, field)));
    for (cell, (row, col, field)) in size.cells().zip(fields) {
        match if field == Field(0) && zeros_are_holes { Meaning::Hole } else { table.meaning(field) } {
            Meaning::Unknown => return Err(table.unknown(row, col)),
            Meaning::Hole => holes.push(cell),
            Meaning::Step(step) => {
                if let Some((line, _)) = steps.insert(u64::from(step), (row.line, cell)) {
                    let problem = format!("step {step} is given twice, here and on line {line}");
                    // Only a digit can be made a mark.
                    return Err(table.error(row, if step <= 9 { with_advice(&problem) } else { problem.into() }));
                }
            }
            Meaning::Free(mark) => {
                let (line, other) = *first_free.get_or_insert((row.line, mark));
                if mark != other && table.marks.free.is_none() {
                    let both = format!("both {} here and {} on line {line}", name_of(mark), name_of(other));
                    return Err(
                        table.error(row, with_advice(&format!("{both} mark free cells, so one may mean a hole")))
                    );
                }
            }
        }
    }
    let free = size.area() - holes.len() as u64;
    if let Some((step, (_, cell))) = steps.last_key_value().filter(|&(&step, _)| step > free) {
        let problem = format!("step {step} is given, but the board has {}", counted(free, "free cell"));
        return Err(sheet.skip_rows(cell.row as usize).error(problem));
    }
    Board::new(*size).with_holes(holes)?.with_steps(steps.into_iter().map(|(step, (_, cell))| (step, cell)))
}

/// A 0 is a free cell, except in a tour as gridleap saves it for NumPy.
fn zeros_are_holes(sheet: &Sheet, reader: &Reader) -> Result<bool, Error> {
    if reader.marks.is_chosen('0') || !sheet.fields().any(|field| field == Field(0)) {
        return Ok(false);
    }
    let is_ours = sheet.table.syntax == Syntax::Npy { is_uint32: true } && reader.size.is_none();
    match sheet.last_step() {
        Some(2..) if is_ours => Ok(true),
        _ if is_ours => Err(sheet.error(with_advice("in an array of uint32, 0 may be a hole or a free cell"))),
        Some(2..) if !sheet.has_free_marks() && !sheet.fields().any(|field| field == Field::EMPTY) => {
            let problem = "the one 0 in this numbering may be its first step, and then count from 1, or else a mark";
            Err(sheet.error(with_advice(problem)))
        }
        _ => Ok(false),
    }
}

fn name_of(mark: char) -> String {
    match mark {
        ' ' => "an empty field".into(),
        marks::MINUS_ONE => quoted("-1"),
        _ => quoted(&mark.to_string()),
    }
}
