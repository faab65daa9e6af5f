//! Each step of an explanation can be checked on the board, is short, and is the easiest that there is.

use std::collections::BTreeSet;

use fastrand::Rng;
use gridleap::tour::{Deduction, Entry, Explanation, Kind, Level, NextStep, Outcome, Request};
use gridleap::{Board, Cell, Control, Piece};

use crate::naive::{Puzzle, size};
use crate::player;
use crate::sweeps::scaled;

/// Panics on words that are too long to follow.
pub fn assert_is_short(words: &str) {
    assert!(
        words.split(". ").all(|sentence| sentence.split(' ').count() - sentence.matches('(').count() <= 40),
        "{words}"
    );
    assert!(words.matches('(').count() <= 8, "{words}");
}

/// The deductions, each checked by a player who knows only the rules.
fn checked(request: &Request) -> (Level, Vec<Deduction>) {
    let explanation = request.explain(&Control::new()).unwrap().found().unwrap();
    let Explanation::Unique { level, deductions, is_whole, .. } = explanation else { panic!("{request:?}") };
    assert_eq!(player::follow(&Puzzle::of(request), &deductions), is_whole, "{request:?}");
    for deduction in deductions.iter().flat_map(|deduction| deduction.chain.iter().chain([deduction])) {
        assert_is_short(&deduction.to_string());
    }
    let hardest = deductions.iter().map(|deduction| deduction.level).max().unwrap_or(Level::Easy);
    assert_eq!(level, if is_whole { hardest } else { Level::Beyond });
    (level, deductions)
}

fn steps_of(deductions: &[Deduction], level: Level) -> impl Iterator<Item = &[Deduction]> {
    let steps = deductions.split_inclusive(Deduction::writes);
    steps.filter(move |step| step.iter().map(|deduction| deduction.level).max() == Some(level))
}

fn make(kind: &str, side: u32, level: Level, seed: u64, hides_ends: bool) -> Request {
    let setter = match kind {
        "honeycomb" => Request::new(Board::hexagon(side).unwrap(), Piece::hex()).seed(seed).setter(),
        "rikudo" => Request::new(Board::hexagon(side).unwrap(), Piece::hex()).seed(seed).setter().kind(Kind::Rikudo),
        "zip" => Request::new(size(side, side), Piece::wazir()).seed(seed).setter().kind(Kind::Zip),
        piece => Request::new(size(side, side), piece.parse().unwrap()).seed(seed).setter(),
    };
    let setter = setter.level(level).hide_ends(hides_ends);
    setter.make(1, &Control::new()).unwrap().found().unwrap().remove(0).request
}

#[test]
fn hard_and_expert_puzzles_are_so_several_times_in_short_steps_that_a_player_can_check() {
    let mut rules = BTreeSet::new();
    for seed in 0..u64::from(scaled(20)) {
        for (kind, side) in
            [("hidato", 7), ("numbrix", 7), ("knight", 6), ("pen", 6), ("zip", 6), ("honeycomb", 4), ("rikudo", 4)]
        {
            let (level, hard) = checked(&make(kind, side, Level::Hard, seed, seed % 2 == 1));
            assert!(level == Level::Hard && steps_of(&hard, level).count() >= 3, "{kind} {seed}");
            assert!(steps_of(&hard, level).all(|step| step.len() <= 4), "{kind} {seed}");

            let (level, expert) = checked(&make(kind, side, Level::Expert, seed, seed % 2 == 1));
            let has_what_if = |step: &&[Deduction]| step.iter().any(|deduction| deduction.rule == "what-if");
            assert!(
                level == Level::Expert && steps_of(&expert, level).filter(has_what_if).count() >= 2,
                "{kind} {seed}"
            );
            assert!(expert.iter().all(|deduction| deduction.chain.len() <= 6));

            for deduction in hard.iter().chain(&expert) {
                let words = deduction.to_string();
                assert!(
                    ["knight", "pen"].contains(&kind) || !words.contains("leap") && !words.contains("tour"),
                    "{words}"
                );
                assert_eq!(
                    deduction.is_chequered,
                    words.contains("chequered") || deduction.chain.iter().any(|link| link.is_chequered)
                );
                rules.extend(deduction.chain.iter().chain([deduction]).map(|deduction| deduction.rule));
            }
        }
    }
    let documented = Vec::from_iter(include_str!("../data/rules.txt").lines());
    assert!(rules.iter().all(|rule| documented.contains(rule)) && rules.len() >= 14, "{rules:?}");
}

