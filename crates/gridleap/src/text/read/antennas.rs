//! Lists of antennas: a frequency, a row and a column to a line, perhaps below titles and a header.

use std::io::Read;

use super::MemoryLimit;
use super::layouts::{is_rule, split};
use super::lines::lines;
use super::map::{BYTES_PER_ANTENNA, require_few};
use super::marks::{self, BARS, Marks, is_bracket, is_punctuation};
use super::words::parse_cell;
use crate::antinodes::Antennas;
use crate::message::quoted;
use crate::{Cell, Error, Size, numeral};

const ROW_NAMES: [&str; 6] = ["row", "rows", "r", "y", "line", "i"];
const COL_NAMES: [&str; 6] = ["col", "cols", "column", "c", "x", "j"];
const FREQUENCY_NAMES: [&str; 2] = ["frequency", "freq"];
/// The copies of a line, and a field for every other byte of it.
const ROOM_PER_BYTE: u64 = 24;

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
    let mut antennas = Vec::new();
    let mut header = None;
    // What to say if neither a header nor an antenna comes.
    let mut nothing = Error::unreadable("the list is empty; it needs lines such as a,3,4");
    for line in lines(input) {
        let (number, text) = line?;
        memory.require(antennas.len() as u64 * BYTES_PER_ANTENNA + text.len() as u64 * ROOM_PER_BYTE)?;
        let spaced = || text.replace(|next| BARS.contains(&next) || is_bracket(next), " ");
        // Beside quotes, tabs or semicolons, a comma may be part of a number.
        let with_commas = text.contains(['"', ';', '\t']).then(spaced);
        let fields = with_commas.as_deref().map_or_else(|| words_of(&text), |text| fields_of(text).1);
        if fields.iter().all(|field| field.chars().all(|next| "-:".contains(next))) || is_rule(&text) {
            continue;
        }
        match antenna(&fields, header, size) {
            Ok(antenna) => antennas.push(antenna),
            Err(error) if header.is_some() || !antennas.is_empty() => return Err(error.on_line(number)),
            Err(error) => {
                header = columns(&spaced(), &error).map_err(|error| error.on_line(number))?;
                nothing = error.on_line(number);
            }
        }
        require_few(&antennas)?;
    }
    if antennas.is_empty() && header.is_none() { Err(nothing) } else { Antennas::new(size, antennas) }
}

fn words_of(text: &str) -> Vec<&str> {
    text.split(is_punctuation).filter(|word| !word.is_empty()).collect()
}

/// A line's separator and its fields. Where one separator leaves too few, as in `a 2,5`, all of them count.
fn fields_of(text: &str) -> (char, Vec<&str>) {
    let (separator, fields) = split(text, &Marks::default());
    let fields: Vec<&str> = fields.map(marks::unquoted).filter(|field| !field.is_empty()).collect();
    if fields.len() < 3 && !text.contains('"') { (' ', words_of(text)) } else { (separator, fields) }
}

/// The columns that a line above the list names; `None` for a title.
fn columns(line: &str, as_antenna: &Error) -> Result<Option<Columns>, Error> {
    // A header may be a comment, as in `# columns: freq x y`.
    let comment = line.strip_prefix(['#', '%', '/']).filter(|text| !text.starts_with([',', ';', '\t']));
    let comment = comment.map(|text| text.trim_start_matches(['#', '/']));
    let (separator, fields) = fields_of(comment.map_or(line, |text| text.rsplit(':').next().unwrap_or(text)));
    // `V1,V2,V3` names nothing.
    if let [first, second, third] = fields[..]
        && let Some(stem) = first.strip_suffix('1').filter(|stem| !stem.is_empty())
        && [second, third] == [format!("{stem}2"), format!("{stem}3")]
    {
        return Ok(Some(USUAL_COLUMNS));
    }
    // `pos_x` and `Row number` name their columns too.
    let is_named = |field: &str, names: &[&str]| {
        field.to_lowercase().split(['_', ' ', '-', '.']).any(|word| names.contains(&word))
    };
    let named = |names: &[&str]| {
        let mut places = (0..fields.len()).filter(|&place| is_named(fields[place], names));
        places.next().filter(|_| places.next().is_none())
    };
    let row = named(&ROW_NAMES);
    let col = named(&COL_NAMES);
    let other = (0..3).find(|&place| fields.len() == 3 && ![row, col].contains(&Some(place)));
    match (named(&FREQUENCY_NAMES).or(other), row.zip(col).filter(|(row, col)| row != col)) {
        (Some(frequency), Some((row, col))) => {
            return Ok(Some(Columns { width: fields.len(), order: [frequency, row, col] }));
        }
        (None, Some((row, col))) if fields.len() == 2 => {
            return Ok(Some(Columns { width: 3, order: [0, row + 1, col + 1] }));
        }
        _ => {}
    }
    let numbers = fields.iter().filter(|field| numeral::plain(field).is_ok()).count();
    let has_digit = line.contains(|next: char| next.is_ascii_digit());
    let has_frequency = fields.first().is_some_and(|first| first.chars().count() == 1);
    if comment.is_none() && (fields.len() == 3 && numbers >= 2 || fields.len() <= 3 && has_frequency && has_digit) {
        return Err(as_antenna.clone());
    }
    let is_turned = row.zip(col).is_some_and(|(row, col)| col < row);
    let is_header = separator != ' ' && comment.is_none() || row.or(col).is_some() && fields.len() == 3 || is_turned;
    if fields.len() >= 3 && numbers == 0 && is_header {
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
