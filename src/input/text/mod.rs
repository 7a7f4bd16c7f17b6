//! From bytes to lines of plain text, and from a user's text to a safe message.

pub mod limits;
pub mod lines;
pub mod object;
pub mod plain;
pub mod show;
