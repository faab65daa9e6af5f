//! `gridleap count`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use gridleap::{Integer, internal};

use crate::args::{self, Puzzle};
use crate::failure::{Result, usage};
use crate::output::Output;
use crate::{limits, print, progress};

const FORMATS: [&str; 3] = ["text", "csv", "json"];

/// Count the tours, exactly
///
/// A tour and its reverse are two, and tours that could close are included. With --closed and no
/// step fixed, each loop counts once, whatever its start and direction.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridleap count 6 --closed
  gridleap count 5 --by-start
  gridleap count --board numbrix.txt --piece wazir --up-to 2")]
pub struct Args {
    #[command(flatten)]
    puzzle: Puzzle,
    /// Print a grid of what --start would give for each cell
    #[arg(long, conflicts_with = "start")]
    by_start: bool,
    /// Take tours as one where a turn, mirror image or reversal carries one to the other
    #[arg(long)]
    distinct: bool,
    /// Stop at N; --up-to 2 tells whether a puzzle is unique
    #[arg(long, value_name = "N", value_parser = args::named::<Integer>)]
    up_to: Option<Integer>,
    /// Give up after this long [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = limits::parse_seconds)]
    time_limit: Option<Duration>,
    /// Give up before using more, as in 500M or 8G [default: half of what is available]
    #[arg(long, value_name = "SIZE", value_parser = limits::parse_bytes)]
    memory_limit: Option<u64>,
    /// How to write the count [default: text]
    #[arg(long, value_parser = FORMATS)]
    format: Option<String>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result {
    let output = Output::new(args.output.as_deref(), args.format.as_deref(), &FORMATS)?;
    let request = args.puzzle.read()?;
    let mut counter = request.counter().distinct(args.distinct);
    match &args.up_to {
        Some(limit) if *limit < 0 => return usage(format!("--up-to is 0 or more, not {limit}")),
        Some(limit) => counter = counter.up_to(limit.clone()),
        None => {}
    }
    let control = internal::control(args.time_limit, args.memory_limit);
    output.write(|out| {
        let by_start = args
            .by_start
            .then(|| progress::showing("counting", &control, || counter.by_start(&control)))
            .transpose()?;
        if by_start.is_none() || output.is("json") {
            let total = progress::showing("counting", &control, || counter.total(&control))?;
            match (output.is("json"), args.by_start) {
                (false, _) => writeln!(out, "{total}")?,
                (true, false) => writeln!(out, r#"{}"count":"{total}"}}"#, print::FOUND)?,
                (true, true) => write!(out, r#"{}"count":"{total}","#, print::FOUND)?,
            }
        }
        let Some(counts) = by_start.map(BTreeMap::from_iter) else { return Ok(()) };
        let width = counts.values().max().map_or(1, |most| most.to_string().len());
        Ok(print::grid(out, &output, request.board().size(), width, |cell| counts.get(&cell))?)
    })
}
