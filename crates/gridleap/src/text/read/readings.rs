//! The rule: every layout, with every choice of labels and padding, is a reading. One that is left is
//! taken. Several that differ are refused with the option that settles it, and none with the complaint
//! that came furthest.

use std::cmp::Reverse;
use std::fmt::Display;

use super::grid::Grid;
use super::layouts::Cut;
use super::marks::Field;
use super::table::{Content, Table};
use super::{Complaint, Form, Labels, labels, titles};
use crate::message::{Message, Wording};
use crate::{Error, ErrorKind};

/// One way to take a table apart.
pub(super) struct View<'t> {
    pub grid: Grid<'t>,
    pub labels: Labels,
    /// The first field, before any labels were taken off.
    pub corner: Field,
    /// Whether empty fields round the edge were left out.
    pub is_padded: bool,
}

/// How well a reading holds together; the better come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Every cell is accounted for once.
    Whole,
    /// Nothing is wrong, or one number is.
    Plausible,
    /// So many numbers are repeated, out of range or left out. No such reading is a valid tour, so the
    /// choice among them changes only the fault that is named.
    Faulty(usize),
}

pub(super) trait Reading {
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

fn views(table: &Table, stated: Option<Labels>) -> Result<Vec<View<'_>>, Complaint> {
    let grid = titles::trim(table, stated)?;
    if table.content != Content::Text {
        return Ok(vec![View { grid, labels: Labels::None, corner: Field::EMPTY, is_padded: false }]);
    }
    // Where all readings fail, the earlier choice names the cause.
    let choices = stated.map_or(vec![Labels::Both, Labels::None, Labels::Top, Labels::Left], |labels| vec![labels]);
    let mut views = Vec::new();
    // Padding may lie outside the labels, inside them, or both.
    for (outer, is_padded) in grid.unpadded().map(|inner| (inner, true)).into_iter().chain([(grid, false)]) {
        let corner = outer.fields().next().map_or(Field::EMPTY, |(_, field)| field);
        for &labels in &choices {
            let plain = (labels == Labels::None).then(|| outer.clone());
            let Some(grid) = labels::without(&outer, labels, stated.is_some()).or(plain) else { continue };
            let inner = grid.unpadded().filter(|_| labels != Labels::None);
            views.extend(inner.map(|grid| View { grid, labels, corner, is_padded: true }));
            views.push(View { grid, labels, corner, is_padded });
        }
    }
    Ok(views)
}

/// The one reading that holds. `read` gives those of one view.
pub(super) fn choose<R: Reading>(
    cuts: &[Cut],
    stated: Option<Labels>,
    read: impl Fn(&View) -> Vec<Result<R, Complaint>>,
) -> Result<R, Error> {
    let mut readings: Vec<Candidate<R>> = Vec::new();
    let mut complaints = Vec::new();
    for Cut { table, ending } in cuts {
        let ended = ending.clone().map(|error| Complaint { at: table.fields.len(), error });
        let views = ended.map_or_else(|| views(table, stated), Err).unwrap_or_else(|complaint| {
            complaints.push((table, complaint));
            Vec::new()
        });
        for (view, reading) in views.iter().flat_map(|view| read(view).into_iter().map(move |reading| (view, reading)))
        {
            match reading {
                Ok(reading) if readings.iter().any(|other| other.reading.is_same(&reading)) => {}
                Ok(reading) => readings.push(Candidate { reading, labels: view.labels, table }),
                Err(complaint) => complaints.push((table, complaint)),
            }
        }
    }
    // A single reading is not even looked at.
    readings.sort_by_cached_key(|candidate| candidate.reading.fit());
    let Some(best) = readings.first() else { return Err(nearest(complaints)) };
    if let Some(next) = readings.get(1)
        && best.reading.fit() <= Fit::Plausible
        && best.reading.fit() == next.reading.fit()
    {
        return Err(two_ways(best, next));
    }
    // Faults may well be a misreading where another reading came nearer.
    let is_nearer = |(table, complaint): &(&Table, Complaint)| {
        complaint.is_last() || !std::ptr::eq(*table, best.table) && table.cell_count() > best.table.cell_count()
    };
    if complaints.iter().any(is_nearer) && best.reading.fit() > Fit::Faulty(0) {
        return Err(nearest(complaints));
    }
    Ok(readings.swap_remove(0).reading)
}

/// Of the layout that found the most cells, the complaint that came furthest.
fn nearest(complaints: Vec<(&Table, Complaint)>) -> Error {
    let progress = |(table, complaint): &(&Table, Complaint)| {
        let has_begun = !table.fields.is_empty() || complaint.error.kind() == ErrorKind::Limit;
        Reverse((has_begun, table.cell_count(), Reverse(table.words.len()), complaint.at))
    };
    complaints.into_iter().min_by_key(progress).map_or_else(super::no_cells, |(_, complaint)| complaint.error)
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
