//! Adds a rule from outside the library: `cargo run --example x_sums`.
//!
//! In X-sums, a clue beside a row or column is the sum of its first X digits, where X is the first
//! of them. This file says what that means, what it rules out, and how it is worded and drawn.
//! Reading, solving, proof, hints and pictures come free.

use hyper_sudoku::plugin::*;
use hyper_sudoku::{Error, Puzzle, Size, Solver, Trace, render, verify};

struct XSum;

const ABOUT: About = About::new("x-sum", "X-sum", Rating::tenths(26))
    .summary("the few ways in which a clue's first digits can make it")
    .lesson("Try each first digit, and list the digits that could follow it.\n\nWhat is in none of those ways goes.");

impl Rule for XSum {
    fn id(&self) -> &'static str {
        ABOUT.id
    }

    /// Its `cells` are the whole line, starting at the clue.
    fn keys(&self) -> Keys {
        Keys { cells: Cells::Directed, value: Value::Required, ..Keys::NONE }
    }

    fn check(&self, clue: &Constraint, setting: Setting) -> Result<(), Error> {
        let (size, cells) = (setting.size, clue.cells());
        let (rows, columns): (Vec<_>, Vec<_>) = cells.iter().map(|&cell| size.locate(cell)).unzip();
        let is_straight = [rows, columns].iter().any(|own| own.iter().all(|&line| line == own[0]));
        let is_joined = cells.windows(2).all(|pair| size.neighbours(pair[0]).contains(pair[1]));
        match is_straight && is_joined && cells.len() == size.side() {
            true => Ok(()),
            false => {
                Err(Error::impossible_constraint(text!("it needs a whole row or column, in order")))
            }
        }
    }

    fn holds(&self, clue: &Constraint, digits: &[Option<u8>]) -> bool {
        let Some(count) = digits[0] else { return true };
        let sum: Option<u16> = digits[..count.into()].iter().map(|own| own.map(u16::from)).sum();
        sum.is_none() || sum == clue.value()
    }

    fn narrow(&self, clue: &Constraint, line: &mut Narrowing) {
        let ways = ways(clue, line);
        for (at, candidates) in line.candidates.iter_mut().enumerate() {
            // A cell beyond the sum can hold any digit that is not in it.
            let allowed = |way: &Vec<Digit>| match way.get(at) {
                Some(&digit) => DigitSet::of(digit),
                None => *candidates - way.iter().copied().collect(),
            };
            *candidates = ways.iter().map(allowed).collect();
        }
    }

    fn technique(&self) -> Option<&'static About> {
        Some(&ABOUT)
    }

    fn tell(&self, clue: &Constraint, known: &Narrowing, at: usize, lost: DigitSet) -> Text {
        let mut sums = ways(clue, known);
        sums.iter_mut().for_each(|way| way[1..].sort_unstable());
        sums.sort_unstable();
        sums.dedup();
        let sums = any_of(sums.into_iter().map(|way| joined(way, "+")));
        let (cell, left) = (clue.cells()[at], known.setting.size.digits() - lost);
        let outcome = match left.len() < lost.len() {
            true => text!("{cell} is {left}", cell, left = any_of(left)),
            false => text!("{cell} is not {lost}", cell, lost = any_of(lost)),
        };
        text!(
            "{name} can only be {sums}, with X first. So {outcome}.",
            name = self.name(clue),
            sums,
            outcome
        )
    }

    fn title(&self, _: Setting) -> Text {
        text!("X-Sums")
    }

    fn statement(&self, _: &Constraint) -> Text {
        text!("A clue is the sum of the first X digits beside it, where X is the first of them.")
    }

    fn name(&self, clue: &Constraint) -> Text {
        let (total, first) = (clue.value().map(usize::from), clue.cells()[0]);
        text!("the X-sum {total} from {first}", total, first)
    }

    fn draw(&self, clue: &Constraint, _: Size) -> Vec<Shape> {
        let label = clue.value().unwrap_or_default().to_string();
        vec![Shape::Clue { first: clue.cells()[0], second: clue.cells()[1], label }]
    }
}

/// Every run of different candidates from the start of the line that makes the clue.
fn ways(clue: &Constraint, line: &Narrowing) -> Vec<Vec<Digit>> {
    let total = clue.value().unwrap_or_default();
    let mut begun: Vec<_> = line.candidates[0].iter().map(|first| vec![first]).collect();
    let mut whole = Vec::new();
    while let Some(way) = begun.pop() {
        let sum: u16 = way.iter().map(|digit| u16::from(digit.value())).sum();
        if way.len() == usize::from(way[0].value()) {
            whole.extend((sum == total).then_some(way));
        } else if sum < total {
            let unused = line.candidates[way.len()] - way.iter().copied().collect();
            begun.extend(unused.iter().map(|next| [&way[..], &[next]].concat()));
        }
    }
    whole
}

const PUZZLE: &str = r#"{"givens": "....................................", "constraints": [
    {"type": "x-sum", "value": 20, "cells": ["r4c1", "r4c2", "r4c3", "r4c4", "r4c5", "r4c6"]},
    {"type": "x-sum", "value": 5, "cells": ["r1c1", "r2c1", "r3c1", "r4c1", "r5c1", "r6c1"]},
    {"type": "x-sum", "value": 10, "cells": ["r1c3", "r2c3", "r3c3", "r4c3", "r5c3", "r6c3"]},
    {"type": "x-sum", "value": 18, "cells": ["r1c4", "r2c4", "r3c4", "r4c4", "r5c4", "r6c4"]},
    {"type": "x-sum", "value": 13, "cells": ["r1c6", "r2c6", "r3c6", "r4c6", "r5c6", "r6c6"]}]}"#;

fn explain() -> Result<Trace, Error> {
    register(&XSum);
    Solver::new().explain(&PUZZLE.parse::<Puzzle>()?)
}

fn main() -> Result<(), Error> {
    let trace = explain()?;
    println!("{}", render::Walkthrough::new(&trace).text(render::Ink::Plain)?);
    println!("{} steps proved", verify(&trace)?.proved);
    Ok(())
}

#[test]
fn the_puzzle_is_solved_explained_proved_and_drawn() {
    let trace = explain().unwrap();
    assert_eq!(trace.solution.as_deref(), Some("264513351426613254542631435162126345"));
    assert!(trace.steps.iter().any(|step| step.text.contains("can only be 2+3,")));
    let saved: Trace = serde_json::to_string(&trace).unwrap().parse().unwrap();
    assert_eq!(saved, trace);
    assert_eq!(verify(&saved).unwrap().proved, trace.steps.len());

    let picture = render::puzzle_svg(&trace.puzzle);
    assert!(picture.contains("X-Sums") && picture.contains(">18<"), "{picture}");

    // Singles finish this puzzle. Without the one that reads a clue, the rule's own steps do that work.
    let solver = Solver::new().only(["x-sum", "naked-single", "hidden-single"]).unwrap();
    let trace = solver.explain(&trace.puzzle).unwrap();
    assert!(trace.steps.iter().any(|step| step.technique == "x-sum"));
    verify(&trace).unwrap();
    assert!(solver.lesson("x-sum", Default::default()).unwrap().lesson.starts_with("Try each"));
}

#[test]
fn a_clue_that_is_not_on_a_whole_line_is_refused() {
    register(&XSum);
    let error = PUZZLE.replace(r#", "r6c1""#, "").parse::<Puzzle>().unwrap_err().to_string();
    assert!(error.ends_with("constraint 2 (x-sum): it needs a whole row or column, in order"));
}
