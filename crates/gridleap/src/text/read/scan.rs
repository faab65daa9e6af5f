//! Turns lines into the rows of a table.
//!
//! A file without separators has a cell to each character. That is only known at its end, so
//! lines of a single word wait until another sort of line comes, or none does.

use std::io::Read;

use super::field::{Field, unknown_word};
use super::items::{self, Item, Placed};
use super::labels::counts_letters;
use super::table::{Kind, Table};
use super::titles::{Prose, Titles, is_wordy};
use super::{EMPTY, Lines, Reader};
use crate::Error;
use crate::text::chess;

const DEEPEST_BRACKETS: usize = 16;

/// `lists` says whether lists of cells are expected as well as grids.
pub(super) fn scan(reader: &Reader, mut lines: Lines<impl Read>, lists: bool, most_cells: u64) -> Result<Table, Error> {
    let (table, titles, solid) = (Table::default(), Titles::default(), Some(Vec::new()));
    let mut scan = Scan { reader, lists, table, titles, solid, solid_bytes: 0, depth: 0, unclosed: String::new() };
    let digits_are_steps = !('0'..='9').any(|digit| reader.is_chosen(digit));
    while let Some(line) = lines.next()? {
        scan.table.fields.try_reserve(line.bytes.len() + 1).map_err(Error::no_room)?;
        if !(digits_are_steps
            && scan.depth == 0
            && scan.unclosed.is_empty()
            && scan.table.add_plain(line.bytes, line.number))
        {
            scan.join_line(&line.text(), line.number)?;
        }
        // Room for two numbers to a cell, or for labels.
        if scan.table.fields.len().max(scan.solid_bytes / 6).max(scan.unclosed.len() / 32) as u64 > 2 * most_cells + 2 {
            return Err(Error::limit(format!(
                "line {}: the input has more than the limit of {most_cells} cells",
                line.number
            )));
        }
    }
    if !scan.unclosed.is_empty() {
        return Err(Error::unreadable("the input ends inside a bracket that is never closed"));
    }
    scan.settle_solid()?;
    scan.table.skipped_lines += scan.titles.judge(&scan.table, !lists)?;
    // The next stage takes as much again.
    scan.table.fields.shrink_to_fit();
    Error::require_room(size_of_val(&scan.table.fields[..]) / 8 * 9)?;
    Ok(scan.table)
}

struct Scan<'a> {
    reader: &'a Reader,
    lists: bool,
    table: Table,
    titles: Titles,
    /// While every line so far is a single word: those words, with their lines and columns.
    solid: Option<Vec<(String, u64, u32)>>,
    solid_bytes: usize,
    /// Brackets that are open.
    depth: usize,
    /// The start of an inner bracket that goes on over several lines.
    unclosed: String,
}

