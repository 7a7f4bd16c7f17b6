//! Words as data.
//!
//! A [`Text`] is a phrase in which cells, digits and houses are still values. A [`Speller`] turns
//! it into [`Span`]s, in the user's symbols and notation. Nothing ever reads the result back.

mod hidden_windows;
mod names;
mod spell;
mod text;

pub(crate) use hidden_windows::introduce_hidden_window;
pub use spell::Span;
pub(crate) use spell::{Speller, capitalised, counted, list};
pub(crate) use text::Piece;
pub use text::{Text, a_digit, all_of, any_of, clauses, joined};
