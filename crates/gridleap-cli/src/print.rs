//! Grids and lists of cells, as text or as JSON.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};

use gridleap::text::json::{self, Status};
use gridleap::text::{Listing, write_staggered};
use gridleap::{Board, Cell, Lattice, Size};
use serde::{Serialize, Serializer};

use crate::failure::{self, usage};
use crate::format::Format;
use crate::output::{Output, Sink};

/// A JSON array that is written as its items come.
pub struct Streamed<I>(RefCell<I>);

pub fn streamed<I>(items: I) -> Streamed<I> {
    Streamed(RefCell::new(items))
}

impl<I: Iterator<Item: Serialize>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

/// A number as a JSON string, since JavaScript rounds above 2^53.
pub struct Exact<T>(pub T);

impl<T: Display> Serialize for Exact<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// What a verdict's first line adds where the zeros of an array were taken for holes.
pub fn zeros_as_holes(holes: u64) -> String {
    match holes {
        0 => String::new(),
        1 => " with 1 hole, where the array has a 0".into(),
        _ => format!(" with {holes} holes, where the array has zeros"),
    }
}

/// Refuses to print more than could ever be wanted.
pub fn require_printable(size: Size, advice: &str) -> failure::Result {
    match size.area() {
        ..=Listing::MOST_CELLS => Ok(()),
        cells => usage(format!("{cells} cells are too many to print (the limit is 2^36); {advice}")),
    }
}

/// Writes an answer that has one key.
pub fn found(out: &mut impl Write, key: &str, value: impl Serialize) -> io::Result<()> {
    json::write(out, Status::Found, BTreeMap::from([(key, value)]))
}

/// The rows of a grid of numbers in JSON, with null for a hole.
pub fn json_grid<T: Display>(size: Size, value: &impl Fn(Cell) -> Option<T>) -> impl Serialize {
    let row = move |row| streamed((0..size.cols()).map(move |col| value(Cell::new(row, col)).map(Exact)));
    streamed((0..size.rows()).map(row))
}

/// Writes a grid of numbers, with `None` for a hole: as JSON, as CSV, or aligned to `width`.
pub fn grid<T: Display>(
    out: &mut Sink,
    output: &Output,
    size: Size,
    width: usize,
    value: impl Fn(Cell) -> Option<T>,
) -> io::Result<()> {
    if output.is(Format::Json) {
        return found(out, "grid", json_grid(size, &value));
    }
    let (between, width) = if output.is(Format::Csv) { (b",", 0) } else { (b" ", width) };
    // A format would pad with one blank at a time, which is most of the work on a large board.
    let padding = vec![b' '; width];
    let mut field = Vec::new();
    for row in 0..size.rows() {
        for col in 0..size.cols() {
            field.clear();
            match value(Cell::new(row, col)) {
                Some(value) => write!(field, "{value}")?,
                None => field.push(b'#'),
            }
            out.write_all(&padding[field.len().min(width)..])?;
            out.write_all(&field)?;
            out.write_all(if col + 1 == size.cols() { b"\n" } else { between })?;
        }
    }
    Ok(())
}

/// The same for a board, whose hexagons are staggered in text.
pub fn board<T: Display>(
    out: &mut Sink,
    output: &Output,
    board: &Board,
    width: usize,
    value: impl Fn(Cell) -> Option<T>,
) -> io::Result<()> {
    if board.lattice() == Lattice::Hex && !output.is(Format::Json) && !output.is(Format::Csv) {
        return write_staggered(out, board.size(), width, value);
    }
    grid(out, output, board.size(), width, value)
}

/// Writes cells as `ROW,COL` lines, or as JSON.
pub fn cells(out: &mut Sink, output: &Output, cells: impl Iterator<Item = Cell>) -> io::Result<()> {
    if output.is(Format::Json) {
        return found(out, "cells", streamed(cells));
    }
    for cell in cells {
        for (line, after) in [(cell.row, b","), (cell.col, b"\n")] {
            out.write_all(itoa::Buffer::new().format(u64::from(line) + 1).as_bytes())?;
            out.write_all(after)?;
        }
    }
    Ok(())
}
