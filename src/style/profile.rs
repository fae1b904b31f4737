//! A text, analysed once for any number of comparisons.

use super::measures::Probe;
use super::space::Space;
use super::vector::Vector;
use super::view::{FunctionWords, Passage};

/// The longest text that calibration has met. Longer ones are compared in equal segments.
pub(crate) const SEGMENT_TOKENS: usize = 6000;

/// One side of a comparison: the known texts together, the questioned text, or a reference text.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    /// Never empty.
    pub(super) segments: Vec<Segment>,
}

#[derive(Clone, Debug)]
pub(crate) struct Segment {
    pub words: usize,
    /// One for each view in use.
    pub vectors: Vec<Vector>,
}

impl Profile {
    pub(crate) fn new(passages: &[Passage], spaces: &[Space], function_words: &FunctionWords) -> Self {
        Self {
            segments: segments(passages)
                .iter()
                .map(|part| Segment::new(part, spaces, function_words))
                .collect(),
        }
    }

    pub fn words(&self) -> usize {
        self.segments.iter().map(|segment| segment.words).sum()
    }

    pub(super) fn probes(&self, spaces: &[Space]) -> Vec<Probe<'_>> {
        self.segments.iter().map(|segment| Probe::new(segment, spaces)).collect()
    }

    /// Pairs the two profiles' segments so that each is used, at a cost linear in their length.
    pub(super) fn pairs(&self, other: &Self) -> impl ExactSizeIterator<Item = (usize, usize)> + use<> {
        let (own, others) = (self.segments.len(), other.segments.len());
        (0..own.max(others)).map(move |pair| (pair % own, pair % others))
    }
}

impl Segment {
    pub fn new(passages: &[Passage], spaces: &[Space], function_words: &FunctionWords) -> Self {
        let (halves, words) = (divide(passages, 2), passages.iter().map(Passage::words).sum());
        let vectors =
            spaces.iter().map(|space| space.embed([&halves[0], &halves[1]], words, function_words)).collect();
        Self { words, vectors }
    }
}

fn segments<'a>(passages: &[Passage<'a>]) -> Vec<Vec<Passage<'a>>> {
    divide(passages, tokens(passages).div_ceil(SEGMENT_TOKENS).max(1))
}

fn tokens(passages: &[Passage]) -> usize {
    passages.iter().map(|passage| passage.tokens.len()).sum()
}

/// Cuts the passages into `parts` with equally many tokens.
fn divide<'a>(passages: &[Passage<'a>], parts: usize) -> Vec<Vec<Passage<'a>>> {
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
