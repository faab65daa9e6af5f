//! Arguments that several commands share.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use gridleap::internal::{Worded, Wording, parse_cell, parse_size};
use gridleap::text::Reader;
use gridleap::tour::Request;
use gridleap::{Board, Error, Integer, Piece, Size};

use crate::failure::{Result, note};
use crate::input;

fn worded<T>(result: std::result::Result<T, Error>) -> std::result::Result<T, String> {
    result.map_err(|error| error.worded(Wording::CommandLine).to_owned())
}

pub fn named<T: FromStr<Err = Error>>(text: &str) -> std::result::Result<T, String> {
    worded(text.parse())
}

pub fn size(text: &str) -> std::result::Result<Size, String> {
    worded(parse_size(text.trim()))
}

pub fn unsigned(text: &str) -> std::result::Result<u64, String> {
    worded(text.parse::<Integer>().and_then(|number| u64::try_from(&number)))
}

pub const PIECE_HELP: &str =
    "knight, pen, king, wazir, camel, zebra, giraffe, antelope, flamingo, fiveleaper, or leaps such as 2,3 or 0,3+2,2";

#[derive(clap::Args)]
pub struct Marks {
    /// Characters that mark a hole in a file, beside # x X *
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    hole: Option<String>,
    /// Characters that mark a free cell, in place of . _ - ? 0; a blank stands for an empty field
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    free: Option<String>,
}

impl Marks {
    pub fn reader(&self) -> Result<Reader> {
        let reader = Reader::new().hole(self.hole.as_deref().unwrap_or(""))?;
        Ok(self.free.iter().try_fold(reader, |reader, free| reader.free(free))?)
    }

    /// The same marks but for digits, which in a tour are steps.
    pub fn reader_beside_board(&self) -> Result<Reader> {
        let is_step = |mark: char| ('1'..='9').contains(&mark);
        let [hole, free] = [&self.hole, &self.free].map(|marks| marks.as_ref().map(|marks| marks.replace(is_step, "")));
        Self { hole, free }.reader()
    }

    pub fn board(&self, path: &Path) -> Result<Board> {
        let reader = self.reader()?;
        let board = input::read(path, |file| reader.board(file))?;
        let (holes, steps) = (board.size().area() - board.free_count(), board.given_steps().len() as u64);
        let plural = |count: u64| if count == 1 { "" } else { "s" };
        note(&format!(
            "read a {} board with {holes} hole{} and {steps} given step{}",
            board.size(),
            plural(holes),
            plural(steps)
        ));
        Ok(board)
    }
}

/// What `tour` and `count` are asked about.
#[derive(clap::Args)]
pub struct Puzzle {
    /// The board: 8 for a square, or ROWSxCOLS; a side is at most 4294967295
    #[arg(value_name = "BOARD", value_parser = size, required_unless_present = "board", conflicts_with_all = ["board", "hole", "free"])]
    size: Option<Size>,
    /// A board with holes and given steps, from a file or - for standard input
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[arg(long, help = PIECE_HELP, default_value = "knight", value_parser = named::<Piece>)]
    piece: Piece,
    /// The last cell must be one leap from the first
    #[arg(long)]
    closed: bool,
    /// The first cell: ROW,COL from 1 at the top left, or chess style such as e4
    #[arg(long, value_name = "CELL")]
    start: Option<String>,
    /// The last cell
    #[arg(long, value_name = "CELL")]
    end: Option<String>,
    #[command(flatten)]
    marks: Marks,
}

impl Puzzle {
    pub fn read(&self) -> Result<Request> {
        let board = match self.size {
            Some(size) => Board::new(size),
            None => self.marks.board(self.board.as_deref().unwrap_or(Path::new("-")))?,
        };
        let size = board.size();
        let mut request = Request::new(board, self.piece.clone()).closed(self.closed);
        if let Some(start) = &self.start {
            request = request.start(parse_cell(start, size)?)?;
        }
        if let Some(end) = &self.end {
            request = request.end(parse_cell(end, size)?)?;
        }
        Ok(request)
    }
}
