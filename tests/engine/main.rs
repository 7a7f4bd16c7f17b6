//! The library's calls, as a program uses them.

#[path = "../common/mod.rs"]
mod common;

mod explain;
mod generate;
mod grade;
mod hints;
mod improper;
mod saved;
mod verify;
