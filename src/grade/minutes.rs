use crate::engine::Run;
pub(super) fn estimate<const W: usize>(run: &Run<W>) -> f64 {
    run.moves.len() as f64 / 10.0
}
