//! The dual simplex method (Lemke, 1954) on a dense tableau, for small programs whose variables all have bounds.
//!
//! Floating point only guides it. What it proves is worked out again in integers from its dual values,
//! and any dual values give a true bound (Neumaier and Shcherbina, 2004).

use crate::engine::random::Rng;
use crate::{Control, Undecided};

/// Bounds and reduced costs are in units of one over this.
pub(crate) const SCALE: i64 = 1 << 24;
const TOLERANCE: f64 = 1e-6;
/// Smaller entries are rounding errors. Clearing them keeps the tableau sparse.
const NEGLIGIBLE: f64 = 1e-10;
/// The most that all the random changes to the costs add up to. They break the ties that would stall it.
const PERTURBATION: f64 = 0.02;
/// How far to go along a ray of the dual, to show that the program has no solution.
const ALONG_RAY: f64 = 1e5;
/// Dual values are cut off here, which keeps every sum far from overflow, whatever the tableau holds.
const LARGEST_DUAL: f64 = 1e7;
/// Rounding errors add up, so the tableau is made afresh after this many pivots for each row.
const PIVOTS_PER_ROW: usize = 200;

/// A sum of variables with their coefficients, and its least and greatest value.
#[derive(Clone)]
pub(crate) struct Constraint {
    pub terms: Vec<(usize, i64)>,
    pub range: [i64; 2],
}

/// What the dual values prove: no solution scores more than `bound`, less the size of its reduced cost
/// for each variable that is at the worse of its two bounds.
pub(crate) struct Duality {
    pub bound: i64,
    pub reduced_costs: Vec<i64>,
}

/// A basic variable has a row of the tableau, and a nonbasic one has a column.
#[derive(Clone, Copy)]
enum Place {
    Row(usize),
    Column(usize),
}

/// The program is maximised. Each constraint's sum is a variable too, numbered after the program's own.
pub(crate) struct Simplex {
    costs: Vec<i64>,
    perturbed: Vec<f64>,
    constraints: Vec<Constraint>,
    ranges: Vec<[i64; 2]>,
    values: Vec<f64>,
    /// The row of a basic variable holds its coefficient of each nonbasic one.
    rows: Vec<Vec<f64>>,
    basic: Vec<usize>,
    nonbasic: Vec<usize>,
    /// The objective has a row of the same kind.
    objective: Vec<f64>,
    pivots: usize,
    /// The pivots have passed over a tableau of so many entries, in all.
    pub work: u64,
}

impl Simplex {
    /// Begins a program with no constraints, whose variables range from 0 to 1.
    pub(crate) fn new(costs: Vec<i64>, rng: &mut Rng) -> Self {
        let count = costs.len();
        let mut noise = || PERTURBATION / count as f64 * (rng.below(1 << 20) as f64 / f64::from(1 << 19) - 1.0);
        let mut simplex = Self {
            perturbed: costs.iter().map(|&cost| cost as f64 + noise()).collect(),
            costs,
            constraints: Vec::new(),
            ranges: vec![[0, 1]; count],
            values: vec![0.0; count],
            rows: Vec::new(),
            basic: Vec::new(),
            nonbasic: Vec::new(),
            objective: Vec::new(),
            pivots: 0,
            work: 0,
        };
        simplex.rebuild();
        simplex
    }

    fn rebuild(&mut self) {
        let count = self.costs.len();
        self.ranges.truncate(count);
        self.values.truncate(count);
        self.rows.clear();
        self.basic.clear();
        self.nonbasic = (0..count).collect();
        self.objective.clone_from(&self.perturbed);
        self.pivots = 0;
        let constraints = std::mem::take(&mut self.constraints);
        self.add(constraints);
    }

    pub(crate) fn values(&self) -> &[f64] {
        &self.values[..self.costs.len()]
    }

    pub(crate) fn is_fixed(&self, variable: usize) -> bool {
        self.ranges[variable][0] == self.ranges[variable][1]
    }

    /// Fixes a variable at 0 or 1, or with `None` frees it again.
    pub(crate) fn fix(&mut self, variable: usize, value: Option<bool>) {
        self.ranges[variable] = value.map_or([0, 1], |value| [value.into(); 2]);
    }

    pub(crate) fn constraint_count(&self) -> usize {
        self.constraints.len()
    }

