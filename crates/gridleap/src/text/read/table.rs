//! A file as rows of fields, without its titles and borders. A field takes four bytes.

use std::io::Read;
use std::ops::Range;

use super::fields::{self, Item, LARGEST, Placed};
use super::{EMPTY, Lines, Reader};
use crate::Error;
use crate::message::{Message, Wording, quoted};
use crate::text::chess;

/// Columns are kept for this many fields; after them, a message counts fields instead.
const PLACED_FIELDS: usize = 1 << 20;
const MOST_TITLE_LINES: usize = 1000;
const DEEPEST_BRACKETS: usize = 16;

/// A number up to `LARGEST`, letters, or a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Field(pub u32);

impl Field {
    const LETTERS: u32 = 1 << 30;
    const MARK: u32 = 1 << 31;
    pub(super) const EMPTY: Self = Self(Self::MARK | EMPTY as u32);

    pub(super) fn number(self) -> Option<u32> {
        Some(self.0).filter(|&number| number <= LARGEST)
    }

    /// The mark that it is; 0 counts as one.
    pub(super) fn mark(self) -> Option<char> {
        if self.0 == 0 { Some('0') } else { char::from_u32(self.0.checked_sub(Self::MARK)?) }
    }

    /// The column that it would name as a label, from 1.
    pub(super) fn letters(self) -> Option<u32> {
        match self.mark() {
            Some(mark) => chess::file(mark.encode_utf8(&mut [0; 4])),
            None => self.0.checked_sub(Self::LETTERS),
        }
    }

    fn read(word: &str, reader: &Reader) -> Option<Self> {
        let Some(first) = word.chars().next() else { return Some(Self::EMPTY) };
        if let Some(number) =
            fields::number(word).filter(|&number| number == 0 || word.len() > 1 || !reader.is_chosen(first))
        {
            return Some(Self(number));
        }
        let repeated = word.chars().all(|character| character == first);
        if repeated && (word.len() == first.len_utf8() || reader.meaning(first).is_some()) {
            return Some(Self(Self::MARK | u32::from(first)));
        }
        match word {
            "null" | "None" | "nan" | "NaN" => Some(Self(Self::MARK | u32::from('#'))),
            _ => chess::file(word).filter(|_| word.len() <= 3).map(|file| Self(Self::LETTERS | file)),
        }
    }
}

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

/// A line with words that are no cells: a title, unless it turns out to be a row with a slip in it.
struct Prose {
    rows_before: usize,
    words: usize,
    mostly_cells: bool,
    error: Error,
}

pub(super) struct Table<'a> {
    reader: &'a Reader,
    pub fields: Vec<Field>,
    pub rows: Vec<Row>,
    columns: Vec<u32>,
    most_fields: u64,
    prose: Vec<Prose>,
    /// While every line so far is a single word: those words, with their lines and columns.
    solid: Option<Vec<(String, u64, u32)>>,
    solid_bytes: usize,
    pub skipped_lines: usize,
}

impl<'a> Table<'a> {
    /// `lists` says whether lists of cells are expected as well as grids.
    pub(super) fn read(
        reader: &'a Reader,
        mut lines: Lines<impl Read>,
        lists: bool,
        most_cells: u64,
    ) -> Result<Self, Error> {
        // Room for two numbers to a cell, or for labels.
        let most_fields = 2 * most_cells + 2;
        let (fields, rows, columns, prose) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut table = Self {
            reader,
            fields,
            rows,
            columns,
            most_fields,
            prose,
            solid: Some(Vec::new()),
            solid_bytes: 0,
            skipped_lines: 0,
        };
        let mut depth = 0;
        while let Some(line) = lines.next()? {
            if table.solid.is_some() || !table.add_plain(line.bytes, line.number) {
                table.add_line(&line.text(), line.number, lists, &mut depth)?;
            }
            if table.fields.len().max(table.solid_bytes / 6) as u64 > table.most_fields {
                return Err(Error::limit(format!(
                    "line {}: the input has more than the limit of {most_cells} cells",
                    line.number
                )));
            }
        }
        table.settle_solid(lists)?;
        table.drop_prose()?;
        Ok(table)
    }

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

