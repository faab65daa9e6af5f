//! Wrapped and symmetric tours of any size, put together from the paths of plain rectangles.

use std::sync::Arc;

use super::quick_plan;
use crate::engine::layout::{Assembled, Layout, Listed, Part, Repeating, Segment};
use crate::engine::model::{Problem, Rectangle, Symmetry, Topology};
use crate::engine::random::{Rng, Variety};
use crate::{Cell, Control, Size, Undecided};

/// Most attempts fail on a count of colours, which costs nothing. This many may go on to build a part.
const BUILDS: u32 = 300;
const ATTEMPTS: u32 = 20_000;
/// Where so many parts could not be built, the piece is too long for them.
const FAILED_BUILDS: u32 = 8;

/// The parts are joined within this many cells of the centre.
const WIDEST_CENTRE: i64 = 16;

pub(crate) fn applies(problem: &Problem) -> bool {
    problem.topology.is_full() && problem.gives_only_ends() && problem.asks_only_steps_and_symmetry()
}

/// Tries to put a tour together from rectangles. `None` does not prove that there is none.
pub(crate) fn assemble(
    problem: &Problem,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Assembled>, Undecided> {
    let mut builder = Builder { problem, variety, rng, control, builds: 0, failed_builds: 0, stop: None };
    for attempt in 0..ATTEMPTS {
        let found = match problem.symmetry {
            Some(symmetry) => builder.symmetric(symmetry).and_then(|cycle| numbered(cycle, problem)),
            None if attempt % 2 == 0 => builder.shifted(),
            None => builder.rotated(),
        };
        if let Some(undecided) = builder.stop.take() {
            return Err(undecided);
        }
        control.check()?;
        if found.is_some() || builder.builds > BUILDS || builder.failed_builds > FAILED_BUILDS {
            return Ok(found);
        }
    }
    Ok(None)
}

/// Numbers a loop from the problem's start to its end, if it has the leap between them.
fn numbered(cycle: Assembled, problem: &Problem) -> Option<Assembled> {
    [cycle.clone(), cycle.reversed()].into_iter().find_map(|cycle| {
        let after_end = problem.end().map_or(1, |end| cycle.step_at(end) % problem.length() + 1);
        let first = problem.start().map_or(after_end, |start| cycle.step_at(start));
        (problem.end().is_none() || first == after_end).then(|| cycle.starting_at(first))
    })
}

/// A region is a rectangle of the board that does not run over its edge.
#[derive(Clone, Copy)]
struct Region {
    corner: Cell,
    size: Size,
}

impl Region {
    fn new(row: u32, col: u32, rows: u32, cols: u32) -> Option<Self> {
        Some(Self { corner: Cell::new(row, col), size: Size::new(rows, cols).ok()? })
    }

    fn local(self, cell: Cell) -> Option<Cell> {
        self.size.moved(Cell::default(), self.corner.offset_to(cell))
    }
}

struct Builder<'a> {
    problem: &'a Problem,
    variety: Variety,
    rng: &'a mut Rng,
    control: &'a Control,
    builds: u32,
    failed_builds: u32,
    /// A limit that ends a build waits here until the attempt has returned.
    stop: Option<Undecided>,
}