    pub(crate) fn add(&mut self, constraints: Vec<Constraint>) {
        let mut places = vec![Place::Column(0); self.ranges.len()];
        for (row, &variable) in self.basic.iter().enumerate() {
            places[variable] = Place::Row(row);
        }
        for (column, &variable) in self.nonbasic.iter().enumerate() {
            places[variable] = Place::Column(column);
        }
        for constraint in constraints {
            let mut row = vec![0.0; self.nonbasic.len()];
            for &(variable, coefficient) in &constraint.terms {
                match places[variable] {
                    Place::Row(basic) => add_multiple(&mut row, coefficient as f64, &self.rows[basic]),
                    Place::Column(column) => row[column] += coefficient as f64,
                }
            }
            self.rows.push(row);
            self.basic.push(self.ranges.len());
            self.ranges.push(constraint.range);
            self.values
                .push(constraint.terms.iter().map(|&(variable, factor)| factor as f64 * self.values[variable]).sum());
            self.constraints.push(constraint);
        }
    }

    /// Takes out the inequalities that the present solution does not lean on.
    pub(crate) fn drop_slack_constraints(&mut self) {
        let count = self.costs.len();
        let mut is_kept = vec![true; self.ranges.len()];
        for row in (0..self.rows.len()).rev() {
            let variable = self.basic[row];
            if variable >= count && !self.is_fixed(variable) {
                is_kept[variable] = false;
                self.rows.swap_remove(row);
                self.basic.swap_remove(row);
            }
        }
        let numbers = Vec::from_iter(
            is_kept.iter().scan(0, |next, &is_kept| Some(std::mem::replace(next, *next + usize::from(is_kept)))),
        );
        for variable in self.basic.iter_mut().chain(&mut self.nonbasic) {
            *variable = numbers[*variable];
        }
        retain_by(&mut self.ranges, &is_kept);
        retain_by(&mut self.values, &is_kept);
        retain_by(&mut self.constraints, &is_kept[count..]);
    }

    /// Pivots until the solution is feasible, or its score falls below `cutoff`.
    pub(crate) fn solve(&mut self, cutoff: f64, control: &Control) -> Result<Duality, Undecided> {
        if self.pivots > PIVOTS_PER_ROW * self.rows.len() {
            self.rebuild();
        }
        for column in 0..self.nonbasic.len() {
            let variable = self.nonbasic[column];
            let [low, high] = self.ranges[variable].map(|bound| bound as f64);
            let is_tied = self.objective[column].abs() < NEGLIGIBLE && [low, high].contains(&self.values[variable]);
            if !is_tied {
                self.shift(column, if self.objective[column] > 0.0 { high } else { low } - self.values[variable]);
            }
        }
        for _ in 0..PIVOTS_PER_ROW * self.rows.len() {
            control.check()?;
            let score: f64 = self.perturbed.iter().zip(&self.values).map(|(cost, value)| cost * value).sum();
            let Some((row, excess)) = self.leaving_row().filter(|_| score > cutoff - 3.0 * PERTURBATION) else { break };
            let Some(column) = self.entering_column(row, excess) else {
                let steepest = self.rows[row].iter().fold(1.0, |most: f64, entry| most.max(entry.abs()));
                let along = ALONG_RAY.min(LARGEST_DUAL / 2.0 / steepest) * excess.signum();
                let mut far = self.objective.clone();
                add_multiple(&mut far, -along, &self.rows[row]);
                return Ok(self.duality(&far, Some((self.basic[row], along))));
            };
            self.shift(column, -excess / self.rows[row][column]);
            self.values[self.basic[row]] = self.values[self.basic[row]].round();
            self.pivot(row, column);
        }
        Ok(self.duality(&self.objective, None))
    }

    fn shift(&mut self, column: usize, change: f64) {
        if change != 0.0 {
            self.values[self.nonbasic[column]] += change;
            for (row, &variable) in self.rows.iter().zip(&self.basic) {
                self.values[variable] += change * row[column];
            }
        }
    }

