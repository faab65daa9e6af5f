//! A row to a line, with semicolons, tabs, commas or blanks between its fields.
//!
//! ```text
//! 1,,#        "1";"4"        1 __ **
//! ,,9         "3";"2"        __ 4 __
//! ```

use std::cmp::Reverse;

use super::{Layout, add_text, is_dashes};
use crate::Error;
use crate::text::read::digits::leading_number;
use crate::text::read::lines::{Line, TextLine};
use crate::text::read::marks::{CLOSING, Field, Marks, OPENING, is_blank};
use crate::text::read::table::Table;

/// A comma comes after those that make room for decimal commas.
const SEPARATORS: [char; 4] = [';', '\t', ',', ' '];

pub(super) struct Delimited;

/// The fields of a line, by the first separator in it that leaves only cells, or else the fewest words.
pub(in crate::text::read) fn split<'t>(
    text: &'t str,
    marks: &Marks,
) -> (char, impl Iterator<Item = &'t str> + use<'t>) {
    let is_present =
        |&separator: &char| if separator == ' ' { text.trim().contains(is_blank) } else { text.contains(separator) };
    let mut present = SEPARATORS.into_iter().filter(is_present).peekable();
    let first = present.next().unwrap_or(' ');
    let misfit = |&separator: &char| {
        let words = split_at(text, separator).filter(|field| marks.field(field).is_none()).count();
        (words, Reverse(if words > 0 { split_at(text, separator).count() } else { 0 }))
    };
    let separator = match present.peek() {
        Some(_) if misfit(&first).0 > 0 => [first].into_iter().chain(present).min_by_key(misfit).unwrap_or(first),
        _ => first,
    };
    (separator, split_at(text, separator))
}

/// Leaves quoted text whole. Blanks make no empty fields, and take in a comma or a semicolon before them.
pub(super) fn split_at(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let text = if separator == ';' { text } else { text.trim_end_matches(';') };
    let mut is_quoted = false;
    let fields = text.split(move |next: char| {
        is_quoted ^= next == '"';
        !is_quoted && (next == separator || separator == ' ' && is_blank(next))
    });
    let fields = fields.map(|field| field.trim_matches(is_blank));
    fields.filter_map(move |field| match separator {
        ' ' => Some(field.trim_end_matches([',', ';'])).filter(|field| !field.is_empty()),
        _ => Some(field),
    })
}

impl Layout for Delimited {
    fn add(&mut self, line: TextLine, table: &mut Table) -> Result<(), Error> {
        let trimmed = line.text.trim();
        if trimmed.len() > 1 && is_dashes(trimmed) {
            return Ok(());
        }
        // R heads its columns with `[,1] [,2]`; any other line in brackets is part of an array.
        let is_bracketed = trimmed.starts_with(OPENING) && trimmed.trim_end_matches([',', ';']).ends_with(CLOSING);
        if is_bracketed && !trimmed.starts_with("[,") {
            return add_text(line, table);
        }
        let (separator, mut fields) = split(line.text, &table.marks);
        // A blank that marks a cell cannot also be padding.
        if separator == ' ' && table.marks.is_chosen(' ') && (line.text.starts_with(' ') || trimmed.contains("  ")) {
            return add_text(line, table);
        }
        let words = table.words.len();
        fields.try_for_each(|field| table.push(line, field))?;
        if separator != ' ' && table.words.len() > words {
            table.separated_lines.push(line.number);
        }
        table.end_unindexed_row(line.number);
        Ok(())
    }

    /// Numbers with blanks, or with single commas, between them.
    fn add_quickly(&mut self, line: &Line, table: &mut Table) -> bool {
        let start = table.fields.len();
        let separator = if memchr::memchr(b',', line.bytes).is_some() { b',' } else { b' ' };
        let used = table.push_plain_numbers(line.bytes, separator);
        let last = &line.bytes[used..];
        let (value, digits) = leading_number(last);
        if digits < last.len() || table.fields.len() == start || last.is_empty() && separator == b',' {
            table.fields.truncate(start);
            return false;
        }
        if !last.is_empty() {
            table.fields.push(Field(value));
        }
        table.end_unindexed_row(line.number);
        true
    }
}
