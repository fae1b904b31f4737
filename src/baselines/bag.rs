//! How often texts use each word or run of characters. A feature is a hash, so no string is made for it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::paper::windows;
use crate::text::{Kind, Prose};

/// Every `n` characters in a row, within each text.
pub(super) fn character_runs(texts: &[&Prose], n: usize) -> Vec<u64> {
    let mut runs = Vec::new();
    texts.iter().for_each(|text| runs.extend(windows(&Vec::from_iter(text.kept().chars()), n)));
    runs
}

/// The uses of each feature in one text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bag {
    pub uses: FxHashMap<u64, u32>,
    pub total: u64,
}

impl FromIterator<u64> for Bag {
    fn from_iter<I: IntoIterator<Item = u64>>(features: I) -> Self {
        let mut counts = Self::default();
        for feature in features {
            *counts.uses.entry(feature).or_default() += 1;
            counts.total += 1;
        }
        counts
    }
}

impl Bag {
    pub fn of_characters(texts: &[&Prose], n: usize) -> Self {
        character_runs(texts, n).into_iter().collect()
    }

    /// Of the words, whatever their case.
    pub fn of_words(texts: &[&Prose]) -> Self {
        let tokens = texts.iter().flat_map(|text| text.tokens());
        tokens.filter(|token| token.kind == Kind::Word).map(|token| token.hash.into()).collect()
    }

    /// A feature's relative frequency.
    pub fn share(&self, feature: u64) -> f64 {
        self.uses.get(&feature).map_or(0.0, |&uses| f64::from(uses) / self.total as f64)
    }

    /// The `most` commonest features, in order. Ties go by the hash, so that every platform agrees.
    pub fn commonest(&self, most: usize) -> Vec<u64> {
        let mut ranked: Vec<_> = self.uses.iter().map(|(&feature, &uses)| (Reverse(uses), feature)).collect();
        ranked.sort_unstable();
        ranked.into_iter().take(most).map(|(_, feature)| feature).collect()
    }
}

/// Texts by the features that are commonest in all of them together.
#[derive(Clone, Debug)]
pub(crate) struct Frequencies {
    pub features: Vec<u64>,
    /// Each text's relative frequency of each feature.
    pub rows: Vec<Vec<f64>>,
    /// The mean of the texts' totals.
    pub length: usize,
}

impl Frequencies {
    pub fn new(texts: &[Bag], most: usize) -> Self {
        let mut all = Bag::default();
        for (&feature, &uses) in texts.iter().flat_map(|text| &text.uses) {
            *all.uses.entry(feature).or_default() += uses;
        }
        let length = texts.iter().map(|text| text.total as usize).sum::<usize>() / texts.len().max(1);
        let mut table = Self { features: all.commonest(most), rows: Vec::new(), length };
        table.rows = texts.iter().map(|text| table.row(text)).collect();
        table
    }

    /// Any text's relative frequencies of these features.
    pub fn row(&self, text: &Bag) -> Vec<f64> {
        self.features.iter().map(|&feature| text.share(feature)).collect()
    }
}
