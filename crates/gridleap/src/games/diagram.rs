//! A reason as marks on its board, so that a picture of it is the argument.

use std::collections::{BTreeMap, BTreeSet};

use super::nearest;
use crate::engine::deduce::State;
use crate::engine::graph::{Graph, Leaps};
use crate::engine::model::Problem;
use crate::engine::pace::unlimited;
use crate::engine::proof::{Forced, after};
use crate::engine::reason::{Group, Lines, Obstacle, Reason};
use crate::sorting::tree_of;
use crate::tours::Request;
use crate::{Cell, Error, Size};

/// The marks that make a picture of a reason, from [`Request::diagram`]. Forced leaps and given steps are in the reason
/// and the request.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The cells that the argument is about.
    pub subjects: Vec<Cell>,
    /// The cells that it sets against them.
    pub others: Vec<Cell>,
    /// A colour or a region.
    pub shaded: Vec<Cell>,
    /// The leaps that it counts.
    pub leaps: Vec<[Cell; 2]>,
    /// Steps that are forced, in turn.
    pub placed: Vec<(u64, Cell)>,
    /// How many leaps each of these cells is from the subject, through cells with no step.
    pub distances: Vec<(Cell, u64)>,
    /// Leaps of the subjects that forced leaps have ruled out.
    pub lost: Vec<[Cell; 2]>,
    /// The far cells of those that have all their leaps. A leap to any other would finish the tour too soon.
    pub used_up: Vec<Cell>,
    /// The cells at which leaps or ends are forced first, in order.
    pub turns: Vec<Turn>,
    /// Where only a search knows: the longest path that was found, which misses the subjects. A loop has its first cell again.
    pub path: Vec<Cell>,
    /// What the subjects, the others and the shading are; empty for what is not there.
    pub key: [&'static str; 3],
}

/// A cell of a [`Diagram`] that has no leap to spare, when its turn comes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Where it is.
    pub cell: Cell,
    /// Whether it must be an end of the tour.
    pub is_end: bool,
    /// The cells that it can still leap to. This and `lost` are empty where there are more than 16 turns.
    pub left: Vec<Cell>,
    /// The cells that it no longer can, each with whether that is because the cell is used up. If not, the leap would finish
    /// the tour too soon.
    pub lost: Vec<(Cell, bool)>,
}

/// The leaps that are left on a board, or on the part of it that is shown.
struct Left(BTreeMap<Cell, Vec<Cell>>);

impl Left {
    fn new(problem: &Problem, forced: &[(Cell, Option<Cell>)], shown: Vec<Cell>) -> Self {
        let is_whole = shown.len() as u64 == problem.length();
        if !is_whole && problem.has_settled_leaps() {
            // Given steps have their places only in the graph of the whole board, which may be too large to build.
            return Self(BTreeMap::new());
        }
        let graph = &unlimited(|control| {
            let topology = &problem.topology;
            let leaps = if is_whole { Leaps::of(topology, control) } else { Leaps::among(topology, shown, control) };
            Graph::new(leaps?, problem, |_, _| true, control)
        });
        let node = |cell: Cell| graph.node(cell);
        let forced = forced.iter().filter_map(|&(cell, to)| {
            let edge = match to {
                Some(to) => graph.edge_between(node(cell)?, node(to)?),
                None => graph.dummies().find_map(|dummy| graph.edge_between(node(cell)?, dummy)),
            };
            Some(Forced { node: node(cell)?, edge: edge? })
        });
        let state = unlimited(|control| {
            after(graph, &Vec::from_iter(forced), control).map_or_else(|| State::new(graph, control), Ok)
        });
        let neighbours = |node| state.live_links(graph, node).filter_map(|link| graph.cell(link.to)).collect();
        Self(tree_of((0..).zip(&graph.cells).map(|(node, &cell)| (cell, neighbours(node)))))
    }

    fn from(&self, cells: &[Cell]) -> Vec<[Cell; 2]> {
        let leaps = cells
            .iter()
            .flat_map(|&cell| self.0.get(&cell).into_iter().flatten().map(move |&to| [cell.min(to), cell.max(to)]));
        let leaps: BTreeSet<_> = tree_of(leaps);
        leaps.into_iter().collect()
    }

