//! Adds a technique from outside the library: `cargo run --example plugin`.
//!
//! The technique is a small one, so that the parts stand out: a finder that cites its
//! premises, and the words for what it finds. Proof, pruning, hints and pictures come free.

use hyper_sudoku::plugin::*;
use hyper_sudoku::{Error, Solver, Trace, verify};

/// A house with two empty cells, one of which cannot take one of the two missing digits.
struct LastTwo;

impl Technique for LastTwo {
    const ABOUT: About = About::new("last-two", "Last two cells", Rating::tenths(11))
        .summary("a house with two empty cells, one of them closed to a digit");

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for digit in grid.rules().digits() {
            let houses = grid.houses_with_open_cells(2) & grid.houses_with_places(digit, 1);
            for house in houses & grid.rules().drawn_houses() {
                for cell in grid.places_in(house, digit) {
                    let step =
                        Deduction::new(Self::ABOUT.rating).citing([Premise::House(house, digit)]);
                    found.push(step.placing(Candidate { cell, digit }));
                }
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let (house, digit) = step.cited_houses().next().expect("the step cites a house");
        let place = story.grid().places_in(house, digit);
        let other = (story.rules().cells(house) & story.grid().open()) - place;
        let one = a_digit(digit);
        story.say(text!("{house} needs {one}, and {other} cannot take it.", house, one, other));
        story.say(text!("that leaves {place}.", place));
    }
}

fn explain() -> Result<Trace, Error> {
    Solver::new().with(LastTwo).explain(&include_str!("puzzle.txt").parse()?)
}

fn main() -> Result<(), Error> {
    let trace = explain()?;
    for step in trace.steps.iter().filter(|step| step.technique == LastTwo::ABOUT.id) {
        println!("{}. {}", step.name, step.text);
    }
    println!("{} steps proved", verify(&trace)?.proved);
    Ok(())
}

#[test]
fn the_plug_in_is_used_graded_and_proved() {
    let trace = explain().unwrap();
    let own: Vec<_> = trace.steps.iter().filter(|step| step.technique == "last-two").collect();
    assert!(own[0].text.contains("cannot take it"));
    assert_eq!(trace.grade.as_ref().unwrap().techniques["last-two"], own.len());
    assert_eq!(verify(&trace).unwrap().proved, trace.steps.len());
}
