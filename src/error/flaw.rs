//! What can be false in a trace.

use super::Name;
use super::worded::worded;
use crate::model::{Coord, Rating, Variant};
use crate::wording::Text;

worded! {
    /// The error names the step first, for those that are about one.
    enum Flaw as "flaw" {
        // The puzzle and the status.
        UnknownKey { key: Name },
        OtherRules { found: Variant, asked: Variant },
        TwoVariants,
        NoCages,
        UnknownHouse { id: Name },
        WrongSolution,
        WrongPosition,
        NotSolved,
        StuckButFull,
        StuckButGraded,
        PartialButSolved,

        // A step.
        SeveralPlacements,
        NoEffect,
        BacktrackingRemoves,
        UnknownAssumption { assumption: Name },
        DoesNotFollow,
        NotACandidate { cell: Coord, digit: u8 },
        FalsePlacement { cell: Coord, digit: u8 },
        FalseRemoval { cell: Coord, digit: u8 },
        TooManyCells,
        UnknownConstraint { index: usize },
        SumRepeatsCell,
        FalseSum { total: i32 },
        UnknownHighlight { id: Name },
        ArrowWithoutEnd,
        FalseArrow { link: &'static str, from: Coord, from_digit: u8, to: Coord, to_digit: u8 },
        NeedlessNeed { step: usize },
        MissingNeed { step: usize },

        // The grade.
        RatingTooLow { grade: Rating, step: usize, rating: Rating },
        WrongLevel { rating: Rating, minutes: String, level: Text },
        NoProgress,
        FallbackNotUsed,
        FallbackHidden,
        WrongField { field: &'static str },
    }
}
