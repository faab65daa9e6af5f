//! Antinodes.

use gridleap::antinodes::{self, Rule};
use gridleap::{Size, draw};
use pyo3::prelude::*;

use crate::bridge::{BATCH, Limits, Pair, Raise, control, interruptible, pair};

#[pyclass(frozen, module = "gridleap._native")]
pub struct Antennas(antinodes::Antennas);

#[pymethods]
impl Antennas {
    #[new]
    fn new(size: Pair, antennas: Vec<(char, Pair)>) -> PyResult<Self> {
        let antennas = antennas.into_iter().map(|(frequency, cell)| (frequency, cell.into()));
        antinodes::Antennas::new(Size::new(size.0, size.1).raise()?, antennas).raise().map(Self)
    }

    #[staticmethod]
    fn read(py: Python<'_>, text: &[u8], size: Option<Pair>, first: u32) -> PyResult<Self> {
        let size = size.map(|(rows, cols)| Size::new(rows, cols)).transpose().raise()?;
        let reader = gridleap_host::reader().count_from(first).raise()?;
        let antennas = py.detach(|| match size {
            Some(size) => reader.antennas(text, size),
            None => reader.map(text),
        });
        antennas.raise().map(Self)
    }

    fn of_frequency(&self, frequency: char) -> Self {
        Self(self.0.of_frequency(frequency))
    }

    fn pairs_at(&self, py: Python<'_>, cell: Pair, rule: &str, limits: Limits) -> PyResult<Vec<(char, (Pair, Pair))>> {
        let cell = self.0.size().require(cell.into()).raise()?;
        let rule = rule.parse::<Rule>().raise()?;
        let control = control(limits);
        let found = interruptible(py, &control, || self.0.pairs_at(cell, rule, &control))?.raise()?;
        Ok(found.into_iter().map(|(frequency, [a, b])| (frequency, (pair(a), pair(b)))).collect())
    }

    fn count(&self, py: Python<'_>, rule: &str, limits: Limits) -> PyResult<u64> {
        let rule = rule.parse::<Rule>().raise()?;
        let control = control(limits);
        interruptible(py, &control, || self.0.count(rule, &control))?.raise()
    }

    fn count_parts(&self, py: Python<'_>, limits: Limits) -> PyResult<(u64, u64)> {
        let control = control(limits);
        interruptible(py, &control, || self.0.count_parts(&control))?.raise()
    }

    fn antinodes(&self, py: Python<'_>, rule: &str, limits: Limits) -> PyResult<Antinodes> {
        let rule = rule.parse::<Rule>().raise()?;
        let control = control(limits);
        interruptible(py, &control, || self.0.antinodes(rule, &control))?.raise().map(Antinodes)
    }

    fn draw(&self, py: Python<'_>, rule: &str, format: &str, limits: Limits) -> PyResult<Vec<u8>> {
        let Antinodes(cells) = self.antinodes(py, rule, limits)?;
        let rule = rule.parse::<Rule>().raise()?;
        let format = format.parse::<draw::Format>().raise()?;
        py.detach(|| draw::antinodes(&self.0, rule, cells, format)).raise()
    }
}

#[pyclass(module = "gridleap._native")]
pub struct Antinodes(antinodes::Antinodes);

#[pymethods]
impl Antinodes {
    fn take(&mut self, most: usize) -> Vec<Pair> {
        self.0.by_ref().take(most.min(BATCH)).map(pair).collect()
    }
}
