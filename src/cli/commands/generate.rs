use std::collections::HashSet;
use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};

use std::path::{Path, PathBuf};

use clap::Args;
use hyper_sudoku::input::Reader;
use hyper_sudoku::{Generator, Level, Puzzle, Size, Symmetry, Variant};

use crate::batch;
use crate::options::{Rules, Shared, TextOrJson, named};
use crate::output::{Exit, Failure, Output, Report};
use crate::source::Source;

/// So many repeats in a row mean that a small grid has no more such puzzles to give.
const MAX_REPEATS: usize = 1000;

/// Make new puzzles, one a line
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper generate --count 10 --level medium --symmetry rotational
  hyper generate --needs x-wing --seed 7
  hyper generate --variant hyper --jigsaw
  hyper generate --variant killer")]
pub struct Generate {
    /// How many different puzzles
    #[arg(long, short = 'n', default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// Exactly this level [default: any up to expert]
    #[arg(long, value_parser = named(Level::ALL))]
    level: Option<Level>,
    /// The default explanation uses these techniques
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    needs: Vec<String>,
    /// The pattern of the givens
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
    /// Text is the bare grid, but a puzzle with cages or houses of its own is always puzzle JSON
    #[arg(long, short, default_value = "text")]
    format: TextOrJson,
}

fn size(side: &str) -> Result<Size, &'static str> {
    side.parse().ok().and_then(Size::from_side).ok_or("expected 4, 6, 9 or 16")
}

impl Generate {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        let generator = self.generator(shared, output)?;
        let mut made = HashSet::new();
        let mut repeats = 0;
        let mut next = 0_u64;
        while (made.len() as u64) < self.count {
            let numbers = next..next.saturating_add(self.count - made.len() as u64);
            next = numbers.end;
            let generator = generator.clone();
            batch::run(
                numbers,
                shared.jobs(),
                output,
                move |number| generator.puzzle(number),
                |puzzle| {
                    let report = self.line(&puzzle?);
                    let mut hasher = DefaultHasher::new();
                    report.text.hash(&mut hasher);
                    repeats = if made.insert(hasher.finish()) { 0 } else { repeats + 1 };
                    match repeats {
                        0 => output.write(report).and_then(|()| Ok(output.flush()?)),
                        MAX_REPEATS => Err(Failure::Stopped(
                            Exit::Unsolved,
                            format!("only {} such puzzles were found", made.len()),
                        )),
                        _ => Ok(()),
                    }
                },
            )?;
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
        let generator = generator
            .jigsaw(self.jigsaw)
            .cages(cages)
            .symmetry(self.symmetry)
            .seed(self.seed.unwrap_or_else(|| RandomState::new().hash_one(0)))
            .solver(shared.solver()?);
        let generator = self.level.into_iter().fold(generator, Generator::level);
        Ok(self.needs.iter().fold(generator, Generator::needing))
    }

    fn line(&self, puzzle: &Puzzle) -> Report {
        let has_own_houses = puzzle.regions().is_some() || !puzzle.extra_houses().is_empty();
        if self.format == TextOrJson::Json || puzzle.has_cages() || has_own_houses {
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
