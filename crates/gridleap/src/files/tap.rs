//! UVa 10920, "Spiral Tap", in the judge's own format.

use std::io::{self, Read, Write};

use fearless_simd::{Level, dispatch};
use num_integer::Integer as _;
use num_traits::{Signed, Zero};

use super::read::Lines;
use super::write::{Buffer, word};
use crate::message::quoted;
use crate::spiral::{BigSpiral, Direction, Point, Shape, Spiral, Turn};
use crate::{Error, Integer};

/// Solves UVa 10920, "Spiral Tap". It answers lines of `SZ P` with `Line = L, column = C.`, until `0 0` or the end of the input.
///
/// SZ is odd, 2 is above 1, the spiral turns left, and line 1 is the bottom. Numbers have up to
/// 100,000 digits.
///
/// ```
/// let mut answers = Vec::new();
/// gridleap::text::spiral_tap("3 1\n5 9\n0 0\n".as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"Line = 2, column = 2.\nLine = 4, column = 4.\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// From `output`; and for bad input, one whose inner error is the [`Error`]. The answers before the bad line have
/// been written.
pub fn spiral_tap(input: impl Read, mut output: impl Write) -> io::Result<()> {
    let bad_input = |error: Error| io::Error::new(io::ErrorKind::InvalidData, error);
    let mut buffer = Buffer::default();
    let mut lines = Lines::new(input);
    let spiral = Spiral::new(Shape::Square, Direction::Up, Turn::Left).map_err(bad_input)?;
    loop {
        let has_more = answer_some(&mut lines, spiral, &mut buffer);
        output.write_all(buffer.take())?;
        output.flush()?;
        if !has_more.map_err(bad_input)? {
            return Ok(());
        }
    }
}

/// Answers until the input must be waited for; false at the end.
fn answer_some(lines: &mut Lines<impl Read>, spiral: Spiral, out: &mut Buffer) -> Result<bool, Error> {
    loop {
        let waiting = lines.waiting();
        let used = dispatch!(Level::new(), _ => usual(waiting, spiral, out));
        lines.skip(used);
        if used.0 > 0 && lines.would_wait() {
            return Ok(true);
        }
        let Some(line) = lines.next()? else { return Ok(false) };
        if !unusual(&line.text(), spiral, out).map_err(|error| error.at(&format!("line {}", line.number)))? {
            return Ok(false);
        } else if lines.would_wait() {
            return Ok(true);
        }
    }
}

/// The hot loop: answers the usual lines at the start of the text, a batch at a time, so that the
/// look-ups are vector code. Returns the bytes and the lines that it has used.
#[inline(always)]
fn usual(text: &[u8], spiral: Spiral, out: &mut Buffer) -> (usize, u64) {
    const BATCH: usize = 128;
    let mut used = 0;
    let mut lines = 0;
    while text[used..].first_chunk().and_then(query).is_some() {
        let mut centres = [0; BATCH];
        let mut numbers = [0; BATCH];
        let mut points = [Point::default(); BATCH];
        let mut count = 0;
        while let Some((side, number, length)) = text[used..].first_chunk().filter(|_| count < BATCH).and_then(query) {
            (centres[count], numbers[count]) = (side as i64 / 2 + 1, number);
            (used, count) = (used + length, count + 1);
        }
        // Every number is on the spiral.
        _ = spiral.fill_points(&numbers[..count], &mut points[..count]);
        let mut words = [[(0, 0); 2]; BATCH];
        for ((words, point), centre) in words.iter_mut().zip(&points[..count]).zip(centres) {
            *words = [word((centre + point.y) as u32), word((centre + point.x) as u32)];
        }
        out.append(40 * count, |cursor| {
            for &[line, col] in &words[..count] {
                cursor.text("Line = ").word(line).text(", column = ").word(col).text(".\n");
            }
        });
        lines += count as u64;
    }
    (used, lines)
}

/// The side, the number and the length of a legal line of up to 8 digits, a space and up to 16 digits.
#[inline(always)]
fn query(ahead: &[u8; 32]) -> Option<(u64, u64, usize)> {
    const POWERS: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let (side, space) = digits(ahead, 0);
    let (high, high_length) = digits(ahead, space + 1);
    let (low, low_length) = digits(ahead, space + 9);
    let (low, low_length) = std::hint::select_unpredictable(high_length == 8, (low, low_length), (0, 0));
    let number = high * POWERS[low_length] + low;
    let end = space + 1 + high_length + low_length;
    let end = if ahead[end] == b'\r' { end + 1 } else { end };
    let is_legal = ahead[space] == b' ' && ahead[end] == b'\n' && side % 2 == 1 && (1..=side * side).contains(&number);
    is_legal.then_some((side, number, end + 1))
}

/// The value and the length of the up to eight digits at a place.
#[inline(always)]
fn digits(text: &[u8; 32], at: usize) -> (u64, usize) {
    const ONES: u64 = u64::MAX / 255;
    let values = text[at..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes)) ^ (ONES * u64::from(b'0'));
    let length = ((values | (values & (127 * ONES)).wrapping_add(118 * ONES)) & (128 * ONES)).trailing_zeros() / 8;
    let digits = values.unbounded_shl(64 - 8 * length);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    ((fours & 0xffff) * 10_000 + (fours >> 32), length as usize)
}

/// Answers a line that [`usual`] does not take; false if it ends the input.
fn unusual(line: &str, spiral: Spiral, out: &mut Buffer) -> Result<bool, Error> {
    let words = line.split(|character: char| character.is_whitespace() || ",;\"".contains(character));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(3));
    let (side, number): (Integer, Integer) = match words[..] {
        [] => return Ok(true),
        [side, number] => (side.parse()?, number.parse()?),
        _ => return Err(Error::unreadable(format!("{} is not two numbers, SZ and P", quoted(line)))),
    };
    if side.0.is_zero() && number.0.is_zero() {
        return Ok(false);
    }
    let cells = &side.0 * &side.0;
    let shown = |value: &num_bigint::BigInt| quoted(&value.to_string()).replace('\'', "");
    if side.0.is_even() || side.0.is_negative() {
        let message =
            format!("SZ is {}, but must be odd and positive, so that the spiral has a centre", shown(&side.0));
        return Err(Error::invalid(message));
    }
    if !number.0.is_positive() || number.0 > cells {
        let [number, side, cells] = [&number.0, &side.0, &cells].map(shown);
        let message = format!("P is {number}, but a spiral of side {side} has the numbers 1 to {cells}");
        return Err(Error::out_of_range(message));
    }
    let (x, y) = BigSpiral::from(spiral).point(&number)?;
    let centre = side.0 / 2 + 1;
    let answer = format!("Line = {}, column = {}.\n", y.0 + &centre, x.0 + &centre);
    out.append(answer.len(), |cursor| _ = cursor.text(&answer));
    Ok(true)
}
