//! The last resorts of logic: follow every option, or follow one to a contradiction.

mod chain;
mod cut;
mod gainful;
pub(super) mod line;
mod net;
mod net_words;
mod pattern_net;
pub(super) mod sum_words;
pub(super) mod sums;
mod trial;
mod what_if;

pub(super) use chain::ForcingChain;
pub(super) use net::ForcingNet;
pub(super) use net_words::tell_net;
pub(super) use pattern_net::refute_by_patterns;
pub(crate) use what_if::WhatIf;
