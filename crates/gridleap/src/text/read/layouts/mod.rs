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

use super::Reader;
use super::lines::{Line, Lines, TextLine};
use super::marks::{self, BARS};
use super::table::{Content, Table};
use super::titles::is_wordy;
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

pub(super) fn cut(reader: &Reader, mut lines: Lines<impl Read>, most_cells: u64) -> Result<Vec<Cut>, Error> {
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
    let mut ended = Vec::new();
    while let Some(line) = lines.next()?.filter(|_| !live.is_empty()) {
        let fields = live.iter().map(|(_, table)| table.fields.len()).max().unwrap_or(0);
        // A list has two fields to a cell, and may end on its first cell again.
        if fields as u64 > 2 * most_cells + 2 {
            return Err(
                Error::limit(format!("the input has more than the limit of {most_cells} cells")).on_line(line.number)
            );
        }
        reader.require_memory((fields + line.bytes.len()) as u64)?;
        if let [(layout, table)] = &mut live[..]
            && layout.add_quickly(&line, table)
        {
            continue;
        }
        let line = TextLine { number: line.number, text: &line.text() };
        refuse_other_formats(line)?;
        let is_rule = is_rule(line.text) && !line.text.chars().any(|mark| mark != ' ' && reader.marks.is_chosen(mark));
        let is_gap = line.text.chars().all(|next| next != '\t' && marks::is_blank(next));
        live.retain_mut(|(layout, table)| {
            if is_gap {
                let gap = table.fields.len();
                table.gaps.extend((table.gaps.last() != Some(&gap)).then_some(gap));
            } else if is_rule {
                layout.add_rule(line, table);
            } else if let Err(error) = layout.add(line, table) {
                ended.push(Cut { table: std::mem::take(table), ending: Some(error) });
                return false;
            }
            true
        });
    }
    let mut tables = Vec::new();
    for (mut layout, mut table) in live {
        if layout.finish(&mut table)? {
            table.fields.shrink_to_fit();
            tables.push(Cut { table, ending: None });
        }
    }
    tables.append(&mut ended);
    Ok(tables)
}

fn refuse_other_formats(line: TextLine) -> Result<(), Error> {
    let text = line.text.trim();
    match OTHER_FORMATS.iter().find(|(sign, _)| text.starts_with(sign) || text.ends_with(sign)) {
        Some((_, name)) => Err(line.error(text, &format!("this is {name}, which is not read; save the table as CSV"))),
        None => Ok(()),
    }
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
    let has_letter = line.text.contains(|next: char| next.is_alphabetic() && table.marks.mark(next).is_none());
    if !has_letter && !is_wordy(line.text) {
        return Err(line.error(line.text.trim_start(), "this line is not laid out as the lines before it are"));
    }
    table.push_word(line, line.text)?;
    table.end_row(line.number);
    Ok(())
}
