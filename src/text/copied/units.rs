//! What a copy is counted in: words, or about a word's worth of characters where there are no spaces.

use std::ops::Range;

use super::reworded::{Word, word};
use crate::text::scan::picked;
use crate::text::{Casing, Kind, Token};

/// A run of like characters has no natural end.
const MOST_CHARACTERS: usize = 8;

/// A word or number.
#[derive(Clone, Copy, Default)]
pub(super) struct Unit {
    /// Its first token, and one past its last.
    pub start: u32,
    pub end: u32,
    pub hash: u32,
    /// Its hash, with the lowest bit saying whether it is long.
    pub word: Word,
}

impl Unit {
    #[inline(always)]
    fn of(tokens: &[Token], range: Range<usize>) -> Self {
        let own = &tokens[range.clone()];
        let hash = own.iter().fold(0, |hash: u32, token| hash.rotate_left(11) ^ token.hash);
        let word = word(hash, (own[own.len() - 1].end - own[0].start) as usize);
        Self { start: range.start as u32, end: range.end as u32, hash, word }
    }
}

/// A text's words and numbers.
///
/// Characters are grouped by their hashes and not by their places, so a passage has the same groups wherever
/// it stands. A group has three on average, and seldom fewer than two.
pub(super) fn units(tokens: &[Token]) -> Vec<Unit> {
    let is_character = |at: usize| {
        tokens
            .get(at)
            .is_some_and(|token| matches!(token.case, Casing::Han | Casing::Hiragana | Casing::Cluster))
    };
    let mut next = 0;
    picked(tokens.iter().enumerate(), |(start, token)| {
        let is_whole =
            token.case < Casing::Han && tokens.get(start + 1).is_none_or(|next| next.case != Casing::Ending);
        if is_whole || token.kind == Kind::Mark {
            return (Unit::of(tokens, start..start + 1), token.kind != Kind::Mark);
        }
        if start < next {
            return (Unit::default(), false);
        }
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
        (Unit::of(tokens, start..next), true)
    })
}
