//! `gridleap explain`.

use std::io::Write;
use std::path::PathBuf;

use gridleap::internal::{self, JsonCell, JsonDeduction, JsonReason, Status, Worded, Wording, json_cell};
use gridleap::tour::{Explanation, Level};

use crate::asked::Asked;
use crate::failure::{Failure, Result, found};
use crate::format::Format;
use crate::limits::Limits;
use crate::output::Output;
use crate::print::Exact;
use crate::progress;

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
struct JsonUnique {
    level: String,
    deductions: Vec<JsonDeduction>,
}

#[derive(serde::Serialize)]
struct JsonAmbiguous {
    cell: JsonCell,
    steps: [Exact<u64>; 2],
    reason: JsonReason,
}

pub fn run(args: &Args) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &FORMATS)?;
    let request = args.asked.read()?.request;
    let control = args.limits.control();
    let mut ending = Ok(());
    output.write(|out| match found(progress::showing("solving", &control, || request.explain(&control))?)? {
        Explanation::Unique { level, deductions, .. } if output.is(Format::Json) => {
            let keys =
                JsonUnique { level: level.to_string(), deductions: deductions.iter().map(JsonDeduction::of).collect() };
            Ok(internal::write_json(out, Status::Found, keys)?)
        }
        Explanation::Unique { level, deductions, .. } => {
            deductions.iter().try_for_each(|deduction| {
                writeln!(out, "{} ({})", deduction.worded(Wording::CommandLine), deduction.rule)
            })?;
            if level == Level::Beyond {
                writeln!(out, "no rule applies here, though there is just one solution")?;
            }
            Ok(writeln!(out, "level: {level}")?)
        }
        Explanation::Ambiguous { cell, steps: [one, other], .. } => {
            let message = format!(
                "one solution has step {one} at {}, and another has step {other} there",
                Wording::CommandLine.cell(cell)
            );
            if !output.is(Format::Json) {
                return Err(Failure::Ambiguous(message));
            }
            let reason = JsonReason::ambiguous(cell, message.clone());
            ending = Err(Failure::Ambiguous(message));
            Ok(internal::write_json(
                out,
                Status::Ambiguous,
                JsonAmbiguous { cell: json_cell(cell), steps: [one, other].map(Exact), reason },
            )?)
        }
    })?;
    ending
}
