//! A file as rows of fields, the way one layout cuts it.

use std::ops::Range;

use super::digits::leading_number;
use super::lines::TextLine;
use super::marks::{self, Field, Marks};
use crate::Error;
use crate::message::{Message, quoted};

/// Columns are kept for this many fields. After them a message names only the line.
const PLACED_FIELDS: usize = 1 << 20;
/// Titles, notes and labels have at most this many words, which also ends a wrong layout soon.
const MOST_WORDS: usize = 1 << 16;
/// Enough of a word to show it, and to tell a title from a row.
const KEPT_CHARACTERS: usize = 200;
/// An index, a step, a row and a column.
const WIDEST_LIST: usize = 4;

/// A row, or far down a long file several alike: a record for each would outweigh the fields of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub line: u64,
    pub fields: Range<usize>,
    pub count: usize,
    /// From the start of one of those rows to the next.
    pub stride: usize,
}

impl Row {
    /// The fields of every row that it stands for.
    pub fn all_fields(&self) -> Range<usize> {
        self.fields.start..self.fields.end + (self.count - 1) * self.stride
    }
}

/// What a layout has to say about its fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Content {
    /// A grid or a list, perhaps with labels and padding.
    #[default]
    Text,
    /// Row, column, row, column, ….
    Pairs,
    /// Rank, file, rank, file, ….
    Squares,
    /// A NumPy array, and whether it has the type that gridleap writes.
    Array { is_uint32: bool },
}

impl Content {
    pub fn is_moves(self) -> bool {
        matches!(self, Self::Pairs | Self::Squares)
    }
}

/// The number beside a move, and the index of that move's first field.
#[derive(Clone, Copy)]
pub(super) struct MoveNumber {
    pub at: u32,
    pub step: u32,
}

#[derive(Default)]
pub(super) struct Table {
    pub marks: Marks,
    pub content: Content,
    pub fields: Vec<Field>,
    pub rows: Vec<Row>,
    pub words: Vec<String>,
    /// Where in the fields a blank line came.
    pub gaps: Vec<usize>,
    /// The lines that have words, and whose fields are parted by more than blanks.
    pub separated_lines: Vec<u64>,
    /// The first field that is a mark several times over, and how many times.
    pub repeated_mark: Option<(usize, usize)>,
    pub move_numbers: Vec<MoveNumber>,
    /// Whether it has inner rules, but not all of them.
    pub is_partly_ruled: bool,
    /// Whether each character is a cell.
    pub is_solid: bool,
    /// An empty header, which is a row of cells if the table cannot do without it.
    pub spare_row: Option<Row>,
    columns: Vec<u32>,
    /// The line, byte and column of the last field, so that no character is counted twice.
    cursor: (u64, usize, u32),
    row_start: usize,
    /// Whether the last record may stand for further rows.
    is_in_bulk: bool,
}

impl Table {
    pub fn new(marks: &Marks) -> Self {
        Self { marks: marks.clone(), ..Self::default() }
    }

    pub fn of(&self, row: &Row) -> &[Field] {
        &self.fields[row.fields.clone()]
    }

    pub fn word(&self, field: Field) -> Option<&str> {
        Some(&self.words[field.word_index()?])
    }

    pub fn cell_count(&self) -> usize {
        self.cells().count()
    }

    /// It looks at no more of its own cells than the other has.
    pub fn has_fewer_cells_than(&self, other: &Self) -> bool {
        let most = other.cell_count();
        self.cells().take(most).count() < most
    }

