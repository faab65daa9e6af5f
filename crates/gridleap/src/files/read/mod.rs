//! The readers. A guess may refuse a file, but it never chooses a reading, so there is one pass:
//!
//! 1. `open` names the file's `syntax`, and has its `lines` `cut` into a `table`, with `titles` and a `header` aside.
//! 2. `layout` finds in that a grid, without its `labels` and `padding`, or a `list`.
//! 3. `board`, `tour` or `antennas` gives the fields their meaning.

mod antennas;
mod board;
mod cut;
mod decoded;
mod digits;
mod foreign;
mod header;
mod json;
mod labels;
mod layout;
mod lines;
mod links;
mod list;
mod map;
mod marks;
mod narrow;
mod npy;
mod open;
mod padding;
mod prose;
mod several;
mod sheet;
mod syntax;
mod table;
mod tidy_map;
mod titles;
mod tour;
mod walls;

use std::io::Read;

pub(super) use lines::Lines;
pub use lines::lines;
pub use links::is_link;
use open::Opened;
use prose::Remark;
pub use several::Several;
pub use tour::TourFile;

use super::board_file::{BoardFile, leaving_out};
use crate::games::Attempt;
use crate::message::message;
use crate::names::named;
use crate::wording::Setting;
use crate::{Board, Control, Error, Lattice, Piece, Size};

/// The two ways to write a tour down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// The step of each cell.
    Grid,
    /// The cell of each step.
    List,
}

named!(Form, "form": Grid "grid", List "list");

/// Which of a table's first row and first column are labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Labels {
    /// Neither.
    None,
    /// The first row.
    Top,
    /// The first column.
    Left,
    /// Both.
    Both,
}

named!(Labels, "choice of labels": None "none", Top "top", Left "left", Both "both");

impl Labels {
    fn has_top(self) -> bool {
        matches!(self, Self::Top | Self::Both)
    }

    fn has_left(self) -> bool {
        matches!(self, Self::Left | Self::Both)
    }
}

/// What a file is read as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Board,
    Tour,
    Game,
}

fn no_cells() -> Error {
    Error::unreadable("the input is empty, or has no cells")
}

/// Reads boards and tours as people write them: with spaces, tabs, commas, semicolons, quotes, bars
/// or box drawing; as JSON or NumPy arrays; with a title, or row and column labels.
///
/// ```
/// let board = gridleap::text::Reader::new().hole(".")?.board("1 _ .\n_ 4 _\n".as_bytes())?;
/// assert_eq!((board.free_count(), board.given_steps().len()), (5, 2));
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    marks: marks::Marks,
    labels: Option<Labels>,
    form: Option<Form>,
    size: Option<Size>,
    is_hex: bool,
    pub(super) has_walls: Option<bool>,
    origin: Option<u32>,
    memory: MemoryLimit,
}

/// The bound on what reading takes, if there is one.
#[derive(Clone, Debug, Default)]
struct MemoryLimit(Option<Control>);

impl MemoryLimit {
    fn require(&self, bytes: u64) -> Result<(), Error> {
        self.0.as_ref().map_or(Ok(()), |control| control.require_memory(bytes))
    }
}

/// A vector that doubles as it grows takes up to this many times what it holds.
const GROWTH: u64 = 2;

impl Reader {
    /// A free cell is `.`, `_`, `-`, `?`, `0` or an empty field, and a hole is `#`, `x`, `X` or `*`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes these characters holes, or a whole number with a sign, such as `-1`. A space stands for an empty field.
    ///
    /// # Errors
    /// If one of them was also made free, or is a separator.
    pub fn hole(mut self, marks: &str) -> Result<Self, Error> {
        marks.clone_into(&mut self.marks.holes);
        self.marks.validate().map(|()| self)
    }

    /// Makes these characters, and no others, free cells; they are written as for [`hole`](Self::hole).
    ///
    /// # Errors
    /// If one of them was also made a hole, or is a separator.
    pub fn free(mut self, marks: &str) -> Result<Self, Error> {
        self.marks.free = Some(marks.to_owned());
        self.marks.validate().map(|()| self)
    }

    /// Settles whether a table's first row and first column are labels.
    #[must_use]
    pub fn labels(mut self, labels: Labels) -> Self {
        self.labels = Some(labels);
        self
    }

    /// Settles how a file with two numbers to a line is read.
    #[must_use]
    pub fn form(mut self, form: Form) -> Self {
        self.form = Some(form);
        self
    }

    /// States the board's size. A tour is held against it, with the holes that its file shows, and a
    /// board may then be a list: a game so far, or below a header any given steps.
    #[must_use]
    pub fn size(mut self, size: Size) -> Self {
        self.size = Some(size);
        self
    }

    /// Says that the cells are hexagons. Text with blanks is then staggered, with each cell between two of the row above, and
    /// with a hole where none stands. A table or an array has the rows and columns of the [`Lattice`].
    #[must_use]
    pub fn lattice(mut self, lattice: Lattice) -> Self {
        self.is_hex = lattice == Lattice::Hex;
        self
    }

    /// Settles whether a drawing whose inner rules are uneven shows walls. An evenly ruled grid has none.
    #[must_use]
    pub fn walls(mut self, has_walls: bool) -> Self {
        self.has_walls = Some(has_walls);
        self
    }

    /// Settles what the rows and columns in a list of cells count from.
    ///
    /// # Errors
    /// If that is neither 0 nor 1.
    pub fn count_from(mut self, first: u32) -> Result<Self, Error> {
        if first > 1 {
            return Err(Error::invalid(format!("rows and columns count from 0 or from 1, not from {first}")));
        }
        self.origin = Some(first);
        Ok(self)
    }

