//! Sorts the lines of a file into text and rows, and cuts the rows in the one way that its form calls for.

mod aligned;
mod array;
mod drawing;
mod kind;
pub(super) mod records;
mod ruled;
pub(super) mod run;
mod separated;
mod staggered;

use std::io::Read;

use kind::Kind;

use super::lines::{Lines, refusal};
use super::prose::is_rule;
use super::syntax::Syntax;
use super::table::{Line, Table};
use super::{GROWTH, MemoryLimit, header, marks, titles};
use crate::Error;

/// Memory is reckoned after so much text, since that costs more than a short line does.
const RECKONED_BYTES: usize = 1 << 12;
const MOST_TEXT_LINES: usize = 1 << 12;
/// The most text that is held whole, as it must be where a cell is known by its column.
const MOST_HELD_BYTES: usize = 64 << 20;
/// Such text is held as characters too, and a few of those make a field and two rules.
const ROOM_PER_HELD_BYTE: u64 = 48;

trait Cutter {
    /// Whether a line is its own, though it has a word.
    fn claims(&self, _text: &str, _table: &Table) -> bool {
        false
    }

    fn add(&mut self, number: u64, text: &str, table: &mut Table) -> Result<(), Error>;

    /// Pushes the fields of a line of plain numbers, if this form has a quick way. False if `add` is needed.
    fn add_numbers(&mut self, _bytes: &[u8], _table: &mut Table) -> bool {
        false
    }

    fn finish(&mut self, _table: &mut Table) -> Result<(), Error> {
        Ok(())
    }
}

/// For a form that needs all its lines at once.
struct Held<'m> {
    cut: fn(&[Line], &mut Table) -> Result<(), Error>,
    memory: &'m MemoryLimit,
    lines: Vec<Line>,
    bytes: usize,
}

impl Cutter for Held<'_> {
    fn add(&mut self, number: u64, text: &str, _: &mut Table) -> Result<(), Error> {
        self.bytes += text.len();
        if self.bytes > MOST_HELD_BYTES {
            return Err(Error::limit(
                "a grid with rules, blank cells or staggered rows is at most 64 MiB; save it as CSV",
            ));
        }
        self.lines.push((number, text.into()));
        self.memory.require(self.bytes as u64 * ROOM_PER_HELD_BYTE)
    }

    fn finish(&mut self, table: &mut Table) -> Result<(), Error> {
        (self.cut)(&self.lines, table)
    }
}

pub(super) struct Source<'m, R> {
    pub lines: Lines<R>,
    pub memory: &'m MemoryLimit,
    pub most_cells: u64,
}

impl<R: Read> Source<'_, R> {
    pub fn cut(self, table: &mut Table) -> Result<(), Error> {
        let memory = self.memory;
        let held = |cut| Held { cut, memory, lines: Vec::new(), bytes: 0 };
        match table.syntax {
            Syntax::Ruled => self.feed(held(ruled::cut), table),
            Syntax::Aligned => self.feed(held(aligned::cut), table),
            Syntax::Staggered => self.feed(held(staggered::cut), table),
            Syntax::Records => self.feed(records::Records::default(), table),
            Syntax::Squares | Syntax::Pairs { .. } => self.feed(run::Run::default(), table),
            Syntax::Array => self.feed(array::Array::default(), table),
            _ => self.feed(separated::Separated::new(table)?, table),
        }
    }

    fn feed(mut self, mut cutter: impl Cutter, table: &mut Table) -> Result<(), Error> {
        let mut unreckoned = 0;
        let mut has_rows = false;
        while let Some(line) = self.lines.next()? {
            unreckoned += line.bytes.len() + 1;
            if unreckoned >= RECKONED_BYTES {
                unreckoned = 0;
                self.memory.require(GROWTH * (table.bytes() + (line.bytes.len() * size_of::<u32>()) as u64))?;
                require_few(table, self.most_cells).map_err(|error| error.at(&format!("line {}", line.number)))?;
            }
            if has_rows && cutter.add_numbers(line.bytes, table) {
                table.end_row(line.number);
                continue;
            }
            let text = line.text();
            let kind = kind::of(&text, table, has_rows);
            if kind != Kind::Row {
                table.remark.add(line.number, &text)?;
            }
            match kind {
                Kind::LeftOut => {}
                _ if kind == Kind::Row || kind == Kind::Text && cutter.claims(&text, table) => {
                    has_rows = has_rows || marks::tokens(&text).any(|token| !is_rule(token));
                    cutter.add(line.number, &text, table)?;
                }
                _ if has_rows => table.notes.push((line.number, text.into())),
                _ => {
                    table.columns = header::bind_line(&text, table.syntax).or(table.columns);
                    table.titles.push((line.number, text.into()));
                }
            }
        }
        cutter.finish(table)?;
        titles::vet(table)
    }
}

fn require_few(table: &Table, most_cells: u64) -> Result<(), Error> {
    if let Some((number, text)) = table.titles.iter().chain(&table.notes).nth(MOST_TEXT_LINES) {
        return Err(refusal(*number, text, format!("a file has at most {MOST_TEXT_LINES} lines of titles and notes")));
    }
    // A list has a step, a row and a column to a cell.
    if table.fields.len() as u64 > 3 * most_cells + RECKONED_BYTES as u64 {
        return Err(Error::limit(format!("the input has more than the limit of {most_cells} cells")));
    }
    Ok(())
}
