//! What holds of every file, whatever is in it: seeded grids and lists in each form that is read.

use fastrand::Rng;
use gridleap::text::{Reader, TourFile};
use gridleap::tour::Attempt;
use gridleap::{Board, Cell, Size};

use crate::naive::{cells, size};
use crate::sweeps::scaled;

type Rows = Vec<Vec<String>>;

fn joined(rows: &Rows, [open, between, close]: [&str; 3]) -> Vec<String> {
    rows.iter().map(|row| format!("{open}{}{close}", row.join(between))).collect()
}

fn padded(rows: &Rows) -> Rows {
    let width = rows.iter().flatten().map(String::len).max().unwrap();
    rows.iter().map(|row| row.iter().map(|field| format!("{field:>width$}")).collect()).collect()
}

fn ruled(rows: &Rows) -> String {
    let rows = padded(rows);
    let rule = format!("+{}\n", format!("{}+", "-".repeat(rows[0][0].len() + 2)).repeat(rows[0].len()));
    rule.clone() + &joined(&rows, ["| ", " | ", " |\n"]).join(&rule) + &rule
}

const FORMS: [fn(&Rows) -> String; 10] = [
    |rows| joined(rows, ["", " ", ""]).join("\n"),
    |rows| joined(&padded(rows), ["", " ", ""]).join("\n"),
    |rows| joined(rows, ["", ",", ""]).join("\n"),
    |rows| joined(rows, ["\"", "\";\"", "\""]).join("\r\n"),
    |rows| joined(rows, ["", "\t", ""]).join("\n"),
    |rows| format!("Made for the weekly sheet of the club\n{}", joined(rows, ["", ",", ""]).join("\n")),
    |rows| format!("[{}]", joined(rows, ["[", ", ", "]"]).join(",\n ")),
    |rows| joined(&padded(rows), ["| ", " | ", " |"]).join("\n"),
    |rows| format!("```\n{}\n```", joined(&padded(rows), ["│ ", " ", " │"]).join("\n")),
    ruled,
];

fn rows_of(size: Size, field: impl FnMut(Cell) -> String) -> Rows {
    Vec::from_iter(cells(size).map(field)).chunks(size.cols() as usize).map(<[_]>::to_vec).collect()
}

/// The steps from `first`, at random or in rows or columns, so that an edge often looks like labels.
fn numbering(size: Size, first: u32, rng: &mut Rng) -> Vec<u32> {
    let mut steps = Vec::from_iter(first..first + size.area() as u32);
    match rng.u8(..4) {
        0 => rng.shuffle(&mut steps),
        1 => steps = cells(size).map(|cell| first + cell.col * size.rows() + cell.row).collect(),
        2 => steps.reverse(),
        _ => {}
    }
    steps
}

#[test]
fn a_grid_of_numbers_never_changes_its_size_without_a_flag() {
    let rng = &mut Rng::with_seed(31);
    let mut read = 0;
    for _ in 0..scaled(4000) {
        let size = size(rng.u32(2..7), rng.u32(2..7));
        let mut numbers = numbering(size, rng.u32(..2), rng);
        // Two columns with repeats are how a list is written, and so are three after a column of steps.
        match rng.u8(..if size.cols() > 3 { 4 } else { 2 }) {
            0 => {}
            1 => numbers.iter_mut().for_each(|number| *number *= u32::from(rng.u8(..3) > 0)),
            2 => numbers.fill_with(|| rng.u32(..2)),
            _ => numbers.fill_with(|| rng.u32(..5)),
        }
        let mut numbers = numbers.into_iter();
        let text = rng.choice(FORMS).unwrap()(&rows_of(size, |_| numbers.next().unwrap().to_string()));
        let sizes = [
            Reader::new().board(text.as_bytes()).map(|board| board.size()),
            Reader::new().tour(text.as_bytes(), None).map(|file| file.board.size()),
            Reader::new().game(text.as_bytes(), None).map(|file| file.board.size()),
        ];
        for found in sizes.into_iter().flatten() {
            assert_eq!(found, size, "{text}");
            read += 1;
        }
    }
    assert!(read > scaled(6000), "{read}");
}

