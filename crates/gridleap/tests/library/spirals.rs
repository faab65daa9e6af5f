//! The closed forms against a plain walk, in every convention.

use std::collections::HashSet;

use fastrand::Rng;
use gridleap::spiral::{BigSpiral, Direction, Numbering, Order, Point, Shape, Spiral, Turn};
use gridleap::{Board, Cell, Integer};
use num_bigint::BigInt;

use crate::naive::{cells, size};

type Pair = (i64, i64);

/// Ring after ring, one move at a time, for a spiral that first moves right and turns left.
fn plain_walk(shape: Shape, rings: i64) -> Vec<Pair> {
    let mut path = vec![(0, 0)];
    for k in 1..=rings {
        let legs: Vec<(Pair, i64)> = match shape {
            Shape::Square => {
                vec![((1, 0), 1), ((0, 1), 2 * k - 1), ((-1, 0), 2 * k), ((0, -1), 2 * k), ((1, 0), 2 * k)]
            }
            Shape::Diamond => vec![((1, 0), 1), ((1, 1), k - 1), ((-1, 1), k), ((-1, -1), k), ((1, -1), k)],
            Shape::Hex => {
                vec![((1, 0), 1), ((0, 1), k - 1), ((-1, 1), k), ((-1, 0), k), ((0, -1), k), ((1, -1), k), ((1, 0), k)]
            }
            _ if k % 2 == 1 => vec![((1, 0), 1), ((0, 1), k), ((-1, 0), k)],
            _ => vec![((0, 1), 1), ((1, 0), k), ((0, -1), k)],
        };
        for (dx, dy) in legs.into_iter().flat_map(|(step, moves)| (0..moves).map(move |_| step)) {
            path.push((path[path.len() - 1].0 + dx, path[path.len() - 1].1 + dy));
        }
    }
    path
}

/// Each convention, with its first rings.
fn conventions() -> Vec<(Shape, Spiral, Vec<Point>)> {
    use Direction::*;
    let mut all = Vec::new();
    for (shape, turn) in [Shape::Square, Shape::Diamond, Shape::Hex, Shape::Corner]
        .into_iter()
        .flat_map(|shape| [(shape, Turn::Left), (shape, Turn::Right)])
    {
        let hex = i64::from(shape == Shape::Hex);
        let mut path = plain_walk(shape, 16);
        if turn == Turn::Right {
            for point in path.iter_mut() {
                *point = (point.0 + hex * point.1, -point.1);
            }
        }
        for &first in
            if hex == 1 { &[Right, UpRight, UpLeft, Left, DownLeft, DownRight][..] } else { &[Right, Up, Left, Down] }
        {
            all.push((
                shape,
                Spiral::new(shape, first, turn).unwrap(),
                path.iter().map(|&point| point.into()).collect(),
            ));
            for point in path.iter_mut() {
                *point = (-point.1, point.0 + hex * point.1);
            }
        }
    }
    all
}

/// Takes from both ends, with skips, beside a plain list.
fn assert_iterates_like<T: PartialEq + std::fmt::Debug + Copy>(
    mut fast: impl DoubleEndedIterator<Item = T> + ExactSizeIterator + Clone,
    plain: &[T],
    rng: &mut Rng,
) {
    assert_eq!(fast.clone().collect::<Vec<_>>(), plain);
    let mut plain = plain.iter().copied();
    for _ in 0..30 {
        let skip = rng.usize(..plain.len() / 4 + 2);
        match rng.u8(..4) {
            0 => assert_eq!(fast.nth(skip), plain.nth(skip)),
            1 => assert_eq!(fast.nth_back(skip), plain.nth_back(skip)),
            _ => assert_eq!(fast.next(), plain.next()),
        }
        assert_eq!(fast.len(), plain.len());
    }
}

