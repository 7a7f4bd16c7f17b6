//! Searches for a short solve.
//!
//! A deduction holds in any position where its premises leave the same options, not just where it
//! was found. So every one that the finders offer goes into a [`Pool`](pool::Pool), and a solve is
//! just a handful of them, with singles in between. That can be played out in microseconds, with
//! no finder at work. The search starts from the easiest-first path, and over and over drops a few
//! steps, mends the gap with the best that the pool has, and drops whatever that makes needless.
//!
//! The result is only a [`Plan`]. The ordinary solving loop follows it, and the easiest-first path
//! stands unless that comes out shorter.

mod action;
mod cost;
mod playout;
mod pool;
mod search;

pub(super) use action::Plan;
pub(super) use cost::is_shorter;
pub(crate) use cost::reading_cost;
pub(super) use search::search;
