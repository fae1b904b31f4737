//! Ranges of a text.

use std::ops::Range;

use super::utf16::Utf16Index;
use super::{ExclusionReason, Span};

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

/// A text as it was given, with a space for each of these spans.
pub(crate) fn without(text: &str, spans: impl Iterator<Item = Span>) -> String {
    let index = Utf16Index::new(text);
    let ranges = spans.map(|span| index.byte_at(text, span.start)..index.byte_at(text, span.end));
    let mut next = 0;
    let parts = joined(ranges.filter(|range| !range.is_empty()).collect(), 0)
        .into_iter()
        .chain(Some(text.len()..text.len()));
    parts
        .map(|range| &text[std::mem::replace(&mut next, range.end)..range.start])
        .collect::<Vec<_>>()
        .join(" ")
}
