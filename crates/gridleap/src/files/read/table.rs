//! A file as rows of fields, and the lines of text round them.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::header::Columns;
use super::lines::refusal;
use super::marks::{self, LARGEST_NUMBER, Marks, Meaning};
use super::prose::Remark;
use super::syntax::Syntax;
use super::walls::Weight;
use crate::message::{Message, message, quoted};
use crate::{Cell, Error};

/// Enough of a field's text to show it.
const KEPT_CHARACTERS: usize = 64;

/// A line's number and its text.
pub(super) type Line = (u64, String);

/// A number, or above those the index of a text. A table may have 2^29, so each takes just four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Field(pub u32);

impl Field {
    pub const EMPTY: Self = Self(LARGEST_NUMBER + 1);

    pub fn number(self) -> Option<u32> {
        (self.0 <= LARGEST_NUMBER).then_some(self.0)
    }
}

/// Rows of one width that follow each other. A record for each row would outweigh the fields of a long list.
struct Block {
    rows: Range<usize>,
    width: usize,
    first_field: usize,
    first_line: u64,
    /// 1, or 0 where the rows share a line.
    lines_per_row: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'t> {
    pub index: usize,
    pub line: u64,
    pub fields: &'t [Field],
}

impl Row<'_> {
    /// An empty field where the row is too short.
    pub fn get(self, col: usize) -> Field {
        self.fields.get(col).copied().unwrap_or(Field::EMPTY)
    }

    pub fn is_empty(self) -> bool {
        self.fields.iter().all(|&field| field == Field::EMPTY)
    }
}

#[derive(Default)]
pub(super) struct Table {
    pub syntax: Syntax,
    pub marks: Marks,
    /// The start of the file.
    pub head: String,
    /// The lines with words above the rows, and those below or among them.
    pub titles: Vec<Line>,
    pub notes: Vec<Line>,
    /// What its comments say of the tour.
    pub remark: Remark,
    /// Those that a header has named.
    pub columns: Option<Columns>,
    /// In a ruled grid, each two fields that touch, and what stands between them.
    pub rules: Vec<([Cell; 2], Weight)>,
    /// Those of the ended rows, and then those of the open one.
    pub fields: Vec<Field>,
    row_start: usize,
    blocks: Vec<Block>,
    texts: Vec<(String, Meaning)>,
    known_texts: FxHashMap<String, Field>,
    has_empty_fields: bool,
}

impl Table {
    pub fn new(syntax: Syntax, marks: &Marks, head: String) -> Self {
        let mut table = Self { syntax, marks: marks.clone(), head, ..Self::default() };
        // The first text is `Field::EMPTY`.
        table.text_field("");
        table
    }

    pub fn text_field(&mut self, text: &str) -> Field {
        let text = text.char_indices().nth(KEPT_CHARACTERS).map_or(text, |(end, _)| &text[..end]);
        if let Some(&field) = self.known_texts.get(text) {
            return field;
        }
        let field = Field(Field::EMPTY.0 + self.texts.len() as u32);
        self.texts.push((text.into(), self.marks.of_text(text)));
        self.known_texts.insert(text.into(), field);
        field
    }

    /// A hole where the file has nothing, whatever its marks are.
    pub fn hole_field(&mut self) -> Field {
        self.texts.push(("#".into(), Meaning::Hole));
        Field(Field::EMPTY.0 + self.texts.len() as u32 - 1)
    }

    pub fn number_field(&mut self, number: i64) -> Field {
        match u32::try_from(number) {
            Ok(number @ ..=LARGEST_NUMBER) => Field(number),
            _ => self.text_field(&number.to_string()),
        }
    }

    /// Adds a field to the open row.
    pub fn push(&mut self, text: &str) {
        let text = marks::unquoted(text);
        let field = match marks::number(text) {
            Some(number) => self.number_field(number),
            None => self.text_field(text),
        };
        self.has_empty_fields |= field == Field::EMPTY;
        self.fields.push(field);
    }

    pub fn push_characters(&mut self, text: &str) {
        // Most cells are like the one before, and need not be looked up again.
        let mut previous = None;
        for cell in text.split_inclusive(|_| true) {
            match self.fields.last().filter(|_| previous == Some(cell)) {
                Some(&field) => self.fields.push(field),
                None => self.push(cell),
            }
            previous = Some(cell);
        }
    }

    /// The number of fields in the open row.
    pub fn open_width(&self) -> usize {
        self.fields.len() - self.row_start
    }

