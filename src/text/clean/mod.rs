//! Removes what the keyboard and the word processor did to a text, and keeps what the writer did. Each pass
//! records its edits, so that every place in the result can be traced back.

mod addresses;
mod characters;
mod line_breaks;
mod punctuation;

use super::ExclusionReason::Address;
use super::keep::PutBack;
use super::rewrite::Trail;
use super::strip::{Removal, Stripped, strip};

/// A cleaned text.
pub(super) struct Cleaned {
    pub text: String,
    pub trail: Trail,
    pub removals: Vec<Removal>,
}

pub(super) fn clean(original: &str, kept: &PutBack) -> Cleaned {
    let Stripped { text, mut trail, mut removals } = strip(original, kept);
    let (folded, folds) = characters::fold(&text);
    drop(text);
    let (settled, settlements) = punctuation::settle(&folded);
    drop(folded);
    trail.push(folds);
    trail.push(settlements);
    let mut found = addresses::find(&settled);
    found.retain(|address| !kept.has(Address, || trail.to_original(address.clone())));
    if found.is_empty() {
        return Cleaned { text: settled, trail, removals };
    }
    let (text, edits) = addresses::remove(&settled, &found);
    let removal = |address| Removal { passage: Some(trail.to_original(address)), reason: Address, amount: 1 };
    removals.extend(found.into_iter().map(removal));
    trail.push(edits);
    Cleaned { text, trail, removals }
}
