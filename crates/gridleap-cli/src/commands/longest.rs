//! `gridleap tour --longest`.

use std::io::Write;

use gridleap::Control;
use gridleap::internal::{self, JsonCell, JsonReason, Status, Worded, Wording, json_cell};
use gridleap::text::{Listing, Part};
use gridleap::tour::{Longest, Request};

use crate::failure::{Failure, Result, found, note};
use crate::format::Format;
use crate::output::{Output, Sink};
use crate::print::{self, Exact};
use crate::progress;

#[derive(serde::Serialize)]
struct JsonLongest<'a> {
    piece: &'a [(u32, u32)],
    rows: u32,
    cols: u32,
    closed: bool,
    moves: Vec<JsonCell>,
    length: Exact<u64>,
    bound: Exact<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<JsonReason>,
}

pub fn run(request: &Request, output: &Output, control: &Control) -> Result {
    let mut ending = Ok(());
    output.write(|out| {
        let longest = found(progress::showing("searching", control, || request.longest(control))?)?;
        write(request, &longest, output, out)?;
        let length = longest.length();
        let cells = request.board().free_count();
        match &longest.undecided {
            None => note(&format!("the longest has {length} of the {cells} cells")),
            Some(stop) => {
                let why = stop.worded(Wording::CommandLine);
                let message =
                    format!("this has {length} of the {cells} cells, and none has more than {}: {why}", longest.bound);
                ending = Err(Failure::Undecided { kind: stop.kind(), message });
            }
        }
        Ok(())
    })?;
    ending
}

fn write(request: &Request, longest: &Longest, output: &Output, out: &mut Sink) -> Result {
    let Longest { tour, bound, undecided, .. } = longest;
    let size = tour.size();
    let format = output.format.unwrap_or(Format::Grid);
    if let Some(picture) = format.picture() {
        return Ok(out.write_all(&internal::draw_solution(request, tour, None, picture)?)?);
    }
    internal::require_printable(size.area(), |_| "leave --longest out, since this board has a tour".into())?;
    Ok(match (format, format.listing()) {
        (Format::Json, _) => {
            let keys = JsonLongest {
                piece: tour.piece().leaps(),
                rows: size.rows(),
                cols: size.cols(),
                closed: tour.is_closed(),
                moves: tour.cells(..).map(json_cell).collect(),
                length: Exact(longest.length()),
                bound: Exact(*bound),
                reason: undecided
                    .as_ref()
                    .map(|stop| JsonReason::undecided(stop.kind(), stop.worded(Wording::CommandLine))),
            };
            internal::write_tour_json(
                out,
                request.board(),
                if undecided.is_some() { Status::Undecided } else { Status::Found },
                keys,
            )
        }
        (Format::Moves | Format::Chess | Format::Npy, Some(format)) => {
            Listing::new(&tour.board(), Part::Whole, format)?.write(tour, out, &Control::new())
        }
        _ => print::grid(out, output, size, tour.step_count().ilog10() as usize + 1, |cell| {
            request.board().is_free(cell).then(|| tour.step_at(cell).map_or(".".into(), |step| step.to_string()))
        }),
    }?)
}
