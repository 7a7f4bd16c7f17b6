//! The last resorts of logic: follow every option, or follow one to a contradiction.

mod chain;
mod cut;
mod line;
mod net;
mod net_words;
mod trial;
mod what_if;

pub(super) use chain::ForcingChain;
pub(super) use net::ForcingNet;
pub(crate) use what_if::WhatIf;
