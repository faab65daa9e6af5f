//! Lists of moves and of antennas: their numbers and headers count.

use gridleap::text::Reader;

use crate::misreads::assert_is_the_tour;
use crate::naive::size;

const SQUARES: [&str; 12] = ["a3", "c2", "a1", "b3", "d2", "b1", "c3", "a2", "c1", "d3", "b2", "d1"];

/// A line for each step, from its number, its square, and its row and column from 0.
fn lines(is_sorted: bool, line: impl Fn(usize, &str, u8, u8) -> String) -> String {
    let mut moves = Vec::from_iter(SQUARES.into_iter().zip(1..));
    if is_sorted {
        moves.sort_unstable();
    }
    let line = |(square, step): (&str, usize)| {
        line(step, square, b'3' - square.as_bytes()[1], square.as_bytes()[0] - b'a') + "\n"
    };
    moves.into_iter().map(line).collect()
}

#[test]
fn moves_may_have_their_numbers_beside_them() {
    for (header, body) in [
        ("step,cell", lines(false, |step, square, _, _| format!("{step},{square}"))),
        ("cell,step", lines(false, |step, square, _, _| format!("{square},{step}"))),
        ("", lines(false, |step, square, _, _| format!("Step {step}: {square}"))),
        ("", lines(false, |step, _, row, col| format!("{step}. ({row},{col})"))),
        ("", lines(false, |step, _, row, col| format!("{step} {row} {col}"))),
        (",0", lines(false, |step, square, _, _| format!("{},{square}", step - 1))),
        (",0", lines(false, |step, _, row, col| format!("{},\"({row}, {col})\"", step - 1))),
    ] {
        assert_is_the_tour(&Reader::new(), format!("{header}\n{body}").as_bytes());
    }
}

