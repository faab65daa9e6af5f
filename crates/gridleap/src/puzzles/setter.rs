//! Making puzzles: draw a tour, and take clues away while the rules of a level still finish it.
//!
//! The rules are sound, so a puzzle that they finish has one solution. More clues never make it harder, so
//! one pass leaves none that could go.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rustc_hash::FxHashSet;

use super::thinning::{Group, Mark, fewest_steps};
use super::{Clues, Kind, Puzzle};
use crate::engine::deduce::{Deducer, Level, State};
use crate::engine::graph::Model;
use crate::engine::model::{Problem, Symmetry};
use crate::engine::proof;
use crate::engine::random::{Rng, Variety};
use crate::engine::reason::Halt;
use crate::engine::sample::Sampler;
use crate::message::message;
use crate::tours::{Outcome, Request, solve};
use crate::{Cell, Control, Error, Undecided, UndecidedKind, parallel};

const MOST_PUZZLES: usize = 10_000;
/// After so many tries in a row with no new puzzle, the board is taken to have none. A large one gets fewer.
const TRIED_CELLS: u64 = 60_000;
const FEWEST_TRIES: u64 = 40;
/// A Zip puzzle begins with a wall on one in so many of the leaps that its solution does not make.
const WALL_ODDS: usize = 3;

/// Makes puzzles on the board of a request, whose seed picks them. What the request gives stays given.
///
/// ```
/// use gridleap::tour::{Level, Request};
/// use gridleap::{Control, Size};
///
/// let setter = Request::new(Size::square(6)?, "hidato".parse()?).setter().level(Level::Hard);
/// let puzzles = setter.make(2, &Control::new())?.found().unwrap();
/// assert_eq!(puzzles[1].request.counter().total(&Control::new())?, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Setter {
    request: Request,
    level: Level,
    kind: Kind,
    has_symmetric_clues: bool,
}

impl Request {
    /// Sets up the making of puzzles: medium ones with given steps, unless it is told otherwise.
    pub fn setter(&self) -> Setter {
        let kind = Kind::with_steps_of(self.piece());
        Setter { request: self.clone(), level: Level::Medium, kind, has_symmetric_clues: false }
    }
}

impl Setter {
    /// The level that each puzzle needs.
    pub fn level(mut self, level: Level) -> Self {
        self.level = level;
        self
    }

    /// The kind of puzzle. If it has a piece of its own, that replaces the request's.
    pub fn kind(mut self, kind: Kind) -> Self {
        self.request.rules.piece = kind.piece().or(self.request.rules.piece);
        self.zip(kind == Kind::Zip)
    }

    /// Whether the clues are those of Zip, whatever the piece: a start, an end, cells to reach in order, and walls.
    pub fn zip(mut self, is_zip: bool) -> Self {
        self.kind = if is_zip { Kind::Zip } else { Kind::with_steps_of(self.request.piece()) };
        self
    }

    /// Whether the clues stand so that a half turn of the board leaves their places unchanged.
    pub fn symmetric_clues(mut self, has_symmetric_clues: bool) -> Self {
        self.has_symmetric_clues = has_symmetric_clues;
        self
    }

    /// So many different puzzles, made on all cores. A seed gives the same ones on every machine, and
    /// the same first ones whatever the count.
    ///
    /// It is impossible where the board has no tour, and undecided where many tries give no puzzle of the level.
    ///
    /// # Errors
    /// For more than 2,500 cells or 10,000 puzzles, for [`Level::Beyond`], for a request with an order or a symmetry,
    /// for Zip on a board that has given steps, and for symmetric clues where the holes are not symmetric.
    pub fn make(&self, count: usize, control: &Control) -> Result<Outcome<Vec<Puzzle>>, Error> {
        let board = &self.request.board;
        super::require_small(board.size())?;
        self.kind.clues().admit(&self.request)?;
        if count > MOST_PUZZLES {
            return Err(Error::limit(format!("up to {MOST_PUZZLES} puzzles are made at once, not {count}")));
        } else if self.level == Level::Beyond {
            return Err(Error::invalid("puzzles are made for the levels easy, medium, hard and expert"));
        } else if self.has_symmetric_clues && board.holes().any(|hole| board.is_free(self.turned(hole))) {
            return Err(Error::invalid("symmetric clues need a board that a half turn leaves unchanged"));
        }
        Ok(Outcome::of(self.request.problem().map_err(Halt::from).and_then(|problem| {
            self.batch(&problem, count, control).map_err(|halt| proof::explain(&problem, halt, control))
        })))
    }

