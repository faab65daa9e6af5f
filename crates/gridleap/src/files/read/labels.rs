//! Row and column labels: a whole run that counts up or down by one, from or to the start of its sequence.
//! The file must set them apart, since numbers may as well be cells.
//!
//! ```text
//!    a  b  c      ,0,1,2
//! 2  1  4  3      0,1,4,3
//! 1  6  5  2      1,6,5,2
//! ```

use super::marks::{self, Meaning};
use super::prose::size_in;
use super::sheet::{Edge, Sheet};
use super::table::Field;
use super::{Labels, Reader};
use crate::message::{counted, message};
use crate::wording::Setting;
use crate::{Error, chess};

/// Two numbers in a row are too often two steps.
const SHORTEST_DOUBTFUL_RUN: usize = 3;

/// The place in its sequence that a label names: 2 for `2`, `b`, `V2` and `[2,]`.
fn ordinal(label: &str) -> Option<u32> {
    let numbered = label.trim_matches(|next: char| !next.is_ascii_digit() && next != '-').parse().ok();
    numbered.or(chess::file(label).filter(|_| label.len() <= 3))
}

pub(super) fn is_run(labels: impl DoubleEndedIterator<Item = impl AsRef<str>> + Clone) -> bool {
    fn rises(mut ordinals: impl Iterator<Item = Option<u32>>) -> bool {
        let Some(Some(first @ 0..=1)) = ordinals.next() else { return false };
        ordinals.zip(first + 1..).all(|(ordinal, next)| ordinal == Some(next))
    }
    let ordinals = labels.map(|label| ordinal(label.as_ref()));
    rises(ordinals.clone()) || rises(ordinals.rev())
}

/// A run of labels along one edge.
#[derive(Clone, Copy)]
struct Run {
    length: usize,
    /// Whether its labels are no plain numbers, and so cannot be cells.
    is_lettered: bool,
}

impl Run {
    /// The run that an edge is, but for any empty fields in a row.
    fn along(sheet: &Sheet, edge: Edge) -> Option<Self> {
        let is_row = matches!(edge, Edge::Top | Edge::Bottom);
        let sheet = sheet.only(edge);
        let fields =
            sheet.rows().flat_map(|row| row.fields.iter().copied()).filter(|&field| !is_row || field != Field::EMPTY);
        if !is_run(fields.clone().map(|field| sheet.table.text(field))) {
            return None;
        }
        let (length, numbers) = (fields.clone().count(), fields.filter_map(Field::number).count());
        (numbers == 0 || numbers == length).then_some(Self { length, is_lettered: numbers == 0 })
    }

    /// The same for a row that may have something in its corner.
    fn in_row(sheet: &Sheet, edge: Edge) -> Option<Self> {
        Self::along(sheet, edge)
            .or_else(|| Self::along(&sheet.without(Edge::Left), edge))
            .filter(|_| sheet.height() > 1)
    }

    fn is_letters(self) -> bool {
        self.is_lettered && self.length > 1
    }
}

/// Letters, or numbers that leave out the corner under a run down the side.
fn bottom_labels(sheet: &Sheet) -> Option<Run> {
    let above = sheet.without(Edge::Bottom);
    let is_short = sheet.only(Edge::Bottom).width() < above.width() && above.height() > 1;
    let has_side =
        || Run::along(&above, Edge::Left).or_else(|| Run::along(&above.without(Edge::Top), Edge::Left)).is_some();
    Run::in_row(sheet, Edge::Bottom).filter(|run| run.is_letters() || is_short && has_side())
}

/// Letters, or numbers with a corner that is no cell between them and a run down the side.
fn top_labels(sheet: &Sheet) -> Option<Run> {
    let run = Run::in_row(sheet, Edge::Top)?;
    if run.is_letters() {
        return Some(run);
    }
    let below = sheet.without(Edge::Top);
    let side = Run::along(&below, Edge::Left).filter(|_| run.length < below.width())?;
    let corner = sheet.fields().next().filter(|_| sheet.only(Edge::Top).width() >= below.width());
    let is_no_cell =
        corner.is_none_or(|corner| corner == Field::EMPTY || sheet.table.meaning(corner) == Meaning::Unknown);
    (side.length > 1 && (side.is_lettered || is_no_cell && run.length > 1)).then_some(run)
}

/// The sheet without the labels that the file sets apart, if there are any.
pub(super) fn without_plain<'t>(sheet: &Sheet<'t>) -> Result<Option<Sheet<'t>>, Error> {
    let mut inner = sheet.clone();
    let mut heading = None;
    for (edge, find) in [(Edge::Bottom, bottom_labels as fn(&Sheet) -> Option<Run>), (Edge::Top, top_labels)] {
        if let Some(run) = find(&inner) {
            heading = Some((inner.only(edge), run.length));
            inner = inner.without(edge);
        }
    }
    // Labels above or below the columns show that a run beside them is no column.
    for edge in [Edge::Left, Edge::Right] {
        let is_apart = |run: Run| heading.as_ref().map_or(run.is_letters(), |&(_, columns)| inner.width() > columns);
        if Run::along(&inner, edge).is_some_and(is_apart) {
            inner = inner.without(edge);
        }
    }
    match heading {
        Some((row, columns)) if columns != inner.width() => {
            let (columns, cells) = (counted(columns as u64, "column"), counted(inner.width() as u64, "cell"));
            Err(row.error(format!("these labels name {columns}, but the rows have {cells}")))
        }
        None if inner.width() == sheet.width() => Ok(None),
        _ => Ok(Some(inner)),
    }
}

