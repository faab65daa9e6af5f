//! JSON and pictures, read by parsers of their own.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::BufReader;

use serde_json::Value;

use crate::{Pixels, shell};

fn assert_keeps(stored: &Value, now: &Value, line: &str) {
    match stored {
        // Later releases may add keys, and word their messages otherwise.
        Value::Object(keys) => keys.iter().for_each(|(key, value)| match key.as_str() {
            "message" => assert!(now[key].is_string(), "{line}"),
            _ => assert_keeps(value, &now[key], line),
        }),
        _ => assert_eq!(stored, now, "{line}"),
    }
}

#[test]
fn every_json_form_of_version_1_is_kept() {
    for sample in include_str!("../data/v1/json.tsv").lines() {
        let (line, stored) = sample.split_once('\t').unwrap();
        let printed = shell(&std::env::temp_dir(), &format!("{line} --format json 2> /dev/null")).1;
        assert_keeps(&serde_json::from_str(stored).unwrap(), &serde_json::from_str(&printed).unwrap(), line);
    }
}

#[test]
fn pictures_are_well_formed() {
    let folder = tempfile::tempdir().unwrap();
    let script = "set -e; gridleap tour 6 -o t.svg; gridleap tour 6 -o t.gif; gridleap tour 300x250 -o t.png; gridleap spiral ulam 301 -o u.png
        echo Ж.Ж.. | gridleap antinodes -o a.svg";
    assert_eq!(shell(folder.path(), script), (0, String::new()));
    let texts = |name: &str| {
        let svg = fs::read_to_string(folder.path().join(name)).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        Vec::from_iter(
            document
                .descendants()
                .filter(|node| node.has_tag_name("text"))
                .filter_map(|node| node.text().map(String::from)),
        )
    };
    assert!((1..=36).all(|step| texts("t.svg").contains(&step.to_string())) && texts("a.svg").contains(&"Ж".into()));

    let open = |name: &str| BufReader::new(File::open(folder.path().join(name)).unwrap());
    assert_eq!(gif::Decoder::new(open("t.gif")).unwrap().into_iter().map(Result::unwrap).count(), 36);
    assert_eq!(png::Decoder::new(open("t.png")).read_info().unwrap().info().size(), (1422, 1320));
    // Each cell is four pixels wide.
    let mut pixels = vec![0u8; 16 * 301 * 301];
    png::Decoder::new(open("u.png")).read_info().unwrap().next_frame(&mut pixels).unwrap();
    let primes = (2..=301 * 301u32).filter(|&number| (2..=number.isqrt()).all(|divisor| number % divisor > 0));
    assert_eq!(pixels.iter().filter(|&&pixel| pixel == 1).count(), 16 * primes.count());
}

fn png(line: &str) -> Pixels {
    let folder = tempfile::tempdir().unwrap();
    let printed = shell(folder.path(), &format!("{line} picture.png")).1;
    Pixels::of(&fs::read(folder.path().join("picture.png")).expect(&printed))
}

#[test]
fn a_png_is_not_blank_and_follows_what_was_asked() {
    for (line, choices) in [
        ("gridleap tour 6 --start {} -o", ["1,1", "1,2"]),
        ("gridleap tour 300x250 --start {} -o", ["1,1", "150,99"]),
        ("gridleap tour 5 --start {} --why", ["1,2", "2,1"]),
        ("gridleap puzzle 5 --piece hidato --answer --seed {} -o", ["1", "2"]),
        ("gridleap spiral grid 5 --turn {} -o", ["left", "right"]),
        ("echo a.a.... | gridleap antinodes --part {} -o", ["1", "2"]),
    ] {
        let [one, other] = choices.map(|choice| png(&line.replace("{}", choice)));
        assert!(BTreeSet::from_iter(one.bytes.chunks(one.channels)).len() > 20, "{line}");
        assert!(one.bytes != other.bytes, "{line}");
    }
}

