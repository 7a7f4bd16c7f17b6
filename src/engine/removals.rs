//! Which earlier step each missing candidate is owed to.

use std::collections::BTreeMap;

use super::Part;
use crate::board::Rules;
use crate::model::Candidate;

/// The candidates that steps have removed, each with its step's number.
#[derive(Default)]
pub(crate) struct Removals(BTreeMap<Candidate, usize>);

impl Removals {
    /// Takes in the effects of the step with this number.
    pub fn record(
        &mut self,
        rules: &Rules,
        number: usize,
        eliminations: &[Candidate],
        placement: Option<Candidate>,
    ) {
        self.0.extend(eliminations.iter().map(|&gone| (gone, number)));
        if let Some(placed) = placement {
            // What the digit would have removed anyway is no longer owed to an earlier step.
            let peers = rules.drawn_peers(placed.cell);
            self.0.retain(|gone, _| {
                gone.cell != placed.cell
                    && !(gone.digit == placed.digit && peers.contains(gone.cell))
            });
        }
    }

    pub fn step_that_removed(&self, candidate: Candidate) -> Option<usize> {
        self.0.get(&candidate).copied()
    }

    /// The removals that a premise with this scope rests on, each with its step's number.
    pub fn within(&self, scope: Part) -> impl Iterator<Item = (Candidate, usize)> + '_ {
        let all = self.0.iter().map(|(&gone, &number)| (gone, number));
        all.filter(move |&(gone, _)| scope.contains(gone))
    }
}
