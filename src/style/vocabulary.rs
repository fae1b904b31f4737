//! The n-grams that a view knows, and how often a text uses each.

use std::hint::select_unpredictable;

use super::lookup::Lookup;
use super::numbering::NONE;
use super::rarities::{RARITY_KINDS, Sketch};
use super::view::{EMPTY, FunctionWords, Passage, Symbol, View, extend};

/// Features are numbered in 16 bits, with one number kept for "none".
pub(crate) const MAX_FEATURES: usize = u16::MAX as usize - 1;

/// A view's features, commonest first. With every n-gram it holds that n-gram's prefixes.
#[derive(Clone, Debug)]
pub(crate) struct Vocabulary {
    pub view: View,
    features: Lookup,
}

/// How often each feature occurs in some passages.
pub(crate) struct Counts {
    pub of_feature: Vec<u16>,
    /// The inverse of the number of symbols.
    pub per_symbol: f32,
}

impl Vocabulary {
    /// Takes at most [`MAX_FEATURES`] keys.
    pub fn new(view: View, keys: &[u32]) -> Self {
        Self { view, features: keys.iter().copied().collect() }
    }

    pub fn len(&self) -> usize {
        self.keys().len()
    }

    #[inline]
    pub fn find(&self, key: u32) -> Option<usize> {
        Some(self.features.number_or_none(key))
            .filter(|&feature| feature != NONE)
            .map(|feature| feature as usize)
    }

    /// The features' keys, in their order.
    pub fn keys(&self) -> &[u32] {
        self.features.keys()
    }

    /// Each key's feature, or [`NONE`].
    pub fn find_all(&self, keys: &[u32]) -> Vec<u32> {
        keys.iter().map(|&key| self.features.number_or_none(key)).collect()
    }

    /// Visits each use of a feature, with its symbols: from each place, ever longer n-grams up to the first that
    /// is no feature.
    #[inline]
    pub fn walk(
        &self,
        passage: &Passage,
        function_words: &FunctionWords,
        mut visit: impl FnMut(&[Symbol], usize),
    ) {
        let mut symbols: Vec<Symbol> = Vec::new();
        for run in passage.runs() {
            self.view.read(passage, run, function_words, &mut symbols);
            for start in 0..symbols.len() {
                let window = &symbols[start..symbols.len().min(start + self.view.longest())];
                let mut key = EMPTY;
                for (last, symbol) in window.iter().enumerate() {
                    key = extend(key, symbol.code);
                    let Some(feature) = self.find(key) else { break };
                    visit(&window[..=last], feature);
                }
            }
        }
    }

    /// Counts what [`walk`](Self::walk) visits, and adds the n-grams at which it stops to the sketches, if there
    /// are any.
    pub fn count(
        &self,
        passages: &[Passage],
        function_words: &FunctionWords,
        mut sketches: Option<&mut [Sketch; RARITY_KINDS]>,
    ) -> Counts {
        let longest = self.view.longest();
        // With one place more, for what a vacant slot names.
        let (mut of_feature, mut places) = (vec![0u16; self.len() + 1], 0);
        let (mut codes, mut grams) = (Vec::new(), Vec::new());
        for (passage, run) in
            passages.iter().flat_map(|passage| passage.runs().map(move |run| (passage, run)))
        {
            self.view.read(passage, run, function_words, &mut codes);
            places += codes.len();
            grams.clear();
            grams.extend(codes.iter().map(|&code| Gram { key: extend(EMPTY, code), found: 0 }));
            // So that the last n-gram of each length can be lengthened like the others.
            codes.push(0);
            for length in 1..=longest.min(grams.len()) {
                self.count_and_lengthen(&mut grams, &codes[length..], &mut of_feature);
            }
            if let Some(sketches) = &mut sketches {
                sketch(&grams, longest, sketches);
            }
        }
        of_feature.pop();
        Counts { of_feature, per_symbol: 1.0 / places.max(1) as f32 }
    }

    /// Counts the n-grams that are features, and gives each its `next` symbol. The others stay as they are and
    /// miss again, which costs less than a branch on each lookup.
    #[inline(never)]
    fn count_and_lengthen(&self, grams: &mut [Gram], next: &[u32], of_feature: &mut [u16]) {
        let last = of_feature.len() - 1;
        for (gram, &code) in grams.iter_mut().zip(next) {
            // A miss adds nothing to some other feature. One place for all misses would make each wait for the last.
            let (feature, is_found) = self.features.nearest(gram.key);
            let uses = &mut of_feature[(feature as usize).min(last)];
            *uses = uses.saturating_add(is_found.into());
            gram.key = select_unpredictable(is_found, extend(gram.key, code), gram.key);
            gram.found += u32::from(is_found);
        }
    }
}

/// The n-gram that starts at one place, as far as it has been read.
#[derive(Clone, Copy)]
struct Gram {
    key: u32,
    /// How many of its prefixes are features.
    found: u32,
}

/// Adds a run's n-grams, each to the sketch of its kind.
fn sketch(grams: &[Gram], longest: usize, sketches: &mut [Sketch; RARITY_KINDS]) {
    let mut keys = vec![[0; RARITY_KINDS]; grams.len()];
    let mut counts = [0; RARITY_KINDS];
    for (gram, room) in grams.iter().zip((1..=grams.len()).rev()) {
        let found = gram.found as usize;
        let kind = usize::from(found > 0) + usize::from(found == longest);
        for (own, count) in counts.iter_mut().enumerate() {
            keys[*count][own] = gram.key;
            // One that has run past the end is no n-gram of the text.
            *count += usize::from((own == kind) & (found < room));
        }
    }
    for (kind, sketch) in sketches.iter_mut().enumerate() {
        sketch.insert(keys[..counts[kind]].iter().map(|keys| keys[kind]));
    }
}

/// The most uses that count of a feature that ordinary text would have so often. Far more than that are
/// seldom composed, and would let one oddity outweigh everything else.
pub(crate) fn most_uses(expected: f32) -> f32 {
    2.0 + 5.0 * expected
}

/// The root of a relative frequency, whose noise hardly depends on its size. Uses past `most` do not count.
#[inline]
pub(crate) fn root_frequency(uses: f32, most: f32, per_symbol: f32) -> f32 {
    // Unlike `min`, this is one instruction.
    (if uses < most { uses } else { most } * per_symbol).sqrt()
}

impl Counts {
    /// The features that occur here or there. Most do not, so they are tested in blocks.
    pub fn present_with(&self, other: &Self) -> Vec<u16> {
        const BLOCK: usize = u64::BITS as usize;
        let mut features = Vec::with_capacity(self.of_feature.len() / 4);
        let blocks = self.of_feature.chunks(BLOCK).zip(other.of_feature.chunks(BLOCK));
        for ((own, other), first) in blocks.zip((0..).step_by(BLOCK)) {
            let mut flags = [0; BLOCK];
            flags.iter_mut().zip(own).zip(other).for_each(|((flag, a), b)| *flag = u8::from(a | b != 0));
            // The product gathers eight bytes' lowest bits in its top byte.
            let bytes = flags
                .as_chunks()
                .0
                .iter()
                .map(|&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56);
            let mut bits = bytes.rfold(0, |bits, byte| bits << 8 | byte);
            features.extend((0..bits.count_ones()).map(|_| {
                let feature = first + bits.trailing_zeros();
                bits &= bits - 1;
                feature as u16
            }));
        }
        features.shrink_to_fit();
        features
    }
}
