//! A header binds the columns of a list by their names, in any order.

use rustc_hash::FxHashSet;

use super::lines::refusal;
use super::marks::{self, BARS};
use super::syntax::Syntax;
use super::table::{Field, Line, Row, Table};
use super::{labels, prose};
use crate::Error;

/// The names of each column, the plainest first. So in `i,row,col` the `i` is passed over.
type Names = &'static [&'static [&'static str]];
const ROW: Names = &[&["row"], &["y"], &["r", "line"], &["i"]];
const COL: Names = &[&["col", "column"], &["x"], &["c"], &["j"]];
const STEP: Names = &[&["step"], &["value", "val", "clue"], &["move", "order"], &["number", "num", "n", "no"]];
const FREQUENCY: Names = &[&["frequency", "freq"], &["antenna", "f"]];

/// Where a list has its fields.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Columns {
    pub row: usize,
    pub col: usize,
    pub step: Option<usize>,
    pub frequency: Option<usize>,
    /// The fields of a line, with those that are passed over.
    pub width: usize,
}

impl Columns {
    pub const PAIR: Self = Self { row: 0, col: 1, step: None, frequency: None, width: 2 };

    /// Those that are not the row or the column.
    pub fn others(self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(move |&place| place != self.row && place != self.col)
    }

    /// For the rows of this table. pandas and R leave the column of their index without a name.
    pub fn below(self, table: &Table) -> Result<Self, Error> {
        let is_longer = |row: &Row| row.get(self.width).number().is_some() && row.get(self.width + 1) == Field::EMPTY;
        let Some(first) = rows(table).next().filter(is_longer) else { return Ok(self) };
        if !self.begins_with_index(table, first) {
            return Err(table.error(first, "this has one more field than the header; give each column a name"));
        }
        let [step, frequency] = [self.step, self.frequency].map(|place| place.map(|place| place + 1));
        Ok(Self { row: self.row + 1, col: self.col + 1, step, frequency, width: self.width + 1 })
    }

    /// For rows with one more field than the header: whether the first is the one with no name.
    fn begins_with_index(self, table: &Table, first: Row) -> bool {
        let wants_number_first = self.row == 0 || self.col == 0 || self.step == Some(0);
        let has_text_first = first.get(0).number().is_none();
        if has_index_apart(table, first) || wants_number_first && has_text_first {
            return true;
        }
        let last_may_be_steps = self.step.is_none() && self.frequency.is_none() && counts_lines(table, self.width);
        !last_may_be_steps && (counts_lines(table, 0) || has_shuffled_index(table))
    }
}

fn rows(table: &Table) -> impl Iterator<Item = Row<'_>> {
    table.rows(0..table.height()).filter(|row| !row.is_empty())
}

/// Whether a column numbers the rows, from 0 or from 1.
fn counts_lines(table: &Table, col: usize) -> bool {
    [0, 1].into_iter().any(|start| rows(table).zip(start..).all(|(row, place)| row.get(col) == Field(place)))
}

/// A data frame that is printed after sorting keeps each row's own index.
fn has_shuffled_index(table: &Table) -> bool {
    let mut seen = FxHashSet::default();
    table.syntax == Syntax::Blanks && rows(table).all(|row| seen.insert(row.get(0)))
}

/// R puts only the name of a row in quotes, and a printed data frame has no header above its index.
fn has_index_apart(table: &Table, row: Row) -> bool {
    let line = table.line_of(row);
    let line = line.trim_end();
    let is_above_the_rest =
        |(_, header): &Line| header.starts_with(' ') && header.trim_end().chars().count() == line.chars().count();
    line.starts_with('"') && !line.ends_with('"')
        || table.syntax == Syntax::Blanks && table.titles.iter().any(is_above_the_rest)
}

