//! The bitmap and the arithmetic against the rules as they are worded.

use std::collections::BTreeSet;

use fastrand::Rng;
use gridleap::antinodes::{Antennas, Rule};
use gridleap::text::Reader;
use gridleap::{Cell, Control, Size, UndecidedKind};

use crate::naive::{any_cell, cells, size};

const RULES: [Rule; 4] = [Rule::Mirror, Rule::Thirds, Rule::Stride, Rule::Line];

fn by_the_rules(board: Size, antennas: &[(char, Cell)], rule: Rule) -> Vec<Cell> {
    let mut found = BTreeSet::new();
    for (&(_, a), &(_, b)) in
        antennas.iter().flat_map(|a| antennas.iter().map(move |b| (a, b))).filter(|(a, b)| a.0 == b.0 && a.1 != b.1)
    {
        let down = i64::from(b.row) - i64::from(a.row);
        let right = i64::from(b.col) - i64::from(a.col);
        // A + d * k / parts. The pair comes up again the other way round.
        let (parts, ks) = match rule {
            Rule::Mirror => (1, 2..3),
            Rule::Thirds => (3, 1..7),
            Rule::Stride => (1, 0..i64::MAX),
            _ => (down.abs().max(right.abs()), 0..i64::MAX),
        };
        for k in ks
            .filter(|k| down * k % parts == 0 && right * k % parts == 0 && (rule != Rule::Thirds || [1, 6].contains(k)))
        {
            let cell = u32::try_from(i64::from(a.row) + down * k / parts)
                .and_then(|row| Ok(Cell::new(row, u32::try_from(i64::from(a.col) + right * k / parts)?)));
            let Some(cell) = cell.ok().filter(|&cell| board.contains(cell)) else { break };
            found.insert(cell);
        }
    }
    found.into_iter().collect()
}

#[test]
fn the_pairs_at_a_cell_are_those_that_make_it_alone() {
    let rng = &mut Rng::with_seed(18);
    let board = size(7, 10);
    for rule in RULES.into_iter().cycle().take(40) {
        let placed =
            Vec::from_iter(rng.choose_multiple(cells(board), 7).into_iter().map(|cell| (rng.char('a'..='b'), cell)));
        let antennas = Antennas::new(board, placed.iter().copied()).unwrap();
        let pairs = placed.iter().flat_map(|&a| placed.iter().map(move |&b| (a, b))).filter(|(a, b)| a < b);
        for cell in cells(board) {
            let makers = pairs.clone().filter(|&(a, b)| by_the_rules(board, &[a, b], rule).contains(&cell));
            let expected = BTreeSet::from_iter(makers.map(|(a, b)| (a.0, [a.1, b.1])));
            assert_eq!(antennas.pairs_at(cell, rule, &Control::new()).unwrap(), Vec::from_iter(expected));
        }
        assert!(antennas.of_frequency('a').iter().eq(antennas.iter().filter(|antenna| antenna.0 == 'a')));
    }
}