impl Scan<'_> {
    fn join_line(&mut self, text: &str, line: u64) -> Result<(), Error> {
        let closes = text.rfind(']');
        let opens = text.rfind('[').filter(|&open| Some(open) > closes);
        let is_inner = self.depth > 0 || text.matches('[').nth(1).is_some();
        if opens.is_some() && is_inner && self.unclosed.is_empty() || !self.unclosed.is_empty() && closes.is_none() {
            self.unclosed.extend([text, " "]);
            return Ok(());
        }
        match std::mem::take(&mut self.unclosed) {
            start if start.is_empty() => self.add_line(text, line),
            start => self.add_line(&(start + text), line),
        }
    }

    fn add_line(&mut self, text: &str, line: u64) -> Result<(), Error> {
        if items::is_border(text) && !text.chars().any(|mark| mark != EMPTY && self.reader.is_chosen(mark)) {
            return Ok(());
        }
        let mut items = items::items(text);
        let (bar, tab) = (Item::Separator('|'), Item::Separator('\t'));
        let alone = match items[..] {
            [] => return Ok(()),
            [(Item::Word(word), column)] => Some((word, column)),
            [(left, _), (Item::Word(word), column), (right, _)] if left == bar && right == bar => Some((word, column)),
            // One tab beside a long word is a stray blank; beside a short one it makes an empty field.
            [(Item::Word(word), column), (blank, _)] | [(blank, _), (Item::Word(word), column)]
                if blank == tab && word.len() > 2 && items::number(word).is_none() =>
            {
                Some((word, column))
            }
            [(blank, _)]
                if blank == tab
                    && self.solid.as_ref().and_then(|solid| solid.last()).is_some_and(|last| last.0.len() > 2) =>
            {
                return Ok(());
            }
            _ => None,
        };
        if let Some((solid, (word, column))) = self.solid.as_mut().zip(alone) {
            solid.push((word.to_owned(), line, column));
            self.solid_bytes += word.len() + 2;
            return Ok(());
        }
        // `tour = array([[`, `Step 3: e4` and `Moves: a1 b3` lead in to the data; `dtype=int32` trails it.
        let bracket = items.iter().position(|item| item.0 == Item::Open);
        let is_lead =
            |item: &Placed| matches!(item.0, Item::Word(word) if word.ends_with([':', '=']) || word.ends_with("array"));
        if let Some(lead) = items[..bracket.unwrap_or(items.len().min(4))].iter().rposition(is_lead) {
            let is_numbered = matches!(items[lead].0, Item::Word(word) if items::number(word).is_some());
            let squares = items::squares(&items[lead + 1..]).filter(|_| self.lists).map_or(0, |lines| lines.len() / 2);
            if bracket == Some(lead + 1) || squares > usize::from(!is_numbered) {
                items.drain(..=lead);
            }
        }
        items.retain(|item| !matches!(item.0, Item::Word(word) if word.starts_with("dtype=")));
        self.add_items(&items, line)
    }

    fn add_cells(&mut self, lines: Vec<(u32, u32)>, line: u64, kind: Kind) -> Result<(), Error> {
        self.stop_being_solid()?;
        self.table.add_row(lines.into_iter().map(|(number, column)| (Field(number), column)), line, kind);
        Ok(())
    }

    fn add_items(&mut self, items: &[Placed], line: u64) -> Result<(), Error> {
        let nested = self.depth > 0 || matches!(items, [(Item::Open, _), (Item::Open, _), ..]);
        let listed = || {
            items::squares(items)
                .map(|cells| (cells, Kind::Squares))
                .or_else(|| Some((items::pairs(items)?, Kind::Pairs)))
        };
        if let Some((cells, kind)) = (self.lists && !nested).then(listed).flatten() {
            return self.add_cells(cells, line, kind);
        }
        let mut rows: Vec<Vec<(&str, u32)>> = self.bracketed(items, line)?.into_iter().map(items::fields).collect();
        // `[ 1][ 4][ 7]` is one row, and so is a title with brackets in it.
        let is_cells = |row: &Vec<(&str, u32)>| {
            row.iter().all(|field| Field::read(field.0, self.reader).is_some() || chess::square(field.0).is_some())
        };
        if rows.len() > 1 && (!nested && rows.iter().all(|row| row.len() == 1) || !rows.iter().all(is_cells)) {
            rows = vec![rows.concat()];
        }
        rows.iter().try_for_each(|row| self.add_fields(row, line))
    }

    /// What stands between each bracket and the next.
    fn bracketed<'i, 't>(&mut self, items: &'i [Placed<'t>], line: u64) -> Result<Vec<&'i [Placed<'t>]>, Error> {
        let is_bracket = |item: &Placed| matches!(item.0, Item::Open | Item::Close);
        if self.depth == 0 && !items.iter().any(is_bracket) {
            return Ok(vec![items]);
        }
        for item in items {
            self.depth =
                (self.depth + usize::from(item.0 == Item::Open)).saturating_sub(usize::from(item.0 == Item::Close));
            if self.depth > DEEPEST_BRACKETS {
                return Err(Error::limit(format!(
                    "line {line}: brackets are nested deeper than the limit of {DEEPEST_BRACKETS}"
                )));
            }
        }
        // Inside brackets a semicolon ends a row, as in `[1 4; 8 11]`.
        let groups = items.split(|item| is_bracket(item) || item.0 == Item::Separator(';')).map(|mut group| {
            while let [(Item::Separator(_), _), rest @ ..] | [rest @ .., (Item::Separator(_), _)] = group {
                group = rest;
            }
            group
        });
        Ok(groups.filter(|group| !group.is_empty()).collect())
    }

    fn add_fields(&mut self, fields: &[(&str, u32)], line: u64) -> Result<(), Error> {
        let (reader, lists) = (self.reader, self.lists);
        let read: Option<Vec<(Field, u32)>> =
            fields.iter().map(|&(word, column)| Some((Field::read(word, reader)?, column))).collect();
        let is_known = |field: Field| {
            field.number().is_some() || field.mark().is_some_and(|mark| mark == EMPTY || reader.meaning(mark).is_some())
        };
        let is_cell = |word: &str| Field::read(word, reader).is_some_and(is_known);
        let words = || fields.iter().filter(|field| !field.0.is_empty());
        let (count, cells) = (words().count(), words().filter(|word| is_cell(word.0)).count());
        let letters: Vec<u32> = read.iter().flatten().filter_map(|field| field.0.letters()).collect();
        let is_labels = letters.len() + 1 >= count && counts_letters(&letters);
        // A row may have a letter for its label.
        let is_labelled = cells + 1 == count && fields.len() > 2 && letters.len() == 1 && fields[0].0.len() == 1;
        if let Some(read) = read.filter(|_| cells == count || is_labels || is_labelled) {
            self.stop_being_solid()?;
            let is_long_mark = |word: &&(&str, u32)| {
                word.0.chars().nth(2).is_some()
                    && Field::read(word.0, reader).is_some_and(|field| field != Field::EMPTY && field.mark().is_some())
            };
            if self.table.long_mark.is_none() {
                self.table.long_mark = words()
                    .find(is_long_mark)
                    .map(|(word, column)| (format!("line {line}, column {column}"), (*word).to_owned()));
            }
            self.table.add_row(read, line, Kind::Fields);
            return Ok(());
        }
        let as_items: Vec<Placed> = fields.iter().map(|&(word, column)| (Item::Word(word), column)).collect();
        if let Some(squares) = items::squares(&as_items).filter(|_| lists) {
            return self.add_cells(squares, line, Kind::Squares);
        }
        let squares = words().filter(|word| lists && chess::square(word.0).is_some()).count();
        let fits = |word: &str| is_cell(word) || squares > cells && chess::square(word).is_some();
        let (word, column) = words().find(|word| !fits(word.0)).or(words().next()).copied().unwrap_or_default();
        self.titles.add(Prose {
            rows_before: self.table.rows.len() + self.solid.as_ref().map_or(0, Vec::len),
            fields: fields.len(),
            words: count,
            cells: cells.max(squares),
            // A tour's row has numbers in it, unlike the header `x,y`.
            is_wordy: words().any(|word| is_wordy(word.0) || lists && squares + 1 == count && word.0.ends_with(':'))
                || lists && !words().any(|word| word.0.contains(|digit: char| digit.is_ascii_digit())),
            error: unknown_word(&format!("line {line}, column {column}"), word),
        })
    }

    /// The file has separators after all, so each single word so far is one field, a border or a title.
    fn stop_being_solid(&mut self) -> Result<(), Error> {
        let Some(solid) = self.solid.take() else { return Ok(()) };
        let (mut later, depth) = (std::mem::take(&mut self.titles.0), std::mem::take(&mut self.depth));
        let mut rows_after = vec![0];
        for (word, line, column) in solid {
            self.add_items(&[(Item::Word(&word), column)], line)?;
            rows_after.push(self.table.rows.len());
        }
        later.iter_mut().for_each(|prose| prose.rows_before = rows_after[prose.rows_before]);
        self.titles.0.append(&mut later);
        self.depth = depth;
        Ok(())
    }

    /// Single words throughout are rows of characters, unless they are one column of numbers or squares.
    fn settle_solid(&mut self) -> Result<(), Error> {
        let Some(solid) = &self.solid else { return Ok(()) };
        let is_title = |word: &str| {
            is_wordy(&word.replace(|mark: char| mark.is_alphabetic() && self.reader.meaning(mark).is_some(), " "))
        };
        let data = || solid.iter().map(|entry| entry.0.as_str()).filter(|word| !is_title(word));
        let is_step =
            |word: &str| word.len() == 1 || items::number(word).is_some_and(|number| number as usize <= solid.len());
        let first_width = data().next().map(str::len);
        let widths_differ = data().any(|word| Some(word.len()) != first_width);
        let has_squares = || solid.iter().any(|entry| items::squares(&[(Item::Word(&entry.0), 1)]).is_some());
        if data().all(is_step) && (widths_differ || self.lists) || self.lists && has_squares() {
            return self.stop_being_solid();
        }
        let rows = data().count();
        let titles = solid.iter().take_while(|entry| rows > 0 && is_title(&entry.0)).count();
        let solid = self.solid.take().unwrap_or_default();
        self.table.skipped_lines += titles;
        self.titles.0.iter_mut().for_each(|prose| prose.rows_before = prose.rows_before.saturating_sub(titles));
        let (width, last) =
            (solid.get(titles + rows / 2).map_or(0, |entry| entry.0.chars().count()), solid.len().saturating_sub(1));
        for (index, (word, line, column)) in solid.into_iter().enumerate().skip(titles) {
            let is_frame =
                (index == titles || index == last) && word.len() == width + 2 && word.bytes().all(|byte| byte == b'-');
            let cells = word
                .chars()
                .filter(|_| !is_frame)
                .filter_map(|mark| Field::read(mark.encode_utf8(&mut [0; 4]), self.reader));
            self.table.add_row(cells.zip(column..), line, Kind::Fields);
        }
        Ok(())
    }
}
