//! Walls in drawings: which rules are walls, and which steps they stop.

use fastrand::Rng;
use gridleap::text::Reader;
use gridleap::tour::{Attempt, ReasonKind, Request};
use gridleap::{Board, Cell, Error, Wrap};

use crate::naive::{cells, size};

const PLAIN: &str = "+---+---+---+/| 1 | 3     |/+   +---+   +/|         2 |/+---+---+---+";

fn read(reader: Reader, drawing: &str) -> Result<Board, Error> {
    reader.board(drawing.replace('/', "\n").as_bytes())
}

fn request(drawing: &str, piece: &str, wrap: Option<Wrap>) -> Result<Request, Error> {
    let file = Reader::new().walls(true).board_file(drawing.replace('/', "\n").as_bytes())?;
    let mut rules = file.rules();
    (rules.piece, rules.wrap) = (Some(piece.parse()?), wrap);
    Request::from_rules(file.board, rules)
}

#[test]
fn walls_are_the_same_however_they_are_drawn() {
    let steps = [(1, Cell::new(0, 0)), (2, Cell::new(1, 2)), (3, Cell::new(0, 1))];
    let open = Board::new(size(2, 3)).with_steps(steps).unwrap();
    let walled =
        open.clone().with_walls([[Cell::new(0, 0), Cell::new(0, 1)], [Cell::new(0, 1), Cell::new(1, 1)]]).unwrap();
    for drawing in [
        PLAIN,
        "Zip 12/┌───┬───────┐/│ 1 │ 3     │/│   └───╴   │/│         2 │/└───────────┘/",
        "+-+-+-+/|1|3 .|/+ +-+ +/|. . 2|/+-+-+-+",
        "┏━━━┳━━━┯━━━┓/┃ 1 ┃ 3 │   ┃/┠───╄━━━┽───┨/┃   │   │ 2 ┃/┗━━━┷━━━┷━━━┛",
        "    0   1   2/  +---+---+---+/0 | 1 | 3     |/  +   +---+   +/1 |         2 |/  +---+---+---+",
    ] {
        assert_eq!(request(drawing, "wazir", None).unwrap().board(), &walled, "{drawing}");
        assert_eq!(read(Reader::new().walls(false), drawing), Ok(open.clone()), "{drawing}");
        assert!(read(Reader::new(), drawing).unwrap_err().to_string().contains("`walls(true)`"), "{drawing}");
    }
    let game = Attempt::from_cells(vec![Cell::new(0, 0), Cell::new(0, 1)]);
    assert_eq!(request(PLAIN, "wazir", None).unwrap().check(&game).unwrap_err().kind(), ReasonKind::Wall);
}

#[test]
fn an_evenly_ruled_grid_has_no_walls() {
    for drawing in [
        "+---+---+/| 1 |   |/+---+---+/|   |   |/+---+---+",
        "╔═══╤═══╗/║ 1 │   ║/╟───┼───╢/║   │   ║/╚═══╧═══╝",
        "+---+---+/| 1     |/+   +   +/|       |/+---+---+",
        "| a | b |/|---|---|/| 1 |   |/|   |   |",
        "+---+---+/| a | b |/+===+===+/| 1 |   |/+---+---+/|   |   |/+---+---+",
    ] {
        let board = Board::new(size(2, 2)).with_steps([(1, Cell::new(0, 0))]);
        assert_eq!([read(Reader::new(), drawing), read(Reader::new().walls(true), drawing)], [board.clone(), board]);
    }
}

#[test]
fn a_drawing_that_does_not_show_its_cells_or_its_walls_is_refused() {
    let wide = "+-".repeat(20_000) + "+/";
    for (drawing, cause) in [
        ("+---+---+/| 1 |   |/+===+===+/|   |   |/+---+---+/|   | 2 |/+---+---+", "set off a header"),
        ("| 1 | 2 |/| 4   3 |", "not one cell"),
        ("┌───────────┐/│ 1         │/│           │/│         2 │/└───────────┘", "shows no cells"),
        ("┌───────────┐/│ 1         │/│   ╶───╴   │/│           │/│           │/│           │/└───────────┘", "corner"),
        ("┏━━━┳━━━┯━━━┓/┃ 1 ┃ 3     ┃/┠───╄━━━┽───┨/┃   │   │ 2 ┃/┗━━━┷━━━┷━━━┛", "three kinds"),
        (&[wide.as_str(), &"|/+/".repeat(20_000), "|/", &wide].concat(), "do not line up"),
    ] {
        let error = read(Reader::new().walls(true), drawing).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(request(PLAIN, "knight", None).unwrap_err().to_string().contains("leaps over cells"));
}

#[test]
fn a_diagonal_step_is_stopped_where_both_ways_round_the_corner_cross_a_wall() {
    let rng = &mut Rng::with_seed(36);
    for _ in 0..300 {
        let size = size(rng.u32(3..6), rng.u32(3..6));
        let mut lines = Vec::new();
        let mut drawing = format!("+{}/", "---+".repeat(size.cols() as usize));
        for row in 0..size.rows() {
            for ([down, right], [start, drawn, open]) in
                [([0, 1], ["|", "   |", "    "]), ([1, 0], ["+", "---+", "   +"])]
            {
                drawing += start;
                for col in 0..size.cols() {
                    let beyond = Cell::new(row + down, col + right);
                    let is_wall = size.contains(beyond)
                        && (lines.is_empty() || down == 1 && col > 0 && rng.bool() || rng.u8(..4) == 0);
                    lines.extend(is_wall.then_some([Cell::new(row, col), beyond]));
                    drawing += if is_wall || !size.contains(beyond) { drawn } else { open };
                }
                drawing += "/";
            }
        }
        let wrap = rng.bool().then_some(Wrap::Cylinder);
        let crosses = |a: Cell, b: Cell| lines.contains(&[a.min(b), a.max(b)]);
        let is_stopped = |&[a, b]: &[Cell; 2]| {
            let across = a.col.abs_diff(b.col);
            let is_diagonal = a.row + 1 == b.row && (across == 1 || wrap.is_some() && across == size.cols() - 1);
            let corners = [Cell::new(a.row, b.col), Cell::new(b.row, a.col)];
            a < b && crosses(a, b)
                || is_diagonal && corners.iter().all(|&corner| crosses(a, corner) || crosses(corner, b))
        };
        let stopped = cells(size).flat_map(|a| cells(size).map(move |b| [a, b])).filter(is_stopped);
        assert!(request(&drawing, "king", wrap).unwrap().board().walls().eq(stopped), "{drawing}");
    }
}
