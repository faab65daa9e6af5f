//! The rule: every layout, with every choice of labels and padding, is a reading.
//!
//! Of those that account for the file, the one with the best [`Fit`] is taken. Two that differ and are
//! both whole, or both plausible, are refused with the option that settles it. If none is left, or only
//! faulty ones where another layout came nearer, the nearest complaint is the cause.

use std::cmp::Reverse;
use std::fmt::Display;

use super::grid::Grid;
use super::layouts::{Cut, Cuts};
use super::marks::Field;
use super::table::{Content, Table};
use super::{Complaint, Form, Labels, Reader, labels, list, titles};
use crate::message::{Message, Wording};
use crate::{Error, ErrorKind};

/// A table's rows are copied without titles, padding, labels and inner padding, and once for the view.
const ROW_COPIES: u64 = 5;

/// One way to take a table apart.
pub(super) struct View<'t> {
    pub grid: Grid<'t>,
    pub labels: Labels,
    /// The first field, before any labels were taken off.
    pub corner: Field,
    /// Whether empty fields round the edge were left out.
    pub is_padded: bool,
    has_stated_labels: bool,
}

impl View<'_> {
    /// pandas heads a list with `0,1`. Any other pair of numbers is its first cell, unless the user says otherwise.
    pub(super) fn may_be_list(&self) -> bool {
        self.has_stated_labels || self.labels != Labels::Top || self.corner.number().is_none_or(|number| number == 0)
    }
}

/// How well a reading holds together; the better come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Every cell is accounted for once.
    Whole,
    /// Nothing is wrong, or one number is.
    Plausible,
    /// Nothing is wrong, but any plausible reading is likelier.
    Unlikely,
    /// So many numbers are repeated, out of range or left out. No such reading is a valid tour, so the
    /// choice among them changes only the fault that is named.
    Faulty(usize),
    /// It has no steps, or is not of the board's size.
    Unfit,
}

pub(super) trait Reading {
    /// The memory that a reading takes for this field.
    fn bytes_for(field: Field) -> u32;
    fn form(&self) -> Form;
    fn fit(&self) -> Fit;
    fn is_same(&self, other: &Self) -> bool;
    /// "a 3x4 grid".
    fn description(&self) -> String;
}

struct Candidate<'t, R> {
    reading: R,
    labels: Labels,
    table: &'t Table,
}

/// What has come of the views so far.
struct Outcomes<'t, R> {
    candidates: Vec<Candidate<'t, R>>,
    complaints: Vec<(&'t Table, Complaint)>,
}

