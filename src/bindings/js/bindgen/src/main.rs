//! `bindgen MODULE.wasm FOLDER NAME` writes the module and its JavaScript into the folder, under that name.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

/// How the paths of the functions of `core` that raise a panic start.
const PANICS: [&str; 8] = [
    "panicking::panic",
    "panicking::assert_failed",
    "option::unwrap_failed",
    "option::expect_failed",
    "result::unwrap_failed",
    "slice::index::slice_index_fail",
    "str::slice_error_fail",
    "cell::panic_",
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: bindgen MODULE.wasm FOLDER NAME".into());
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name(&name.to_string_lossy())
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .reset_state_function(true)
        .generate_output()?;
    // A panic ends in a trap, and the module has nowhere to print its message. If it traps at once,
    // wasm-opt can drop the code that prepares that message, at thousands of bounds checks.
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        // The name is like `core[c5930c85a12de822]::panicking::panic`.
        let path = name.strip_prefix("core").and_then(|rest| rest.split_once("::"));
        if path.is_some_and(|(_, path)| PANICS.iter().any(|start| path.starts_with(start))) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(output.emit(folder)?)
}
