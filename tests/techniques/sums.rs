//! What a Killer step says of its sums must be so, by brute force on the position before it.

use std::collections::BTreeSet;

use hyper_sudoku::{Coord, Puzzle, Solver, Step};

use crate::common::{KINDS, after, bundled, easiest, index, puzzles};

const TECHNIQUES: &str = "cage-notes cage-combinations cage-must-hold rule-of-45 split-cage parity \
    locked-in-cage cage-blocker joined-cages killer-pair killer-triple sum-bounds";

struct Position {
    puzzle: Puzzle,
    /// The drawn houses and the cages.
    groups: Vec<Vec<Coord>>,
    solution: String,
}

impl Position {
    fn see(&self, one: Coord, other: Coord) -> bool {
        self.groups.iter().any(|group| group.contains(&one) && group.contains(&other))
    }

    fn true_digit(&self, cell: Coord) -> u8 {
        self.solution.as_bytes()[index(&self.puzzle, cell)] - b'0'
    }

    fn true_total(&self, terms: &str) -> i32 {
        signed_cells(terms).map(|(sign, cell)| sign * i32::from(self.true_digit(cell))).sum()
    }

    fn candidates(&self, cell: Coord) -> Vec<u8> {
        let all = (1..=self.puzzle.size().side() as u8).collect();
        let mut digits = self.puzzle.notes().remove(&cell).unwrap_or(all);
        for &other in self.groups.iter().filter(|group| group.contains(&cell)).flatten() {
            let held = crate::common::digit_in(&self.puzzle, other);
            digits.retain(|&digit| Some(digit) != held);
        }
        digits
    }

    /// Every total that terms such as "r1c1 + r1c2 − r2c1" can make.
    fn totals(&self, terms: &str) -> BTreeSet<i32> {
        let mut ways: Vec<(Vec<(Coord, u8)>, i32)> = vec![(Vec::new(), 0)];
        for (sign, cell) in signed_cells(terms) {
            let digits = self.candidates(cell);
            let mut longer = Vec::new();
            for (filled, total) in &ways {
                for &digit in &digits {
                    if !filled.iter().any(|&(other, own)| own == digit && self.see(cell, other)) {
                        longer.push((
                            [&filled[..], &[(cell, digit)]].concat(),
                            total + sign * i32::from(digit),
                        ));
                    }
                }
            }
            ways = longer;
        }
        ways.into_iter().map(|(_, total)| total).collect()
    }
}

fn signed_cells(terms: &str) -> impl Iterator<Item = (i32, Coord)> {
    let signs = ["+"].into_iter().chain(terms.split(' ').skip(1).step_by(2));
    let cells = terms.split(' ').step_by(2).map(|cell| cell.parse().unwrap());
    signs.map(|sign| if sign == "+" { 1 } else { -1 }).zip(cells)
}

/// The steps of a solve, each with everything else on offer at some of their positions.
fn for_each_step(mut check: impl FnMut(&Position, &Step)) {
    let sums = Solver::new().only(TECHNIQUES.split(' ')).unwrap();
    for puzzle in bundled("killer.jsonl").into_iter().chain(puzzles(KINDS[9], 1)) {
        let trace = easiest().explain(&puzzle).unwrap();
        let drawn = trace.houses.iter().filter(|(id, _)| !id.starts_with('h'));
        let cages = puzzle.cages().into_iter().map(|cage| cage.cells);
        let groups: Vec<_> = drawn.map(|(_, cells)| cells.clone()).chain(cages).collect();
        for (at, step) in trace.steps.iter().enumerate() {
            let position = Position {
                puzzle: after(&puzzle, &trace.steps[..at]),
                groups: groups.clone(),
                solution: trace.solution.clone().unwrap(),
            };
            let mut steps = vec![step.clone()];
            if at % 15 == 5 {
                steps.extend(sums.unchecked_deductions(&position.puzzle));
            }
            // A what-if makes claims that are meant to be false.
            steps.retain(|step| step.lines.iter().all(|line| line.number.is_none()));
            steps.iter().for_each(|step| check(&position, step));
        }
    }
}

