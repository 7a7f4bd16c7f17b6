//! Summaries of a list of measurements. Each is 0 for an empty list.

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0), |(sum, count), own| (sum + own, count + 1));
    sum / count.max(1) as f32
}

/// The value that this share of them lie below.
pub fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values.into_iter().collect(), 0.5)
}
