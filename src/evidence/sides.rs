//! The two sides of a comparison, as texts that know their place in the case.

use crate::style::Passage;
use crate::text::{Prepared, Prose, Source};

/// The most tokens that stand for the known style where it is compared many times. More adds little, and
/// would make the cost grow with the product of the two sides' lengths.
const SAMPLE_TOKENS: usize = 6_000;

pub(super) struct Sides<'a>(pub [Vec<(Source, &'a Prose)>; 2]);

impl<'a> Sides<'a> {
    /// The known texts come in their canonical order.
    pub fn of(prepared: &'a Prepared) -> Self {
        let known = prepared.order.iter().map(|&index| (Source::Known(index), &prepared.known[index]));
        Self([known.collect(), vec![(Source::Questioned, &prepared.questioned)]])
    }

    pub fn passages(&self, side: usize) -> Vec<Passage<'a>> {
        self.0[side].iter().map(|&(_, prose)| prose.into()).collect()
    }

    pub fn words(&self, side: usize) -> usize {
        self.0[side].iter().map(|(_, prose)| prose.words()).sum()
    }
}

/// All of the passages if they are short, else evenly spaced pieces of them.
pub(super) fn sample<'a>(passages: &[Passage<'a>]) -> Vec<Passage<'a>> {
    const PIECE_TOKENS: usize = 300;
    let total: usize = passages.iter().map(|passage| passage.tokens.len()).sum();
    if total <= SAMPLE_TOKENS {
        return passages.to_vec();
    }
    let pieces = passages.iter().flat_map(|passage| {
        passage.tokens.chunks(PIECE_TOKENS).map(|tokens| Passage { text: passage.text, tokens })
    });
    let (mut seen, mut taken) = (0_u64, 0_u64);
    let is_due = |piece: &Passage| {
        let length = piece.tokens.len() as u64;
        seen += length;
        let is_due = (taken + length) * total as u64 <= seen * SAMPLE_TOKENS as u64;
        taken += if is_due { length } else { 0 };
        is_due
    };
    pieces.filter(is_due).collect()
}
