//! The n-grams that a view knows, and how often a text uses each.

use rustc_hash::FxHashMap;

use super::rarities::Rarities;
use super::view::{EMPTY, FunctionWords, Passage, Symbol, View, extend};

/// A view's features. With every n-gram it holds that n-gram's prefixes.
#[derive(Clone, Debug)]
pub(crate) struct Vocabulary {
    view: View,
    features: FxHashMap<u32, u32>,
}

/// How often each feature occurs in some passages.
pub(crate) struct Counts {
    pub of_feature: Vec<u16>,
    pub symbols: usize,
    /// The single symbols and the longer n-grams that the vocabulary lacks.
    pub rarities: [Rarities; 2],
}

impl Vocabulary {
    pub fn new(view: View, keys: &[u32]) -> Self {
        Self { view, features: keys.iter().copied().zip(0..).collect() }
    }

    pub fn len(&self) -> usize {
        self.features.len()
    }

    /// Calls `visit` with each n-gram's symbols and its feature, or its key where the vocabulary ends.
    #[inline]
    pub fn walk(
        &self,
        passage: &Passage,
        function_words: &FunctionWords,
        mut visit: impl FnMut(&[Symbol], Result<u32, u32>),
    ) -> usize {
        let (mut symbols, mut total) = (Vec::new(), 0);
        let longest = self.view.longest();
        for run in passage.runs() {
            self.view.read(passage, run, function_words, &mut symbols);
            total += symbols.len();
            for start in 0..symbols.len() {
                let window = &symbols[start..symbols.len().min(start + longest)];
                let mut key = EMPTY;
                for (last, symbol) in window.iter().enumerate() {
                    key = extend(key, symbol.code);
                    let Some(&feature) = self.features.get(&key) else {
                        visit(&window[..=last], Err(key));
                        break;
                    };
                    visit(&window[..=last], Ok(feature));
                }
            }
        }
        total
    }

    pub fn count(&self, passages: &[Passage], function_words: &FunctionWords) -> Counts {
        let mut of_feature = vec![0u16; self.features.len()];
        let mut rarities = [Rarities::default(), Rarities::default()];
        let mut symbols = 0;
        for passage in passages {
            symbols += self.walk(passage, function_words, |gram, found| match found {
                Ok(feature) => of_feature[feature as usize] = of_feature[feature as usize].saturating_add(1),
                Err(key) => rarities[usize::from(gram.len() > 1)].insert(key),
            });
        }
        Counts { of_feature, symbols, rarities }
    }
}

impl Counts {
    /// Turns a count into the root of its relative frequency, whose noise hardly depends on its size.
    pub fn root_frequency(&self) -> impl Fn(u16) -> f32 + use<> {
        let per_symbol = 1.0 / self.symbols.max(1) as f32;
        move |count| (f32::from(count) * per_symbol).sqrt()
    }
}
