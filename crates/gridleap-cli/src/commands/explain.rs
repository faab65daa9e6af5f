//! `gridleap explain`.

use std::io::Write;
use std::path::PathBuf;

use gridleap::Cell;
use gridleap::text::json::{self, Status};
use gridleap::tour::{Explanation, Level};

use crate::asked::Asked;
use crate::failure::{Failure, Result, found};
use crate::format::Format;
use crate::limits::Limits;
use crate::output::Output;
use crate::print::Exact;
use crate::progress;
use crate::words::wording;

const FORMATS: [Format; 2] = [Format::Text, Format::Json];

/// Solve a puzzle as a person would, a line to each deduction, and give its level
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridleap puzzle 5 --piece hidato | gridleap explain --board - --piece hidato
  gridleap puzzle 5 --zip | gridleap explain --board - --zip")]
pub struct Args {
    #[command(flatten)]
    asked: Asked,
    #[command(flatten)]
    limits: Limits,
    /// How to write the deductions [default: text]
    #[arg(long, value_parser = Format::among(&FORMATS))]
    format: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(serde::Serialize)]
struct JsonUnique<D> {
    level: Level,
    deductions: Vec<D>,
}

#[derive(serde::Serialize)]
struct JsonAmbiguous {
    cell: Cell,
    steps: [Exact<u64>; 2],
    reason: json::Reason,
}

pub fn run(args: &Args) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &FORMATS)?;
    let request = args.asked.read()?;
    let control = args.limits.control();
    let mut ending = Ok(());
    output.write(|out| match found(progress::showing("solving", &control, || request.explain(&control))?)? {
        Explanation::Unique { level, deductions, .. } if output.is(Format::Json) => {
            let deductions = deductions.iter().map(|deduction| json::deduction(deduction, wording())).collect();
            Ok(json::write(out, Status::Found, JsonUnique { level, deductions })?)
        }
        Explanation::Unique { level, deductions, .. } => {
            for deduction in deductions {
                writeln!(out, "{} ({})", deduction.worded(wording()), deduction.rule)?;
            }
            if level == Level::Beyond {
                writeln!(out, "no rule applies here, though there is just one solution")?;
            }
            Ok(writeln!(out, "level: {level}")?)
        }
        Explanation::Ambiguous { cell, steps: [one, other], .. } => {
            let message =
                format!("one solution has step {one} at {}, and another has step {other} there", wording().cell(cell));
            if !output.is(Format::Json) {
                return Err(Failure::Ambiguous(message));
            }
            let mut reason = json::Reason::new("ambiguous", message.clone());
            reason.cells.push(cell);
            ending = Err(Failure::Ambiguous(message));
            Ok(json::write(out, Status::Ambiguous, JsonAmbiguous { cell, steps: [one, other].map(Exact), reason })?)
        }
    })?;
    ending
}