    fn turned(&self, cell: Cell) -> Cell {
        Symmetry::Half.turn(self.request.board.size(), cell)
    }

    fn batch(&self, problem: &Problem, count: usize, control: &Control) -> Result<Vec<Puzzle>, Halt> {
        let none_left = |made: usize| {
            let what = if made == 0 { "no".into() } else { format!("only {made}") };
            Undecided::new(
                UndecidedKind::Stuck,
                format!(
                    "many tries gave {what} {} puzzles on this board; try another level, or a larger board",
                    self.level
                ),
            )
        };
        proof::at_once(problem)?;
        if problem.length() < 2 {
            return Err(none_left(0).into());
        }
        let seeds = &mut Rng::new(self.request.seed);
        let sampler = Sampler::new(problem, Variety::of_seed(self.request.seed), seeds, control)?;
        // The parts of the work have their own idea of progress.
        let quiet = control.without_progress();
        let done = AtomicU64::new(0);
        let mut puzzles = Vec::new();
        let mut known = FxHashSet::default();
        let mut failures = 0;
        while puzzles.len() < count {
            let seeds = Vec::from_iter((0..count - puzzles.len()).map(|_| seeds.bits()));
            let attempts = parallel::map(seeds.into_iter(), true, |seed| {
                control.check()?;
                let rng = &mut Rng::new(seed);
                let attempt = sampler.draw(rng, &quiet).and_then(|path| self.attempt(problem, &path, rng, &quiet));
                let made = done.fetch_add(u64::from(matches!(attempt, Ok(Some(_)))), Relaxed);
                control.report(made as f64 / count as f64);
                attempt
            });
            for attempt in attempts {
                let attempt = attempt.map_err(|halt| with_tally(halt, puzzles.len(), count))?;
                let new = attempt.filter(|puzzle| known.insert(puzzle.request.clone()));
                failures = if new.is_some() { 0 } else { failures + 1 };
                puzzles.extend(new);
                if failures > FEWEST_TRIES.max(TRIED_CELLS / problem.length().max(FEWEST_TRIES)) {
                    return Err(none_left(puzzles.len()).into());
                }
            }
        }
        Ok(puzzles)
    }

    /// `None` if the puzzle comes out too easy.
    fn attempt(
        &self,
        problem: &Problem,
        path: &[Cell],
        rng: &mut Rng,
        control: &Control,
    ) -> Result<Option<Puzzle>, Halt> {
        let mut groups = self.groups(problem, path, rng);
        rng.shuffle(&mut groups);
        if self.kind.clues() == Clues::Order {
            // The last are the first to go. A number says more than a wall, so in a fair order few walls would stay.
            groups.sort_by_key(|group| matches!(group[0], Mark::Number(_)));
        }
        // Looking ahead is slow, so it starts from what the level below has left.
        let passes = if self.level == Level::Expert { &[Level::Hard, Level::Expert][..] } else { &[self.level] };
        for &level in passes {
            groups = match self.kind.clues() {
                Clues::Steps => fewest_steps(problem, path, groups, level, control)?,
                Clues::Order => self.fewest_for_zip(path, groups, level, control)?,
            };
        }
        let request = self.with_clues(path, &groups);
        let easier = [Level::Easy, Level::Medium, Level::Hard].into_iter().rfind(|&level| level < self.level);
        if !finishes(&request, self.level, control)?
            || easier.map_or(Ok(false), |level| finishes(&request, level, control))?
        {
            return Ok(None);
        }
        let solution = solve::listed(&request.problem()?, path.to_vec())?;
        Ok(Some(Puzzle { kind: self.kind, request, solution, level: self.level }))
    }