/// The views one at a time, since each has a copy of the rows.
fn views(grid: Grid<'_>, stated: Option<Labels>) -> impl Iterator<Item = View<'_>> {
    // Where all readings fail, the earlier choice names the cause.
    let choices = match stated {
        _ if grid.table.content != Content::Text => vec![Labels::None],
        Some(labels) => vec![labels],
        None if list::is_certain(&grid) => vec![Labels::None],
        None => vec![Labels::Both, Labels::None, Labels::Top, Labels::Left],
    };
    // Padding may lie outside the labels, inside them, or both.
    let unpadded = (grid.table.content == Content::Text).then(|| grid.unpadded()).flatten();
    let outers = unpadded.map(|inner| (inner, true)).into_iter().chain([(grid, false)]);
    outers.flat_map(move |(outer, is_padded)| {
        choices.clone().into_iter().flat_map(move |labels| {
            let corner = outer.fields().next().map_or(Field::EMPTY, |(_, field)| field);
            let less_labels = labels::without(&outer, labels, stated.is_some());
            let grid = less_labels.or_else(|| (labels == Labels::None).then(|| outer.clone()));
            let inner = grid.as_ref().filter(|_| labels != Labels::None).and_then(Grid::unpadded);
            let view = move |(grid, is_padded): (Option<_>, _)| {
                Some(View { grid: grid?, labels, corner, is_padded, has_stated_labels: stated.is_some() })
            };
            [(inner, true), (grid, is_padded)].into_iter().filter_map(view)
        })
    })
}

/// The one reading that holds. `read` gives those of one view.
pub(super) fn choose<R: Reading>(
    reader: &Reader,
    file: &Cuts,
    read: impl Fn(&View) -> Vec<Result<R, Complaint>>,
) -> Result<R, Error> {
    let mut outcomes = Outcomes { candidates: Vec::new(), complaints: Vec::new() };
    for Cut { table, ending } in &file.cuts {
        if let Some(error) = ending {
            outcomes.complaints.push((table, Complaint { at: table.fields.len(), error: error.clone() }));
            continue;
        }
        let held = file.bytes() + ROW_COPIES * size_of_val(&table.rows[..]) as u64;
        let per_reading: u64 = table.fields.iter().map(|&field| u64::from(R::bytes_for(field))).sum();
        reader.memory.require(held)?;
        let grid = match titles::trim(table, reader.labels) {
            Ok(grid) => grid,
            Err(complaint) => {
                outcomes.complaints.push((table, complaint));
                continue;
            }
        };
        let with_spare_row = table.spare_row.clone().map(|row| grid.below(row));
        for (turn, grid) in [grid].into_iter().chain(with_spare_row).enumerate() {
            if turn > 0 && outcomes.has_plausible_reading() {
                break;
            }
            for view in views(grid, reader.labels) {
                reader.memory.require(held + per_reading * (outcomes.candidates.len() as u64 + 1))?;
                outcomes.add(&view, read(&view));
            }
        }
    }
    outcomes.settle(file.other_format.clone())
}

impl<'t, R: Reading> Outcomes<'t, R> {
    fn add(&mut self, view: &View<'t>, readings: Vec<Result<R, Complaint>>) {
        let table = view.grid.table;
        for reading in readings {
            match reading {
                Ok(reading) if self.candidates.iter().any(|other| other.reading.is_same(&reading)) => {}
                Ok(reading) => self.candidates.push(Candidate { reading, labels: view.labels, table }),
                Err(complaint) => self.complaints.push((table, complaint)),
            }
        }
    }

    /// A fit costs a pass over the reading, so it is asked for last, and for a lone reading seldom.
    fn settle(mut self, other_format: Option<Error>) -> Result<R, Error> {
        self.candidates.sort_by_cached_key(|candidate| candidate.reading.fit());
        let best = self.candidates.first();
        if let Some(other_format) = other_format
            && best.is_none_or(|best| best.reading.fit() > Fit::Plausible)
        {
            return Err(other_format);
        }
        let Some(best) = best else { return Err(self.nearest()) };
        if let Some(next) = self.candidates.get(1)
            && best.reading.fit() <= Fit::Plausible
            && best.reading.fit() == next.reading.fit()
        {
            return Err(two_ways(best, next));
        }
        // Faults may well be a misreading where another reading came nearer.
        if self.has_complaint_nearer_than(best.table) && best.reading.fit() > Fit::Unlikely {
            return Err(self.nearest());
        }
        Ok(self.candidates.swap_remove(0).reading)
    }

    fn has_plausible_reading(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.reading.fit() <= Fit::Unlikely)
    }

    fn has_complaint_nearer_than(&self, best: &Table) -> bool {
        let has_more_cells = |table: &Table| !std::ptr::eq(table, best) && best.has_fewer_cells_than(table);
        self.complaints.iter().any(|(table, complaint)| complaint.is_last() || has_more_cells(table))
    }

    /// Of the layout that found the most cells and the fewest words, the complaint that came furthest.
    fn nearest(self) -> Error {
        let progress = |(table, complaint): &(&Table, Complaint)| {
            let has_begun = !table.fields.is_empty() || complaint.error.kind() == ErrorKind::Limit;
            (has_begun, table.cell_count(), Reverse(table.words.len()), complaint.at)
        };
        // Backwards, so that the first of equals is taken.
        let nearest = self.complaints.into_iter().rev().max_by_key(progress);
        nearest.map_or_else(super::no_cells, |(_, complaint)| complaint.error)
    }
}

fn two_ways<R: Reading>(first: &Candidate<R>, second: &Candidate<R>) -> Error {
    let choice = |w: Wording, option: &str, values: [&dyn Display; 2]| {
        format!("say which with {flag} {} or {flag} {}", values[0], values[1], flag = w.option(option))
    };
    let forms = [first.reading.form(), second.reading.form()];
    Error::unreadable(Message::new(|w| {
        let way_out = if first.labels != second.labels {
            format!("its first row or column may be labels; {}", choice(w, "labels", [&first.labels, &second.labels]))
        } else if forms[0] != forms[1] {
            choice(w, "as", [&forms[0], &forms[1]])
        } else {
            format!("name the mark of its free cells with {}, or save it as CSV", w.option("free"))
        };
        let [first, second] = [first, second].map(|candidate| candidate.reading.description());
        format!("this can be read in two ways, as {first} or as {second}; {way_out}")
    }))
}
