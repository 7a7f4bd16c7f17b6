//! The code, the English and every translation must agree on the messages and their variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::VariantKey;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use fluent_syntax::parser;
use proc_macro2::{TokenStream, TokenTree};

use super::Language;
use super::check::{Originals, visit, visit_message};
use super::language::ENGLISH;
use crate::error::{BadConstraint, ForeignRule, Gridless, Limit, Place, Unfillable};
use crate::error::{BadMessage, BadProfile, Damage, Expected, Fault, Flaw, ForeignFormat};
use crate::model::Further;
use crate::rules::{CAGES, known};
use crate::{Level, Solver, Variant};

type Names = BTreeSet<String>;

fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("bindings") && !path.ends_with("node_modules") {
            found.extend(files(path.to_str().unwrap(), ending));
        } else if path.extension().is_some_and(|own| own == ending) {
            found.push(path);
        }
    }
    found
}

fn sources(folder: &str, ending: &str) -> Vec<String> {
    files(folder, ending).iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// The id and the arguments' names of each `message!`.
fn calls(tokens: TokenStream, found: &mut Vec<(String, Names)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before = |back: usize| at.checked_sub(back).map(|at| tokens[at].to_string());
        if before(2).is_some_and(|name| name == "message")
            && before(1).is_some_and(|own| own == "!")
        {
            let inside: Vec<_> = group.stream().into_iter().map(|own| own.to_string()).collect();
            let mut firsts = inside.split(|own| own == ",").filter_map(<[String]>::first).cloned();
            found.push((firsts.next().unwrap().trim_matches('"').into(), firsts.collect()));
        }
        calls(group.stream(), found);
    }
}

/// What stands in quotes after each `start`.
fn quoted_after(start: &str, sources: &[String]) -> Vec<String> {
    let pieces = sources.iter().flat_map(|source| source.split(start).skip(1));
    pieces.map(|rest| rest.split('"').next().unwrap().into()).collect()
}

/// Every message that the Rust can ask for, with the arguments that it gives.
fn asked_for() -> Vec<(String, Names)> {
    let techniques = sources("techniques", "rs");
    let mut asked = Vec::new();
    for source in sources("src", "rs").iter().chain(&techniques) {
        calls(source.parse().unwrap(), &mut asked);
    }
    let errors = [
        Fault::messages(),
        Unfillable::messages(),
        BadConstraint::messages(),
        Flaw::messages(),
        Damage::messages(),
        ForeignFormat::messages(),
        ForeignRule::messages(),
        Gridless::messages(),
        Limit::messages(),
        Place::messages(),
        BadMessage::messages(),
        BadProfile::messages(),
        Expected::messages(),
        vec![("digit".into(), vec!["digit", "symbol"])],
    ];
    let with_names =
        |(id, names): (_, Vec<&str>)| (id, names.into_iter().map(String::from).collect());
    asked.extend(errors.into_iter().flatten().map(with_names));

    let mut bare = vec!["between-sentences".to_owned(), "what-if".into()];
    let mut family = |name: &str, ids: Vec<String>| {
        bare.extend(ids.iter().map(|id| format!("{name}-{id}")));
    };
    let ids = |ids: &mut dyn Iterator<Item = Variant>| ids.map(|own| own.to_string()).collect();
    let variants = || Variant::ALL.iter().copied();
    family("role", quoted_after("Role::new(\"", &techniques));
    family("form", quoted_after(".in_form(\"", &techniques));
    family("form", quoted_after(": &str = \"", &techniques));
    family("form", quoted_after(": &str = \"", &sources("src/engine", "rs")));
    family("list", quoted_after("\"list-", &[include_str!("lists.rs").into()]));
    family("place", super::names::NINTHS.map(String::from).into());
    family("level", Level::ALL.iter().map(Level::to_string).collect());
    family("variant", ids(&mut variants()));
    family("play-kind", ids(&mut variants()));
    family("play-kind", vec!["killer".into(), "jigsaw".into()]);
    family("title", ids(&mut variants().filter(|&own| own != Variant::Classic)));
    for further in variants().flat_map(Variant::further) {
        if let Further::Shaded(id, _) = further {
            family("house", vec![id.to_string()]);
        }
    }
    for about in Solver::new().techniques() {
        bare.extend(
            ["", "-summary", "-lesson", "-other-names"]
                .map(|ending| format!("{}{ending}", about.id)),
        );
    }
    bare.extend(known().into_iter().chain([CAGES]).map(|rule| rule.id().into()));
    asked.extend(bare.into_iter().map(|id| (id, Names::new())));
    asked
}

#[test]
fn the_english_has_the_messages_and_variables_that_the_code_gives_and_no_others() {
    let Originals(english) = Originals::built_in();
    let mut unused: Names = english.keys().cloned().collect();
    for (id, arguments) in asked_for() {
        let original = english.get(&id).unwrap_or_else(|| panic!("no en.ftl has {id}"));
        assert_eq!(original.variables, arguments, "the variables of {id}, and its arguments");
        unused.remove(&id);
    }
    // The playground's own tests show that its arguments are filled in.
    let mut playground = sources("src/playground/src", "ts");
    playground.push(fs::read_to_string("src/playground/index.html").unwrap());
    let own = quoted_after("\"play-", &playground).into_iter().map(|id| format!("play-{id}"));
    for id in own.chain(quoted_after("word(\"", &playground)) {
        assert!(english.contains_key(&id), "no en.ftl has {id}");
        unused.remove(&id);
    }
    assert_eq!(unused, Names::new(), "nothing asks for these");
    let language = Language::default();
    Originals::built_in().check(ENGLISH, language.catalogue(), language.catalogue()).unwrap();
}

