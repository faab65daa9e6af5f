//! Hall sets made of whole rows of a narrow board.
//!
//! ```text
//! A . A . A .     On four rows, the knight's cells A leap only to the cells N, which are as
//! N . N . N .     many. A closed tour would have to alternate A and N, and never get out.
//! . N . N . N     This is Pósa's argument.
//! . A . A . A
//! ```
//!
//! Such sets are looked for among classes (a row and a colour), by matching each class to one
//! that it leaps to. The cost does not depend on the board's length.

use crate::engine::graph::members;
use crate::engine::model::Rectangle;
use crate::engine::reason::{Crowd, Group, Lines, Obstacle};
use crate::{Cell, Size};

/// A set of classes: bit `2 * row + colour`.
type Classes = u128;
const MOST_ROWS: u32 = Classes::BITS / 2;
/// On a board more leaps wide than this, the middle rows leave every class enough neighbours.
const WIDEST_IN_LEAPS: u32 = 4;
/// A reason lists its cells on boards of up to this many.
const MOST_LISTED: u64 = 10_000;

pub(super) fn rectangle(rectangle: &Rectangle) -> Result<(), Obstacle> {
    for (lines, size) in [(Lines::Rows, rectangle.size()), (Lines::Columns, rectangle.size().transposed())] {
        if size.rows() <= MOST_ROWS.min(WIDEST_IN_LEAPS * rectangle.piece().reach()) && size.cols() > 1 {
            let quotient = Quotient::new(rectangle, lines, size);
            for set in quotient.tight_sets() {
                quotient.judge(set)?;
            }
        }
    }
    Ok(())
}

/// This graph has a node for each class of cells.
struct Quotient<'a> {
    rectangle: &'a Rectangle,
    lines: Lines,
    /// Turned so that the lines are its rows.
    size: Size,
    /// Each class leaps to this set of classes.
    targets: Vec<Classes>,
}

fn set_of(classes: impl Iterator<Item = usize>) -> Classes {
    classes.fold(0, |set, class| set | 1 << class)
}

impl<'a> Quotient<'a> {
    fn new(rectangle: &'a Rectangle, lines: Lines, size: Size) -> Self {
        let rows = 0..i64::from(size.rows());
        let targets = |class: i64| {
            let moves = rectangle.piece().moves().iter();
            let fitting =
                moves.filter(|(down, right)| rows.contains(&(class / 2 + down)) && right.abs() < size.cols().into());
            set_of(fitting.map(|(down, right)| (2 * (class / 2 + down) + ((class + down + right) & 1)) as usize))
        };
        Self { rectangle, lines, size, targets: (0..2 * rows.end).map(targets).collect() }
    }

    fn neighbours(&self, classes: Classes) -> Classes {
        members(classes).fold(0, |set, class| set | self.targets[class])
    }

    /// Independent sets with no more neighbouring classes than members.
    fn tight_sets(&self) -> Vec<Classes> {
        let classes = 0..self.targets.len();
        let mut mates = vec![None; classes.len()];
        let unmatched = set_of(classes.clone().filter(|&class| !self.augment(class, &mut mates, &mut 0)));
        let closure = |mut set: Classes| {
            // Only the classes that have just been added can have new neighbours.
            let (mut added, mut around) = (set, 0);
            while added != 0 {
                let reached = self.neighbours(added) & !around;
                around |= reached;
                added = set_of(members(reached).filter_map(|class| mates[class])) & !set;
                set |= added;
            }
            set & !around
        };
        classes.map(|class| 1 << class).chain([unmatched]).map(closure).filter(|&set| set != 0).collect()
    }

    /// Matches one more class by an augmenting path, as in Kuhn's algorithm.
    fn augment(&self, class: usize, mates: &mut [Option<usize>], seen: &mut Classes) -> bool {
        for target in members(self.targets[class]) {
            let is_new = *seen >> target & 1 == 0;
            *seen |= 1 << target;
            if is_new && mates[target].is_none_or(|rival| self.augment(rival, mates, seen)) {
                mates[target] = Some(class);
                return true;
            }
        }
        false
    }

    fn holds(&self, classes: Classes, cell: Cell) -> bool {
        let line = if self.lines == Lines::Rows { cell.row } else { cell.col };
        classes >> (2 * line + cell.colour() as u32) & 1 == 1
    }

    fn count(&self, classes: Classes) -> u64 {
        let starts_row = |class: usize| u64::from(class % 2 == class / 2 % 2);
        members(classes).map(|class| (u64::from(self.size.cols()) + starts_row(class)) / 2).sum()
    }

    fn judge(&self, set: Classes) -> Result<(), Obstacle> {
        let rectangle = self.rectangle;
        let around = self.neighbours(set);
        let ends_around = rectangle.givens.iter().filter(|given| !rectangle.closed && self.holds(around, given.cell));
        let unlisted = |classes| Group { count: self.count(classes), cells: Vec::new(), lines: None };
        let mut crowd = Crowd {
            members: unlisted(set),
            ends: rectangle.most_ends_in(|cell| self.holds(set, cell)),
            settled: 0,
            neighbours: unlisted(around),
            capacity: 2 * u128::from(self.count(around)) - ends_around.count() as u128,
            kept: 0,
            other_leaps: Vec::new(),
        };
        if !crowd.is_short() && self.count(set | around) < self.size.area() {
            crowd.kept = 1 + u64::from(rectangle.closed);
        }
        if !crowd.is_short() {
            return Ok(());
        }
        Err(Obstacle::Crowd(Box::new(Crowd { members: self.group(set), neighbours: self.group(around), ..crowd })))
    }

    fn group(&self, classes: Classes) -> Group {
        let listed = if self.size.area() <= MOST_LISTED { usize::MAX } else { 0 };
        let cells = self.rectangle.topology.cells().take(listed).filter(|&cell| self.holds(classes, cell));
        let colours = (0..self.size.rows()).map(|line| [0, 1].map(|colour| classes >> (2 * line + colour) & 1 == 1));
        Group { count: self.count(classes), cells: cells.collect(), lines: Some((self.lines, colours.collect())) }
    }
}
