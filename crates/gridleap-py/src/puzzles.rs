//! Explaining, making and printing puzzles.

use gridleap::draw::{self, Paper};
use gridleap::internal::{self, Stated};
use gridleap::tour::{Deduction, Explanation, Level, Puzzle};
use gridleap::{Cell, Error};
use pyo3::prelude::*;

use crate::board::{Shape, Wishes, shape, wishes};
use crate::bridge::{Ambiguous, Limits, Pair, Raise, control, interruptible, pair, pairs};
use crate::figure::Figure;
use crate::request::Request;
use crate::tour::Tour;

type Leaps = Vec<(Pair, Pair)>;
/// The fields of Python's `Deduction`, in order.
type Fields = (&'static str, String, String, Vec<Pair>, Option<u64>, Option<Pair>, Leaps, Leaps);
/// A puzzle's request, its solution and its level.
type Parts<'py> = (PyRef<'py, Request>, PyRef<'py, Tour>, String);

fn fields(deduction: &Deduction) -> Fields {
    let leaps = |leaps: &[[Cell; 2]]| leaps.iter().map(|&[a, b]| (pair(a), pair(b))).collect();
    (
        deduction.rule,
        deduction.level.to_string(),
        deduction.to_string(),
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
    let outcome = interruptible(py, &control, || asked.request.explain(&control))?.raise()?;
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
) -> PyResult<Vec<(Shape, Wishes, Tour)>> {
    let (level, is_zip, has_symmetric_clues) = kind;
    let setter = asked.request.clone().seed(seed).setter().level(level.parse::<Level>().raise()?);
    let setter = setter.zip(is_zip).symmetric_clues(has_symmetric_clues);
    let control = control(limits);
    let outcome = interruptible(py, &control, || setter.make(count, &control))?.raise()?;
    let parts = |Puzzle { request, solution, .. }| {
        (shape(request.board()), wishes(Stated::in_request(&request)), Tour::solving(&request, solution))
    };
    Ok(asked.found(py, outcome, &control)?.into_iter().map(parts).collect())
}

fn puzzle((asked, solution, level): Parts<'_>) -> Result<Puzzle, Error> {
    Ok(internal::puzzle(asked.request.clone(), solution.tour.clone(), level.parse()?))
}

#[pyfunction]
pub fn draw_puzzle(parts: Parts<'_>, shows_answer: bool) -> PyResult<Figure> {
    let puzzle = puzzle(parts).raise()?;
    Ok(Figure::new(
        move |format| if shows_answer { draw::answer(&puzzle, format) } else { draw::puzzle(&puzzle, format) },
    ))
}

#[pyfunction]
pub fn clues(parts: Parts<'_>) -> PyResult<Vec<(u64, Pair)>> {
    Ok(puzzle(parts).raise()?.clues().into_iter().map(|(number, cell)| (number, pair(cell))).collect())
}

#[pyfunction]
pub fn puzzle_grid(parts: Parts<'_>) -> PyResult<String> {
    puzzle(parts).and_then(|puzzle| internal::puzzle_grid(&puzzle)).raise()
}

#[pyfunction]
pub fn booklet(py: Python<'_>, puzzles: Vec<Parts<'_>>, paper: &str) -> PyResult<Vec<u8>> {
    let puzzles = puzzles.into_iter().map(puzzle).collect::<Result<Vec<_>, _>>().raise()?;
    let paper = paper.parse::<Paper>().raise()?;
    py.detach(|| draw::booklet(&puzzles, paper)).raise()
}
