//! Row and column labels: a whole run that counts up or down by one, from or to the start of its sequence.
//! The file must set them apart, since numbers may as well be cells.
//!
//! ```text
//!    a  b  c      ,0,1,2
//! 2  1  4  3      0,1,4,3
//! 1  6  5  2      1,6,5,2
//! ```

use super::marks::{self, Meaning};
use super::prose::size_in;
use super::sheet::Sheet;
use super::table::{Field, Row, Table};
use super::{Labels, Reader};
use crate::Error;
use crate::message::{Message, counted};
use crate::text::chess;

/// Two numbers in a row are too often two steps.
const SHORTEST_DOUBTFUL_RUN: usize = 3;

/// The place in its sequence that a label names: 2 for `2`, `b`, `V2` and `[2,]`.
fn ordinal(label: &str) -> Option<u32> {
    let numbered = label.trim_matches(|next: char| !next.is_ascii_digit() && next != '-').parse().ok();
    numbered.or(chess::file(label).filter(|_| label.len() <= 3))
}

pub(super) fn is_run(labels: impl DoubleEndedIterator<Item = impl AsRef<str>> + Clone) -> bool {
    fn rises(mut ordinals: impl Iterator<Item = Option<u32>>) -> bool {
        let Some(Some(first @ 0..=1)) = ordinals.next() else { return false };
        ordinals.zip(first + 1..).all(|(ordinal, next)| ordinal == Some(next))
    }
    let ordinals = labels.map(|label| ordinal(label.as_ref()));
    rises(ordinals.clone()) || rises(ordinals.rev())
}

/// A run of labels along one edge.
#[derive(Clone, Copy)]
struct Run {
    length: usize,
    /// Whether its labels are no plain numbers, and so cannot be cells.
    is_lettered: bool,
}

impl Run {
    fn of(table: &Table, fields: impl DoubleEndedIterator<Item = Field> + Clone) -> Option<Self> {
        is_run(fields.clone().map(|field| table.text(field))).then_some(())?;
        let (length, numbers) = (fields.clone().count(), fields.filter_map(Field::number).count());
        (numbers == 0 || numbers == length).then_some(Self { length, is_lettered: numbers == 0 })
    }

    /// That of a row, perhaps after something in the corner.
    fn in_row(table: &Table, row: Row) -> Option<Self> {
        let filled = |from: usize| row.fields.iter().skip(from).copied().filter(|&field| field != Field::EMPTY);
        Self::of(table, filled(0)).or_else(|| Self::of(table, filled(1)))
    }

    fn in_column(sheet: &Sheet, col: usize) -> Option<Self> {
        Self::of(sheet.table, sheet.column(col))
    }

    fn is_apart(self) -> bool {
        self.is_lettered && self.length > 1
    }
}

/// The sheet without the labels that the file sets apart, and whether there were any.
pub(super) fn without_plain<'t>(sheet: &Sheet<'t>) -> Result<Option<Sheet<'t>>, Error> {
    let (table, width) = (sheet.table, sheet.width());
    let (Some(first), Some(last)) = (sheet.rows().next(), sheet.rows().next_back()) else { return Ok(None) };
    let has_side = |top: usize, bottom: usize| Run::in_column(&sheet.inside([top, bottom, 0, 0]), 0);

    // Numbers are set apart by a corner that is no cell, between them and a run down the side.
    let is_short = last.fields.len() < width && sheet.height() > 2 && has_side(0, 1).or(has_side(1, 1)).is_some();
    let footer = Run::in_row(table, last).filter(|run| sheet.height() > 1 && (run.is_apart() || is_short));
    let side = has_side(1, footer.is_some().into());
    let has_corner =
        first.fields.len() < width || first.get(0) == Field::EMPTY || table.meaning(first.get(0)) == Meaning::Unknown;
    let is_over_side = |run: &Run| {
        side.is_some_and(|side| {
            run.length < width && (side.is_lettered || has_corner && run.length.min(side.length) > 1)
        })
    };
    let header = Run::in_row(table, first).filter(|run| sheet.height() > 1 && (run.is_apart() || is_over_side(run)));

    let mut inner = sheet.inside([header.is_some().into(), footer.is_some().into(), 0, 0]);
    let columns = header.or(footer).map(|run| run.length);
    let is_side = |inner: &Sheet, col: usize| {
        Run::in_column(inner, col).is_some_and(|run| columns.map_or(run.is_apart(), |columns| inner.width() > columns))
    };
    inner = inner.inside([0, 0, is_side(&inner, 0).into(), 0]);
    inner = inner.inside([0, 0, 0, is_side(&inner, inner.width().saturating_sub(1)).into()]);
    if let Some(columns) = columns.filter(|&columns| columns != inner.width()) {
        let (columns, cells) = (counted(columns as u64, "column"), counted(inner.width() as u64, "cell"));
        let problem = format!("these labels name {columns}, but the rows have {cells}");
        return Err(table.error(if header.is_some() { first } else { last }, problem));
    }
    Ok((columns.is_some() || inner.width() < width).then_some(inner))
}

