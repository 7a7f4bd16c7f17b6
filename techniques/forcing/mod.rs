//! The last resorts of logic: follow every option, or follow one to a contradiction.

mod chain;
mod line;
mod net;
mod net_words;
mod trial;

pub(super) use chain::ForcingChain;
pub(super) use net::ForcingNet;
