//! Maps of antennas.

use super::lines::{lines, refusal};
use super::prose::{has_word, is_fence, size_in};
use super::tidy_map::tidy_map;
use super::{GROWTH, Reader, foreign};
use crate::antinodes::Antennas;
use crate::message::{Message, counted, message, quoted};
use crate::wording::Setting;
use crate::{Cell, Error, Size};

pub(super) const MOST_ANTENNAS: usize = 1 << 24;
pub(super) const BYTES_PER_ANTENNA: u64 = GROWTH * size_of::<(char, Cell)>() as u64;

impl Reader {
    /// Reads a map: `.` is empty ground, a letter or digit of any script is an antenna, and `#` is an
    /// old mark that reads as empty. It may hold up to 2^24 antennas.
    ///
    /// ```
    /// let antennas = gridleap::text::Reader::new().map(b"..a.\n.a..\n")?;
    /// assert_eq!((antennas.size().to_string(), antennas.iter().len()), ("2x4".into(), 2));
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the map is empty, its rows differ in length, or it holds another character.
    pub fn map(&self, map: &[u8]) -> Result<Antennas, Error> {
        let most_bytes = |antennas: usize| map.len() as u64 + antennas.min(MOST_ANTENNAS) as u64 * BYTES_PER_ANTENNA;
        // Counting the antennas takes as long as reading a small map, so that is done only where it matters.
        if self.memory.require(most_bytes(map.len())).is_err() {
            let ground: usize = [b'.', b'#', b'\n'].map(|byte| memchr::memchr_iter(byte, map).count()).iter().sum();
            self.memory.require(most_bytes(map.len() - ground))?;
        }
        require_no_heading(map)?;
        tidy_map(map).map_or_else(|| any_map(map), Ok)
    }
}

/// A ruler or a file's name above a map may be as wide as a row. It would be a row of nothing but antennas, above one
/// of nearly nothing but ground.
fn require_no_heading(map: &[u8]) -> Result<(), Error> {
    const SHORTEST_HEADING: usize = 6;
    let mut lines = map.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
    let Some(first) = lines.next().filter(|_| map[0] != b'.') else { return Ok(()) };
    let is_name =
        first.len() >= SHORTEST_HEADING && first.iter().all(u8::is_ascii_alphanumeric) || first.ends_with(b".txt");
    let is_sparse = |row: &[u8]| row.len() == first.len() && 4 * memchr::memchr_iter(b'.', row).count() > 3 * row.len();
    if is_name && lines.next().is_some_and(is_sparse) {
        let problem = "this may be a ruler or a name, and not a row; delete it, or give such antennas as a list";
        return Err(refusal(1, &String::from_utf8_lossy(first), problem));
    }
    Ok(())
}

fn is_cell(character: char) -> bool {
    character.is_alphanumeric() || ".#".contains(character)
}

/// Whether it would be a row of this width, but for one character.
fn is_mistyped(line: &str, width: usize) -> bool {
    line.chars().count() == width && line.chars().filter(|&next| !is_cell(next)).count() == 1
}

/// A word may be a row of antennas, so a title or a note needs a blank or a sign too, and has no stretch of ground.
/// `width` is that of the rows so far.
fn is_text(line: &str, width: Option<usize>) -> bool {
    let is_words = has_word(line) && !line.starts_with('.') && !line.contains("..");
    let is_size = width.is_none() && size_in(line).is_some();
    let is_as_wide = width.is_some_and(|width| is_mistyped(line, width));
    is_fence(line) || (is_words || is_size) && !line.chars().all(is_cell) && !is_as_wide
}

fn any_map(map: &[u8]) -> Result<Antennas, Error> {
    foreign::refuse_binary(map)?;
    let mut antennas = Vec::new();
    let mut rows = 0;
    let mut first = None;
    let mut title = None;
    for line in lines(map) {
        let (number, text) = line?;
        if is_text(&text, first.map(|(_, width)| width)) {
            title = Some((number, text)).filter(|_| first.is_none());
            continue;
        } else if let Some(character) = text.chars().find(|&next| !is_cell(next)) {
            return Err(refusal(number, &text, not_a_cell(character, &text)));
        }
        for (col, character) in (0..).zip(text.chars()).filter(|(_, character)| !".#".contains(*character)) {
            antennas.push((character, Cell::new(rows, col)));
            require_few(&antennas)?;
        }
        let cols = text.chars().count();
        // Only now can it be seen whether the line above was the first row, with a slip in it.
        if let Some((number, title)) = title.take().filter(|(_, title)| title.contains('.') && is_mistyped(title, cols))
        {
            return Err(refusal(number, &title, not_a_cell('.', &title)));
        }
        let (first_line, width) = *first.get_or_insert((number, cols));
        if cols != width {
            let cells = counted(cols as u64, "cell");
            return Err(refusal(number, &text, format!("this row has {cells}, but line {first_line} has {width}")));
        } else if number != first_line + u64::from(rows) {
            return Err(refusal(
                number,
                &text,
                "the line above cuts the map in two; give one map, with only rows in it",
            ));
        }
        rows += 1;
    }
    let no_rows = || match lines(map).next() {
        Some(Ok((number, text))) => refusal(number, &text, not_a_cell(',', &text)),
        _ => Error::unreadable("the map is empty; it needs rows such as ..a.."),
    };
    let (_, cols) = first.ok_or_else(no_rows)?;
    Antennas::new(Size::new(rows, cols as u32)?, antennas)
}

fn not_a_cell(character: char, line: &str) -> Message {
    let character = quoted(&line.chars().find(|&next| !is_cell(next)).unwrap_or(character).to_string());
    let problem = message!("{character} is not ground (. or #) or an antenna (a letter or digit)");
    if !line.contains([',', ';', '\t', ' ', '|']) {
        problem
    } else if line.contains('.') {
        problem.advising("a map has nothing between its cells".into())
    } else {
        problem.advising(message!("for a list of antennas, give the board's {}", Setting::Size))
    }
}

pub(super) fn require_few(antennas: &[(char, Cell)]) -> Result<(), Error> {
    if antennas.len() > MOST_ANTENNAS {
        return Err(Error::limit(format!("there are more antennas than the limit of {MOST_ANTENNAS}")));
    }
    Ok(())
}
