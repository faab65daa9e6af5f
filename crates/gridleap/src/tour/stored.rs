//! A tour as bytes that every later release reads as the same tour.
//!
//! Version 1 is `GLT`, the byte 1, and a zlib stream of little-endian `u32` words, then bytes:
//!
//! ```text
//! leaps (count, then two words each), start (row, column), kind
//! kind 0, a list:  rows, columns; then a byte for each move
//! kind 1, a plan:  exit, runs of rows, runs of columns; then two bytes for each cell of the sheet
//! runs:            count, then width and repeats for each; width 0 shows the last band again
//! ```
//!
//! A move is an index into the piece's moves, sorted by rows down and then columns right; 255 is
//! none. Nothing here depends on how tours are found, so that may change freely.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::Tour;
use super::layout::{Axis, Flaw, Layout, Listed, Plan, Repeating};
use super::model::Topology;
use crate::{Board, Cell, Error, Piece, Size};

const MAGIC: &[u8] = b"GLT";
const VERSION: u8 = 1;
const LIST: u32 = 0;
const PLAN: u32 = 1;
const LARGEST: usize = 1 << 26;
const MOST_RUNS: u32 = 1 << 12;
const DAMAGED: Flaw = Flaw("its bytes are damaged");

impl Tour {
    /// The tour's plan, which [`from_bytes`](Self::from_bytes) turns into the same tour in this and
    /// every later release. It takes kilobytes for a plain rectangle of any size, and under a byte
    /// for each cell of any other board.
    ///
    /// ```
    /// # use gridleap::{Control, Piece, Size, tour::{Request, Tour}};
    /// let tour = Request::new(Size::square(1_000_000)?, Piece::knight()).solve(&Control::new())?.found().unwrap();
    /// assert_eq!(Tour::from_bytes(&tour.to_bytes())?.cell_at(123_456_789), tour.cell_at(123_456_789));
    /// # Ok::<(), gridleap::Error>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        let leaps = self.piece().leaps();
        let moves = self.piece().moves();
        let mut words = vec![leaps.len() as u32];
        words.extend(leaps.iter().flat_map(|&(a, b)| [a, b]));
        let tail = match &*self.layout {
            Layout::Listed(Listed { cells, .. }) => {
                words.extend([cells[0].row, cells[0].col, LIST, self.size().rows(), self.size().cols()]);
                cells
                    .windows(2)
                    .map(|pair| moves.partition_point(|&offset| offset < pair[0].offset_to(pair[1])) as u8)
                    .collect()
            }
            Layout::Repeating(Repeating { plan, .. }) => {
                words.extend([plan.start.row, plan.start.col, PLAN, plan.exit.into()]);
                for runs in [&plan.rows.runs, &plan.cols.runs] {
                    words.push(runs.len() as u32);
                    let again = |index: usize| index > 0 && runs[index - 1].source == runs[index].source;
                    words.extend(
                        runs.iter()
                            .enumerate()
                            .flat_map(|(index, run)| [if again(index) { 0 } else { run.width }, run.count]),
                    );
                }
                plan.moves.as_flattened().to_vec()
            }
        };
        let body: Vec<u8> = words.into_iter().flat_map(u32::to_le_bytes).chain(tail).collect();
        [MAGIC, &[VERSION], &compress_to_vec_zlib(&body, 6)].concat()
    }

    /// The tour that [`to_bytes`](Self::to_bytes) stored, checked as when it was made, and at about that cost.
    ///
    /// # Errors
    /// If the bytes are not a stored tour, are damaged, or come from a later release's format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        match bytes.strip_prefix(MAGIC) {
            Some([VERSION, packed @ ..]) => {
                let body = decompress_to_vec_zlib_with_limit(packed, LARGEST).map_err(|_| DAMAGED);
                body.and_then(|body| Words(&body).tour())
                    .map_err(|Flaw(flaw)| Error::unreadable(format!("this stored tour is no tour: {flaw}")))
            }
            Some([version, ..]) => Err(Error::unreadable(format!(
                "this tour was stored in format {version}, and this release reads format {VERSION}; upgrade gridleap"
            ))),
            _ => Err(Error::unreadable("these bytes are not a stored tour")),
        }
    }
}

struct Words<'a>(&'a [u8]);

impl Words<'_> {
    fn next(&mut self) -> Result<u32, Flaw> {
        let (word, rest) = self.0.split_first_chunk().ok_or(DAMAGED)?;
        self.0 = rest;
        Ok(u32::from_le_bytes(*word))
    }

    fn pair(&mut self) -> Result<(u32, u32), Flaw> {
        Ok((self.next()?, self.next()?))
    }

    fn tour(mut self) -> Result<Tour, Flaw> {
        let leaps: Vec<_> = (0..self.next()?).map(|_| self.pair()).collect::<Result<_, _>>()?;
        let piece = Piece::new(leaps).map_err(|_| DAMAGED)?;
        let start = Cell::from(self.pair()?);
        match self.next()? {
            LIST => self.list(&piece, start),
            PLAN => self.plan(&piece, start),
            _ => Err(DAMAGED),
        }
    }

    fn list(mut self, piece: &Piece, start: Cell) -> Result<Tour, Flaw> {
        let (rows, cols) = self.pair()?;
        let size = Size::new(rows, cols).ok().filter(|size| size.area() <= Board::LARGEST_SHAPE).ok_or(DAMAGED)?;
        if self.0.len() as u64 >= size.area() {
            return Err(Flaw("it is too long"));
        }
        let mut cells = vec![start];
        for &code in self.0 {
            let next =
                piece.moves().get(usize::from(code)).and_then(|&offset| size.moved(cells[cells.len() - 1], offset));
            cells.push(next.ok_or(Flaw("it leaves the board"))?);
        }
        let topology = Topology::rectangle(size, piece);
        let listed = Listed::new(cells, &topology)?;
        Ok(Tour::new(topology, Layout::Listed(listed)))
    }

    fn plan(mut self, piece: &Piece, start: Cell) -> Result<Tour, Flaw> {
        let exit = self.next()?;
        let rows = self.axis()?;
        let cols = self.axis()?;
        let sheet = u64::from(rows.sheet_len()) * u64::from(cols.sheet_len());
        let plan = Plan { rows, cols, moves: self.0.as_chunks().0.to_vec(), start, exit: exit as u8 };
        if exit > 1 || plan.moves.len() as u64 != sheet || !plan.size().contains(start) {
            return Err(DAMAGED);
        }
        let topology = Topology::rectangle(plan.size(), piece);
        let repeating = Repeating::new(plan, &topology)?;
        Ok(Tour::new(topology, Layout::Repeating(repeating)))
    }

    fn axis(&mut self) -> Result<Axis, Flaw> {
        let mut axis = Axis::default();
        for _ in 0..Some(self.next()?).filter(|runs| (1..=MOST_RUNS).contains(runs)).ok_or(DAMAGED)? {
            let (width, count) = self.pair()?;
            let band = if width == 0 { axis.runs.last().ok_or(DAMAGED)?.width } else { width };
            band.checked_mul(count)
                .filter(|&lines| lines > 0)
                .and_then(|lines| lines.checked_add(axis.len()))
                .ok_or(DAMAGED)?;
            if width == 0 { axis.push_again(count) } else { axis.push(width, count) }
        }
        Ok(axis)
    }
}
