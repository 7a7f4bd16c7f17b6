//! The rules that a JSON key or a table's column states. Each is read or refused, never dropped.

use super::*;
use crate::rules::{Constraint, Keys, Rule, known};

// These lists are in the form that `stem` gives.

/// Keys whose value names the rules, as does any that ends in `rules` or `constraints`.
const RULE_LISTS: &str = "variant varianttype variantname rule ruleset constraint modifier";
/// Keys that hold a jigsaw's regions, if they have a label for each cell.
const MAPS: &str = "region regionmap layout boxe jigsaw";
/// Keys whose value may name a rule, or anything else.
const KINDS: &str = "type kind mode style category puzzletype gametype gamemode";
/// Keys that only describe a puzzle, or that belong to one of our own results.
const PASSED_OVER: &str = "title name comment id author date tag source description solution note \
    step house grade technique highlight error answer candidate tip question picture";
/// The rules that every puzzle obeys.
const BASIC: &str = "normal regular row column boxe block";
/// Rules beyond houses. These words are never anything else, so they count wherever they occur.
const TELLING: &str = "knight antiking kingsmove kingmove thermo kropki renban whisper palindrom \
    sandwich consecutive littlekiller betweenline quadruple";
/// The same, for rules that `hyper` lacks.
const LACKING: &str = "fogofwar entropic zipper taxicab";
/// More of them. These are everyday words too, so they count only as a whole name.
const FOREIGN: &str = "arrow clone difference ratio even odd evenodd oddeven greaterthan maximum \
    minimum xv king dot fog regionsum negative inequalitie skyscraper extraregion extrahouse sum xsum \
    entropy modular parity";
/// Parts of names for what `hyper` has, but reads only under its own keys.
const MISSPELT: &str = "cage diagonal windoku disjoint";
/// A key with one of these in it only counts or rates something, as `cage_count` does.
const MEASURES: &str = "count number time rating score";

/// What has been said of a puzzle's rules.
#[derive(Clone, Default)]
pub struct Stated {
    /// What the key `variant` names. A puzzle's own replaces that of the list around it.
    variant: Option<Variant>,
    /// What any other key adds to that.
    further: Vec<Variant>,
    is_killer: bool,
    is_jigsaw: bool,
    /// A label for each cell.
    regions: Vec<String>,
    /// The rules that are named, and whose constraints must be listed if they have cells.
    rules: Vec<&'static dyn Rule>,
    has_prose: bool,
    /// A rule that the prose speaks of.
    told: Option<&'static str>,
}

impl Stated {
    /// Takes in a key or a column that is not otherwise read.
    pub fn add(&mut self, key: &str, value: &Value) -> Result<()> {
        let (name, text) = (stem(key), value.as_str().unwrap_or_default());
        let names_rule = || variant_named(text).is_some() || is_rule_key(text);
        let is_map = || is_among(MAPS, &name) && cells::size_of(labels_of(value).len()).is_ok();
        if is_among(PASSED_OVER, &name) || is_off(value) {
            return Ok(());
        } else if squeezed(key) == "regions" || is_map() {
            self.regions = labels_of(value);
        } else if name == "variant" && variant_named(text).is_some() {
            self.add_rule(text)?;
            self.variant = self.further.pop();
        } else if (is_rule_list(key) && !is_on(value)) || (is_among(KINDS, &name) && names_rule()) {
            self.add_list(value)?;
        } else if is_on(value) && (variant_named(key).is_some() || rule_named(key).is_some()) {
            self.add_rule(key)?;
        } else if is_rule_key(key) || holds_cells(value) {
            let in_other_form = |_| ForeignRule::Unlisted { name: key.into() }.into();
            return Err(rule_named(key).map_or_else(|| refusal(key), in_other_form));
        } else if let Value::Object(members) = value {
            members.iter().try_for_each(|(key, own)| self.add(key, own))?;
        }
        Ok(())
    }

    pub fn apply(&self, mut draft: Draft) -> Result<Draft> {
        if !self.regions.is_empty() {
            let regions = regions_from_labels(draft.size, &self.regions)?;
            draft = draft.with_regions(regions);
        } else if self.is_jigsaw && draft.regions.is_empty() {
            return Err(Damage::NoRegions.into());
        }
        if self.is_killer && draft.cages.is_empty() {
            return Err(Fault::NoCages.into());
        }
        // Beside constraints, prose is taken to explain those.
        if let Some(word) =
            self.told.filter(|_| draft.constraints.is_empty() && self.rules.is_empty())
        {
            return Err(ForeignRule::OnlyInWords { name: word.into() }.into());
        }
        draft.unread.prose |= self.has_prose;
        for &rule in &self.rules {
            match draft.constraints.iter().any(|own| own.rule().id() == rule.id()) {
                true => {}
                false if rule.keys() == Keys::NONE => {
                    draft.constraints.push(Constraint::new(rule, [], None));
                }
                false => return Err(ForeignRule::Unlisted { name: rule.id().into() }.into()),
            }
        }
        for &added in self.variant.iter().chain(&self.further) {
            let own = draft.variant.unwrap_or(Variant::Classic);
            let both = own.together_with(added).ok_or_else(|| refusal(&format!("{own} + {added}")));
            draft.variant = Some(both?);
        }
        Ok(draft)
    }

