//! From the bytes of a file to its table, or to the JSON that it holds.

use std::io::{Chain, Cursor, Read};

use super::header::Columns;
use super::prose::Remark;
use super::syntax::{self, Syntax};
use super::table::Table;
use super::{Form, Lines, Reader, cut, foreign, json, links, npy};
use crate::Error;

/// A file, cut up as far as can be done without knowing what it should hold.
pub(super) enum Opened<R> {
    Json(json::Text<R>),
    Table(Box<Table>),
    Link(String),
}

/// An input whose first bytes have been looked at.
type Sniffed<R> = Chain<Cursor<Vec<u8>>, R>;

/// For a board or a tour, with what its comments say.
pub(super) fn cells<R: Read>(
    reader: &Reader,
    input: R,
    most_cells: u64,
) -> Result<(Opened<impl Read + use<R>>, Remark), Error> {
    let input = sniff(input)?;
    if npy::is_array(input.get_ref().0.get_ref())? {
        return Ok((Opened::Table(npy::read(reader, input, most_cells)?.into()), Remark::default()));
    }
    let (head, lines) = text(input)?;
    if links::is_link(&head) {
        return Ok((Opened::Link(head), Remark::default()));
    }
    if let Some(start) = syntax::json_start(&head) {
        let remark = Remark::in_text(&head)?;
        return Ok((Opened::Json(json::Text::new(head, start, lines.into_bytes())), remark));
    }
    let mut syntax = Syntax::of_cells(&head, &reader.marks);
    if reader.is_hex && reader.form != Some(Form::List) {
        syntax = syntax.for_hexagons(&head)?;
    }
    let mut table = Table::new(syntax, &reader.marks, head);
    cut::Source { lines, memory: &reader.memory, most_cells }.cut(&mut table)?;
    let remark = std::mem::take(&mut table.remark);
    Ok((Opened::Table(table.into()), remark))
}

/// For a list of antennas, which has these columns unless a header names others.
pub(super) fn antennas(reader: &Reader, input: impl Read, columns: Columns, most_cells: u64) -> Result<Table, Error> {
    let (head, lines) = text(sniff(input)?)?;
    let mut table = Table::new(Syntax::of_antennas(&head), &reader.marks, head);
    table.columns = Some(columns);
    cut::Source { lines, memory: &reader.memory, most_cells }.cut(&mut table)?;
    Ok(table)
}

fn sniff<R: Read>(mut input: R) -> Result<Sniffed<R>, Error> {
    let mut first_bytes = Vec::new();
    input.by_ref().take(npy::PREAMBLE as u64).read_to_end(&mut first_bytes).map_err(|error| Error::io(&error))?;
    foreign::refuse_binary(&first_bytes)?;
    Ok(Cursor::new(first_bytes).chain(input))
}

/// The start of a text, and all its lines.
fn text<R: Read>(input: R) -> Result<(String, Lines<R>), Error> {
    let mut lines = Lines::new(input);
    let head = lines.head()?;
    foreign::refuse_text(&head)?;
    Ok((head, lines))
}
