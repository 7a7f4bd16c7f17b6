//! Why an input cannot be read.

use super::worded::worded;
use super::{Cause, Error, Fault, Quoted};
use crate::input::Format;
use crate::model::Coord;

worded! {
    /// What is wrong with a text that was meant as a puzzle.
    enum Damage as "input" {
        // The input as a whole.
        Empty,
        NoPuzzle { text: Quoted },
        OnlyComments { text: Quoted },
        ReadFailed { cause: Cause },
        UnmarkedUtf16,
        NotUtf8,
        OtherFormat { format: Format },
        SeveralProgresses,
        NotAPicture,
        BrokenPicture { cause: Cause },

        // A puzzle on one line.
        UnknownLine { text: Quoted },
        /// `nearest` is the side of the grid that it is nearly, or 0.
        CellCount { found: usize, nearest: usize },
        ShortLine { found: usize },
        FullStop { found: usize },
        SecondPuzzle,
        BadCell { cell: Coord, text: Quoted, first: String, last: String, blank: Quoted },

        // A grid of rows.
        RowLength { row: usize, found: usize, side: usize },
        RowCount { found: usize, side: usize },
        EmptyRowUnclear { found: usize, side: usize },
        UnpartedGrids { found: usize, side: usize },
        SideBySide,
        RegionsAlone,

        // Documents and tables.
        BrokenJson { cause: Cause },
        UnclosedJson,
        BrokenXml,
        NoGame,
        Embedded { kind: &'static str },
        NoGivens,
        BadValue { cause: Cause },
        UnclearNumbering,
        BadSum { text: Quoted },
        SumCount { first: Coord, found: usize },
        NoRegions,
        NoColumn { name: Quoted },
        UnclosedQuote,
        FieldCount { found: usize, expected: usize },
        RoundedNumber { text: Quoted },

        // Other programs' codes. An example is a piece of the code, so it needs no translation.
        BadPart { format: Format, text: Quoted, example: &'static str },
        ListLength { format: Format, found: usize, expected: usize },
        BrokenLink,
        ArrowOffGrid { cell: Coord },
        TwoGivens { cell: Coord },
        NoCandidates { cell: Coord },
    }
}

worded! {
    /// What is well formed, but is not read.
    enum ForeignFormat as "format" {
        File { kind: &'static str },
        Picture { kind: &'static str },
        #[cfg_attr(feature = "photo", expect(dead_code, reason = "pictures are read"))]
        NoPictures,
        Program { name: &'static str },
        ShortLink { site: &'static str },
        SoloSeed,
        DrawnCages,
        DrawnRegions,
        DrawnHouses,
    }
}

worded! {
    /// A rule that the input states, and that cannot be followed.
    enum ForeignRule as "rule" {
        /// As the input calls it.
        Named { name: Quoted },
        /// These two are rules that `hyper` has, in a form that it does not read.
        Unlisted { name: Quoted },
        OnlyInWords { name: Quoted },
        LargePill,
        BackwardPill,
        LooseArrow,
        NoBox,
        Boxes { rows: usize, columns: usize },
        Side { side: usize },
    }
}

worded! {
    /// Why a picture shows no puzzle.
    enum Gridless as "gridless" {
        NotFound,
        OtherSize,
        Empty,
    }
}

worded! {
    /// The bound that an input has passed.
    enum Limit as "limit" {
        Line { kib: usize },
        Document { mib: usize },
        Value { kib: usize },
        Depth { levels: usize },
        Keys { keys: usize },
        Link { chars: usize },
        Unpacked { chars: usize },
        Noise { mib: usize, lines: usize },
        Picture { mib: usize },
        Pixels { megapixels: usize },
    }
}

impl Damage {
    pub fn no_column(name: &str) -> Self {
        Self::NoColumn { name: name.into() }
    }

    pub fn cell_count(found: usize) -> Self {
        let nearest = match found {
            14..=18 => 4,
            33..=39 => 6,
            25 | 49 | 64 | 70..=100 => 9,
            230..=280 => 16,
            _ => 0,
        };
        Self::CellCount { found, nearest }
    }
}

impl From<std::io::Error> for Damage {
    fn from(error: std::io::Error) -> Self {
        Self::ReadFailed { cause: error.into() }
    }
}

/// Serde's place for a syntax error is left out, as it does not count from the input's start.
impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Self {
        let cause = Cause::of_json(&error);
        if error.is_eof() { Self::UnclosedJson } else { Self::BrokenJson { cause } }
    }
}

impl From<Damage> for Error {
    fn from(fault: Damage) -> Self {
        Fault::Unreadable(fault).into()
    }
}

impl From<ForeignFormat> for Error {
    fn from(fault: ForeignFormat) -> Self {
        Fault::UnsupportedFormat(fault).into()
    }
}

impl From<ForeignRule> for Error {
    fn from(fault: ForeignRule) -> Self {
        Fault::UnsupportedRule { rule: fault }.into()
    }
}

impl From<Limit> for Error {
    fn from(fault: Limit) -> Self {
        Fault::OverLimit(fault).into()
    }
}