/// The sheet without the labels that the user has stated. Those with words have gone as a title already.
pub(super) fn without_stated<'t>(sheet: &Sheet<'t>, labels: Labels) -> Sheet<'t> {
    let is_run = sheet.rows().next().and_then(|first| Run::in_row(sheet.table, first)).is_some();
    let has_heading =
        sheet.table.titles.last().is_some_and(|(_, text)| marks::tokens(text).count() + 1 >= sheet.width().max(3));
    sheet.inside([(labels.has_top() && (is_run || !has_heading)).into(), 0, labels.has_left().into(), 0])
}

/// A run of numbers along an edge may be labels or steps, and so may a first row that gives the size of the rest.
/// Only the user, a stated size or the other steps can tell. Gives the sheet without them, if they are no cells.
pub(super) fn without_numbers<'t>(sheet: &Sheet<'t>, reader: &Reader) -> Result<Option<Sheet<'t>>, Error> {
    let Some(edges) = doubtful_edges(sheet).filter(|_| !sheet.has_size(reader.size)) else { return Ok(None) };
    let inner = sheet.inside(edges);
    if inner.has_size(reader.size) {
        return Ok(Some(inner));
    }
    let is_numbering = sheet.last_step().is_some() && !(gives_size(sheet) && sheet.has_free_marks());
    let goes_on = is_numbering && inner.steps().next().is_some();
    let room = inner.fields().filter(|&field| sheet.table.meaning(field) != Meaning::Hole).count();
    if room == 0 || goes_on || inner.steps().any(|step| step as usize > room) {
        return Ok(None);
    }
    let (edge, labels) = match edges {
        [1, _, 1, _] => ("first row and column", Some(Labels::Both)),
        [1, ..] => ("first row", Some(Labels::Top)),
        [_, _, 1, _] => ("first column", Some(Labels::Left)),
        [_, 1, ..] => ("last row", None),
        _ => ("last column", None),
    };
    Err(sheet.inside([edges[1] * inner.height(), 0, 0, 0]).error(Message::new(|w| {
        let flag = w.option("labels");
        let if_so = labels.map_or("delete them".into(), |labels| format!("say {flag} {labels}"));
        format!(
            "the numbers in the {edge} may be labels or a size; if so, {if_so}, and if they are steps, say {flag} none"
        )
    })))
}

/// Which of the top, the bottom, the left and the right might be no cells.
fn doubtful_edges(sheet: &Sheet) -> Option<[usize; 4]> {
    let (first, last) = (sheet.rows().next()?, sheet.rows().next_back()?);
    let is_long = |run: Option<Run>| run.is_some_and(|run| run.length >= SHORTEST_DOUBTFUL_RUN);
    let is_row = |fields: &[Field]| is_long(Run::of(sheet.table, fields.iter().copied()));
    let is_column = |top: usize, col: usize| is_long(Run::in_column(&sheet.inside([top, 0, 0, 0]), col));
    // pandas heads two columns with `0,1`.
    let is_heading = is_row(first.fields) || first.fields == [Field(0), Field(1)] || gives_size(sheet);
    [
        (is_row(&first.fields[1..]) && is_column(1, 0), [1, 0, 1, 0]),
        (is_heading, [1, 0, 0, 0]),
        (is_column(0, 0), [0, 0, 1, 0]),
        (is_row(last.fields), [0, 1, 0, 0]),
        (is_column(0, sheet.width() - 1), [0, 0, 0, 1]),
    ]
    .into_iter()
    .find_map(|(is_run, edges)| is_run.then_some(edges))
}

/// Whether the first line is the size of the other rows, either way round.
pub(super) fn gives_size(sheet: &Sheet) -> bool {
    let rest = sheet.inside([1, 0, 0, 0]);
    let (height, width) = (rest.height() as u32, rest.width() as u32);
    let sides = sheet.rows().next().and_then(|first| size_in(&sheet.table.line_of(first)));
    sides.is_some_and(|sides| sides == [height, width] || sides == [width, height])
}
