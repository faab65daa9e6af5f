//! Reads limits on time and memory.

use std::time::Duration;

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds =
        text.trim().trim_end_matches('s').replace('_', "").parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("a time limit is a number of seconds such as 10 or 0.5, or 0 for none")?;
    // Too short to measure is still a limit, and too long is none.
    Ok(Duration::try_from_secs_f64(if seconds > 0.0 { seconds.max(1e-9) } else { 0.0 }).unwrap_or_default())
}

pub fn parse_bytes(text: &str) -> Result<u64, String> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text.trim()).ok().filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| "a memory limit is a positive size such as 500M or 8G".into())
}
