//! What is known of a technique before it runs.

use crate::model::Rating;
use crate::wording::{Language, OwnWords, Text};

/// A technique's entry in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct About {
    /// The id in traces and flags, such as `x-wing`.
    pub id: &'static str,
    /// The rating of its easiest form, direct forms aside. The pipeline is in this order.
    pub rating: Rating,
    /// The rating of its easiest [direct](super::Deduction::direct) form, if it has one.
    pub direct_rating: Option<Rating>,
    /// A puzzle, in any input format, on which the engine finds the lesson's worked example. The
    /// built-in techniques have several each, which are kept apart.
    pub example: &'static str,
    /// Whether it relies on the puzzle having one solution.
    pub assumes_unique_solution: bool,
    /// Whether it is one of the singles, which share moves: see
    /// [`claims`](super::Technique::claims).
    pub is_single: bool,
    /// Whether it only [pencils in](Self::pencilling) what the rules allow by themselves.
    pub is_pencilling: bool,
    /// The id of the message that is its name. With an ending such as `-lesson`, those of the others.
    message_id: &'static str,
    /// Its inline English, which is empty if it has messages instead.
    name: &'static str,
    summary: &'static str,
    lesson: &'static str,
    other_names: &'static str,
    catalogues: &'static [(&'static str, &'static str)],
}

impl About {
    /// An entry whose words are in a catalogue. For the id `x-wing`, they are the messages `x-wing`,
    /// `x-wing-summary`, `x-wing-lesson` and `x-wing-other-names`.
    pub const fn of(id: &'static str, rating: Rating) -> Self {
        Self::new(id, "", rating)
    }

    /// An entry with its name in English. A catalogue can still translate it.
    pub const fn new(id: &'static str, name: &'static str, rating: Rating) -> Self {
        Self {
            id,
            rating,
            direct_rating: None,
            example: "",
            assumes_unique_solution: false,
            is_single: false,
            is_pencilling: false,
            message_id: id,
            name,
            summary: "",
            lesson: "",
            other_names: "",
            catalogues: &[],
        }
    }

    /// Sets, in English, what to look for: a phrase that gives no position away.
    #[must_use]
    pub const fn summary(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    /// Sets, in English, what the technique is and why it holds. A blank line parts the paragraphs.
    #[must_use]
    pub const fn lesson(self, lesson: &'static str) -> Self {
        Self { lesson, ..self }
    }

    /// Sets, in English and with commas between them, what else players call it or its forms. The
    /// technique is found by each.
    #[must_use]
    pub const fn other_names(self, other_names: &'static str) -> Self {
        Self { other_names, ..self }
    }

    /// Brings a plug-in's own messages: for each language, its tag and a catalogue in Fluent. A
    /// language that has none gets those of `en`.
    #[must_use]
    pub const fn catalogues(self, catalogues: &'static [(&'static str, &'static str)]) -> Self {
        Self { catalogues, ..self }
    }

    /// Takes its words from the messages of another id than its own.
    #[must_use]
    pub const fn worded_as(self, message_id: &'static str) -> Self {
        Self { message_id, ..self }
    }

    /// Sets the [`example`](Self::example).
    #[must_use]
    pub const fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    /// Sets the [`direct_rating`](Self::direct_rating). The finder then runs as early as that
    /// rating asks, but never before the singles.
    #[must_use]
    pub const fn direct_from(self, rating: Rating) -> Self {
        Self { direct_rating: Some(rating), ..self }
    }

    pub(crate) fn lowest_rating(&self) -> Rating {
        self.direct_rating.unwrap_or(self.rating)
    }

    /// Marks a uniqueness technique.
    #[must_use]
    pub const fn assuming_unique_solution(self) -> Self {
        Self { assumes_unique_solution: true, ..self }
    }

    /// Marks a single.
    #[must_use]
    pub const fn single(self) -> Self {
        Self { is_single: true, ..self }
    }

    /// Marks a technique whose removals follow from a rule alone, whatever is on the board. Its finder
    /// pushes a deduction for each cage or mark, and the engine joins them into one step, which is
    /// never a key move. So [`tell`](super::Technique::tell) must expect many premises.
    #[must_use]
    pub const fn pencilling(self) -> Self {
        Self { is_pencilling: true, ..self }
    }

    /// Whether its steps are taken for granted, when a solve is summed up.
    pub(crate) fn is_routine(&self) -> bool {
        self.is_single || self.is_pencilling
    }

    /// The id and any inline English of its name, its summary, its lesson and its other names.
    fn labels(&self) -> [(String, &'static str); 4] {
        [
            ("", self.name),
            ("-summary", self.summary),
            ("-lesson", self.lesson),
            ("-other-names", self.other_names),
        ]
        .map(|(ending, english)| ([self.message_id, ending].concat(), english))
    }

    /// Its name.
    pub fn name(&self) -> Text {
        Text::label(self.message_id.into(), if self.name.is_empty() { self.id } else { self.name })
    }

    /// Its name, its summary and its lesson. A plug-in's last two may be empty.
    pub(crate) fn words(&self, language: &Language) -> [String; 3] {
        let [_, summary, lesson, _] = self.labels().map(|(id, english)| Text::label(id, english));
        [self.name(), summary, lesson].map(|text| language.say(text))
    }

    pub(crate) fn other_names_in(&self, language: &Language) -> Vec<String> {
        let [.., (id, english)] = self.labels();
        let list = language.say(Text::label(id, english));
        let names = list.split([',', '，', '、']).map(str::trim);
        names.filter(|name| !name.is_empty()).map(String::from).collect()
    }

    /// What a plug-in adds to a language. A built-in technique's words are there already.
    pub(crate) fn own_words(&self) -> Option<OwnWords> {
        if self.name.is_empty() && self.catalogues.is_empty() {
            return None;
        }
        let inline = self.labels().into_iter().filter(|(_, english)| !english.is_empty());
        Some(OwnWords { inline: inline.collect(), catalogues: self.catalogues })
    }
}
