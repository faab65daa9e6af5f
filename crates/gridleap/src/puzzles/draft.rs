//! One try at a puzzle: a tour with every clue shown, from which clues are taken away while its level can still finish it.
//!
//! The rules are sound, so a puzzle that they finish has one solution.

use super::reasoning::{Grid, Lines, Numbers};
use super::solver::{Grade, Solver, level_of};
use super::thinning::{Clued, Group, Mark, thin};
use super::{Clues, Kind, Level, Puzzle, Setter};
use crate::engine::graph::Node;
use crate::engine::model::{Problem, Symmetry};
use crate::engine::random::Rng;
use crate::engine::reason::Halt;
use crate::sorting::sort_by_rank;
use crate::tours::{Request, solve};
use crate::{Cell, Control};

/// A Rikudo begins with a diamond on one in so many moves of its solution.
const JOIN_ODDS: usize = 2;
/// It must keep one for so many cells, or it would be a Hidato in all but name.
const CELLS_PER_JOIN: usize = 10;

pub(super) struct Draft<'a> {
    setter: &'a Setter,
    /// The setter's, with any walls that this puzzle gets.
    request: &'a Request,
    problem: Problem,
    path: &'a [Cell],
    grid: Grid,
    control: &'a Control,
}

/// A puzzle, and how many steps of its solution are of its level. For expert, only what-ifs count.
pub(super) struct Graded {
    pub puzzle: Puzzle,
    pub steps: usize,
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        setter: &'a Setter,
        request: &'a Request,
        path: &'a [Cell],
        control: &'a Control,
    ) -> Result<Self, Halt> {
        let problem = request.problem()?;
        Ok(Self { setter, request, grid: Grid::new(&problem, path, control)?, problem, path, control })
    }

    /// `None` if the puzzle comes out at another level, or of another kind.
    pub(super) fn finish(&self, rng: &mut Rng) -> Result<Option<Graded>, Halt> {
        let Self { setter, grid, control, .. } = self;
        let ends = [self.path[0], self.path[self.path.len() - 1]].map(|cell| grid.node(cell));
        let shows_ends = !setter.hides_ends || setter.kind.clues() == Clues::Order;
        let mut groups = self.groups(rng);
        rng.shuffle(&mut groups);
        let has_end = |group: &Group| shows_ends && ends.iter().any(|&end| group.contains(&Mark::Number(end)));
        let (given, mut groups): (Vec<Group>, Vec<Group>) = groups.into_iter().partition(has_end);
        let kept = match setter.kind.clues() {
            Clues::Steps => {
                // The clues that settle most stay, so fewer are needed. A number says more than a join, so joins go last.
                sort_by_rank(&mut groups, |group| {
                    group
                        .iter()
                        .map(|&mark| self.reversals_through(mark))
                        .sum::<Option<usize>>()
                        .map_or(u64::MAX, |sum| sum as u64)
                });
                thin(&Numbers::new(grid, &self.problem).with(&given.concat()), &groups, setter.level, control)?
            }
            Clues::Order => {
                thin(&Lines::new(grid, Some(ends), ends.into()).with(&given.concat()), &groups, setter.level, control)?
            }
        };
        self.grade(&[given, kept].concat().concat())
    }

    /// The level is that of the steps which `explain` takes.
    fn grade(&self, marks: &[Mark]) -> Result<Option<Graded>, Halt> {
        let Self { setter, grid, control, .. } = self;
        let mut numbers =
            Vec::from_iter(marks.iter().filter_map(|mark| Some(grid.right_number(mark.numbered()?).into())));
        numbers.sort_unstable();
        numbers.dedup();
        let joins = marks.iter().filter_map(|mark| Some(mark.join()?.map(|node| grid.cell(node))));
        let request = setter.kind.clues().add(self.request, self.path, &numbers, joins);
        if setter.kind == Kind::Rikudo
            && request.rules.joins.len() < self.path.len() / CELLS_PER_JOIN
            && !setter.has_symmetric_clues
        {
            return Ok(None);
        }
        let problem = request.problem()?;
        let grades = Solver::new(&request, &problem, grid).finish(None, control)?;
        if level_of(&grades) != setter.level || Kind::of(&request) != setter.kind {
            return Ok(None);
        }
        let solution = solve::listed(&problem, self.path.to_vec())?;
        let puzzle = Puzzle { kind: setter.kind, request, solution, level: setter.level };
        let counts = |grade: &&Grade| grade.level == setter.level && (grade.level < Level::Expert || grade.has_what_if);
        Ok(Some(Graded { puzzle, steps: grades.iter().filter(counts).count() }))
    }

    /// Every number, and for Rikudo some of the moves of the solution.
    fn groups(&self, rng: &mut Rng) -> Vec<Group> {
        let Self { setter, grid, .. } = self;
        let turned = |node: Node| grid.node(Symmetry::Half.turn(self.problem.size(), grid.cell(node)));
        let moves =
            self.path.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])].map(|cell| grid.node(cell)));
        let joins = moves.filter(|_| setter.kind == Kind::Rikudo).map(Mark::Join);
        // Few moves have an image that is a move too, so all of those are offered.
        let mut is_offered = |mark| match mark {
            Mark::Number(_) => true,
            Mark::Join([a, b]) if setter.has_symmetric_clues => grid.is_right_line(turned(a), turned(b)),
            Mark::Join(_) => rng.below(JOIN_ODDS) == 0,
        };
        let marks = (0..grid.len()).map(Mark::Number).chain(joins).filter(|&mark| is_offered(mark));
        Vec::from_iter(marks.filter_map(|mark| {
            let partner = match mark {
                _ if !setter.has_symmetric_clues => mark,
                Mark::Number(node) => Mark::Number(turned(node)),
                Mark::Join([a, b]) => Mark::Join([turned(b), turned(a)]),
            };
            (mark <= partner).then(|| if mark == partner { vec![mark] } else { vec![mark, partner] })
        }))
    }

    /// For a number: the short runs of the solution that could be walked backward, unless it is given.
    fn reversals_through(&self, mark: Mark) -> Option<usize> {
        const LONGEST_RUN: usize = 4;
        let (index, path) = (self.grid.right_number(mark.numbered()?) as usize - 1, self.path);
        let runs = (index.saturating_sub(LONGEST_RUN - 1).max(1)..=index)
            .flat_map(|first| (index..(first + LONGEST_RUN).min(path.len() - 1)).map(move |last| (first, last)));
        let joins = |a: usize, b: usize| self.problem.topology.joins(path[a], path[b]);
        Some(
            runs.filter(|&(first, last)| first + last != 2 * index && joins(first - 1, last) && joins(first, last + 1))
                .count(),
        )
    }
}
