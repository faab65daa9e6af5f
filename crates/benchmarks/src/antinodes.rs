//! Antinodes on maps like the puzzle's, and on a board too large to draw.

use std::collections::BTreeSet;

use fastrand::Rng;
use gridleap::antinodes::{Antennas, Rule};
use gridleap::text::Reader;
use gridleap::{Cell, Control, Size};

use crate::measure::{alone, medians, timed};

/// A map, and its two answers worked out plainly.
fn map(side: i32, most_per_frequency: usize, rng: &mut Rng) -> (Vec<u8>, [u64; 2]) {
    let mut map = [vec![b'.'; side as usize], vec![b'\n']].concat().repeat(side as usize);
    let mut found = [BTreeSet::new(), BTreeSet::new()];
    for frequency in (b'0'..=b'z').filter(u8::is_ascii_alphanumeric).take(rng.usize(36..=46)) {
        let wanted = most_per_frequency - rng.usize(..3);
        let mut group = Vec::new();
        while group.len() < wanted {
            let row = rng.i32(0..side);
            let col = rng.i32(0..side);
            let ground = &mut map[(row * (side + 1) + col) as usize];
            if *ground == b'.' {
                *ground = frequency;
                group.push((row, col));
            }
        }
        for (a, b) in group.iter().flat_map(|a| group.iter().map(move |b| (a, b))).filter(|(a, b)| a != b) {
            let ray = (0..)
                .map(|k| (b.0 + k * (b.0 - a.0), b.1 + k * (b.1 - a.1)))
                .take_while(|cell| cell.0.min(cell.1) >= 0 && cell.0.max(cell.1) < side);
            found[0].extend(ray.clone().nth(1));
            found[1].extend(ray);
        }
    }
    (map, found.map(|cells| cells.len() as u64))
}

pub fn run() {
    let rng = &mut Rng::with_seed(5);
    let control = Control::new();
    for (side, per_frequency, count) in [(50, 4, 256), (1000, 80, 8)] {
        let maps: Vec<_> = (0..count).map(|_| map(side, per_frequency, rng)).collect();
        let solve_all = || {
            for (map, expected) in &maps {
                let antennas = Reader::new().map(map).unwrap();
                assert_eq!(antennas.count_parts(&control).unwrap(), (*expected).into());
            }
        };
        let [seconds] = medians(31, || [timed(solve_all).0 / f64::from(count)]);
        alone(&format!("antinodes, both parts, {side}² map"), seconds);
    }
    for (spread, how) in [(1_000_000_000, "anywhere"), (300, "within 300²")] {
        let placed =
            (0..200).map(|index| (char::from(b'a' + index % 20), Cell::new(rng.u32(..spread), rng.u32(..spread))));
        let antennas = Antennas::new(Size::square(1_000_000_000).unwrap(), placed).unwrap();
        let (seconds, [mirror, thirds, stride, line]) = timed(|| {
            [Rule::Mirror, Rule::Thirds, Rule::Stride, Rule::Line].map(|rule| antennas.count(rule, &control).unwrap())
        });
        assert!(mirror <= thirds && mirror < stride && stride < line);
        alone(&format!("antinodes, all four rules, 200 antennas {how} on 10⁹ × 10⁹"), seconds);
    }
}
