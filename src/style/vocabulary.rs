//! The n-grams that a view knows, and how often a text uses each.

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
        let mut symbols = Vec::new();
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
    /// are any. It takes all n-grams of one length at a time, so that no branch depends on a lookup.
    pub fn count(
        &self,
        passages: &[Passage],
        function_words: &FunctionWords,
        mut sketches: Option<&mut [Sketch; RARITY_KINDS]>,
    ) -> Counts {
        let longest = self.view.longest();
        // With one place more, for what a vacant slot names.
        let (mut of_feature, mut places) = (vec![0u16; self.len() + 1], 0);
        let (mut symbols, mut grams) = (Vec::new(), Frontier::default());
        for (passage, run) in
            passages.iter().flat_map(|passage| passage.runs().map(move |run| (passage, run)))
        {
            self.view.read(passage, run, function_words, &mut symbols);
            places += symbols.len();
            grams.start(&symbols);
            for length in 1..=longest {
                grams.count_and_lengthen(&self.features, &mut of_feature);
                if let Some(sketches) = &mut sketches {
                    sketches[usize::from(length > 1)].insert(grams.missed());
                }
            }
            if let Some([.., longer]) = &mut sketches {
                longer.insert(grams.live().iter().map(|&(key, _)| key));
            }
        }
        of_feature.pop();
        Counts { of_feature, per_symbol: 1.0 / places.max(1) as f32 }
    }
}

/// A run's n-grams of one length, in the order of their places.
#[derive(Default)]
struct Frontier {
    /// The run's, and one more, so that any n-gram can be lengthened.
    codes: Vec<u32>,
    /// Each one's key and the place after it. So many are `live`.
    grams: Vec<(u32, u32)>,
    live: usize,
    /// The keys of the last length that were no features. So many are `misses`.
    missed: Vec<u32>,
    misses: usize,
}

impl Frontier {
    fn start(&mut self, symbols: &[Symbol]) {
        self.codes.clear();
        self.codes.extend(symbols.iter().map(|symbol| symbol.code).chain([0]));
        self.grams.clear();
        self.grams.extend(
            symbols.iter().enumerate().map(|(at, symbol)| (extend(EMPTY, symbol.code), at as u32 + 1)),
        );
        self.missed.resize(symbols.len(), 0);
        self.live = symbols.len();
    }

    fn live(&self) -> &[(u32, u32)] {
        &self.grams[..self.live]
    }

    fn missed(&self) -> impl ExactSizeIterator<Item = u32> {
        self.missed[..self.misses].iter().copied()
    }

    /// Counts those that are features, and keeps them, each with one more symbol.
    fn count_and_lengthen(&mut self, features: &Lookup, of_feature: &mut [u16]) {
        let (grams, missed, codes) =
            (&mut self.grams[..self.live], &mut self.missed[..self.live], &self.codes[..]);
        let (mut kept, last) = (0, of_feature.len() - 1);
        for at in 0..grams.len() {
            let (key, end) = grams[at];
            // A miss adds nothing to some other feature. One place for all misses would make each wait for the last.
            let (feature, is_found) = features.nearest(key);
            let uses = &mut of_feature[(feature as usize).min(last)];
            *uses = uses.saturating_add(is_found.into());
            (grams[kept], missed[at - kept]) = ((extend(key, codes[end as usize]), end + 1), key);
            kept += usize::from(is_found);
        }
        self.misses = grams.len() - kept;
        // Only the last can have run past the end.
        self.live =
            kept - usize::from(grams[..kept].last().is_some_and(|&(_, end)| end as usize == codes.len()));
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
    /// The features that occur here or there. Written without a branch, which would be a coin toss.
    pub fn present_with(&self, other: &Self) -> Vec<u16> {
        let mut features = vec![0; self.of_feature.len() + 1];
        let mut found = 0;
        for (feature, (a, b)) in self.of_feature.iter().zip(&other.of_feature).enumerate() {
            features[found] = feature as u16;
            found += usize::from(a | b != 0);
        }
        features[..found].to_vec()
    }
}
