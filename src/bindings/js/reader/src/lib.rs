//! Looks at a picture, and gives what it sees as text for the engine's WebAssembly to read.
//!
//! It is a module of its own so that a page fetches it only when it has a picture. It takes two files
//! of the main crate rather than all of it, which would take minutes more to build.

#[expect(dead_code, reason = "only the engine interprets a sighting")]
#[path = "../../../../photo/sighting.rs"]
mod sighting;
#[path = "../../../../photo/vision/mod.rs"]
mod vision;

use wasm_bindgen::prelude::wasm_bindgen;

/// The input to give to a call in place of these bytes.
#[wasm_bindgen]
pub fn look(bytes: &[u8]) -> String {
    let json = serde_json::to_string(&vision::look(bytes)).expect("a sighting is plain data");
    format!("{}{json}", sighting::PREFIX)
}
