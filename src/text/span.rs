//! Ranges of a text.

use std::ops::Range;

/// The ranges in order, with those at most `gap` apart made one.
pub(crate) fn joined(mut ranges: Vec<Range<usize>>, gap: usize) -> Vec<Range<usize>> {
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let is_near = next.start <= kept.end + gap;
        if is_near {
            kept.end = kept.end.max(next.end);
        }
        is_near
    });
    ranges
}
