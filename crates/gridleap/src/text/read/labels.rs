//! Row and column labels. They count up or down by one, from or to 0 or 1: as numbers, as letters, or
//! as names such as `V1` and `[1,]`. Numbers may as well be cells, so each choice is a reading of its own.
//!
//! ```text
//!    a  b  c      ,0,1,2      2 3        A contest's first line gives the size,
//! 2  1  4  3      0,1,4,3     1 . .      and counts as labels on top.
//! 1  6  5  2      1,6,5,2     . . .
//! ```

use super::Labels;
use super::grid::Grid;
use super::marks::Field;
use super::table::{Content, Row, Table};
use crate::text::chess;

/// The place in its sequence that a field names, if it is a label.
fn ordinal(table: &Table, field: Field) -> Option<u32> {
    match table.word(field) {
        Some(word) if word.len() <= 3 && chess::file(word).is_some() => chess::file(word),
        Some(word) => word.trim_matches(|next: char| !next.is_ascii_digit()).parse().ok(),
        // The letter x marks a hole everywhere else.
        None if field == Field::HOLE => chess::file("x"),
        None => field.number(),
    }
}

fn counts(table: &Table, fields: impl DoubleEndedIterator<Item = Field> + Clone) -> bool {
    fn rises(mut ordinals: impl Iterator<Item = Option<u32>>) -> bool {
        let Some(Some(first @ 0..=1)) = ordinals.next() else { return false };
        ordinals.zip(first + 1..).all(|(ordinal, next)| ordinal == Some(next))
    }
    let ordinals = fields.map(|field| ordinal(table, field));
    rises(ordinals.clone()) || rises(ordinals.rev())
}

/// The fields of a row from one on, without the empty ones at either end.
fn names<'t>(table: &'t Table, row: &Row, from: usize) -> &'t [Field] {
    let mut names = table.of(row).get(from..).unwrap_or_default();
    while let [Field::EMPTY, rest @ ..] | [rest @ .., Field::EMPTY] = names {
        names = rest;
    }
    names
}

/// Whether the row could be column labels, perhaps after something in the corner.
pub(super) fn is_header(table: &Table, row: &Row) -> bool {
    (0..2).map(|from| names(table, row, from)).any(|names| names.len() > 1 && counts(table, names.iter().copied()))
}

/// Whether it is such labels and can be nothing else, since they are no numbers.
pub(super) fn are_names(table: &Table, row: &Row) -> bool {
    table.has_words(row) && is_header(table, row) && names(table, row, 1).iter().all(|name| name.number().is_none())
}

/// `3 4`, `# 3 4` or the side of a square; or `3 x 4`, which people write either way round.
fn is_size(fields: &[Field], height: usize, width: usize) -> bool {
    let are_sides = |rows: Field, cols: Field| (rows.0 as usize, cols.0 as usize) == (height, width);
    match *fields {
        [rows, cols] | [Field::HOLE, rows, cols] => are_sides(rows, cols),
        [one, Field::HOLE, other] => are_sides(one, other) || are_sides(other, one),
        [side] => are_sides(side, side) && width > 2,
        _ => false,
    }
}

/// The grid less these labels, if it has them, and less those below and on the right that go with them.
/// Labels that the user has stated need not count.
pub(super) fn without<'t>(grid: &Grid<'t>, labels: Labels, is_stated: bool) -> Option<Grid<'t>> {
    let table = grid.table;
    if table.content != Content::Text {
        return None;
    }
    let mut grid = grid.clone();
    let footer = grid.rows.pop_if(|row| are_names(table, row));
    let header = (labels.has_top() && !grid.rows.is_empty()).then(|| grid.rows.remove(0));
    let height = grid.height();
    let full_width = grid.rows.get(grid.rows.len() / 2)?.fields.len();
    // One label is a sequence only beside an empty corner.
    let is_short = |row: &Row| names(table, row, 0).len() < full_width;
    let has_corner = labels == Labels::Both && header.as_ref().is_some_and(is_short);
    let shortest = if has_corner { 1 } else { 2 };

    let column_counts = |grid: &Grid, side: fn(&[Field]) -> Option<&Field>| {
        let column = grid.rows().map(|(_, row)| side(row).copied().unwrap_or(Field::EMPTY));
        height >= shortest && counts(table, column)
    };
    let left_counts = column_counts(&grid, <[Field]>::first);
    if labels.has_left() && !left_counts && !is_stated {
        return None;
    } else if labels.has_left() {
        grid.rows.iter_mut().for_each(|row| _ = row.fields.next());
    }
    let fits = |row: &Row, width: usize| {
        let corner = labels.has_left() && row.fields.len() >= full_width;
        let names = names(table, row, corner.into());
        let is_sequence = names.len() == width && counts(table, names.iter().copied());
        width >= shortest && (is_sequence || is_size(names, height, width) && !labels.has_left())
    };
    let all_fit = |width: usize| header.iter().chain(&footer).all(|row| fits(row, width));
    let width = full_width.saturating_sub(labels.has_left().into());
    let may_have_right = width > 1 && (labels.has_left() || !left_counts);
    if !all_fit(width) && may_have_right && all_fit(width - 1) && column_counts(&grid, <[Field]>::last) {
        grid.rows.iter_mut().for_each(|row| _ = row.fields.next_back());
    } else if !all_fit(width) && !is_stated {
        return None;
    }
    Some(grid)
}
