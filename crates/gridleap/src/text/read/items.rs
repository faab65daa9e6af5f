//! Cuts one line into its words, and notes what stands between them.

use crate::numeral;
use crate::text::chess;

/// The largest number that a grid or a list may hold.
pub(super) const LARGEST: u32 = (1 << 30) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item<'a> {
    Word(&'a str),
    /// A comma, semicolon or tab; or, as `|`, a bar of any kind.
    Separator(char),
    Open,
    Close,
}

/// An item and its column, from 1.
pub(super) type Placed<'a> = (Item<'a>, u32);

fn punctuation(character: char) -> Option<Option<Item<'static>>> {
    Some(match character {
        '0'..='9' => return None,
        ',' | ';' | '\t' => Some(Item::Separator(character)),
        '|' | '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎' => Some(Item::Separator('|')),
        '[' | '(' | '{' => Some(Item::Open),
        ']' | ')' | '}' => Some(Item::Close),
        '"' | '\'' | '“' | '”' | '‘' | '’' | '`' | '\u{feff}' | '\u{200b}' | '\u{1a}' => None,
        _ if character.is_whitespace() => None,
        _ => return None,
    })
}

pub(super) fn is_punctuation(character: char) -> bool {
    punctuation(character).is_some()
}

pub(super) fn items(line: &str) -> Vec<Placed<'_>> {
    let (mut items, mut word, mut resume) = (Vec::with_capacity(8), None, 0);
    for (column, (at, character)) in (1..).zip(line.char_indices().chain([(line.len(), ' ')])) {
        if at < resume {
            continue;
        }
        let Some(item) = punctuation(character) else {
            word.get_or_insert((at, column));
            continue;
        };
        items.extend(word.take().map(|(start, column)| (Item::Word(&line[start..at]), column)));
        items.extend(item.map(|item| (item, column)));
        if ['"', '\''].contains(&character)
            && line[at + 1..].starts_with(character)
            && !matches!(items.last(), Some((Item::Word(_), _)))
        {
            items.push((Item::Word(""), column));
            resume = at + 2;
        }
        // A spreadsheet quotes a number that has thousands marks.
        if character == '"'
            && let Some((inside, _)) = line[at + 1..].split_once('"').filter(|(inside, _)| has_thousands(inside))
        {
            items.push((Item::Word(inside), column + 1));
            resume = at + inside.len() + 2;
        }
    }
    // Beside other separators, a tab is only a blank.
    if items.iter().any(|item| matches!(item.0, Item::Separator(separator) if separator != '\t')) {
        items.retain(|item| item.0 != Item::Separator('\t'));
    }
    items
}

fn has_thousands(word: &str) -> bool {
    let mut groups = word.split(',');
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    word.contains(',')
        && groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && is_digits(first))
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

/// A number as spreadsheets and programs print one: `7`, `007`, `7.`, `7.0`, `7e+00`, `"1,024"`.
#[inline]
pub(super) fn number(word: &str) -> Option<u32> {
    let value = match word.parse() {
        Ok(value) => value,
        Err(_) if word.len() < 40 && word.starts_with(|first: char| first.is_ascii_digit()) => {
            let word = word.strip_suffix(':').unwrap_or(word).replace(',', "");
            let short_power = word.split_once(['e', 'E']).is_none_or(|(_, power)| power.len() <= 3);
            numeral::plain(&word).ok().filter(|_| short_power)?.parse().ok()?
        }
        Err(_) => return None,
    };
    Some(value).filter(|&value| value <= LARGEST)
}

const ARROWS: &str = "-–—−→⇒⟶>=";

/// Whether a word only leads from one cell of a list to the next: an arrow, or a move number.
fn is_filler(word: &str) -> bool {
    let numbered = word.strip_suffix(['.', ':']).is_some_and(|digits| number(digits).is_some());
    numbered || word.chars().all(|character| ARROWS.contains(character) || character == '.')
}

