//! The one function that the npm package calls.

use wasm_bindgen::prelude::wasm_bindgen;

/// See [`hyper_sudoku::request::call`]. A failure is thrown as its JSON.
#[wasm_bindgen]
pub fn call(name: &str, input: &str, options: &str) -> Result<String, String> {
    hyper_sudoku::request::call(name, input, options)
}
