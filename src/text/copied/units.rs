//! What a copy is counted in: words, or about a word's worth of characters where there are no spaces.

use std::ops::Range;

use crate::text::{Casing, Kind, Token};

/// A run of like characters has no natural end.
const MOST_CHARACTERS: usize = 8;

/// A text's words and numbers, as ranges of its tokens.
///
/// Characters are grouped by their hashes and not by their places, so a passage has the same groups wherever
/// it stands. A group has three on average, and seldom fewer than two.
pub(super) fn units(tokens: &[Token]) -> impl Iterator<Item = Range<usize>> {
    let is_character = |at: usize| {
        tokens
            .get(at)
            .is_some_and(|token| matches!(token.case, Casing::Han | Casing::Hiragana | Casing::Cluster))
    };
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next + tokens[next..].iter().position(|token| token.kind != Kind::Mark)?;
        next = start + 1;
        if is_character(start) {
            let is_lowest =
                |at: usize| at > start && tokens[at].hash < tokens[at - 1].hash.min(tokens[at + 1].hash);
            while is_character(next) && next - start < MOST_CHARACTERS && !is_lowest(next - 1) {
                next += 1;
            }
        } else if tokens.get(next).is_some_and(|token| token.case == Casing::Ending) {
            next += 1;
        }
        Some(start..next)
    })
}

/// One hash for a unit's tokens.
pub(super) fn hash(unit: &[Token]) -> u32 {
    unit.iter().fold(0, |hash: u32, token| hash.rotate_left(11) ^ token.hash)
}
