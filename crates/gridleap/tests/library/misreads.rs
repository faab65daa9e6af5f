//! Files that invite a wrong reading: each is read rightly, or refused for its true cause.

use gridleap::text::{Form, Labels, Reader};
use gridleap::tour::Request;
use gridleap::{Board, Cell, Piece};

use crate::naive::size;

const TOUR: [[u8; 4]; 3] = [[1, 4, 7, 10], [8, 11, 2, 5], [3, 6, 9, 12]];

/// A board from rows in which `#` is a hole and a digit is a given step.
fn drawn(rows: &[&str]) -> Board {
    let (height, width) = (rows.len() as u32, rows[0].len() as u32);
    let marks = || (0..).map(|at| Cell::new(at / width, at % width)).zip(rows.iter().flat_map(|row| row.chars()));
    let holes = marks().filter(|&(_, mark)| mark == '#').map(|(cell, _)| cell);
    let steps = marks().filter_map(|(cell, mark)| Some((mark.to_digit(10)?.into(), cell)));
    Board::new(size(height, width)).with_holes(holes).unwrap().with_steps(steps).unwrap()
}

fn npy(dtype: &str, shape: (usize, usize), data: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let header = format!("{{'descr': '{dtype}', 'fortran_order': False, 'shape': {shape:?}, }}");
    let header = format!("{header:117}\n");
    b"\x93NUMPY\x01\x00\x76\x00".iter().copied().chain(header.bytes()).chain(data).collect()
}

pub fn assert_is_the_tour(reader: &Reader, bytes: &[u8]) {
    let shown = String::from_utf8_lossy(bytes);
    let file = reader.tour(bytes, None).unwrap_or_else(|error| panic!("{error}:\n{shown}"));
    let verdict = Request::new(file.board, Piece::knight()).check(&file.attempt);
    let valid = verdict.unwrap_or_else(|fault| panic!("{fault}:\n{shown}"));
    assert_eq!((valid.start, valid.end), (Cell::new(0, 0), Cell::new(2, 3)), "{shown}");
}

#[test]
fn labels_rules_and_tall_cells_are_no_cells() {
    let tall = "+---+---+\n|   |   |\n| 1 |   |\n|   |   |\n+---+---+\n|   |   |\n| 2 | 3 |\n|   |   |\n+---+---+";
    for (text, board) in [
        (tall, &["1.", "23"][..]),
        (",0,1,2\n0,,,\n1,,x,\n2,,,", &["...", ".#.", "..."]),
        ("      0     1\n0     1  <NA>\n1  <NA>     4", &["1.", ".4"]),
        ("  V1 V2 V3\n1  .  .  .\n2  .  #  .", &["...", ".#."]),
        ("\"\",\"V1\",\"V2\"\n\"1\",1,NA\n\"2\",NA,4", &["1.", ".4"]),
        ("|   |   |\n|---|---|\n| 1 |   |\n|   | 3 |", &["1.", ".3"]),
        ("1,0;0,0;0,0\n0,0;0,0;6,0", &["1..", "..6"]),
    ] {
        assert_eq!(Reader::new().board(text.as_bytes()), Ok(drawn(board)), "{text}");
    }
}

