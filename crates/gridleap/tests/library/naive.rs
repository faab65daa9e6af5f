//! Plain ways to find and check tours, which share nothing with the library.

use fastrand::Rng;
use gridleap::tour::{Outcome, Request, Tour};
use gridleap::{Board, Cell, Control, Piece, Size};

pub fn size(rows: u32, cols: u32) -> Size {
    Size::new(rows, cols).unwrap()
}

pub fn cells(size: Size) -> impl Iterator<Item = Cell> + Clone {
    (0..size.rows()).flat_map(move |row| (0..size.cols()).map(move |col| Cell::new(row, col)))
}

pub fn any_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell::new(rng.u32(..size.rows()), rng.u32(..size.cols()))
}

pub fn is_leap(piece: &Piece, a: Cell, b: Cell) -> bool {
    let down = a.row.abs_diff(b.row);
    let right = a.col.abs_diff(b.col);
    piece.leaps().iter().any(|&leap| leap == (down, right) || leap == (right, down))
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub piece: Piece,
    pub closed: bool,
    pub start: Option<Cell>,
    pub end: Option<Cell>,
}

impl Puzzle {
    pub fn plain(piece: &str, rows: u32, cols: u32) -> Self {
        Self { board: size(rows, cols).into(), piece: piece.parse().unwrap(), closed: false, start: None, end: None }
    }

    /// Small enough to go through, with holes, ends, and given steps that are mostly from a real tour.
    pub fn random(rng: &mut Rng) -> Self {
        let kinds = [
            ("knight", 3, 24),
            ("pen", 4, 20),
            ("king", 1, 9),
            ("wazir", 1, 20),
            ("0,2+1,2", 2, 12),
            ("1,1+0,3", 2, 18),
        ];
        let (piece, least, most) = rng.choice(kinds).unwrap();
        let short = rng.u32(least..=least.max(3));
        let long = (most / short).saturating_sub(rng.u32(..3)).max(1);
        let mut puzzle = if rng.bool() { Self::plain(piece, short, long) } else { Self::plain(piece, long, short) };
        let mut free: Vec<Cell> = cells(puzzle.board.size()).collect();
        rng.shuffle(&mut free);
        let holes = rng.usize(..5).saturating_sub(2).min(free.len() - 1);
        puzzle.board = puzzle.board.with_holes(free.drain(..holes)).unwrap();
        puzzle.closed = rng.u8(..3) == 0;
        let model = rng.choice(puzzle.tours()).filter(|_| rng.u8(..4) > 0).unwrap_or(free);
        puzzle.start = model.first().copied().filter(|_| rng.u8(..3) == 0);
        puzzle.end = model.last().copied().filter(|_| rng.u8(..3) == 0 && model.len() > 1);
        let given: Vec<usize> = (0..rng.usize(..7).saturating_sub(3)).map(|_| rng.usize(..model.len())).collect();
        puzzle.board =
            puzzle.board.with_steps(given.into_iter().map(|index| (index as u64 + 1, model[index]))).unwrap();
        puzzle
    }

    pub fn is_leap(&self, a: Cell, b: Cell) -> bool {
        is_leap(&self.piece, a, b)
    }

    /// The free cells that a path can go on to.
    pub fn moves_after(&self, path: &[Cell]) -> Vec<Cell> {
        let follows = |next: Cell| path.last().is_none_or(|&last| self.is_leap(last, next));
        cells(self.board.size())
            .filter(|&next| follows(next) && self.board.is_free(next) && !path.contains(&next))
            .collect()
    }

    pub fn request(&self) -> Request {
        let request = Request::new(self.board.clone(), self.piece.clone()).closed(self.closed);
        let request = self.start.into_iter().try_fold(request, Request::start).unwrap();
        self.end.into_iter().try_fold(request, Request::end).unwrap()
    }

    /// The tour, walked, or `None` for a proved no.
    pub fn solved(&self) -> Option<Tour> {
        self.judge(self.request().solve(&Control::new()).unwrap())
    }

