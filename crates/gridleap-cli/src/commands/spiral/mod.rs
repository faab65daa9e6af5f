//! `gridleap spiral`.

mod board;
mod lookup;
mod walk;

use std::io::Write;
use std::path::{Path, PathBuf};

use gridleap::spiral::{Direction, Shape, Spiral, Turn};
use gridleap::{Control, Integer, draw, text};

use crate::failure::{Result, usage};
use crate::format::Format;
use crate::output::Output;
use crate::{args, input, progress};

const PICTURES: [Format; 3] = [Format::Svg, Format::Png, Format::Pdf];

/// Number the plane or a board along a spiral
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridleap spiral cell 31 1e30
  gridleap spiral number -1,2 --shape hex
  gridleap spiral grid 3x4 --inward
  gridleap spiral ulam 401 -o ulam.png")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the X,Y of each number; the first is at 0,0, X grows to the right and Y upward
    #[command(
        after_help = "Examples:\n  gridleap spiral cell 31 1e30\n  seq 10 | gridleap spiral cell --shape diamond"
    )]
    Cell(lookup::Args),
    /// Print the number at each X,Y
    #[command(after_help = "Examples:\n  gridleap spiral number 3,3 -1,2\n  gridleap spiral number 2,1 --shape corner")]
    Number(lookup::Args),
    /// Print a board, numbered in spiral order
    #[command(
        after_help = "Examples:\n  gridleap spiral grid 5\n  gridleap spiral grid 3x4 --inward\n  gridleap spiral grid 7 --nearest\n  gridleap spiral grid 9 -o spiral.svg"
    )]
    Grid(board::Args),
    /// Print a board's cells in spiral order, as ROW,COL
    #[command(
        after_help = "Examples:\n  gridleap spiral order 3x5\n  gridleap spiral order 5x6 --centre 2,5 --turn right\n  echo '..#.' | gridleap spiral order --board - --nearest"
    )]
    Order(board::Args),
    /// Answer UVa 10920: "SZ P" lines in, "Line = L, column = C." lines out
    ///
    /// The judge counts lines from 1 at the bottom, and columns from 1 at the left. Its spiral first goes up and
    /// then turns left. To print its grid, use: gridleap spiral grid SZ --first up
    #[command(after_help = "Examples:\n  echo 5 10 | gridleap spiral tap\n  gridleap spiral tap queries.txt")]
    Tap {
        /// The queries, or - for standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        /// Write to this file
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Print the numbers that a piece visits if it always leaps to the lowest that is left
    #[command(
        after_help = "Examples:\n  gridleap spiral walk | tail -n 1\n  gridleap spiral walk --piece zebra -o zebra.png"
    )]
    Walk(walk::Args),
    /// Draw the primes on the spiral
    #[command(
        after_help = "Examples:\n  gridleap spiral ulam 401 -o ulam.png\n  gridleap spiral ulam 21 --from 41 -o euler.svg"
    )]
    Ulam {
        /// Cells on a side, up to 10001
        #[arg(value_parser = args::unsigned)]
        side: u64,
        #[command(flatten)]
        convention: Convention,
        /// The kind of picture [default: png, or by the extension of -o]
        #[arg(long, value_parser = Format::among(&PICTURES))]
        format: Option<Format>,
        /// Write to this file
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
}

#[derive(clap::Args)]
struct Convention {
    /// square, diamond, hex or corner
    #[arg(long, default_value = "square", value_parser = args::named::<Shape>)]
    shape: Shape,
    /// The first move: right, up, left or down; for hex, right, up-right, up-left, left, down-left or down-right
    #[arg(long, value_name = "DIRECTION", default_value = "right", value_parser = args::named::<Direction>)]
    first: Direction,
    /// left or right [default: left, but right with --inward]
    #[arg(long, value_parser = args::named::<Turn>)]
    turn: Option<Turn>,
    /// The first number
    #[arg(long, value_name = "N", default_value = "1", value_parser = args::named::<Integer>)]
    from: Integer,
}

impl Convention {
    /// The spiral that counts from 0.
    fn indices(&self, usual_turn: Turn) -> Result<Spiral> {
        Ok(Spiral::new(self.shape, self.first, self.turn.unwrap_or(usual_turn))?.first_number(0))
    }

    /// What to add to an index, in a list or a grid.
    fn offset(&self) -> Result<i128> {
        let offset = i128::try_from(&self.from).ok().filter(|offset| offset.unsigned_abs() <= 10u128.pow(38));
        offset
            .map_or_else(|| usage("here --from is at most 1e38 either way; spiral cell and spiral number take any"), Ok)
    }

    /// The first number, in a picture.
    fn drawn_from(&self) -> Result<u64> {
        u64::try_from(&self.from).or_else(|_| usage(format!("in a picture --from is from 0 to {}", u64::MAX)))
    }
}

pub fn run(args: &Args) -> Result {
    match &args.command {
        Command::Cell(args) => lookup::run(args, true),
        Command::Number(args) => lookup::run(args, false),
        Command::Grid(args) => board::run(args, true),
        Command::Order(args) => board::run(args, false),
        Command::Walk(args) => walk::run(args),
        Command::Tap { file, output } => Output::new(output.as_deref(), None, &[Format::Text])?
            .write(|out| input::read(file, |queries| text::spiral_tap(queries, out))),
        Command::Ulam { side, convention, format, output } => ulam(*side, convention, *format, output),
    }
}

fn ulam(side: u64, convention: &Convention, format: Option<Format>, path: &Path) -> Result {
    let output = Output::new(Some(path), format, &PICTURES)?;
    let spiral = convention.indices(Turn::Left)?.first_number(convention.drawn_from()?);
    let side = u32::try_from(side)
        .or_else(|_| usage(format!("the Ulam spiral is drawn up to 10001 on a side, not {side}")))?;
    let picture = progress::showing("drawing", &Control::new(), || {
        draw::ulam(&spiral, side, output.picture().unwrap_or(draw::Format::Png))
    })?;
    output.write(|out| Ok(out.write_all(&picture)?))
}