    /// The leaps from a cell that are not left, other than to steps that have both their neighbours.
    fn lost(&self, problem: &Problem, cell: Cell) -> Vec<Cell> {
        let Some(left) = self.0.get(&cell) else { return Vec::new() };
        let is_lost =
            |next: &Cell| self.0.contains_key(next) && !left.contains(next) && spare_leaps(problem, *next) > 0;
        problem.topology.neighbours(cell).filter(is_lost).collect()
    }

    /// The cells within so many leaps of the first, over cells that are open, with their distances.
    fn reach(&self, first: Cell, most: u64, is_open: impl Fn(Cell) -> bool) -> BTreeMap<Cell, u64> {
        let mut reached: BTreeMap<_, _> = tree_of([(first, 0)]);
        let mut waiting = std::collections::VecDeque::from([first]);
        while let Some(cell) = waiting.pop_front().filter(|cell| reached[cell] < most) {
            for &next in self.0.get(&cell).into_iter().flatten() {
                if is_open(next) && !reached.contains_key(&next) {
                    reached.insert(next, reached[&cell] + 1);
                    waiting.push_back(next);
                }
            }
        }
        reached
    }

    /// The distances from the first cell to the open ones that it reaches, and to those that stop it.
    fn distances(&self, first: Cell, is_open: impl Fn(Cell) -> bool) -> Vec<(Cell, u64)> {
        let open = self.reach(first, u64::MAX, is_open);
        let mut distances = Vec::new();
        for (&cell, neighbours) in self.0.iter().filter(|&(&cell, _)| cell != first) {
            let nearest = neighbours.iter().filter_map(|next| open.get(next)).min();
            distances.extend(nearest.map(|distance| (cell, distance + 1)));
        }
        distances
    }
}

fn members(group: &Group, shown: &[Cell]) -> Vec<Cell> {
    let Some((lines, colours)) = &group.lines else { return group.cells.clone() };
    let line = |cell: &Cell| if *lines == Lines::Rows { cell.row } else { cell.col };
    shown
        .iter()
        .copied()
        .filter(|cell| colours.get(line(cell) as usize).is_some_and(|line| line[cell.colour()]))
        .collect()
}

/// How many leaps a cell can take, beside those to given steps.
fn spare_leaps(problem: &Problem, cell: Cell) -> usize {
    let length = problem.length();
    let Some(step) = problem.step_at(cell) else { return 2 };
    let beside = [(step + length - 2) % length + 1, step % length + 1].into_iter();
    let beside = beside.filter(|other| problem.closed || other.abs_diff(step) == 1);
    beside.filter(|other| problem.givens.binary_search_by_key(other, |given| given.step).is_err()).count()
}

fn is_used_up(problem: &Problem, forced: &[(Cell, Option<Cell>)], cell: Cell) -> bool {
    let joins = problem.joins.iter().filter(|join| join.contains(&cell)).count();
    joins + forced.iter().filter(|&&(from, to)| from == cell || to == Some(cell)).count() >= spare_leaps(problem, cell)
}

fn turns(problem: &Problem, forced: &[(Cell, Option<Cell>)], shown: &[Cell]) -> Vec<Turn> {
    /// Each costs a pass over the board, and nobody would look at more.
    const MOST_IN_DETAIL: usize = 16;
    let firsts = Vec::from_iter(
        (0..forced.len()).filter(|&index| forced[..index].iter().all(|earlier| earlier.0 != forced[index].0)),
    );
    let turn = |&index: &usize| {
        let (cell, to) = forced[index];
        let mut turn = Turn { cell, is_end: to.is_none(), left: Vec::new(), lost: Vec::new() };
        if firsts.len() <= MOST_IN_DETAIL {
            let left = Left::new(problem, &forced[..index], shown.to_vec());
            turn.lost = left
                .lost(problem, cell)
                .into_iter()
                .map(|to| (to, is_used_up(problem, &forced[..index], to)))
                .collect();
            turn.left = left.0.get(&cell).cloned().unwrap_or_default();
        }
        turn
    };
    firsts.iter().map(turn).collect()
}

