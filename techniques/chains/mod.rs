//! Alternating chains. They differ only in which strong links they may use.

mod aic;
pub(super) mod graph;
mod groups;
pub(super) mod lanes;
pub(super) mod links;
pub(super) mod reach;
mod remote_pair;
pub(super) mod search;
pub(super) mod weak;
pub(super) mod wording;
mod x_chain;
mod xy_chain;

pub(super) use aic::Aic;
pub(super) use remote_pair::RemotePair;
pub(super) use x_chain::XChain;
pub(super) use xy_chain::XyChain;
