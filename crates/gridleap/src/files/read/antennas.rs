//! Lists of antennas: a frequency, a row and a column to a line, perhaps below titles and a header.

use std::io::Read;

use super::header::{self, Columns};
use super::map::{BYTES_PER_ANTENNA, MOST_ANTENNAS, require_few};
use super::sheet::{Edge, Sheet};
use super::table::{Field, Row, Table};
use super::{Reader, labels, open};
use crate::antinodes::Antennas;
use crate::message::{Message, message, quoted};
use crate::wording::Setting;
use crate::{Cell, Error, Size};

/// Its width of 0 tells it from any that a header binds.
const UNHEADED: Columns = Columns { frequency: Some(0), row: 1, col: 2, step: None, width: 0 };

impl Reader {
    /// Reads lines of `frequency,row,col`, for a board of any size. They count from 1 unless
    /// [`count_from`](Self::count_from) says 0. A header is optional,
    /// and may put the three in another order, among others. There may be up to 2^24 antennas.
    ///
    /// # Errors
    /// If a line is not one letter or digit and two numbers, an antenna is off the board, or a header
    /// does not say which column is which.
    pub fn antennas(&self, input: impl Read, size: Size) -> Result<Antennas, Error> {
        let table = open::antennas(self, input, UNHEADED, 2 * MOST_ANTENNAS as u64)?;
        let (sheet, columns) = match table.columns.filter(|&columns| columns != UNHEADED) {
            Some(columns) => (Sheet::new(&table), columns.below(&table)?),
            None => (without_header(&table)?, Columns { width: 3, ..UNHEADED }),
        };
        // Beside a row and a column, one other can only be the frequency.
        let mut others = columns.others().filter(|&col| sheet.rows().any(|row| row.get(col) != Field::EMPTY));
        let frequency = columns.frequency.or(others.next().filter(|_| others.next().is_none()));
        self.memory.require(table.bytes() + sheet.height() as u64 * BYTES_PER_ANTENNA)?;
        let mut antennas = Vec::new();
        for row in sheet.rows().filter(|row| !row.is_empty()) {
            let antenna = antenna(&table, row, Columns { frequency, ..columns }, size, self.origin.unwrap_or(1));
            antennas.push(antenna.map_err(|problem| table.error(row, problem))?);
            require_few(&antennas)?;
        }
        Antennas::new(size, antennas)
    }
}

fn without_header(table: &Table) -> Result<Sheet<'_>, Error> {
    header::require_none(table, 3)?;
    let sheet = Sheet::new(table).unpadded();
    let first = sheet.rows().next().ok_or_else(|| Error::unreadable("the list has no line such as a,3,4"))?;
    if first.fields == [0, 1, 2].map(Field) {
        return Err(sheet.error("this may be an antenna or a header; head the list frequency,row,col"));
    }
    let is_labels =
        labels::is_run(first.fields.iter().map(|&field| table.text(field))) && first.get(1).number().is_none();
    Ok(if is_labels && first.fields.len() == 3 { sheet.without(Edge::Top) } else { sheet })
}

fn antenna(table: &Table, line: Row, columns: Columns, size: Size, first: u32) -> Result<(char, Cell), Message> {
    let text = |col: usize| table.text(line.get(col));
    if line.fields.len() == 1 && text(0).contains("..") {
        return Err(message!("this is a row of a map, which needs no {}", Setting::Size));
    } else if let Some(more) = (columns.width..line.fields.len()).map(text).find(|more| !more.is_empty()) {
        return Err(format!("{} is more than frequency,row,col; name every column in a header", quoted(&more)).into());
    }
    let frequency = text(columns.frequency.ok_or("no column above this is headed frequency")?);
    let letter = frequency.parse().ok().filter(|letter: &char| letter.is_alphanumeric());
    let letter = letter.ok_or_else(|| format!("the frequency {} is not one letter or digit", quoted(&frequency)))?;
    let place = |col: usize, name: &str, lines: u32| {
        let last = lines - 1 + first;
        match line.get(col).number().or_else(|| text(col).parse().ok()) {
            Some(number) if (first..=last).contains(&number) => Ok(number - first),
            _ => Err(format!("{} is no {name} of the {size} board, which has {first} to {last}", quoted(&text(col)))),
        }
    };
    Ok((letter, Cell::new(place(columns.row, "row", size.rows())?, place(columns.col, "column", size.cols())?)))
}
