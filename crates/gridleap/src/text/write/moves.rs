//! The cells of a tour in order: as `ROW,COL`, as chess names or as JSON.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::{Buffer, Format, Lookup, PIECE, pipeline};
use crate::text::chess;
use crate::tour::Tour;
use crate::{Cell, Control};

pub(super) fn write(
    tour: &Tour,
    steps: RangeInclusive<u64>,
    format: Format,
    out: &mut (impl Write + Send),
    control: &Control,
) -> io::Result<()> {
    let (first, count, rows) = (*steps.start(), steps.end() - steps.start() + 1, tour.size().rows());
    // Without its holes, a whole tour could not be checked.
    if format == Format::Json && count == tour.steps() && count < tour.size().area() {
        let buffer = &mut Buffer::default();
        tour.size().cells().filter(|&cell| tour.step_at(cell).is_none()).for_each(|hole| _ = pair(hole, buffer.text(",[")).text("]"));
        out.write_all(&[br#""holes":["#, &buffer.take()[1..], b"],"].concat())?;
    }
    if format == Format::Json {
        write!(out, r#""first_step":"{first}","moves":["#)?;
    }
    pipeline::write(count.div_ceil(PIECE), out, control, |piece, cells: &mut Vec<Cell>, buffer| {
        cells.resize(PIECE.min(count - piece * PIECE) as usize, Cell::default());
        tour.fill_cells(first + piece * PIECE, cells);
        match format {
            Format::Chess => cells.iter().for_each(|&cell| _ = chess_name(cell, rows, buffer).text("\n")),
            Format::Json => cells.iter().for_each(|&cell| _ = pair(cell, buffer.text(",[")).text("]")),
            _ => cells.iter().for_each(|&cell| _ = pair(cell, buffer).text("\n")),
        }
        usize::from(format == Format::Json && piece == 0)
    })?;
    out.write_all(if format == Format::Json { b"]}\n" } else { b"" })
}

#[inline(always)]
fn pair(cell: Cell, out: &mut Buffer) -> &mut Buffer {
    out.number(u64::from(cell.row) + 1).text(",").number(u64::from(cell.col) + 1)
}

fn chess_name(cell: Cell, rows: u32, out: &mut Buffer) -> &mut Buffer {
    chess::push_file(cell.col, &mut |letter| _ = out.bytes(&[letter]));
    out.number((rows - cell.row).into())
}

pub(super) fn write_lookups(tour: &Tour, lookups: &[Lookup], format: Format, out: &mut impl Write) -> io::Result<()> {
    let buffer = &mut Buffer::default();
    let [open, close] = if format == Format::Json { [r#""lookups":["#, "]}\n"] } else { [""; 2] };
    buffer.text(open);
    for (index, &lookup) in lookups.iter().enumerate() {
        let (step, cell) = match lookup {
            Lookup::CellAt(step) => Some(step).zip(tour.cell_at(step)),
            Lookup::StepAt(cell) => tour.step_at(cell).zip(Some(cell)),
        }
        .ok_or_else(|| {
            io::Error::new(io::ErrorKind::InvalidInput, "the tour has other holes than the listing's board")
        })?;
        _ = match (format, lookup) {
            (Format::Json, _) => {
                buffer.text(if index > 0 { "," } else { "" }).text(r#"{"step":""#).number(step);
                pair(cell, buffer.text(r#"","cell":["#)).text("]}")
            }
            (_, Lookup::StepAt(_)) => buffer.number(step).text("\n"),
            (Format::Chess, _) => chess_name(cell, tour.size().rows(), buffer).text("\n"),
            _ => pair(cell, buffer).text("\n"),
        };
    }
    out.write_all(buffer.text(close).take())
}
