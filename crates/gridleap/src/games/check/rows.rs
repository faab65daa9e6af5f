//! A quick yes for a large grid, from each row and those within a leap of it.
//!
//! Say that there is a step 1, and every cell but that of the last step has the next a leap away. Then the steps lead
//! from the first to the last through as many different cells as there are, so they are a tour.

use fearless_simd::{Level, dispatch};

use crate::{Cell, Piece, Size, parallel};

/// The rows that a thread takes at a time hold about this many cells.
const CELLS_PER_BAND: usize = 1 << 18;

/// The cells of the first and the last step, if the steps are a tour of the whole rectangle.
pub(super) fn ends_of_tour(size: Size, piece: &Piece, steps: &[u32]) -> Option<[Cell; 2]> {
    let rows = size.rows() as usize;
    let height = CELLS_PER_BAND.div_ceil(size.cols() as usize);
    let level = Level::new();
    let ends_from = |first| dispatch!(level, _ => ends_in_band(size, piece, steps, first..rows.min(first + height)));
    let bands = parallel::map((0..rows).step_by(height), true, ends_from);
    let bands: Vec<_> = bands.into_iter().collect::<Option<_>>()?;
    let [first, last] = [0, 1].map(|end| bands.iter().find_map(|ends| ends[end]));
    Some([size.cell(first?), size.cell(last?)])
}

/// Where the first and the last step are, if they are in these rows; `None` if another step has no next.
#[inline(always)]
fn ends_in_band(size: Size, piece: &Piece, steps: &[u32], rows: std::ops::Range<usize>) -> Option<[Option<usize>; 2]> {
    let cols = size.cols() as usize;
    let last = steps.len() as u32;
    let row_of = |row: usize| steps.get(row.checked_mul(cols)?..)?.get(..cols);
    let mut ends = [None; 2];
    let mut goes_on = vec![0u32; cols];
    for row in rows {
        let here = row_of(row)?;
        goes_on.iter_mut().zip(here).for_each(|(goes_on, &step)| *goes_on = u32::from(step == last));
        for (end, step) in ends.iter_mut().zip([1, last]).filter(|(_, step)| here.contains(step)) {
            *end = here.iter().position(|&other| other == step).map(|col| row * cols + col);
        }
        for &(down, right) in piece.moves() {
            let Some(there) = row.checked_add_signed(down as isize).and_then(row_of) else { continue };
            let [from, to] = [-right, right].map(|skipped| (skipped.max(0) as usize).min(cols));
            for ((goes_on, step), &next) in goes_on[from..].iter_mut().zip(&here[from..]).zip(&there[to..]) {
                *goes_on |= u32::from(step.wrapping_add(1) == next);
            }
        }
        if goes_on.contains(&0) {
            return None;
        }
    }
    Some(ends)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Control;
    use crate::engine::random::Rng;
    use crate::games::Attempt;
    use crate::tours::Request;

    #[test]
    fn it_agrees_with_walking_the_steps() {
        let rng = &mut Rng::new(1);
        let mut verdicts = [0; 2];
        for seed in 0..600 {
            let piece: Piece = rng.pick(&["knight", "king", "wazir", "pen"]).unwrap().parse().unwrap();
            let size = Size::of(1 + rng.below(7) as u32, 1 + rng.below(7) as u32);
            let request = Request::new(size, piece.clone()).seed(seed);
            let Some(tour) = request.solve(&Control::new()).ok().and_then(|outcome| outcome.found()) else { continue };
            let mut steps = vec![0u32; size.area() as usize];
            tour.fill(Cell::default(), size, &mut steps).unwrap();
            let [a, b] = [(); 2].map(|()| rng.below(steps.len()));
            match rng.below(4) {
                0 => steps.swap(a, b),
                1 => steps[a] = rng.below(steps.len() + 2) as u32,
                2 => steps.iter_mut().for_each(|step| *step -= 1),
                _ => {}
            }
            let walked = request.check(&Attempt::from_grid(size, steps.clone()).unwrap());
            assert_eq!(ends_of_tour(size, &piece, &steps), walked.as_ref().ok().map(|valid| [valid.start, valid.end]));
            verdicts[usize::from(walked.is_ok())] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
    }
}
