//! The n-grams that a view knows, and how often a text uses each.

use super::rarities::{RARITY_KINDS, Sketch};
use super::view::{EMPTY, FunctionWords, Passage, Symbol, View, extend};

/// Features are numbered in 16 bits, with one number kept for "none".
pub(crate) const MAX_FEATURES: usize = u16::MAX as usize - 1;
const VACANT: u16 = u16::MAX;

/// A view's features, commonest first. With every n-gram it holds that n-gram's prefixes.
///
/// Keys are already hashes, so a flat table on their top bits serves. In WebAssembly, where the standard
/// map has no SIMD probing, that halves the time of the engine's hottest loop.
#[derive(Clone, Debug)]
pub(crate) struct Vocabulary {
    pub view: View,
    slots: Vec<(u32, u16)>,
    shift: u32,
    features: usize,
}

/// What the vocabulary makes of an n-gram.
#[derive(Clone, Copy)]
pub(crate) enum Gram {
    Feature(usize),
    Rarity { kind: usize, key: u32 },
}

/// How often each feature occurs in some passages.
pub(crate) struct Counts {
    pub of_feature: Vec<u16>,
    symbols: usize,
}

impl Vocabulary {
    /// Takes at most [`MAX_FEATURES`] keys.
    pub fn new(view: View, keys: &[u32]) -> Self {
        let size = (3 * keys.len()).next_power_of_two().max(2);
        let mut vocabulary =
            Self { view, slots: vec![(0, VACANT); size], shift: 32 - size.ilog2(), features: keys.len() };
        for (&key, feature) in keys.iter().zip(0..VACANT) {
            let slot = vocabulary.slot(key);
            vocabulary.slots[slot] = (key, feature);
        }
        vocabulary
    }

    pub fn len(&self) -> usize {
        self.features
    }

    #[inline]
    pub fn find(&self, key: u32) -> Option<usize> {
        Some(self.slots[self.slot(key)].1).filter(|&feature| feature != VACANT).map(usize::from)
    }

    /// The features' keys, in their order.
    pub fn keys(&self) -> Vec<u32> {
        let mut keys = vec![0; self.features];
        let filled = self.slots.iter().filter(|&&(_, feature)| feature != VACANT);
        filled.for_each(|&(key, feature)| keys[usize::from(feature)] = key);
        keys
    }

    /// The slot that holds the key, or else the vacant one where it would go.
    #[inline]
    fn slot(&self, key: u32) -> usize {
        let mut slot = (key >> self.shift) as usize;
        while self.slots[slot].0 != key && self.slots[slot].1 != VACANT {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    /// From each place in the passage, visits ever longer n-grams up to the first that is no feature.
    /// Gives the number of places.
    #[inline]
    pub fn walk(
        &self,
        passage: &Passage,
        function_words: &FunctionWords,
        mut visit: impl FnMut(&[Symbol], Gram),
    ) -> usize {
        let (mut symbols, mut places) = (Vec::new(), 0);
        let longest = self.view.longest();
        for run in passage.runs() {
            self.view.read(passage, run, function_words, &mut symbols);
            places += symbols.len();
            for start in 0..symbols.len() {
                let window = &symbols[start..symbols.len().min(start + longest + 1)];
                let mut key = EMPTY;
                for (last, symbol) in window.iter().enumerate() {
                    key = extend(key, symbol.code);
                    let feature = if last < longest { self.slots[self.slot(key)].1 } else { VACANT };
                    if feature == VACANT {
                        let kind = usize::from(last > 0) + usize::from(last == longest);
                        visit(&window[..=last], Gram::Rarity { kind, key });
                        break;
                    }
                    visit(&window[..=last], Gram::Feature(feature.into()));
                }
            }
        }
        places
    }

    pub fn sketches(&self) -> [Sketch; RARITY_KINDS] {
        std::array::from_fn(|_| Sketch::new(self.view))
    }

    /// Counts the features, and adds what else it meets to the sketches.
    pub fn count(
        &self,
        passages: &[Passage],
        function_words: &FunctionWords,
        sketches: &mut [Sketch; RARITY_KINDS],
    ) -> Counts {
        let mut of_feature = vec![0u16; self.features];
        let mut symbols = 0;
        for passage in passages {
            symbols += self.walk(passage, function_words, |_, gram| match gram {
                Gram::Feature(feature) => of_feature[feature] = of_feature[feature].saturating_add(1),
                Gram::Rarity { kind, key } => sketches[kind].insert(key),
            });
        }
        Counts { of_feature, symbols }
    }
}

/// The most uses that count of a feature that ordinary text would have so often. Far more than that are
/// seldom composed, and would let one oddity outweigh everything else.
pub(crate) fn most_uses(expected: f32) -> f32 {
    2.0 + 5.0 * expected
}

impl Counts {
    /// The root of a feature's relative frequency, whose noise hardly depends on its size. Uses past `most`
    /// do not count.
    #[inline]
    pub fn root_frequency(&self, feature: usize, most: f32) -> f32 {
        (f32::from(self.of_feature[feature]).min(most) / self.symbols.max(1) as f32).sqrt()
    }

    /// The features that occur here or there. Written without a branch, which would be a coin toss.
    pub fn present_with(&self, other: &Self) -> Vec<u16> {
        let mut features = vec![0; self.of_feature.len() + 1];
        let mut found = 0;
        for (feature, (a, b)) in (0..VACANT).zip(self.of_feature.iter().zip(&other.of_feature)) {
            features[found] = feature;
            found += usize::from(a | b != 0);
        }
        features[..found].to_vec()
    }
}
