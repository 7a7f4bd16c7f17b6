//! The histogram of levels.

use std::collections::BTreeMap;
use std::fmt;

use hyper_sudoku::Level;

const BAR_WIDTH: usize = 40;

/// How many puzzles had each level, or none.
#[derive(Default)]
pub struct Summary(BTreeMap<Option<Level>, usize>);

impl Summary {
    pub fn count(&mut self, level: Option<Level>) {
        *self.0.entry(level).or_default() += 1;
    }

    pub fn total(&self) -> usize {
        self.0.values().sum()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.total();
        let largest = self.0.values().copied().max().unwrap_or(1);
        write!(formatter, "{total} puzzle{}", if total == 1 { "" } else { "s" })?;
        let failed = self.0.contains_key(&None).then_some(None);
        for level in Level::ALL.iter().copied().map(Some).chain(failed) {
            let name = level.map_or("no grade".into(), |level| level.to_string());
            let count = self.0.get(&level).copied().unwrap_or(0);
            let share = 100.0 * count as f64 / total.max(1) as f64;
            let bar = "█".repeat((count * BAR_WIDTH).div_ceil(largest));
            let row = format!("{name:<8} {count:>7} {share:>5.1}% {bar}");
            write!(formatter, "\n{}", row.trim_end())?;
        }
        Ok(())
    }
}
