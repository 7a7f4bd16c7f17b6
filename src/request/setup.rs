//! The options that all requests share: how to read puzzles, which techniques to use, and in what
//! words to answer.

use std::io::Read;

use serde::Deserialize;

use super::profile::{Curriculum, Profile};
use super::progress::read_progress;
use super::values::{self, PuzzleText, RulesName};
use crate::error::{Error, Fault, Place};
use crate::input::{self, Entry, Reader};
use crate::{Band, Language, Notation, Puzzle, Solver, Variant};

/// The options that all requests share.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct SharedOptions {
    /// The rules. The default, `auto`, is what the input states; else whichever of hyper, classic and
    /// x fits a plain 9×9 grid, and classic for any other. `killer` is classic with cages.
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true, value_parser = RulesName::parser()))]
    pub variant: Option<RulesName>,
    /// Read only this format. By default, each puzzle's format is told by its content.
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true, value_name = "FORMAT"))]
    pub input_format: Option<input::Format>,
    /// Read a CSV or TSV table that has its puzzles in this column.
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub column: Option<String>,
    /// How words and pictures name cells. The default is rc.
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    pub notation: Option<Notation>,
    /// The player's grid so far, with or without the givens, or with pencil marks.
    // The command line has its own flag for this, as it must first read a file.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub progress: Option<PuzzleText>,
    /// Pass over the player's notes.
    #[cfg_attr(feature = "cli", arg(long))]
    pub ignore_notes: bool,
    /// Use only these techniques.
    #[cfg_attr(feature = "cli", arg(long, value_name = "ID,...", value_delimiter = ','))]
    #[cfg_attr(feature = "schema", schemars(with = "Option<values::List>"))]
    #[serde(deserialize_with = "values::list")]
    pub techniques: Option<Vec<String>>,
    /// Leave these techniques out.
    #[cfg_attr(feature = "cli", arg(long, value_name = "ID,...", value_delimiter = ','))]
    #[cfg_attr(feature = "schema", schemars(with = "values::List"))]
    #[serde(deserialize_with = "values::list")]
    pub without: Vec<String>,
    /// Stop as stuck instead of backtracking.
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_fallback: bool,
    /// The language of all words: en, which is the default, nl, de or zh. Any other tag needs
    /// messages of your own.
    #[cfg_attr(feature = "cli", arg(long, value_name = "TAG"))]
    pub language: Option<String>,
    /// Messages in Fluent that replace those of the language and of the profile.
    // The command line has its own flags for these two, as it must first read a file.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub messages: Option<String>,
    /// A publisher's choices. Any other option wins over it.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub profile: Option<Profile>,
}

impl SharedOptions {
    /// The language in which to report a fault in these options themselves.
    pub fn language_for_errors(&self) -> Language {
        self.language_tag().and_then(|tag| Language::named(tag).ok()).unwrap_or_default()
    }

    pub(super) fn language_tag(&self) -> Option<&str> {
        self.language.as_deref().or_else(|| self.profile.as_ref()?.language.as_deref())
    }

    /// The solver in the language that is asked for, with any messages of the publisher's.
    fn choose_words(&self, profile: &Profile, mut solver: Solver) -> Result<Solver, Error> {
        let find = |tag: &str| match self.messages.is_some() || profile.messages.is_some() {
            true => Language::named_or_new(tag),
            false => Language::named(tag),
        };
        let of_profile = profile.language.as_deref().map(find).transpose();
        let of_profile = of_profile.map_err(|error| profile.blame("language", None, error))?;
        let of_option = self.language.as_deref().map(find).transpose()?;
        // A profile's Dutch messages must not turn up in the German that an option asks for.
        let is_overruled = of_profile.is_some() && of_option.is_some() && of_profile != of_option;
        // Without those messages, a tag that is not ours would have no words at all.
        if let (true, None, Some(tag)) = (is_overruled, &self.messages, &self.language) {
            Language::named(tag)?;
        }
        if let Some(language) = of_option.or(of_profile) {
            solver = solver.with_language(language);
        }
        if let Some(messages) = profile.messages.as_deref().filter(|_| !is_overruled) {
            let reworded = solver.language.with_messages(messages);
            solver.language = reworded.map_err(|error| {
                // If they are a list of lines, the catalogue's line is one item of it.
                profile.blame("messages", error.line().map(|line| line - 1), error)
            })?;
        }
        if let Some(messages) = &self.messages {
            let reworded = solver.language.with_messages(messages);
            solver.language = reworded.map_err(|error| error.at(Place::Messages))?;
        }
        Ok(solver)
    }