#[test]
fn titles_and_legends_are_no_rows() {
    for (text, board) in [
        ("Knight's tour\t\t\n1\t\t\n\t\t", &["1..", "..."][..]),
        ("// Hidato,,\n1,,\n,,6", &["1..", "..6"]),
        ("Easy\n----\n1...\n....", &["1...", "...."]),
        ("Easy\n----\n1..\n...", &["1..", "..."]),
        ("# Puzzle 1\n1..\n..#", &["1..", "..#"]),
        ("# Puzzle 1\n1 . . .\n. . . .", &["1...", "...."]),
        ("2x4\n1...\n....", &["1...", "...."]),
        ("2x10\n1.........\n..........", &["1.........", ".........."]),
        ("4 x 2\n1...\n....", &["1...", "...."]),
        ("# 2 4\n1 . . .\n. . . .", &["1...", "...."]),
        ("x = hole\n1..\n..x", &["1..", "..#"]),
        ("Easy\n----\n[[1,0,0],[0,0,0]]", &["1..", "..."]),
        ("1x3\n.2.\n...", &["1#3", ".2.", "..."]),
        ("# is a hole, and . is free\n1 . . .\n. . . #", &["1...", "...#"]),
        ("1..\n..#\n# = hole, . = free", &["1..", "..#"]),
    ] {
        assert_eq!(Reader::new().board(text.as_bytes()), Ok(drawn(board)), "{text}");
    }
}

#[test]
fn cells_are_no_frame_rule_or_header() {
    for (text, board) in [
        ("   | 1 |\n---+---+---\n   |   |\n---+---+---\n   | 3 |", &[".1.", "...", ".3."][..]),
        (" 1 │   │   \n───┼───┼───\n   │   │   ", &["1..", "..."]),
        ("  | 1 |   |\n  |---|---|\n  |   |   |", &["1.", ".."]),
        ("-----\n|---|\n|---|\n-----", &["...", "..."]),
        ("array([[1, 0], [0, 0]], shape=(2, 2), dtype=int8)", &["1.", ".."]),
    ] {
        assert_eq!(Reader::new().board(text.as_bytes()), Ok(drawn(board)), "{text}");
    }
}

#[test]
fn dashes_that_may_be_rules_are_settled_by_the_user() {
    let text = "-  -  -\n-  1  -\n-  -  -".as_bytes();
    assert!(Reader::new().board(text).unwrap_err().to_string().contains("may be a rule"));
    assert_eq!(Reader::new().free("-").unwrap().board(text), Ok(drawn(&["...", ".1.", "..."])));
}

#[test]
fn stated_marks_may_be_blanks_or_signed_numbers() {
    let read = |hole, text: &str| Reader::new().hole(hole).unwrap().board(text.as_bytes());
    assert_eq!(read(" ", "  0 0\n1 0"), Ok(drawn(&["#..", "1.#"])));
    assert_eq!(read("-1", "1 0 0\n0 0 -1"), Ok(drawn(&["1..", "..#"])));
}

#[test]
fn a_row_that_may_be_labels_is_settled_by_the_user() {
    let text = "0,1,2,3\n0,0,0,0\n0,0,7,0".as_bytes();
    assert!(Reader::new().board(text).unwrap_err().to_string().contains("`labels`"));
    assert_eq!(Reader::new().labels(Labels::Top).board(text), Ok(drawn(&["....", "..7."])));
    assert_eq!(Reader::new().labels(Labels::None).board(text), Ok(drawn(&[".123", "....", "..7."])));
}

#[test]
fn of_two_runs_that_meet_one_alone_may_be_labels() {
    let below_header = "0 1 2 3 4 5\n3 4 6 7 14 15\n2 5 11 13 8 16\n1 0 12 10 9 17";
    let beside_index = "0,3,2,1,0\n1,4,15,16,18\n2,14,5,19,17\n3,6,13,12,11\n4,7,8,9,10";
    for (text, flag, board) in [(below_header, "`labels` top", size(3, 6)), (beside_index, "`labels` left", size(5, 4))]
    {
        assert!(Reader::new().tour(text.as_bytes(), None).unwrap_err().to_string().contains(flag), "{text}");
        assert_eq!(Reader::new().size(board).tour(text.as_bytes(), None).unwrap().board.size(), board);
    }
}