    fn cells(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|&&field| !field.is_word() && field != Field::EMPTY)
    }

    pub fn has_words(&self, row: &Row) -> bool {
        !self.words.is_empty() && self.of(row).iter().any(|field| field.is_word())
    }

    pub fn is_empty(&self, row: &Row) -> bool {
        self.of(row).iter().all(|&field| field == Field::EMPTY)
    }

    /// The words of a row, without its cells.
    pub fn text(&self, row: &Row) -> String {
        self.of(row).iter().filter_map(|&field| self.word(field)).collect::<Vec<_>>().join(" ")
    }

    /// Adds a part of the line to the open row.
    pub fn push(&mut self, line: TextLine, text: &str) -> Result<(), Error> {
        let Some(field) = self.marks.field(text) else { return self.push_word(line, text) };
        if text.len() > 1 && self.repeated_mark.is_none() {
            let mut characters = marks::unquoted(text).chars();
            let is_mark = field.number().is_none_or(|number| number == 0);
            if is_mark && characters.next().is_some_and(|first| characters.as_str().starts_with(first)) {
                self.repeated_mark = Some((self.fields.len(), 1 + characters.count()));
            }
        }
        self.push_field(line, text, field);
        Ok(())
    }

    pub fn push_word(&mut self, line: TextLine, text: &str) -> Result<(), Error> {
        self.push_field(line, text, Field::word(self.words.len()));
        self.words.push(marks::unquoted(text).chars().take(KEPT_CHARACTERS).collect());
        if self.words.len() > MOST_WORDS {
            let first = self.fields.iter().position(|field| field.is_word()).unwrap_or(0);
            return Err(self.unknown(first).and(&format!("titles and labels have at most {MOST_WORDS} words")));
        }
        Ok(())
    }

    /// `text` is where in the line the field stands.
    pub fn push_field(&mut self, line: TextLine, text: &str, field: Field) {
        if self.fields.len() < PLACED_FIELDS {
            let at = line.offset_of(text);
            let is_further = self.cursor.0 == line.number && self.cursor.1 <= at;
            let (_, from, column) = if is_further { self.cursor } else { (line.number, 0, 1) };
            let passed = line.text.get(from..at).map_or(0, |part| part.chars().count());
            self.cursor = (line.number, at, column + passed as u32);
            self.columns.push(self.cursor.2);
        }
        self.fields.push(field);
    }

    /// The hot loop of `check`, for the bulk of a long file: adds the numbers that `bytes` begins with, as
    /// long as each is followed by the separator. Gives the length that it has used.
    pub fn push_plain_numbers(&mut self, bytes: &[u8], separator: u8) -> usize {
        if self.fields.len() < PLACED_FIELDS {
            return 0;
        }
        let mut used = 0;
        loop {
            while bytes.get(used) == Some(&b' ') {
                used += 1;
            }
            let (value, digits) = leading_number(&bytes[used..]);
            if digits == 0 || bytes.get(used + digits) != Some(&separator) {
                return used;
            }
            self.fields.push(Field(value));
            used += digits + 1;
        }
    }

    /// Ends the open row with a record of its own, so that a layout may keep its index.
    pub fn end_row(&mut self, line: u64) {
        let fields = std::mem::replace(&mut self.row_start, self.fields.len())..self.fields.len();
        if !fields.is_empty() {
            self.rows.push(Row { line, stride: fields.len(), fields, count: 1 });
            self.is_in_bulk = false;
        }
    }

    /// Ends a row whose index nobody keeps. Far down a long list, it shares the record of the row before.
    pub fn end_unindexed_row(&mut self, line: u64) {
        let row = &self.fields[self.row_start..];
        let is_bulk = self.row_start > PLACED_FIELDS
            && (1..=WIDEST_LIST).contains(&row.len())
            && row.iter().all(|field| field.number().is_some());
        match self.rows.last_mut() {
            Some(last) if is_bulk && self.is_in_bulk && last.stride == row.len() => {
                last.count += 1;
                self.row_start = self.fields.len();
            }
            _ => {
                self.end_row(line);
                self.is_in_bulk |= is_bulk;
            }
        }
    }

    pub fn add_gap(&mut self) {
        if self.gaps.last() != Some(&self.fields.len()) {
            self.gaps.push(self.fields.len());
        }
    }

    /// The memory that it takes, with no room to grow.
    pub fn bytes(&self) -> u64 {
        let numbers = size_of_val(&self.fields[..]) + size_of_val(&self.columns[..]) + size_of_val(&self.gaps[..]);
        let records = size_of_val(&self.rows[..]) + size_of_val(&self.move_numbers[..]);
        (numbers + records + self.words.len() * KEPT_CHARACTERS) as u64
    }

    pub fn shrink(&mut self) {
        self.fields.shrink_to_fit();
        self.rows.shrink_to_fit();
        self.gaps.shrink_to_fit();
        self.move_numbers.shrink_to_fit();
    }

    /// "line 3, column 7".
    pub fn place(&self, index: usize) -> String {
        let Some(row) = self.rows.iter().rfind(|row| row.fields.start <= index).or(self.rows.first()) else {
            return "line 1".into();
        };
        let further = index.saturating_sub(row.fields.start);
        let line = row.line + (further / row.stride) as u64;
        let field = further % row.stride + 1;
        match (self.content, self.columns.get(index)) {
            (Content::Array { .. }, _) => format!("row {line}, column {field} of the array"),
            (_, Some(column)) => format!("line {}, column {column}", row.line),
            (_, None) => format!("line {line}, field {field}"),
        }
    }

    pub fn error(&self, index: usize, problem: &str) -> Error {
        Error::unreadable(format!("{}: {problem}", self.place(index)))
    }

    /// The error for a field that is no cell.
    pub fn unknown(&self, index: usize) -> Error {
        let place = self.place(index);
        let word = self.word(self.fields[index]).unwrap_or(if self.fields[index] == Field(0) { "0" } else { "" });
        let is_numeric = !word.is_empty() && word.chars().all(|next| next.is_ascii_digit() || ".,".contains(next));
        let problem = match self.content {
            Content::Pairs => "is not a cell such as 3,4".into(),
            Content::Squares => "is not a square such as e4".into(),
            _ if word.len() > 9 && word.bytes().all(|byte| byte.is_ascii_digit()) => {
                return Error::limit(format!(
                    "{place}: {} is too large; the limit is {}",
                    quoted(word),
                    Field::LARGEST
                ));
            }
            _ if is_numeric && word.contains(',') => "has a comma in it; write whole numbers without one".into(),
            _ if word.contains('.') && word.parse::<f64>().is_ok() => "is not plainly a whole number".into(),
            _ => Message::new(|w| format!("is not a number or a known mark; {}", marks::advice(w))),
        };
        Error::unreadable(Message::new(|w| format!("{place}: {} {}", quoted(word), problem.worded(w))))
    }
}