    /// The quick way for the bulk of a long file: numbers with blanks, or with single commas, between them.
    fn add_plain(&mut self, line: &[u8], number: u64) -> bool {
        let start = self.fields.len();
        if start < PLACED_FIELDS
            || self
                .reader
                .holes
                .chars()
                .chain(self.reader.free.iter().flat_map(|free| free.chars()))
                .any(|mark| mark.is_ascii_digit())
        {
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
        if kind == Kind::Fields && matches!(self.fields[start..], [a, b] if a.0.max(b.0) <= LARGEST) {
            kind = Kind::Twos;
        }
        match self.rows.last_mut() {
            _ if start == self.fields.len() => {}
            Some(last) if kind != Kind::Fields && last.kind == kind && start > PLACED_FIELDS => {
                last.fields.end = self.fields.len()
            }
            _ => self.rows.push(Row { line, kind, fields: start..self.fields.len() }),
        }
    }

    fn add_row(&mut self, fields: impl IntoIterator<Item = (Field, u32)>, line: u64, kind: Kind) {
        let start = self.fields.len();
        for (field, column) in fields {
            self.fields.push(field);
            self.columns.extend((self.fields.len() <= PLACED_FIELDS).then_some(column));
        }
        self.close_row(start, line, kind);
    }

    fn add_line(&mut self, text: &str, line: u64, lists: bool, depth: &mut usize) -> Result<(), Error> {
        if fields::is_border(text) && !text.chars().any(|mark| mark != EMPTY && self.reader.is_chosen(mark)) {
            return Ok(());
        }
        let mut items = fields::items(text);
        let words: Vec<&str> = items
            .iter()
            .filter_map(|item| if let Item::Word(word) = item.0 { Some(word) } else { None })
            .take(2)
            .collect();
        let only_frames =
            items.len() <= 3 && items.iter().all(|item| matches!(item.0, Item::Word(_) | Item::Separator('|' | '\t')));
        match (&mut self.solid, &words[..]) {
            _ if items.is_empty() => return Ok(()),
            (Some(solid), [word]) if only_frames => {
                let column = items.iter().find(|item| item.0 == Item::Word(word)).map_or(1, |item| item.1);
                solid.push(((*word).to_owned(), line, column));
                self.solid_bytes += word.len() + 2;
                return Ok(());
            }
            _ => {}
        }
        // `tour = array([[` and `Moves: a1` lead in to the data; `], dtype=int32)` trails it.
        let bracket = items.iter().position(|item| item.0 == Item::Open);
        let is_lead =
            |item: &Placed| matches!(item.0, Item::Word(word) if word.ends_with([':', '=']) || word.ends_with("array"));
        if let Some(lead) = items[..bracket.unwrap_or(items.len().min(4))].iter().rposition(is_lead)
            && (bracket == Some(lead + 1) || lists && fields::squares(&items[lead + 1..]).is_some())
        {
            items.drain(..=lead);
        }
        items.retain(|item| !matches!(item.0, Item::Word(word) if word.starts_with("dtype=")));
        self.add_items(&items, line, lists, depth)
    }

    fn add_items(&mut self, items: &[Placed], line: u64, lists: bool, depth: &mut usize) -> Result<(), Error> {
        let listed = || {
            fields::squares(items)
                .map(|cells| (cells, Kind::Squares))
                .or_else(|| Some((fields::pairs(items)?, Kind::Pairs)))
        };
        let square_brackets = *depth > 0 || matches!(items, [(Item::Open, _), (Item::Open, _), ..]);
        if let Some((cells, kind)) = (lists && !square_brackets).then(listed).flatten() {
            self.stop_being_solid(lists)?;
            self.add_row(cells.into_iter().map(|(number, column)| (Field(number), column)), line, kind);
            return Ok(());
        }
        let mut groups: Vec<&[Placed]> = Vec::new();
        for part in items.split_inclusive(|item| matches!(item.0, Item::Open | Item::Close)) {
            let inside = part.split_last().filter(|(last, _)| matches!(last.0, Item::Open | Item::Close));
            match inside.map(|(last, _)| last.0) {
                Some(Item::Open) if *depth == DEEPEST_BRACKETS => {
                    return Err(Error::limit(format!(
                        "line {line}: brackets are nested deeper than the limit of {DEEPEST_BRACKETS}"
                    )));
                }
                Some(Item::Open) => *depth += 1,
                Some(_) => *depth = depth.saturating_sub(1),
                None => {}
            }
            let bracketed = inside.is_some() || part.len() < items.len() || *depth > 0;
            let mut group = inside.map_or(part, |(_, inside)| inside);
            while let [(Item::Separator(_), _), rest @ ..] | [rest @ .., (Item::Separator(_), _)] = group
                && bracketed
            {
                group = rest;
            }
            groups.extend(Some(group).filter(|group| !group.is_empty()));
        }
        let mut rows: Vec<Vec<(&str, u32)>> = groups.into_iter().map(fields::fields).collect();
        // `[ 1][ 4][ 7]` is one row, and so is a title with brackets in it.
        let is_cells = |row: &Vec<(&str, u32)>| {
            row.iter().all(|field| Field::read(field.0, self.reader).is_some() || chess::square(field.0).is_some())
        };
        if rows.len() > 1 && (!square_brackets && rows.iter().all(|row| row.len() == 1) || !rows.iter().all(is_cells)) {
            rows = vec![rows.concat()];
        }
        rows.iter().try_for_each(|row| self.add_fields(row, line, lists))
    }

    fn add_fields(&mut self, words: &[(&str, u32)], line: u64, lists: bool) -> Result<(), Error> {
        let read: Option<Vec<(Field, u32)>> =
            words.iter().map(|&(word, column)| Some((Field::read(word, self.reader)?, column))).collect();
        let is_cell = |word: &str| {
            Field::read(word, self.reader).is_some_and(|field| {
                field.number().is_some() || field.mark().is_some_and(|mark| self.reader.meaning(mark).is_some())
            })
        };
        let is_square = |word: &str| lists && chess::square(word).is_some();
        let filled = || words.iter().filter(|word| !word.0.is_empty());
        let cells = filled().filter(|word| is_cell(word.0) || is_square(word.0)).count();
        let mostly_cells = 2 * cells > filled().count();
        let letters: Vec<u32> = read.iter().flatten().filter_map(|field| field.0.letters()).collect();
        let is_labels = letters.len() + 1 >= filled().count() && super::labels::counts_letters(&letters);
        if let Some(read) = read.filter(|_| {
            2 * cells >= filled().count() && letters.len() < 2 && words.len() > 2
                || mostly_cells
                || is_labels
                || filled().count() == 0
        }) {
            self.stop_being_solid(lists)?;
            self.add_row(read, line, Kind::Fields);
            return Ok(());
        }
        let as_items: Vec<Placed> = words.iter().map(|&(word, column)| (Item::Word(word), column)).collect();
        if let Some(squares) = fields::squares(&as_items).filter(|_| lists) {
            self.stop_being_solid(lists)?;
            self.add_row(squares.into_iter().map(|(number, column)| (Field(number), column)), line, Kind::Squares);
            return Ok(());
        }
        let strange = filled().find(|word| !is_cell(word.0) && !is_square(word.0)).or(filled().next());
        let (word, column) = strange.copied().unwrap_or_default();
        let error = unknown_word(&format!("line {line}, column {column}"), word);
        let rows_before = self.rows.len() + self.solid.as_ref().map_or(0, Vec::len);
        self.add_prose(Prose { rows_before, words: filled().count(), mostly_cells, error })
    }

    fn add_prose(&mut self, prose: Prose) -> Result<(), Error> {
        self.prose.push(prose);
        if self.prose.len() > MOST_TITLE_LINES { Err(self.prose.swap_remove(0).error) } else { Ok(()) }
    }

    /// The file has separators after all, so each single word so far is one field, a border or a title.
    fn stop_being_solid(&mut self, lists: bool) -> Result<(), Error> {
        let (solid, mut later_prose) = (self.solid.take().unwrap_or_default(), std::mem::take(&mut self.prose));
        let mut rows_after = vec![0];
        for (word, line, column) in solid {
            self.add_items(&[(Item::Word(&word), column)], line, lists, &mut 0)?;
            rows_after.push(self.rows.len());
        }
        if rows_after.len() > 1 {
            later_prose.iter_mut().for_each(|prose| prose.rows_before = rows_after[prose.rows_before]);
        }
        self.prose.append(&mut later_prose);
        Ok(())
    }

    /// A file without separators has a cell to each character, unless it is one column of numbers or squares.
    fn settle_solid(&mut self, lists: bool) -> Result<(), Error> {
        let Some(solid) = &self.solid else { return Ok(()) };
        let is_title = |word: &str| {
            let letters = word.chars().filter(|&mark| mark.is_alphabetic() && self.reader.meaning(mark).is_none());
            letters.count() * 2 > word.chars().count()
        };
        let data = || solid.iter().map(|entry| entry.0.as_str()).filter(|word| !is_title(word));
        let is_step =
            |word: &str| word.len() == 1 || fields::number(word).is_some_and(|number| number as usize <= solid.len());
        let widths_differ = data().any(|word| Some(word.len()) != data().next().map(str::len));
        let is_column = data().all(is_step) && (widths_differ || lists)
            || lists && solid.iter().any(|entry| fields::squares(&[(Item::Word(&entry.0), 1)]).is_some());
        if is_column {
            return self.stop_being_solid(lists);
        }
        let rows = data().count();
        let titles = solid.iter().take_while(|entry| rows > 0 && is_title(&entry.0)).count();
        let solid = self.solid.take().unwrap_or_default();
        self.skipped_lines += titles;
        self.prose.iter_mut().for_each(|prose| prose.rows_before = prose.rows_before.saturating_sub(titles));
        let width = solid.get(titles + rows / 2).map_or(0, |entry| entry.0.chars().count());
        let last = solid.len().saturating_sub(1);
        for (index, (word, line, column)) in solid.into_iter().enumerate().skip(titles) {
            let is_frame =
                (index == titles || index == last) && word.len() == width + 2 && word.bytes().all(|byte| byte == b'-');
            let cells = word
                .chars()
                .filter(|_| !is_frame)
                .map(|mark| Field::read(mark.encode_utf8(&mut [0; 4]), self.reader).unwrap_or(Field::EMPTY));
            let cells: Vec<Field> = cells.collect();
            self.add_row(cells.into_iter().zip(column..), line, Kind::Fields);
        }
        Ok(())
    }

    /// Titles may stand above the data and notes below it, but nothing inside it.
    fn drop_prose(&mut self) -> Result<(), Error> {
        let is_blank =
            |row: &Row| self.of(row).iter().all(|&field| field == Field::EMPTY) || super::labels::is_rule(self.of(row));
        let first = self.rows.iter().position(|row| !is_blank(row));
        let last = self.rows.iter().rposition(|row| !is_blank(row));
        let width =
            first.map(|first| &self.rows[first]).filter(|row| row.kind == Kind::Fields).map(|row| row.fields.len());
        for prose in &self.prose {
            let inside = first.zip(last).is_some_and(|(first, last)| (first + 1..=last).contains(&prose.rows_before));
            if inside
                || self.rows.is_empty()
                || prose.mostly_cells && width.is_none_or(|width| width.abs_diff(prose.words) <= 1)
            {
                return Err(prose.error.clone());
            }
        }
        self.skipped_lines += self.prose.len();
        if self.rows.is_empty() { Err(Error::unreadable("the input is empty")) } else { Ok(()) }
    }
}

pub(super) fn unknown_word(place: &str, word: &str) -> Error {
    if word.len() > 9 && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Error::limit(format!("{place}: {} is too large; the limit is {LARGEST}", quoted(word)));
    }
    Error::unreadable(Message::new(|w| {
        format!("{place}: {} is not a number or a known mark; {}", quoted(word), name_the_marks(w))
    }))
}

pub(super) fn name_the_marks(w: Wording) -> String {
    format!("say which marks are holes with {} and which are free cells with {}", w.option("hole"), w.option("free"))
}
