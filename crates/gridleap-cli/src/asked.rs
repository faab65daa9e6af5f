//! The arguments that say what tour is asked for, and the files that they name.

use std::io::Read;
use std::path::{Path, PathBuf};

use gridleap::text::{BoardFile, CheckedFile, Form, Reader, TourFile, is_link};
use gridleap::tour::{Kind, Request, Rules, Symmetry};
use gridleap::{Board, Control, Error, Lattice, Notation, Piece, Size, Wrap};

use crate::args::{PIECE_HELP, named};
use crate::failure::{Result, note, usage};
use crate::marks::Marks;
use crate::series::Series;
use crate::{input, progress, words};

/// What a tour must keep to, and how to read its files.
#[derive(Clone, clap::Args)]
pub struct RuleFlags {
    #[arg(long, help = format!("{PIECE_HELP} [default: the one that a JSON file names, or knight]"), value_parser = piece)]
    pub piece: Option<Piece>,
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
    /// Where the inner rules of a drawn grid are uneven, they show walls
    #[arg(long)]
    walls: bool,
    /// They do not
    #[arg(long, conflicts_with = "walls")]
    pub no_walls: bool,
    /// The cells of the file are hexagons: its text is staggered, with each cell between two of the row above
    #[arg(long)]
    hex: bool,
    #[command(flatten)]
    marks: Marks,
    /// Read the file as a grid or as a list, where it could be either
    #[arg(long = "as", value_name = "grid|list", value_parser = named::<Form>)]
    form: Option<Form>,
    /// What the rows and columns of a list count from, where its cells do not show it
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u32).range(0..=1))]
    from: Option<u32>,
}

/// Hidato and Numbrix are names of pieces too, so people try the other puzzles there.
fn piece(text: &str) -> std::result::Result<Piece, String> {
    match text.parse() {
        Ok(kind @ (Kind::Zip | Kind::Rikudo)) => Err(format!("that puzzle has a flag of its own; give --{kind}")),
        _ => named(text),
    }
}

/// What stands in the place of BOARD.
#[derive(Clone)]
enum Boards {
    One(Board),
    Series(Series),
}

fn boards_without_file(text: &str) -> std::result::Result<Boards, String> {
    let is_for_board_flag = || is_link(text) || Path::new(text).is_file();
    let boards =
        if text.contains("..") { Series::parse(text).map(Boards::Series) } else { named(text).map(Boards::One) };
    boards.map_err(|why| if is_for_board_flag() { "give a file or a link with --board".into() } else { why })
}

fn is_hex(board: &Board) -> bool {
    board.lattice() == Lattice::Hex
}

impl RuleFlags {
    fn says_how_to_read(&self) -> bool {
        // A Zip that is being made may be asked to have no walls.
        let has_walls = self.walls || self.no_walls && !self.zip;
        self.marks.are_given() || has_walls || self.form.is_some() || self.from.is_some()
    }

    /// `marks` and `form` may differ between two files.
    fn reader(&self, size: Option<Size>, marks: &Marks, form: Option<Form>) -> Result<Reader> {
        let mut reader = marks.reader()?;
        if let Some(first) = self.from {
            reader = reader.count_from(first)?;
        }
        if self.walls || self.no_walls || self.zip {
            reader = reader.walls(!self.no_walls);
        }
        if self.hex {
            reader = reader.lattice(Lattice::Hex);
        }
        if let Some(size) = size {
            reader = reader.size(size);
        }
        if let Some(form) = form {
            reader = reader.form(form);
        }
        Ok(reader)
    }

    fn read_board(&self, input: impl Read, size: Option<Size>, form: Option<Form>) -> Result<BoardFile> {
        let reader = self.reader(size, &self.marks, form)?;
        Ok(if self.zip { reader.zip(input) } else { reader.board_file(input) }?)
    }

    /// The board in a file, which must agree with one that is stated.
    fn board(&self, path: &Path, stated: Option<&Board>, form: Option<Form>) -> Result<BoardFile> {
        let flags = Self { hex: self.hex || stated.is_some_and(is_hex), ..self.clone() };
        let mut file = input::read(path, |file| flags.read_board(file, stated.map(Board::size), form))?;
        if let Some(stated) = stated.filter(|stated| is_hex(stated)) {
            file.board = file.board.with_holes(stated.holes())?;
        }
        note(&format!("read {file}"));
        words::answer_in(file.notation);
        Ok(file)
    }

    /// The puzzle of a grid, among others.
    pub fn puzzle(&self, grid: &[u8]) -> Result<Request> {
        let file = self.read_board(grid, None, self.form)?;
        let rules = self.rules(&file.board, Some(&file))?;
        Ok(Request::from_rules(file.board, rules)?.require_start_of_order()?)
    }

