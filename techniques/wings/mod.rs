//! A few cells with few candidates, one of which must hold a certain digit.

mod pivot;
mod w_wing;

pub(super) use pivot::{XyWing, XyzWing};
pub(super) use w_wing::WWing;
