//! The ways to lay a grid or a list out as text. Every line goes to every layout that has accounted
//! for all the lines before it, so a long file is read once, and soon by one layout alone.

mod aligned;
mod bracketed;
mod delimited;
mod moves;
mod ruled;
mod solid;

use std::io::Read;

pub(super) use delimited::split;

use super::lines::{Line, Lines, TextLine};
use super::marks::{self, BARS, Field};
use super::table::{Content, Table};
use super::titles::is_wordy;
use super::{GROWTH, Reader};
use crate::Error;

/// What shows a format that we do not read, and its name.
const OTHER_FORMATS: [(&str, &str); 6] = [
    ("\\begin{", "LaTeX"),
    (" \\\\", "LaTeX"),
    ("<table", "HTML"),
    ("<?xml", "XML"),
    ("|| ", "wiki markup"),
    ("[cols=", "AsciiDoc"),
];

/// Memory is reckoned after so much text, since that costs more than a short line does.
const RECKONED_BYTES: usize = 1 << 12;

trait Layout {
    /// Adds the fields of a line that is neither blank nor a rule. An error ends this layout.
    fn add(&mut self, line: TextLine, table: &mut Table) -> Result<(), Error>;

    /// The same for the bulk of a long file, where a layout has a quicker way. False if it has added nothing.
    fn add_quickly(&mut self, _line: &Line, _table: &mut Table) -> bool {
        false
    }

    fn add_rule(&mut self, _line: TextLine, _table: &Table) {}

    /// False if nothing in the file calls for this layout. An error stands whatever other layouts make of the file.
    fn finish(&mut self, _table: &mut Table) -> Result<bool, Error> {
        Ok(true)
    }
}

/// What one layout has made of a file.
pub(super) struct Cut {
    pub table: Table,
    /// Why it could not go on, if it could not.
    pub ending: Option<Error>,
}

/// What all the layouts have made of a file.
#[derive(Default)]
pub(super) struct Cuts {
    pub cuts: Vec<Cut>,
    /// What to say if no reading holds, where a line shows a format that we do not read.
    pub other_format: Option<Error>,
}

impl Cuts {
    pub(super) fn is_partly_ruled(&self) -> bool {
        self.cuts.iter().any(|cut| cut.table.is_partly_ruled)
    }

    pub fn bytes(&self) -> u64 {
        self.cuts.iter().map(|cut| cut.table.bytes()).sum()
    }
}

pub(super) fn cut(reader: &Reader, mut lines: Lines<impl Read>, most_cells: u64) -> Result<Cuts, Error> {
    let layouts: [Box<dyn Layout>; 7] = [
        Box::new(delimited::Delimited),
        Box::<ruled::Ruled>::default(),
        Box::<solid::Solid>::default(),
        Box::<aligned::Aligned>::default(),
        Box::<bracketed::Bracketed>::default(),
        Box::new(moves::Moves::new(Content::Pairs)),
        Box::new(moves::Moves::new(Content::Squares)),
    ];
    let mut live = Vec::from(layouts.map(|layout| (layout, Table::new(&reader.marks))));
    let mut file = Cuts::default();
    let mut unreckoned = 0;
    while let Some(line) = lines.next()?.filter(|_| !live.is_empty()) {
        unreckoned += line.bytes.len() + 1;
        let is_due = unreckoned >= RECKONED_BYTES;
        if is_due {
            unreckoned = 0;
            require_room(reader, &live, &file, line.bytes.len())?;
            // A list has two fields to a cell, and may end on its first cell again.
            if live.iter().any(|(_, table)| table.fields.len() as u64 > 2 * most_cells + 2) {
                let problem = format!("the input has more than the limit of {most_cells} cells");
                return Err(Error::limit(problem).on_line(line.number));
            }
        }
        if let [(layout, table)] = &mut live[..]
            && layout.add_quickly(&line, table)
        {
            continue;
        }
        let line = TextLine { number: line.number, text: &line.text() };
        if file.other_format.is_none() {
            file.other_format = other_format(line);
        }
        let is_rule = is_rule(line.text) && !line.text.chars().any(|mark| mark != ' ' && reader.marks.is_chosen(mark));
        let is_gap = line.text.chars().all(|next| next != '\t' && marks::is_blank(next));
        let mut index = 0;
        while index < live.len() {
            if is_due {
                require_room(reader, &live, &file, line.text.len())?;
            }
            let (layout, table) = &mut live[index];
            if is_gap {
                table.add_gap();
            } else if is_rule {
                layout.add_rule(line, table);
            } else if let Err(error) = layout.add(line, table) {
                let (_, mut table) = live.remove(index);
                table.shrink();
                file.cuts.push(Cut { table, ending: Some(error) });
                continue;
            }
            index += 1;
        }
    }
    // Those that have come to the end go first, to name the cause where all else is equal.
    for (mut layout, mut table) in live {
        if layout.finish(&mut table).map_err(|error| file.other_format.clone().unwrap_or(error))? {
            table.shrink();
            file.cuts.push(Cut { table, ending: None });
        }
    }
    file.cuts.sort_by_key(|cut| cut.ending.is_some());
    Ok(file)
}

/// For every table so far, and for one of them to make a field of each byte of a line.
fn require_room(reader: &Reader, live: &[(Box<dyn Layout>, Table)], ended: &Cuts, line: usize) -> Result<(), Error> {
    let growing = live.iter().map(|(_, table)| table.bytes()).sum::<u64>() + (line * size_of::<Field>()) as u64;
    reader.memory.require(GROWTH * growing + ended.bytes())
}

fn other_format(line: TextLine) -> Option<Error> {
    let text = line.text.trim();
    let (_, name) = OTHER_FORMATS.iter().find(|(sign, _)| text.starts_with(sign) || text.ends_with(sign))?;
    Some(line.error(text, &format!("this is {name}, which is not read; save the table as CSV")))
}

/// Whether a line can only be a rule: `+---+`, `|---|:--|`, `├───┤`, `=====`.
pub(super) fn is_rule(text: &str) -> bool {
    let is_stroke = |next: char| ('─'..='╿').contains(&next) && !BARS.contains(&next) || "+=~¯‾".contains(next);
    if !text.chars().all(|next| next.is_whitespace() || is_stroke(next) || "-:".contains(next) || BARS.contains(&next))
    {
        return false;
    }
    let cells = || text.trim().trim_matches('|').split('|').map(str::trim);
    let is_markdown =
        cells().all(|cell| !cell.is_empty()) && cells().any(|cell| cell.contains(':') || cell.starts_with("---"));
    text.contains(is_stroke) || cells().count() > 1 && is_markdown
}

/// Whether this is nothing but dashes, which are a rule in some layouts and free cells in others.
fn is_dashes(text: &str) -> bool {
    text.chars().all(|next| "-_—–".contains(next))
}

/// For a line that a layout cannot cut. With a letter in it, it may yet be a title or a note.
fn add_text(line: TextLine, table: &mut Table) -> Result<(), Error> {
    let is_underline = line.text.trim().len() > 2 && is_dashes(line.text.trim());
    if is_underline && table.rows.last().is_some_and(|row| table.has_words(row)) {
        return Ok(());
    }
    let has_letter = line.text.contains(|next: char| next.is_alphabetic() && table.marks.mark(next).is_none());
    if !has_letter && !is_wordy(line.text) {
        return Err(line.error(line.text.trim_start(), "this line is not laid out as the lines before it are"));
    }
    table.push_word(line, line.text)?;
    table.end_row(line.number);
    Ok(())
}
