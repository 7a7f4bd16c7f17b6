use clap::{Args, ValueEnum};
use hyper_sudoku::input::position_schema;
use hyper_sudoku::{Coord, ErrorKind, Grade, Hint, Trace, Variant};
use schemars::{JsonSchema, schema_for};
use serde_json::{Value, json};

use crate::output::{Failure, Output, Report};

/// Print the JSON Schema of a position or of a result
#[derive(Args)]
#[command(after_help = "Example:\n  hyper schema trace > trace.schema.json")]
pub struct Schema {
    of: Document,
}

#[derive(Clone, Copy, ValueEnum)]
enum Document {
    Trace,
    Position,
    Hint,
    Grade,
    Error,
}

impl Schema {
    pub fn run(self, output: &Output) -> Result<(), Failure> {
        let mut schema = match self.of {
            Document::Trace => schema_for!(Trace).to_value(),
            Document::Position => position_schema().to_value(),
            Document::Hint => schema_for!(Hint).to_value(),
            Document::Grade => schema_for!(GradeLine).to_value(),
            Document::Error => schema_for!(ErrorLine).to_value(),
        };
        narrow(&mut schema);
        if !matches!(self.of, Document::Position) {
            schema["properties"]["id"] = json!({"description": "The input's `id`, if it has one."});
        }
        output.write(Report::text(format!("{schema:#}\n")))
    }
}

/// A line of `hyper grade --format json`, for a puzzle that has a grade.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it only describes what is written")]
struct GradeLine {
    #[schemars(extend("const" = "solved"))]
    status: String,
    #[serde(flatten)]
    grade: Grade,
    /// With `--variant auto`: the rules that the puzzle was read under.
    variant: Option<Variant>,
}

/// The line of JSON that stands in the place of a result.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only describes what is written")]
enum ErrorLine {
    /// A puzzle or trace that has no answer.
    Fault {
        #[schemars(extend("enum" = FAULTS))]
        status: String,
        /// The cause, in plain words.
        error: String,
        /// The givens that clash, or a cell in which two solutions differ.
        cells: Option<Vec<Coord>>,
        /// The line of the input.
        #[schemars(range(min = 1))]
        line: usize,
    },
    /// A position that cannot be explained or graded, because the player has gone wrong.
    Mistake {
        #[schemars(extend("const" = "mistake"))]
        status: String,
        /// What is wrong, in plain words.
        text: String,
        /// The wrong entries, and the cells whose notes lack their true digit.
        cells: Vec<Coord>,
        /// The line of the input.
        #[schemars(range(min = 1))]
        line: usize,
    },
}

const FAULTS: [ErrorKind; 6] = [
    ErrorKind::Invalid,
    ErrorKind::NoSolution,
    ErrorKind::MultipleSolutions,
    ErrorKind::GaveUp,
    ErrorKind::Stuck,
    ErrorKind::Unproved,
];

/// Narrows what the Rust types allow, such as any `u8` for a digit, to what the product accepts.
fn narrow(schema: &mut Value) {
    let line = "0*([1-9]|1[0-6])";
    let cell = format!("^[rR]{line}[cC]{line}$");
    let digit = json!({"type": "integer", "minimum": 1, "maximum": 16});
    let set = |target: &mut Value, fields: &Value| {
        for (key, value) in fields.as_object().into_iter().flatten() {
            target[key] = value.clone();
        }
    };
    if schema["title"] == "Trace" {
        set(&mut schema["properties"]["format"], &json!({"const": "hyper-trace"}));
        set(&mut schema["properties"]["version"], &json!({"const": 1}));
    }
    for (path, fields) in [
        ("/$defs/Cell", json!({"pattern": cell})),
        ("/$defs/HintLevel", json!({"minimum": 1, "maximum": 4})),
        ("/$defs/Step/properties/placements", json!({"maxItems": 1})),
        ("/$defs/Step/properties/assumes", json!({"enum": ["unique-solution", null]})),
        ("/$defs/Bottleneck/properties/step", json!({"minimum": 1})),
    ] {
        if let Some(target) = schema.pointer_mut(path) {
            set(target, &fields);
        }
    }
    for name in ["notes", "box_notes"] {
        for_each_property(schema, name, &|notes| {
            if notes.get("patternProperties").is_some() {
                notes["patternProperties"] = json!({&cell: {"type": "array", "items": digit}});
            }
        });
    }
    for_each_property(schema, "digit", &|property| set(property, &digit));
}

fn for_each_property(schema: &mut Value, name: &str, change: &dyn Fn(&mut Value)) {
    if let Some(property) = schema.pointer_mut(&format!("/properties/{name}")) {
        change(property);
    }
    match schema {
        Value::Object(members) => {
            members.values_mut().for_each(|inner| for_each_property(inner, name, change))
        }
        Value::Array(items) => {
            items.iter_mut().for_each(|inner| for_each_property(inner, name, change))
        }
        _ => {}
    }
}
