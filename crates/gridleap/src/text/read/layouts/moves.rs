//! Cells one after another, as pairs or as chess squares, with arrows and move numbers between them.
//!
//! ```text
//! 1,1 -> 2,3 -> 3,1      1. (0,0) 2. (1,2)      1. Na3 2. c2      a3-c2-a1
//! ```

use super::{Layout, add_text};
use crate::Error;
use crate::text::chess;
use crate::text::read::lines::TextLine;
use crate::text::read::marks::{Field, is_punctuation};
use crate::text::read::table::{Content, MoveNumber, Table};
use crate::text::read::titles::size_in;

/// A list with one bare pair to a line is a table too. After so many lines it is left to that layout.
const MOST_BARE_LINES: usize = 1000;
/// A start and an end. Where more cells come after a word, they are the list itself.
const MOST_NAMED: usize = 2;
/// A title such as "run2" reads as a square whose file is this far beyond twice that of the next.
const FILES_TO_A_WORD: u32 = 1000;
/// How a game of chess ends.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

pub(super) struct Moves {
    content: Content,
    bare_lines: usize,
    has_other_lines: bool,
    /// The rows that are one cell after a word, such as `Start: a3`.
    named: Vec<usize>,
}

struct Move<'t> {
    step: Option<u32>,
    cell: [u32; 2],
    /// The text after it.
    rest: &'t str,
}

fn is_filler(character: char) -> bool {
    !character.is_ascii_alphanumeric() && ("-–—−→⇒⟶>=.:♘♞".contains(character) || is_punctuation(character))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn pair(text: &str) -> Option<([u32; 2], &str)> {
    let (row, rest) = number(text)?;
    let spaced = rest.trim_start().strip_prefix(',')?;
    let (col, rest) = number(spaced.trim_start())?;
    // There is no pair in `1,2,3`, in `1, 2, 3` or in `1,2.5`.
    let third = rest.strip_prefix(',').map(|third| if spaced.starts_with(' ') { third.trim_start() } else { third });
    third.or(rest.strip_prefix('.')).and_then(number).is_none().then_some(([row, col], rest))
}

fn square(text: &str) -> Option<([u32; 2], &str)> {
    let is_lower = |text: &str| text.starts_with(|next: char| next.is_ascii_lowercase());
    let text = text.strip_prefix('N').filter(|rest| is_lower(rest)).unwrap_or(text);
    // "Sheet1" is a word.
    chess::square(text).filter(|_| is_lower(text) || !is_lower(&text[1..]))
}

/// The number in `Step 3` or `Move 3`.
fn step_in(lead: &str) -> Option<u32> {
    let (word, number) = lead.trim_end().rsplit_once([' ', '#'])?;
    ["step", "move"].iter().find(|name| name.eq_ignore_ascii_case(word.trim_end())).and(number.parse().ok())
}

impl Moves {
    pub(super) fn new(content: Content) -> Self {
        Self { content, bare_lines: 0, has_other_lines: false, named: Vec::new() }
    }

    /// The cell that the text begins with, perhaps after its move number.
    fn next_move<'t>(&self, text: &'t str) -> Option<Move<'t>> {
        let cell = if self.content == Content::Pairs { pair } else { square };
        let numbered = || {
            let (step, rest) = number(text)?;
            let after = rest.trim_start_matches(is_filler);
            let filler = &rest[..rest.len() - after.len()];
            let is_marked = match self.content {
                // Beside pairs, a move number must show that it is one.
                Content::Pairs => filler.starts_with(['.', ':', ')']) || filler.ends_with('('),
                _ => !filler.is_empty(),
            };
            let (cell, rest) = cell(after).filter(|_| is_marked)?;
            Some(Move { step: Some(step), cell, rest })
        };
        let found = cell(text).map(|(cell, rest)| Move { step: None, cell, rest }).or_else(numbered);
        found.filter(|found| found.cell.iter().all(|&side| side <= Field::LARGEST))
    }

    /// The words before the colon in `Moves:` or `Step 3:`, and the text after it, if cells follow.
    fn split_lead<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str)> {
        let is_word = text.starts_with(char::is_alphabetic) && self.next_move(text).is_none();
        let (lead, rest) = text.split_once([':', '=']).filter(|_| is_word)?;
        self.next_move(rest.trim_start_matches(is_filler)).and(Some((lead, rest)))
    }

    /// Takes a first line of bare numbers: the header of a pandas series, or a pair with a blank in it.
    fn add_heading(&self, line: TextLine, table: &mut Table) -> Result<(), Error> {
        let text = line.text.trim();
        match size_in(text) {
            _ if text == "0" || text == ",0" => return Ok(()),
            Some(sides) if self.content == Content::Pairs && !text.contains(['x', '×', '#']) => {
                sides.into_iter().for_each(|side| table.push_field(line, text, Field(side)));
            }
            Some(_) => table.push_word(line, text)?,
            None => return add_text(line, table),
        }
        table.end_row(line.number);
        Ok(())
    }

    /// A line that names the start or the end is a title if the list has that cell too.
    fn drop_named_ends(&mut self, table: &mut Table) {
        if self.named.len() > MOST_NAMED {
            return;
        }
        let cells = || table.rows.iter().flat_map(|row| table.fields[row.all_fields()].chunks(2));
        self.named.retain(|&index| cells().filter(|&cell| cell == table.of(&table.rows[index])).count() > 1);
        for &index in self.named.iter().rev() {
            table.rows.remove(index);
        }
    }
}