fn numbers(text: &str) -> Vec<i32> {
    let text = text.replace('−', "-");
    text.split([' ', ',', '.', ';']).filter_map(|word| word.parse().ok()).collect()
}

/// Each place where `link` follows terms such as "r1c1 + r1c2": those terms, and the words after it.
fn claims<'t>(text: &'t str, link: &str) -> Vec<(String, &'t str)> {
    let is_term = |word: &&str| ["+", "−"].contains(word) || word.parse::<Coord>().is_ok();
    let claim = |(at, _): (usize, _)| {
        let mut terms: Vec<_> = text[..at].split([' ', '\n']).rev().take_while(is_term).collect();
        terms.reverse();
        let rest = text[at + link.len()..].split(['.', ';']).next().unwrap();
        (!terms.is_empty()).then(|| (terms.join(" "), rest))
    };
    text.match_indices(link).filter_map(claim).collect()
}

#[test]
fn every_equation_holds_in_the_solution() {
    let mut checked = 0;
    for_each_step(|position, step| {
        let equations = claims(&step.text, " = ").into_iter();
        for (terms, rest) in equations.filter(|_| step.technique != "cage-last-cell") {
            assert_eq!(position.true_total(&terms), numbers(rest)[0], "{}", step.text);
            checked += 1;
        }
    });
    assert!(checked > 1000, "{checked}");
}

#[test]
fn every_bound_that_is_argued_from_is_exact() {
    let mut checked = [0; 2];
    for_each_step(|position, step| {
        for (kind, link) in [" is at least ", " is at most "].into_iter().enumerate() {
            // What follows "so" is a conclusion, which the prover checks.
            let reasons = step.text.split(". ").map(|own| own.split(", so ").next().unwrap());
            for (terms, rest) in reasons.flat_map(|reason| claims(reason, link)) {
                let totals = position.totals(&terms);
                let bound = [totals.first(), totals.last()][kind].copied();
                assert_eq!(bound, Some(numbers(rest)[0]), "{}", step.text);
                checked[kind] += 1;
            }
        }
    });
    assert!(checked.iter().all(|&count| count > 20), "{checked:?}");
}

#[test]
fn a_total_that_cannot_be_made_is_told_from_one_that_repeats_a_digit() {
    let mut checked = [0; 2];
    for_each_step(|position, step| {
        for (terms, rest) in claims(&step.text, " would be ") {
            let (needed, verdict) = rest.split_once(", which they ").unwrap();
            let (totals, repeats) = (position.totals(&terms), verdict != "cannot make");
            let holds = numbers(needed).iter().all(|own| totals.contains(own) == repeats);
            assert!(holds, "{}: they make {totals:?}", step.text);
            checked[usize::from(repeats)] += 1;
        }
    });
    assert!(checked.iter().all(|&count| count > 20), "{checked:?}");
}

#[test]
fn the_true_combination_is_always_left_and_the_words_list_what_the_data_has() {
    let mut checked = 0;
    for_each_step(|position, step| {
        for note in &step.combinations {
            let mut truth: Vec<_> =
                note.cells.iter().map(|&cell| position.true_digit(cell)).collect();
            truth.sort_unstable();
            assert!(note.left.contains(&truth) && !note.struck.contains(&truth), "{}", step.text);
            for set in note.left.iter().chain(&note.struck) {
                assert_eq!(set.iter().map(|&digit| i32::from(digit)).sum::<i32>(), note.sum);
                let digits: Vec<_> = set.iter().map(u8::to_string).collect();
                let is_said = step.text.contains(&format!("{{{}}}", digits.join(",")));
                assert!(is_said || step.technique == "cage-notes", "{set:?}: {}", step.text);
            }
            checked += 1;
        }
    });
    assert!(checked > 500, "{checked}");
}
