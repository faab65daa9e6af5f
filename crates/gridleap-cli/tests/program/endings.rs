//! Every way to end: the status, the message, and what is left on the disk.

use std::fs;

use crate::shell;

#[test]
fn each_ending_has_its_status_and_names_its_cause() {
    let cases = [
        ("tour 999999999 --closed --cell-at 1", 1, "colour"),
        ("tour hex:3 --piece knight", 2, "hex"),
        ("tour hex:3 --wrap torus", 2, "hex"),
        ("tour hex:2049", 2, "2048"),
        ("tour 5 --hex", 2, "hex:5"),
        ("tour 5 --style line", 2, "picture"),
        ("puzzle 5 --rikudo", 2, "hex:4"),
        ("puzzle 5 --title 数独 -o book.pdf", 2, "has no '数'"),
        ("puzzle 5 --title שלום -o book.pdf", 2, "right to left"),
        ("puzzle 5 --paper 6x9 -o book.pdf", 2, "unit"),
        ("puzzle 9 --piece hidato --count 24 --per-page 24 --paper a5 -o book.pdf", 2, "--per-page"),
        ("book 3x3mR:1c5c9 -o book.pdf", 1, "line 1: one solution has"),
        ("book 3x3mO:1_3g -o book.pdf", 1, "no solution"),
        ("book same.pdf -o ./same.pdf", 2, "the same file"),
        ("tour 0", 2, "4294967295"),
        ("tour 4294967296 --cell-at 1", 2, "4294967296"),
        ("tour 1e9", 2, "--window"),
        ("tour 1e9 -o big.png", 2, "--window"),
        ("tour 8 --cell-at 65", 2, "64"),
        ("tour 8 --cell-at -1", 2, "-1"),
        ("tour 8 --steps 9..3", 2, "backward"),
        ("tour 8 --window 7,7:3", 2, "2x2"),
        ("tour 8 --start 9,1", 2, "9,1"),
        ("tour 8 --start a1 --end a1", 2, "--closed"),
        ("tour 8 --piece zebar", 2, "did you mean zebra"),
        ("tour 8 --piece 1,1001", 2, "1000"),
        ("tour 12 --piece pen --method tiles", 2, "blocks"),
        ("tour 5000 --method backtrack --cell-at 1", 2, "16777216"),
        ("tour 8 --format grid -o tour.csv", 2, "contradicts"),
        ("tour 8 -o nowhere/tour.txt", 2, "nowhere"),
        ("tour --board missing.txt", 2, "missing.txt"),
        ("check /dev/zero", 2, "not text"),
        ("antinodes /dev/zero", 2, "not text"),
        ("spiral cell 1e100000", 2, "100000"),
        ("spiral cell 1 --shape hex --first up", 2, "hex"),
        ("spiral number -1,0 --shape corner", 2, "quadrant"),
        ("spiral ulam 10002 -o ulam.png", 2, "10001"),
        ("spiral grid 1e6", 2, "2^36"),
        ("tour 60 --piece pen --closed --method warnsdorff", 3, "step"),
        ("count 10 --closed --memory-limit 20M", 3, "--memory-limit"),
        ("tour 2000 --piece 0,1+700,700 --cell-at 1 --time-limit 0.01", 3, "--time-limit"),
        ("count 9x10 --time-limit 0.01", 3, "--time-limit"),
        ("count 40", 3, "years or more"),
        ("count 12 --closed", 3, "out of reach: a sweep would need roughly"),
        ("tour 5 --method backtrack --trace ./same.gif -o same.gif", 2, "the same file"),
        ("tour 4 --why same.svg -o ./same.svg", 2, "the same file"),
        ("tour 4 --proof new -o new/model.opb", 2, "the same file"),
        ("tour 6 --piece pen --start 1,1 --method naive", 0, "note: tried 63589 numbers"),
        ("tour 5 --start 3,3 --method naive --format json | tee /dev/stderr | gridleap check", 0, r#""tried":"35373""#),
        ("tour 3x5 --method naive --format json", 1, r#""tried":"5343""#),
        ("tour 8 --piece pen --start 1,3 --method warnsdorff --format json", 3, r#""tried":"56""#),
        ("check <<END\n1 2 3 1 2 3\n4 5 6 4 5 6\nEND", 2, "again and again"),
        ("count 4 --estimate", 1, "no tour"),
        ("count 20 --estimate --time-limit 0.001", 3, "time limit"),
        ("count 6 --estimate --closed --symmetry half", 2, "--symmetry"),
        ("count 1x1..4000000000 --time-limit 0.1 > /dev/null", 3, "time limit"),
        ("count 8..5", 2, "5..8"),
        ("count 3..4x5..6", 2, "one side"),
        ("count 1e3..5", 2, "one side"),
        ("tour 5..8", 2, "table of counts"),
        ("count 3x3..5 --closed --format json >&2", 0, r#""rows":3,"cols":5,"count":"0""#),
        ("count 21 --estimate", 2, "400 cells"),
        ("count 1x399..401 --piece wazir --estimate -o kept.txt; cat kept.txt >&2; rm kept.txt", 0, "400 about 2e0"),
        ("tour 5 -o tour.xlsx", 2, ".xlsx"),
        ("puzzle 8 --piece hidato --level hard --count 10000 --time-limit 1", 3, "of 10000 puzzles, the time limit"),
        ("spiral walk --max-steps 2015", 3, "--max-steps"),
        ("spiral walk --max-steps 2016", 0, "2084"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (arguments, status, word) in cases {
        let (exit, printed) = shell(folder.path(), &format!("gridleap {arguments}"));
        assert!(exit == status && printed.contains(word), "{arguments}: exit {exit}, {printed}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in
        ["tour 200000", "tour 200000 --format moves", "tour 8 --all", "spiral order 1e5", "spiral grid 1e5"]
    {
        let line = format!("(gridleap {arguments}; echo $? > status) | head -c 1 > /dev/null; cat status");
        assert_eq!(shell(folder.path(), &line), (0, "0\n".into()), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_exit_2() {
    for line in ["gridleap tour 8 -o /dev/full", "gridleap tour 3000 > /dev/full", "gridleap count 5 > /dev/full"] {
        let (exit, printed) = shell(&std::env::temp_dir(), line);
        assert!(exit == 2 && printed.contains("cannot be written"), "{line}: {printed}");
    }
}

#[test]
fn an_old_file_outlives_a_failure_and_an_interrupt() {
    let folder = tempfile::tempdir().unwrap();
    let script = "echo old > out.txt; ln -s out.txt link
        gridleap tour 7 --closed -o out.txt 2> /dev/null
        (ulimit -f 8; gridleap tour 300 -o out.txt 2> /dev/null; echo $?)
        gridleap tour 100000 -o out.txt &
        until ls .gridleap-* > /dev/null 2>&1; do sleep 0.02; done
        { kill $!; wait; } 2> /dev/null
        cat out.txt; ls -A
        gridleap count 5 -o link; cat out.txt";
    assert_eq!(shell(folder.path(), script).1, "2\nold\nlink\nout.txt\n1728\n");
}

#[test]
fn an_input_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    shell(folder.path(), "printf '1 .\\n. .\\n' > b.txt; ln -s b.txt soft; ln b.txt hard; mkdir sub");
    for line in [
        "tour --piece king --board b.txt -o b.txt",
        "tour --piece king --board - -o b.txt < b.txt",
        "count --board soft -o sub/../b.txt",
        "check b.txt -o hard",
        "hint b.txt -o soft",
        "antinodes b.txt -o ./b.txt",
        "spiral tap b.txt -o b.txt",
    ] {
        let (exit, printed) = shell(folder.path(), &format!("gridleap {line}"));
        assert!(exit == 2 && printed.contains("the same file"), "{line}: {printed}");
    }
    assert_eq!(fs::read(folder.path().join("b.txt")).unwrap(), b"1 .\n. .\n");
    assert_eq!(shell(folder.path(), "gridleap tour 5 -o /dev/null").0, 0);
}

#[test]
fn a_folder_holds_the_proof_of_the_last_run_or_none() {
    let script = "gridleap tour 4 --proof p 2> /dev/null; cp -r p first
        (ulimit -f 20; gridleap tour 13 --piece zebra --proof p 2> /dev/null; echo $?)
        diff -r p first
        mv p/proof.pbp kept; mkdir p/proof.pbp; gridleap tour 3 --proof p 2> /dev/null; echo $?
        rmdir p/proof.pbp; mv kept p/proof.pbp; diff -r p first
        gridleap tour 5 --proof p > /dev/null 2>&1; ls -A p";
    assert_eq!(shell(tempfile::tempdir().unwrap().path(), script).1, "2\n2\nmodel.opb.old\nproof.pbp.old\n");
}

#[test]
fn zeros_that_were_taken_for_holes_show_in_the_first_line() {
    let script =
        "printf '...\\n.#.\\n...\\n' | gridleap tour --board - --format npy 2> /dev/null | gridleap check | head -1";
    assert_eq!(shell(&std::env::temp_dir(), script).1, "valid closed tour with 1 hole, where the array has a 0\n");
}

#[test]
fn a_no_outlives_a_closed_pipe() {
    let script = "printf '1 2\\n3 4\\n' > bad.txt; mkfifo gone
        (read line < gone; gridleap check bad.txt --format json 2> /dev/null; echo $? > status) | (exec <&-; echo > gone)
        cat status";
    assert_eq!(shell(tempfile::tempdir().unwrap().path(), script).1, "1\n");
}

#[test]
fn a_file_s_own_holes_count_beside_a_size_but_not_beside_a_board() {
    // Beside a size, the 0 of an array is no hole, and may be the first step or a cell not yet visited.
    let script = "printf '...\\n...\\n...\\n' > full.txt; printf '...\\n.#.\\n...\\n' > ring.txt
        for format in grid npy json; do
            gridleap tour --board ring.txt --format $format > tour 2> /dev/null
            for board in '--size 3' '--board ring.txt' '--board full.txt' '--size 3x4'; do
                gridleap check tour $board > /dev/null 2>&1; printf $?
            done
        done";
    assert_eq!(shell(tempfile::tempdir().unwrap().path(), script).1, "001120210011");
}

#[test]
#[cfg(target_os = "linux")]
fn a_cap_on_memory_ends_with_a_message() {
    let folder = tempfile::tempdir().unwrap();
    for (line, status) in [
        ("gridleap count 8 --memory-limit 8G", 3),
        ("gridleap tour 8192 --format npy | gridleap check", 2),
        ("head -c 40000000 /dev/zero | tr '\\0' , | gridleap tour --board -", 2),
        ("yes '1 2 3 4 5' | head -3000000 | gridleap check", 2),
        ("yes $(printf %4000s | tr ' ' a) | head -4000 | gridleap antinodes -", 2),
        ("yes ........ | head -c 300000000 | gridleap antinodes -", 2),
        (r#"(echo '{"moves":['; yes '[1,1],' | head -40000000) | gridleap check"#, 2),
        (r#"(echo '{"grid":['; yes '[1],' | head -40000000) | gridleap check"#, 2),
        ("gridleap spiral walk --piece wazir --max-steps 1e7 -o walk.png", 2),
    ] {
        let (exit, printed) = shell(folder.path(), &format!("ulimit -v 200000; {line}"));
        assert!(exit == status && printed.contains("memory"), "{line}: exit {exit}, {printed}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn odd_games_and_puzzles_get_an_answer_or_a_refusal() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("gridleap tour 3x4 --format moves > m; head -1 m | cat m - | gridleap hint --size 3x4", 1, "not a valid"),
        ("gridleap tour 8 --start 1,2 --steps 1..5 | gridleap hint --size 8", 0, "winnable"),
        ("printf 'row,col\\n1,2\\n' | gridleap hint --size 1x2 --piece wazir", 0, "winnable"),
        ("echo 1,1 1,2 | gridleap hint --size 2x3 --piece wazir --closed --via 1,3 --via 2,2", 0, "winnable"),
        ("gridleap puzzle 6 --symmetry half", 2, "cannot show a symmetry"),
        ("gridleap puzzle 5 --zip --wrap torus --count 9", 0, "+---+"),
    ];
    for (line, status, words) in cases {
        let (exit, printed) = shell(folder.path(), line);
        assert!(exit == status && printed.contains(words), "{line}: {printed}");
    }
}
