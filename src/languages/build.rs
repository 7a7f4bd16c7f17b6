//! The crate's build script. It gathers the catalogues, so that a new one needs no line of Rust.
//!
//! English is in files named `en.ftl`, each beside the code that it speaks for.
//! Every other language is one file in this folder, named after its tag.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The wording's own file comes first, as it explains the rest.
const ENGLISH: [&str; 9] = [
    "src/wording/en.ftl",
    "src/engine/en.ftl",
    "techniques",
    "src/rules",
    "src/hint/en.ftl",
    "src/render",
    "src/error/en.ftl",
    "src/cli/en.ftl",
    "src/playground/en.ftl",
];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names a folder"));
    let mut english = Vec::new();
    for place in ENGLISH {
        for path in catalogues_at(Path::new(place))? {
            english.push(fs::read_to_string(path)?);
        }
    }
    fs::write(out.join("en.ftl"), english.join("\n"))?;

    let is_built_in = env::var_os("CARGO_FEATURE_LANGUAGES").is_some();
    let mut table = String::new();
    for path in catalogues_at(Path::new("src/languages"))? {
        let tag = path.file_stem().unwrap_or_default().to_string_lossy();
        let source = is_built_in.then(|| fs::read_to_string(&path)).transpose()?;
        table += &format!("({tag:?}, {source:?}),\n");
    }
    fs::write(out.join("translations.rs"), format!("&[\n{table}]"))
}

/// The file itself, or the `.ftl` files in a folder and those below it, in the order of their paths.
fn catalogues_at(place: &Path) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={}", place.display());
    if !place.is_dir() {
        return Ok(vec![place.into()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(place)? {
        let path = entry?.path();
        if path.is_dir() || path.extension().is_some_and(|ending| ending == "ftl") {
            found.extend(catalogues_at(&path)?);
        }
    }
    found.sort();
    Ok(found)
}