fn messages(source: &str) -> BTreeMap<&str, Message<&str>> {
    let entries = parser::parse(source).unwrap().body.into_iter();
    let message =
        |entry| if let Entry::Message(own) = entry { Some((own.id.name, own)) } else { None };
    entries.filter_map(message).collect()
}

fn printed(pattern: &Pattern<&str>) -> Names {
    let mut names = Names::new();
    visit(pattern, &mut |expression, chooses| {
        if let (InlineExpression::VariableReference { id }, false) = (expression, chooses) {
            names.insert(id.name.into());
        }
    });
    names
}

/// The named variants that each variable chooses among. A plural's are no choice of meaning.
fn choices(pattern: &Pattern<&str>, found: &mut BTreeMap<String, Names>) {
    const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
    for element in &pattern.elements {
        let PatternElement::Placeable { expression: Expression::Select { selector, variants } } =
            element
        else {
            continue;
        };
        for variant in variants {
            if let (InlineExpression::VariableReference { id }, VariantKey::Identifier { name }) =
                (selector, &variant.key)
                && !PLURALS.contains(name)
            {
                found.entry(id.name.into()).or_default().insert(name.to_string());
            }
            choices(&variant.value, found);
        }
    }
}

/// All that is wrong with a translation.
fn faults(source: &str) -> Vec<String> {
    if let Err(error) = Language::named_or_new("mis").unwrap().with_messages(source) {
        return vec![error.to_string()];
    }
    let (english, own) = (messages(ENGLISH), messages(source));
    let mut faults = Vec::new();
    for (&id, original) in &english {
        let Some(message) = own.get(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let optional = &Originals::built_in().0[id].optional;
        let original = original.value.as_ref().unwrap();
        let mut wanted_choices = BTreeMap::new();
        choices(original, &mut wanted_choices);
        for pattern in message.attributes.iter().map(|form| &form.value).chain(&message.value) {
            for lost in &(&printed(original) - optional) - &printed(pattern) {
                faults.push(format!("{id} does not print ${lost}"));
            }
            let mut own_choices = BTreeMap::new();
            choices(pattern, &mut own_choices);
            if own_choices != wanted_choices && id != "digit" {
                faults.push(format!("{id} must choose among {wanted_choices:?}"));
            }
        }
    }
    faults.extend(faults_of_forms(&own));
    faults
}

/// A form that is asked for and that nothing has would silently lose a word such as "in".
fn faults_of_forms(messages: &BTreeMap<&str, Message<&str>>) -> Vec<String> {
    let forms = |message: &Message<&str>| -> Names {
        message.attributes.iter().map(|form| form.id.name.into()).collect()
    };
    let all: Names = messages.values().flat_map(forms).collect();
    let of_a_house = messages.get("house-row").map(forms);
    let mut faults = Vec::new();
    for (id, message) in messages {
        if id.starts_with("house-") && Some(forms(message)) != of_a_house {
            faults.push(format!("{id} does not have the forms of house-row"));
        }
        visit_message(message, &mut |expression, _| {
            if let InlineExpression::FunctionReference { arguments, .. } = expression
                && let Some(InlineExpression::StringLiteral { value }) = arguments.positional.get(1)
                && !all.contains(*value)
            {
                faults.push(format!("{id} asks for the form {value}, which no message has"));
            }
        });
    }
    faults
}

#[test]
fn every_translation_is_whole_and_uses_its_arguments() {
    let translations = files("src/languages", "ftl");
    let faults_in = |path: &Path| {
        let faults = faults(&fs::read_to_string(path).unwrap());
        faults.iter().map(|fault| format!("{}: {fault}\n", path.display())).collect::<String>()
    };
    let report: String = translations.iter().map(|path| faults_in(path)).collect();
    assert!(report.is_empty(), "{report}");
    assert_eq!(translations.len() + 1, Language::tags().count());
}

#[test]
fn each_kind_of_slip_in_a_translation_is_found() {
    assert_eq!(faults(ENGLISH), Vec::<String>::new());
    for (sound, slip, fault) in [
        ("net-end = That is impossible.", "", "net-end is missing"),
        ("Look at { $cell }.", "Look.", "look-at-cell does not print $cell"),
        ("Look at { $cell }.", "Look at { $cel }.", "has no variable $cel"),
        ("[pencil] so", "[pen] so", "hint-builds-on must choose among"),
        ("Look at { $houses }", "Look { FORM($houses, \"at\") }", "asks for the form at"),
        (
            "= the asterisk",
            "= the asterisk\n    .in = in it",
            "does not have the forms of house-row",
        ),
    ] {
        let found = faults(&ENGLISH.replace(sound, slip));
        assert!(found.len() == 1 && found[0].contains(fault), "{found:?}");
    }
}
