//! `gridleap check`.

use std::io::Write;
use std::path::PathBuf;

use gridleap::text::CheckedFile;
use gridleap::text::json::{self, Status};

use crate::asked::Played;
use crate::failure::{Failure, Result};
use crate::format::Format;
use crate::output::Output;
use crate::print;

const FORMATS: [Format; 2] = [Format::Text, Format::Json];

/// Check a tour, written as a numbered grid or a list of cells, and name its first fault
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridleap check mine.txt
  gridleap tour 10 --piece pen | gridleap check --piece pen
  echo a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1 | gridleap check")]
pub struct Args {
    #[command(flatten)]
    played: Played,
    /// How to write the verdict [default: text]
    #[arg(long, value_parser = Format::among(&FORMATS))]
    format: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(serde::Serialize)]
struct JsonValid {
    closed: bool,
    rows: u32,
    cols: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    zeros_as_holes: Option<u64>,
}

pub fn run(args: &Args) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &FORMATS)?;
    let CheckedFile { request, verdict, reading, zeros_as_holes, .. } = args.played.tour()?;

    output.write(|out| {
        let valid = verdict.map_err(|fault| Failure::invalid(fault, &reading))?;
        let board = request.board();
        let piece = request.piece();
        if output.is(Format::Json) {
            let keys = JsonValid {
                closed: valid.closed,
                rows: board.size().rows(),
                cols: board.size().cols(),
                zeros_as_holes: Some(zeros_as_holes).filter(|&holes| holes > 0),
            };
            return Ok(json::write(out, Status::Valid, keys)?);
        }
        let kind = if valid.closed { "closed" } else { "open" };
        let holes = print::zeros_as_holes(zeros_as_holes);
        Ok(writeln!(
            out,
            "valid {kind} tour{holes}\npiece: {piece}\nsteps: {}\nread as: {reading}",
            board.free_count()
        )?)
    })
}
