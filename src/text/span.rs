//! Ranges of a text.

use std::ops::Range;

use super::ExclusionReason;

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

/// The passages in order. One inside another is part of it, and so is a neighbour with the same reason.
pub(super) fn merged(
    text: &str,
    mut passages: Vec<(Range<usize>, ExclusionReason)>,
) -> Vec<(Range<usize>, ExclusionReason)> {
    passages.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
    passages.dedup_by(|(next, next_reason), (last, reason)| {
        let is_beside = || text.get(last.end..next.start).is_none_or(|gap| gap.trim_start().is_empty());
        let joins = next.end <= last.end || reason == next_reason && is_beside();
        if joins {
            last.end = last.end.max(next.end);
        }
        joins
    });
    passages
}