    fn groups(&self, problem: &Problem, path: &[Cell], rng: &mut Rng) -> Vec<Group> {
        let topology = &problem.topology;
        let size = problem.size();
        let mut indices = vec![0; size.area() as usize];
        for (index, &cell) in path.iter().enumerate() {
            indices[size.index(cell)] = index;
        }
        let is_unused = |[a, b]: [Cell; 2]| {
            let apart = indices[size.index(a)].abs_diff(indices[size.index(b)]);
            topology.joins(a, b) && apart > 1 && !(problem.closed && apart == path.len() - 1)
        };
        let leaps = topology.cells().flat_map(|cell| topology.later_neighbours(cell).map(move |next| [cell, next]));
        // A wall on a seam would not show beside the frame.
        let walls = leaps.filter(|&[a, b]| self.kind.clues() == Clues::Order && topology.piece().joins(a, b));
        let marks = (0..path.len()).map(Mark::Number).chain(walls.map(Mark::Wall));
        let mut groups = Vec::from_iter(marks.filter_map(|mark| {
            let partner = match mark {
                _ if !self.has_symmetric_clues => mark,
                Mark::Number(index) => Mark::Number(indices[size.index(self.turned(path[index]))]),
                Mark::Wall([a, b]) => Mark::Wall([self.turned(b), self.turned(a)]),
            };
            (mark <= partner).then(|| vec![mark, partner])
        }));
        groups.retain(|group| match group[..] {
            [Mark::Wall(wall), Mark::Wall(partner)] => {
                is_unused(wall) && is_unused(partner) && rng.below(WALL_ODDS) == 0
            }
            _ => true,
        });
        groups
    }

    fn with_clues(&self, path: &[Cell], groups: &[Group]) -> Request {
        let mut marks = groups.concat();
        marks.sort_unstable();
        marks.dedup();
        self.kind.clues().add(&self.request, path, &marks)
    }

    fn fewest_for_zip(
        &self,
        path: &[Cell],
        mut groups: Vec<Group>,
        level: Level,
        control: &Control,
    ) -> Result<Vec<Group>, Halt> {
        for index in (0..groups.len()).rev() {
            // The partner of an end keeps the clues symmetric.
            if groups[index].iter().any(|mark| [Mark::Number(0), Mark::Number(path.len() - 1)].contains(mark)) {
                continue;
            }
            let group = groups.remove(index);
            if !finishes(&self.with_clues(path, &groups), level, control)? {
                groups.insert(index, group);
            }
        }
        Ok(groups)
    }
}

/// A batch that is cut short says how far it got, so that one can tell how much more time to give it.
fn with_tally(halt: Halt, made: usize, count: usize) -> Halt {
    match halt {
        Halt::Undecided(stop) if made > 0 => {
            let message = message!("after {made} of {count} puzzles, {}", stop.message.clone());
            Undecided::new(stop.kind(), message).into()
        }
        halt => halt,
    }
}

/// Whether the rules of a level solve a puzzle that has a solution.
fn finishes(request: &Request, level: Level, control: &Control) -> Result<bool, Halt> {
    let problem = request.problem()?;
    let graph = &super::graph(&problem, control)?;
    let mut state = super::begin(State::new(graph, control)?, &problem, graph, control)?;
    let mut deducer = Deducer::new(graph, control);
    let is_solved = deducer.close(&mut state, level).is_ok() && deducer.is_solved(&state);
    control.check()?;
    // A path that is drawn could still be numbered in more than one way.
    let has_one_numbering = graph.model == Model::Positions || !graph.numbers_both_ways() && !problem.givens.is_empty();
    Ok(is_solved && has_one_numbering)
}
