//! Reads limits on time and memory.

use std::time::Duration;

use gridleap::Control;

pub const USUAL_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Limits {
    /// Bounds the search; 0 lifts it [default: 60 for each answer]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Bounds the search, as in 500M or 8G [default: half of what is available]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory_limit: Option<u64>,
}

impl Limits {
    pub fn control(&self) -> Control {
        self.control_for(1)
    }

    pub fn control_for(&self, answers: u64) -> Control {
        let usual = u32::try_from(answers).ok().map(|answers| USUAL_TIME * answers);
        gridleap_host::control(self.time_limit.or(usual), self.memory_limit)
    }
}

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