#[test]
fn both_ways_follow_the_rules_on_boards_crowded_with_collinear_antennas() {
    let rng = &mut Rng::with_seed(17);
    for round in 0..240 {
        let board = rng.choice([size(9, 12), size(50, 50), size(300, 280), size(2, 70_000), size(66_000, 1)]).unwrap();
        let hub = any_cell(board, rng);
        let mut placed = Vec::new();
        for _ in 0..rng.u32(2..if board.rows().min(board.cols()) < 3 { 12 } else { 40 }) {
            let (down, right) = rng.choice([(0, 1), (1, 0), (1, 1), (1, -1), (2, 1)]).unwrap();
            let far = rng.i32(-40..40);
            let near_hub = Cell::new(hub.row.wrapping_add_signed(down * far), hub.col.wrapping_add_signed(right * far));
            placed.push((rng.char('a'..='c'), if board.contains(near_hub) { near_hub } else { any_cell(board, rng) }));
        }
        let antennas = Antennas::new(board, placed.iter().copied()).unwrap();
        let rule = RULES[round % 4];
        let expected = by_the_rules(board, &placed, RULES[round % 4]);
        let parts = [Rule::Mirror, Rule::Stride].map(|rule| antennas.count(rule, &Control::new()).unwrap());
        assert_eq!(antennas.count_parts(&Control::new()).unwrap(), parts.into());
        // A large board gets arithmetic where it has few pairs.
        assert_eq!(antennas.count(rule, &Control::new()).unwrap(), expected.len() as u64, "{rule}: {antennas:?}");
        assert!(
            antennas.antinodes(rule, &Control::new()).unwrap().eq(expected.iter().copied()),
            "{rule}: {antennas:?}"
        );
        // On the largest board it always does, and the rays that go down and right keep their first cells.
        if !matches!(rule, Rule::Stride | Rule::Line) {
            let far = Antennas::new(size(u32::MAX, u32::MAX), placed.iter().copied()).unwrap();
            assert!(far.antinodes(rule, &Control::new()).unwrap().filter(|&cell| board.contains(cell)).eq(expected));
        }
    }
}

#[test]
fn many_strides_along_one_line_match_a_sieve() {
    let rng = &mut Rng::with_seed(18);
    for _ in 0..40 {
        let length = rng.u32(100_000..3_000_000);
        let spread = rng.choice([30, 300, 50_000]).unwrap();
        let pairs: Vec<(u32, u32)> = (0..rng.u32(2..14)).map(|_| (rng.u32(..spread), rng.u32(2..spread))).collect();
        let mut sieve = vec![false; length as usize];
        for &(first, stride) in &pairs {
            sieve.iter_mut().skip((first % stride) as usize).step_by(stride as usize).for_each(|cell| *cell = true)
        }
        let placed = ('a'..).zip(&pairs).flat_map(|(frequency, &(first, stride))| {
            [first, first + stride].map(|col| (frequency, Cell::new(5, col)))
        });
        let count =
            Antennas::new(size(u32::MAX, length), placed).unwrap().count(Rule::Stride, &Control::new()).unwrap();
        assert_eq!(count, sieve.iter().filter(|&&marked| marked).count() as u64, "{pairs:?}");
    }
}

#[test]
fn the_longest_diagonals_cross_once_and_can_be_stopped() {
    let last = u32::MAX - 1;
    let corners = [('a', (0, 0)), ('a', (last, last)), ('b', (0, last)), ('b', (last, 0))]
        .map(|(frequency, cell)| (frequency, cell.into()));
    let antennas = Antennas::new(size(u32::MAX, u32::MAX), corners).unwrap();
    let control = Control::new();
    assert_eq!(RULES.map(|rule| antennas.count(rule, &control).unwrap()), [0, 0, 4, 2 * u64::from(u32::MAX) - 1]);
    control.cancel();
    assert_eq!(antennas.count(Rule::Line, &control).unwrap_err().kind(), UndecidedKind::Cancelled);
}

#[test]
fn a_map_reads_the_same_tidy_or_not() {
    let rng = &mut Rng::with_seed(19);
    for _ in 0..300 {
        let board = size(rng.u32(1..9), rng.u32(1..200));
        let mut placed: Vec<_> = cells(board).map(|cell| (rng.alphanumeric(), cell)).collect();
        placed.retain(|_| rng.u8(..9) == 0);
        let mark = |cell| placed.iter().find(|antenna| antenna.1 == cell).map_or('.', |antenna| antenna.0);
        let map: String = cells(board)
            .flat_map(|cell| [Some(mark(cell)), (cell.col + 1 == board.cols()).then_some('\n')])
            .flatten()
            .collect();
        for text in [
            map.clone(),
            map.trim().into(),
            format!("\u{feff}\n{}\n", map.replace('\n', " \r\n").replacen('.', "#", 2)),
        ] {
            assert_eq!(
                Reader::new().map(text.as_bytes()).unwrap(),
                Antennas::new(board, placed.iter().copied()).unwrap()
            );
        }
    }
}
