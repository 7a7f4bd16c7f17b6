//! The reader, through its public interface.

mod bytes;
mod fixtures;
mod grids;
mod json;
mod lines;
mod programs;
mod properties;
mod writers;