    /// By the steepest edge: the row that is furthest out of its range for its length, and by how much.
    fn leaving_row(&self) -> Option<(usize, f64)> {
        let excesses = self.basic.iter().map(|&variable| {
            let [low, high] = self.ranges[variable];
            self.values[variable] - self.values[variable].clamp(low as f64, high as f64)
        });
        let infeasible = excesses.enumerate().filter(|(_, excess)| excess.abs() > TOLERANCE);
        let scored =
            infeasible.map(|(row, excess)| (excess * excess / (1.0 + squared_length(&self.rows[row])), row, excess));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, row, excess)| (row, excess))
    }

    /// This is the ratio test. Adding a little to each reduced cost prefers large pivots among near ties.
    fn entering_column(&self, row: usize, excess: f64) -> Option<usize> {
        let entries = self.rows[row].iter().enumerate().filter(|(_, entry)| entry.abs() > TOLERANCE);
        let helpful = entries.filter(|&(column, &entry)| {
            let variable = self.nonbasic[column];
            let is_at_top = self.values[variable] > self.ranges[variable][1] as f64 - 0.5;
            !self.is_fixed(variable) && is_at_top == (entry * excess > 0.0)
        });
        let ratios = helpful.map(|(column, entry)| ((self.objective[column].abs() + NEGLIGIBLE) / entry.abs(), column));
        ratios.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, column)| column)
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut solved = std::mem::take(&mut self.rows[row]);
        let pivot = std::mem::replace(&mut solved[column], -1.0);
        for entry in &mut solved {
            *entry = if entry.abs() < NEGLIGIBLE { 0.0 } else { *entry / -pivot };
        }
        let entries = Vec::from_iter(solved.iter().copied().enumerate().filter(|&(_, entry)| entry != 0.0));
        for other in self.rows.iter_mut().filter(|other| !other.is_empty()).chain([&mut self.objective]) {
            let factor = std::mem::take(&mut other[column]);
            if factor.abs() <= NEGLIGIBLE {
                continue;
            } else if 4 * entries.len() < solved.len() {
                for &(column, entry) in &entries {
                    other[column] += factor * entry;
                }
            } else {
                add_multiple(other, factor, &solved);
            }
        }
        self.rows[row] = solved;
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
        self.pivots += 1;
        self.work += (self.rows.len() * self.nonbasic.len()) as u64;
    }

    /// The Lagrangian bound for the dual values in a row of the objective, and perhaps one more.
    fn duality(&self, objective: &[f64], extra: Option<(usize, f64)>) -> Duality {
        let count = self.costs.len();
        let best = |cost: i64, [low, high]: [i64; 2]| i128::from(cost) * i128::from(if cost > 0 { high } else { low });
        let mut reduced_costs = Vec::from_iter(self.costs.iter().map(|cost| cost * SCALE));
        let mut bound = 0;
        let duals = self.nonbasic.iter().copied().zip(objective.iter().copied()).chain(extra);
        for (variable, dual) in duals.filter(|&(variable, _)| variable >= count) {
            let dual = (dual.clamp(-LARGEST_DUAL, LARGEST_DUAL) * SCALE as f64) as i64;
            let Constraint { terms, range } = &self.constraints[variable - count];
            bound += best(dual, *range);
            for &(variable, coefficient) in terms {
                reduced_costs[variable] -= dual * coefficient;
            }
        }
        bound += reduced_costs.iter().zip(&self.ranges).map(|(&cost, &range)| best(cost, range)).sum::<i128>();
        Duality { bound: bound.clamp(-1, i64::MAX.into()) as i64, reduced_costs }
    }
}

fn add_multiple(sum: &mut [f64], factor: f64, row: &[f64]) {
    for (sum, entry) in sum.iter_mut().zip(row) {
        *sum += factor * entry;
    }
}

/// Sums in several lanes, since the compiler may not reorder a sum of floats.
fn squared_length(row: &[f64]) -> f64 {
    let mut lanes = [0.0; 8];
    // Only chunks of a fixed length keep the lanes in registers.
    let (chunks, rest) = row.as_chunks::<8>();
    for chunk in chunks {
        lanes = std::array::from_fn(|lane| lanes[lane] + chunk[lane] * chunk[lane]);
    }
    for (lane, entry) in lanes.iter_mut().zip(rest) {
        *lane += entry * entry;
    }
    lanes.iter().sum()
}

fn retain_by<T>(items: &mut Vec<T>, is_kept: &[bool]) {
    let mut is_kept = is_kept.iter();
    items.retain(|_| is_kept.next() == Some(&true));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_triangle_holds_one_and_a_half_independent_nodes() {
        let mut simplex = Simplex::new(vec![1; 3], &mut Rng::new(0));
        simplex.add(Vec::from_iter(
            (0..3).map(|node| Constraint { terms: vec![(node, 1), ((node + 1) % 3, 1)], range: [0, 1] }),
        ));
        let bound = |simplex: &mut Simplex| simplex.solve(0.0, &Control::new()).unwrap().bound as f64 / SCALE as f64;
        assert!((1.5..1.6).contains(&bound(&mut simplex)));
        simplex.fix(0, Some(true));
        assert!((1.0..1.1).contains(&bound(&mut simplex)));
        simplex.fix(1, Some(true));
        assert!(bound(&mut simplex) < 0.0);
    }
}
