//! Passages that a writer took from others and set apart: quotations, quoted replies and bibliographies.

mod bibliography;
mod quotation;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::ExclusionReason;

/// A line without the white space around it.
#[derive(Clone, Copy)]
struct Line<'a> {
    start: usize,
    text: &'a str,
}

impl Line<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The borrowed passages of a text as it was given: byte ranges, sorted and disjoint.
pub(crate) fn borrowed(raw: &str) -> Vec<(Range<usize>, ExclusionReason)> {
    let lines = lines(raw);
    let quotations =
        quotation::find(raw, &lines).into_iter().map(|range| (range, ExclusionReason::Quotation));
    let bibliographies =
        bibliography::find(&lines).into_iter().map(|range| (range, ExclusionReason::Bibliography));
    let mut found: Vec<_> = quotations.chain(bibliographies).collect();
    found.sort_by_key(|(range, _)| range.start);
    found.dedup_by(|(next, next_reason), (last, reason)| {
        let joins =
            next.start < last.end || (reason == next_reason && raw[last.end..next.start].trim().is_empty());
        if joins {
            last.end = last.end.max(next.end);
        }
        joins
    });
    found
}

fn lines(raw: &str) -> Vec<Line<'_>> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    let mut lines = Vec::new();
    let mut start = 0;
    for end in memchr::memchr2_iter(b'\n', b'\r', raw.as_bytes()).chain([raw.len()]) {
        let ends_crlf = start == end && raw[..end].ends_with('\r') && raw[end..].starts_with('\n');
        if !ends_crlf {
            let text = raw[start..end].trim_start_matches(is_blank);
            lines.push(Line { start: end - text.len(), text: text.trim_end_matches(is_blank) });
        }
        start = end + 1;
    }
    lines
}

/// A short line in the form in which headings and labels are listed: lower case, composed, plain spaces.
fn plain(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let letters = text.nfkc().filter(|c| !matches!(c, '\u{ad}' | '\u{200b}'));
    letters.flat_map(char::to_lowercase).collect()
}

fn is_listed(list: &str, item: &str) -> bool {
    list.split('|').any(|listed| listed == item)
}