    /// Ends the open row, if it has any fields.
    #[inline]
    pub fn end_row(&mut self, line: u64) {
        let width = self.open_width();
        let first_field = std::mem::replace(&mut self.row_start, self.fields.len());
        if let Some(last) = self.blocks.last_mut().filter(|last| last.width == width) {
            if last.rows.len() == 1 {
                last.lines_per_row = (line - last.first_line).min(1);
            }
            if line == last.first_line + last.lines_per_row * last.rows.len() as u64 {
                last.rows.end += 1;
                return;
            }
        }
        if width > 0 {
            let rows = self.height()..self.height() + 1;
            self.blocks.push(Block { rows, width, first_field, first_line: line, lines_per_row: 1 });
        }
    }

    /// Cuts all the fields into rows of this width.
    pub fn end_rows(&mut self, width: usize) {
        let rows = 0..self.fields.len() / width;
        self.blocks = vec![Block { rows, width, first_field: 0, first_line: 1, lines_per_row: 1 }];
    }

    pub fn height(&self) -> usize {
        self.blocks.last().map_or(0, |block| block.rows.end)
    }

    pub fn rows(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        let first = self.blocks.partition_point(|block| block.rows.end <= range.start);
        let end = self.blocks.partition_point(|block| block.rows.start < range.end).max(first);
        self.blocks[first..end].iter().flat_map(move |block| {
            (block.rows.start.max(range.start)..block.rows.end.min(range.end)).map(move |index| {
                let before = index - block.rows.start;
                let fields = &self.fields[block.first_field + before * block.width..][..block.width];
                Row { index, line: block.first_line + before as u64 * block.lines_per_row, fields }
            })
        })
    }

    /// Whether any field in its text was empty.
    pub fn has_empty_fields(&self) -> bool {
        self.has_empty_fields
    }

    /// Whether any field has this text.
    pub fn has_text(&self, text: &str) -> bool {
        self.known_texts.contains_key(text)
    }

    /// The titles, comments and notes, which a header is none of.
    pub fn text_lines(&self) -> u64 {
        (self.titles.len() + self.notes.len()).saturating_sub(self.columns.is_some().into()) as u64
    }

    fn entry(&self, field: Field) -> Option<&(String, Meaning)> {
        self.texts.get(field.0.checked_sub(Field::EMPTY.0)? as usize)
    }

    pub fn text(&self, field: Field) -> Cow<'_, str> {
        self.entry(field).map_or_else(|| field.0.to_string().into(), |(text, _)| text.into())
    }

    pub fn meaning(&self, field: Field) -> Meaning {
        self.entry(field).map_or_else(|| self.marks.of_number(field.0.into()), |&(_, meaning)| meaning)
    }

    /// The memory that it takes, with no room to grow.
    pub fn bytes(&self) -> u64 {
        let lines: usize = self.titles.iter().chain(&self.notes).map(|(_, text)| text.len()).sum();
        let texts = 4 * KEPT_CHARACTERS * self.texts.len();
        (size_of_val(&self.fields[..]) + size_of_val(&self.blocks[..]) + texts + lines) as u64
    }

    /// A row's line as the file has it. Far down a long file, where that is not kept, its first fields.
    pub fn line_of(&self, row: Row) -> Cow<'_, str> {
        match self.head.lines().nth(row.line as usize - 1) {
            Some(line) => line.into(),
            None => Vec::from_iter(row.fields.iter().take(40).map(|&field| self.text(field))).join(" ").into(),
        }
    }

    pub fn error(&self, row: Row, problem: impl Into<Message>) -> Error {
        refusal(row.line, &self.line_of(row), problem)
    }

    /// The error for a field that is no cell. Only a single mark, or a number with a sign, can be made one by a flag.
    pub fn unknown(&self, row: Row, col: usize) -> Error {
        let text = self.text(row.fields[col]);
        let is_mark = text.chars().all(|next| text.starts_with(next)) || text.parse::<i32>().is_ok();
        let problem = match &*text {
            text if text.contains(char::REPLACEMENT_CHARACTER) => "is not UTF-8; save the file as UTF-8".into(),
            text if text.len() > 9 && text.bytes().all(|byte| byte.is_ascii_digit()) => "is too large".into(),
            _ if is_mark => marks::with_advice("is not a number or a known mark"),
            text if text.replace(',', ".").parse().is_ok_and(f64::is_finite) => "is not plainly a whole number".into(),
            text if marks::tokens(text).count() > 1 => "is not one cell; part all the cells in the same way".into(),
            _ => "is not a number or a mark".into(),
        };
        let (text, field) = (quoted(&text), col + 1);
        self.error(row, message!("{text}, in field {field}, {}", problem))
    }
}
