//! A puzzle solved one deduction at a time, always by the easiest rule that applies.

use std::fmt;

use super::sentence;
use crate::engine::deduce::{self, Conflict, Deducer, Fact, Inference, Level, RuleName, State};
use crate::engine::graph::{Graph, Model};
use crate::engine::model::Problem;
use crate::engine::reason::Halt;
use crate::message::{Message, message};
use crate::tours::{Outcome, Request, Tour};
use crate::wording::Wording;
use crate::{Cell, Control, Error, Undecided};

/// One step of reasoning. `Display` gives its sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The name of its rule, such as `only-cell`. The manual lists them.
    pub rule: &'static str,
    /// The level of that rule.
    pub level: Level,
    /// The step that it writes in, and where.
    pub placed: Option<(u64, Cell)>,
    /// The leaps that it shows to be in the tour.
    pub joined: Vec<[Cell; 2]>,
    /// The leaps that it rules out.
    pub ruled_out: Vec<[Cell; 2]>,
    /// The cells to look at.
    pub cells: Vec<Cell>,
    pub(crate) message: Message,
}

impl Deduction {
    /// Its sentence, in the reader's terms.
    pub fn worded(&self, wording: Wording) -> String {
        self.message.worded(wording)
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Wording::default()))
    }
}

/// What [`Request::explain`] makes of a puzzle that has a solution. These two are all that there will ever be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// It has just one.
    #[non_exhaustive]
    Unique {
        /// That of the hardest rule needed; [`Level::Beyond`] if the deductions stop short of the solution.
        level: Level,
        /// In order.
        deductions: Vec<Deduction>,
    },
    /// It has several.
    #[non_exhaustive]
    Ambiguous {
        /// A cell on which two of them differ.
        cell: Cell,
        /// Its step in each.
        steps: [u64; 2],
    },
}

impl Request {
    /// Solves a puzzle as a person would. It is impossible where there is no solution.
    ///
    /// ```
    /// use gridleap::tour::{Explanation, Level, Request};
    /// use gridleap::{Board, Cell, Control, Size};
    ///
    /// let board = Board::new(Size::new(2, 3)?).with_steps([(1, Cell::new(0, 0)), (3, Cell::new(0, 2))])?;
    /// let explanation = Request::new(board, "numbrix".parse()?).explain(&Control::new())?.found();
    /// let Some(Explanation::Unique { level, deductions, .. }) = explanation else { panic!("it has one solution") };
    /// assert_eq!((level, deductions[0].placed), (Level::Easy, Some((2, Cell::new(0, 1)))));
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the board has more than 2,500 cells.
    pub fn explain(&self, control: &Control) -> Result<Outcome<Explanation>, Error> {
        super::require_small(self.board.size())?;
        Ok(Outcome::of(self.find_explanation(control)))
    }

    fn find_explanation(&self, control: &Control) -> Result<Explanation, Halt> {
        let mut tours = self.all(control).into_result()?;
        let solution = tours.next().expect("a listing has a first tour")?;
        let problem = self.problem()?;
        let is_bare_loop = problem.closed && problem.givens.is_empty();
        match tours.next().transpose()? {
            Some(other) => return Ok(difference(&solution, &other)),
            None if is_bare_loop => {
                return Ok(Explanation::Ambiguous {
                    cell: solution.cells(..).next().unwrap_or_default(),
                    steps: [1, 2],
                });
            }
            None if problem.length() == 1 => {
                return Ok(Explanation::Unique { level: Level::Easy, deductions: Vec::new() });
            }
            None => {}
        }
        let graph = &super::graph(&problem, control)?;
        let state = super::begin(State::keeping_causes(graph, control)?, &problem, graph, control)?;
        let (mut deductions, is_solved) = deduce_all(state, graph, control)?;
        if is_solved && graph.model == Model::Edges {
            deductions.extend(numbering(&problem, &solution));
        }
        let hardest = deductions.iter().map(|deduction| deduction.level).max().unwrap_or(Level::Easy);
        Ok(Explanation::Unique { level: if is_solved { hardest } else { Level::Beyond }, deductions })
    }
}

fn difference(one: &Tour, other: &Tour) -> Explanation {
    let mut steps = (1..).zip(one.cells(..)).map(|(step, cell)| (cell, [step, other.step_at(cell).unwrap_or(0)]));
    let (cell, steps) = steps.find(|(_, [a, b])| a != b).unwrap_or_default();
    Explanation::Ambiguous { cell, steps }
}

/// For a puzzle that has a solution: the deductions, and whether they reach it.
fn deduce_all(mut state: State, graph: &Graph, control: &Control) -> Result<(Vec<Deduction>, bool), Undecided> {
    let sound = |Conflict(_)| unreachable!("the rules never contradict a solution");
    let mut deducer = Deducer::new(graph, control);
    let mut deductions = Vec::new();
    let mut facts = Vec::new();
    loop {
        deducer.accept(&mut state, &facts).unwrap_or_else(sound);
        let next = if deducer.is_solved(&state) { None } else { deducer.easiest(&mut state).ok().flatten() };
        control.check()?;
        let Some(mut inference) = next else { return Ok((deductions, deducer.is_solved(&state))) };
        let refutation = (inference.rule.id == RuleName::WhatIf).then(|| {
            deduce::refutations(&mut state, graph, control).min_by_key(|refutation| refutation.consequences.len())
        });
        control.check()?;
        let refutation = refutation.flatten();
        widen(&mut inference, &state, graph);
        if let Some(shortest) = &refutation {
            inference.facts = vec![shortest.instead];
        }
        deductions.push(sentence::of(&inference, refutation.as_ref(), &state, graph));
        facts = inference.facts;
    }
}

/// Where a rule takes two edges for one reason, both go in one deduction.
fn widen(inference: &mut Inference, state: &State, graph: &Graph) {
    let edges = match inference.rule.id {
        RuleName::TwoLeapsLeft => state.open_links(graph, inference.node).map(|link| link.edge).collect(),
        RuleName::TwoDoors => deduce::doors(state, graph).map_or(Vec::new(), |doors| doors.edges.into()),
        _ => return,
    };
    inference.facts = edges.into_iter().filter(|&edge| state.is_open(edge)).map(Fact::Take).collect();
}

/// Once the path is drawn, its steps are counted off.
fn numbering(problem: &Problem, solution: &Tour) -> Vec<Deduction> {
    let steps = (1..).zip(solution.cells(..)).filter(|&(_, cell)| problem.step_at(cell).is_none());
    let count = |(step, cell): (u64, Cell)| Deduction {
        rule: "count-off",
        level: Level::Easy,
        placed: Some((step, cell)),
        joined: Vec::new(),
        ruled_out: Vec::new(),
        cells: vec![cell],
        message: message!("step {step} is at {}, along the path", cell),
    };
    steps.map(count).collect()
}