    /// Reads `"windoku, diagonal"`, `["windoku"]`, `{"windoku": true}` or `[{"type": "windoku"}]`.
    fn add_list(&mut self, value: &Value) -> Result<()> {
        const LIST_SIGNS: [char; 6] = [',', ';', '+', '|', '/', '&'];
        let is_sentence = |text: &str| text.split_whitespace().count() > 3;
        match value {
            Value::Array(entries) => entries.iter().try_for_each(|entry| self.add_list(entry)),
            Value::Object(members) => members.iter().try_for_each(|(key, own)| match own {
                Value::String(name) if is_among("type name", key) => self.add_rule(name),
                _ if is_on(own) => self.add_rule(key),
                // Anything more, such as cells, would be lost.
                _ if !is_off(own) => Err(refusal(value["type"].as_str().unwrap_or(key))),
                _ => Ok(()),
            }),
            Value::String(prose) if prose.split(LIST_SIGNS).any(is_sentence) => {
                self.add_prose(prose)
            }
            _ => cell_text(value).split(LIST_SIGNS).try_for_each(|name| self.add_rule(name)),
        }
    }

    fn add_rule(&mut self, name: &str) -> Result<()> {
        let stem = stem(name);
        if let Some(rule) = rule_named(name) {
            self.rules.retain(|other| other.id() != rule.id());
            self.rules.push(rule);
        } else if !stem.is_empty() && !is_among(BASIC, &stem) {
            self.further.push(variant_named(name).ok_or_else(|| refusal(name.trim()))?);
        }
        self.is_killer |= stem == "killer";
        self.is_jigsaw |= is_among("jigsaw irregular", &stem);
        Ok(())
    }

    /// Prose is not read, but it is refused if it speaks of a rule that would then be lost.
    pub fn add_prose(&mut self, prose: &str) -> Result<()> {
        let letters = squeezed(prose);
        let spoken_of = |list: &'static str| list.split(' ').find(|word| letters.contains(word));
        self.has_prose |= !letters.is_empty();
        self.told = self.told.or(spoken_of(TELLING));
        spoken_of(LACKING).map_or(Ok(()), |word| Err(refusal(word)))
    }
}

/// Whether a key or a column of this name is about rules.
pub fn is_rule_key(key: &str) -> bool {
    let name = stem(key);
    let has = |list: &str| list.split(' ').any(|part| name.contains(part));
    // `x` and `percent` are more often numbers than rules.
    let is_variant = variant_named(key).is_some() && !is_among("x percent standard", &name);
    let is_listed = is_rule_list(key) || is_among(FOREIGN, &name);
    is_variant || is_listed || ((has(TELLING) || has(LACKING) || has(MISSPELT)) && !has(MEASURES))
}

fn is_rule_list(key: &str) -> bool {
    let ends_with = |end: &&str| squeezed(key).trim_end_matches('s').ends_with(end);
    is_among(RULE_LISTS, &stem(key)) || ["rule", "constraint"].iter().any(ends_with)
}

/// A name without what varies between programs: `isAntiKnight`, `Anti-knight rule`.
fn stem(name: &str) -> String {
    let name = squeezed(name).replace("sudoku", "");
    let starts = ["is", "has", "use", "with"];
    let mut stem = starts.iter().find_map(|start| name.strip_prefix(start)).unwrap_or(&name);
    for end in ["apply", "enabled", "s", "rule", "constraint", "cell"] {
        stem = stem.strip_suffix(end).filter(|rest| !rest.is_empty()).unwrap_or(stem);
    }
    stem.to_owned()
}

fn variant_named(name: &str) -> Option<Variant> {
    static STEMS: LazyLock<Vec<(String, Variant)>> =
        LazyLock::new(|| Variant::names().map(|(name, variant)| (stem(&name), variant)).collect());
    let name = stem(name);
    STEMS.iter().find(|(own, _)| *own == name).map(|&(_, variant)| variant)
}

fn rule_named(name: &str) -> Option<&'static dyn Rule> {
    let name = stem(name);
    known().into_iter().find(|rule| stem(rule.id()) == name)
}

pub fn refusal(name: &str) -> Error {
    ForeignRule::Named { name: name.into() }.into()
}

pub fn is_off(value: &Value) -> bool {
    match value {
        Value::Array(entries) => entries.is_empty(),
        Value::Object(members) => members.is_empty(),
        _ => is_among(" 0 false no n none na nan", &squeezed(&cell_text(value))),
    }
}

fn is_on(value: &Value) -> bool {
    !value.is_array() && is_among("true yes y 1", &squeezed(&value.to_string()))
}

/// A jigsaw's labels, from a string, a list of labels or a list of rows.
fn labels_of(value: &Value) -> Vec<String> {
    match value {
        Value::Array(parts) => parts.iter().flat_map(labels_of).collect(),
        Value::String(row) => row.matches(|own| own > ' ').map(String::from).collect(),
        _ => vec![value.to_string()],
    }
}

/// Whether there is a list of cells anywhere in the value: names, lists of numbers that are no
/// rows, or objects that have just a row and a column. A sentence that mentions cells is no list.
fn holds_cells(value: &Value) -> bool {
    let is_lettered = |word: &str| matches!(word.as_bytes(), [b'A'..=b'J', b'1'..=b'9']);
    let is_name = |word: &&str| word.parse::<Coord>().is_ok() || is_lettered(word);
    let is_cell = |cell: &Value| match cell {
        Value::Array(own) => matches!(own.len(), 2 | 3 | 5) && own.iter().all(Value::is_u64),
        Value::Object(own) => own.len() == 2 && (own.contains_key("row") || own.contains_key("r")),
        _ => cell.as_str().iter().any(is_name),
    };
    let words = tokens::words(value.as_str().unwrap_or_default());
    match value {
        Value::Array(list) => list.iter().any(|part| is_cell(part) || holds_cells(part)),
        Value::Object(members) => value["cells"].is_array() || members.values().any(holds_cells),
        _ => 2 * words.iter().copied().filter(is_name).count() >= words.len().max(4),
    }
}
