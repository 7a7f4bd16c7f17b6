//! Keeps `types.json` current. The TypeScript and Python types are generated from it.

use std::{env, fs};

use hyper_sudoku::render::Board;
use hyper_sudoku::{Grade, Hint, Lesson, Proof, Puzzle, Trace};
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::generate::GenerateOptions;
use crate::options::ReadOptions;
use crate::pictures::{LessonOptions, PictureOptions, Technique, WalkthroughOptions};
use crate::puzzles::{
    ConvertOptions, Echoed, ExplainOptions, GradeOptions, HintOptions, Solved, WithStatus,
};

fn types() -> Value {
    // Results are described as they are written, so that a field that is always there is required.
    let mut results = SchemaSettings::draft07().for_serialize().into_generator();
    let mut inputs = SchemaSettings::draft07().into_generator();
    macro_rules! definitions {
        ($generator:ident: $($name:literal => $type:ty),*) => {{
            let named = [$(($name, <$type as schemars::JsonSchema>::json_schema(&mut $generator))),*];
            let mut all = $generator.take_definitions(true);
            all.extend(named.map(|(name, schema)| (name.to_owned(), schema.to_value())));
            all
        }};
    }
    let mut all = definitions!(inputs:
        "Puzzle" => Puzzle, "ReadOptions" => ReadOptions, "GradeOptions" => GradeOptions,
        "ExplainOptions" => ExplainOptions, "HintOptions" => HintOptions,
        "ConvertOptions" => ConvertOptions, "GenerateOptions" => GenerateOptions,
        "LessonOptions" => LessonOptions, "WalkthroughOptions" => WalkthroughOptions,
        "PictureOptions" => PictureOptions
    );
    let mut position = all["Puzzle"].clone();
    all.extend(definitions!(results:
        "Trace" => Echoed<Trace>, "Hint" => Echoed<Hint>, "Graded" => Echoed<WithStatus<Grade>>,
        "Solved" => Echoed<WithStatus<Solved>>, "Proved" => Echoed<WithStatus<Proof>>,
        "Failure" => Failure, "Lesson" => Lesson, "Technique" => Technique, "Board" => Board
    ));
    // A position is also an input. Its limits by size are for validators, and make no type.
    position["properties"]["id"] = json!({"description": "Any value, which results echo."});
    position.as_object_mut().unwrap().remove("anyOf");
    all.insert("Puzzle".into(), position);
    all.remove("Position");
    json!({"definitions": all})
}

#[test]
fn types_json_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/types.json");
    let current = format!("{:#}\n", types());
    if env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always") {
        fs::write(path, &current).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == current,
        "out of date: run again with INSTA_UPDATE=always"
    );
}