    fn choose_techniques(&self, profile: &Profile, mut solver: Solver) -> Result<Solver, Error> {
        let Curriculum { order, left_out } = profile.curriculum(&solver)?;
        if self.no_fallback {
            solver = solver.with_fallback(false);
        }
        if !self.without.is_empty() {
            solver = solver.without(&self.without)?;
        } else if self.techniques.is_none() && !left_out.is_empty() {
            solver = solver.without(left_out)?;
        }
        if let Some(ids) = &self.techniques {
            solver = solver.only(ids.iter().filter(|id| !self.without.contains(id)))?;
        }
        let is_in_play = |id: &&str| solver.pipeline.abouts().any(|about| about.id == *id);
        solver.pipeline.order = order.into_iter().filter(is_in_play).collect();
        Ok(solver)
    }
}

/// The [`SharedOptions`], checked and ready for use. It can be shared between threads.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(super) options: SharedOptions,
    pub(super) solver: Solver,
}

impl Setup {
    /// `solver` has the techniques to choose from: [`Solver::new`], with any of your own.
    ///
    /// # Errors
    /// The options name a technique or a language that there is not, or the profile or the
    /// messages are faulty.
    pub fn new(mut options: SharedOptions, solver: Solver) -> Result<Self, Error> {
        let profile = options.profile.take().unwrap_or_default();
        options.notation = options.notation.or(profile.notation);
        let solver = options.choose_words(&profile, solver)?;
        let mut solver = options.choose_techniques(&profile, solver)?;
        solver.bands = profile.checked_bands()?;
        Ok(Self { options, solver })
    }

    /// The language of its answers, with any messages of the publisher's.
    pub fn language(&self) -> &Language {
        &self.solver.language
    }

    /// The profile's bands, easiest first.
    pub fn bands(&self) -> &[Band] {
        &self.solver.bands.0
    }

    /// The puzzles of an input, to be given to [`respond`](Self::respond) or [`read`](Self::read).
    /// Those two detect the rules of a plain grid, so that this work too is shared between threads.
    pub fn entries<R: Read>(&self, input: R) -> Reader<impl Read + use<R>> {
        self.configure(Reader::new(input, self.variant()))
    }

    /// The same, for an input that is not UTF-16.
    pub(super) fn entries_of_utf8<'t>(&self, input: &'t [u8]) -> Reader<&'t [u8]> {
        self.configure(Reader::of_utf8(input, self.variant()))
    }

    fn variant(&self) -> Option<Variant> {
        self.options.variant.and_then(RulesName::variant)
    }

    fn configure<R: Read>(&self, mut reader: Reader<R>) -> Reader<R> {
        reader.detects_rules = false;
        if let Some(name) = &self.options.column {
            reader = reader.with_column(name);
        }
        if let Some(format) = self.options.input_format {
            reader = reader.with_format(format);
        }
        reader
    }

    /// The entry of an input that must hold one puzzle. A damaged first one is reported
    /// as such, even if more follow.
    pub(super) fn only_entry(&self, input: &[u8]) -> Result<Entry, Error> {
        let mut entries = self.entries_of_utf8(input);
        let first =
            entries.next().filter(|first| first.puzzle.is_err() || entries.next().is_none());
        first.ok_or_else(|| Fault::SeveralPuzzles.into())
    }

    /// The puzzle as the options would have it, once it has been read.
    pub(super) fn prepare(&self, puzzle: Puzzle) -> Result<Puzzle, Error> {
        let mut puzzle = puzzle.with_detected_rules();
        if self.options.variant == Some(RulesName::Killer) && !puzzle.has_cages() {
            return Err(Fault::NoCages.into());
        }
        if let Some(notation) = self.options.notation {
            puzzle = puzzle.with_notation(notation);
        }
        if let Some(PuzzleText(progress)) = &self.options.progress {
            puzzle = read_progress(&puzzle, progress)?;
        }
        if self.options.ignore_notes {
            puzzle = puzzle.without_notes();
        }
        Ok(puzzle)
    }
}
