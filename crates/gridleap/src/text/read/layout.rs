//! From a table to the grid or the list in it: a size line, padding and labels go, in that order.

use rustc_hash::FxHashSet;

use super::header::{self, Columns};
use super::list::List;
use super::sheet::Sheet;
use super::syntax::Syntax;
use super::table::{Field, Row, Table};
use super::walls::Weight;
use super::{Form, Labels, Purpose, Reader, labels};
use crate::message::{Message, counted};
use crate::{Error, Size};

pub(super) enum Layout<'t> {
    Grid(Grid<'t>),
    List(List<'t>),
}

pub(super) struct Grid<'t> {
    pub sheet: Sheet<'t>,
    pub size: Size,
    /// ", less its labels" and the like.
    pub left_out: String,
}

pub(super) fn find<'t>(table: &'t Table, reader: &Reader, purpose: Purpose) -> Result<Layout<'t>, Error> {
    let mut whole = Sheet::new(table);
    if table.syntax.is_run() || table.columns.is_some() {
        if reader.form == Some(Form::Grid) {
            return Err(whole.error("this begins a list of cells, and is no row of a grid"));
        }
        return Ok(Layout::List(List::new(whole, table.columns.map_or(Columns::PAIR, |columns| columns.below(table)))));
    }
    let is_array = matches!(table.syntax, Syntax::Npy { .. });
    let is_narrower = whole.rows().next().is_some_and(|first| first.fields.len() != whole.inside([1, 0, 0, 0]).width());
    if is_narrower && labels::gives_size(&whole) && !reader.labels.is_some_and(Labels::has_top) {
        whole.rows.start += 1;
    }
    let block = if whole.has_empty_cells() { with_empty_cells(&whole, reader)? } else { whole.unpadded() };
    let mut unlabelled = match reader.labels {
        _ if is_array => None,
        Some(labels) => Some(labels::without_stated(&block, labels)),
        None => labels::without_plain(&block)?,
    };
    let sheet = unlabelled.as_ref().unwrap_or(&block);
    if let Some(list) = narrow_list(sheet, &whole, reader, purpose)? {
        header::require_none(table, sheet.width())?;
        return Ok(Layout::List(list));
    }
    sheet.size()?;
    // No table has gaps in its rules, and nothing inside a drawing is a label.
    if unlabelled.is_none() && !is_array && table.rules.iter().all(|&(_, weight)| weight != Weight::None) {
        unlabelled = labels::without_numbers(&block, reader)?;
    }

    let mut left_out = String::new();
    let sheet = match unlabelled {
        Some(sheet) => {
            left_out += if reader.labels == Some(Labels::None) { "" } else { ", less its labels" };
            sheet
        }
        None => with_or_without_padding(block, &whole, reader, purpose)?,
    };
    if let lines @ 1.. = (table.titles.len() + table.notes.len()) as u64 {
        left_out += &format!(", leaving out {} of other text", counted(lines, "line"));
    }
    Ok(Layout::Grid(Grid { size: Size::new(sheet.height() as u32, sheet.width() as u32)?, sheet, left_out }))
}

fn doubt_of_empty(sheet: &Sheet, row: Row, what: &str) -> Error {
    let problem = |flag| format!("{what}; delete what is not part of the board, or say {flag} ' ' if all of it is");
    sheet.table.error(row, Message::new(|w| problem(w.option("free"))))
}

/// Where empty fields are free cells, all of them count. But an empty row may also set off a title, or part the rows.
fn with_empty_cells<'t>(whole: &Sheet<'t>, reader: &Reader) -> Result<Sheet<'t>, Error> {
    let table = whole.table;
    if table.marks.is_chosen(' ') || whole.has_size(reader.size) {
        return Ok(whole.clone());
    } else if whole.unpadded().has_size(reader.size) {
        return Ok(whole.unpadded());
    }
    let below_title = whole.rows().next().filter(|_| !table.titles.is_empty());
    let above_note = whole.rows().next_back().filter(|_| !table.notes.is_empty());
    if let Some(row) = below_title.into_iter().chain(above_note).find(|row| row.is_empty()) {
        return Err(doubt_of_empty(whole, row, "this empty row beside a title or a note may be free cells or a gap"));
    }
    let is_whole_row = |row: Row| row.is_empty() || !row.fields.contains(&Field::EMPTY);
    let has_only_gaps = whole.rows().all(is_whole_row) && whole.last_step() > Some(whole.width());
    match whole.rows().find(|row| has_only_gaps && row.is_empty()) {
        Some(row) => Err(doubt_of_empty(whole, row, "this empty row may be free cells or a gap")),
        None => Ok(whole.clone()),
    }
}

