//! `gridleap check`.

use std::io::Write;
use std::path::PathBuf;

use gridleap::internal::{self, Worded};
use gridleap::text::{Form, Reader};
use gridleap::tour::Request;
use gridleap::{Control, Piece, Size};

use crate::args::{self, Marks};
use crate::failure::{Failure, Result, usage};
use crate::output::Output;
use crate::{input, progress};

const FORMATS: [&str; 2] = ["text", "json"];

/// Check a tour, written as a numbered grid or a list of cells, and name its first fault
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridleap check mine.txt
  gridleap tour 10 --piece pen | gridleap check --piece pen
  echo a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1 | gridleap check")]
pub struct Args {
    /// The tour, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[arg(long, help = format!("{} [default: the one that a JSON file names, or knight]", args::PIECE_HELP), value_parser = args::named::<Piece>)]
    piece: Option<Piece>,
    /// An open tour is a fault
    #[arg(long)]
    closed: bool,
    /// The board that the tour must cover [default: the smallest that holds it]
    #[arg(long, value_name = "BOARD", value_parser = args::size, conflicts_with = "board")]
    size: Option<Size>,
    /// The same, with holes and given steps, from a file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[command(flatten)]
    marks: Marks,
    /// Read the file as a grid or as a list, where it could be either
    #[arg(long = "as", value_name = "grid|list", value_parser = args::named::<Form>)]
    form: Option<Form>,
    /// How to write the verdict [default: text]
    #[arg(long, value_parser = FORMATS)]
    format: Option<String>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result {
    let output = Output::new(args.output.as_deref(), args.format.as_deref(), &FORMATS)?;
    let board = match &args.board {
        Some(board) if input::is_standard(board) && input::is_standard(&args.file) => {
            return usage("the tour and --board cannot both come from standard input; give one as a file");
        }
        Some(path) => Some(args.marks.board(path)?),
        None => None,
    };
    let reader = if args.board.is_some() { args.marks.reader_beside_board()? } else { args.marks.reader()? };
    let reader = args.form.into_iter().fold(reader, Reader::form);
    let reader = args.size.into_iter().fold(reader, Reader::size);
    let file = input::read(&args.file, |file| match input::is_standard(&args.file) {
        true => reader.tour(file, board.as_ref()),
        false => progress::showing("reading", &Control::new(), || reader.tour(file, board.as_ref())),
    })?;

    let (reading, wording) = internal::reading(&file);
    let piece = args.piece.clone().or(file.piece).unwrap_or_default();
    let (size, steps) = (file.board.size(), file.board.free_count());
    let verdict = Request::new(file.board, piece.clone()).closed(args.closed).check(&file.attempt);
    output.write(|out| {
        let valid = verdict.map_err(|reason| Failure::No {
            status: "invalid",
            kind: reason.kind().name(),
            message: format!("{} (read as {reading})", reason.worded(wording)),
        })?;
        if output.is("json") {
            writeln!(
                out,
                r#"{{"version":1,"status":"valid","closed":{},"rows":{},"cols":{}}}"#,
                valid.closed,
                size.rows(),
                size.cols()
            )?;
        } else {
            writeln!(
                out,
                "valid {} tour\npiece: {piece}\nsteps: {steps}\nread as: {reading}",
                if valid.closed { "closed" } else { "open" }
            )?;
        }
        Ok(())
    })
}
