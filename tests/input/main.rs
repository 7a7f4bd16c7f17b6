//! The reader, through its public interface.

mod bytes;
mod fixtures;
mod grids;
mod json;
mod layouts;
mod lines;
mod markup;
mod programs;
mod properties;
mod prose;
mod source;
mod writers;
