//! Grids and lists of cells, as text or as the end of a JSON object.

use std::fmt::Display;
use std::io::{self, Write};

use gridleap::{Cell, Size};

use crate::output::{Output, Sink};

/// Begins the JSON object of an answer.
pub const FOUND: &str = r#"{"version":1,"status":"found","#;

/// Writes items with commas between them, as in a JSON array.
pub fn commas<T>(
    out: &mut Sink,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Sink, T) -> io::Result<()>,
) -> io::Result<()> {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        out.write_all(if index > 0 { b"," } else { b"" })?;
        write(out, item)
    })
}

/// Writes a grid of numbers, with `None` for a hole: as the value of a JSON key, as CSV, or aligned to `width`.
pub fn grid<T: Display>(
    out: &mut Sink,
    output: &Output,
    size: Size,
    width: usize,
    value: impl Fn(Cell) -> Option<T>,
) -> io::Result<()> {
    let row = |row: u32| (0..size.cols()).map(move |col| Cell::new(row, col));
    if output.is("json") {
        write!(out, r#""grid":["#)?;
        commas(out, 0..size.rows(), |out, index| {
            write!(out, "[")?;
            commas(out, row(index), |out, cell| match value(cell) {
                Some(value) => write!(out, r#""{value}""#),
                None => write!(out, "null"),
            })?;
            write!(out, "]")
        })?;
        return writeln!(out, "]}}");
    }
    let (between, width) = if output.is("csv") { (",", 0) } else { (" ", width) };
    (0..size.rows()).flat_map(row).try_for_each(|cell| {
        let after = if cell.col + 1 == size.cols() { "\n" } else { between };
        match value(cell) {
            Some(value) => write!(out, "{value:>width$}{after}"),
            None => write!(out, "{:>width$}{after}", "#"),
        }
    })
}

/// Writes cells as `ROW,COL` lines, or as the last key of a JSON object.
pub fn cells(out: &mut Sink, output: &Output, mut cells: impl Iterator<Item = Cell>) -> io::Result<()> {
    let pair = |out: &mut Sink, cell: Cell, [before, after]: [&str; 2]| {
        let (mut row, mut col) = (itoa::Buffer::new(), itoa::Buffer::new());
        [before, row.format(u64::from(cell.row) + 1), ",", col.format(u64::from(cell.col) + 1), after]
            .iter()
            .try_for_each(|text| out.write_all(text.as_bytes()))
    };
    if !output.is("json") {
        return cells.try_for_each(|cell| pair(out, cell, ["", "\n"]));
    }
    write!(out, r#""cells":["#)?;
    commas(out, cells, |out, cell| pair(out, cell, ["[", "]"]))?;
    writeln!(out, "]}}")
}
