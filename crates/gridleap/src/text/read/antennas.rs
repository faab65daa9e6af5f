//! Lists of antennas: a frequency, a row and a column to a line, perhaps below titles and a header.

use std::io::Read;

use super::MemoryLimit;
use super::layouts::{is_rule, split};
use super::lines::lines;
use super::map::{BYTES_PER_ANTENNA, require_few};
use super::marks::{self, BARS, Marks};
use super::words::parse_cell;
use crate::antinodes::Antennas;
use crate::message::quoted;
use crate::{Cell, Error, Size, numeral};

const ROW_NAMES: [&str; 6] = ["row", "rows", "r", "y", "line", "i"];
const COL_NAMES: [&str; 6] = ["col", "cols", "column", "c", "x", "j"];
const FREQUENCY_NAMES: [&str; 2] = ["frequency", "freq"];

/// How many fields a line has, not counting an unnamed index before them, and where it has the
/// frequency, the row and the column.
#[derive(Clone, Copy)]
struct Columns {
    width: usize,
    order: [usize; 3],
}

const USUAL_COLUMNS: Columns = Columns { width: 3, order: [0, 1, 2] };

/// Reads lines of `frequency,row,col`, counted from 1, for a board of any size. A header is
/// optional, and may put the three in another order. There may be up to 2^24 antennas.
///
/// # Errors
/// If a line is not one letter or digit and two numbers, an antenna is off the board, or a header
/// does not say which column is which.
pub fn read_antenna_list(input: impl Read, size: Size) -> Result<Antennas, Error> {
    read_list_within(input, size, &MemoryLimit::default())
}

pub(crate) fn read_list_within(input: impl Read, size: Size, memory: &MemoryLimit) -> Result<Antennas, Error> {
    let (mut antennas, mut header) = (Vec::new(), None);
    // What to say if neither a header nor an antenna comes.
    let mut nothing = Error::unreadable("the list is empty; it needs lines such as a,3,4");
    for line in lines(input) {
        let (number, text) = line?;
        let spaced = text.replace(BARS, " ").replace(['[', ']', '(', ')', '{', '}'], " ");
        let (separator, fields) = split(&spaced, &Marks::default());
        let fields: Vec<&str> = fields.map(marks::unquoted).filter(|field| !field.is_empty()).collect();
        if fields.is_empty() || is_rule(&text) || text.chars().all(|next| "- ".contains(next)) {
            continue;
        }
        match antenna(&fields, header, size) {
            Ok(antenna) => antennas.push(antenna),
            Err(error) if header.is_some() || !antennas.is_empty() => return Err(error.on_line(number)),
            Err(error) => {
                header = columns(&fields, separator, &error).map_err(|error| error.on_line(number))?;
                nothing = error.on_line(number);
            }
        }
        require_few(&antennas)?;
        memory.require(antennas.len() as u64 * BYTES_PER_ANTENNA)?;
    }
    if antennas.is_empty() && header.is_none() { Err(nothing) } else { Antennas::new(size, antennas) }
}

/// The columns that a line above the list names; `None` for a title.
fn columns(fields: &[&str], separator: char, as_antenna: &Error) -> Result<Option<Columns>, Error> {
    // `pos_x` and `Row number` name their columns too.
    let is_named = |field: &str, names: &[&str]| {
        field.to_lowercase().split(['_', ' ', '-', '.']).any(|word| names.contains(&word))
    };
    let named = |names: &[&str]| {
        let mut places = (0..fields.len()).filter(|&place| is_named(fields[place], names));
        places.next().filter(|_| places.next().is_none())
    };
    let (row, col) = (named(&ROW_NAMES), named(&COL_NAMES));
    let other = (0..3).find(|&place| fields.len() == 3 && ![row, col].contains(&Some(place)));
    if let (Some(frequency), Some(row), Some(col)) = (named(&FREQUENCY_NAMES).or(other), row, col)
        && row != col
    {
        return Ok(Some(Columns { width: fields.len(), order: [frequency, row, col] }));
    }
    let numbers = fields.iter().filter(|field| numeral::plain(field).is_ok()).count();
    let has_digit = fields.iter().any(|field| field.contains(|next: char| next.is_ascii_digit()));
    if fields.len() == 3 && numbers >= 2
        || fields.len() <= 3 && fields[0].chars().count() == 1 && fields[0] != "#" && has_digit
    {
        return Err(as_antenna.clone());
    }
    if fields.len() >= 3 && numbers == 0 && (separator != ' ' || row.or(col).is_some() && fields.len() == 3) {
        let header = quoted(&fields.join(","));
        return Err(Error::unreadable(format!(
            "the header {header} does not say which column is which; name them frequency, row and col"
        )));
    }
    Ok(None)
}

fn antenna(fields: &[&str], header: Option<Columns>, size: Size) -> Result<(char, Cell), Error> {
    let Columns { width, order } = header.unwrap_or(USUAL_COLUMNS);
    let index = fields.len().checked_sub(width).filter(|&extra| extra <= usize::from(header.is_some()));
    let index =
        index.ok_or_else(|| Error::unreadable(format!("{} is not frequency,row,col", quoted(&fields.join(",")))))?;
    let [frequency, row, col] = order.map(|place| fields[index + place]);
    let letter = frequency.parse().ok().filter(|letter: &char| letter.is_alphanumeric());
    let letter = letter
        .ok_or_else(|| Error::unreadable(format!("the frequency {} is not one letter or digit", quoted(frequency))))?;
    let [row, col] =
        [row, col].map(|line| marks::number(line, true).map_or(line.to_owned(), |number| number.to_string()));
    Ok((letter, parse_cell(&format!("{row},{col}"), size)?))
}
