//! Filling a grid, and single look-ups.

use std::hint::black_box;

use fastrand::Rng;
use gridleap::Cell;
use gridleap::tour::Tour;

use crate::measure::{beside, looking_up, medians, timed};
use crate::requests::{on, solved, square};

fn plan(piece: &str, side: u32) -> Tour {
    solved(&on(square(side), piece).closed(true))
}

pub fn fill() {
    let mut grid = vec![1u32; 100_000_000];
    let rng = &mut Rng::with_seed(1);
    for piece in ["knight", "pen", "antelope", "4,5"] {
        let tour = plan(piece, 10_000);
        let times = medians(25, || {
            let plain = timed(|| black_box(&mut grid).fill(rng.u32(1 << 16..))).0;
            let ours = timed(|| tour.fill(Cell::default(), tour.size(), &mut grid).unwrap()).0;
            for _ in 0..1000 {
                let step = rng.u64(1..=tour.step_count());
                let cell = tour.cell_at(step).unwrap();
                assert_eq!(u64::from(grid[cell.row as usize * 10_000 + cell.col as usize]), step);
            }
            [ours, plain]
        });
        beside(&format!("fill 10,000² `u32`, {piece}"), "`slice::fill`", times);
    }
}

pub fn lookup() {
    const COUNT: usize = 1_000_000;
    let tours = [plan("knight", 1_000_000_000), plan("knight", 1000)];
    let rng = &mut Rng::with_seed(2);
    let mut cells = vec![Cell::default(); COUNT];
    let mut back = vec![0; COUNT];
    let [huge_cell, huge_step, small_cell, small_step] = medians(15, || {
        let [huge, small] = [&tours[0], &tours[1]].map(|tour| {
            let steps: Vec<u64> = (0..COUNT).map(|_| rng.u64(1..=tour.step_count())).collect();
            let forth = looking_up(&steps, &mut cells, |step| tour.cell_at(step).unwrap());
            let and_back = looking_up(&cells, &mut back, |cell| tour.step_at(cell).unwrap());
            assert!(back == steps);
            [forth, and_back].map(|seconds| seconds / COUNT as f64)
        });
        [huge[0], huge[1], small[0], small[1]]
    });
    beside("`step_at`, 10⁹ × 10⁹", "the same, 1000²", [huge_step, small_step]);
    beside("`cell_at`, 10⁹ × 10⁹", "the same, 1000²", [huge_cell, small_cell]);
    beside("`cell_at`, 10⁹ × 10⁹", "`step_at`", [huge_cell, huge_step]);

    let tour = &tours[0];
    let [cells_time, steps_time] = medians(15, || {
        let steps: Vec<u64> = (0..COUNT).map(|_| rng.u64(1..=tour.step_count())).collect();
        let forth = timed(|| tour.fill_cells(&steps, &mut cells).unwrap()).0;
        let and_back = timed(|| tour.fill_steps(&cells, &mut back).unwrap()).0;
        assert!(back == steps);
        [forth, and_back].map(|seconds| seconds / COUNT as f64)
    });
    beside("`fill_cells`, 10⁹ × 10⁹, each", "`cell_at`", [cells_time, huge_cell]);
    beside("`fill_steps`, 10⁹ × 10⁹, each", "`step_at`", [steps_time, huge_step]);
}