/// Whether a field is this name. It may have one other word, as `pos_x` and `Row number` have, but `C. Smith` is no `c`.
fn is_name(field: &str, name: &str) -> bool {
    let words =
        Vec::from_iter(field.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).take(3));
    let most_words = if name.len() > 1 || ["x", "y"].contains(&name) { 2 } else { 1 };
    words.len() <= most_words && words.iter().any(|word| word.eq_ignore_ascii_case(name))
}

/// The places of the plainest of these names that is there.
fn places(names: &[&str], wanted: Names, taken: &[usize]) -> Vec<usize> {
    let is_named = |field: &str, wanted: &[&str]| wanted.iter().any(|name| is_name(field, name));
    let free = || (0..names.len()).filter(|place| !taken.contains(place));
    let mut found = wanted.iter().map(|wanted| Vec::from_iter(free().filter(|&place| is_named(names[place], wanted))));
    found.find(|places| !places.is_empty()).unwrap_or_default()
}

/// `None` unless just one name is the row's and just one other is the column's.
pub(super) fn bind(names: &[&str]) -> Option<Columns> {
    let (&[row], &[col]) = (&places(names, ROW, &[])[..], &places(names, COL, &[])[..]) else { return None };
    let [steps, frequencies] = [STEP, FREQUENCY].map(|wanted| places(names, wanted, &[row, col]));
    let (step, frequency) = (steps.first().copied(), frequencies.first().copied());
    let is_clear = row != col && steps.len() < 2 && frequencies.len() < 2;
    is_clear.then_some(Columns { row, col, step, frequency, width: names.len() })
}

/// The fields of a line that may be a header. It may be a comment too, as in `# columns: x y`.
pub(super) fn names(text: &str, syntax: Syntax) -> Vec<&str> {
    match syntax {
        Syntax::Separated(separator) => text.split(separator).map(marks::unquoted).collect(),
        Syntax::Ruled => text.trim().trim_matches(BARS).split(BARS).map(marks::unquoted).collect(),
        _ => marks::tokens(text.rsplit(':').next().unwrap_or(text).trim_start_matches([' ', '#', '%', '/'])).collect(),
    }
}

pub(super) fn bind_line(text: &str, syntax: Syntax) -> Option<Columns> {
    let names = names(text, syntax);
    let has_number = marks::tokens(text).any(|token| marks::number(token).is_some());
    let is_alphabet = names.len() > 2 && labels::is_run(names[1..].iter());
    let columns = bind(&names).filter(|_| syntax.is_table() && !has_number && !is_alphabet)?;
    // Between blanks any sentence has fields, but in a header each is a name, or the two stand side by side.
    let named = 2 + columns.step.iter().chain(&columns.frequency).count();
    (syntax != Syntax::Blanks || named == names.len() || columns.row.abs_diff(columns.col) == 1).then_some(columns)
}

/// Refuses a list of this width whose columns are not bound, if a line above it seems to name them all the same.
pub(super) fn require_none(table: &Table, width: usize) -> Result<(), Error> {
    let is_turned = |(_, text): &&Line| {
        let words = Vec::from_iter(marks::tokens(text));
        let place = |names: Names, kind: usize| places(&words, &names[kind..=kind], &[]).first().copied();
        (0..2).any(|kind| place(COL, kind).zip(place(ROW, kind)).is_some_and(|(col, row)| col < row))
    };
    let is_header = |(_, text): &&Line| {
        let names = Vec::from_iter(names(text, table.syntax).into_iter().filter(|name| !name.is_empty()));
        let names_a_side = [ROW, COL].iter().any(|wanted| !places(&names, wanted, &[]).is_empty());
        let is_cut = table.syntax.is_separated() || table.syntax == Syntax::Ruled;
        names.len() == width
            && (is_cut || names_a_side && bind(&names).is_none())
            && prose::has_word(text)
            && !labels::is_run(names.iter())
    };
    match table.titles.iter().find(is_turned).or(table.titles.last().filter(is_header)) {
        Some((number, text)) => {
            Err(refusal(*number, text, "this does not settle which column is which; head a table row,col"))
        }
        None => Ok(()),
    }
}