/// The columns in a random order, in one of the forms of a table, with the lines shuffled too.
fn shuffled_table(header: &[&str], mut lines: Rows, rng: &mut Rng) -> String {
    let mut order = Vec::from_iter(0..header.len());
    rng.shuffle(&mut order);
    rng.shuffle(&mut lines);
    let is_upper = rng.bool();
    lines.insert(0, header.iter().map(|name| if is_upper { name.to_uppercase() } else { name.to_string() }).collect());
    let rows = lines.iter().map(|line| order.iter().map(|&col| line[col].clone()).collect()).collect();
    [FORMS[2], FORMS[3], FORMS[4], FORMS[5], FORMS[7], FORMS[9]][rng.usize(..6)](&rows)
}

#[test]
fn the_columns_below_a_header_may_come_in_any_order() {
    let rng = &mut Rng::with_seed(32);
    for _ in 0..scaled(1500) {
        let size = size(rng.u32(2..6), rng.u32(2..6));
        let mut path = Vec::from_iter(cells(size));
        rng.shuffle(&mut path);
        let [row, col] = rng.choice([["row", "col"], ["y", "x"], ["r", "c"], ["Row number", "pos_column"]]).unwrap();
        let width = rng.usize(3..5);
        let lines = |first: u32, mark: &dyn Fn(u64) -> String| -> Rows {
            let line = |(step, cell): (u64, &Cell)| {
                [(cell.row + first).to_string(), (cell.col + first).to_string(), mark(step), "seen".into()][..width]
                    .to_vec()
            };
            (1..).zip(&path).map(line).collect()
        };

        let header = [row, col, rng.choice(["step", "value", "move"]).unwrap(), "remark"];
        let text = shuffled_table(&header[..width], lines(rng.u32(..2), &|step| step.to_string()), rng);
        let tour = Reader::new().tour(text.as_bytes(), None).unwrap_or_else(|error| panic!("{error}:\n{text}"));
        assert_eq!((tour.board, tour.attempt), (size.into(), Attempt::from_cells(path.clone())), "{text}");

        let scattered = lines(1, &|step| step.to_string()).into_iter().step_by(2).collect();
        let text = shuffled_table(&header[..width], scattered, rng);
        let board = Board::new(size).with_steps((1..).zip(path.clone()).step_by(2));
        assert_eq!(Reader::new().size(size).count_from(1).unwrap().board(text.as_bytes()), board, "{text}");

        let header = [row, col, "frequency", "remark"];
        let text = shuffled_table(&header[..width], lines(1, &|step| ["a", "7"][step as usize % 2].into()), rng);
        let antennas = (1..).zip(&path).map(|(step, &cell)| (['a', '7'][step % 2], cell));
        assert_eq!(Reader::new().antennas(text.as_bytes(), size), gridleap::antinodes::Antennas::new(size, antennas));
    }
}

/// What is in each cell: a step, 0 where there is none, or `None` for a hole.
fn contents(board: &Board) -> Vec<Option<u64>> {
    let step_at = |cell: Cell| board.given_steps().find(|given| given.1 == cell).map_or(0, |given| given.0);
    cells(board.size()).map(|cell| board.is_free(cell).then(|| step_at(cell))).collect()
}

const DAMAGE: [&str; 20] = [
    "", "#", ".", "0", "1", "2", "7", "99", "-7", "1.5", "a", "x", "e4", "l2", "oops", "n/a", "NaN", "#DIV/0!",
    "about 3", "Total",
];

