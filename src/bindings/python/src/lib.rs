//! The native module of the Python package.

use hyper_sudoku::request::call_on_bytes;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

#[cfg(panic = "abort")]
compile_error!("a panic would end Python; build with `--profile python`");

/// Makes one call for each input, without the GIL. Each gives whether it succeeded, and its JSON.
#[pyfunction]
fn call_each(
    py: Python<'_>,
    name: &str,
    inputs: Vec<PyBackedBytes>,
    options: &str,
) -> Vec<(bool, String)> {
    let answer = |input: &PyBackedBytes| match call_on_bytes(name, input, options) {
        Ok(result) => (true, result),
        Err(failure) => (false, failure),
    };
    py.detach(|| inputs.iter().map(answer).collect())
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(call_each, module)?)
}
