//! Reads limits on time and memory.

use std::time::Duration;

use gridleap::Integer;

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds =
        text.trim().trim_end_matches('s').replace('_', "").parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("a time limit is a number of seconds such as 10 or 0.5, or 0 for none")?;
    // Too short to measure is still a limit, and too long is none.
    Ok(Duration::try_from_secs_f64(if seconds > 0.0 { seconds.max(1e-9) } else { 0.0 }).unwrap_or_default())
}

pub fn parse_bytes(text: &str) -> Result<u64, String> {
    let text = text.trim().to_ascii_uppercase();
    let text = text.trim_end_matches('B').trim_end_matches('I');
    let power = "KMGT".chars().position(|unit| text.ends_with(unit)).map_or(0, |index| index + 1);
    let thousandths = format!("{}e3", &text[..text.len() - power.min(1)])
        .parse::<Integer>()
        .or_else(|_| text.parse::<Integer>().and_then(|whole| format!("{whole}e3").parse()));
    let bytes = thousandths
        .and_then(|thousandths| u64::try_from(&thousandths))
        .map(|thousandths| (u128::from(thousandths) << (10 * power)) / 1000);
    let bytes = bytes.ok().and_then(|bytes| u64::try_from(bytes).ok()).filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| "a memory limit is a positive size such as 500M or 8G".into())
}
