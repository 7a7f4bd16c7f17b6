//! One house, one digit, and the cells that see it.

mod common_peer;
mod hidden_window;
mod locked_candidates;

pub(super) use common_peer::CommonPeer;
pub(super) use hidden_window::HiddenWindow;
pub(super) use locked_candidates::LockedCandidates;
