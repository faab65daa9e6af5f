//! Sentences as data. A message keeps its cells and settings apart from its words, until someone asks for it in
//! their own [`Wording`].

use std::cell::RefCell;
use std::fmt;

use crate::cell::Cell;
use crate::wording::{Setting, Wording};

/// An argument that names more cells than this is better shown than read.
pub(crate) const MOST_NAMED: usize = 8;

/// Works as `format!` does, but each argument stays a cell, a setting or a message. What is named in braces is text.
macro_rules! message {
    ($text:literal $(, $part:expr)* $(,)?) => {{
        let draft = $crate::message::Draft::default();
        draft.write(format_args!($text $(, draft.slot($part))*))
    }};
}
pub(crate) use message;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message(Box<[Part]>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Cell(Cell),
    Setting(Setting),
    /// The items, and the word before the last.
    List(Vec<Message>, &'static str),
    Advice(Message),
}

impl Message {
    fn of(part: Part) -> Self {
        Self(Box::new([part]))
    }

    /// "a, b and c", or with another word before the last item.
    pub(crate) fn list(items: impl IntoIterator<Item: Into<Self>>, last_word: &'static str) -> Self {
        Self::of(Part::List(items.into_iter().map(Into::into).collect(), last_word))
    }

    /// Adds a way out after a semicolon. A reader who lacks one of its settings is not told of it.
    pub(crate) fn advising(self, advice: Self) -> Self {
        message!("{}{}", self, Self::of(Part::Advice(advice)))
    }

    pub(crate) fn worded(&self, wording: Wording) -> String {
        let word = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Cell(cell) => wording.cell(*cell),
            Part::Setting(setting) => wording.name(*setting).unwrap_or(setting.name()).into(),
            Part::List(items, last_word) => listed_with(items.iter().map(|item| item.worded(wording)), last_word),
            Part::Advice(advice) if advice.settings().iter().all(|&setting| wording.name(setting).is_some()) => {
                format!("; {}", advice.worded(wording))
            }
            Part::Advice(_) => String::new(),
        };
        self.0.iter().map(word).collect()
    }

    /// The settings that it names, each once.
    pub(crate) fn settings(&self) -> Vec<Setting> {
        let mut settings = Vec::new();
        for part in self.leaves() {
            match part {
                Part::Setting(setting) if !settings.contains(setting) => settings.push(*setting),
                _ => {}
            }
        }
        settings
    }

    /// The cells that it names, in order.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        self.leaves().iter().filter_map(|part| if let Part::Cell(cell) = part { Some(*cell) } else { None }).collect()
    }

    fn leaves(&self) -> Vec<&Part> {
        let leaves = self.0.iter().flat_map(|part| match part {
            Part::List(items, _) => items.iter().flat_map(Self::leaves).collect(),
            Part::Advice(advice) => advice.leaves(),
            leaf => vec![leaf],
        });
        leaves.collect()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::of(Part::Text(text))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Cell> for Message {
    fn from(cell: Cell) -> Self {
        Self::of(Part::Cell(cell))
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self::of(Part::Setting(setting))
    }
}

/// Collects the parts of a message in the order in which the formatter comes to them.
#[derive(Default)]
pub(crate) struct Draft(RefCell<Vec<Part>>);

pub(crate) struct Slot<'a>(&'a Draft, Message);

impl Draft {
    pub(crate) fn slot(&self, part: impl Into<Message>) -> Slot<'_> {
        Slot(self, part.into())
    }

    pub(crate) fn write(mut self: &Self, text: fmt::Arguments) -> Message {
        // Neither the draft nor its slots can fail.
        _ = fmt::write(&mut self, text);
        Message(self.0.take().into())
    }
}

impl fmt::Write for &Draft {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut parts = self.0.borrow_mut();
        match parts.last_mut() {
            Some(Part::Text(last)) => last.push_str(text),
            _ => parts.push(Part::Text(text.into())),
        }
        Ok(())
    }
}

impl fmt::Display for Slot<'_> {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.0.borrow_mut().extend_from_slice(&self.1.0);
        Ok(())
    }
}

/// With a capital, for the start of a sentence.
pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(characters).collect()
}

/// "1 cell", "2 cells".
pub(crate) fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c"; a long list is cut short.
pub(crate) fn listed(items: impl Iterator<Item = String>) -> String {
    listed_with(items, "and")
}

fn listed_with(mut items: impl Iterator<Item = String>, last_word: &str) -> String {
    const SHOWN: usize = 24;
    let mut words: Vec<String> = items.by_ref().take(SHOWN).collect();
    // A known length saves wording a million cells.
    let (least, most) = items.size_hint();
    let more = if most == Some(least) { least } else { items.count() };
    words.extend((more > 0).then(|| format!("{more} more")));
    // Cells have commas of their own, unless brackets hide them.
    let separator = if words.iter().any(|word| word.contains(',') && !word.contains(')')) { "; " } else { ", " };
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {last_word} {last}", rest.join(separator)),
        _ => words.concat(),
    }
}

/// A user's text in quotes: short, and with control characters made visible.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut rest = text.chars();
    let mut shown = String::new();
    // An escape takes the room of all its characters.
    while shown.chars().count() < SHOWN
        && let Some(character) = rest.next()
    {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    let cut = if rest.next().is_some() { "…" } else { "" };
    format!("'{shown}{cut}'")
}
