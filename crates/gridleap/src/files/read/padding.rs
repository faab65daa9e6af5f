//! Empty fields in a table with a separator: free cells, or only padding round the cells.

use super::sheet::{Edge, Sheet};
use super::syntax::Syntax;
use super::table::Field;
use super::{Purpose, Reader};
use crate::Error;
use crate::message::message;
use crate::wording::Setting;

fn doubt(row: &Sheet, what: &str) -> Error {
    row.error(message!("{what}; delete what is not part of the board, or say {} ' ' if all of it is", Setting::Free))
}

/// The grid in a sheet that may have empty rows and columns at its edges. Those are cells where empty fields mark the
/// free cells, and padding where something else does, or round a whole tour.
pub(super) fn settle<'t>(whole: &Sheet<'t>, reader: &Reader, purpose: Purpose) -> Result<Sheet<'t>, Error> {
    let block = whole.unpadded();
    if whole.table.marks.is_chosen(' ') || whole.has_size(reader.size) {
        return Ok(whole.clone());
    } else if !whole.is_padded() || block.has_size(reader.size) || block.has_free_marks() {
        return Ok(block);
    } else if !block.is_filled() || purpose != Purpose::Tour && block.last_step().is_none_or(|last| last == 0) {
        require_no_row_beside_text(whole)?;
        return Ok(whole.clone());
    }
    // A game that has filled a block looks like a tour, most of all in the top left corner.
    let is_in_corner = block.rows.end < whole.rows.end && block.cols.end < whole.width();
    if purpose != Purpose::Tour || is_in_corner {
        return Err(doubt(
            &block.only(Edge::Bottom),
            "the empty fields round these steps may be free cells or padding",
        ));
    }
    Ok(block)
}

fn require_no_row_beside_text(sheet: &Sheet) -> Result<(), Error> {
    for (edge, text) in [(Edge::Top, &sheet.table.titles), (Edge::Bottom, &sheet.table.notes)] {
        let row = sheet.only(edge);
        if !text.is_empty() && row.fields().all(|field| field == Field::EMPTY) {
            return Err(doubt(&row, "this empty row beside a title or a note may be free cells or a gap"));
        }
    }
    Ok(())
}

/// Refuses a numbering whose only empty fields are whole rows or columns, as doubled separators leave them; and a
/// blank line among tabs and empty cells, which may be a row that has lost its tabs.
pub(super) fn require_no_spacers(sheet: &Sheet, reader: &Reader) -> Result<(), Error> {
    let has_no_empty_field = sheet.rows().all(|row| !row.fields.contains(&Field::EMPTY));
    if has_no_empty_field || sheet.table.marks.is_chosen(' ') || sheet.has_size(reader.size) {
        return Ok(());
    }
    if let Some(below) = sheet.after_gap().filter(|_| sheet.table.syntax == Syntax::Separated('\t')) {
        return Err(below.error("the blank line above may be a row of free cells; give it its tabs, or delete it"));
    }
    let mut patterns =
        sheet.rows().filter(|row| !row.is_empty()).map(|row| row.fields.iter().map(|&field| field == Field::EMPTY));
    let Some(first) = patterns.next() else { return Ok(()) };
    let is_at_edge = |edge| sheet.only(edge).fields().all(|field| field == Field::EMPTY);
    let is_between = ![Edge::Top, Edge::Bottom, Edge::Left, Edge::Right].into_iter().any(is_at_edge);
    if is_between
        && patterns.all(|pattern| pattern.eq(first.clone()))
        && sheet.last_step().is_some_and(|last| last > sheet.width())
    {
        return Err(doubt(sheet, "the empty rows or columns between these steps may be free cells or gaps"));
    }
    Ok(())
}
