//! The histogram of levels.

use std::collections::BTreeMap;
use std::fmt;

use hyper_sudoku::{Grade, Level};

const BAR_WIDTH: usize = 40;

#[derive(Default)]
pub struct Summary {
    /// How many puzzles had each level, or none.
    levels: BTreeMap<Option<Level>, usize>,
    from_progress: usize,
}

impl Summary {
    pub fn count(&mut self, grade: Option<&Grade>) {
        *self.levels.entry(grade.map(|grade| grade.level)).or_default() += 1;
        self.from_progress += usize::from(grade.is_some_and(|grade| grade.from_progress));
    }

    pub fn total(&self) -> usize {
        self.levels.values().sum()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.total();
        let largest = self.levels.values().copied().max().unwrap_or(1);
        write!(formatter, "{total} puzzle{}", if total == 1 { "" } else { "s" })?;
        if self.from_progress > 0 {
            write!(formatter, ", {} graded from the player's progress", self.from_progress)?;
        }
        let failed = self.levels.contains_key(&None).then_some(None);
        for level in Level::ALL.iter().copied().map(Some).chain(failed) {
            let name = level.map_or("no grade".into(), |level| level.to_string());
            let count = self.levels.get(&level).copied().unwrap_or(0);
            let share = 100.0 * count as f64 / total.max(1) as f64;
            let bar = "█".repeat((count * BAR_WIDTH).div_ceil(largest));
            let row = format!("{name:<8} {count:>7} {share:>5.1}% {bar}");
            write!(formatter, "\n{}", row.trim_end())?;
        }
        Ok(())
    }
}
