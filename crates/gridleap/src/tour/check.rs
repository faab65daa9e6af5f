//! Checks someone's tour and names its first fault. It uses nothing that builds tours.

use super::{Reason, ReasonKind, Request};
use crate::message::counted;
use crate::{Board, Cell, Error, Piece, Size};

/// A tour, or a try at one, as someone wrote it down.
///
/// ```
/// use gridleap::tour::{Attempt, ReasonKind, Request};
/// use gridleap::{Piece, Size};
///
/// let size = Size::new(3, 4)?;
/// let attempt = Attempt::from_grid(size, vec![1, 4, 7, 10, 8, 11, 2, 5, 3, 6, 9, 12])?;
/// assert!(Request::new(size, Piece::knight()).check(&attempt).is_ok());
/// let fault = Request::new(size, Piece::pen()).check(&attempt).unwrap_err();
/// assert_eq!(fault.kind(), ReasonKind::BadLeap);
/// # Ok::<(), gridleap::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) written: Written,
    /// Whether the writer numbered from 0, so that messages should too.
    pub(crate) from_zero: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    List(Vec<Cell>),
    Grid(Size, Vec<u32>),
}

impl Attempt {
    /// The most cells that are checked.
    pub(crate) const MOST_CELLS: u64 = 1 << 28;

    /// The cells in order. The list may end by returning to its first cell.
    pub fn from_cells(cells: Vec<Cell>) -> Self {
        Self { written: Written::List(cells), from_zero: false }
    }

    /// The step of each cell in reading order, from 1, with 0 where there is none.
    ///
    /// # Errors
    /// If the steps are not as many as the cells, or more than 2^28.
    pub fn from_grid(size: Size, steps: Vec<u32>) -> Result<Self, Error> {
        if size.area() > Self::MOST_CELLS {
            return Err(Error::limit(format!(
                "a grid to check has at most {} cells, and this is {size}",
                Self::MOST_CELLS
            )));
        }
        if steps.len() as u64 != size.area() {
            return Err(Error::invalid(format!("a {size} grid has {} cells, not {}", size.area(), steps.len())));
        }
        Ok(Self { written: Written::Grid(size, steps), from_zero: false })
    }

    /// Makes this cell of a grid the first step, which its writer called 0.
    pub(crate) fn count_from_zero(&mut self, zero: Cell) {
        if let Written::Grid(size, steps) = &mut self.written {
            steps.iter_mut().for_each(|step| *step += u32::from(*step > 0));
            steps[size.index(zero)] = 1;
            self.from_zero = true;
        }
    }

    /// The reverse: takes the first step of such a grid out.
    pub(crate) fn count_from_one(&mut self) {
        if let Written::Grid(_, steps) = &mut self.written {
            steps.iter_mut().for_each(|step| *step = step.saturating_sub(1));
            self.from_zero = false;
        }
    }
}

/// What is known of a tour that has passed its check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Valid {
    /// Whether there are at least three cells and the last is a leap from the first.
    pub closed: bool,
    /// The first cell.
    pub start: Cell,
    /// The last cell.
    pub end: Cell,
}

impl Request {
    /// Whether the attempt is a tour that meets this request. Time and memory follow its cells.
    ///
    /// # Errors
    /// The first fault, with its steps and cells. Where the tour is right for another named piece,
    /// the sentence says so.
    pub fn check(&self, attempt: &Attempt) -> Result<Valid, Reason> {
        let examiner = Examiner { request: self, zero: u64::from(attempt.from_zero) };
        match &attempt.written {
            Written::List(cells) => examiner.list(cells),
            Written::Grid(size, steps) => examiner.grid(*size, steps),
        }
    }
}

struct Examiner<'a> {
    request: &'a Request,
    /// What to take off a step to get the number that the writer used.
    zero: u64,
}

