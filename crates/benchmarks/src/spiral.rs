//! Spiral look-ups beside the `ulam` crate, within the range that it gets right.

use std::hint::black_box;

use fastrand::Rng;
use gridleap::spiral::{Point, Spiral};

use crate::measure::{alone, beside, looking_up, medians, timed};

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
        let their_point = |number: u64| {
            let (x, y) = ulam::get_xy_from_value(number as u32);
            Point::new(x.into(), y.into())
        };
        let their_number = |point: Point| ulam::get_value_from_xy(point.x as i32, point.y as i32).into();
        let theirs = [
            looking_up(&numbers, &mut their_points, their_point),
            looking_up(&their_points, &mut their_back, their_number),
        ];
        let singly = [
            looking_up(&numbers, &mut points, |number| spiral.point(number).unwrap()),
            looking_up(&points, &mut back, |point| spiral.number(point).unwrap()),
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
    let works =
        ["spiral number → cell", "spiral cell → number", "number → cell, in a slice", "cell → number, in a slice"];
    for (index, work) in works.iter().enumerate() {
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