    /// What the flags ask of a board, and what its file adds.
    fn rules(&self, board: &Board, file: Option<&BoardFile>) -> Result<Rules> {
        let size = board.size();
        if self.start.iter().chain(&self.end).chain(&self.via).any(|cell| !cell.contains(',')) {
            words::answer_in(Notation::Chess { rows: size.rows() });
        }
        let cell = |text: &String| size.parse_cell(text);
        let mut rules = Rules::default();
        rules.piece = if self.zip && !is_hex(board) { Kind::Zip.piece() } else { self.piece.clone() };
        rules.closed = self.closed.then_some(true);
        rules.start = self.start.as_ref().map(cell).transpose()?;
        rules.end = self.end.as_ref().map(cell).transpose()?;
        rules.via = self.via.iter().map(cell).collect::<std::result::Result<_, _>>()?;
        rules.wrap = self.wrap;
        rules.symmetry = self.symmetry;
        Ok(rules.and(&file.map(BoardFile::rules).unwrap_or_default())?)
    }
}

/// A board to find tours of.
#[derive(clap::Args)]
pub struct Asked {
    /// The board: 8 for a square, ROWSxCOLS, or hex:5 for a hexagon; a side is at most 4294967295
    #[arg(value_name = "BOARD", value_parser = boards_without_file, required_unless_present = "board")]
    size: Option<Boards>,
    /// A board with holes and given steps, from a file, - for standard input, an Ascent game ID or a puzz.link address; beside BOARD, also a list of moves or steps
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[command(flatten)]
    pub flags: RuleFlags,
}

impl Asked {
    pub fn read(&self) -> Result<Request> {
        match &self.size {
            Some(Boards::Series(_)) => usage("a range of boards is for a table of counts; give one board"),
            Some(Boards::One(board)) => self.read_on(Some(board)),
            None => self.read_on(None),
        }
    }

    pub fn series(&self) -> Option<&Series> {
        if let Some(Boards::Series(series)) = &self.size { Some(series) } else { None }
    }

    /// The request for one board of a series.
    pub fn row(&self, series: &Series, side: u32) -> Result<Request> {
        if self.board.is_some() {
            return usage("a file has one size; leave out --board or the range");
        }
        self.read_on(Some(&series.board(side).or_else(usage)?))
    }

    fn read_on(&self, stated: Option<&Board>) -> Result<Request> {
        let flags = &self.flags;
        let file = self.board.as_ref().map(|path| flags.board(path, stated, flags.form)).transpose()?;
        let board = match (&file, stated) {
            (Some(file), _) => file.board.clone(),
            (None, Some(board)) if flags.hex && !is_hex(board) => {
                return usage(
                    "--hex says how to read a file; for a hexagon with 5 cells to a side, give the board hex:5",
                );
            }
            (None, Some(board)) if !flags.says_how_to_read() => board.clone(),
            _ => {
                return usage(
                    "--hole, --free, --labels, --walls, --no-walls, --as and --from say how to read a file; give one with --board",
                );
            }
        };
        let rules = flags.rules(&board, file.as_ref())?;
        Ok(Request::from_rules(board, rules)?.require_start_of_order()?)
    }
}

/// A tour or a game that someone has written down.
#[derive(clap::Args)]
pub struct Played {
    /// The tour or game, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The board that the tour must cover [default: a grid's own; for check, the smallest that holds a list]
    #[arg(long, value_name = "BOARD", value_parser = named::<Board>)]
    size: Option<Board>,
    /// The same, with holes and given steps, from a file
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[command(flatten)]
    flags: RuleFlags,
}

impl Played {
    /// Whether the board is known from anything but the file.
    pub fn states_board(&self) -> bool {
        self.size.is_some() || self.board.is_some()
    }

    /// Whether a game ID or an address stands for one of its files.
    pub fn has_link(&self) -> bool {
        self.board.iter().chain([&self.file]).filter_map(|path| path.to_str()).any(is_link)
    }

    pub fn tour(&self) -> Result<CheckedFile> {
        self.read(Reader::tour)
    }

    pub fn game(&self) -> Result<CheckedFile> {
        self.read(Reader::game)
    }

    fn read(
        &self,
        read: impl Fn(&Reader, Box<dyn Read>, Option<&Board>) -> std::result::Result<TourFile, Error>,
    ) -> Result<CheckedFile> {
        let flags = &self.flags;
        let board = match &self.board {
            Some(board) if input::is_standard(board) && input::is_standard(&self.file) => {
                return usage("the tour and --board cannot both come from standard input; give one as a file");
            }
            Some(path) => Some(flags.board(path, self.size.as_ref(), None)?),
            None => None,
        };
        let hexagon = self.size.as_ref().filter(|board| is_hex(board));
        let size = self.size.as_ref().map(Board::size);
        // Beside a board, a tour's labels show by its size.
        let marks = if board.is_some() { flags.marks.without_labels() } else { flags.marks.clone() };
        let reader = flags.reader(size, &marks, flags.form)?;
        input::read(&self.file, |input| -> Result<CheckedFile> {
            let read = || read(&reader, input, board.as_ref().map(|file| &file.board).or(hexagon));
            let file = if input::is_standard(&self.file) {
                read()
            } else {
                progress::showing("reading", &Control::new(), read)
            }?;
            let rules = flags.rules(&file.board, board.as_ref())?;
            let checked = file.check(rules)?;
            words::answer_in(checked.notation);
            Ok(checked)
        })
    }
}