#[test]
fn a_refusal_names_the_true_cause() {
    for (text, cause) in [
        ("wall,.,.,wall\n.,.,.,.\n.,.,.,.", "wall"),
        ("1 . .\n. . .\nSolution\n1 2 3\n6 5 4", "two grids"),
        ("1 . .\n. . 4\n\n1 2 3\n6 5 4", "one grid, not two"),
        ("\\begin{tabular}{cc}\n1 & 2 \\\\\n4 & 3 \\\\\n\\end{tabular}", "LaTeX"),
        (r#"{"rows": 3, "cols": 3, "hoels": [[2,2]]}"#, "hoels"),
        ("# closed tour\n{\"rows\": 3, \"cols\": 4, \"closed\": false}", "is false"),
        ("# torus\n{\"rows\": 3, \"cols\": 4, \"wrap\": \"cylinder\"}", "it is a cylinder"),
        ("# torus\n# cylinder\n1 . .\n. . .", "an earlier comment"),
        (".1.\n...\nSoo", "'Soo'"),
        ("Soo\n.1.\n...", "'Soo'"),
        (".1.\n...\n..# start here", "start here"),
        ("wall,,\nwall,,\n1,,", "'wall,,'"),
        ("Hidato,,\n1,,\n,,6", "begin it with //"),
        ("Weekly puzzle,,\n,,\n1,,\n,,6", "this empty row"),
        ("[cols=\"2*\"]\n|===\n| 1 | .\n| . | .\n|===", "AsciiDoc"),
        ("|   |   |\n|---|---|\n| 1 |   |\n|   | 6 |", "4 free cells"),
        ("0,1,2,3\n0,0,0,0\n0,0,4,0", "`labels` top"),
        ("1,.,.\n.,.,.\n.,.,=B2+1", "mend it if it is a row"),
        ("board = \"\"\"1 . .\n. . .\"\"\"", "ends with the cells"),
        (". . . .\n. . . .\nS . END", "a mark that the rows have"),
        ("| 1 | . |\n| - | - |\n| . | 6 |", "may be a rule"),
        ("1..\n...\n---", "both '-'"),
        (". . -1\n1 . .", "both '-1'"),
        ("1\t\t\n\n\t\t6", "the blank line above"),
        ("0 1 0\n0 0 0\n1 0 0", "step 1 is given twice"),
        ("1 2 3\n. . .\n. . .", "`labels` top"),
        (". . .\n. . .\n1 2 3", "the last row"),
        ("2x3\n1..\n...", "`labels`"),
        ("  | 1 |   |  \n  |   |   |  \n  | 3 |   |  ", "outer bars"),
        ("   | 1 |\n-----------\n   |   |", "shows no cells"),
        ("1 . . : [[1,0],[0,0]]", "outside the brackets"),
        ("[0,0,0] = [1,0,0]\n[0,0,0]", "outside the brackets"),
        ("[[1,0],[0,0]] shape=(2,2) [[3,4]]", "outside the brackets"),
        ("array([[1, ..., 0], [0, ..., 0]], shape=(2, 2000))", "not printed"),
        (r#"{"rows": 3, "cols": 3, "piece": [1, 2]}"#, "a list of leaps"),
        (r#"{"version": 99, "rows": 3, "cols": 3}"#, "version"),
    ] {
        let error = Reader::new().board(text.as_bytes()).expect_err(text).to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_board_in_json_names_its_piece_and_ends() {
    let file = Reader::new().board_file(&include_bytes!("../data/v1/board.json")[..]).unwrap();
    assert_eq!(file.board, drawn(&["....", ".#.5", "...."]));
    assert_eq!((file.piece, file.closed), (Some("wazir".parse().unwrap()), Some(false)));
    assert_eq!((file.start, file.end), (Some(Cell::new(0, 0)), Some(Cell::new(2, 3))));
}

#[test]
fn with_a_size_a_board_may_be_a_list_of_moves() {
    for text in ["a3 c2 a1", "1,1\n2,3\n3,1", "[(0, 0), (1, 2), (2, 0)]"] {
        assert_eq!(Reader::new().size(size(3, 4)).board(text.as_bytes()), Ok(drawn(&["1...", "..2.", "3..."])));
    }
}

#[test]
fn an_array_of_any_type_is_the_same_tour() {
    let steps = || TOUR.into_iter().flatten();
    let cell_of = |step| steps().position(|other| other == step).map(|at| [at as u8 / 4, at as u8 % 4]).unwrap();
    for bytes in [
        npy(">i4", (3, 4), steps().flat_map(|step| i32::from(step).to_be_bytes())),
        npy("<f8", (3, 4), steps().flat_map(|step| f64::from(step).to_le_bytes())),
        npy("<i8", (3, 4), steps().flat_map(|step| i64::from(step - 1).to_le_bytes())),
        npy("|u1", (12, 2), (1..=12).flat_map(cell_of)),
    ] {
        assert_is_the_tour(&Reader::new(), &bytes);
    }
    let narrow = npy("|u1", (2, 2), [1, 2, 4, 3]);
    let size_as = |form| Reader::new().form(form).tour(&narrow[..], None).unwrap().board.size();
    assert_eq!([size_as(Form::Grid), size_as(Form::List)], [size(2, 2), size(4, 3)]);
}

#[test]
fn zeros_are_holes_only_in_the_type_that_is_written_and_with_no_size() {
    let game = || [1u8, 4, 0, 0, 0, 0, 2, 5, 3, 6, 0, 0].into_iter();
    let ours = npy("<u4", (3, 4), game().flat_map(|step| u32::from(step).to_le_bytes()));
    let theirs = npy("<i8", (3, 4), game().flat_map(|step| i64::from(step).to_le_bytes()));
    let holes = |reader: Reader, bytes: &[u8]| {
        let file = reader.tour(bytes, None).unwrap();
        (file.board.holes().count(), file.zeros_as_holes)
    };
    assert_eq!(holes(Reader::new(), &ours), (6, 6));
    assert_eq!(holes(Reader::new().size(size(3, 4)), &ours), (0, 0));
    assert_eq!(holes(Reader::new(), &theirs), (0, 0));
    assert_eq!(holes(Reader::new().hole("0").unwrap(), &theirs), (6, 0));
}

#[test]
fn a_comment_says_whether_the_tour_is_closed_or_wrapped() {
    let read = |comment: &str| {
        let file = Reader::new().board_file(format!("{comment}\n1,.\n.,#").as_bytes()).unwrap();
        assert_eq!(file.board.size(), size(2, 2));
        (file.closed, file.board.wrap())
    };
    assert_eq!(read("# closed tour on a torus,"), (Some(true), Some(gridleap::Wrap::Torus)));
    assert_eq!(read("# Closed"), (Some(true), None));
    assert_eq!(read("# not closed, and on no torus, as it happens"), (None, None));
}

#[test]
fn not_a_number_is_a_free_cell_and_a_fraction_is_refused() {
    let floats = |values: [f64; 4]| npy("<f8", (2, 2), values.into_iter().flat_map(f64::to_le_bytes));
    assert_eq!(Reader::new().board(&floats([1.0, f64::NAN, f64::NAN, 3.0])[..]), Ok(drawn(&["1.", ".3"])));
    assert!(Reader::new().board(&floats([1.0, 2.5, 0.0, 0.0])[..]).is_err());
}

#[test]
fn the_bulk_of_a_long_file_reads_as_its_beginning_does() {
    // Past 2^20 fields, plain numbers take a quicker way.
    let (rows, cols) = (1100, 1000);
    let row =
        |row: u32| (0..cols).map(move |col| row * cols + if row.is_multiple_of(2) { col + 1 } else { cols - col });
    let joined = |within: &str, between: &str| {
        let lines = (0..rows).map(|index| row(index).map(|step| step.to_string()).collect::<Vec<_>>().join(within));
        lines.collect::<Vec<_>>().join(between)
    };
    for text in [joined("  ", " \n "), joined(",", "\n"), format!("[[{}]]", joined(", ", "], ["))] {
        let file = Reader::new().tour(text.as_bytes(), None).unwrap();
        assert_eq!(file.board, size(rows, cols).into());
        assert!(Request::new(file.board, "wazir".parse().unwrap()).check(&file.attempt).is_ok());
    }
}

#[test]
fn an_antenna_header_never_swaps_rows_and_columns() {
    let read = |text: &str| Reader::new().antennas(text.as_bytes(), size(4, 9));
    assert_eq!(read("antenna,pos_x,pos_y\na,2,1\na,4,1"), read("a,1,2\na,1,4"));
    assert!(read("antenna,east,south\na,2,1\na,4,1").unwrap_err().to_string().contains("which column"));
}

#[test]
fn a_line_of_invisible_characters_is_blank() {
    for invisible in ['\u{1a}', '\u{200b}', '\u{feff}'] {
        let text = format!("1 . .\n. . .\n. . #\n{invisible}");
        assert_eq!(Reader::new().board(text.as_bytes()), Ok(drawn(&["1..", "...", "..#"])));
    }
}

#[test]
fn a_comment_counts_at_the_end_of_a_long_file() {
    let text = format!("{}\n", ". ".repeat(400)).repeat(400) + "# closed tour\n# joins 1,1-1,2";
    let file = Reader::new().board_file(text.as_bytes()).unwrap();
    assert_eq!((file.closed, file.joins.len()), (Some(true), 1));
}

#[test]
fn a_column_with_no_name_is_left_out_only_if_it_is_an_index() {
    let read = |text: &str| Reader::new().size(size(3, 4)).board(text.as_bytes());
    for text in [
        "row,col\n1,1,1\n2,2,3\n3,3,1",
        "    row  col\n70    1    1\n20    2    3\n40    3    1",
        "   row  col  step\n0    1    1     1\n1    2    3     2\n0    3    1     3",
        "\"row\"\t\"col\"\t\"step\"\n\"1\"\t1\t1\t1\n\"4\"\t2\t3\t2\n\"7\"\t3\t1\t3",
    ] {
        assert_eq!(read(text), Ok(drawn(&["1...", "..2.", "3..."])), "{text}");
    }
    // Their last columns count the lines too.
    assert_eq!(read("   row  col\n0    0    0\n1    0    1\n2    0    2"), Ok(drawn(&["123.", "....", "...."])));
    assert_eq!(read("\"row\" \"col\"\n\"1\" 1 1\n\"2\" 3 2\n\"3\" 1 3"), Ok(drawn(&["1.3.", "....", ".2.."])));
    for text in [
        "name,row,col\nA,1,1,1\nB,1,2,2",
        "row,col\n1,1,1\n2,3,2\n3,1,3",
        "row,col\n1,1,1\n3,2,4",
        "row col\n1 1 1\n3 2 2\n2 4 3",
    ] {
        assert!(read(text).unwrap_err().to_string().contains("one more field"), "{text}");
    }
}

#[test]
fn a_slip_in_the_first_row_of_a_map_does_not_make_it_a_title() {
    let read = |text: &str| Reader::new().map(text.as_bytes());
    assert!(read("abc.a-.\n.......\n..a....").unwrap_err().to_string().contains("'-' is not ground"));
    assert_eq!(read("Day 8\n..a..\n.a..."), read("..a..\n.a..."));
}

#[test]
fn an_empty_first_cell_and_a_move_that_goes_nowhere_are_kept() {
    assert_eq!(Reader::new().board(&b"[[,1,2],[,4,3]]"[..]), Ok(drawn(&[".12", ".43"])));
    let file = Reader::new().tour(&b"a1-a1 a1-a2 a2-b2 b2-b1"[..], None).unwrap();
    assert!(Request::new(file.board, "wazir".parse().unwrap()).check(&file.attempt).is_err());
}
