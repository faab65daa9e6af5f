//! `gridleap tour --longest`.

use std::fmt;
use std::io::Write;

use gridleap::Control;
use gridleap::text::{Listing, Part, json};
use gridleap::tour::{Longest, Request};

use crate::failure::{Failure, Result, found, note};
use crate::format::{Format, Style};
use crate::output::{Output, Sink};
use crate::words::wording;
use crate::{print, progress};

pub fn run(request: &Request, style: Style, output: &Output, control: &Control) -> Result {
    let mut ending = Ok(());
    output.write(|out| {
        let longest = found(progress::showing("searching", control, || request.longest(control))?)?;
        write(request, &longest, style, output, out)?;
        let length = longest.length();
        let cells = request.board().free_count();
        match &longest.undecided {
            None => note(&format!("the longest has {length} of the {cells} cells")),
            Some(stop) => {
                let why = stop.worded(wording());
                let message =
                    format!("this has {length} of the {cells} cells, and none has more than {}: {why}", longest.bound);
                ending = Err(Failure::Undecided { kind: stop.kind(), message });
            }
        }
        Ok(())
    })?;
    ending
}

/// The step of a free cell, or a dot if the path leaves it out.
struct Visit(Option<u64>);

impl fmt::Display for Visit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(step) => step.fmt(out),
            None => out.pad("."),
        }
    }
}

fn write(request: &Request, longest: &Longest, style: Style, output: &Output, out: &mut Sink) -> Result {
    let tour = &longest.tour;
    let size = tour.size();
    let format = output.format.unwrap_or(Format::Grid);
    if let Some(picture) = format.picture() {
        return Ok(out.write_all(&style.draw(request, tour, None, picture)?)?);
    }
    print::require_printable(size, "leave --longest out, since this board has a tour")?;
    Ok(match (format, format.listing()) {
        (Format::Json, _) => json::write_longest(out, request.board(), longest, wording()),
        (Format::Moves | Format::Chess | Format::Npy, Some(format)) => {
            Listing::new(&tour.board(), Part::Whole, format)?.write(tour, out, &Control::new())
        }
        _ => print::board(out, output, request.board(), tour.step_count().ilog10() as usize + 1, |cell| {
            request.board().is_free(cell).then(|| Visit(tour.step_at(cell)))
        }),
    }?)
}
