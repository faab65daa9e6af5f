//! Arguments that several commands share.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use gridleap::internal::{self, Checked, Stated, Worded, Wording, describe, parse_cell, parse_size};
use gridleap::text::{BoardFile, Form, Labels, Reader};
use gridleap::tour::Request;
use gridleap::{Board, Control, Error, Integer, Piece, Size};

use crate::failure::{Result, note, usage};
use crate::{input, progress};

fn worded<T>(result: std::result::Result<T, Error>) -> std::result::Result<T, String> {
    result.map_err(|error| error.worded(Wording::CommandLine))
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

/// How to read a file.
#[derive(clap::Args)]
pub struct Marks {
    /// Characters that mark a hole in a file, beside # x X *; or a number with its sign, such as -1
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    hole: Option<String>,
    /// Characters that mark a free cell, in place of . _ - ? 0; a blank stands for an empty field
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    free: Option<String>,
    /// Which of a file's first row and first column are labels, where it could be read in two ways
    #[arg(long, value_name = "none|top|left|both", value_parser = named::<Labels>)]
    labels: Option<Labels>,
}

impl Marks {
    pub fn reader(&self) -> Result<Reader> {
        Ok(self.labels.into_iter().fold(self.reader_without_labels()?, Reader::labels))
    }

    pub fn reader_without_labels(&self) -> Result<Reader> {
        let reader = gridleap_host::reader().hole(self.hole.as_deref().unwrap_or(""))?;
        Ok(self.free.iter().try_fold(reader, |reader, free| reader.free(free))?)
    }

    pub fn board(&self, path: &Path, size: Option<Size>) -> Result<BoardFile> {
        let reader = size.into_iter().fold(self.reader()?, Reader::size);
        let file = input::read(path, |file| reader.board_file(file))?;
        note(&format!("read {}", describe(&file.board)));
        Ok(file)
    }
}

/// What `tour` and `count` are asked about.
#[derive(clap::Args)]
pub struct Puzzle {
    /// The board: 8 for a square, or ROWSxCOLS; a side is at most 4294967295
    #[arg(value_name = "BOARD", value_parser = size, required_unless_present = "board")]
    size: Option<Size>,
    /// A board with holes and given steps, from a file or - for standard input; beside BOARD, also a list of moves
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[arg(long, help = format!("{PIECE_HELP} [default: the one that a JSON board names, or knight]"), value_parser = named::<Piece>)]
    piece: Option<Piece>,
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

pub struct Posed {
    pub request: Request,
    /// Whether the piece was chosen, and is not just the default.
    pub names_piece: bool,
}

impl Puzzle {
    pub fn read(&self) -> Result<Posed> {
        let file = self.board.as_ref().map(|path| self.marks.board(path, self.size)).transpose()?;
        let board = match (&file, self.size) {
            (Some(file), _) => file.board.clone(),
            (None, Some(size))
                if self.marks.hole.is_none() && self.marks.free.is_none() && self.marks.labels.is_none() =>
            {
                Board::new(size)
            }
            _ => return usage("--hole, --free and --labels say how to read a file; give one with --board"),
        };
        let cell = |text: &Option<String>| text.as_ref().map(|text| parse_cell(text, board.size())).transpose();
        let closed = self.closed.then_some(true);
        let stated = Stated { piece: self.piece.clone(), closed, start: cell(&self.start)?, end: cell(&self.end)? };
        let stated = file.iter().map(Stated::of).try_fold(stated, Stated::and)?;
        Ok(Posed { request: stated.request(board)?, names_piece: stated.piece.is_some() })
    }
}

/// What `check` and `hint` are asked about.
#[derive(clap::Args)]
pub struct Played {
    /// The tour or game, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[arg(long, help = format!("{} [default: the one that a JSON file names, or knight]", PIECE_HELP), value_parser = named::<Piece>)]
    piece: Option<Piece>,
    /// An open tour is a fault
    #[arg(long)]
    closed: bool,
    /// The board that the tour must cover [default: the smallest that holds it]
    #[arg(long, value_name = "BOARD", value_parser = size)]
    size: Option<Size>,
    /// The same, with holes and given steps, from a file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[command(flatten)]
    marks: Marks,
    /// Read the file as a grid or as a list, where it could be either
    #[arg(long = "as", value_name = "grid|list", value_parser = named::<Form>)]
    form: Option<Form>,
}

impl Played {
    /// Whether the board is known from anything but the cells that were visited.
    pub fn states_board(&self) -> bool {
        self.size.is_some() || self.board.is_some()
    }

    pub fn read(&self) -> Result<Checked> {
        let board = match &self.board {
            Some(board) if input::is_standard(board) && input::is_standard(&self.file) => {
                return usage("the tour and --board cannot both come from standard input; give one as a file");
            }
            Some(path) => Some(self.marks.board(path, self.size)?),
            None => None,
        };
        let stated = Stated { piece: self.piece.clone(), closed: self.closed.then_some(true), ..Stated::default() };
        let stated = board.iter().map(Stated::of).try_fold(stated, Stated::and)?;
        let board = board.map(|file| file.board);
        // Beside a board, a tour's labels show by its size.
        let reader = if board.is_some() { self.marks.reader_without_labels()? } else { self.marks.reader()? };
        let reader = self.form.into_iter().fold(reader, Reader::form);
        let reader = self.size.into_iter().fold(reader, Reader::size);
        input::read(&self.file, |file| {
            let file = match input::is_standard(&self.file) {
                true => reader.tour(file, board.as_ref()),
                false => progress::showing("reading", &Control::new(), || reader.tour(file, board.as_ref())),
            };
            internal::check(file?, &stated)
        })
    }
}