    /// Refuses a file that would take more than this control's memory limit to read. Without one there is no limit.
    #[must_use]
    pub fn within(mut self, control: Control) -> Self {
        self.memory = MemoryLimit(Some(control));
        self
    }

    /// Reads a board with holes and given steps, of up to 2^24 cells. For the piece and the ends that a
    /// board in JSON may name, use [`board_file`](Self::board_file).
    ///
    /// # Errors
    /// If the text cannot be read, can be read in two ways, mixes two free marks, repeats a step, or passes a limit.
    pub fn board(&self, input: impl Read) -> Result<Board, Error> {
        Ok(self.board_file(input)?.board)
    }

    /// Reads a board, and what else its file says about the tour. The file may also be just a game ID of Ascent, or the
    /// address of a Simple Loop on puzz.link.
    ///
    /// # Errors
    /// As for [`board`](Self::board); and if JSON has a key that is unknown, or another size than was stated.
    pub fn board_file(&self, input: impl Read) -> Result<BoardFile, Error> {
        let (opened, remark) = open::cells(self, input, Board::LARGEST_SHAPE)?;
        let mut file = match opened {
            Opened::Json(json) => self.require_own_lattice(json::board(json, &self.memory)?)?,
            Opened::Link(link) => self.require_own_lattice(links::read(&link)?)?,
            Opened::Table(table) => {
                let layout = layout::find(&table, self, Purpose::Board)?;
                BoardFile { text_lines: table.text_lines(), ..board::read(&layout, self)? }
            }
        };
        file.board = self.shaped(file.board, &remark, file.has_drawn_walls)?;
        file.joins.extend(remark.joins);
        if remark.closed {
            if file.closed == Some(false) {
                return Err(Error::unreadable("a comment says that the tour is closed, but \"closed\" is false"));
            }
            file.closed = Some(true);
        }
        match self.size.filter(|&size| size != file.board.size()) {
            Some(size) => Err(Error::invalid(format!("the file's board is {}, not {size}", file.board.size()))),
            None => Ok(file),
        }
    }

    /// Reads a numbered grid or a list of cells, of up to 2^28 cells, in memory that follows the
    /// cells and not the text. A given `board` is the one to cover, whatever holes the file shows. With
    /// neither that nor a [`size`](Self::size), a list is held against the smallest board that contains it.
    ///
    /// # Errors
    /// If the text cannot be read, can be read in two ways, or passes a limit.
    pub fn tour(&self, input: impl Read, board: Option<&Board>) -> Result<TourFile, Error> {
        self.steps(input, board, Purpose::Tour)
    }

    /// Reads a game so far, as [`tour`](Self::tour) reads a whole one.
    ///
    /// # Errors
    /// As for that; and for a list of moves with neither a board nor a size, since it does not show its board.
    pub fn game(&self, input: impl Read, board: Option<&Board>) -> Result<TourFile, Error> {
        self.steps(input, board, Purpose::Game)
    }

    fn steps(&self, input: impl Read, board: Option<&Board>, purpose: Purpose) -> Result<TourFile, Error> {
        if let Some((board, size)) = board.map(Board::size).zip(self.size).filter(|(board, size)| board != size) {
            return Err(Error::invalid(message!("{} is {board}, but {} is {size}", Setting::Board, Setting::Size)));
        }
        let is_hex = self.is_hex || board.is_some_and(Board::is_hex);
        let reader = Self { size: board.map(Board::size).or(self.size), is_hex, ..self.clone() };
        let expected = tour::Expected { board, size: reader.size };
        let (opened, remark) = open::cells(&reader, input, Attempt::MOST_CELLS)?;
        let mut file = match opened {
            Opened::Json(json) => json::tour(json, expected, purpose, &self.memory)?,
            Opened::Link(_) => {
                return Err(Error::unreadable(message!(
                    "this link is a board, and no tour; give it with {}",
                    Setting::Board
                )));
            }
            Opened::Table(table) => {
                let file = tour::read(&layout::find(&table, &reader, purpose)?, &reader, expected, purpose)?;
                TourFile { reading: file.reading + &leaving_out(table.text_lines()), ..file }
            }
        };
        file.board = self.shaped(file.board, &remark, file.has_drawn_walls)?;
        file.other_rules.joins.extend(remark.joins);
        file.closed |= remark.closed;
        file.is_game = purpose == Purpose::Game;
        Ok(file)
    }

    /// JSON and links say themselves whether they have hexagons.
    fn require_own_lattice(&self, file: BoardFile) -> Result<BoardFile, Error> {
        if self.is_hex && !file.board.is_hex() {
            return Err(Error::invalid("this board has squares, but hexagons were asked for"));
        }
        Ok(file)
    }

    /// Applies the lattice and a comment's wrapping, and adds the diagonal walls that drawn lines imply.
    fn shaped(&self, mut board: Board, remark: &Remark, has_drawn_walls: bool) -> Result<Board, Error> {
        if self.is_hex {
            board = board.with_lattice(Lattice::Hex)?;
        }
        if let Some(wrap) = remark.wrap {
            if let Some(own) = board.wrap().filter(|&own| own != wrap) {
                return Err(Error::unreadable(format!("a comment says that the board is a {wrap}, but it is a {own}")));
            }
            board = board.with_wrap(wrap);
        }
        Ok(if has_drawn_walls { board.with_walls_as_drawn(&Piece::king()) } else { board })
    }
}
