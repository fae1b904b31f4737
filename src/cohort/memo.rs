//! Keeps what was worked out from the latest reference texts, since a batch brings the same ones for every case.

use std::sync::{Arc, Mutex, OnceLock};

use super::members::{Member, digest};
use super::yardstick::{Kind, Measured};
use crate::style::Judge;

/// Each takes some megabytes.
const MOST_KEPT: usize = 16;

/// It holds counts of hashed n-grams, and no text.
#[derive(Debug, Default)]
pub(crate) struct Memo(Mutex<Kept>);

#[derive(Debug, Default)]
struct Kept {
    /// The address of the lens's function words, which stands for its model; its mode; and the texts' digests.
    source: (usize, bool, Vec<u64>),
    /// The most recently used last.
    by_lengths: Vec<(Kind, Arc<OnceLock<Arc<Measured>>>)>,
}

impl Memo {
    pub(super) fn get(
        &self,
        judge: Judge,
        kind: Kind,
        members: &[Member],
        measure: impl FnOnce() -> Measured,
    ) -> Arc<Measured> {
        let digests = members.iter().map(|member| digest(&member.known)).collect();
        let source = (std::ptr::from_ref(judge.lens.function_words).addr(), judge.lens.topic_blind, digests);
        let mut kept = self.0.lock().expect("nothing panics while the lock is held");
        if kept.source != source {
            *kept = Kept { source, by_lengths: Vec::new() };
        }
        let found = kept.by_lengths.iter().position(|(other, _)| *other == kind);
        let slot = found.map(|at| kept.by_lengths.remove(at).1).unwrap_or_default();
        if kept.by_lengths.len() == MOST_KEPT {
            kept.by_lengths.remove(0);
        }
        kept.by_lengths.push((kind, slot.clone()));
        // Other lengths need not wait for these.
        drop(kept);
        slot.get_or_init(|| Arc::new(measure())).clone()
    }
}
