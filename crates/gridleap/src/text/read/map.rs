//! Maps of antennas.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::lines::lines;
use crate::antinodes::Antennas;
use crate::message::{Message, counted, quoted};
use crate::{Cell, Error, Size};

const MOST_ANTENNAS: usize = 1 << 24;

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

/// The quick way, for ASCII with `\n` after every row and nothing else. `None` is no verdict.
fn tidy_map(map: &[u8]) -> Option<Antennas> {
    let cols = memchr::memchr(b'\n', map).filter(|&cols| cols > 0 && map.len() <= MOST_ANTENNAS)?;
    let map = map.strip_suffix(b"\n")?;
    let size = Size::new(((map.len() + 1) / (cols + 1)) as u32, cols as u32)
        .ok()
        .filter(|_| (map.len() + 1) % (cols + 1) == 0)?;
    if !map.iter().skip(cols).step_by(cols + 1).all(|&end| end == b'\n') {
        return None;
    }
    // Line ends are passed over like ground, so counting them shows that no other hides in a row.
    let (places, line_ends) = dispatch!(Level::new(), simd => antenna_places(simd, map));
    let mut starts = [0u32; 257];
    places.iter().for_each(|&place| starts[usize::from(map[place as usize]) + 1] += 1);
    // A counting sort, which keeps each frequency in reading order.
    let mut total = 0;
    for frequencies in [b'0'..=b'9', b'A'..=b'Z', b'a'..=b'z'] {
        for start in &mut starts[usize::from(*frequencies.start()) + 1..=usize::from(*frequencies.end()) + 1] {
            total += std::mem::replace(start, total);
        }
    }
    if line_ends + 1 != size.rows() || total as usize != places.len() {
        return None;
    }
    let (mut sorted, stride) = (vec![('a', Cell::default()); places.len()], cols as u32 + 1);
    for place in places {
        let frequency = map[place as usize];
        let next = &mut starts[usize::from(frequency) + 1];
        sorted[*next as usize] = (frequency.into(), Cell::new(place / stride, place % stride));
        *next += 1;
    }
    Some(Antennas::sorted(size, sorted))
}

/// The hot loop: where the bytes are that are neither `.` nor a line end, and the number of line ends.
#[inline(always)]
fn antenna_places<S: Simd>(simd: S, map: &[u8]) -> (Vec<u32>, u32) {
    let (blocks, rest) = map.as_chunks::<64>();
    let mut last = [b'.'; 64];
    last[..rest.len()].copy_from_slice(rest);
    let (mut places, mut line_ends) = (Vec::with_capacity(map.len().min(1 << 14) / 8 + 8), 0);
    for (start, block) in (0u32..).step_by(64).zip(blocks.iter().chain([&last])) {
        let block = u8x64::from_slice(simd, block);
        let ends = block.simd_eq(b'\n').to_bitmask();
        let mut others = !(block.simd_eq(b'.').to_bitmask() | ends);
        line_ends += ends.count_ones();
        // Eight at a time, wanted or not, since a loop for each would end unpredictably.
        let length = places.len() + others.count_ones() as usize;
        while others != 0 {
            places.extend_from_slice(&[(); 8].map(|()| {
                let place = start + others.trailing_zeros();
                others &= others.wrapping_sub(1);
                place
            }));
        }
        places.truncate(length);
    }
    (places, line_ends)
}

fn any_map(map: &[u8]) -> Result<Antennas, Error> {
    let (mut antennas, mut rows, mut first) = (Vec::new(), 0, None);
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
