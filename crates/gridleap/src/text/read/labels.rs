//! Trims a table to its grid: takes off rules, padding, and row and column labels.
//!
//! ```text
//!    a  b  c      Letters in order are always labels. Numbers in order are labels only where
//! 2  1  4  3      the letters leave no room for them, a corner is empty, or the grid has
//! 1  6  5  2      them again and is the right size without them.
//! ```

use super::field::Field;
use super::table::{Kind, Row, Table};
use crate::message::counted;
use crate::{Error, Size};

/// Whether these are a, b, c, … or the reverse.
pub(super) fn counts_letters(files: &[u32]) -> bool {
    files.len() > 1 && counts(files.iter().copied().map(Some)) && files.contains(&1)
}

/// Whether these count up or down by one, from or to 0 or 1.
fn counts(values: impl DoubleEndedIterator<Item = Option<u32>> + Clone) -> bool {
    let rises = |values: &mut dyn Iterator<Item = Option<u32>>| {
        values
            .next()
            .flatten()
            .is_some_and(|first| first <= 1 && values.zip(first + 1..).all(|(value, next)| value == Some(next)))
    };
    rises(&mut values.clone()) || rises(&mut values.rev())
}

/// An unbroken line of dashes or the like.
pub(super) fn is_rule(fields: &[Field]) -> bool {
    let mut marks = fields.iter().filter(|&&field| field != Field::EMPTY);
    fields.len() == 1 && marks.all(|field| matches!(field.mark(), Some('-' | '_' | '—' | '–')))
}

impl Table {
    /// Leaves rows of one length. Empty fields round the edge are padding if `padded`.
    /// Returns the size, and whether labels were taken off.
    pub(super) fn trim_to_grid(&mut self, padded: bool) -> Result<(Size, bool), Error> {
        let mut rows = Vec::new();
        for row in std::mem::take(&mut self.rows) {
            let width = if row.kind == Kind::Fields { row.fields.len() } else { 2 };
            let starts = (0..).zip(row.fields.clone().step_by(width));
            rows.extend(starts.map(|(more, start)| Row {
                line: row.line + more,
                kind: Kind::Fields,
                fields: start..start + width,
            }));
        }
        if rows.iter().any(|row| row.fields.len() > 1) {
            rows.retain(|row| !is_rule(self.of(row)));
        }
        if padded {
            rows.retain(|row| self.of(row).iter().any(|&field| field != Field::EMPTY));
            self.trim_padding(&mut rows);
        }
        if let [first, body @ ..] = &rows[..]
            && let Some(width) = body.first().map(|row| row.fields.len()).filter(|&width| width > 2)
            && let [height, cols] | [height @ cols] = self.of(first)
            && (height.0 as usize, cols.0 as usize) == (body.len(), width)
        {
            // Contest files begin with the size.
            rows.remove(0);
        }
        let labelled = self.trim_labels(&mut rows);
        if padded {
            self.trim_padding(&mut rows);
        }
        let Some(middle) = rows.get(rows.len() / 2).filter(|row| !row.fields.is_empty()) else {
            return Err(Error::unreadable("the input has no cells"));
        };
        let usual = if rows.iter().filter(|row| row.fields.len() == middle.fields.len()).count() * 2 > rows.len() {
            middle
        } else {
            &rows[0]
        };
        let width = usual.fields.len();
        if let Some(odd) = rows.iter().find(|row| row.fields.len() != width) {
            let (place, cells) = (
                self.place(odd, odd.fields.len().saturating_sub(1).min(width)),
                counted(odd.fields.len() as u64, "cell"),
            );
            return Err(Error::unreadable(format!(
                "{place}: this row has {cells}, but line {} has {width}; every cell needs a number or a mark",
                usual.line
            )));
        }
        let size = Size::new(rows.len() as u32, width as u32)?;
        self.rows = rows;
        Ok((size, labelled))
    }

    fn trim_padding(&self, rows: &mut [Row]) {
        let is_filled = |field: &Field| *field != Field::EMPTY;
        let left = rows.iter().filter_map(|row| self.of(row).iter().position(is_filled)).min().unwrap_or(0);
        let right = rows.iter().filter_map(|row| self.of(row).iter().rposition(is_filled)).max().unwrap_or(0);
        for row in rows {
            let end = row.fields.end.min(row.fields.start + right + 1);
            row.fields = end.min(row.fields.start + left)..end;
        }
    }

    fn trim_labels(&self, rows: &mut Vec<Row>) -> bool {
        let (count, mut width) = (rows.len(), None);
        let letters = |row: &Row| Vec::from_iter(self.of(row).iter().filter_map(|field| field.letters()));
        for end in [0, 1] {
            let index = end * rows.len().saturating_sub(1);
            if let Some(files) = rows.get(index).map(letters).filter(|files| counts_letters(files)) {
                width = Some(files.len());
                rows.remove(index);
            }
        }
        let numbered = |row: &Row| {
            let filled = self.of(row).iter().filter(|&&field| field != Field::EMPTY);
            Some(filled.clone().count()).filter(|&count| count > 1 && counts(filled.map(|field| field.number())))
        };
        if let [header, body @ ..] = &rows[..]
            && let Some((labels, first)) = numbered(header).zip(body.first()).filter(|_| width.is_none())
        {
            let has_corner = first.fields.len() == labels + 1 && self.is_label_column(body, false);
            if has_corner || self.all_come_again(self.of(header), body, 0) {
                width = Some(labels);
                rows.remove(0);
            }
        }
        let mut trimmed = rows.len() < count;
        for last in [false, true] {
            let Some(first) = rows.first().filter(|first| first.fields.len() > 1 && self.is_label_column(rows, last))
            else {
                continue;
            };
            let column: Vec<Field> = rows.iter().map(|row| self.of(row)[0]).collect();
            let is_spare = width.map_or_else(
                || !last && rows.len() > 1 && (column[0].letters().is_some() || self.all_come_again(&column, rows, 1)),
                |width| first.fields.len() > width,
            );
            if is_spare {
                rows.iter_mut().for_each(|row| _ = if last { row.fields.next_back() } else { row.fields.next() });
                trimmed = true;
            }
        }
        trimmed
    }

    fn is_label_column(&self, rows: &[Row], last: bool) -> bool {
        let column = rows.iter().map(|row| if last { self.of(row).last() } else { self.of(row).first() });
        counts(column.clone().map(|field| field?.number())) || counts(column.map(|field| field?.letters()))
    }

    /// Whether the rows, less their first `skip` fields, hold these numbers too, with none twice or too high for their size.
    fn all_come_again(&self, labels: &[Field], rows: &[Row], skip: usize) -> bool {
        let body = || rows.iter().flat_map(|row| self.of(row).iter().skip(skip));
        let cells = body().count();
        let mut seen = vec![false; cells + 1];
        let fits = body().filter_map(|field| field.number()).all(|number| {
            let repeated = seen.get_mut(number as usize).is_some_and(|seen| std::mem::replace(seen, true));
            number as usize <= cells && (number == 0 || !repeated)
        });
        fits && labels
            .iter()
            .filter_map(|label| label.number())
            .all(|label| label == 0 || seen.get(label as usize) == Some(&true))
    }
}
