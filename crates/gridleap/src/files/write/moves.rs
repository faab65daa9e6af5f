//! The cells of a tour in order: as `ROW,COL`, as chess names or as JSON.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::buffer::{Cursor, word};
use super::{Buffer, Format, Lookup, PIECE, pipeline};
use crate::tours::Tour;
use crate::{Cell, Control, chess};

/// The most that one cell takes in any form.
const CELL_BYTES: usize = 24;
/// The longest side whose rows and columns are written once each and then copied.
const TABLED_SIDE: u32 = 1 << 18;

pub(super) fn write(
    tour: &Tour,
    steps: RangeInclusive<u64>,
    format: Format,
    out: &mut (impl Write + Send),
    control: &Control,
) -> io::Result<()> {
    let first = *steps.start();
    let count = steps.end() - steps.start() + 1;
    let size = tour.size();
    // Without its holes, a whole tour could not be checked.
    if format == Format::Json && count == tour.step_count() && count < size.area() {
        let mut buffer = Buffer::default();
        let holes = size.cells().filter(|&cell| tour.step_at(cell).is_none());
        holes.for_each(|hole| buffer.append(CELL_BYTES, |cursor| _ = pair(hole, cursor.text(",[")).text("]")));
        out.write_all(&[br#""holes":["#, &buffer.take()[1..], b"],"].concat())?;
    }
    if format == Format::Json {
        write!(out, r#""first_step":"{first}","moves":["#)?;
    }
    let side = size.rows().max(size.cols());
    let lines = if side <= TABLED_SIDE && count > side.into() { (1..=side).map(tabled).collect() } else { Vec::new() };
    pipeline::write(count.div_ceil(PIECE), out, control, |piece, cells: &mut Vec<Cell>, buffer| {
        cells.resize(PIECE.min(count - piece * PIECE) as usize, Cell::default());
        tour.layout.fill_run(first + piece * PIECE, cells);
        let room = CELL_BYTES * cells.len();
        match format {
            Format::Chess => buffer.append(room, |cursor| {
                cells.iter().for_each(|&cell| _ = chess_name(cell, size.rows(), cursor).text("\n"))
            }),
            Format::Json => {
                buffer.append(room, |cursor| cells.iter().for_each(|&cell| _ = pair(cell, cursor.text(",[")).text("]")))
            }
            _ if lines.is_empty() => {
                buffer.append(room, |cursor| cells.iter().for_each(|&cell| _ = pair(cell, cursor).text("\n")))
            }
            _ => from_table(cells, &lines, buffer),
        }
        usize::from(format == Format::Json && piece == 0)
    })?;
    out.write_all(if format == Format::Json { b"]}\n" } else { b"" })
}

/// A number and a comma, the same with a line end, and in the top byte of each its length.
fn tabled(line: u32) -> [u64; 2] {
    let (digits, length) = word(line);
    [b',', b'\n'].map(|after| digits | u64::from(after) << (8 * length) | (length as u64 + 1) << 56)
}

/// The hot loop for moves.
#[inline(never)]
fn from_table(cells: &[Cell], lines: &[[u64; 2]], buffer: &mut Buffer) {
    buffer.append(CELL_BYTES * cells.len(), |cursor| {
        for cell in cells {
            let row = lines[cell.row as usize][0];
            let col = lines[cell.col as usize][1];
            cursor.word((row, (row >> 56) as usize)).word((col, (col >> 56) as usize));
        }
    });
}

#[inline(always)]
fn pair<'p, 'b>(cell: Cell, cursor: &'p mut Cursor<'b>) -> &'p mut Cursor<'b> {
    cursor.number(u64::from(cell.row) + 1).text(",").number(u64::from(cell.col) + 1)
}

fn chess_name<'p, 'b>(cell: Cell, rows: u32, cursor: &'p mut Cursor<'b>) -> &'p mut Cursor<'b> {
    chess::push_file(cell.col, &mut |letter| _ = cursor.bytes(&[letter]));
    cursor.number((rows - cell.row).into())
}

pub(super) fn write_lookups(tour: &Tour, lookups: &[Lookup], format: Format, out: &mut impl Write) -> io::Result<()> {
    let mut buffer = Buffer::default();
    for (index, &lookup) in lookups.iter().enumerate() {
        let answer = match lookup {
            Lookup::CellAt(step) => Some(step).zip(tour.cell_at(step)),
            Lookup::StepAt(cell) => tour.step_at(cell).zip(Some(cell)),
        };
        let (step, cell) = answer.ok_or_else(|| {
            io::Error::new(io::ErrorKind::InvalidInput, "the tour has other holes than the listing's board")
        })?;
        buffer.append(3 * CELL_BYTES, |cursor| {
            _ = match (format, lookup) {
                (Format::Json, _) => {
                    cursor.text(if index > 0 { "," } else { "" }).text(r#"{"step":""#).number(step);
                    pair(cell, cursor.text(r#"","cell":["#)).text("]}")
                }
                (_, Lookup::StepAt(_)) => cursor.number(step).text("\n"),
                (Format::Chess, _) => chess_name(cell, tour.size().rows(), cursor).text("\n"),
                _ => pair(cell, cursor).text("\n"),
            }
        });
    }
    let [open, close] = if format == Format::Json { [r#""lookups":["#, "]}\n"] } else { [""; 2] };
    out.write_all(&[open.as_bytes(), buffer.take(), close.as_bytes()].concat())
}
