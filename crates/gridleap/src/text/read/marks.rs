//! What one field says: a number, a mark for a free cell or a hole, or neither.

use crate::message::{Wording, quoted};
use crate::{Error, numeral};

const USUAL_FREE: &str = "._-?0 ·□";
const USUAL_HOLES: &str = "#xX*■█";
/// How programs print a value that is missing.
const MISSING: [&str; 9] = ["null", "NULL", "None", "nan", "NaN", "NA", "<NA>", "nil", "missing"];
pub(super) const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];
pub(super) const OPENING: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSING: [char; 3] = [']', ')', '}'];
pub(super) const BARS: [char; 8] = ['|', '│', '┃', '║', '¦', '┆', '┊', '╎'];

/// One field in four bytes, since a table may have 2^29: two bits say which sort, and the rest which one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Field(pub u32);

impl Field {
    pub const LARGEST: u32 = (1 << 30) - 1;
    const FREE: u32 = 1 << 30;
    const WORD: u32 = 2 << 30;
    pub const HOLE: Self = Self(3 << 30);
    pub const EMPTY: Self = Self(Self::HOLE.0 + 1);

    pub fn free(mark: char) -> Self {
        Self(Self::FREE | u32::from(mark))
    }

    /// Text that is no cell, by its index in the table's words.
    pub fn word(index: usize) -> Self {
        Self(Self::WORD | index as u32)
    }

    fn value(self, sort: u32) -> Option<u32> {
        (self.0 & !Self::LARGEST == sort).then_some(self.0 & Self::LARGEST)
    }

    pub fn number(self) -> Option<u32> {
        self.value(0)
    }

    pub fn free_mark(self) -> Option<char> {
        char::from_u32(self.value(Self::FREE)?)
    }

    pub fn is_word(self) -> bool {
        self.word_index().is_some()
    }

    pub fn word_index(self) -> Option<usize> {
        self.value(Self::WORD).map(|index| index as usize)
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
        let separator = self.holes.chars().chain(free.chars()).find(|&mark| mark != ' ' && is_punctuation(mark));
        match (both, separator.map(String::from)) {
            (Some(mark), _) => Err(format!("{} cannot mark both a hole and a free cell", quoted(&mark))),
            (_, Some(mark)) => Err(format!("{} separates cells, so it cannot mark one", quoted(&mark))),
            _ => Ok(()),
        }
        .map_err(Error::invalid)
    }

    /// Whether the user has said what this character means.
    pub fn is_chosen(&self, mark: char) -> bool {
        self.free.iter().chain([&self.holes]).any(|choice| has_mark(choice, mark))
    }

    /// No number above this one is a mark.
    pub fn highest_number(&self) -> u32 {
        let choices = self.free.iter().chain([&self.holes]);
        choices.map(|choice| signed(choice).map_or(9, |number| number.try_into().unwrap_or(0))).max().unwrap_or(0)
    }

    /// A hole or a free cell, if the character marks one.
    pub fn mark(&self, mark: char) -> Option<Field> {
        if has_mark(&self.holes, mark) {
            Some(Field::HOLE)
        } else if has_mark(self.free.as_deref().unwrap_or(USUAL_FREE), mark) {
            Some(Field::free(mark))
        } else {
            USUAL_HOLES.contains(mark).then_some(Field::HOLE)
        }
    }

    /// A hole or a free cell, if the user has made this number one.
    pub fn chosen_number(&self, number: i64) -> Option<Field> {
        let is_free = self.free.as_deref().is_some_and(|free| has_number(free, number));
        if has_number(&self.holes, number) { Some(Field::HOLE) } else { is_free.then_some(Field::free('0')) }
    }

    /// Numbers from 0 stay numbers, whatever they mark, until it is known that they are no labels.
    pub fn number(&self, number: i64) -> Option<Field> {
        match u32::try_from(number) {
            Ok(number @ ..=Field::LARGEST) => Some(Field(number)),
            _ => self.chosen_number(number).or_else(|| self.mark('-').filter(|_| number == -1)),
        }
    }

    /// `None` for a word. A mark may be repeated, as in `__`.
    pub fn field(&self, written: &str) -> Option<Field> {
        let text = unquoted(written);
        let Some(first) = text.chars().next() else { return Some(Field::EMPTY) };
        if let Some(number) = number(text, text.len() < written.len()) {
            return self.number(number);
        }
        let mark = self.mark(first).filter(|_| text.chars().all(|next| next == first));
        mark.or_else(|| MISSING.contains(&text).then_some(Field::EMPTY))
    }
}

/// A whole number as spreadsheets and programs print one: `7`, `007`, `7.0`, `7,0`, `7e+00`, `"1,024"`.
pub(super) fn number(text: &str, is_quoted: bool) -> Option<i64> {
    // Longer than any float is printed.
    const LONGEST: usize = 40;
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    if text.len() > LONGEST || !text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let has_thousands = is_quoted && text.split(',').skip(1).all(|group| group.len() == 3);
    let has_short_power = text.split_once(['e', 'E']).is_none_or(|(_, power)| power.len() <= 3);
    let text = text.replace(',', if has_thousands { "" } else { "." });
    has_short_power.then(|| numeral::plain(&text).ok()?.parse().ok())?
}

pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn is_bracket(character: char) -> bool {
    OPENING.contains(&character) || CLOSING.contains(&character)
}

pub(super) fn is_punctuation(character: char) -> bool {
    let is_separator = is_blank(character) || matches!(character, ',' | ';') || BARS.contains(&character);
    is_separator || is_bracket(character) || QUOTES.contains(&character)
}

pub(super) fn unquoted(text: &str) -> &str {
    text.trim_matches(|character| is_blank(character) || QUOTES.contains(&character))
}

pub(super) fn advice(w: Wording) -> String {
    format!("say which marks are holes with {} and which are free cells with {}", w.option("hole"), w.option("free"))
}
