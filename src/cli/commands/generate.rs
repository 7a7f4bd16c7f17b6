use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use hyper_sudoku::input::Reader;
use hyper_sudoku::{Generator, Level, Puzzle, Series, Size, Symmetry, Variant};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::batch;
use crate::options::{Rules, Shared, TextOrJson, named, range};
use crate::output::{Failure, Output, Report};
use crate::source::Source;

/// Make new puzzles, one a line
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper generate --count 10 --level medium --symmetry rotational
  hyper generate --count 20 --level easy,medium,hard
  hyper generate --clues 30-36 --minutes 2-3.5
  hyper generate --needs x-wing --seed 7
  hyper generate --needs x-wing --drill
  hyper generate --variant hyper --jigsaw
  hyper generate --variant killer")]
pub struct Generate {
    /// How many different puzzles, of each level if several are named
    #[arg(long, short = 'n', default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// Exactly this level, or each of these in rising order [default: any up to expert]
    #[arg(long, value_name = "LEVEL,...", value_delimiter = ',', value_parser = named(Level::ALL))]
    level: Vec<Level>,
    /// How many givens
    #[arg(long, value_name = "A-B", value_parser = range::<usize>)]
    clues: Option<RangeInclusive<usize>>,
    /// How long a typical player takes
    #[arg(long, value_name = "A-B", value_parser = range::<f64>)]
    minutes: Option<RangeInclusive<f64>>,
    /// The default explanation uses these techniques
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    needs: Vec<String>,
    /// Give the position where the --needs technique is the next move
    #[arg(long, requires = "needs")]
    drill: bool,
    /// The pattern of the givens and cages
    #[arg(long, default_value = "none", value_parser = named(Symmetry::ALL))]
    symmetry: Symmetry,
    /// Cells in a row: 4, 6, 9 or 16
    #[arg(long, default_value = "9", value_parser = size)]
    size: Size,
    /// Make Killers, on any rules; `--variant killer` implies it
    #[arg(long)]
    cages: bool,
    /// Make jigsaws, each with new regions, on any rules
    #[arg(long)]
    jigsaw: bool,
    /// Take the size, the variant, the regions and the extra houses from this puzzle
    #[arg(long, value_name = "INPUT", conflicts_with = "size")]
    layout: Option<PathBuf>,
    /// Text is the bare grid, but a drill, or a puzzle with cages or houses of its own, is always puzzle JSON
    #[arg(long, short, default_value = "text")]
    format: TextOrJson,
}

fn size(side: &str) -> Result<Size, &'static str> {
    side.parse().ok().and_then(Size::from_side).ok_or("expected 4, 6, 9 or 16")
}

impl Generate {
    pub fn run(mut self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        let any_level = self.generator(shared, output)?;
        self.level.sort_unstable();
        self.level.dedup();
        let mut generators: Vec<_> =
            self.level.iter().map(|&level| any_level.clone().level(level)).collect();
        if generators.is_empty() {
            generators.push(any_level);
        }
        let bar = progress_bar(self.count.saturating_mul(generators.len() as u64));
        let mut series = Series::default();
        for generator in generators {
            let (mut made, mut next) = (0, 0_u64);
            while made < self.count {
                let numbers = next..next.saturating_add(self.count - made);
                next = numbers.end;
                let generator = generator.clone();
                let make = move |number| generator.puzzle(number);
                batch::run(numbers, shared.jobs(), output, make, |puzzle| {
                    let puzzle = puzzle?;
                    if !series.add(&puzzle)? {
                        return Ok(());
                    }
                    made += 1;
                    bar.inc(1);
                    bar.suspend(|| {
                        output.write(self.line(&puzzle)).and_then(|()| Ok(output.flush()?))
                    })
                })?;
            }
        }
        Ok(())
    }

    fn generator(&self, shared: &Shared, output: &Output) -> Result<Generator, Failure> {
        let cages = self.cages || shared.variant == Some(Rules::Killer);
        let usual = if self.size == Size::Nine && !cages && !self.jigsaw {
            Variant::Hyper
        } else {
            Variant::Classic
        };
        if shared.guesses_variant() {
            return Err(Failure::usage(
                "--variant auto is for reading puzzles; name the rules to make",
            ));
        }
        let variant = shared.variant.and_then(Rules::variant);
        let generator = match &self.layout {
            Some(path) => Generator::with_layout_of(&only_puzzle(path, variant, output)?),
            None => Generator::new(self.size, variant.unwrap_or(usual)),
        };
        let mut generator = generator
            .drill(self.drill)
            .jigsaw(self.jigsaw)
            .cages(cages)
            .symmetry(self.symmetry)
            .seed(self.seed.unwrap_or_else(|| RandomState::new().hash_one(0)))
            .solver(shared.solver()?);
        if let Some(clues) = &self.clues {
            generator = generator.clues(clues.clone());
        }
        if let Some(minutes) = &self.minutes {
            generator = generator.minutes(minutes.clone());
        }
        Ok(self.needs.iter().fold(generator, Generator::needing))
    }

    fn line(&self, puzzle: &Puzzle) -> Report {
        let has_own_houses = puzzle.regions().is_some() || !puzzle.extra_houses().is_empty();
        if self.format == TextOrJson::Json || self.drill || puzzle.has_cages() || has_own_houses {
            Report::json(puzzle)
        } else {
            Report::text(puzzle.givens() + "\n")
        }
    }
}

fn only_puzzle(path: &Path, variant: Option<Variant>, output: &Output) -> Result<Puzzle, Failure> {
    let mut entries = Reader::new(Source::open(Some(path), output)?, variant);
    match (entries.next(), entries.next()) {
        (Some(entry), None) => entry
            .puzzle
            .map_err(|error| Failure::usage(format!("--layout, line {}: {error}", entry.line))),
        _ => Err(Failure::usage("--layout must hold one puzzle")),
    }
}

/// It shows only on a terminal, and keeps moving while one puzzle takes long.
fn progress_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {pos} of {len} made, in {elapsed}");
    let bar = ProgressBar::new(total).with_style(style.expect("the template is valid"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar.with_finish(ProgressFinish::AndClear)
}
