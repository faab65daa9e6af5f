//! Spiral look-ups beside the `ulam` crate, within the range that it gets right.

use std::hint::black_box;

use fastrand::Rng;
use gridleap::spiral::{Point, Spiral};

use crate::measure::{alone, beside, medians, timed};

/// Few enough to stay in the cache; each round has new ones.
const COUNT: usize = 4096;

pub fn run() {
    let spiral = black_box(Spiral::default().first_number(0));
    let rng = &mut Rng::with_seed(4);
    let mut points = vec![Point::default(); COUNT];
    let mut back = vec![0; COUNT];
    let mut their_points = points.clone();
    let mut their_back = back.clone();
    let times = medians(1001, || {
        let numbers: Vec<u64> = (0..COUNT).map(|_| rng.u64(1..2_000_000_000)).collect();
        let their_point =
            |number: u64| Some(ulam::get_xy_from_value(number as u32)).map(|(x, y)| Point::new(x.into(), y.into()));
        let their_number = |point: Point| ulam::get_value_from_xy(point.x as i32, point.y as i32).into();
        let theirs = [
            timed(|| {
                their_points.iter_mut().zip(&numbers).for_each(|(point, &number)| *point = their_point(number).unwrap())
            })
            .0,
            timed(|| {
                their_back.iter_mut().zip(&their_points).for_each(|(number, &point)| *number = their_number(point))
            })
            .0,
        ];
        let singly = [
            timed(|| {
                points.iter_mut().zip(&numbers).for_each(|(point, &number)| *point = spiral.point(number).unwrap())
            })
            .0,
            timed(|| back.iter_mut().zip(&points).for_each(|(number, &point)| *number = spiral.number(point).unwrap()))
                .0,
        ];
        assert!(points == their_points && back == numbers && their_back == numbers);
        points.fill(Point::default());
        back.fill(0);
        let sliced = [
            timed(|| spiral.fill_points(&numbers, &mut points).unwrap()).0,
            timed(|| spiral.fill_numbers(&points, &mut back).unwrap()).0,
        ];
        assert!(points == their_points && back == numbers);
        [singly[0], singly[1], sliced[0], sliced[1], theirs[0], theirs[1]].map(|seconds| seconds / COUNT as f64)
    });
    for (index, work) in
        ["spiral number → cell", "spiral cell → number", "number → cell, in a slice", "cell → number, in a slice"]
            .iter()
            .enumerate()
    {
        beside(work, "`ulam` 0.6", [times[index], times[4 + index % 2]]);
    }
    let [next] = medians(9, || {
        let rings = rng.u64(1000..1010);
        let (seconds, sum) =
            timed(|| spiral.rings(..=rings).fold(0, |sum, point| sum + black_box(point.x) + black_box(point.y)));
        assert_eq!(sum, 0);
        [seconds / (2 * rings + 1).pow(2) as f64]
    });
    alone("next cell of a spiral", next);
}