/// Empty fields round a filled block are cells if it is a few clues, and padding if it is a tour to check. A game
/// that fills a block looks like a tour, so there they may be either.
fn with_or_without_padding<'t>(
    block: Sheet<'t>,
    whole: &Sheet<'t>,
    reader: &Reader,
    purpose: Purpose,
) -> Result<Sheet<'t>, Error> {
    let is_padded = (block.height(), block.width()) != (whole.height(), whole.width());
    if !is_padded || block.has_size(reader.size) || block.has_free_marks() {
        return Ok(block);
    }
    let is_in_corner = block.rows.end < whole.rows.end && block.cols.end < whole.width();
    match (block.last_step(), block.rows().next_back()) {
        _ if whole.has_size(reader.size) => Ok(whole.clone()),
        (Some(1..), Some(row)) if purpose != Purpose::Tour || is_in_corner => {
            Err(doubt_of_empty(whole, row, "the empty fields round these steps may be free cells or padding"))
        }
        _ if purpose == Purpose::Tour => Ok(block),
        _ => with_empty_cells(whole, reader).and_then(|whole| whole.size().and(Ok(whole))),
    }
}

/// Whether the rows are two fields, perhaps after a step that counts them.
fn is_narrow(sheet: &Sheet) -> bool {
    let width = sheet.width();
    let has_steps = || {
        let first = sheet.column(0).next().map_or(0, |first| first.0.min(1));
        // A last column with no repeat may be the steps instead, as in `row,col,value`.
        let mut seen = FxHashSet::default();
        sheet.column(0).zip(first..).all(|(field, step)| field.0 == step)
            && !sheet.column(2).all(|last| seen.insert(last))
    };
    (width == 2 || width == 3 && sheet.height() > 2 && has_steps())
        && sheet.table.syntax != Syntax::Solid
        && sheet.rows().all(|row| row.fields.len() == width)
}

/// Such rows are a list if a stated size or their repeats show that they are no grid.
fn narrow_list<'t>(
    sheet: &Sheet<'t>,
    whole: &Sheet,
    reader: &Reader,
    purpose: Purpose,
) -> Result<Option<List<'t>>, Error> {
    let pairs = sheet.inside([0, 0, sheet.width().saturating_sub(2), 0]);
    match (reader.form, is_narrow(sheet)) {
        (Some(Form::List), true) => return List::without_header(pairs, reader).map(Some),
        (Some(Form::List), false) => {
            return Err(sheet.error("a list has two numbers to a line, or else a header such as step,row,col"));
        }
        (Some(Form::Grid), _) | (None, false) => return Ok(None),
        (None, true) => {}
    }
    let height = pairs.height();
    let mut seen = FxHashSet::default();
    // One slip in a grid makes one repeat, so it takes two. Numbers that the user has made marks are no steps.
    let steps = pairs
        .steps()
        .filter(|&number| purpose != Purpose::Board || reader.marks.of_number(number.into()).step().is_some());
    let has_repeats = steps.filter(|&number| !seen.insert(number)).nth(height.min(2) - 1).is_some();
    if has_repeats {
        return List::without_header(pairs, reader).map(Some);
    }
    let has_marks = pairs.fields().any(|field| field.number().is_none());
    let has_holes = sheet.table.syntax == Syntax::Npy { is_uint32: true };
    let is_numbering = pairs.last_step().is_some_and(|last| last + 1 >= 2 * height || has_holes);
    let may_be_grid = |size: Size| {
        (height - 1..=whole.height()).contains(&(size.rows() as usize)) && size.cols() as usize <= whole.width()
    };
    match reader.size {
        _ if has_marks || is_numbering && height > 2 => Ok(None),
        Some(size) if !may_be_grid(size) => List::without_header(pairs, reader).map(Some),
        None if purpose == Purpose::Board => Ok(None),
        _ if is_numbering || sheet.width() == 3 => Ok(None),
        _ => {
            let problem =
                |flag| format!("two numbers to a line may be a grid or a list; say {flag} grid or {flag} list");
            Err(sheet.error(Message::new(|w| problem(w.option("as")))))
        }
    }
}
