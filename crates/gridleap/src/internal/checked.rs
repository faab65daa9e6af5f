//! The verdict on a tour's file. Only what is plainly an attempt at a tour is called invalid: for anything
//! else the fault may well lie in how it was read, so the file is refused.

use rustc_hash::FxHashSet;

use super::Stated;
use crate::engine::reason::{Reason, ReasonKind};
use crate::files::TourFile;
use crate::games::{Attempt, Valid, Written};
use crate::message::{Message, Wording};
use crate::tours::Request;
use crate::{Cell, Error, Piece, Size};

/// So many cells of a list show what it is.
const SAMPLED_CELLS: usize = 1 << 16;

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
    /// How many holes are only zeros in an array.
    pub zeros_as_holes: u64,
    /// The wording that counts cells as the file does.
    pub wording: Wording,
}

/// Checks a whole tour, by its file's piece unless one is stated.
pub fn check(file: TourFile, stated: &Stated) -> Result<Checked, Error> {
    let checked = check_game(file, stated)?;
    if checked.verdict.as_ref().is_err_and(|fault| fault.kind() == ReasonKind::Unfinished && fault.cells().is_empty()) {
        return Err(not_an_attempt(&checked.reading, "it has no steps"));
    }
    Ok(checked)
}

/// The same for a game so far, which may have no steps yet.
pub fn check_game(file: TourFile, stated: &Stated) -> Result<Checked, Error> {
    let stated = Stated {
        piece: stated.piece.clone().or(file.piece),
        closed: stated.closed.or(file.closed.then_some(true)),
        has_drawn_walls: stated.has_drawn_walls || file.has_drawn_walls,
        ..stated.clone()
    };
    let TourFile { attempt, board, reading, zeros_as_holes, .. } = file;
    let request = stated.request_for_game(board)?;
    let verdict = request.check(&attempt);
    if let Err(fault) = &verdict {
        if file.is_bare_numbers && fault.kind() != ReasonKind::Unfinished {
            let doubt = match &attempt.written {
                Written::Grid(size, steps) => doubt_of_grid(*size, steps),
                Written::List(cells) => doubt_of_list(cells, &request),
            };
            doubt.map_or(Ok(()), |doubt| Err(not_an_attempt(&reading, doubt)))?;
        }
        if let Some(zero) = file.lone_zero {
            require_clear_zero(zero, zeros_as_holes > 0, fault)?;
        }
    }
    let wording = if file.cells_from_zero { Wording::CommandLineFromZero } else { Wording::CommandLine };
    Ok(Checked { request, attempt, verdict, reading, zeros_as_holes, wording })
}

fn not_an_attempt(reading: &str, doubt: &str) -> Error {
    Error::unreadable(format!("this is not plainly a tour or a game: read as {reading}, {doubt}"))
}

/// Refuses a fault that another meaning of a grid's only 0 could mend.
fn require_clear_zero(zero: Cell, is_hole: bool, fault: &Reason) -> Result<(), Error> {
    let is_at_ends = matches!(fault.kind(), ReasonKind::NotClosed | ReasonKind::GivenSteps | ReasonKind::Symmetry);
    let is_first_leap = matches!(fault.kind(), ReasonKind::BadLeap | ReasonKind::Wall) && fault.cells().contains(&zero);
    if !is_at_ends && !is_first_leap {
        return Ok(());
    }
    Err(Error::unreadable(Message::new(|w| {
        let (zero, fault) = (w.cell(zero), fault.sentence(w));
        if is_hole {
            return format!(
                "the 0 at {zero} may be the first step, and then give {}; if a hole, {fault}",
                w.option("size")
            );
        }
        let (hole, free) = (w.option("hole"), w.option("free"));
        format!(
            "the 0 at {zero} may be a hole, a cell not yet visited or the first step; \
             say {hole} 0 or {free} 0 for the first two; if the first step, then {fault}"
        )
    })))
}

fn doubt_of_grid(size: Size, steps: &[u32]) -> Option<&'static str> {
    if size.rows().min(size.cols()) == 1 {
        return Some(
            "it is one line of numbers, which may be indices of cells or a whole board; give rows of steps, or pairs",
        );
    }
    let mut is_written = fixedbitset::FixedBitSet::with_capacity(steps.len() + 1);
    is_written.extend(steps.iter().map(|&step| step as usize).filter(|&step| step <= steps.len()).chain([0]));
    let following = is_written.ones().filter(|&step| step > 0 && is_written[step - 1]).count();
    let written = steps.iter().filter(|&&step| step > 0).count();
    (2 * following <= written).then_some("most of its numbers do not follow another as steps do")
}

fn doubt_of_list(cells: &[Cell], request: &Request) -> Option<&'static str> {
    let sample = &cells[..cells.len().min(SAMPLED_CELLS)];
    let board = request.board();
    let corner = Some(&board.size().last());
    if cells.first() == corner && cells[1..].contains(&cells[0]) {
        return Some("its first line may be the board's size; if so, drop that line");
    }
    let different = FxHashSet::from_iter(sample.iter().filter(|&&cell| board.is_free(cell))).len();
    let leaps = |piece: &Piece| sample.windows(2).filter(|pair| piece.joins(pair[0], pair[1])).count();
    let is_path = Piece::named().chain([request.piece().clone()]).any(|piece| 2 * leaps(&piece) + 1 >= sample.len());
    let is_plain = 2 * different > sample.len() && (is_path || 2 * cells.len() as u64 >= board.free_count());
    (!is_plain).then_some("its cells neither cover the board nor follow each other by leaps")
}
