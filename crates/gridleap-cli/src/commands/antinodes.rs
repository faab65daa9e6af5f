//! `gridleap antinodes`.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use gridleap::antinodes::{Antennas, Rule};
use gridleap::{Cell, Control, Size, draw};

use crate::failure::{Failure, Result, note, usage};
use crate::format::Format;
use crate::output::{Output, Sink};
use crate::words::wording;
use crate::{args, input, limits, print, progress};

const FORMATS: [Format; 8] =
    [Format::Count, Format::Cells, Format::Csv, Format::Map, Format::Json, Format::Svg, Format::Png, Format::Pdf];
const LARGEST_MAP: u64 = 1 << 30;

/// Find the cells in line with pairs of antennas (Advent of Code 2024, day 8)
///
/// For antennas A and B of one frequency, with d = B - A, the antinodes are: A - d and B + d (mirror);
/// those and A + d/3, A + 2d/3 (thirds); A + kd for every integer k (stride); every cell on the line (line).
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridleap antinodes map.txt
  gridleap antinodes map.txt --part 2 --format map
  gridleap antinodes map.txt --at 1,1 --frequency a
  gridleap antinodes list.csv --size 1e9 --rule line")]
pub struct Args {
    /// A map, with . for ground and a letter or digit for each antenna; or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// 1 is the mirror rule and 2 the stride rule [default: both]
    #[arg(long, conflicts_with = "rule")]
    part: Option<Part>,
    /// mirror, thirds, stride or line
    #[arg(long, value_parser = args::named::<Rule>)]
    rule: Option<Rule>,
    /// The board; FILE is then a list of frequency,row,col
    #[arg(long, value_name = "BOARD", value_parser = args::named::<Size>)]
    size: Option<Size>,
    /// Name the pairs that make this cell an antinode
    #[arg(long, value_name = "CELL")]
    at: Option<String>,
    /// Keep just the antennas of this frequency
    #[arg(long, value_name = "F")]
    frequency: Option<char>,
    /// Bounds the counting, never reading or printing; 0 lifts it
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = limits::parse_seconds)]
    time_limit: Duration,
    /// Bounds the counting, as in 500M or 8G [default: half of what is available]
    #[arg(long, value_name = "SIZE", value_parser = limits::parse_bytes)]
    memory_limit: Option<u64>,
    /// What to write [default: count, or by the extension of -o]
    #[arg(long, value_parser = Format::among(&FORMATS))]
    format: Option<Format>,
    /// Write to this file; .svg, .png and .pdf are pictures
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
}

impl Part {
    fn rule(self) -> Rule {
        match self {
            Self::One => Rule::Mirror,
            Self::Two => Rule::Stride,
        }
    }
}

pub fn run(args: &Args) -> Result {
    let output = Output::new(args.output.as_deref(), args.format, &FORMATS)?;
    let chosen = args.rule.or(args.part.map(Part::rule));
    let is_count = output.format.is_none() || output.is(Format::Count) || output.is(Format::Json);
    // A picture of part 1 is the one that can be read.
    let chosen = chosen.or(output.picture().map(|_| Rule::Mirror));
    if chosen.is_none() && !is_count {
        return usage("cells and maps show one rule; choose it with --part 1, --part 2 or --rule");
    }
    let mut antennas = input::read(&args.file, |file| read(file, args.size))?;
    if let Some(frequency) = args.frequency {
        antennas = antennas.of_frequency(frequency);
        if antennas.iter().len() == 0 {
            note(&format!("no antenna has the frequency {frequency:?}"));
        }
    }
    if let Some((a, b)) =
        antennas.pair_with_common_factor().filter(|_| args.rule.is_none() && chosen != Some(Rule::Mirror))
    {
        let [a, b] = [a, b].map(|cell| wording().cell(cell));
        note(&format!(
            "the offset between the antennas at {a} and {b} has a common factor, so --rule line may count more than part 2"
        ));
    }
    let control = gridleap_host::control(Some(args.time_limit), args.memory_limit);
    if let Some(cell) = &args.at {
        if !is_count {
            return usage("--at writes text or JSON; leave --format out");
        }
        let cell = antennas.size().parse_cell(cell)?;
        return output.write(|out| pairs_at(&antennas, cell, chosen, &output, &control, out));
    }
    output.write(|out| {
        let Some(rule) = chosen.filter(|_| !is_count) else { return counts(&antennas, chosen, &output, &control, out) };
        if output.is(Format::Map) {
            print::require_printable(antennas.size(), "try --format cells")?;
        }
        let antinodes = progress::showing("marking", &control, || antennas.antinodes(rule, &control))?;
        Ok(match output.picture() {
            Some(format) => out.write_all(&draw::antinodes(&antennas, rule, antinodes, format)?),
            None if output.is(Format::Map) => map(&antennas, antinodes, out),
            None => print::cells(out, &output, antinodes),
        }?)
    })
}