#[test]
fn a_named_column_of_steps_gives_the_order() {
    for (header, body) in [
        (",row,col,step", lines(true, |step, _, row, col| format!("{},{row},{col},{step}", row * 4 + col))),
        ("row col step", lines(true, |step, _, row, col| format!("{} {row} {col} {step}", row * 4 + col))),
        ("# x y move", lines(true, |step, _, row, col| format!("{col} {row} {}", step - 1))),
        ("", lines(true, |step, _, row, col| format!(r#"{{"row": {row}, "step": {step}, "col": {col}}}"#))),
        ("moves = [", lines(true, |step, _, row, col| format!("Move(n={step}, x={col}, y={row}),")) + "]"),
    ] {
        assert_is_the_tour(&Reader::new(), format!("{header}\n{body}").as_bytes());
    }
}

#[test]
fn columns_that_no_name_settles_are_refused() {
    let reader = Reader::new().size(size(3, 4));
    for (text, cause) in [
        ("1,1,1\n2,1,2\n3,1,3\n3,4,12", "needs a header"),
        ("row,col,digit\n1,1,1\n3,4,12", "may be the step"),
        ("across,down\n1,1\n3,2\n1,3\n2,1", "which column is which"),
        ("The path, as (x, y):\n(0, 0) (2, 1)", "which column is which"),
        ("x,y\n1,1\n2,3\n3,4", "swapped"),
        ("0,1\n0,0\n1,2\n2,0\n1,3", "`labels` top"),
        ("0,1,2\n1,0,0\n2,1,2\n3,2,0\n4,0,1", "`labels` top"),
        (" 0  1\n 0  0\n 1  2\n 2  0\n 0  1", "`labels` top"),
        ("Start: a3\nc2 a1 b3", "the list lacks"),
        ("Holes: 2,2 3,3\n1,1 2,3", "the list lacks"),
        ("row,col,type\n1,1,hole\n3,4,hole", "for holes"),
        ("row,col,value\n1,1,0\n2,2,1\n3,3,5", "the one 0"),
        ("# x is down, y is across\n1,1\n2,3\n3,1", "which column is which"),
    ] {
        let error = reader.board(text.as_bytes()).expect_err(text).to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_list_that_touches_no_edge_needs_its_origin_unless_it_is_bare_pairs() {
    let first_step = |reader: Reader, text: &str| {
        reader.size(size(5, 5)).board(text.as_bytes()).map(|board| board.given_steps().next().unwrap().1.row)
    };
    for text in ["[(2, 2), (3, 4)]", "[[2, 2], [3, 4]]", "row,col\n2,2\n3,4", "2 2\n3 4"] {
        assert!(first_step(Reader::new(), text).unwrap_err().to_string().contains("`count_from` 0"), "{text}");
        assert_eq!([0, 1].map(|first| first_step(Reader::new().count_from(first).unwrap(), text)), [Ok(2), Ok(1)]);
    }
    for (text, row) in [("2,2 3,4", 1), ("2,2\n3,4", 1), ("(2, 2) (0, 1)", 2), ("(2, 2) (3, 4) (5, 5)", 1)] {
        assert_eq!(first_step(Reader::new(), text), Ok(row), "{text}");
    }
    assert!(first_step(Reader::new().count_from(1).unwrap(), "2,2 0,1").is_err());
}

#[test]
fn a_game_in_moves_needs_its_board() {
    for text in ["a1 b3 c5", r#"{"moves": [[1,1], [2,3]]}"#] {
        assert!(Reader::new().game(text.as_bytes(), None).unwrap_err().to_string().contains("`size`"));
        assert!(Reader::new().size(size(5, 5)).game(text.as_bytes(), None).is_ok());
    }
}

#[test]
fn what_stands_round_the_moves_is_no_move() {
    let pairs = lines(false, |_, _, row, col| format!("{row} {col}"));
    for text in [
        format!("3 4\n{pairs}"),
        format!("3 4\n{}", lines(false, |_, _, row, col| format!("({row},{col})"))),
        format!("0\n{}", SQUARES.join("\n")),
        format!("{} 1-0", SQUARES.join(" ")),
        "1. a3 c2 2. a1 b3 3. d2 b1 4. c3 a2 5. c1 d3 6. b2 d1\n1/2-1/2".into(),
        "1: a3 c2 a1 b3\n5: d2 b1 c3 a2\n9: c1 d3 b2 d1".into(),
        lines(false, |_, square, _, _| format!("1. {square}")),
        format!("[{}]", lines(false, |_, _, row, col| format!("(np.int64({row}), np.int64({col})),"))),
    ] {
        assert_is_the_tour(&Reader::new(), text.as_bytes());
    }
}

#[test]
fn a_list_that_skips_steps_is_refused() {
    for text in ["1. a3\n5. d2\n12. d1", "1. a3 5. d2 b1", "5. d2", "Step 1: a3\nStep 5: d2", "1. (1,1)\n5. (2,4)"] {
        let reader = Reader::new().size(size(3, 4));
        for error in [reader.board(text.as_bytes()).err(), reader.tour(text.as_bytes(), None).err()] {
            assert!(error.expect(text).to_string().contains("move 5"), "{text}");
        }
    }
    let scattered = "step,row,col\n1,1,1\n5,2,4\n12,3,4".as_bytes();
    assert!(Reader::new().tour(scattered, None).unwrap_err().to_string().contains("move 5"));
}

#[test]
fn a_closed_tour_may_begin_at_what_looks_like_its_size() {
    let closed = Reader::new().tour("2,2\n1,2\n1,1\n2,1\n2,2".as_bytes(), None).unwrap();
    let request = gridleap::tour::Request::new(closed.board, "wazir".parse().unwrap());
    assert_eq!(request.check(&closed.attempt).unwrap().start, gridleap::Cell::new(1, 1));
}

#[test]
fn antennas_are_the_same_under_any_header() {
    let read = |text: &str| Reader::new().antennas(text.as_bytes(), size(4, 9));
    for text in [
        "# freq,col,row\na,2,1\na,4,1",
        "# freq,x,y\na,2,1\na,4,1",
        "# x y\na 2 1\na 4 1",
        "Sheet 1,,,\nrow,col,antenna,\n1,2,a,\n,,,\n1,4,a,\nThat is all,,,",
        "# frequency row col\na 1 2\na 1 4",
        "#,freq,col,row\n1,a,2,1\n2,a,4,1",
        "a 1,2\na 1,4",
        "freq (x,y)\na (2,1)\na (4,1)",
        "V1,V2,V3\na,1,2\na,1,4",
        "|f|row|col|\n|--|--|--|\n|a|1|2|\n|a|1|4|",
    ] {
        assert_eq!(read(text), Ok(read("a,1,2\na,1,4").unwrap()), "{text}");
    }
    assert!(read("# positions given as x y\na,2,1").unwrap_err().to_string().contains("which column"));
}
