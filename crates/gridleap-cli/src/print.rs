//! Grids and lists of cells, as text or as JSON.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};

use gridleap::internal::{Status, write_json};
use gridleap::{Cell, Size};
use serde::{Serialize, Serializer};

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

/// Writes an answer that has one key.
pub fn found(out: &mut impl Write, key: &str, value: impl Serialize) -> io::Result<()> {
    write_json(out, Status::Found, BTreeMap::from([(key, value)]))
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
    let (between, width) = if output.is(Format::Csv) { (",", 0) } else { (" ", width) };
    let row = |row: u32| (0..size.cols()).map(move |col| Cell::new(row, col));
    (0..size.rows()).flat_map(row).try_for_each(|cell| {
        let after = if cell.col + 1 == size.cols() { "\n" } else { between };
        match value(cell) {
            Some(value) => write!(out, "{value:>width$}{after}"),
            None => write!(out, "{:>width$}{after}", "#"),
        }
    })
}

/// Writes cells as `ROW,COL` lines, or as JSON.
pub fn cells(out: &mut Sink, output: &Output, cells: impl Iterator<Item = Cell>) -> io::Result<()> {
    let mut pairs = cells.map(|cell| [u64::from(cell.row) + 1, u64::from(cell.col) + 1]);
    if output.is(Format::Json) {
        return found(out, "cells", streamed(pairs));
    }
    pairs.try_for_each(|[row, col]| {
        let mut row_digits = itoa::Buffer::new();
        let mut col_digits = itoa::Buffer::new();
        let parts = [row_digits.format(row), ",", col_digits.format(col), "\n"];
        parts.iter().try_for_each(|text| out.write_all(text.as_bytes()))
    })
}
