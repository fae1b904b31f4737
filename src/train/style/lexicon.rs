//! Chooses each view's features: the n-grams that most writers use.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::background::Piece;
use super::genre::{CleanCorpus, FOLDS};
use crate::style::view::{EMPTY, FunctionWords, View, extend};
use crate::text::{self, Kind};

/// How many of a genre's writers use each n-gram, for those that two or more do.
pub struct Usage {
    writers_of: Vec<(u32, GramUsage)>,
    writers: Headcount,
    has_labels: bool,
}

#[derive(Clone, Copy)]
struct GramUsage {
    writers: Headcount,
    length: u8,
}

/// A number of writers, and how many of them are on trial in each fold.
#[derive(Clone, Copy, Default)]
struct Headcount {
    all: u16,
    on_trial: [u16; FOLDS],
}

impl Headcount {
    fn add(&mut self, is_on_trial: [bool; FOLDS]) {
        self.all += 1;
        self.on_trial.iter_mut().zip(is_on_trial).for_each(|(count, is)| *count += u16::from(is));
    }

    fn without(&self, fold: Option<usize>) -> u32 {
        u32::from(self.all - fold.map_or(0, |fold| self.on_trial[fold]))
    }
}

/// A language's function words: its list, or else the hundred words that most pieces have.
pub fn function_words(genres: &[&CleanCorpus], pieces: &[Piece]) -> Vec<u32> {
    if let Some(list) = text::function_words(genres[0].language) {
        return list.split_whitespace().map(text::hash_token).collect::<BTreeSet<_>>().into_iter().collect();
    }
    let mut spread = BTreeMap::new();
    for piece in pieces {
        let words =
            piece.passages.iter().flat_map(|passage| passage.tokens).filter(|token| token.kind == Kind::Word);
        for word in words.map(|token| token.hash).collect::<BTreeSet<_>>() {
            *spread.entry(word).or_insert(0usize) += 1;
        }
    }
    let mut words: Vec<u32> = spread.keys().copied().collect();
    words.sort_by_key(|word| std::cmp::Reverse(spread[word]));
    words.into_iter().take(100).collect()
}

impl Usage {
    pub fn new(genre: &CleanCorpus, pieces: &[Piece], view: View, function_words: &FunctionWords) -> Self {
        let mut pieces: Vec<&Piece> = pieces.iter().collect();
        pieces.sort_by_key(|piece| piece.author.label);
        let mut seen: FxHashMap<u32, (GramUsage, u16)> = FxHashMap::default();
        let (mut symbols, mut writers) = (Vec::<u32>::new(), Headcount::default());
        for own in pieces.chunk_by(|a, b| a.author.label == b.author.label) {
            let is_on_trial =
                std::array::from_fn(|fold| own.iter().any(|piece| piece.author.is_on_trial[fold]));
            writers.add(is_on_trial);
            for passage in own.iter().flat_map(|piece| &piece.passages) {
                for run in passage.runs() {
                    view.read(passage, run, function_words, &mut symbols);
                    for start in 0..symbols.len() {
                        let mut key = EMPTY;
                        for (length, &code) in (1..).zip(symbols[start..].iter().take(view.longest())) {
                            key = extend(key, code);
                            let (gram, last_writer) = seen
                                .entry(key)
                                .or_insert((GramUsage { writers: Headcount::default(), length }, 0));
                            if std::mem::replace(last_writer, writers.all) != writers.all {
                                gram.writers.add(is_on_trial);
                            }
                        }
                    }
                }
            }
        }
        let writers_of = seen
            .into_iter()
            .map(|(key, (gram, _))| (key, gram))
            .filter(|(_, gram)| gram.writers.all > 1)
            .collect();
        Self { writers_of, writers, has_labels: genre.problems.is_empty() }
    }
}

/// The keys of a view's features, commonest first.
///
/// A feature needs `least_writers`, which also keeps private names out of the model. Problems give no
/// labels, and one person may stand behind many, so beside labelled corpora each counts as one writer.
/// The writers on trial in the `left_out` fold have no say.
pub fn choose(view: View, usages: &[&Usage], least_writers: u32, left_out: Option<usize>) -> Vec<u32> {
    let any_labels = usages.iter().any(|usage| usage.has_labels);
    let mut totals: FxHashMap<u32, (u32, u8, f32)> = FxHashMap::default();
    for usage in usages {
        let weight = 1.0 / (usage.writers.without(left_out).max(50) as f32).sqrt();
        for &(key, gram) in &usage.writers_of {
            let (total, _, spread) = totals.entry(key).or_insert((0, gram.length, 0.0));
            let writers = gram.writers.without(left_out);
            *total += if usage.has_labels || !any_labels { writers } else { writers.min(1) };
            *spread += weight * writers as f32;
        }
    }
    let mut ranked: Vec<_> =
        totals.into_iter().filter(|&(_, (writers, ..))| writers >= least_writers).collect();
    // A prefix is at least as widespread as its n-gram and shorter, so it is never cut first.
    ranked.sort_unstable_by(|(a, (_, length_a, spread_a)), (b, (_, length_b, spread_b))| {
        spread_b.total_cmp(spread_a).then((length_a, a).cmp(&(length_b, b)))
    });
    ranked.into_iter().map(|(key, _)| key).take(most_features(view)).collect()
}

/// Larger vocabularies gained nothing in cross-validation.
fn most_features(view: View) -> usize {
    match view {
        View::Shape => 1200,
        View::Clauses => 1500,
        View::Grammar => 4500,
        View::Endings => 4000,
        View::Characters | View::Words => 6000,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// All but one of each n-gram's writers are on trial in the first fold.
    fn usage(writers_of: &[(u32, u16)], has_labels: bool) -> Usage {
        let tally = |all: u16| Headcount { all, on_trial: [all - 1, 0, 0] };
        let writers_of = writers_of
            .iter()
            .map(|&(key, all)| (key, GramUsage { writers: tally(all), length: 1 }))
            .collect();
        Usage { writers_of, writers: tally(100), has_labels }
    }

    #[test]
    fn writers_on_trial_do_not_choose_the_features() {
        let letters = usage(&[(1, 30)], true);
        assert_eq!([0, 1].map(|fold| choose(View::Words, &[&letters], 10, Some(fold)).len()), [0, 1]);
    }

    #[test]
    fn a_feature_needs_enough_writers_who_are_known_to_differ() {
        let letters = usage(&[(1, 6), (2, 7), (3, 8), (4, 30)], true);
        let essays = usage(&[(1, 4), (2, 2)], true);
        let problems = usage(&[(3, 50), (5, 40)], false);
        assert_eq!(choose(View::Words, &[&letters, &essays, &problems], 10, None), [4, 1]);
        assert_eq!(choose(View::Words, &[&problems], 10, None), [3, 5]);
    }
}
