//! Whole numbers as people write them: `1000000`, `1_000_000`, `1e6`, `2.5e3`. No float is involved.

use crate::Error;
use crate::message::quoted;

pub(crate) const MOST_DIGITS: usize = 100_000;

/// The same number as an optional minus sign and digits, without leading zeros.
pub(crate) fn plain(text: &str) -> Result<String, Error> {
    let text = text.trim();
    let refuse = || Error::invalid(format!("{} is not a whole number such as 12, 1_000_000 or 1e6", quoted(text)));
    let too_long = || Error::limit(format!("{} has too many digits; the limit is {MOST_DIGITS}", quoted(text)));
    let is_digits = |part: &str| {
        part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_') && !part.starts_with('_') && !part.ends_with('_')
    };

    let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).map_or((unsigned, None), |(a, b)| (a, Some(b)));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let power = exponent.map_or("0", |power| power.strip_prefix('+').unwrap_or(power));
    // 1.000 is a thousand in much of the world.
    let doubtful = exponent.is_none() && fraction.len() == 3;
    if doubtful || whole.is_empty() || power.is_empty() || ![whole, fraction, power].into_iter().all(is_digits) {
        return Err(refuse());
    }
    let fraction = fraction.replace('_', "");
    let fraction = fraction.trim_end_matches('0');
    let digits = whole.replace('_', "") + fraction;
    let digits = digits.trim_start_matches('0');
    if digits.is_empty() {
        return Ok("0".into());
    }
    let power: usize = power.replace('_', "").parse().map_err(|_| too_long())?;
    let zeros = power.checked_sub(fraction.len()).ok_or_else(refuse)?;
    if digits.len().saturating_add(zeros) > MOST_DIGITS {
        return Err(too_long());
    }
    let sign = if text.starts_with(['-', '−']) { "-" } else { "" };
    Ok(format!("{sign}{digits}{}", "0".repeat(zeros)))
}
