//! Weighs pieces of a case's texts against each other.

use crate::cohort::{Cohort, KNOWN, Scorer, Subject};
use crate::style::view::tokens;
use crate::style::{Judge, Passage};

/// The most tokens that stand for the known style where it is compared many times. More adds little, and
/// would make the cost grow with the product of the two sides' lengths.
const SAMPLE_TOKENS: usize = 6_000;

/// The model with no cohort. On pieces it does as well alone, and is far quicker.
pub(super) struct Alone<'a>(pub Cohort<'a>);

impl<'a> Alone<'a> {
    pub fn new(judge: Judge<'a>) -> Self {
        Self(Cohort::none(judge))
    }

    pub fn place(&self, passages: &[Passage]) -> Subject {
        self.0.place_piece(&sample(passages), KNOWN, None)
    }

    /// The log10 ratio.
    pub fn weigh(&self, known: &Scorer, questioned: &Subject) -> f64 {
        self.0.ratio_alone(known, questioned)
    }
}

/// Whether [`sample`] leaves some of these passages out.
pub(super) fn is_sampled(passages: &[Passage]) -> bool {
    tokens(passages) > SAMPLE_TOKENS
}

/// All of the passages if they are short, else evenly spaced pieces of them.
pub(super) fn sample<'a>(passages: &[Passage<'a>]) -> Vec<Passage<'a>> {
    const PIECE_TOKENS: usize = 300;
    let total = tokens(passages);
    if !is_sampled(passages) {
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