impl Layout for Moves {
    fn add(&mut self, line: TextLine, table: &mut Table) -> Result<(), Error> {
        table.content = self.content;
        let whole = line.text.trim();
        let is_bare = pair(whole).is_some_and(|(_, rest)| rest.is_empty());
        self.bare_lines += usize::from(is_bare);
        let lead = self.split_lead(whole);
        let mut rest = lead.map_or(whole, |(_, rest)| rest);
        let is_array = rest.trim_start().starts_with("[[");
        let is_table = is_array || self.bare_lines > MOST_BARE_LINES && !self.has_other_lines;
        if is_table && self.content == Content::Pairs {
            return Err(line.error(whole, "these pairs are rows of a table"));
        }
        let first_field = table.fields.len() as u32;
        let mut lead_step = lead.and_then(|(lead, _)| step_in(lead));
        let mut is_numbered = false;
        let mut cells = 0;
        while let Some(start) = rest.find(|next| !is_filler(next)) {
            let (filler, text) = rest.split_at(start);
            // A dash that follows no cell is a minus sign.
            let is_negative = filler.ends_with('-') && (filler.len() > 1 || cells == 0) && number(text).is_some();
            if let Some(found) = self.next_move(text).filter(|_| !is_negative) {
                let at = table.fields.len() as u32;
                let step = found.step.or(lead_step.take());
                is_numbered |= step.is_some();
                table.move_numbers.extend(step.map(|step| MoveNumber { at, step }));
                found.cell.into_iter().for_each(|side| table.push_field(line, text, Field(side)));
                cells += 1;
                rest = found.rest;
            } else if self.content == Content::Squares && RESULTS.contains(&text) && !table.fields.is_empty() {
                break;
            } else if cells == 0 {
                return if table.rows.is_empty() { self.add_heading(line, table) } else { add_text(line, table) };
            } else if let Some((step, "")) = number(text)
                && self.content == Content::Squares
                && cells == 1
                && !is_numbered
            {
                // In `a3,1` the number comes last.
                table.move_numbers.push(MoveNumber { at: first_field, step });
                break;
            } else {
                let word = text.split(is_filler).next().unwrap_or(text);
                table.push_word(line, word)?;
                rest = &text[word.len()..];
            }
        }
        self.has_other_lines |= cells > 0 && !is_bare;
        if lead.is_some() && !is_numbered && cells == 1 && self.named.len() <= MOST_NAMED {
            self.named.push(table.rows.len());
            table.end_row(line.number);
        } else {
            table.end_unindexed_row(line.number);
        }
        Ok(())
    }

    fn finish(&mut self, table: &mut Table) -> Result<bool, Error> {
        self.drop_named_ends(table);
        if self.content == Content::Squares && begins_with_a_word(table) {
            table.rows.remove(0);
        }
        Ok(self.has_other_lines)
    }
}

fn begins_with_a_word(table: &Table) -> bool {
    let [first, second, ..] = &table.rows[..] else { return false };
    let ([_, file], [_, next_file, ..]) = (table.of(first), table.of(second)) else { return false };
    file.0 > next_file.number().unwrap_or(0) * 2 + FILES_TO_A_WORD
}
