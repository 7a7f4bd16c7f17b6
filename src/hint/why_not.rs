//! Why a candidate cannot be.

use super::broken_rules::shared_group;
use super::proof::Disprover;
use super::{Hint, HintStatus, Tutor};
use crate::__message as message;
use crate::Error;
use crate::engine::Problem;
use crate::model::Candidate;
use crate::wording::{Speller, Text};

impl Tutor<'_> {
    pub fn why_not(&self, problem: Problem, asked: Candidate) -> Result<Hint, Error> {
        let Candidate { cell, digit } = asked;
        let rules = problem.rules();
        let speller = Speller { rules: &rules, puzzle: problem.puzzle, language: self.language };
        let answer = |status, words| Hint::about(speller, asked, status, words);
        if problem.solution.holds(asked) {
            let words = message!("why-not-true", cell, digit);
            return Ok(answer(HintStatus::Hint, words));
        }
        if let Some(blocker) = rules.first_clash(asked, problem.puzzle.filled()) {
            let words = match Text::apart(&rules, cell, blocker.cell) {
                Some(apart) => {
                    message!("why-not-blocked-apart", cell, digit, apart, blocker = blocker.cell)
                }
                None => {
                    let group = shared_group(&rules, asked, blocker);
                    message!("why-not-blocked", cell, digit, group, blocker = blocker.cell)
                }
            };
            let mut hint = answer(HintStatus::Hint, words);
            hint.highlights.blockers.push(problem.puzzle.size.coord(blocker.cell));
            return Ok(hint);
        }

        // That the player has struck it from their notes is no reason.
        let position = problem.puzzle.clone().noting(asked);
        let Some(proof) = Disprover::new(self, &position, &rules).of_candidate(asked)? else {
            let words = message!("why-not-stuck", digit, cell);
            return Ok(answer(HintStatus::Stuck, words));
        };
        let steps = proof.steps(Speller { puzzle: &position, ..speller });
        Ok(Hint {
            technique: steps.first().map(|first| first.technique.clone()),
            steps: Some(steps),
            position: (position != *problem.puzzle).then(|| position.clone()),
            ..answer(HintStatus::Hint, proof.verdict(&rules))
        })
    }
}
