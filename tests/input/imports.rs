//! The reader's modules import each other one way only.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 9] = [
    "text",
    "cells",
    "record",
    "formats",
    "arrangements",
    "records",
    "stream",
    "progress",
    "schema",
];

#[test]
fn each_layer_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/input");
    for (index, layer) in LAYERS.iter().enumerate() {
        let files = match fs::read_dir(root.join(layer)) {
            Ok(folder) => folder.map(|file| file.unwrap().path()).collect(),
            Err(_) => vec![root.join(format!("{layer}.rs"))],
        };
        for file in files {
            let source = fs::read_to_string(&file).unwrap();
            let is_top = file.parent() == Some(&root) || file.ends_with("mod.rs");
            for later in &LAYERS[index + 1..] {
                let uses = |from: &str| source.contains(&format!("use {from}::{later}::"));
                assert!(
                    !(uses("crate::input") || is_top && uses("super")),
                    "{file:?} uses {later}"
                );
            }
        }
    }
}