impl Request {
    /// What to mark in your own picture of why this request has no tour, in the window with this top left cell and size.
    ///
    /// ```
    /// use gridleap::tour::{Outcome, Request};
    /// use gridleap::{Cell, Control, Piece, Size};
    ///
    /// let request = Request::new(Size::square(5)?, Piece::knight()).closed(true);
    /// let Outcome::Impossible(reason) = request.solve(&Control::new())? else { panic!("5x5 has no closed tour") };
    /// let diagram = request.diagram(&reason, Cell::new(0, 0), request.board().size())?;
    /// assert_eq!((diagram.shaded.len(), diagram.key[2]), (13, "the colour with more cells"));
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// For a no that only a search knows of, this searches again, for up to a second.
    ///
    /// # Errors
    /// If the window is not all on the board or has more than 10,000 cells, or the reason has a cell off the board.
    pub fn diagram(&self, reason: &Reason, corner: Cell, window: Size) -> Result<Diagram, Error> {
        /// Marks on more cells could not be told apart, and each costs a pass over its leaps.
        const MOST_CELLS: u64 = 10_000;
        self.board.size().require_window(corner, window)?;
        if window.area() > MOST_CELLS {
            return Err(Error::limit(format!("a diagram shows up to {MOST_CELLS} cells, and {window} has more")));
        }
        for &cell in reason.cells() {
            self.board.size().require(cell)?;
        }
        Ok(self.marks(reason, corner, window))
    }

