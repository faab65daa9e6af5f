//! Explaining, making and printing puzzles.

use gridleap::Cell;
use gridleap::draw::{self, Paper};
use gridleap::tour::{self, Deduction, Explanation, Level};
use pyo3::prelude::*;

use crate::board::Board;
use crate::bridge::{Ambiguous, Limits, Pair, Raise, control, interruptible, pair, pairs};
use crate::figure::Figure;
use crate::request::Request;
use crate::tour::Tour;
use crate::words::PYTHON;

type Leaps = Vec<(Pair, Pair)>;
/// The fields of Python's `Deduction`, in order.
type Fields = (&'static str, String, String, Vec<Pair>, Option<u64>, Option<Pair>, Leaps, Leaps);

fn fields(deduction: &Deduction) -> Fields {
    let leaps = |leaps: &[[Cell; 2]]| leaps.iter().map(|&[a, b]| (pair(a), pair(b))).collect();
    (
        deduction.rule,
        deduction.level.to_string(),
        deduction.worded(PYTHON),
        pairs(&deduction.cells),
        deduction.placed.map(|(step, _)| step),
        deduction.placed.map(|(_, cell)| pair(cell)),
        leaps(&deduction.joined),
        leaps(&deduction.ruled_out),
    )
}

#[pyfunction]
pub fn explain(py: Python<'_>, asked: &Request, limits: Limits) -> PyResult<(String, Vec<Fields>)> {
    let control = control(limits);
    let outcome = interruptible(py, &control, || asked.0.explain(&control))?.raise()?;
    match asked.found(py, outcome, &control)? {
        Explanation::Unique { level, deductions, .. } => {
            Ok((level.to_string(), deductions.iter().map(fields).collect()))
        }
        Explanation::Ambiguous { cell, steps: [one, other], .. } => {
            let message =
                format!("one solution has step {one} at {:?}, and another has step {other} there", pair(cell));
            Err(Ambiguous::new_err((message, pair(cell), (one, other))))
        }
    }
}

#[pyfunction]
pub fn puzzles(
    py: Python<'_>,
    asked: &Request,
    kind: (String, bool, bool),
    count: usize,
    seed: u64,
    limits: Limits,
) -> PyResult<Vec<(Board, Tour)>> {
    let (level, is_zip, has_symmetric_clues) = kind;
    let setter = asked.0.clone().seed(seed).setter().level(level.parse::<Level>().raise()?);
    let setter = setter.zip(is_zip).symmetric_clues(has_symmetric_clues);
    let control = control(limits);
    let outcome = interruptible(py, &control, || setter.make(count, &control))?.raise()?;
    let parts =
        |tour::Puzzle { request, solution, .. }| (Board::of(request.clone()), Tour::solving(&request, solution));
    Ok(asked.found(py, outcome, &control)?.into_iter().map(parts).collect())
}

#[pyclass(frozen, module = "gridleap._native")]
pub struct Puzzle(tour::Puzzle);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(asked: &Request, solution: &Tour, level: &str) -> PyResult<Self> {
        tour::Puzzle::new(asked.0.clone(), solution.tour.clone(), level.parse::<Level>().raise()?).raise().map(Self)
    }

    fn kind(&self) -> String {
        self.0.kind.to_string()
    }

    fn clues(&self) -> Vec<(u64, Pair)> {
        self.0.clues().into_iter().map(|(number, cell)| (number, pair(cell))).collect()
    }

    fn grid(&self) -> PyResult<String> {
        self.0.to_grid().raise()
    }

    fn draw(&self, shows_answer: bool) -> Figure {
        let puzzle = self.0.clone();
        let draw = if shows_answer { draw::answer } else { draw::puzzle };
        Figure::new(move |format| draw(&puzzle, format))
    }
}

#[pyfunction]
pub fn booklet(py: Python<'_>, puzzles: Vec<PyRef<'_, Puzzle>>, paper: &str) -> PyResult<Vec<u8>> {
    let puzzles = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.0.clone()));
    let paper = paper.parse::<Paper>().raise()?;
    py.detach(|| draw::booklet(&puzzles, paper)).raise()
}
