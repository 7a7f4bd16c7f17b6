//! Puzzles written out for other programs.