#[test]
fn every_convention_matches_a_plain_walk() {
    let rng = &mut Rng::with_seed(13);
    for (shape, spiral, path) in conventions() {
        for first in [0, 1, 41, u64::MAX - path.len() as u64 + 1] {
            let spiral = spiral.first_number(first);
            for (number, &point) in (first..=u64::MAX).zip(&path) {
                assert_eq!((spiral.point(number), spiral.number(point)), (Some(point), Some(number)), "{spiral:?}");
            }
            assert_iterates_like(spiral.rings(..=16), &path, rng);
            assert_iterates_like(
                spiral.rings(3..5),
                &path[plain_walk(shape, 2).len()..plain_walk(shape, 4).len()],
                rng,
            );
            assert_iterates_like(spiral.points(first + 7..first + 90), &path[7..90], rng);
        }
        assert_eq!((spiral.point(0), spiral.number(Point::new(i64::MIN, i64::MAX))), (None, None));
    }
}

#[test]
fn ring_edges_round_trip_up_to_200_bits() {
    let integer = |value: &BigInt| value.to_string().parse::<Integer>().unwrap();
    for (shape, spiral, _) in conventions().into_iter().step_by(3) {
        let big = BigSpiral::from(spiral);
        let near_powers = (1..=100).flat_map(|bits| [-1, 0, 1].map(|more| (BigInt::from(1) << bits) + more));
        for k in near_powers {
            let k: BigInt = k;
            let last = match shape {
                Shape::Square => 4 * &k * (&k + 1) + 1,
                Shape::Diamond => 2 * &k * (&k + 1) + 1,
                Shape::Hex => 3 * &k * (&k + 1) + 1,
                _ => (&k + 1) * (&k + 1),
            };
            let mut previous: Option<[BigInt; 2]> = None;
            for number in (-1..=2).map(|more| integer(&(&last + more))) {
                let (x, y) = big.point(&number).unwrap();
                assert_eq!(big.number(&x, &y).unwrap(), number);
                let here = [x, y].map(|value| value.to_string().parse::<BigInt>().unwrap());
                assert!(here.iter().all(|value| value.magnitude() <= (&k + 1u8).magnitude()));
                assert!(previous.iter().all(|before| (0..2).all(|axis| (&here[axis] - &before[axis]).bits() <= 1)));
                previous = Some(here);
            }
        }
    }
}

#[test]
fn the_64_bit_path_is_exact_to_its_end() {
    let rng = &mut Rng::with_seed(14);
    for (_, spiral, _) in conventions() {
        let spiral = spiral.first_number(0);
        let near_squares =
            (0..2000).map(|_| (rng.u64(..1 << 32) >> rng.u32(..8)).pow(2).wrapping_add(rng.u64(..3)).wrapping_sub(1));
        for number in near_squares.chain([u64::MAX, u64::from(u32::MAX).pow(2)]) {
            // The iterator goes by rings and legs in 128 bits.
            assert_eq!(spiral.point(number), spiral.points(number..).next());
            assert_eq!(spiral.number(spiral.point(number).unwrap()), Some(number));
        }
        assert_eq!(spiral.first_number(1).number(spiral.point(u64::MAX).unwrap()), None);
    }
}

#[test]
fn slices_match_single_look_ups() {
    let rng = &mut Rng::with_seed(24);
    for ((_, spiral, _), bits) in
        conventions().into_iter().flat_map(|convention| [10, 24, 25, 29, 31].map(|bits| (convention.clone(), bits)))
    {
        let mut numbers =
            Vec::from_iter((0..700).map(|_| (rng.u64(..1 << bits) | 1 << (bits - 1)).pow(2) + rng.u64(..3)));
        let mut points = vec![Point::default(); 700];
        let mut back = vec![0; 700];
        spiral.fill_points(&numbers, &mut points).unwrap();
        spiral.fill_numbers(&points, &mut back).unwrap();
        assert!(
            back == numbers
                && numbers.iter().zip(&points).all(|(&number, &point)| spiral.points(number..).next() == Some(point))
        );
        (numbers[333], points[333]) = (0, Point::new(i64::MIN, i64::MIN));
        assert!(spiral.fill_numbers(&points, &mut back).is_err() && spiral.fill_points(&numbers, &mut points).is_err());
    }
}