#[test]
fn explanations_agree_with_enumeration_on_boards_of_every_sort() {
    let rng = &mut Rng::with_seed(19);
    let mut seen = [0; 3];
    let mut beyond = 0;
    for round in 0..scaled(6000) {
        let puzzle = if round % 2 == 0 { Puzzle::random(rng) } else { Puzzle::mixed(rng) };
        // A loop that is drawn, and not numbered, has no start and no direction.
        let is_drawn = puzzle.symmetry.is_none() && puzzle.joins.is_empty() && puzzle.via.is_empty();
        let numberings = if is_drawn { puzzle.tours() } else { puzzle.numberings() };
        seen[numberings.len().min(2)] += 1;
        match (puzzle.request().explain(&Control::new()).unwrap(), &numberings[..]) {
            (Outcome::Impossible(_), []) => {}
            (Outcome::Found(_), [_]) => beyond += u32::from(checked(&puzzle.request()).0 == Level::Beyond),
            (Outcome::Found(Explanation::Ambiguous { cell, steps, .. }), [_, _, ..]) => {
                let occurs = |step: &u64| puzzle.numberings().iter().any(|path| path[*step as usize - 1] == cell);
                assert!(steps[0] != steps[1] && steps.iter().all(occurs), "{puzzle:?}");
            }
            (outcome, _) => panic!("{outcome:?}: {puzzle:?}"),
        }
    }
    assert!(seen.iter().all(|&count| count > scaled(200)) && 4 * beyond < seen[1], "{seen:?}, {beyond} beyond");
}

fn entries_of(deduction: &Deduction) -> impl Iterator<Item = Entry> {
    let number = deduction.placed.map(|(number, cell)| Entry::Number(number, cell));
    number.into_iter().chain(deduction.joined.iter().copied().map(Entry::Line))
}

#[test]
fn hints_alone_solve_a_puzzle_and_a_mistake_is_pointed_out() {
    for kind in ["hidato", "zip"] {
        let request = make(kind, 6, Level::Expert, 5, false);
        let tutor = request.tutor(&Control::new()).unwrap().found().unwrap();
        let hint = |entries: &[Entry]| {
            let step = request.next_step(entries, &Control::new()).unwrap().found().unwrap();
            assert_eq!(tutor.next_step(entries, &Control::new()).unwrap(), step);
            step
        };
        let mut entries = Vec::new();
        let mut told: Vec<Deduction> = Vec::new();
        while let NextStep::Step(step) = hint(&entries) {
            let before = told.len();
            for mut deduction in step {
                entries.extend(entries_of(&deduction));
                deduction.uses.iter_mut().for_each(|used| *used += before);
                told.push(deduction);
            }
        }
        assert!(hint(&entries) == NextStep::Solved && player::follow(&Puzzle::of(&request), &told));

        let wrong = told.iter().find(|deduction| !deduction.writes()).unwrap();
        let mistake = wrong
            .excluded
            .map_or_else(|| Entry::Line(wrong.ruled_out[0]), |(number, cell)| Entry::Number(number, cell));
        let off_board = Entry::Number(u64::MAX, Cell::new(u32::MAX, 9));
        assert_eq!(hint(&[entries[0], mistake, off_board]), NextStep::Mistake(mistake));
        assert_eq!(hint(&[off_board]), NextStep::Mistake(off_board));
    }
}

#[test]
fn a_hint_is_near_the_last_move() {
    let board = Board::new(size(1, 9)).with_steps([(1, Cell::new(0, 0)), (9, Cell::new(0, 8))]).unwrap();
    let request = Request::new(board, "numbrix".parse().unwrap());
    let [low, high] = [2, 8].map(|number| Entry::Number(number, Cell::new(0, number as u32 - 1)));
    for (entries, next) in [([low, high], 7), ([high, low], 3)] {
        let Some(NextStep::Step(step)) = request.next_step(&entries, &Control::new()).unwrap().found() else {
            panic!()
        };
        assert_eq!(step[0].placed.unwrap().0, next);
    }
}
