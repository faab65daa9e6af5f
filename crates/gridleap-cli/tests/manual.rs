//! Runs every command that the manual and the help show. In a `console` block,
//! a last `...` stands for anything, and `[exit N]` for a status other than 0.
//!
//! The manual is no part of the packed crate, and so neither is this file.
#![cfg(unix)]

#[allow(dead_code)]
#[path = "program/harness.rs"]
mod harness;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use gridleap::tour::{Method, Request};
use gridleap::{Cell, Control, Piece, Size};
use harness::{Pixels, shell};

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_checkout(path)).unwrap()
}

/// Every page but the lessons, in the order of their names.
fn pages() -> Vec<PathBuf> {
    let files = ["", "docs", "docs/guides", "docs/reference"].map(|folder| fs::read_dir(in_checkout(folder)).unwrap());
    let paths = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut pages = Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")));
    pages.sort();
    pages
}

fn blocks<'a>(page: &'a str, fence: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(fence).skip(1).map(|block| block.split_once("```").unwrap().0)
}

/// Returns the number of commands.
fn assert_prints_what_it_shows(page: &str, folder: &Path) -> usize {
    let examples = Vec::from_iter(blocks(page, "```console").flat_map(|block| block.split("\n$ ").skip(1)));
    for example in &examples {
        let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
        let (expected, status) = expected.trim_end().split_once("\n[exit ").unwrap_or((expected.trim_end(), "0]"));
        let (exit, printed) = shell(folder, line);
        assert_eq!(format!("{exit}]"), status, "{line}: {printed}");
        match expected.strip_suffix("...") {
            Some(start) => assert!(printed.starts_with(start), "{line}: {printed}"),
            None => assert_eq!(printed.trim_end(), expected, "{line}"),
        }
    }
    examples.len()
}

#[test]
fn the_manual_shows_what_the_program_prints() {
    let mut commands = 0;
    let mut made = HashMap::new();
    for page in pages() {
        // A reader may begin with any page, so each has a folder of its own.
        let (text, folder) = (fs::read_to_string(page).unwrap(), tempfile::tempdir().unwrap());
        commands += assert_prints_what_it_shows(&text, folder.path());
        let lines = blocks(&text, "```sh").flat_map(str::lines);
        for arguments in lines.filter_map(|line| line.strip_prefix("cargo run --release -- ")) {
            assert_eq!(shell(folder.path(), &format!("gridleap {arguments}")).0, 0, "{arguments}");
        }
        for file in fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
            made.insert(file.file_name(), fs::read(file.path()).unwrap_or_default());
        }
    }
    assert!(commands > 30);

    // The picture of the page is a screenshot.
    for file in fs::read_dir(in_checkout("docs/pictures")).unwrap().map(Result::unwrap) {
        let picture = file.file_name().into_string().unwrap();
        if picture == "page.png" {
            continue;
        }
        let shown = fs::read(file.path()).unwrap();
        let made = made.remove(&file.file_name()).unwrap_or_else(|| panic!("no command draws {picture}"));
        let is_same = if picture.ends_with("png") { looks_alike(&shown, &made) } else { shown == made };
        assert!(is_same, "docs/pictures/{picture} is out of date");
    }
}

#[test]
fn the_lessons_show_what_the_program_prints_and_draws() {
    let lessons = in_checkout("docs/lessons");
    let folder = tempfile::tempdir().unwrap();
    for page in ["README.md", "spirals.md", "antinodes.md", "tours.md"] {
        assert!(assert_prints_what_it_shows(&fs::read_to_string(lessons.join(page)).unwrap(), folder.path()) > 0);
    }
    for entry in fs::read_dir(lessons.join("pictures")).unwrap() {
        let name = entry.unwrap().file_name();
        let [shown, made] =
            [&lessons.join("pictures"), folder.path()].map(|place| fs::read(place.join(&name)).unwrap());
        // A film's shades depend on the processor, so only its length is compared, and that roughly.
        let is_same =
            if shown.starts_with(b"GIF") { shown.len().abs_diff(made.len()) < made.len() / 50 } else { shown == made };
        assert!(is_same, "docs/lessons/pictures/{} is out of date", name.display());
    }
}

#[test]
fn the_race_in_the_lesson_on_tours_has_the_tries_of_its_table() {
    let tried = |side, method| {
        let request = Request::new(Size::square(side).unwrap(), Piece::pen()).start(Cell::new(0, 0)).unwrap();
        request.method(method).solve_and_count(&Control::new()).unwrap().1
    };
    let lesson = read("docs/lessons/tours.md").replace(',', "");
    for side in [5, 6, 7] {
        let naive = if side < 7 { tried(side, Method::Naive).to_string() } else { "over 20 million".into() };
        let [stuck, smart] = [Method::Warnsdorff, Method::Backtrack].map(|method| tried(side, method));
        let row = format!("| {side} | {naive} | {stuck} stuck | {smart} |");
        assert!(lesson.contains(&row), "{row}");
    }
}

/// The library's tests hold the names that they meet against these same lists.
#[test]
fn each_argument_and_rule_is_in_the_reference() {
    for (list, page) in [("arguments", "tours"), ("rules", "puzzles")] {
        let page = read(&format!("docs/reference/{page}.md"));
        for name in read(&format!("crates/gridleap/tests/data/{list}.txt")).lines() {
            assert!(page.contains(&format!("`{name}`")), "{name}");
        }
    }
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    let anchor_of = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        let pictures = text.split("<img src=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0);
        for link in links.chain(pictures).filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
            };
            assert!(target.exists() && (anchor.is_empty() || has_heading()), "{}: {link}", page.display());
        }
    }
}

/// Processors round the shades at the edge of a line differently.
fn looks_alike(one: &[u8], other: &[u8]) -> bool {
    let [one, other] = [one, other].map(|file| Pixels::of(file).bytes);
    one.len() == other.len() && one.iter().zip(&other).all(|(a, b)| a.abs_diff(*b) < 16)
}

fn files_that_the_help_names() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("map.txt", "a.\n.a\n"),
        ("list.csv", "a,1,1\n"),
        ("game.txt", "1 .\n. .\n"),
        ("numbrix.txt", "1 .\n. .\n"),
        ("mine.txt", "1\n"),
        ("own.txt", "1 . 3\n. . .\n"),
        ("honeycomb.txt", " 1 .\n. 7 3\n . .\n"),
        ("queries.txt", "3 1\n"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn every_help_has_examples_that_run() {
    let folder = files_that_the_help_names();
    let spirals = ["", "cell", "number", "grid", "order", "tap", "walk", "ulam"].map(|below| format!("spiral {below}"));
    for command in ["", "tour", "check", "hint", "count", "explain", "puzzle", "book", "antinodes"]
        .map(String::from)
        .into_iter()
        .chain(spirals)
    {
        let help = shell(folder.path(), &format!("gridleap {command} --help")).1;
        let examples: Vec<&str> =
            help.split_once("Examples:\n").unwrap().1.lines().take_while(|line| !line.is_empty()).collect();
        assert!(examples.len() > 1 && examples.iter().all(|line| shell(folder.path(), line).0 == 0), "{examples:?}");
    }
}
