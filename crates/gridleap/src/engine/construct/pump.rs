//! Tours of long rectangles that are too wide for a sweep, and have no blocks: pumping, as in the lemma.
//!
//! ```text
//! left ┆ right        left ┆ band ┆ band ┆ … ┆ band ┆ right
//! ```
//!
//! Find a tour of a short model, and note the leaps across one seam. Then cover a band that has just those leaps across
//! both its sides. Rolled into a cylinder, that is a set of cycles; if each winds round it, any number of copies hold no loop.
//! The copies join the left to the right in an order that repeats, so a longer model, with a few copies fixed, is
//! solved again, and stands for the board. The zebra on 12 rows needs this: no block of that height has a closed tour.

use num_integer::Integer;

use super::flat::{Cut, Flat, in_model};
use crate::cell::Offset;
use crate::engine::graph::{Graph, Leaps, Node};
use crate::engine::layout::{Axis, Plan};
use crate::engine::model::Rectangle;
use crate::engine::proof;
use crate::engine::random::{Rng, Variety};
use crate::engine::reason::Halt;
use crate::engine::search::{self, Instance};
use crate::{Cell, Control, Size};

/// A band is from this many leaps long to twice that, and the seams keep as far from the edges and the ends.
const FEWEST_LEAPS: u32 = 6;
/// On a wider board, blocks of its height are found.
const MOST_LEAPS_WIDE: u32 = 5;
const MOST_CELLS_OF_A_BAND: u32 = 10_000;
const BAND_TRIES: u32 = 30;
/// A band is used only if the order of its strands repeats within so many copies.
const LONGEST_ORDER: u32 = 12;

/// A leap is held so that it goes to the right, or straight down.
#[derive(Clone, Copy)]
struct Leap {
    from: Cell,
    offset: Offset,
}

struct Band {
    /// These leaps begin in the band.
    leaps: Vec<Leap>,
    /// With at least `settled` copies, `order` more change nothing for the rest of the board.
    settled: u32,
    order: u32,
}

