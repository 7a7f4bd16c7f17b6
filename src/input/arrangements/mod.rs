//! Rare arrangements, whose lines make sense only together. They are tried on a line that is
//! neither a puzzle nor an ordinary row, and each takes its lines only if the result bears the
//! reading out.

pub mod side_by_side;
pub mod trimmed;
pub mod windows_drawn;
pub mod wrapped;
