//! From a table to the grid or the list in it: a size line, labels and padding go, in that order.

use super::header::Columns;
use super::list::List;
use super::sheet::{Edge, Sheet};
use super::syntax::Syntax;
use super::table::Table;
use super::walls::Weight;
use super::{Form, Labels, Purpose, Reader, labels, narrow, padding, titles};
use crate::{Error, Size};

pub(super) enum Layout<'t> {
    Grid(Grid<'t>),
    List(List<'t>),
}

pub(super) struct Grid<'t> {
    pub sheet: Sheet<'t>,
    pub size: Size,
    pub has_labels: bool,
}

pub(super) fn find<'t>(table: &'t Table, reader: &Reader, purpose: Purpose) -> Result<Layout<'t>, Error> {
    let all = Sheet::new(table);
    if table.syntax.is_run() || table.columns.is_some() {
        if reader.form == Some(Form::Grid) {
            return Err(all.error("this begins a list of cells, and is no row of a grid"));
        }
        let columns = table.columns.map_or(Ok(Columns::PAIR), |columns| columns.below(table))?;
        return Ok(Layout::List(List::new(all, columns)));
    }
    if table.syntax == Syntax::Staggered {
        let size = Size::new(all.height() as u32, all.width() as u32)?;
        return Ok(Layout::Grid(Grid { sheet: all, size, has_labels: false }));
    } else if reader.is_hex && all.has_empty_cells() {
        return Err(all.error("in a table of hexagons, an empty field may only stagger its row; give the board as staggered text, or a mark to each cell"));
    }
    let whole = without_size_line(all, reader);
    let block = if whole.has_empty_cells() { whole.clone() } else { whole.unpadded() };
    let unlabelled = match reader.labels {
        _ if is_array(table) => None,
        Some(labels) => Some(labels::without_stated(&block, labels)),
        None => labels::without_plain(&block)?,
    };
    if let Some(list) = narrow::list(unlabelled.as_ref().unwrap_or(&block), &whole, reader, purpose)? {
        return Ok(Layout::List(list));
    }
    // Labels show where the grid ends, so beside them no empty field is padding.
    let (sheet, has_labels) = match unlabelled {
        Some(sheet) if reader.labels != Some(Labels::None) => (sheet.rectangle()?, true),
        _ => without_numbered_edge(padding::settle(&whole, reader, purpose)?.rectangle()?, reader)?,
    };
    if !is_drawing(table) {
        padding::require_no_spacers(&sheet, reader)?;
    }
    let size = Size::new(sheet.height() as u32, sheet.width() as u32)?;
    titles::require_size(table, size)?;
    Ok(Layout::Grid(Grid { sheet, size, has_labels }))
}

fn is_array(table: &Table) -> bool {
    matches!(table.syntax, Syntax::Npy { .. })
}

/// No table has gaps in its rules. Inside a drawing that has, every field is a cell.
fn is_drawing(table: &Table) -> bool {
    table.rules.iter().any(|&(_, weight)| weight == Weight::None)
}

/// A first line that gives the size of the rest goes, if it is not as wide as a row.
fn without_size_line<'t>(sheet: Sheet<'t>, reader: &Reader) -> Sheet<'t> {
    let rest = sheet.without(Edge::Top);
    let is_size_line = sheet.only(Edge::Top).width() != rest.width() && labels::gives_size(&sheet);
    if is_size_line && !reader.labels.is_some_and(Labels::has_top) { rest } else { sheet }
}

/// Also says whether there was one.
fn without_numbered_edge<'t>(sheet: Sheet<'t>, reader: &Reader) -> Result<(Sheet<'t>, bool), Error> {
    if reader.labels.is_some() || is_array(sheet.table) || is_drawing(sheet.table) {
        return Ok((sheet, false));
    }
    Ok(labels::without_numbers(&sheet, reader)?.map_or((sheet, false), |inner| (inner, true)))
}
