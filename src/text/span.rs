//! Places in the texts as the user gave them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// One of a case's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", tag = "role", content = "index")]
pub enum Source {
    /// The known text at this index.
    Known(usize),
    /// The questioned text.
    Questioned,
    /// The reference text at this index.
    Reference(usize),
}

/// A stretch of a text as the user gave it, in UTF-16 code units, as JavaScript counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Span {
    /// The text.
    pub source: Source,
    /// The first code unit.
    pub start: usize,
    /// One past the last code unit.
    pub end: usize,
}

/// A passage that was left out of the comparison.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Exclusion {
    /// Where it is.
    pub span: Span,
    /// Why it was left out.
    pub reason: ExclusionReason,
}

/// Why a passage was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ExclusionReason {
    /// The user excluded it.
    User,
    /// The known and questioned texts both have it.
    Shared,
    /// It repeats an earlier passage on the same side.
    Repeated,
    /// It is the address of a site or a mailbox.
    Address,
    /// It is not in the text's main language.
    OtherLanguage,
    /// Many writers in the group have it, like an essay prompt.
    Common,
    /// It is a block quotation or a quoted reply.
    Quotation,
    /// It is a bibliography.
    Bibliography,
    /// It is a whole known text that is not prose in the case's language.
    Unusable,
}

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
