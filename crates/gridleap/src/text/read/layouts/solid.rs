//! A character to a cell, perhaps in a frame or in quotes.
//!
//! ```text
//! 1..#      +----+
//! ....      |1--x|
//! ```

use super::delimited::split_at;
use super::{Layout, add_text};
use crate::Error;
use crate::text::read::lines::TextLine;
use crate::text::read::marks::{BARS, is_punctuation, unquoted};
use crate::text::read::table::Table;

#[derive(Default)]
pub(super) struct Solid {
    /// The rows that are nothing but dashes.
    dashed: Vec<usize>,
}

impl Layout for Solid {
    fn add(&mut self, line: TextLine, table: &mut Table) -> Result<(), Error> {
        let text = unquoted(line.text);
        let text = text.strip_prefix(BARS).and_then(|inside| inside.strip_suffix(BARS)).unwrap_or(text);
        let is_size =
            table.rows.is_empty() && split_at(text, ' ').map(|side| side.parse::<u32>().is_ok()).take(3).eq([true; 2]);
        if is_size {
            split_at(text, ' ').try_for_each(|side| table.push(line, side))?;
        } else if text.contains(is_punctuation) || line.text.starts_with(' ') && table.marks.is_chosen(' ') {
            return add_text(line, table);
        } else {
            self.dashed.extend((!text.is_empty() && text.bytes().all(|byte| byte == b'-')).then_some(table.rows.len()));
            let unknown = text.chars().filter(|&next| next.is_alphabetic() && table.marks.mark(next).is_none());
            // Three letters make a word; fewer are marks that we do not know.
            if unknown.count() >= 3 {
                return add_text(line, table);
            }
            text.split_inclusive(|_| true).try_for_each(|cell| table.push(line, cell))?;
        }
        table.end_row(line.number);
        Ok(())
    }

    /// Dashes that overhang the rows by a bar on each side are the frame.
    fn finish(&mut self, table: &mut Table) -> Result<bool, Error> {
        let width = table.rows.get(table.rows.len() / 2).map_or(0, |row| row.fields.len());
        for &index in self.dashed.iter().rev().take(1).chain(self.dashed.first().filter(|_| self.dashed.len() > 1)) {
            if table.rows.get(index).is_some_and(|row| row.fields.len() == width + 2) {
                table.rows.remove(index);
            }
        }
        Ok(true)
    }
}