fn read(mut file: impl Read, size: Option<Size>) -> Result<Antennas> {
    if let Some(size) = size {
        return Ok(gridleap_host::reader().antennas(file, size)?);
    }
    let mut map = Vec::new();
    // In parts, so that an endless run of zeros is refused at once.
    while file
        .by_ref()
        .take(1 << 20)
        .read_to_end(&mut map)
        .map_err(|error| Failure::Usage(format!("the input cannot be read: {error}")))?
        > 0
        && !map.ends_with(&[0; 8])
    {
        if map.len() as u64 > LARGEST_MAP {
            return usage("a map is at most 1 GiB; give a list of antennas with --size");
        }
        // The next part may double the room that the map takes.
        if map.len() >= 1 << 20 {
            gridleap_host::require_memory(2 * map.len() as u64)?;
        }
    }
    Ok(gridleap_host::reader().map(&map)?)
}

fn counts(antennas: &Antennas, chosen: Option<Rule>, output: &Output, control: &Control, out: &mut Sink) -> Result {
    let counts = progress::showing("counting", control, || match chosen {
        Some(rule) => antennas.count(rule, control).map(|count| vec![(rule, count)]),
        None => {
            antennas.count_parts(control).map(|(mirror, stride)| vec![(Rule::Mirror, mirror), (Rule::Stride, stride)])
        }
    })?;
    if output.is(Format::Json) {
        let counts = counts.into_iter().map(|(rule, count)| (rule.to_string(), print::Exact(count)));
        return Ok(print::found(out, "counts", BTreeMap::from_iter(counts))?);
    }
    for (part, (_, count)) in (1..).zip(counts) {
        let label = if chosen.is_some() { String::new() } else { format!("Part {part}: ") };
        writeln!(out, "{label}{count}")?;
    }
    Ok(())
}

#[derive(serde::Serialize)]
struct Pair {
    frequency: char,
    cells: [Cell; 2],
    rules: Vec<Rule>,
}

fn pairs_at(
    antennas: &Antennas,
    cell: Cell,
    chosen: Option<Rule>,
    output: &Output,
    control: &Control,
    out: &mut Sink,
) -> Result {
    let mut pairs = BTreeMap::<_, Vec<Rule>>::new();
    for rule in chosen.map_or(vec![Rule::Mirror, Rule::Stride], |rule| vec![rule]) {
        for pair in progress::showing("searching", control, || antennas.pairs_at(cell, rule, control))? {
            pairs.entry(pair).or_default().push(rule);
        }
    }
    if output.is(Format::Json) {
        let pairs = pairs.into_iter().map(|((frequency, cells), rules)| Pair { frequency, cells, rules });
        return Ok(print::found(out, "pairs", print::streamed(pairs))?);
    } else if pairs.is_empty() {
        writeln!(out, "no pair makes {} an antinode", wording().cell(cell))?;
    }
    for ((frequency, cells), rules) in pairs {
        let [a, b] = cells.map(|cell| wording().cell(cell));
        let parts = match rules.len() {
            _ if chosen.is_some() => "",
            1 => " (part 2)",
            _ => " (parts 1 and 2)",
        };
        writeln!(out, "{frequency}: {a} and {b}{parts}")?;
    }
    Ok(())
}

fn map(antennas: &Antennas, antinodes: impl Iterator<Item = Cell>, out: &mut Sink) -> std::io::Result<()> {
    let frequencies: BTreeMap<Cell, char> = antennas.iter().map(|(frequency, cell)| (cell, frequency)).collect();
    let mut frequencies = frequencies.into_iter().peekable();
    let mut antinodes = antinodes.peekable();
    let mut hidden = 0u64;
    for row in 0..antennas.size().rows() {
        for cell in (0..antennas.size().cols()).map(|col| Cell::new(row, col)) {
            let is_antinode = antinodes.next_if_eq(&cell).is_some();
            let frequency = frequencies.next_if(|&(place, _)| place == cell).map(|(_, frequency)| frequency);
            hidden += u64::from(is_antinode && frequency.is_some());
            let mark = frequency.unwrap_or(if is_antinode { '#' } else { '.' });
            out.write_all(mark.encode_utf8(&mut [0; 4]).as_bytes())?;
        }
        writeln!(out)?;
    }
    out.flush()?;
    match hidden {
        0 => {}
        1 => note("1 antinode lies hidden under an antenna"),
        _ => note(&format!("{hidden} antinodes lie hidden under antennas")),
    }
    Ok(())
}
