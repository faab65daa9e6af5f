//! Solving puzzles as a person would.

use gridleap::Cell;
use gridleap::draw::{self, Paper};
use gridleap::tour::{Deduction, Entry, Explanation, NextStep};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::bridge::{Ambiguous, Limits, Pair, Raise, control, interruptible, pair, pairs};
use crate::request::Request;
use crate::words::PYTHON;

/// The keywords of Python's `Deduction`.
fn fields<'py>(py: Python<'py>, deduction: &Deduction) -> PyResult<Bound<'py, PyDict>> {
    let cells = |cells: &[Cell]| PyTuple::new(py, pairs(cells));
    let lines = |lines: &[[Cell; 2]]| PyTuple::new(py, lines.iter().map(|&[a, b]| (pair(a), pair(b))));
    let shading = deduction.shading.as_ref();
    let fields = PyDict::new(py);
    fields.set_item("rule", deduction.rule)?;
    fields.set_item("level", deduction.level.to_string())?;
    fields.set_item("message", deduction.worded(PYTHON))?;
    fields.set_item("cells", cells(&deduction.cells)?)?;
    fields.set_item("step", deduction.placed.map(|(step, _)| step))?;
    fields.set_item("cell", deduction.placed.map(|(_, cell)| pair(cell)))?;
    fields.set_item("excluded", deduction.excluded.map(|(step, cell)| (step, pair(cell))))?;
    fields.set_item("joined", lines(&deduction.joined)?)?;
    fields.set_item("ruled_out", lines(&deduction.ruled_out)?)?;
    fields.set_item("hub", deduction.hub.map(pair))?;
    fields.set_item(
        "distances",
        PyTuple::new(py, deduction.distances.iter().map(|&(cell, moves)| (pair(cell), moves)))?,
    )?;
    fields.set_item("shaded", cells(shading.map_or(&[], |shading| &shading.cells))?)?;
    fields.set_item("shading", shading.map_or("", |shading| &shading.key))?;
    fields.set_item("chequered", deduction.is_chequered)?;
    fields.set_item("uses", PyTuple::new(py, &deduction.uses)?)?;
    fields.set_item("chain", all_fields(py, &deduction.chain)?)?;
    Ok(fields)
}

fn all_fields<'py>(py: Python<'py>, deductions: &[Deduction]) -> PyResult<Vec<Bound<'py, PyDict>>> {
    deductions.iter().map(|deduction| fields(py, deduction)).collect()
}

pub fn ambiguous(cell: Cell, [one, other]: [u64; 2]) -> PyErr {
    Ambiguous::new_err((PYTHON.ambiguity(cell, [one, other]), pair(cell), (one, other)))
}

fn explanation(py: Python<'_>, asked: &Request, limits: Limits) -> PyResult<Explanation> {
    let control = control(limits);
    let outcome = interruptible(py, &control, || asked.0.explain(&control))?.raise()?;
    asked.found(py, outcome, &control)
}

#[pyfunction]
pub fn explain<'py>(py: Python<'py>, asked: &Request, limits: Limits) -> PyResult<(String, Vec<Bound<'py, PyDict>>)> {
    match explanation(py, asked, limits)? {
        Explanation::Unique { level, deductions, .. } => Ok((level.to_string(), all_fields(py, &deductions)?)),
        Explanation::Ambiguous { cell, steps, .. } => Err(ambiguous(cell, steps)),
    }
}

#[pyfunction]
pub fn worked_solution(py: Python<'_>, asked: &Request, paper: &str, limits: Limits) -> PyResult<Vec<u8>> {
    let paper = paper.parse::<Paper>().raise()?;
    match explanation(py, asked, limits)? {
        one @ Explanation::Unique { .. } => {
            py.detach(|| draw::worked_solution(&asked.0, &one, paper, gridleap::Notation::FromOne)).raise()
        }
        Explanation::Ambiguous { cell, steps, .. } => Err(ambiguous(cell, steps)),
    }
}

/// The status, the deductions, and the index of an entry that is a mistake.
type Step<'py> = (&'static str, Vec<Bound<'py, PyDict>>, Option<usize>);

#[pyfunction]
pub fn next_step<'py>(
    py: Python<'py>,
    asked: &Request,
    numbers: Vec<(u64, Pair)>,
    lines: Vec<(Pair, Pair)>,
    limits: Limits,
) -> PyResult<Step<'py>> {
    let cell = |(row, col): Pair| Cell::new(row, col);
    let numbers = numbers.into_iter().map(|(number, place)| Entry::Number(number, cell(place)));
    let entries = Vec::from_iter(numbers.chain(lines.into_iter().map(|(a, b)| Entry::Line([cell(a), cell(b)]))));
    let control = control(limits);
    let outcome = interruptible(py, &control, || asked.0.next_step(&entries, &control))?.raise()?;
    Ok(match asked.found(py, outcome, &control)? {
        NextStep::Step(deductions) => ("step", all_fields(py, &deductions)?, None),
        NextStep::Mistake(mistake) => ("mistake", Vec::new(), entries.iter().position(|&entry| entry == mistake)),
        NextStep::Solved => ("solved", Vec::new(), None),
        NextStep::Stuck => ("stuck", Vec::new(), None),
        NextStep::Ambiguous { cell, steps } => return Err(ambiguous(cell, steps)),
    })
}
