//! A pivot cell that sees two pincers.

use hyper_sudoku::plugin::*;

pub(crate) struct XyWing;
pub(crate) struct XyzWing;

impl Technique for XyWing {
    const ABOUT: About = About::new("xy-wing", "XY-wing", Rating::tenths(42))
        .summary("a two-candidate cell that forces one digit into either of two others")
        .lesson(
            "A pivot cell is X or Y. It sees two pincers: one is X or Z, the other Y or Z. \
             Whichever digit the pivot takes, one pincer is left with Z. So a cell that sees both \
             pincers cannot be Z.\n\n\
             Look among the cells with two candidates for three that share three digits.",
        )
        .example(
            ".4....6........93.........1...9..........5.......674.....5......6.23...4........9",
        );

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        find(grid, found, Self::ABOUT.rating, 2);
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        explain(step, words)
    }
}

impl Technique for XyzWing {
    const ABOUT: About = About::new("xyz-wing", "XYZ-wing", Rating::tenths(44))
        .summary("three cells, one of which must hold a certain digit")
        .lesson(
            "A pivot cell is X, Y or Z. It sees two pincers: one is X or Z, the other Y or Z. \
             Either the pivot is Z, or it leaves a pincer with Z. So a cell that sees all three \
             cannot be Z.\n\n\
             It is an XY-wing whose pivot has a third candidate, so it reaches fewer cells.",
        )
        .example(
            "...97.........3.14.......79...5.......3......8..4.2....6..5.....9......7.....9...",
        );

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        find(grid, found, Self::ABOUT.rating, 3);
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        explain(step, words)
    }
}

fn find<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
    rating: Rating,
    pivot_candidates: usize,
) {
    let (rules, pairs) = (grid.rules(), grid.cells_with_candidates(2));
    for pivot in grid.cells_with_candidates(pivot_candidates) {
        let own = grid.candidates(pivot);
        let pincers = (pairs & rules.peers(pivot)).filter(|cell| {
            let digits = grid.candidates(cell);
            digits != own && (digits | own).has_at_most(3)
        });
        for (one, other) in
            pincers.iter().flat_map(|one| pincers.after(one).iter().map(move |other| (one, other)))
        {
            let (first, second) = (grid.candidates(one), grid.candidates(other));
            let Some(digit) = (first & second).single().filter(|_| (first ^ second).is_within(own))
            else {
                continue;
            };
            let holders = CellSet::of(pivot).with(one).with(other) & grid.places(digit);
            let targets = grid.seen_by(holders, digit);
            if !targets.is_empty() {
                found.push(
                    Deduction::new(rating)
                        .citing([pivot, one, other].map(Premise::Cell))
                        .removing(targets, digit),
                );
            }
        }
    }
}

fn explain(step: &Deduction, words: &Words) -> String {
    let &[Premise::Cell(pivot), Premise::Cell(one), Premise::Cell(other)] = step.premises() else {
        unreachable!("a wing cites its pivot and pincers")
    };
    let (grid, digit) = (words.grid(), step.eliminations()[0].digit);
    let case = |pincer: Cell| {
        let taken = grid.candidates(pincer).without(digit);
        let part = |cell, digits| Part { cells: CellSet::of(cell), digits };
        words.show_weak_link(part(pivot, taken), part(pincer, taken));
        words.show_strong_link(part(pincer, taken), part(pincer, DigitSet::of(digit)));
        format!(
            "If it is {}, then {} ({}) is {}{}.",
            words.digits(taken),
            words.cell(pincer),
            words.any_digit(grid.candidates(pincer)),
            words.digit(digit),
            words.via([(CellSet::of(pivot), CellSet::of(pincer))])
        )
    };
    let holders = step.cited_cells() & grid.places(digit);
    let [first, second] = [one, other].map(|pincer| Part {
        cells: CellSet::of(pivot),
        digits: grid.candidates(pincer).without(digit),
    });
    if !holders.contains(pivot) {
        words.show_strong_link(first, second);
    }
    format!(
        "{} is {}. {} {} So {} is {}. {}",
        words.cell(pivot),
        words.any_digit(grid.candidates(pivot)),
        case(one),
        case(other),
        words.any_cell(holders),
        words.digit(digit),
        words.remove_seeing(step, holders)
    )
}
