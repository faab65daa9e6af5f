//! A stored count is damaged in any way, and must then be refused or come to the right number.
#![no_main]

use std::fs;
use std::path::Path;

use gridleap::tour::{Request, WorkDir};
use gridleap::{Control, Piece, Size, UndecidedKind};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../gridleap-cli/tests/data/v1/work");
/// The knight's closed tours of 5x40 (OEIS A175855).
const TOTAL: &str = "772473271844923268504474277422663237674924998";

type File = (Vec<u8>, Vec<u8>);

/// Each has its name and its content.
fn sample() -> Vec<File> {
    let entries = fs::read_dir(SAMPLE).unwrap().map(Result::unwrap);
    let mut files =
        Vec::from_iter(entries.map(|entry| (entry.file_name().into_encoded_bytes(), fs::read(entry.path()).unwrap())));
    files.sort();
    files
}

fn damage(files: &mut Vec<File>, [kind, which, high, low, byte]: [u8; 5]) {
    let other = files[usize::from(byte) % files.len()].clone();
    let index = usize::from(which) % files.len();
    let (name, content) = &mut files[index];
    let place = usize::from(u16::from_be_bytes([high, low])) % (content.len() + 1);
    // Parts end with their index, so places count from either end.
    let place = if kind >= 128 { content.len() - place } else { place };
    match kind % 8 {
        0 | 1 if place < content.len() => content[place] = byte,
        2 => content.insert(place, byte),
        3 => content.truncate(place),
        4 => *content = other.1,
        5 => {
            let letter = usize::from(low) % name.len();
            name[letter] = b"0123456789abcdef-"[usize::from(byte) % 17];
        }
        6 => files.push(other),
        _ if files.len() > 1 => _ = files.remove(index),
        _ => {}
    }
}

fn count_in(path: &Path) {
    let counter = Request::new(Size::new(5, 40).unwrap(), Piece::knight()).closed(true).counter();
    let Ok(folder) = WorkDir::open(path, &counter.name()) else { return };
    match counter.work_dir(&folder).total(&Control::new()) {
        Ok(total) => assert_eq!(total.to_string(), TOTAL),
        Err(undecided) => assert_eq!(undecided.kind(), UndecidedKind::Storage, "{undecided}"),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut files = sample();
    for &change in bytes.as_chunks().0 {
        damage(&mut files, change);
    }
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        fs::write(folder.path().join(String::from_utf8(name).unwrap()), content).unwrap();
    }
    count_in(folder.path());
});
