//! `gridleap explain`.

use std::io::Write;
use std::path::PathBuf;

use gridleap::Cell;
use gridleap::draw::{self, Paper};
use gridleap::text::json::{self, Status};
use gridleap::tour::{Explanation, Level};

use crate::asked::Asked;
use crate::failure::{Failure, Result, found, usage};
use crate::format::Format;
use crate::limits::Limits;
use crate::output::Output;
use crate::print::Exact;
use crate::words::wording;
use crate::{args, progress};

const FORMATS: [Format; 3] = [Format::Text, Format::Json, Format::Pdf];

/// Solve a puzzle as a person would, a line to each deduction, and give its level
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridleap puzzle 5 --piece hidato | gridleap explain --board - --piece hidato
  gridleap puzzle 5 --zip | gridleap explain --board - --zip
  gridleap puzzle 6 --level hard | gridleap explain --board - -o solution.pdf")]
pub struct Args {
    #[command(flatten)]
    asked: Asked,
    #[command(flatten)]
    limits: Limits,
    #[arg(long, value_name = "SIZE", help = args::PAPER_HELP, value_parser = args::named::<Paper>)]
    paper: Option<Paper>,
    /// How to write the deductions; pdf is a worked solution with pictures [default: text, or by the extension of -o]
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
    if args.paper.is_some() && !output.is(Format::Pdf) {
        return usage("--paper is for a PDF; write one with -o FILE.pdf");
    }
    let request = args.asked.read()?;
    let control = args.limits.control();
    let explain = || {
        let outcome = progress::showing("solving", &control, || request.explain(&control))?;
        found(outcome).map_err(|failure| failure.headed("no solution").advising_on_piece(&request, &control))
    };
    let mut ending = Ok(());
    output.write(|out| match explain()? {
        explanation @ Explanation::Unique { .. } if output.is(Format::Pdf) => {
            let paper = args.paper.unwrap_or_default();
            Ok(out.write_all(&draw::worked_solution(&request, &explanation, paper, wording().notation())?)?)
        }
        Explanation::Unique { level, deductions, .. } if output.is(Format::Json) => {
            let deductions = deductions.iter().map(|deduction| json::deduction(deduction, wording())).collect();
            Ok(json::write(out, Status::Found, JsonUnique { level, deductions })?)
        }
        Explanation::Unique { level, deductions, is_whole, .. } => {
            for deduction in deductions {
                writeln!(out, "{} ({})", deduction.worded(wording()), deduction.rule)?;
                // The what-if's own line has the supposition.
                for link in deduction.chain.iter().skip(1) {
                    writeln!(out, "    {} ({})", link.worded(wording()), link.rule)?;
                }
            }
            if !is_whole {
                writeln!(out, "no rule applies here, though there is just one solution")?;
            }
            Ok(writeln!(out, "level: {level}")?)
        }
        Explanation::Ambiguous { cell, steps, .. } => {
            let message = wording().ambiguity(cell, steps);
            if !output.is(Format::Json) {
                return Err(Failure::Ambiguous(message));
            }
            let mut reason = json::Reason::new("ambiguous", message.clone());
            reason.cells.push(cell);
            ending = Err(Failure::Ambiguous(message));
            Ok(json::write(out, Status::Ambiguous, JsonAmbiguous { cell, steps: steps.map(Exact), reason })?)
        }
    })?;
    ending
}
