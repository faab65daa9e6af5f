//! The readers. Boards and tours go through the same stages:
//!
//! bytes → `lines` → `items` of each line → a `scan` into a `table` without its titles, borders and labels →
//! a `board`, or an `attempt` at a tour.

mod antennas;
mod attempt;
mod board;
mod field;
mod items;
mod json;
mod labels;
pub(crate) mod lines;
mod npy;
mod scan;
mod table;
mod titles;
mod tour_file;
pub(crate) mod words;

use std::io::Read;

pub use antennas::{parse_map, read_antenna_list};
pub(super) use lines::Lines;
pub use tour_file::TourFile;

use crate::message::quoted;
use crate::names::named;
use crate::{Board, Error, Size};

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
    holes: String,
    free: Option<String>,
    form: Option<Form>,
    size: Option<Size>,
}

/// The mark that stands for an empty field.
const EMPTY: char = ' ';

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Free,
    Hole,
}

impl Reader {
    const FREE: &str = "._-?0 ·□";
    const HOLES: &str = "#xX*■█";

    /// A free cell is `.`, `_`, `-`, `?`, `0` or an empty field, and a hole is `#`, `x`, `X` or `*`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes these characters holes. A space stands for an empty field.
    ///
    /// # Errors
    /// If one of them was also made free, or is a separator.
    pub fn hole(mut self, marks: &str) -> Result<Self, Error> {
        marks.clone_into(&mut self.holes);
        self.checked()
    }

    /// Makes these characters, and no others, free cells. A space stands for an empty field.
    ///
    /// # Errors
    /// If one of them was also made a hole, or is a separator.
    pub fn free(mut self, marks: &str) -> Result<Self, Error> {
        self.free = Some(marks.to_owned());
        self.checked()
    }

    /// Settles how a tour with two numbers to a line is read.
    #[must_use]
    pub fn form(mut self, form: Form) -> Self {
        self.form = Some(form);
        self
    }

    /// Holds a tour against a board of this size, with the holes that its file shows.
    #[must_use]
    pub fn size(mut self, size: Size) -> Self {
        self.size = Some(size);
        self
    }

    fn checked(self) -> Result<Self, Error> {
        let free = self.free.as_deref().unwrap_or("");
        if let Some(both) = self.holes.chars().find(|&mark| free.contains(mark)) {
            return Err(Error::invalid(format!(
                "{} cannot mark both a hole and a free cell",
                quoted(&both.to_string())
            )));
        }
        match self.holes.chars().chain(free.chars()).find(|&mark| mark != EMPTY && items::is_punctuation(mark)) {
            Some(mark) => {
                Err(Error::invalid(format!("{} separates cells, so it cannot mark one", quoted(&mark.to_string()))))
            }
            None => Ok(self),
        }
    }

    /// Whether the user has said what this character means.
    fn is_chosen(&self, mark: char) -> bool {
        self.holes.contains(mark) || self.free.as_ref().is_some_and(|free| free.contains(mark))
    }

    fn meaning(&self, mark: char) -> Option<Meaning> {
        if self.holes.contains(mark) {
            Some(Meaning::Hole)
        } else if self.free.as_deref().unwrap_or(Self::FREE).contains(mark) {
            Some(Meaning::Free)
        } else {
            Self::HOLES.contains(mark).then_some(Meaning::Hole)
        }
    }

    /// Reads a board with holes and given steps, of up to 2^24 cells.
    ///
    /// # Errors
    /// If the text cannot be read, mixes two free marks, repeats a step, or passes a limit.
    pub fn board(&self, input: impl Read) -> Result<Board, Error> {
        board::read(self, input)
    }

    /// Reads a numbered grid or a list of cells, of up to 2^28 cells, in memory that follows the
    /// cells and not the text. A given `board` is the one to cover, whatever holes the file shows. With
    /// neither that nor a [`size`](Self::size), a list is held against the smallest board that contains it.
    ///
    /// # Errors
    /// If the text cannot be read, can be read in two ways, or passes a limit.
    pub fn tour(&self, input: impl Read, board: Option<&Board>) -> Result<TourFile, Error> {
        let sized = self.size.map(Board::new);
        attempt::read(
            self,
            input,
            tour_file::Expected { board: board.or(sized.as_ref()), takes_holes: board.is_none() },
        )
    }
}
