//! What people type: the same result as from a clean file, or a clear refusal.

use fastrand::Rng;
use gridleap::text::Reader;
use gridleap::tour::Request;
use gridleap::{Board, Cell, ErrorKind, Integer, Piece};

use crate::hardiness;
use crate::naive::size;
use crate::sweeps::scaled;

/// One 3×4 tour, from the top left to the bottom right.
const TOURS: &[&str] = &[
    "1 4 7 10\n8 11 2 5\n3 6 9 12",
    "00 03 06 09\n07 10 01 04\n02 05 08 11\n",
    "\n\n1, 4, 7, 10,\n8, 11, 2, 5,\n3, 6, 9, 12,\n\n",
    "1\t4\t7\t10\t\n\n8\t11\t2\t5\t\n\n3\t6\t9\t12\t\n",
    "sep=;\nMy tour [3x4];;;;\n;;;;\n;\"1\";\"4\";\"7\";\"10\"\n;8;11;2;5\n;3;6;9;12\n;;;;\n",
    "Sheet1\n1.0,4.0,7.0,10.0\n8.0,11.0,2.0,5.0\n3.0,6.0,9.0,1.200e+01\nSolved in 3 ms\n",
    "[[1,4,7,10],[8,11,2,5],[3,6,9,12]]",
    "[\n  [\n    1,\n    4,\n    7,\n    10\n  ],\n  [8, 11,\n 2, 5],\n  [3, 6, 9, 12]\n]",
    "tour = np.array([[ 1,  4,  7, 10],\n       [ 8, 11,  2,  5],\n       [ 3,  6,  9, 12]], dtype=int32)",
    "[[ 1.  4.  7. 10.]\n [ 8. 11.  2.  5.]\n [ 3.  6.  9. 12.]]",
    "{{1, 4, 7, 10},\n {8, 11, 2, 5},\n {3, 6, 9, 12}};",
    "[ 1][ 4][ 7][10]\n[ 8][11][ 2][ 5]\n[ 3][ 6][ 9][12]",
    "+---+---+---+---+\n| 1 | 4 | 7 | 10|\n+---+---+---+---+\n| 8 | 11| 2 | 5 |\n+---+---+---+---+\n| 3 | 6 | 9 | 12|\n+---+---+---+---+",
    "|   | a | b | c | d |\n|---|:-:|---|---|---|\n| 3 | 1 | 4 | 7 | 10 |\n| 2 | 8 | 11 | 2 | 5 |\n| 1 | 3 | 6 | 9 | 12 |",
    "  a  b  c  d\n3 1  4  7 10 3\n2 8 11  2  5 2\n1 3  6  9 12 1\n  a  b  c  d",
    ",0,1,2,3\n0,1,4,7,10\n1,8,11,2,5\n2,3,6,9,12",
    "   0   1  2   3\n0  1   4  7  10\n1  8  11  2   5\n2  3   6  9  12",
    "```text\n1 4 7 10\n// the middle row\n8 11 2 5\n3 6 9 12\n```",
    "  +-------------+\n3 |  1  4  7 10 |\n2 |  8 11  2  5 |\n1 |  3  6  9 12 |\n  +-------------+\n     1  2  3  4",
    "--  --  --  --\n 1   4   7  10\n 8  11   2   5\n 3   6   9  12\n--  --  --  --",
    "```1 4 7 10\n8 11 2 5\n3 6 9 12```",
    "1 4 7 10\n8 11 2 5\n3 6 9 12\n\n12 moves\nreal\t0m0.003s\nsys\t0m0.002s",
    "3 |  1  4  7 10\n2 |  8 11  2  5\n1 |  3  6  9 12\n  +------------\n     a  b  c  d",
    "    a  b  c  d\n3 | 1  4  7 10| 3\n2 | 8 11  2  5| 2\n1 | 3  6  9 12| 1",
    "│ (index) │ 0 │ 1 │ 2 │ 3 │\n├─────────┼───┼───┼───┼───┤\n│ 0 │ 1 │ 4 │ 7 │ 10 │\n│ 1 │ 8 │ 11 │ 2 │ 5 │\n│ 2 │ 3 │ 6 │ 9 │ 12 │",
    "a3c2 c2a1 a1b3 b3d2 d2b1 b1c3 c3a2 a2c1 c1d3 d3b2 b2d1\n// tried: c5 e4",
    "Game by C. Smith, and by R. Jones, at the club\n1,1\n2,3\n3,1\n1,2\n2,4\n3,2\n1,3\n2,1\n3,3\n1,4\n2,2\n3,4",
    "0 0 1\n1 2 2\n2 0 3\n0 1 4\n1 3 5\n2 1 6\n0 2 7\n1 0 8\n2 2 9\n0 3 10\n1 1 11\n2 3 12",
    "3 4\n1 4 7 10\n8 11 2 5\n3 6 9 12",
    "Knight tour 3 x 4\nStart: a3\n1 4 7 10\n8 11 2 5\n3 6 9 12",
    "A = [1 4 7 10; 8 11 2 5; 3 6 9 12]",
    "y,x,step\n0,0,1\n0,1,4\n0,2,7\n0,3,10\n1,0,8\n1,1,11\n1,2,2\n1,3,5\n2,0,3\n2,1,6\n2,2,9\n2,3,12",
    "Start: a3\na3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1",
    "1: 1 4 7 10\n2: 8 11 2 5\n3: 3 6 9 12",
    "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1",
    "Moves: A3-C2-A1-B3-D2-B1\nC3→A2→C1->D3->B2->D1",
    "1. Na3 2. Nc2 3. Na1 4. Nb3 5.Nd2 6.Nb1 7. Nc3 8. Na2 9. Nc1 10. Nd3 11. Nb2 12. Nd1",
    "1. Na3 2. Nxc2 3. Nxa1 4. Nb3 5. Nd2 6. Nb1 7.\nNc3 8. Na2 9. Nc1 10. Nd3 11. Nb2 12. Nd1",
    "// a tour\n{\"moves\": [[1,1],[2,3],[3,1],[1,2],[2,4],[3,2],\n// and back\n[1,3],[2,1],[3,3],[1,4],[2,2],[3,4]]}",
    "a3-c2 c2-a1 a1-b3 b3-d2 d2-b1 b1-c3 c3-a2 a2-c1 c1-d3 d3-b2 b2-d1",
    "['a3', 'c2', 'a1', 'b3', 'd2', 'b1', 'c3', 'a2', 'c1', 'd3', 'b2', 'd1']",
    "row,col\n1,1\n2,3\n3,1\n1,2\n2,4\n3,2\n1,3\n2,1\n3,3\n1,4\n2,2\n3,4",
    "step,row,col\n1,1,1\n2,2,3\n3,3,1\n4,1,2\n5,2,4\n6,3,2\n7,1,3\n8,2,1\n9,3,3\n10,1,4\n11,2,2\n12,3,4",
    "[(0, 0), (1, 2), (2, 0), (0, 1), (1, 3), (2, 1), (0, 2), (1, 0), (2, 2), (0, 3), (1, 1), (2, 3)]",
    "1,1 -> 2,3 -> 3,1 -> 1,2->2,4->3,2\n1,3; 2,1; 3,3 1,4 2,2 3,4",
    "1. (1,1)\n2. (2,3)\n3. (3,1)\n4. (1,2)\n5. (2,4)\n6. (3,2)\n7. (1,3)\n8. (2,1)\n9. (3,3)\n10. (1,4)\n11. (2,2)\n12. (3,4)",
];

