//! The call that makes puzzles.

use std::ops::RangeInclusive;
use std::str::FromStr;

use hyper_sudoku::{Generator, Level, Series, Size, Symmetry, Variant};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::failure::Failure;
use crate::json;
use crate::names::{Named, Rules};
use crate::options::{List, ReadOptions, SolverOptions, items, text_of};

/// The options of `generate`.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct GenerateOptions {
    /// The rules. The default is hyper for a plain 9×9, and classic for any other.
    variant: Option<Named<Rules>>,
    #[serde(flatten)]
    solver: SolverOptions,
    /// How many different puzzles, of each level if several are named. The default is 1.
    count: Option<u32>,
    /// The same seed gives the same puzzles. The default is a random one.
    seed: Option<u64>,
    /// `easy`, `medium`, `hard`, `expert` or `extreme`; or several, which come in rising order.
    level: Option<List>,
    /// How many givens.
    clues: Option<Range<usize>>,
    /// How long a typical player takes.
    minutes: Option<Range<f64>>,
    /// The default explanation uses these techniques.
    needs: Option<List>,
    /// Give the position where the technique in `needs` is the next move.
    drill: Option<bool>,
    /// The pattern of the givens and cages.
    symmetry: Option<Named<Symmetry>>,
    /// Cells in a row: 4, 6, 9 or 16.
    size: Option<usize>,
    /// Make Killers, on any rules.
    cages: Option<bool>,
    /// Make jigsaws, each with new regions.
    jigsaw: Option<bool>,
    /// Take the size, the variant, the regions and the extra houses from this puzzle.
    layout: Option<Value>,
}

/// The least and the most, as a pair or as text such as `24-30`.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[serde(untagged, expecting = "expected a number, a pair of them, or text such as 24-30")]
enum Range<T> {
    Exactly(T),
    Pair([T; 2]),
    Text(String),
}

impl<T: Copy + FromStr> Range<T> {
    fn ends(&self) -> Result<RangeInclusive<T>, Failure> {
        let text = match self {
            &Self::Exactly(only) => return Ok(only..=only),
            &Self::Pair([low, high]) => return Ok(low..=high),
            Self::Text(text) => text,
        };
        let (low, high) = text.split_once('-').unwrap_or((text, text));
        match (low.trim().parse(), high.trim().parse()) {
            (Ok(low), Ok(high)) => Ok(low..=high),
            _ => Err(Failure::invalid(format!("{text:?} is not a range such as 24-30"))),
        }
    }
}

pub fn generate(options: &GenerateOptions) -> Result<String, Failure> {
    let any_level = options.generator()?;
    let mut levels: Vec<Level> =
        items(&options.level).into_iter().map(str::parse).collect::<Result<_, _>>()?;
    levels.sort_unstable();
    levels.dedup();
    let mut generators: Vec<_> =
        levels.iter().map(|&level| any_level.clone().level(level)).collect();
    if generators.is_empty() {
        generators.push(any_level);
    }
    let mut series = Series::default();
    let mut puzzles = Vec::new();
    for generator in generators {
        let wanted = puzzles.len() + options.count.unwrap_or(1) as usize;
        let mut number = 0;
        while puzzles.len() < wanted {
            let puzzle = generator.puzzle(number)?;
            number += 1;
            if series.add(&puzzle)? {
                puzzles.push(puzzle);
            }
        }
    }
    Ok(json(&puzzles))
}

impl GenerateOptions {
    fn generator(&self) -> Result<Generator, Failure> {
        let rules = self.variant.map(|Named(rules)| rules);
        if rules == Some(Rules::Auto) {
            return Err(Failure::invalid(
                "the variant `auto` is for reading puzzles; name the rules to make",
            ));
        }
        let variant = rules.and_then(Rules::variant);
        let cages = self.cages == Some(true) || rules == Some(Rules::Killer);
        let jigsaw = self.jigsaw == Some(true);
        let size = Size::from_side(self.size.unwrap_or(9));
        let size = size.ok_or_else(|| Failure::invalid("`size`: expected 4, 6, 9 or 16"))?;
        let is_plain_nine = size == Size::Nine && !cages && !jigsaw;
        let usual = if is_plain_nine { Variant::Hyper } else { Variant::Classic };
        let generator = match &self.layout {
            Some(_) if self.size.is_some() => {
                return Err(Failure::invalid("`layout` has a size of its own"));
            }
            Some(layout) => {
                let mut read = ReadOptions::default();
                read.variant = variant.map(|variant| Named(Rules::Named(variant)));
                Generator::with_layout_of(&read.only_entry(&text_of(layout))?.puzzle?)
            }
            None => Generator::new(size, variant.unwrap_or(usual)),
        };
        let mut generator = generator
            .jigsaw(jigsaw)
            .cages(cages)
            .drill(self.drill == Some(true))
            .symmetry(self.symmetry.map(|Named(symmetry)| symmetry).unwrap_or_default())
            .seed(self.seed.unwrap_or_default())
            .solver(self.solver.solver()?.into_owned());
        if let Some(clues) = &self.clues {
            generator = generator.clues(clues.ends()?);
        }
        if let Some(minutes) = &self.minutes {
            generator = generator.minutes(minutes.ends()?);
        }
        Ok(items(&self.needs).into_iter().fold(generator, Generator::needing))
    }
}
