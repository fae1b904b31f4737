//! Keeps what was worked out from the latest reference texts, since a batch brings the same ones for every case.

use std::sync::{Arc, Mutex, OnceLock};

use super::members::{Member, digest};
use super::yardstick::Measured;
use crate::style::Judge;

/// Each takes some megabytes. A case's variations, or a text that it copies, make a few more than one.
const MOST_KEPT: usize = 4;

/// It holds counts of hashed n-grams, and no text. The most recently used comes last.
#[derive(Debug, Default)]
pub(crate) struct Memo(Mutex<Vec<(Digests, Slot)>>);

/// The address of the lens's function words, which stands for its model; its mode; and the texts' digests.
type Digests = (usize, bool, Vec<u64>);
type Slot = Arc<OnceLock<Arc<Measured>>>;

impl Memo {
    pub(super) fn get(
        &self,
        judge: Judge,
        members: &[Member],
        measure: impl FnOnce() -> Measured,
    ) -> Arc<Measured> {
        let digests = members.iter().map(|member| digest(&member.known)).collect();
        let origin = (std::ptr::from_ref(judge.lens.function_words).addr(), judge.lens.topic_blind, digests);
        let mut kept = self.0.lock().expect("nothing panics while the lock is held");
        let found = kept.iter().position(|(other, _)| *other == origin);
        let slot = found.map(|at| kept.remove(at).1).unwrap_or_default();
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push((origin, slot.clone()));
        // Cases with other references need not wait for these.
        drop(kept);
        slot.get_or_init(|| Arc::new(measure())).clone()
    }
}
