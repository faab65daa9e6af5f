//! What must hold for any bytes at all. The fuzzers run these too.

use gridleap::text::{BoardFile, Labels, Reader};
use gridleap::tour::{Attempt, Request, Tour};
use gridleap::{Board, Control, Error, Lattice, Piece, Size};

/// A board that was read is stored and loaded unchanged.
fn store(file: BoardFile) -> Result<(), Error> {
    let request = file.request()?;
    if request.board().size().area() < 10_000 {
        let json = serde_json::to_string(&request).unwrap();
        let loaded = Reader::new().board_file(json.as_bytes()).and_then(|file| file.request());
        assert_eq!(loaded.map(|loaded| serde_json::to_string(&loaded).unwrap()), Ok(json));
    }
    Ok(())
}

/// Each reader gives an answer, or a message of a readable length.
pub fn read_in_every_way(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (small, large) = (Size::new(3, 4).unwrap(), Size::square(9).unwrap());
    let reader = || Reader::new().within(Control::new().memory_limit(64 << 20));
    let check = |board| reader().tour(bytes, board).and_then(|file| file.check(Default::default())).err();
    let errors = [
        check(None),
        check(Some(&Board::new(small))),
        reader().board_file(bytes).and_then(store).err(),
        reader().zip(bytes).and_then(store).err(),
        reader().lattice(Lattice::Hex).board_file(bytes).and_then(store).err(),
        reader().size(small).walls(true).board(bytes).err(),
        reader().hole(" ").unwrap().labels(Labels::Both).game(bytes, None).err(),
        reader().several(bytes).err(),
        reader().map(bytes).err(),
        reader().antennas(bytes, large).err(),
        gridleap::text::spiral_tap(bytes, Vec::new()).err().map(|error| error.downcast().unwrap()),
        text.parse::<Piece>().err(),
        text.parse::<Size>().err(),
        large.parse_cell(&text).err(),
    ];
    for error in errors.iter().flatten() {
        assert!((10..500).contains(&error.to_string().len()), "{error}");
    }
}

/// A plan is refused, or it gives a true tour. Returns whether it was taken.
pub fn load_plan(bytes: &[u8]) -> bool {
    let Ok(tour) = Tour::from_bytes(bytes) else { return false };
    let last = tour.step_count();
    for step in [1, last / 3 + 1, last / 2 + 1, last] {
        assert_eq!(tour.step_at(tour.cell_at(step).unwrap()), Some(step));
    }
    if last < 10_000 {
        let request = Request::new(tour.board(), tour.piece().clone());
        let valid = request.check(&Attempt::from_cells(tour.cells(..).collect())).unwrap();
        assert_eq!(valid.closed, tour.is_closed());
    }
    true
}
