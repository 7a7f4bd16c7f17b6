//! The formats' names, and what each part of the reader hands on.

use super::*;

/// A way in which an input may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[derive(strum::Display, strum::VariantArray)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum), value(rename_all = "lower"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "InputFormat"))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// A puzzle on each line.
    Line,
    /// A row on each line, with or without pencil marks.
    Grid,
    /// A table with a header, and a puzzle in each row.
    Csv,
    /// The puzzle JSON, and other arrays and objects.
    Json,
    /// The JSON of f-puzzles, or a link that packs it.
    #[cfg_attr(feature = "cli", value(name = "f-puzzles"))]
    #[serde(rename = "f-puzzles")]
    #[strum(serialize = "f-puzzles")]
    FPuzzles,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// HoDoKu's line, with `+` before each entry.
    HoDoKu,
    /// A link to one of sudokuwiki's solvers, or its packed board.
    SudokuWiki,
    /// A link to Sudoku Exchange.
    SudokuExchange,
    /// Interactive Sudoku Solver's string of constraints.
    Iss,
    /// Sudoku Explainer's 729 candidates.
    Candidates,
    /// A game id of Simon Tatham's Solo.
    Solo,
    /// Andoku's `clues|regions|extra`.
    Andoku,
    /// SumoCue's `3x3::k:` or `SumoCueV1`.
    SumoCue,
    /// A Killer as 81 sums and arrows.
    Arrows,
    /// A photo or a screenshot, as PNG, JPEG or WebP.
    Picture,
}

/// A row of a CSV or TSV table. It is in bytes, so that it can be written again as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRow {
    /// The names of the table's columns.
    pub header: Arc<[Vec<u8>]>,
    /// The row's fields. A damaged row may have more or fewer than the header.
    pub fields: Vec<Vec<u8>>,
    /// What parts the fields.
    pub delimiter: u8,
}

/// A puzzle whose rules are not settled yet, or the fault in its place.
pub struct Found {
    pub line: usize,
    /// What it was written in. A fault needs none.
    pub format: Option<Format>,
    pub draft: Result<Draft>,
    /// These three are as in [`Entry`](super::Entry).
    pub id: Option<String>,
    pub row: Option<TableRow>,
    pub picture: Option<Box<PictureReading>>,
}

impl Found {
    pub fn new(line: usize, format: Format, draft: Result<Draft>) -> Self {
        Self { line, format: Some(format), draft, id: None, row: None, picture: None }
    }

    pub fn fault(line: usize, fault: impl Into<Error>) -> Self {
        Self { line, format: None, draft: Err(fault.into()), id: None, row: None, picture: None }
    }

    /// Gives the puzzle this title, unless it has its own.
    pub fn titled(self, title: Option<String>) -> Self {
        let draft = self.draft.map(|draft| Draft { title: draft.title.or(title), ..draft });
        Self { draft, ..self }
    }

    /// A document that holds nothing else.
    pub fn alone(self) -> Document {
        Box::new(std::iter::once(self))
    }
}

/// The puzzles of a JSON or XML document, which are read as they are asked for.
pub type Document = Box<dyn Iterator<Item = Found> + Send + Sync>;

pub fn title(text: &str) -> Option<String> {
    let text = text.trim();
    let end = text.char_indices().nth(TITLE_CHARS).map_or(text.len(), |(index, _)| index);
    (end > 0).then(|| text[..end].trim_end().to_owned())
}

/// A comment, label or heading as a title, without the marks that set it apart.
pub fn title_of_remark(text: &str) -> Option<String> {
    let text = text.trim_matches(space_or("#,;:|=`\"")).trim_start_matches("//");
    title(text).filter(|title| title.contains(|sign| !".?!*_~<>() ".contains(sign)))
}
