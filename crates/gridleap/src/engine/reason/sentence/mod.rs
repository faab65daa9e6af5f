//! A no in words: a short argument, one idea to a sentence, that ends in its conclusion.
//!
//! It names a few cells at most. The others are in the reason's data, and in its picture.

mod colours;
mod counts;
mod forced;
mod parts;
mod steps;

use std::cell::Cell as Counter;

use super::context::{Context, Keeps};
use super::{Extent, Lines, Obstacle, Reason};
use crate::Cell;
use crate::engine::model::Symmetry;
use crate::message::{MOST_NAMED, counted, listed};
use crate::wording::Wording;

/// Lists are cut shorter until the whole names few enough cells.
pub(super) fn of(reason: &Reason, obstacle: &Obstacle, wording: Wording) -> String {
    let mut words = String::new();
    for longest_list in (0..=MOST_NAMED).rev() {
        let writer = Writer::new(reason, wording, longest_list);
        words = writer.argument(reason, obstacle);
        if writer.named.get() <= MOST_NAMED {
            break;
        }
    }
    words
}

struct Writer<'a> {
    context: &'a Context,
    wording: Wording,
    /// "leap", or "move" for a piece that goes to the next cell.
    leap: &'static str,
    /// "tour", or "path" in a puzzle.
    tour: &'static str,
    /// What follows "leap" where some leaps are used up.
    left: &'static str,
    is_under_way: bool,
    /// Of more cells than this, only the first is named.
    longest_list: usize,
    named: Counter<usize>,
}

impl<'a> Writer<'a> {
    fn new(reason: &'a Reason, wording: Wording, longest_list: usize) -> Self {
        let context = &reason.0.context;
        Self {
            context,
            wording: wording.bracketed(),
            leap: context.piece.a_leap(),
            tour: if context.is_puzzle { "path" } else { "tour" },
            left: if reason.0.is_under_way { " left" } else { "" },
            is_under_way: reason.0.is_under_way,
            longest_list,
            named: Counter::new(0),
        }
    }

    fn argument(&self, reason: &Reason, obstacle: &Obstacle) -> String {
        let (obstacle_words, conclusion) = (self.obstacle(obstacle), self.conclusion(reason, obstacle));
        if reason.forced().is_empty() {
            return format!("{obstacle_words}. So {conclusion}");
        }
        format!("{}. Then {obstacle_words}. So {conclusion}", self.forced(reason.forced()))
    }

    fn obstacle(&self, obstacle: &Obstacle) -> String {
        match *obstacle {
            Obstacle::TooSmallToClose { cell_count } => {
                format!("going there and straight back does not count as a loop. A loop needs 3 cells, and the board has {cell_count}")
            }
            Obstacle::Clash(clash) => self.clash(clash),
            Obstacle::NoLeapBetween(steps) => self.too_far_apart(steps, 1),
            Obstacle::TooFarApart { steps, leaps } => self.too_far_apart(steps, leaps),
            Obstacle::ShortGap { first, last, ref cells } => self.short_gap(first, last, cells),
            Obstacle::OutOfReach { cell, ref detours } => self.out_of_reach(cell, detours),
            Obstacle::ColourCount(colouring) => self.colour_count(colouring),
            Obstacle::ColourOfStep { colouring, given, .. } => self.colour_of_step(colouring, given),
            Obstacle::ColoursOfSteps { colouring, steps } => self.colours_of_steps(colouring, steps),
            Obstacle::Unreachable { from, to, barrier } => self.unreachable(from, to, barrier),
            Obstacle::CutOff(ref cells) => self.cut_off(cells),
            Obstacle::FewLeaps { cell, neighbour } => self.few_leaps(cell, neighbour),
            Obstacle::Stuck { given, neighbour } => self.stuck(given, neighbour),
            Obstacle::DeadEnds(ref cells) => self.dead_ends(cells),
            Obstacle::Pockets(ref pockets) => self.pockets(pockets),
            Obstacle::Crowd(ref crowd) => self.crowd(crowd),
            Obstacle::Separator { ref cells, ref parts, most_parts } => self.separator(cells, parts.len(), most_parts),
            Obstacle::OutOfOrder { cells, earliest, step } => self.out_of_order(cells, earliest, step),
            Obstacle::ForcedSteps { ref placed, ref dead_end, .. } => self.forced_steps(placed, dead_end),
            Obstacle::BlockedLeg(cells) => self.blocked_leg(cells),
            Obstacle::Crossing(ref crossing) => self.crossing(crossing),
            Obstacle::BadJoin { cells, is_leap } => self.bad_join(cells, is_leap),
            Obstacle::TooManyJoins(cell) => self.too_many_joins(cell),
            Obstacle::JoinedLoop(ref cells) => self.joined_loop(cells),
            Obstacle::TurnedHole { symmetry, cells: [hole, free] } => format!(
                "a {symmetry} turn carries the hole {} to the free cell {}, so the turned tour would miss that cell",
                self.cell(hole),
                self.cell(free)
            ),
            Obstacle::TurnedCentre { symmetry: Symmetry::Half, centre } => format!(
                "a half turn leaves {} in place, so the loop leaves it by two arms that are turned copies of each other. \
                 To close the loop their ends must be one {} apart. But they lie opposite each other, and no such pair is that near",
                self.cell(centre),
                self.leap
            ),
            Obstacle::TurnedCentre { symmetry: Symmetry::Quarter, centre } => format!(
                "a quarter turn leaves {} in place, and carries each {leap} from there onto another. That would make four \
                 {leap}s at one cell, where a tour has two",
                self.cell(centre),
                leap = self.leap
            ),
            Obstacle::TurnedColour { symmetry, cells, steps } => self.turned_colour(symmetry, cells, steps),
            Obstacle::NoLoop(ref cells) => match cells.last() {
                Some(&last) => format!("no {}s through free cells lead on from {} and back round", self.leap, self.cell(last)),
                None => format!("on this board, the only way back to a cell is by the {}s that led away from it", self.leap),
            },
            Obstacle::Deduced(_) | Obstacle::Searched(Extent::Board) => {
                "we know of no short argument here, only of a search: it ruled out every way to number the board".into()
            }
            Obstacle::Searched(Extent::Corners) => {
                "we know of no short argument here, only of a search: it found no way to cover even the cells near the corners and the ends".into()
            }
        }
    }

