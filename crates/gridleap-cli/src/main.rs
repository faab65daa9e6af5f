//! The `gridleap` program. It reads arguments and files, calls the library, and prints.

mod args;
mod asked;
mod clashes;
mod commands;
mod evidence;
mod failure;
mod format;
mod input;
mod limits;
mod marks;
mod output;
mod print;
mod progress;
mod series;
mod shade;
mod signals;
mod table_file;
mod words;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use commands::{antinodes, book, check, count, explain, hint, manual, puzzle, spiral, tour};
use failure::Failure;

/// Exact answers to grid puzzles on boards of any size: tours, spirals and antinodes.
#[derive(Parser)]
#[command(
    name = "gridleap",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  gridleap tour 8 --start e4
  gridleap tour 1e9 --piece pen --closed --cell-at 5e17
  gridleap count 6 --closed
  gridleap puzzle 7 --zip
  gridleap spiral cell 1e12
  gridleap antinodes map.txt

Exit status:
  0  here is the answer
  1  a proved no: there is no tour, the tour given is not valid, the game is lost,
     or the puzzle has several solutions
  2  bad usage or input, a limit passed, or output that could not be written
  3  undecided: a time, step or memory limit ran out, or a greedy method got stuck"
)]
struct Program {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Tour(tour::Args),
    Check(check::Args),
    Hint(hint::Args),
    Count(count::Args),
    Explain(explain::Args),
    Puzzle(puzzle::Args),
    Book(book::Args),
    Spiral(spiral::Args),
    Antinodes(antinodes::Args),
    Completions(manual::Completions),
    Man(manual::Man),
    Notices(manual::Notices),
}

/// A blank in front keeps `-1,2` from being taken for a flag; the value readers trim it.
fn shield_negatives(mut arguments: Vec<OsString>) -> Vec<OsString> {
    const TAKE_TEXT: [&str; 6] = ["--hole", "--free", "--title", "--board", "--output", "-o"];
    let is_negative = |text: &&str| match text.as_bytes() {
        [b'-', b'0'..=b'9', rest @ ..] => rest.iter().all(|byte| b"0123456789_.,eE+-x:".contains(byte)),
        _ => false,
    };
    for index in 1..arguments.len() {
        if let Some(text) = arguments[index].to_str().filter(is_negative)
            && !TAKE_TEXT.iter().any(|flag| arguments[index - 1] == *flag)
        {
            arguments[index] = format!(" {text}").into();
        }
    }
    arguments
}

fn main() -> ExitCode {
    signals::fail_writes_past_size_limit();
    let matches = match Program::command().try_get_matches_from(shield_negatives(std::env::args_os().collect())) {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => {
            return help.print().map_or_else(|error| Failure::from(error).report(), |()| ExitCode::SUCCESS);
        }
        Err(error) => error.exit(),
    };
    let program = Program::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Err(clash) = clashes::require_none(&matches) {
        return clash.report();
    }
    let outcome = match &program.command {
        Command::Tour(args) => tour::run(args, matches.subcommand_matches("tour")),
        Command::Check(args) => check::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Count(args) => count::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Puzzle(args) => puzzle::run(args),
        Command::Book(args) => book::run(args),
        Command::Spiral(args) => spiral::run(args),
        Command::Antinodes(args) => antinodes::run(args),
        Command::Completions(args) => manual::completions(args, Program::command()),
        Command::Notices(_) => manual::notices(),
        Command::Man(_) => manual::man(Program::command()),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
