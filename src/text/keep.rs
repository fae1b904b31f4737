//! What the user put back in one text.

use std::ops::Range;

use super::utf16::Utf16Index;
use super::{ExclusionReason, Source, joined};
use crate::Keep;

/// The kinds and passages that stay, though the engine would leave them out.
#[derive(Clone, Debug, Default)]
pub(super) struct PutBack {
    /// One bit for each reason.
    kinds: u32,
    /// In bytes of the original, sorted and disjoint.
    passages: Vec<Range<usize>>,
}

impl PutBack {
    pub fn of(keep: &[Keep], source: Source, original: &str) -> Self {
        let (mut kinds, mut passages, mut index) = (0, Vec::new(), None);
        for keep in keep {
            match keep {
                Keep::All => kinds = u32::MAX,
                Keep::Kind(reason) => kinds |= 1 << *reason as u32,
                Keep::Passage(span) if span.source == source => {
                    let index = index.get_or_insert_with(|| Utf16Index::new(original));
                    passages.push(index.byte_at(original, span.start)..index.byte_at(original, span.end));
                }
                Keep::Passage(_) => {}
            }
        }
        Self { kinds, passages: joined(passages, 0) }
    }

    pub fn has_kind(&self, reason: ExclusionReason) -> bool {
        reason.can_be_kept() && self.kinds >> reason as u32 & 1 == 1
    }

    /// Whether these bytes of the original stay. They are worked out only if some passage does.
    pub fn has(&self, reason: ExclusionReason, original: impl FnOnce() -> Range<usize>) -> bool {
        if self.passages.is_empty() || !reason.can_be_kept() || reason == ExclusionReason::Damage {
            return self.has_kind(reason);
        }
        let range = original();
        let passage = self.passages.get(self.passages.partition_point(|passage| passage.end < range.end));
        self.has_kind(reason) || passage.is_some_and(|passage| passage.start <= range.start)
    }
}
