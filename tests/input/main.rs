//! The reader, through its public interface.

mod arrangements;
mod bytes;
#[path = "../common/mod.rs"]
mod common;
mod constraints;
mod damage;
mod fixtures;
mod grids;
mod jigsaws;
mod json;
mod lines;
mod markup;
mod named;
#[cfg(feature = "photo")]
mod pictures;
mod positions;
mod programs;
mod properties;
mod prose;
mod sizes;
mod source;
mod stated;
mod tables;
mod writers;