/// A 3×4 board with a hole at the top right, and step 2 at the bottom left.
const BOARDS: &[&str] = &[
    "...#\n....\n2...",
    "Puzzle\n+----+\n|---x|\n|----|\n|2---|\n+----+",
    "__ __ __ **\n__ __ __ __\n02 __ __ __",
    "------------\n- - - X\n- - - -\n2 - - -\n------------",
    ",,,#\n,,,\n2,,,",
    "My board;;;;\n;;;;\n;?;?;?;#\n;?;?;?;?\n;2;?;?;?\n;;;;",
    "\tA\tB\tC\tD\n1\t\t\t\t#\n2\t\t\t\t\n3\t2\t\t\t",
    "┌─┬─┬─┬─┐\n│ │ │ │#│\n├─┼─┼─┼─┤\n│ │ │ │ │\n├─┼─┼─┼─┤\n│2│ │ │ │\n└─┴─┴─┴─┘",
    "[[0,0,0,\"#\"],[0,0,0,0],[2,0,0,0]]",
    "\t\t\t#\n\t\t\t\n2\t\t\t",
    "[['','','','#'],['','','',''],[2,'','','']]",
    "[[None, None, None, 'x'], [None, None, None, None], [2, None, None, None]]",
    "-1 -1 -1 #\n-1 -1 -1 -1\n2 -1 -1 -1",
    "3 . . . #\n2 . . . .\n1 2 . . .\n  a b c d",
];

fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let (windows, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
    vec![
        text.into(),
        windows.clone().into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "  \n").into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&format!("\u{feff}\n{windows}"), u16::to_le_bytes),
    ]
}

#[test]
fn a_tour_reads_the_same_however_it_is_written() {
    for (text, bytes) in TOURS.iter().flat_map(|text| as_saved(text).into_iter().map(move |bytes| (text, bytes))) {
        let file = Reader::new().tour(&bytes[..], None).unwrap_or_else(|error| panic!("{error}:\n{text}"));
        assert_eq!(file.board, size(3, 4).into(), "{text}");
        let valid = Request::new(file.board, Piece::knight())
            .check(&file.attempt)
            .unwrap_or_else(|fault| panic!("{fault}:\n{text}"));
        assert_eq!((valid.start, valid.end), (Cell::new(0, 0), Cell::new(2, 3)), "{text}");
    }
}

#[test]
fn a_board_reads_the_same_however_it_is_drawn() {
    let expected =
        Board::new(size(3, 4)).with_holes([Cell::new(0, 3)]).unwrap().with_steps([(2, Cell::new(2, 0))]).unwrap();
    for (text, bytes) in BOARDS.iter().flat_map(|text| as_saved(text).into_iter().map(move |bytes| (text, bytes))) {
        assert_eq!(Reader::new().board(&bytes[..]).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_place() {
    let tours = [
        ("1 4 7 10\n8 11 2\n3 6 9 12", "line 2, '8 11 2': this row has 3 cells"),
        ("1 4 7 1O\n8 11 2 5\n3 6 9 12", "line 1, '1 4 7 1O': '1O', in field 4"),
        ("1 4 7 10\n8 11 2 5\n3 6 9 l2", "line 3, '3 6 9 l2': 'l2', in field 4"),
        ("1 4 7 10\nsome words\n3 6 9 12", "line 2, 'some words': this stands among the cells"),
        ("1 4 7 10\n8 -11 2 5\n3 6 9 12", "line 2, '8 -11 2 5': '-11', in field 2"),
        ("1 4 7 99999999999\n8 11 2 5", "too large"),
        ("a3 c2 a1 b3 dd b1", "line 1, 'a3 c2 a1 b3 dd b1': 'dd' is not a square"),
        ("1 2\n4 3\n6 6", "`form`"),
        ("1 2 3\n6 5 4\n\n3 2 1\n4 5 6", "line 4, '3 2 1': a second grid"),
        ("[[[[[[[[[[[[[[[[[[[[1]]", "never closed"),
        ("l 4 7 1O\n8 11 2 5\n3 6 9 12", "'l', in field 1"),
        ("1,1\n1,2\n2,2\n2,1\nn/a,1", "line 5, 'n/a,1'"),
        ("inf,1\n1,2\n2,2\n2,1", "line 1, 'inf,1'"),
        ("1,1\n1,2\n1,3\n2,\n2,2\n2,1", "line 4, '2,': '' is not the number of a column"),
        ("about 1,4,7,10\n8,11,2,5\n3,6,9,12", "line 1, 'about 1,4,7,10'"),
        ("0,1,2,3\n1,4,7,10\n8,11,2,5\n3,6,9,12", "`labels` top"),
        ("1,4,,\n3,2,,\n,,,", "may be free cells or padding"),
        ("1 . .\n . . .\n  . . 9", "line 2, '. . .': the rows are staggered"),
        ("Enter N: 1 4 7 10\n8 11 2 5\n3 6 9 12", "ends with the cells of a row"),
        ("1\t\t4\t\t7\t\t10\n8\t\t11\t\t2\t\t5\n3\t\t6\t\t9\t\t12", "between these steps"),
        ("| 1|| 4|\n| 2|| 3|", "two bars together"),
        ("4x4\n1 4 7 10\n8 11 2 5\n3 6 9 12", "not the size of the board"),
        ("Step 1: row 1, col 1\nStep 2: row 3, col 2", "no line is a row"),
        ("r1c1 r2c3 r3c1", "'r1c1', in field 1"),
        ("", "empty"),
        ("1 2\0", "not text"),
    ];
    for (text, words) in tours {
        let error = Reader::new().tour(text.as_bytes(), None).expect_err(text).to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn the_flags_for_marks_are_suggested_only_where_they_would_help() {
    for (text, words, would_help) in [
        ("_ _\n_ .", "line 2, '_ .': both '.' here and '_' on line 1", true),
        ("11\n10", "line 1, '11': step 1 is given twice", true),
        ("..\n.S", "line 2, '.S': 'S', in field 2", true),
        (".,.\n,.", "an empty field", true),
        ("S,,\n,,\n,,#", "line 1, 'S,,'", true),
        ("oo#\n...\n...", "line 1, 'oo#'", true),
        ("9 .\n. .", "4 free cells", false),
        ("1,,,\n,,two,\n,,,", "line 2, ',,two,'", false),
        ("https://example.org/puzzle/5", "of links", false),
        ("3x3:1c5c9", "game ID", false),
        ("[Event \"Practice\"]\n\n1. Ng6 2. Ne5 *", "PGN", false),
        ("pzprv3\nsimpleloop\n2\n2\n. .\n. .", "pzprv3", false),
        ("p edge 3 2\ne 1 2\ne 2 3", "a graph file", false),
        ("<table>\n<tr><td>1</td></tr>\n</table>", "HTML", false),
        ("PK\x03\x04\x14\0", "xlsx", false),
        ("{\"rows\": 3, // three\n\"cols\": 3}", "a comment needs a line of its own", false),
        ("{'rows': 3, 'cols': 3}", "double quotes", false),
        ("{\"rows\": 3, \"cols\": 3}\n{\"rows\": 4, \"cols\": 4}", "more follows", false),
        ("True False\nTrue True", "'True' is not a number or a mark", false),
    ] {
        let error = Reader::new().board(text.as_bytes()).expect_err(text).to_string();
        assert!(error.contains(words) && error.contains("`hole`") == would_help, "{error}");
    }
}

#[test]
fn rows_that_could_be_cells_are_refused() {
    for text in [r#"["...","...","..."]"#, "  abc\n3 ...\n2 ...\n1 ..."] {
        assert!(Reader::new().board(text.as_bytes()).expect_err(text).to_string().contains("one cell or a row"));
    }
}

#[test]
fn an_antenna_list_takes_headers_and_drops_no_antenna() {
    let read = |text: &str| Reader::new().antennas(text.as_bytes(), size(9, 9));
    for text in
        ["My antennas\nrow;col;frequency\n4;5;a\n6;6;a", ",frequency,row,col\n0,a,4,5\n1,a,6,6", "a, 4, 5\n\"a\",6.0,6"]
    {
        assert_eq!(read(text), read("a,4,5\na,6,6"), "{text}");
    }
    for text in [
        "a,n/a,5\na,6,6",
        "a,b2\na,6,6",
        "a,1,1,note\na,2,2,",
        "frequency,row,col\na,four,five\na,6,6",
        "ab,1,2\na,6,6",
        "a,10,1",
    ] {
        assert!(read(text).expect_err(text).to_string().starts_with("line"));
    }
}

#[test]
fn integers_are_read_exactly() {
    for (text, plain) in [
        ("1_000", "1000"),
        ("-2.5e3", "-2500"),
        ("+007", "7"),
        ("0e99999999999999999999", "0"),
        ("9007199254740993", "9007199254740993"),
    ] {
        assert_eq!(text.parse::<Integer>().unwrap().to_string(), plain);
    }
    for text in ["", "1.5", "1.000", "1e-3", "1e", "_1", "--1", "0x10", "1 2"] {
        assert_eq!(text.parse::<Integer>().unwrap_err().kind(), ErrorKind::Invalid, "{text}");
    }
    assert_eq!(["1e99999", "1e100000"].map(|text| text.parse::<Integer>().is_ok()), [true, false]);
}

#[test]
fn damaged_input_gets_an_answer_or_a_message() {
    let others: [&[u8]; 8] = [
        b"+---+---+---+\n| 1 | 3     |\n+   +---+   +\n|         2 |\n+---+---+---+",
        br#"[{"row": 1, "col": 1}, {"row": 2, "col": 3}]"#,
        b"..a.\n.a..\n",
        b"frequency,row,col\na,1,1\na,2,3\n",
        b"5 10\n3 9\n0 0\n",
        b"0,3+2,2",
        include_bytes!("../data/v1/tour.json"),
        include_bytes!("../data/v1/tour.npy"),
    ];
    let samples: Vec<&[u8]> = TOURS.iter().chain(BOARDS).map(|text| text.as_bytes()).chain(others).collect();
    let scraps = [
        "\n",
        ",",
        " ",
        "0",
        "[",
        "]",
        "\"",
        "é",
        "│",
        "-",
        "x",
        "4294967295",
        "1073741823",
        "e9",
        ":",
        "\t",
        "N",
        "a1",
        "1",
    ];
    let rng = &mut Rng::with_seed(21);
    for _ in 0..scaled(10_000) {
        let mut bytes = rng.choice(&samples).unwrap().to_vec();
        for _ in 0..rng.u8(1..5) {
            let (from, other) = (rng.usize(..=bytes.len()), *rng.choice(&samples).unwrap());
            let to =
                if rng.u8(..4) == 0 { rng.usize(from..=bytes.len()) } else { (from + rng.usize(..2)).min(bytes.len()) };
            let scrap = rng.choice(scraps).unwrap().as_bytes();
            let insert = rng.choice([scrap, scrap, &[], &other[rng.clone().usize(..other.len())..], &[0xe9]]).unwrap();
            bytes.splice(from..to, insert.iter().copied());
        }
        let read = std::panic::catch_unwind(|| hardiness::read_in_every_way(&bytes));
        assert!(read.is_ok(), "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_run_of_control_characters_is_quoted_briefly() {
    for control in [0x11, 0x1b, 0x7f] {
        hardiness::read_in_every_way(&[&[control; 80][..], b"/   0a6 2"].concat());
    }
}

#[test]
fn what_stands_round_a_map_is_left_out_or_refused() {
    let map = "..a...\n...a..\n......";
    for text in [format!("```\n{map}\n```"), format!("Day 8 input:\n{map}\n\nThat is all."), format!("3 6\n{map}")] {
        assert_eq!(Reader::new().map(text.as_bytes()), Reader::new().map(map.as_bytes()), "{text}");
    }
    for text in [format!("012345\n{map}\n"), format!("in.txt\n{map}\n"), format!("```{map}"), format!("{map}\nabc de")]
    {
        assert!(Reader::new().map(text.as_bytes()).expect_err(&text).to_string().starts_with("line"));
    }
}