    fn marks(&self, reason: &Reason, corner: Cell, window: Size) -> Diagram {
        let subjects = reason.cells().to_vec();
        let mut plain = Diagram { subjects: subjects.clone(), ..Diagram::default() };
        let (Some(obstacle), Ok(problem)) = (reason.obstacle(), self.problem()) else { return plain };
        let cells = window.cells().map(|cell| Cell::new(corner.row + cell.row, corner.col + cell.col));
        let shown = Vec::from_iter(cells.filter(|&cell| problem.topology.contains(cell)));
        let left = || Left::new(&problem, reason.forced(), shown.clone());
        let unnumbered =
            || Left::new(&Problem { givens: Vec::new(), joins: Vec::new(), ..problem.clone() }, &[], shown.clone());
        plain.turns = turns(&problem, reason.forced(), &shown);
        let walks = self.piece().walks();
        let keyed = |[of_subjects, of_others, of_shaded]: [&'static str; 3], diagram: Diagram| {
            let keys = [(of_subjects, &diagram.subjects), (of_others, &diagram.others), (of_shaded, &diagram.shaded)];
            Diagram { key: keys.map(|(key, cells)| if cells.is_empty() { "" } else { key }), ..diagram }
        };
        match obstacle {
            Obstacle::ColourCount(colouring)
            | Obstacle::ColourOfStep { colouring, .. }
            | Obstacle::ColoursOfSteps { colouring, .. } => {
                let distances = shown
                    .first()
                    .filter(|_| !colouring.is_chessboard)
                    .map(|&first| unnumbered().reach(first, u64::MAX, |_| true));
                let colour = |cell: &Cell| {
                    distances.as_ref().map_or(cell.colour(), |all| all.get(cell).map_or(0, |&far| far as usize % 2))
                };
                let (even, odd): (Vec<Cell>, Vec<Cell>) = shown.iter().partition(|cell| colour(cell) == 0);
                let is_whole = shown.len() as u64 == problem.length();
                let is_odd_more = is_whole && odd.len() > even.len();
                // A window does not show which colour has more, but on a full board it is that of the corner.
                let is_known = is_whole || colouring.is_chessboard && problem.topology.is_full();
                let key = if is_known && colouring.more > colouring.fewer {
                    "the colour with more cells"
                } else {
                    "one of the two colours"
                };
                keyed(["", "", key], Diagram { shaded: if is_odd_more { odd } else { even }, ..plain })
            }
            Obstacle::Unreachable { from, to, .. } => {
                let shaded = unnumbered().reach(*from, u64::MAX, |_| true).into_keys().collect();
                keyed(
                    ["never reached", "from here", "all that it reaches"],
                    Diagram { subjects: vec![*to], others: vec![*from], shaded, ..plain },
                )
            }
            Obstacle::TooFarApart { steps: [from, _], leaps } => {
                let shaded =
                    left().reach(from.cell, leaps - 1, |cell| problem.step_at(cell).is_none()).into_keys().collect();
                keyed(["too far apart", "", "as far as the first can get in time"], Diagram { shaded, ..plain })
            }
            Obstacle::FewLeaps { .. } | Obstacle::Stuck { .. } | Obstacle::DeadEnds(_) => {
                let left = left();
                let lost =
                    subjects.iter().flat_map(|&cell| left.lost(&problem, cell).into_iter().map(move |to| [cell, to]));
                let lost = Vec::from_iter(lost);
                let used_up =
                    lost.iter().map(|leap| leap[1]).filter(|&to| is_used_up(&problem, reason.forced(), to)).collect();
                let key = if walks { "too few moves" } else { "too few leaps" };
                keyed([key, "", ""], Diagram { leaps: left.from(&subjects), lost, used_up, ..plain })
            }
            Obstacle::CutOff(cells) => keyed(["cut off", "", ""], Diagram { leaps: left().from(cells), ..plain }),
            Obstacle::Pockets(pockets) => {
                /// The cells and leaps of a larger pocket would hide the way into it.
                const MOST_MARKED: usize = 10;
                let cells = |is_small: bool| {
                    let sized = pockets.iter().filter(|pocket| (pocket.cells.len() <= MOST_MARKED) == is_small);
                    Vec::from_iter(sized.flat_map(|pocket| &pocket.cells).copied())
                };
                let (subjects, shaded) = (cells(true), cells(false));
                let others = Vec::from_iter(pockets.iter().map(|pocket| pocket.entrance));
                let leaps = left().from(&[&subjects[..], &others].concat());
                keyed(
                    ["a pocket", "its only way in or out", "a large pocket"],
                    Diagram { leaps, subjects, others, shaded, ..plain },
                )
            }
            Obstacle::Crowd(crowd) => {
                let [subjects, others] = [&crowd.members, &crowd.neighbours].map(|group| members(group, &shown));
                keyed(
                    [
                        if walks { "A: need two moves each" } else { "A: need two leaps each" },
                        "B: have room for two each",
                        "",
                    ],
                    Diagram { leaps: left().from(&subjects), subjects, others, ..plain },
                )
            }
            Obstacle::Separator { cells, parts, .. } => {
                let mut leaps = left().from(&shown);
                leaps.retain(|leap| !leap.iter().any(|cell| cells.contains(cell)));
                keyed(
                    ["a cell of each part", "taken out", ""],
                    Diagram { subjects: parts.clone(), others: cells.clone(), leaps, ..plain },
                )
            }
            Obstacle::BlockedLeg([from, _]) => {
                let shaded = left().reach(*from, u64::MAX, |cell| !problem.via.contains(&cell)).into_keys().collect();
                keyed(["", "", "what the first of them can get to"], Diagram { shaded, ..plain })
            }
            Obstacle::Crossing(crossing) => {
                let [subjects, others] = crossing.legs.map(Vec::from);
                let leaps = crossing.legs.into();
                keyed(
                    ["the ends of one leg", "the ends of the other", ""],
                    Diagram { subjects, others, leaps, ..plain },
                )
            }
            Obstacle::TurnedColour { .. } => {
                let shaded = shown.iter().copied().filter(|cell| cell.colour() == 0).collect();
                keyed(
                    ["a cell and where the turn carries it", "", "one of the two colours"],
                    Diagram { shaded, ..plain },
                )
            }
            Obstacle::ShortGap { .. } => keyed(["all that are near enough", "", ""], plain),
            Obstacle::OutOfReach { cell, .. } => {
                let distances = left().distances(*cell, |cell| problem.step_at(cell).is_none());
                keyed(["out of reach", "", ""], Diagram { distances, ..plain })
            }
            Obstacle::ForcedSteps { placed, .. } => {
                let placed = placed.iter().map(|given| (given.step, given.cell)).collect();
                keyed(["the dead end", "", ""], Diagram { placed, subjects: subjects[..1].into(), ..plain })
            }
            Obstacle::Deduced(_) | Obstacle::Searched(_)
                if window == self.board.size() && !reason.context().is_partial =>
            {
                nearest::diagram(self, &problem).unwrap_or(plain)
            }
            _ => plain,
        }
    }
}
