//! Maps of antennas.

use super::lines::lines;
use super::tidy_map::tidy_map;
use super::{GROWTH, MemoryLimit};
use crate::antinodes::Antennas;
use crate::message::{Message, counted, quoted};
use crate::{Cell, Error, Size};

pub(super) const MOST_ANTENNAS: usize = 1 << 24;
pub(super) const BYTES_PER_ANTENNA: u64 = GROWTH * size_of::<(char, Cell)>() as u64;

/// Reads a map: `.` is empty ground, a letter or digit of any script is an antenna, and `#` is an
/// old mark that reads as empty. It may hold up to 2^24 antennas.
///
/// ```
/// let antennas = gridleap::text::parse_map(b"..a.\n.a..\n")?;
/// assert_eq!((antennas.size().to_string(), antennas.iter().len()), ("2x4".into(), 2));
/// # Ok::<(), gridleap::Error>(())
/// ```
///
/// # Errors
/// If the map is empty, its rows differ in length, or it holds another character.
pub fn parse_map(map: &[u8]) -> Result<Antennas, Error> {
    tidy_map(map).map_or_else(|| any_map(map), Ok)
}

pub(crate) fn parse_map_within(map: &[u8], memory: &MemoryLimit) -> Result<Antennas, Error> {
    let ground: usize = [b'.', b'#', b'\n'].map(|byte| memchr::memchr_iter(byte, map).count()).iter().sum();
    let antennas = (map.len() - ground).min(MOST_ANTENNAS);
    memory.require(map.len() as u64 + antennas as u64 * BYTES_PER_ANTENNA)?;
    parse_map(map)
}

fn any_map(map: &[u8]) -> Result<Antennas, Error> {
    let mut antennas = Vec::new();
    let mut rows = 0;
    let mut first = None;
    for line in lines(map) {
        let (number, text) = line?;
        for (col, character) in (0..).zip(text.chars()).filter(|(_, character)| !".#".contains(*character)) {
            if !character.is_alphanumeric() {
                return Err(Error::unreadable(Message::new(|w| {
                    let hint = if ",;\t".contains(character) {
                        format!("; for a list of antennas, give the board's {}", w.option("size"))
                    } else {
                        String::new()
                    };
                    format!(
                        "line {number}, column {}: {} is not ground (. or #) or an antenna (a letter or digit){hint}",
                        col + 1,
                        quoted(&character.to_string())
                    )
                })));
            }
            antennas.push((character, Cell::new(rows, col)));
            require_few(&antennas)?;
        }
        let cols = text.chars().count();
        let (first_line, width) = *first.get_or_insert((number, cols));
        if cols != width {
            return Err(Error::unreadable(format!(
                "line {number}, column {}: this row has {}, but line {first_line} has {width}",
                cols.min(width) + 1,
                counted(cols as u64, "cell")
            )));
        }
        if number != first_line + u64::from(rows) {
            return Err(Error::unreadable(format!(
                "line {}: a blank line cuts the map in two; give one map, with no blank lines inside it",
                number - 1
            )));
        }
        rows += 1;
    }
    let (_, cols) = first.ok_or_else(|| Error::unreadable("the map is empty; it needs rows such as ..a.."))?;
    Antennas::new(Size::new(rows, cols as u32)?, antennas)
}

pub(super) fn require_few(antennas: &[(char, Cell)]) -> Result<(), Error> {
    if antennas.len() > MOST_ANTENNAS {
        return Err(Error::limit(format!("there are more antennas than the limit of {MOST_ANTENNAS}")));
    }
    Ok(())
}