#[test]
fn damage_to_one_field_of_a_board_is_refused_or_changes_that_cell_alone() {
    let rng = &mut Rng::with_seed(33);
    let mut changed = 0;
    for _ in 0..scaled(8000) {
        let size = size(rng.u32(2..6), rng.u32(2..6));
        let (form, free) = (rng.usize(..=FORMS.len()), rng.choice([".", "0", "_", ""]).unwrap());
        let (mut steps, clues) = (numbering(size, 1, rng).into_iter(), rng.u8(..6));
        let mut rows = rows_of(size, |_| match (steps.next().unwrap(), rng.u8(..12)) {
            (_, 11) => "#".into(),
            (step, chance) if chance < clues && step < 10 => step.to_string(),
            _ => free.into(),
        });
        let solid = |rows: &Rows| joined(rows, ["", "", ""]).join("\n");
        let write = FORMS.get(form).copied().unwrap_or(solid);
        let Some(good) = Reader::new().board(write(&rows).as_bytes()).ok().filter(|good| good.size() == size) else {
            continue;
        };
        let place = rng.usize(..size.area() as usize);
        rows[place / size.cols() as usize][place % size.cols() as usize] = rng.choice(DAMAGE).unwrap().into();
        let text = write(&rows);
        let Ok(damaged) = Reader::new().board(text.as_bytes()) else { continue };
        assert_eq!(damaged.size(), size, "{text}");
        let mut contents = [contents(&good), contents(&damaged)];
        changed += usize::from(contents[0].remove(place) != contents[1].remove(place));
        assert_eq!(contents[0], contents[1], "{text}");
    }
    assert!(changed > scaled(400) as usize, "{changed}");
}

#[test]
fn damage_to_one_field_of_a_tour_is_refused_or_changes_that_cell_alone() {
    let rng = &mut Rng::with_seed(34);
    let mut read = 0;
    for _ in 0..scaled(6000) {
        let size = size(rng.u32(2..7), rng.u32(2..7));
        let mut steps = numbering(size, 1, rng);
        let place = rng.usize(..steps.len());
        // A single 0 is a first step, which renumbers the rest.
        let damage = rng.choice(DAMAGE).filter(|&damage| damage != "0").unwrap_or("?");
        let mut fields =
            (0..).zip(&steps).map(|(index, step)| if index == place { damage.into() } else { step.to_string() });
        let text = rng.choice(FORMS).unwrap()(&rows_of(size, |_| fields.next().unwrap()));
        let Ok(TourFile { attempt, .. }) = Reader::new().tour(text.as_bytes(), None) else { continue };
        steps[place] = damage.parse().unwrap_or(0);
        assert_eq!(Ok(attempt), Attempt::from_grid(size, steps), "{text}");
        read += 1;
    }
    assert!(read > scaled(1500), "{read}");
}

#[test]
fn damage_to_one_field_of_a_list_is_refused_or_changes_that_cell_alone() {
    let rng = &mut Rng::with_seed(35);
    let size = size(4, 5);
    let mut read = 0;
    for _ in 0..scaled(4000) {
        let mut path = Vec::from_iter(cells(size));
        rng.shuffle(&mut path);
        path.truncate(rng.usize(6..));
        let mut rows =
            Vec::from_iter(path.iter().map(|cell| [cell.row, cell.col].map(|line| (line + 1).to_string()).to_vec()));
        // A 0 says that all the list counts from 0.
        let (place, damage) =
            (rng.usize(..path.len()), rng.choice(DAMAGE).filter(|&damage| damage != "0").unwrap_or("?"));
        rows[place][rng.usize(..2)] = damage.into();
        let text = match rng.u8(..4) {
            0 => joined(&rows, ["", ",", ""]).join(" "),
            1 => format!("[{}]", joined(&rows, ["(", ", ", ")"]).join(",\n")),
            2 => format!("row,col\n{}", FORMS[2](&rows)),
            _ => rng.choice(FORMS).unwrap()(&rows),
        };
        let Ok(board) = Reader::new().size(size).board(text.as_bytes()) else { continue };
        let mut found = Vec::from_iter(board.given_steps().map(|(_, cell)| cell));
        assert_eq!(found.len(), path.len(), "{text}");
        found[place] = path[place];
        assert_eq!(found, path, "{text}");
        read += 1;
    }
    assert!(read > scaled(50), "{read}");
}
