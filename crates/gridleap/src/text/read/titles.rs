//! Titles and notes are left out, unless they could be rows with a slip.

use super::header;
use super::lines::refusal;
use super::marks::{self, BARS, Meaning};
use super::prose::{has_word, is_comment};
use super::sheet::Sheet;
use super::syntax::Syntax;
use super::table::Table;
use crate::Error;
use crate::message::quoted;

/// Refuses a table with no rows, with text among its rows, or with text that is like a row.
pub(super) fn vet(table: &Table) -> Result<(), Error> {
    let sheet = Sheet::new(table);
    let texts = || table.titles.iter().chain(&table.notes).filter(|(_, text)| has_word(text));
    if table.height() == 0 && table.columns.is_none() {
        let (number, text) = texts().next_back().ok_or_else(super::no_cells)?;
        let word = quoted(marks::tokens(text).find(|token| has_word(token)).unwrap_or(text));
        return Err(refusal(*number, text, format!("{word} is not a number or a mark, and no line is a row of cells")));
    }
    let last_line = sheet.rows().rfind(|row| !row.is_empty()).map_or(0, |row| row.line);
    let is_grid = texts().next().is_some() && table.columns.is_none();
    let has_empty_cells = is_grid && (table.syntax == Syntax::Ruled || sheet.has_empty_cells());
    for line @ (number, text) in texts() {
        if let Some(likeness) = likeness_to_a_row(text, &sheet, has_empty_cells) {
            let advice = "mend it if it is a row, and else delete it or begin it with //";
            return Err(refusal(*number, text, format!("this has a word, but {likeness}; {advice}")));
        } else if *number < last_line && table.notes.binary_search(line).is_ok() && !is_comment(text) {
            return Err(refusal(*number, text, "this stands among the cells; if the file holds two grids, give one"));
        }
    }
    Ok(())
}

/// The fields that a line would have as a row. `None` where no row could be taken for text.
fn fields<'t>(text: &'t str, table: &Table) -> Option<Vec<&'t str>> {
    let is_header = table.columns.is_some() && header::bind_line(text, table.syntax) == table.columns;
    // No row begins with slashes, or is a legend.
    if is_header || text.trim_start().starts_with("//") || text.contains('=') {
        return None;
    }
    match table.syntax {
        Syntax::Solid => Some(text.trim().split_inclusive(|_| true).map(str::trim).collect()),
        Syntax::Separated(_) | Syntax::Ruled => Some(header::names(text, table.syntax)),
        Syntax::Blanks | Syntax::Aligned => Some(marks::tokens(text).collect()),
        _ => None,
    }
}

fn likeness_to_a_row(text: &str, sheet: &Sheet, has_empty_cells: bool) -> Option<&'static str> {
    let table = sheet.table;
    let fields = fields(text, table)?;
    let filled = Vec::from_iter(fields.iter().copied().filter(|field| !field.is_empty()));
    let first = *filled.first()?;
    let is_cell = |field: &str| table.marks.of_text(field) != Meaning::Unknown;
    let cells = filled.iter().filter(|field| is_cell(field)).count();
    let is_solid = table.syntax == Syntax::Solid;
    let is_as_wide = fields.len() == sheet.width();
    let has_other_cells = if is_solid {
        let last_cells = fields.iter().rev().take_while(|field| !field.is_empty() && is_cell(field)).count();
        last_cells > 0 && (last_cells..=last_cells + 1).contains(&sheet.width())
    } else {
        cells > 0 && cells + 1 == filled.len() && cells + 1 >= sheet.width()
    };
    // Between blanks, a mark that no row has is an ornament, as in `*** Puzzle ***`.
    let is_usual = || marks::number(first).is_some() || sheet.fields().any(|field| table.text(field) == first);
    // A spreadsheet saves a title as several words in the first field. One word may be a mark.
    let is_phrase = filled.len() == 1 && marks::tokens(fields[0]).filter(|token| !is_cell(token)).count() > 1;

    if is_cell(first) && !is_comment(text) && (table.syntax.is_separated() || is_usual()) {
        Some("begins as a row does")
    } else if is_as_wide && cells > 0 {
        Some("is as wide as a row, and holds a number or a mark")
    } else if has_other_cells {
        Some("holds the cells of a row")
    } else if is_as_wide && !is_solid && filled[1..].contains(&first) {
        Some("is as wide as a row, and repeats the word as it would a mark")
    } else if is_as_wide && has_empty_cells && filled.len() < fields.len() && !is_phrase {
        Some("is as wide as a row, and has empty fields as the rows have")
    } else if table.syntax == Syntax::Ruled && text.contains(BARS) && marks::tokens(text).any(is_cell) {
        Some("has bars and a cell")
    } else {
        None
    }
}
