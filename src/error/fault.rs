//! Everything that can go wrong. The words for it are in `en.ftl`.

use super::worded::worded;
use super::{BadMessage, BadProfile, Cause, Damage, ErrorKind, Expected, Flaw, ForeignFormat};
use super::{ForeignRule, Gridless, Limit, Name};
use crate::model::{Coord, Variant};
use crate::wording::Text;

worded! {
    /// A variant's name, in kebab case, is its error's `code`. Programs rely on that, so never rename
    /// one. A cell or a digit that is a `String` is already in the user's notation and symbols.
    #[cfg_attr(not(feature = "print"), expect(dead_code, reason = "only books give some of these"))]
    enum Fault as "error" {
        // The input.
        Unreadable(damage: Damage),
        UnsupportedFormat(format: ForeignFormat),
        UnsupportedRule { rule: ForeignRule },
        OverLimit(limit: Limit),
        SeveralPuzzles,
        NotATrace { cause: Text },

        // A picture.
        NoGridInPicture(why: Gridless),
        /// Too many cells are only counted.
        DoubtfulPicture { cells: Text, count: usize },
        Handwriting { count: usize },
        UnreadMarks { kind: &'static str },

        // A puzzle's parts.
        NotACell { typed: Name, examples: Text },
        CellOffGrid { cell: Coord, side: usize },
        DigitOutOfRange { value: usize, side: usize },
        UnknownSymbol { symbol: Name },
        GridLength { key: &'static str, found: usize, expected: Text },
        GridSymbol { key: &'static str, sign: char, cell: Coord, symbols: String },
        SymbolCount { found: usize, side: usize },
        UnusableSymbol { sign: char },
        RepeatedSymbol { sign: char },
        EntryOnGiven { cell: String },
        ProgressSize { found: usize, side: usize },
        VariantSize { variant: Variant, side: usize },
        NeedsRegions { side: usize },
        GroupsNeedBoxes { side: usize },
        RegionLabels { found: usize, expected: usize },
        RegionSize { first: Coord, found: usize, side: usize },
        HouseSize { number: usize, found: usize, side: usize },
        UnknownHouse { id: Name },
        HouseRepeatsCell { cell: Coord },
        TooManyHouses { found: usize, most: usize },
        NoCages,
        EmptyCage,
        CageRepeatsCell { cell: Coord },
        CagesOverlap { cell: Coord },
        CageSize { first: Coord, cells: usize, side: usize },
        CageSum { first: Coord, sum: usize, cells: usize, least: usize, most: usize },
        BadConstraint(fault: BadConstraint),

        // A puzzle that is not proper, or a solve that cannot go on.
        GivensClash { one: String, other: String, digit: String, house: Text },
        GivensInSight { one: String, other: String, digit: String, distance: Text },
        GivensBreakRule(statement: Text),
        /// Too many suspects are only counted.
        NoSolution { variant: Variant, suspects: Text, count: usize },
        UnfillableLayout(part: Unfillable),
        MultipleSolutions {
            variant: Variant, cell: String, one: String, other: String, unread: &'static str,
        },
        WrongSolution { cell: String, found: String, digit: String },
        UnfinishedSolution { cell: String, digit: String },
        SolutionLength { found: usize, expected: usize },
        /// The statement is the one that a hint makes.
        Mistake(statement: Text),
        Stuck,
        UnsoundPlacement { technique: &'static str, digit: String, cell: String },
        UnsoundRemoval { technique: &'static str, digit: String, cell: String },
        Unproved(flaw: Flaw),
        Internal { cause: Cause },

        // What was asked for.
        UnknownCall { name: Name },
        OptionsNotAnObject,
        UnknownOption { name: Name },
        BadOption { name: Name, cause: Cause },
        BadValue(expected: Expected),
        UnknownTechnique { typed: Name, nearest: Option<String> },
        TechniqueLeftOut { id: &'static str },
        SeveralQuestions,
        LevelTooLow,
        NoMove,
        AllStepsConflict,
        CellFilled { cell: String, digit: String },
        /// `asked` counts the steps from `first` to `last`.
        NoSuchStep { first: usize, last: usize, asked: usize, count: usize },
        FormTooPlain { form: String },
        FormLacksRule { form: String, rule: &'static str },
        FormLacksConstraint { number: usize, rule: &'static str },

        // Languages and profiles.
        UnknownLanguage { typed: Name, known: Text },
        LanguageNotLoaded { tag: &'static str },
        BadProfile(fault: BadProfile),
        BadCatalogue(fault: BadMessage),

        // Puzzles to be made.
        UnknownBand { typed: Name, known: Text },
        BandOutOfReach { id: &'static str, band: String },
        NoRulesToMake,
        UnknownRule { typed: Name, known: Text },
        UnfillableRules { rules: Text },
        UnknownSize { side: usize },
        SizeWithLayout,
        DrillNeedsOne,
        LevelTooEasy { id: &'static str, least: Text, asked: Text },
        MinutesOutOfRange,
        MinutesAboveLevel { least: Text, asked: Text },
        NeverNeeded { id: &'static str },
        CluesAgainstSymmetry,
        CluesOutOfRange { least: usize, most: usize },
        TechniqueDoesNotApply { id: &'static str },

        // Books.
        EmptyBook,
        TitleTooLong { most: usize },
        UnprintableTitle { sign: char },
        UnprintableSymbol { number: usize, sign: char },
        CellsTooSmall { per_page: usize, number: usize },
        UnprintableText { sign: char },
        TipTooLong { most: usize },
        NothingToAsk,
        BadFont,
        PdfFailed { cause: Cause },

        // Limits on work.
        CountingLimit,
        ProofLimit,
        TooSymmetrical,
        NoPuzzleFound,
        NoRegionsFound,
        NoGridFound { rules: Text },
        TooFewPuzzles { found: usize },
    }
}

worded! {
    /// The first part of a layout that is shown to be at fault.
    enum Unfillable as "layout" {
        Regions,
        Variant { variant: Variant },
        ExtraHouse { number: usize },
    }
}

worded! {
    /// The error names the constraint first.
    enum BadConstraint as "constraint" {
        TooMany { most: usize },
        MissingKey { key: &'static str },
        OtherKey { key: Name },
        RepeatsCell { cell: Coord },
        NotNeighbours,
        NotOutside,
        TooManyDigits { most: usize },
        Repeated,
        /// In its rule's own words.
        Impossible(reason: Text),
    }
}

impl From<BadConstraint> for Fault {
    fn from(fault: BadConstraint) -> Self {
        Self::BadConstraint(fault)
    }
}

impl From<BadConstraint> for super::Error {
    fn from(fault: BadConstraint) -> Self {
        Fault::from(fault).into()
    }
}

impl Fault {
    pub fn no_such_step(first: usize, last: usize, count: usize) -> Self {
        Self::NoSuchStep { first, last, asked: last.abs_diff(first).saturating_add(1), count }
    }

    pub(super) fn kind(&self) -> ErrorKind {
        match self {
            Self::GivensClash { .. }
            | Self::GivensInSight { .. }
            | Self::GivensBreakRule(_)
            | Self::NoSolution { .. }
            | Self::UnfillableLayout(_) => ErrorKind::NoSolution,
            Self::MultipleSolutions { .. } => ErrorKind::MultipleSolutions,
            Self::WrongSolution { .. }
            | Self::UnfinishedSolution { .. }
            | Self::SolutionLength { .. } => ErrorKind::WrongSolution,
            Self::Mistake { .. } => ErrorKind::Mistake,
            Self::Stuck => ErrorKind::Stuck,
            Self::UnsoundPlacement { .. } | Self::UnsoundRemoval { .. } => ErrorKind::Unsound,
            Self::Unproved(_) => ErrorKind::Unproved,
            Self::Internal { .. } => ErrorKind::Internal,
            Self::CountingLimit
            | Self::ProofLimit
            | Self::TooSymmetrical
            | Self::NoPuzzleFound
            | Self::NoRegionsFound
            | Self::NoGridFound { .. }
            | Self::TooFewPuzzles { .. } => ErrorKind::GaveUp,
            _ => ErrorKind::Invalid,
        }
    }
}

#[test]
fn the_docs_list_every_code() {
    let docs = include_str!("../../docs/errors.md");
    for code in <Fault as strum::VariantNames>::VARIANTS {
        assert!(docs.contains(&format!("`{code}`")), "docs/errors.md lacks {code}");
    }
}
