//! Fits the weights in `src/grade/minutes.rs` to players' times, and cross-validates them.
//!
//! ```text
//! cargo run --release --features fitting --example fit_minutes -- TIMES
//! ```
//!
//! Each line of `TIMES` has a classic puzzle first and the players' mean seconds last, with tabs
//! between the fields.

use std::error::Error;

use hyper_sudoku::{Puzzle, Solver, Variant};

const FOLDS: usize = 10;
const TERMS: usize = 3;

struct Sample {
    terms: [f64; TERMS],
    log_seconds: f64,
    /// What `hyper grade` says now.
    minutes: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: fit_minutes TIMES")?;
    let solver = Solver::new();
    let text = std::fs::read_to_string(path)?;
    let samples: Vec<_> = text.lines().map(|line| read(&solver, line)).collect::<Result<_, _>>()?;

    let folds: Vec<_> = (0..FOLDS)
        .map(|fold| {
            fit(samples
                .iter()
                .enumerate()
                .filter(|(at, _)| at % FOLDS != fold)
                .map(|(_, sample)| sample))
        })
        .collect();
    let predict = |(at, sample): (usize, &Sample)| {
        sample.terms.iter().zip(folds[at % FOLDS]).map(|(term, weight)| term * weight).sum()
    };
    let held_out: Vec<f64> = samples.iter().enumerate().map(predict).collect();
    let measured: Vec<_> = samples.iter().map(|sample| sample.log_seconds).collect();
    let shipped: Vec<_> = samples.iter().map(|sample| sample.minutes).collect();
    let mut errors: Vec<_> =
        held_out.iter().zip(&measured).map(|(guess, truth)| (guess - truth).abs()).collect();
    errors.sort_by(f64::total_cmp);

    println!("puzzles: {}", samples.len());
    println!("weights: {:.3?}", fit(samples.iter()));
    println!("{FOLDS}-fold Spearman: {:.3}", spearman(&held_out, &measured));
    println!("{FOLDS}-fold median error: {:.0}%", errors[errors.len() / 2].exp_m1() * 100.0);
    println!("Spearman of the shipped minutes: {:.3}", spearman(&shipped, &measured));
    Ok(())
}

fn read(solver: &Solver, line: &str) -> Result<Sample, Box<dyn Error>> {
    let (grid, labels) = line.split_once('\t').ok_or("a line has no time")?;
    let seconds: f64 = labels.rsplit('\t').next().unwrap_or(labels).trim().parse()?;
    let puzzle = grid.parse::<Puzzle>()?.with_variant(Variant::Classic)?;
    Ok(Sample {
        terms: solver.time_terms(&puzzle)?,
        log_seconds: seconds.ln(),
        minutes: solver.grade(&puzzle)?.minutes,
    })
}

/// Least squares, by Gauss-Jordan elimination on the normal equations.
fn fit<'a>(samples: impl Iterator<Item = &'a Sample>) -> [f64; TERMS] {
    let mut rows = [[0.0; TERMS + 1]; TERMS];
    for sample in samples {
        for (row, term) in rows.iter_mut().zip(sample.terms) {
            let factors = sample.terms.into_iter().chain([sample.log_seconds]);
            row.iter_mut().zip(factors).for_each(|(sum, factor)| *sum += term * factor);
        }
    }
    for at in 0..TERMS {
        let pivot = rows[at].map(|value| value / rows[at][at]);
        rows = rows.map(|row| std::array::from_fn(|column| row[column] - row[at] * pivot[column]));
        rows[at] = pivot;
    }
    rows.map(|row| row[TERMS])
}

fn spearman(xs: &[f64], ys: &[f64]) -> f64 {
    // Ranks about their mean, with ties sharing one.
    let ranks = |values: &[f64]| -> Vec<f64> {
        let rank =
            |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let (xs, ys) = (ranks(xs), ranks(ys));
    let dot = |xs: &[f64], ys: &[f64]| xs.iter().zip(ys).map(|(x, y)| x * y).sum::<f64>();
    dot(&xs, &ys) / (dot(&xs, &xs) * dot(&ys, &ys)).sqrt()
}
