//! Tests that range over every technique.

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod properties;
mod registry;
mod wording;

// Compiling the techniques here, outside the library, proves that they use only its public API.
#[path = "../../techniques/mod.rs"]
mod outside;
