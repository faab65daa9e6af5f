//! What one field says: a step, a free cell, a hole, or none of these.

use crate::message::{Message, message, quoted};
use crate::wording::Setting;
use crate::{Error, numeral};

const USUAL_FREE: &str = "._-?0 ·□";
const USUAL_HOLES: &str = "#xX*■█";
/// How programs print a value that is missing. It means what an empty field does.
pub(super) const MISSING: [&str; 9] = ["null", "NULL", "None", "nan", "NaN", "NA", "<NA>", "nil", "missing"];
pub(super) const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];
pub(super) const OPENING: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSING: [char; 3] = [']', ')', '}'];
pub(super) const BARS: [char; 8] = ['|', '│', '┃', '║', '¦', '┆', '┊', '╎'];
/// Stands for the free mark `-1`, which is no single character.
pub(super) const MINUS_ONE: char = '\u{2212}';
/// No board that is read has so many cells, and a table keeps the top bit of a field for itself.
pub(super) const LARGEST_NUMBER: u32 = (1 << 31) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Step(u32),
    /// With its mark, which is a blank for an empty field.
    Free(char),
    Hole,
    Unknown,
}

impl Meaning {
    pub fn step(self) -> Option<u32> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }
}

/// The user's marks: each a set of characters, or one whole number with its sign.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub holes: String,
    pub free: Option<String>,
}

fn signed(choice: &str) -> Option<i64> {
    choice.strip_prefix(['+', '-']).and_then(|_| choice.parse().ok())
}

fn has_mark(choice: &str, mark: char) -> bool {
    choice.contains(mark) && signed(choice).is_none()
}

fn has_number(choice: &str, number: i64) -> bool {
    match signed(choice) {
        Some(chosen) => chosen == number,
        None => (0..=9).contains(&number) && choice.contains(char::from(b'0' + number as u8)),
    }
}

impl Marks {
    pub fn validate(&self) -> Result<(), Error> {
        let free = self.free.as_deref().unwrap_or("");
        let both = match signed(&self.holes) {
            Some(number) => has_number(free, number).then(|| number.to_string()),
            None => self.holes.chars().find(|&mark| has_mark(free, mark)).map(String::from),
        };
        if let Some(mark) = both {
            return Err(Error::invalid(format!("{} cannot mark both a hole and a free cell", quoted(&mark))));
        }
        match self.holes.chars().chain(free.chars()).find(|&mark| mark != ' ' && is_punctuation(mark)) {
            Some(mark) => Err(Error::invalid(format!("{mark:?} separates cells, so it cannot mark one"))),
            None => Ok(()),
        }
    }

    /// Whether the user has said what this character means.
    pub fn is_chosen(&self, mark: char) -> bool {
        self.free.iter().chain([&self.holes]).any(|choice| has_mark(choice, mark))
    }

    /// No number above this one is a mark.
    pub fn highest_number(&self) -> u32 {
        let choices = self.free.iter().chain([&self.holes]).filter(|choice| !choice.is_empty());
        choices.map(|choice| signed(choice).map_or(9, |number| number.try_into().unwrap_or(0))).max().unwrap_or(0)
    }

    pub fn of_character(&self, mark: char) -> Meaning {
        if has_mark(&self.holes, mark) {
            Meaning::Hole
        } else if has_mark(self.free.as_deref().unwrap_or(USUAL_FREE), mark) {
            Meaning::Free(mark)
        } else if USUAL_HOLES.contains(mark) {
            Meaning::Hole
        } else {
            Meaning::Unknown
        }
    }

    pub fn of_number(&self, number: i64) -> Meaning {
        match number {
            _ if has_number(&self.holes, number) => Meaning::Hole,
            _ if self.free.as_deref().is_some_and(|free| has_number(free, number)) => Meaning::Free('0'),
            0 => self.of_character('0'),
            -1 if self.of_character('-') == Meaning::Free('-') => Meaning::Free(MINUS_ONE),
            -1 => self.of_character('-'),
            _ if (1..=LARGEST_NUMBER.into()).contains(&number) => Meaning::Step(number as u32),
            _ => Meaning::Unknown,
        }
    }

    /// For a field without its quotes. A mark may be repeated, as in `__`.
    pub fn of_text(&self, text: &str) -> Meaning {
        match (text.chars().next(), number(text)) {
            (_, Some(number)) => self.of_number(number),
            (Some(first), _) if text.chars().all(|next| next == first) => self.of_character(first),
            (Some(_), _) if !MISSING.contains(&text) => Meaning::Unknown,
            _ => self.of_character(' '),
        }
    }
}

/// A whole number as spreadsheets and programs print one: `7`, `007`, `7.0`, `7,0`, `7e+00`.
pub(super) fn number(text: &str) -> Option<i64> {
    // Longer than any float is printed.
    const LONGEST: usize = 40;
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let is_numeric = text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
    let has_short_power = text.split_once(['e', 'E']).is_none_or(|(_, power)| power.len() <= 3);
    if text.len() > LONGEST || !is_numeric || !has_short_power {
        return None;
    }
    numeral::plain(&text.replace(',', ".")).ok()?.parse().ok()
}

pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn is_punctuation(character: char) -> bool {
    is_blank(character)
        || matches!(character, ',' | ';')
        || [&BARS[..], &OPENING, &CLOSING, &QUOTES].iter().any(|signs| signs.contains(&character))
}

/// The pieces of a line between all its punctuation.
pub(super) fn tokens(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_punctuation).filter(|token| !token.is_empty())
}

pub(super) fn unquoted(text: &str) -> &str {
    text.trim_matches(|character| is_blank(character) || QUOTES.contains(&character))
}

pub(super) fn with_advice(problem: &str) -> Message {
    let advice =
        message!("say which marks are holes with {} and which are free cells with {}", Setting::Hole, Setting::Free);
    Message::from(problem).advising(advice)
}
