//! Lists of moves and of antennas: their numbers and headers count.

use gridleap::text::{self, Reader};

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
fn numbers_give_the_order_of_the_moves() {
    for is_sorted in [false, true] {
        for (header, body) in [
            ("step,cell", lines(is_sorted, |step, square, _, _| format!("{step},{square}"))),
            ("cell,step", lines(is_sorted, |step, square, _, _| format!("{square},{step}"))),
            ("", lines(is_sorted, |step, square, _, _| format!("Step {step}: {square}"))),
            ("", lines(is_sorted, |step, _, row, col| format!("{step}. ({row},{col})"))),
            (",0", lines(is_sorted, |step, square, _, _| format!("{},{square}", step - 1))),
            (",0", lines(is_sorted, |step, _, row, col| format!("{},\"({row}, {col})\"", step - 1))),
            (",row,col,step", lines(is_sorted, |step, _, row, col| format!("{},{row},{col},{step}", row * 4 + col))),
            ("col,step,row", lines(is_sorted, |step, _, row, col| format!("{col},{step},{row}"))),
        ] {
            assert_is_the_tour(&Reader::new(), format!("{header}\n{body}").as_bytes());
        }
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
    for text in [
        "1. a3\n5. d2\n12. d1",
        "1. a3 5. d2 b1",
        "5. d2",
        "Step 1: a3\nStep 5: d2",
        "1. (1,1)\n5. (2,4)",
        "step,row,col\n1,1,1\n5,2,4\n12,3,4",
    ] {
        let reader = Reader::new().size(size(3, 4));
        for error in [reader.board(text.as_bytes()).err(), reader.tour(text.as_bytes(), None).err()] {
            assert!(error.expect(text).to_string().contains("this is move 5"), "{text}");
        }
    }
}

#[test]
fn a_size_that_may_be_the_first_cell_is_refused() {
    let text = format!("3 4\n{}", lines(false, |_, _, row, col| format!("{} {}", row + 1, col + 1)));
    assert!(Reader::new().tour(text.as_bytes(), None).unwrap_err().to_string().contains("the board's size"));
    let closed = Reader::new().tour("2,2\n1,2\n1,1\n2,1\n2,2".as_bytes(), None).unwrap();
    let request = gridleap::tour::Request::new(closed.board, "wazir".parse().unwrap());
    assert_eq!(request.check(&closed.attempt).unwrap().start, gridleap::Cell::new(1, 1));
}

#[test]
fn antennas_are_the_same_under_any_header() {
    let read = |text: &str| text::read_antenna_list(text.as_bytes(), size(4, 9));
    for text in [
        "# freq,col,row\na,2,1\na,4,1",
        "# freq,x,y\na,2,1\na,4,1",
        "# x y\na 2 1\na 4 1",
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
