//! What a Killer step says of its sums must be so, by brute force on the position before it.

use std::collections::BTreeSet;

use hyper_sudoku::{Coord, Puzzle, Solver, Step};

use crate::common::{KINDS, after, bundled, easiest, puzzles};

struct Position {
    puzzle: Puzzle,
    /// The drawn houses and the cages.
    groups: Vec<Vec<Coord>>,
}

impl Position {
    fn see(&self, one: Coord, other: Coord) -> bool {
        self.groups.iter().any(|group| group.contains(&one) && group.contains(&other))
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
        let words: Vec<_> = ["+"].into_iter().chain(terms.split(' ')).collect();
        for term in words.chunks(2) {
            let (sign, cell) = (if term[0] == "+" { 1 } else { -1 }, term[1].parse().unwrap());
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

fn numbers(text: &str) -> Vec<i32> {
    text.replace('−', "-").split([' ', ',', '.']).filter_map(|word| word.parse().ok()).collect()
}

/// The steps of some solves, and everything on offer at a few of their positions.
fn steps_on_positions() -> Vec<(Position, Vec<Step>)> {
    let sums = Solver::new().only(["cage-combinations", "cage-must-hold", "rule-of-45"]).unwrap();
    let mut all = Vec::new();
    for puzzle in bundled("killer.jsonl").into_iter().chain(puzzles(KINDS[9], 1)) {
        let trace = easiest().explain(&puzzle).unwrap();
        let drawn = trace.houses.iter().filter(|(id, _)| !id.starts_with('h'));
        let cages = puzzle.cages().into_iter().map(|cage| cage.cells);
        let groups: Vec<_> = drawn.map(|(_, cells)| cells.clone()).chain(cages).collect();
        for at in 0..trace.steps.len() {
            let puzzle = after(&puzzle, &trace.steps[..at]);
            let mut steps = vec![trace.steps[at].clone()];
            if at % 15 == 5 {
                steps.extend(sums.unchecked_deductions(&puzzle));
            }
            all.push((Position { puzzle, groups: groups.clone() }, steps));
        }
    }
    all
}

#[test]
fn every_stated_bound_is_exact() {
    let mut checked = [0; 4];
    for (position, steps) in steps_on_positions() {
        for sentence in steps.iter().flat_map(|step| step.text.split(". ")) {
            let Some((start, claim)) = sentence.split_once(" would be ") else { continue };
            let Some((needed, verdict)) =
                claim.split_once(", but they ").or(claim.split_once(", which they "))
            else {
                continue;
            };
            let totals = position.totals(start.rsplit(", ").next().unwrap());
            let (least, most) = (*totals.first().unwrap(), *totals.last().unwrap());
            let needed = numbers(needed);
            let (kind, holds) = if verdict.starts_with("make at least") {
                (0, numbers(verdict) == [least] && needed.iter().all(|&own| own < least))
            } else if verdict.starts_with("make at most") {
                (1, numbers(verdict) == [most] && needed.iter().all(|&own| own > most))
            } else if verdict.starts_with("cannot make") {
                (2, needed.iter().all(|own| !totals.contains(own)))
            } else {
                (3, needed.iter().all(|own| totals.contains(own)))
            };
            assert!(holds, "{sentence}: they make {totals:?}");
            checked[kind] += 1;
        }
    }
    assert!(checked.iter().all(|&count| count > 20), "{checked:?}");
}

#[test]
fn the_combinations_left_are_those_listed_less_those_struck() {
    let sets = |text: &str| -> BTreeSet<String> {
        let is_set = |word: &&str| word.contains('+') && word.len() > 1;
        text.split([' ', ',', '.']).filter(is_set).map(String::from).collect()
    };
    let mut checked = 0;
    for step in steps_on_positions().iter().flat_map(|(_, steps)| steps) {
        let Some((argument, rest)) = step.text.split_once(" So it is ") else { continue };
        let (struck, listed): (Vec<_>, Vec<_>) =
            argument.split(". ").partition(|sentence| sentence.contains("which rules out"));
        let left = sets(rest.split(". ").next().unwrap());
        assert_eq!(&sets(&listed.join(" ")) - &sets(&struck.join(" ")), left, "{}", step.text);
        checked += 1;
    }
    assert!(checked > 50);
}
