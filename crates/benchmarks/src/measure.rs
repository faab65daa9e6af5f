//! Timing, and the rows of the table.

use std::hint::black_box;
use std::time::Instant;

/// Seconds, and what the work returned.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64(), result)
}

/// The seconds that it takes to look up every input, one by one.
pub fn looking_up<T: Copy, U>(inputs: &[T], outputs: &mut [U], look_up: impl Fn(T) -> U) -> f64 {
    timed(|| outputs.iter_mut().zip(inputs).for_each(|(output, &input)| *output = look_up(input))).0
}

/// The median of each side's seconds over rounds in which the sides run in turn.
pub fn medians<const SIDES: usize>(rounds: usize, mut round: impl FnMut() -> [f64; SIDES]) -> [f64; SIDES] {
    let mut times: Vec<[f64; SIDES]> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|side| {
        times.sort_by(|a, b| a[side].total_cmp(&b[side]));
        times[rounds / 2][side]
    })
}

fn duration(seconds: f64) -> String {
    let units = [(1e-6, 1e9, "ns"), (1e-3, 1e6, "µs"), (1.0, 1e3, "ms")];
    let (_, scale, unit) = units.into_iter().find(|unit| seconds < unit.0).unwrap_or((0.0, 1.0, "s"));
    let value = seconds * scale;
    format!("{value:.*} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

pub fn beside(work: &str, baseline: &str, [ours, theirs]: [f64; 2]) {
    println!("| {work} | {} | {baseline} | {} | {:.2} |", duration(ours), duration(theirs), ours / theirs);
}

pub fn alone(work: &str, seconds: f64) {
    println!("| {work} | {} | | | |", duration(seconds));
}

/// The most memory that a running process has held, where Linux tells.
pub fn peak_mebibytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()?.div_ceil(1024))
}
