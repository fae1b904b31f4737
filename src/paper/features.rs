//! A text's features, and the similarity of two texts.
//!
//! A feature is a 64-bit hash of its characters, so nothing is allocated for it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Category, Setting, Tokens};

/// `1 / (1 + Manhattan distance)` of relative frequencies; none where a text has no such feature.
pub(crate) fn similarity(a: &Tokens, b: &Tokens, setting: Setting) -> Option<f64> {
    // Only shared features matter, so only the shorter text's need a table.
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let expected = match setting.category {
        Category::Punctuation => short.punctuation().len(),
        Category::Characters => short.joined().len(),
        _ => short.len(),
    };
    // Most lookups miss, and a sparse table tells that soonest.
    let mut counts =
        FxHashMap::<u64, [u32; 2]>::with_capacity_and_hasher((2 * expected).min(1 << 16), Default::default());
    let (mut short_total, mut long_total) = (0u64, 0u64);
    for_each_feature(short, setting, |feature, count| {
        counts.entry(feature).or_default()[0] += count;
        short_total += u64::from(count);
    });
    for_each_feature(long, setting, |feature, count| {
        if let Some(both) = counts.get_mut(&feature) {
            both[1] += count;
        }
        long_total += u64::from(count);
    });
    // In whole numbers the sum does not depend on the table's order, which differs between targets.
    let shared: u64 =
        counts.values().map(|&[a, b]| (u64::from(a) * long_total).min(u64::from(b) * short_total)).sum();
    let whole = short_total * long_total;
    (whole > 0).then(|| 1.0 / (3.0 - 2.0 * shared as f64 / whole as f64))
}

fn for_each_feature(tokens: &Tokens, setting: Setting, mut emit: impl FnMut(u64, u32)) {
    let Setting { category, n, k } = setting;
    let prefix = |token: &[char], length: usize| token.get(..length).map(hash);
    let suffix = |token: &[char], length: usize| token.len().checked_sub(length).map(|at| hash(&token[at..]));
    let once = |feature: u64| emit(feature, 1);
    match category {
        Category::Punctuation => windows(tokens.punctuation(), n).for_each(once),
        Category::Characters => windows(tokens.joined(), n).for_each(once),
        Category::FrequentTokens => {
            most_frequent(tokens, n).into_iter().for_each(|(token, count)| emit(token, count))
        }
        Category::Prefixes => tokens.iter().filter_map(|token| prefix(token, n)).for_each(once),
        Category::Suffixes => tokens.iter().filter_map(|token| suffix(token, n)).for_each(once),
        Category::PrefixRuns => runs(tokens.iter().map(|token| prefix(token, k)), n).for_each(once),
        Category::SuffixRuns => runs(tokens.iter().map(|token| suffix(token, k)), n).for_each(once),
        Category::PrefixAndSuffix => (tokens.iter().filter(|token| token.len() >= n + k))
            .filter_map(|token| Some(mix(prefix(token, n)?, suffix(token, k)?)))
            .for_each(once),
        Category::SuffixAndPrefix => (tokens.iter().zip(tokens.iter().skip(1)))
            .filter_map(|(token, next)| Some(mix(suffix(token, n)?, prefix(next, k)?)))
            .for_each(once),
    }
}

const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

fn mix(state: u64, value: u64) -> u64 {
    (state.rotate_left(29) ^ value).wrapping_mul(MULTIPLIER)
}

/// The same characters always give the same number, and others all but never do.
pub(crate) fn hash(characters: &[char]) -> u64 {
    characters.iter().fold(1, |state, &character| mix(state, character.into()))
}

/// A rolling hash of every `n` characters in a row.
fn windows(characters: &[char], n: usize) -> impl Iterator<Item = u64> {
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

/// A hash of every `n` affixes in a row, `n` up to 4. A token too short for its affix breaks the run.
fn runs(affixes: impl Iterator<Item = Option<u64>>, n: usize) -> impl Iterator<Item = u64> {
    let (mut recent, mut unbroken) = ([0; 4], 0);
    affixes.filter_map(move |affix| {
        unbroken = if affix.is_some() { unbroken + 1 } else { 0 };
        recent = [affix?, recent[0], recent[1], recent[2]];
        (unbroken >= n).then(|| recent[..n].iter().copied().fold(1, mix))
    })
}

/// The most frequent `percent` of the distinct tokens, with their counts. Ties go to the earlier token.
fn most_frequent(tokens: &Tokens, percent: usize) -> Vec<(u64, u32)> {
    let mut seen = FxHashMap::<u64, (u32, usize)>::with_capacity_and_hasher(
        tokens.len().min(1 << 16),
        Default::default(),
    );
    for (position, token) in tokens.iter().enumerate() {
        seen.entry(hash(token)).or_insert((0, position)).0 += 1;
    }
    let mut ranked: Vec<(u64, (u32, usize))> = seen.into_iter().collect();
    let kept = (ranked.len() * percent / 100).max(1);
    if kept < ranked.len() {
        ranked.select_nth_unstable_by_key(kept, |&(_, (count, first))| (Reverse(count), first));
    }
    ranked.into_iter().take(kept).map(|(token, (count, _))| (token, count)).collect()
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
