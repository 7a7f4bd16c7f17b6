//! What can be false in a trace, and the words for it.

use super::short;
use crate::model::{Coord, Rating, Variant};

/// Those that speak of "it" are about one step, which the error names first.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    // The puzzle and the status.
    #[error("the puzzle has `{}`, which may be a rule that is not known", short(key))]
    UnknownKey { key: String },
    #[error("the trace is under {found} rules, and {asked} rules were asked for")]
    OtherRules { found: Variant, asked: Variant },
    #[error("the trace's `variant` is not that of its puzzle")]
    TwoVariants,
    #[error("the trace has no cages, and a Killer was asked for")]
    NoCages,
    #[error("{} is not a house of these rules", short(id))]
    UnknownHouse { id: String },
    #[error("the solution is wrong")]
    WrongSolution,
    #[error("the position has a wrong entry or note")]
    WrongPosition,
    #[error("the steps do not fill the grid")]
    NotSolved,
    #[error("the status is stuck, but the steps fill the grid")]
    StuckButFull,
    #[error("the status is stuck, but only a finished solve has a grade")]
    StuckButGraded,
    #[error("the status is partial, but the steps reach the solution")]
    PartialButSolved,

    // A step.
    #[error("it places more than one digit")]
    SeveralPlacements,
    #[error("it changes nothing")]
    NoEffect,
    #[error("backtracking may only place a digit")]
    BacktrackingRemoves,
    #[error("it assumes {}, which is unknown", short(assumption))]
    UnknownAssumption { assumption: String },
    #[error("it does not follow from its premises")]
    DoesNotFollow,
    #[error("{digit} is not a candidate of {cell}")]
    NotACandidate { cell: Coord, digit: u8 },
    #[error("{cell} is not {digit}")]
    FalsePlacement { cell: Coord, digit: u8 },
    #[error("{cell} is in fact {digit}")]
    FalseRemoval { cell: Coord, digit: u8 },
    #[error("a list has more cells than any grid")]
    TooManyCells,
    #[error("a sum counts a cell twice")]
    SumRepeatsCell,
    #[error("its sum of {total} does not follow from the houses, cages and solved cells")]
    FalseSum { total: i32 },
    #[error("it highlights {}, which is no house", short(id))]
    UnknownHighlight { id: String },
    #[error("an arrow lacks an end")]
    ArrowWithoutEnd,
    #[error("its {link} arrow from {} in {} to {} in {} does not follow", from.1, from.0, to.1, to.0)]
    FalseArrow { link: &'static str, from: (Coord, u8), to: (Coord, u8) },
    #[error("it does not need step {step}, as it says")]
    NeedlessNeed { step: usize },
    #[error("its `needs` leave out step {step}")]
    MissingNeed { step: usize },

    // The grade.
    #[error(
        "the solve needs steps rated above its grade of {grade}; step {step} is rated {rating}"
    )]
    RatingTooLow { grade: Rating, step: usize, rating: Rating },
    #[error("a rating of {rating} and {minutes} minutes do not make the level {level}")]
    WrongLevel { rating: Rating, minutes: String, level: String },
    #[error("the grade is said to be from the player's progress, and there is none")]
    NoProgress,
    #[error("the grade says that backtracking was needed, and no step uses it")]
    FallbackNotUsed,
    #[error("the grade says that no backtracking was needed, and a step uses it")]
    FallbackHidden,
    #[error("the steps do not agree with the grade's `{field}`")]
    WrongField { field: &'static str },
}
