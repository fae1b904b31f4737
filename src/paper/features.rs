//! A text's features, and the similarity of two texts.
//!
//! A feature is a 64-bit hash of its characters, so nothing is allocated for it.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Category, Setting, Tokens};

/// `1 / (1 + Manhattan distance)` of relative frequencies; none where a text has no such feature.
pub(crate) fn similarity(a: &Tokens, b: &Tokens, setting: Setting) -> Option<f64> {
    let (a, b) = (features(a, setting), features(b, setting));
    let (a_total, b_total) = (a.len() as u64, b.len() as u64);
    // Only shared features matter. Most are not, and sifting those out costs far less than counting them.
    let a = sift(a, &b);
    let b = sift(b, &a);
    let mut counts =
        FxHashMap::<u64, [u32; 2]>::with_capacity_and_hasher(a.len().min(1 << 12), FxBuildHasher);
    for (side, features) in [a, b].into_iter().enumerate() {
        features.into_iter().for_each(|feature| counts.entry(feature).or_default()[side] += 1);
    }
    // In whole numbers the sum does not depend on the table's order, which differs between targets.
    let shared: u64 =
        counts.values().map(|&[a, b]| (u64::from(a) * b_total).min(u64::from(b) * a_total)).sum();
    let whole = a_total * b_total;
    (whole > 0).then(|| 1.0 / (3.0 - 2.0 * shared as f64 / whole as f64))
}

/// Drops nearly all of the `features` that `others` lacks, and none that it has: a Bloom filter.
fn sift(features: Vec<u64>, others: &[u64]) -> Vec<u64> {
    let mut filter = vec![0u32; others.len().next_power_of_two()];
    let last = filter.len() - 1;
    let place = |feature: u64| {
        let bits = feature.wrapping_mul(MULTIPLIER) >> 32;
        ((bits >> 5) as usize & last, 1u32 << (bits & 31))
    };
    for (word, bit) in others.iter().copied().map(place) {
        filter[word] |= bit;
    }
    keep(features.into_iter().map(|feature| {
        let (word, bit) = place(feature);
        (feature, filter[word] & bit != 0)
    }))
}

/// A feature, and whether it counts.
type Gated = (u64, bool);

/// Unlike `filter`, this has no branch for the processor to guess wrong at every other token.
fn keep(gated: impl ExactSizeIterator<Item = Gated>) -> Vec<u64> {
    let (mut features, mut kept) = (vec![0; gated.len()], 0);
    for (feature, counts) in gated {
        features[kept] = feature;
        kept += usize::from(counts);
    }
    features.truncate(kept);
    features
}

/// Each feature, as often as the text has it.
fn features(tokens: &Tokens, Setting { category, n, k }: Setting) -> Vec<u64> {
    let (text, bounds) = (tokens.joined(), tokens.bounds());
    // An affix longer than its token takes in the token's neighbours, and does not count.
    let affix = |start: usize, length: usize| text.get(start..start + length).map_or(0, hash);
    let prefix = |token: &Range<usize>, length: usize| (affix(token.start, length), token.len() >= length);
    let suffix = |token: &Range<usize>, length: usize| {
        (affix(token.end.saturating_sub(length), length), token.len() >= length)
    };
    match category {
        Category::Punctuation => windows(tokens.punctuation(), n).collect(),
        Category::Characters => windows(text, n).collect(),
        Category::FrequentTokens => most_frequent(tokens, n).collect(),
        Category::Prefixes => keep(bounds.iter().map(|token| prefix(token, n))),
        Category::Suffixes => keep(bounds.iter().map(|token| suffix(token, n))),
        Category::PrefixRuns => runs(bounds.iter().map(|token| prefix(token, k)).collect(), n),
        Category::SuffixRuns => runs(bounds.iter().map(|token| suffix(token, k)).collect(), n),
        Category::PrefixAndSuffix => keep(
            bounds.iter().map(|token| (join(prefix(token, n), suffix(token, k)).0, token.len() >= n + k)),
        ),
        Category::SuffixAndPrefix => {
            keep(bounds.array_windows().map(|[word, next]| join(suffix(word, n), prefix(next, k))))
        }
    }
}

fn join(first: Gated, second: Gated) -> Gated {
    (mix(first.0, second.0), first.1 & second.1)
}

fn runs(affixes: Vec<Gated>, n: usize) -> Vec<u64> {
    keep(affixes.windows(n).map(|run| run.iter().copied().fold((1, true), join)))
}

const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

pub(crate) fn mix(state: u64, value: u64) -> u64 {
    (state.rotate_left(29) ^ value).wrapping_mul(MULTIPLIER)
}

/// The same characters always give the same number, and others all but never do.
pub(crate) fn hash(characters: &[char]) -> u64 {
    characters.iter().fold(1, |state, &character| mix(state, character.into()))
}