fn assert_order(order: Order, expected: &[Cell], rng: &mut Rng) {
    for (number, &cell) in (1..).zip(expected) {
        assert_eq!((order.cell_at(number), order.number_at(cell)), (Some(cell), Some(number)), "{order:?}");
    }
    assert_eq!(order.cell_at(expected.len() as u64 + 1), None);
    assert_iterates_like(order.cells(), expected, rng);
}

#[test]
fn rectangles_match_a_walk_that_passes_over_the_outside() {
    let rng = &mut Rng::with_seed(15);
    for (shape, spiral, path) in conventions().into_iter().filter(|convention| convention.0 != Shape::Hex) {
        for board in cells(size(6, 6)).map(|last| size(last.row + 1, last.col + 1)) {
            let on_board = |centre: Cell, point: &Point| {
                let cell = Cell::new(
                    (i64::from(centre.row) - point.y).try_into().ok()?,
                    (i64::from(centre.col) + point.x).try_into().ok()?,
                );
                Some(cell).filter(|&cell| board.contains(cell))
            };
            for centre in cells(board) {
                let expected: Vec<Cell> = path.iter().filter_map(|point| on_board(centre, point)).collect();
                match spiral.outward(board, Some(centre)) {
                    Ok(order) => assert_order(order, &expected, rng),
                    Err(_) => assert!(shape == Shape::Corner && (expected.len() as u64) < board.area()),
                }
            }
            if shape == Shape::Square {
                // Straight on until blocked, then turn, from the one corner where that works.
                let turns =
                    [1, 2, 4, 6].map(|index| (path[index].x - path[index - 1].x, path[index].y - path[index - 1].y));
                let turns = [turns[0], turns[1], (-turns[0].0, -turns[0].1), (-turns[1].0, -turns[1].1)];
                let corner = cells(board)
                    .find(|&cell| turns[2..].iter().all(|&step| on_board(cell, &step.into()).is_none()))
                    .unwrap();
                let mut expected = vec![corner];
                let mut heading = 0;
                while (expected.len() as u64) < board.area() {
                    match on_board(expected[expected.len() - 1], &turns[heading % 4].into())
                        .filter(|cell| !expected.contains(cell))
                    {
                        Some(cell) => expected.push(cell),
                        None => heading += 1,
                    }
                }
                assert_order(spiral.inward(board).unwrap(), &expected, rng);
            }
        }
    }
}

fn distance_squared(shape: Shape, Point { x, y }: Point) -> i64 {
    x * x + y * y + if shape == Shape::Hex { x * y } else { 0 }
}

#[test]
fn true_circles_match_a_stable_sort_of_the_walk() {
    for (shape, spiral, mut path) in conventions() {
        path.sort_by_key(|&point| distance_squared(shape, point));
        // The sixteen rings of a diamond hold a circle of radius 11.
        for (first, last) in [(0, 0), (0, 1), (0, 11), (1, 2), (5, 5), (7, 11), (4, 3)] {
            let inner = if first == 0 { -1 } else { (first - 1) * (first - 1) };
            let is_within = |&point: &Point| (inner + 1..=last * last).contains(&distance_squared(shape, point));
            let found = Vec::from_iter(spiral.rings_nearest(first as u64..=last as u64).unwrap());
            assert_eq!(found, Vec::from_iter(path.iter().copied().filter(is_within)), "{spiral:?} {first} {last}");
        }
    }
    // OEIS A000328 counts the points within each radius.
    assert_eq!(Spiral::default().rings_nearest(..=100).unwrap().count(), 31_417);
    assert!(Spiral::default().rings_nearest(1_000_001..).is_err());
}

