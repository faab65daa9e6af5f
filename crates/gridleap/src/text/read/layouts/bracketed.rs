//! Arrays as programs print them: JSON, Python, NumPy, C, MATLAB.
//!
//! ```text
//! a = np.array([[1, 4],      [1 4; 2 3]      [ 1][ 4]
//!               [2, 3]])                     [ 2][ 3]
//! ```

use super::{Layout, add_text};
use crate::Error;
use crate::text::read::lines::TextLine;
use crate::text::read::marks::{Marks, OPENING, QUOTES, is_blank, is_bracket, is_punctuation};
use crate::text::read::table::Table;

const DEEPEST: usize = 16;
/// The cells that a name may seem to have: the sides in `int a[3][4]` or `Tour 3 x 4`.
const MOST_CELLS_IN_A_NAME: usize = 3;

#[derive(Default)]
pub(super) struct Bracketed {
    /// The open brackets, without that of a call such as `array(`.
    depth: usize,
    /// How deep the last field lay, and how many there have been since a bracket opened.
    field_depth: usize,
    fields: usize,
    /// Whether the bracket round the rows has closed.
    has_ended: bool,
}

/// A quoted text, a bracket, a separator, or a word up to one of those.
fn token(text: &str) -> &str {
    let is_sign = |next: char| matches!(next, ',' | ';') || is_bracket(next);
    let length = match text.strip_prefix(QUOTES).map(|inside| inside.split_once(QUOTES)) {
        Some(Some((inside, rest))) if !inside.contains(OPENING) => text.len() - rest.len(),
        _ => text.find(|next| is_sign(next) || is_blank(next)).unwrap_or(text.len()).max(1),
    };
    &text[..length]
}

/// Whether the text before `=` or `:` is a name or a row's number, and so holds no cells.
fn is_name(text: &str, marks: &Marks) -> bool {
    let cells = || text.split(is_punctuation).filter(|piece| !piece.is_empty()).filter_map(|piece| marks.field(piece));
    let has_word = text.contains(char::is_alphabetic) && !text.trim_start().starts_with(OPENING);
    let has_free_cell = cells().any(|cell| cell.free_mark().is_some());
    text.trim().parse::<u32>().is_ok() || has_word && !has_free_cell && cells().count() <= MOST_CELLS_IN_A_NAME
}

/// Accounts for what NumPy prints after an array: `shape=(3, 4), dtype=int8)`.
fn check_tail(line: TextLine, tail: &str, table: &Table) -> Result<(), Error> {
    let pieces = |text| str::split(text, is_punctuation).filter(|piece| !piece.is_empty());
    let (sides, rest) = tail.strip_prefix("shape=(").and_then(|shape| shape.split_once(')')).unwrap_or(("", tail));
    let area = pieces(sides).try_fold(1usize, |area, side| area.checked_mul(side.parse().ok()?));
    if !sides.is_empty() && area != Some(table.fields.iter().filter(|field| !field.is_word()).count()) {
        return Err(line.error(tail, "this is not the shape of the cells before it"));
    }
    let stray = pieces(rest).find(|piece| table.marks.field(piece).is_some());
    stray.map_or(Ok(()), |cell| Err(line.error(cell, "this stands outside the brackets")))
}

/// The value in `np.int64(7)`, and the text after it.
fn numpy_scalar<'t>(token: &str, rest: &'t str) -> Option<(&'t str, &'t str)> {
    let inside = rest.strip_prefix('(').filter(|_| token.starts_with("np."))?;
    inside.split_once(')').filter(|(value, _)| !value.contains(OPENING))
}

/// The line from its first bracket, if what comes before is a name such as `int a[3][4] =` or `np.array(`.
fn after_name<'t>(text: &'t str, marks: &Marks) -> Option<&'t str> {
    let named = text.split_once('=').or_else(|| text.split_once(':'));
    let value = named.filter(|(name, _)| is_name(name, marks)).map_or(text, |(_, value)| value);
    let value = value.trim_start_matches(|next| is_blank(next) || next == ',');
    let (name, rest) = value.split_at(value.find(OPENING)?);
    let is_call = name.starts_with(char::is_alphabetic) && !name.contains(|next| is_blank(next) || next == ',');
    (name.is_empty() || is_call).then(|| rest.strip_prefix('(').filter(|_| is_call).unwrap_or(rest))
}

impl Bracketed {
    fn push(&mut self, line: TextLine, field: &str, table: &mut Table) -> Result<(), Error> {
        if field == "..." {
            return Err(
                line.error(field, "this '...' may stand for cells that were not printed; save the array to a file")
            );
        }
        if self.has_ended && self.depth > 0 && table.marks.field(field).is_some() {
            return Err(line.error(field, "a second array begins here; give one grid, not two"));
        }
        let follows_cells = table.rows.last().is_some_and(|row| row.line == line.number && !table.has_words(row));
        if self.depth == 0 && follows_cells {
            return Err(line.error(field, "this stands outside the brackets"));
        }
        self.field_depth = self.depth;
        self.fields += 1;
        if self.depth == 0 { table.push_word(line, field) } else { table.push(line, field) }
    }
}

impl Layout for Bracketed {
    fn add(&mut self, line: TextLine, table: &mut Table) -> Result<(), Error> {
        let end = ["shape=", "dtype="].iter().filter_map(|key| line.text.find(key)).min();
        let (text, tail) = line.text.split_at(end.unwrap_or(line.text.len()));
        let start = if self.depth == 0 { after_name(text, &table.marks) } else { Some(text) };
        let Some(mut rest) = start else { return add_text(line, table) };
        let mut previous = "";
        while !rest.trim_start_matches(is_blank).is_empty() {
            rest = rest.trim_start_matches(is_blank);
            let token = token(rest);
            rest = &rest[token.len()..];
            match token {
                "[" | "(" | "{" if self.depth == DEEPEST => {
                    return Err(Error::limit(format!("brackets are nested deeper than the limit of {DEEPEST}"))
                        .on_line(line.number));
                }
                "[" | "(" | "{" => {
                    self.depth += 1;
                    self.fields = 0;
                }
                "]" if self.depth == 1 && previous == "[" => {
                    self.push(line, &token[..0], table)?;
                    self.depth = 0;
                }
                "]" | ")" | "}" => {
                    // In `[ 1][ 4]` each cell has brackets of its own.
                    if self.depth > 1 || self.fields > 1 {
                        table.end_unindexed_row(line.number);
                    }
                    self.depth = self.depth.saturating_sub(1);
                    self.has_ended |= self.depth + 1 < self.field_depth;
                }
                ";" => table.end_unindexed_row(line.number),
                "," if previous == "," && self.depth > 0 => self.push(line, &token[..0], table)?,
                "," => {}
                _ => {
                    let (value, after) = numpy_scalar(token, rest).unwrap_or((token, rest));
                    self.push(line, value, table)?;
                    rest = after;
                }
            }
            previous = token;
            if token == "," && self.depth > 0 && self.depth == self.field_depth && !self.has_ended {
                let before = table.fields.len();
                rest = &rest[table.push_plain_numbers(rest.as_bytes(), b',')..];
                self.fields += table.fields.len() - before;
            }
        }
        // Only an inner bracket goes on over several lines.
        if self.depth <= 1 {
            table.end_unindexed_row(line.number);
        }
        check_tail(line, tail, table)
    }

    fn finish(&mut self, table: &mut Table) -> Result<bool, Error> {
        if self.depth > 1 {
            return Err(Error::unreadable("the input ends inside a bracket that is never closed"));
        }
        table.gaps.clear();
        Ok(true)
    }
}