/// The cells of a line such as `(0,0) (1,2)`, `1,1 -> 2,3` or `7. 4,5`, as row, column, row, ….
/// A single bare pair is left alone, since it may be a row of a grid.
pub(super) fn pairs(items: &[Placed]) -> Option<Vec<(u32, u32)>> {
    let mut parts = Vec::new();
    for &(item, column) in items {
        match item {
            // An arrow need not have blanks round it.
            Item::Word(word) if number(word).is_none() && !is_filler(word) && !word.starts_with('-') => {
                let numbers = word.split(|character| ARROWS.contains(character)).filter(|part| !part.is_empty());
                parts.extend(numbers.map(|part| (Item::Word(part), column)));
            }
            _ => parts.push((item, column)),
        }
    }
    let (mut cells, mut rest, mut marked) = (Vec::new(), &parts[..], false);
    while let Some((&(item, column), after)) = rest.split_first() {
        rest = match (item, after) {
            (Item::Word(row), [(Item::Separator(','), _), (Item::Word(col), second), after @ ..]) => {
                cells.extend([(number(row)?, column), (number(col)?, *second)]);
                // Three numbers in a row are no pair.
                if let [(Item::Separator(','), comma), (Item::Word(_), next), ..] = after
                    && (next - comma == 1 || second - column > row.len() as u32 + 1)
                {
                    return None;
                }
                after
            }
            (Item::Word(word), _) => {
                marked = true;
                is_filler(word).then_some(after)?
            }
            _ => after,
        };
    }
    (cells.len() > 2 || marked && !cells.is_empty()).then_some(cells)
}

/// The squares of a line such as `1. Na1-b3 2. c5`, as rank, file, rank, ….
pub(super) fn squares(items: &[Placed]) -> Option<Vec<(u32, u32)>> {
    let (mut squares, mut numbers) = (Vec::new(), 0);
    for &(item, column) in items {
        let Item::Word(word) = item else { continue };
        for part in word.split(|character| ARROWS.contains(character) || ".:♘♞".contains(character)) {
            let names_knight = part.starts_with('N') && part[1..].starts_with(|next: char| next.is_ascii_lowercase());
            numbers += usize::from(number(part).is_some());
            let mut rest = if number(part).is_some() { "" } else { &part[usize::from(names_knight)..] };
            while !rest.is_empty() {
                let (square, after) = chess::square(rest).filter(|(square, _)| square[0].max(square[1]) <= LARGEST)?;
                squares.extend(square.map(|line| (line, column)));
                rest = after;
            }
        }
    }
    // More move numbers than moves is a row of a grid with a slip in it.
    Some(squares).filter(|squares| squares.len() >= 2 * numbers.max(1))
}

/// The fields of one row. Where each stretch between separators holds at most a word, an empty
/// stretch is a field too, unless it is outside a frame of bars.
pub(super) fn fields<'a>(items: &[Placed<'a>]) -> Vec<(&'a str, u32)> {
    let is_word = |item: &Placed| matches!(item.0, Item::Word(_));
    let is_bar = |item: Option<&Placed>| item.is_some_and(|item| item.0 == Item::Separator('|'));
    let delimited = !items.windows(2).any(|pair| pair.iter().all(is_word));
    let (mut fields, mut filled) = (Vec::with_capacity(items.len() / 2 + 1), is_bar(items.first()));
    for &(item, column) in items {
        match item {
            Item::Word(word) => fields.push((word, column)),
            _ if delimited && !filled => fields.push(("", column)),
            _ => {}
        }
        filled = matches!(item, Item::Word(_));
    }
    if let Some(&(Item::Separator(',' | ';' | '\t'), column)) = items.last().filter(|_| delimited) {
        fields.push(("", column + 1));
    }
    fields
}

/// Whether a line is nothing but a border: `+---+`, `|---|:--|`, `├───┤`, `=====`.
pub(super) fn is_border(line: &str) -> bool {
    let is_drawing = |character| ('─'..='╿').contains(&character) && punctuation(character).is_none();
    let only = |others: &str| {
        line.chars().all(|character| character.is_whitespace() || is_drawing(character) || others.contains(character))
    };
    if line.bytes().any(|byte| byte.is_ascii_alphanumeric()) {
        return false;
    }
    let ruled_cells =
        || line.split('|').map(str::trim).all(|cell| cell.is_empty() || cell.len() >= 3 && !cell.contains(' '));
    only("-=+|:~¯‾")
        && (line.chars().any(|character| is_drawing(character) || "+=~¯‾".contains(character))
            || line.trim().trim_matches('|').contains('|') && line.contains('-') && ruled_cells())
}