#[test]
fn the_png_of_a_puzzle_has_ink_in_just_its_clues_and_inner_holes() {
    const CELL: usize = 96;
    const BORDER: usize = 8;
    let line = r"printf '#.....\n......\n...#..\n......\n' | gridleap puzzle --board - --piece hidato 2> /dev/null";
    let grid = shell(&std::env::temp_dir(), line).1;
    let rows = Vec::from_iter(grid.lines().filter(|line| !line.contains("c1")));
    let picture = png(&format!("{line} -o"));
    assert_eq!((picture.width, rows.len()), (6 * CELL + 2 * BORDER, 4));
    for (row, marks) in rows.iter().enumerate() {
        for (col, mark) in marks.split_whitespace().filter(|mark| !mark.starts_with('r')).enumerate() {
            let inside = |line: usize| (BORDER + line * CELL + BORDER..).take(CELL - 2 * BORDER);
            let pixels = Vec::from_iter(inside(row).flat_map(|y| inside(col).map(move |x| (x, y))));
            let dark = pixels.iter().filter(|&&(x, y)| picture.colour_at(x, y)[0] < 128).count();
            let expected = match mark {
                "." => 0..=0,
                "#" if row == 0 => 0..=0,
                "#" => pixels.len()..=pixels.len(),
                _ => 100..=pixels.len() / 3,
            };
            assert!(expected.contains(&dark), "{mark} at {row},{col} has {dark} dark pixels");
        }
    }
}

#[test]
fn a_puzzle_reads_back_from_its_grid_with_one_solution() {
    let walled = r"printf '+---+---+---+---+\n|               |\n+---+---+   +   +\n|               |\n+   +   +---+   +\n|               |\n+---+---+---+---+\n'";
    for (make, read) in [
        ("gridleap puzzle 6 --closed".into(), ""),
        ("gridleap puzzle 5 --piece hidato --wrap torus".into(), "--piece hidato"),
        ("gridleap puzzle 4 --zip --closed --wrap cylinder".into(), "--zip"),
        (format!("{walled} | gridleap puzzle --board - --walls --piece hidato"), "--walls --piece hidato"),
    ] {
        let line = format!("({make} | gridleap count --board - {read}) 2> /dev/null");
        assert_eq!(shell(&std::env::temp_dir(), &line), (0, "1\n".into()), "{make}");
    }
    // Lines between the cells would stop more of the king's steps than these pairs do.
    let pairs = r#"{"rows": 4, "cols": 4, "walls": [[[1,1],[2,1]], [[1,2],[2,2]]]}"#;
    let (exit, printed) =
        shell(&std::env::temp_dir(), &format!("echo '{pairs}' | gridleap puzzle --board - --piece hidato"));
    assert!(exit == 2 && printed.contains("as JSON"), "{printed}");
}

#[test]
#[cfg(target_os = "linux")]
fn one_core_gives_what_all_cores_give() {
    let first_core = "taskset -c $(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')";
    for line in ["puzzle 7 --zip --count 8", "count 6x7", "count 5 --by-start", "tour 700 --seed 3 --format csv"] {
        let [all, one] =
            ["", first_core].map(|limit| shell(&std::env::temp_dir(), &format!("{limit} gridleap {line}")));
        assert!(all.0 == 0 && all == one, "{line}");
    }
}

#[test]
fn a_picture_of_a_no_names_cells_as_the_user_did() {
    let folder = tempfile::tempdir().unwrap();
    for (start, corner, last_column) in [("a1", "with a4 light", ">h</text>"), ("4,1", "with (1,1) light", ">8</text>")]
    {
        shell(folder.path(), &format!("gridleap tour 4x8 --closed --start {start} --why why.svg"));
        let picture = fs::read_to_string(folder.path().join("why.svg")).unwrap();
        assert!(picture.contains(corner) && picture.contains(last_column), "{picture}");
    }
}

#[test]
fn a_cell_out_of_reach_is_told_and_drawn_with_its_distances() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), ". . 11\n. . #\n4 # 9\n# 3 .\n1 . .\n").unwrap();
    let (_, said) = shell(folder.path(), "gridleap tour --board board.txt --piece king --why why.svg");
    assert!(said.contains("from 1 to 3 has 2 moves, and would need 2 + 1"), "{said}");
    assert!(fs::read_to_string(folder.path().join("why.svg")).unwrap().contains("grey numbers are distances"));
}

#[test]
fn a_longest_path_in_json_keeps_the_holes_of_its_board() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), "# . . .\n. . . .\n. . . .\n").unwrap();
    let line = "gridleap tour --board board.txt --piece king --longest --format json | gridleap check";
    let (status, said) = shell(folder.path(), line);
    assert!(status == 0 && said.contains("steps: 11"), "{said}");
}