/// A rolling hash of every `n` characters in a row.
pub(crate) fn windows(characters: &[char], n: usize) -> impl Iterator<Item = u64> {
    let roll = |state: u64, character: char| state.wrapping_mul(MULTIPLIER).wrapping_add(character.into());
    let (head, rest) = characters.split_at((n - 1).min(characters.len()));
    let oldest_weight = MULTIPLIER.wrapping_pow(n as u32 - 1);
    let mut state = head.iter().copied().fold(0, roll);
    rest.iter().zip(characters).map(move |(&newest, &oldest)| {
        let window = roll(state, newest);
        state = window.wrapping_sub(oldest_weight.wrapping_mul(oldest.into()));
        window
    })
}

/// The most frequent `percent` of the distinct tokens, each as often as it occurs. Ties go to the earlier.
fn most_frequent(tokens: &Tokens, percent: usize) -> impl Iterator<Item = u64> {
    let mut places = FxHashMap::with_capacity_and_hasher(tokens.len().min(1 << 16), FxBuildHasher);
    // One number a token sorts fastest: its count above, and below, how early it first occurs.
    let mut ranks: Vec<(u64, u64)> = Vec::new();
    for token in tokens.iter().map(hash) {
        let place = *places.entry(token).or_insert(ranks.len());
        if place == ranks.len() {
            ranks.push((u64::from(u32::MAX) - place as u64, token));
        }
        ranks[place].0 += 1 << 32;
    }
    let kept = (ranks.len() * percent / 100).max(1);
    if kept < ranks.len() {
        ranks.select_nth_unstable_by_key(kept, |&(rank, _)| Reverse(rank));
    }
    ranks.into_iter().take(kept).flat_map(|(rank, token)| std::iter::repeat_n(token, (rank >> 32) as usize))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// The definitions, read word for word.
    fn plain_features(text: &str, Setting { category, n, k }: Setting) -> Vec<String> {
        let tokens = Tokens::new(&[text]);
        let words: Vec<&[char]> = tokens.iter().collect();
        let first = |word: &[char], n| (word.len() >= n).then(|| String::from_iter(&word[..n]) + " ");
        let last =
            |word: &[char], n| (word.len() >= n).then(|| String::from_iter(&word[word.len() - n..]) + " ");
        match category {
            Category::Punctuation => tokens.punctuation().windows(n).map(String::from_iter).collect(),
            Category::Characters => words.join(&' ').windows(n).map(String::from_iter).collect(),
            Category::FrequentTokens => {
                let mut distinct: Vec<_> =
                    (0..words.len()).filter(|&i| !words[..i].contains(&words[i])).collect();
                distinct.sort_by_key(|&i| Reverse(words.iter().filter(|&&word| word == words[i]).count()));
                distinct.truncate((distinct.len() * n / 100).max(1));
                let kept = words.iter().filter(|&&word| distinct.iter().any(|&i| words[i] == word));
                kept.map(|&word| String::from_iter(word)).collect()
            }
            Category::Prefixes => words.iter().filter_map(|word| first(word, n)).collect(),
            Category::Suffixes => words.iter().filter_map(|word| last(word, n)).collect(),
            Category::PrefixRuns => {
                words.windows(n).filter_map(|run| run.iter().map(|word| first(word, k)).collect()).collect()
            }
            Category::SuffixRuns => {
                words.windows(n).filter_map(|run| run.iter().map(|word| last(word, k)).collect()).collect()
            }
            Category::PrefixAndSuffix => words
                .iter()
                .filter(|word| word.len() >= n + k)
                .filter_map(|word| Some(first(word, n)? + &last(word, k)?))
                .collect(),
            Category::SuffixAndPrefix => {
                words.windows(2).filter_map(|pair| Some(last(pair[0], n)? + &first(pair[1], k)?)).collect()
            }
        }
    }

    fn plain_similarity(a: &str, b: &str, setting: Setting) -> Option<f64> {
        let mut differences = BTreeMap::<String, f64>::new();
        for (text, sign) in [(a, 1.0), (b, -1.0)] {
            let features = Some(plain_features(text, setting)).filter(|features| !features.is_empty())?;
            for feature in &features {
                *differences.entry(feature.clone()).or_default() += sign / features.len() as f64;
            }
        }
        Some(1.0 / (1.0 + differences.values().map(|difference| difference.abs()).sum::<f64>()))
    }

    #[test]
    fn every_setting_agrees_with_the_plain_definitions() {
        let words =
            ["a", "an,", "the", "then", "there", "theréfore.", "whether", "weathered", "“όχι”", "4th", "—"];
        let mut random = fastrand::Rng::with_seed(1);
        let settings: Vec<Setting> = Category::ALL.into_iter().flat_map(Category::settings).collect();
        assert_eq!(settings.len(), 94);
        for length in [0, 1, 2, 5, 30, 120] {
            let [a, b] = [length, 60].map(|length| {
                (0..length).map(|_| random.choice(words).unwrap()).collect::<Vec<_>>().join(" ")
            });
            for &setting in &settings {
                let fast = similarity(&Tokens::new(&[&a]), &Tokens::new(&[&b]), setting);
                let plain = plain_similarity(&a, &b, setting);
                assert!(
                    (fast.unwrap_or(0.0) - plain.unwrap_or(0.0)).abs() < 1e-12,
                    "{setting:?}: {fast:?}, {plain:?}"
                );
            }
        }
    }
}