impl Builder<'_> {
    fn part(&mut self, size: Size, corner: Cell, closed: bool, ends: [Option<Cell>; 2]) -> Option<Part> {
        let rectangle = Rectangle::new(size, self.problem.topology.piece(), closed, ends)?;
        crate::engine::proof::at_once(&rectangle).ok()?;
        self.builds += 1;
        let plan = match quick_plan(&rectangle, self.variety, self.rng, self.control) {
            Ok(plan) => plan,
            Err(undecided) => {
                self.stop = Some(undecided);
                return None;
            }
        };
        self.failed_builds += u32::from(plan.is_none());
        let layout = Layout::Repeating(Repeating::new(plan?, &rectangle.topology).ok()?);
        Some(Part { layout: Arc::new(layout), size, quarter_turns: 0, corner })
    }

    fn neighbour(&mut self, cell: Cell) -> Option<Cell> {
        self.rng.pick(&Vec::from_iter(self.problem.topology.neighbours(cell)))
    }

    /// Picks a corner for the whole board that puts this cell within two leaps of the seams.
    fn corner_near(&mut self, cell: Cell) -> Cell {
        let shape = self.problem.topology.shape();
        let reach = 2 * self.problem.topology.piece().reach() as usize;
        let [down, right] =
            shape.periods().map(|period| period.map(|_| self.rng.below(2 * reach) as i64 - reach as i64));
        let on_seams = Cell::new(down.map_or(0, |_| cell.row), right.map_or(0, |_| cell.col));
        shape.moved(on_seams, (down.unwrap_or(0), right.unwrap_or(0))).unwrap_or_default()
    }

    /// Returns the row and column of a cell of a wrapped board, counted from a corner.
    fn seen_from(&self, corner: Cell, cell: Cell) -> Option<Cell> {
        self.problem.topology.shape().moved(Cell::default(), corner.offset_to(cell))
    }

    /// The board is cut open somewhere, and toured as a rectangle. A closed tour may be a path whose ends meet across the cut.
    fn shifted(&mut self) -> Option<Assembled> {
        let problem = self.problem;
        let size = problem.size();
        let mut ends = [problem.start(), problem.end()];
        let anchor = ends[0].or(ends[1]).unwrap_or_default();
        let corner =
            if self.builds == 0 && self.rng.below(2) == 0 { Cell::default() } else { self.corner_near(anchor) };
        let closes_inside = problem.closed && ends.contains(&None) && self.rng.below(2) == 0;
        if problem.closed && !closes_inside {
            ends = ends.map(|end| end.or(Some(anchor)));
            if ends[0] == ends[1] {
                ends[usize::from(problem.end().is_none())] = self.neighbour(anchor);
            }
        }
        let part = self.part(size, corner, closes_inside, ends.map(|end| self.seen_from(corner, end?)))?;
        Assembled::new(vec![part], vec![Segment { part: 0, first: 1, last: size.area() }], &problem.topology).ok()
    }

    /// Applies Pósa's rotation to a path that ends elsewhere. This serves ends whose colours need a leap across the cut.
    ///
    /// ```text
    /// start ━━ y ━━ end ━━ x        start ━━ y    end ━━ x
    ///                          →             └───────────┘
    /// ```
    fn rotated(&mut self) -> Option<Assembled> {
        let problem = self.problem;
        let size = problem.size();
        let (start, end) = problem.start().zip(problem.end())?;
        let corner = self.corner_near(end);
        let y = self.neighbour(end)?;
        let x = self.neighbour(y)?;
        let [start, end, y, x] = [start, end, y, x].map(|cell| self.seen_from(corner, cell));
        if problem.topology.piece().joins(x?, y?) {
            return None;
        }
        let part = self.part(size, corner, false, [start, x])?;
        let step = part.layout.step_at(end?);
        let segments =
            vec![Segment { part: 0, first: 1, last: step - 1 }, Segment { part: 0, first: size.area(), last: step }];
        Assembled::new(vec![part], segments, &problem.topology).ok()
    }

    /// Picks rectangles that cover the board together with their turned copies: two for a loop that is reversed, else one.
    fn regions(&mut self, symmetry: Symmetry, is_reversed: bool) -> Option<Vec<Region>> {
        let [rows, cols] = [self.problem.size().rows(), self.problem.size().cols()];
        let [top, left] = [rows / 2, cols / 2];
        let has_row_cut = rows % 2 == 0 && (cols % 2 == 1 || self.rng.below(2) == 0);
        Some(match (symmetry, is_reversed) {
            (Symmetry::Quarter, _) => vec![Region::new(0, 0, top, left)?],
            (_, false) if has_row_cut => vec![Region::new(0, 0, top, cols)?],
            (_, false) => vec![Region::new(0, 0, rows, left)?],
            (_, true) if has_row_cut => vec![Region::new(0, 0, top, cols - left)?, Region::new(top, 0, top, left)?],
            (_, true) => vec![Region::new(0, 0, top, cols - left)?, Region::new(0, cols - left, rows - top, left)?],
        })
    }

    /// Builds a loop from a path over a half or a quarter of the board, and its turned copies.
    ///
    /// ```text
    /// a a │ A A     a a a a     a a a │ b b      Where the turn reverses the loop, the path runs through a and
    /// a a │ A A     a a a a     a a a │ b b      b from one pivot to the other, and its copy runs back. On the
    /// ────┼────     ───────     ───┬─┬┘ b b      right, one pivot is the centre cell, and the other a leap
    /// A A │ A A     A A A A     B B └─┴─────     across it.
    /// A A │ A A     A A A A     B B │ A A A
    /// ```
    fn symmetric(&mut self, symmetry: Symmetry) -> Option<Assembled> {
        let problem = self.problem;
        let size = problem.size();
        let centre = Cell::new(size.rows() / 2, size.cols() / 2);
        let has_centre = size.area() % 2 == 1;
        let turn = |cell| symmetry.turn(size, cell);
        let reach = i64::from(problem.topology.piece().reach()).min(WIDEST_CENTRE);
        let offsets = (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| (down, right)));
        let near = Vec::from_iter(offsets.filter_map(|offset| size.moved(centre, offset)));
        let pivots = Vec::from_iter(near.iter().copied().filter(|&cell| problem.topology.joins(cell, turn(cell))));
        let is_reversed = has_centre || symmetry == Symmetry::Half && !pivots.is_empty() && self.rng.below(2) == 0;
        let regions = self.regions(symmetry, is_reversed)?;

        // The first and the last cell of each region, in turn.
        let mut ends = if is_reversed {
            let mut inside = |region: Region, cells: &[Cell]| {
                self.rng.pick(&Vec::from_iter(cells.iter().copied().filter(|&cell| region.local(cell).is_some())))
            };
            let around = |cell| Vec::from_iter(problem.topology.neighbours(cell));
            let first = inside(regions[0], &if has_centre { around(centre) } else { pivots.clone() })?;
            let exit = inside(regions[0], &near)?;
            vec![first, exit, inside(regions[1], &around(exit))?, inside(regions[1], &pivots)?]
        } else {
            // The leap between a chosen start and end may be the one that leaves the region.
            let chosen = problem.start().zip(problem.end()).filter(|_| self.rng.below(2) == 0);
            let mut link = match chosen {
                Some(pair) => <[Cell; 2]>::from(pair),
                None => self.rng.pick(&near).and_then(|exit| Some([exit, self.neighbour(exit)?]))?,
            };
            self.rng.shuffle(&mut link);
            for _ in 0..self.rng.below(4) {
                link = link.map(turn);
            }
            vec![(1..symmetry.order()).fold(link[1], |cell, _| turn(cell)), link[0]]
        };
        for (index, end) in ends.iter_mut().enumerate() {
            *end = regions[index / 2].local(*end)?;
        }
        let path: Option<Vec<Part>> = regions
            .iter()
            .zip(ends.chunks(2))
            .map(|(region, ends)| self.part(region.size, region.corner, false, [Some(ends[0]), Some(ends[1])]))
            .collect();
        with_copies(path?, symmetry, is_reversed, &problem.topology)
    }
}

