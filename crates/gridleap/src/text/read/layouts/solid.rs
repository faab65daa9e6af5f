//! A character to a cell, perhaps in a frame or in quotes.
//!
//! ```text
//! 1..#      +----+
//! ....      |1--x|
//! ```

use super::{Layout, add_text};
use crate::Error;
use crate::text::read::lines::TextLine;
use crate::text::read::marks::{BARS, Field, is_blank, is_punctuation, unquoted};
use crate::text::read::table::{Row, Table};
use crate::text::read::titles::size_in;

#[derive(Default)]
pub(super) struct Solid {
    /// The rows that are nothing but dashes.
    dashed: Vec<usize>,
    has_cells: bool,
    /// A first row such as `10x12`, and its sides.
    size: Option<(usize, [u32; 2])>,
    /// Whether the last row so far is such a size with blanks in it, which no board is.
    ends_with_size: bool,
}

impl Layout for Solid {
    fn add(&mut self, line: TextLine, table: &mut Table) -> Result<(), Error> {
        let text = unquoted(line.text);
        let text = text.strip_prefix(BARS).and_then(|inside| inside.strip_suffix(BARS)).unwrap_or(text);
        let size = if self.has_cells { None } else { size_in(text) };
        // Tabs beside one mark or a small number part it from empty cells.
        let is_one_cell = text.chars().nth(1).is_none() || text.len() == 2 && text.parse::<u8>().is_ok();
        let has_empty_cells = line.text.contains('\t') && !text.is_empty() && is_one_cell
            || line.text.starts_with(' ') && table.marks.is_chosen(' ');
        // Three letters make a word; fewer are marks that we do not know.
        let mut letters = text.chars().filter(|&next| next.is_alphabetic() && table.marks.mark(next).is_none());
        self.ends_with_size = size.is_some() && text.contains(is_blank);
        if let Some([rows, cols]) = size.filter(|_| text.contains(is_blank)) {
            let times = text.contains(['x', '×']).then_some(Field::HOLE);
            let fields = [Some(Field(rows)), times, Some(Field(cols))];
            fields.into_iter().flatten().for_each(|field| table.push_field(line, text, field));
        } else if text.contains(is_punctuation) || has_empty_cells || letters.nth(2).is_some() {
            return add_text(line, table);
        } else {
            self.size = self.size.or(size.map(|sides| (table.rows.len(), sides)));
            self.dashed.extend((!text.is_empty() && text.bytes().all(|byte| byte == b'-')).then_some(table.rows.len()));
            text.split_inclusive(|_| true).try_for_each(|cell| table.push(line, cell))?;
        }
        self.has_cells = true;
        table.end_row(line.number);
        Ok(())
    }

    fn finish(&mut self, table: &mut Table) -> Result<bool, Error> {
        table.is_solid = true;
        let is_cells = |row: &&Row| row.fields.len() > 1 && table.of(row).iter().any(|&cell| cell != Field::free('-'));
        let rows = Vec::from_iter(table.rows.iter().filter(is_cells));
        let middle = rows.get(rows.len() / 2).copied().or(table.rows.get(table.rows.len() / 2));
        let width = middle.map_or(0, |row| row.fields.len());
        self.join_digits_of_size(table, width);
        let last = self.dashed.last().filter(|_| self.dashed.len() > 1);
        for &index in last.into_iter().chain(self.dashed.first()) {
            if is_frame_or_underline(table, index, width) {
                table.rows.remove(index);
            }
        }
        Ok(!self.ends_with_size)
    }
}

impl Solid {
    /// Where the first row gives the size of the rest, its numbers are whole, so that it may be labels.
    fn join_digits_of_size(&self, table: &mut Table, width: usize) {
        let Some((index, [one, other])) = self.size else { return };
        let height = table.rows[index + 1..].iter().filter(|row| row.fields.len() == width).count();
        if [(one, other), (other, one)].contains(&(height as u32, width as u32)) {
            let fields = &mut table.rows[index].fields;
            fields.end = fields.start + 3;
            table.fields[fields.clone()].copy_from_slice(&[Field(one), Field::HOLE, Field(other)]);
        }
    }
}

/// Whether this row of dashes overhangs the others by a bar on each side, or stands below a title and is unlike them.
fn is_frame_or_underline(table: &Table, index: usize, width: usize) -> bool {
    let length = table.rows[index].fields.len();
    let is_below_text =
        (1..table.rows.len() - 1).contains(&index) && table.rows[..index].iter().all(|row| table.has_words(row));
    let free_marks = || table.fields[table.rows[index].fields.end..].iter().filter_map(|field| field.free_mark());
    let has_other_mark = || free_marks().next().is_some() && free_marks().all(|mark| mark != '-');
    length == width + 2 || is_below_text && !table.marks.is_chosen('-') && (length != width || has_other_mark())
}
