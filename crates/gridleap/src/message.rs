//! Sentences that mention cells and options.
//!
//! The command line counts rows from 1 and has `--flags`; code counts from 0 and has arguments.
//! A message is written once, as a function of the [`Wording`], and kept in each form.

use std::fmt;

use crate::Cell;

/// Whose conventions a message follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wording {
    /// Cells read `(0, 1)`, counted from 0. This is what `Display` gives.
    Code,
    /// Cells read `1,2`, counted from 1, and options are the program's flags.
    CommandLine,
    /// The same, but counted from 0, to match a user's list that does.
    CommandLineFromZero,
}

impl Wording {
    /// A cell in these conventions.
    pub fn cell(self, cell: Cell) -> String {
        match self {
            Self::Code => cell.to_string(),
            _ => format!("{},{}", self.line(cell.row), self.line(cell.col)),
        }
    }

    /// A row or a column.
    pub(crate) fn line(self, index: u32) -> u64 {
        u64::from(index) + u64::from(self == Self::CommandLine)
    }

    /// An option, given by its flag without the dashes.
    pub(crate) fn option(self, name: &str) -> String {
        match self {
            Self::Code => match name {
                "as" => "`form`".into(),
                "from" => "`from_`".into(),
                "walls" => "`walls` true".into(),
                "no-walls" => "`walls` false".into(),
                _ => format!("`{}`", name.replace('-', "_")),
            },
            _ => format!("--{name}"),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Message(Box<[String; 3]>);

impl Message {
    pub(crate) fn new(write: impl Fn(Wording) -> String) -> Self {
        Self(Box::new([Wording::Code, Wording::CommandLine, Wording::CommandLineFromZero].map(write)))
    }

    pub(crate) fn worded(&self, wording: Wording) -> &str {
        &self.0[wording as usize]
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.worded(Wording::Code).fmt(f)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::new(|_| text.clone())
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// "1 cell", "2 cells".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c"; a long list is cut short.
pub(crate) fn listed(mut items: impl Iterator<Item = String>) -> String {
    const SHOWN: usize = 24;
    let mut words: Vec<String> = items.by_ref().take(SHOWN).collect();
    // A known length saves wording a million cells.
    let (least, most) = items.size_hint();
    let more = if most == Some(least) { least } else { items.count() };
    words.extend((more > 0).then(|| format!("{more} more")));
    // Cells have commas of their own.
    let separator = if words.iter().any(|word| word.contains(',')) { "; " } else { ", " };
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(separator)),
        _ => words.concat(),
    }
}

/// A user's text in quotes: short, and with control characters made visible.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut shown = String::new();
    for character in text.chars().take(SHOWN) {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    let cut = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("'{shown}{cut}'")
}
