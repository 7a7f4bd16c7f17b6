//! What a step, or one line of it, asks to have drawn.

use super::{Conclusion, Inference, Premise, Reason};
use crate::board::Grid;
use crate::model::{Candidate, CellSet, HouseSet};

#[derive(Clone, Default)]
pub(crate) struct Picture {
    /// The houses that its words name.
    pub houses: HouseSet,
    /// The solved cells whose digits block.
    pub blockers: CellSet,
    pub links: Vec<Link>,
    /// For a line of a chain or net: what it finds true, and what it takes or finds to be false.
    pub found_true: Vec<Candidate>,
    pub found_false: Vec<Candidate>,
}

/// A strong link says that some candidate of `from` or of `to` is true. A weak one says that if
/// any of `from` is true, all of `to` is false.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    pub is_strong: bool,
}

impl Picture {
    /// The picture of `inferences[index]`. It follows from the argument alone, so no technique
    /// draws its own.
    pub fn of_inference(grid: &Grid, inferences: &[Inference], index: usize) -> Self {
        let live = |inference: &Inference| -> Vec<Candidate> {
            inference.holds().candidates().filter(|&candidate| grid.has(candidate)).collect()
        };
        let inference = &inferences[index];
        let mut picture = Self {
            found_true: live(inference),
            found_false: inference.ruled_out(grid),
            ..Self::default()
        };
        for cause in &inference.causes {
            for &rival in &cause.rules_out {
                // Of a subset, only the candidates that clash with the rival bear on it.
                let mut from = live(&inferences[cause.line]);
                from.retain(|&candidate| grid.rules().clash(candidate, rival));
                match picture.links.iter_mut().find(|link| link.from == from) {
                    Some(link) => link.to.push(rival),
                    None => picture.add_link(from, vec![rival], false),
                }
            }
        }
        // The arrow must start from all the other options together: no one of them settles it.
        if let Reason::SupposedLast(premise) | Reason::LastOptions(premise) = inference.reason
            && !matches!(premise, Premise::Sum(_) | Premise::Constraint(_))
        {
            picture.add_link(picture.found_false.clone(), picture.found_true.clone(), true);
        }
        if let Conclusion::Fails(candidate) = inference.conclusion {
            picture.found_false.push(candidate);
        }
        picture
    }

    pub fn add_link(&mut self, from: Vec<Candidate>, to: Vec<Candidate>, is_strong: bool) {
        if !from.is_empty() && !to.is_empty() {
            self.links.push(Link { from, to, is_strong });
        }
    }

    /// Adds another's houses, blockers and links. What a line finds holds only under its
    /// suppositions, so that stays with the line.
    pub fn include(&mut self, other: &Self) {
        self.houses |= other.houses;
        self.blockers |= other.blockers;
        self.links.extend_from_slice(&other.links);
    }
}
