//! The module for spirals alone. It is kept small, so it takes and gives only numbers, text and arrays of those.

mod primes;
mod streams;

use gridleap::spiral::{self, BigSpiral, Numbering, Point};
use gridleap::{Board, Cell, Integer, Size};
use wasm_bindgen::prelude::*;

use crate::bridge::Result;
use streams::Stream;

/// It counts from 0, and the caller adds the first number. Integers of any size cross as digits.
#[wasm_bindgen]
pub struct Spiral(spiral::Spiral);

#[wasm_bindgen]
impl Spiral {
    #[wasm_bindgen(constructor)]
    pub fn new(shape: &str, first: &str, turn: &str) -> Result<Self> {
        Ok(Self(spiral::Spiral::new(shape.parse()?, first.parse()?, turn.parse()?)?.first_number(0)))
    }

    /// X and Y, with a comma between.
    pub fn point(&self, index: &str) -> Result<String> {
        let (x, y) = BigSpiral::from(self.0).point(&index.parse()?)?;
        Ok(format!("{x},{y}"))
    }

    pub fn index(&self, x: &str, y: &str) -> Result<String> {
        Ok(BigSpiral::from(self.0).number(&x.parse()?, &y.parse()?)?.to_string())
    }

    /// The index, its ring, the cells of the rings before, and the move to the next; none where the spiral never comes.
    pub fn locate(&self, x: &str, y: &str) -> Result<Option<String>> {
        let spiral = BigSpiral::from(self.0);
        let describe = |index: Integer| {
            let (ring, before) = spiral.ring(&index)?;
            let (right, up) = spiral.move_after(&index)?;
            Some(format!("{index},{ring},{before},{right},{up}"))
        };
        Ok(spiral.number(&x.parse()?, &y.parse()?).ok().and_then(describe))
    }

    pub fn rings(&self, first: u64, last: u64, is_nearest: bool) -> Result<Stream> {
        Ok(if is_nearest {
            Stream::of_points(self.0.rings_nearest(first..=last)?)
        } else {
            Stream::of_points(self.0.rings(first..=last))
        })
    }

    pub fn walk(&self, piece: &str) -> Result<Stream> {
        Ok(Stream::of_points(self.0.walk(&piece.parse()?)?.map(|(_, point)| point)))
    }

    /// `holes` has a row and a column for each, and `centre` one such pair or none.
    pub fn order(&self, size: &[u32], holes: &[u32], centre: &[u32], inward: bool, nearest: bool) -> Result<Order> {
        let cells = |lines: &[u32]| Vec::from_iter(lines.as_chunks().0.iter().map(|&[row, col]| Cell::new(row, col)));
        let size = Size::new(size[0], size[1])?;
        let order = if inward { self.0.inward(size) } else { self.0.outward(size, cells(centre).pop()) }?;
        let numbering = Numbering::from(order).on(Board::new(size).with_holes(cells(holes))?)?;
        Ok(Order(if nearest { numbering.nearest()? } else { numbering }))
    }

    /// The ring of each point of a window, or NaN.
    #[wasm_bindgen(js_name = ringsIn)]
    pub fn rings_in(&self, left: i64, top: i64, rows: u32, cols: u32) -> Vec<f64> {
        let ring = |index: Option<u64>| Some(self.0.ring(index?)? as f64);
        self.indices(left, top, rows, cols).map(|index| ring(index).unwrap_or(f64::NAN)).collect()
    }

    /// For each point of a window, 1 for a prime, 0 for another number, and -1 for none.
    #[wasm_bindgen(js_name = primesIn)]
    pub fn primes_in(&self, left: i64, top: i64, rows: u32, cols: u32, start: i64) -> Vec<i8> {
        let mark = |index: u64| index.checked_add_signed(start).is_some_and(primes::is_prime).into();
        self.indices(left, top, rows, cols).map(|index| index.map_or(-1, mark)).collect()
    }
}

impl Spiral {
    /// Row by row from the top.
    fn indices(&self, left: i64, top: i64, rows: u32, cols: u32) -> impl Iterator<Item = Option<u64>> {
        let row =
            move |down: u32| (0..cols).map(move |right| Point::new(left + i64::from(right), top - i64::from(down)));
        (0..rows).flat_map(row).map(|point| self.0.number(point))
    }
}

#[wasm_bindgen]
pub struct Order(Numbering);

#[wasm_bindgen]
impl Order {
    #[wasm_bindgen(js_name = cellCount)]
    pub fn cell_count(&self) -> u64 {
        self.0.cell_count()
    }

    pub fn cells(&self) -> Stream {
        Stream::of_cells(self.0.cells())
    }

    /// A row and a column, or nothing.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, index: u64) -> Result<Vec<u32>> {
        Ok(self.0.cell_at(index)?.map_or(Vec::new(), |cell| vec![cell.row, cell.col]))
    }

    #[wasm_bindgen(js_name = indexAt)]
    pub fn index_at(&self, row: u32, col: u32) -> Result<Option<u64>> {
        Ok(self.0.number_at(self.0.size().require(Cell::new(row, col))?)?)
    }
}