impl Examiner<'_> {
    fn board(&self) -> &Board {
        &self.request.board
    }

    fn list(&self, cells: &[Cell]) -> Result<Valid, Reason> {
        let returns =
            cells.len() > 3 && cells[0] == cells[cells.len() - 1] && cells.len() as u64 > self.board().free_count();
        let cells = &cells[..cells.len() - usize::from(returns)];
        let repeat = first_repeat(cells, self.board().size());
        let fault = repeat.map(|(earlier, later)| {
            Reason::new(ReasonKind::Repeated, &[cells[later]], |w| {
                format!("{} is visited twice, at steps {} and {}", w.cell(cells[later]), earlier + 1, later + 1)
            })
        });
        let sound = &cells[..repeat.map_or(cells.len(), |repeat| repeat.1)];
        self.walk(sound.iter().copied(), fault, returns)
    }

    fn grid(&self, size: Size, steps: &[u32]) -> Result<Valid, Reason> {
        if size != self.board().size() {
            let board = self.board().size();
            return Err(Reason::new(ReasonKind::OffBoard, &[], |_| {
                format!("the grid is {size}, but the board is {board}")
            }));
        }
        // Where each step stands, the lowest step that stands twice, and the highest of all.
        let mut places = vec![u32::MAX; steps.len()];
        let (mut twice, mut highest) = (None::<(u32, u32)>, 0);
        for (place, &step) in (0..).zip(steps).filter(|&(_, &step)| step > 0) {
            highest = highest.max(step);
            match places.get_mut(step as usize - 1) {
                Some(slot) if *slot == u32::MAX => *slot = place,
                Some(_) if twice.is_none_or(|(lowest, _)| step < lowest) => twice = Some((step, place)),
                _ => {}
            }
        }
        let present = places.iter().position(|&place| place == u32::MAX).unwrap_or(places.len());
        let cell = |place: u32| size.cell(place as usize);
        let missing = (present < highest as usize).then(|| present as u64 + 1 - self.zero);
        let also = |text: String| missing.map_or(String::new(), |_| text);
        let (sound, fault) = match (twice, missing) {
            (Some((step, place)), _) => {
                let cells = [cell(places[step as usize - 1]), cell(place)];
                let also = also(format!(", and step {} is missing", missing.unwrap_or(0)));
                let fault = Reason::new(ReasonKind::Repeated, &cells, |w| {
                    format!(
                        "step {} stands twice, at {} and at {}{also}",
                        u64::from(step) - self.zero,
                        w.cell(cells[0]),
                        w.cell(cells[1])
                    )
                });
                (present.min(step as usize - 1), Some(fault))
            }
            (None, Some(missing)) => {
                let highest = u64::from(highest) - self.zero;
                let sentence = |_| format!("step {missing} is missing, though the numbers go up to {highest}");
                (present, Some(Reason::new(ReasonKind::Missing, &[], sentence)))
            }
            (None, None) => (present, None),
        };
        self.walk(places[..sound].iter().map(|&place| cell(place)), fault, false)
    }

    /// Follows different cells from step 1. `then` is the fault that comes after them, if any.
    fn walk(
        &self,
        cells: impl Iterator<Item = Cell> + Clone,
        then: Option<Reason>,
        returns: bool,
    ) -> Result<Valid, Reason> {
        let Request { board, piece, closed, ends, .. } = self.request;
        let (mut count, mut first, mut last) = (0, None, None);
        let mut given = board.given_steps().peekable();
        for cell in cells.clone() {
            count += 1;
            let number = count - self.zero;
            if !board.is_free(cell) {
                let place = if board.size().contains(cell) {
                    "a hole".into()
                } else {
                    format!("off the {} board", board.size())
                };
                return Err(Reason::new(ReasonKind::OffBoard, &[cell], |w| {
                    format!("step {number}, at {}, is {place}", w.cell(cell))
                }));
            }
            if let Some(from) = last.filter(|&from| !piece.joins(from, cell)) {
                let suits = |other: &Piece| cells.clone().zip(cells.clone().skip(1)).all(|(a, b)| other.joins(a, b));
                let whole = then.is_none() && cells.clone().count() as u64 == board.free_count();
                let other =
                    Piece::named().filter(|other| whole && suits(other)).min_by_key(|other| other.leaps().len());
                return Err(bad_leap(piece, number, [from, cell], other));
            }
            let fixed = [
                given.next_if(|given| given.0 == count).map(|given| given.1),
                ends[0].filter(|_| count == 1),
                ends[1].filter(|_| count == board.free_count()),
            ];
            if let Some(wanted) = fixed.into_iter().flatten().find(|&wanted| wanted != cell) {
                return Err(Reason::new(ReasonKind::GivenSteps, &[cell, wanted], |w| {
                    format!("step {number} is at {}, but it is given at {}", w.cell(cell), w.cell(wanted))
                }));
            }
            (first, last) = (first.or(Some(cell)), Some(cell));
        }
        then.map_or(Ok(()), Err)?;
        let Some((start, end)) = first.zip(last).filter(|_| count == board.free_count()) else {
            return Err(self.unfinished(count, last, cells));
        };
        let closes = count >= 3 && piece.joins(end, start);
        if (*closed || returns) && !closes {
            return Err(Reason::new(ReasonKind::NotClosed, &[end, start], |w| {
                let (last, first) = (count - self.zero, 1 - self.zero);
                let why = if count < 3 { "a closed tour has at least 3 cells" } else { "that is no leap" };
                format!(
                    "the tour is open: step {last} is at {} and step {first} at {}, and {why}",
                    w.cell(end),
                    w.cell(start)
                )
            }));
        }
        Ok(Valid { closed: closes, start, end })
    }

    fn unfinished(&self, count: u64, last: Option<Cell>, visited: impl Iterator<Item = Cell>) -> Reason {
        let board = self.board();
        let Some(last) = last else {
            return Reason::new(ReasonKind::Unfinished, &[], |_| "no cell has a step yet".into());
        };
        let mut onward: Vec<Cell> =
            self.request.piece.neighbours(board.size(), last).filter(|&cell| board.is_free(cell)).collect();
        visited.for_each(|cell| onward.retain(|&next| next != cell));
        let left = counted(board.free_count() - count, "cell");
        Reason::new(ReasonKind::Unfinished, &[last], |w| {
            let outlook = onward
                .first()
                .map_or("and there is no leap left".into(), |&next| format!("and it could go on to {}", w.cell(next)));
            format!(
                "the game is only unfinished: every leap is right up to step {} at {}, with {left} to go, {outlook}",
                count - self.zero,
                w.cell(last)
            )
        })
    }
}