/// Each search gets so many passes of patching. A no holds only for a model.
pub(super) fn plan(
    rectangle: &Rectangle,
    passes: u64,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Plan>, Halt> {
    let flat = &Flat::new(rectangle);
    let reach = rectangle.piece().reach();
    let period = FEWEST_LEAPS * reach + 2 * rng.below((FEWEST_LEAPS * reach / 2) as usize) as u32;
    let rows = flat.size.rows();
    let mut cuts = flat.cuts(period, [period; 2]);
    if rows > MOST_LEAPS_WIDE * reach || rows * period > MOST_CELLS_OF_A_BAND || cuts.is_empty() {
        return Ok(None);
    }
    let Some(short) = flat.model(&cuts) else { return Ok(None) };
    let Some(tour) = search::by_patching(&Instance::new(&short, control)?, passes, variety, rng, control)? else {
        return Ok(None);
    };

    let mut fixed = Vec::new();
    let mut along = Axis::default();
    let seams = Vec::from_iter(cuts.iter().map(|cut| in_model(&cuts, cut.first)));
    for (index, seam) in seams.into_iter().enumerate() {
        let is_across = |leap: &Leap| (1..=leap.offset.1).contains(&(i64::from(seam) - i64::from(leap.from.col)));
        let across = leaps_of(&tour, short.closed).filter(is_across);
        let across = Vec::from_iter(across.map(|leap| leap.moved(i64::from(period) - i64::from(seam))));
        let Some(band) = band(flat, period, &across, passes, variety, rng, control)? else { return Ok(None) };

        let Cut { first, columns } = cuts[index];
        let left_out = (columns / period).saturating_sub(band.settled) / band.order * band.order;
        cuts[index].columns = left_out * period;
        let start = in_model(&cuts, first);
        fixed.extend(across.iter().map(|leap| leap.moved(i64::from(start) - i64::from(period))));
        for copy in 0..columns / period - left_out {
            fixed.extend(band.leaps.iter().map(|leap| leap.moved((start + copy * period).into())));
        }
        along.push(start - along.sheet_len(), 1);
        along.push(period, left_out + 1);
    }
    along.push(flat.size.cols() - along.len(), 1);

    let Some(long) = flat.model(&cuts) else { return Ok(None) };
    let instance = with_leaps(proof::graph(&long, control)?, &fixed, long.size().cols(), control)?;
    let Some(tour) = search::by_patching(&instance, passes, variety, rng, control)? else { return Ok(None) };
    let mut sheet = flat.sheet(along);
    for leap in leaps_of(&tour, long.closed) {
        sheet.join(flat.turned(leap.from), flat.turned_leap(leap.offset));
    }
    let start = rectangle.start().or((!long.closed).then(|| sheet.first_copy(flat.turned(tour[0]))));
    Ok(Some(sheet.walk(start, rectangle.end())))
}

impl Leap {
    fn between(a: Cell, b: Cell) -> Self {
        let [from, to] = if a.transposed() < b.transposed() { [a, b] } else { [b, a] };
        Self { from, offset: from.offset_to(to) }
    }

    fn moved(self, right: i64) -> Self {
        Self { from: Cell::new(self.from.row, (i64::from(self.from.col) + right) as u32), ..self }
    }

    /// Returns where the leap lands on a cylinder of so many columns.
    fn to(self, cols: u32) -> Cell {
        let (down, right) = self.offset;
        Cell::new((i64::from(self.from.row) + down) as u32, (self.from.col + right as u32) % cols)
    }
}

fn leaps_of(tour: &[Cell], closed: bool) -> impl Iterator<Item = Leap> {
    let next = tour[1..].iter().chain(tour.first().filter(|_| closed));
    tour.iter().zip(next).map(|(&a, &b)| Leap::between(a, b))
}

/// Returns the graph of a whole rectangle or cylinder with so many columns, in which these leaps must be taken.
fn with_leaps(mut graph: Graph, leaps: &[Leap], cols: u32, control: &Control) -> Result<Instance, Halt> {
    let node = |cell: Cell| cell.row * cols + cell.col;
    let edges =
        Vec::from_iter(leaps.iter().filter_map(|leap| graph.edge_between(node(leap.from), node(leap.to(cols)))));
    graph.fixed_edges.extend(edges);
    Instance::of(graph, control)
}

/// Finds a band with just these leaps across its right side, and so across its left.
fn band(
    flat: &Flat,
    period: u32,
    across: &[Leap],
    passes: u64,
    variety: Variety,
    rng: &mut Rng,
    control: &Control,
) -> Result<Option<Band>, Halt> {
    let size = Size::of(flat.size.rows(), period);
    let Some(rectangle) = Rectangle::new(size, flat.rectangle.piece(), true, [None; 2]) else { return Ok(None) };
    let mut leaps = Leaps::of(&rectangle.topology, control)?;
    let node = |cell: Cell| size.index(cell) as Node;
    let seam = across.iter().map(|leap| [node(leap.from), node(leap.to(period))]);
    leaps.edges.extend(seam.map(|[a, b]| [a.min(b), a.max(b)]));
    let instance = with_leaps(Graph::new(leaps, &rectangle, |_, _| true, control)?, across, period, control)?;
    for _ in 0..BAND_TRIES {
        let Some(neighbours) = search::few_cycles(&instance, passes, variety, rng, control)? else {
            break;
        };
        if let Some(band) = winding(size, &neighbours).filter(|band| band.order <= LONGEST_ORDER) {
            return Ok(Some(band));
        }
    }
    Ok(None)
}

/// Returns the band that the cycles on a cylinder make, unless one of them does not wind round it.
fn winding(size: Size, neighbours: &[[Node; 2]]) -> Option<Band> {
    let period = i64::from(size.cols());
    let mut band = Band { leaps: Vec::new(), settled: 0, order: 1 };
    let mut is_seen = vec![false; neighbours.len()];
    for first in 0..neighbours.len() {
        let (mut previous, mut node) = (neighbours[first][0] as usize, first);
        let mut laps = vec![0i64];
        while !std::mem::replace(&mut is_seen[node], true) {
            let next = neighbours[node][usize::from(neighbours[node][0] as usize == previous)] as usize;
            let [here, there] = [node, next].map(|node| size.cell(node));
            let (down, right) = here.offset_to(there);
            let lap = -2 * right / period;
            laps.push(laps[laps.len() - 1] + lap);
            let offset = (down, right + lap * period);
            let is_forward = (offset.1, offset.0) > (0, 0);
            band.leaps.push(if is_forward {
                Leap { from: here, offset }
            } else {
                Leap { from: there, offset: (-offset.0, -offset.1) }
            });
            previous = std::mem::replace(&mut node, next);
        }
        if let [_, .., windings] = laps[..] {
            band.order = band.order.lcm(&Some(windings.unsigned_abs() as u32).filter(|&windings| windings > 0)?);
            // No strand turns back further than this from where it has been.
            band.settled = band.settled.max(2 * (laps.iter().max()? - laps.iter().min()? + 1) as u32);
        }
    }
    Some(band)
}
