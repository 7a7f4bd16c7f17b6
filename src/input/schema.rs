//! The schema of the puzzle JSON that is read, which is wider than the one that is written.

use schemars::{Schema, schema_for};
use serde_json::{Value, json};

use super::cells::rules::{ALIASES, BASIC, UNSUPPORTED};
use crate::{Puzzle, Size, Variant};

/// The JSON Schema of a position as [`Reader`](super::Reader) takes it. Unlike [`Puzzle`]'s own, it
/// knows the variants' other names, a Killer without `givens`, and the rules that are refused.
pub(crate) fn position_schema() -> Schema {
    let mut schema = schema_for!(Puzzle);
    limit_by_size(&mut schema);
    let sizes = schema.get_mut("anyOf").and_then(Value::as_array_mut).into_iter().flatten();
    let lists =
        sizes.filter_map(|size| size.pointer_mut("/properties/variant/enum")?.as_array_mut());
    for names in lists {
        for (alias, variant) in ALIASES {
            if names.contains(&json!(variant)) {
                names.push(alias.into());
            }
        }
    }
    if let Some(variant) =
        schema.pointer_mut("/properties/variant/anyOf").and_then(Value::as_array_mut)
    {
        variant.push(json!({"enum": ALIASES.map(|(alias, _)| alias)}));
    }

    let has_cages =
        json!({"required": ["cages"], "properties": {"cages": {"type": "array", "minItems": 1}}});
    let has_regions =
        json!({"required": ["regions"], "properties": {"regions": {"type": "string"}}});
    let is_named = |names: &[&str]| {
        let variant = json!({"enum": names});
        json!({"required": ["variant"], "properties": {"variant": variant}})
    };
    let keys_are_off = |keys: &[&str]| {
        let off = json!({"enum": [null, false, 0, "", [], {}]});
        json!({"patternProperties": {format!("^({})$", keys.join("|")): off}})
    };
    let jigsaw = ["jigsaw", "irregular"];
    let others: Vec<_> = UNSUPPORTED.split(' ').filter(|key| !jigsaw.contains(key)).collect();
    let other_names = ALIASES.iter().map(|(alias, _)| *alias).chain(BASIC.split(' '));
    let own_names = Variant::ALL.iter().map(Variant::to_string);
    let rules: Vec<_> = own_names.chain(other_names.map(String::from)).collect();
    let listed = json!({"items": {"if": {"type": "string"}, "then": {"enum": rules}}});
    schema.remove("required");
    schema.insert(
        "allOf".into(),
        json!([
            {"anyOf": [{"required": ["givens"]}, has_cages]},
            {"if": is_named(&["killer"]), "then": has_cages},
            {"if": is_named(&jigsaw), "then": has_regions},
            {"anyOf": [has_regions, keys_are_off(&jigsaw)]},
            keys_are_off(&others),
            {"patternProperties": {"^(rules|constraints|variants)$": listed}},
        ]),
    );
    schema
}

/// Adds to the schema what depends on the grid's size, which is told by the length of `givens`.
fn limit_by_size(schema: &mut Schema) {
    let of_size = |&size: &Size| {
        let side = size.side();
        let count = size.cell_count();
        let line = if side > 9 { "([1-9]|1[0-6])".into() } else { format!("[1-{side}]") };
        let cell = json!({"pattern": format!("^[rR]0*{line}[cC]0*{line}$")});
        let notes = json!({
            "propertyNames": cell,
            "additionalProperties": {"items": {"minimum": 1, "maximum": side}},
        });
        let variants = Variant::ALL.iter().filter(|variant| variant.check_fits(size).is_ok());
        let variants: Vec<_> =
            variants.map(|variant| json!(variant)).chain([Value::Null]).collect();
        let signs = if side > 9 { "0-9A-Pa-p".into() } else { format!("0-{side}") };
        let grid = json!({"pattern": format!("^[.{signs}]*$")});
        json!({
            "properties": {
                "variant": {"enum": variants},
                "givens": {"minLength": count, "maxLength": count},
                "entries": {"pattern": format!("^(.{{{count}}})?$")},
                "regions": {"pattern": format!("^((\\s*\\S){{{count}}}\\s*)?$")},
                "symbols": {"minLength": side, "maxLength": side, "pattern": "^[^.\\s]*$"},
                "extra_houses": {"items": {"minItems": side, "maxItems": side, "items": cell}},
                "notes": notes,
                "box_notes": notes,
                "cages": {"items": {"properties": {"cells": {"maxItems": side, "items": cell}}}},
            },
            "if": {"properties": {"symbols": {"type": "null"}}},
            "then": {"properties": {"givens": grid, "entries": grid}},
        })
    };
    schema.insert("anyOf".into(), Size::ALL.iter().map(of_size).collect());
}