    pub fn judge(&self, outcome: Outcome) -> Option<Tour> {
        match outcome {
            Outcome::Found(tour) => Some(tour).inspect(|tour| self.walk(tour)),
            Outcome::Impossible(_) => None,
            Outcome::Undecided(undecided) => panic!("{undecided}: {self:?}"),
        }
    }

    pub fn fixed(&self) -> Vec<(u64, Cell)> {
        let ends = [self.start.map(|cell| (1, cell)), self.end.map(|cell| (self.board.free_count(), cell))];
        self.board.given_steps().chain(ends.into_iter().flatten()).collect()
    }

    /// Every step of a small tour. Of a large one, the steps round the corners, the ends and some
    /// other cells, along the rim and the ends' rows and columns, where bands meet and splices lie.
    fn walk(&self, tour: &Tour) {
        let board = self.board.size();
        let last = self.board.free_count();
        assert_eq!((tour.size(), tour.step_count()), (board, last));
        let visit = |step: u64| {
            let cell = tour.cell_at(step).unwrap();
            assert!(self.board.is_free(cell) && tour.step_at(cell) == Some(step), "step {step}: {self:?}");
            let next = if step < last { tour.cell_at(step + 1) } else { tour.cell_at(1).filter(|_| self.closed) };
            assert!(next.is_none_or(|next| is_leap(&self.piece, cell, next)), "step {step}: {self:?}");
        };
        assert!(self.fixed().iter().all(|&(step, cell)| tour.cell_at(step) == Some(cell)), "{self:?}");
        if last <= 100_000 {
            return (1..=last).for_each(visit);
        }
        let [first, end] = [1, last].map(|step| tour.cell_at(step).unwrap());
        let near = |side: u32, marks: [u32; 2]| {
            let marks = [0, side / 3, side - 1, marks[0], marks[1]];
            Vec::from_iter(
                marks.into_iter().flat_map(move |mark| mark.saturating_sub(24)..mark.saturating_add(24).min(side)),
            )
        };
        for row in near(board.rows(), [first.row, end.row]) {
            near(board.cols(), [first.col, end.col]).into_iter().for_each(|col| {
                let step = tour.step_at(Cell::new(row, col)).unwrap();
                assert_eq!(tour.cell_at(step), Some(Cell::new(row, col)));
                visit(step);
            });
        }
    }

    /// Every numbering, by trying every leap.
    pub fn numberings(&self) -> Vec<Vec<Cell>> {
        let free: Vec<Cell> = cells(self.board.size()).filter(|&cell| self.board.is_free(cell)).collect();
        let onward = Vec::from_iter(
            free.iter().map(|&a| Vec::from_iter((0..free.len()).filter(|&b| is_leap(&self.piece, a, free[b])))),
        );
        let mut found = Vec::new();
        let mut waiting = Vec::from_iter((0..free.len()).map(|first| (first, 0)));
        let mut path = Vec::new();
        while let Some((next, depth)) = waiting.pop() {
            path.truncate(depth);
            path.push(next);
            waiting.extend(onward[next].iter().filter(|cell| !path.contains(cell)).map(|&cell| (cell, depth + 1)));
            if path.len() == free.len() && (!self.closed || path.len() > 2 && onward[next].contains(&path[0])) {
                found.push(path.iter().map(|&index| free[index]).collect::<Vec<_>>());
            }
        }
        let fixed = self.fixed();
        found.retain(|path| fixed.iter().all(|&(step, cell)| path[step as usize - 1] == cell));
        found
    }

    /// The same, but with nothing fixed each loop once.
    pub fn tours(&self) -> Vec<Vec<Cell>> {
        let mut tours = self.numberings();
        let loops = self.closed && self.fixed().is_empty();
        tours.retain(|path| !loops || path.iter().min() == path.first() && path[1] < path[path.len() - 1]);
        tours
    }
}

/// The leaps of a path, whichever way it runs.
pub fn leaps_of(path: &[Cell], closed: bool) -> Vec<[Cell; 2]> {
    let pairs = path.iter().zip(path.iter().cycle().skip(1)).take(path.len() - usize::from(!closed));
    let mut leaps: Vec<_> = pairs.map(|(&a, &b)| [a.min(b), a.max(b)]).collect();
    leaps.sort_unstable();
    leaps
}
