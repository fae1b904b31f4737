//! A text, analysed once for any number of comparisons.

use super::Lens;
use super::vector::Vector;
use super::view::{Passage, tokens};

/// The longest text that calibration has met. Longer ones are compared in equal segments.
pub(crate) const SEGMENT_TOKENS: usize = 6000;

/// One side of a comparison, or a part of a long one.
#[derive(Clone, Debug)]
pub(crate) struct Segment {
    pub words: usize,
    /// One for each view in use.
    pub vectors: Vec<Vector>,
    /// Its place along the lens's machine axis, if there is one.
    pub machine: f32,
}

impl Segment {
    pub fn new(lens: Lens, passages: &[Passage]) -> Self {
        let (halves, words) = (divide(passages, 2), passages.iter().map(Passage::words).sum());
        let vectors: Vec<_> = lens
            .spaces
            .iter()
            .map(|space| space.embed([&halves[0], &halves[1]], words, lens.function_words))
            .collect();
        Self { words, machine: lens.machine.map_or(0.0, |axis| axis.place(&vectors, words)), vectors }
    }
}

/// Equal parts, none longer than calibration has met.
pub(crate) fn segments<'a>(passages: &[Passage<'a>]) -> Vec<Vec<Passage<'a>>> {
    divide(passages, tokens(passages).div_ceil(SEGMENT_TOKENS).max(1))
}

/// Pairs two sides' segments so that each is used, at a cost linear in their length.
pub(crate) fn paired<'a, K, Q>(
    known: &'a [K],
    questioned: &'a [Q],
) -> impl ExactSizeIterator<Item = (&'a K, &'a Q)> {
    (0..known.len().max(questioned.len()))
        .map(|pair| (&known[pair % known.len()], &questioned[pair % questioned.len()]))
}

/// Cuts the passages into `parts` with equally many tokens.
pub(super) fn divide<'a>(passages: &[Passage<'a>], parts: usize) -> Vec<Vec<Passage<'a>>> {
    let size = tokens(passages).div_ceil(parts);
    let mut divided = vec![Vec::new(); parts];
    let mut placed = 0;
    for passage in passages {
        let mut start = 0;
        while start < passage.tokens.len() {
            let end = passage.tokens.len().min(start + size - placed % size);
            divided[placed / size].push(passage.slice(start..end));
            placed += end - start;
            start = end;
        }
    }
    divided
}
