//! `gridleap check`.

use std::io::Write;
use std::path::PathBuf;

use gridleap::internal::{self, Checked, Stated, Status, Worded};
use gridleap::text::{Form, Reader};
use gridleap::{Control, Piece, Size};

use crate::args::{self, Marks};
use crate::failure::{Failure, Result, usage};
use crate::format::Format;
use crate::output::Output;
use crate::{input, progress};

const FORMATS: [Format; 2] = [Format::Text, Format::Json];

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
    #[arg(long, value_name = "BOARD", value_parser = args::size)]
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
}

pub fn run(args: &Args) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &FORMATS)?;
    let board = match &args.board {
        Some(board) if input::is_standard(board) && input::is_standard(&args.file) => {
            return usage("the tour and --board cannot both come from standard input; give one as a file");
        }
        Some(path) => Some(args.marks.board(path, args.size)?),
        None => None,
    };
    let stated = Stated { piece: args.piece.clone(), closed: args.closed.then_some(true), ..Stated::default() };
    let stated = board.iter().map(Stated::of).try_fold(stated, Stated::and)?;
    let board = board.map(|file| file.board);
    // Beside a board, a tour's labels show by its size.
    let reader = if board.is_some() { args.marks.reader_without_labels()? } else { args.marks.reader()? };
    let reader = args.form.into_iter().fold(reader, Reader::form);
    let reader = args.size.into_iter().fold(reader, Reader::size);
    let Checked { request, verdict, reading, wording } = input::read(&args.file, |file| {
        let file = match input::is_standard(&args.file) {
            true => reader.tour(file, board.as_ref()),
            false => progress::showing("reading", &Control::new(), || reader.tour(file, board.as_ref())),
        };
        internal::check(file?, &stated)
    })?;

    output.write(|out| {
        let valid = verdict.map_err(|reason| Failure::No {
            status: Status::Invalid,
            message: format!("{} (read as {reading})", reason.worded(wording)),
            reason,
        })?;
        let board = request.board();
        let piece = request.piece();
        if output.is(Format::Json) {
            let keys = JsonValid { closed: valid.closed, rows: board.size().rows(), cols: board.size().cols() };
            return Ok(internal::write_json(out, Status::Valid, keys)?);
        }
        let kind = if valid.closed { "closed" } else { "open" };
        Ok(writeln!(out, "valid {kind} tour\npiece: {piece}\nsteps: {}\nread as: {reading}", board.free_count())?)
    })
}
