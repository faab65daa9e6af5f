//! The readers. A board or a tour in text goes through these stages:
//!
//! bytes → `lines` → a `table` from each of the `layouts` → a `grid` without `titles`, `labels` and
//! padding → a `board`, a `tour` or a `list` → the one of these `readings` that holds.

pub(crate) mod antennas;
pub(crate) mod board;
mod digits;
mod grid;
mod json;
mod labels;
mod layouts;
pub(crate) mod lines;
mod list;
mod list_order;
pub(crate) mod map;
mod marks;
mod npy;
mod readings;
mod size_line;
mod table;
mod tidy_map;
mod titles;
mod tour;
mod walls;
pub(crate) mod words;

use std::io::{Cursor, Read};

pub use antennas::read_antenna_list;
pub use json::BoardFile;
pub(super) use lines::Lines;
pub use map::parse_map;
pub use tour::TourFile;

use crate::names::named;
use crate::tour::Attempt;
use crate::{Board, Control, Error, Size};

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

/// Why one reading fails, and the index of the field at which it does.
struct Complaint {
    at: usize,
    error: Error,
}

impl Complaint {
    /// One that is made with the whole file read, and so comes nearer than any other.
    fn last(error: Error) -> Self {
        Self { at: usize::MAX, error }
    }

    fn is_last(&self) -> bool {
        self.at == usize::MAX
    }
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    marks: marks::Marks,
    labels: Option<Labels>,
    form: Option<Form>,
    size: Option<Size>,
    has_walls: bool,
    pub(crate) memory: MemoryLimit,
}

/// The front ends' bound on what reading takes. It is no part of what makes two readers equal.
#[derive(Clone, Debug, Default)]
pub(crate) struct MemoryLimit(pub Option<Control>);

impl MemoryLimit {
    fn require(&self, bytes: u64) -> Result<(), Error> {
        self.0.as_ref().map_or(Ok(()), |control| control.require_memory(bytes))
    }
}

/// A vector that doubles as it grows takes up to this many times what it holds.
const GROWTH: u64 = 2;

impl PartialEq for MemoryLimit {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for MemoryLimit {}

/// The bytes of a file in which walls are looked for without being asked; enough for a board of 100×100.
const LARGEST_DRAWING: u64 = 1 << 18;

/// A file, cut up as far as can be done without knowing what it should hold.
enum Source<J> {
    Json(J),
    Tables(layouts::Cuts),
    /// With walls that were not asked for.
    Walled(walls::Drawing),
}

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

    /// Settles how a tour with two numbers to a line is read.
    #[must_use]
    pub fn form(mut self, form: Form) -> Self {
        self.form = Some(form);
        self
    }

    /// States the board's size. A tour is held against it, with the holes that its file shows, and a
    /// board may then be a game so far as a list of moves.
    #[must_use]
    pub fn size(mut self, size: Size) -> Self {
        self.size = Some(size);
        self
    }

    /// Whether the inner rules that a drawn grid has are walls. Such a grid needs a frame, and is at most 64 MiB.
    #[must_use]
    pub fn walls(mut self, has_walls: bool) -> Self {
        self.has_walls = has_walls;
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

    /// Reads a board, and what else its file says about the tour.
    ///
    /// # Errors
    /// As for [`board`](Self::board); and if JSON has a key that is unknown, or another size than was stated.
    pub fn board_file(&self, input: impl Read) -> Result<BoardFile, Error> {
        if self.has_walls {
            let drawing = walls::read(input)?;
            let file = self.inside(&drawing).board_file(drawing.text.as_bytes())?;
            return Ok(BoardFile { board: drawing.add_to(file.board.clone())?, ..file });
        }
        let file = match self.open(input, Board::LARGEST_SHAPE)? {
            Source::Walled(drawing) => {
                BoardFile { is_partly_ruled: true, ..self.inside(&drawing).board_file(drawing.text.as_bytes())? }
            }
            Source::Json(json) => json::board(json, &self.memory)?,
            Source::Tables(tables) => {
                let board = readings::choose(self, &tables, |view| board::read(view, self.size))?.board;
                BoardFile { is_partly_ruled: tables.is_partly_ruled(), ..BoardFile::of(board) }
            }
        };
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
        if self.has_walls {
            let drawing = walls::read(input)?;
            let file = self.inside(&drawing).tour(drawing.text.as_bytes(), board)?;
            return Ok(TourFile { board: drawing.add_to(file.board.clone())?, ..file });
        }
        let expected = tour::Expected { board, size: board.map(Board::size).or(self.size) };
        match self.open(input, Attempt::MOST_CELLS)? {
            Source::Walled(drawing) => {
                Ok(TourFile { is_partly_ruled: true, ..self.inside(&drawing).tour(drawing.text.as_bytes(), board)? })
            }
            Source::Json(json) => json::tour(json, expected, &self.memory),
            Source::Tables(tables) => {
                let file = readings::choose(self, &tables, |view| tour::read(view, self.form, expected))?;
                Ok(TourFile { is_partly_ruled: tables.is_partly_ruled(), ..file })
            }
        }
    }

    /// The reader for the cells of a drawing. Nothing inside a frame is a label, unless the user says so.
    fn inside(&self, drawing: &walls::Drawing) -> Self {
        Self { has_walls: false, labels: self.labels.or(drawing.size.map(|_| Labels::None)), ..self.clone() }
    }

    fn open(&self, mut input: impl Read, most_cells: u64) -> Result<Source<impl Read>, Error> {
        let mut head = Vec::new();
        input.by_ref().take(npy::PREAMBLE as u64).read_to_end(&mut head).map_err(|error| Error::io(&error))?;
        if head.starts_with(npy::MAGIC) {
            let cut = layouts::Cut { table: npy::read(self, &head, input, most_cells)?, ending: None };
            return Ok(Source::Tables(layouts::Cuts { cuts: vec![cut], other_format: None }));
        }
        input.by_ref().take(LARGEST_DRAWING).read_to_end(&mut head).map_err(|error| Error::io(&error))?;
        if (head.len() as u64) < LARGEST_DRAWING
            && !self.marks.is_chosen('+')
            && let Some(drawing) = walls::unasked(&head)
        {
            return Ok(Source::Walled(drawing));
        }
        let mut lines = Lines::new(Cursor::new(head).chain(input));
        if lines.opening()? == b"{\"" {
            return Ok(Source::Json(lines.into_rest()));
        }
        Ok(Source::Tables(layouts::cut(self, lines, most_cells)?))
    }
}