    fn conclusion(&self, reason: &Reason, obstacle: &Obstacle) -> String {
        let Context { is_closed, keeps, is_partial, .. } = *self.context;
        let tour = match (is_partial, is_closed) {
            (true, true) => "loop",
            (true, false) => "path",
            (false, _) => self.tour,
        };
        let blames_board = match obstacle {
            Obstacle::TooSmallToClose { .. } | Obstacle::ColourCount(_) | Obstacle::Unreachable { .. } => !is_partial,
            Obstacle::CutOff(_) | Obstacle::FewLeaps { neighbour: None, .. } => !reason.0.is_under_way && !is_closed,
            _ => false,
        };
        let keeps = match (keeps, obstacle) {
            _ if blames_board => Keeps::Nothing,
            // The fault is among the moves so far, and not in how they go on.
            (Keeps::Game(_), Obstacle::TooFarApart { .. } | Obstacle::ColoursOfSteps { .. }) => Keeps::Steps,
            _ => keeps,
        };
        let does = match keeps {
            Keeps::Several => Some("keeps all that is asked".into()),
            Keeps::Nothing => None,
            Keeps::Start => Some("has this start".into()),
            Keeps::End => Some("has this end".into()),
            Keeps::Ends => Some("has these ends".into()),
            Keeps::Game(last) => Some(format!("goes on from step {last}")),
            Keeps::Steps => Some(format!("keeps the given {}s", self.step_noun())),
            Keeps::Order => Some("keeps this order".into()),
            Keeps::Joins => Some("keeps these joins".into()),
            Keeps::Symmetry => Some("has this symmetry".into()),
        };
        let is_closed_only = reason.is_of_closed_tours_only();
        let claim = match does {
            Some(does) if is_closed_only && !is_partial && keeps != Keeps::Symmetry => {
                format!("no {tour} that closes {does}")
            }
            Some(does) => format!("no {tour} {does}"),
            None if is_closed_only && !is_partial => format!("no {tour} can be closed"),
            None => format!("there is no {tour}"),
        };
        match *obstacle {
            Obstacle::ColourOfStep { instead: Some(instead), .. } => {
                format!("{claim}, though {} has the right colour", self.cell(instead))
            }
            _ if is_partial || !is_closed || keeps == Keeps::Symmetry => claim,
            _ if is_closed_only => format!("{claim}; this does not rule out an open one"),
            _ => format!("{claim}, open or closed"),
        }
    }

    /// "the knight", or in a puzzle "the path".
    fn mover(&self) -> String {
        if self.context.is_puzzle { "the path".into() } else { self.context.piece.noun() }
    }

    fn step_noun(&self) -> &'static str {
        if self.context.is_puzzle { "number" } else { "step" }
    }

    /// "step 5", or in a puzzle "5".
    fn step(&self, step: u64) -> String {
        if self.context.is_puzzle { step.to_string() } else { format!("step {step}") }
    }

    /// "3 leaps".
    fn leaps(&self, count: impl Into<u128>) -> String {
        counted(count, self.leap)
    }

    fn cell(&self, cell: Cell) -> String {
        self.named.set(self.named.get() + 1);
        self.wording.cell(cell)
    }

    fn list(&self, cells: &[Cell]) -> String {
        listed(cells.iter().map(|&cell| self.cell(cell)))
    }

    /// "(1,1)", "the 2 cells (1,1) and (3,4)", or "a set of 9 cells that includes (1,1)".
    fn cells(&self, cells: &[Cell]) -> String {
        match *cells {
            [cell] => self.cell(cell),
            _ if cells.len() <= self.longest_list => format!("the {} cells {}", cells.len(), self.list(cells)),
            _ => format!("a set of {} cells that includes {}", cells.len(), self.cell(cells[0])),
        }
    }

    /// "(1,1) and (3,4)", or "(1,1) and 8 more".
    fn some_of(&self, cells: &[Cell]) -> String {
        if cells.len() <= self.longest_list {
            self.list(cells)
        } else {
            format!("{} and {} more", self.cell(cells[0]), cells.len() - 1)
        }
    }

    /// "row 3", or "rows 1 and 4".
    fn lines(&self, lines: Lines, indices: &[u32]) -> String {
        let notation = self.wording.notation;
        let name = |&index: &u32| if lines == Lines::Rows { notation.row(index) } else { notation.col(index) };
        let plural = if indices.len() > 1 { "s" } else { "" };
        match *indices {
            [first, .., last] if indices.len() > 3 && (last - first) as usize + 1 == indices.len() => {
                format!("{}s {} to {}", lines.noun(), name(&first), name(&last))
            }
            _ => format!("{}{plural} {}", lines.noun(), listed(indices.iter().map(name))),
        }
    }
}
