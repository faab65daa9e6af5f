//! `gridleap book`.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;

use gridleap::Lattice;
use gridleap::draw::{Book, Paper};
use gridleap::text::Several;
use gridleap::text::json::{self, Status};
use gridleap::tour::{Grading, Puzzle, Request};

use crate::asked::RuleFlags;
use crate::failure::{Failure, Result, found, note, usage};
use crate::format::Format;
use crate::limits::Limits;
use crate::output::Output;
use crate::words::wording;
use crate::{args, input, progress};

/// Set puzzles as a book for print, with their rules, levels and answers
///
/// JSON and links bring their own rules. The flags for the piece and the rules are for the other files, each of
/// which holds one puzzle as a grid.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridleap puzzle 7 --piece hidato --count 12 --format json > hidato.jsonl
  gridleap puzzle hex:4 --rikudo --count 12 --format json > rikudo.jsonl
  gridleap book hidato.jsonl rikudo.jsonl -o book.pdf --title 'Number Paths' --paper 6x9in
  gridleap book own.txt --piece numbrix -o own.pdf
  gridleap book honeycomb.txt --hex --format json >> mixed.jsonl")]
pub struct Args {
    /// The puzzles, in their order: one board in JSON or one link to a line, or one grid; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE", required_unless_present = "format")]
    output: Option<PathBuf>,
    /// Print each puzzle as a line of JSON, with its rules and level, to go into a book beside other kinds
    #[arg(long, value_parser = Format::among(&[Format::Json]), conflicts_with_all = ["output", "Design"])]
    format: Option<Format>,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    flags: RuleFlags,
    #[command(flatten)]
    limits: Limits,
}

/// What a book looks like.
#[derive(clap::Args)]
pub struct Design {
    /// The title of the book [default: after its kind of puzzle]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    #[arg(long, value_name = "SIZE", help = args::PAPER_HELP, value_parser = args::named::<Paper>)]
    paper: Option<Paper>,
    /// So many puzzles to a page [default: as many as leave room for a pencil]
    #[arg(long, value_name = "N", value_parser = args::unsigned)]
    per_page: Option<u64>,
}

impl Design {
    pub fn is_given(&self) -> bool {
        self.title.is_some() || self.paper.is_some() || self.per_page.is_some()
    }

    pub fn book<'a>(&self, puzzles: &'a [Puzzle]) -> Book<'a> {
        let book = Book::new(puzzles).title(self.title.as_deref().unwrap_or("")).paper(self.paper.unwrap_or_default());
        match self.per_page {
            Some(count) => book.per_page(usize::try_from(count).unwrap_or(usize::MAX)),
            None => book,
        }
    }
}

pub fn run(args: &Args) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &[Format::Pdf])?;
    if let Some(path) = args.output.as_ref().filter(|path| path.extension().is_some() && !output.is(Format::Pdf)) {
        // With the PDF's name forgotten, the first file of puzzles would be written over.
        return usage(format!("a book is a PDF, so -o needs a name such as book.pdf, and not {}", path.display()));
    }
    args.design.book(&[]).require_valid_settings()?;
    let requests = read(args)?;
    output.write(|out| {
        let grade =
            |(place, request): &(String, Request)| grade(request, &args.limits).map_err(|failure| failure.at(place));
        let puzzles = requests.iter().map(grade).collect::<Result<Vec<_>>>()?;
        if output.is(Format::Json) {
            for puzzle in &puzzles {
                json::write(out, Status::Found, puzzle)?;
            }
            return Ok(());
        }
        Ok(out.write_all(&args.design.book(&puzzles).to_pdf()?)?)
    })
}

/// Each puzzle, with the place where it stands.
fn read(args: &Args) -> Result<Vec<(String, Request)>> {
    let mut requests = Vec::new();
    for path in &args.files {
        let name = if input::is_standard(path) { "standard input".into() } else { path.display().to_string() };
        let before = requests.len();
        match input::read(path, |file| gridleap_host::reader().several(file))? {
            Several::Boards(boards) => {
                for (line, mut board) in boards {
                    if board.piece.is_none() && board.board.lattice() != Lattice::Hex {
                        board.piece.clone_from(&args.flags.piece);
                    }
                    let place = format!("{name}, line {line}");
                    let request = board.request().map_err(|error| Failure::from(error).at(&place))?;
                    requests.push((place, request));
                }
            }
            Several::Other(grid) => {
                requests.push((name.clone(), args.flags.puzzle(&grid).map_err(|failure| failure.at(&name))?))
            }
        }
        if requests.len() == before {
            return usage(format!("{name} has no puzzle"));
        }
    }
    let mut places = HashMap::new();
    for (place, request) in &requests {
        if let Some(earlier) = places.insert(request, place) {
            note(&format!("{place} has the same puzzle as {earlier}"));
        }
    }
    Ok(requests)
}

fn grade(request: &Request, limits: &Limits) -> Result<Puzzle> {
    let control = limits.control();
    let outcome = progress::showing("solving", &control, || request.grade(&control))?;
    match found(outcome).map_err(|failure| failure.headed("no solution").advising_on_piece(request, &control))? {
        Grading::Unique(puzzle) => Ok(*puzzle),
        Grading::Ambiguous { cell, steps, .. } => Err(Failure::Ambiguous(wording().ambiguity(cell, steps))),
    }
}
