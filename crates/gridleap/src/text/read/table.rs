//! A file as rows of fields.

use std::ops::Range;

use super::field::Field;

/// Columns are kept for this many fields; after them, a message counts fields instead.
const PLACED_FIELDS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Fields,
    /// Any number of lines in a row with two numbers each.
    Twos,
    /// Cells that are plainly cells: row, column, row, ….
    Pairs,
    /// Rank, file, rank, ….
    Squares,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: u64,
    pub kind: Kind,
    pub fields: Range<usize>,
}

#[derive(Default)]
pub(super) struct Table {
    pub fields: Vec<Field>,
    pub rows: Vec<Row>,
    columns: Vec<u32>,
    /// Titles and notes that were left out.
    pub skipped_lines: usize,
    /// The first field that is a mark three or more times over: its place and its text.
    pub long_mark: Option<(String, String)>,
}

impl Table {
    pub(super) fn of(&self, row: &Row) -> &[Field] {
        &self.fields[row.fields.clone()]
    }

    /// "line 3, column 7".
    pub(super) fn place(&self, row: &Row, index: usize) -> String {
        match self.columns.get(row.fields.start + index) {
            Some(column) => format!("line {}, column {column}", row.line),
            None => format!("line {}, field {}", row.line, index + 1),
        }
    }

    /// Adds fields, each with its column.
    pub(super) fn add_row(&mut self, fields: impl IntoIterator<Item = (Field, u32)>, line: u64, kind: Kind) {
        let start = self.fields.len();
        for (field, column) in fields {
            self.fields.push(field);
            self.columns.extend((self.fields.len() <= PLACED_FIELDS).then_some(column));
        }
        self.close_row(start, line, kind);
    }

    /// The quick way for the bulk of a long file: numbers with blanks, or with single commas,
    /// between them. Adds nothing and returns false for any other line.
    pub(super) fn add_plain(&mut self, line: &[u8], number: u64) -> bool {
        let start = self.fields.len();
        if start < PLACED_FIELDS {
            return false;
        }
        let separator = if line.contains(&b',') { b',' } else { b' ' };
        let (mut value, mut digits) = (0u32, 0);
        for &byte in line.iter().chain([&separator]) {
            if byte.is_ascii_digit() && digits < 9 {
                (value, digits) = (value * 10 + u32::from(byte - b'0'), digits + 1);
            } else if byte == separator && digits > 0 {
                self.fields.push(Field(value));
                (value, digits) = (0, 0);
            } else if byte != b' ' || separator != b' ' {
                self.fields.truncate(start);
                return false;
            }
        }
        self.close_row(start, number, Kind::Fields);
        true
    }

    fn close_row(&mut self, start: usize, line: u64, mut kind: Kind) {
        if kind == Kind::Fields && matches!(self.fields[start..], [a, b] if a.number().and(b.number()).is_some()) {
            kind = Kind::Twos;
        }
        match self.rows.last_mut() {
            _ if start == self.fields.len() => {}
            // A row for each cell of a long list would take more memory than the cells.
            Some(last) if kind != Kind::Fields && last.kind == kind && start > PLACED_FIELDS => {
                last.fields.end = self.fields.len()
            }
            _ => self.rows.push(Row { line, kind, fields: start..self.fields.len() }),
        }
    }
}
