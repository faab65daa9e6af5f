//! Tells a title from a row with a slip in it. Titles may stand above the data and notes below
//! it; a line that could be a row is never left out.

use super::field::Field;
use super::labels::is_rule;
use super::table::{Kind, Row, Table};
use crate::Error;

const MOST_LINES: usize = 1000;

/// A line with words that are no cells.
pub(super) struct Prose {
    pub rows_before: usize,
    /// Its fields with and without the empty ones, and those that are cells.
    pub fields: usize,
    pub words: usize,
    pub cells: usize,
    /// Whether it reads as language rather than as marks.
    pub is_wordy: bool,
    /// What to say if it is a row.
    pub error: Error,
}

/// Whether there are three letters in a row, not all alike, or a size such as `8x8`.
pub(super) fn is_wordy(word: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let mut runs = word.split(|character: char| !character.is_alphabetic());
    runs.any(|run| {
        run.chars().nth(2).is_some() && run.chars().any(|letter| !run.starts_with(letter))
            || !run.is_ascii() && run.chars().nth(1).is_some()
    }) || word.split_once(['x', '×']).is_some_and(|(rows, cols)| is_digits(rows) && is_digits(cols))
}

#[derive(Default)]
pub(super) struct Titles(pub Vec<Prose>);

impl Titles {
    pub(super) fn add(&mut self, prose: Prose) -> Result<(), Error> {
        self.0.push(prose);
        if self.0.len() > MOST_LINES {
            Err(self
                .0
                .swap_remove(0)
                .error
                .and(&format!("if these lines are titles, they pass the limit of {MOST_LINES}")))
        } else {
            Ok(())
        }
    }

    /// The number of lines that are left out. On a board, empty fields may be cells.
    pub(super) fn judge(self, table: &Table, is_board: bool) -> Result<usize, Error> {
        let is_data = |row: &Row| table.of(row).iter().any(|&field| field != Field::EMPTY) && !is_rule(table.of(row));
        let (first, last) = (table.rows.iter().position(is_data), table.rows.iter().rposition(is_data));
        let width =
            table.rows.get(first.unwrap_or(0)).map(|row| if row.kind == Kind::Fields { row.fields.len() } else { 2 });
        let is_list = first.is_some_and(|first| matches!(table.rows[first].kind, Kind::Pairs | Kind::Squares));
        let has_empty_cells =
            is_board && table.rows.iter().any(|row| is_data(row) && table.of(row).contains(&Field::EMPTY));
        for prose in &self.0 {
            let inside = first.zip(last).is_some_and(|(first, last)| (first + 1..=last).contains(&prose.rows_before));
            let as_wide = is_list || width.is_some_and(|width| [prose.fields, prose.words].contains(&width));
            let nearly_all_cells = prose.cells >= 2 && prose.cells + 1 >= prose.words;
            if inside
                || has_empty_cells && prose.rows_before > 0 && width == Some(prose.fields)
                || table.rows.is_empty()
                || as_wide && !prose.is_wordy
                || nearly_all_cells && (as_wide || width == Some(prose.cells))
            {
                return Err(prose.error.clone());
            }
        }
        if table.rows.is_empty() { Err(Error::unreadable("the input is empty")) } else { Ok(self.0.len()) }
    }
}
