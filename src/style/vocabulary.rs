//! The n-grams that a view knows, and how often a text uses each.

use super::numbering::Numbering;
use super::rarities::{RARITY_KINDS, Sketch};
use super::view::{EMPTY, FunctionWords, Passage, Symbol, View, extend};

/// Features are numbered in 16 bits, with one number kept for "none".
pub(crate) const MAX_FEATURES: usize = u16::MAX as usize - 1;

/// A view's features, commonest first. With every n-gram it holds that n-gram's prefixes.
#[derive(Clone, Debug)]
pub(crate) struct Vocabulary {
    pub view: View,
    features: Numbering,
}

/// What the vocabulary makes of an n-gram.
#[derive(Clone, Copy)]
enum Gram {
    Feature(usize),
    Rarity { kind: usize, key: u32 },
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
        self.features.len()
    }

    #[inline]
    pub fn find(&self, key: u32) -> Option<usize> {
        self.features.find(key)
    }

    /// The features' keys, in their order.
    pub fn keys(&self) -> &[u32] {
        self.features.keys()
    }

    /// Visits each use of a feature, with its symbols.
    #[inline]
    pub fn walk(
        &self,
        passage: &Passage,
        function_words: &FunctionWords,
        mut visit: impl FnMut(&[Symbol], usize),
    ) {
        self.visit_grams(passage, function_words, |symbols, gram| {
            if let Gram::Feature(feature) = gram {
                visit(symbols, feature);
            }
        });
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
        let mut of_feature = vec![0u16; self.len()];
        let mut symbols = 0;
        for passage in passages {
            symbols += self.visit_grams(passage, function_words, |_, gram| match gram {
                Gram::Feature(feature) => of_feature[feature] = of_feature[feature].saturating_add(1),
                Gram::Rarity { kind, key } => sketches[kind].insert(key),
            });
        }
        Counts { of_feature, per_symbol: 1.0 / symbols.max(1) as f32 }
    }

    /// From each place in the passage, visits ever longer n-grams up to the first that is no feature.
    /// Gives the number of places.
    #[inline]
    fn visit_grams(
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
                    let Some(feature) = (last < longest).then(|| self.find(key)).flatten() else {
                        let kind = usize::from(last > 0) + usize::from(last == longest);
                        visit(&window[..=last], Gram::Rarity { kind, key });
                        break;
                    };
                    visit(&window[..=last], Gram::Feature(feature));
                }
            }
        }
        places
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
