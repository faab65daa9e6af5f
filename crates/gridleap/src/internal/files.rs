//! Joins what a file says to what the user has stated beside it.

use std::io::Read;

use crate::antinodes::Antennas;
use crate::message::{Message, Wording};
use crate::text::read::{antennas, map};
use crate::text::{BoardFile, Reader, TourFile};
use crate::tour::{Attempt, Reason, Request, Valid};
use crate::{Cell, Error, Piece, Size};

/// What the user has said in flags or arguments.
#[derive(Clone, Debug, Default)]
pub struct Stated {
    /// The piece.
    pub piece: Option<Piece>,
    /// Whether the tour must be closed.
    pub closed: Option<bool>,
    /// The first cell.
    pub start: Option<Cell>,
    /// The last cell.
    pub end: Option<Cell>,
}

impl Stated {
    /// What a board's file says.
    pub fn of(file: &BoardFile) -> Self {
        Self { piece: file.piece.clone(), closed: file.closed, start: file.start, end: file.end }
    }

    /// With what a board's file adds. They may not contradict each other.
    pub fn and(self, file: Self) -> Result<Self, Error> {
        let cell = |&cell: &Cell, w: Wording| w.cell(cell);
        Ok(Self {
            piece: agreed("piece", self.piece, file.piece, |piece, _| piece.to_string())?,
            closed: agreed("closed", self.closed, file.closed, |closed, _| closed.to_string())?,
            start: agreed("start", self.start, file.start, cell)?,
            end: agreed("end", self.end, file.end, cell)?,
        })
    }

    /// The request for a board; by the knight, unless a piece is named.
    pub fn request(&self, board: crate::Board) -> Result<Request, Error> {
        let request = Request::new(board, self.piece.clone().unwrap_or_default()).closed(self.closed == Some(true));
        let request = self.start.into_iter().try_fold(request, Request::start)?;
        self.end.into_iter().try_fold(request, Request::end)
    }
}

fn agreed<T: PartialEq>(
    key: &str,
    stated: Option<T>,
    filed: Option<T>,
    show: impl Fn(&T, Wording) -> String,
) -> Result<Option<T>, Error> {
    match (stated, filed) {
        (Some(stated), Some(filed)) if stated != filed => Err(Error::invalid(Message::new(|w| {
            format!("{} contradicts the board, whose \"{key}\" is {}", w.option(key), show(&filed, w))
        }))),
        (stated, filed) => Ok(stated.or(filed)),
    }
}

/// The verdict on a tour's file.
pub struct Checked {
    /// What the tour was held against.
    pub request: Request,
    /// The steps, as they were read.
    pub attempt: Attempt,
    /// What is known of the tour, or its first fault.
    pub verdict: Result<Valid, Reason>,
    /// A few words on how the file was read.
    pub reading: String,
    /// The wording that counts cells as the file does.
    pub wording: Wording,
}

/// Checks a file, by its own piece unless one is stated. Where it is at fault only if its one 0 is
/// read in one of two ways, it is never called invalid.
pub fn check(mut file: TourFile, stated: &Stated) -> Result<Checked, Error> {
    let stated = Stated { piece: stated.piece.clone().or(file.piece.take()), ..stated.clone() };
    let wording = if file.cells_from_zero { Wording::CommandLineFromZero } else { Wording::CommandLine };
    let judge = |TourFile { attempt, board, reading, .. }| {
        let request = stated.request(board)?;
        Ok(Checked { verdict: request.check(&attempt), attempt, request, reading, wording })
    };
    let Some(zero) = file.lone_zero else { return judge(file) };
    let first: Checked = judge(file.clone())?;
    let Err(fault) = &first.verdict else { return Ok(first) };
    let was_hole = !file.board.is_free(zero);
    match file.with_zero_otherwise(zero).and_then(judge) {
        Ok(second) if second.verdict.is_ok() && was_hole => Ok(second),
        Ok(second) if second.verdict.is_ok() => Err(Error::unreadable(Message::new(|w| {
            let fault = fault.sentence(w);
            let flag = w.option("hole");
            format!(
                "the 0 at {} may be a hole or the first step; if a hole, say so with {flag} 0; if the first step, then {fault}",
                w.cell(zero)
            )
        }))),
        _ => Ok(first),
    }
}

/// A map of antennas, within the reader's memory.
pub fn parse_map(reader: &Reader, map: &[u8]) -> Result<Antennas, Error> {
    map::parse_map_within(map, &reader.memory)
}

/// A list of antennas, within the reader's memory.
pub fn read_antenna_list(reader: &Reader, input: impl Read, size: Size) -> Result<Antennas, Error> {
    antennas::read_list_within(input, size, &reader.memory)
}
