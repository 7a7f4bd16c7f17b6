//! The rules that an input may state, and the refusal of those that are not supported.

use serde_json::Value;

use crate::Error;
use crate::input::text::object::Object;
use crate::input::text::plain::Plain;
use crate::input::text::show::quote;
use crate::model::{Draft, Variant};
use crate::wording::list;

/// Rules that other programs write as keys of a puzzle, in the form that [`squeezed`] gives.
pub const UNSUPPORTED: &str = "antiknight antiking antidiagonal arrow arrows betweenline clone \
    difference disjointgroups even evenodd extraregion extraregions greaterthan \
    irregular jigsaw kropki littlekillersum maximum minimum nonconsecutive odd palindrome \
    quadruple ratio regionsumline renban sandwich sandwichsum thermo thermometer \
    thermometers thermos whispers xv";

/// Entries in a list of rules that every puzzle obeys.
pub const BASIC: &str = "normal row rows column columns box boxes block blocks";

/// Other names for variants.
pub const ALIASES: [(&str, Variant); 9] = [
    ("standard", Variant::Classic),
    ("killer", Variant::Classic),
    ("jigsaw", Variant::Classic),
    ("irregular", Variant::Classic),
    ("windoku", Variant::Hyper),
    ("nrc", Variant::Hyper),
    ("diagonal", Variant::X),
    ("diagonals", Variant::X),
    ("center-dot", Variant::CentreDot),
];

pub fn unsupported(rule: &str) -> Error {
    Error::unreadable(format!("the puzzle has a rule that is not supported: {rule}"))
}

/// A name in lower case, without its spaces and punctuation.
pub fn squeezed(name: &str) -> String {
    Plain::new(name).text.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "")
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// The rules that a table's row or a JSON object states for a puzzle.
#[derive(Clone, Copy, Default)]
pub struct Stated {
    variant: Option<Variant>,
    is_killer: bool,
    is_jigsaw: bool,
}

impl Stated {
    /// The rules of the variant with this name. An empty name states nothing.
    pub fn named(name: &str) -> Result<Self, Error> {
        let mut stated = Self::default();
        if stated.add(name) {
            return Ok(stated);
        }
        let names = Variant::ALL.iter().map(Variant::to_string).chain(["killer".into()]);
        let expected = format!("expected {}", list(names, "or"));
        Err(Error::unreadable(format!("the variant {} is not supported; {expected}", quote(name))))
    }

    /// The object's `variant`, with any list of `rules`, `constraints` or `variants`.
    pub fn by(object: &Object<'_>) -> Result<Self, Error> {
        for key in object.keys_in_force() {
            let rule = squeezed(key);
            // Spelt in another way than ours, such a key would not be read.
            let is_misspelt = [("regions", "regions"), ("extrahouses", "extra_houses")]
                .iter()
                .any(|&(squeezed, own)| rule == squeezed && key != own);
            let is_only_a_label =
                is_among("jigsaw irregular", &rule) && object.raw("regions").is_some();
            if is_misspelt || (is_among(UNSUPPORTED, &rule) && !is_only_a_label) {
                return Err(unsupported(&rule));
            }
        }
        let mut stated = match object.get("variant")? {
            Some(Value::String(name)) => Self::named(&name)?,
            Some(other) => Self::named(&other.to_string())?,
            None => Self::default(),
        };
        for key in ["rules", "constraints", "variants"] {
            match object.get(key)? {
                Some(Value::Array(entries)) => {
                    entries.iter().try_for_each(|entry| stated.add_listed(entry))?;
                }
                Some(Value::Object(_)) => {
                    for name in Object::parse(object.raw(key).unwrap_or_default())?.keys_in_force()
                    {
                        stated.add_listed(&name.into())?;
                    }
                }
                // Any other string is prose, which is not read.
                Some(Value::String(name)) if is_among(UNSUPPORTED, &squeezed(&name)) => {
                    return Err(unsupported(&quote(&name)));
                }
                _ => {}
            }
        }
        Ok(stated)
    }

    /// These rules, or those of the wrapper around the puzzle if these name no variant.
    pub fn or(self, wrapper: Self) -> Self {
        if self.variant.is_some() { self } else { wrapper }
    }

    pub fn apply(self, draft: Draft) -> Result<Draft, Error> {
        if self.is_killer && draft.cages.is_empty() {
            return Err(Error::unreadable("the variant is killer, but the puzzle has no cages"));
        }
        if self.is_jigsaw && draft.regions.is_empty() {
            return Err(Error::unreadable(
                "the variant is jigsaw, but the puzzle has no `regions`",
            ));
        }
        Ok(Draft { variant: self.variant.or(draft.variant), ..draft })
    }

    /// Adds an entry such as `"windoku"` or `{"type": "windoku"}`. An object with more in it, such
    /// as cells, says something that would be lost.
    fn add_listed(&mut self, entry: &Value) -> Result<(), Error> {
        let name = entry.get("type").or(entry.get("name")).unwrap_or(entry);
        let name = name.as_str().map_or_else(|| name.to_string(), String::from);
        let is_bare = entry.is_string() || entry.as_object().is_some_and(|keys| keys.len() == 1);
        if is_bare && (is_among(BASIC, &squeezed(&name)) || self.add(&name)) {
            return Ok(());
        }
        Err(unsupported(&quote(&name)))
    }

    /// Adds the houses of the variant with this name, and says whether there is one.
    fn add(&mut self, name: &str) -> bool {
        let name = squeezed(name).replace("sudoku", "");
        if name.is_empty() {
            return true;
        }
        let own = Variant::ALL.iter().find(|variant| squeezed(&variant.to_string()) == name);
        let alias = || ALIASES.iter().find(|(alias, _)| squeezed(alias) == name);
        let Some(&added) = own.or_else(|| alias().map(|(_, variant)| variant)) else {
            return false;
        };
        let Some(both) = self.variant.unwrap_or(Variant::Classic).together_with(added) else {
            return false;
        };
        self.variant = Some(both);
        self.is_killer |= name == "killer";
        self.is_jigsaw |= name == "jigsaw" || name == "irregular";
        true
    }
}

/// Refuses a puzzle whose pencil marks are its clues. Notes are taken as the player's own, so it
/// would be said to have several solutions. No puzzle is proper with two digits that never show.
pub fn refuse_sukaku(draft: &Draft) -> Result<(), Error> {
    let givens = draft.givens.iter().flatten().count();
    let is_fully_marked = givens + draft.notes.len() == draft.size.cell_count();
    if is_fully_marked && givens + 1 < draft.size.side() {
        return Err(unsupported("pencil marks as the clues (Sukaku)"));
    }
    Ok(())
}