/// The sheet without the labels that the user has stated.
pub(super) fn without_stated<'t>(sheet: &Sheet<'t>, labels: Labels) -> Sheet<'t> {
    // Labels that are words have gone as a title already.
    let names = sheet.table.titles.last().map_or(0, |(_, text)| marks::tokens(text).count());
    let has_gone = names + 1 >= sheet.width().max(3) && Run::in_row(sheet, Edge::Top).is_none();
    let inner = if labels.has_top() && !has_gone { sheet.without(Edge::Top) } else { sheet.clone() };
    if labels.has_left() { inner.without(Edge::Left) } else { inner }
}

/// A run of numbers along an edge may be labels or steps, and so may a first row that gives the size of the rest.
/// Only the user, a stated size or the other steps can tell. Gives the sheet without them, if they are no cells.
pub(super) fn without_numbers<'t>(sheet: &Sheet<'t>, reader: &Reader) -> Result<Option<Sheet<'t>>, Error> {
    if sheet.has_size(reader.size) {
        return Ok(None);
    }
    let without = |edges: &[Edge]| edges.iter().fold(sheet.clone(), |inner, &edge| inner.without(edge));
    let doubtful = doubtful_edges(sheet);
    if let Some(inner) = doubtful.iter().map(|edges| without(edges)).find(|inner| inner.has_size(reader.size)) {
        return Ok(Some(inner));
    }
    let Some(edges) = doubtful.into_iter().find(|edges| !needs_its_edge(sheet, &without(edges))) else {
        return Ok(None);
    };
    let (place, labels) = match edges {
        [Edge::Top] => ("first row", Some(Labels::Top)),
        [Edge::Left] => ("first column", Some(Labels::Left)),
        [Edge::Bottom] => ("last row", None),
        [Edge::Right] => ("last column", None),
        _ => ("first row and column", Some(Labels::Both)),
    };
    let if_so = labels.map_or("delete them".into(), |labels| message!("say {} {labels}", Setting::Labels));
    Err(sheet.only(edges[0]).error(message!(
        "the numbers in the {place} may be labels or a size; if so, {}, and if they are steps, say {} none",
        if_so,
        Setting::Labels
    )))
}

/// Whether the steps show that an edge is part of the board: a tour or a game goes on from it, or they are too
/// high for the board without it.
fn needs_its_edge(sheet: &Sheet, inner: &Sheet) -> bool {
    let is_game =
        !gives_size(sheet) && !sheet.only(Edge::Top).fields().take(1).eq([Field(0)]) && inner.steps().count() > 1;
    let is_whole = !sheet.has_free_marks() && sheet.fields().all(|field| field != Field::EMPTY);
    let free_cells = inner.fields().filter(|&field| sheet.table.meaning(field) != Meaning::Hole).count();
    (is_whole || is_game) && sheet.last_step().is_some()
        || free_cells == 0
        || inner.steps().any(|step| step as usize > free_cells)
}

/// Each set of edges that could be labels. Where two are runs, one of them may yet be steps.
fn doubtful_edges(sheet: &Sheet) -> Vec<&'static [Edge]> {
    let is_run = |sheet: &Sheet, edge: Edge| {
        let has_no_gap = sheet.only(edge).fields().all(|field| field != Field::EMPTY);
        has_no_gap && Run::along(sheet, edge).is_some_and(|run| run.length >= SHORTEST_DOUBTFUL_RUN)
    };
    // pandas heads two columns with `0,1`.
    let is_short_heading = sheet.only(Edge::Top).fields().eq([Field(0), Field(1)]);
    let have_corner = is_run(&sheet.without(Edge::Left), Edge::Top) && is_run(&sheet.without(Edge::Top), Edge::Left);
    let sets: [(&[Edge], bool); 5] = [
        (&[Edge::Top, Edge::Left], have_corner),
        (&[Edge::Top], is_short_heading || gives_size(sheet) || is_run(sheet, Edge::Top)),
        (&[Edge::Left], is_run(sheet, Edge::Left)),
        (&[Edge::Bottom], is_run(sheet, Edge::Bottom)),
        (&[Edge::Right], is_run(sheet, Edge::Right)),
    ];
    sets.into_iter().filter_map(|(edges, is_doubtful)| is_doubtful.then_some(edges)).collect()
}

/// Whether the first line is the size of the other rows, either way round.
pub(super) fn gives_size(sheet: &Sheet) -> bool {
    let rest = sheet.without(Edge::Top);
    let (height, width) = (rest.height() as u32, rest.width() as u32);
    let sides = sheet.rows().next().and_then(|first| size_in(&sheet.table.line_of(first)));
    sides.is_some_and(|sides| sides == [height, width] || sides == [width, height])
}
