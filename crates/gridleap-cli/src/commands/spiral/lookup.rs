//! `gridleap spiral cell` and `gridleap spiral number`.

use std::fmt::Display;
use std::io::{self, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use gridleap::spiral::{BigSpiral, Turn};
use gridleap::{Integer, text};

use super::Convention;
use crate::failure::{Failure, Result, usage};
use crate::format::Format;
use crate::output::{Output, Sink};
use crate::print::Exact;
use crate::{input, print};

const FORMATS: [Format; 3] = [Format::Text, Format::Csv, Format::Json];

#[derive(clap::Args)]
#[group(id = "lookup")]
pub struct Args {
    /// Up to 100000 digits each; with none, they are read from standard input, one to a line
    #[arg(value_name = "VALUE")]
    values: Vec<String>,
    #[command(flatten)]
    convention: Convention,
    /// How to write the answers [default: text]
    #[arg(long, value_parser = Format::among(&FORMATS))]
    format: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// The number, X and Y.
fn answer(spiral: &BigSpiral, value: &str, from_number: bool) -> Result<[Integer; 3]> {
    let value = value.trim().trim_matches(['(', ')', '[', ']', '"']);
    if from_number {
        let number = value.parse()?;
        let (x, y) = spiral.point(&number)?;
        return Ok([number, x, y]);
    }
    let Some((x, y)) = value.split_once([',', ';']).or_else(|| value.split_once(char::is_whitespace)) else {
        return usage(format!(
            "'{}' is not a point such as 3,-2",
            value.chars().take(40).collect::<String>().escape_debug()
        ));
    };
    let x = x.trim_matches('"').parse()?;
    let y = y.trim_matches('"').parse()?;
    Ok([spiral.number(&x, &y)?, x, y])
}

pub fn run(args: &Args, from_number: bool) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &FORMATS)?;
    let spiral = BigSpiral::from(args.convention.indices(Turn::Left)?).first_number(args.convention.from.clone());
    let answers: Box<dyn Iterator<Item = Result<[Integer; 3]>>> = if args.values.is_empty() || args.values == ["-"] {
        Box::new(text::lines(input::open(Path::new("-"))?).map(|line| {
            let (number, text) = line?;
            answer(&spiral, &text, from_number).map_err(|failure| match failure {
                Failure::Usage(message) => Failure::Usage(format!("line {number}: {message}")),
                other => other,
            })
        }))
    } else {
        // A bad argument is refused before anything is printed.
        Box::new(
            args.values
                .iter()
                .map(|value| answer(&spiral, value, from_number))
                .collect::<Result<Vec<_>>>()?
                .into_iter()
                .map(Ok),
        )
    };
    let interactive = io::stdin().is_terminal();
    output.write(|out| {
        if output.is(Format::Json) {
            // A bad line must leave no half of an object, so the answers wait, on disk if they are many.
            let mut spool = tempfile::spooled_tempfile(1 << 24);
            let mut ending = Ok(());
            let good = answers.map_while(|answer| answer.map_err(|failure| ending = Err(failure)).ok());
            let mut waiting = Sink::new(&mut spool);
            json_points(&mut waiting, good).and_then(|()| waiting.flush())?;
            drop(waiting);
            ending?;
            return Ok(spool.rewind().and_then(|()| io::copy(&mut spool, out).map(drop))?);
        }
        for answer in answers {
            let [number, x, y] = answer?;
            if from_number { writeln!(out, "{x},{y}") } else { writeln!(out, "{number}") }?;
            if interactive {
                out.flush()?;
            }
        }
        Ok(())
    })
}

pub(super) fn json_points<T: Display>(out: &mut Sink, points: impl IntoIterator<Item = [T; 3]>) -> io::Result<()> {
    #[derive(serde::Serialize)]
    #[serde(bound = "T: Display")]
    struct Point<T> {
        number: Exact<T>,
        x: Exact<T>,
        y: Exact<T>,
    }
    let points = points.into_iter().map(|point| point.map(Exact)).map(|[number, x, y]| Point { number, x, y });
    print::found(out, "points", print::streamed(points))
}