fn with_copies(mut parts: Vec<Part>, symmetry: Symmetry, is_reversed: bool, topology: &Topology) -> Option<Assembled> {
    let size = topology.size();
    let originals = parts.len();
    for index in 0..originals * (symmetry.order() as usize - 1) {
        let part = &parts[index];
        let extent = if part.quarter_turns % 2 == 1 { part.size.transposed() } else { part.size };
        let far = Cell::new(part.corner.row + extent.rows() - 1, part.corner.col + extent.cols() - 1);
        let [a, b] = [part.corner, far].map(|cell| symmetry.turn(size, cell));
        let quarter_turns = part.quarter_turns + 4 / symmetry.order() as u32;
        parts.push(Part { corner: Cell::new(a.row.min(b.row), a.col.min(b.col)), quarter_turns, ..part.clone() });
    }
    let mut segments = Vec::from_iter(parts.iter().enumerate().map(|(part, whole)| Segment {
        part,
        first: 1,
        last: whole.size.area(),
    }));
    if is_reversed {
        segments[originals..].reverse();
        for segment in &mut segments[originals..] {
            *segment = segment.reversed();
        }
    }
    if size.area() % 2 == 1 {
        let one = Size::of(1, 1);
        let layout =
            Layout::Listed(Listed::new(vec![Cell::default()], &Topology::rectangle(one, topology.piece())).ok()?);
        segments.push(Segment { part: parts.len(), first: 1, last: 1 });
        parts.push(Part {
            layout: Arc::new(layout),
            size: one,
            quarter_turns: 0,
            corner: Cell::new(size.rows() / 2, size.cols() / 2),
        });
    }
    Assembled::new(parts, segments, topology).ok()
}