fn bad_leap(piece: &Piece, step: u64, [from, to]: [Cell; 2], other: Option<Piece>) -> Reason {
    let (rows, cols) =
        (counted(from.row.abs_diff(to.row).into(), "row"), counted(from.col.abs_diff(to.col).into(), "column"));
    Reason::new(ReasonKind::BadLeap, &[from, to], |w| {
        let hint = other.as_ref().map_or(String::new(), |other| {
            format!("; it is a valid tour for {}: try {} {other}", other.noun(), w.option("piece"))
        });
        format!(
            "from step {} at {} to step {step} at {} is {rows} and {cols}, which is no leap of {}{hint}",
            step - 1,
            w.cell(from),
            w.cell(to),
            piece.noun()
        )
    })
}

/// The two places of the cell that is first to come again.
fn first_repeat(cells: &[Cell], size: Size) -> Option<(usize, usize)> {
    let later = if size.area() <= 64 * cells.len() as u64 {
        let mut seen = fixedbitset::FixedBitSet::with_capacity(size.area() as usize);
        cells.iter().position(|&cell| size.contains(cell) && seen.put(size.index(cell)))?
    } else {
        let mut seen = rustc_hash::FxHashSet::default();
        cells.iter().position(|&cell| !seen.insert(cell))?
    };
    Some((cells.iter().position(|&cell| cell == cells[later])?, later))
}
