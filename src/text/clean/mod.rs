//! Removes what the keyboard, the word processor and the file format did to a text, and keeps what the
//! writer did. Each pass records its edits, so that every place in the result can be traced back.

mod addresses;
mod characters;
mod punctuation;
mod rewrite;

use std::ops::Range;

use rewrite::Edits;

/// A cleaned text.
pub(super) struct Cleaned {
    pub text: String,
    pub trail: Trail,
    /// Where the original had addresses, in its bytes.
    pub addresses: Vec<Range<usize>>,
}

/// The way between bytes of an original and of its clean text.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail(Vec<Edits>);

impl Trail {
    pub fn to_original(&self, clean: Range<usize>) -> Range<usize> {
        self.0.iter().rev().fold(clean, |range, edits| edits.backward(range))
    }

    pub fn to_clean(&self, original: Range<usize>) -> Range<usize> {
        self.0.iter().fold(original, |range, edits| edits.forward(range))
    }
}

pub(super) fn clean(original: &str) -> Cleaned {
    let (folded, folds) = characters::fold(original);
    let (settled, settlements) = punctuation::settle(&folded);
    drop(folded);
    let mut trail = Trail(vec![folds, settlements]);
    let found = addresses::find(&settled);
    if found.is_empty() {
        return Cleaned { text: settled, trail, addresses: found };
    }
    let (text, removals) = addresses::remove(&settled, &found);
    let addresses = found.into_iter().map(|address| trail.to_original(address)).collect();
    trail.0.push(removals);
    Cleaned { text, trail, addresses }
}
