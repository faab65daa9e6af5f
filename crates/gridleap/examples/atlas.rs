//! Which square boards each named piece can tour, as the table of `docs/reference/methods.md`.
//!
//! ```text
//! cargo run --release --example atlas [LARGEST_SIDE]
//! ```
//!
//! Every tour is walked, and every no is checked by `veripb`, which must be on the path.

use std::error::Error;
use std::process::Command;
use std::time::Duration;

use gridleap::tour::{Attempt, Outcome, ProofOutcome, Request};
use gridleap::{Control, Size};

const PIECES: [&str; 10] =
    ["wazir", "king", "knight", "pen", "camel", "zebra", "giraffe", "fiveleaper", "antelope", "flamingo"];
const TIME_LIMIT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Tour,
    VerifiedNo,
    Unknown,
}

fn answer(request: &Request) -> Result<Answer, Box<dyn Error>> {
    let control = Control::new().time_limit(TIME_LIMIT);
    match request.solve(&control)? {
        Outcome::Found(tour) => {
            return Ok(request.check(&Attempt::from_cells(tour.cells(..).collect())).map(|_| Answer::Tour)?);
        }
        Outcome::Undecided(_) => return Ok(Answer::Unknown),
        Outcome::Impossible(_) => {}
    }
    let proof = match request.prover()?.prove(&control) {
        ProofOutcome::Proved(proof) => proof,
        ProofOutcome::TourExists => return Err("the search for a proof met a tour".into()),
        ProofOutcome::Undecided(_) => return Ok(Answer::Unknown),
    };
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("model.opb"), proof.model)?;
    std::fs::write(folder.path().join("proof.pbp"), proof.proof)?;
    let checker = Command::new("veripb").args(["model.opb", "proof.pbp"]).current_dir(&folder).output();
    let checker = checker.map_err(|error| format!("veripb cannot be run ({error}); try cargo install veripb"))?;
    if String::from_utf8_lossy(&checker.stdout).contains("VERIFIED UNSATISFIABLE") {
        Ok(Answer::VerifiedNo)
    } else {
        Err(format!("veripb rejects the proof for {request:?}").into())
    }
}

/// "5–9", "6, 8, …, 12".
fn ranges(sides: &[u32]) -> String {
    let mut parts = Vec::new();
    let mut rest = sides;
    while let [first, ..] = *rest {
        let run = |step: u32| (0..).zip(rest).take_while(|&(index, &side)| side == first + index * step).count();
        let (length, text) = match (run(1), run(2)) {
            (length @ 3.., _) => (length, format!("{first}–{}", rest[length - 1])),
            (_, length @ 4..) => (length, format!("{first}, {}, …, {}", first + 2, rest[length - 1])),
            _ => (1, first.to_string()),
        };
        parts.push(text);
        rest = &rest[length..];
    }
    if parts.is_empty() { "none".into() } else { parts.join(", ") }
}

fn main() -> Result<(), Box<dyn Error>> {
    let largest = std::env::args().nth(1).map_or(Ok(40), |side| side.parse())?;
    println!("| piece | sides with an open tour | sides with a closed tour |\n|---|---|---|");
    for piece in PIECES {
        let mut columns = Vec::new();
        for closed in [false, true] {
            let mut answers = Vec::new();
            for side in 2..=largest {
                answers.push((side, answer(&Request::new(Size::square(side)?, piece.parse()?).closed(closed))?));
            }
            let sides =
                |wanted| Vec::from_iter(answers.iter().filter(|answer| answer.1 == wanted).map(|answer| answer.0));
            let unknown = sides(Answer::Unknown);
            let doubt =
                if unknown.is_empty() { String::new() } else { format!(" (not settled: {})", ranges(&unknown)) };
            columns.push(ranges(&sides(Answer::Tour)) + &doubt);
        }
        println!("| {piece} | {} |", columns.join(" | "));
    }
    Ok(())
}
