//! The arguments that say what tour is asked for, and the files that they name.

use std::path::{Path, PathBuf};

use gridleap::internal::{self, Checked, Stated, describe, parse_cell};
use gridleap::text::{BoardFile, Form, Labels, Reader};
use gridleap::tour::{Request, Symmetry};
use gridleap::{Board, Control, Piece, Size, Wrap};

use crate::args::{PIECE_HELP, named, size};
use crate::failure::{Result, note, usage};
use crate::{input, progress};

const PARTLY_RULED: &str =
    "the grid has only some of its inner rules, and is read without walls; if they are walls, add --walls or --zip";

/// What a tour must keep to.
#[derive(clap::Args)]
pub struct Rules {
    #[arg(long, help = format!("{PIECE_HELP} [default: the one that a JSON file names, or knight]"), value_parser = named::<Piece>)]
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
    /// Cells to reach in this order; may be repeated
    #[arg(long, value_name = "CELL")]
    via: Vec<String>,
    /// The left edge meets the right; on a torus the top meets the bottom too
    #[arg(long, value_name = "cylinder|torus", value_parser = named::<Wrap>)]
    wrap: Option<Wrap>,
    /// A closed tour that this turn of the board leaves unchanged
    #[arg(long, value_name = "half|quarter", value_parser = named::<Symmetry>)]
    symmetry: Option<Symmetry>,
    /// The puzzle Zip: the wazir, --walls, and the board's numbers give an order
    #[arg(long, conflicts_with = "piece")]
    pub zip: bool,
    /// In a drawn grid, the inner rules that are there are walls
    #[arg(long)]
    walls: bool,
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

impl Rules {
    fn reader_of_marks(&self) -> Result<Reader> {
        let reader = gridleap_host::reader().hole(self.hole.as_deref().unwrap_or(""))?;
        Ok(self.free.iter().try_fold(reader, |reader, free| reader.free(free))?)
    }

    /// For the file that shows the board.
    fn reader(&self) -> Result<Reader> {
        Ok(self.labels.into_iter().fold(self.reader_of_marks()?, Reader::labels).walls(self.walls || self.zip))
    }

    fn board(&self, path: &Path, size: Option<Size>) -> Result<BoardFile> {
        let reader = size.into_iter().fold(self.reader()?, Reader::size);
        let mut file = input::read(path, |file| reader.board_file(file))?;
        note(&format!("read {}", describe(&file.board)));
        if internal::is_partly_ruled(&file) {
            note(PARTLY_RULED);
        }
        if self.zip {
            internal::as_zip(&mut file)?;
        }
        Ok(file)
    }

    /// With what the file of the board adds.
    fn stated(&self, size: Size, file: Option<&BoardFile>) -> Result<Stated> {
        let cell = |text: &String| parse_cell(text, size);
        let stated = Stated {
            piece: if self.zip { Some(Piece::new([(0, 1)])?) } else { self.piece.clone() },
            closed: self.closed.then_some(true),
            start: self.start.as_ref().map(cell).transpose()?,
            end: self.end.as_ref().map(cell).transpose()?,
            via: self.via.iter().map(cell).collect::<std::result::Result<_, _>>()?,
            wrap: self.wrap,
            symmetry: self.symmetry,
        };
        Ok(file.map(Stated::of).into_iter().try_fold(stated, Stated::and)?)
    }
}

/// A board to find tours of.
#[derive(clap::Args)]
pub struct Asked {
    /// The board: 8 for a square, or ROWSxCOLS; a side is at most 4294967295
    #[arg(value_name = "BOARD", value_parser = size, required_unless_present = "board")]
    size: Option<Size>,
    /// A board with holes and given steps, from a file or - for standard input; beside BOARD, also a list of moves
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[command(flatten)]
    pub rules: Rules,
}

pub struct Posed {
    pub request: Request,
    /// Whether the piece was chosen, and is not just the default.
    pub names_piece: bool,
}

impl Asked {
    pub fn read(&self) -> Result<Posed> {
        let rules = &self.rules;
        let file = self.board.as_ref().map(|path| rules.board(path, self.size)).transpose()?;
        let is_about_file = rules.walls || rules.hole.is_some() || rules.free.is_some() || rules.labels.is_some();
        let board = match (&file, self.size) {
            (Some(file), _) => file.board.clone(),
            (None, Some(size)) if !is_about_file => Board::new(size),
            _ => return usage("--hole, --free, --labels and --walls say how to read a file; give one with --board"),
        };
        let stated = rules.stated(board.size(), file.as_ref())?;
        Ok(Posed { request: stated.request(board)?, names_piece: stated.piece.is_some() })
    }
}

/// A tour or a game that someone has written down.
#[derive(clap::Args)]
pub struct Played {
    /// The tour or game, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The board that the tour must cover [default: the smallest that holds it]
    #[arg(long, value_name = "BOARD", value_parser = size)]
    size: Option<Size>,
    /// The same, with holes and given steps, from a file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Read the file as a grid or as a list, where it could be either
    #[arg(long = "as", value_name = "grid|list", value_parser = named::<Form>)]
    form: Option<Form>,
    #[command(flatten)]
    rules: Rules,
}

impl Played {
    /// Whether the board is known from anything but the cells that were visited.
    pub fn states_board(&self) -> bool {
        self.size.is_some() || self.board.is_some()
    }

    pub fn read(&self) -> Result<Checked> {
        let rules = &self.rules;
        let board = match &self.board {
            Some(board) if input::is_standard(board) && input::is_standard(&self.file) => {
                return usage("the tour and --board cannot both come from standard input; give one as a file");
            }
            Some(path) => Some(rules.board(path, self.size)?),
            None => None,
        };
        // Beside a board, a tour's labels show by its size, and its rules are no walls.
        let reader = if board.is_some() { rules.reader_of_marks()? } else { rules.reader()? };
        let reader = self.form.into_iter().fold(reader, Reader::form);
        let reader = self.size.into_iter().fold(reader, Reader::size);
        let checked = input::read(&self.file, |file| -> Result<Checked> {
            let read = || reader.tour(file, board.as_ref().map(|file| &file.board));
            let file = if input::is_standard(&self.file) {
                read()
            } else {
                progress::showing("reading", &Control::new(), read)
            }?;
            let stated = rules.stated(file.board.size(), board.as_ref())?;
            Ok(internal::check(file, &stated)?)
        })?;
        if checked.is_partly_ruled && board.is_none() {
            note(PARTLY_RULED);
        }
        Ok(checked)
    }
}
