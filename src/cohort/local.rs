//! A space fitted on a cohort's own texts, in which what few of its writers use counts most.

use libm::powf;
use rustc_hash::FxHashMap;

use crate::style::view::{EMPTY, FunctionWords, extend};
use crate::style::vocabulary::{MAX_FEATURES, Vocabulary};
use crate::style::{Passage, View};

/// An n-gram's weight falls by this power of the number of texts that have it.
const RARITY_POWER: f32 = 0.375;
/// An n-gram in so few texts weighs as one in none, so that members are treated as outsiders are.
pub(super) const RARE_TEXTS: usize = 2;
/// So many of the commonest n-grams tell a text's kind.
const TELLING_GRAMS: usize = 100;

/// Every n-gram of a text in one view.
#[derive(Clone, Debug)]
pub(super) struct Grams {
    view: View,
    /// In ascending order.
    pub keys: Vec<u32>,
    counts: Vec<u32>,
    symbols: f32,
}

#[derive(Debug)]
pub(super) struct LocalSpace {
    pub features: FxHashMap<u32, Feature>,
    texts: usize,
    /// Each side's mean vector's dot product with each side's.
    pub centre_dots: [[f32; 2]; 2],
    /// The commonest n-grams, with their uses a symbol.
    telling: Vec<(u32, f32)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Feature {
    pub texts: usize,
    weight: f32,
    rate: f32,
    /// Its value in each side's mean vector.
    pub centres: [f32; 2],
}

/// A text in a local space.
#[derive(Clone, Debug)]
pub(super) struct LocalVector {
    /// Weighted root frequencies, one for each of the text's n-grams.
    pub values: Vec<f32>,
    pub energy: f32,
    /// Its dot product with each side's mean.
    pub toward: [f32; 2],
    /// How far its rates of the commonest n-grams are from the cohort's, beyond what its length explains.
    pub remoteness: f32,
}

impl Grams {
    pub fn new(view: View, passages: &[Passage], function_words: &FunctionWords) -> Self {
        let (mut uses, mut symbols, mut places) = (Vec::new(), Vec::new(), 0);
        for (passage, run) in
            passages.iter().flat_map(|passage| passage.runs().map(move |run| (passage, run)))
        {
            view.read(passage, run, function_words, &mut symbols);
            places += symbols.len();
            for start in 0..symbols.len() {
                let mut key = EMPTY;
                uses.extend(symbols[start..].iter().take(view.longest()).map(|symbol| {
                    key = extend(key, symbol.code);
                    key
                }));
            }
        }
        uses.sort_unstable();
        let (keys, counts) = uses.chunk_by(u32::eq).map(|same| (same[0], same.len() as u32)).unzip();
        Self { view, keys, counts, symbols: places.max(1) as f32 }
    }

    /// Finds each n-gram's place at once.
    pub fn index(&self) -> Vocabulary {
        Vocabulary::new(self.view, &self.keys[..self.keys.len().min(MAX_FEATURES)])
    }

    fn uses(&self) -> impl Iterator<Item = (u32, u32)> {
        self.keys.iter().copied().zip(self.counts.iter().copied())
    }

    fn rate(&self, key: u32) -> f32 {
        self.keys.binary_search(&key).map_or(0.0, |at| self.counts[at] as f32 / self.symbols)
    }
}

impl Feature {
    const UNSEEN: Self = Self { texts: 0, weight: 1.0, rate: 0.0, centres: [0.0; 2] };

    /// What few texts have counts only a few times, so that one shared oddity can't outweigh the rest.
    fn value(&self, count: u32, symbols: f32, all_texts: usize) -> f32 {
        let most = if self.texts * 2 < all_texts { 1 + self.texts.max(RARE_TEXTS) as u32 } else { u32::MAX };
        self.weight * (count.min(most) as f32 / symbols).sqrt()
    }
}

impl LocalSpace {
    /// The sides are the known texts and the questioned ones, among `all`. Each has its own mean, which takes
    /// out its prompt and genre.
    pub fn fit(all: &[&Grams], sides: [&[&Grams]; 2]) -> Self {
        let texts = all.len();
        let mut features: FxHashMap<u32, Feature> = FxHashMap::default();
        for grams in all {
            for (key, count) in grams.uses() {
                let feature = features.entry(key).or_insert(Feature::UNSEEN);
                feature.texts += 1;
                feature.rate += count as f32 / grams.symbols / texts as f32;
            }
        }
        let weight = |texts: usize| powf((texts as f32 / RARE_TEXTS as f32).max(1.0), -RARITY_POWER);
        let weights: Vec<f32> = (0..=texts).map(weight).collect();
        features.values_mut().for_each(|feature| feature.weight = weights[feature.texts]);
        for (side, own) in sides.into_iter().enumerate() {
            for grams in own {
                for (key, count) in grams.uses() {
                    let feature = features.entry(key).or_insert(Feature::UNSEEN);
                    feature.centres[side] += feature.value(count, grams.symbols, texts) / own.len() as f32;
                }
            }
        }
        // A map's order differs between platforms, so these sums are of whole numbers.
        let dot = |one: usize, other: usize| {
            const UNIT: f32 = (1_u64 << 50) as f32;
            let products = features.values().map(|feature| feature.centres[one] * feature.centres[other]);
            products.map(|product| (product * UNIT) as u64).sum::<u64>() as f32 / UNIT
        };
        let across = dot(0, 1);
        let widespread = features.iter().filter(|(_, feature)| feature.texts * 2 >= texts);
        let mut telling: Vec<(u32, f32)> = widespread.map(|(&key, feature)| (key, feature.rate)).collect();
        telling.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        telling.truncate(TELLING_GRAMS);
        Self { centre_dots: [[dot(0, 0), across], [across, dot(1, 1)]], features, texts, telling }
    }

    pub fn embed(&self, grams: &Grams) -> LocalVector {
        let (mut energy, mut toward) = (0.0, [0.0; 2]);
        let value = |(key, count)| {
            let feature = self.features.get(&key).unwrap_or(&Feature::UNSEEN);
            let value = feature.value(count, grams.symbols, self.texts);
            energy += value * value;
            toward = [0, 1].map(|side| toward[side] + value * feature.centres[side]);
            value
        };
        let values = grams.uses().map(value).collect();
        let excess = |&(key, usual): &(u32, f32)| {
            let own = grams.rate(key);
            ((own - usual) * (own - usual) - own / grams.symbols) / usual
        };
        LocalVector { values, energy, toward, remoteness: self.telling.iter().map(excess).sum() }
    }
}

/// The dot product of two texts' values. `index` is of the first one's n-grams.
pub(super) fn dot(index: &Vocabulary, own: &LocalVector, keys: &[u32], other: &LocalVector) -> f32 {
    keys.iter()
        .zip(&other.values)
        .filter_map(|(&key, value)| Some(own.values[index.find(key)?] * value))
        .sum()
}
