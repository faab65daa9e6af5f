//! The fast writers against `format!`, and read back by the reader.

use fastrand::Rng;
use gridleap::text::{Format, Listing, Part, Reader};
use gridleap::tour::{Request, Tour};
use gridleap::{Board, Cell, Control};

use crate::naive::{Puzzle, cells, size};
use crate::sweeps::scaled;

pub const FORMATS: [Format; 6] = [Format::Grid, Format::Csv, Format::Npy, Format::Moves, Format::Chess, Format::Json];

fn written(board: &Board, tour: &Tour, part: Part, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    Listing::new(board, part, format).unwrap().write(tour, &mut bytes, &Control::new()).unwrap();
    bytes
}

#[test]
fn grids_and_moves_match_plain_formatting_at_every_width() {
    let holed = Board::new(size(12, 12)).with_holes([Cell::new(0, 0), Cell::new(7, 5)]).unwrap();
    let sides = [1, 3, 9, 30, 99, 700, 3000, 9999, 10_000, 70_000, 300_000, 999_999, 1_000_000, u32::MAX];
    for board in sides.map(|side| Board::new(size(side, side))).into_iter().chain([holed]) {
        let tour = Puzzle { board: board.clone(), ..Puzzle::plain("king", 1, 1) }.solved().unwrap();
        let side = board.size().rows();
        let width = tour.step_count().to_string().len();
        let window = size(side.min(430), side.min(700));
        let corner = Cell::new(side - window.rows(), (side - window.cols()) / 2);
        let table = |width: usize, between: &str| -> String {
            let step = |cell: Cell| {
                tour.step_at(Cell::new(corner.row + cell.row, corner.col + cell.col))
                    .map_or("#".into(), |step| step.to_string())
            };
            cells(window)
                .map(|cell| {
                    format!("{:>width$}{}", step(cell), if cell.col + 1 == window.cols() { "\n" } else { between })
                })
                .collect()
        };
        assert!(
            written(&board, &tour, Part::Window(corner, window), Format::Grid) == table(width, " ").as_bytes(),
            "{side}"
        );
        assert!(
            written(&board, &tour, Part::Window(corner, window), Format::Csv) == table(0, ",").as_bytes(),
            "{side}"
        );
        let steps = tour.step_count().saturating_sub(300_000).max(1)..=tour.step_count();
        let moves: String = steps
            .clone()
            .filter_map(|step| tour.cell_at(step))
            .map(|cell| format!("{},{}\n", cell.row + 1, cell.col + 1))
            .collect();
        assert!(written(&board, &tour, Part::Steps(steps), Format::Moves) == moves.as_bytes(), "{side}");
    }
}

#[test]
fn whatever_is_written_is_read_back() {
    let rng = &mut Rng::with_seed(20);
    let narrow = cells(size(13, 4))
        .flat_map(|last| [(last.row + 1, last.col + 1), (last.col + 1, last.row + 1)])
        .chain([(120, 1), (1, 120), (60, 2)]);
    let narrow = narrow.map(|(rows, cols)| Puzzle::plain("king", rows, cols));
    let large = [Puzzle::plain("knight", 30, 800), Puzzle::plain("pen", 1030, 1030)];
    for puzzle in narrow.chain(large).chain((0..scaled(1500)).map(|_| Puzzle::random(rng))) {
        let Some(tour) = puzzle.solved() else { continue };
        let has_holes = tour.step_count() < tour.size().area();
        for format in FORMATS {
            let bytes = written(&puzzle.board, &tour, Part::Whole, format);
            // A list does not show the holes.
            let board = Some(&puzzle.board).filter(|_| has_holes && [Format::Moves, Format::Chess].contains(&format));
            let shown = || String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).into_owned();
            let file = Reader::new().tour(&bytes[..], board).unwrap_or_else(|error| panic!("{error}: {}", shown()));
            assert_eq!((file.board.size(), file.board.free_count()), (tour.size(), tour.step_count()), "{}", shown());
            let valid = Request::new(file.board, puzzle.piece.clone())
                .check(&file.attempt)
                .unwrap_or_else(|fault| panic!("{fault}: {}", shown()));
            assert_eq!(
                (Some(valid.start), Some(valid.end), valid.closed),
                (tour.cell_at(1), tour.cell_at(tour.step_count()), tour.is_closed())
            );
        }
    }
}
