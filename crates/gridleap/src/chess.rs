//! Chess names: `a1` is the bottom left cell, and `aa` comes after `z`.

/// The column that letters name, from 1.
pub(crate) fn file(letters: &str) -> Option<u32> {
    let mut values = letters.bytes().map(|letter| letter.is_ascii_alphabetic().then(|| u32::from(letter & 31)));
    values.try_fold(0u32, |file, value| file.checked_mul(26)?.checked_add(value?)).filter(|&file| file > 0)
}

/// Appends the letters of a column that is counted from 0.
pub(crate) fn push_file(col: u32, out: &mut impl FnMut(u8)) {
    if col >= 26 {
        push_file(col / 26 - 1, out);
    }
    out(b'a' + (col % 26) as u8);
}

/// The rank and file, both from 1, at the start of a word, and the rest of the word.
pub(crate) fn square(word: &str) -> Option<([u32; 2], &str)> {
    let (letters, rest) = word.split_at(word.find(|character: char| !character.is_ascii_alphabetic())?);
    let (digits, rest) = rest.split_at(rest.find(|character: char| !character.is_ascii_digit()).unwrap_or(rest.len()));
    Some(([digits.parse().ok().filter(|&rank| rank > 0)?, file(letters)?], rest))
}
