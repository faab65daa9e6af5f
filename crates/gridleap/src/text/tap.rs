//! UVa 10920, "Spiral Tap", in the judge's own format.

use std::io::{self, Read, Write};

use num_integer::Integer as _;
use num_traits::{Signed, Zero};

use super::read::Lines;
use super::write::Buffer;
use crate::message::quoted;
use crate::spiral::{BigSpiral, Direction, Shape, Spiral, Turn};
use crate::{Error, Integer};

/// Answers lines of `SZ P` with `Line = L, column = C.`, until `0 0` or the end of the input.
///
/// SZ is odd, 2 is above 1, the spiral turns left, and line 1 is the bottom. Numbers have up to
/// 100,000 digits.
///
/// ```
/// let mut answer = Vec::new();
/// gridleap::text::tap("5 10\n0 0\n".as_bytes(), &mut answer)??;
/// assert_eq!(answer, b"Line = 5, column = 4.\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The outer error is from writing. The inner one is about the input; the answers before the bad
/// line have been written.
pub fn tap(input: impl Read, mut output: impl Write) -> io::Result<Result<(), Error>> {
    let mut buffer = Buffer::default();
    let mut judge = match Judge::new(input) {
        Ok(judge) => judge,
        Err(error) => return Ok(Err(error)),
    };
    loop {
        let more = judge.answer_some(&mut buffer);
        output.write_all(buffer.take())?;
        output.flush()?;
        if more != Ok(true) {
            return Ok(more.map(drop));
        }
    }
}

struct Judge<R> {
    lines: Lines<R>,
    spiral: Spiral,
}

impl<R: Read> Judge<R> {
    fn new(input: R) -> Result<Self, Error> {
        Ok(Self { lines: Lines::new(input)?, spiral: Spiral::new(Shape::Square, Direction::Up, Turn::Left)? })
    }

    /// Answers until the input must be waited for; false at the end.
    fn answer_some(&mut self, out: &mut Buffer) -> Result<bool, Error> {
        loop {
            let Some(line) = self.lines.next()? else { return Ok(false) };
            let usual = two_numbers(line.bytes)
                .filter(|&[side, number]| side % 2 == 1 && side < 1 << 32 && number <= side * side);
            if let Some((side, point)) =
                usual.and_then(|[side, number]| Some((side as i64, self.spiral.point(number)?)))
            {
                out.text("Line = ").number((side / 2 + 1 + point.y) as u64);
                out.text(", column = ").number((side / 2 + 1 + point.x) as u64).text(".\n");
            } else if !unusual(&line.text(), self.spiral, out).map_err(|error| error.on_line(line.number))? {
                return Ok(false);
            }
            if self.lines.would_wait() {
                return Ok(true);
            }
        }
    }
}

/// Digits, one space, digits.
#[inline]
fn two_numbers(line: &[u8]) -> Option<[u64; 2]> {
    let number = |digits: &[u8]| {
        let value = digits.iter().try_fold(0u64, |value, digit| {
            digit.is_ascii_digit().then(|| value.wrapping_mul(10).wrapping_add((digit - b'0').into()))
        });
        value.filter(|_| (1..20).contains(&digits.len()))
    };
    let space = line.iter().position(|&byte| byte == b' ')?;
    Some([number(&line[..space])?, number(&line[space + 1..])?])
}

/// Any other line; false if it ends the input.
fn unusual(line: &str, spiral: Spiral, out: &mut Buffer) -> Result<bool, Error> {
    let words = line.split(|character: char| character.is_whitespace() || ",;\"".contains(character));
    let (side, number): (Integer, Integer) = match words.filter(|word| !word.is_empty()).take(3).collect::<Vec<_>>()[..]
    {
        [] => return Ok(true),
        [side, number] => (side.parse()?, number.parse()?),
        _ => return Err(Error::unreadable(format!("{} is not two numbers, SZ and P", quoted(line)))),
    };
    if side.0.is_zero() && number.0.is_zero() {
        return Ok(false);
    }
    let (cells, shown) = (&side.0 * &side.0, |value: &num_bigint::BigInt| quoted(&value.to_string()).replace('\'', ""));
    if side.0.is_even() || side.0.is_negative() {
        return Err(Error::invalid(format!(
            "SZ is {}, but must be odd and positive, so that the spiral has a centre",
            shown(&side.0)
        )));
    }
    if !number.0.is_positive() || number.0 > cells {
        let (number, side, cells) = (shown(&number.0), shown(&side.0), shown(&cells));
        return Err(Error::out_of_range(format!(
            "P is {number}, but a spiral of side {side} has the numbers 1 to {cells}"
        )));
    }
    let ((x, y), centre) = (BigSpiral::from(spiral).point(&number)?, side.0 / 2 + 1);
    out.text(&format!("Line = {}, column = {}.\n", y.0 + &centre, x.0 + &centre));
    Ok(true)
}
