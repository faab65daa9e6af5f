//! A tour that was built of blocks, taken apart again so that its making can be shown.
//!
//! ```text
//! a   b        a───b      A splice takes one leap out of each of two loops, and joins their ends crosswise.
//! │   │   →               So where just two leaps run between two blocks, the leaps that they
//! c   d        c───d      replaced are known.
//! ```

use std::collections::BTreeMap;

use super::Tour;
use crate::Cell;

/// How a tour was put together, from [`Request::trace`](super::Request::trace).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blocks {
    /// The top left cell of each block, in reading order.
    pub corners: Vec<Cell>,
    /// The leaps of each block's own loop or path.
    pub solutions: Vec<Vec<[Cell; 2]>>,
    /// What joins them, two blocks at a time.
    pub splices: Vec<Splice>,
}

/// What joins two [`Blocks`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Splice {
    /// One leap of each block. There are none where one block's path simply goes on in the next.
    pub removed: Vec<[Cell; 2]>,
    /// The leaps between the blocks.
    pub added: Vec<[Cell; 2]>,
}

impl Blocks {
    /// `None` for a board that was solved whole.
    pub(super) fn of(tour: &Tour) -> Option<Self> {
        let [rows, cols] = tour.bands()?;
        let corners = Vec::from_iter(rows.iter().flat_map(|&row| cols.iter().map(move |&col| Cell::new(row, col))));
        let band = |firsts: &[u32], line: u32| firsts.partition_point(|&first| first <= line) - 1;
        let block_of = |cell: Cell| band(&rows, cell.row) * cols.len() + band(&cols, cell.col);

        let mut path = Vec::from_iter(tour.cells(..));
        path.extend(path.first().copied().filter(|_| tour.is_closed()));
        let mut solutions = vec![Vec::new(); corners.len()];
        let mut crossings: BTreeMap<[usize; 2], Vec<[Cell; 2]>> = BTreeMap::new();
        for pair in path.windows(2) {
            let leap = if block_of(pair[0]) <= block_of(pair[1]) { [pair[0], pair[1]] } else { [pair[1], pair[0]] };
            match leap.map(block_of) {
                [one, other] if one == other => solutions[one].push(leap),
                blocks => crossings.entry(blocks).or_default().push(leap),
            }
        }

        let mut splices = Vec::new();
        for ([one, other], added) in crossings {
            let removed = match added[..] {
                [[a, b], [c, d]] if tour.piece().joins(a, c) && tour.piece().joins(b, d) => {
                    solutions[one].push([a, c]);
                    solutions[other].push([b, d]);
                    vec![[a, c], [b, d]]
                }
                _ => Vec::new(),
            };
            splices.push(Splice { removed, added });
        }
        (corners.len() > 1).then_some(Self { corners, solutions, splices })
    }
}