#[test]
fn numberings_match_a_sorted_and_filtered_order() {
    let rng = &mut Rng::with_seed(31);
    for (shape, spiral, _) in conventions().into_iter().filter(|convention| convention.0 != Shape::Hex) {
        for round in 0..40 {
            let area = size(rng.u32(1..=14), rng.u32(1..=14));
            let centre = Cell::new(rng.u32(..area.rows()), rng.u32(..area.cols()));
            let order = spiral.outward(area, Some(centre).filter(|_| shape != Shape::Corner)).unwrap();
            let centre = order.cell_at(1).unwrap();
            let holes = cells(area).skip(1).filter(|_| round % 4 > 1 && rng.u8(..4) == 0);
            let board = Board::new(area).with_holes(holes).unwrap();

            let mut expected = Vec::from_iter(order.cells().filter(|&cell| board.is_free(cell)));
            let mut numbering = Numbering::from(order).on(board.clone()).unwrap();
            if round % 2 == 0 {
                expected
                    .sort_by_key(|cell| cell.row.abs_diff(centre.row).pow(2) + cell.col.abs_diff(centre.col).pow(2));
                numbering = numbering.nearest().unwrap();
            }
            assert_eq!(Vec::from_iter(numbering.cells()), expected);
            for (number, &cell) in (1..).zip(&expected) {
                assert_eq!((numbering.cell_at(number), numbering.number_at(cell)), (Ok(Some(cell)), Ok(Some(number))));
            }
            assert!(board.holes().all(|hole| numbering.number_at(hole) == Ok(None)));
            assert_eq!(numbering.cell_at(numbering.cell_count() + 1), Ok(None));
        }
    }
}

#[test]
fn nearest_cells_come_one_ring_at_a_time_on_the_largest_boards() {
    for area in [size(u32::MAX, u32::MAX), size(u32::MAX, 1), size(1, u32::MAX)] {
        let order = Spiral::default().outward(area, Some(Cell::default())).unwrap();
        let numbering = Numbering::from(order).nearest().unwrap();
        let distances =
            numbering.cells().take(200_000).map(|cell| u64::from(cell.row).pow(2) + u64::from(cell.col).pow(2));
        let distances = Vec::from_iter(distances);
        assert!(distances.len() == 200_000 && distances.is_sorted());
        assert!(numbering.number_at(Cell::default()).is_err());
    }
}

#[test]
fn the_largest_rectangles_round_trip() {
    let rng = &mut Rng::with_seed(16);
    for (shape, spiral, _) in conventions() {
        for board in [size(1, 1_000_000_000), size(u32::MAX, 3), size(u32::MAX, u32::MAX)] {
            let orders =
                [spiral.outward(board, None), spiral.outward(board, Some(Cell::default())), spiral.inward(board)];
            assert_eq!(orders[0].is_ok(), shape != Shape::Hex);
            for order in orders.into_iter().flatten() {
                for number in (0..20).map(|_| rng.u64(1..=board.area())).chain([1, board.area()]) {
                    assert_eq!(order.number_at(order.cell_at(number).unwrap()), Some(number));
                }
            }
        }
    }
}

/// OEIS A316667 for the knight; the zebra and (1, 12) end where the same rule leaves them.
#[test]
fn trapped_leapers_end_where_they_are_known_to() {
    for (piece, length, last) in [("knight", 2016, 2084), ("zebra", 4634, 4698), ("1,12", 646_728, 604_328)] {
        let numbers: Vec<u64> = Spiral::default().walk(&piece.parse().unwrap()).unwrap().map(|step| step.0).collect();
        assert_eq!(
            (numbers.len(), numbers.last(), HashSet::<&u64>::from_iter(&numbers).len()),
            (length, Some(&last), length)
        );
    }
}

#[test]
fn tap_matches_a_plain_walk_and_goes_past_64_bits() {
    let mut queries = String::new();
    let mut expected = String::new();
    for (number, (x, y)) in (1..).zip(plain_walk(Shape::Square, 49)) {
        queries +=
            &format!("99{}{number}{}", if number % 7 > 0 { " " } else { " \t" }, ["\n", "\r\n", "\r"][number % 3]);
        expected += &format!("Line = {}, column = {}.\n", 50 + x, 50 - y);
    }
    queries += "99999999 9999999800000001\n10000000001 100000000020000000001\n0 0\n3 1\n";
    expected += "Line = 99999999, column = 99999999.\nLine = 10000000001, column = 10000000001.\n";
    let mut answers = Vec::new();
    gridleap::text::spiral_tap(queries.as_bytes(), &mut answers).unwrap();
    assert_eq!(String::from_utf8(answers).unwrap(), expected);
}
